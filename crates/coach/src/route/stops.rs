//! Finds where a player stood, or slowed down for nothing.

use std::ops::Range;

use glam::DVec3;
use kzdem_analysis::Analysis;
use kzdem_physics::Player;

use super::Point;

/// A shorter loss is not told.
const MIN_LOSS_S: f64 = 0.05;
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

pub(super) fn find(analysis: &Analysis, points: &[Point]) -> Vec<Stop> {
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
                None => stops.extend(standstills(&points[from..at])),
            }
        }
        from = at + 1;
    }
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

/// Anywhere else, only the time without moving is surely lost.
fn standstills(points: &[Point]) -> impl Iterator<Item = Stop> {
    let stills = points.chunk_by(|a, b| a.is_still() == b.is_still()).filter(|chunk| chunk[0].is_still());
    stills.map(|still| Stop {
        indices: still[0].index..still[still.len() - 1].index + 1,
        seconds: still.iter().map(|point| point.seconds).sum(),
        has_stood: true,
    })
}
