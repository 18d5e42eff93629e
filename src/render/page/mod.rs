//! Pages: the data that the viewer draws, and a file that holds both. The site imports the same
//! scripts from `viewer/`.

mod data;
mod error_lines;
mod game;
mod privacy;
mod sea;
mod walk;

pub use data::Page;
use data::Standing;

use super::part::{Excerpt, Part};
use super::{comparison, json, progress, verdict};
use crate::check::{Mark, Progress, Report, Verdict};
use crate::follow::Comparison;
use crate::map::{GameMap, NodeId};
use crate::mistakes::CATALOGUE;
use crate::source::Source;
use crate::words::page::ViewerLabels;
use crate::words::{self, Locale, invocation, prints, site};

/// Every page that teenshark has written has this near its start.
pub const SIGNATURE: &str = "<title>teenshark</title>";

/// Each imports only from those before it.
const SCRIPTS: [&str; 11] = [
    include_str!("viewer/dom.js"),
    include_str!("viewer/sea.js"),
    include_str!("viewer/map.js"),
    include_str!("viewer/keys.js"),
    include_str!("viewer/stepper.js"),
    include_str!("viewer/replay.js"),
    include_str!("viewer/walk.js"),
    include_str!("viewer/findings.js"),
    include_str!("viewer/listing.js"),
    include_str!("viewer/report.js"),
    include_str!("viewer/standalone.js"),
];

impl Page {
    /// A game that eats the fish of this route.
    pub fn of_game(name: &str, map: &GameMap, route: &[u8]) -> Self {
        let node = map.ids().find(|&node| map.route(node) == route).unwrap_or(NodeId::ROOT);
        Self { game: Some(game::game(map, (node, None))), ..Self::new(name) }
    }

    pub fn of_report(name: &str, report: &Report, source: Option<&Source>) -> Self {
        let map = report.board().map(GameMap::new);
        let mut parts = verdict::findings(report, source, map.as_ref());
        let has_lines = parts.iter().any(|it| matches!(it, Part::Code(_, all) if !all.is_empty()));
        if let Some(source) = source
            && !has_lines
        {
            let quote = parts.iter().rposition(|part| matches!(part, Part::Quote(_)));
            let lines = Part::code(source, error_lines::of(report, source));
            parts.insert(quote.map_or(0, |at| at + 1), lines);
        }
        let (mut page, mut findings) = Self::of_parts(name, parts, map.as_ref());
        findings.title = verdict::title(report.verdict);
        findings.is_good = report.verdict == Verdict::Accepted;
        findings.progress = standings(&Progress::of(report));
        if let Some(shown) = report.counterexample.as_ref().filter(|it| !it.logic_is_right()) {
            let summary = data::Part::Paragraph { text: verdict::summary(report, shown) };
            let input = data::Part::Input { text: shown.record.board.to_string() };
            findings.parts.splice(..0, [summary, input]);
        }
        if let (Some(cause), Some(source), Some(map)) = (report.diagnosis.cause(), source, &map) {
            findings.lines.sort_by_key(|line| !cause.lines().contains(line));
            walk::add(&mut findings, cause, source, map);
        }
        page.findings = Some(findings);
        page
    }

    /// With advice that names the site's controls, for that which names a command or a file, and
    /// with titles for the mistakes' ids, which only the command looks up.
    pub fn on_site(mut self) -> Self {
        let mut wordings = vec![
            (words::verdict::looks_like_cpp(), site::choose_cpp()),
            (words::diagnosis::try_prints(invocation("compare")), site::print_boards()),
        ];
        let names = CATALOGUE.iter().map(|mistake| (mistake.name(), mistake.title()));
        // A plain word needs no title, and may be the name of a variable.
        wordings.extend(names.filter(|(name, _)| !name.chars().all(char::is_alphabetic)));
        for part in self.findings.iter_mut().flat_map(|findings| &mut findings.parts) {
            use data::Part::{Claim, Heading, Paragraph, Remedy};
            if let Heading { text } | Paragraph { text } | Claim { text } | Remedy { text } = part {
                wordings.iter().for_each(|(said, instead)| *text = text.replace(said, instead));
            }
        }
        self
    }

    pub fn of_comparison(found: &Comparison, map: &GameMap) -> Self {
        let parts = match found.foreign_line {
            _ if found.has_boards() => comparison::parts(found, map, &site::the_log()),
            Some(line) => vec![Part::Claim(prints::other_board(site::the_log(), line))],
            None => vec![Part::Claim(site::no_printed_board())],
        };
        let (page, mut findings) = Self::of_parts("", parts, Some(map));
        findings.is_good = found.has_boards() && found.wrong.is_none();
        let foreign = if found.has_boards() { None } else { found.foreign_line };
        let line = found.wrong.as_ref().map(|wrong| wrong.line).or(foreign);
        findings.lines.extend(line.map(|line| line as usize));
        Self { findings: Some(findings), ..page }
    }

    pub fn json(&self) -> String {
        json::line(self)
    }

    pub fn html(&self) -> String {
        // Joined into one module, the scripts have nothing left to import.
        let lines = SCRIPTS.iter().flat_map(|script| script.split_inclusive('\n'));
        format!(
            include_str!("viewer/page.html"),
            style = concat!(include_str!("viewer/theme.css"), include_str!("viewer/viewer.css")),
            script = String::from_iter(lines.filter(|line| !line.starts_with("import "))),
            // Without a `<`, nothing in the data can close its element or open a comment.
            data = self.json().replace('<', "\\u003c"),
        )
    }

    fn new(name: &str) -> Self {
        let (lang, labels) = (Locale::current().tag(), ViewerLabels::current());
        Self { lang, name: name.into(), labels, findings: None, game: None }
    }

    /// The game opens at the moment that the parts show.
    fn of_parts(name: &str, parts: Vec<Part>, map: Option<&GameMap>) -> (Self, data::Findings) {
        let (mut findings, mut opens_at) = (data::Findings::default(), (NodeId::ROOT, None));
        for part in parts {
            findings.parts.push(match part {
                // Beside a walk, only the top of the findings is in view.
                Part::Remedy(text) => {
                    let is_claim = |it: &data::Part| matches!(it, data::Part::Claim { .. });
                    let claim = findings.parts.iter().rposition(is_claim);
                    findings
                        .parts
                        .insert(claim.map_or(0, |at| at + 1), data::Part::Remedy { text });
                    continue;
                }
                Part::Heading(text) => data::Part::Heading { text },
                Part::Paragraph(text) => data::Part::Paragraph { text },
                Part::Claim(text) => data::Part::Claim { text },
                Part::Quote(lines) => {
                    data::Part::Quote { text: privacy::without_folders(&lines.join("\n")) }
                }
                Part::Code(_, excerpts) => {
                    findings.lines.extend(excerpts.iter().map(|excerpt| excerpt.line));
                    let line = |it: Excerpt| (it.line, it.pieces, it.note);
                    data::Part::Code { lines: excerpts.into_iter().map(line).collect() }
                }
                Part::Seas(captions, pair) => {
                    let map = map.expect("seas are of a board");
                    opens_at = (pair.moment.node, Some(pair.moment.event));
                    let seas = captions.into_iter().zip(sea::pair(&pair, map));
                    let marked = sea::marked(&pair, map);
                    data::Part::Seas { seas: seas.skip(marked.is_empty().into()).collect(), marked }
                }
            });
        }
        (Self { game: map.map(|map| game::game(map, opens_at)), ..Self::new(name) }, findings)
    }
}

fn standings(progress: &Progress) -> Vec<(String, Standing)> {
    if progress.parts.iter().all(|&(_, mark)| mark == Mark::Unseen) {
        return Vec::new();
    }
    let standing = |part, mark| match mark {
        Mark::Right => Standing::Right,
        Mark::Wrong => Standing::Wrong,
        Mark::Unseen if progress.next == Some(part) => Standing::Next,
        Mark::Unseen => Standing::Unseen,
    };
    progress.parts.map(|(part, mark)| (progress::part(part), standing(part, mark))).into()
}

#[test]
fn the_site_names_a_mistake_in_words() {
    let map = GameMap::new(&include_str!("../../../examples/sample1.txt").parse().unwrap());
    let found = crate::follow::compare(&map, &include_bytes!("../../../examples/wrong.log")[..]);
    let page = Page::of_comparison(&found.unwrap(), &map);
    assert!(page.json().contains("the mistake turn-not-kept comes"));
    assert!(page.on_site().json().contains("the mistake “turn not kept” comes"));
}
