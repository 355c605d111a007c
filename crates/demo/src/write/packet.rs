//! Writes the messages of a packet.

use super::{Append, stock_tables};
use crate::messages::bits::BitWriter;
use crate::messages::decoder::{USER_MESSAGE_NAME_BYTES, VARIABLE_SIZE};
use crate::messages::delta::Table;
use crate::messages::tables::TableId;
use crate::messages::{client_data, entities, id};
use crate::{ClientData, Entity, ServerInfo, UserInfo};

/// Builds packets one after another, rounding values as a stock server does.
#[derive(Debug, Clone)]
pub struct PacketWriter {
    bytes: Vec<u8>,
    client_data: Table,
    entity: Table,
}

impl Default for PacketWriter {
    fn default() -> Self {
        Self::new()
    }
}

impl PacketWriter {
    /// A writer with an empty packet.
    pub fn new() -> Self {
        let compile = |table| {
            Table::compile(&stock_tables::descriptions(table), table.slot_names())
                .expect("the stock tables are valid")
        };
        Self {
            bytes: Vec::new(),
            client_data: compile(TableId::ClientData),
            entity: compile(TableId::Entity),
        }
    }

    /// Returns the packet, and starts the next.
    pub fn finish(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.bytes)
    }

    /// Starts a level: the server's info, then the delta tables that later messages need.
    pub fn start_level(&mut self, server: &ServerInfo<'_>) {
        self.bytes.push(id::SERVER_INFO);
        self.bytes.i32s(&[48, 1, server.scrambled_checksum() as i32]);
        self.bytes.zeros(16);
        self.bytes.extend([server.max_clients, server.own_slot, 1]);
        for text in [server.game, server.host_name, server.map_path, b""] {
            self.bytes.string(text);
        }
        self.bytes.push(0);

        for table in [TableId::ClientData, TableId::Entity, TableId::Player] {
            self.bytes.push(id::DELTA_DESCRIPTION);
            self.bytes.string(table.name().as_bytes());
            let descriptions = stock_tables::descriptions(table);
            let mut bits = BitWriter::new(&mut self.bytes);
            bits.write(descriptions.len() as u64, 16);
            descriptions.iter().for_each(|description| description.write(&mut bits));
        }
    }

    /// A player's settings.
    pub fn user_info(&mut self, user: &UserInfo<'_>) {
        self.bytes.extend([id::USER_INFO, user.slot]);
        self.bytes.i32s(&[i32::from(user.slot) + 1]);
        self.bytes.string(user.info);
        self.bytes.zeros(16);
    }

    /// Whether `sv_cheats` is on.
    pub fn cheats(&mut self, is_on: bool) {
        self.bytes.extend([id::EXTRA_INFO, 0, is_on.into()]);
    }

    /// The server's clock.
    pub fn time(&mut self, time_s: f32) {
        self.bytes.push(id::TIME);
        self.bytes.f32s(&[time_s]);
    }

    /// Console text.
    pub fn print(&mut self, text: &[u8]) {
        self.bytes.push(id::PRINT);
        self.bytes.string(text);
    }

    /// Declares a user message of variable size. `message_id` is 64 or more.
    pub fn declare_user_message(&mut self, message_id: u8, name: &str) {
        self.bytes.extend([id::NEW_USER_MESSAGE, message_id, VARIABLE_SIZE]);
        self.bytes.padded_string(name.as_bytes(), USER_MESSAGE_NAME_BYTES);
    }

    /// A declared user message, with the first 255 bytes of `payload`.
    pub fn user_message(&mut self, message_id: u8, payload: &[u8]) {
        let length = u8::try_from(payload.len()).unwrap_or(u8::MAX);
        self.bytes.extend([message_id, length]);
        self.bytes.extend_from_slice(&payload[..length.into()]);
    }

    /// The recorder's state, as a delta from the state sent in the packet with the given sequence.
    pub fn client_data(&mut self, data: &ClientData, base: Option<(i32, &ClientData)>) {
        self.bytes.push(id::CLIENT_DATA);
        let mut bits = BitWriter::new(&mut self.bytes);
        bits.flag(base.is_some());
        let mut base_slots = client_data::Slots::default();
        if let Some((sequence, base)) = base {
            bits.write(sequence as u64, 8);
            base_slots = base.to_slots();
        }
        self.client_data.write(&mut bits, &base_slots, &data.to_slots());
        // No weapons.
        bits.flag(false);
    }

    /// The whole set of entities, in rising order of their numbers.
    pub fn entities(&mut self, set: &[Entity]) {
        self.bytes.push(id::ENTITIES);
        let mut bits = BitWriter::new(&mut self.bytes);
        bits.write(set.len() as u64, 16);
        for entity in set {
            // An absolute number; then neither a beam nor based on an earlier entry.
            bits.write(0b10, 2);
            bits.write(entity.number.into(), 11);
            bits.write(0, 2);
            self.entity.write(&mut bits, &entities::Slots::default(), &entity.to_slots());
        }
        bits.write(0, 16);
    }
}
