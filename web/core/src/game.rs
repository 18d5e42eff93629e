//! What the page needs before any solution is checked.

use serde::Serialize;
use teenshark::cases::{Generator, Kind, OFFICIAL_SAMPLES, suite};
use teenshark::map::GameMap;
use teenshark::render::input::parse_error;
use teenshark::render::page::Page;
use teenshark::source::{self, Language, Source};
use teenshark::words::site::SiteLabels;
use teenshark::{Board, ReadError, Reader, Solver};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// More boards than this in one text are not offered.
const MAX_BOARDS: usize = 1000;

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Reading {
    Boards { boards: Vec<String> },
    Error { message: String, line: u32, column: u32 },
}

#[wasm_bindgen(js_name = readBoards)]
pub fn read_boards(text: &str) -> Result<Ts<Reading>, JsError> {
    let boards = Reader::new(text.as_bytes()).take(MAX_BOARDS).map(|board| Ok(board?.to_string()));
    let reading = match boards.collect() {
        Ok(boards) => Reading::Boards { boards },
        Err(ReadError::Parse(error)) => Reading::Error {
            message: parse_error(&error),
            line: error.place.line as u32,
            column: error.place.column as u32,
        },
        Err(error) => return Err(error.into()),
    };
    Ok(reading.into_ts()?)
}

#[wasm_bindgen(js_name = gamePage)]
pub fn game_page(board: &str) -> Result<String, JsError> {
    Ok(Page::of_game("", &GameMap::new(&board.parse::<Board>()?), &[]).json())
}

#[wasm_bindgen]
pub fn samples() -> Vec<String> {
    suite().take(OFFICIAL_SAMPLES).map(|(_, board)| board.to_string()).collect()
}

/// One on which the shark can leave its first cell.
#[wasm_bindgen(js_name = randomBoard)]
pub fn random_board(seed: u32, is_deep: bool) -> String {
    let mut generator = Generator::new(seed.into());
    let kind = if is_deep { Kind::Deep } else { Kind::Live };
    loop {
        if let Some(board) = generator.batch(kind, &Solver::default()).pop() {
            return board.to_string();
        }
    }
}

#[wasm_bindgen(js_name = siteLabels)]
pub fn site_labels() -> Result<String, JsError> {
    Ok(serde_json::to_string(&SiteLabels::current())?)
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    source::decode(bytes)
}

/// Each language's usual extension, by which the scripts know it, and its name.
#[wasm_bindgen(unchecked_return_type = "[string, string][]")]
pub fn languages() -> Result<JsValue, JsError> {
    Ok(serde_wasm_bindgen::to_value(&Language::ALL.map(|it| (it.extensions()[0], it.name())))?)
}

/// By a file's name or, failing that, by its text.
#[wasm_bindgen(js_name = languageOf)]
pub fn language_of(name: &str, text: &str) -> Option<String> {
    let language = Language::of_file(name.as_ref()).or_else(|| Source::guess_language(text))?;
    Some(language.extensions()[0].into())
}
