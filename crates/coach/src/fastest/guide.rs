//! What the search knows about a leg: how far a line has come, how far it has to go, and what lies around it.

use glam::{DVec2, DVec3};
use kzdem_map::Scene;
use kzdem_physics::{Hull, Player, Probe, Sweep, World};

use super::clearing::Surroundings;
use super::leg::{CORRIDOR, Leg, Station};
use super::skill::Skill;

/// So many stations share a cut-down scene.
const STATIONS_PER_SCENE: usize = 8;
/// A short cut spans at most so many stations.
const MAX_CUT_STATIONS: usize = 32;
/// A player this far above the last floor is only in a hop.
const HOP_HEIGHT: f64 = 66.0;
/// A unit of climb costs as much as so many more on the level.
const CLIMB_COST: f64 = 1.3;
/// The route's direction is taken over so many units.
const WAY_LENGTH: f64 = 96.0;

/// The stations that a line is among.
#[derive(Debug, Clone, Copy)]
pub(super) struct Progress {
    /// The first that it has not left behind.
    pub rear: usize,
    /// The last that it has come near, after coming near all before it.
    pub front: usize,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Mark {
    pub origin: DVec3,
    /// The feet, without the rise and fall of a hop.
    pub base: DVec3,
    /// Where the route leads from here.
    pub way: DVec2,
    /// The [`effort`] from here to the leg's end, with the corners cut.
    pub to_go: f64,
}

pub(super) struct Guide<'a> {
    pub leg: &'a Leg,
    /// The hand that plays the lines. Absent for the `engine` line.
    pub skill: Option<Skill>,
    /// One for each station.
    pub marks: Vec<Mark>,
    /// The stations at which the player stood on something.
    pub footings: Vec<usize>,
    scenes: Vec<Surroundings<'a>>,
}

/// The distance between two places of the feet, with a climb counted as the longer way that it is worth.
pub(super) fn effort(from: DVec3, to: DVec3) -> f64 {
    from.distance(to) + CLIMB_COST * (to.z - from.z).max(0.0)
}

pub(super) fn feet(player: &Player) -> DVec3 {
    player.origin.with_z(player.feet_z())
}

impl<'a> Guide<'a> {
    pub fn of(leg: &'a Leg, scene: &Scene<'a>, skill: Option<Skill>) -> Self {
        let around = |stations: &[Station]| {
            let centre = stations[stations.len() / 2].player.origin;
            let spread = stations.iter().map(|one| one.player.origin.distance(centre)).fold(0.0, f64::max);
            Surroundings::of(scene, centre, spread + CORRIDOR)
        };
        let mut floor_z = f64::MIN;
        let mark = |player: &Player| {
            let feet = feet(player);
            if player.on_ground || !(0.0..HOP_HEIGHT).contains(&(feet.z - floor_z)) {
                floor_z = if player.on_ground { feet.z } else { f64::MIN };
            }
            let base = if floor_z > f64::MIN { feet.with_z(floor_z) } else { feet };
            Mark { origin: player.origin, base, way: DVec2::X, to_go: 0.0 }
        };
        let mut guide = Self {
            leg,
            skill,
            marks: leg.stations.iter().map(|station| &station.player).map(mark).collect(),
            footings: (0..=leg.last()).filter(|&at| leg.stations[at].player.on_ground).collect(),
            scenes: leg.stations.chunks(STATIONS_PER_SCENE).map(around).collect(),
        };
        for at in (0..leg.last()).rev() {
            guide.measure(at);
        }
        guide.marks[leg.last()].way = guide.marks[leg.last() - 1].way;
        guide
    }

    /// Fills in the mark at `at` from those after it.
    fn measure(&mut self, at: usize) {
        let here = self.marks[at];
        let ahead = &self.marks[at + 1..self.marks.len().min(at + 1 + MAX_CUT_STATIONS)];
        let is_in_sight = |mark: &Mark| {
            let sweep = Sweep::new(here.origin, mark.origin, Hull::Ducked, Probe::Fit);
            self.scenes[at / STATIONS_PER_SCENE].scene.trace(&sweep).fraction == 1.0
        };
        let is_near = |mark: &&Mark| mark.origin.distance(here.origin) < 2.0 * CORRIDOR;
        let cuts = ahead[1..].iter().take_while(is_near).filter(|mark| is_in_sight(mark));
        let by = |mark: &Mark| effort(here.base, mark.base) + mark.to_go;
        let to_go = cuts.map(by).fold(by(&ahead[0]), f64::min);
        let further =
            ahead.iter().find(|mark| mark.to_go < to_go - WAY_LENGTH).unwrap_or(&ahead[ahead.len() - 1]);
        let way = (further.origin - here.origin).truncate().normalize_or(DVec2::X);
        self.marks[at] = Mark { way, to_go, ..here };
    }

    /// All that a line at `progress` can touch.
    pub fn around(&self, progress: Progress) -> &Surroundings<'a> {
        &self.scenes[progress.rear / STATIONS_PER_SCENE]
    }

    /// Absent if `origin` is off the route.
    #[inline]
    pub fn advanced(&self, Progress { mut rear, mut front }: Progress, origin: DVec3) -> Option<Progress> {
        let is_near = |mark: &Mark| mark.origin.distance_squared(origin) <= CORRIDOR * CORRIDOR;
        while self.marks.get(front + 1).is_some_and(is_near) {
            front += 1;
        }
        rear += self.marks[rear..=front].iter().position(is_near)?;
        Some(Progress { rear, front })
    }

    /// The station that is nearest to `player`, of those that it is among.
    pub fn nearest(&self, progress: Progress, player: &Player) -> usize {
        let away = |at: &usize| self.marks[*at].base.distance_squared(feet(player));
        (progress.rear..=progress.front).min_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(progress.rear)
    }

    /// The [`effort`] that `player` has to go.
    pub fn to_go(&self, progress: Progress, player: &Player) -> f64 {
        let by = |mark: &Mark| effort(feet(player), mark.base) + mark.to_go;
        self.marks[progress.rear..=progress.front].iter().map(by).fold(f64::MAX, f64::min)
    }
}
