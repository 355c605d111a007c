//! Closed forms of the movement rules, for one key held.
//!
//! Angles are in degrees. `u` is the angle between the horizontal velocity and the wish direction,
//! `tilt` a slope's angle to the horizontal, and `y` the angle between the wish direction and the
//! horizontal direction into a slope. Gains are per command.
//!
//! ```
//! use kzdem_physics::{Player, Settings, theory::Air};
//!
//! let air = Air::new(&Settings::default(), &Player::default(), 0.01);
//! assert_eq!(format!("{:.2}", air.key.wall_angles(250.0).best_deg), "86.56");
//! ```

use crate::command::DUCKED_MOVE_FACTOR;
use crate::key::AIR_TARGET_SPEED;
pub use crate::key::Key;
use crate::player::Player;
use crate::settings::Settings;
use crate::world::MIN_FLOOR_NORMAL_Z;

/// The tilt above which a slope is a slide.
pub fn min_slide_tilt_deg() -> f64 {
    MIN_FLOOR_NORMAL_Z.acos().to_degrees()
}

/// The u at which `speed` has the component `along` in the wish direction.
pub fn u_deg(speed: f64, along: f64) -> f64 {
    (along / speed.max(f64::MIN_POSITIVE)).clamp(-1.0, 1.0).acos().to_degrees()
}

fn wish_speed(settings: &Settings, player: &Player) -> f64 {
    player.speed_limit(settings) * if player.ducked { DUCKED_MOVE_FACTOR } else { 1.0 }
}

/// Where `is_below` stops holding between `low` and `high`.
fn bisect(mut low: f64, mut high: f64, is_below: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..60 {
        let middle = low.midpoint(high);
        if is_below(middle) {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}

/// The values of u that gain speed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Angles {
    /// Below this the key adds nothing.
    pub min_deg: f64,
    /// This gains most.
    pub best_deg: f64,
    /// Above this the key costs speed.
    pub max_deg: f64,
}

impl Key {
    /// The V·cos u that gains most in the open.
    pub fn best_along(&self) -> f64 {
        (self.target_speed - self.max_dv).max(0.0)
    }

    /// The V·cos u that gains most along a wall.
    pub fn best_wall_along(&self) -> f64 {
        self.best_along().max(self.target_speed / 2.0)
    }

    /// The change of speed in the open.
    pub fn gain(&self, speed: f64, u_deg: f64) -> f64 {
        let along = speed * u_deg.to_radians().cos();
        let dv = self.dv(along);
        (speed * speed + dv * (2.0 * along + dv)).max(0.0).sqrt() - speed
    }

    /// The change of speed along a wall that the key presses into.
    pub fn wall_gain(&self, speed: f64, u_deg: f64) -> f64 {
        let cos = u_deg.to_radians().cos();
        self.dv(speed * cos) * cos
    }

    /// The angles that gain in the open.
    pub fn angles(&self, speed: f64) -> Angles {
        Angles {
            min_deg: u_deg(speed, self.target_speed),
            best_deg: u_deg(speed, self.best_along()),
            max_deg: u_deg(speed, -self.target_speed.min(self.max_dv / 2.0)),
        }
    }

    /// The angles that gain along a wall.
    pub fn wall_angles(&self, speed: f64) -> Angles {
        Angles { best_deg: u_deg(speed, self.best_wall_along()), max_deg: 90.0, ..self.angles(speed) }
    }
}

/// One command on the ground.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ground {
    /// What a key adds, after friction.
    pub key: Key,
    /// The share of the speed that friction takes.
    pub friction_share: f64,
    /// Friction takes at least its share of this speed.
    pub stop_speed: f64,
}

impl Ground {
    /// For commands of `dt` seconds, with the player's speed limit and duck state, away from edges.
    pub fn new(settings: &Settings, player: &Player, dt: f64) -> Self {
        let target_speed = wish_speed(settings, player);
        let scale = dt * player.friction_factor;
        Self {
            key: Key { target_speed, max_dv: settings.accelerate * target_speed * scale },
            friction_share: settings.friction * scale,
            stop_speed: settings.stop_speed,
        }
    }

    /// What friction leaves of `speed`.
    pub fn after_friction(&self, speed: f64) -> f64 {
        (speed - self.friction_share * speed.max(self.stop_speed)).max(0.0)
    }

    /// The change of speed in a WallRun, friction included.
    pub fn wall_run_gain(&self, speed: f64, u_deg: f64) -> f64 {
        let slowed = self.after_friction(speed);
        slowed + self.key.wall_gain(slowed, u_deg) - speed
    }

    /// The speed at which `gain` stops being positive.
    fn steady_speed(&self, gain: impl Fn(f64) -> f64) -> f64 {
        bisect(0.0, 100.0 * self.key.target_speed, |speed| gain(speed) > 0.0)
    }

    /// The speed at which a WallRun settles.
    pub fn wall_run_speed(&self, u_deg: f64) -> f64 {
        self.steady_speed(|speed| self.wall_run_gain(speed, u_deg))
    }

    /// The u of the fastest WallRun.
    pub fn best_wall_run_u_deg(&self) -> f64 {
        let best_deg = |speed| self.key.wall_angles(self.after_friction(speed)).best_deg;
        best_deg(self.steady_speed(|speed| self.wall_run_gain(speed, best_deg(speed))))
    }

    /// The change of speed in the open, friction included.
    pub fn prestrafe_gain(&self, speed: f64, u_deg: f64) -> f64 {
        let slowed = self.after_friction(speed);
        slowed + self.key.gain(slowed, u_deg) - speed
    }

    /// The speed at which a prestrafe settles.
    pub fn prestrafe_speed(&self, u_deg: f64) -> f64 {
        self.steady_speed(|speed| self.prestrafe_gain(speed, u_deg))
    }

    /// How far the velocity turns in each command of a settled prestrafe. The view has to keep up with it.
    pub fn prestrafe_turn_deg(&self, u_deg: f64) -> f64 {
        let (slowed, (sin, cos)) =
            (self.after_friction(self.prestrafe_speed(u_deg)), u_deg.to_radians().sin_cos());
        let dv = self.key.dv(slowed * cos);
        (dv * sin).atan2(slowed + dv * cos).to_degrees()
    }

    /// The u of the fastest prestrafe.
    pub fn best_prestrafe_u_deg(&self) -> f64 {
        self.key.angles(self.after_friction(self.max_prestrafe())).best_deg
    }

    /// The top speed of a prestrafe in the open.
    pub fn max_prestrafe(&self) -> f64 {
        self.steady_speed(|speed| {
            self.prestrafe_gain(speed, self.key.angles(self.after_friction(speed)).best_deg)
        })
    }
}

/// A climb straight up a slide, once it has settled.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Climb {
    /// What the key adds.
    pub dv: f64,
    /// The horizontal speed.
    pub speed: f64,
    /// The speed along the slope.
    pub slope_speed: f64,
    /// How fast the player rises.
    pub rise_speed: f64,
    /// The vz that a demo shows, after the second half of gravity.
    pub recorded_vz: f64,
}

/// One command in the air, which includes slides.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Air {
    /// What a key adds.
    pub key: Key,
    /// What gravity takes from vz.
    pub gravity_dv: f64,
}

impl Air {
    /// For commands of `dt` seconds, with the player's speed limit, duck state and gravity.
    pub fn new(settings: &Settings, player: &Player, dt: f64) -> Self {
        let wish_speed = wish_speed(settings, player);
        let max_dv = settings.air_accelerate * wish_speed * dt * player.friction_factor;
        Self {
            key: Key { target_speed: wish_speed.min(AIR_TARGET_SPEED), max_dv },
            gravity_dv: player.gravity(settings) * dt,
        }
    }

    /// The steepest slide that can be climbed from rest.
    pub fn max_climb_tilt_deg(&self) -> f64 {
        self.key.dv(0.0).atan2(self.gravity_dv).to_degrees()
    }

    /// The change of vz on a slope, for a key that adds `dv`.
    pub fn vertical_gain(&self, dv: f64, tilt_deg: f64, y_deg: f64) -> f64 {
        let (sin, cos) = tilt_deg.to_radians().sin_cos();
        dv * y_deg.to_radians().cos() * sin * cos - self.gravity_dv * sin * sin
    }

    /// The push into a slope that balances gravity.
    fn balance(&self, tilt_deg: f64) -> f64 {
        self.gravity_dv * tilt_deg.to_radians().tan()
    }

    /// The y beyond which a full key no longer gains vertical speed. Absent on a steep slide.
    pub fn max_gaining_y_deg(&self, tilt_deg: f64) -> Option<f64> {
        (tilt_deg < self.max_climb_tilt_deg()).then(|| u_deg(self.key.dv(0.0), self.balance(tilt_deg)))
    }

    /// Absent on a steep slide.
    pub fn steady_climb(&self, tilt_deg: f64) -> Option<Climb> {
        let dv = self.balance(tilt_deg);
        let (sin, cos) = tilt_deg.to_radians().sin_cos();
        let speed = self.key.target_speed - dv;
        let rise_speed = speed * sin / cos;
        let recorded_vz = rise_speed - self.gravity_dv / 2.0;
        (tilt_deg < self.max_climb_tilt_deg()).then_some(Climb {
            dv,
            speed,
            slope_speed: speed / cos,
            rise_speed,
            recorded_vz,
        })
    }

    /// The u that keeps a slide level. Absent on a steep slide.
    pub fn level_u_deg(&self, speed: f64, tilt_deg: f64) -> Option<f64> {
        let sinks = |u_deg: f64| {
            let (sin, cos) = u_deg.to_radians().sin_cos();
            self.key.dv(speed * cos) * sin < self.balance(tilt_deg)
        };
        (!sinks(90.0)).then(|| bisect(0.0, 90.0, sinks))
    }
}
