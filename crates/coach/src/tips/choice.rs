//! Chooses the tips among the actions of a bench.

use std::mem::discriminant;
use std::ops::Range;

use kzdem_physics::{Command, Player, wrapped_deg};

use super::tip::{Correction, Landmark, Tip};
use super::trial::{Slip, Stake, Verdict};
use crate::line::LineFrame;
use crate::order::Order;

pub(crate) const MAX_TIPS: usize = 3;
/// A tip is not worth saying beside one that gains ten times as much.
const MIN_SHARE: f64 = 0.1;
/// A hand's errors seldom add to a gain, so an action that promises less than this share of the least is not tried.
const MIN_PROMISE: f64 = 0.9;
/// The size that gains most is often next to one that fails, so this many sizes of an action are tried.
const MAX_SIZES: usize = 4;
/// No new action is taken up after this many plays.
const MAX_PLAYS: usize = 400;

/// A correction, and the player's commands that it is meant for.
#[derive(Debug, Clone)]
pub(super) struct Action {
    pub correction: Correction,
    pub span: Range<usize>,
}

/// An action, followed exactly.
pub(super) struct Exact {
    pub worth: f64,
    pub start: Player,
    pub frames: Vec<LineFrame>,
    /// How many of the player's commands come before `frames`.
    pub skipped: usize,
    /// The state in which the player's own commands end.
    pub own_end: Player,
    pub time_change_s: f64,
    pub room: Option<f64>,
}

pub(super) trait Bench {
    fn own(&self) -> &[Command];

    /// What `action` is likely to gain, from one quick play.
    fn promise(&self, action: &Action) -> Option<f64>;

    /// Absent if it breaks a rule of the lines.
    fn exactly(&self, action: &Action) -> Option<Exact>;

    /// What it gains with `slip`, over the player's own commands with the same drift.
    fn gain(&self, action: &Action, slip: &Slip) -> Option<f64>;
}

impl Action {
    fn is_size_of(&self, other: &Self) -> bool {
        discriminant(&self.correction) == discriminant(&other.correction) && self.span == other.span
    }

    /// Whether both ask the same of the hand at the same time.
    fn competes_with(&self, other: &Self) -> bool {
        let means = |action: &Self| {
            let is_duck = matches!(action.correction, Correction::Duck | Correction::DuckLater { .. });
            let is_boarding = matches!(action.correction, Correction::Board { .. });
            (action.correction.turns_the_view(), is_duck, is_boarding)
        };
        means(self) == means(other) && self.span.start < other.span.end && other.span.start < self.span.end
    }
}

/// At most three tips that do not compete, by their typical gain. They are judged at `end`.
pub(super) fn choose(bench: &impl Bench, actions: &[Action], stake: Stake, end: Landmark) -> Vec<Tip> {
    let is_enough = |gain: f64| gain >= MIN_PROMISE * stake.least();
    let promising = actions.iter().filter_map(|action| Some((bench.promise(action)?, action, None)));
    // The most promising is last. Once an action is played to the end, what that gave is its promise.
    let mut queue: Vec<(f64, &Action, Option<Exact>)> =
        promising.filter(|entry| is_enough(entry.0)).collect();
    queue.lowest_first(|one| one.0);

    let worth = |tip: &Tip| tip.verdict.typical_worth;
    let mut passed: Vec<(&Action, Tip)> = Vec::new();
    let mut failed: Vec<&Action> = Vec::new();
    let mut plays = 0;
    while let Some((promise, action, exact)) = queue.pop().filter(|_| plays < MAX_PLAYS) {
        let is_outdone = |(other, tip): &(&Action, Tip)| {
            action.competes_with(other) && worth(tip) >= promise || MIN_SHARE * worth(tip) > promise
        };
        let has_failed = failed.iter().filter(|other| action.is_size_of(other)).count() >= MAX_SIZES;
        if has_failed || passed.iter().any(is_outdone) {
            continue;
        }
        let Some(exact) = exact else {
            plays += 1;
            if let Some(exact) = bench.exactly(action).filter(|exact| is_enough(exact.worth)) {
                let place = queue.partition_point(|entry| entry.0 <= exact.worth);
                queue.insert(place, (exact.worth, action, Some(exact)));
            }
            continue;
        };
        let verdict = Verdict::confirmed(stake, |slip| {
            plays += 1;
            bench.gain(action, slip)
        });
        match verdict.and_then(|verdict| tip(action, exact, bench.own(), verdict, end)) {
            Some(tip) => passed.push((action, tip)),
            None => failed.push(action),
        }
    }

    passed.highest_first(|one| worth(&one.1));
    let mut chosen: Vec<(&Action, Tip)> = Vec::new();
    for (action, tip) in passed {
        let fits = |(other, better): &(&Action, Tip)| {
            !action.competes_with(other) && worth(&tip) >= MIN_SHARE * worth(better)
        };
        if chosen.len() < MAX_TIPS && chosen.iter().all(fits) {
            chosen.push((action, tip));
        }
    }
    chosen.into_iter().map(|(_, tip)| tip).collect()
}

fn tip(action: &Action, exact: Exact, own: &[Command], verdict: Verdict, end: Landmark) -> Option<Tip> {
    let Exact { worth, start, frames, skipped, own_end, time_change_s, room } = exact;
    let last = (action.span.end - skipped).min(frames.len()).checked_sub(1)?;
    let after = frames.last()?.player;
    let turn_deg = wrapped_deg(frames[last].command.yaw_deg - own[skipped + last].yaw_deg);
    Some(Tip {
        correction: action.correction,
        first_frame: frames.get(action.span.start - skipped)?.frame,
        last_frame: frames[last].frame,
        end,
        turn_deg: action.correction.turns_the_view().then_some(turn_deg),
        verdict,
        worth,
        speed_change: after.speed() - own_end.speed(),
        speed_3d_change: after.velocity.length() - own_end.velocity.length(),
        vz_change: after.velocity.z - own_end.velocity.z,
        time_change_s,
        room,
        start,
        frames,
    })
}
