//! What the page needs before any solution is checked.

use serde::Serialize;
use teenshark::cases::{Generator, Kind, OFFICIAL_SAMPLES, suite};
use teenshark::map::GameMap;
use teenshark::render::input::parse_error;
use teenshark::render::page::Page;
use teenshark::source::{self, Language, Source};
use teenshark::words::site::SiteLabels;
use teenshark::{Board, Cause, ParseError, ReadError, Reader, Solver};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// More boards than this in one text are not offered.
const MAX_BOARDS: usize = 1000;

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Reading {
    Boards {
        boards: Vec<String>,
    },
    /// Each place is a line and a column.
    Error {
        message: String,
        places: Vec<(u32, u32)>,
    },
}

#[wasm_bindgen(js_name = readBoards)]
pub fn read_boards(text: &str) -> Result<Ts<Reading>, JsError> {
    let reading = match read(text) {
        Ok(boards) => Reading::Boards { boards: boards.iter().map(Board::to_string).collect() },
        Err(ReadError::Parse(error)) => Reading::Error {
            message: parse_error(&error),
            places: first_use(text, &error).into_iter().chain([place(&error)]).collect(),
        },
        Err(error) => return Err(error.into()),
    };
    Ok(reading.into_ts()?)
}

fn read(text: &str) -> Result<Vec<Board>, ReadError> {
    Reader::new(text.as_bytes()).take(MAX_BOARDS).collect()
}

fn place(error: &ParseError) -> (u32, u32) {
    (error.place.line as u32, error.place.column as u32)
}

/// Of a fish that appears twice, the error has the second place, and either may be the slip. The
/// same digits may be a direction or a comment, so the parser is asked which of them is a fish.
fn first_use(text: &str, error: &ParseError) -> Option<(u32, u32)> {
    const NO_FISH: u32 = 99;
    let Cause::RepeatedFish(twice) = error.cause else { return None };
    let as_fish = |(at, digits): (usize, &str)| match read(&format!(
        "{}{NO_FISH}{}",
        &text[..at],
        &text[at + digits.len()..]
    )) {
        Err(ReadError::Parse(it)) if it.cause == Cause::FishOutOfRange(NO_FISH) => Some(place(&it)),
        _ => None,
    };
    let length = text.split_inclusive('\n').take(error.place.line as usize).map(str::len).sum();
    let number = twice.number.to_string();
    text[..length].rmatch_indices(&number).filter_map(as_fish).find(|&it| it < place(error))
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
