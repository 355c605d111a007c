//! Sends a short beam out from one of the player's states, and notes where its lines rejoin.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::super::beam::{Beam, Link, SLICE_MS};
use super::super::guide::Guide;
use super::super::leg::Leg;
use super::super::pilot::{Fate, Rejoin, State};
use super::super::plan::Plan;
use super::choice::{MIN_SECONDS, ROUNDS, scores};
use super::{Candidate, Chance, Recipe};
use crate::budget::Effort;

/// A line may start a new move for so many milliseconds: on foot, and where the player is in the air for all of that.
/// A dive down a ramp takes seconds to pay.
const HORIZON_MS: (u32, u32) = (2600, 5000);
/// Beams start at least so many seconds apart: at landings, on the ground, and in the air.
const START_GAP_S: (f64, f64, f64) = (0.2, 0.4, 0.75);

/// At a fault, one more beam looks so many milliseconds ahead with so many times the steps. A short line is rarely found
/// by chance, and it is the one that says what the fault itself cost.
const CLOSE_LOOK: (u32, f64) = (1100, 2.5);

/// Where a beam starts, and whether it is a close look at a fault.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Start {
    pub station: usize,
    is_close: bool,
}

/// A line of a beam that wins `seconds` by the station `to`.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct BeamLine {
    to: usize,
    seconds: f64,
    plans: Vec<Plan>,
    commands: usize,
}

impl BeamLine {
    pub fn candidate(self, start: Start) -> Candidate {
        let Self { to, seconds, plans, commands } = self;
        Candidate { from: start.station, to, seconds, recipe: Recipe::Moves(plans, commands) }
    }
}

/// The beams of `leg`, in a run of `run_s`. A long run has fewer of those that are at no fault.
pub(super) fn starts(leg: &Leg, chances: &[Chance], effort: Effort, run_s: f64) -> Vec<Start> {
    let looks = |chances: usize| (chances as f64 * effort.beam_share).ceil();
    let looked_at = chances.iter().enumerate().filter(|&(at, _)| looks(at + 1) > looks(at));
    let at_faults = looked_at.filter_map(|(_, chance)| {
        let next = leg.stations.partition_point(|station| station.index <= chance.indices.start);
        (1..=leg.last()).contains(&next).then(|| Start { station: next - 1, is_close: true })
    });
    let even = even_starts(leg, effort.share_for(run_s))
        .into_iter()
        .map(|station| Start { station, is_close: false });
    BTreeSet::from_iter(even.chain(at_faults)).into_iter().collect()
}

/// The stations to start from.
fn even_starts(leg: &Leg, share: f64) -> Vec<usize> {
    let mut starts: Vec<usize> = Vec::new();
    for (at, station) in leg.stations[..leg.last()].iter().enumerate() {
        let gap_s = match station.grip.ground_frames {
            0 => START_GAP_S.2,
            1 => START_GAP_S.0,
            _ => START_GAP_S.1,
        };
        // In a short flight, the landing comes first.
        let lands_soon = || {
            let mut soon =
                leg.stations[at..].iter().take_while(|next| next.timer_s < station.timer_s + START_GAP_S.1);
            !station.player.on_ground && soon.any(|next| next.player.on_ground)
        };
        let is_due = starts.last().is_none_or(|&last| {
            station.follows_retry
                || station.timer_s - leg.stations[last].timer_s >= gap_s / share && !lands_soon()
        });
        starts.extend(is_due.then_some(at));
    }
    starts
}

/// The lines from a start that no shorter one beats.
pub(super) fn explore(
    guide: &Guide<'_>,
    Start { station: from, is_close }: Start,
    effort: Effort,
) -> Vec<BeamLine> {
    let leg = guide.leg;
    let start_s = leg.stations[from].timer_s;
    let lead_s = |state: &State, station: usize| {
        leg.stations[station].timer_s - start_s - f64::from(state.time_ms) / 1000.0
    };
    let mut beam = Beam::new(
        guide,
        from,
        effort.seed ^ u64::from(is_close) << 31 ^ (leg.stations[from].index as u64) << 32,
    );
    let mut rejoins: BTreeMap<usize, (Link, Rejoin)> = BTreeMap::new();
    // A retry is a place of its own.
    let retry = leg.stations[from + 1..].iter().position(|station| station.follows_retry);
    let last = retry.map_or(leg.last(), |later| from + later);
    let is_hopeful = |state: &State| state.progress.rear < last && lead_s(state, state.progress.front) > 0.0;
    let mut ahead = leg.stations[from..]
        .iter()
        .take_while(|station| station.timer_s < start_s + f64::from(HORIZON_MS.0) / 1000.0);
    let horizon_ms = if ahead.any(|station| station.player.on_ground) { HORIZON_MS.0 } else { HORIZON_MS.1 };
    let (horizon_ms, boost) = if is_close { CLOSE_LOOK } else { (horizon_ms, 1.0) };
    let mut slice = 0;
    while let Some(next) = beam.next_slice(slice).filter(|next| next * SLICE_MS < horizon_ms) {
        // The first slice has every move to find, and the others hand on the steps of the empty ones before them.
        let slices = if next == 0 { 3 } else { (next - slice + 1).min(3) };
        let steps = boost * effort.place_steps_per_s as f64 * f64::from(slices * SLICE_MS) / 1000.0;
        for played in beam.move_on(next, steps, is_hopeful) {
            let state = &played.outcome.state;
            let teleported = (played.outcome.fate == Fate::Arrived).then(|| Rejoin {
                station: leg.last(),
                commands: state.commands,
                lag_s: -lead_s(state, leg.last()) - start_s,
            });
            for rejoin in
                played.outcome.rejoin.into_iter().chain(teleported).filter(|rejoin| rejoin.station <= last)
            {
                let best = rejoins.entry(rejoin.station).or_insert((played.link, rejoin));
                if rejoin.lag_s < best.1.lag_s {
                    *best = (played.link, rejoin);
                }
            }
        }
        slice = next + 1;
    }
    let mut best = [0.0; ROUNDS];
    let line = |(to, (link, Rejoin { commands, lag_s, .. })): (usize, (Link, Rejoin))| {
        let seconds = -lag_s - start_s;
        let scores = scores(leg, from, to, seconds);
        let is_better = seconds >= MIN_SECONDS && scores.iter().zip(best).any(|(&score, best)| score > best);
        is_better.then(|| {
            best = std::array::from_fn(|round| scores[round].max(best[round]));
            BeamLine { to, seconds, plans: beam.plans(Some(link)), commands }
        })
    };
    rejoins.into_iter().filter_map(line).collect()
}
