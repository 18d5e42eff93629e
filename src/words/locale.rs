use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

static IS_KOREAN: AtomicBool = AtomicBool::new(false);
static IS_CHOSEN: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq)]
pub enum Locale {
    English,
    Korean,
}

impl Locale {
    /// For a tag such as `ko-KR`.
    pub fn of_tag(tag: &str) -> Self {
        if tag.split('-').next() == Some("ko") { Self::Korean } else { Self::English }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    pub fn current() -> Self {
        if IS_KOREAN.load(Ordering::Relaxed) { Self::Korean } else { Self::English }
    }

    /// `is_chosen` says that it is the user's choice rather than the system's.
    pub fn make_current(self, is_chosen: bool) {
        IS_KOREAN.store(self == Self::Korean, Ordering::Relaxed);
        IS_CHOSEN.store(is_chosen, Ordering::Relaxed);
    }
}

/// A subcommand to suggest, which will speak the same language.
pub fn invocation(subcommand: &str) -> String {
    match IS_CHOSEN.load(Ordering::Relaxed) {
        true => format!("teenshark {subcommand} --lang {}", Locale::current().tag()),
        false => format!("teenshark {subcommand}"),
    }
}

/// A fixed text in English and in Korean. It displays in the current language.
pub struct Text(pub &'static str, pub &'static str);

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if Locale::current() == Locale::English { self.0 } else { self.1 })
    }
}

/// Makes a function of each `name(parameters): "English", "Korean";`. The compiler rejects a text
/// that leaves a parameter out or invents one, and warns of a message that nothing uses.
macro_rules! messages {
    ($($name:ident($($parameter:ident),*): $english:literal, $korean:literal;)*) => {$(
        pub fn $name($($parameter: impl std::fmt::Display),*) -> String {
            use $crate::words::locale::Locale;
            match Locale::current() {
                Locale::English => format!($english, $($parameter = $parameter),*),
                Locale::Korean => format!($korean, $($parameter = $parameter),*),
            }
        }
    )*};
}

/// Makes a struct of `name: "English", "Korean";` texts, for scripts to place.
macro_rules! labels {
    ($labels:ident: $($name:ident: $english:literal, $korean:literal;)*) => {
        #[derive(serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        pub struct $labels {
            $($name: String,)*
        }

        impl $labels {
            pub fn current() -> Self {
                Self { $($name: $crate::words::locale::Text($english, $korean).to_string(),)* }
            }
        }
    };
}
