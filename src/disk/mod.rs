//! All that needs a file system.

mod file;
mod game;
mod shelf;

pub use file::is_game_file_or_archive;
pub(crate) use file::{content, read, read_unless_demo};
pub(crate) use shelf::Shelf;
