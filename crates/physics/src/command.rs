//! What a player asks for in one frame.

use glam::{DVec2, DVec3};

/// Angles are sent as 16 bits, so in steps of this.
pub const ANGLE_STEP_DEG: f64 = 360.0 / 65536.0;
/// What a held key asks for in a stock client, in u/s: `cl_forwardspeed` and its kin.
pub const STOCK_KEY_SPEED: f64 = 400.0;
/// Move amounts are sent as 12 bits.
const MAX_MOVE: f64 = 2047.0;
/// What ducking leaves of the move amounts.
pub const DUCKED_MOVE_FACTOR: f64 = 0.333;

/// The same angle between -180° and 180°. Of a difference of two yaws, that is the shorter turn.
#[inline]
pub fn wrapped_deg(angle_deg: f64) -> f64 {
    // The first two are the last to the bit, without its division and its call.
    match angle_deg.abs() {
        ..179.0 => angle_deg + 0.0,
        181.0..539.0 => angle_deg - 360.0_f64.copysign(angle_deg),
        _ => angle_deg - 360.0 * (angle_deg / 360.0).round(),
    }
}

bitflags::bitflags! {
    /// The buttons of a command, with the engine's bits.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    pub struct Buttons: u16 {
        /// `+jump`
        const JUMP = 1 << 1;
        /// `+duck`
        const DUCK = 1 << 2;
        /// `+forward`
        const FORWARD = 1 << 3;
        /// `+back`
        const BACK = 1 << 4;
        /// `+use`
        const USE = 1 << 5;
        /// `+moveleft`
        const LEFT = 1 << 9;
        /// `+moveright`
        const RIGHT = 1 << 10;
    }
}

impl Buttons {
    /// The four keys that move the player.
    pub const MOVE_KEYS: Self = Self::FORWARD.union(Self::BACK).union(Self::LEFT).union(Self::RIGHT);

    /// The forward and side amounts that a stock client makes of these buttons, before it scales them down to the
    /// speed limit. A key that is not in `held` yet counts for half.
    #[inline]
    pub fn stock_moves(self, held: Self) -> DVec2 {
        let amount = |key| {
            f64::from(self.contains(key))
                * if held.contains(key) { STOCK_KEY_SPEED } else { STOCK_KEY_SPEED / 2.0 }
        };
        DVec2::new(amount(Self::FORWARD) - amount(Self::BACK), amount(Self::RIGHT) - amount(Self::LEFT))
    }
}

/// One command (`usercmd_t`), as the client made it. [`step`](crate::step) rounds it as the network does.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Command {
    /// Its length in milliseconds.
    pub msec: u8,
    /// Down is positive.
    pub pitch_deg: f64,
    /// Left is positive.
    pub yaw_deg: f64,
    /// Forward move, in u/s.
    pub forward: f64,
    /// Sideways move, in u/s; right is positive.
    pub side: f64,
    /// Upward move, in u/s.
    pub up: f64,
    /// The buttons held.
    pub buttons: Buttons,
}

impl Command {
    /// The server splits a longer command in two.
    pub const MAX_WHOLE_MSEC: u8 = 50;

    /// The command that the server runs: whole move amounts and 16-bit angles.
    #[inline]
    pub fn as_sent(&self) -> Self {
        let angle = |deg: f64| (deg / ANGLE_STEP_DEG) as i64 as f64 * ANGLE_STEP_DEG;
        let amount = |speed: f64| f64::from(speed.clamp(-MAX_MOVE, MAX_MOVE) as i32);
        Self {
            pitch_deg: angle(self.pitch_deg),
            yaw_deg: angle(self.yaw_deg),
            forward: amount(self.forward),
            side: amount(self.side),
            up: amount(self.up),
            ..*self
        }
    }

    /// Its length in seconds.
    #[inline]
    pub fn seconds(&self) -> f64 {
        f64::from(self.msec) / 1000.0
    }

    /// The command with its move scaled down to `max_speed`, as client and server both do.
    #[inline]
    pub fn limited_to(&self, max_speed: f64) -> Self {
        let square = DVec3::new(self.forward, self.side, self.up).length_squared();
        if square > max_speed * max_speed { self.scaled(max_speed / square.sqrt()) } else { *self }
    }

    #[inline]
    pub(crate) fn scaled(&self, factor: f64) -> Self {
        Self { forward: self.forward * factor, side: self.side * factor, up: self.up * factor, ..*self }
    }

    /// The horizontal unit vector along the view.
    pub fn facing(&self) -> DVec2 {
        unit_vector(self.yaw_deg.to_radians())
    }
}

/// The cosine and the sine of an angle in radians. They are the same to the last bit on every system, as those of the
/// standard library are not: a search can turn on that bit, and would find other lines in the browser.
#[inline]
pub fn unit_vector(angle: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(angle);
    DVec2::new(cos, sin)
}
