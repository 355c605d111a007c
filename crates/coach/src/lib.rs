//! What was possible in a demo: the best lines, and where the player's fell short of them.
//!
//! ```
//! use kzdem_coach::{Comparison, Objective};
//! use kzdem_timeline::{Findings, Recording};
//!
//! let recording = Recording::read(&std::fs::read("../../fixtures/slide_lj.dem")?)?;
//! let findings = Findings::with_maps(recording, |_| None)?;
//! let comparison = Comparison::of(&findings, &findings.contacts()[0], Objective::Speed)?;
//! assert!(comparison.optimum.value > comparison.player);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cholesky;
mod optimum;
mod practice;
mod race;

pub use optimum::{Advice, Cause, Change, Comparison, LineFrame, Loss, NotComparable, Objective, Optimum};
pub use practice::Practice;
pub use race::{Race, RaceError, Section, Split};
