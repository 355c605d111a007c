//! A frame in the air, on the ground or on one plane, as a smooth function for the solver.
//!
//! It gives what the engine's step gives, with two freedoms that make whole numbers continuous. A frame
//! can be *stretched*, so that the solver can move a touch or a change of keys in time. And its *side*
//! can lie between left and right, which stands for changing keys every few frames. Both are taken
//! away again before a line is played.

use std::f64::consts::FRAC_PI_2;
use std::ops::{Add, Mul};

use glam::{DVec2, DVec3};
use kzdem_physics::theory::Key;
use kzdem_physics::{Plane, Player};
use kzdem_solver::{Jet, Quadratic, Real, Results, SIZE, Vector, direction_of};

use super::direction::heading_after;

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

/// The variables that a frame is not linear in, in the order of its jets. The key depends on the first two.
const CURVED: [usize; 6] = [SPEED, ALONG, HEADING, VZ, STRETCH, SIDE];

/// Keeps [`ALONG`] a usable measure of the angle near a standstill, in u/s.
const STEERING_SPEED: f64 = 20.0;

/// What is fixed about one frame.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Frame {
    pub seconds: f64,
    pub half_gravity: f64,
    /// The share of the speed that friction leaves: 1 in the air.
    pub kept: f64,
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
    /// The solver is not told how a turn curves with the stretch. It would get only the new view's half of that, since
    /// the old view is a linear variable, and in short frames that half alone stalls Newton's steps.
    pub flattens_turn: bool,
    pub freedom: Freedom,
}

/// What the solver may change in a frame. Each further variable makes its derivatives dearer.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Freedom {
    Angle,
    AngleAndStretch,
    AngleStretchAndSide,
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
    #[inline(always)]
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

    pub fn advance(&self, variables: &Vector) -> Vector {
        let mut after = [0.0; SIZE];
        let [speed, along, heading, vz, stretch, side] = CURVED.map(|index| variables[index]);
        self.run(variables, [speed, along, heading, vz], stretch, side, &mut after);
        after
    }

    /// Turns `cost`, which is of the state after the frame, into that of its variables.
    pub fn pull_back(&self, variables: &Vector, cost: &mut Quadratic) {
        #[inline(always)]
        fn jet<const N: usize, const P: usize>(variables: &Vector, at: usize) -> Jet<N, P> {
            Jet::variable(at, variables[CURVED[at]])
        }
        #[inline(always)]
        fn first<const N: usize, const P: usize>(variables: &Vector) -> [Jet<N, P>; 4] {
            [jet(variables, 0), jet(variables, 1), jet(variables, 2), jet(variables, 3)]
        }
        let (stretch, side) = (variables[STRETCH], variables[SIDE]);
        match self.freedom {
            Freedom::Angle => cost.pull_back::<4, 10>([SPEED, ALONG, HEADING, VZ], |after| {
                self.run::<_, f64, f64>(variables, first(variables), stretch, side, after);
            }),
            Freedom::AngleAndStretch => cost.pull_back([SPEED, ALONG, HEADING, VZ, STRETCH], |after| {
                self.run::<_, Jet<5, 15>, f64>(
                    variables,
                    first::<5, 15>(variables),
                    jet(variables, 4),
                    side,
                    after,
                );
            }),
            Freedom::AngleStretchAndSide => cost.pull_back(CURVED, |after| {
                let [stretch, side]: [Jet<6, 21>; 2] = [jet(variables, 4), jet(variables, 5)];
                self.run(variables, first::<6, 21>(variables), stretch, side, after);
            }),
        }
    }

    /// The frame itself. The stretch and the side are of the same kind as the other numbers, or plain.
    #[inline(always)]
    fn run<R, Stretch, Side>(
        &self,
        variables: &Vector,
        [speed, along, heading, vz]: [R; 4],
        stretch: Stretch,
        side: Side,
        after: &mut impl Results<R>,
    ) where
        R: Real + Scaled<Stretch> + Scaled<Side>,
        Stretch: Real,
    {
        // The key, seen along the velocity: ahead, and to the left.
        let key_speed = speed.narrow();
        let tilt = along.narrow() * (key_speed.square() + STEERING_SPEED * STEERING_SPEED).root().inverse();
        let (cos_u, sin_u) = tilt.sine_cosine();
        let slowed = key_speed * self.kept;
        let along = slowed * cos_u;
        let dv = self.dv(along);
        let push = [R::widen(dv * cos_u), R::widen(dv * sin_u).times(side)];
        let mut ahead = speed + R::widen(dv * cos_u + slowed - key_speed).times(stretch);
        let mut left = push[1].times(stretch);
        let fall = stretch * -self.half_gravity;
        let mut vz = vz.plus(fall);
        let seconds = stretch * self.seconds;
        let direction = direction_of(heading.value());

        let mut height = 0.0;
        let square = match self.plane {
            None => {
                let gain = dv * (along * 2.0 + dv) + key_speed.square() * (self.kept * self.kept - 1.0);
                R::widen(key_speed.square()) + R::widen(gain).times(stretch)
            }
            Some(plane) => {
                let normal = plane.normal;
                if let Some(earlier) = self.earlier_normal {
                    clip([&mut ahead, &mut left, &mut vz], seen(earlier, heading, direction), earlier.z);
                }
                let facing = seen(normal, heading, direction);
                let taken = clip([&mut ahead, &mut left, &mut vz], facing, normal.z);
                height = plane.height_of(origin_of(variables));
                if after.wants(DEPTH) {
                    after.set(DEPTH, taken.times(seconds) + -height);
                    (0..3).for_each(|axis| after.set_slope(DEPTH, ORIGIN + axis, -normal[axis]));
                }
                let square = ahead.square() + left.square();
                if matches!(self.freedom, Freedom::Angle) && stretch.value() == 1.0 {
                    square
                } else {
                    // s real frames with the push p add s·p² to the speed's square, but one push of s·p adds
                    // s²·p². This takes the difference out again.
                    let pull = 2.0 * self.half_gravity;
                    let into = push[0] * facing[0] + push[1] * facing[1] + -pull * normal.z;
                    let along_plane = R::widen(dv.square()) - into.square() + pull * pull;
                    square + along_plane.times(stretch - stretch.square())
                }
            }
        };
        let new_speed = square.root();
        let new_heading = heading + R::angle(ahead, left);
        after.set(SPEED, new_speed);
        after.set(HEADING, new_heading);
        after.set(VZ, vz.plus(fall));
        if self.ends_stretch {
            after.set(STRETCH, R::constant(variables[NEXT_STRETCH]));
            after.set_slope(STRETCH, NEXT_STRETCH, 1.0);
        } else {
            after.set(STRETCH, R::constant(0.0).plus(stretch));
        }
        after.set(TIME, R::constant(variables[TIME]).plus(seconds));
        after.set_slope(TIME, TIME, 1.0);

        let turned = direction.rotate(DVec2::new(ahead.value(), left.value()).normalize_or(DVec2::X));
        let (sin, cos) = new_heading.with_sine_cosine((turned.y, turned.x));
        let travel = new_speed.times(seconds);
        let normal = self.plane.map_or(DVec3::ZERO, |plane| plane.normal);
        let resting = origin_of(variables) - normal * height;
        after.set(ORIGIN, travel * cos + resting.x);
        after.set(ORIGIN + 1, travel * sin + resting.y);
        after.set(ORIGIN + 2, vz.times(seconds) + resting.z);
        for axis in 0..3 {
            for other in 0..3 {
                let slope = f64::from(axis == other) - normal[axis] * normal[other];
                after.set_slope(ORIGIN + axis, ORIGIN + other, slope);
            }
        }

        let wants_view = after.wants(YAW) || after.wants(TURN) || after.wants(TURN_CHANGE);
        if let Some(push_angle) = self.push_angle.filter(|_| wants_view) {
            let side = variables[SIDE];
            let yaw =
                (heading - R::widen(tilt * side) + (side * FRAC_PI_2 - push_angle)) * 1_f64.to_degrees();
            let yaw = yaw + whole_turns_deg(variables[YAW] - yaw.value());
            let per_frame = stretch.inverse();
            let shared = |change: R| {
                if !self.flattens_turn {
                    return change.times(per_frame);
                }
                let rest = (per_frame + -per_frame.value()) * change.value();
                Scaled::<Stretch>::plus(change * per_frame.value(), rest)
            };
            let turn = shared(yaw + -variables[YAW]);
            after.set(YAW, yaw);
            after.set(TURN, turn);
            after.set(TURN_CHANGE, shared(turn + -variables[TURN]));
            after.set_slope(TURN, YAW, -per_frame.value());
            after.set_slope(TURN_CHANGE, YAW, -per_frame.value().powi(2));
            after.set_slope(TURN_CHANGE, TURN, -per_frame.value());
        }
    }
}

/// A number that can be combined with one of the kind `T`.
trait Scaled<T>: Mul<T, Output = Self> + Add<T, Output = Self> + Sized {
    #[inline(always)]
    fn times(self, other: T) -> Self {
        self * other
    }

    #[inline(always)]
    fn plus(self, other: T) -> Self {
        self + other
    }
}

impl<T, R: Mul<T, Output = R> + Add<T, Output = R>> Scaled<T> for R {}

/// The horizontal part of `normal`, ahead and to the left of `direction`, whose angle is `heading`.
#[inline(always)]
fn seen<R: Real>(normal: DVec3, heading: R, direction: DVec2) -> [R; 2] {
    let (left, ahead) = (direction.perp_dot(normal.truncate()), direction.dot(normal.truncate()));
    [heading.through(ahead, left, -ahead), heading.through(left, -ahead, -left)]
}

/// Clips a velocity at a plane with the normal (`facing`, `normal_z`), and returns the speed that this takes.
#[inline(always)]
fn clip<R: Real>([ahead, left, vz]: [&mut R; 3], facing: [R; 2], normal_z: f64) -> R {
    let taken = -(*ahead * facing[0] + *left * facing[1] + *vz * normal_z);
    *ahead = *ahead + taken * facing[0];
    *left = *left + taken * facing[1];
    *vz = *vz + taken * normal_z;
    taken
}

/// The multiple of 360° that is nearest to `deg`.
#[inline(always)]
fn whole_turns_deg(deg: f64) -> f64 {
    if deg.abs() < 180.0 { 0.0 } else { 360.0 * (deg / 360.0).round() }
}

#[cfg(test)]
mod tests;
