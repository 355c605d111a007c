//! Where to point the move keys so as to gain speed and head for a place.

use std::f64::consts::{FRAC_PI_2, PI};

use glam::{DVec2, DVec3};
use kzdem_physics::{AIR_TARGET_SPEED, MIN_FLOOR_NORMAL_Z, Player, Settings, unit_vector};
use serde::{Deserialize, Serialize};

use super::skill::key_speed;

/// A plane whose normal has less z than this is a wall or a ceiling.
pub(super) const MIN_RAMP_NORMAL_Z: f64 = 0.05;
/// A line that is off its heading by less than this, in radians, gives up no speed to turn.
const FREE_TURN: f64 = 0.1;
/// The widest angle between an arc and its chord, in radians.
const MAX_CURVE: f64 = 1.2;

/// What a flight does that would carry past its spot.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Surplus {
    Overshoot,
    Brake,
    /// It keeps its speed and flies an arc: to the left for 1, to the right for -1.
    Curve(f64),
}

/// A place to land on.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Spot {
    pub feet: DVec3,
    /// Until then the move follows the route.
    pub from_ms: u32,
    pub surplus: Surplus,
}

/// The direction to move in, and the speed not to pass.
#[derive(Debug, Clone, Copy)]
pub(super) struct Heading {
    pub way: DVec2,
    pub top_speed: f64,
}

#[inline]
pub(super) fn is_ramp(normal: DVec3) -> bool {
    (MIN_RAMP_NORMAL_Z..MIN_FLOOR_NORMAL_Z).contains(&normal.z)
}

/// The heading that lands a flight on `spot`. `tuck` is how far the feet may yet be drawn up.
pub(super) fn onto(spot: &Spot, player: &Player, settings: &Settings, tuck: f64) -> Heading {
    let chord = (spot.feet - player.origin).truncate();
    let distance = chord.length();
    let straight =
        Heading { way: if distance > 0.0 { chord / distance } else { DVec2::X }, top_speed: f64::MAX };
    let (gravity, vz) = (player.gravity(settings), player.velocity.z);
    let square = vz * vz + 2.0 * gravity * (player.feet_z() + tuck - spot.feet.z);
    if player.on_ground || gravity <= 0.0 || square <= 0.0 {
        return straight;
    }
    let left_s = (vz + square.sqrt()) / gravity;
    let share = distance / (player.speed() * left_s);
    if !(left_s > 0.0 && share < 1.0) {
        return straight;
    }
    match spot.surplus {
        Surplus::Overshoot => straight,
        Surplus::Brake => Heading { top_speed: distance / left_s, ..straight },
        Surplus::Curve(side) => {
            // An arc at the angle a to its chord is longer than that by a / sin a, which is about 1 + a² / 6.
            let angle = (6.0 * (1.0 - share)).sqrt();
            Heading {
                way: straight.way.rotate(unit_vector(side * angle.min(MAX_CURVE))),
                top_speed: 1.5 * distance / left_s,
            }
        }
    }
}

/// The wish direction that gains most speed while it turns toward `heading`, or with `sharpness` turns harder.
#[inline]
pub(super) fn wish(
    player: &Player,
    settings: &Settings,
    seconds: f64,
    walks: bool,
    heading: Heading,
    sharpness: f64,
) -> DVec2 {
    let velocity = player.velocity.truncate();
    let speed = velocity.length();
    if speed < AIR_TARGET_SPEED {
        return heading.way;
    }
    if speed > heading.top_speed && !walks {
        return heading.way * heading.top_speed - velocity;
    }
    let along = velocity / speed;
    let key_speed = key_speed(player, settings);
    let push = key_speed * seconds * player.friction_factor;
    let cos = match walks {
        true => (key_speed - settings.accelerate * push) / (speed * (1.0 - settings.friction * seconds)),
        false => (AIR_TARGET_SPEED - settings.air_accelerate * push) / speed,
    };
    let cos = cos.clamp(0.0, 1.0);
    let (error_cos, error_sin) = (along.dot(heading.way), along.perp_dot(heading.way));
    let mut turn = DVec2::new(cos, (1.0 - cos * cos).sqrt());
    if walks && error_cos < cos {
        turn = DVec2::new(error_cos, error_sin.abs());
    }
    if sharpness > 0.0 && error_cos < 1.0 - FREE_TURN * FREE_TURN / 2.0 {
        let error = (2.0 - 2.0 * error_cos).sqrt();
        let harder = turn + turn.perp() * sharpness * 2.0 * (error - FREE_TURN);
        turn = if harder.y > 0.0 { harder } else { turn };
    }
    along.rotate(DVec2::new(turn.x, turn.y.copysign(error_sin)))
}

/// The yaw and the pitch, in degrees, that look along `way`.
#[inline]
pub(super) fn view_deg(way: DVec3) -> (f64, f64) {
    let pitch = if way.z == 0.0 { 0.0 } else { -way.z.atan2(way.truncate().length()) };
    (angle(way.truncate()).to_degrees(), pitch.to_degrees())
}

/// The angle of `way` in radians, to within a fifth of the step in which angles are sent. It spares the search a call
/// of `atan2` in every step.
#[inline]
pub(super) fn angle(way: DVec2) -> f64 {
    // Abramowitz and Stegun, 4.4.47.
    const ODD_POWERS: [f64; 5] = [0.999_866, -0.330_299_5, 0.180_141, -0.085_133, 0.020_835_1];
    let size = way.abs();
    let slope = size.min_element() / size.max_element().max(f64::MIN_POSITIVE);
    let octant = slope * ODD_POWERS.iter().rev().fold(0.0, |sum, factor| sum * slope * slope + factor);
    let quadrant = if size.y > size.x { FRAC_PI_2 - octant } else { octant };
    (if way.x < 0.0 { PI - quadrant } else { quadrant }).copysign(way.y)
}

/// The view with which W and D climb a ladder along `way`. D points into the ladder or out of it, which the game
/// turns into climbing up or down, and W adds to that.
pub(super) fn ladder_view_deg(normal: DVec3, way: DVec3) -> (f64, f64) {
    let right = normal.truncate().normalize_or(DVec2::X) * if way.z >= 0.0 { -1.0 } else { 1.0 };
    let forward = right.perp();
    let (yaw_deg, _) = view_deg(forward.extend(0.0));
    (yaw_deg, -way.z.atan2(way.truncate().dot(forward).max(0.0)).to_degrees())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_angle_is_well_within_a_step_of_the_view() {
        for step in -999..=1000 {
            let exact = f64::from(step) * PI / 1000.0;
            let error_deg = (angle(DVec2::from_angle(exact) * 300.0) - exact).to_degrees();
            assert!(error_deg.abs() < kzdem_physics::ANGLE_STEP_DEG / 5.0, "{exact} {error_deg}");
        }
        assert_eq!(angle(DVec2::ZERO), 0.0);
    }
}
