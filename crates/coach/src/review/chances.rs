//! The faults of a run that one action would mend.

use kzdem_analysis::{Analysis, Frame, Jump, Run};

use super::contrast::MISSED_HOP_S;
use super::setback::{Fault, Setback};
use crate::fastest::{Action, Chance};

/// A hand may give up only this share of the speed that it means to, and must still land under the bhop cap.
const LEAST_SIZE: f64 = 0.75;
/// A hop that lost less than this, in u/s, was in time.
const MIN_LOSS: f64 = 10.0;

pub(super) fn find(analysis: &Analysis, run: &Run, setbacks: &[Setback]) -> Vec<Chance> {
    let jumps = analysis.jumps().iter().filter(|jump| run.indices.contains(&jump.indices.start));
    let mut chances: Vec<Chance> = jumps.filter_map(|jump| late_hop(analysis, jump)).collect();
    for setback in setbacks {
        if matches!(setback.fault(), Some(Fault::Stop | Fault::Slowdown | Fault::Turn)) {
            chances.extend(stop(analysis, setback));
        } else if setback.fault() == Some(Fault::BhopCap) {
            chances.extend(cap(analysis, setback));
        }
    }
    chances
}

fn late_hop(analysis: &Analysis, jump: &Jump) -> Option<Chance> {
    let last = analysis.frame(jump.indices.start)?.previous()?;
    let is_stay = |frame: &Frame<'_>| {
        frame.on_ground() == Some(true) && last.time_s() - frame.time_s() < MISSED_HOP_S.end
    };
    let landing = analysis.frames_in(0..jump.indices.start).rev().take_while(is_stay).last()?;
    let is_late = landing.previous()?.on_ground() == Some(false)
        && landing.speed()?.value >= jump.prestrafe.value + MIN_LOSS;
    let action = Action::HopAtOnce { late_ms: ((last.time_s() - landing.time_s()) * 1000.0).round() };
    is_late.then(|| Chance { action, indices: landing.index()..jump.indices.start })
}

/// From where the braking began, and from the standstill itself. The first wins more, and is harder to follow.
fn stop(analysis: &Analysis, setback: &Setback) -> impl Iterator<Item = Chance> {
    let is_braking = |frame: &Frame<'_>| {
        let slows = frame.speed_change().is_some_and(|change| change.value < 0.0);
        slows && frame.previous().is_some_and(|before| before.on_ground() == Some(true))
    };
    let (start, end) = (setback.indices.start, setback.indices.end);
    let braking = analysis.frames_in(0..start).rev().take_while(is_braking).count();
    let starts = [start - braking].into_iter().chain((braking > 0).then_some(start));
    starts.map(move |start| Chance { action: Action::KeepRunning, indices: start..end })
}

fn cap(analysis: &Analysis, setback: &Setback) -> Option<Chance> {
    let jumps = analysis.jumps();
    let before = jumps[..jumps.partition_point(|jump| jump.indices.start < setback.indices.start)].last()?;
    let takeoff = analysis.frame(setback.indices.start)?;
    let limit = takeoff.settings().bhop_limit(takeoff.player()?.speed_limit(takeoff.settings()));
    let player = setback.left? + setback.cost;
    let action = Action::LandSlower { speed: (player - (player - limit + 1.0) / LEAST_SIZE).floor(), player };
    Some(Chance { action, indices: before.indices.start + 1..setback.indices.end })
}
