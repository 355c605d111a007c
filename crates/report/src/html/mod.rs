//! HTML files that work offline: a demo's report, and the index of many.

mod blocks;
mod index;
mod report;

use maud::html;

use crate::document::Document;
pub use index::{INDEX_MARK, index};
pub use report::{coached_report, report, viewer};

/// A document as an `article` element, to put in a page of one's own.
pub fn render(document: &Document) -> String {
    html! { article lang=(document.language.tag()) { (blocks::blocks(&document.blocks)) } }.into_string()
}
