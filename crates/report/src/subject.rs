//! What is reported on.

use kzdem_analysis::{Analysis, Contact, DemoInfo, Selection, Warning};
use kzdem_coach::Race;

use crate::language::{Language, Message, Say};
use crate::safe::base_name;

/// A warning.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    /// A short name for scripts.
    pub code: &'static str,
    /// What happened.
    pub message: Message,
}

impl From<&Warning> for Note {
    fn from(warning: &Warning) -> Self {
        Self { code: warning.code(), message: warning.message() }
    }
}

/// An analysed demo, with what only its reader knows.
#[derive(Debug, Clone)]
pub struct Subject<'a> {
    /// The demo, or the stretch of it that the user chose.
    pub selection: Selection<'a>,
    /// The demo's own warnings, and any that the reader adds.
    pub warnings: Vec<Note>,
    /// The names of the map files that were used.
    pub map_files: Vec<String>,
    /// The language of text, HTML and charts. JSON and CSV do not depend on it.
    pub language: Language,
}

impl<'a> Subject<'a> {
    /// The whole of `analysis`, read from the file called `file`.
    pub fn new(file: &str, analysis: &'a Analysis) -> Self {
        Self {
            selection: Selection::whole(file, analysis),
            warnings: analysis.timeline().warnings().iter().map(Note::from).collect(),
            map_files: Vec::new(),
            language: Language::default(),
        }
    }

    /// The analysis of the whole demo.
    pub fn analysis(&self) -> &'a Analysis {
        self.selection.analysis
    }

    /// What the demo is.
    pub fn info(&self) -> &'a DemoInfo {
        self.analysis().timeline().info()
    }

    /// Adds a warning.
    pub fn warn(&mut self, code: &'static str, warning: &impl Say) {
        self.warnings.push(Note { code, message: warning.message() });
    }

    /// The same in `language`, for a file that is passed on: folders may hold the user's name.
    pub fn shared(&self, language: Language) -> Self {
        let bare = |note: &Note| Note { code: note.code, message: note.message.without_folders() };
        Self {
            selection: Selection { file: self.selection.file_name(), ..self.selection.clone() },
            warnings: self.warnings.iter().map(bare).collect(),
            map_files: self.map_files.iter().map(|file| base_name(file).into()).collect(),
            language,
        }
    }
}

/// Two demos of one map, aligned.
#[derive(Debug, Clone, Copy)]
pub struct Pairing<'a> {
    /// The player's own demo, then the other.
    pub subjects: [&'a Subject<'a>; 2],
    /// The alignment.
    pub race: &'a Race,
}

impl<'a> Pairing<'a> {
    /// That of the player's own demo.
    pub fn language(&self) -> Language {
        self.subjects[0].language
    }

    /// Each shared contact in both demos, with its efficiency.
    pub fn shared_contacts(&self) -> impl Iterator<Item = [(&'a Contact, Option<f64>); 2]> {
        self.race.shared_contacts.iter().filter_map(|pair| {
            let side = |side: usize| {
                Some((self.subjects[side].analysis().contact(pair[side].id)?, pair[side].efficiency))
            };
            Some([side(0)?, side(1)?])
        })
    }
}
