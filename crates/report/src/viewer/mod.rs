//! What the browser's viewer asks about a demo, and the answers.
//!
//! The page's engine answers each question as it comes, and a report stores the answers. Their shapes are
//! those of `web/src/protocol.ts`, and change with it: they are no format for other programs.

mod articles;
mod files;
mod frames;
mod ghost;
mod optimum;
mod part;
mod pictures;
mod question;
mod revealed;
mod scenery;
pub(crate) mod stored;
mod summary;

use kzdem_coach::Review;
use kzdem_map::Map;
use serde::Serialize;

use crate::{Coaching, Language, Message, Pairing, Subject};
pub use articles::sheet;
pub use question::{Drawing, FileKind, Part, PictureKind, Question, Search};
pub use summary::{Level, levels};

/// A demo with all that has been worked out about it.
#[derive(Debug, Clone, Copy)]
pub struct Demo<'a> {
    /// The demo.
    pub subject: &'a Subject<'a>,
    /// The map of each of its levels.
    pub maps: &'a [Option<&'a Map>],
    /// The best lines that have been searched for.
    pub coaching: &'a Coaching,
    /// Its best run, reviewed.
    pub review: Option<&'a Review>,
    /// Its race against another.
    pub pairing: Option<&'a Pairing<'a>>,
    /// More demos of its map, for practice.
    pub others: &'a [Subject<'a>],
}

/// JSON, and the bytes that it points into or that are the file asked for.
#[derive(Debug, Clone, Default)]
pub struct Answer {
    /// The JSON.
    pub json: String,
    /// The bytes.
    pub bytes: Vec<u8>,
}

impl Answer {
    fn of(value: &impl Serialize) -> Self {
        Self {
            json: serde_json::to_string(value).expect("an answer has only strings for keys"),
            bytes: Vec::new(),
        }
    }

    /// A file, with nothing to say about it.
    pub fn file(bytes: impl Into<Vec<u8>>) -> Self {
        Self { bytes: bytes.into(), ..Self::of(&()) }
    }
}

/// A number for people, with what it is.
#[derive(Debug, Clone, Serialize)]
struct Figure {
    label: String,
    value: String,
    unit: String,
}

impl Demo<'_> {
    fn language(&self) -> Language {
        self.subject.language
    }

    /// The answer in the language of the subject.
    ///
    /// # Errors
    /// If the demo has no such thing, or it has not been [searched for](Question::search).
    pub fn answer(&self, question: &Question) -> Result<Answer, Message> {
        Ok(match question {
            Question::Summary => Answer::of(&summary::of(self)),
            Question::Details => Answer::of(&articles::details(self)),
            Question::Review => Answer::of(&articles::review(self)?),
            Question::Practice => Answer::of(&articles::practice(self)),
            Question::Race => Answer::of(&articles::race(self)?),
            Question::Part { part } => Answer::of(&part::sheet(self, *part)?),
            Question::Optimum { part, .. } => Answer::of(&optimum::of(self, *part)?),
            Question::Frames { chunk } => frames::chunk(self.subject.analysis, *chunk),
            Question::Scenery { level } => scenery::of(self, *level),
            Question::Picture { drawing, dark } => Answer::file(pictures::svg(self, drawing, *dark)?),
            Question::File { kind, stretch: [from, to], dark } => {
                Answer::file(files::write(self, *kind, *from..*to, *dark)?)
            }
        })
    }
}

/// Why there is no answer to a question that the viewer would not ask, but an edited address can.
fn no_such_thing() -> Message {
    crate::message!("viewer-no-such-thing")
}
