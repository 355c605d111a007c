//! One client frame as the file has it.

use glam::Vec3;
use kzdem_demo::{ClientData, Entity, UserCommand, View};
use kzdem_physics::{Buttons, Command, JUMP_STAMINA_MS};

use super::keys::KeyLog;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Tick {
    pub number: i32,
    pub time_s: f32,
    pub pitch_deg: f32,
    pub yaw_deg: f32,
    pub keys: KeyLog,
    /// An index into the recording's settings.
    pub settings: u32,
    /// The frame before it in the file is the frame before it in the game.
    pub follows: bool,
    pub input: Option<Input>,
    /// The state after this frame's command.
    pub sample: Option<Sample>,
}

impl Tick {
    pub fn command(&self, input: &Input) -> Command {
        Command {
            msec: input.msec,
            pitch_deg: self.pitch_deg.into(),
            yaw_deg: self.yaw_deg.into(),
            forward: input.forward.into(),
            side: input.side.into(),
            up: input.up.into(),
            buttons: input.buttons,
        }
    }
}

/// The part of a command that only a network record holds.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Input {
    pub msec: u8,
    pub buttons: Buttons,
    pub forward: f32,
    pub side: f32,
    pub up: f32,
}

impl From<UserCommand> for Input {
    fn from(UserCommand { msec, forward, side, up, buttons, .. }: UserCommand) -> Self {
        Self { msec, buttons: Buttons::from_bits_truncate(buttons), forward, side, up }
    }
}

/// Where a sample comes from.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Witness {
    /// The server's own state, truncated.
    Server,
    /// The client's copy of the server's origin and velocity after this very command.
    Copy,
    /// The client's guess, made by running this many commands on an older truncated state.
    Prediction { lag: u8 },
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Sample {
    pub velocity: Vec3,
    pub on_ground: bool,
    pub witness: Witness,
}

/// The rest of a sample, which only the replay reads.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Detail {
    pub origin: Vec3,
    /// Unless the server is the witness, this is the last status that it sent before the frame.
    pub status: Status,
}

impl Sample {
    pub fn is_server(&self) -> bool {
        self.witness == Witness::Server
    }
}

/// Which rules move the player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Walking,
    Ladder,
    Water,
    Noclip,
    Dead,
    Spectating,
    Paused,
}

impl Mode {
    /// What the client itself knows, which is less than the server.
    pub fn of_view(view: &View) -> Option<Self> {
        match view {
            View { spectator: true, .. } => Some(Self::Spectating),
            View { paused: true, .. } | View { intermission: true, .. } => Some(Self::Paused),
            View { water_level: 2.., .. } => Some(Self::Water),
            _ => None,
        }
    }

    fn of_server(data: &ClientData, entity: Option<&Entity>) -> Self {
        // An entity that was never described has move type 0, like a corpse, but no model.
        match entity.filter(|entity| entity.move_type != 0 || entity.model_index != 0) {
            _ if data.observer_mode != 0 => Self::Spectating,
            _ if data.dead_flag != 0 => Self::Dead,
            Some(Entity { move_type: 0 | 6 | 10, .. }) => Self::Dead,
            Some(Entity { move_type: 5, .. }) => Self::Ladder,
            // Counter-Strike flies a player from camera to camera until they have chosen a team.
            Some(Entity { move_type: 8, solid: 0, .. }) if data.flags & ClientData::SPECTATOR != 0 => {
                Self::Spectating
            }
            Some(Entity { move_type: 8, .. }) => Self::Noclip,
            _ if data.water_level >= 2 || data.water_jump_ms > 0.0 => Self::Water,
            _ => Self::Walking,
        }
    }
}

/// Everything about a player but origin, velocity and ground.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Status {
    pub mode: Mode,
    pub ducked: bool,
    pub duck_under_way: bool,
    pub frozen: bool,
    pub long_jump: bool,
    pub duck_timer_ms: f32,
    pub stamina_ms: f32,
    pub max_speed: f32,
    /// In a sample the two factors are as the file has them, and in a state of the replay as they were
    /// recovered.
    pub gravity_factor: f32,
    pub friction_factor: f32,
    pub punch_deg: Vec3,
    pub base_velocity: Vec3,
}

impl Default for Status {
    #[inline]
    fn default() -> Self {
        Self::new(&ClientData::default(), None, false)
    }
}

impl Status {
    #[inline]
    pub fn new(data: &ClientData, entity: Option<&Entity>, has_stamina: bool) -> Self {
        // Stamina falls by whole milliseconds, so the fraction that is not sent never changes.
        let stamina_ms = match has_stamina && data.stamina_ms > 0.0 {
            true => data.stamina_ms.trunc() + JUMP_STAMINA_MS.fract() as f32,
            false => 0.0,
        };
        Self {
            mode: Mode::of_server(data, entity),
            ducked: data.flags & ClientData::DUCKED != 0,
            duck_under_way: data.duck_under_way,
            frozen: data.flags & (ClientData::FROZEN | ClientData::ON_TRAIN) != 0,
            long_jump: data.long_jump,
            duck_timer_ms: data.duck_timer_ms,
            stamina_ms,
            max_speed: data.max_speed,
            gravity_factor: entity.map_or(1.0, |entity| entity.gravity_factor),
            friction_factor: entity.map_or(1.0, |entity| entity.friction_factor),
            punch_deg: data.punch_angles.into(),
            base_velocity: entity.map_or(Vec3::ZERO, |entity| entity.base_velocity.into()),
        }
    }

    pub fn numbers(&self) -> [f32; 11] {
        let Self { duck_timer_ms, stamina_ms, max_speed, gravity_factor, friction_factor, .. } = *self;
        let [pitch, yaw, roll] = self.punch_deg.to_array();
        let [x, y, z] = self.base_velocity.to_array();
        [duck_timer_ms, stamina_ms, max_speed, gravity_factor, friction_factor, pitch, yaw, roll, x, y, z]
    }
}
