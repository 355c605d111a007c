//! What a result says, apart from how it is shown.
//!
//! Each result is built once as a [`Document`] in one language. [`text`](crate::text) renders it for a
//! terminal, and it serialises for the viewer.
//!
//! ```
//! use kzdem_analysis::{Analysis, Recording};
//! use kzdem_coach::Conclusion;
//! use kzdem_report::{Language, Subject, document, text};
//!
//! let analysis = Analysis::of(Recording::read(&std::fs::read("../../fixtures/slide_lj.dem")?)?)?;
//! let mut subject = Subject::new("slide_lj.dem", &analysis);
//! subject.language = Language::Russian;
//! let document = document::analysis(&subject, &Conclusion::of(&subject.selection), (None, None), false);
//! assert!(text::render(&document).contains("Слайд"));
//! assert_eq!(serde_json::to_value(&document)?["blocks"][0]["type"], "title");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
pub mod answer;
pub mod coaching;
pub mod comparison;
pub mod contacts;
pub mod divergence;
pub mod facts;
pub mod habits;
pub mod jumps;
mod listing;
mod model;
mod place;
pub mod practice;
pub mod race;
pub mod remedy;
pub mod review;
mod run_up;
mod scale;
pub mod sheet;
pub mod slide_jump;
mod sooner;
mod table;
pub mod theory;

pub use analysis::analysis;
pub use coaching::coaching;
pub use listing::{info, ramps};
pub use model::{Block, Document, Reading, Role};
pub use practice::practice;
pub use race::race;
pub use review::review;
pub use scale::Scale;
pub use sheet::sheet;
pub use slide_jump::{map_ramps, slide_jump};
pub use table::{Anchor, Column, Row, Table};
pub use theory::theory;
