//! The program's own lines, in the user's language and safe for a terminal.

use std::io::{self, Write};
use std::path::Path;

use kzdem::report::{Message, Subject, message, printable};
use kzdem::{Language, Say};

use crate::progress;
use crate::stop::in_file;

pub fn line(message: &Message, language: Language) -> String {
    printable(&message.say(language)) + "\n"
}

pub fn error(error: &Message, language: Language) -> io::Result<()> {
    let _hidden = progress::hide();
    io::stderr().write_all(line(&message!("cli-error", error = error.clone()), language).as_bytes())
}

pub fn warn(warning: &impl Say, language: Language) -> io::Result<()> {
    let _hidden = progress::hide();
    io::stderr().write_all(line(&message!("cli-warning", warning = warning.message()), language).as_bytes())
}

pub fn print(text: &[u8]) -> io::Result<()> {
    let _hidden = progress::hide();
    io::stdout().write_all(text)
}

/// The subject's warnings, each after the name of its file.
pub fn warnings_of(subject: &Subject<'_>) -> Vec<Message> {
    subject.warnings.iter().map(|note| in_file(&subject.selection.file, note.message.clone())).collect()
}

/// Says what was written, aside from standard output if that carries JSON.
pub fn announce(path: &Path, is_json: bool, language: Language) -> io::Result<()> {
    let line = line(&message!("cli-wrote", path = path.to_string_lossy()), language);
    let _hidden = progress::hide();
    if is_json { io::stderr().write_all(line.as_bytes()) } else { io::stdout().write_all(line.as_bytes()) }
}
