//! What a report is made of. The terminal and the page show the same parts.

use std::collections::BTreeSet;

pub use super::excerpt::Excerpt;
use super::sea;
use super::style::{BAD, escape, heading, list, paint, paragraph, shortened};
use crate::follow::{Difference, SeaPair};
use crate::map::GameMap;
use crate::source::Source;
use crate::words::prints as say;

/// In characters.
const MAX_LINE: usize = 200;
const MAX_DIFFERENCES: usize = 2;

pub enum Part {
    Heading(String),
    Paragraph(String),
    /// The one sentence that matters most.
    Claim(String),
    /// What to change.
    Remedy(String),
    /// Someone else's lines, already escaped.
    Quote(Vec<String>),
    /// A source's path, and lines of it.
    Code(String, Vec<Excerpt>),
    /// A wrong sea beside the right one, with their captions.
    Seas([String; 2], SeaPair),
}

impl Part {
    pub fn code(source: &Source, lines: impl IntoIterator<Item = usize>) -> Self {
        let excerpt = |line| Excerpt::marking(source, line, 0, "", String::new());
        Self::Code(escape(&source.path), lines.into_iter().map(excerpt).collect())
    }

    /// The two seas, and their differences in words.
    pub fn seas(captions: [String; 2], seas: SeaPair, map: &GameMap) -> Vec<Self> {
        let differences = seas.differences(map);
        let mut sentences =
            Vec::from_iter(differences.iter().take(MAX_DIFFERENCES).map(difference));
        if differences.len() > MAX_DIFFERENCES {
            let others =
                BTreeSet::from_iter(differences[MAX_DIFFERENCES..].iter().map(Difference::fish));
            sentences.push(say::more_differ(list(others, ", ")));
        }
        let said = (!sentences.is_empty()).then(|| Self::Paragraph(sentences.join(" ")));
        [Self::Seas(captions, seas)].into_iter().chain(said).collect()
    }

    /// `map` is there if any part has seas.
    pub fn text(&self, map: Option<&GameMap>) -> String {
        match self {
            Self::Heading(text) => heading(text),
            Self::Paragraph(text) | Self::Remedy(text) => paragraph(text),
            Self::Claim(text) => paint(BAD, paragraph(text).trim_end()) + "\n",
            Self::Quote(lines) => {
                lines.iter().map(|line| format!("  | {}\n", shortened(line, MAX_LINE))).collect()
            }
            Self::Code(path, excerpts) => excerpts.iter().map(|it| it.text(path)).collect(),
            Self::Seas([theirs, right], seas) => {
                let map = map.expect("seas are of a board");
                let marked = seas.marked(map);
                let right = (right.as_str(), sea::draw(&map[seas.moment].sea, &marked));
                if marked.is_empty() {
                    return sea::row([right]);
                }
                sea::row([(theirs, sea::draw_theirs(seas, map, &marked)), right])
            }
        }
    }
}

pub fn text(parts: &[Part], map: Option<&GameMap>) -> String {
    parts.iter().map(|part| part.text(map)).collect()
}

fn difference(difference: &Difference) -> String {
    match *difference {
        Difference::Twice(fish) => say::twice(fish),
        Difference::Missing(fish) => say::missing(fish),
        Difference::Revived(fish) => say::revived(fish),
        Difference::NotMoved(fish) => say::not_moved(fish),
        Difference::Elsewhere { fish, cell, right } => say::elsewhere(fish, cell, right),
        Difference::Facing { fish, direction, right } => say::facing(fish, direction, right),
    }
}
