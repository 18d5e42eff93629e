//! The other files that make up a program: its own headers, or the rest of a Java project.

use std::collections::BTreeSet;
use std::path::Path;

use super::file::{Source, regex};
use super::java::{JavaNames, without_literals};
use super::language::Language;

impl Source {
    /// The names that its parts would have. They stay below the folder that they start from.
    pub fn wanted_parts(&self) -> Vec<String> {
        match self.language {
            Language::C | Language::Cpp => {
                let include = regex(r#"(?m)^\s*#\s*include\s*"((?:[^"/\\:.]+/)*[^"/\\:]+)""#);
                include.captures_iter(&self.text).map(|found| found[1].to_owned()).collect()
            }
            Language::Java => self.wanted_classes(),
            _ => Vec::new(),
        }
    }

    /// In a class's folder, a file of a wanted name may be another student's program.
    pub fn can_have_part(&self, part: &Self) -> bool {
        if self.language != Language::Java {
            return Language::of_file(Path::new(&part.name)).is_none();
        }
        let class = regex_lite::escape(class_of(&part.name));
        let is_made = self.find(&format!(r"\bnew\s+{class}\s*[(<\[]")).is_some();
        part.declares(&class) && !self.declares(&class) && (part.is_java_without_main() || is_made)
    }

    pub fn is_java_without_main(&self) -> bool {
        self.language == Language::Java && self.find(r"\bvoid\s+main\s*\(").is_none()
    }

    /// Such as `samsung/day1/`. Empty without a package.
    pub fn package_folder(&self) -> String {
        let package =
            if self.language == Language::Java { JavaNames::of(self).package } else { None };
        package.map_or_default(|name| name.replace('.', "/") + "/")
    }

    fn declares(&self, class: &str) -> bool {
        self.find(&format!(r"\b(class|interface|enum|record)\s+{class}[\s<({{]")).is_some()
    }

    /// Each name that could be a class, in each package that it could come from.
    fn wanted_classes(&self) -> Vec<String> {
        let code = without_literals(&self.code);
        let is_letter = |c: char| c.is_alphanumeric() || c == '_';
        let could_be_class =
            |word: &&str| word.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
        let classes = BTreeSet::from_iter(code.split(|c| !is_letter(c)).filter(could_be_class));
        // A project may have been handed in without the folders of its package.
        let mut folders = BTreeSet::from([String::new(), self.package_folder()]);
        let import = regex(r"\bimport\s+(?:static\s+)?((?:[^\s.;A-Z/\\:]+\.)+)");
        folders.extend(import.captures_iter(&code).map(|found| found[1].replace('.', "/")));
        folders.retain(|folder| !folder.starts_with("java/"));
        let in_folder = |folder| classes.iter().map(move |class| format!("{folder}{class}.java"));
        folders.iter().flat_map(in_folder).collect()
    }
}

/// The class in a file such as `model/Fish.java`.
pub(super) fn class_of(file: &str) -> &str {
    file.rsplit('/').next().unwrap_or(file).trim_end_matches(".java")
}
