//! Whether a jump got across, as people are told it.

use kzdem_analysis::Jump;
use kzdem_coach::Try;

use crate::digits::fixed;
use crate::language::Language;
use crate::say;

/// Each amount is in units, and positive.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Outcome {
    Made(Option<f64>),
    /// It never rose to the ledge, so no length would have helped.
    TooLow(f64),
    Short(f64),
    /// By an amount that is not known.
    Missed,
}

impl Outcome {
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
    pub fn of_try(one: &Try) -> Option<Self> {
        Some(Self::new(one.made?, one.margin.filter(|_| !one.is_margin_rough), one.low))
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
