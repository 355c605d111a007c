//! Whether a jump got across, as people are told it.

use std::collections::HashMap;

use kzdem_analysis::Jump;
use kzdem_coach::{Training, Try};

use crate::digits::fixed;
use crate::language::Language;
use crate::say;

/// Each amount is in units, and positive.
#[derive(Debug, Clone, Copy)]
pub enum Landing {
    Made(Option<f64>),
    /// It never rose to the ledge, so no length would have helped.
    TooLow(f64),
    Short(f64),
    /// By an amount that is not known.
    Missed,
}

impl Landing {
    fn new(made: bool, margin: Option<f64>, too_low: Option<f64>) -> Self {
        match (margin.map(f64::abs), too_low) {
            (margin, _) if made => Self::Made(margin),
            (_, Some(by)) => Self::TooLow(by),
            (Some(by), None) => Self::Short(by),
            (None, None) => Self::Missed,
        }
    }

    /// As the map shows it.
    pub fn of_jump(jump: &Jump) -> Option<Self> {
        Some(Self::new(jump.made?, jump.margin, jump.too_low))
    }

    /// As the map or the other tries show it.
    fn of_try(one: &Try) -> Option<Self> {
        Some(Self::new(one.made?, one.margin.filter(|_| !one.is_margin_rough), one.low))
    }

    /// Of each jump of one demo that is a try, by its id. One that leads over several ramps ends as its last try does.
    pub(crate) fn of_tried_jumps(training: &Training<'_>) -> HashMap<usize, Self> {
        let mut tries: Vec<&Try> = training.obstacles.iter().flat_map(|obstacle| &obstacle.tries).collect();
        tries.sort_by_key(|one| one.indices.end);
        tries.into_iter().filter_map(|one| one.jump.zip(Self::of_try(one))).collect()
    }

    pub fn sentence(self, language: Language) -> String {
        match self {
            Self::Made(Some(by)) => say!(language, "coach-made-by", margin = fixed(by, 1)),
            Self::Made(None) => say!(language, "coach-made"),
            Self::TooLow(by) => say!(language, "coach-too-low", units = fixed(by, 1)),
            Self::Short(by) => say!(language, "coach-missed-by", margin = fixed(by, 1)),
            Self::Missed => say!(language, "coach-missed"),
        }
    }

    /// A few words on a miss, for a table.
    pub fn note(self, language: Language) -> Option<String> {
        Some(match self {
            Self::Made(_) => return None,
            Self::TooLow(by) => say!(language, "jump-low", units = fixed(by, 1)),
            Self::Short(by) => say!(language, "jump-short", units = fixed(by, 1)),
            Self::Missed => say!(language, "try-missed"),
        })
    }
}
