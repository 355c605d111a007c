//! A box of open air around a flight. A step inside it needs no trace, and ends just as it would with one.

use std::cell::Cell;

use glam::DVec3;
use kzdem_map::Scene;
use kzdem_physics::{Contents, Hull, Player, Probe, Sweep, Trace, World};

/// A clearing is sought for this many seconds of flight.
const AHEAD_S: f64 = 0.06;
/// Room for strafes, gravity and the ground test, in units.
const MARGIN: DVec3 = DVec3::new(4.0, 4.0, 4.0);
/// How far from the player one command can look, in units: 50 ms at the greatest usual speed, and a stair.
const STEP_REACH: f64 = 192.0;
/// Where there is none, it is sought again after this many milliseconds.
const RETRY_MS: u32 = 30;

#[derive(Debug, Clone, Copy)]
pub(super) struct Clearing {
    min: DVec3,
    max: DVec3,
    hull: Hull,
    next_try_ms: u32,
}

impl Clearing {
    pub const NONE: Self = Self { min: DVec3::MAX, max: DVec3::MIN, hull: Hull::Standing, next_try_ms: 0 };

    #[inline]
    pub fn holds(&self, origin: DVec3, hull: Hull) -> bool {
        hull == self.hull && (origin.cmpge(self.min) & origin.cmple(self.max)).all()
    }

    /// Moves on if `player` is about to leave it.
    #[inline]
    pub fn follow(&mut self, scene: &Scene<'_>, player: &Player, time_ms: u32, seconds: f64) {
        let next = player.origin + player.velocity * seconds - DVec3::Z * MARGIN.z / 2.0;
        if player.on_ground || time_ms < self.next_try_ms || self.holds(next, player.hull()) {
            return;
        }
        let end = player.origin + player.velocity * AHEAD_S;
        let (min, max) = (player.origin.min(end) - MARGIN, player.origin.max(end) + MARGIN);
        match scene.is_open(min, max, player.hull()) {
            true => *self = Self { min, max, hull: player.hull(), next_try_ms: 0 },
            false => self.next_try_ms = time_ms + RETRY_MS,
        }
    }
}

/// The part of a map around a few stations.
pub(super) struct Surroundings<'a> {
    pub scene: Scene<'a>,
    /// It has no liquid and no ladder, which are all that the step asks for contents for.
    has_only_solids: bool,
}

impl<'a> Surroundings<'a> {
    /// For a player who is within `reach` of `centre`.
    pub fn of(scene: &Scene<'a>, centre: DVec3, reach: f64) -> Self {
        let reach = reach + STEP_REACH;
        Self { scene: scene.around(centre, reach), has_only_solids: scene.has_only_solids(centre, reach) }
    }
}

/// Surroundings that are asked only about what lies outside the clearing.
pub(super) struct Cleared<'a> {
    pub around: &'a Surroundings<'a>,
    pub clearing: &'a Clearing,
    pub last_ground_test: &'a GroundTest,
}

/// A step ends with a test for the ground, and the next begins with the same one unless that moved the player.
#[derive(Default)]
pub(super) struct GroundTest(Cell<Option<(DVec3, Hull, Trace)>>);

impl GroundTest {
    #[inline(never)]
    fn trace(&self, scene: &Scene<'_>, sweep: &Sweep) -> Trace {
        if let Some((_, _, trace)) = self.0.get().filter(|last| (last.0, last.1) == (sweep.start, sweep.hull))
        {
            return trace;
        }
        let trace = scene.trace(sweep);
        self.0.set(Some((sweep.start, sweep.hull, trace)));
        trace
    }
}

impl World for Cleared<'_> {
    #[inline(always)]
    fn trace(&self, sweep: &Sweep) -> Trace {
        let is_clear =
            self.clearing.holds(sweep.start, sweep.hull) && self.clearing.holds(sweep.end, sweep.hull);
        if is_clear {
            Trace::CLEAR
        } else if matches!(sweep.probe, Probe::GroundBefore | Probe::GroundAfter) {
            self.last_ground_test.trace(&self.around.scene, sweep)
        } else {
            self.around.scene.trace(sweep)
        }
    }

    #[inline]
    fn contents(&self, point: DVec3) -> Contents {
        // The step asks about the feet, which are one unit above the bottom of the hull.
        let Clearing { hull, .. } = *self.clearing;
        let is_dry = self.around.has_only_solids
            || self.clearing.holds(point + DVec3::Z * (hull.half_size().z - 1.0), hull);
        if is_dry { Contents::Air } else { self.around.scene.contents(point) }
    }

    #[inline]
    fn ladder(&self, origin: DVec3, hull: Hull) -> Option<DVec3> {
        if self.around.has_only_solids || self.clearing.holds(origin, hull) {
            None
        } else {
            self.around.scene.ladder(origin, hull)
        }
    }

    #[inline]
    fn push(&self, player: &Player) -> Option<DVec3> {
        if self.clearing.holds(player.origin, player.hull()) { None } else { self.around.scene.push(player) }
    }

    #[inline]
    fn touch_triggers(&self, player: &mut Player) {
        if !self.clearing.holds(player.origin, player.hull()) {
            self.around.scene.touch_triggers(player);
        }
    }
}
