//! The replay page: one file with the whole tree as recorded frames. `data.d.ts` has their types.

use std::array;
use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::part::Part;
use super::{json, story, verdict};
use crate::check::Report;
use crate::follow::Scene;
use crate::map::{GameMap, NodeId};
use crate::source::Source;
use crate::words::{Language, page as say};
use crate::{Cell, Direction, Sea};

/// Every page that teenshark has written has this near its start.
pub const SIGNATURE: &str = "<title>teenshark</title>";

/// The score, the shark's cell and heading, and each cell's fish times ten plus its direction.
type SeaData = [u32; 19];
/// A sea, its sentence, the fish that moved, and how often it turned.
type Frame = (SeaData, usize, u8, usize);

#[derive(Serialize)]
struct Data<'a> {
    lang: &'static str,
    name: &'a str,
    texts: BTreeMap<&'static str, String>,
    sentences: Vec<String>,
    start: Frame,
    nodes: Vec<Round<'a>>,
    chosen: NodeId,
    report: Option<Findings>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Round<'a> {
    parent: Option<NodeId>,
    children: &'a [NodeId],
    best_child: Option<NodeId>,
    fish: u8,
    cell: usize,
    best: u32,
    frames: Vec<Frame>,
}

#[derive(Serialize)]
struct Findings {
    title: String,
    parts: Vec<PartData>,
    /// The round on the chosen route, and the frame, at which the replay opens.
    moment: (usize, usize),
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum PartData {
    Heading { text: String },
    Paragraph { text: String },
    Claim { text: String },
    Code { text: String },
    Seas { seas: Vec<(String, SeaData)>, marked: Vec<usize> },
}

/// A game that eats the fish of this route.
pub fn replay(name: &str, map: &GameMap, route: &[u8]) -> String {
    page(name, map, map.ids().find(|&node| map.route(node) == route).unwrap_or(NodeId::ROOT), None)
}

/// A report above the replay of its board, if it has one.
pub fn report(name: &str, report: &Report, source: Option<&Source>) -> Option<String> {
    let map = GameMap::new(report.board()?);
    let parts = verdict::findings(report, source, Some(&map));
    let moment = parts
        .iter()
        .find_map(|part| if let Part::Seas(_, scene) = part { Some(scene.moment) } else { None });
    let summary = report
        .counterexample
        .iter()
        .map(|shown| PartData::Paragraph { text: verdict::summary(report, shown) });
    let input = PartData::Code { text: map.board.to_string() };
    let findings = Findings {
        title: verdict::title(report.verdict),
        parts: summary.chain([input]).chain(parts.into_iter().map(|it| part(it, &map))).collect(),
        moment: moment.map_or((0, 0), |moment| (map.route(moment.node).len() - 1, moment.event)),
    };
    Some(page(name, &map, moment.map_or(NodeId::ROOT, |moment| moment.node), Some(findings)))
}

fn page(name: &str, map: &GameMap, chosen: NodeId, report: Option<Findings>) -> String {
    // Most sentences recur in many branches.
    let (mut sentences, mut indices) = (Vec::new(), HashMap::new());
    let mut index = |sentence: String| {
        *indices.entry(sentence).or_insert_with_key(|sentence| {
            sentences.push(sentence.clone());
            sentences.len() - 1
        })
    };
    let start = (sea(&map.opening()), index(say::start()), 0, 0);
    let round = |id| {
        let node = &map[id];
        let mut frames = Vec::from_iter(map.moments(id).map(|moment| {
            let (mover, turns) =
                map.swim(moment).map_or((0, 0), |swim| (swim.fish.number(), swim.turns.len()));
            (sea(&map[moment].sea), index(story::event(&map[moment])), mover, turns)
        }));
        frames.push((sea(node.round.end()), index(story::outlook(&node.round)), 0, 0));
        let (fish, cell) = (node.prey(), node.round.bite.cell.index());
        Round {
            parent: node.parent,
            children: &node.children,
            best_child: map.best_child(id),
            fish,
            cell,
            best: node.best,
            frames,
        }
    };
    let nodes = map.ids().map(round).collect();
    let data = Data {
        lang: Language::current().tag(),
        name,
        texts: texts(),
        sentences,
        start,
        nodes,
        chosen,
        report,
    };
    format!(
        include_str!("page.html"),
        style = include_str!("page.css"),
        script = concat!(include_str!("sea.js"), include_str!("map.js"), include_str!("replay.js")),
        // Without a `<`, nothing in the data can close its element or open a comment.
        data = json::line(&data).replace('<', "\\u003c"),
    )
}

fn texts() -> BTreeMap<&'static str, String> {
    BTreeMap::from([
        ("title", say::title()),
        ("answer", say::answer()),
        ("total", say::total()),
        ("round", say::round()),
        ("first", say::first()),
        ("previous_round", say::previous_round()),
        ("previous", say::previous()),
        ("play", say::play()),
        ("pause", say::pause()),
        ("next", say::next()),
        ("next_round", say::next_round()),
        ("last", say::last()),
        ("step", say::step()),
        ("prey", say::prey("%{fish}", "%{best}")),
        ("map", say::map()),
        ("map_legend", say::map_legend()),
        ("keys", say::keys()),
    ])
}

fn part(part: Part, map: &GameMap) -> PartData {
    match part {
        Part::Heading(text) => PartData::Heading { text },
        Part::Paragraph(text) => PartData::Paragraph { text },
        Part::Claim(text) => PartData::Claim { text },
        Part::Quote(lines) => PartData::Code { text: lines.join("\n") },
        Part::Code(lines) => PartData::Code {
            text: lines.iter().map(|(place, code)| format!("{place} | {code}\n")).collect(),
        },
        Part::Seas([theirs, right], scene) => PartData::Seas {
            seas: vec![(theirs, their_sea(&scene, map)), (right, sea(&map[scene.moment].sea))],
            marked: scene.marked(map).into_iter().map(Cell::index).collect(),
        },
    }
}

fn sea(sea: &Sea) -> SeaData {
    with_fish(sea, |cell| sea[cell].map(|fish| (fish.number(), fish.direction())))
}

/// A fish whose direction was not seen is drawn with the right one.
fn their_sea(scene: &Scene, map: &GameMap) -> SeaData {
    let right = &map[scene.moment].sea;
    with_fish(right, |cell| {
        let (number, direction) = scene.shown(map, cell)?;
        Some((
            number,
            direction
                .or(right.find(number).map(|(_, fish)| fish.direction()))
                .unwrap_or(right.heading),
        ))
    })
}

fn with_fish(sea: &Sea, fish_at: impl Fn(Cell) -> Option<(u8, Direction)>) -> SeaData {
    let shark = [sea.score, sea.shark.index() as u32, sea.heading.number().into()];
    let code = |cell| {
        fish_at(Cell::from_index(cell))
            .map_or(0, |(number, direction)| u32::from(number * 10 + direction.number()))
    };
    array::from_fn(|i| shark.get(i).copied().unwrap_or_else(|| code(i - shark.len())))
}
