//! The 544 bytes that open a demo.

use nom::Parser;
use nom::number::complete::{le_i32, le_u32};

use crate::Refusal;
use crate::encoding::TextSample;
use crate::plain::padded_string;

pub(crate) const HEADER_BYTES: usize = 544;
pub(crate) const SIGNATURE: &[u8; 8] = b"HLDEMO\0\0";
pub(crate) const DEMO_PROTOCOL: i32 = 5;
pub(crate) const NAME_BYTES: usize = 260;

/// What a demo says of itself before its first record.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Header {
    /// 47 or 48.
    pub network_protocol: i32,
    /// The first map, without folder or extension.
    pub map: String,
    /// The game's folder, such as `cstrike` or `valve`.
    pub game: String,
    /// The map's checksum, or 0 if unknown.
    pub map_checksum: u32,
}

impl Header {
    /// A header for network protocol 48 with no map checksum.
    pub fn new(map: &str, game: &str) -> Self {
        Self { network_protocol: 48, map: map.into(), game: game.into(), map_checksum: 0 }
    }

    /// Returns the header and the directory offset that it holds.
    pub(crate) fn parse(file: &[u8]) -> Result<(Self, i32), Refusal> {
        let Some(input) = file.strip_prefix(&SIGNATURE[..6]) else {
            return Err(identify_stranger(file));
        };
        let short = |_| Refusal::ShortHeader(file.len());
        let (input, (_, demo, network)) = (padded_string::<2>, le_i32, le_i32).parse(input).map_err(short)?;
        if demo != DEMO_PROTOCOL {
            return Err(Refusal::DemoProtocol { demo, network });
        }
        if !(47..=48).contains(&network) {
            return Err(Refusal::NetworkProtocol(network));
        }
        let name = padded_string::<NAME_BYTES>;
        let (_, (map, game, map_checksum, directory_offset)) =
            (name, name, le_u32, le_i32).parse(input).map_err(short)?;
        // The map's file is looked for before any record is read, so its name is all the text there is yet.
        let mut sample = TextSample::default();
        sample.add(map);
        let encoding = sample.guess();
        let [map, game] = [map, game].map(|name| encoding.decode(name).into_owned());
        Ok((Self { network_protocol: network, map, game, map_checksum }, directory_offset))
    }
}

/// Names the files that people mistake for GoldSrc demos.
fn identify_stranger(file: &[u8]) -> Refusal {
    let opening = file[..file.len().min(256)].to_ascii_lowercase();
    let mentions = |tag: &[u8]| opening.windows(tag.len()).any(|window| window == tag);
    match file {
        [] => Refusal::Empty,
        _ if SIGNATURE.starts_with(file) => Refusal::ShortHeader(file.len()),
        _ if file.starts_with(b"HL2DEMO") || file.starts_with(b"PBDEMS2") => Refusal::SourceEngine,
        _ if file.starts_with(b"IDEM") => Refusal::Xash3d,
        [30, 0, 0, 0, ..] => Refusal::Map,
        _ if mentions(b"<html") || mentions(b"<!doctype html") => Refusal::WebPage,
        _ => Refusal::NotADemo,
    }
}
