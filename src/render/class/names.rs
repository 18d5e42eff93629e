//! What a class's files are called in the table, in the sheet and as pages.

use std::collections::HashSet;
use std::path::{self, Path};

use crate::render::style::{file_name, list};

/// The name of the page that leads to the others.
pub const INDEX: &str = "index.html";
/// A file's name may have 255 bytes, and a letter four.
const MAX_LETTERS: usize = 60;

/// All are already escaped.
#[derive(Clone, Default)]
pub struct Name {
    /// As the teacher would type it.
    pub path: String,
    /// Without the folders that all share, which tell of the teacher.
    pub short: String,
    /// A file's name that is safe on every system and in a link, and no other page's.
    pub page: String,
}

impl Name {
    pub fn of_all(paths: &[&Path]) -> Vec<Self> {
        let whole = Vec::from_iter(paths.iter().map(|it| path::absolute(it).unwrap_or(it.into())));
        let mut folders = whole.iter().take(1).flat_map(|first| first.ancestors().skip(1));
        let top =
            folders.find(|folder| whole.iter().all(|it| it.starts_with(folder) && it != folder));
        let mut taken = HashSet::from([INDEX.to_owned()]);
        let name = |(path, whole): (&&Path, &path::PathBuf)| {
            let below = whole.iter().skip(top.map_or(0, |top| top.iter().count()));
            let short = list(below.map(|it| file_name(it.as_ref())), "/");
            let words = short.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
            let stem = String::from_iter(list(words, "-").chars().take(MAX_LETTERS));
            let page = (1..)
                .map(|n| if n == 1 { format!("{stem}.html") } else { format!("{stem}-{n}.html") })
                // Windows and macOS do not tell cases apart.
                .find(|page| taken.insert(page.to_lowercase()))
                .expect("numbers do not run out");
            Self { path: file_name(path), short, page }
        };
        paths.iter().zip(&whole).map(name).collect()
    }
}

#[test]
fn no_two_files_share_a_page() {
    let paths = ["hw/김/a.py", "hw/김_A.py", "hw/index", "hw/#1 100%.c"].map(Path::new);
    let names = Name::of_all(&paths);
    assert_eq!(names[0].short, "김/a.py");
    let pages = Vec::from_iter(names.iter().map(|it| &*it.page));
    assert_eq!(pages, ["김-a-py.html", "김-A-py-2.html", "index-2.html", "1-100-c.html"]);
}
