//! Tables, CSV, JSON, charts and an HTML report of a kzdem analysis.
//!
//! Everything comes back as text or bytes, and text from a demo is made safe for where it goes.
//! Words for people come in the [`Language`] of their [`Subject`]; JSON and CSV are the same in all.
//!
//! ```
//! use kzdem_analysis::{Analysis, Recording};
//! use kzdem_report::chart::{Chart, Kind, Look};
//! use kzdem_report::{Subject, text};
//!
//! let analysis = Analysis::of(Recording::read(&std::fs::read("../../fixtures/slide_lj.dem")?)?)?;
//! let subject = Subject::new("slide_lj.dem", &analysis);
//! assert!(text::analysis(&subject, false).contains("48.925°"));
//!
//! let chart = Chart::of_frames(&subject, analysis.contacts()[0].indices.clone(), Kind::Sheet, &[])?;
//! assert!(chart.png(&Look::default()).starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
pub mod chart;
mod coaching;
pub mod csv;
mod digits;
pub mod document;
mod hint;
pub mod html;
pub mod json;
mod keys;
mod language;
mod outcome;
mod problems;
mod ranking;
mod safe;
mod sheet;
mod subject;
pub mod text;
mod theory;
mod training;
#[doc(hidden)]
pub mod viewer;
mod words;

pub use coaching::Coaching;
pub use hint::Hint;
pub use language::{Argument, Language, Message, Say, UnknownLanguage};
pub use safe::printable;
pub use sheet::{Flag, SheetRow};
pub use subject::{Note, Pairing, Subject};
pub use theory::{Theory, Topic};
pub use training::Training;
