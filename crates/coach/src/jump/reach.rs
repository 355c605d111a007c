//! What else a jump could have had: a longer block, a higher ledge, a faster run-up.

use kzdem_analysis::{Analysis, ContactKind, Jump, JumpKind};
use kzdem_physics::{Hull, theory};

use super::attempt::Attempt;
use crate::line::goals::jump::Aim;
use crate::line::plan::Outset;
use crate::line::search::{self, Scope};
use crate::line::task::Task;
use crate::line::{Objective, Origin};
use crate::prestrafe::good_prestrafe;

/// A run-up this near the best leaves nothing to say, in u/s.
const MIN_SHORTFALL: f64 = 1.0;

/// What the `human` line reaches from the player's own take-off, in the map.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Reach {
    /// The longest gap straight ahead of the edge that the player left. Absent if there was no edge.
    pub block: Option<f64>,
    /// The highest ledge above the take-off.
    pub ledge: Option<f64>,
}

/// What a faster run-up was worth.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Prestrafe {
    /// The player's speed before the take-off.
    pub player: f64,
    /// The most that such a run-up gives or, in a tip, what a good one does.
    pub best: f64,
    /// The run-up was a WallRun.
    pub is_wall_run: bool,
    /// What the `human` line gains from that speed, in the objective's unit.
    pub worth: f64,
}

/// The value of the best `human` line of `task`, or of the player's own if that is better. Absent if the search failed.
fn best_value(task: &Task<'_>) -> Option<f64> {
    let own = task.replay(&task.own);
    let own = if own.is_fair() { own.value } else { f64::NEG_INFINITY };
    let found = search::lines(task, Outset::at_start(task), Scope::Human, own).human?.played.value;
    (found > own || Origin::of_own(Some(found), own, own) == Origin::Player).then(|| found.max(own))
}

/// What the player's own commands gain in `task` over the jump as it was.
fn own_gain(attempt: &Attempt<'_>, task: &Task<'_>) -> Option<f64> {
    let played = task.replay(&task.own);
    played.is_fair().then_some(played.value - attempt.own.value)
}

impl Reach {
    pub(super) fn of(attempt: &Attempt<'_>, jump: &Jump) -> Self {
        let block = jump.block.and_then(|block| {
            // The hull is a box that never turns, so it is wider across a diagonal.
            let width = Hull::WIDTH * block.direction.abs().element_sum();
            Some(best_value(&attempt.aimed(Aim::Reach(block.direction)))? - block.jumpoff + width)
        });
        Self { block, ledge: best_value(&attempt.aimed(Aim::Ledge)) }
    }
}

impl Prestrafe {
    /// `human` is the value of that line. Where a search fails, `worth` is what the player's own commands gain.
    pub(super) fn of(
        analysis: &Analysis,
        attempt: &Attempt<'_>,
        jump: &Jump,
        human: Option<f64>,
    ) -> Option<Self> {
        Self::valued(
            analysis,
            attempt,
            jump,
            |best, _| best,
            |task| {
                human.and_then(|human| Some(best_value(task)? - human)).or_else(|| own_gain(attempt, task))
            },
        )
    }

    /// With no search: `worth` is what the player's own commands gain from a good prestrafe. Absent if the run-up
    /// was near that, or is not what gave the jump its speed.
    pub fn quick(analysis: &Analysis, jump: &Jump) -> Option<Self> {
        let attempt = Attempt::new(analysis, jump, Objective::Distance).ok()?;
        Self::valued(analysis, &attempt, jump, good_prestrafe, |task| own_gain(&attempt, task))
    }

    /// `wanted` makes a prestrafe of the perfect one and the running speed. `worth` is given the jump with that.
    fn valued(
        analysis: &Analysis,
        attempt: &Attempt<'_>,
        jump: &Jump,
        wanted: fn(f64, f64) -> f64,
        worth: impl FnOnce(&Task<'_>) -> Option<f64>,
    ) -> Option<Self> {
        let is_from_run =
            matches!(jump.kind, JumpKind::Long | JumpKind::High | JumpKind::SlideLong) && jump.fog.is_none();
        let before = analysis.frame(jump.indices.start).filter(|_| is_from_run)?.previous()?;
        let mut runner = before.player()?;
        runner.ducked = false;
        let ground = theory::Ground::new(before.settings(), &runner, attempt.task.last_command.seconds());
        let is_wall_run = before.contact().is_some_and(|contact| contact.kind == ContactKind::WallRun);
        let perfect = if is_wall_run {
            ground.wall_run_speed(ground.best_wall_run_u_deg())
        } else {
            ground.max_prestrafe()
        };
        let best = wanted(perfect, runner.speed_limit(before.settings()));
        let player = jump.prestrafe.value;
        if !(best - player >= MIN_SHORTFALL && attempt.task.start.speed() > 0.0) {
            return None;
        }

        // The take-off frame's key adds the same to the square of either speed.
        let mut task = attempt.task.clone();
        let speed = (task.start.speed().powi(2) + best * best - player * player).sqrt();
        task.start.velocity =
            (task.start.velocity.truncate().normalize() * speed).extend(task.start.velocity.z);
        let worth = worth(&task)?;
        (worth > 0.0).then_some(Self { player, best, is_wall_run, worth })
    }
}
