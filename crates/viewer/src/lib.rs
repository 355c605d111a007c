//! What the browser's viewer asks about a demo, the answers, and the HTML files that hold them.
//!
//! The page's engine answers each question as it comes, and a report stores the answers. Their TypeScript
//! types are generated from the types here, and change with them: they are no format for other programs.

mod answer;
mod articles;
mod ask;
mod contest;
mod demo;
mod export;
mod files;
mod frames;
mod ghost;
pub mod html;
mod optimum;
pub mod orders;
mod part;
mod pictures;
mod question;
mod racer;
mod revealed;
mod run;
mod scenery;
mod searches;
mod store;
mod stored;
mod summary;
#[cfg(test)]
mod typescript;

pub use answer::Answer;
pub use articles::sheet;
pub use question::{Depth, Drawing, FileKind, PictureKind, Question, Viewed};
pub use searches::{Searches, report, scout};
pub use summary::{Level, levels};
