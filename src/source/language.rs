use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Python,
    Java,
    JavaScript,
    Rust,
}

impl Language {
    pub const ALL: [Self; 6] =
        [Self::C, Self::Cpp, Self::Python, Self::Java, Self::JavaScript, Self::Rust];

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Python => "Python",
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
            Self::Rust => "Rust",
        }
    }

    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::Python => &["py"],
            Self::Java => &["java"],
            Self::JavaScript => &["js", "cjs", "mjs"],
            Self::Rust => &["rs"],
        }
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        Self::ALL.into_iter().find(|language| language.extensions().contains(&&*extension))
    }

    /// The language that a command such as `pypy3` runs.
    pub fn of_interpreter(path: &Path) -> Option<Self> {
        let name = path.file_stem()?.to_str()?.to_lowercase();
        match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
            "py" | "python" | "pypy" => Some(Self::Python),
            "java" => Some(Self::Java),
            "node" | "nodejs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    pub fn can_be_watched(self) -> bool {
        !matches!(self, Self::JavaScript | Self::Rust)
    }

    pub fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}
