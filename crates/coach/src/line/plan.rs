//! A line in the making: which keys and which surface each frame has, and the solver's numbers for it.

use std::ops::Range;

use kzdem_physics::{Buttons, Player, wrapped_deg};
use kzdem_solver::Vector;

use super::hand::{Hand, held_in, one_key, root_mean_square, runs};
use super::limit::Knot;
use super::model::{
    ALONG, HEADING, NEXT_STRETCH, ORIGIN, SPEED, STRETCH, TIME, TURN_CHANGE, VZ, YAW, state_of,
};
use super::played::Played;
use super::task::Task;
use super::terrain::Fence;

/// Below this speed a key is held near the direction of travel, in u/s.
pub(crate) const CLIMBING_SPEED: f64 = 60.0;

/// The price of a rough view, in the objective's unit: at first, and the least and the most that it becomes.
const FIRST_ROUGHNESS_PRICE: f64 = 30.0;
const ROUGHNESS_PRICES: (f64, f64) = (5.0, 150.0);

/// What is chosen for one frame before the solver starts.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Leg {
    pub keys: Buttons,
    pub surface: Option<usize>,
    /// The keys may change sides from frame to frame.
    pub is_mixed: bool,
    pub is_ducked: bool,
}

/// Where a plan takes over from the player's own commands.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Outset {
    /// How many of them come first.
    pub frames: usize,
    pub player: Player,
    pub state: Vector,
    pub held: Buttons,
}

/// How far the solver may move a plan's start along y.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Leeway {
    pub range: [f64; 2],
    /// What each unit toward +y costs.
    pub price: f64,
}

#[derive(Debug, Clone)]
pub(crate) struct Plan {
    pub outset: Outset,
    pub leeway: Option<Leeway>,
    /// The limits of a `human` line.
    pub hand: Option<Hand>,
    pub legs: Vec<Leg>,
    /// The solver's numbers. Leg n has knot n + 1, and knot 0 only chooses the length of the first stretch.
    pub knots: Vec<Knot>,
    /// The solver may stretch frames.
    pub is_elastic: bool,
    /// But not those of this many first legs.
    pub pinned: usize,
    /// The solver may leave a frame in the dead zone, as a hand must while it changes sides.
    pub may_idle: bool,
    /// After the last surface it stays in front of that surface's plane, even where the solid ends.
    pub keeps_in_front: bool,
    /// What it ran into when it was played.
    pub fences: Vec<Fence>,
    /// How far inside the edges of a surface it stays, since the real player strays a little from a long plan.
    pub margin: f64,
    /// It ducks for at least this many last frames. Absent if it has no landing, or no key change to spare.
    pub duck_frames: Option<usize>,
    /// What a second costs, twice over, in which the turn changes as fast as its hand can change it.
    pub roughness_price: f64,
    /// It stays ducked, as it starts.
    pub stays_ducked: bool,
    /// It holds each set of move keys for at least this many frames.
    pub least_hold: usize,
}

impl Outset {
    pub fn at_start(task: &Task<'_>) -> Self {
        let turn_deg = task.last_turn_deg.max(-task.hand.turn_deg).min(task.hand.turn_deg);
        let mut state = state_of(&task.start, 0.0, task.last_command.yaw_deg, turn_deg, 0.0);
        if task.start.speed() < 1e-3 {
            state[HEADING] = wrapped_deg(task.last_command.yaw_deg).to_radians();
        }
        Self { frames: 0, player: task.start, state, held: held_in(&task.last_command) }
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
                Self { frames: before.frames + 1, player: *player, state, held: held_in(command) }
            },
        )
    }
}

impl Plan {
    /// An elastic plan with no margin, which never ducks.
    pub fn new(outset: Outset, hand: Option<Hand>, legs: Vec<Leg>, knots: Vec<Knot>) -> Self {
        Self {
            outset,
            leeway: None,
            hand,
            legs,
            knots,
            is_elastic: true,
            pinned: 0,
            may_idle: false,
            keeps_in_front: false,
            fences: Vec::new(),
            margin: 0.0,
            roughness_price: FIRST_ROUGHNESS_PRICE,
            duck_frames: None,
            stays_ducked: false,
            least_hold: 1,
        }
    }

    /// The runs of legs with the same keys and surface.
    pub fn stretches(&self) -> Vec<Range<usize>> {
        runs(&self.legs, |a, b| a.keys == b.keys && a.surface == b.surface)
    }

    /// The move keys of leg `at`, and those that are down before it. An `engine` line holds one key throughout,
    /// and turns the view instead.
    pub fn presses(&self, at: usize) -> [Buttons; 2] {
        let keys = |at: usize| match self.hand {
            Some(_) => self.legs[at.min(self.legs.len() - 1)].keys,
            None => one_key(self.outset.held, self.legs[0].keys),
        };
        [keys(at), at.checked_sub(1).map_or(self.outset.held, keys)]
    }

    /// Moves the price of a rough view toward that at which the plan is as smooth as its hand usually is.
    pub fn price_roughness(&mut self) {
        let Some(hand) = self.hand.filter(|hand| hand.usual_change_deg > 0.0) else { return };
        let share = root_mean_square(self.knots[1..].iter().map(|knot| knot.after[TURN_CHANGE]))
            / hand.usual_change_deg;
        // The roughness answers only weakly to its price.
        let factor = share.powi(4).clamp(0.5, 2.0);
        self.roughness_price = (self.roughness_price * factor).clamp(ROUGHNESS_PRICES.0, ROUGHNESS_PRICES.1);
    }

    /// How many legs come before it meets a surface.
    pub fn first_flight(&self) -> usize {
        self.legs.iter().take_while(|leg| leg.surface.is_none()).count()
    }

    /// The last leg that is on a slope.
    pub fn last_on_slope(&self, task: &Task<'_>) -> Option<usize> {
        self.legs.iter().rposition(|leg| leg.surface.is_some_and(|at| task.terrain.surfaces[at].is_slope()))
    }

    pub fn rides_slope(&self, task: &Task<'_>) -> bool {
        self.last_on_slope(task).is_some()
    }

    /// Gives each stretch the whole number of frames nearest to what it lasts. `bias`, from 0 to 1, is the
    /// share of a frame that is added to each time before it is rounded down. Returns whether any changed.
    pub fn resample(&mut self, task: &Task<'_>, bias: f64) -> bool {
        let stretches = self.stretches();
        let lasts = |legs: &Range<usize>| self.lasts(legs);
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
            None if task.goal.landing().is_some() => ends[stretches.len() - 1] = self.legs.len(),
            None => {}
        }
        // The last flight is rounded down: with a frame more, it might have to stay up longer than it can.
        let last_ride = stretches.iter().rposition(|legs| on_slope(legs).is_some());
        let is_cut_short = !self.is_elastic && !task.goal.tactics().is_in_a_hurry;
        if let Some(exit) = last_ride.filter(|&exit| exit + 1 < stretches.len() && is_cut_short) {
            ends[stretches.len() - 1] =
                ends[exit] + stretches[exit + 1..].iter().map(lasts).sum::<f64>() as usize;
        }
        for at in 0..ends.len() {
            ends[at] = ends[at].max(if at == 0 { 1 } else { ends[at - 1] + 1 });
        }
        if task.goal.landing().is_some() && !self.rides_slope(task) {
            for (from_end, end) in ends.iter_mut().rev().enumerate() {
                *end = (*end).min(self.legs.len() - from_end);
            }
        }
        let is_changed = stretches.iter().zip(&ends).any(|(legs, &end)| legs.end != end);
        if is_changed {
            self.end_stretches_at(&ends);
        }
        is_changed
    }

    /// How many frames a stretch stands for.
    pub fn lasts(&self, legs: &Range<usize>) -> f64 {
        legs.len() as f64 * self.knots[legs.start + 1].variables[STRETCH]
    }

    /// The fewest frames that a stretch may last. Keys that are also held before or after it need only one.
    pub fn least_frames(&self, legs: &Range<usize>) -> usize {
        let has_its_keys =
            |at: usize| self.legs.get(at).is_some_and(|leg| leg.keys == self.legs[legs.start].keys);
        if legs.start.checked_sub(1).is_some_and(has_its_keys) || has_its_keys(legs.end) {
            1
        } else {
            self.least_hold
        }
    }

    /// Gives the stretches new legs, so that they end after these numbers of them and last as long as before.
    pub fn end_stretches_at(&mut self, ends: &[usize]) {
        let mut legs = Vec::new();
        let mut knots = vec![self.knots[0].clone()];
        for (old, end) in self.stretches().iter().zip(ends) {
            let count = end - legs.len();
            let stretch = self.lasts(old) / count as f64;
            knots[legs.len()].variables[NEXT_STRETCH] = stretch;
            for at in 0..count {
                let knot_at = |place: f64| &self.knots[old.start + 1 + (place as usize).min(old.len() - 1)];
                // The first and the last frame keep their own controls and prices, which differ from the rest.
                let place = at as f64 * (old.len() - 1) as f64 / (count - 1).max(1) as f64;
                let mut knot = knot_at(place + 0.5).clone();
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
    }

    /// The number of frames of free fall nearest to `frames` after which the next can touch `surface`.
    fn nearest_touch(&self, task: &Task<'_>, surface: usize, frames: usize) -> usize {
        let (low, high) = task.terrain.surfaces[surface].heights();
        let fall = task.fall(self.outset.player, self.outset.frames).map(|ends| ends.map(|end| end.origin.z));
        let touches =
            (0..2 * frames + 10).zip(fall).filter(|(_, [a, b])| a.max(*b) >= low && a.min(*b) <= high);
        touches.map(|(at, _)| at).min_by_key(|at| at.abs_diff(frames)).unwrap_or(frames)
    }

    /// Ducks as late as the landing allows, since a ducked player's keys add a third as much.
    pub fn choose_ducks(&mut self, task: &Task<'_>) {
        let Some(landing) = task.goal.landing() else { return };
        let count = self.legs.len();
        let last_ride = self.last_on_slope(task);
        let mut has_stood = !self.outset.player.ducked;
        let mut has_ducked = false;
        for (at, (leg, knot)) in self.legs.iter_mut().zip(&self.knots[1..]).enumerate() {
            has_stood |= landing.has_room_to_stand(&knot.variables)
                || knot.variables[VZ] <= 0.0 && last_ride.is_some();
            let is_due = landing.is_duck_due(&knot.after, count - at - 1);
            has_ducked |= last_ride.is_none_or(|last| at > last)
                && self.duck_frames.is_some_and(|frames| is_due || at + frames >= count);
            leg.is_ducked = self.stays_ducked || !has_stood || has_ducked;
        }
    }
}
