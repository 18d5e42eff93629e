//! What a wrong program behaves like. The terminal and the page show the same findings.

use teenshark::{Board, Cell, Sea, Tree};

use super::style::{heading, list, paragraph};
use super::verdict::Failed;
use super::{sea, story};
use crate::diagnose::{Fit, Pattern};
use crate::mistakes::{Model, Parting, Way};

pub struct Findings<'a> {
    pub title: String,
    pub paragraphs: Vec<String>,
    pub moment: Option<Moment<'a>>,
}

/// Where the right game and a mistaken one part.
pub struct Moment<'a> {
    pub path: Vec<&'a Tree>,
    /// In the path's last round.
    pub event: usize,
    pub story: String,
    /// The right one and the wrong one, with their captions.
    pub seas: [(String, Sea); 2],
    pub marked: Vec<Cell>,
}

pub fn findings<'a>(failed: &Failed, game: &'a Tree) -> Findings<'a> {
    let Some((best, others)) = failed.fits.split_first() else {
        if failed.failure.logic_is_right {
            return Findings {
                title: t!("check.extra_title").into(),
                paragraphs: vec![t!("check.logic_right").into()],
                moment: None,
            };
        }
        let mut paragraphs = Vec::from_iter(failed.patterns.iter().map(pattern));
        if failed.prints.is_none() {
            paragraphs.push(t!("diagnosis.try_compare").into());
        }
        return Findings { title: t!("diagnosis.none").into(), paragraphs, moment: None };
    };
    let name = |fit: &Fit| list(fit.model.ids(), " + ");
    let mut paragraphs = vec![agreement(best)];
    paragraphs.extend(best.model.ids().into_iter().flat_map(explanation));
    if !others.is_empty() {
        paragraphs.push(t!("diagnosis.others", ids = list(others.iter().map(name), ", ")).into());
    }
    Findings {
        title: t!("diagnosis.title", id = name(best)).into(),
        paragraphs,
        moment: Moment::of(&best.model, &failed.failure.record.board, game),
    }
}

pub fn explanation(id: &str) -> [String; 3] {
    ["does", "rule", "look"].map(|part| {
        format!("{} {}", t!(format!("diagnosis.{part}")), t!(format!("mistake.{id}.{part}")))
    })
}

fn agreement(fit: &Fit) -> String {
    match fit.undefined_failures {
        0 => t!("diagnosis.agrees", n = fit.agreed, failures = fit.explained),
        failures => t!(
            "diagnosis.agrees_where_defined",
            n = fit.agreed,
            undefined = fit.undefined,
            failures = failures
        ),
    }
    .into()
}

fn pattern(pattern: &Pattern) -> String {
    match pattern {
        Pattern::AlwaysLow => t!("pattern.low"),
        Pattern::AlwaysHigh => t!("pattern.high"),
        Pattern::FirstBite => t!("pattern.first_bite"),
        Pattern::LongGames(bites) => t!("pattern.long", n = bites),
        Pattern::Jumps => t!("pattern.jumps"),
        Pattern::Choices => t!("pattern.choices"),
    }
    .into()
}

impl Findings<'_> {
    pub fn text(&self) -> String {
        let paragraphs = self.paragraphs.iter().map(|text| paragraph(text));
        let moment = self.moment.as_ref().map(Moment::text);
        [heading(&self.title)].into_iter().chain(paragraphs).chain(moment).collect()
    }
}

impl<'a> Moment<'a> {
    pub fn of(model: &Model, board: &Board, game: &'a Tree) -> Option<Self> {
        let Parting { node, event, wrong, way } = model.parting(board, game)?;
        let path = game.path_to(node);
        let round = &path[path.len() - 1].round;
        let right = round.events[event].sea;
        let (should, key) = match way {
            Way::Differs => (story::event(&round.events[event]), "parting.differs"),
            Way::Skips => (story::event(&round.events[event]), "parting.skips"),
            Way::Halts => (story::event(&round.events[event]), "parting.halts"),
            Way::GoesOn => (story::outlook(round), "parting.goes_on"),
        };
        Some(Self {
            story: t!(key, route = story::route(path.iter().copied(), ","), should = should).into(),
            seas: [(t!("parting.right").into(), right), (t!("parting.wrong").into(), wrong)],
            marked: Cell::all()
                .filter(|&cell| sea::label(&right, cell) != sea::label(&wrong, cell))
                .collect(),
            path,
            event,
        })
    }

    pub fn text(&self) -> String {
        let drawings = self
            .seas
            .each_ref()
            .map(|(caption, shown)| (&**caption, sea::draw(shown, &self.marked)));
        heading(&t!("parting.title")) + &paragraph(&self.story) + &sea::row(drawings)
    }
}
