//! The delta tables that a demo has described so far.

use super::bits::BitReader;
use super::delta::Table;
use super::slots;
use crate::error::PacketFault;
use crate::plain::string;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TableId {
    ClientData,
    WeaponData,
    Event,
    Entity,
    Player,
    Beam,
}

impl TableId {
    const ALL: [Self; 6] =
        [Self::ClientData, Self::WeaponData, Self::Event, Self::Entity, Self::Player, Self::Beam];

    pub fn name(self) -> &'static str {
        match self {
            Self::ClientData => "clientdata_t",
            Self::WeaponData => "weapon_data_t",
            Self::Event => "event_t",
            Self::Entity => "entity_state_t",
            Self::Player => "entity_state_player_t",
            Self::Beam => "custom_entity_state_t",
        }
    }

    /// The fields that are kept, in slot order.
    pub fn slot_names(self) -> &'static [&'static str] {
        match self {
            Self::ClientData => &slots::CLIENT_DATA,
            Self::Entity | Self::Player | Self::Beam => &slots::ENTITY,
            Self::WeaponData | Self::Event => &[],
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Tables([Option<Table>; TableId::ALL.len()]);

impl Tables {
    #[inline]
    pub fn get(&self, id: TableId) -> Result<&Table, PacketFault> {
        self.0[id as usize].as_ref().ok_or_else(|| PacketFault::MissingTable(id.name()))
    }

    /// Reads a svc_deltadescription. A table that is described again replaces the old one.
    pub fn describe<'a>(&mut self, input: &'a [u8]) -> Result<&'a [u8], PacketFault> {
        let (input, name) = string(input)?;
        let id = TableId::ALL.into_iter().find(|id| id.name().as_bytes() == name);
        let mut bits = BitReader::new(input);
        let table = Table::parse(&mut bits, id.map_or(&[], TableId::slot_names))?;
        let rest = bits.finish()?;
        if let Some(id) = id {
            self.0[id as usize] = Some(table);
        }
        Ok(rest)
    }
}
