//! What happened in a GoldSrc demo, in three stages that each have a type.
//!
//! 1. A [`Recording`] is what the file holds for each frame.
//! 2. A [`Timeline`] says what moved the player in each frame, with error bounds.
//! 3. An [`Analysis`] holds the contacts, jumps and runs that were found in a timeline.
//!
//! Data flows through the modules one way: `recording`, `replay`, `refine`, `timeline`, `frame`, and then
//! `contacts`, `jumps` and `runs`.
//!
//! Speeds are in units per second, and are horizontal unless named otherwise.
//!
//! ```
//! use kzdem_analysis::{Analysis, ContactKind, Recording};
//!
//! let recording = Recording::read(&std::fs::read("../../fixtures/slide_lj.dem")?)?;
//! let analysis = Analysis::of(recording)?;
//! assert_eq!(analysis.contacts()[0].kind, ContactKind::Slide);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod calibrate;
mod conditions;
mod contacts;
mod coverage;
mod deviations;
mod estimate;
mod flags;
mod frame;
mod frame_in_contact;
mod inference;
mod jumps;
mod maps;
mod motion;
mod named_time;
mod notable;
mod part;
mod plugins;
mod probes;
mod recording;
mod refine;
mod replay;
mod rerun;
mod round_clock;
mod rules;
mod runs;
mod selection;
mod timeline;
mod tolerance;

pub use analysis::Analysis;
pub use conditions::{Conditions, Factor, FrameRate, Setting};
pub use contacts::{Contact, ContactKind, Side, TrendShares, Waypoint, ZoneShares};
pub use coverage::Coverage;
pub use deviations::{Deviation, DeviationKind};
pub use estimate::Estimate;
pub use flags::Flag;
pub use frame::{BareFrame, FrameWith};
pub use frame_in_contact::Frame;
pub use inference::was_played_in;
pub use jumps::{Block, Bug, BugKind, Finish, HeadHit, Jump, JumpKind, JumpSubtype, Strafe};
pub use motion::{Basis, Motion, Source, Surface, Trend, Zone};
pub use named_time::NamedTime;
pub use part::Part;
pub use recording::{DemoInfo, DemoKind, Recording, Segment, Setup, Warning};
pub use rerun::Rerun;
pub use rules::Rules;
pub use runs::{Run, RunSource};
pub use selection::Selection;
pub use timeline::{AnalysisError, Timeline};
