//! Finds where a player stood, or slowed down for nothing.

use std::ops::Range;

use glam::DVec3;
use kzdem_analysis::Analysis;
use kzdem_physics::{Player, wrapped_deg};

use super::Point;
use super::retries::Retry;

/// A shorter loss is not told.
const MIN_LOSS_S: f64 = 0.05;
/// Two stops with less time between them, in seconds, are one.
const SAME_STOP_S: f64 = 0.3;
/// An ordinary quick turn of the view.
const TURN_DEG_PER_S: f64 = 360.0;
/// A player runs who has this share of running speed.
const RUNNING_SHARE: f64 = 0.98;
/// A stretch is straight if its ends are this share of its length apart, and the cosine between the ways
/// in and out is this. Running speed can be held through so slight a bend.
const MIN_STRAIGHTNESS: f64 = 0.98;
const MIN_ALIGNMENT: f64 = 0.9;
/// It is level if the feet stay within this height.
const LEVEL: f64 = 1.0;

#[derive(Debug, Clone)]
pub(crate) struct Stop {
    pub indices: Range<usize>,
    pub seconds: f64,
    pub has_stood: bool,
}

pub(super) fn find(analysis: &Analysis, points: &[Point], retries: &[Retry]) -> Vec<Stop> {
    let walker = |point: &Point| {
        let frame = analysis.frame(point.index).filter(|_| point.on_ground && !point.is_teleport)?;
        let player = frame.player().filter(|player| !player.ducked)?;
        Some((player, player.speed_limit(frame.settings())))
    };
    let is_running =
        |point: &Point| walker(point).is_some_and(|(player, limit)| player.speed() >= RUNNING_SHARE * limit);
    let mut stops = Vec::new();
    let mut from = 0;
    for at in 0..=points.len() {
        if points.get(at).is_some_and(|point| !is_running(point)) {
            continue;
        }
        if at > from {
            let around = from.checked_sub(1).and_then(|before| points.get(before..=at));
            let walked = around.filter(|around| around.iter().all(|point| walker(point).is_some()));
            match walked.and_then(|around| dip(around, walker(&around[0])?)) {
                Some(dip) => stops.push(dip),
                None => stops.extend(standstills(analysis, &points[from..at])),
            }
        }
        from = at + 1;
    }
    let time_s = |index: usize| analysis.frame(index).map_or(0.0, |frame| frame.time_s());
    stops.dedup_by(|next, first| {
        let [from, to] = [first.indices.end, next.indices.start];
        let next_retry = retries.get(retries.partition_point(|retry| retry.indices.end <= from));
        let is_same = time_s(to) - time_s(from) < SAME_STOP_S
            && next_retry.is_none_or(|retry| retry.indices.start >= to);
        if is_same {
            (first.indices.end, first.seconds) = (next.indices.end, first.seconds + next.seconds);
            first.has_stood |= next.has_stood;
        }
        is_same
    });
    stops.retain(|stop| stop.seconds >= MIN_LOSS_S);
    stops
}

/// `points` lead from running speed back to it. If holding the forward key would have carried the player
/// through, they lost all the time that they took beyond that: braking, standing and starting again.
fn dip(points: &[Point], (runner, running_speed): (Player, f64)) -> Option<Stop> {
    let [first, steps @ ..] = points else { return None };
    let last = steps.last()?;
    let length: f64 = steps.iter().map(|point| point.travel.truncate().length()).sum();
    let way = |travel: DVec3| travel.truncate().normalize_or_zero();
    // After a jump, the game itself slows the player down.
    let is_needless = runner.stamina_ms == 0.0
        && running_speed > 0.0
        && steps.iter().all(|point| (point.feet.z - first.feet.z).abs() < LEVEL)
        && first.feet.distance(last.feet) >= MIN_STRAIGHTNESS * length
        && way(first.travel).dot(way(last.travel)) >= MIN_ALIGNMENT;
    is_needless.then(|| Stop {
        indices: steps[0].index..last.index + 1,
        seconds: steps.iter().map(|point| point.seconds).sum::<f64>() - length / running_speed,
        has_stood: steps.iter().any(Point::is_still),
    })
}

/// Anywhere else, only the time without moving is surely lost, less what it takes to turn the new way.
fn standstills(analysis: &Analysis, points: &[Point]) -> impl Iterator<Item = Stop> {
    let stills = points.chunk_by(|a, b| a.is_still() == b.is_still()).filter(|chunk| chunk[0].is_still());
    stills.map(|still| {
        let indices = still[0].index..still[still.len() - 1].index + 1;
        let yaw_deg = |index| analysis.frame(index).map_or(0.0, |frame| frame.yaw_deg());
        let turn_s = wrapped_deg(yaw_deg(indices.end - 1) - yaw_deg(indices.start)).abs() / TURN_DEG_PER_S;
        let seconds = (still.iter().map(|point| point.seconds).sum::<f64>() - turn_s).max(0.0);
        Stop { indices, seconds, has_stood: true }
    })
}
