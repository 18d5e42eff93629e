//! A watched program's steps, each beside the right game.

use super::data::{self, Findings, Step, Walk, index_in};
use super::sea;
use crate::map::GameMap;
use crate::render::part::{Excerpt, Part};
use crate::render::style::{escape, list};
use crate::render::{cause, story};
use crate::source::Source;
use crate::watch::{Cause, Expected, Timeline};
use crate::words::page as say;

/// What a step shows.
struct Picture {
    theirs: Option<data::Sea>,
    right: Option<data::Sea>,
    sentence: String,
}

impl Picture {
    fn differing(&self) -> u16 {
        let pair = self.theirs.as_ref().zip(self.right.as_ref());
        pair.map_or(0, |(theirs, right)| sea::differing(theirs, right))
    }
}

/// The walk takes the findings' seas over, if one of its steps has them.
pub fn add(findings: &mut Findings, cause: &Cause, source: &Source, map: &GameMap) {
    let timeline = &cause.timeline;
    if timeline.steps.is_empty() {
        return;
    }
    let mut pictures = pictures(timeline, map);
    let pair = pair(cause, map, &pictures).map(|(at, picture)| {
        findings.parts.retain(|part| match part {
            data::Part::Paragraph { text } => *text != picture.sentence,
            part => !matches!(part, data::Part::Seas { .. }),
        });
        pictures[at] = picture;
        at
    });
    let wrong = wrong_cells(&pictures, pair.unwrap_or(timeline.symptom));

    let (mut seas, mut sentences, mut steps) = (Vec::new(), Vec::new(), Vec::new());
    // Where each of the timeline's steps has gone: one that shows nothing new is no step.
    let mut places = Vec::new();
    for ((step, picture), wrong) in timeline.steps.iter().zip(pictures).zip(wrong) {
        let differing = picture.differing();
        let [theirs, right] =
            [picture.theirs, picture.right].map(|sea| sea.map(|sea| index_in(&mut seas, sea)));
        let sentence = match step.skipped {
            0 => picture.sentence,
            skipped => say::left_out(skipped, picture.sentence),
        };
        let numbers = step.numbers.iter().map(|(name, value)| escape(format!("{name} = {value}")));
        let [sentence, numbers] =
            [sentence, list(numbers, "\n")].map(|text| index_in(&mut sentences, text));
        let step = Step(step.line, theirs, right, sentence, numbers, differing, wrong);
        if steps.last() != Some(&step) {
            steps.push(step);
        }
        places.push(steps.len() - 1);
    }
    let [fish, bites, branches] =
        stops(timeline).map(|stops| stops.into_iter().map(|at| places[at]).collect());
    let blame = |suspect| {
        let Excerpt { line, pieces: [_, part, _], note, .. } = cause::excerpt(suspect, source);
        (line, say::blamed(line, part, note))
    };
    let blamed = timeline.suspects.iter().copied().zip(cause.suspects.iter().map(blame).map(Some));
    let chain = pair.map(|at| (at, None)).into_iter().chain(blamed);
    findings.walk = Some(Walk {
        source: source.text.lines().map(|line| escape(line.replace('\t', "    "))).collect(),
        captions: cause::captions(cause),
        chain: chain.map(|(at, blame)| (places[at], blame)).collect(),
        seas,
        sentences,
        steps,
        fish,
        bites,
        branches,
    });
}

fn pictures(timeline: &Timeline, map: &GameMap) -> Vec<Picture> {
    let has_sea = timeline.steps.iter().any(|step| step.theirs.is_some());
    let after = |node, what| say::after_eating(story::eaten(&map.route(node)), what);
    let pictures = timeline.steps.iter().map(|step| {
        let (right, sentence) = match step.due {
            Expected::Opening => (Some(map.opening()), say::before_game()),
            Expected::Move(at) if at == at.node.start() => {
                (Some(map[at].sea), story::event(&map[at]))
            }
            Expected::Move(at) => (Some(map[at].sea), after(at.node, story::event(&map[at]))),
            Expected::Choice(node) => {
                (Some(*map[node].round.end()), after(node, story::outlook(&map[node].round)))
            }
            Expected::Lost => (None, say::past_wrong()),
            Expected::Unknown if has_sea => (None, say::no_round()),
            Expected::Unknown => (None, say::no_sea()),
        };
        let shark = step.node.and_then(|node| sea::right(map[node].round.end()).1);
        let right = right.map(|right| data::Sea(sea::right(&right).0, shark));
        Picture { theirs: step.theirs.map(|seen| sea::theirs(&seen, shark)), right, sentence }
    });
    pictures.collect()
}

/// The step at which their sea has become the one that the cause shows, nearest to the symptom.
fn pair(cause: &Cause, map: &GameMap, pictures: &[Picture]) -> Option<(usize, Picture)> {
    let pair = cause.seas?;
    let [theirs, right] = sea::pair(&pair, map);
    let shows_it = |&at: &usize| pictures[at].theirs.as_ref().is_some_and(|it| it.0 == theirs.0);
    let at = (0..pictures.len())
        .filter(shows_it)
        .min_by_key(|at| at.abs_diff(cause.timeline.symptom))?;
    let is_alike = |at: &usize| shows_it(at) && pictures[*at].right.as_ref() == Some(&right);
    let at = (0..at).rev().take_while(is_alike).last().unwrap_or(at);
    let Part::Paragraph(sentence) = Part::seas(cause::captions(cause), pair, map).pop()? else {
        return None;
    };
    Some((at, Picture { theirs: Some(theirs), right: Some(right), sentence }))
}

/// In the middle of a right turn the seas differ too. A cell is wrong from when it differs for good.
fn wrong_cells(pictures: &[Picture], symptom: usize) -> Vec<u16> {
    let mut wrong = Vec::from_iter(pictures.iter().map(Picture::differing));
    for at in (0..symptom).rev() {
        wrong[at] &= wrong[at + 1];
    }
    wrong
}

/// The steps at which a fish's move is written, the shark bites, and a choice of prey begins.
fn stops(Timeline { steps, .. }: &Timeline) -> [Vec<usize>; 3] {
    let all = Vec::from_iter(0..steps.len());
    let (mut fish, mut branches) = (Vec::new(), Vec::new());
    for run in all.chunk_by(|&a, &b| steps[a].due == steps[b].due) {
        let writes = |&&at: &&usize| at > 0 && steps[at].theirs != steps[at - 1].theirs;
        match steps[run[0]].due {
            Expected::Move(at) if at != at.node.start() => {
                fish.extend(run.iter().rfind(writes).or(run.last()))
            }
            Expected::Choice(_) => branches.push(run[0]),
            _ => {}
        }
    }
    [fish, all.into_iter().filter(|&at| steps[at].is_bite).collect(), branches]
}
