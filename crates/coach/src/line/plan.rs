//! A line in the making: which keys and which surface each frame has, and the solver's numbers for it.

use std::ops::Range;

use glam::DVec2;
use kzdem_physics::{Buttons, Hull, Plane, Player, theory, wrapped_deg};

use super::hand::{Hand, keys_of};
use super::model::{
    ALONG, HEADING, NEXT_STRETCH, ORIGIN, SIDE, SPEED, STRETCH, TIME, VZ, YAW, along_of, along_per_radian,
    origin_of, state_of, wish_angle,
};
use super::program::{DEPTH_SLOT, END_SLOTS, Program, Shift};
use super::referee::Played;
use super::task::{Aim, Task};
use kzdem_solver::{Knot, Problem, SIZE, SLOTS, Vector};

/// The ground test ends a jump when the feet come this near a floor.
pub(crate) const SNAP_HEIGHT: f64 = 2.0;
/// Below this speed a key is held near the direction of travel, in u/s.
pub(crate) const CLIMBING_SPEED: f64 = 60.0;
/// A slow player who is to gain speed along a slope first pushes this far off straight up it.
const CLIMBING_LEAN_DEG: f64 = 10.0;
/// A duck comes this many units before the standing feet would land.
const DUCK_MARGIN: f64 = 0.5;
/// The V·cos u that steers back from 1 u/s, and from 1 unit, of sideways error; and the most that it may.
const STEERING: (f64, f64) = (0.35, 3.0);
const MAX_STEERING: f64 = 12.0;

/// What is chosen for one frame before the solver starts.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Leg {
    pub keys: Buttons,
    pub surface: Option<usize>,
    /// The keys may change sides from frame to frame.
    pub is_mixed: bool,
    pub is_ducked: bool,
}

/// A plane of the map that a line ran into, and has to stay in front of for some frames.
#[derive(Debug, Clone)]
pub(crate) struct Obstacle {
    pub plane: Plane,
    pub legs: Range<usize>,
}

/// Where a plan takes over from the player's own commands.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Outset {
    /// How many of them come first.
    pub frames: usize,
    pub player: Player,
    pub state: Vector,
    pub keys: Buttons,
}

#[derive(Debug, Clone)]
pub(crate) struct Plan {
    pub outset: Outset,
    /// The limits of a `human` line.
    pub hand: Option<Hand>,
    pub legs: Vec<Leg>,
    /// One that only chooses the first stretch, and then one for each leg.
    pub knots: Vec<Knot>,
    /// The solver may stretch frames.
    pub is_elastic: bool,
    /// The solver may leave a frame in the dead zone, as a hand must while it changes sides.
    pub may_idle: bool,
    /// After the last surface it stays in front of that surface's plane, even where the solid ends.
    pub keeps_in_front: bool,
    pub obstacles: Vec<Obstacle>,
    /// How far inside the edges of a surface it stays, since the real player strays a little from a long plan.
    pub margin: f64,
    /// It ducks for at least this many last frames; absent if it has no key change to spare for a duck.
    pub duck_frames: Option<usize>,
    /// It stays ducked, as it starts.
    pub stays_ducked: bool,
}

impl Outset {
    pub fn at_start(task: &Task<'_>) -> Self {
        let turn_deg = task.last_turn_deg.max(-task.hand.turn_deg).min(task.hand.turn_deg);
        let mut state = state_of(&task.start, 0.0, task.last_command.yaw_deg, turn_deg, 0.0);
        if task.start.speed() < 1e-3 {
            state[HEADING] = wrapped_deg(task.last_command.yaw_deg).to_radians();
        }
        Self { frames: 0, player: task.start, state, keys: keys_of(&task.last_command) }
    }

    /// After the first `frames` of `own`.
    pub fn within(task: &Task<'_>, own: &Played, frames: usize) -> Self {
        own.commands.iter().zip(own.states()).take(frames).fold(
            Self::at_start(task),
            |before, (command, player)| {
                let turn_deg = wrapped_deg(command.yaw_deg - before.state[YAW]);
                let time_s = before.state[TIME] + command.seconds();
                let state =
                    state_of(player, before.state[HEADING], before.state[YAW] + turn_deg, turn_deg, time_s);
                Self { frames: before.frames + 1, player: *player, state, keys: keys_of(command) }
            },
        )
    }
}

impl Plan {
    /// The runs of legs with the same keys and surface.
    pub fn stretches(&self) -> Vec<Range<usize>> {
        let mut start = 0;
        let runs = self.legs.chunk_by(|a, b| a.keys == b.keys && a.surface == b.surface);
        runs.map(|run| {
            start += run.len();
            start - run.len()..start
        })
        .collect()
    }

    pub fn rides_slope(&self, task: &Task<'_>) -> bool {
        self.legs
            .iter()
            .filter_map(|leg| leg.surface)
            .any(|surface| task.terrain.surfaces[surface].is_slope())
    }

    /// Gives each stretch the whole number of frames nearest to what it lasts. `bias`, from 0 to 1, is the
    /// share of a frame that is added to each time before it is rounded down. Returns whether any changed.
    pub fn resample(&mut self, task: &Task<'_>, bias: f64) -> bool {
        let stretches = self.stretches();
        let lasts = |legs: &Range<usize>| legs.len() as f64 * self.knots[legs.start + 1].variables[STRETCH];
        let mut ends = Vec::with_capacity(stretches.len());
        let mut elapsed = 0.0;
        for legs in &stretches {
            elapsed += lasts(legs);
            ends.push((elapsed + bias + 1e-6) as usize);
        }
        let on_slope = |legs: &Range<usize>| {
            self.legs[legs.start].surface.filter(|&at| task.terrain.surfaces[at].is_slope())
        };
        match stretches.iter().enumerate().find_map(|(at, legs)| Some((at, on_slope(legs)?))) {
            Some((0, _)) => {}
            // Gravity alone decides when the first slope can be met, and when a jump without one ends.
            Some((at, surface)) => ends[at - 1] = self.nearest_touch(task, surface, ends[at - 1]),
            None if task.flight().is_some() => ends[stretches.len() - 1] = self.legs.len(),
            None => {}
        }
        // How long the last flight can last follows from the exit, and rounding it up may ask too much.
        let last_ride = stretches.iter().rposition(|legs| on_slope(legs).is_some());
        if let Some(exit) = last_ride.filter(|&exit| exit + 1 < stretches.len() && !self.is_elastic) {
            ends[stretches.len() - 1] =
                ends[exit] + stretches[exit + 1..].iter().map(lasts).sum::<f64>() as usize;
        }
        for at in 0..ends.len() {
            ends[at] = ends[at].max(if at == 0 { 1 } else { ends[at - 1] + 1 });
        }
        if task.flight().is_some() && !self.rides_slope(task) {
            for (from_end, end) in ends.iter_mut().rev().enumerate() {
                *end = (*end).min(self.legs.len() - from_end);
            }
        }
        if stretches.iter().zip(&ends).all(|(legs, &end)| legs.end == end) {
            return false;
        }

        let mut legs = Vec::new();
        let mut knots = vec![self.knots[0]];
        for (old, end) in stretches.iter().zip(ends) {
            let count = end - legs.len();
            let stretch = lasts(old) / count as f64;
            knots[legs.len()].variables[NEXT_STRETCH] = stretch;
            for at in 0..count {
                let knot_at = |place: f64| &self.knots[old.start + 1 + (place as usize).min(old.len() - 1)];
                // The first and the last frame keep their own controls and prices, which differ from the rest.
                let place = at as f64 * (old.len() - 1) as f64 / (count - 1).max(1) as f64;
                let mut knot = *knot_at(place + 0.5);
                let time = at as f64 * old.len() as f64 / count as f64;
                let [from, to] = [knot_at(time).variables, knot_at(time).after];
                for index in [SPEED, HEADING, VZ, ORIGIN, ORIGIN + 1, ORIGIN + 2] {
                    knot.variables[index] = from[index] + (to[index] - from[index]) * time.fract();
                }
                let [from, to] = [place, place + 1.0].map(|place| knot_at(place).variables[ALONG]);
                knot.variables[ALONG] = from + (to - from) * place.fract();
                knots.push(knot);
                legs.push(self.legs[old.start + (place + 0.5) as usize]);
            }
        }
        self.legs = legs;
        self.knots = knots;
        true
    }

    /// Moves by one frame each touch and exit that the solved plan does not have where its legs say.
    /// Rounding an elastic plan's times leaves some on the wrong side of a seam or an edge.
    pub fn mend_contacts(&mut self, task: &Task<'_>) -> bool {
        let program = Program::new(task, self, 1.0);
        let mut is_changed = false;
        let mut at = 1;
        while at < self.legs.len() {
            let [before, after] = [self.legs[at - 1].surface, self.legs[at].surface];
            let shift = if before == after { None } else { program.contact_shift(at, &self.knots) };
            let lasts = |surface, other: Option<usize>| {
                other.and_then(|at| self.legs.get(at)).is_some_and(|leg| leg.surface == surface)
            };
            let moved = match shift {
                Some(Shift::Sooner) if lasts(before, at.checked_sub(2)) => Some((at - 1, at)),
                Some(Shift::Later) if lasts(after, Some(at + 1)) => Some((at, at - 1)),
                _ => None,
            };
            if let Some((leg, like)) = moved {
                self.legs[leg].surface = self.legs[like].surface;
                self.knots[at - 1..(at + 3).min(self.legs.len())]
                    .iter_mut()
                    .for_each(|knot| knot.prices[DEPTH_SLOT..].fill(0.0));
                is_changed = true;
                at += 1;
            }
            at += 1;
        }
        is_changed
    }

    /// Takes a frame from the last flight, if the plan could not stay in the air so long.
    pub fn shorten_last_flight(&mut self, task: &Task<'_>) -> bool {
        let program = Program::new(task, self, 1.0);
        let mut is_too_long = false;
        let last = self.legs.len();
        program.limits(last, &self.knots[last].after, &self.knots[last].prices, |limit| {
            is_too_long |= limit.slot == END_SLOTS && limit.excess > 0.01
        });
        let has_room = self.legs.iter().rev().take(3).all(|leg| leg.surface.is_none());
        if !(is_too_long && has_room && task.flight().is_some() && self.rides_slope(task)) {
            return false;
        }
        self.legs.pop();
        self.knots.pop();
        self.knots.iter_mut().for_each(|knot| knot.prices = [0.0; SLOTS]);
        true
    }

    /// The number of frames of free fall nearest to `frames` after which the next can touch `surface`.
    fn nearest_touch(&self, task: &Task<'_>, surface: usize, frames: usize) -> usize {
        let (low, high) = task.terrain.surfaces[surface].heights();
        let mut player = self.outset.player;
        let touches = (0..2 * frames + 10).filter(|&at| {
            let seconds = task.blank_command(self.outset.frames + at).seconds();
            let from = player.origin.z;
            player.origin.z -= player.free_fall(&task.settings, seconds);
            player.velocity.z -= 2.0 * player.half_gravity(&task.settings, seconds);
            from.max(player.origin.z) >= low && from.min(player.origin.z) <= high
        });
        touches.min_by_key(|at| at.abs_diff(frames)).unwrap_or(frames)
    }

    /// Changes the controls so that the model stays near the states that the knots hold, which a new
    /// plan only approximates. Without it a long ride would drift far off before the solver starts.
    pub fn follow_knots(&mut self, task: &Task<'_>, in_the_air_too: bool) {
        let program = Program::new(task, self, 1.0);
        let mut state = program.start();
        for (at, knot) in self.knots.iter_mut().enumerate() {
            let mut variables = state;
            variables[ALONG..=NEXT_STRETCH].copy_from_slice(&knot.variables[ALONG..=NEXT_STRETCH]);
            let mut gains = [[0.0; SIZE]; 3];
            if let Some(leg) = at
                .checked_sub(1)
                .map(|at| self.legs[at])
                .filter(|leg| in_the_air_too || leg.surface.is_some())
            {
                let wanted = &knot.variables;
                let offset = (origin_of(&state) - origin_of(wanted)).truncate();
                let drift = state[SPEED] * (state[HEADING] - wanted[HEADING]).sin();
                let error =
                    STEERING.0 * drift + STEERING.1 * DVec2::from_angle(wanted[HEADING]).perp_dot(offset);
                let steering = error.clamp(-MAX_STEERING, MAX_STEERING);
                if leg.is_mixed {
                    variables[SIDE] -= steering / (2.0 * MAX_STEERING);
                } else if wanted[SPEED] < CLIMBING_SPEED {
                    // A slow player's heading follows the key at once, so the key must not follow the heading.
                    let u = variables[SIDE] * (wish_angle(wanted) - state[HEADING]);
                    variables[ALONG] = along_of(state[SPEED], u);
                    gains[0][HEADING] = variables[SIDE] * along_per_radian(state[SPEED]);
                } else {
                    variables[ALONG] += steering * variables[SIDE];
                    gains[0][HEADING] = variables[SIDE] * STEERING.0 * state[SPEED];
                }
            }
            knot.gains = gains;
            for (index, (least, most)) in (ALONG..).zip(program.ranges(at)) {
                variables[index] = variables[index].max(least).min(most);
            }
            state = program.advance(at, &variables);
            knot.variables = variables;
            knot.after = state;
        }
    }

    /// The same for a plan on one slope that is to keep only the knots' heights, and gain speed along it.
    /// `forward` is that level direction, and the slope lies to `side` of it.
    pub fn follow_heights(&mut self, task: &Task<'_>, forward: DVec2, side: f64) {
        self.knots.iter_mut().skip(1).for_each(|knot| knot.variables[SIDE] = side);
        let program = Program::new(task, self, 1.0);
        let mut state = program.advance(0, &self.knots[0].variables);
        for (at, knot) in self.knots.iter_mut().enumerate().skip(1) {
            let wanted = knot.variables;
            let above =
                STEERING.0 * (state[VZ] - wanted[VZ]) + STEERING.1 * (state[ORIGIN + 2] - wanted[ORIGIN + 2]);
            let along = wanted[ALONG] + above.clamp(-MAX_STEERING, MAX_STEERING);
            // Straight up the slope there is no side to push to, so a slow player aims a little forward of that.
            let heading = side * forward.angle_to(DVec2::from_angle(state[HEADING]));
            let lean = (CLIMBING_LEAN_DEG + above).clamp(0.2, 2.0 * CLIMBING_LEAN_DEG);
            let most_u = if state[SPEED] < CLIMBING_SPEED || heading > 1.0 {
                (90.0 - lean).to_radians() - heading
            } else {
                f64::MAX
            };
            knot.variables = state;
            knot.variables[ALONG..=NEXT_STRETCH].copy_from_slice(&wanted[ALONG..=NEXT_STRETCH]);
            knot.variables[ALONG] =
                along_of(state[SPEED], theory::u_deg(state[SPEED], along).to_radians().min(most_u));
            state = program.advance(at, &knot.variables);
            knot.after = state;
        }
        self.follow_knots(task, true);
    }

    /// Ducks as late as the landing allows, since a ducked player's keys add a third as much.
    pub fn choose_ducks(&mut self, task: &Task<'_>) {
        let Some(flight) = task.flight() else { return };
        let count = self.legs.len();
        let last_flight = self
            .legs
            .iter()
            .rposition(|leg| leg.surface.is_some_and(|at| task.terrain.surfaces[at].is_slope()));
        let standing = Hull::Standing.half_size().z;
        let mut has_stood = !self.outset.player.ducked;
        let mut has_ducked = false;
        for (at, (leg, knot)) in self.legs.iter_mut().zip(&self.knots[1..]).enumerate() {
            // Standing up needs room under the feet.
            let feet_z = origin_of(&knot.variables).z - standing;
            has_stood |=
                feet_z > flight.takeoff.z + SNAP_HEIGHT || knot.variables[VZ] <= 0.0 && last_flight.is_some();
            let is_due = match flight.aim {
                Aim::Ledge => at + 2 >= count,
                _ => {
                    knot.after[VZ] < 0.0
                        && origin_of(&knot.after).z - standing < flight.level_z + SNAP_HEIGHT + DUCK_MARGIN
                }
            };
            has_ducked |= last_flight.is_none_or(|last| at > last)
                && self.duck_frames.is_some_and(|frames| is_due || at + frames >= count);
            leg.is_ducked = self.stays_ducked || !has_stood || has_ducked;
        }
    }

    /// Turns mixed sides into left and right, frame by frame, staying as near the mixed path as it can.
    pub fn choose_sides(&mut self, task: &Task<'_>) {
        let program = Program::new(task, self, 1.0);
        let mut state = program.advance(0, &self.knots[0].variables);
        for (at, (leg, knot)) in self.legs.iter_mut().zip(&mut self.knots[1..]).enumerate() {
            let mut variables = state;
            variables[ALONG..=NEXT_STRETCH].copy_from_slice(&knot.variables[ALONG..=NEXT_STRETCH]);
            if leg.is_mixed {
                let error = |side: f64| {
                    let mut tried = variables;
                    tried[SIDE] = side;
                    let after = program.advance(at + 1, &tried);
                    let offset = (origin_of(&after) - origin_of(&knot.after)).truncate();
                    let drift = after[SPEED] * (after[HEADING] - knot.after[HEADING]).sin();
                    (STEERING.0 * drift
                        + 2.0 * STEERING.1 * DVec2::from_angle(knot.after[HEADING]).perp_dot(offset))
                    .abs()
                };
                // Where the mixed plan pushes one way only, as when it leaves a ramp, a limit may hang on that.
                let is_left = if knot.variables[SIDE].abs() > 0.95 {
                    knot.variables[SIDE] > 0.0
                } else {
                    error(1.0) <= error(-1.0)
                };
                variables[SIDE] = if is_left { 1.0 } else { -1.0 };
                leg.keys = if variables[SIDE] > 0.0 { Buttons::LEFT } else { Buttons::RIGHT };
                leg.is_mixed = false;
            }
            state = program.advance(at + 1, &variables);
            knot.variables[SIDE] = variables[SIDE];
        }
    }
}
