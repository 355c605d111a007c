//! The few changes to a player's u that are worth most.

use std::ops::Range;

use kzdem_physics::{Buttons, theory, wrapped_deg};

use super::course::{Control, Course, Stride};
use super::losses::{Cause, cause_of};
use super::search::{Bounds, Solution};

const MAX_LINES: usize = 3;
/// Only this many stretches of like mistakes are replayed, the longest.
const MAX_STRETCHES: usize = 12;
/// Less than this is not worth saying, in the objective's unit.
const MIN_WORTH: f64 = 0.05;
/// Nor is less than this share of the best advice.
const MIN_SHARE: f64 = 0.05;
/// Over fewer frames than this, an uneven turn is no habit.
const MIN_STEADY_FRAMES: usize = 15;
/// Turns are given, and tried, in steps of this.
const TURN_STEP_DEG: f64 = 0.1;

/// What to do differently.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Change {
    /// Keep u larger by this many degrees, or smaller if negative. This is no turn of the view: the velocity
    /// follows the view, so a small change of u takes an ever larger one. A [`Tip`](crate::Tip) is in degrees of view.
    Turn(f64),
    /// Turn evenly, so that u stays at this many degrees.
    Steady(f64),
    /// Hold this key, and no opposed one.
    Hold(Buttons),
}

/// One piece of advice.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Advice {
    /// From this frame.
    pub first_frame: i32,
    /// To this one.
    pub last_frame: i32,
    /// The change.
    pub change: Change,
    /// What it alone adds to the objective, when replayed with u unchanged in every other frame. If it
    /// takes the line below the lowest point or above the ramp, what it costs to mend that is taken off.
    pub worth: f64,
}

pub(super) fn advise(
    course: &Course<'_>,
    bounds: &Bounds,
    best: &Solution,
    difference: f64,
    limit: usize,
) -> Vec<Advice> {
    let legs = &course.legs;
    let own = course.ride(|at, _| legs[at].control);
    let at_exit = |line: &[Stride]| super::value(course, bounds, line) - best.exit_cost(line);
    let own_score = score(course, &own);
    let own_at_exit = at_exit(&own);
    let own_cost = best.limit_cost(&own);
    let worth = |stretch: &Range<usize>, change: Change| {
        let line = course.ride(|at, _| match (stretch.contains(&at), change, legs[at].control) {
            (true, Change::Turn(turn_deg), Control::U(u_deg)) => Control::U(u_deg + turn_deg * course.side),
            (true, Change::Steady(u_deg), Control::U(_)) => Control::U(u_deg * course.side),
            (true, Change::Hold(_), _) => best.controls[at],
            (_, _, own) => own,
        });
        let mut gain = score(course, &line) - own_score;
        // Above an exit on the way down there may be no ramp, so height there is not had for free.
        let is_above = line.last().is_some_and(|end| end.player.origin.z > course.exit.origin.z);
        if is_above && course.exit.velocity.z <= 0.0 {
            gain = gain.min(at_exit(&line) - own_at_exit);
        }
        gain - (best.limit_cost(&line) - own_cost).max(0.0)
    };
    let mut found: Vec<(Range<usize>, Change, f64)> = (stretches(course, best).into_iter())
        .flat_map(|stretch| changes(course, best, &stretch).map(move |change| (stretch.clone(), change)))
        .map(|(stretch, change)| (stretch.clone(), change, worth(&stretch, change)))
        // Only a change that strays far outside the bounds can beat the optimum.
        .filter(|(_, _, worth)| (MIN_WORTH..=difference + MIN_WORTH).contains(worth))
        .collect();
    found.sort_by(|a, b| b.2.total_cmp(&a.2));
    let mut advice: Vec<Advice> = Vec::new();
    for (stretch, change, worth) in found {
        let (first_frame, last_frame) =
            (legs[stretch.start].frame.number(), legs[stretch.end - 1].frame.number());
        let is_apart =
            advice.iter().all(|given| given.last_frame < first_frame || given.first_frame > last_frame);
        let matters = advice.first().is_none_or(|best| worth >= MIN_SHARE * best.worth);
        if is_apart && matters && advice.len() < MAX_LINES.min(limit) {
            advice.push(Advice { first_frame, last_frame, change, worth });
        }
    }
    advice
}

/// A line that rises through the player's exit height may have run out of ramp there.
fn score(course: &Course<'_>, line: &[Stride]) -> f64 {
    let is_above = |stride: &&Stride| {
        course.is_slope && course.exit.velocity.z > 0.0 && stride.player.origin.z > course.exit.origin.z
    };
    let above = line.iter().rev().take_while(is_above).count();
    course.score(&line[line.len() - above.max(1)].player)
}

/// The runs of frames that err the same way, and the halves, quarters and eighths of the contact.
fn stretches(course: &Course<'_>, best: &Solution) -> Vec<Range<usize>> {
    let count = course.legs.len();
    let lean = |at: usize| match cause_of(course, best, at) {
        Cause::DeadZone => Cause::UTooSmall,
        cause => cause,
    };
    let mut stretches: Vec<Range<usize>> = Vec::new();
    for at in 0..count {
        match stretches.last_mut() {
            Some(stretch) if lean(stretch.start) == lean(at) => stretch.end = at + 1,
            _ => stretches.push(at..at + 1),
        }
    }
    stretches.sort_by_key(|stretch| std::cmp::Reverse(stretch.len()));
    stretches.truncate(MAX_STRETCHES);
    let parts = [1, 2, 4, 8]
        .into_iter()
        .flat_map(|parts| (0..parts).map(move |part| count * part / parts..count * (part + 1) / parts));
    stretches.extend(parts.filter(|part| !part.is_empty()));
    stretches
}

/// Toward the optimum's V·cos u, all the way and parts of it; and the player's own mean u, held steady.
fn changes(
    course: &Course<'_>,
    best: &Solution,
    stretch: &Range<usize>,
) -> impl Iterator<Item = Change> + use<> {
    let turns: Vec<f64> = (stretch.clone())
        .filter_map(|at| {
            let (Control::U(u_deg), frame) = (course.legs[at].control, &course.legs[at].frame) else {
                return None;
            };
            let wanted_deg = theory::u_deg(frame.seen_speed()?, best.line[at].acceleration?.along());
            Some(wrapped_deg(wanted_deg - u_deg * course.side))
        })
        .collect();
    let key = match course.key.to_array() {
        [1.0, _] => Buttons::FORWARD,
        [-1.0, _] => Buttons::BACK,
        [_, 1.0] => Buttons::RIGHT,
        _ => Buttons::LEFT,
    };
    let mean_deg = turns.iter().sum::<f64>() / turns.len().max(1) as f64;
    let turn = move |share: f64| (mean_deg * share / TURN_STEP_DEG).round() * TURN_STEP_DEG;
    let turns_deg = [1.0, 0.5, 0.25].map(turn).into_iter().filter(|&turn_deg| turn_deg != 0.0);
    let own = stretch.clone().filter_map(|at| {
        if let Control::U(u_deg) = course.legs[at].control { Some(u_deg * course.side) } else { None }
    });
    let steady_deg = (own.sum::<f64>() / turns.len() as f64 / TURN_STEP_DEG).round() * TURN_STEP_DEG;
    let steady = (turns.len() >= MIN_STEADY_FRAMES && steady_deg > 0.0).then_some(Change::Steady(steady_deg));
    turns_deg.map(Change::Turn).chain(steady).chain(turns.is_empty().then_some(Change::Hold(key)))
}
