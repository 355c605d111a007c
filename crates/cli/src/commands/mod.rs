//! What each command does.

mod chart;
mod compare;
mod simulate;
mod tables;
mod theory;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;

use crate::args::{Cli, Command};

pub fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Analyze(args) => tables::analyze(&args),
        Command::Info(args) => tables::info(&args),
        Command::Frames(args) => tables::frames(&args),
        Command::Chart(args) => chart::chart(&args),
        Command::Compare(args) => compare::compare(&args),
        Command::Report(args) => compare::report(&args),
        Command::Theory(args) => theory::theory(&args),
        Command::Simulate(args) => simulate::simulate(&args),
        Command::Schema => print(kzdem_report::json::schema().as_bytes()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "kzdem", &mut script);
            print(&script)
        }
    }
}

fn print(text: &[u8]) -> Result<ExitCode> {
    io::stdout().write_all(text)?;
    Ok(ExitCode::SUCCESS)
}
