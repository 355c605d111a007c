//! svc_clientdata: the server's word on the recorder's own state.

use super::bits::BitReader;
use super::history::History;
use super::slots;
use super::tables::{TableId, Tables};
use crate::error::PacketFault;

const ORIGIN_SLOT: usize = 0;
const VELOCITY_SLOT: usize = 3;
pub(crate) type Slots = [f64; slots::CLIENT_DATA.len()];

/// The recorder's state. The server truncates each number toward zero: see [`Precision`].
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct ClientData {
    /// The centre of the hull.
    pub origin: [f32; 3],
    /// In u/s.
    pub velocity: [f32; 3],
    /// Recoil added to the view, in degrees.
    pub punch_angles: [f32; 3],
    /// The eye's height above the origin.
    pub eye_height: f32,
    /// The engine's entity flags; see the constants.
    pub flags: u32,
    /// The player's own speed limit in u/s, or 0 for none.
    pub max_speed: f32,
    /// A duck has begun and not finished.
    pub duck_under_way: bool,
    /// Counts down from 1000 after the duck key is pressed.
    pub duck_timer_ms: f32,
    /// `fuser2`: in Counter-Strike, what is left of the slowdown after a jump.
    pub stamina_ms: f32,
    /// 0 dry, 1 feet, 2 waist, 3 eyes.
    pub water_level: u8,
    /// Above 0 while climbing out of water.
    pub water_jump_ms: f32,
    /// Hit points.
    pub health: f32,
    /// 0 while alive.
    pub dead_flag: u8,
    /// `iuser1`: 0 unless the recorder is watching someone.
    pub observer_mode: u8,
    /// The player has Half-Life's long jump module.
    pub long_jump: bool,
    /// For each axis of the origin: not sent since a packet was lost, so perhaps out of date.
    pub stale_origin: [bool; 3],
    /// The same for the velocity.
    pub stale_velocity: [bool; 3],
}

impl ClientData {
    /// The player stands on something.
    pub const ON_GROUND: u32 = 1 << 9;
    /// The player cannot move.
    pub const FROZEN: u32 = 1 << 12;
    /// The player has the small hull.
    pub const DUCKED: u32 = 1 << 14;
    /// The player drives a train.
    pub const ON_TRAIN: u32 = 1 << 24;
    /// The player has not joined a team yet, or only watches.
    pub const SPECTATOR: u32 = 1 << 26;

    #[inline]
    pub(super) fn from_snapshot(Snapshot { slots, stale }: &Snapshot) -> Self {
        let [
            ..,
            eye,
            flags,
            max_speed,
            under_way,
            duck,
            stamina,
            water,
            water_jump,
            health,
            dead,
            observer,
            module,
        ] = *slots;
        let vector = |first: usize| [0, 1, 2].map(|axis| slots[first + axis] as f32);
        let stale_axes = |first: usize| [0, 1, 2].map(|axis| stale >> (first + axis) & 1 != 0);
        Self {
            origin: vector(ORIGIN_SLOT),
            velocity: vector(VELOCITY_SLOT),
            punch_angles: vector(6),
            eye_height: eye as f32,
            flags: flags as i64 as u32,
            max_speed: max_speed as f32,
            duck_under_way: under_way != 0.0,
            duck_timer_ms: duck as f32,
            stamina_ms: stamina as f32,
            water_level: water as u8,
            water_jump_ms: water_jump as f32,
            health: health as f32,
            dead_flag: dead as u8,
            observer_mode: observer as u8,
            long_jump: module != 0.0,
            stale_origin: stale_axes(ORIGIN_SLOT),
            stale_velocity: stale_axes(VELOCITY_SLOT),
        }
    }

    pub(crate) fn to_slots(self) -> Slots {
        let ([x, y, z], [vx, vy, vz], [pitch, yaw, roll]) =
            (self.origin.map(f64::from), self.velocity.map(f64::from), self.punch_angles.map(f64::from));
        [
            x,
            y,
            z,
            vx,
            vy,
            vz,
            pitch,
            yaw,
            roll,
            self.eye_height.into(),
            self.flags.into(),
            self.max_speed.into(),
            self.duck_under_way.into(),
            self.duck_timer_ms.into(),
            self.stamina_ms.into(),
            self.water_level.into(),
            self.water_jump_ms.into(),
            self.health.into(),
            self.dead_flag.into(),
            self.observer_mode.into(),
            self.long_jump.into(),
        ]
    }
}

/// How finely, and how far, a server sends the recorder's origin and velocity.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Precision {
    /// The step of each coordinate, in units.
    pub origin_step: [f64; 3],
    /// Larger coordinates are sent as this.
    pub origin_max: [f64; 3],
    /// The step of each component of the velocity, in u/s.
    pub velocity_step: [f64; 3],
    /// Larger components are sent as this.
    pub velocity_max: [f64; 3],
}

impl Precision {
    pub(crate) fn of(tables: &Tables) -> Option<Self> {
        let table = tables.get(TableId::ClientData).ok()?;
        let axes =
            |first| Some([table.range_of(first)?, table.range_of(first + 1)?, table.range_of(first + 2)?]);
        let (origin, velocity) = (axes(ORIGIN_SLOT)?, axes(VELOCITY_SLOT)?);
        Some(Self {
            origin_step: origin.map(|(step, _)| step),
            origin_max: origin.map(|(_, max)| max),
            velocity_step: velocity.map(|(step, _)| step),
            velocity_max: velocity.map(|(_, max)| max),
        })
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Snapshot {
    slots: Slots,
    /// A bit for each slot that may have changed in a lost packet.
    stale: u32,
}

/// Steps over one message.
pub(crate) fn skip<'a>(input: &'a [u8], tables: &Tables) -> Result<&'a [u8], PacketFault> {
    let mut bits = BitReader::new(input);
    bits.optional(8);
    tables.get(TableId::ClientData)?.skip(&mut bits)?;
    skip_weapons(bits, tables)
}

/// Reads one message, which becomes the latest of `history`.
pub(crate) fn read<'a>(
    input: &'a [u8],
    tables: &Tables,
    sequence: i32,
    history: &mut History<Snapshot>,
) -> Result<&'a [u8], PacketFault> {
    let mut bits = BitReader::new(input);
    let base = bits.optional(8);
    let table = tables.get(TableId::ClientData)?;
    let mut snapshot = match base.map(|base| history.base(sequence, base as u8)) {
        None => Snapshot::default(),
        Some(Some(base)) => *base,
        // A sent value replaces the old one, so each field recovers when it next changes.
        Some(None) => Snapshot { stale: u32::MAX, ..*history.latest() },
    };
    snapshot.stale &= !table.read(&mut bits, &mut snapshot.slots)?;
    let rest = skip_weapons(bits, tables)?;
    history.store(sequence, snapshot);
    Ok(rest)
}

#[inline(always)]
fn skip_weapons<'a>(mut bits: BitReader<'a>, tables: &Tables) -> Result<&'a [u8], PacketFault> {
    while bits.optional(6).is_some() {
        tables.get(TableId::WeaponData)?.skip(&mut bits)?;
    }
    bits.finish()
}
