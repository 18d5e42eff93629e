//! Why a program is wrong: what was watched or, failing that, what it behaves like.

use super::part::Part;
use super::style::{escape, list};
use super::{cause, comparison, story};
use crate::check::{Counterexample, Diagnosis, Fit, Pattern, Verdict};
use crate::follow::Departure;
use crate::map::GameMap;
use crate::mistakes::{Mistake, Model};
use crate::source::Source;
use crate::watch::{Unwatched, Watch};
use crate::words::{diagnosis as say, invocation, prints};

pub fn parts(
    diagnosis: &Diagnosis,
    shown: &Counterexample,
    source: Option<&Source>,
    map: &GameMap,
) -> Vec<Part> {
    let mut parts = Vec::new();
    let cause = diagnosis.cause().zip(source);
    if let Some((finding, source)) = diagnosis.sanitizer.as_ref().zip(source) {
        parts.push(Part::Paragraph(say::sanitizer(escape(&finding.what))));
        let is_shown = |line: &usize| cause.is_some_and(|(cause, _)| cause.lines().contains(line));
        parts.push(Part::code(source, finding.line.filter(|line| !is_shown(line))));
    }
    if let Some((cause, source)) = cause {
        parts.extend(cause::parts(cause, &diagnosis.mistakes_of_cause(), source, map));
        return parts;
    }

    if let Some(prints) = &diagnosis.prints {
        parts.push(Part::Heading(prints::heading()));
        parts.extend(comparison::parts(&prints.comparison, map, prints.stream));
    }
    let watch = diagnosis.watch.iter().map(|watch| Part::Paragraph(summary(watch)));
    if !diagnosis.fits.is_empty() {
        parts.extend(fits(&diagnosis.fits, map).into_iter().chain(watch));
    } else if diagnosis.sanitizer.is_none()
        && shown.other_outcome.is_none()
        && !diagnosis.has_wrong_print()
    {
        let mut said = Vec::from_iter(watch.chain(diagnosis.patterns.iter().map(pattern)));
        if diagnosis.prints.is_none()
            && shown.outcome.verdict == Verdict::WrongAnswer
            && shown.outcome.answer.is_some()
        {
            said.push(Part::Paragraph(say::try_prints(invocation("compare"))));
        }
        if !said.is_empty() {
            parts.push(Part::Heading(say::not_found()));
        }
        parts.extend(said);
    }
    parts
}

/// What watching came to, when it found no cause.
pub fn summary(watch: &Watch) -> String {
    let variables = list(watch.variables.iter().map(|name| format!("`{}`", escape(name))), ", ");
    match &watch.unwatched {
        Some(Unwatched::NotParsed) => say::not_parsed(),
        Some(Unwatched::SeveralFiles) => say::several_files(),
        Some(Unwatched::DidNotBuild) => say::copy_did_not_build(),
        Some(Unwatched::Failed) => say::watching_failed(),
        Some(Unwatched::CopyDiffers) => say::copy_differs(),
        Some(_) if watch.right_rounds == 0 => say::budget_spent(),
        Some(_) => say::no_wrong_step_so_far(variables, watch.boards, watch.right_rounds),
        None if watch.variables.is_empty() => say::state_not_recognised(),
        None if watch.right_rounds == 0 => say::moves_not_recognised(variables),
        None => say::no_wrong_step(variables, watch.boards, watch.right_rounds),
    }
}

fn fits(fits: &[Fit], map: &GameMap) -> Vec<Part> {
    let names = fits.iter().map(|fit| fit.model.name());
    let mut parts = vec![Part::Heading(say::title(list(names, &say::either())))];
    parts.push(Part::Paragraph(match fits {
        [fit] if fit.is_exact() => say::behaves_like(),
        [_] => say::fails_like(),
        _ => say::cannot_tell_apart(),
    }));
    let mut mistakes = Vec::new();
    for mistake in fits.iter().flat_map(|fit| fit.model.mistakes()) {
        if !mistakes.contains(&mistake) {
            mistakes.push(mistake);
        }
    }
    parts.extend(mistakes.into_iter().flat_map(advice));
    if let [fit] = fits {
        parts.extend(departure(&fit.model, map));
    }
    parts
}

pub fn advice(mistake: &Mistake) -> [Part; 3] {
    let advice = mistake.advice;
    [say::does(&advice.does), say::rule(&advice.rule), say::look(&advice.look)].map(Part::Paragraph)
}

/// Where a model's game leaves the right one.
pub fn departure(model: &Model, map: &GameMap) -> Vec<Part> {
    match Departure::of(model, map) {
        None => Vec::new(),
        Some(Departure::Skips(node)) => {
            vec![Part::Paragraph(say::skips(story::eaten(&map.route(node))))]
        }
        Some(Departure::Differs(seas)) => {
            let (node, event) = (&map[seas.moment.node], &map[seas.moment]);
            let is_over = seas.theirs.fish().len() < node.living.len()
                && node.children.is_empty()
                && map.after(seas.moment).is_none();
            let should = if is_over { story::outlook(&node.round) } else { story::event(event) };
            let story =
                Part::Paragraph(say::departs(story::eaten(&map.route(seas.moment.node)), should));
            [story]
                .into_iter()
                .chain(Part::seas([say::with_mistake(), prints::right()], seas, map))
                .collect()
        }
    }
}

fn pattern(pattern: &Pattern) -> Part {
    Part::Paragraph(match pattern {
        Pattern::AlwaysLow => say::always_low(),
        Pattern::AlwaysHigh => say::always_high(),
        Pattern::FirstBite => say::first_bite(),
        Pattern::LongGames(bites) => say::long_games(bites),
        Pattern::Jumps => say::jumps(),
        Pattern::Choices => say::choices(),
    })
}
