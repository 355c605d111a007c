//! The messages inside a packet.

pub(crate) mod bits;
pub(crate) mod client_data;
pub(crate) mod decoder;
pub(crate) mod delta;
pub(crate) mod entities;
mod history;
mod skip;
pub(crate) mod tables;
pub(crate) mod text;

use std::borrow::Cow;

use nom::Parser;
use nom::number::complete::{le_i32, le_u32, u8 as byte};

use crate::plain::{Parsed, array, bytes, info_value, string};
use crate::{ClientData, Text};

/// The ids of the engine messages that are decoded or written. `skip` knows the others.
pub(crate) mod id {
    pub const TIME: u8 = 7;
    pub const PRINT: u8 = 8;
    pub const SET_ANGLE: u8 = 10;
    pub const SERVER_INFO: u8 = 11;
    pub const USER_INFO: u8 = 13;
    pub const DELTA_DESCRIPTION: u8 = 14;
    pub const CLIENT_DATA: u8 = 15;
    pub const BASELINES: u8 = 22;
    pub const TEMP_ENTITY: u8 = 23;
    pub const CENTER_PRINT: u8 = 26;
    pub const NEW_USER_MESSAGE: u8 = 39;
    pub const ENTITIES: u8 = 40;
    pub const DELTA_ENTITIES: u8 = 41;
    pub const RESOURCE_LIST: u8 = 43;
    pub const HLTV: u8 = 50;
    pub const DIRECTOR: u8 = 51;
    pub const FIRST_USER_MESSAGE: u8 = 64;
}

bitflags::bitflags! {
    /// What a [`Decoder`](crate::Decoder) should decode beyond the few messages that cost nothing.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Interest: u32 {
        /// [`Message::ClientData`].
        const CLIENT_DATA = 1;
        /// [`Message::Text`].
        const TEXT = 1 << 1;
        /// [`Message::User`].
        const USER_MESSAGES = 1 << 2;
        /// The recorder's own entity, in [`Decoder::entities`](crate::Decoder::entities).
        const OWN_ENTITY = 1 << 3;
        /// Every entity, in [`Decoder::entities`](crate::Decoder::entities).
        const ENTITIES = 1 << 4;
    }
}

/// A decoded message.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Message<'a> {
    /// The server's clock, in seconds.
    Time(f32),
    /// The server turned the view to this pitch, yaw and roll in degrees: a spawn or a teleport.
    SetAngle([f32; 3]),
    /// A level starts. A second one in a demo is a level change.
    ServerInfo(ServerInfo<'a>),
    /// A player joined, left or changed a setting.
    UserInfo(UserInfo<'a>),
    /// The demo was recorded by an HLTV proxy, and holds no player input.
    Hltv,
    /// The recorder's state after the command that the packet acknowledges.
    ClientData(ClientData),
    /// Text shown to the recorder.
    Text(Text<'a>),
    /// A message of the game rather than the engine.
    User {
        /// The name it was registered under.
        name: &'a [u8],
        /// Its bytes.
        payload: &'a [u8],
    },
}

/// The level and the server.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ServerInfo<'a> {
    /// The map's checksum.
    pub map_checksum: u32,
    /// The number of player slots.
    pub max_clients: u8,
    /// The recorder's slot. Its entity number is one more.
    pub own_slot: u8,
    /// The game's folder.
    pub game: &'a [u8],
    /// The server's name.
    pub host_name: &'a [u8],
    /// Such as `maps/de_dust2.bsp`.
    pub map_path: &'a [u8],
}

impl<'a> ServerInfo<'a> {
    /// The map without folder or extension.
    pub fn map(&self) -> Cow<'a, str> {
        let name = self.map_path.strip_prefix(b"maps/").unwrap_or(self.map_path);
        String::from_utf8_lossy(name.strip_suffix(b".bsp").unwrap_or(name))
    }

    /// The checksum as it is sent, scrambled with the recorder's slot.
    pub(crate) fn scrambled_checksum(&self) -> u32 {
        let key = u32::from(!self.own_slot);
        (self.map_checksum ^ !key).swap_bytes() ^ key ^ CHECKSUM_MASK
    }

    fn parse(input: &'a [u8]) -> Parsed<'a, Self> {
        let (input, (_protocol, _spawn_count, scrambled, _library_hash, max_clients, own_slot, _deathmatch)) =
            (le_i32, le_i32, le_u32, array::<16>, byte, byte, byte).parse(input)?;
        let (mut input, (game, host_name, map_path, _map_cycle, secure)) =
            (string, string, string, string, byte).parse(input)?;
        if secure != 0 {
            let (rest, length) = byte(input)?;
            input = bytes(rest, usize::from(length) + 16)?.0;
        }
        let key = u32::from(!own_slot);
        let map_checksum = (scrambled ^ key ^ CHECKSUM_MASK).swap_bytes() ^ !key;
        Ok((input, Self { map_checksum, max_clients, own_slot, game, host_name, map_path }))
    }
}

const CHECKSUM_MASK: u32 = 0xFFBF_A7A5;

/// One player's public settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct UserInfo<'a> {
    /// The player's slot.
    pub slot: u8,
    /// `\key\value` pairs; empty when the slot is free.
    pub info: &'a [u8],
}

impl<'a> UserInfo<'a> {
    /// The player's name.
    pub fn name(&self) -> Option<Cow<'a, str>> {
        info_value(self.info, "name").map(String::from_utf8_lossy)
    }

    fn parse(input: &'a [u8]) -> Parsed<'a, Self> {
        (byte, le_i32, string, array::<16>).map(|(slot, _, info, _)| Self { slot, info }).parse(input)
    }
}
