//! Goes from each stored state to the next, and has the frames between them explained.

use glam::{DVec3, Vec3};
use kzdem_demo::Precision;

use super::assumed::Guess;
use super::inputs::Client;
use super::planes::Planes;
use super::search::{Obstacle, Search};
use super::span::{Played, Span, end_of};
use super::state::State;
use super::{MAX_SPAN_FRAMES, Replayed, filing, mapped};
use crate::maps::{Maps, Playhead};
use crate::recording::tick::{Input, Mode, Tick, Witness};
use crate::{Motion, Recording};

/// A push faster than this cannot be told from a teleport.
const MAX_PUSH_SPEED: f64 = 3000.0;
/// A move that would go less far than this into a plane clips or not by the rounding of its start.
const LIGHT_CLIP_DEPTH: f64 = 0.045;
/// Predictions are passed over for this many frames after such a clip.
const LIGHT_CLIP_FRAMES: usize = 4;

pub(super) fn walk(
    recording: &Recording,
    precision: &Precision,
    maps: &Maps<'_>,
    frames: &mut [Replayed],
    planes: &mut Planes,
) {
    let (playhead, client) = (maps.playhead(recording), Client::new());
    Walker {
        recording,
        precision,
        frames,
        planes,
        playhead,
        path: Vec::new(),
        client,
        habits: Guess::empty(),
        light_clip: None,
    }
    .run();
}

struct Walker<'a> {
    recording: &'a Recording,
    precision: &'a Precision,
    frames: &'a mut [Replayed],
    planes: &'a mut Planes,
    playhead: Playhead<'a>,
    path: Vec<Played>,
    client: Client,
    habits: Guess,
    /// The last span that ended with a clip that hardly closed the gap to its plane.
    light_clip: Option<usize>,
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
                self.client.learn(
                    &ticks[index],
                    state.status.max_speed,
                    self.recording.settings_of(&ticks[index]).game,
                );
                previous = Some((index, state));
            }
            index += 1;
        }
    }

    fn stored(&self, index: usize) -> Option<State> {
        let tick = &self.recording.ticks[index];
        Some(State::of_sample(tick.sample.as_ref()?, tick, &self.recording.ticks[..index], self.precision))
    }

    fn witness(&self, index: usize) -> Option<Witness> {
        self.recording.ticks[index].sample.as_ref().map(|sample| sample.witness)
    }

    /// Accounts for the frames from `first` on, and returns the last of them with its state.
    fn cross(&mut self, first: usize, last: usize, from: &State, mut to: State) -> (usize, State) {
        if let Some(motion) = Motion::of_states(from, &to) {
            self.frames[first..=last].iter_mut().for_each(|frame| frame.motion = motion);
            let has_map = self.playhead.scene(first, from.origin.centre()).is_some();
            if has_map && last - first < MAX_SPAN_FRAMES && matches!(motion, Motion::Ladder | Motion::Water) {
                self.explain(first, last, from, &mut to);
            }
            self.planes.close();
            return (last, to);
        }
        // A prediction starts from a rounded origin, which decides whether a light clip happens at all.
        let is_predicted = matches!(self.witness(last), Some(Witness::Prediction { .. }));
        let is_doubtful =
            is_predicted && self.light_clip.is_some_and(|index| first - index <= LIGHT_CLIP_FRAMES);
        if last - first >= MAX_SPAN_FRAMES || !is_doubtful && self.explain(first, last, from, &mut to) {
            return (last, to);
        }
        // A prediction can be wrong, so the server's next word gets a chance without it.
        let ahead = (last + 1..self.frames.len().min(first + MAX_SPAN_FRAMES))
            .take_while(|&index| self.recording.ticks[index].follows)
            .find(|&index| self.witness(index) == Some(Witness::Server));
        let server = (ahead.filter(|_| is_predicted))
            .and_then(|next| Some((next, self.stored(next)?)))
            .filter(|(_, state)| Motion::of_states(from, state).is_none());
        if let Some((next, mut state)) = server
            && self.explain(first, next, from, &mut state)
        {
            return (next, state);
        }
        if is_doubtful && self.explain(first, last, from, &mut to) {
            return (last, to);
        }
        self.give_up(first, last, from, &mut to);
        // The client goes on predicting in the old place until it hears of a teleport.
        if let Some((next, mut state)) = server.filter(|_| self.frames[last].motion == Motion::Teleport) {
            self.frames[last].motion = Motion::Gap;
            self.give_up(first, next, from, &mut state);
            return (next, state);
        }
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

    /// With the map first, and by inference where that fails, as it does at another player.
    fn explain(&mut self, first: usize, last: usize, from: &State, to: &mut State) -> bool {
        let off_foot = Motion::of_states(from, to);
        let guess = self.with_span((first, last), (from, to), |walker, span, candidates| {
            let scene = walker.playhead.scene(first, span.start.origin);
            let (planes, path, habits) = (&mut *walker.planes, &mut walker.path, walker.habits);
            let frames = &mut walker.frames[first..=last];
            if let Some(guess) =
                scene.and_then(|scene| mapped::explain(span, scene, candidates, habits, path))
            {
                filing::file_mapped(frames, planes, span, path, candidates, off_foot);
                return Some(guess);
            }
            off_foot.is_none().then_some(())?;
            let mut finding = Search { span, planes, path, habits }.explain(candidates)?;
            let mut normal = None;
            if let Obstacle::Plane(touch) = &mut finding.obstacle {
                normal = Some(touch.normal);
                *touch = scene
                    .and_then(|scene| mapped::snapped(touch, scene, &end_of(path).player))
                    .unwrap_or(*touch);
            }
            filing::file_inferred(frames, planes, span, path, candidates, (&finding, normal));
            Some(finding.story.guess)
        });
        if let Some(guess) = guess {
            self.habits = guess & Guess::HABITS;
            self.complete(last, to);
            let Played { input, step, .. } = &self.path[last - first];
            if step
                .events
                .clips()
                .iter()
                .any(|clip| clip.speed * f64::from(input.msec) / 1000.0 < LIGHT_CLIP_DEPTH)
            {
                self.light_clip = Some(last);
            }
        }
        guess.is_some()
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

    /// Names what happened in a span that no story explains.
    fn give_up(&mut self, first: usize, last: usize, from: &State, to: &mut State) {
        let motion = self.with_span((first, last), (from, to), |walker, span, candidates| {
            Search { span, planes: walker.planes, path: &mut walker.path, habits: walker.habits }
                .nearest(candidates[0]);
            walker.frames[last].guess = walker.path[last - first].guess;
            walker.name_the_rest(span)
        });
        self.frames[last].motion = motion;
        let miss = to.velocity.centre().distance(end_of(&self.path).player.velocity);
        self.distrust_predictions(first, miss as f32);
        match motion {
            Motion::Teleport | Motion::Push => self.planes.close(),
            _ => self.complete(last, to),
        }
    }

    /// What the client could not foresee may have happened at any time since the server's last word.
    fn distrust_predictions(&mut self, before: usize, miss: f32) {
        let ticks =
            self.recording.ticks[..before].iter().zip(&mut self.frames[..before]).rev().take(MAX_SPAN_FRAMES);
        let is_predicted = |tick: &Tick| tick.sample.is_none_or(|sample| !sample.is_server());
        for (_, frame) in ticks.take_while(|(tick, _)| is_predicted(tick)) {
            frame.is_repeatable = false;
            frame.after.iter_mut().for_each(|state| state.velocity.half += miss);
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
