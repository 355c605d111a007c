//! Reconstructs what moved a player in a GoldSrc demo: every wall and slide contact, jump and run,
//! with error bounds. It joins what happened (`kzdem-timeline`) to what was possible (`kzdem-coach`).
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

mod analysis;

pub use analysis::Analysis;
pub use kzdem_coach::*;
pub use kzdem_timeline::*;
