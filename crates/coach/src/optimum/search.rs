//! Finds the best line of a contact, with as many frames as the player had.

use kzdem_physics::{Command, Plane, Player, Step, theory};

use super::attempt::{Attempt, Control, SLOW_SPEED};
use crate::line::goals::exit::Exit;
use crate::line::limit::Rule;
use crate::line::model::ALONG;
use crate::line::plan::{Outset, Plan};
use crate::line::played::Played;
use crate::line::search::{FairLine, better, solve_firm};
use crate::line::task::{Footprint, Task};
use crate::line::{Objective, Origin};

/// A search starts again at most this often, and only while that gains this share.
const MAX_RESTARTS: usize = 8;
const RESTART_GAIN: f64 = 0.001;

/// A frame, a plane that holds the line back in it, and what each unit behind that plane would be worth.
type Price = (usize, Plane, f64);

/// The best line found.
pub(super) struct Solution {
    pub played: Played,
    pub origin: Origin,
    pub controls: Vec<Control>,
    /// The prices of the goal's bounds, and those of its exit.
    prices: [Vec<Price>; 2],
}

impl Solution {
    fn of(exit: &Exit, found: FairLine) -> Self {
        let control = |(step, &command): (&Step, &Command)| {
            let key = step.events.acceleration.filter(|key| key.velocity.length() > 0.0);
            key.map_or(Control::Exactly(command), |key| {
                Control::OneKey(key.velocity.angle_to(key.direction).to_degrees())
            })
        };
        let mut prices = [Vec::new(), Vec::new()];
        for (at, knot) in found.plan.knots[1..].iter().enumerate() {
            for &(rule, price) in &knot.prices {
                if let Rule::Edge(bound) = rule {
                    prices[0].push((at, exit.bounds[bound], price));
                } else if let Rule::End(side) = rule {
                    prices[1].push((at, exit.end_planes()[side], price));
                }
            }
        }
        Self {
            controls: found.played.steps.iter().zip(&found.played.commands).map(control).collect(),
            origin: found.origin(),
            played: found.played,
            prices,
        }
    }

    /// The value of `line` less the price of its passing the bounds or missing the exit. So a line gets no
    /// credit for ending lower, and thus faster, than this one.
    pub fn net_value(&self, exit: &Exit, line: &Played) -> f64 {
        let [bounds, end] = self.prices.each_ref().map(|prices| {
            let cost = |&(at, plane, price): &Price| -plane.height_of(line.steps[at].player.origin) * price;
            prices.iter().map(cost).sum::<f64>()
        });
        line.states().next_back().map_or(f64::MIN, |end| exit.value(end)) - bounds - end
    }
}

/// The best line found, which may be no better than `player`. Absent if none reached `exit`.
pub(super) fn solve(attempt: &Attempt<'_>, exit: &Exit, player: f64) -> Option<Solution> {
    // Along a wall more speed now is more speed later, so the best of each frame is the best of all.
    if !exit.is_slope {
        let played = attempt.play(|_| Control::BestOnWall);
        let controls = vec![Control::BestOnWall; exit.frames];
        return Some(Solution { played, origin: Origin::Converged, controls, prices: Default::default() });
    }
    let mut task = attempt.task_for(exit);
    let mut best = from_every_seed(attempt, &task, player)?;
    // A slow line has many local optima near it, and so has one that pulls up at full strength for height. The search
    // then starts again from its own result while that gains.
    let is_doubtful = is_slow(attempt) || exit.objective == Objective::Height || !best.is_converged;
    for _ in 0..if is_doubtful { MAX_RESTARTS } else { 0 } {
        task.own.clone_from(&best.played.commands);
        task.track = best.played.states().map(|&player| Footprint { player, surface: Some(0) }).collect();
        let least = best.played.value + RESTART_GAIN * best.played.value.abs();
        match from_every_seed(attempt, &task, f64::MIN).filter(|next| next.played.value > least) {
            Some(next) => best = next,
            None => break,
        }
    }
    Some(Solution::of(exit, best))
}

fn is_slow(attempt: &Attempt<'_>) -> bool {
    let is_slow = |player: &Player| player.speed() < SLOW_SPEED;
    is_slow(&attempt.task.start) || attempt.task.track.iter().any(|print| is_slow(&print.player))
}

fn from_every_seed(attempt: &Attempt<'_>, task: &Task<'_>, player: f64) -> Option<FairLine> {
    let own = Plan::like_player(task, Outset::at_start(task), None, true)?;
    let mut best = solve_firm(task, own.clone());

    // Other starts, as V·cos u at the first and the last frame: an even push, and a dive with a late pull.
    let key = theory::Air::new(&task.settings, &task.start, attempt.usual_s).key;
    let even = key.target_speed - key.dv(0.0).min(key.target_speed) / 2.0;
    let dive = [key.target_speed - 2.0, key.best_along()];
    let is_slow = is_slow(attempt);
    for (ends, is_wanted) in [([even; 2], is_slow), (dive, attempt.exit.objective != Objective::Speed)] {
        if is_wanted || best.as_ref().is_none_or(|best| best.played.value <= player) {
            let mut plan = own.clone();
            let count = plan.legs.len() as f64;
            for (at, knot) in plan.knots.iter_mut().enumerate() {
                knot.variables[ALONG] = ends[0] + (ends[1] - ends[0]) * at as f64 / count;
            }
            if is_slow {
                plan.follow_heights(task, attempt.exit.forward.truncate(), attempt.side);
            } else {
                plan.follow_knots(task, true);
            }
            best = better(best, solve_firm(task, plan));
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use glam::DVec3;
    use kzdem_analysis::{Analysis, Recording};

    use super::*;

    #[test]
    fn the_last_edge_of_a_ramp_with_many_is_kept_like_the_first() {
        let file = std::fs::read("../../fixtures/slide_lj.dem").unwrap();
        let analysis = Analysis::of(Recording::read(&file).unwrap()).unwrap();
        let attempt = Attempt::new(&analysis, &analysis.contacts()[0], Objective::Height).unwrap();
        let lowest_z = |bounds: Vec<Plane>| {
            let best = solve(&attempt, &Exit { bounds, ..attempt.exit.clone() }, f64::MIN).unwrap();
            best.played.states().map(|player| player.origin.z).fold(f64::MAX, f64::min)
        };
        let floor = |z: f64| Plane { normal: DVec3::Z, distance: z };
        let far_below = vec![floor(-1e4); 60];
        let edge_z = lowest_z(far_below.clone()) + 5.0;
        let kept_z = lowest_z([far_below, vec![floor(edge_z)]].concat());
        assert!((kept_z - edge_z).abs() < 0.25, "{kept_z} for an edge at {edge_z}");
    }
}
