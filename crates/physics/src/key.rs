//! The one rule by which a key adds speed, on the ground and in the air.

/// In the air, a key adds speed only until the velocity along the wish direction reaches this.
pub const AIR_TARGET_SPEED: f64 = 30.0;

/// What a held key adds in one command.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Key {
    /// It adds nothing once V·cos u reaches this.
    pub target_speed: f64,
    /// The most that it adds.
    pub max_dv: f64,
}

impl Key {
    /// dV where V·cos u is `along`.
    #[inline]
    pub fn dv(&self, along: f64) -> f64 {
        (self.target_speed - along).min(self.max_dv).max(0.0)
    }
}
