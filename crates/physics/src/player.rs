//! The state that one command hands to the next.

use glam::DVec3;

use crate::command::Buttons;
use crate::settings::Settings;

/// The share of the speed that each millisecond of stamina takes.
const STAMINA_COST_PER_MS: f64 = 0.00019;

/// The box that a player collides as. Its centre is the origin.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hull {
    /// 32 × 32 × 72.
    Standing,
    /// 32 × 32 × 36.
    Ducked,
}

impl Hull {
    /// The box's size on the two level axes, whichever the hull.
    pub const WIDTH: f64 = 32.0;
    /// The difference between the two hulls' half heights. A duck lowers the origin by this on the ground, and draws
    /// the feet up by it in the air.
    pub const DUCK_SHIFT: f64 = 18.0;

    /// Half the box's size on each axis.
    #[inline]
    pub fn half_size(self) -> DVec3 {
        DVec3::new(Self::WIDTH / 2.0, Self::WIDTH / 2.0, if self == Self::Ducked { 18.0 } else { 36.0 })
    }
}

/// A player between two commands. The default stands still in the air, holding a knife.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Player {
    /// The centre of the hull.
    pub origin: DVec3,
    /// In u/s.
    pub velocity: DVec3,
    /// The push of a trigger or conveyor. It moves the player without becoming velocity.
    pub base_velocity: DVec3,
    /// Recoil added to the view: pitch, yaw and roll in degrees.
    pub punch_deg: DVec3,
    /// The result of the last ground test.
    pub on_ground: bool,
    /// The small hull is in use.
    pub ducked: bool,
    /// A duck has begun and not finished.
    pub duck_under_way: bool,
    /// Counts down from 1000 after the duck key is pressed.
    pub duck_timer_ms: f64,
    /// What is left of Counter-Strike's slowdown after a jump.
    pub stamina_ms: f64,
    /// The buttons of the previous command.
    pub previous_buttons: Buttons,
    /// The player's own speed limit, set by the weapon; 0 for none.
    pub max_speed: f64,
    /// Multiplies gravity.
    pub gravity_factor: f64,
    /// Multiplies friction and acceleration.
    pub friction_factor: f64,
    /// Has Half-Life's long jump module.
    pub long_jump: bool,
    /// Frozen or driving a train: the move keys do nothing.
    pub frozen: bool,
}

impl Default for Player {
    #[inline]
    fn default() -> Self {
        Self {
            origin: DVec3::ZERO,
            velocity: DVec3::ZERO,
            base_velocity: DVec3::ZERO,
            punch_deg: DVec3::ZERO,
            on_ground: false,
            ducked: false,
            duck_under_way: false,
            duck_timer_ms: 0.0,
            stamina_ms: 0.0,
            previous_buttons: Buttons::empty(),
            max_speed: 250.0,
            gravity_factor: 1.0,
            friction_factor: 1.0,
            long_jump: false,
            frozen: false,
        }
    }
}

impl Player {
    /// The hull in use.
    #[inline]
    pub fn hull(&self) -> Hull {
        if self.ducked { Hull::Ducked } else { Hull::Standing }
    }

    /// The height of the bottom of the hull.
    #[inline]
    pub fn feet_z(&self) -> f64 {
        self.origin.z - self.hull().half_size().z
    }

    /// Horizontal speed.
    #[inline]
    pub fn speed(&self) -> f64 {
        self.velocity.truncate().length()
    }

    /// The smaller of the server's speed limit and the player's own.
    #[inline]
    pub fn speed_limit(&self, settings: &Settings) -> f64 {
        if self.max_speed > 0.0 { self.max_speed.min(settings.max_speed) } else { settings.max_speed }
    }

    /// What a recent jump leaves of the next jump, and of the speed in each ground command.
    #[inline]
    pub(crate) fn stamina_factor(&self) -> f64 {
        1.0 - STAMINA_COST_PER_MS * self.stamina_ms
    }

    /// The pull on this player, in u/s².
    pub fn gravity(&self, settings: &Settings) -> f64 {
        settings.gravity * self.gravity_factor
    }

    /// How much of the speed into a wall or slide a clip takes away. Above 1 the player bounces off, which
    /// happens with less than the usual friction.
    pub fn overbounce(&self, settings: &Settings) -> f64 {
        1.0 + settings.bounce * (1.0 - self.friction_factor)
    }

    /// What gravity takes from vz before the move of a command of `seconds`, and again after it.
    #[inline]
    pub fn half_gravity(&self, settings: &Settings, seconds: f64) -> f64 {
        self.gravity(settings) * seconds / 2.0
    }

    /// How far the player falls in a command of `seconds` if nothing is in the way.
    pub fn free_fall(&self, settings: &Settings, seconds: f64) -> f64 {
        (self.half_gravity(settings, seconds) - self.velocity.z) * seconds
    }
}
