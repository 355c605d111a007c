//! What each command does.

mod chart;
mod compare;
mod export;
mod next;
mod parts;
mod practice;
mod report;
mod review;
mod rival;
mod simulate;
mod tables;
mod theory;

use std::process::ExitCode;

use clap::CommandFactory;
use kzdem::Language;

use crate::args::{Cli, Command};
use crate::console;
use crate::stop::Result;

pub fn run(command: Command, language: Language) -> Result<ExitCode> {
    match command {
        Command::Analyze(args) => tables::analyze(&args, language),
        Command::Info(args) => tables::info(&args, language),
        Command::Frames(args) => tables::frames(&args, language),
        Command::Chart(args) => chart::chart(&args, language),
        Command::Compare(args) => compare::compare(&args, language),
        Command::Review(args) => review::review(&args, language),
        Command::Export(args) => export::export(&args, language),
        Command::Practice(args) => practice::practice(&args, language),
        Command::Report(args) => report::report(&args, language),
        Command::Theory(args) => theory::theory(&args, language),
        Command::Simulate(args) => simulate::simulate(&args, language),
        Command::Schema => print(kzdem::formats::json::schema().as_bytes()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "kzdem", &mut script);
            print(&script)
        }
    }
}

fn print(text: &[u8]) -> Result<ExitCode> {
    console::print(text)?;
    Ok(ExitCode::SUCCESS)
}
