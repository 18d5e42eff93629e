//! The `teenshark` command: the library's core, with files, processes and a terminal around it.

mod runner;

mod cli;

fn main() -> std::process::ExitCode {
    cli::run()
}
