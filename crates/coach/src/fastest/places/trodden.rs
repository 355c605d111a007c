//! Without the map: the floor that the player stood on, and the room that the player's hull swept.

use glam::{DVec2, DVec3};
use kzdem_physics::{Hull, Plane, Player, Sweep, Trace, World};

/// No line can follow the player exactly. It may be this many units to the side, and so many above or below.
const SLACK: (f64, f64) = (2.0, 3.0);
/// A line may be this far behind a wall that the player touched, which the demo's rounding leaves open.
const WALL_SLACK: f64 = 0.1;

/// One of the player's frames.
#[derive(Debug, Clone, Copy)]
pub(super) struct Print {
    /// The state after it.
    pub player: Player,
    pub jumped: bool,
    /// That of the wall or ramp that it touched.
    pub normal: Option<DVec3>,
}

/// The surroundings of a few of the player's frames.
pub(super) struct Trodden<'a>(pub &'a [Print]);

/// How far `point` is from the move between two frames, seen from above, and how far along that move.
fn beside(from: &Player, to: &Player, point: DVec2) -> (f64, f64) {
    let (start, travel) = (from.origin.truncate(), (to.origin - from.origin).truncate());
    let share =
        ((point - start).dot(travel) / travel.length_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    (point.distance(start + travel * share), share)
}

impl Trodden<'_> {
    /// The feet of the player where that stood at `point`.
    fn floors(&self, point: DVec2) -> impl Iterator<Item = f64> {
        self.0.iter().enumerate().filter(|(_, print)| print.player.on_ground).filter_map(
            move |(at, print)| {
                let is_level = |next: &&Print| {
                    next.player.on_ground && (next.player.feet_z() - print.player.feet_z()).abs() < 0.1
                };
                let next = self.0.get(at + 1).filter(is_level).unwrap_or(print);
                (beside(&print.player, &next.player, point).0 <= SLACK.0).then(|| print.player.feet_z())
            },
        )
    }

    /// Whether the hull of `line` is in room that the player's swept.
    pub fn holds(&self, line: &Player) -> bool {
        let top = |player: &Player| player.origin.z + player.hull().half_size().z;
        let is_inside = |pair: &[Print]| {
            let (from, to) = (&pair[0].player, &pair[1].player);
            let (away, share) = beside(from, to, line.origin.truncate());
            let between = |of: fn(&Player) -> f64| of(from) + (of(to) - of(from)) * share;
            away <= SLACK.0
                && line.feet_z() >= between(Player::feet_z) - SLACK.1
                && top(line) <= between(top) + SLACK.1
        };
        let is_in_a_wall = |print: &Print| {
            let offset = line.origin - print.player.origin;
            offset.length() < Hull::WIDTH
                && print.normal.is_some_and(|normal| offset.dot(normal) < -WALL_SLACK)
        };
        self.0.windows(2).any(is_inside) && !self.0.iter().any(is_in_a_wall)
    }
}

/// It has only floors. A line that would touch anything else is not in the room.
impl World for Trodden<'_> {
    fn trace(&self, sweep: &Sweep) -> Trace {
        let trace = |feet_z: f64| {
            let floor = Plane::touched_at(DVec3::Z * (feet_z + sweep.hull.half_size().z), DVec3::Z);
            match floor.height_of(sweep.start) {
                0.0.. => floor.trace(sweep),
                depth if depth > -2.0 * sweep.hull.half_size().z => Trace::SOLID,
                _ => Trace::CLEAR,
            }
        };
        let traces = self.floors(sweep.end.truncate()).map(trace);
        traces.min_by(|a, b| a.fraction.total_cmp(&b.fraction)).unwrap_or(Trace::CLEAR)
    }
}
