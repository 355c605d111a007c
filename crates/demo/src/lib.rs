//! Reads and writes GoldSrc demo files (demo protocol 5, network protocols 47 and 48).
//!
//! Reading has two layers, and both borrow from the file's bytes. [`Demo`] walks the records.
//! [`Decoder`] turns a network record into the [`Message`]s named by an [`Interest`] and steps over
//! the rest. [`DemoWriter`] and [`PacketWriter`] mirror them. [`DemoStream`] reads a file without holding it.
//!
//! ```
//! use kzdem_demo::*;
//!
//! let mut packet = PacketWriter::new();
//! packet.time(12.5);
//! let (info, messages) = (Info::default().to_bytes(), packet.finish());
//! let frame = NetworkFrame { info: &info, sequences: Sequences::default(), messages: &messages };
//! let mut writer = DemoWriter::new(&Header::new("kz_example", "cstrike"));
//! writer.record(0.0, 0, &Body::PlaybackStart);
//! writer.record(0.01, 1, &Body::Network(frame));
//! let bytes = writer.finish();
//!
//! let demo = Demo::parse(&bytes)?;
//! let mut decoder = Decoder::new(Interest::empty());
//! let mut times = Vec::new();
//! for record in demo.records() {
//!     for message in decoder.decode(&record?)? {
//!         if let Message::Time(seconds) = message {
//!             times.push(*seconds);
//!         }
//!     }
//! }
//! assert_eq!((demo.header().map.as_str(), times), ("kz_example", vec![12.5]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod container;
mod encoding;
mod error;
mod messages;
mod plain;
pub mod server_replay;
mod stream;
mod write;

pub use container::header::Header;
pub use container::info::{Info, MoveVars, UserCommand, View};
pub use container::record::{Body, NetworkFrame, Record, Sequences};
pub use container::{Demo, Records};
pub use encoding::{Encoding, TextSample};
pub use error::{Damage, PacketError, PacketFault, Refusal};
pub use messages::client_data::{ClientData, Precision};
pub use messages::decoder::Decoder;
pub use messages::entities::Entity;
pub use messages::interest::Interest;
pub use messages::message::Message;
pub use messages::sign_on::{ServerInfo, UserInfo};
pub use messages::text::{Channel, Text};
pub use stream::DemoStream;
pub use write::container::DemoWriter;
pub use write::packet::PacketWriter;
