//! The second demo of `compare` and `report`.

use std::path::Path;

use kzdem::coach::RaceError;
use kzdem::report::{Message, message};
use kzdem::{Analysed, Language, Say};

use crate::args::Reading;
use crate::console;
use crate::stop::in_file;

/// The demo to race against. Its warnings are told here.
pub fn open(path: &Path, reading: &Reading, language: Language) -> Result<Analysed, Message> {
    // --pick is meant for the first demo, unless this path needs it too.
    let unpicked = Reading { pick: None, ..reading.clone() };
    let demo = match unpicked.only_demo(path) {
        Err(_) if reading.pick.is_some() => reading.only_demo(path),
        demo => demo,
    }?;
    // The first demo's own lines would meet any failure to write these.
    _ = console::warnings_of(&demo.subject(language))
        .iter()
        .try_for_each(|warning| console::warn(warning, language));
    Ok(demo)
}

/// `other` names the other demo and the fault.
pub fn unreadable(other: Message) -> Message {
    message!("cli-cannot-compare", other)
}

pub fn no_match(rival: &Analysed, error: &RaceError) -> Message {
    unreadable(in_file(rival.name(), error.message()))
}
