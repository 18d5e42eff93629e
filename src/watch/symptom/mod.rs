//! The first detail of a run that differs from the right game: a wrong value, or a step that was due
//! and did not happen. Nothing here reads the source's text, or picks a line.

mod earlier;
mod fish;
mod halt;
mod input;
mod lead;
mod output;
mod precedent;
mod prey;
mod shark;
mod start;
mod steering;
mod total;
mod turn;
mod writes;

pub use halt::long_loop;
pub use lead::{Lead, Symptom};
pub use output::debug_prints;

use super::recognise::Play;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Right,
    ExtraOutput,
    /// With the answer, if there was one.
    Wrong(Option<i64>),
    Crash,
    Limit,
}

impl Ending {
    pub fn has_right_answer(self) -> bool {
        matches!(self, Self::Right | Self::ExtraOutput)
    }
}

/// `ending` is None if the copy did not end as the program does.
pub fn find(play: &Play, ending: Option<Ending>) -> Option<Symptom> {
    let symptom = match (play.matching.divergence, ending) {
        (_, Some(Ending::ExtraOutput)) => output::dressed_answer(play),
        (_, None) | (None, Some(Ending::Crash)) if let Some(it) = halt::overrun(play) => {
            let write = it.period.end - 1;
            let round = play.latest_round(write).filter(|_| play.is_in_round(write));
            let slip = round.and_then(|round| fish::slip_at(play, round, write));
            slip.filter(|slip| slip.period.start < write).or(Some(it))
        }
        (Some(wrong), _) => {
            shark::before_round(play, wrong.round).or_else(|| match wrong.checkpoint {
                0 => start::wrong_start(play, wrong.round, None),
                _ => turn::wrong_turn(play, wrong.round),
            })
        }
        (None, Some(Ending::Right)) => None,
        (None, ending) => input::misread(play, ending).or_else(|| wrong_ending(play, ending)),
    };
    let symptom =
        symptom.or_else(|| halt::halt(play, ending.filter(|it| *it == Ending::Crash)?))?;
    let symptom = earlier::ghost(play, &symptom).unwrap_or(symptom);
    let symptom = earlier::lagging_view(play, &symptom).unwrap_or(symptom);
    Some(if ending == Some(Ending::Crash) { halt::with_crash(play, symptom) } else { symptom })
}

/// No state was seen to go wrong.
fn wrong_ending(play: &Play, ending: Option<Ending>) -> Option<Symptom> {
    let (trace, last) = (play.trace, play.trace.last());
    let slip = match (ending, play.search.position(last)) {
        (Some(Ending::Wrong(answer)), _) if !trace.is_cut_short => {
            output::other_printed(play, answer)
        }
        (None | Some(Ending::Wrong(_)), _) | (_, None) => None,
        // The recorder's budget may end in any turn, however right.
        _ if trace.is_cut_short && long_loop(trace).is_none() => prey::repeated(play),
        (_, Some(round)) if play.is_in_round(last) => fish::slip_at(play, round, last),
        (_, Some(round)) => shark::wrong_steering(play, round, last + 1),
    };
    slip.or_else(|| steering::past_table(play)).or_else(|| match ending? {
        Ending::Wrong(_) if trace.is_cut_short => None,
        Ending::Wrong(answer) => input::no_round(play)
            .or_else(|| total::wrong_answer(play, answer))
            .or_else(|| output::glued_answer(play))
            .or_else(|| answer.is_none().then(|| output::nothing_printed(play))),
        ending => halt::halt(play, ending),
    })
}
