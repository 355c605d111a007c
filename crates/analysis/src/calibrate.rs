//! Recovers the player's gravity and friction factors from the movement.
//!
//! The file truncates them to steps of 1/32 and 1/8, which is too coarse to replay with: a gravity of 0.4 is
//! stored as 0.375. So the demo is first replayed with tolerances that cover the whole step. The fit then
//! takes the factors as two more unknowns, each of its windows bounds them, and the demo is replayed again
//! within those bounds.
//!
//! A demo whose factors are unchanged is replayed once.

use std::collections::HashMap;

use crate::maps::Maps;
use crate::refine::{self, FactorBounds};
use crate::replay::factors::{Factor, Factors, Spell, UNCHANGED, roundest};
use crate::replay::{Replay, Replayed};
use crate::{Estimate, Motion, Recording};

/// The most times that the factors are narrowed.
const MAX_ROUNDS: usize = 6;
/// One round narrows a factor by at most this much. Wide tolerances let wrong commands and light clips pass,
/// so what is found with them must be found again with narrower ones.
const MAX_NARROWING: f64 = 32.0;
/// A factor that looks unchanged is doubted if at least this many, and this share, of the steps that it bears
/// on fail.
const MIN_FAILURES: usize = 3;
const MIN_FAILURE_SHARE: f64 = 0.05;
/// Another value replaces it only if no more than this share of those failures is left.
const MAX_REMAINING_SHARE: f64 = 0.125;

/// The replay with the recovered factors.
pub(crate) fn replay(recording: &Recording, maps: &Maps<'_>) -> Replay {
    let mut factors = Factors::stored(recording);
    let replay = settle(recording, maps, &mut factors);

    // A stored 1 can also be 1.02, and a stored 0 can be 0.01.
    let mut trial = factors.clone();
    let mut has_doubts = false;
    for spell in trial.spells_mut().filter(|spell| is_doubtful(spell, &replay)) {
        spell.estimate = spell.allowed();
        has_doubts = true;
    }
    if !has_doubts {
        return replay;
    }
    let trial_replay = settle(recording, maps, &mut trial);
    let mut has_changed = false;
    for (spell, tried) in factors.spells_mut().zip(trial.spells()) {
        let is_proved = spell.estimate == UNCHANGED
            && !tried.estimate.contains(1.0)
            && failures(spell, &trial_replay) as f64 <= MAX_REMAINING_SHARE * failures(spell, &replay) as f64;
        if is_proved {
            spell.estimate = tried.estimate;
            has_changed = true;
        }
    }
    if has_changed { settle(recording, maps, &mut factors) } else { replay }
}

/// Replays and narrows in turn, until a replay confirms the factors that it was made with.
fn settle(recording: &Recording, maps: &Maps<'_>, factors: &mut Factors) -> Replay {
    let mut replay = Replay::of(recording, maps, factors);
    for _ in 0..MAX_ROUNDS {
        if factors.spells().all(|spell| spell.estimate == UNCHANGED) {
            break;
        }
        let windows = refine::factor_bounds(recording, &replay);
        let mut has_changed = false;
        for spell in factors.spells_mut().filter(|spell| spell.estimate != UNCHANGED) {
            if let Some(estimate) = consensus(spell, &windows).filter(|new| !confirms(new, &spell.estimate)) {
                spell.estimate = estimate;
                has_changed = true;
            }
        }
        if !has_changed {
            break;
        }
        for spells in &mut factors.0 {
            share_values(spells);
        }
        replay = Replay::of(recording, maps, factors);
    }
    replay
}

/// Whether `new` allows the value of `old`, and is about as wide.
fn confirms(new: &Estimate, old: &Estimate) -> bool {
    new.contains(old.value) && (0.5..1.5).contains(&(new.width() / old.width()))
}

/// The values that the windows of `spell` with the most frames agree on (Marzullo's algorithm). So that a
/// window which is only slightly wrong does no harm, the result is widened by half its width on each side.
fn consensus(spell: &Spell, windows: &[FactorBounds]) -> Option<Estimate> {
    let allowed = spell.allowed();
    let first = windows.partition_point(|window| window.indices.start < spell.indices.start);
    let mut edges = Vec::new();
    for window in windows[first..].iter().take_while(|window| window.indices.start < spell.indices.end) {
        let bounds = window.bounds[spell.factor as usize];
        let low = bounds.low.max(allowed.low);
        let high = bounds.high.min(allowed.high);
        if low < high {
            let votes = window.indices.len() as isize;
            edges.extend([(low, votes), (high, -votes)]);
        }
    }
    edges.sort_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
    let tallies = edges.windows(2).scan(0, |votes, pair| {
        *votes += pair[0].1;
        Some((*votes, pair[0].0, pair[1].0))
    });
    let (_, low, high) = tallies.max_by_key(|&(votes, ..)| votes)?;
    let margin = (high - low).max(spell.estimate.width() / MAX_NARROWING) / 2.0;
    Some(roundest((low - margin).max(allowed.low), (high + margin).min(allowed.high)))
}

/// Spells with the same stored value usually have the same true one. Each takes its best value from the
/// narrowest of them, where its own bounds allow that.
fn share_values(spells: &mut [Spell]) {
    let mut narrowest: HashMap<u32, Estimate> = HashMap::new();
    for spell in spells.iter().filter(|spell| spell.estimate != UNCHANGED) {
        let best = narrowest.entry(spell.stored.to_bits()).or_insert(spell.estimate);
        if spell.estimate.width() < best.width() {
            *best = spell.estimate;
        }
    }
    for spell in spells {
        if let Some(best) =
            narrowest.get(&spell.stored.to_bits()).filter(|best| spell.estimate.contains(best.value))
        {
            spell.estimate.value = best.value;
        }
    }
}

fn is_doubtful(spell: &Spell, replay: &Replay) -> bool {
    if spell.estimate != UNCHANGED {
        return false;
    }
    let failures = failures(spell, replay);
    failures >= MIN_FAILURES && failures as f64 >= MIN_FAILURE_SHARE * steps(spell, replay).count() as f64
}

/// The frames of `spell` that end at a stored state on which its factor bears.
fn steps<'a>(spell: &Spell, replay: &'a Replay) -> impl Iterator<Item = &'a Replayed> + use<'a> {
    let factor = spell.factor;
    replay.frames[spell.indices.clone()].iter().filter(move |frame| {
        frame.after.as_ref().filter(|_| frame.is_stored).is_some_and(|state| match factor {
            Factor::Gravity => !state.on_ground,
            Factor::Friction => state.on_ground && state.velocity != glam::Vec3::ZERO,
        })
    })
}

/// Floating without gravity looks like meeting a floor in every frame, so that counts as a failure too.
fn failures(spell: &Spell, replay: &Replay) -> usize {
    let has_failed = |frame: &&Replayed| {
        matches!(frame.motion, Motion::Unexplained | Motion::Gap)
            || spell.factor == Factor::Gravity && frame.hit_floor
    };
    steps(spell, replay).filter(has_failed).count()
}
