//! What the page's script and its engine send each other.

use std::collections::BTreeMap;

use kzdem_report::{Language, Say, printable};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Depth, Level, Question};

/// From the script. All but the last two come with a file.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Order {
    /// Send back each demo and map in the file.
    Unpack {
        name: String,
        is_found: bool,
    },
    /// Keep the file for the next analysis.
    TakeMap {
        name: String,
    },
    Analyse {
        name: String,
        demo: usize,
    },
    /// Finish the search of the run. The file is the bytes of the shares that were scouted, end to end.
    SearchRun {
        demo: usize,
        depth: Depth,
    },
    /// Make one share of the search for the run's places, and answer with its bytes.
    Scout {
        demo: usize,
        depth: Depth,
        share: usize,
        shares: usize,
    },
    Answer {
        question: Request,
    },
}

#[derive(Debug, Deserialize, TS)]
#[serde(untagged)]
pub enum Request {
    Demo(DemoRequest),
    Sheet(SheetRequest),
}

/// A question, with the ids of the demos that it is about.
#[derive(Debug, Serialize, Deserialize, TS)]
pub struct DemoRequest {
    #[serde(flatten)]
    pub question: Question,
    pub demo: usize,
    /// A rival, or more demos of the same practice.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub others: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub language: Option<Language>,
}

/// Asks for the moderator's sheet.
#[derive(Debug, Deserialize, TS)]
pub struct SheetRequest {
    #[serde(flatten)]
    pub form: SheetForm,
    pub rows: Vec<SheetRow>,
    #[ts(optional)]
    pub language: Option<Language>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub enum SheetForm {
    Sheet,
    SheetCsv,
}

/// A demo by its id, or a file that failed.
#[derive(Debug, Deserialize, TS)]
#[serde(untagged)]
pub enum SheetRow {
    Demo(usize),
    Failure { file: String, cause: Said },
}

/// The same words in every language.
#[derive(Debug, Serialize, Deserialize, TS)]
pub struct Said(#[ts(type = "Record<Language, string>")] pub BTreeMap<Language, String>);

impl Said {
    pub fn of(words: &impl Say) -> Self {
        Self(Language::ALL.iter().map(|&language| (language, printable(&words.say(language)))).collect())
    }
}

/// From the engine. A demo, a map and an answer come with bytes.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Item<'a> {
    Demo {
        name: &'a str,
        map: String,
        checksum: u32,
    },
    Map {
        name: &'a str,
        checksum: u32,
    },
    Failure {
        file: String,
        cause: Said,
        is_passed_over: bool,
    },
    Analysed {
        levels: Vec<Level>,
    },
    /// So many of the searches for an answer are over. More may yet be planned.
    Progress {
        done: usize,
        planned: usize,
    },
    /// The script must give this demo again.
    Missing {
        demo: usize,
    },
    Refusal {
        cause: Said,
    },
    Answer {
        #[ts(type = "never")]
        value: &'a serde_json::value::RawValue,
    },
}
