//! The actions that come into question in a jump or a contact.

use std::ops::Range;

use kzdem_physics::{Buttons, Command, wrapped_deg};

use super::Subject;
use crate::line::hand::{keys_of, runs};
use crate::tips::choice::Action;
use crate::tips::clock::Clock;
use crate::tips::tip::{Correction, Landmark};

/// The turns that a tip names. A hand cannot feel a smaller one, or tell finer ones apart.
const TURNS_DEG: [f64; 12] = [2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 12.0, 15.0, 20.0, 25.0, 30.0];
/// An extra turn lasts at least this long, and is no faster than this.
const MIN_TURN_S: f64 = 0.075;
const MAX_TURN_DEG_PER_S: f64 = 150.0;
/// A view turns one way if its net turn is this share of all that it swept.
const MIN_ONE_WAY_SHARE: f64 = 0.8;
/// The strafes are tried with their angle multiplied by these.
const SWING_FACTORS: [f64; 7] = [0.6, 0.7, 0.85, 1.15, 1.3, 1.5, 2.0];
/// A hand cannot time anything more finely.
const MIN_TIMING_S: f64 = 0.03 - 1e-9;
const DELAYS_S: [f64; 4] = [0.03, 0.04, 0.05, 0.07];
/// Other keys are tried in this many runs of the player's, the longest that are no plain strafe.
const MAX_RUNS: usize = 8;
/// A duck comes this long before the end. It costs little to be early, and everything to be late.
const DUCK_LEAD_S: f64 = 0.1;
/// A later duck is tried in these shares of what lies before that moment.
const LATER_SHARES: [f64; 3] = [1.0, 0.75, 0.5];

pub(super) fn actions(subject: &Subject<'_>, clock: &Clock) -> Vec<Action> {
    let own = &subject.task.own;
    let mut actions = turns(subject, clock);
    actions.extend(swings(own, &subject.strafes));
    actions.extend(key_changes(subject, clock));
    if let Some(&(end, _)) = subject.marks.last().filter(|_| subject.is_jump) {
        actions.extend(ducks(&own[..end], clock));
    }
    actions
}

fn both_ways(sizes: &[f64]) -> impl Iterator<Item = f64> {
    sizes.iter().flat_map(|&size| [size, -size])
}

/// How far the view turned in each command of `span`.
fn steps_deg(own: &[Command], span: Range<usize>) -> impl Iterator<Item = f64> + Clone {
    (span.start.max(1)..span.end).map(|at| wrapped_deg(own[at].yaw_deg - own[at - 1].yaw_deg))
}

/// From each landmark to the next few, and at once from a touch.
fn turns(subject: &Subject<'_>, clock: &Clock) -> Vec<Action> {
    let (own, marks) = (&subject.task.own, &subject.marks);
    let mut actions = Vec::new();
    for (at, &(start, from)) in marks.iter().enumerate() {
        let ends = marks[at + 1..].iter().filter(|&&(end, until)| {
            let may_end = match from {
                Landmark::BeforeExit(_) => until == Landmark::Exit,
                _ => !matches!(until, Landmark::BeforeExit(_)),
            };
            may_end && clock.length_of(&(start..end)) >= MIN_TURN_S
        });
        for &(end, until) in ends.take(2) {
            let steps = steps_deg(own, start..end);
            let most_deg = MAX_TURN_DEG_PER_S * clock.length_of(&(start..end));
            for extra_deg in both_ways(&TURNS_DEG).filter(|extra_deg| extra_deg.abs() <= most_deg) {
                let changed = steps.clone().map(|step| step + extra_deg / (end - start) as f64);
                let swept_deg: f64 = changed.clone().map(f64::abs).sum();
                let eases = -extra_deg.signum() * changed.sum::<f64>() >= MIN_ONE_WAY_SHARE * swept_deg;
                let correction = Correction::Turn { from, until, extra_deg, eases };
                actions.push(Action { correction, span: start..end });
            }
        }
        if matches!(from, Landmark::Wall | Landmark::Touch) && start < own.len() {
            let aim = |extra_deg| Action {
                correction: Correction::Aim { from, extra_deg },
                span: start..own.len(),
            };
            actions.extend(both_ways(&TURNS_DEG).map(aim));
        }
    }
    actions
}

fn swings(own: &[Command], strafes: &[Range<usize>]) -> Vec<Action> {
    let [first, .., last] = strafes else { return Vec::new() };
    let swept_deg: f64 = steps_deg(own, first.start..last.end).map(f64::abs).sum();
    let own_deg = (swept_deg / strafes.len() as f64).round();
    let wanted = SWING_FACTORS.map(|factor| (own_deg * factor).round());
    let felt = wanted.into_iter().filter(|wanted_deg| (wanted_deg - own_deg).abs() >= TURNS_DEG[0]);
    felt.map(|wanted_deg| Action {
        correction: Correction::Swing { own_deg, wanted_deg },
        span: first.start..last.end,
    })
    .collect()
}

fn key_changes(subject: &Subject<'_>, clock: &Clock) -> Vec<Action> {
    let keys: Vec<Buttons> = subject.task.own.iter().map(keys_of).collect();
    let runs = runs(&keys, |a, b| a == b);
    let mut actions = Vec::new();

    let is_strafe = |run: &Range<usize>| [Buttons::LEFT, Buttons::RIGHT].contains(&keys[run.start]);
    let mut odd: Vec<&Range<usize>> =
        runs.iter().filter(|run| clock.length_of(run) >= MIN_TIMING_S && !is_strafe(run)).collect();
    odd.sort_by_cached_key(|run| std::cmp::Reverse(run.len()));
    for run in odd.into_iter().take(MAX_RUNS) {
        let instead_of = keys[run.start];
        let neighbours = [run.start.checked_sub(1), Some(run.end)].into_iter().flatten();
        let strafe = instead_of & (Buttons::LEFT | Buttons::RIGHT);
        let mut others: Vec<Buttons> = neighbours
            .filter_map(|at| keys.get(at).copied())
            .chain(subject.spare_keys)
            .chain([strafe])
            .collect();
        others.retain(|other| !other.is_empty() && *other != instead_of);
        others.sort_by_key(Buttons::bits);
        others.dedup();
        let (since, after_s, seconds) = (subject.marks[0].1, clock.at(run.start), clock.length_of(run));
        actions.extend(others.into_iter().map(|keys| Action {
            correction: Correction::Hold { keys, instead_of, since, after_s, seconds },
            span: run.clone(),
        }));
    }

    if let [first, _, .., last] = &runs[..] {
        actions.extend(both_ways(&DELAYS_S).map(|seconds| Action {
            correction: Correction::Delay { seconds },
            span: clock.moved(first.end, seconds.min(0.0))..clock.moved(last.start, seconds.max(0.0)),
        }));
    }
    actions
}

/// `own` ends where the duck counts.
fn ducks(own: &[Command], clock: &Clock) -> Vec<Action> {
    let is_ducking = |command: &Command| command.buttons.contains(Buttons::DUCK);
    let due = clock.moved(own.len(), -DUCK_LEAD_S);
    let Some(last) = own.iter().rposition(is_ducking).filter(|&last| last >= due) else {
        return vec![Action { correction: Correction::Duck, span: due..own.len() }];
    };
    // A duck that was down from the take-off on is no duck for the landing.
    let Some(start) = own[..last].iter().rposition(|command| !is_ducking(command)).map(|at| at + 1) else {
        return Vec::new();
    };
    let delays_s = LATER_SHARES.map(|share| (share * clock.length_of(&(start..due)) * 100.0).round() / 100.0);
    let later = |seconds| Action {
        correction: Correction::DuckLater { seconds },
        span: start..clock.moved(start, seconds),
    };
    delays_s.into_iter().filter(|&seconds| seconds >= MIN_TIMING_S).map(later).collect()
}
