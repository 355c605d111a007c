//! A run's route, cut into legs wherever no command could carry a line on.

use std::ops::Range;

use glam::DVec3;
use kzdem_analysis::{Analysis, Frame, Motion, Run};
use kzdem_map::{Hazard, HazardKind, Scene};
use kzdem_physics::{Buttons, Command, Player, World};

use super::handling::Grip;
use super::leg::{CORRIDOR, End, Leg, Station};
use super::rules::Plugins;
use super::solids::{Solids, Visit};
use crate::route::Route;

/// Stations are this many units apart.
const STATION_GAP: f64 = 16.0;
/// A slower player, in u/s, is taken to head as before.
const MIN_WAY_SPEED: f64 = 20.0;
/// Over more lost seconds than these, the route is not known.
const MAX_LOST_S: f64 = 0.25;
/// A shorter leg, in seconds, is only a lull between two moves of a door or a lift.
const MIN_LEG_S: f64 = 0.25;
/// A client may learn this late, in seconds, that it was teleported.
const TELEPORT_LAG_S: f64 = 0.5;
/// A teleport that leaves more speed than this, in u/s, has handed on the player's own.
const MAX_ARRIVAL_SPEED: f64 = 50.0;
/// The file rounds the player's gravity and friction by less than this.
const SAME_FACTOR: f64 = 0.07;

pub(super) struct Course<'a> {
    /// Absent without the map.
    pub scene: Option<Scene<'a>>,
    pub route: Route,
    /// The first frame whose state is known.
    pub start: Known<'a>,
    /// In order. What lies between them is kept as the player had it.
    pub legs: Vec<Leg>,
}

/// A frame of the route, and the state after it.
pub(super) type Known<'a> = (Frame<'a>, Player);

impl<'a> Course<'a> {
    /// Absent if no state of the run is known.
    pub fn of(analysis: &'a Analysis, run: &Run) -> Option<Self> {
        let segment = analysis.frame(run.indices.start)?.segment();
        let map = analysis.timeline().map(segment);
        let frames = || analysis.frames_in(run.indices.clone());
        let start = frames().find_map(|frame| Some((frame, frame.player()?)))?;
        let visit = |frame: Frame<'_>| {
            Some(Visit { index: frame.index(), time_s: frame.time_s(), origin: frame.origin()? })
        };
        let path: Vec<Visit> = frames().filter_map(visit).collect();
        let changes = analysis.timeline().solid_changes();
        let Solids { placements, moves } = Solids::of(changes, &path, |placement| map?.reach_of(placement));
        let scene =
            map.map(|map| placements.map_or_else(|| map.scene(), |placements| map.scene_with(placements)));
        let route = Route::of(analysis, run.indices.clone(), Some(run));
        let plugins = Plugins::seen_in(analysis, analysis.timeline().segment_indices(segment));
        let is_playable = |(frame, player): &Known<'_>| {
            let is_away =
                matches!(frame.motion(), Motion::Noclip | Motion::Dead | Motion::Spectating | Motion::Paused);
            !(is_away || player.frozen) && frame.segment() == segment && player.origin.is_finite()
        };
        let known: Vec<Known<'_>> = frames()
            .filter(|frame| route.retry_in(&(frame.index()..frame.index() + 1)).is_none())
            .filter_map(|frame| Some((frame, frame.player()?)))
            .filter(is_playable)
            .collect();
        let goes_on = |before: &Known<'_>, after: &Known<'_>| {
            let between = before.0.index() + 1..after.0.index() + 1;
            let is_lost = after.0.time_s() - before.0.time_s() > MAX_LOST_S;
            route.retry_in(&between).is_some() && before.1.origin.distance(after.1.origin) < CORRIDOR
                || !is_lost
                    && moves.range(between).next().is_none()
                    && is_plain_move(scene.as_ref(), before, after)
        };
        let finish_s = frames().next_back()?.time_s();
        let mut legs = Vec::new();
        let mut taken = 0;
        for frames in known.chunk_by(goes_on) {
            taken += frames.len();
            let (first, last) = (&frames[0], &frames[frames.len() - 1]);
            let lengths_ms = lengths_ms(analysis, first.0.index() + 1..last.0.index() + 1);
            if last.0.time_s() - first.0.time_s() < MIN_LEG_S || lengths_ms.is_empty() {
                continue;
            }
            let next = known.get(taken);
            let end = match next {
                None if finish_s - last.0.time_s() <= MAX_LOST_S => End::Finish,
                _ => next.and_then(|next| teleport(scene.as_ref()?, frames, next)).unwrap_or(End::Rejoin),
            };
            let is_teleported = next.is_some_and(|next| next.0.motion() == Motion::Teleport);
            legs.push(Leg {
                stations: stations(frames, &route),
                end,
                rules: plugins.rules(first.0.settings()),
                lengths_ms,
                harmless: scene.iter().flat_map(|scene| harmless(scene, frames, is_teleported)).collect(),
                pushes: scene.iter().flat_map(|scene| pushes(scene, frames)).collect(),
            });
        }
        Some(Self { scene, route, start, legs })
    }
}

/// Whether the movement step, in the map and under unchanged rules, could lead from one state to the next.
fn is_plain_move(
    scene: Option<&Scene<'_>>,
    (earlier, before): &Known<'_>,
    (frame, after): &Known<'_>,
) -> bool {
    let mut triggered = Player { gravity_factor: before.gravity_factor, ..*after };
    scene.inspect(|scene| scene.touch_triggers(&mut triggered));
    // Only the map tells where a push begins and ends.
    let is_push_known = scene.is_some() || after.base_velocity == DVec3::ZERO;
    let is_gravity_known = [before, &triggered]
        .iter()
        .any(|one| (one.gravity_factor - after.gravity_factor).abs() < SAME_FACTOR);
    frame.motion() != Motion::Teleport
        && before.origin.distance(after.origin) < CORRIDOR
        && frame.settings() == earlier.settings()
        && before.speed_limit(frame.settings()) == after.speed_limit(frame.settings())
        && (before.friction_factor - after.friction_factor).abs() < SAME_FACTOR
        && is_gravity_known
        && is_push_known
}

fn lengths_ms(analysis: &Analysis, indices: Range<usize>) -> Vec<u8> {
    let lengths = analysis.frames_in(indices).filter_map(|frame| Some(frame.command()?.msec));
    lengths.filter(|msec| (1..=Command::MAX_WHOLE_MSEC).contains(msec)).collect()
}

/// The first and the last frame, each landing, the two sides of a retry, and a frame wherever the player has gone far
/// enough.
fn stations(frames: &[Known<'_>], route: &Route) -> Vec<Station> {
    let mut stations: Vec<Station> = Vec::new();
    let (mut grip, mut way) = (Grip::default(), DVec3::X);
    let is_retried = |before: &Known<'_>, after: &Known<'_>| {
        route.retry_in(&(before.0.index() + 1..after.0.index() + 1)).is_some()
    };
    for (at, known @ (frame, player)) in frames.iter().enumerate() {
        let before = &frames[at.saturating_sub(1)];
        let follows_retry = at > 0 && is_retried(before, known);
        let strafe_keys = |player: &Player| player.previous_buttons & (Buttons::LEFT | Buttons::RIGHT);
        let is_held = strafe_keys(player) == strafe_keys(&before.1);
        grip.held_ms =
            if is_held { grip.held_ms + (frame.time_s() - before.0.time_s()) * 1000.0 } else { 0.0 };
        grip.ground_frames = if player.on_ground { grip.ground_frames + 1 } else { 0 };
        grip.yaw_deg = frame.yaw_deg();
        if player.velocity.length() > MIN_WAY_SPEED {
            way = player.velocity.normalize();
        }
        let is_due = stations.last().is_none_or(|last| {
            player.origin.distance(last.player.origin) >= STATION_GAP
                || player.on_ground && !last.player.on_ground
                || follows_retry
                || frames.get(at + 1).is_none_or(|next| is_retried(known, next))
        });
        if is_due {
            let timer_s = route.clock.timer_s(frame.time_s());
            let length =
                stations.last().map_or(0.0, |last| last.length + last.player.origin.distance(player.origin));
            stations.push(Station {
                index: frame.index(),
                timer_s,
                length,
                player: *player,
                grip,
                way,
                follows_retry,
            });
        }
    }
    stations
}

/// The trigger that took the player from the end of `frames` to `next`.
fn teleport(scene: &Scene<'_>, frames: &[Known<'_>], (arrival, arrived): &Known<'_>) -> Option<End> {
    let (last, player) = frames.last()?;
    if arrival.motion() != Motion::Teleport || arrived.speed() > MAX_ARRIVAL_SPEED {
        return None;
    }
    // The move that touched the trigger is not recorded, since the teleport came before its end was sent.
    let travel = (player.velocity + player.base_velocity) * (arrival.time_s() - last.time_s());
    let mut touched = [0.0, 1.0, 2.0]
        .into_iter()
        .flat_map(|moves| scene.hazards(player.origin + travel * moves, player.hull()));
    let trigger = touched.find(|hazard| hazard.kind == HazardKind::Teleport)?;
    Some(End::Teleport { trigger, arrival: arrival.index() })
}

/// The triggers that the player touched and went on from, such as a teleport that is switched off.
fn harmless(scene: &Scene<'_>, frames: &[Known<'_>], is_teleported: bool) -> Vec<Hazard> {
    let until_s = frames[frames.len() - 1].0.time_s() - if is_teleported { TELEPORT_LAG_S } else { 0.0 };
    let mut hazards: Vec<Hazard> = (frames.iter().filter(|(frame, _)| frame.time_s() < until_s))
        .flat_map(|(_, player)| scene.hazards(player.origin, player.hull()))
        .collect();
    hazards.sort_unstable();
    hazards.dedup();
    hazards
}

fn pushes(scene: &Scene<'_>, frames: &[Known<'_>]) -> Vec<(DVec3, DVec3)> {
    let mut pushes: Vec<(DVec3, DVec3)> =
        frames.iter().filter_map(|(_, player)| Some((player.origin, scene.push(player)?))).collect();
    pushes.dedup_by(|next, first| next.1 == first.1 && next.0.distance(first.0) < CORRIDOR);
    pushes
}
