//! A watched program's steps, each beside the right game.

use super::data::{Step, Walk, index_in};
use super::sea;
use crate::map::GameMap;
use crate::render::style::{escape, list};
use crate::render::{cause, story};
use crate::source::Source;
use crate::watch::{Cause, Due};
use crate::words::page as say;

pub fn walk(cause: &Cause, source: &Source, map: &GameMap) -> Option<Walk> {
    let timeline = Some(&cause.timeline).filter(|timeline| !timeline.steps.is_empty())?;
    let scene = cause.scene.filter(|scene| !scene.marked(map).is_empty());
    let (mut seas, mut sentences) = (Vec::new(), Vec::new());
    let mut steps = Vec::new();
    for (index, step) in timeline.steps.iter().enumerate() {
        let after = |node, what| say::after_eating(story::eaten(&map.route(node)), what);
        let (right, mut sentence) = match step.due {
            Due::Opening => (Some(map.opening()), say::before_game()),
            Due::Move(at) => (Some(map[at].sea), after(at.node, story::event(&map[at]))),
            Due::Choice(node) => {
                (Some(*map[node].round.end()), after(node, story::outlook(&map[node].round)))
            }
            Due::Lost => (None, say::past_wrong()),
            Due::Unknown => (None, say::no_round()),
        };
        let mut pair = [step.theirs.as_ref().map(sea::theirs), right.as_ref().map(sea::right)];
        if index == timeline.first_wrong {
            sentence = cause::sentence(cause);
            pair = scene.map_or(pair, |scene| sea::pair(&scene, map).map(Some));
        }
        let [theirs, right] = pair.map(|sea| sea.map(|sea| index_in(&mut seas, sea)));
        let numbers = step.numbers.iter().map(|(name, value)| escape(format!("{name} = {value}")));
        let [sentence, numbers] =
            [sentence, list(numbers, "\n")].map(|text| index_in(&mut sentences, text));
        steps.push(Step(step.line, theirs, right, sentence, numbers));
    }
    Some(Walk {
        source: source.text.lines().map(|line| escape(line.replace('\t', "    "))).collect(),
        captions: cause::captions(cause),
        seas,
        sentences,
        steps,
        skipped: timeline.skipped,
        first_wrong: timeline.first_wrong,
        marked: scene.map(|scene| sea::marked(&scene, map)).unwrap_or_default(),
    })
}
