//! Replays the commands between stored states, and says what moved the player in each frame.

pub(crate) mod assumed;
mod inputs;
pub(crate) mod normals;
mod planes;
mod search;
mod solve;
mod span;
pub(crate) mod state;

use glam::{DVec3, Vec3};
use kzdem_demo::Precision;

use crate::estimate::Boxed;
use crate::recording::tick::{Input, Mode, Witness};
use crate::{Motion, Recording};
use assumed::{Guess, Turn};
use inputs::Client;
use normals::Normals;
use planes::Planes;
use search::{Finding, Obstacle, Search};
use span::{Played, Span, Story, end_of};
use state::State;

/// The longest stretch without a stored state that is rebuilt.
const MAX_SPAN_FRAMES: usize = 40;
/// A push faster than this cannot be told from a teleport.
const MAX_PUSH_SPEED: f64 = 3000.0;

/// What the replay found for one frame.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Replayed {
    pub motion: Motion,
    /// Recorded, or rebuilt.
    pub input: Option<Input>,
    pub after: Option<State>,
    /// `after` comes from the file, not from the replay.
    pub is_stored: bool,
    pub guess: Guess,
    /// The plane that clipped the velocity, or the last of them.
    pub plane: Option<u32>,
    /// Playing the command with `guess` and `plane` repeats what the engine did.
    pub is_repeatable: bool,
    /// How much other commands that arrive as well would change the velocity, in u/s.
    pub doubt: f32,
}

#[derive(Debug, Clone)]
pub(crate) struct Replay {
    pub frames: Vec<Replayed>,
    pub planes: Vec<Normals>,
}

impl Replay {
    pub fn of(recording: &Recording) -> Self {
        let blank = |input| Replayed {
            motion: Motion::Gap,
            input,
            after: None,
            is_stored: false,
            guess: Guess::empty(),
            plane: None,
            is_repeatable: false,
            doubt: 0.0,
        };
        let mut frames: Vec<Replayed> = recording.ticks.iter().map(|tick| blank(tick.input)).collect();
        let mut planes = Planes::default();
        if let Some(precision) = &recording.precision {
            let (path, client, habits) = (Vec::new(), Client::new(), Guess::empty());
            Walker { recording, precision, frames: &mut frames, planes: &mut planes, path, client, habits }
                .run();
        }
        Self { frames, planes: planes.finish() }
    }

    /// The state before the frame at `index`, and the command that ran on it.
    pub fn turn<'a>(&'a self, recording: &'a Recording, index: usize) -> Option<(&'a State, Turn<'a>)> {
        let (tick, frame) = (&recording.ticks[index], &self.frames[index]);
        let before = self.frames[index.checked_sub(1).filter(|_| tick.follows)?].after.as_ref()?;
        let turn = Turn {
            command: tick.command(frame.input.as_ref()?),
            settings: recording.settings_of(tick),
            guess: frame.guess,
            next_max_speed: frame.after.as_ref()?.status.max_speed.into(),
        };
        Some((before, turn))
    }
}

/// Goes from one stored state to the next.
struct Walker<'a> {
    recording: &'a Recording,
    precision: &'a Precision,
    frames: &'a mut [Replayed],
    planes: &'a mut Planes,
    path: Vec<Played>,
    client: Client,
    habits: Guess,
}

impl Walker<'_> {
    fn run(&mut self) {
        let ticks = &self.recording.ticks;
        let mut previous: Option<(usize, State)> = None;
        let mut index = 0;
        while index < ticks.len() {
            if !ticks[index].follows {
                previous = None;
            }
            if let Some(mut state) = self.stored(index) {
                match &previous {
                    Some((from_index, from)) => {
                        (index, state) = self.cross(from_index + 1, index, from, state)
                    }
                    None => self.planes.close(),
                }
                (self.frames[index].after, self.frames[index].is_stored) = (Some(state), true);
                self.client.learn(&ticks[index], state.status.max_speed);
                previous = Some((index, state));
            }
            index += 1;
        }
    }

    fn stored(&self, index: usize) -> Option<State> {
        let tick = &self.recording.ticks[index];
        Some(State::of_sample(tick.sample.as_ref()?, tick, self.precision))
    }

    fn witness(&self, index: usize) -> Option<Witness> {
        self.recording.ticks[index].sample.as_ref().map(|sample| sample.witness)
    }

    /// Accounts for the frames from `first` on, and returns the last of them with its state.
    fn cross(&mut self, first: usize, last: usize, from: &State, mut to: State) -> (usize, State) {
        if let Some(motion) = Motion::of_states(from, &to) {
            self.frames[first..=last].iter_mut().for_each(|frame| frame.motion = motion);
            self.planes.close();
            return (last, to);
        }
        if last - first >= MAX_SPAN_FRAMES || self.explain(first, last, from, &mut to) {
            return (last, to);
        }
        // A prediction can be wrong, so the server's next word gets a chance without it.
        let ahead = (last + 1..self.frames.len().min(first + MAX_SPAN_FRAMES))
            .take_while(|&index| self.recording.ticks[index].follows)
            .find(|&index| self.witness(index) == Some(Witness::Server));
        if let Some(next) = ahead.filter(|_| matches!(self.witness(last), Some(Witness::Prediction { .. })))
            && let Some(mut state) =
                self.stored(next).filter(|state| Motion::of_states(from, state).is_none())
            && self.explain(first, next, from, &mut state)
        {
            return (next, state);
        }
        self.give_up(first, last, from, &mut to);
        (last, to)
    }

    /// Calls `attempt` with the span and the candidates for its commands.
    fn with_span<T>(
        &mut self,
        (first, last): (usize, usize),
        (from, to): (&State, &State),
        attempt: impl FnOnce(&mut Self, &Span<'_>, &[&[Input]]) -> T,
    ) -> T {
        let span = Span::new(self.recording, first, last, from, to);
        if let [tick] = span.ticks
            && let Some(input) = tick.input
        {
            return attempt(self, &span, &[&[input]]);
        }
        let game = self.recording.settings_of(&span.ticks[0]).game;
        let candidates = self.client.candidates(&self.recording.ticks, first, last, &span.start, game);
        attempt(self, &span, &candidates.iter().map(Vec::as_slice).collect::<Vec<_>>())
    }

    fn search<'s, 'a>(&'s mut self, span: &'s Span<'a>) -> Search<'s, 'a> {
        Search { span, planes: self.planes, path: &mut self.path, habits: self.habits }
    }

    fn explain(&mut self, first: usize, last: usize, from: &State, to: &mut State) -> bool {
        let is_explained = self.with_span((first, last), (from, to), |walker, span, candidates| {
            let finding = walker.search(span).explain(candidates)?;
            let doubt = doubt(span, &finding.story, candidates, &walker.path);
            walker.file(span, &finding, doubt);
            Some(())
        });
        if is_explained.is_some() {
            self.complete(last, to);
        }
        is_explained.is_some()
    }

    /// Adds to a stored state what the last replay knows better.
    fn complete(&self, index: usize, state: &mut State) {
        let Some(Played { step, .. }) = self.path.last() else { return };
        state.buttons = step.player.previous_buttons;
        if self.witness(index) != Some(Witness::Server) {
            state.follow(&step.player);
        }
        // The engine stops a walk below 1 u/s, so a stored standstill is exact.
        if step.events.walked
            && step.events.move_velocity == DVec3::ZERO
            && state.velocity.centre == Vec3::ZERO
        {
            state.velocity.half = Vec3::ZERO;
        }
    }

    fn file(&mut self, span: &Span<'_>, finding: &Finding<'_>, doubt: f64) {
        let path = &self.path;
        self.habits = finding.story.guess & (Guess::NO_JUMP_CAP | Guess::AUTO_JUMP | Guess::HALF_LIFE_2013);
        let earlier_plane = self.planes.last();
        let touch = if let Obstacle::Plane(touch) = finding.obstacle { Some(touch) } else { None };
        let normal = touch.map(|touch| touch.normal);
        let is_touch = |played: &Played| played.step.events.clips().last().map(|clip| clip.normal) == normal;
        let plane = touch.and_then(|touch| {
            let last = path.iter().rposition(is_touch)?;
            let first =
                path[..last].iter().rposition(|played| !is_touch(played)).map_or(0, |before| before + 1);
            Some(self.planes.add(&touch, span.first + first, span.first + last))
        });

        let error = span.to.origin.centre() - end_of(path).player.origin;
        // A landing or a first touch is where the replay's origin parts from the real one.
        let parting = path.iter().position(|played| {
            played.guess.contains(Guess::LANDS) && !played.step.events.walked
                || normal.is_some() && is_touch(played)
        });
        let spread = if normal.is_some() {
            2.0 * span.velocity_tolerance()
        } else {
            span.from.velocity.half().length()
        };
        for (at, played) in path.iter().enumerate() {
            let (frame, player) = (&mut self.frames[span.first + at], &played.step.player);
            let clips = played.step.events.clips().len();
            let plane = if is_touch(played) { plane } else { earlier_plane };
            (frame.motion, frame.plane, frame.is_repeatable) = match (finding.obstacle, clips) {
                (Obstacle::Floor, _) => (Motion::Free, None, false),
                (Obstacle::Wedge(plane), _) => (Motion::Clipped, Some(plane), false),
                (_, 0) => (Motion::Free, None, doubt == 0.0),
                (_, 1) => (Motion::Clipped, plane, doubt == 0.0),
                _ => (Motion::Corner, plane, false),
            };
            (frame.input, frame.guess, frame.doubt) = (Some(played.input), played.guess, doubt as f32);
            if at + 1 < path.len() {
                let share =
                    parting.map_or((at + 1) as f64 / path.len() as f64, |parting| (at >= parting).into());
                let half = Vec3::splat((spread + doubt) as f32);
                let mut state = State {
                    origin: Boxed {
                        centre: (player.origin + error * share).as_vec3(),
                        half: span.origin_tolerance(path).as_vec3(),
                    },
                    velocity: Boxed {
                        centre: player.velocity.as_vec3(),
                        half: if player.on_ground { half.with_z(0.0) } else { half },
                    },
                    on_ground: player.on_ground,
                    buttons: played.input.buttons,
                    status: span.from.status,
                };
                state.follow(player);
                state.status.max_speed = player.max_speed as f32;
                frame.after = Some(state);
            }
        }
    }

    /// Names what happened in a span that no story explains.
    fn give_up(&mut self, first: usize, last: usize, from: &State, to: &mut State) {
        let motion = self.with_span((first, last), (from, to), |walker, span, candidates| {
            walker.search(span).nearest(candidates[0]);
            walker.frames[last].guess = walker.path[last - first].guess;
            walker.name_the_rest(span)
        });
        self.frames[last].motion = motion;
        match motion {
            Motion::Teleport | Motion::Push => self.planes.close(),
            _ => self.complete(last, to),
        }
    }

    fn name_the_rest(&self, span: &Span<'_>) -> Motion {
        let (path, free) = (&self.path, end_of(&self.path));
        let (velocity, error) = (span.to.velocity.centre(), span.origin_error(path).length());
        let seconds = path.iter().map(|played| f64::from(played.input.msec) / 1000.0).sum::<f64>();
        let is_known = matches!(span.ticks, [tick] if tick.input.is_some());
        let lift = if span.to.on_ground { DVec3::ZERO } else { DVec3::Z * free.events.half_gravity };
        let tolerance = span.velocity_tolerance();
        if span.has_velocity(path) && error > 0.1 && error < MAX_PUSH_SPEED * seconds && is_known {
            Motion::Push
        } else if error
            > 2.0 * (velocity.length() + span.start.velocity.length()) * seconds
                + 1.0
                + 18.0 * f64::from(!is_known)
        {
            Motion::Teleport
        } else if !is_known {
            Motion::Gap
        } else if (velocity + lift).length() <= tolerance {
            // Next to a plane, a second one has closed the way. In the open it is the server's doing.
            if self.planes.neighbour(span.first).is_some() { Motion::Stopped } else { Motion::Unexplained }
        } else if velocity.length() > free.events.move_velocity.length() + 50.0 {
            Motion::Push
        } else {
            Motion::Unexplained
        }
    }
}

/// How far the velocities inside a span differ between the candidates that arrive.
fn doubt(span: &Span<'_>, story: &Story<'_>, candidates: &[&[Input]], path: &[Played]) -> f64 {
    let (mut doubt, mut other) = (0.0_f64, Vec::new());
    for inputs in candidates.iter().filter(|inputs| **inputs != story.inputs) {
        span.play(&Story { inputs, ..*story }, &mut other);
        if if story.clip.is_some() { span.miss(&other).size() <= 1.0 } else { span.arrives(&other) } {
            let distance =
                |(a, b): (&Played, &Played)| a.step.player.velocity.distance(b.step.player.velocity);
            doubt = path.iter().zip(&other).map(distance).fold(doubt, f64::max);
        }
    }
    doubt
}

impl Motion {
    /// What keeps the step between two states from being replayed, if anything.
    fn of_states(from: &State, to: &State) -> Option<Self> {
        let mode = if to.status.mode == Mode::Walking { from.status.mode } else { to.status.mode };
        let is_pushed = from.status.base_velocity != Vec3::ZERO || to.status.base_velocity != Vec3::ZERO;
        match mode {
            Mode::Walking => is_pushed.then_some(Self::Push),
            Mode::Ladder => Some(Self::Ladder),
            Mode::Water => Some(Self::Water),
            Mode::Noclip => Some(Self::Noclip),
            Mode::Dead => Some(Self::Dead),
            Mode::Spectating => Some(Self::Spectating),
            Mode::Paused => Some(Self::Paused),
        }
    }
}
