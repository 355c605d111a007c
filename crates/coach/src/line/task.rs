//! What a line is asked to do: where it starts, what it may touch, and what makes it good.

use glam::{DVec2, DVec3};
use kzdem_physics::{Command, Plane, Player, Settings};

use super::direction::Headings;
use super::hand::Hand;
use super::terrain::Terrain;
use kzdem_solver::Real;

/// A ride's line ends within this many units of the player's, and within so many degrees of its heading.
pub(crate) const GATE_RADIUS: f64 = 16.0;
pub(crate) const GATE_HEADING_DEG: f64 = 5.0;

/// What a jump's line makes largest.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    /// The travel from the take-off, plus the width of the hull.
    Distance,
    /// The travel along this direction.
    Reach(DVec2),
    /// The height of the feet above the take-off, at the top of the last flight.
    Ledge,
    /// The horizontal speed where the measuring ends.
    Speed,
}

/// How a jump is measured.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Flight {
    pub aim: Aim,
    /// The last place on the ground, at the height of the feet.
    pub takeoff: DVec3,
    /// The height of the feet at which the measuring ends.
    pub level_z: f64,
    /// If there is a floor at that height, which ends a jump 2 units early: how far from the take-off it begins.
    pub floor_from: Option<f64>,
    /// The height of a floor below that one, which can keep a ducked player from standing up.
    pub lower_floor_z: Option<f64>,
    /// The slope that has to be ridden first.
    pub last_slide: Option<usize>,
}

/// Where a line ends, and what it is worth there.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Goal {
    Jump(Flight),
    /// The highest 3-D speed near this place and heading, with no horizontal speed below `least_speed` on the way.
    Gate {
        origin: DVec3,
        heading: f64,
        least_speed: f64,
    },
    /// After as many frames as the player had, on this plane. With `scored_z`, the end is scored where free
    /// flight would take it through that height.
    Exit {
        plane: Plane,
        worth: ExitWorth,
        scored_z: Option<f64>,
    },
}

/// What the state at the end of a contact is worth.
#[derive(Debug, Clone, Copy)]
pub(crate) enum ExitWorth {
    Speed,
    Rise,
    /// The reach in this direction when the flight comes back down to the exit's height.
    Reach(DVec2),
}

impl ExitWorth {
    /// The worth of a line from `start` that ends at `origin` with `velocity`, `above` the height at which it is scored.
    pub fn of<R: Real>(self, start: DVec3, origin: [R; 2], velocity: [R; 3], above: R, gravity: f64) -> R {
        let [vx, vy, vz] = velocity;
        let vz_square = vz.square() + above * (2.0 * gravity);
        match self {
            Self::Speed => (vx.square() + vy.square() + vz_square).root(),
            Self::Rise if above.value() == 0.0 => vz,
            Self::Rise => vz_square.root() * vz.value().signum(),
            Self::Reach(forward) => {
                let flight_s = (vz + vz_square.root()) * if gravity > 0.0 { 1.0 / gravity } else { 0.0 };
                (origin[0] + vx * flight_s + -start.x) * forward.x
                    + (origin[1] + vy * flight_s + -start.y) * forward.y
            }
        }
    }
}

/// One frame of the player's own line.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Footprint {
    /// The state after it.
    pub player: Player,
    /// The surface whose contact it belongs to.
    pub surface: Option<usize>,
}

/// Everything that the search for a line needs.
#[derive(Debug, Clone)]
pub(crate) struct Task<'a> {
    pub start: Player,
    pub settings: Settings,
    /// The command that led to `start`, and how far its view had turned.
    pub last_command: Command,
    pub last_turn_deg: f64,
    /// The player's commands. A line's commands last as long as these, and after them as their usual one.
    pub own: Vec<Command>,
    pub track: Vec<Footprint>,
    pub terrain: Terrain<'a>,
    /// The surfaces are known only from the player's touches, or from the map; not exactly, as in theory.
    pub is_revealed: bool,
    pub goal: Goal,
    pub hand: Hand,
    pub headings: Headings,
    /// A line may not loiter: it touches no slope later than this.
    pub last_touch_s: f64,
}

impl Task<'_> {
    /// The length and the pitch of a line's command `at`.
    pub fn blank_command(&self, at: usize) -> Command {
        let own = self.own.get(at).copied().unwrap_or_else(|| {
            // The player's last commands in turn, so that a frame rate that wavers goes on wavering.
            let count = self.own.len().min(8);
            self.own[self.own.len() - count + (at - self.own.len()) % count]
        });
        Command { msec: own.msec, pitch_deg: own.pitch_deg, ..Command::default() }
    }

    pub fn gravity(&self) -> f64 {
        self.start.gravity(&self.settings)
    }

    pub fn flight(&self) -> Option<&Flight> {
        if let Goal::Jump(flight) = &self.goal { Some(flight) } else { None }
    }

    /// The same task with another aim.
    pub fn aimed(&self, aim: Aim) -> Self {
        let goal = self.flight().map_or(self.goal, |flight| Goal::Jump(Flight { aim, ..*flight }));
        Self { goal, ..self.clone() }
    }
}
