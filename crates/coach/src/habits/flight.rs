//! A jump's last flight through the open air, which can be played again with other commands.

use std::ops::Range;

use kzdem_analysis::{Analysis, Finish, Frame, Jump, JumpKind, Motion};
use kzdem_physics::{Buttons, Command, Player, Settings, theory, wrapped_deg};

use super::habit::StrafeSide;
use crate::line::hand::{held_in, with_keys};
use crate::line::terrain::{Floor, Terrain};

/// A shorter flight leaves no time to strafe, and a longer one is a fall.
const FLIGHT_S: Range<f64> = 0.25..2.0;
/// A duck makes a flight at most this much longer.
const MAX_EXTRA_S: f64 = 0.3;
/// The player's own commands must repeat the distance this closely, in units.
const REPEAT_TOLERANCE: f64 = 1.0;
/// With the view further than this from the velocity, A and D are no forward strafes.
pub(super) const MAX_LEAN_DEG: f64 = 45.0;
/// A key that is alone for less is a slip of the finger, unless the take-off or the landing cuts it short.
const MIN_STRAFE_S: f64 = 0.025;
/// After a longer pause, the next strafe is no change but a new start.
const MAX_CHANGE_S: f64 = 0.125;

/// What the player did in one frame.
#[derive(Debug, Clone, Copy)]
pub(super) struct Beat {
    /// The move keys that were down.
    pub keys: Buttons,
    /// When it began, from the start of the flight.
    pub time_s: f64,
    pub seconds: f64,
    /// The view, with no jump at a full turn.
    pub view_deg: f64,
    /// How far to the left of the velocity the view was.
    pub lean_deg: f64,
    /// The state before it.
    pub before: Player,
    /// V·cos u less that of the best angle. Above zero the view turns too slowly.
    pub slack: f64,
    /// What the key added along its direction.
    pub dv: f64,
    /// The gain in speed, as a share of the most that a standing player can gain in a frame.
    pub gain_share: f64,
}

#[derive(Debug, Clone)]
pub(super) struct Strafe {
    pub side: StrafeSide,
    pub beats: Range<usize>,
}

/// Two strafes to opposite sides. Between them no key is down, or both are.
#[derive(Debug, Clone, Copy)]
pub(super) struct Change<'a> {
    pub old: &'a Strafe,
    pub new: &'a Strafe,
}

impl Change<'_> {
    pub fn between(&self) -> Range<usize> {
        self.old.beats.end..self.new.beats.start
    }
}

#[derive(Clone)]
pub(super) struct Flight<'a> {
    /// The place of its demo among those given.
    pub demo: usize,
    pub analysis: &'a Analysis,
    pub jump: &'a Jump,
    /// The jump was meant to be as long as it could be.
    pub is_for_distance: bool,
    /// It starts with the jump, and not after a ramp or a wall.
    pub is_whole: bool,
    pub start: Player,
    pub settings: &'a Settings,
    /// The player's commands, with the move amounts of a stock client.
    pub own: Vec<Command>,
    pub beats: Vec<Beat>,
    pub strafes: Vec<Strafe>,
    /// The height of the feet at which the measuring ends.
    pub level_z: f64,
    /// What `own` gives.
    pub distance: f64,
    held_before: Buttons,
    has_floor: bool,
}

/// A flight as it was played.
pub(super) struct Flown {
    pub start: Player,
    pub distance: f64,
    pub commands: Vec<Command>,
}

impl<'a> Flight<'a> {
    /// Absent unless the jump is valid, and the replay of its own commands repeats it.
    pub fn of(demo: usize, analysis: &'a Analysis, jump: &'a Jump, is_for_distance: bool) -> Option<Self> {
        if jump.invalid.is_some() || jump.kind == JumpKind::Ladder {
            return None;
        }
        let whole = jump.indices.start + 1..jump.finish_index + 1;
        let touch = analysis.frames_in(whole.clone()).rfind(|frame| frame.motion() != Motion::Free);
        let frames = analysis.frames_in(touch.map_or(whole.start, |touch| touch.index() + 1)..whole.end);
        let commands: Vec<Command> = frames.clone().map(|frame| frame.command()).collect::<Option<_>>()?;
        if !FLIGHT_S.contains(&commands.iter().map(Command::seconds).sum()) {
            return None;
        }
        let (before, last) = (frames.clone().next()?.previous()?, analysis.frame(jump.finish_index)?);
        let ends_z = last.previous()?.feet_z().zip(last.feet_z())?;
        let has_landed = last.on_ground()?;
        let crosses_level = ends_z.0 >= jump.level_z && ends_z.1 <= jump.level_z;
        let level_z = if has_landed && !crosses_level { ends_z.1 } else { jump.level_z };
        let mut flight = Self {
            demo,
            analysis,
            jump,
            is_for_distance,
            is_whole: touch.is_none(),
            start: before.player()?,
            settings: before.settings(),
            own: commands,
            beats: Vec::new(),
            strafes: Vec::new(),
            level_z,
            distance: 0.0,
            held_before: held_in(&before.command()?),
            has_floor: has_landed && (ends_z.1 - level_z).abs() < 1.0,
        };
        flight.own = flight.with_keys(&Vec::from_iter(flight.own.iter().map(held_in)));
        flight.measured().filter(|flight| (flight.distance - jump.distance.value).abs() <= REPEAT_TOLERANCE)
    }

    /// The same jump as if the player had flown it so.
    pub fn as_flown(&self, flown: Flown) -> Option<Self> {
        Self { start: flown.start, own: flown.commands, beats: Vec::new(), strafes: Vec::new(), ..*self }
            .measured()
    }

    /// With the distance, the beats and the strafes of its own commands.
    fn measured(mut self) -> Option<Self> {
        let mut states = Vec::new();
        let own = self.play(self.start, |at, player| {
            states.push(*player);
            self.own.get(at).copied()
        })?;
        self.distance = own.distance;
        self.beats = beats(&self, &states);
        self.strafes = strafes(&self.beats);
        (self.beats.len() == self.own.len()).then_some(self)
    }

    /// The last frame before the take-off.
    pub fn run_up(&self) -> Option<Frame<'a>> {
        self.analysis.frame(self.jump.indices.start)?.previous()
    }

    /// The time from the start of the flight to that of the beat `at`, or to the end.
    pub fn time_s(&self, at: usize) -> f64 {
        let end_s = || self.beats.last().map_or(0.0, |last| last.time_s + last.seconds);
        self.beats.get(at).map_or_else(end_s, |beat| beat.time_s)
    }

    /// How many of its frames last `seconds`.
    pub fn frames_in(&self, seconds: f64) -> usize {
        (seconds * self.beats.len() as f64 / self.time_s(usize::MAX)).round() as usize
    }

    /// Its changes of strafe that lead into `side`, or into either.
    pub fn changes(&self, side: Option<StrafeSide>) -> impl Iterator<Item = Change<'_>> + Clone {
        let is_idle = |beat: &Beat| beat.keys.is_empty() || beat.keys == Buttons::LEFT | Buttons::RIGHT;
        self.strafes.windows(2).map(|pair| Change { old: &pair[0], new: &pair[1] }).filter(move |change| {
            let between = change.between();
            change.old.side != change.new.side
                && side.is_none_or(|side| side == change.new.side)
                && self.time_s(between.end) - self.time_s(between.start) <= MAX_CHANGE_S
                && self.beats[between].iter().all(is_idle)
        })
    }

    /// The player's commands with these move keys.
    pub fn with_keys(&self, keys: &[Buttons]) -> Vec<Command> {
        let held = [self.held_before].into_iter().chain(keys.iter().copied());
        let speed_limit = self.start.speed_limit(self.settings);
        let keyed = self.own.iter().zip(keys).zip(held);
        keyed.map(|((&command, &keys), held)| with_keys(command, keys, held, speed_limit)).collect()
    }

    /// Plays the commands that `next` gives for each frame and the state before it. After them the last one goes on.
    pub fn play(
        &self,
        start: Player,
        mut next: impl FnMut(usize, &Player) -> Option<Command>,
    ) -> Option<Flown> {
        let (air, mut commands) = (Terrain::default(), Vec::<Command>::with_capacity(self.own.len()));
        let (mut player, mut finish, mut extra_s) = (start, None, 0.0);
        while !player.on_ground && extra_s < MAX_EXTRA_S {
            let at = commands.len();
            if at >= self.own.len() && player.feet_z() < self.level_z {
                break;
            }
            let command = next(at, &player).or_else(|| going_on(&commands))?;
            // The floor is only known to be where the player landed on it.
            let is_over_floor = self.has_floor && at + 1 >= self.own.len();
            let floor = is_over_floor.then_some(Floor::everywhere(self.level_z));
            let after = air.step(at, &player, &command, self.settings, floor).player;
            finish = Finish::in_step(&player, &after, self.level_z, &command, self.settings).or(finish);
            extra_s += if at < self.own.len() { 0.0 } else { command.seconds().max(0.001) };
            commands.push(command);
            player = after;
        }
        Some(Flown {
            start,
            distance: finish?.point.distance(self.jump.takeoff) + self.jump.allowance,
            commands,
        })
    }

    pub fn replay(&self, start: Player, commands: &[Command]) -> Option<Flown> {
        self.play(start, |at, _| commands.get(at).copied())
    }
}

/// The last command once more, with the view turning as it did.
fn going_on(commands: &[Command]) -> Option<Command> {
    let [.., earlier, last] = commands else { return None };
    Some(Command { yaw_deg: (2.0 * last.yaw_deg - earlier.yaw_deg).rem_euclid(360.0), ..*last })
}

fn beats(flight: &Flight<'_>, states: &[Player]) -> Vec<Beat> {
    let (mut time_s, mut view_deg) = (0.0, 0.0);
    let beat = |(command, before): (&Command, &Player)| {
        let seconds = command.seconds();
        let standing = Player { ducked: false, ..*before };
        let key = theory::Air::new(flight.settings, &standing, seconds).key;
        let step = Terrain::default().step(0, before, command, flight.settings, None);
        let push = step.events.acceleration;
        let best_gain = key.gain(before.speed(), key.angles(before.speed()).best_deg);
        view_deg += wrapped_deg(command.yaw_deg - view_deg);
        time_s += seconds;
        Beat {
            keys: held_in(command),
            time_s: time_s - seconds,
            seconds,
            view_deg,
            lean_deg: wrapped_deg(command.yaw_deg - heading_deg(before)),
            before: *before,
            slack: push.map_or(0.0, |push| push.along() - key.best_along()),
            dv: push.map_or(0.0, |push| push.dv()),
            gain_share: if best_gain > 0.0 {
                (step.player.speed() - before.speed()) / best_gain
            } else {
                0.0
            },
        }
    };
    flight.own.iter().zip(states).map(beat).collect()
}

pub(super) fn heading_deg(player: &Player) -> f64 {
    player.velocity.truncate().to_angle().to_degrees()
}

fn strafes(beats: &[Beat]) -> Vec<Strafe> {
    let mut end = 0;
    let strafe = |run: &[Beat]| {
        end += run.len();
        let side = StrafeSide::BOTH.into_iter().find(|side| side.key() == run[0].keys)?;
        let is_forward = run.iter().all(|beat| beat.lean_deg.abs() < MAX_LEAN_DEG);
        let is_cut = end == run.len() || end == beats.len();
        (is_forward && (is_cut || run.iter().map(|beat| beat.seconds).sum::<f64>() >= MIN_STRAFE_S))
            .then_some(Strafe { side, beats: end - run.len()..end })
    };
    beats.chunk_by(|a, b| a.keys == b.keys).filter_map(strafe).collect()
}
