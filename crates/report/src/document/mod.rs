//! What a result says, apart from how it is shown.
//!
//! Each result is built once as a [`Document`] in one language. [`text`](crate::text) renders it for a
//! terminal and [`html`](crate::html) for a browser, and it serialises for a viewer that renders it itself.
//!
//! ```
//! use kzdem_analysis::{Analysis, Recording};
//! use kzdem_report::{Language, Subject, document, text};
//!
//! let analysis = Analysis::of(Recording::read(&std::fs::read("../../fixtures/slide_lj.dem")?)?)?;
//! let mut subject = Subject::new("slide_lj.dem", &analysis);
//! subject.language = Language::Russian;
//! let document = document::analysis(&subject, false);
//! assert!(text::render(&document).contains("Слайд"));
//! assert_eq!(serde_json::to_value(&document)?["blocks"][0]["type"], "title");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod answer;
pub(crate) mod coaching;
pub(crate) mod comparison;
pub(crate) mod contacts;
pub(crate) mod facts;
pub(crate) mod jumps;
mod listing;
mod model;
mod place;
pub(crate) mod practice;
pub(crate) mod race;
pub(crate) mod review;
pub(crate) mod sheet;
pub(crate) mod slide_jump;
mod table;
pub(crate) mod theory;

pub use analysis::{analysis, hinted_analysis};
pub use answer::{answer, trust};
pub use coaching::coaching;
pub use comparison::comparisons;
pub use listing::{info, ramps};
pub use model::{Block, Document, Reading, Role};
pub use practice::practice;
pub use race::race;
pub use review::review;
pub use sheet::sheet;
pub use slide_jump::slide_jump;
pub use table::{Anchor, Column, Row, Table};
pub use theory::theory;
