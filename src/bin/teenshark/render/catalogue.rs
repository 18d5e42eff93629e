//! The catalogue of mistakes.

use teenshark::{Board, Tree};

use super::diagnosis::{Findings, Moment, explanation};
use super::style::{BOLD, WIDTH, beside, heading, paint, paragraph, wrap};
use crate::mistakes::{CATALOGUE, Halt, Model};

pub fn list() -> String {
    let column = CATALOGUE.iter().map(|mistake| mistake.id.len()).max().unwrap_or(0) + 2;
    let entries = CATALOGUE.iter().map(|mistake| {
        let does = t!(format!("mistake.{}.does", mistake.id));
        beside(&[paint(BOLD, mistake.id)], column, &wrap(&does, WIDTH - column))
    });
    entries.collect::<String>() + "\n" + &paragraph(&t!("catalogue.more"))
}

pub fn card(model: &Model, witness: &Board) -> String {
    let (id, game) = (model.ids()[0], Tree::new(witness));
    let outcome = match model.predict(witness) {
        Ok(wrong) => t!("catalogue.answers", right = game.best, wrong = wrong),
        Err(Halt::Crash) => t!("catalogue.crashes", right = game.best),
        Err(Halt::Undefined) => t!("catalogue.undefined", right = game.best),
    };
    let findings = Findings { title: id.into(), paragraphs: explanation(id).into(), moment: None };
    findings.text().trim_start().to_owned()
        + &heading(&t!("catalogue.witness"))
        + &format!("{witness}\n{}", paragraph(&outcome))
        + &Moment::of(model, witness, &game).map(|moment| moment.text()).unwrap_or_default()
}
