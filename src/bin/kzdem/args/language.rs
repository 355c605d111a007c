//! `--lang`, and the language without it.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use clap::CommandFactory;
use kzdem::Language;

use super::Cli;

const FLAG: &str = "--lang";

/// The value of the last `flag` among `words`, even if the command line as a whole is wrong.
pub(super) fn value_of(flag: &str, words: &[OsString]) -> Option<String> {
    let words = words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--");
    let words: Vec<_> = words.collect();
    words.iter().enumerate().rev().find_map(|(at, word)| match word.strip_prefix(flag)? {
        "" => words.get(at + 1).map(|value| value.to_string()),
        rest => rest.strip_prefix('=').map(String::from),
    })
}

/// What `--lang` names, or else the system's language for a person and English for a script.
pub fn language(words: &[OsString]) -> Language {
    let of_system = || sys_locale::get_locales().find_map(|locale| Language::from_locale(&locale));
    let chosen = value_of(FLAG, words).and_then(|code| code.parse().ok());
    chosen.or_else(|| io::stdout().is_terminal().then(of_system)?).unwrap_or_default()
}

/// Turns `kzdem --lang ru chart` into `kzdem chart --lang ru`. After a flag, clap takes any word for a demo.
pub(super) fn move_behind_command(words: &mut [OsString]) {
    let command_at = match words.get(1).and_then(|word| word.to_str()?.strip_prefix(FLAG)) {
        Some("") => 3,
        Some(rest) if rest.starts_with('=') => 2,
        _ => return,
    };
    if words.get(command_at).is_some_and(|word| Cli::command().find_subcommand(word).is_some()) {
        words[1..=command_at].rotate_right(1);
    }
}
