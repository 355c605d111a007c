//! Reconstructs what moved a player in a GoldSrc demo.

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
mod contacts;
mod coverage;
mod estimate;
mod frame;
mod recording;
mod refine;
mod replay;

pub use analysis::{Analysis, AnalysisError};
pub use contacts::{Contact, ContactKind, Side, Waypoint, ZoneShares};
pub use coverage::Coverage;
pub use estimate::Estimate;
pub use frame::{Basis, Frame, Motion, Source, Surface, Zone};
pub use recording::{DemoInfo, DemoKind, Recording, Segment, Warning};
