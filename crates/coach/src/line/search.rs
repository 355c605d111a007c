//! Finds the best line of a task, from several seeds.
//!
//! A seed is first solved with elastic frames, which settles when things happen. Then the frames are made
//! whole, the plan is solved again to tight limits, and the pilot plays it through the engine.

use glam::DVec3;
use kzdem_physics::Plane;
use kzdem_solver::{Effort, Problem, RoundEnd, Status, improve};

use super::goal::Tactics;
use super::hand::Hand;
use super::model::{SPEED, state_of};
use super::plan::{CLIMBING_SPEED, Outset, Plan};
use super::played::{Collision, Foul, Played};
use super::program::Program;
use super::public::{Line, Origin};
use super::task::Task;
use super::terrain::{Fence, Knowledge};

/// Each round of an elastic plan: the weight of its limits, and how soft dV's corners are.
const ELASTIC_ROUNDS: [(f64, f64); 5] = [(0.08, 2.0), (0.15, 1.5), (0.4, 1.0), (0.8, 0.5), (1.5, 0.5)];
/// The same for a plan of whole frames. It stops at the first that keeps its limits.
const FIRM_ROUNDS: [(f64, f64); 9] = [
    (1.5, 0.5),
    (4.0, 0.3),
    (12.0, 0.2),
    (40.0, 0.1),
    (100.0, 0.1),
    (300.0, 0.1),
    (1e3, 0.1),
    (4e3, 0.1),
    (2e4, 0.1),
];
const MAX_STEPS: usize = 20;
/// A slow climb gains only a little in each step, so it needs many.
const MAX_SLOW_STEPS: usize = 160;
/// Steps end when they gain less than this for each frame, in the objective's unit.
const TOLERANCE_PER_FRAME: f64 = 2e-5;
/// A plan that passes its limits by at most this many units is near them.
const NEAR_LIMITS: f64 = 3.0;
/// A plan that is within this of its limits, and still fails when played, had too little margin.
const STRAYED: f64 = 0.15;
/// It is solved again with this much more.
const WIDER_MARGIN: f64 = 0.3;
/// The ways to round an elastic plan's times to whole frames, in the order in which they are tried.
const BIASES: [f64; 3] = [0.5, 0.1, 0.9];
/// No further way is tried once the rounding has cost less than this, in the objective's unit.
const ROUNDING_LOSS: f64 = 3.0;
/// An `engine` line that leads the `human` one by less than this share may be stuck at a poor local optimum.
/// It is then searched again, from the `human` line.
const MIN_ENGINE_LEAD: f64 = 0.02;
/// The changes of V·cos u that a plan is played with, in turn, until its line does not depend on rounding.
const PUSHES: [f64; 5] = [0.0, -0.4, 0.4, -1.0, -2.0];
/// A line that leads the player by less than this only repeats the player's own.
const SAME_VALUE: f64 = 0.005;
/// The legs of a plan that cannot keep its limits are mended at most this often.
const MAX_MENDS: usize = 2;
/// A plan is moved clear of at most this many planes that it ran into.
const MAX_FENCES: usize = 4;
/// Each holds for at least this many frames before and after the hit.
const FENCE_FRAMES: usize = 12;

/// A line that the referee passed.
#[derive(Debug, Clone)]
pub(crate) struct FairLine {
    pub played: Played,
    /// The solver came to rest on it. Otherwise it ran out of steps, and a better line may lie near.
    pub is_converged: bool,
    pub plan: Plan,
}

impl FairLine {
    pub fn origin(&self) -> Origin {
        if self.is_converged { Origin::Converged } else { Origin::Unconverged }
    }

    pub fn line(&self, first_frame: i32) -> Line {
        self.played.line(first_frame, self.origin())
    }
}

/// `found` if it beats `player`. Otherwise the player's `own` line, with an origin that says why.
pub(crate) fn line_or_own(found: Option<&FairLine>, own: &Played, player: f64, first_frame: i32) -> Line {
    if let Some(found) = found.filter(|found| found.played.value > player + SAME_VALUE) {
        return found.line(first_frame);
    }
    let origin = Origin::of_own(found.map(|found| found.played.value), player, player);
    Line { value: player, ..own.line(first_frame, origin) }
}

pub(crate) fn better(one: Option<FairLine>, other: Option<FairLine>) -> Option<FairLine> {
    one.into_iter()
        .chain(other)
        .reduce(|best, next| if next.played.value > best.played.value { next } else { best })
}

/// A plan whose times have settled.
#[derive(Debug, Clone)]
struct Settled {
    plan: Plan,
    outcome: RoundEnd,
}

impl Settled {
    /// About what it will be worth once it keeps its limits.
    fn promise(&self) -> f64 {
        self.outcome.reward - 2.0 * self.outcome.excess
    }
}

/// One round of the solver, in which a slow line may take `slow_steps`.
fn round(task: &Task<'_>, plan: &mut Plan, (penalty, softness): (f64, f64), slow_steps: usize) -> RoundEnd {
    // A slow climb's feedback from the last round overreacts when the softness changes, so it is set up afresh.
    let is_slow = plan.knots.iter().skip(1).any(|knot| knot.variables[SPEED] < CLIMBING_SPEED);
    if is_slow {
        plan.follow_knots(task, true);
    }
    let effort = Effort {
        penalty,
        max_steps: if is_slow { slow_steps } else { MAX_STEPS },
        tolerance: TOLERANCE_PER_FRAME * plan.legs.len().max(100) as f64,
    };
    improve(&Program::new(task, plan, softness), &mut plan.knots, effort)
}

/// Absent if the model breaks down, as it does for settings that no game has.
fn settle(task: &Task<'_>, mut plan: Plan) -> Option<Settled> {
    let mut outcome = None;
    for weights in ELASTIC_ROUNDS {
        if outcome.is_some() && plan.resample(task, 0.5) {
            plan.follow_knots(task, true);
        }
        plan.choose_ducks(task);
        outcome = Some(round(task, &mut plan, weights, MAX_STEPS));
        outcome?.excess.is_finite().then_some(())?;
        plan.may_idle = plan.hand.is_some();
    }
    Some(Settled { plan, outcome: outcome? })
}

/// Tightens the limits of a plan of whole frames until they are kept, or nothing more is won.
fn tighten(task: &Task<'_>, plan: &mut Plan) -> RoundEnd {
    let Tactics { kept, hopeless, .. } = task.goal.tactics();
    let mut outcome = round(task, plan, FIRM_ROUNDS[0], MAX_STEPS);
    let first_excess = outcome.excess;
    for (count, weights) in FIRM_ROUNDS.into_iter().enumerate().skip(1) {
        let earlier_excess = outcome.excess;
        plan.choose_ducks(task);
        // A slow line gets its many steps only once the limits are firm, and only if it is near them or
        // getting nearer. Otherwise the steps would just carry it further outside.
        let is_hopeful = count >= 2 && (earlier_excess <= NEAR_LIMITS || earlier_excess < 0.8 * first_excess);
        outcome = round(task, plan, weights, if is_hopeful { MAX_SLOW_STEPS } else { MAX_STEPS });
        // A plan that comes no nearer to its limits has the wrong legs.
        let is_stuck = outcome.excess > hopeless && outcome.excess >= 0.8 * earlier_excess;
        if count >= 2 && (outcome.excess <= kept || is_stuck || !outcome.excess.is_finite()) {
            break;
        }
    }
    outcome
}

/// Why a plan gave no line.
#[derive(Debug, Clone, Copy)]
struct Miss {
    foul: Foul,
    collision: Option<Collision>,
}

/// Plays a solved plan. A fair line that depends on rounding is played again with a slightly other push, which
/// makes it sink into the ramp by other amounts.
fn fly_steadily(task: &Task<'_>, plan: &Plan) -> Result<Played, Miss> {
    for (tries, push) in PUSHES.into_iter().enumerate() {
        let played = plan.fly(task, push);
        let is_playable = plan.hand.is_none_or(|hand| hand.can_play(&played.commands));
        match played.foul.map(|(_, foul)| foul).or((!is_playable).then_some(Foul::BeyondHand)) {
            Some(foul) if tries == 0 => return Err(Miss { foul, collision: played.collision }),
            None if task.is_steady(&played) => return Ok(played),
            Some(_) | None => {}
        }
    }
    Err(Miss { foul: Foul::Unsteady, collision: None })
}

/// Solves a plan of whole frames, and plays it.
fn firm_up(task: &Task<'_>, mut plan: Plan) -> Result<FairLine, Miss> {
    let mut mends = 0;
    loop {
        plan.choose_ducks(task);
        let outcome = tighten(task, &mut plan);
        let miss = match fly_steadily(task, &plan) {
            Ok(played) => {
                return Ok(FairLine { played, is_converged: outcome.status == Status::Converged, plan });
            }
            Err(miss) => miss,
        };
        mends += 1;
        let has_strayed = outcome.excess <= STRAYED
            && miss.collision.is_none()
            && plan.legs.iter().any(|leg| leg.surface.is_some());
        if mends > MAX_MENDS || !(plan.shorten_last_flight(task) || plan.mend_contacts(task) || has_strayed) {
            return Err(miss);
        }
        plan.margin += if has_strayed { WIDER_MARGIN } else { 0.0 };
        plan.follow_knots(task, true);
    }
}

/// The best line of a plan whose frames are fixed from the start.
pub(crate) fn solve_firm(task: &Task<'_>, mut plan: Plan) -> Option<FairLine> {
    plan.is_elastic = false;
    loop {
        let mut solved = plan.clone();
        round(task, &mut solved, (0.5, 1.0), MAX_STEPS);
        match firm_up(task, solved) {
            Err(Miss { collision: Some(collision), .. }) if plan.fences.len() < MAX_FENCES => {
                plan.fences.push(fence(task, &plan, collision));
            }
            found => return found.ok(),
        }
    }
}

/// The best line that a settled plan leads to, or else the rule that its last try broke. `player` is the value to beat.
fn finish(task: &Task<'_>, mut settled: Settled, player: f64) -> Result<FairLine, Foul> {
    let mut best = None;
    let mut foul = Foul::Unfinished;
    let mut tried = Vec::new();
    let mut biases = &BIASES[..];
    while let [bias, other_biases @ ..] = biases {
        let mut plan = settled.plan.clone();
        plan.is_elastic = false;
        plan.resample(task, *bias);
        let shape = (plan.stretches(), plan.fences.len());
        let mut collision = None;
        if !tried.contains(&shape) {
            tried.push(shape);
            plan.follow_knots(task, true);
            if plan.legs.iter().any(|leg| leg.is_mixed) {
                round(task, &mut plan, FIRM_ROUNDS[0], MAX_STEPS);
                plan.choose_sides(task);
                plan.follow_knots(task, false);
            }
            match firm_up(task, plan) {
                Ok(found) => (collision, best) = (found.played.collision, better(best, Some(found))),
                Err(miss) => (collision, foul) = (miss.collision, miss.foul),
            }
        }
        let is_good = |found: &FairLine| {
            found.played.value > player && worth(task, found) > settled.outcome.reward - ROUNDING_LOSS
        };
        if best.as_ref().is_some_and(is_good) {
            break;
        }
        let collision = collision.filter(|_| settled.plan.fences.len() < MAX_FENCES);
        match collision.and_then(|collision| avoiding(task, &settled, collision)) {
            Some(clear) => settled = clear,
            None => biases = other_biases,
        }
    }
    best.ok_or(foul)
}

/// What `found` is worth by the solver's own measure.
fn worth(task: &Task<'_>, found: &FairLine) -> f64 {
    let end = found.played.states().next_back().unwrap_or(&task.start);
    Program::new(task, &found.plan, 1.0).reward_at(&state_of(end, 0.0, 0.0, 0.0, 0.0)).value
}

/// A fence that keeps `plan` clear of what it ran into. It stands for as long as the player was in front of it.
fn fence(task: &Task<'_>, plan: &Plan, Collision { at, mut plane, origin }: Collision) -> Fence {
    let places: Vec<DVec3> = task.track.iter().map(|print| print.player.origin).collect();
    let distance = |at: &usize| places[*at].distance(origin);
    let nearest = (0..places.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0);
    // For how many frames before and after the nearest place the player was in front of `plane`.
    let in_front = |plane: &Plane| {
        let is_behind = |place: &DVec3| plane.height_of(*place) < 0.0;
        [places[..nearest].iter().rev().position(is_behind), places[nearest..].iter().position(is_behind)]
            .map(|frames| frames.unwrap_or(usize::MAX))
    };
    let leg = plan.legs.get(at.saturating_sub(plan.outset.frames));
    if leg.is_some_and(|leg| leg.surface.is_some())
        && in_front(&plane).iter().any(|&frames| frames < FENCE_FRAMES)
    {
        // It stands across the ramp, and the player went round it. So the line is moved halfway to the player.
        let way = (places[nearest] - origin).reject_from(task.track[nearest].player.velocity);
        if let Some(normal) = way.try_normalize() {
            plane = Plane { normal, distance: normal.dot(origin + way / 2.0) };
        }
    }
    let [before, after] = in_front(&plane).map(|frames| frames.max(FENCE_FRAMES));
    Fence { plane, frames: at.saturating_sub(before)..at.saturating_add(after) }
}

/// The plan settled again, clear of a plane that it ran into.
fn avoiding(task: &Task<'_>, settled: &Settled, collision: Collision) -> Option<Settled> {
    let mut plan = settled.plan.clone();
    plan.fences.push(fence(task, &plan, collision));
    // It may have been the edge of the block, which the player cleared by ducking sooner.
    let own_duck = task.track.iter().rev().take_while(|print| print.player.ducked).count();
    plan.duck_frames = plan.duck_frames.map(|frames| frames.max(own_duck));
    settle(task, plan)
}

/// The `human` and the `engine` line of a task, each absent if no seed led to a fair one.
pub(crate) struct Lines {
    pub human: Option<FairLine>,
    pub engine: Option<FairLine>,
    /// The rule that the first `human` plan to fail broke.
    pub foul: Option<Foul>,
}

/// How much of a task is searched.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Both lines, from every seed.
    Both,
    /// The `human` line alone, from its two likeliest seeds.
    Human,
}

/// With and without the walls that the player slid along, if there are any.
fn wall_choices(task: &Task<'_>, outset: &Outset) -> &'static [bool] {
    let mut surfaces = task.track.iter().skip(outset.frames).filter_map(|print| print.surface);
    if surfaces.any(|at| !task.terrain.surfaces[at].is_slope()) { &[true, false] } else { &[true] }
}

/// The best lines from `outset` on. `player` is the value to beat.
pub(crate) fn lines(task: &Task<'_>, outset: Outset, scope: Scope, player: f64) -> Lines {
    // Without a map, a jump's line stays in front of the last plane. Only if that leaves nothing does it
    // pass an end of the solid, as the player did.
    let has_end =
        task.terrain.surfaces.last().is_some_and(|last| last.edges.iter().any(|edge| edge.end.is_some()));
    let keeps_in_front =
        matches!(task.terrain.knowledge, Knowledge::Touches) && task.goal.landing().is_some();
    let first = search(task, outset, scope, keeps_in_front, player);
    if !(keeps_in_front && has_end) || first.human.as_ref().is_some_and(|human| human.played.value > player) {
        return first;
    }
    let second = search(task, outset, scope, false, player);
    Lines {
        human: better(first.human, second.human),
        engine: better(first.engine, second.engine),
        foul: first.foul,
    }
}

fn search(task: &Task<'_>, outset: Outset, scope: Scope, keeps_in_front: bool, player: f64) -> Lines {
    let seed = |hand: Option<Hand>, uses_walls| {
        Plan::like_player(task, outset, hand, uses_walls).map(|plan| Plan { keeps_in_front, ..plan })
    };
    let mut engine = None;
    let mut candidates = Vec::new();
    for &uses_walls in wall_choices(task, &outset) {
        let mixed = seed(None, uses_walls).and_then(|plan| settle(task, plan));
        if scope == Scope::Both {
            engine = better(engine, mixed.clone().and_then(|mixed| finish(task, mixed, player).ok()));
        }

        let Some(own) = seed(Some(task.hand), uses_walls) else { continue };
        let budget = own.change_budget(task);
        let patterns = [(budget, false), (budget.saturating_sub(1), false), (budget, true)];
        let count = match scope {
            _ if task.goal.landing().is_none() => 0,
            Scope::Human => 1,
            Scope::Both => patterns.len(),
        };
        let mut seeds = vec![own.clone()];
        for &(budget, flip) in &patterns[..count] {
            let plan =
                mixed.as_ref().and_then(|mixed| own.with_strafes_along(task, &mixed.plan, budget, flip));
            let keys = |plan: &Plan| {
                plan.stretches().iter().map(|legs| plan.legs[legs.start].keys).collect::<Vec<_>>()
            };
            seeds.extend(plan.filter(|plan| seeds[1..].iter().all(|seed| keys(seed) != keys(plan))));
        }
        candidates.extend(seeds.into_iter().filter_map(|plan| settle(task, plan)));
    }

    candidates.sort_by(|a, b| b.promise().total_cmp(&a.promise()));
    let mut human: Option<FairLine> = None;
    let mut foul = None;
    for candidate in candidates {
        if human.as_ref().is_none_or(|best| candidate.promise() > worth(task, best) + ROUNDING_LOSS) {
            let found = finish(task, candidate, player);
            foul = foul.or(found.as_ref().err().copied());
            human = better(human, found.ok());
        }
    }
    let has_lagged = |human: &&FairLine| {
        let least = human.played.value + MIN_ENGINE_LEAD * human.played.value.abs();
        scope == Scope::Both && engine.as_ref().is_none_or(|engine| engine.played.value < least)
    };
    let freed = human.as_ref().filter(has_lagged).and_then(|human| settle(task, human.plan.freed(task)));
    let engine = better(engine, freed.and_then(|freed| finish(task, freed, player).ok()));
    Lines { engine: better(engine, human.clone()), human, foul }
}
