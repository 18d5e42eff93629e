//! The core, bound to JavaScript. Pages and labels go as JSON of the types in the viewer's
//! `data.d.ts`, and boards as their text.

#[cfg(not(feature = "judge"))]
mod game;
#[cfg(feature = "judge")]
mod judge;
#[cfg(feature = "judge")]
mod runner;

use wasm_bindgen::prelude::*;

/// Sets the language of all that is said from now on, and returns the tag of the one chosen.
#[wasm_bindgen]
pub fn speak(wanted: &str) -> String {
    let language = teenshark::words::Locale::of_tag(wanted);
    language.make_current(false);
    language.tag().into()
}
