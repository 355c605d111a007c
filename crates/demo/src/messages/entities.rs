//! Baselines and packet entities.

use nom::number::complete::{le_u16, u8 as byte};

use super::bits::BitReader;
use super::history::History;
use super::interest::Interest;
use super::sign_on::ServerInfo;
use super::slots;
use super::tables::{TableId, Tables};
use crate::error::PacketFault;

pub(crate) type Slots = [f64; slots::ENTITY.len()];
const MAX_ENTITIES: u16 = 1 << 11;

/// What a packet says of one entity.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Entity {
    /// Players come first, each numbered its slot plus one.
    pub number: u16,
    /// Its place. Not sent for the recorder's own entity.
    pub origin: [f32; 3],
    /// Pitch, yaw and roll in degrees.
    pub angles: [f32; 3],
    /// The push of a trigger, conveyor or current, in u/s.
    pub base_velocity: [f32; 3],
    /// Its model's index in the resource list.
    pub model_index: u16,
    /// The number of the map's model, if it is a brush entity.
    pub brush_model: Option<u16>,
    /// 3 walks, 5 climbs a ladder, 8 flies through walls.
    pub move_type: u8,
    /// 0 is not solid, 3 is a player's box, 4 a solid brush.
    pub solid: u8,
    /// A player has the small hull.
    pub ducked: bool,
    /// Multiplies gravity; 0 counts as 1.
    pub gravity_factor: f32,
    /// Multiplies friction and acceleration.
    pub friction_factor: f32,
}

impl Entity {
    pub(crate) fn to_slots(self) -> Slots {
        let ([x, y, z], [pitch, yaw, roll], [vx, vy, vz]) = (self.origin, self.angles, self.base_velocity);
        let (model, move_type, solid) = (self.model_index.into(), self.move_type.into(), self.solid.into());
        let (hull, gravity, friction) = (self.ducked.into(), self.gravity_factor, self.friction_factor);
        [x, y, z, pitch, yaw, roll, vx, vy, vz, model, move_type, solid, hull, gravity, friction]
            .map(f64::from)
    }
}

#[derive(Debug, Clone, Copy)]
struct State {
    number: u16,
    slots: Slots,
}

/// The entities of the level being read.
#[derive(Debug, Default)]
pub(crate) struct Entities {
    max_clients: u16,
    own_number: u16,
    baselines: Vec<Slots>,
    instanced_baselines: Vec<Slots>,
    /// By model index.
    brush_models: Vec<Option<u16>>,
    history: History<Vec<State>>,
    spare: Vec<State>,
}

/// How an entry of an entity message starts.
struct Entry {
    number: u16,
    /// Absent when the entity is removed.
    table: Option<TableId>,
    instanced_baseline: Option<usize>,
    /// The entry this many places earlier is the base.
    offset: Option<usize>,
}

impl Entities {
    pub fn start_level(&mut self, server: &ServerInfo<'_>) {
        (self.max_clients, self.own_number) = (server.max_clients.into(), u16::from(server.own_slot) + 1);
        self.baselines.clear();
        self.instanced_baselines.clear();
        self.brush_models.clear();
        self.history.forget_all();
        self.history.store(0, Vec::new());
        self.history.forget(0);
    }

    pub fn forget(&mut self, sequence: i32) {
        self.history.forget(sequence);
    }

    pub fn name_brush_model(&mut self, model_index: usize, brush_model: u16) {
        self.brush_models.resize(self.brush_models.len().max(model_index + 1), None);
        self.brush_models[model_index] = Some(brush_model);
    }

    pub fn own_number(&self) -> u16 {
        self.own_number
    }

    pub fn current(&self) -> impl Iterator<Item = Entity> {
        self.history.latest().iter().map(|state| {
            let [x, y, z, pitch, yaw, roll, vx, vy, vz, model, move_type, solid, hull, gravity, friction] =
                state.slots.map(|value| value as f32);
            Entity {
                number: state.number,
                origin: [x, y, z],
                angles: [pitch, yaw, roll],
                base_velocity: [vx, vy, vz],
                model_index: model as u16,
                brush_model: self.brush_models.get(model as usize).copied().flatten(),
                move_type: move_type as u8,
                solid: solid as u8,
                ducked: hull != 0.0,
                gravity_factor: gravity,
                friction_factor: friction,
            }
        })
    }

    fn table_for(&self, number: u16, beam: bool) -> TableId {
        match (beam, (1..=self.max_clients).contains(&number)) {
            (true, _) => TableId::Beam,
            (false, true) => TableId::Player,
            (false, false) => TableId::Entity,
        }
    }

    pub fn read_baselines<'a>(&mut self, input: &'a [u8], tables: &Tables) -> Result<&'a [u8], PacketFault> {
        let mut bits = BitReader::new(input);
        while bits.peek(16) != 0xFFFF {
            let number = bits.read(11) as u16;
            let table = tables.get(self.table_for(number, bits.read(2) & 1 == 0))?;
            let mut slots = Slots::default();
            table.read(&mut bits, &mut slots)?;
            bits.finish()?;
            self.baselines.resize(self.baselines.len().max(usize::from(number) + 1), Slots::default());
            self.baselines[usize::from(number)] = slots;
        }
        bits.skip(16);
        self.instanced_baselines = vec![Slots::default(); bits.read(6) as usize];
        for slots in &mut self.instanced_baselines {
            tables.get(TableId::Entity)?.read(&mut bits, slots)?;
        }
        bits.finish()
    }

    /// Reads svc_packetentities, or svc_deltapacketentities if `is_delta`.
    pub fn read_packet<'a>(
        &mut self,
        input: &'a [u8],
        tables: &Tables,
        sequence: i32,
        is_delta: bool,
        interest: Interest,
    ) -> Result<&'a [u8], PacketFault> {
        let own_number = self.own_number;
        let wanted = |number| {
            interest.contains(Interest::ENTITIES)
                || interest.contains(Interest::OWN_ENTITY) && number == own_number
        };
        let mut set = std::mem::take(&mut self.spare);
        set.clear();
        let (mut input, _count) = le_u16::<_, ()>(input)?;
        let mut base_set: &[State] = &[];
        if is_delta {
            let (rest, base) = byte::<_, ()>(input)?;
            input = rest;
            base_set = self.history.base(sequence, base).unwrap_or(self.history.latest());
        }

        let mut bits = BitReader::new(input);
        let mut previous = None;
        while bits.peek(16) != 0 {
            let entry = self.read_entry(&mut bits, previous, is_delta)?;
            previous = Some(entry.number);
            while let Some(unchanged) = base_set.first().filter(|state| state.number < entry.number) {
                set.push(*unchanged);
                base_set = &base_set[1..];
            }
            let old = base_set.first().filter(|state| state.number == entry.number);
            base_set = &base_set[usize::from(old.is_some())..];
            let Some(table) = entry.table else { continue };
            // In a full packet any entry can be the base of a later one.
            if is_delta && !wanted(entry.number) {
                tables.get(table)?.skip(&mut bits)?;
                continue;
            }
            let mut slots = (old.map(|state| &state.slots))
                .or_else(|| self.instanced_baselines.get(entry.instanced_baseline?))
                .or_else(|| set.get(set.len().checked_sub(entry.offset?)?).map(|state| &state.slots))
                .or_else(|| self.baselines.get(usize::from(entry.number)))
                .copied()
                .unwrap_or_default();
            tables.get(table)?.read(&mut bits, &mut slots)?;
            set.push(State { number: entry.number, slots });
        }
        bits.skip(16);
        let rest = bits.finish()?;
        set.extend_from_slice(base_set);
        if !is_delta {
            set.retain(|state| wanted(state.number));
        }
        self.spare = self.history.store(sequence, set);
        Ok(rest)
    }

    #[inline(always)]
    fn read_entry(
        &self,
        bits: &mut BitReader<'_>,
        previous: Option<u16>,
        is_delta: bool,
    ) -> Result<Entry, PacketFault> {
        let (first_bit, last) = (bits.flag(), previous.unwrap_or(0));
        let number = match first_bit && !is_delta {
            true => last + 1,
            false if bits.flag() => bits.read(11) as u16,
            false => last + bits.read(6) as u16,
        };
        if number >= MAX_ENTITIES || previous >= Some(number) {
            return Err(PacketFault::EntityOrder);
        }
        if first_bit && is_delta {
            return Ok(Entry { number, table: None, instanced_baseline: None, offset: None });
        }
        let table = Some(self.table_for(number, bits.flag()));
        let mut index_if =
            |present: bool| present.then(|| bits.optional(6)).flatten().map(|index| index as usize);
        let instanced_baseline = index_if(!self.instanced_baselines.is_empty());
        let offset = index_if(!is_delta && instanced_baseline.is_none());
        Ok(Entry { number, table, instanced_baseline, offset })
    }
}
