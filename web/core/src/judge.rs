//! `check` and `compare`.

use std::sync::LazyLock;

use teenshark::check::{self, Boards, Limits, Plan, Report};
use teenshark::map::GameMap;
use teenshark::render::json;
use teenshark::render::page::Page;
use teenshark::source::{Language, Source};
use teenshark::{Board, Solver, follow};
use wasm_bindgen::prelude::*;

use crate::runner::ScriptRunner;

static BOARDS: LazyLock<Boards> = LazyLock::new(|| Boards::standard(Boards::DEFAULT_COUNT, 0));

#[wasm_bindgen]
pub struct Checked {
    report: Report,
    source: Source,
}

#[wasm_bindgen]
impl Checked {
    pub fn page(&self) -> String {
        Page::of_report(&self.source.name, &self.report, Some(&self.source)).on_site().json()
    }

    /// As from `check --json`.
    pub fn json(&self) -> String {
        json::check(&self.report, None, None)
    }
}

/// The name tells the language. A board is run instead of the usual ones. Whatever the runner
/// throws is thrown on.
#[wasm_bindgen]
pub async fn check(
    mut runner: ScriptRunner,
    name: String,
    text: String,
    board: Option<String>,
) -> Result<Checked, JsValue> {
    let language = Language::of_file(name.as_ref()).ok_or(JsError::new("unknown language"))?;
    let source = Source::new(&name, language, text);
    let board = board.map(|board| board.parse()).transpose().map_err(JsError::from)?;
    let own = board.map(|board| Boards::own(vec![board]));
    let plan = Plan {
        source: Some(&source),
        boards: own.as_ref().unwrap_or(&BOARDS),
        limits: Limits::new(Some(language), None, None),
        solver: Solver::default(),
        is_brief: false,
    };
    let report = check::check(&mut runner, &plan).await?;
    Ok(Checked { report, source })
}

#[wasm_bindgen]
pub fn compare(board: &str, log: &str) -> Result<String, JsError> {
    let map = GameMap::new(&board.parse::<Board>()?);
    Ok(Page::of_comparison(&follow::compare(&map, log.as_bytes())?, &map).on_site().json())
}
