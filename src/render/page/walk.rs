//! A watched program's steps, each beside the right game.

use super::data::{self, Step, Walk, index_in};
use super::sea;
use crate::map::GameMap;
use crate::render::style::{escape, list};
use crate::render::{cause, story};
use crate::source::Source;
use crate::watch::{Cause, Due};
use crate::words::page as say;

pub fn walk(cause: &Cause, source: &Source, map: &GameMap) -> Option<Walk> {
    let timeline = Some(&cause.timeline).filter(|timeline| !timeline.steps.is_empty())?;
    let (mut seas, mut sentences) = (Vec::new(), Vec::new());
    let (mut steps, mut marked) = (Vec::new(), Vec::new());
    let has_sea = timeline.steps.iter().any(|step| step.theirs.is_some());
    for (index, step) in timeline.steps.iter().enumerate() {
        let after = |node, what| say::after_eating(story::eaten(&map.route(node)), what);
        let (right, mut sentence) = match step.due {
            Due::Opening => (Some(map.opening()), say::before_game()),
            Due::Move(at) => (Some(map[at].sea), after(at.node, story::event(&map[at]))),
            Due::Choice(node) => {
                (Some(*map[node].round.end()), after(node, story::outlook(&map[node].round)))
            }
            Due::Lost => (None, say::past_wrong()),
            Due::Unknown if has_sea => (None, say::no_round()),
            Due::Unknown => (None, say::no_sea()),
        };
        let mut pair = [step.theirs.as_ref().map(sea::theirs), right.as_ref().map(sea::right)];
        if index == timeline.first_wrong {
            let why_blank = if step.due == Due::Unknown { sentence } else { String::new() };
            sentence = format!("{} {why_blank}", cause::sentence(cause)).trim_end().into();
            // The line at fault may run well before the board shows it.
            let cells = |pair: [Option<data::Sea>; 2]| pair.map(|sea| sea.map(|sea| sea.0));
            if let Some(scene) = &cause.scene
                && let shown = sea::pair(scene, map).map(Some)
                && cells(shown.clone()) == cells(pair.clone())
            {
                (pair, marked) = (shown, sea::marked(scene, map));
            }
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
        marked,
    })
}
