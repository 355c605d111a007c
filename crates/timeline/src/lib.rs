//! What happened in a GoldSrc demo, in three stages that each have a type.
//!
//! 1. A [`Recording`] is what the file holds for each frame.
//! 2. A [`Timeline`] says what moved the player in each frame, with error bounds.
//! 3. [`Findings`] are the contacts, jumps and runs that were found in a timeline.
//!
//! Speeds are in units per second, and are horizontal unless named otherwise.
//!
//! ```
//! use kzdem_timeline::{ContactKind, Findings, Recording};
//!
//! let recording = Recording::read(&std::fs::read("../../fixtures/slide_lj.dem")?)?;
//! let findings = Findings::with_maps(recording, |_| None)?;
//! assert_eq!(findings.contacts()[0].kind, ContactKind::Slide);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

/// Declares a public enum whose variants have stable names in machine-readable output.
#[doc(hidden)]
#[macro_export]
macro_rules! named_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $text:literal,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            /// Every variant.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its name in JSON and CSV.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }
        }
    };
}

mod calibrate;
mod conditions;
mod contacts;
mod coverage;
mod deviations;
mod estimate;
mod findings;
mod frame;
mod frame_in_contact;
mod jumps;
mod maps;
mod named_time;
mod plugins;
mod recording;
mod refine;
mod replay;
mod rerun;
mod round_clock;
mod runs;
mod survey;
mod timeline;
mod tolerance;

pub use conditions::{Conditions, Factor, FrameRate, Setting};
pub use contacts::{Contact, ContactKind, Side, TrendShares, Waypoint, ZoneShares};
pub use coverage::Coverage;
pub use deviations::{Deviation, DeviationKind};
pub use estimate::Estimate;
pub use findings::{AsFindings, Findings};
pub use frame::{BareFrame, Basis, Frame, Motion, Source, Surface, Trend, Zone};
pub use jumps::{Block, Bug, BugKind, Finish, Jump, JumpKind, JumpSubtype, Strafe};
pub use named_time::NamedTime;
pub use recording::{DemoInfo, DemoKind, Recording, Segment, Setup, Warning};
pub use rerun::Rerun;
pub use runs::{Run, RunSource};
pub use timeline::{AnalysisError, Timeline};
