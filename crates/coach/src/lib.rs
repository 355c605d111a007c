//! What was possible in a demo: the best lines, and where the player's fell short of them.
//!
//! ```
//! use kzdem_coach::{Comparison, Objective};
//! use kzdem_analysis::{Analysis, Recording};
//!
//! let recording = Recording::read(&std::fs::read("../../fixtures/slide_lj.dem")?)?;
//! let analysis = Analysis::of(recording)?;
//! let comparison = Comparison::of(&analysis, &analysis.contacts()[0], Objective::Speed)?;
//! assert!(comparison.optimum.value > comparison.player);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bound;
mod jump;
mod line;
mod optimum;
mod practice;
mod race;
mod refusal;
mod review;
mod ride;
mod route;
mod slide_jump;
mod tips;

pub use jump::{JumpComparison, Phase, PhaseLoss, Prestrafe, Reach, Touch};
pub use line::{Hand, Line, LineFrame, Origin};
pub use optimum::{Advice, Cause, Change, Comparison, Loss, Objective, Optimum};
pub use practice::{Difference, Evidence, Measure, Obstacle, Practice, Spread, Tally, Try};
pub use race::{Delay, DelayCause, Race, RaceError, Section, Split};
pub use refusal::{MAX_LINE_FRAMES, NotComparable};
pub use review::{Currency, Finding, Review, Setback, SetbackKind, Shortfall, Study, StudyTopic, Total};
pub use ride::RideComparison;
pub use route::{Near, Place, Relation};
pub use slide_jump::{BestJump, CourseError, SlideCourse, SlideJump};
pub use tips::{Correction, Landmark, Tip, Turn};
