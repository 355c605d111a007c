//! The info block of a network record: the client's view, its command and the server's settings.
//!
//! Its fields lie at fixed offsets, so each part is read only when asked for.

use byteorder::{ByteOrder, LittleEndian as Le};

pub(crate) const INFO_BYTES: usize = 436;
type Block = [u8; INFO_BYTES];

/// A value at a fixed offset of the block.
trait Fixed {
    fn load(bytes: &[u8]) -> Self;
    fn store(&self, bytes: &mut [u8]);
}

macro_rules! fixed {
    ($type:ty, $load:expr, $store:expr) => {
        impl Fixed for $type {
            #[inline]
            fn load(bytes: &[u8]) -> Self {
                $load(bytes)
            }
            fn store(&self, bytes: &mut [u8]) {
                $store(bytes, *self)
            }
        }
    };
}

fixed!(u8, |bytes: &[u8]| bytes[0], |bytes: &mut [u8], value| bytes[0] = value);
fixed!(u16, Le::read_u16, Le::write_u16);
fixed!(i32, Le::read_i32, Le::write_i32);
fixed!(f32, Le::read_f32, Le::write_f32);
fixed!(bool, |bytes| Le::read_i32(bytes) != 0, |bytes, value| Le::write_i32(bytes, i32::from(value)));
fixed!(
    [f32; 3],
    |bytes: &[u8]| [0, 4, 8].map(|at| Le::read_f32(&bytes[at..])),
    |bytes: &mut [u8], value: [f32; 3]| Le::write_f32_into(&value, &mut bytes[..12])
);

/// Declares a struct with the offset of each field, so that reading and writing cannot disagree.
macro_rules! layout {
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $offset:literal $field:ident: $type:ty,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $type,)*
        }

        impl $name {
            #[inline]
            pub(crate) fn load(block: &Block) -> Self {
                Self { $($field: Fixed::load(&block[$offset..]),)* }
            }

            fn store(&self, block: &mut Block) {
                $(self.$field.store(&mut block[$offset..]);)*
            }
        }
    };
}

layout! {
    /// The client's own idea of the player, after the block's command.
    View {
        /// The real duration of the client frame, in seconds.
        64 frame_time_s: f32,
        /// The scoreboard between two maps is showing.
        72 intermission: bool,
        /// The game is paused.
        76 paused: bool,
        /// The client is a spectator.
        80 spectator: bool,
        /// The player stands on something.
        84 on_ground: bool,
        /// 0 dry, 1 feet, 2 waist, 3 eyes.
        88 water_level: i32,
        /// Predicted velocity, in u/s.
        92 velocity: [f32; 3],
        /// Predicted centre of the hull.
        104 origin: [f32; 3],
        /// Pitch, yaw and roll in degrees.
        132 angles: [f32; 3],
        /// Hit points.
        144 health: i32,
    }
}

layout! {
    /// One command as the client made it, before it was rounded for the network.
    UserCommand {
        /// Its length in milliseconds.
        238 msec: u8,
        /// Pitch, yaw and roll in degrees.
        240 angles: [f32; 3],
        /// Forward move, in u/s.
        252 forward: f32,
        /// Sideways move, in u/s; right is positive.
        256 side: f32,
        /// Upward move, in u/s.
        260 up: f32,
        /// The engine's button bits.
        266 buttons: u16,
    }
}

layout! {
    /// The server's movement settings.
    MoveVars {
        /// `sv_gravity`
        288 gravity: f32,
        /// `sv_stopspeed`
        292 stop_speed: f32,
        /// `sv_maxspeed`
        296 max_speed: f32,
        /// `sv_spectatormaxspeed`
        300 spectator_max_speed: f32,
        /// `sv_accelerate`
        304 accelerate: f32,
        /// `sv_airaccelerate`
        308 air_accelerate: f32,
        /// `sv_wateraccelerate`
        312 water_accelerate: f32,
        /// `sv_friction`
        316 friction: f32,
        /// `edgefriction`
        320 edge_friction: f32,
        /// `sv_waterfriction`
        324 water_friction: f32,
        /// `sv_bounce`
        332 bounce: f32,
        /// `sv_stepsize`
        336 step_size: f32,
        /// `sv_maxvelocity`
        340 max_velocity: f32,
        /// `sv_rollangle`
        388 roll_angle: f32,
        /// `sv_rollspeed`
        392 roll_speed: f32,
    }
}

/// The parts of an info block, for writing one.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Info {
    /// The state after the command.
    pub view: View,
    /// The command.
    pub command: UserCommand,
    /// The settings.
    pub move_vars: MoveVars,
}

impl Info {
    /// The block as a file holds it. Fields that have no name here are zero.
    pub fn to_bytes(&self) -> [u8; INFO_BYTES] {
        let mut block = [0; INFO_BYTES];
        self.view.store(&mut block);
        self.command.store(&mut block);
        self.move_vars.store(&mut block);
        block
    }
}
