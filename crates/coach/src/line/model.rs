//! A frame in the air or on one plane, as a smooth function for the solver.
//!
//! It gives what the engine's step gives, with two freedoms that make whole numbers continuous. A frame
//! can be *stretched*, so that the solver can move a touch or a change of keys in time. And its *side*
//! can lie between left and right, which stands for changing keys every few frames. Both are taken
//! away again before a line is played.

use std::f64::consts::FRAC_PI_2;

use glam::DVec3;
use kzdem_physics::theory::Key;
use kzdem_physics::{Plane, Player};

use super::direction::heading_after;
use crate::solver::{Real, SIZE, Vector};

/// The horizontal speed.
pub(crate) const SPEED: usize = 0;
/// The direction of travel in radians, counted on past a full turn.
pub(crate) const HEADING: usize = 1;
pub(crate) const VZ: usize = 2;
/// How many real frames each frame of this stretch stands for.
pub(crate) const STRETCH: usize = 3;
/// A control: about V·cos u, in u/s.
pub(crate) const ALONG: usize = 4;
/// A control: 1 for a push to the left, -1 to the right.
pub(crate) const SIDE: usize = 5;
/// A control: the [`STRETCH`] of the next frame, where that begins a new stretch.
pub(crate) const NEXT_STRETCH: usize = 6;
/// The origin, in three places.
pub(crate) const ORIGIN: usize = 7;
/// The view in degrees, counted on past a full turn.
pub(crate) const YAW: usize = 10;
/// Its turn in degrees per frame.
pub(crate) const TURN: usize = 11;
pub(crate) const TIME: usize = 12;
/// A result: how far behind the plane the frame would have ended without the clip.
pub(crate) const DEPTH: usize = 4;
/// A result: the change of [`TURN`].
pub(crate) const TURN_CHANGE: usize = 5;

/// Keeps [`ALONG`] a usable measure of the angle near a standstill, in u/s.
const STEERING_SPEED: f64 = 20.0;

/// What is fixed about one frame.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Frame {
    pub seconds: f64,
    pub half_gravity: f64,
    pub key: Key,
    /// The corners of dV are rounded over this much V·cos u.
    pub softness: f64,
    /// How far to the left of the view the keys push, in radians. Absent if the view has no limits.
    pub push_angle: Option<f64>,
    /// Where the origin rests, if the frame is clipped.
    pub plane: Option<Plane>,
    /// At a seam, the plane that clips the frame first.
    pub earlier_normal: Option<DVec3>,
    pub ends_stretch: bool,
}

/// The model's state of `player`, with its heading counted on from `heading`.
pub(crate) fn state_of(player: &Player, heading: f64, yaw_deg: f64, turn_deg: f64, time_s: f64) -> Vector {
    let mut state = [0.0; SIZE];
    state[SPEED] = player.speed();
    state[HEADING] = heading_after(heading, player);
    state[VZ] = player.velocity.z;
    state[STRETCH] = 1.0;
    state[ORIGIN..ORIGIN + 3].copy_from_slice(&player.origin.to_array());
    state[YAW] = yaw_deg;
    state[TURN] = turn_deg;
    state[TIME] = time_s;
    state
}

pub(crate) fn origin_of(state: &Vector) -> DVec3 {
    DVec3::from_slice(&state[ORIGIN..])
}

/// The wish direction that the controls stand for, in radians.
pub(crate) fn wish_angle(variables: &Vector) -> f64 {
    variables[HEADING] + variables[SIDE] * (FRAC_PI_2 - variables[ALONG] / along_per_radian(variables[SPEED]))
}

/// How much [`ALONG`] turns the wish direction by one radian at `speed`.
pub(crate) fn along_per_radian(speed: f64) -> f64 {
    speed.hypot(STEERING_SPEED)
}

/// The [`ALONG`] of a wish direction `u` radians toward its side.
pub(crate) fn along_of(speed: f64, u: f64) -> f64 {
    (FRAC_PI_2 - u) * along_per_radian(speed)
}

impl Frame {
    /// dV, with its two corners rounded.
    fn dv<R: Real>(&self, along: R) -> R {
        let room = self.key.target_speed - along.value();
        let spare = room - self.key.max_dv;
        let [to_dead, to_full] = [room, spare].map(|gap| (gap * gap + self.softness * self.softness).sqrt());
        // The best angle often lies on the corner where dV is full. Its true curvature fades so fast that
        // Newton's step would leap to and fro across it, so a wider one is given.
        let curvature = self.softness / 2.0 * (self.softness / to_dead.powi(3) - 1.0 / (to_full * to_full));
        along.through(
            (self.key.max_dv + to_dead - to_full) / 2.0,
            (spare / to_full - room / to_dead) / 2.0,
            curvature,
        )
    }

    pub fn advance<R: Real>(&self, variables: &[R; SIZE]) -> [R; SIZE] {
        let [speed, heading, stretch] = [SPEED, HEADING, STRETCH].map(|index| variables[index]);
        let origin = [0, 1, 2].map(|axis| variables[ORIGIN + axis]);
        let mut after = [R::constant(0.0); SIZE];

        // The key, seen along the velocity: ahead, and to the left.
        let tilt = variables[ALONG] * (speed.square() + STEERING_SPEED * STEERING_SPEED).root().inverse();
        let (cos_u, sin_u) = tilt.sine_cosine();
        let along = speed * cos_u;
        let dv = self.dv(along);
        let push = [dv * cos_u, dv * sin_u * variables[SIDE]];
        let mut ahead = speed + stretch * push[0];
        let mut left = stretch * push[1];
        let mut vz = variables[VZ] - stretch * self.half_gravity;
        let seconds = stretch * self.seconds;

        let mut height = R::constant(0.0);
        let square = match self.plane {
            None => speed.square() + stretch * dv * (along * 2.0 + dv),
            Some(Plane { normal, distance }) => {
                let (sin, cos) = heading.sine_cosine();
                let seen = |normal: DVec3| [cos * normal.x + sin * normal.y, cos * normal.y - sin * normal.x];
                if let Some(earlier) = self.earlier_normal {
                    let facing = seen(earlier);
                    let clip = -(ahead * facing[0] + left * facing[1] + vz * earlier.z);
                    ahead = ahead + clip * facing[0];
                    left = left + clip * facing[1];
                    vz = vz + clip * earlier.z;
                }
                let facing = seen(normal);
                let clip = -(ahead * facing[0] + left * facing[1] + vz * normal.z);
                height = origin[0] * normal.x + origin[1] * normal.y + origin[2] * normal.z + -distance;
                after[DEPTH] = seconds * clip - height;
                ahead = ahead + clip * facing[0];
                left = left + clip * facing[1];
                vz = vz + clip * normal.z;
                // A push adds its own square to the square of the speed, once for each real frame.
                let pull = 2.0 * self.half_gravity;
                let into = push[0] * facing[0] + push[1] * facing[1] + -pull * normal.z;
                let along_plane = dv.square() - into.square() + pull * pull;
                ahead.square() + left.square() + (stretch - stretch.square()) * along_plane
            }
        };
        after[SPEED] = square.root();
        after[HEADING] = heading + R::angle(ahead, left);
        after[VZ] = vz - stretch * self.half_gravity;
        after[STRETCH] = if self.ends_stretch { variables[NEXT_STRETCH] } else { stretch };
        after[TIME] = variables[TIME] + seconds;

        let (sin, cos) = after[HEADING].sine_cosine();
        let travel = after[SPEED] * seconds;
        let normal = self.plane.map_or(DVec3::ZERO, |plane| plane.normal);
        for (axis, travel) in [travel * cos, travel * sin, vz * seconds].into_iter().enumerate() {
            after[ORIGIN + axis] = origin[axis] + travel - height * normal[axis];
        }

        if let Some(push_angle) = self.push_angle {
            let side = variables[SIDE].value();
            let yaw = (heading - tilt * side + (side * FRAC_PI_2 - push_angle)) * 1_f64.to_degrees();
            after[YAW] = yaw + 360.0 * ((variables[YAW].value() - yaw.value()) / 360.0).round();
            let per_frame = stretch.inverse();
            after[TURN] = (after[YAW] - variables[YAW]) * per_frame;
            after[TURN_CHANGE] = (after[TURN] - variables[TURN]) * per_frame;
        }
        after
    }
}

#[cfg(test)]
mod tests {
    use kzdem_physics::{Command, OpenAir, Settings, TRACE_GAP, step, theory};

    use super::*;

    #[test]
    fn an_unstretched_frame_is_the_engines() {
        let mut settings = Settings::default();
        settings.rounding = false;
        let mut player = Player::default();
        player.velocity = DVec3::new(120.0, 380.0, -260.0);
        let normal = DVec3::new(0.6, 0.48, 0.64);
        for (along, side, is_clipped) in
            [(-20.0, 1.0, false), (12.0, -1.0, false), (45.0, 1.0, false), (9.0, 1.0, true)]
        {
            player.velocity.y = if is_clipped { 100.0 } else { 380.0 };
            let air = theory::Air::new(&settings, &player, 0.01);
            let plane = is_clipped.then_some(Plane { normal, distance: -0.1 });
            let frame = Frame {
                seconds: 0.01,
                half_gravity: 4.0,
                key: air.key,
                softness: 1e-6,
                push_angle: None,
                plane,
                earlier_normal: None,
                ends_stretch: false,
            };
            let mut variables = state_of(&player, 0.0, 0.0, 0.0, 0.0);
            variables[ALONG] = along;
            variables[SIDE] = side;
            let command = Command {
                msec: 10,
                forward: 250.0,
                yaw_deg: wish_angle(&variables).to_degrees(),
                ..Command::default()
            };
            let real = match is_clipped {
                true => step(&player, &command, &settings, &Plane { normal, distance: -0.1 - TRACE_GAP }),
                false => step(&player, &command, &settings, &OpenAir),
            };
            assert_eq!(real.events.clips().len(), usize::from(is_clipped));
            let expected = state_of(&real.player, 0.0, 0.0, 0.0, 0.01);
            let modelled = frame.advance(&variables);
            for index in [SPEED, HEADING, VZ, ORIGIN, ORIGIN + 1, ORIGIN + 2, TIME] {
                assert!(
                    (modelled[index] - expected[index]).abs() < 1e-6,
                    "{along} {index}: {modelled:?} {expected:?}"
                );
            }
        }
    }
}
