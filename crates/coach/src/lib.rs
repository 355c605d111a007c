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

mod agenda;
mod bound;
mod budget;
mod coaching;
mod conclusion;
mod divergence;
mod fastest;
mod habits;
mod hint;
mod jump;
mod line;
mod optimum;
mod order;
mod practice;
mod prestrafe;
mod race;
mod refusal;
mod review;
mod ride;
mod route;
mod scope;
mod search_count;
mod slide_jump;
mod spread;
mod tips;
mod training;

pub use agenda::Agenda;
pub use budget::{Allowance, Budget, Effort};
pub use coaching::{Coaching, telling_bound};
pub use conclusion::Conclusion;
pub use divergence::{Divergence, Third};
pub use fastest::{
    Action, Breach, FastestLine, LineTime, Pass, PlaceLine, PlaceTip, RunFrame, Scouting, Share, Skill,
};
pub use habits::{
    AverageChange, BestChange, ChangeStep, Changes, Cure, Habit, HabitKind, HabitTrend, Habits, Series,
    Showing, StrafeSide,
};
pub use hint::{Hint, Remedy};
pub use jump::{JumpComparison, Phase, PhaseLoss, Prestrafe, Reach, RunUp, RunUpLine, TakeOff, Touch};
pub use line::{Hand, Line, LineFrame, Objective, Origin, Room};
pub use optimum::{Cause, Comparison, Loss, Optimum};
pub use practice::{Difference, Evidence, Measure, Obstacle, Practice, Tally, Try};
pub use race::{Delay, DelayCause, Race, RaceError, Section, SharedContact, Split};
pub use refusal::{MAX_LINE_FRAMES, NotComparable};
pub use review::{Contrast, Currency, Fault, LadderHold, Review, Setback, SetbackKind, Shortfall, Total};
pub use ride::RideComparison;
pub use route::{Place, Relation};
pub use scope::whole_of;
pub use search_count::SearchCount;
pub use slide_jump::{BestJump, CourseError, MapRamp, MapRamps, SlideCourse, SlideJump};
pub use spread::Spread;
pub use tips::trial::Verdict;
pub use tips::{Correction, Landmark, Tip};
pub use training::{SummedTraining, Training};
