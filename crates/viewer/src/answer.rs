//! What all answers are made of.

use std::ops::Range;

use kzdem_report::{Language, Message, message, words};
use serde::Serialize;
use ts_rs::TS;

/// JSON, and the bytes that it points into or that are the file asked for.
#[derive(Debug, Clone, Default)]
pub struct Answer {
    pub json: String,
    pub bytes: Vec<u8>,
}

impl Answer {
    pub(crate) fn of(value: &impl Serialize) -> Self {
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
#[derive(Debug, Clone, Serialize, TS)]
pub(crate) struct Figure {
    pub label: String,
    pub value: String,
    pub unit: String,
}

impl Figure {
    pub fn of_time(language: Language, label: String, seconds: f64) -> Self {
        let clock = words::clock(language, seconds);
        let (value, unit) = clock.split_once(' ').unwrap_or((&clock, ""));
        Self { label, value: value.into(), unit: unit.into() }
    }
}

/// Indices of frames: the first, and one past the last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, serde::Deserialize, TS)]
pub struct Stretch(pub usize, pub usize);

impl From<Range<usize>> for Stretch {
    fn from(indices: Range<usize>) -> Self {
        Self(indices.start, indices.end)
    }
}

/// Why there is no answer to a question that the viewer would not ask, but an edited address can.
pub(crate) fn no_such_thing() -> Message {
    message!("viewer-no-such-thing")
}
