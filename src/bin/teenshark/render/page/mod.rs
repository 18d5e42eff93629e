//! The replay page: one file with the whole tree as recorded frames. `data.d.ts` has their types.

use std::collections::HashMap;
use std::ptr;

use serde_json::{Value, json};
use teenshark::{Action, Board, Event, Fish, Rules, Sea, Tree};

use super::diagnosis::Findings;
use super::story;

pub const TEXTS: [&str; 17] = [
    "title",
    "answer",
    "total",
    "round",
    "first",
    "previous_round",
    "previous",
    "play",
    "pause",
    "next",
    "next_round",
    "last",
    "step",
    "prey",
    "map",
    "map_legend",
    "keys",
];

/// The page opens on a game that follows `path` from the root. Findings go above the replay.
pub fn replay(name: &str, board: &Board, path: &[&Tree], findings: Option<&Findings>) -> String {
    let mut recording = Recording { path, nodes: Vec::new(), chosen: 0, sentences: HashMap::new() };
    let start = recording.frame(&(Rules::STANDARD.set_up)(board), t!("page.start").into(), None);
    recording.node(path[0], None);
    let mut sentences = Vec::from_iter(recording.sentences);
    sentences.sort_by_key(|&(_, index)| index);
    let texts = TEXTS.map(|key| (key.to_owned(), json!(t!(format!("page.{key}")))));
    let mut data = json!({
        "lang": &*rust_i18n::locale(),
        "name": name,
        "texts": Value::Object(texts.into_iter().collect()),
        "start": start,
        "chosen": recording.chosen,
        "report": findings.map(self::findings),
    });
    // Moved in, as `json!` would copy them.
    data["nodes"] = recording.nodes.into();
    data["sentences"] = sentences.into_iter().map(|(sentence, _)| sentence).collect();
    format!(
        include_str!("page.html"),
        style = include_str!("page.css"),
        script = concat!(include_str!("sea.js"), include_str!("map.js"), include_str!("replay.js")),
        // Without a `<`, nothing in the data can close its element or open a comment.
        data = data.to_string().replace('<', "\\u003c"),
    )
}

struct Recording<'a> {
    path: &'a [&'a Tree],
    nodes: Vec<Value>,
    chosen: usize,
    /// Most recur in many branches.
    sentences: HashMap<String, usize>,
}

impl Recording<'_> {
    fn node(&mut self, node: &Tree, parent: Option<usize>) -> usize {
        let id = self.nodes.len();
        self.nodes.push(Value::Null);
        if self.path.iter().any(|&on_path| ptr::eq(on_path, node)) {
            self.chosen = id;
        }
        let round = &node.round;
        let told = |event: &Event| self.frame(&event.sea, story::event(event), Some(event));
        let mut frames: Vec<_> = round.events.iter().map(told).collect();
        frames.push(self.frame(round.end(), story::outlook(round), None));
        let children: Vec<_> =
            node.branches.iter().map(|child| self.node(child, Some(id))).collect();
        let is_best = |child: &Tree| node.best_branch().is_some_and(|best| ptr::eq(best, child));
        self.nodes[id] = json!({
            "parent": parent,
            "fish": round.bite.fish.number(),
            "cell": round.bite.cell.index(),
            "best": node.best,
            "children": children,
            "bestChild": node.branches.iter().position(is_best).map(|i| children[i]),
        });
        self.nodes[id]["frames"] = frames.into();
        id
    }

    fn frame(&mut self, sea: &Sea, sentence: String, event: Option<&Event>) -> Value {
        let next = self.sentences.len();
        let sentence = *self.sentences.entry(sentence).or_insert(next);
        let (mover, turns) = match event.map(|event| &event.action) {
            Some(Action::Swim(swim)) => (swim.fish.number(), swim.turns.len()),
            _ => (0, 0),
        };
        Value::Array(vec![self::sea(sea), sentence.into(), mover.into(), turns.into()])
    }
}

fn sea(sea: &Sea) -> Value {
    let code = |fish: Fish| u32::from(fish.number() * 10 + fish.direction().number());
    let shark = [sea.score, sea.shark.index() as u32, sea.heading.number().into()];
    shark.into_iter().chain(sea.grid.map(|cell| cell.map_or(0, code))).collect()
}

fn findings(findings: &Findings) -> Value {
    let moment = findings.moment.as_ref();
    let seas = moment.iter().flat_map(|moment| &moment.seas);
    let marked = moment.iter().flat_map(|moment| &moment.marked);
    json!({
        "title": findings.title,
        "paragraphs": Value::from_iter(findings.paragraphs.iter().chain(moment.map(|moment| &moment.story)).cloned()),
        "seas": Value::from_iter(seas.map(|(caption, shown)| json!([caption, sea(shown)]))),
        "marked": Value::from_iter(marked.map(|cell| cell.index())),
        "moment": moment.map_or((0, 0), |moment| (moment.path.len() - 1, moment.event)),
    })
}
