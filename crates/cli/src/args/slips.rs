//! Words that were taken for the names of demos, and were meant otherwise.

use clap::{CommandFactory, ValueEnum};

use super::{Analyze, Cli, Listed};

/// What to type instead, if one of the demos is no file but a command or a value of `--csv`.
pub fn hint(args: &Analyze) -> Option<String> {
    let mut words = args.demos.iter().filter(|path| !path.exists()).filter_map(|path| path.to_str());
    words.find_map(|word| {
        if args.csv.is_some() && Listed::from_str(word, true).is_ok() {
            return Some(format!("there is no file '{word}'; did you mean --csv={word}?"));
        }
        let cli = Cli::command();
        let mut commands = cli.get_subcommands().map(clap::Command::get_name);
        let command = commands.find(|command| strsim::osa_distance(&word.to_lowercase(), command) <= 1)?;
        Some(format!(
            "there is no file '{word}'; did you mean `kzdem {command} ...`, with the command first?"
        ))
    })
}
