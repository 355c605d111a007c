//! Finds the best lines of a task, from several seeds.

use super::hand::Hand;
use super::plan::{Outset, Plan};
use super::played::{Foul, Played};
use super::public::{Line, Origin};
pub(crate) use super::refine::{FairLine, better, solve, solve_firm};
use super::refine::{ROUNDING_LOSS, finish, settle, worth};
use super::task::Task;
use super::terrain::Knowledge;
use crate::order::Order;

/// An `engine` line that leads the `human` one by less than this share may be stuck at a poor local optimum.
/// It is then searched again, from the `human` line.
const MIN_ENGINE_LEAD: f64 = 0.02;
/// A line that leads the player by less than this only repeats the player's own.
const SAME_VALUE: f64 = 0.005;

/// `found` if it beats `player`. Otherwise the player's `own` line, with an origin that says why.
pub(crate) fn line_or_own(found: Option<&FairLine>, own: &Played, player: f64, first_frame: i32) -> Line {
    if let Some(found) = found.filter(|found| found.played.value > player + SAME_VALUE) {
        return found.line(first_frame);
    }
    let origin = Origin::of_own(found.map(|found| found.played.value), player, player);
    Line { value: player, ..own.line(first_frame, origin) }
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
    /// The `engine` line alone.
    Engine,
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
    let mut tries = vec![(task.line_hand, keeps_in_front)];
    tries.extend((keeps_in_front && has_end).then_some((task.line_hand, false)));
    // If no smooth line is as good, the player's own lived on its flicks, or close to an edge. The line may too.
    tries.extend(
        (scope != Scope::Engine && task.line_hand.is_smooth()).then_some((task.hand.rough(), keeps_in_front)),
    );
    let mut lines = Lines { human: None, engine: None, foul: None };
    for (hand, keeps_in_front) in tries {
        let next = search(task, outset, scope, hand, keeps_in_front, player);
        lines = Lines {
            human: better(lines.human, next.human),
            engine: better(lines.engine, next.engine),
            foul: lines.foul.or(next.foul),
        };
        let wanted = if scope == Scope::Engine { &lines.engine } else { &lines.human };
        if wanted.as_ref().is_some_and(|found| found.played.value >= player + task.goal.tactics().least_gain)
        {
            break;
        }
    }
    lines
}

fn search(
    task: &Task<'_>,
    outset: Outset,
    scope: Scope,
    hand: Hand,
    keeps_in_front: bool,
    player: f64,
) -> Lines {
    let seed = |hand: Option<Hand>, uses_walls| {
        Plan::like_player(task, outset, hand, uses_walls).map(|plan| Plan { keeps_in_front, ..plan })
    };
    let mut engine = None;
    let mut candidates = Vec::new();
    for &uses_walls in wall_choices(task, &outset) {
        let mixed = seed(None, uses_walls).and_then(|plan| settle(task, plan));
        if scope != Scope::Human {
            engine = better(engine, mixed.clone().and_then(|mixed| finish(task, mixed, player).ok()));
        }

        let Some(own) = seed(Some(hand), uses_walls).filter(|_| scope != Scope::Engine) else { continue };
        let budget = own.change_budget(task);
        let patterns = [(budget, false), (budget.saturating_sub(1), false), (budget, true)];
        let count = match scope {
            _ if task.goal.landing().is_none() => 0,
            Scope::Human | Scope::Engine => 1,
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

    candidates.highest_first(|candidate| candidate.promise());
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
