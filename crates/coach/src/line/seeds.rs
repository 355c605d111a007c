//! The plans that a search starts from.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::DVec2;
use kzdem_physics::{Buttons, Command, Hull};

use super::hand::{Hand, changes, keys_of, push_angle};
use super::limit::Knot;
use super::model::{ALONG, HEADING, NEXT_STRETCH, SIDE, SPEED, along_of, state_of};
use super::plan::{CLIMBING_SPEED, Leg, Outset, Plan};
use super::task::{Footprint, Task};

/// A seed's V·cos u lies between these. Above them is the dead zone, which the solver cannot find its way out of.
const SEED_ALONG: (f64, f64) = (-10.0, 26.0);
/// A seed's V·cos u where the player's own is of no use.
const USUAL_ALONG: f64 = 14.0;
/// A seed has no strafe of fewer frames.
const MIN_STRAFE_FRAMES: usize = 4;
/// No free fall of a real game lasts more frames.
const MAX_FALL_FRAMES: usize = 5000;

/// The angle from `heading` to the wish direction of `command`, if it has one. Left is positive.
fn u_of(command: &Command, heading: f64) -> Option<f64> {
    let moves = DVec2::new(command.forward, command.side);
    let wish = DVec2::from_angle(command.yaw_deg.to_radians() + push_angle(moves));
    (moves != DVec2::ZERO).then(|| DVec2::from_angle(heading).angle_to(wish))
}

fn sign(value: f64) -> f64 {
    if value < 0.0 { -1.0 } else { 1.0 }
}

/// The keys that push left and right for this player's way of looking: A and D, or W and S for one who
/// flies sideways.
fn strafe_keys(task: &Task<'_>) -> [Buttons; 2] {
    let view = |(command, print): (&Command, &Footprint)| {
        let direction = print.player.velocity.truncate().normalize_or_zero();
        DVec2::new(direction.dot(command.facing()), direction.perp_dot(command.facing()))
    };
    match task.own.iter().zip(&task.track).map(view).sum::<DVec2>() {
        DVec2 { x, y } if x >= y.abs() => [Buttons::LEFT, Buttons::RIGHT],
        DVec2 { x, y } if -x >= y.abs() => [Buttons::RIGHT, Buttons::LEFT],
        DVec2 { y, .. } if y > 0.0 => [Buttons::FORWARD, Buttons::BACK],
        _ => [Buttons::BACK, Buttons::FORWARD],
    }
}

fn most_held(commands: &[Command]) -> Option<Buttons> {
    let mut counts = BTreeMap::new();
    for keys in commands.iter().map(keys_of).filter(|keys| !keys.is_empty()) {
        *counts.entry(keys.bits()).or_insert(0_usize) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(bits, _)| Buttons::from_bits_retain(bits))
}

impl Plan {
    /// The player's own line from `outset` on, with keys that never rest. `hand` makes it a `human` line.
    /// Absent if nothing is left to steer.
    pub fn like_player(
        task: &Task<'_>,
        outset: Outset,
        hand: Option<Hand>,
        uses_walls: bool,
    ) -> Option<Self> {
        let [left, right] = strafe_keys(task);
        let own = task.own.get(outset.frames..).filter(|own| !own.is_empty())?;
        let track = &task.track[outset.frames..];
        let tactics = task.goal.tactics();
        let mut legs = Vec::new();
        let mut knots = vec![Knot::new(outset.state)];
        let mut state = outset.state;
        let mut side = own.iter().find_map(|command| u_of(command, state[HEADING])).map_or(1.0, sign);
        for run in track.chunk_by(|a, b| a.surface == b.surface) {
            let surface = run[0].surface.filter(|&at| uses_walls || task.terrain.surfaces[at].is_slope());
            let commands = &own[legs.len()..][..run.len()];
            let contact_keys = most_held(commands).filter(|_| surface.is_some());
            if let Some(surface) = surface {
                let travel = run.iter().map(|print| print.player.velocity.truncate()).sum::<DVec2>();
                side = sign(travel.perp_dot(-task.terrain.surfaces[surface].plane.normal.truncate()));
            }
            for (command, print) in commands.iter().zip(run) {
                let u = u_of(command, state[HEADING]);
                let is_strafe = |u: &f64| surface.is_none() && u.sin().abs() > 0.7;
                side = u.filter(is_strafe).map_or(side, sign);
                let speed = state[SPEED];
                let along = u.map(|u| along_of(speed, u * side));
                let mut knot = Knot::new(state);
                knot.variables[SIDE] = side;
                knot.variables[ALONG] = match along {
                    Some(along) if speed < CLIMBING_SPEED && surface.is_some() => along,
                    Some(along) => along.clamp(SEED_ALONG.0, SEED_ALONG.1),
                    None => SEED_ALONG.1,
                };
                knots.push(knot);
                let keys = contact_keys.unwrap_or(if side > 0.0 { left } else { right });
                let is_ducked = tactics.copies_duck && command.buttons.contains(Buttons::DUCK);
                legs.push(Leg { keys, surface, is_mixed: false, is_ducked });
                state = state_of(&print.player, state[HEADING], 0.0, 0.0, 0.0);
            }
        }
        knots.iter_mut().for_each(|knot| knot.variables[NEXT_STRETCH] = 1.0);

        let mut plan = Self {
            margin: tactics.margin,
            duck_frames: task.ends_ducked().then_some(1),
            ..Self::new(outset, hand, legs, knots)
        };
        if hand.is_some() {
            plan.spend_ducks(task);
        }
        plan.fit_to_flight(task)?;
        match hand {
            Some(_) => plan.simplify_keys(task),
            None => plan.mix_sides(),
        }
        plan.follow_knots(task, true);
        plan.choose_ducks(task);
        Some(plan)
    }

    /// The changes of the move keys, and of any key, that the commands before the outset have left.
    fn spare_changes(&self, task: &Task<'_>) -> (usize, usize) {
        let spent = Hand::of(&task.own[..(self.outset.frames + 1).min(task.own.len())]);
        // The first leg keeps the player's move keys, but not the duck.
        let ducks = Hand::of(&task.own[..self.outset.frames]);
        let ducks = ducks.key_changes - ducks.move_key_changes;
        let moves = task.hand.move_key_changes.saturating_sub(spent.move_key_changes);
        (moves, task.hand.key_changes.saturating_sub(spent.move_key_changes + ducks))
    }

    /// Shares the hand's key changes between ducks and strafes. The last duck comes first, since it wins more
    /// than a strafe. A player who starts ducked stays so, unless two changes are spare to stand up and duck again.
    fn spend_ducks(&mut self, task: &Task<'_>) {
        let (moves, any) = self.spare_changes(task);
        self.stays_ducked =
            task.ends_ducked() && self.outset.player.ducked && any < moves + 2 && !self.rides_slope(task);
        if self.stays_ducked || any == 0 {
            self.duck_frames = None;
        }
    }

    /// How often the move keys may change. A player's slips between two strafes are not counted as strafes.
    pub fn change_budget(&self, task: &Task<'_>) -> usize {
        let (moves, any) = self.spare_changes(task);
        let ducks = usize::from(self.duck_frames.is_some())
            + usize::from(self.outset.player.ducked && !self.stays_ducked);
        let keys = task.own[self.outset.frames..].iter().map(keys_of).enumerate();
        let strafes = changes(keys.filter(|(at, keys)| *at == 0 || !keys.is_empty()).map(|(_, keys)| keys));
        moves.min(strafes).min(any.saturating_sub(ducks))
    }

    /// Gives a plan that ends in a fall as many legs as that fall lasts.
    fn fit_to_flight(&mut self, task: &Task<'_>) -> Option<()> {
        let Some(landing) = task.goal.landing() else { return Some(()) };
        let last_touch = self.last_on_slope(task);
        let first = last_touch.map_or(0, |at| at + 1);
        let player = last_touch.map_or(self.outset.player, |at| task.track[self.outset.frames + at].player);
        let hull =
            if self.stays_ducked || self.duck_frames.is_some() { Hull::Ducked } else { Hull::Standing };
        let mut fall = task.fall(player, self.outset.frames + first).take(MAX_FALL_FRAMES);
        let last = first + fall.position(|[_, after]| landing.is_reached(&after, hull))?;
        let count = if last_touch.is_some() { last.max(first + 2) } else { last + 1 };
        let (leg, knot) = (*self.legs.last()?, self.knots.last()?.clone());
        self.legs.resize(count, Leg { surface: None, ..leg });
        self.knots.resize(count + 1, knot);
        Some(())
    }

    /// An `engine` plan along this solved `human` one.
    pub fn freed(&self, task: &Task<'_>) -> Self {
        let mut plan = Self {
            hand: None,
            is_elastic: true,
            pinned: 0,
            may_idle: false,
            stays_ducked: false,
            ..self.clone()
        };
        plan.duck_frames = task.ends_ducked().then(|| self.duck_frames.unwrap_or(1));
        for knot in &mut plan.knots {
            *knot = Knot::new(knot.variables);
            knot.variables[NEXT_STRETCH] = 1.0;
        }
        plan.mix_sides();
        plan.follow_knots(task, true);
        plan.choose_ducks(task);
        plan
    }

    fn mix_sides(&mut self) {
        for (leg, knot) in
            self.legs.iter_mut().zip(&mut self.knots[1..]).filter(|(leg, _)| leg.surface.is_none())
        {
            *leg = Leg { keys: Buttons::LEFT, is_mixed: true, ..*leg };
            // A stronger push, shared between both sides so that the path bends as it did.
            let push = 30.0 - knot.variables[ALONG];
            knot.variables[ALONG] = knot.variables[ALONG].min(USUAL_ALONG / 2.0);
            knot.variables[SIDE] *= push / (30.0 - knot.variables[ALONG]);
        }
        for (leg, knot) in self.legs.iter_mut().zip(&self.knots[1..]).filter(|(leg, _)| leg.surface.is_some())
        {
            // Two keys together add a little less than one.
            if leg.keys.bits().count_ones() > 1 {
                leg.keys = if knot.variables[SIDE] > 0.0 { Buttons::LEFT } else { Buttons::RIGHT };
            }
        }
    }

    fn key_changes(&self) -> usize {
        changes(self.legs.iter().map(|leg| leg.keys))
    }

    fn hold(&mut self, legs: Range<usize>, keys: Buttons, side: f64) {
        for at in legs {
            self.legs[at] = Leg { keys, is_mixed: false, ..self.legs[at] };
            self.knots[at + 1].variables[SIDE] = side;
        }
    }

    /// Begins with the player's own keys, so that taking over from the player costs no key change.
    fn keep_first_keys(&mut self, task: &Task<'_>) {
        let first = &task.own[self.outset.frames];
        if keys_of(first) != self.legs[0].keys {
            let state = self.outset.state;
            let u = u_of(first, state[HEADING]);
            let side = u.map_or(self.knots[1].variables[SIDE], sign);
            self.hold(0..1, keys_of(first), side);
            self.knots[1].variables[ALONG] = u.map_or(USUAL_ALONG, |u| along_of(state[SPEED], u.abs()));
        }
    }

    /// Joins the shortest strafes to their neighbours, until the hand can play the rest.
    fn simplify_keys(&mut self, task: &Task<'_>) {
        self.keep_first_keys(task);
        let budget = self.change_budget(task);
        loop {
            let stretches = self.stretches();
            let differs = |legs: &&Range<usize>| {
                legs.start > 0 && self.legs[legs.start - 1].keys != self.legs[legs.start].keys
            };
            let cost = |legs: &&Range<usize>| (self.legs[legs.start].surface.is_some(), legs.len());
            let Some(legs) = stretches.iter().filter(differs).min_by_key(cost).cloned() else { return };
            let is_slip = legs.len() < MIN_STRAFE_FRAMES / 2 && self.legs[legs.start].surface.is_none();
            if !is_slip && self.key_changes() <= budget {
                return;
            }
            let side = self.knots
                [if self.legs[legs.start].surface.is_some() { legs.end } else { legs.start }]
            .variables[SIDE];
            self.hold(legs.clone(), self.legs[legs.start - 1].keys, side);
        }
    }

    /// A `human` plan along the path of `mixed`, a solved `engine` plan, with at most `budget` changes of keys.
    /// `flip` starts its first strafe to the other side.
    pub fn with_strafes_along(
        &self,
        task: &Task<'_>,
        mixed: &Self,
        budget: usize,
        flip: bool,
    ) -> Option<Self> {
        let strafe_keys = strafe_keys(task);
        let flights: Vec<Range<usize>> =
            mixed.stretches().into_iter().filter(|legs| mixed.legs[legs.start].is_mixed).collect();
        let side_at = |at: usize| mixed.knots[at + 1].variables[SIDE];
        let lay_out = |counts: &[usize]| {
            let mut plan = Self { legs: mixed.legs.clone(), knots: mixed.knots.clone(), ..self.clone() };
            for leg in plan.legs.iter_mut().filter(|leg| leg.surface.is_some()) {
                leg.keys =
                    self.legs.iter().find(|own| own.surface == leg.surface).map_or(leg.keys, |own| own.keys);
            }
            for (legs, &count) in flights.iter().zip(counts) {
                let first_side = match legs.start {
                    0 => self.knots[1].variables[SIDE] * if flip { -1.0 } else { 1.0 },
                    _ => sign(legs.clone().take(legs.len().div_ceil(count)).map(side_at).sum()),
                };
                plan.lay_strafes(legs, count, first_side, strafe_keys);
            }
            plan.keep_first_keys(task);
            plan
        };

        // A flight needs strafes in the frames where the mixed plan pushes to both sides. Each further strafe
        // goes to the flight with the most such frames per strafe.
        let mut counts = vec![1; flights.len()];
        let need = |legs: &Range<usize>| legs.clone().map(|at| 1.0 - side_at(at).abs()).sum::<f64>();
        let needs: Vec<f64> = flights.iter().map(need).collect();
        let mut plan = Some(lay_out(&counts)).filter(|plan| plan.key_changes() <= budget)?;
        loop {
            let has_room = |at: &usize| needs[*at] >= ((counts[*at] + 1) * MIN_STRAFE_FRAMES / 2) as f64;
            let share = |at: &usize| needs[*at] / counts[*at] as f64;
            let Some(at) = (0..flights.len()).filter(has_room).max_by(|a, b| share(a).total_cmp(&share(b)))
            else {
                break;
            };
            counts[at] += 1;
            let next = lay_out(&counts);
            if next.key_changes() > budget {
                break;
            }
            plan = next;
        }
        plan.afresh(task)
    }

    /// A `human` plan along this solved `engine` plan. Each of its flights has so many strafes, from a first one to
    /// this side, where 1 is left.
    pub fn with_strafes(&self, task: &Task<'_>, strafes: &[(usize, f64)]) -> Option<Self> {
        let mut plan = Self { hand: Some(task.line_hand), ..self.clone() };
        let flights = self.stretches().into_iter().filter(|legs| self.legs[legs.start].is_mixed);
        for (legs, &(count, first_side)) in flights.zip(strafes) {
            plan.lay_strafes(&legs, count, first_side, [Buttons::LEFT, Buttons::RIGHT]);
        }
        plan.afresh(task)
    }

    /// Turns the mixed `legs` into `count` strafes.
    fn lay_strafes(
        &mut self,
        legs: &Range<usize>,
        count: usize,
        first_side: f64,
        [left, right]: [Buttons; 2],
    ) {
        let sides: Vec<f64> = legs.clone().map(|at| self.knots[at + 1].variables[SIDE]).collect();
        let side_of = |strafe: usize| if strafe.is_multiple_of(2) { first_side } else { -first_side };
        // A strafe lasts as long as the mixed plan pushes to its side around there. The first and the
        // last go only half as far from the line of travel.
        let weight = |strafe: usize| {
            let around = legs.len() * strafe / count..legs.len() * (strafe + 1) / count;
            let mean = sides[around.clone()].iter().sum::<f64>() / around.len().max(1) as f64;
            (1.1 + mean * side_of(strafe)) * if strafe == 0 || strafe + 1 == count { 0.7 } else { 1.0 }
        };
        let total: f64 = (0..count).map(weight).sum();
        let boundary = |strafe: usize| {
            legs.start + ((0..strafe).map(weight).sum::<f64>() / total * legs.len() as f64).round() as usize
        };
        for strafe in 0..count {
            let side = side_of(strafe);
            self.hold(boundary(strafe)..boundary(strafe + 1), if side > 0.0 { left } else { right }, side);
        }
        for knot in &mut self.knots[legs.start + 1..=legs.end] {
            knot.variables[ALONG] = knot.variables[ALONG].max(USUAL_ALONG);
        }
    }

    /// The same plan with no prices and no stretch, ready for the solver.
    fn afresh(mut self, task: &Task<'_>) -> Option<Self> {
        for knot in &mut self.knots {
            *knot = Knot::new(knot.variables);
            knot.variables[NEXT_STRETCH] = 1.0;
        }
        if !self.rides_slope(task) {
            self.fit_to_flight(task)?;
        }
        self.is_elastic = true;
        self.follow_knots(task, false);
        self.choose_ducks(task);
        Some(self)
    }
}
