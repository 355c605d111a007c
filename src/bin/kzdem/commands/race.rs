//! The second demo of `compare` and `report`.

use std::path::Path;

use kzdem::coach::{Comparison, Objective, Race};
use kzdem::report::{Message, Pairing, Subject, message};
use kzdem::{Analysed, Language, Say};

use crate::args::Reading;
use crate::console;
use crate::stop::{Result, in_file};

/// The demo to race against, with the optimum of its contacts.
pub struct Rival {
    demo: Analysed,
    comparisons: Vec<Comparison>,
}

impl Rival {
    pub fn new(
        path: &Path,
        reading: &Reading,
        objective: Objective,
        language: Language,
    ) -> std::result::Result<Self, Message> {
        // --pick is meant for the first demo, unless this path needs it too.
        let unpicked = Reading { pick: None, ..reading.clone() };
        let demo = match unpicked.only_demo(path) {
            Err(_) if reading.pick.is_some() => reading.only_demo(path),
            demo => demo,
        }?;
        let subject = demo.subject(language);
        // The first demo's own lines would meet any failure to write these.
        _ = console::warnings_of(&subject).iter().try_for_each(|warning| console::warn(warning, language));
        let (comparisons, _) = demo.compare(subject.main_contacts(), objective);
        Ok(Self { demo, comparisons })
    }

    pub fn race<T>(
        &self,
        own: &Subject<'_>,
        comparisons: &[Comparison],
        describe: impl FnOnce(&Pairing<'_>) -> T,
    ) -> Result<T> {
        let other = self.demo.subject(own.language);
        // A stretch chosen by hand is no match for the other's whole run, and is found in it by place.
        let runs = [own.best_run(), other.best_run().filter(|_| own.range.is_none())];
        let race = Race::new([own.analysis, other.analysis], runs)
            .map_err(|error| no_match(in_file(&other.file, error.message())))?;
        Ok(describe(&Pairing {
            subjects: [own, &other],
            race: &race,
            comparisons: [comparisons, &self.comparisons],
        }))
    }
}

/// `other` names the other demo and the fault.
pub fn no_match(other: Message) -> Message {
    message!("cli-cannot-compare", other)
}
