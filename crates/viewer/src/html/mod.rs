//! HTML files that work offline: a demo's report, and the index of many.

mod index;
mod report;

pub use index::{INDEX_MARK, index};
pub(crate) use report::report;
