//! The `kzdem` command: flags, threads, progress, output files and exit codes around the library.

mod args;
mod batch;
mod commands;
mod console;
mod inputs;
mod interrupt;
mod output;
mod progress;
mod stop;

use std::process::ExitCode;

use stop::Stop;

/// The exit code for a command line that cannot have been meant.
const WRONG_USAGE: u8 = 2;

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    let language = args::language(&words);
    let run = |command| progress::during(language, || commands::run(command, language));
    let (message, code) = match args::parse(words).and_then(run) {
        Ok(code) => return code,
        Err(Stop::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Stop::WrongUsage(message)) => (message, WRONG_USAGE.into()),
        Err(Stop::Failed(message)) => (message, ExitCode::FAILURE),
    };
    // There is nowhere left to report a failure to write this.
    _ = console::error(&message, language);
    code
}
