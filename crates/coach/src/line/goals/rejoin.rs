//! The goal of time: to be soonest where the player's own line goes on, and as well placed to go on from there.

use glam::DVec2;
use kzdem_physics::{Command, Player, Settings};
use kzdem_solver::{Limit, SIZE, Sloped, Vector};

use super::gate::Gate;
use crate::line::goal::{Ending, Goal, Judge, Tactics};
use crate::line::limit::{SHARE_USED, UNITS_PER_SECOND};
use crate::line::model::{ORIGIN, SPEED, TIME, VZ};
use crate::line::played::{Foul, Played};
use crate::line::terrain::Terrain;

/// A line that ends in the air climbs within this many degrees of the player's own climb.
const CLIMB_DEG: f64 = 5.0;
/// A plan ends this much inside its limits of speed: an amount in u/s, and a share.
const SPEED_MARGIN: (f64, f64) = (0.3, 0.001);
const UNITS_PER_SPEED: f64 = 1.5;
/// A line that is later than the player by more than this has not reached its goal, in seconds.
const MAX_DELAY_S: f64 = 0.01;

/// The value of a line is the seconds by which it is ahead of the player.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Rejoin {
    pub gate: Gate,
    /// The player's state there, and the time at which the player had it.
    pub own: Player,
    pub time_s: f64,
    /// A line that is over sooner has less stamina than the player had.
    pub least_s: f64,
    /// A faster line would lose its speed to the bhop limit in the next hop.
    pub most_speed: f64,
}

impl Rejoin {
    /// For a player who played `commands` from `start`, and ended with `own`.
    pub fn new(start: &Player, commands: &[Command], own: Player, least_speed: f64) -> Self {
        let time_s = commands.iter().map(Command::seconds).sum();
        Self {
            gate: Gate::at(&own, least_speed),
            own,
            time_s,
            least_s: (start.stamina_ms / 1000.0).min(time_s),
            most_speed: f64::INFINITY,
        }
    }

    pub fn direction(&self) -> DVec2 {
        DVec2::from_angle(self.gate.heading)
    }

    /// How far `player` is past the player's own place.
    pub fn lead_of(&self, player: &Player) -> f64 {
        (player.origin - self.own.origin).truncate().dot(self.direction())
    }

    /// The goal for a plan that ends `seconds` before its line does.
    pub fn before(&self, seconds: f64) -> Self {
        let origin = self.gate.origin - self.own.velocity * seconds;
        Self { gate: Gate { origin, ..self.gate }, least_s: self.least_s - seconds, ..*self }
    }

    /// The value of a line whose first `frames` count.
    pub fn seconds_won(&self, played: &Played, frames: usize) -> Result<f64, Foul> {
        let end = played.states().take(frames).next_back().ok_or(Foul::Unfinished)?;
        let time_s: f64 = played.commands[..frames].iter().map(Command::seconds).sum();
        let climb_deg = |player: &Player| player.velocity.z.atan2(player.speed()).to_degrees();
        let is_alike = self.gate.is_passed_by(end)
            && end.on_ground == self.own.on_ground
            && (climb_deg(end) - climb_deg(&self.own)).abs() <= CLIMB_DEG
            && (self.own.velocity.length()..=self.most_speed).contains(&end.velocity.length())
            && time_s >= self.least_s - 1e-6;
        // Ending short of the player's place wins no time, and ending past it wins what that way takes.
        let lead = self.lead_of(end);
        let speed =
            if lead > 0.0 { end.speed().max(self.own.speed()) } else { end.speed().min(self.own.speed()) };
        let won_s = self.time_s - time_s + lead / speed;
        (is_alike && won_s >= -MAX_DELAY_S).then_some(won_s).ok_or(Foul::Unfinished)
    }
}

/// `along` · (horizontal speed, vertical speed) ≤ `most`, in u/s.
fn speed_limit(after: &Vector, along: DVec2, most: f64) -> Limit {
    let mut limit = Limit::on(after, SPEED, along.x * UNITS_PER_SPEED, most * UNITS_PER_SPEED);
    limit.excess += along.y * after[VZ] * UNITS_PER_SPEED;
    limit.slopes[1] = (VZ, along.y * UNITS_PER_SPEED);
    limit
}

impl Goal for Rejoin {
    fn reward(&self, end: &[Sloped; SIZE]) -> Sloped {
        let (pace, own) = (self.direction() / self.own.speed(), self.own.origin);
        let lead_s = (end[ORIGIN] + -own.x) * pace.x + (end[ORIGIN + 1] + -own.y) * pace.y;
        (lead_s - end[TIME] + self.time_s) * UNITS_PER_SECOND
    }

    fn limits_on_the_way(&self, after: &Vector, visit: &mut dyn FnMut(Limit)) {
        self.gate.limits_on_the_way(after, visit);
    }

    fn end_limits(&self, ending: &Ending, after: &Vector, visit: &mut dyn FnMut(Limit)) {
        self.gate.end_limits(ending, after, visit);
        let own = DVec2::new(self.own.speed(), self.own.velocity.z);
        let margin = SPEED_MARGIN.0 + SPEED_MARGIN.1 * own.length() + ending.margin;
        if self.own.on_ground {
            visit(speed_limit(after, DVec2::NEG_X, -own.x - margin));
            visit(speed_limit(after, DVec2::X, (self.most_speed - margin).min(f64::MAX)));
        } else {
            let way = DVec2::new(after[SPEED], after[VZ]).normalize_or(DVec2::X);
            visit(speed_limit(after, -way, -own.length() - margin));
            for side in [1.0, -1.0] {
                let edge = DVec2::from_angle(
                    own.to_angle() + side * (CLIMB_DEG * SHARE_USED - ending.margin).to_radians(),
                );
                visit(speed_limit(after, edge.perp() * side, 0.0));
            }
        }
        if ending.is_elastic && ending.rides_slope {
            // Making the frames whole may take up to one away.
            let least_s = self.least_s + ending.frame_s;
            visit(Limit::on(after, TIME, -UNITS_PER_SECOND, -least_s * UNITS_PER_SECOND));
        }
    }

    fn judge<'a>(&'a self, _: &'a Terrain<'a>, _: &'a Settings) -> Box<dyn Judge + 'a> {
        Box::new(*self)
    }

    fn tactics(&self) -> Tactics {
        Tactics { is_in_a_hurry: true, least_gain: 0.01, ..self.gate.tactics() }
    }
}

impl Judge for Rejoin {
    fn verdict(&self, played: &Played, end: &Player) -> Result<(usize, f64), Foul> {
        let (frames, _) = self.gate.verdict(played, end)?;
        Ok((frames, self.seconds_won(played, frames)?))
    }
}
