//! One stretch of a route, and the rules that a line keeps on it.

use glam::DVec3;
use kzdem_map::{Hazard, Scene};
use kzdem_physics::{Player, World};

use super::handling::Grip;
use super::line::{Pass, RunFrame};
use super::rules::Rules;

/// A line keeps within this many units of the route.
pub(super) const CORRIDOR: f64 = 128.0;
/// It ends within this many of the finish.
pub(super) const FINISH_RADIUS: f64 = 32.0;
/// It rejoins the player within this many.
pub(super) const REJOIN_RADIUS: f64 = 16.0;
/// A line that is this far behind a station, in units, is abreast of it. The player may have stood against a wall.
const ABREAST: f64 = 0.5;
/// The player's speed is known to about this many u/s, so two who both run at full speed are equally fast.
const SPEED_ERROR: f64 = 0.005;
/// The cosine of the angle within which it must then head the player's way: on the ground, and in the air.
const SAME_WAY: (f64, f64) = (0.9, 0.995);
/// A player who is slower than this on the ground, in u/s, heads nowhere yet.
const MIN_HEADING_SPEED: f64 = 50.0;
/// A push is one that the player took if it is as strong, in the same direction, within this many units.
const SAME_PUSH_RADIUS: f64 = 3.0 * CORRIDOR;

/// A point of the route.
#[derive(Debug, Clone, Copy)]
pub(super) struct Station {
    /// That of the player's frame.
    pub index: usize,
    pub timer_s: f64,
    pub player: Player,
    /// The length of the way from station to station up to here, in units.
    pub length: f64,
    /// The player's hand.
    pub grip: Grip,
    /// The unit direction of the last move that led here.
    pub way: DVec3,
    /// The player fell or went back between the station before and this one.
    pub follows_retry: bool,
}

impl Station {
    /// Whether `line` could go on from here as the player did.
    #[inline]
    pub fn is_rejoined_by(&self, line: &Player) -> bool {
        let player = &self.player;
        let heads_alike = || {
            let alignment = line.velocity.normalize_or_zero().dot(player.velocity.normalize_or_zero());
            match player.on_ground {
                true => player.speed() < MIN_HEADING_SPEED || alignment > SAME_WAY.0,
                false => alignment > SAME_WAY.1,
            }
        };
        line.origin.distance_squared(player.origin) <= REJOIN_RADIUS * REJOIN_RADIUS
            && line.on_ground == player.on_ground
            && line.stamina_ms <= player.stamina_ms
            && line.velocity.length() >= player.velocity.length() - SPEED_ERROR
            && heads_alike()
    }

    /// Whether `line` is here or just past, so that the time by which it is early is all won.
    #[inline]
    fn is_reached_by(&self, line: &Player, radius: f64) -> bool {
        let offset = line.origin - self.player.origin;
        offset.length_squared() <= radius * radius && offset.dot(self.way) >= -ABREAST
    }
}

/// How a line leaves a leg.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    /// Near the last station, which is the last that is known of the run.
    Finish,
    /// Through the trigger that took the player to the frame with the index `arrival`.
    Teleport { trigger: Hazard, arrival: usize },
    /// By rejoining the player, who then does what cannot be replayed.
    Rejoin,
}

#[derive(Debug, Clone)]
pub(super) struct Leg {
    /// At least two.
    pub stations: Vec<Station>,
    pub end: End,
    pub rules: Rules,
    /// The lengths of the player's commands, which a line takes in turn. At least one.
    pub lengths_ms: Vec<u8>,
    /// The teleports and hurting triggers that a line may touch.
    pub harmless: Vec<Hazard>,
    /// Where the player was pushed, and with what velocity.
    pub pushes: Vec<(DVec3, DVec3)>,
}

impl Leg {
    pub fn last(&self) -> usize {
        self.stations.len() - 1
    }

    /// Whether the line of a place can end at `station` with `line`. At the finish, only the time counts.
    #[inline]
    pub fn ends_place(&self, station: usize, line: &Player) -> bool {
        let here = &self.stations[station];
        match station == self.last() && self.end == End::Finish {
            // A line may cross the finish at another height, so only the way along the ground counts.
            true => Station { way: here.way.with_z(0.0), ..*here }.is_reached_by(line, FINISH_RADIUS),
            false => here.is_reached_by(line, REJOIN_RADIUS) && here.is_rejoined_by(line),
        }
    }

    /// When a line that starts at the station `from`, at `time_s`, is nearest to the stations that it passes.
    pub fn passes(&self, from: usize, mut time_s: f64, frames: &[RunFrame]) -> Vec<Pass> {
        let mut passes = Vec::new();
        let (mut nearest, mut front) = (from, from);
        for RunFrame { command, player, .. } in frames {
            time_s += command.seconds();
            let away = |at: usize| self.stations[at].player.origin.distance(player.origin);
            front = (front + 1..=self.last()).take_while(|&at| away(at) <= CORRIDOR).last().unwrap_or(front);
            let next = (nearest..=front).min_by(|&a, &b| away(a).total_cmp(&away(b))).unwrap_or(nearest);
            let station = &self.stations[next];
            if next > nearest && (player.origin - station.player.origin).dot(station.way) >= 0.0 {
                nearest = next;
                passes.push(Pass {
                    index: station.index,
                    time_s,
                    origin: player.origin,
                    speed: player.speed(),
                });
            }
        }
        passes
    }

    /// Whether a push acts on `line` that the player did not take.
    pub fn is_stray_push(&self, scene: &Scene<'_>, line: &Player) -> bool {
        scene.push(line).is_some_and(|push| {
            let is_same =
                |taken: &(DVec3, DVec3)| taken.1 == push && taken.0.distance(line.origin) < SAME_PUSH_RADIUS;
            !self.pushes.iter().any(is_same)
        })
    }
}
