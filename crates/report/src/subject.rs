//! What is reported on.

use std::ops::Range;

use kzdem_analysis::{Analysis, Bug, Contact, ContactKind, Coverage, Jump, NamedTime, Run, Warning};
use kzdem_coach::{Comparison, Race};

use crate::coaching::efficiency;
use crate::language::{Language, Message, Say};
use crate::safe::base_name;

/// A warning.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
pub struct Note {
    /// A short name for scripts.
    pub code: &'static str,
    /// What happened.
    pub message: String,
}

impl From<&Warning> for Note {
    fn from(warning: &Warning) -> Self {
        Self { code: warning.code(), message: warning.to_string() }
    }
}

/// An analysed demo, with what only its reader knows.
#[derive(Debug, Clone)]
pub struct Subject<'a> {
    /// The name of its file.
    pub file: String,
    /// The analysis.
    pub analysis: &'a Analysis,
    /// The demo's own warnings, and any that the reader adds.
    pub warnings: Vec<Note>,
    /// The names of the map files that were used.
    pub map_files: Vec<String>,
    /// A stretch that the user chose. Only what overlaps it is listed, and it counts as the run.
    pub range: Option<Run>,
    /// The language of text, HTML and charts. JSON and CSV do not depend on it.
    pub language: Language,
    /// What those of `warnings` say that can be said in any language.
    messages: Vec<(Note, Message)>,
}

impl<'a> Subject<'a> {
    /// The whole of `analysis`, read from the file called `file`.
    pub fn new(file: &str, analysis: &'a Analysis) -> Self {
        let warnings = analysis.timeline().warnings();
        Self {
            file: file.into(),
            analysis,
            warnings: warnings.iter().map(Note::from).collect(),
            map_files: Vec::new(),
            range: None,
            language: Language::default(),
            messages: warnings.iter().map(|warning| (Note::from(warning), warning.message())).collect(),
        }
    }

    /// Adds a warning, which JSON gives in English and everything else in the subject's language.
    pub fn warn(&mut self, code: &'static str, warning: &impl Say) {
        let message = warning.message();
        let note = Note { code, message: message.say(Language::English) };
        self.warnings.push(note.clone());
        self.messages.push((note, message));
    }

    /// The warnings in the subject's language. A note that was put straight into `warnings` stays as it is.
    pub fn said_warnings(&self) -> Vec<Note> {
        let said = |note: &Note| match self.messages.iter().find(|(english, _)| english == note) {
            Some((_, message)) => Note { code: note.code, message: message.say(self.language) },
            None => note.clone(),
        };
        self.warnings.iter().map(said).collect()
    }

    /// The same in `language`, for a file that is passed on: folders may hold the user's name.
    pub(crate) fn shared(&self, language: Language) -> Self {
        let bare = |(note, message): &(Note, Message)| (note.clone(), message.without_folders());
        Self {
            file: self.file_name().into(),
            map_files: self.map_files.iter().map(|file| base_name(file).into()).collect(),
            messages: self.messages.iter().map(bare).collect(),
            language,
            ..self.clone()
        }
    }

    fn lists(&self, indices: &Range<usize>) -> bool {
        self.range
            .as_ref()
            .is_none_or(|run| indices.start < run.indices.end && run.indices.start < indices.end)
    }

    /// The contacts that are listed, bumps too.
    pub fn contacts(&self) -> impl Iterator<Item = &'a Contact> + Clone {
        self.analysis.contacts().iter().filter(|contact| self.lists(&contact.indices))
    }

    /// Those that are not bumps.
    pub fn main_contacts(&self) -> impl Iterator<Item = &'a Contact> + Clone {
        self.contacts().filter(|contact| contact.kind != ContactKind::Bump)
    }

    /// Those that are a technique, best first.
    pub fn notable_contacts(&self) -> Vec<&'a Contact> {
        let mut contacts: Vec<&Contact> = self.contacts().filter(|contact| contact.notable).collect();
        contacts.sort_by(|a, b| a.best_first(b));
        contacts
    }

    /// The listed jumps that are more than a hop, best first.
    pub fn notable_jumps(&self) -> Vec<&'a Jump> {
        let mut jumps: Vec<&Jump> = self.jumps().filter(|jump| jump.is_notable()).collect();
        jumps.sort_by(|a, b| a.best_first(b));
        jumps
    }

    /// The jumps that are listed, hops too.
    pub fn jumps(&self) -> impl Iterator<Item = &'a Jump> + Clone {
        self.analysis.jumps().iter().filter(|jump| self.lists(&jump.indices))
    }

    pub(crate) fn runs(&self) -> &[Run] {
        self.range.as_ref().map_or(self.analysis.runs(), std::slice::from_ref)
    }

    /// The fastest run, or the chosen stretch.
    pub fn best_run(&self) -> Option<&Run> {
        self.runs().iter().min_by(|a, b| a.time_s.total_cmp(&b.time_s))
    }

    /// The indices of the frames that are reported on: the chosen stretch, or all.
    pub fn indices(&self) -> Range<usize> {
        self.range.as_ref().map_or(0..self.analysis.frames().len(), |run| run.indices.clone())
    }

    /// How much of those frames could be checked.
    pub fn coverage(&self) -> Coverage {
        self.analysis.timeline().coverage_in(self.indices())
    }

    /// The edge bugs and jump bugs in them.
    pub fn bugs(&self) -> Vec<Bug> {
        let mut bugs = self.analysis.bugs();
        bugs.retain(|bug| {
            self.range.as_ref().is_none_or(|run| (run.start_frame..=run.finish_frame).contains(&bug.frame))
        });
        bugs
    }

    /// The run that is held against the rules: the one whose time the file's name gives, or else the fastest.
    pub(crate) fn judged_run(&self) -> Option<&Run> {
        let named = self.named_time().and_then(|time| self.runs().iter().find(|run| time.agrees_with(run)));
        named.or(self.best_run())
    }

    /// Its frames or, without one, all.
    pub(crate) fn judged_indices(&self) -> Range<usize> {
        self.judged_run().map_or(self.indices(), |run| run.indices.clone())
    }

    /// Without its folders, which may hold the user's name.
    pub(crate) fn file_name(&self) -> &str {
        base_name(&self.file)
    }

    /// The time in the file's name, which says nothing about a stretch that was chosen by hand.
    pub(crate) fn named_time(&self) -> Option<NamedTime> {
        // The digits in the name of a map or a player are no time.
        let info = self.analysis.timeline().info();
        let has_letters = |name: &&String| name.contains(char::is_alphabetic);
        let names = [Some(&info.map), info.player.as_ref()].into_iter().flatten().filter(has_letters);
        let with_digits = names.filter(|name| name.contains(|letter: char| letter.is_ascii_digit()));
        let rest = with_digits.fold(self.file_name().to_owned(), |rest, name| rest.replacen(name, "x", 1));
        NamedTime::find(&rest, self.analysis.runs()).filter(|_| self.range.is_none())
    }

    pub(crate) fn contact(&self, id: usize) -> Option<&'a Contact> {
        self.analysis.contacts().get(id.checked_sub(1)?)
    }
}

/// Two demos of one map, aligned.
#[derive(Debug, Clone, Copy)]
pub struct Pairing<'a> {
    /// The player's own demo, then the other.
    pub subjects: [&'a Subject<'a>; 2],
    /// The alignment.
    pub race: &'a Race,
    /// The optimum of the contacts of each, as far as they have been compared.
    pub comparisons: [&'a [Comparison]; 2],
}

impl<'a> Pairing<'a> {
    pub(crate) fn language(&self) -> Language {
        self.subjects[0].language
    }

    /// Each shared contact in both demos, with its efficiency.
    pub(crate) fn shared_contacts(&self) -> impl Iterator<Item = [(&'a Contact, Option<f64>); 2]> {
        self.race.shared_contacts.iter().filter_map(|ids| {
            let side = |side: usize| {
                let comparison =
                    self.comparisons[side].iter().find(|comparison| comparison.contact == ids[side]);
                let contact = self.subjects[side].contact(ids[side])?;
                Some((contact, comparison.and_then(|comparison| efficiency(comparison, contact))))
            };
            Some([side(0)?, side(1)?])
        })
    }
}
