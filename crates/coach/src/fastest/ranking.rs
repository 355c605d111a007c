//! Chooses which of the lines that have taken about as long are worth another move.

use std::collections::HashMap;

use glam::{DVec3, IVec3};

use super::guide::{Guide, effort, feet};
use super::pilot::State;

/// A line on the ground is where the player stood if it is this near: across, and in height.
const ON_FOOTING: (f64, f64) = (32.0, 4.0);
/// On a ramp, this share of a line's height and fall counts as speed. Counting all of it keeps lines high and slow.
const STORED_SHARE: f64 = 0.15;
/// The size of a [`Cell`]: in units, in u/s, and in stations.
const CELL: (DVec3, f64, usize) = (DVec3::new(48.0, 48.0, 24.0), 100.0, 32);
/// What each earlier choice in a cell costs a line, in units.
const VISIT_COST: f64 = 16.0;
/// Time is priced at the lines' mean speed, and at no less than this.
const MIN_PACE: f64 = 250.0;

/// A way to rank lines.
#[derive(Debug, Clone, Copy)]
struct Taste {
    /// Speed is worth the distance that it makes in this many seconds.
    horizon_s: f64,
    /// Only lines count that stand where the player stood, since a way on from there is known.
    is_as_player: bool,
}

const TASTES: [Taste; 5] = [
    Taste { horizon_s: 0.8, is_as_player: false },
    Taste { horizon_s: 0.2, is_as_player: false },
    Taste { horizon_s: 1.8, is_as_player: false },
    Taste { horizon_s: 0.3, is_as_player: true },
    Taste { horizon_s: 3.5, is_as_player: false },
];

/// What a line is judged by.
#[derive(Debug, Clone, Copy)]
pub(super) struct Merit {
    /// The effort that it has to go.
    pub to_go: f64,
    /// The same by the player's way, if it stands where the player stood.
    to_go_as_player: Option<f64>,
    /// The speed that it can use.
    speed: f64,
    time_s: f64,
    cell: Cell,
}

/// Lines in one cell are much alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Cell {
    place: IVec3,
    speed: i32,
    /// Tells the passes of a route that comes by twice.
    lap: usize,
}

impl Merit {
    pub fn of(guide: &Guide<'_>, State { player, progress, time_ms, .. }: &State) -> Self {
        let nearest = guide.nearest(*progress, player);
        let mark = &guide.marks[nearest];
        let way = guide.marks[(nearest + progress.front) / 2].way;
        let mut speed = player.speed().midpoint(player.velocity.truncate().dot(way));
        if !player.on_ground {
            let height = player.origin.z - mark.origin.z;
            let stored = player.velocity.z.powi(2) + 2.0 * player.gravity(&guide.leg.rules.settings) * height;
            speed = (speed * speed.abs() + STORED_SHARE * stored).max(0.0).sqrt();
        }
        let feet = feet(player);
        let stands_there = |&at: &usize| {
            let offset = guide.marks[at].base - feet;
            guide.leg.stations[at].player.on_ground
                && offset.truncate().length() < ON_FOOTING.0
                && offset.z.abs() < ON_FOOTING.1
        };
        let footing = (progress.rear..=progress.front).rfind(stands_there).filter(|_| player.on_ground);
        Self {
            to_go: guide.to_go(*progress, player),
            to_go_as_player: footing.map(|at| effort(feet, guide.marks[at].base) + guide.marks[at].to_go),
            speed,
            time_s: f64::from(*time_ms) / 1000.0,
            cell: Cell {
                place: (feet / CELL.0).floor().as_ivec3(),
                speed: (player.speed() / CELL.1) as i32,
                lap: progress.front / CELL.2,
            },
        }
    }
}

/// Remembers where lines were chosen, and prefers others from then on. So a dead end is tried, and then left.
#[derive(Debug, Default)]
pub(super) struct Ranking {
    visits: HashMap<Cell, u32>,
}

impl Ranking {
    /// The places among `merits` of about `count` lines, each the best by the next of the [`TASTES`]. A line may be
    /// chosen more than once.
    pub fn choose(&mut self, merits: &[Merit], count: usize) -> Vec<usize> {
        let pace = (merits.iter().map(|merit| merit.speed).sum::<f64>() / merits.len() as f64).max(MIN_PACE);
        let mut visits: Vec<u32> =
            merits.iter().map(|merit| self.visits.get(&merit.cell).copied().unwrap_or(0)).collect();
        let choose = |taste: &Taste| {
            let cost = |(at, merit): (usize, &Merit)| {
                let to_go = if taste.is_as_player { merit.to_go_as_player? } else { merit.to_go };
                let worth = taste.horizon_s * merit.speed - pace * merit.time_s;
                Some((at, to_go - worth + VISIT_COST * f64::from(visits[at])))
            };
            let (best, _) = merits.iter().enumerate().filter_map(cost).min_by(|a, b| a.1.total_cmp(&b.1))?;
            let cell = merits[best].cell;
            *self.visits.entry(cell).or_default() += 1;
            visits
                .iter_mut()
                .zip(merits)
                .for_each(|(visits, merit)| *visits += u32::from(merit.cell == cell));
            // Its neighbours in the cell come before its own second turn.
            visits[best] += 1;
            Some(best)
        };
        TASTES.iter().cycle().take(2 * count).filter_map(choose).take(count).collect()
    }
}
