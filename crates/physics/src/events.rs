//! What happened during a command.

use glam::{DVec2, DVec3};

use crate::key::Key;

/// What happened during a command.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Events {
    /// The move was a ground move, with friction.
    pub walked: bool,
    /// A drop ahead raised the friction.
    pub edge_friction: bool,
    /// The player was on a ladder when the command began.
    pub climbed: bool,
    /// The move was a swim.
    pub swam: bool,
    /// A trigger or a conveyor carried the player, or had just let go.
    pub pushed: bool,
    /// The player jumped.
    pub jumped: bool,
    /// The jump was fast enough to lose speed.
    pub jump_capped: bool,
    /// Absent when no move key counted.
    pub acceleration: Option<Acceleration>,
    /// The velocity that entered the move, before any clip.
    pub move_velocity: DVec3,
    /// What each half of gravity took from vz, in u/s.
    pub half_gravity: f64,
    pub(crate) clips: [Clip; 4],
    pub(crate) clip_count: u8,
}

impl Events {
    /// The planes that clipped the velocity, in order.
    #[inline]
    pub fn clips(&self) -> &[Clip] {
        &self.clips[..self.clip_count.into()]
    }
}

/// The acceleration step of a command.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Acceleration {
    /// The horizontal velocity that it saw; on the ground, after friction.
    pub velocity: DVec2,
    /// The unit wish direction.
    pub direction: DVec2,
    /// It adds nothing once the velocity along `direction` reaches this.
    pub target_speed: f64,
    /// The most it adds in this command.
    pub limit: f64,
}

impl Acceleration {
    /// The velocity along the wish direction: V·cos u.
    #[inline]
    pub fn along(&self) -> f64 {
        self.velocity.dot(self.direction)
    }

    /// The speed added along the wish direction.
    #[inline]
    pub fn dv(&self) -> f64 {
        self.key().dv(self.along())
    }

    /// What the key could add at any angle.
    #[inline]
    pub fn key(&self) -> Key {
        Key { target_speed: self.target_speed, max_dv: self.limit }
    }

    /// The unsigned angle between velocity and wish direction. Absent with no speed.
    pub fn u_deg(&self) -> Option<f64> {
        (self.velocity != DVec2::ZERO)
            .then(|| self.velocity.perp_dot(self.direction).abs().atan2(self.along()).to_degrees())
    }
}

/// One plane met by the move.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Clip {
    /// Its unit normal.
    pub normal: DVec3,
    /// The speed into it, which was lost.
    pub speed: f64,
}
