//! Closed forms of the movement rules.
//!
//! Angles are in degrees. `u` is the angle between the horizontal velocity and the wish direction,
//! `tilt` a slope's angle to the horizontal, and `y` the angle between the wish direction and the
//! horizontal direction into a slope.

use crate::duck::DUCKED_MOVE_FACTOR;
use crate::movement::AIR_TARGET_SPEED;
use crate::{MIN_FLOOR_NORMAL_Z, Player, Settings};

/// The tilt above which a slope is a slide.
pub fn min_slide_tilt_deg() -> f64 {
    MIN_FLOOR_NORMAL_Z.acos().to_degrees()
}

/// The best that one command can do in the air, with one key held.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Air {
    /// A key adds nothing once V·cos u reaches this.
    pub target_speed: f64,
    /// The most that a key adds.
    pub max_dv: f64,
    /// What gravity takes from vz.
    pub gravity_dv: f64,
}

impl Air {
    /// For commands of `dt` seconds, with the player's speed limit, duck state and gravity.
    pub fn new(settings: &Settings, player: &Player, dt: f64) -> Self {
        let wish_speed = player.speed_limit(settings) * if player.ducked { DUCKED_MOVE_FACTOR } else { 1.0 };
        Self {
            target_speed: wish_speed.min(AIR_TARGET_SPEED),
            max_dv: settings.air_accelerate * wish_speed * dt * player.friction_factor,
            gravity_dv: player.gravity(settings) * dt,
        }
    }

    /// The steepest slide that can be climbed from rest.
    pub fn max_climb_tilt_deg(&self) -> f64 {
        self.max_dv.min(self.target_speed).atan2(self.gravity_dv).to_degrees()
    }

    /// The change of vz in a command on a slope, for a key that adds `dv`.
    pub fn vertical_gain(&self, dv: f64, tilt_deg: f64, y_deg: f64) -> f64 {
        let (sin, cos) = tilt_deg.to_radians().sin_cos();
        dv * y_deg.to_radians().cos() * sin * cos - self.gravity_dv * sin * sin
    }
}
