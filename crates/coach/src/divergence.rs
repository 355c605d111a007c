//! How a better line differs from the player's, in the few ways that a player would see when watching both.

use std::ops::Range;

use glam::{DVec2, DVec3};
use kzdem_physics::{Buttons, Command, Player, wrapped_deg};

use crate::line::hand::{changes, keys_of};
use crate::line::played::Played;
use crate::line::task::Task;

// Smaller differences are not worth a word.
const MIN_ALONG: f64 = 10.0;
const MIN_HEIGHT: f64 = 5.0;
const MIN_ANGLE_DEG: f64 = 2.0;
const MIN_TIME_S: f64 = 0.03;
const MIN_TURN_SHARE: f64 = 0.15;
const MIN_SYNC_SHARE: f64 = 0.05;
/// A ride that lasts longer is told by where it is ridden higher or lower, and not by its lowest point.
const LONG_RIDE_S: f64 = 2.0;
/// Heights are compared at this many places in each third of such a ride.
const SAMPLES: usize = 16;

/// A part of the way along a ride.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Third {
    /// The first.
    First,
    /// The second.
    Middle,
    /// The third.
    Last,
}

/// One way in which a line differs. A single figure is the line's less the player's, and of two the player's is first.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Divergence {
    /// It first touches a ramp this many units further along it.
    BoardsAlong(f64),
    /// It does so this many units higher.
    BoardsHigher(f64),
    /// And this many degrees more steeply into the ramp.
    BoardsSteeper(f64),
    /// Its lowest point on the ramps is this many units higher.
    DipsHigher(f64),
    /// It rides this part of the way so many units higher, on average.
    RidesHigher(Third, f64),
    /// It leaves the last ramp this many units further along it.
    LeavesAlong(f64),
    /// It then climbs this many degrees more steeply.
    LeavesSteeper(f64),
    /// It leaves this many seconds later.
    LeavesLater(f64),
    /// In a jump with no ramp: the number of strafes.
    Strafes([usize; 2]),
    /// The mean rate at which the view turns, in degrees per second.
    Turns([f64; 2]),
    /// The share of the frames that gain speed.
    Gains([f64; 2]),
    /// It ducks at the end, and the player did not.
    Ducks,
    /// Both do, and it starts this many seconds later.
    DucksLater(f64),
}

/// The player's line or another.
struct Path<'a> {
    commands: &'a [Command],
    /// The start, and the state after each command.
    states: Vec<Player>,
    /// The commands from the first to the last on a slope, and the normals of those two slopes.
    ride: Option<(Range<usize>, [DVec3; 2])>,
}

impl<'a> Path<'a> {
    fn new(
        task: &Task<'_>,
        commands: &'a [Command],
        frames: impl Iterator<Item = (Player, Option<usize>)>,
    ) -> Self {
        let (states, surfaces): (Vec<Player>, Vec<Option<usize>>) = frames.unzip();
        let slope = |(at, surface): (usize, &Option<usize>)| {
            let surface = &task.terrain.surfaces[(*surface)?];
            surface.is_slope().then_some((at, surface.plane.normal))
        };
        let slopes = || surfaces.iter().enumerate().filter_map(slope);
        let ride = slopes().next().zip(slopes().next_back());
        Self {
            commands,
            states: [task.start].into_iter().chain(states).collect(),
            ride: ride.map(|((first, boarded), (last, left))| (first..last + 1, [boarded, left])),
        }
    }

    fn seconds(&self, commands: Range<usize>) -> f64 {
        self.commands[commands].iter().map(Command::seconds).sum()
    }

    fn strafes(&self) -> usize {
        // As in a jump's table, two keys at once are an overlap and no strafe of their own.
        let mut keys = self.commands.iter().map(keys_of).filter(|keys| keys.iter().count() == 1).peekable();
        usize::from(keys.peek().is_some()) + changes(keys)
    }

    fn turn_rate_deg(&self) -> f64 {
        let turns = self.commands.windows(2).map(|pair| wrapped_deg(pair[1].yaw_deg - pair[0].yaw_deg).abs());
        turns.sum::<f64>() / self.seconds(0..self.commands.len())
    }

    fn gaining_share(&self) -> f64 {
        let gains = self.states.windows(2).filter(|pair| pair[1].speed() > pair[0].speed() + 0.01);
        gains.count() as f64 / self.commands.len() as f64
    }

    /// When the duck that lasts to its end begins.
    fn last_duck_s(&self) -> Option<f64> {
        let ducked =
            self.commands.iter().rev().take_while(|command| command.buttons.contains(Buttons::DUCK)).count();
        (ducked > 0).then(|| self.seconds(0..self.commands.len() - ducked))
    }
}

/// `divergence` of `amount`, if that is at least `least` to either side.
fn beyond(least: f64, amount: f64, divergence: impl Fn(f64) -> Divergence) -> Option<Divergence> {
    (amount.abs() >= least).then(|| divergence(amount))
}

/// The origin of a standing player with the same feet, which is what meets a ramp.
fn place_of(player: &Player) -> DVec3 {
    player.origin.with_z(player.feet_z())
}

/// The level direction along a ramp in which `player` goes.
fn along(normal: DVec3, player: &Player) -> DVec3 {
    let level = DVec3::Z.cross(normal).normalize_or_zero();
    level * level.dot(player.velocity).signum()
}

/// The third of `own` in which `line` lies furthest above or below it, and by how much on average.
fn largest_rise(own: &[Player], line: &[Player]) -> (Third, f64) {
    let rise_at = |sample: usize| {
        let place = place_of(&own[(2 * sample + 1) * own.len() / (6 * SAMPLES)]);
        let ahead =
            own[(2 * sample + 1) * own.len() / (6 * SAMPLES)].velocity.truncate().normalize_or(DVec2::X);
        // Lines above each other on a ramp lie side by side, so the way along counts most.
        let apart = |player: &&Player| {
            let offset = place_of(player) - place;
            offset.length() + 4.0 * offset.truncate().dot(ahead).abs()
        };
        line.iter()
            .min_by(|a, b| apart(a).total_cmp(&apart(b)))
            .map_or(0.0, |player| player.feet_z() - place.z)
    };
    let mean =
        |third: usize| (third * SAMPLES..(third + 1) * SAMPLES).map(rise_at).sum::<f64>() / SAMPLES as f64;
    let thirds = [(Third::First, mean(0)), (Third::Middle, mean(1)), (Third::Last, mean(2))];
    thirds.into_iter().fold(thirds[0], |most, next| if next.1.abs() > most.1.abs() { next } else { most })
}

fn on_the_ramps(paths: [&Path<'_>; 2]) -> Option<[Option<Divergence>; 7]> {
    let [own, line] = paths;
    let ((own_ride, normals), (line_ride, _)) = (own.ride.clone()?, line.ride.clone()?);
    // From the state before the first touch to that after the last.
    let rides = [&own.states[own_ride.start..=own_ride.end], &line.states[line_ride.start..=line_ride.end]];
    let less = |measure: &dyn Fn(&[Player]) -> f64| measure(rides[1]) - measure(rides[0]);
    let exit = |ride: &[Player]| ride[ride.len() - 1];
    let into_deg =
        |ride: &[Player]| (-ride[0].velocity.normalize_or_zero().dot(normals[0])).asin().to_degrees();
    let climb_deg = |ride: &[Player]| exit(ride).velocity.z.atan2(exit(ride).speed()).to_degrees();
    let lowest = |ride: &[Player]| ride.iter().map(Player::feet_z).fold(f64::MAX, f64::min);
    let ways = [along(normals[0], &rides[0][0]), along(normals[1], &exit(rides[0]))];
    let height = match own.seconds(own_ride.clone()) > LONG_RIDE_S {
        true => {
            let (third, rise) = largest_rise(rides[0], rides[1]);
            beyond(MIN_HEIGHT, rise, |rise| Divergence::RidesHigher(third, rise))
        }
        false => beyond(MIN_HEIGHT, less(&lowest), Divergence::DipsHigher),
    };
    // A line that starts on the ramp does not board it.
    let boards = |divergence: Option<Divergence>| divergence.filter(|_| own_ride.start > 0);
    Some([
        boards(beyond(MIN_ALONG, less(&|ride| ride[1].origin.dot(ways[0])), Divergence::BoardsAlong)),
        boards(beyond(MIN_HEIGHT, less(&|ride| ride[1].feet_z()), Divergence::BoardsHigher)),
        boards(beyond(MIN_ANGLE_DEG, less(&into_deg), Divergence::BoardsSteeper)),
        height,
        beyond(2.0 * MIN_ALONG, less(&|ride| exit(ride).origin.dot(ways[1])), Divergence::LeavesAlong),
        beyond(MIN_ANGLE_DEG, less(&climb_deg), Divergence::LeavesSteeper),
        beyond(
            MIN_TIME_S,
            line.seconds(0..line_ride.end) - own.seconds(0..own_ride.end),
            Divergence::LeavesLater,
        ),
    ])
}

fn in_the_air(paths: [&Path<'_>; 2]) -> [Option<Divergence>; 3] {
    let (strafes, turns, gains) =
        (paths.map(Path::strafes), paths.map(Path::turn_rate_deg), paths.map(Path::gaining_share));
    [
        (strafes[0] != strafes[1]).then_some(Divergence::Strafes(strafes)),
        ((turns[1] - turns[0]).abs() > MIN_TURN_SHARE * turns[0].max(turns[1]))
            .then_some(Divergence::Turns(turns)),
        (gains[1] - gains[0] >= MIN_SYNC_SHARE).then_some(Divergence::Gains(gains)),
    ]
}

impl Divergence {
    /// How `line` differs from the player's own line in `task`.
    pub(crate) fn all(task: &Task<'_>, line: &Played) -> Vec<Self> {
        let own = Path::new(task, &task.own, task.track.iter().map(|print| (print.player, print.surface)));
        let line = Path::new(task, &line.commands, line.states().copied().zip(line.touches.iter().copied()));
        let paths = [&own, &line];
        let duck = match paths.map(Path::last_duck_s) {
            [None, Some(_)] => Some(Self::Ducks),
            [Some(own_s), Some(line_s)] if own.ride.is_none() => {
                beyond(MIN_TIME_S, line_s - own_s, Self::DucksLater)
            }
            [Some(_) | None, _] => None,
        };
        let divergences = on_the_ramps(paths).map_or_else(|| in_the_air(paths).to_vec(), Vec::from);
        divergences.into_iter().chain([duck]).flatten().collect()
    }
}
