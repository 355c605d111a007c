//! Finds ramp bugs: frames in which a ramp stops the player dead.
//!
//! The engine does that when a move starts inside the ramp, or meets the same ramp twice without getting anywhere.
//! Both depend on its rounding, so even a replay through the map seldom repeats the stop. Instead a stop is tried in each
//! frame of a span that lost speed, and the rest of the span is replayed from there.

use std::ops::Range;

use glam::DVec3;
use kzdem_map::Scene;
use kzdem_physics::{Player, Step, TRACE_GAP};

use super::assumed::Guess;
use super::hypothesis::{Clipping, Hypothesis, Played};
use super::planes::Planes;
use super::span::Span;
use crate::Surface;
use crate::probes::hit;
use crate::recording::tick::Input;

/// A player who was slower than this, in u/s, had no ride to lose.
const MIN_SPEED: f64 = 100.0;
/// A stop at a seam leaves the player a little of the speed along it, up to this share.
const MAX_KEPT_SHARE: f64 = 0.05;
/// Two faces of one ramp differ by less than about 25°. More is a corner, which would stop anyone.
const MIN_SEAM_ALIGNMENT: f64 = 0.9;
/// A span that lost less speed than this, in u/s, had no stop, and none gains more before its stop.
const MIN_LOSS: f64 = 30.0;
/// The replay after a stop may be off by this share of the travel and the speed that it gives.
const REPLAY_ERROR: f64 = 0.25;
/// What counts against a second stop, as a share of the miss that is allowed. A stop within a move has twice this.
const PENALTY: f64 = 0.25;
/// This many candidates for the commands are tried, and a second stop in this many frames after the first.
const MAX_CANDIDATES: usize = 4;
const MAX_SECOND_STOP_FRAMES: usize = 12;
/// A player who touched a ramp within this many frames is still on it.
const RIDING_FRAMES: usize = 4;
/// The map is probed this far from a stopped player.
const PROBE_LENGTH: f64 = 2.0;

/// A player who is stuck in a push has a velocity that cancels it.
fn moving_speed(player: &Player) -> f64 {
    (player.velocity + player.base_velocity.with_z(0.0)).length()
}

fn is_slope(normal: DVec3) -> bool {
    Surface::of_normal(normal) == Surface::Slope
}

/// The normal of the ramp that the map has under the player at the end of `span`, unless a wall is just ahead or the player lies in a valley.
fn ramp_under(span: &Span<'_>, scene: &Scene<'_>) -> Option<DVec3> {
    let heading = span.start.velocity.normalize_or_zero();
    // The rounded origin may lie just inside the ramp.
    let origin = span.to.origin.centre() + DVec3::Z * PROBE_LENGTH / 4.0;
    let normal = |direction: DVec3| Some(hit(scene, origin, direction * PROBE_LENGTH, span.start.hull())?.1);
    let ramp = normal(DVec3::NEG_Z).filter(|&ramp| is_slope(ramp))?;
    let downhill = DVec3::NEG_Z.reject_from_normalized(ramp).normalize();
    let mut others =
        [normal(heading), normal(downhill).filter(|&other| is_slope(other))].into_iter().flatten();
    others.all(|other| other.dot(ramp) > MIN_SEAM_ALIGNMENT).then_some(ramp)
}

/// Whether `span` lost so much speed in the air that [`find`] is worth a try.
#[inline]
pub(super) fn is_possible(span: &Span<'_>) -> bool {
    let speed = moving_speed(&span.start);
    // A timer that pauses stops the player too, and freezes the keys.
    !span.to.status.frozen
        && !span.from.on_ground
        && !span.to.on_ground
        && speed >= MIN_SPEED - MIN_LOSS
        && moving_speed(&span.to.player()) < speed - MIN_LOSS
}

/// Looks for the frame in which a ramp stopped the player, and leaves in `path` the replay up to it.
pub(super) fn find(
    span: &Span<'_>,
    scene: Option<&Scene<'_>>,
    planes: &Planes,
    candidates: &[&[Input]],
    server_rules: Guess,
    path: &mut Vec<Played>,
) -> bool {
    let touched = planes.neighbour(span.first);
    // A player who rides along a wall touches it and the ramp in turn.
    let recent = || [touched?].into_iter().chain(planes.previous()).find(|&normal| is_slope(normal));
    let Some(ramp) = scene.map_or_else(recent, |scene| ramp_under(span, scene)) else { return false };
    let ridden = touched.filter(|_| planes.was_touched_after(span.first.saturating_sub(RIDING_FRAMES + 1)));
    let clip = ridden.map(|normal| Clipping::new(normal, 0, span.ticks.len() - 1));
    let play = |inputs, path: &mut Vec<Played>| {
        span.play(&Hypothesis { clip, ..Hypothesis::plain(inputs, server_rules) }, path);
    };
    let mut best: Option<(f64, &[Input], usize)> = None;
    for &inputs in candidates.iter().take(MAX_CANDIDATES) {
        play(inputs, path);
        for at in (0..path.len()).filter(|&at| moving_speed(before(span, path, at)) >= MIN_SPEED) {
            // A stop some way into a move is at a seam or at a wall, and only the map can tell which.
            let miss = Stop { span, path, ramp, at, may_be_midway: scene.is_some() }.miss();
            if miss <= best.map_or(1.0, |(least, ..)| least.next_down()) {
                best = Some((miss, inputs, at));
            }
        }
    }
    let Some((_, inputs, at)) = best else { return false };
    play(inputs, path);
    path[at].step.player = at_rest(before(span, path, at).origin, &path[at].step);
    path.truncate(at + 1);
    true
}

fn before<'a>(span: &'a Span<'_>, path: &'a [Played], at: usize) -> &'a Player {
    at.checked_sub(1).map_or(&span.start, |before| &path[before].step.player)
}

/// The player after `step`, if it was stopped at `origin`.
fn at_rest(origin: DVec3, Step { player, events }: &Step) -> Player {
    Player { origin, velocity: DVec3::NEG_Z * events.half_gravity - player.base_velocity, ..*player }
}

/// A stop in frame `at` of a span, whose replay without one is `path`.
struct Stop<'a> {
    span: &'a Span<'a>,
    path: &'a [Played],
    /// The ramp's normal.
    ramp: DVec3,
    at: usize,
    may_be_midway: bool,
}

impl Stop<'_> {
    /// By how much it misses the stored state, as a share of what is allowed. A player who has just been stopped is often
    /// stopped again, once or in every frame for a while, so that is tried too.
    fn miss(&self) -> f64 {
        let later = (self.at + 1..self.path.len()).take(MAX_SECOND_STOP_FRAMES);
        let again = later.flat_map(|last| [last..last + 1, self.at + 1..last + 1]);
        again.fold(self.miss_with(0..0), |least, again| least.min(self.miss_with(again)))
    }

    fn miss_with(&self, again: Range<usize>) -> f64 {
        let Self { span, path, ramp, at, .. } = *self;
        let start = before(span, path, at);
        let mut player = at_rest(start.origin, &path[at].step);
        for (later, played) in path.iter().enumerate().skip(at + 1) {
            let step = span.turn(later, &played.input, played.guess).play(&player, &[ramp]);
            player = if again.contains(&later) { at_rest(player.origin, &step) } else { step.player };
        }

        // At a crawl only some frames reach the ramp, so what happens along its normal is left out.
        let is_last = at + 1 == path.len();
        let along_ramp = |miss: DVec3| if is_last { miss } else { miss.reject_from_normalized(ramp) };
        let mut offset = span.to.origin.centre() - player.origin;
        let mut penalty = if again.is_empty() { 0.0 } else { PENALTY };
        let reach = span.origin_tolerance(path).length()
            + TRACE_GAP
            + REPLAY_ERROR * player.origin.distance(start.origin);
        if self.may_be_midway && offset.reject_from_normalized(ramp).length() > reach {
            let travel = path[at].step.player.origin - start.origin;
            offset -= travel
                * (offset.dot(travel) / travel.length_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
            penalty += 2.0 * PENALTY;
        }
        let slack = span.velocity_tolerance()
            + MAX_KEPT_SHARE * moving_speed(start)
            + REPLAY_ERROR * player.velocity.length();
        let velocity = along_ramp(span.to.velocity.centre() - player.velocity).length() / slack;
        let miss = velocity.max(offset.reject_from_normalized(ramp).length() / reach);
        penalty + (1.0 - penalty) * miss
    }
}
