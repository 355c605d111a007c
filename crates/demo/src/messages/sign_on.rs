//! What a client is told when it joins: the level, and who is playing.

use nom::Parser;
use nom::number::complete::{le_i32, le_u32, u8 as byte};

use crate::plain::{Parsed, array, bytes, info_value, string};

/// The level and the server.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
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
    pub fn map(&self) -> &'a [u8] {
        let name = self.map_path.strip_prefix(b"maps/").unwrap_or(self.map_path);
        name.strip_suffix(b".bsp").unwrap_or(name)
    }

    /// The checksum as it is sent, scrambled with the recorder's slot.
    pub(crate) fn scrambled_checksum(&self) -> u32 {
        let key = u32::from(!self.own_slot);
        (self.map_checksum ^ !key).swap_bytes() ^ key ^ CHECKSUM_MASK
    }

    pub(super) fn parse(input: &'a [u8]) -> Parsed<'a, Self> {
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
    /// The name as it stands in the server's messages.
    pub fn name(&self) -> Option<&'a [u8]> {
        info_value(self.info, "name")
    }

    /// The value of one setting, such as `rate`.
    pub fn value(&self, key: &str) -> Option<&'a [u8]> {
        info_value(self.info, key)
    }

    /// The player's 64-bit Steam id, where the server tells it.
    pub fn steam_id(&self) -> Option<u64> {
        let digits = std::str::from_utf8(info_value(self.info, "*sid")?).ok()?;
        digits.parse().ok().filter(|&id| id != 0)
    }

    pub(super) fn parse(input: &'a [u8]) -> Parsed<'a, Self> {
        (byte, le_i32, string, array::<16>).map(|(slot, _, info, _)| Self { slot, info }).parse(input)
    }
}
