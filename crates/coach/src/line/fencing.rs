//! Keeps a plan out of what its model did not know of, once its line has met that.

use glam::DVec3;
use kzdem_physics::Plane;

use super::model::origin_of;
use super::plan::Plan;
use super::played::{Collision, Played};
use super::task::Task;
use super::terrain::Fence;

/// A fence holds for at least this many frames before and after the hit.
const FENCE_FRAMES: usize = 12;
/// A line keeps this many units from the first, and from each further one so many times as far.
const HAND_SPARE: f64 = 4.0;
const ENGINE_SPARE: f64 = 0.5;
const SPARE_GROWTH: f64 = 3.0;
/// A line has lost its ramp if it is off that for this many frames, from within so many units of its plan.
const LOST_FRAMES: usize = 6;
const ON_PLAN: f64 = 8.0;

impl Plan {
    /// A fence against the first thing that went wrong when the plan was `played`, if a fence can help.
    pub fn fence_after(&self, task: &Task<'_>, played: &Played) -> Option<Fence> {
        // A line that misses its ramp often hits the side of that as it does so.
        let gap = self
            .lost_ramp_at(task, played)
            .filter(|&at| played.collision.is_none_or(|hit| hit.at + 2 * LOST_FRAMES > at));
        let round_gap = gap.and_then(|at| {
            let plane = halfway_to_player(task, played.steps[at].player.origin)?;
            Some(Fence { plane, frames: at.saturating_sub(FENCE_FRAMES)..at + 2 * FENCE_FRAMES })
        });
        round_gap.or_else(|| Some(fence(task, self, played.collision?)))
    }

    /// The frame in which `played` found no ramp where the plan has one. A map's ramp is planned with as if it
    /// filled its outline, and may not.
    fn lost_ramp_at(&self, task: &Task<'_>, played: &Played) -> Option<usize> {
        task.terrain.scene()?;
        let skipped = self.outset.frames;
        let count = self.legs.len().min(played.touches.len().saturating_sub(skipped));
        let is_off = |leg: usize| {
            self.legs[leg].surface.is_some_and(|surface| played.touches[skipped + leg] != Some(surface))
        };
        let leg = (0..count.saturating_sub(LOST_FRAMES)).find(|&leg| (leg..leg + LOST_FRAMES).all(is_off))?;
        // It may be behind its plan by then, which is no reason to miss the ramp.
        let player = &played.steps[skipped + leg].player;
        let stray =
            (player.origin - origin_of(&self.knots[leg + 1].after)).reject_from(player.velocity).length();
        (stray <= ON_PLAN).then_some(skipped + leg)
    }
}

/// The frame after which the player was nearest to `origin`.
fn nearest_frame(task: &Task<'_>, origin: DVec3) -> usize {
    let distance = |at: &usize| task.track[*at].player.origin.distance(origin);
    (0..task.track.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
}

/// The plane halfway between `origin` and the player's path, which faces that path.
fn halfway_to_player(task: &Task<'_>, origin: DVec3) -> Option<Plane> {
    let player = &task.track[nearest_frame(task, origin)].player;
    let way = (player.origin - origin).reject_from(player.velocity);
    way.try_normalize().map(|normal| Plane { normal, distance: normal.dot(origin + way / 2.0) })
}

/// A fence that keeps `plan` clear of what it ran into. It stands for as long as the player was in front of it.
fn fence(task: &Task<'_>, plan: &Plan, Collision { at, mut plane, origin }: Collision) -> Fence {
    let places: Vec<DVec3> = task.track.iter().map(|print| print.player.origin).collect();
    let nearest = nearest_frame(task, origin);
    // For how many frames before and after the nearest place the player was in front of `plane`.
    let in_front = |plane: &Plane| {
        let is_behind = |place: &DVec3| plane.height_of(*place) < 0.0;
        [places[..nearest].iter().rev().position(is_behind), places[nearest..].iter().position(is_behind)]
            .map(|frames| frames.unwrap_or(usize::MAX))
    };
    let leg = plan.legs.get(at.saturating_sub(plan.outset.frames));
    if leg.is_some_and(|leg| leg.surface.is_some())
        && in_front(&plane).iter().any(|&frames| frames < FENCE_FRAMES)
    {
        // It stands across the ramp, and the player went round it. So the line is moved halfway to the player.
        plane = halfway_to_player(task, origin).unwrap_or(plane);
    }
    let [before, after] = in_front(&plane).map(|frames| frames.max(FENCE_FRAMES));
    // A line strays a little from its plan, and a hand more. The player's own way stays open, though.
    let beside = &places[nearest.saturating_sub(FENCE_FRAMES)..(nearest + FENCE_FRAMES).min(places.len())];
    let own_room = beside.iter().map(|&place| plane.height_of(place)).fold(f64::MAX, f64::min);
    let spare = if plan.hand.is_some() { HAND_SPARE } else { ENGINE_SPARE }
        * SPARE_GROWTH.powi(plan.fences.len() as i32);
    plane.distance += spare.min(own_room / 2.0).max(0.0);
    Fence { plane, frames: at.saturating_sub(before)..at.saturating_add(after) }
}
