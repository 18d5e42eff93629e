//! The files from which a program may read its board instead of stdin.

use std::path::{Component, Path};

use super::file::{Source, regex};

/// How many `..` such a file may start with.
pub const MAX_CLIMB: usize = 2;
const MAX_FILES: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct NamedFile {
    /// Relative, and at most `MAX_CLIMB` folders up.
    pub path: String,
    pub line: usize,
}

impl Source {
    /// Strings that are opened, or that end like a data file's name. Those that are opened for
    /// reading come first.
    pub fn named_files(&self) -> Vec<NamedFile> {
        let opened = r#"(?:open|File\w*|stream\s+\w+|Paths?\.\w+|read_to_string)\s*\(\s*r?["']([^"'\n]+)["']"#;
        // After `+`, `}` or `__dirname,` a leading slash joins the name to the program's own folder.
        let named = r#"(?i)(?:(?:\+|__dirname\s*,)\s*["'`]/|\}/|["'`])([^"'`\n{}]+\.(?:txt|in|inp|input|dat))["'`]"#;
        let makes_folders = self.find(r"(?i)mkdir|makedirs|create_?dir").is_some();
        let mut files: Vec<(bool, NamedFile)> = Vec::new();
        for pattern in [opened, named] {
            for found in regex(pattern).captures_iter(&self.code) {
                let path = found[1].replace(r"\\", r"\");
                let line = self.line_at(found.get(1).expect("it has a group").start());
                let is_read = pattern == opened && !self.writes(&found[1]);
                // A program that creates something must not find it there already.
                let has_folder = path.trim_start_matches("./").contains(['/', '\\']);
                let is_its_own = self.writes(&found[1]) && !has_folder
                    || makes_folders && !is_read && has_folder
                    || makes_folders && Path::new(&path).extension().is_none();
                let is_new = files.iter().all(|(_, file)| file.path != path);
                if is_new && !is_its_own && stays_near(Path::new(&path)) {
                    files.push((is_read, NamedFile { path, line }));
                }
            }
        }
        files.sort_by_key(|&(is_read, _)| !is_read);
        files.into_iter().map(|(_, file)| file).take(MAX_FILES).collect()
    }

    fn writes(&self, path: &str) -> bool {
        let quoted = format!(r#"["']{}["']"#, regex_lite::escape(path));
        let by_mode = format!(r#"{quoted}\s*,\s*(mode\s*=\s*)?["'][wax]"#);
        let by_type = format!(
            r"(Writer|OutputStream|PrintStream|ofstream\s+\w+|writeFile\w*)\s*\(\s*{quoted}"
        );
        self.find(&by_mode).is_some() || self.find(&by_type).is_some()
    }
}

fn stays_near(path: &Path) -> bool {
    let climbs = path.components().filter(|part| *part == Component::ParentDir).count();
    let is_anchored =
        matches!(path.components().next(), Some(Component::Prefix(_) | Component::RootDir));
    climbs <= MAX_CLIMB && !is_anchored
}

#[test]
fn only_files_that_a_program_may_expect_are_named() {
    let paths = |text: &str| {
        let files = Source::new("", super::Language::Python, text.into()).named_files();
        Vec::from_iter(files.into_iter().map(|file| file.path))
    };
    assert_eq!(
        paths("open('out.txt', 'w'); open('a/b.txt', 'w'); open('src/in') # open('old.txt')"),
        ["src/in", "a/b.txt"]
    );
    assert_eq!(paths("open(here + '/a.txt'); open(f'{here}/b.txt')"), ["a.txt", "b.txt"]);
    assert_eq!(paths("readFileSync(path.join(__dirname, '/input.txt'))"), ["input.txt"]);
    assert_eq!(paths("open('/etc/a.txt'); open('../../../a.txt'); open('new.txt', 'x')"), [""; 0]);
    assert_eq!(paths("LOG = 'logs/a.txt'; os.mkdir('logs'); open('in/b.txt')"), ["in/b.txt"]);
}
