//! The catalogue of mistakes.

use super::diagnosis::{advice, departure};
use super::part::{self, Part};
use super::style::{BOLD, WIDTH, beside, heading, paint, paragraph, wrap};
use crate::Board;
use crate::map::GameMap;
use crate::mistakes::{CATALOGUE, Halt, Model};
use crate::words::{Locale, diagnosis as say, invocation};

pub fn list() -> String {
    let column = CATALOGUE.iter().map(|mistake| mistake.id.len()).max().unwrap_or(0) + 2;
    let entries = CATALOGUE.iter().map(|mistake| {
        let does = match Locale::current() {
            Locale::English => mistake.advice.does.to_string(),
            Locale::Korean => mistake.advice.korean_title.into(),
        };
        beside(&[paint(BOLD, mistake.id)], column, &wrap(&does, WIDTH - column))
    });
    entries.collect::<String>() + "\n" + &paragraph(&say::more(invocation("mistakes")))
}

pub fn card(model: &Model, witness: &Board) -> String {
    let map = GameMap::new(witness);
    let outcome = match model.predict(witness) {
        Ok(wrong) => say::witness_answers(map.answer(), wrong),
        Err(Halt::Crash) => say::witness_crashes(map.answer()),
        Err(Halt::OutOfRange) => say::witness_out_of_range(map.answer()),
        Err(Halt::Endless) => say::witness_endless(map.answer()),
    };
    let advice: Vec<Part> = model.mistakes().flat_map(advice).collect();
    format!("{}\n", paint(BOLD, model.name()))
        + &part::text(&advice, None)
        + &heading(&say::witness())
        + &format!("{witness}\n{}", paragraph(&outcome))
        + &part::text(&departure(model, &map), Some(&map))
}
