//! The lines of a jump that start on the ground: what its take-off lost, and what that was worth.
//!
//! The way to the fastest take-off is found first, and the flight is then searched from there.

use glam::DVec3;
use kzdem_analysis::{Analysis, Jump};
use kzdem_physics::{Command, Player};

use super::attempt::Attempt;
use super::ground::Ground;
use crate::line::goals::jump::Aim;
use crate::line::plan::Outset;
use crate::line::played::Played;
use crate::line::search::{self, FairLine, Scope};
use crate::line::{Line, LineFrame};

/// Flights are searched from at most this many take-offs for each line.
const MAX_TAKEOFFS: usize = 2;

/// How a player or a line left the ground.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TakeOff {
    /// The frame whose command jumped.
    pub frame: i32,
    /// The last place on the ground, at the height of the feet. Distance and height are measured from it.
    pub place: DVec3,
    /// The speed before that frame.
    pub prestrafe: f64,
    /// The speed after it.
    pub speed: f64,
    /// In a hop, the frames on the ground.
    pub fog: Option<usize>,
    /// The bhop limit cut its speed.
    pub is_capped: bool,
}

/// A line from the run-up to the landing.
#[derive(Debug, Clone, PartialEq)]
pub struct RunUpLine {
    /// Its take-off.
    pub takeoff: TakeOff,
    /// Its frames, from [`RunUp::start`] on.
    pub line: Line,
}

/// The lines of a jump that start before its take-off. Each beats the line of its kind that starts after it.
#[derive(Debug, Clone, PartialEq)]
pub struct RunUp {
    /// The state before their first frame.
    pub start: Player,
    /// In a hop, the speed that the player landed with.
    pub landing_speed: Option<f64>,
    /// The player's own take-off.
    pub player: TakeOff,
    /// With the player's own keys on the ground, a mouse as fast as the player's, and a FOG that the player has hit
    /// twice in this demo.
    pub human: Option<RunUpLine>,
    /// With any key and view in any frame.
    pub engine: Option<RunUpLine>,
}

/// The least FOG that two hops of the demo reach.
fn repeated_fog(analysis: &Analysis) -> Option<usize> {
    let fogs = analysis.jumps().iter().filter_map(|jump| jump.fog);
    let [_, second] =
        fogs.fold([usize::MAX; 2], |[least, second], fog| [least.min(fog), second.min(least.max(fog))]);
    (second < usize::MAX).then_some(second)
}

/// Joins ways through the run-up to their flights.
struct Joiner<'a> {
    attempt: &'a Attempt<'a>,
    ground: &'a Ground<'a>,
    first_frame: i32,
}

impl Joiner<'_> {
    fn takeoff(&self, way: &Played) -> TakeOff {
        let count = way.steps.len() - 1;
        let (before, jump) = (&way.steps[count - 1].player, &way.steps[count]);
        TakeOff {
            frame: self.first_frame.wrapping_add(count as i32),
            place: before.origin.with_z(before.feet_z()),
            prestrafe: before.speed(),
            speed: jump.player.speed(),
            fog: self.ground.is_hop.then_some(count),
            is_capped: jump.events.jump_capped,
        }
    }

    /// The `human` and the `engine` line that begin with `way`, as far as `scope` asks for them.
    fn lines(&self, way: &Played, scope: Scope) -> [Option<RunUpLine>; 2] {
        let seconds = |played: &Played| played.commands.iter().map(Command::seconds).sum::<f64>();
        let (own, takeoff) = (self.takeoff(&self.ground.own), self.takeoff(way));
        let Some(flight) = self.attempt.after(way, own.place, seconds(&self.ground.own) - seconds(way))
        else {
            return [None, None];
        };
        let found = search::lines(&flight.task, Outset::at_start(&flight.task), scope, flight.player);
        let join = |found: FairLine| {
            let mut line = Line {
                room: flight.task.room_of(&found.played),
                ..found.line(takeoff.frame.wrapping_add(1))
            };
            line.frames.splice(..0, way.frames(self.first_frame));
            RunUpLine { takeoff, line }
        };
        [found.human, found.engine]
            .map(|found| found.map(join).filter(|joined| self.gets_across(&joined.line.frames)))
    }

    /// An earlier take-off may give a longer jump that still falls short of where the player got.
    fn gets_across(&self, frames: &[LineFrame]) -> bool {
        let from = self.attempt.flight.takeoff.truncate();
        let reach =
            |player: Option<&Player>| player.map_or(0.0, |player| player.origin.truncate().distance(from));
        self.attempt.flight.aim != Aim::Distance
            || reach(frames.last().map(|frame| &frame.player)) >= reach(self.attempt.own.states().next_back())
    }
}

impl RunUp {
    /// `values` are those of the `human` and the `engine` line from the player's own take-off. Absent if no line from
    /// the run-up beats either.
    pub(super) fn of(
        analysis: &Analysis,
        attempt: &Attempt<'_>,
        jump: &Jump,
        values: [f64; 2],
    ) -> Option<Self> {
        let ground = Ground::before(analysis, jump, attempt)?;
        let first_frame = jump.takeoff_frame.wrapping_sub(ground.task.own.len() as i32);
        let joiner = Joiner { attempt, ground: &ground, first_frame };
        let [by_hand, free] = match ground.is_hop {
            true => [repeated_fog(analysis).map(|fog| ground.hops(fog)).unwrap_or_default(), ground.hops(1)],
            false => [ground.runs(true), ground.runs(false)],
        };
        let beats = |value: f64| move |found: &RunUpLine| found.line.value > value;
        let (mut human, mut engine) = (None, None);
        for way in by_hand.iter().take(MAX_TAKEOFFS) {
            [human, engine] = joiner.lines(way, Scope::Both);
            if human.as_ref().is_some_and(beats(values[0])) {
                break;
            }
        }
        let speed = engine.as_ref().map_or(0.0, |found| found.takeoff.speed);
        let faster = free.iter().take(MAX_TAKEOFFS).filter(|way| way.value > speed).find_map(|way| {
            let [_, engine] = joiner.lines(way, Scope::Engine);
            engine.filter(beats(values[1]))
        });
        let engine = engine.into_iter().chain(faster).max_by(|a, b| a.line.value.total_cmp(&b.line.value));
        let (human, engine) = (human.filter(beats(values[0])), engine.filter(beats(values[1])));
        (human.is_some() || engine.is_some()).then(|| Self {
            start: ground.task.start,
            landing_speed: ground.is_hop.then(|| ground.task.track[0].player.speed()),
            player: TakeOff {
                prestrafe: jump.prestrafe.value,
                speed: attempt.task.start.speed(),
                ..joiner.takeoff(&ground.own)
            },
            human,
            engine,
        })
    }
}
