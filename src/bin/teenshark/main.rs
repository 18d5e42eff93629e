//! The `teenshark` command. Each module may use only those above it in this list.

#[macro_use]
extern crate rust_i18n;

i18n!("locales", fallback = "en");

mod cases;

mod mistakes;

mod judge;

mod diagnose;

mod render;

mod cli;

fn main() -> std::process::ExitCode {
    cli::run()
}
