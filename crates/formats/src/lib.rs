//! Writes results for other programs: JSON, CSV, and lines to play again. They are the same in every language.
//!
//! ```
//! use kzdem_analysis::{Analysis, Recording, Selection};
//! use kzdem_report::SheetRow;
//!
//! let analysis = Analysis::of(Recording::read(&std::fs::read("../../fixtures/slide_lj.dem")?)?)?;
//! let rows = [SheetRow::of(&Selection::whole("slide_lj.dem", &analysis))];
//! assert_eq!(kzdem_formats::csv::sheet(&rows).lines().count(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod csv;
pub mod export;
pub mod json;
