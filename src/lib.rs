//! Analyses Half-Life and CS 1.6 demos as players have them: in archives, misnamed or damaged, with
//! the map somewhere near.
//!
//! A [`Reader`] takes a path or bytes, unpacks what is packed, finds the map, and gives an [`Analysed`] demo.
//!
//! ```
//! use kzdem::Reader;
//! use kzdem::analysis::ContactKind;
//!
//! let demo = Reader::new().open("fixtures/slide_lj.zip")?;
//! assert_eq!(demo.map_files(), ["fixtures/slide_lj.zip/maps/kzdem_slide_lj.bsp"]);
//! let contacts = demo.analysis().contacts();
//! let slide = contacts.iter().find(|contact| contact.kind == ContactKind::Slide).ok_or("no slide")?;
//! let said = format!("a slide of {:.3}°, left at {:.0} u/s", slide.tilt_deg.value, slide.exit_speed_3d.value);
//! println!("{said}");
//! assert_eq!(said, "a slide of 48.925°, left at 433 u/s");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Several files, with no file system
//!
//! Every [`Error`] and [`Warning`] is a type that can be matched, displays in English, and can be said in
//! any [`Language`].
//!
//! ```
//! use kzdem::report::text;
//! use kzdem::{Found, Language, Reader, Say, Source};
//!
//! let dropped = [
//!     Source::from_bytes("run.dem", std::fs::read("fixtures/slide_lj.dem")?),
//!     Source::from_bytes("map.bsp", std::fs::read("fixtures/slide_lj.bsp")?),
//! ];
//! let language = Language::Russian;
//! let mut reader = Reader::new();
//! for source in reader.take_maps(dropped) {
//!     reader.unpack(&source, |found| match found {
//!         Found::Input(input) => match reader.analyse(input) {
//!             Ok(demo) => println!("{}", text::analysis(&demo.subject(language), false)),
//!             Err(error) => eprintln!("{}", error.say(language)),
//!         },
//!         Found::Failed(error) | Found::PassedOver(error) => eprintln!("{}", error.say(language)),
//!     });
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # What stays stable
//!
//! What this page shows and names keeps working in later releases. The modules below are the crates that the
//! program is made of, and all else in them may change.
//!
//! # Features
//!
//! All are on by default. With none, the library builds for `wasm32-unknown-unknown`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `files` | paths, folders, and the search for a map on the disk |
//! | `threads` | [`Analysed::compare`] and [`Analysed::coach`] on all cores |
//! | `raster` | charts as PNG and GIF |
//! | `system-fonts` | the system's fonts, for names that the embedded ones cannot draw |
//! | `cli` | the `kzdem` program |

#![warn(missing_docs)]

mod analysed;
mod archive;
mod bytes;
mod content;
#[cfg(feature = "files")]
mod disk;
mod dropped;
mod error;
#[cfg(feature = "files")]
mod folder;
mod limits;
mod maps;
mod names;
mod part;
mod reader;
mod source;
mod walk;
mod warning;

pub use analysed::Analysed;
#[cfg(feature = "files")]
pub use disk::is_game_file_or_archive;
pub use error::{Error, Fault};
pub use kzdem_analysis::Part;
pub use kzdem_report::{Language, Say};
pub use reader::Reader;
pub use source::{Found, Input, Inspected, Source};
pub use warning::{MapProblem, MissingMap, Warning};
pub use {
    kzdem_analysis as analysis, kzdem_chart as chart, kzdem_coach as coach, kzdem_demo as demo,
    kzdem_formats as formats, kzdem_map as map, kzdem_physics as physics, kzdem_report as report,
    kzdem_viewer as viewer,
};
