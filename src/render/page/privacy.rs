//! People pass pages on, and a path tells of its owner.

use crate::source::regex;

/// A program's or a compiler's output, with each file under its bare name. A folder's name may
/// have spaces, so only a path from the root, or one to a source, can be told from other text.
pub fn without_folders(text: &str) -> String {
    let root = r"(?:file:/+(?:\w:/)?|\w:[\\/]|\\\\(?:\?\\\w:\\)?|~?/)";
    let folder = r#"[^\s\\/":](?:[^\n\\/":]*[^\s\\/":])?[\\/]+"#;
    let absolute = regex(&format!(r#"(?m)(^|[\s"'`(\[<=,]){root}[\\/]?(?:{folder})+"#));
    let source = r#"[^\n\\/":]+\.(?i:c|cc|cpp|cxx|c\+\+|h|hpp|py|java|[cm]?js|rs)[":]"#;
    let relative = regex(&format!(r#"(?m)(^|["(]|\bat |\bfrom )(?:[^\n\\/":(]+[\\/])+({source})"#));
    relative.replace_all(&absolute.replace_all(text, "$1"), "$1$2").into()
}

#[test]
fn paths_lose_their_folders_and_other_text_stays() {
    let cases = [
        (r#"  File "/home/홍 길동/a.py", line 3"#, r#"  File "a.py", line 3"#),
        (r#"  File "C:\Users\O'Neil (2)\a.py", line 3"#, r#"  File "a.py", line 3"#),
        (r"No such file: 'C:\\Users\\kim\\in.txt'", "No such file: 'in.txt'"),
        (r"\\server\kim\a.py: error", "a.py: error"),
        ("at f (/home/kim/a.js:1:2)\nat file:///home/kim/b.mjs:3", "at f (a.js:1:2)\nat b.mjs:3"),
        ("../과제 1/kim/a.cpp:3:1: error", "a.cpp:3:1: error"),
        (r#"File "kim/a.py", line 1"#, r#"File "a.py", line 1"#),
    ];
    for (text, expected) in cases {
        assert_eq!(without_folders(text), expected);
    }
    for text in ["x = a / b / c; // p/4", "7/6 2/3 15/6", r"\xff\u{1b}", "#include <bits/stdc++.h>"]
    {
        assert_eq!(without_folders(text), text);
    }
}
