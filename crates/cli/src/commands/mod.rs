//! What each command does.

mod chart;
mod compare;
mod tables;
mod theory;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;
use kzdem_simulate::Recorder;

use crate::args::{Cli, Command, Simulate};
use crate::output::{announce, write_whole};

pub fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Analyze(args) => tables::analyze(&args),
        Command::Info(args) => tables::info(&args),
        Command::Frames(args) => tables::frames(&args),
        Command::Chart(args) => chart::chart(&args),
        Command::Compare(args) => compare::compare(&args),
        Command::Report(args) => compare::report(&args),
        Command::Theory(args) => theory::theory(&args),
        Command::Simulate(args) => simulate(&args),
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

/// Ends the program as clap does for wrong usage.
fn wrong_usage(message: &str) -> ! {
    clap::Error::raw(clap::error::ErrorKind::InvalidValue, kzdem_report::printable(message) + "\n").exit()
}

fn simulate(args: &Simulate) -> Result<ExitCode> {
    let (take, mut recorder) = (args.scene.play(), Recorder::default());
    // The two timed runs share a course, so that they can be compared.
    recorder.map = format!("kzdem_{}", args.scene.name.trim_start_matches("slow_"));
    let (demo, path) = (
        recorder.record(&take),
        args.output.clone().unwrap_or_else(|| format!("{}.dem", args.scene.name).into()),
    );
    for (path, bytes) in
        [(&path, &demo[..])].into_iter().chain(args.write_map.as_ref().map(|path| (path, take.bsp())))
    {
        write_whole(path, |out| out.write_all(bytes))?;
        announce(path, false)?;
    }
    Ok(ExitCode::SUCCESS)
}
