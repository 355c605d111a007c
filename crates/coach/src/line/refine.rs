//! Makes a line of one plan.
//!
//! A seed is first solved with elastic frames, which settles when things happen. Then the frames are made
//! whole, the plan is solved again to tight limits, and the pilot plays it through the engine.

use kzdem_solver::{Effort, Problem, RoundEnd, Status, improve};

use super::goal::Tactics;
use super::hand::runs;
use super::model::{SPEED, state_of};
use super::pilot::Feedback;
use super::plan::{CLIMBING_SPEED, Plan};
use super::played::{Foul, Played};
use super::program::Program;
use super::public::{Line, Origin};
use super::task::Task;
use super::terrain::Fence;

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
/// A plan is pinned at no more than this many of its touches and seams.
const MAX_PINS: usize = 8;
/// No further way is tried once the rounding has cost less than this, in the objective's unit.
pub(crate) const ROUNDING_LOSS: f64 = 3.0;
/// The changes of V·cos u that a plan is played with, in turn, until its line does not depend on rounding.
const PUSHES: [f64; 5] = [0.0, -0.4, 0.4, -1.0, -2.0];
/// The legs of a plan that cannot keep its limits are mended at most this often.
const MAX_MENDS: usize = 2;
/// A plan is moved clear of at most this many planes that it ran into.
const MAX_FENCES: usize = 4;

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

pub(crate) fn better(one: Option<FairLine>, other: Option<FairLine>) -> Option<FairLine> {
    one.into_iter()
        .chain(other)
        .reduce(|best, next| if next.played.value > best.played.value { next } else { best })
}

/// A plan whose times have settled.
#[derive(Debug, Clone)]
pub(crate) struct Settled {
    pub plan: Plan,
    pub outcome: RoundEnd,
}

impl Settled {
    /// About what it will be worth once it keeps its limits.
    pub fn promise(&self) -> f64 {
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
pub(crate) fn settle(task: &Task<'_>, mut plan: Plan) -> Option<Settled> {
    let mut outcome = None;
    for weights in ELASTIC_ROUNDS {
        if outcome.is_some() && plan.resample(task, 0.5) {
            plan.follow_knots(task, true);
        }
        plan.choose_ducks(task);
        outcome = Some(round(task, &mut plan, weights, MAX_STEPS));
        outcome?.excess.is_finite().then_some(())?;
        plan.may_idle = plan.hand.is_some();
        plan.price_roughness();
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
#[derive(Debug, Clone)]
struct Miss {
    foul: Foul,
    /// What would keep it out of the trouble that it met.
    fence: Option<Fence>,
}

/// Plays a solved plan. A fair line that depends on rounding is played again with a slightly other push, which
/// makes it sink into the ramp by other amounts.
fn fly_steadily(task: &Task<'_>, plan: &Plan, feedback: Feedback) -> Result<Played, Miss> {
    for (tries, push) in PUSHES.into_iter().enumerate() {
        let played = plan.fly(task, feedback, push);
        let is_playable = plan.hand.is_none() || task.hand.can_play(&played.commands);
        match played.foul.map(|(_, foul)| foul).or((!is_playable).then_some(Foul::BeyondHand)) {
            Some(foul) if tries == 0 => return Err(Miss { foul, fence: plan.fence_after(task, &played) }),
            None if task.is_steady(&played) => return Ok(played),
            Some(_) | None => {}
        }
    }
    Err(Miss { foul: Foul::Unsteady, fence: None })
}

/// The line that follows `plan` over its last seam, and is planned afresh from there.
fn resume(task: &Task<'_>, plan: &Plan) -> Option<FairLine> {
    // A plan with time to spare only loses a little of its value.
    task.goal.tactics().is_in_a_hurry.then_some(())?;
    let (task, rest) = plan.resumed(task, &plan.fly(task, Feedback::Path, 0.0))?;
    solve(&task, rest, f64::MIN)
}

/// Solves a plan of whole frames, and plays it.
fn firm_up(task: &Task<'_>, mut plan: Plan) -> Result<FairLine, Miss> {
    let mut mends = 0;
    loop {
        plan.choose_ducks(task);
        let outcome = tighten(task, &mut plan);
        let flown = fly_steadily(task, &plan, Feedback::Best).or_else(|miss| {
            // A miss on the plan's own path says more about the plan.
            fly_steadily(task, &plan, Feedback::Path)
                .map_err(|other| if other.fence.is_some() { other } else { miss })
        });
        let miss = match flown {
            Ok(played) => {
                return Ok(FairLine { played, is_converged: outcome.status == Status::Converged, plan });
            }
            Err(miss) => miss,
        };
        if miss.foul == Foul::Unfinished
            && miss.fence.is_none()
            && let Some(found) = resume(task, &plan)
        {
            return Ok(FairLine { plan, ..found });
        }
        mends += 1;
        let has_strayed = outcome.excess <= STRAYED
            && miss.fence.is_none()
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
            Err(Miss { fence: Some(fence), .. }) if plan.fences.len() < MAX_FENCES => {
                plan.fences.push(fence);
            }
            found => return found.ok(),
        }
    }
}

/// The bias for the times after the first touch. A line can always be later there, but not always sooner.
fn later(bias: f64) -> f64 {
    bias.midpoint(1.0)
}

/// Makes the frames whole up to one touch or seam after another, and lets those that follow make up for it.
fn pin(task: &Task<'_>, plan: &mut Plan, bias: f64) {
    let changes = |plan: &Plan| runs(&plan.legs, |a, b| a.surface == b.surface).split_off(1);
    let count = changes(plan).len();
    for number in (0..count).step_by(count.div_ceil(MAX_PINS).max(1)) {
        plan.resample(task, if number == 0 { bias } else { later(bias) });
        plan.pinned = changes(plan)[number].start;
        plan.follow_knots(task, true);
        for weights in &ELASTIC_ROUNDS[ELASTIC_ROUNDS.len() - 2..] {
            plan.choose_ducks(task);
            round(task, plan, *weights, MAX_STEPS);
        }
    }
}

/// The best line that a settled plan leads to, or else the rule that its last try broke. `player` is the value to beat.
pub(crate) fn finish(task: &Task<'_>, mut settled: Settled, player: f64) -> Result<FairLine, Foul> {
    let mut best = None;
    let mut foul = Foul::Unfinished;
    let mut tried = Vec::new();
    let mut biases = &BIASES[..];
    while let [bias, other_biases @ ..] = biases {
        let mut plan = settled.plan.clone();
        let is_pinned = task.goal.tactics().is_in_a_hurry;
        if is_pinned {
            pin(task, &mut plan, *bias);
        }
        plan.is_elastic = false;
        plan.resample(task, if is_pinned { later(*bias) } else { *bias });
        let shape = (plan.stretches(), plan.fences.len());
        let mut fence = None;
        if !tried.contains(&shape) {
            tried.push(shape);
            plan.follow_knots(task, true);
            if plan.legs.iter().any(|leg| leg.is_mixed) {
                round(task, &mut plan, FIRM_ROUNDS[0], MAX_STEPS);
                plan.choose_sides(task);
                plan.follow_knots(task, false);
            }
            match firm_up(task, plan) {
                Ok(found) => {
                    fence = found.played.collision.and_then(|_| found.plan.fence_after(task, &found.played));
                    best = better(best, Some(found));
                }
                Err(miss) => (fence, foul) = (miss.fence, miss.foul),
            }
        }
        let is_good = |found: &FairLine| {
            found.played.value > player && worth(task, found) > settled.outcome.reward - ROUNDING_LOSS
        };
        if best.as_ref().is_some_and(is_good) {
            break;
        }
        let fence = fence.filter(|_| settled.plan.fences.len() < MAX_FENCES);
        match fence.and_then(|fence| avoiding(task, &settled, fence)) {
            Some(clear) => settled = clear,
            None => biases = other_biases,
        }
    }
    best.ok_or(foul)
}

/// The best line that `seed` leads to. `player` is the value to beat.
pub(crate) fn solve(task: &Task<'_>, seed: Plan, player: f64) -> Option<FairLine> {
    finish(task, settle(task, seed)?, player).ok()
}

/// What `found` is worth by the solver's own measure.
pub(crate) fn worth(task: &Task<'_>, found: &FairLine) -> f64 {
    let end = found.played.states().next_back().unwrap_or(&task.start);
    Program::new(task, &found.plan, 1.0).reward_at(&state_of(end, 0.0, 0.0, 0.0, 0.0)).value
}

/// The plan settled again, clear of a plane that it ran into.
fn avoiding(task: &Task<'_>, settled: &Settled, fence: Fence) -> Option<Settled> {
    let mut plan = settled.plan.clone();
    plan.fences.push(fence);
    // It may have been the edge of the block, which the player cleared by ducking sooner.
    let own_duck = task.track.iter().rev().take_while(|print| print.player.ducked).count();
    plan.duck_frames = plan.duck_frames.map(|frames| frames.max(own_duck));
    settle(task, plan)
}
