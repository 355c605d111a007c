//! Reconstructs what moved a player in a GoldSrc demo: every wall and slide contact, jump and run,
//! with bounds that contain the truth.
//!
//! [`Recording::read`] takes the file's bytes and [`Analysis::of`] does the rest. Speeds are in units
//! per second, and are horizontal unless named otherwise.
//!
//! ```
//! use kzdem_analysis::{Analysis, ContactKind, Objective, Recording};
//!
//! let analysis = Analysis::of(Recording::read(&std::fs::read("../../fixtures/slide_lj.dem")?)?)?;
//! let slide = &analysis.contacts()[0];
//! assert_eq!(slide.kind, ContactKind::Slide);
//! assert!(slide.tilt_deg.contains(257_f64.atan2(224.0).to_degrees()));
//!
//! for frame in analysis.frames_in(slide.indices.clone()) {
//!     println!("{}: u {:?}, vertical gain {:?}", frame.number(), frame.u_deg(), frame.vertical_gain());
//! }
//! let comparison = analysis.compare(slide, Objective::Speed)?;
//! assert!(comparison.optimum.value > comparison.player);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

/// Declares a public enum whose variants have stable names in machine-readable output.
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

mod analysis;
mod conditions;
mod contacts;
mod coverage;
mod estimate;
mod frame;
mod jumps;
mod maps;
mod optimum;
mod practice;
mod race;
mod recording;
mod refine;
mod replay;
mod runs;
mod survey;

pub use analysis::{Analysis, AnalysisError};
pub use conditions::{Conditions, FrameRate, Setting};
pub use contacts::{Contact, ContactKind, Side, Waypoint, ZoneShares};
pub use coverage::Coverage;
pub use estimate::Estimate;
pub use frame::{Basis, Frame, Motion, Source, Surface, Zone};
pub use jumps::{Bug, BugKind, Jump, JumpKind, Strafe};
pub use optimum::{Advice, Cause, Change, Comparison, LineFrame, Loss, NotComparable, Objective, Optimum};
pub use practice::Practice;
pub use race::{Race, RaceError, Section, Split};
pub use recording::{DemoInfo, DemoKind, Recording, Segment, Warning};
pub use runs::{Run, RunSource};
pub use survey::Block;
