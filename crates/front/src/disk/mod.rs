//! All that needs a file system.

mod file;
mod folder;
mod game;
mod shelf;

pub use file::is_game_file_or_archive;
pub(crate) use file::read;
pub(crate) use folder::sources_in;
pub(crate) use shelf::Shelf;
