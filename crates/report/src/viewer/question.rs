//! What the viewer can ask.

use kzdem_coach::Objective;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// A question about one demo. Which demo, and in which language, travels beside it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub enum Question {
    Summary,
    Details,
    Review,
    Practice,
    Race,
    Part { part: Part },
    Optimum { part: Part, objective: String },
    Frames { chunk: usize },
    Scenery { level: usize },
    Picture { drawing: Drawing, dark: bool },
    File { kind: FileKind, stretch: [usize; 2], dark: bool },
}

/// Something in a demo by its id, written as `jump-3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Part {
    Jump(usize),
    Contact(usize),
    Ride(usize),
}

impl From<Part> for String {
    fn from(part: Part) -> Self {
        match part {
            Part::Jump(id) => format!("jump-{id}"),
            Part::Contact(id) => format!("contact-{id}"),
            Part::Ride(id) => format!("ride-{id}"),
        }
    }
}

impl TryFrom<String> for Part {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.split_once('-').map(|(kind, id)| (kind, id.parse())) {
            Some(("jump", Ok(id))) => Ok(Self::Jump(id)),
            Some(("contact", Ok(id))) => Ok(Self::Contact(id)),
            Some(("ride", Ok(id))) => Ok(Self::Ride(id)),
            _ => Err(text),
        }
    }
}

/// Which chart.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    pub kind: PictureKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<Part>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub objective: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<usize>,
}

/// What a chart shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PictureKind {
    Optimum,
    Card,
    Sheet,
    Path,
    Gain,
    Overview,
    Review,
    Practice,
    Race,
}

/// What the viewer can save.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FileKind {
    Report,
    Json,
    Jumps,
    Contacts,
    Frames,
    Gif,
}

/// The slow work that an answer rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Search {
    /// The best lines of one part. Those of a ride include its slides'.
    Lines(Part, Objective),
    /// The review of the best run.
    Review,
    /// The race against the other demo.
    Race,
    /// What a report holds: the notable lines, the review, and the race if there is another demo.
    Report,
}

impl Question {
    /// What must be worked out before it can be answered.
    pub fn search(&self) -> Option<Search> {
        let lines = |part: Part, name: &str| {
            Some(Search::Lines(
                part,
                *Objective::VARIANTS.iter().find(|objective| objective.into_str() == name)?,
            ))
        };
        match self {
            Self::Optimum { part, objective } => lines(*part, objective),
            Self::Picture { drawing: Drawing { part: Some(part), objective: Some(name), .. }, .. } => {
                lines(*part, name)
            }
            Self::Review | Self::Picture { drawing: Drawing { kind: PictureKind::Review, .. }, .. } => {
                Some(Search::Review)
            }
            Self::Race | Self::Picture { drawing: Drawing { kind: PictureKind::Race, .. }, .. } => {
                Some(Search::Race)
            }
            Self::File { kind: FileKind::Report, .. } => Some(Search::Report),
            _ => None,
        }
    }
}
