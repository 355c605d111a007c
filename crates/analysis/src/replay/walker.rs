//! Goes from each stored state to the next, and has the frames between them explained.

use glam::{DVec3, Vec3};
use kzdem_demo::Precision;
use kzdem_physics::Step;

use super::assumed::Guess;
use super::factors::{Factors, UNCHANGED};
use super::filing::{self, Ledger};
use super::hypothesis::{Played, end_of};
use super::inputs::Client;
use super::limits::{self, Clamped};
use super::planes::Planes;
use super::search::Search;
use super::span::Span;
use super::state::State;
use super::store::{Kept, Store};
use super::{MAX_SPAN_FRAMES, Replayed, explain, predictions, stop, unexplained};
use crate::maps::{Maps, Playhead};
use crate::recording::tick::{Input, Mode, Tick, Witness};
use crate::tolerance::LIGHT_CLIP_DEPTH;
use crate::{Motion, Recording};

/// Predictions are doubted for this many frames after a light clip.
const LIGHT_CLIP_FRAMES: usize = 4;

pub(super) fn walk(
    recording: &Recording,
    precision: &Precision,
    maps: &Maps<'_>,
    factors: &Factors,
    frames: &mut [Replayed],
    store: &mut Store,
    planes: &mut Planes,
) {
    Walker {
        recording,
        precision,
        factors,
        frames,
        store,
        planes,
        playhead: maps.playhead(recording),
        path: Vec::new(),
        client: Client::new(),
        server_rules: Guess::empty(),
        light_clip: None,
        checkpoint: None,
    }
    .run();
}

/// A stored state, at which one span ends and the next begins.
#[derive(Clone, Copy)]
struct Anchor {
    /// The frame that it follows.
    index: usize,
    state: State,
    witness: Witness,
    clamped: Clamped,
}

impl Anchor {
    fn is_predicted(&self) -> bool {
        matches!(self.witness, Witness::Prediction { .. })
    }
}

/// Adds to a stored state what the `step` that led to it knows better.
#[inline(always)]
fn complete(Anchor { state, witness, .. }: &mut Anchor, step: &Step) {
    state.buttons = step.player.previous_buttons;
    if *witness != Witness::Server {
        state.follow(&step.player);
    }
    // The engine stops a walk below 1 u/s, so a stored standstill is exact.
    if step.events.walked && step.events.move_velocity == DVec3::ZERO && state.velocity.centre == Vec3::ZERO {
        state.velocity.half = Vec3::ZERO;
    }
}

struct Walker<'a> {
    recording: &'a Recording,
    precision: &'a Precision,
    factors: &'a Factors,
    frames: &'a mut [Replayed],
    store: &'a mut Store,
    planes: &'a mut Planes,
    playhead: Playhead<'a>,
    /// The last replay.
    path: Vec<Played>,
    client: Client,
    /// The guesses about the server's rules that last proved right.
    server_rules: Guess,
    /// The last frame that ended a span with a clip that hardly closed the gap to its plane.
    light_clip: Option<usize>,
    /// The last state that was no prediction, with the server's rules as they were known there.
    checkpoint: Option<(Anchor, Guess)>,
}

impl Walker<'_> {
    fn run(&mut self) {
        let ticks = &self.recording.ticks;
        let mut previous: Option<Anchor> = None;
        let mut index = 0;
        while index < ticks.len() {
            if !ticks[index].follows {
                previous = None;
                self.checkpoint = None;
            }
            if let Some(from) = previous.as_mut().filter(|_| self.stands_as_before(index)) {
                self.frames[index] = self.frames[index - 1];
                from.index = index;
                self.checkpoint = Some((*from, self.server_rules));
            } else if let Some(mut anchor) = self.anchor(index) {
                match &mut previous {
                    Some(from) if from.clamped.any() || anchor.clamped.any() => {
                        self.cross_past_limits(from, &mut anchor)
                    }
                    Some(from) => {
                        if self.cross_plain_frame(from, &mut anchor).is_none() {
                            self.cross(from, &mut anchor);
                        }
                    }
                    None => self.planes.close(),
                }
                index = anchor.index;
                self.frames[index].after = Some(self.store.keep(&anchor.state));
                self.frames[index].is_stored = true;
                if !anchor.is_predicted() {
                    self.checkpoint = Some((anchor, self.server_rules));
                }
                previous = Some(anchor);
            }
            if ticks[index].sample.is_some() {
                let game = self.recording.settings_of(&ticks[index]).game;
                self.client.learn(&ticks[index], self.recording.details[index].status.max_speed, game);
            }
            index += 1;
        }
    }

    /// Whether the frame at `index` only repeats the one before it. A player who practises stands still for much of
    /// a demo. With the map, a door may come at any time.
    #[inline(always)]
    fn stands_as_before(&self, index: usize) -> bool {
        let Recording { ticks, details, .. } = self.recording;
        let stands = |at: usize| {
            let Tick { input, sample, settings, follows, .. } = &ticks[at];
            sample
                .as_ref()
                .is_some_and(|sample| sample.velocity == Vec3::ZERO && sample.on_ground && sample.is_server())
                && input.is_some_and(|input| Input { msec: 0, ..input } == Input::default())
                && *follows
                && *settings == ticks[index].settings
        };
        stands(index) && stands(index - 1) && {
            let before = &self.frames[index - 1];
            let is_at_rest = |state: &Kept| state.velocity == Vec3::ZERO && state.on_ground;
            before.motion == Motion::Free
                && before.is_repeatable
                && !before.is_mapped
                && self.frames[index - 2].after.as_ref().is_some_and(is_at_rest)
                && details[index] == details[index - 1]
                && details[index] == details[index - 2]
        }
    }

    /// The state that the file stores for the frame at `index`, if it is of any use.
    #[inline(always)]
    fn anchor(&self, index: usize) -> Option<Anchor> {
        let tick = &self.recording.ticks[index];
        let sample = tick.sample.as_ref()?;
        let detail = &self.recording.details[index];
        let factors = self.factors.at(index);
        // The client predicts with the truncated factors.
        let is_predicted = matches!(sample.witness, Witness::Prediction { .. });
        if is_predicted && detail.status.mode == Mode::Walking && factors != [UNCHANGED; 2] {
            return None;
        }
        if predictions::is_misled(self.recording, self.precision, index, sample) {
            return None;
        }
        let mut state =
            State::of_sample(sample, detail, tick, &self.recording.ticks[..index], self.precision, factors);
        let clamped = Clamped::of(sample, detail, self.precision);
        state.origin.forget(clamped.origin);
        state.velocity.forget(clamped.velocity);
        Some(Anchor { index, state, witness: sample.witness, clamped })
    }

    /// [`cross`](Self::cross), where a state holds a value that was too large for the file.
    #[cold]
    fn cross_past_limits(&mut self, from: &mut Anchor, to: &mut Anchor) {
        if Motion::of_states(&from.state, &to.state).is_some() || to.index - from.index > MAX_SPAN_FRAMES {
            return self.cross(from, to);
        }
        if !from.state.velocity.known().all() {
            from.state.velocity = self.with_free_replay(from, to, limits::first_velocity);
            self.frames[from.index].after = Some(self.store.keep(&from.state));
        }
        let Some(state) =
            self.with_free_replay(from, to, |span, path| limits::carried(span, path, to.clamped))
        else {
            self.frames[to.index].motion = Motion::Teleport;
            return self.planes.close();
        };
        to.state = state;
        self.cross(from, to);
        if !self.frames[to.index].motion.is_explained() {
            to.state.origin.forget(to.clamped.origin);
        }
    }

    /// Calls `read` with the span between two states, and the replay without a plane that ends nearest to the second.
    fn with_free_replay<T>(
        &mut self,
        from: &Anchor,
        to: &Anchor,
        read: impl FnOnce(&Span<'_>, &[Played]) -> T,
    ) -> T {
        self.with_span(from, to, |walker, span, candidates| {
            let Self { planes, path, server_rules, .. } = walker;
            let mut search = Search { span, planes, path, server_rules: *server_rules };
            // With the first velocity unknown, the travel says nothing of the commands.
            let rivals = if span.from.velocity.known().all() { candidates.len() } else { 0 };
            let misses = candidates[..rivals].iter().map(|&inputs| {
                search.nearest(inputs);
                (span.origin_error(search.path).length(), inputs)
            });
            let nearest = misses.min_by(|one, other| one.0.total_cmp(&other.0));
            search.nearest(nearest.map_or(candidates[0], |(_, inputs)| inputs));
            read(span, path)
        })
    }

    /// What [`cross`](Self::cross) would find for nine spans in ten, without its search: one recorded frame up to a
    /// state of the server's, with no map, no guess and nothing in the way. Absent if the span is anything else.
    #[inline(always)]
    fn cross_plain_frame(&mut self, from: &Anchor, to: &mut Anchor) -> Option<()> {
        let index = to.index;
        let input = self.recording.ticks[index].input?;
        let is_plain = index == from.index + 1
            && !to.is_predicted()
            && !self.planes.was_touched_at(from.index)
            && Motion::of_states(&from.state, &to.state).is_none()
            && self.playhead.scene(index, from.state.origin.centre()).is_none();
        is_plain.then_some(())?;
        let span = Span::new(self.recording, index, index, &from.state, &to.state);
        if span.has_switch() || stop::is_possible(&span) {
            return None;
        }
        let path = [span.play_frame(&input, self.server_rules)];
        span.arrives(&path).then_some(())?;
        let ledger =
            Ledger { frames: &mut self.frames[index..=index], store: self.store, planes: self.planes };
        filing::file_free_frame(ledger, &span, &path);
        complete(to, end_of(&path));
        Some(())
    }

    /// Accounts for the frames between two stored states. If `to` is a wrong prediction, it is moved on to
    /// the server's next state.
    fn cross(&mut self, from: &Anchor, to: &mut Anchor) {
        if let Some(motion) = Motion::of_states(&from.state, &to.state) {
            self.cross_off_foot(from, to, motion);
        } else if to.index - from.index > MAX_SPAN_FRAMES {
            // The frames stay a gap.
        } else if to.is_predicted() {
            self.cross_to_prediction(from, to);
        } else if !self.explain(from, to) && !self.explain_from_checkpoint(from, to) {
            self.give_up(from, to);
        }
    }

    /// Of the ways to move off foot, only ladders and water are replayed, and only with the map.
    fn cross_off_foot(&mut self, from: &Anchor, to: &mut Anchor, motion: Motion) {
        let first = from.index + 1;
        for frame in &mut self.frames[first..=to.index] {
            frame.motion = motion;
        }
        let has_map = self.playhead.scene(first, from.state.origin.centre()).is_some();
        let is_short = to.index - from.index <= MAX_SPAN_FRAMES;
        if has_map && is_short && matches!(motion, Motion::Ladder | Motion::Water) {
            self.explain(from, to);
        }
        self.planes.close();
    }

    /// A prediction can be wrong, so the server's next state gets a chance without it.
    fn cross_to_prediction(&mut self, from: &Anchor, to: &mut Anchor) {
        // A prediction starts from a rounded origin, which decides whether a light clip happens at all.
        // Nor does it know of the auto-bhop plugin.
        let follows_light_clip = self.light_clip.is_some_and(|index| from.index - index < LIGHT_CLIP_FRAMES);
        let is_doubtful = follows_light_clip || self.server_rules.contains(Guess::AUTO_BHOP);
        let is_explained = match is_doubtful {
            false => self.explain(from, to) || self.explain_past(from, to),
            true => self.explain_past(from, to) || self.explain(from, to),
        };
        if is_explained || self.explain_from_checkpoint(from, to) {
            return;
        }
        self.give_up(from, to);
        // The client goes on predicting in the old place until it hears of a teleport.
        if self.frames[to.index].motion == Motion::Teleport
            && let Some(server) = self.next_from_server(from, to)
        {
            self.frames[to.index].motion = Motion::Gap;
            *to = server;
            self.give_up(from, to);
        }
    }

    /// Tries the span to the server's next state after `to`, and moves `to` there if it is explained.
    fn explain_past(&mut self, from: &Anchor, to: &mut Anchor) -> bool {
        let Some(mut server) = self.next_from_server(from, to) else { return false };
        let is_explained = self.explain(from, &mut server);
        if is_explained {
            *to = server;
        }
        is_explained
    }

    /// The predictions up to `from` may be the wrong ones, though each had an explanation: the client knows
    /// nothing of plugins. Tries the span between the server's states around them, and moves `to` to its end
    /// if it is explained.
    fn explain_from_checkpoint(&mut self, from: &Anchor, to: &mut Anchor) -> bool {
        let Some((start, server_rules)) = self.checkpoint.filter(|_| from.is_predicted()) else {
            return false;
        };
        let end = if to.is_predicted() { self.next_from_server(&start, to) } else { Some(*to) };
        let Some(mut end) = end.filter(|end| end.index - start.index <= MAX_SPAN_FRAMES) else {
            return false;
        };
        // A touch that was filed cannot be taken back.
        let predicted = start.index + 1..=from.index;
        let is_free = self.frames[predicted.clone()].iter().all(|frame| frame.motion == Motion::Free);
        if !is_free || self.planes.was_touched_after(start.index) {
            return false;
        }
        let later_rules = std::mem::replace(&mut self.server_rules, server_rules);
        if !self.explain(&start, &mut end) {
            self.server_rules = later_rules;
            return false;
        }
        for frame in &mut self.frames[predicted] {
            frame.is_stored = false;
        }
        *to = end;
        true
    }

    /// The server's first state after `prediction`, if a span on foot leads there from `from`.
    fn next_from_server(&self, from: &Anchor, prediction: &Anchor) -> Option<Anchor> {
        let ticks = &self.recording.ticks;
        let index = (prediction.index + 1..ticks.len().min(from.index + 1 + MAX_SPAN_FRAMES))
            .take_while(|&index| ticks[index].follows)
            .find(|&index| ticks[index].sample.as_ref().is_some_and(|sample| sample.is_server()))?;
        self.anchor(index).filter(|server| Motion::of_states(&from.state, &server.state).is_none())
    }

    /// Calls `attempt` with the span between two states, and the candidates for its commands.
    fn with_span<T>(
        &mut self,
        from: &Anchor,
        to: &Anchor,
        attempt: impl FnOnce(&mut Self, &Span<'_>, &[&[Input]]) -> T,
    ) -> T {
        let mut span = Span::new(self.recording, from.index + 1, to.index, &from.state, &to.state);
        span.follows_teleport = self.frames[from.index].motion == Motion::Teleport;
        if let [tick] = span.ticks
            && let Some(input) = tick.input
        {
            return attempt(self, &span, &[&[input]]);
        }
        let game = self.recording.settings_of(&span.ticks[0]).game;
        let candidates =
            self.client.candidates(&self.recording.ticks, span.first, to.index, &span.start, game);
        attempt(self, &span, &candidates.iter().map(Vec::as_slice).collect::<Vec<_>>())
    }

    /// Looks for a hypothesis that arrives at `to`. If there is one, files it and learns from it.
    fn explain(&mut self, from: &Anchor, to: &mut Anchor) -> bool {
        let Some(guess) = self.with_span(from, to, Self::search_and_file) else { return false };
        if self.path.len() < to.index - from.index {
            // A stop ended the replay early.
            return true;
        }
        self.server_rules = guess & Guess::SERVER_RULES;
        complete(to, end_of(&self.path));
        let last = &self.path[self.path.len() - 1];
        if last.step.events.clips().iter().any(|clip| clip.speed * last.seconds() < LIGHT_CLIP_DEPTH) {
            self.light_clip = Some(to.index);
        }
        true
    }

    fn search_and_file(&mut self, span: &Span<'_>, candidates: &[&[Input]]) -> Option<Guess> {
        let frames = &mut self.frames[span.first..][..span.ticks.len()];
        let ledger = Ledger { frames, store: self.store, planes: self.planes };
        let scene = self.playhead.scene(span.first, span.start.origin);
        explain::explain(ledger, span, scene, candidates, self.server_rules, &mut self.path)
    }

    /// Names what happened in a span that no hypothesis explains.
    fn give_up(&mut self, from: &Anchor, to: &mut Anchor) {
        let motion = self.with_span(from, to, |walker, span, candidates| {
            let Self { planes, path, server_rules, .. } = walker;
            Search { span, planes, path, server_rules: *server_rules }.nearest(candidates[0]);
            unexplained::motion(span, path, planes.neighbour(span.first).is_some())
        });
        let last = &self.path[self.path.len() - 1];
        self.frames[to.index].motion = motion;
        self.frames[to.index].guess = last.guess;
        let miss = to.state.velocity.centre().distance(last.step.player.velocity);
        self.distrust_predictions(from.index + 1, miss as f32);
        match motion {
            Motion::Teleport | Motion::Push => self.planes.close(),
            _ => complete(to, end_of(&self.path)),
        }
    }

    /// What the client could not foresee may have happened at any time since the server's last state. This
    /// widens the frames from there up to the one at `end` by `miss`, in u/s.
    fn distrust_predictions(&mut self, end: usize, miss: f32) {
        let earlier =
            self.recording.ticks[..end].iter().zip(&mut self.frames[..end]).rev().take(MAX_SPAN_FRAMES);
        let is_predicted = |tick: &Tick| tick.sample.is_none_or(|sample| !sample.is_server());
        for (_, frame) in earlier.take_while(|(tick, _)| is_predicted(tick)) {
            frame.is_repeatable = false;
            if let Some(kept) = &mut frame.after {
                let mut state = self.store.state(kept);
                state.velocity.half += miss;
                *kept = self.store.keep(&state);
            }
        }
    }
}
