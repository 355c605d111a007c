//! Puts results into words. It searches nothing and decides nothing.
//!
//! Everything comes back as text, and text from a demo is made safe for where it goes.
//! Words for people come in the [`Language`] of their [`Subject`].
//!
//! ```
//! use kzdem_analysis::{Analysis, Recording};
//! use kzdem_report::{Subject, text};
//!
//! let analysis = Analysis::of(Recording::read(&std::fs::read("../../fixtures/slide_lj.dem")?)?)?;
//! let subject = Subject::new("slide_lj.dem", &analysis);
//! assert!(text::analysis(&subject, false).contains("48.925°"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod advice;
pub mod deviation;
pub mod digits;
pub mod document;
pub mod keys;
mod landing;
mod language;
mod problems;
pub mod safe;
pub mod sheet;
mod subject;
pub mod text;
mod theory;
pub mod words;

pub use landing::Landing;
pub use language::{Argument, Language, Message, Say, UnknownLanguage};
pub use safe::printable;
pub use sheet::SheetRow;
pub use subject::{Note, Pairing, Subject};
pub use theory::{Climbing, Quantity, Series, Theory, Topic};
