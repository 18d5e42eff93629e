//! What passes here, but would not on a judge.

use serde::Serialize;

use super::file::Source;
use super::java::JavaNames;
use super::language::Language;
use super::parts::class_of;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Remark {
    pub kind: RemarkKind,
    pub line: Option<usize>,
    /// The file, class, function or finding concerned.
    pub subject: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum RemarkKind {
    ReadsFile,
    OwnHeader,
    OwnClass,
    MicrosoftFunction,
    Package,
    ClassName,
    UndefinedBehaviour,
}

impl Source {
    /// Those that the text alone shows.
    pub fn remarks(&self) -> Vec<Remark> {
        let mut remarks = Vec::new();
        let mut remark = |kind, subject: &str, pattern: &str| {
            let line = self.find(&pattern.replace("{}", &regex_lite::escape(subject)));
            remarks.extend(line.map(|_| Remark { kind, line, subject: subject.into() }));
        };
        if self.language.is_c_family() {
            for (header, _) in &self.parts {
                remark(RemarkKind::OwnHeader, header, r#"include\s*"{}""#);
            }
            for function in ["scanf_s", "sscanf_s", "printf_s", "freopen_s", "memcpy_s"] {
                // A source may define it for other compilers.
                if self.find(&format!(r"#\s*define\s+{function}\b")).is_none() {
                    remark(RemarkKind::MicrosoftFunction, function, r"\b{}\s*\(");
                }
            }
        }
        if self.language == Language::Java {
            for (file, _) in &self.parts {
                let class = regex_lite::escape(class_of(file));
                remark(RemarkKind::OwnClass, file, &format!(r"(?m)(?:^|[^\w\n]){class}(?:\W|$)"));
            }
            let names = JavaNames::of(self);
            if let Some(package) = &names.package {
                remark(RemarkKind::Package, package, r"\bpackage\s");
            }
            let mut classes =
                names.public.as_deref().into_iter().chain(names.main.rsplit('$').take(1));
            if let Some(class) = classes.find(|&class| class != "Main") {
                remark(RemarkKind::ClassName, class, r"\bclass\s+{}[\s{<]");
            }
        }
        remarks
    }
}
