//! Says what is wrong with a command line, and what was probably meant.

use std::error::Error as _;
use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, ValueEnum};
use kzdem::report::{Message, message};

use super::language::value_of;
use super::{Analyze, Cli, Command, DASH, Listed};
use crate::output::ending;

/// The command that runs when none is named.
const DEFAULT_COMMAND: &str = "analyze";

/// What is wrong with a command line that clap accepted.
pub fn check(command: &Command) -> Option<Message> {
    let outputs = match command {
        Command::Analyze(args) => return misplaced_word(args),
        Command::Chart(args) => vec![&args.output],
        Command::Compare(args) => vec![&args.output],
        Command::Review(args) => vec![&args.output],
        Command::Practice(args) => vec![&args.output],
        Command::Report(args) => vec![&args.output],
        Command::Theory(args) => vec![&args.output],
        Command::Simulate(args) => vec![&args.output, &args.write_map],
        // The name of an export must have an ending, which the dash has not.
        Command::Export(_)
        | Command::Info(_)
        | Command::Frames(_)
        | Command::Schema
        | Command::Completions { .. } => Vec::new(),
    };
    outputs.into_iter().flatten().any(|path| path == Path::new(DASH)).then(|| message!("cli-dash-output"))
}

/// What to type instead, if one of the demos is no file but a command or a value of `--csv`.
fn misplaced_word(args: &Analyze) -> Option<Message> {
    let mut words = args.demos.iter().filter(|path| !path.exists()).filter_map(|path| path.to_str());
    words.find_map(|word| {
        if args.csv.is_some() && Listed::from_str(word, true).is_ok() {
            return Some(message!("cli-meant-csv", word));
        }
        command_like(word).map(|command| message!("cli-meant-command", word, command))
    })
}

/// The command that `word` is, give or take one slip of the finger.
fn command_like(word: &str) -> Option<String> {
    let cli = Cli::command();
    let mut commands = cli.get_subcommands().map(clap::Command::get_name);
    commands.find(|command| strsim::osa_distance(&word.to_lowercase(), command) <= 1).map(String::from)
}

/// clap's refusal of `words` in the catalogues' words. Nothing if it is no refusal but help, or too odd.
pub fn explain(error: &clap::Error, words: &[OsString]) -> Option<Message> {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let cli = Cli::command();
    let named = words.get(1).and_then(|word| cli.find_subcommand(word));
    let command = named.map_or(DEFAULT_COMMAND, clap::Command::get_name);
    // clap shows a flag with the name of its value, as in `--size <WxH>`.
    let bare = |flag: String| match flag.starts_with("--") {
        true => flag.split([' ', '[']).next().unwrap_or_default().to_owned(),
        false => flag,
    };
    let flag = context(ContextKind::InvalidArg).map(bare)?;
    let value = context(ContextKind::InvalidValue);
    let slip = match error.kind() {
        ErrorKind::UnknownArgument => {
            match (belongs_elsewhere(&flag, command, words), context(ContextKind::SuggestedArg)) {
                (Some(advice), _) => return Some(advice),
                (None, Some(similar)) => message!("cli-meant-flag", flag, similar),
                (None, None) => message!("cli-unexpected", word = flag),
            }
        }
        ErrorKind::InvalidValue => match value {
            Some(value) => {
                message!("cli-not-a-choice", flag, value, choices = context(ContextKind::ValidValue)?)
            }
            None => message!("cli-needs-value", flag),
        },
        ErrorKind::ValueValidation => {
            // The only parser that is not ours is that of ids.
            let own = error.source().and_then(|source| source.downcast_ref::<Message>());
            let advice = own.cloned().unwrap_or_else(|| message!("cli-give-id"));
            message!("cli-wrong-value", flag, value = value.unwrap_or_default(), advice)
        }
        ErrorKind::TooManyValues => message!("cli-takes-no-value", flag),
        ErrorKind::MissingRequiredArgument => message!("cli-missing", what = flag),
        ErrorKind::ArgumentConflict => match context(ContextKind::PriorArg).map(bare)? {
            other if other == flag => message!("cli-repeated", flag),
            other => message!("cli-conflict", flag, other),
        },
        _ => return None,
    };
    Some(message!("cli-see-help", slip, command))
}

/// Names the commands that do take `flag`, if there are any.
fn belongs_elsewhere(flag: &str, command: &str, words: &[OsString]) -> Option<Message> {
    let is_flag = |argument: &clap::Arg| {
        argument.get_long().is_some_and(|long| flag == format!("--{long}"))
            || argument.get_short().is_some_and(|short| flag == format!("-{short}"))
    };
    let cli = Cli::command();
    let owners = cli.get_subcommands().filter(|owner| owner.get_arguments().any(is_flag));
    let mut owners: Vec<&str> = owners.map(clap::Command::get_name).collect();
    if owners.is_empty() {
        return None;
    }
    // As in `kzdem run.dem report --open`.
    let misplaced = words.iter().skip(2).filter_map(|word| word.to_str()).find(|word| owners.contains(word));
    if let Some(word) = misplaced.filter(|_| command == DEFAULT_COMMAND) {
        return Some(message!("cli-meant-command", word, command = word));
    }
    if let Some(path) = value_of(flag, words).filter(|_| matches!(flag, "-o" | "--output")) {
        match &*ending(Path::new(&path)) {
            "csv" => return Some(message!("cli-output-csv", command, flag, path)),
            "json" | "jsonl" => return Some(message!("cli-output-json", command, flag, path)),
            "txt" => return Some(message!("cli-output-text", command, flag, path)),
            "png" | "svg" | "gif" => owners = vec!["chart"],
            "html" | "htm" => owners = vec!["report"],
            _ => {}
        }
    }
    let owners: Vec<String> = owners.iter().map(|owner| format!("`kzdem {owner}`")).collect();
    Some(message!("cli-flag-elsewhere", command, flag, owners = owners.join(", ")))
}
