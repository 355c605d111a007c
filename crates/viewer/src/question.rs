//! What the viewer can ask.

use kzdem_analysis::Part;
use kzdem_coach::Objective;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;

use crate::answer::Stretch;

/// A question about one demo.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub enum Question {
    Summary,
    FirstChange,
    Details,
    Run {
        depth: Depth,
    },
    Review,
    Practice,
    Race,
    Rival,
    Export {
        line: Exported,
        ending: Ending,
    },
    Part {
        #[ts(type = "string")]
        part: Part,
    },
    Optimum {
        #[ts(type = "string")]
        part: Part,
        objective: String,
    },
    Frames {
        chunk: usize,
    },
    Scenery {
        level: usize,
    },
    Picture {
        drawing: Drawing,
        dark: bool,
    },
    File {
        kind: FileKind,
        stretch: Stretch,
        dark: bool,
    },
    Report {
        viewed: Viewed,
    },
}

/// What the user is looking at. A report holds it, and opens on it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Viewed {
    /// The part of the address after its `#`, with that sign.
    pub address: String,
    pub stretch: Stretch,
    /// Those whose answers are on the screen.
    pub questions: Vec<Question>,
    /// The first of the other demos is a rival. The rest are more of the same practice.
    pub has_rival: bool,
}

/// How much of a run has been searched.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Depth {
    /// The places that a short search finds.
    FirstLook,
    /// The places of the command line.
    Places,
    /// Those, and the line with perfect input.
    Whole,
}

/// Which line.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "of", rename_all = "snake_case")]
pub enum Exported {
    Run,
    Place {
        rank: usize,
    },
    Part {
        #[ts(type = "string")]
        part: Part,
        objective: String,
        is_perfect: bool,
    },
}

/// That of a line's file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Csv,
    Hltas,
    Dat,
}

/// Which chart.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Drawing {
    pub kind: PictureKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "string")]
    pub part: Option<Part>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub objective: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub obstacle: Option<usize>,
    /// That of a run's place.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rank: Option<usize>,
}

impl Drawing {
    /// The chart of a whole demo.
    pub(crate) fn of(kind: PictureKind) -> Self {
        Self { kind, part: None, objective: None, obstacle: None, rank: None }
    }
}

/// What a chart shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PictureKind {
    Optimum,
    Card,
    RunCard,
    SessionCard,
    Sheet,
    Path,
    Gain,
    Overview,
    Review,
    Practice,
    Strafes,
    Race,
    Frame,
    Sectors,
    Vectors,
    Place,
}

impl PictureKind {
    pub(crate) fn is_animated(self) -> bool {
        matches!(self, Self::Sectors | Self::Vectors | Self::Place)
    }
}

/// What the viewer can save.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FileKind {
    Json,
    Jumps,
    Contacts,
    Frames,
    Gif,
}

/// The slow work that an answer rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Search {
    /// The one thing to change.
    FirstChange,
    /// The best lines of one part. Those of a ride include its slides'.
    Lines(Part, Objective),
    /// The places of the run, and its line.
    Run(Depth),
    /// All of those, and the run's missed jumps.
    Review,
    /// Where the other demo passes this one's places.
    Alignment,
    /// The race against the other demo.
    Race,
}

impl Question {
    /// What must be worked out before it can be answered.
    pub(crate) fn search(&self) -> Option<Search> {
        let lines = |part: Part, name: &str| {
            Some(Search::Lines(
                part,
                *Objective::VARIANTS.iter().find(|objective| objective.into_str() == name)?,
            ))
        };
        match self {
            Self::FirstChange => Some(Search::FirstChange),
            Self::Optimum { part, objective }
            | Self::Export { line: Exported::Part { part, objective, .. }, .. } => lines(*part, objective),
            Self::Run { depth } => Some(Search::Run(*depth)),
            Self::Export { line: Exported::Run, .. } => Some(Search::Run(Depth::Whole)),
            Self::Export { line: Exported::Place { .. }, .. }
            | Self::Picture { drawing: Drawing { kind: PictureKind::Place, .. }, .. } => {
                Some(Search::Run(Depth::Places))
            }
            Self::Rival => Some(Search::Alignment),
            Self::Picture { drawing: Drawing { part: Some(part), objective: Some(name), .. }, .. } => {
                lines(*part, name)
            }
            Self::Review | Self::Picture { drawing: Drawing { kind: PictureKind::Review, .. }, .. } => {
                Some(Search::Review)
            }
            Self::Race | Self::Picture { drawing: Drawing { kind: PictureKind::Race, .. }, .. } => {
                Some(Search::Race)
            }
            Self::Picture { drawing: Drawing { kind: PictureKind::RunCard, .. }, .. } => {
                Some(Search::Run(Depth::Whole))
            }
            _ => None,
        }
    }
}
