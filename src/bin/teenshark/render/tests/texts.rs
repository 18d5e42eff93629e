//! The translation files are whole.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex_lite::Regex;

use crate::mistakes::CATALOGUE;

/// Each key with the placeholders of its text.
fn texts(locale: &str) -> BTreeMap<String, BTreeSet<String>> {
    let placeholder = Regex::new(r"%\{\w+\}").unwrap();
    let placeholders =
        |text: &str| placeholder.find_iter(text).map(|found| found.as_str().into()).collect();
    let texts = crate::_RUST_I18N_BACKEND.messages_for_locale(locale).unwrap();
    texts.into_iter().map(|(key, text)| (key.into(), placeholders(&text))).collect()
}

fn sources(folder: &Path) -> String {
    let read =
        |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn korean_and_english_have_the_same_keys_and_placeholders() {
    let (english, korean) = (texts("en"), texts("ko"));
    for key in english.keys().chain(korean.keys()) {
        assert_eq!(english.get(key), korean.get(key), "{key}");
    }
}

#[test]
fn the_keys_are_those_that_the_code_uses() {
    let defined = BTreeSet::from_iter(texts("en").into_keys());
    let groups = BTreeSet::from_iter(defined.iter().filter_map(|key| Some(key.split_once('.')?.0)));
    let pattern = format!(r#""((?:{})\.\w+)"|t!\("([\w.]+)""#, Vec::from_iter(groups).join("|"));
    let code = sources(Path::new("src/bin"));
    let literal = Regex::new(&pattern).unwrap();
    let literals = literal.captures_iter(&code).map(|found| found.extract::<1>().1[0].to_owned());
    let mut used: BTreeSet<_> =
        literals.filter(|key| !key.ends_with(".html") && !key.ends_with(".css")).collect();

    // The keys that are put together at run time.
    used.extend(crate::render::page::TEXTS.map(|key| format!("page.{key}")));
    used.extend(
        ["AC", "WA", "RE", "TLE", "MLE", "OLE", "CE"].map(|code| format!("verdict.{code}")),
    );
    for part in ["does", "rule", "look"] {
        used.insert(format!("diagnosis.{part}"));
        used.extend(CATALOGUE.iter().map(|mistake| format!("mistake.{}.{part}", mistake.id)));
    }
    assert_eq!(Vec::from_iter(used.symmetric_difference(&defined)), Vec::<&String>::new());
}
