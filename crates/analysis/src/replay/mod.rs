//! Replays the commands between stored states, and says what moved the player in each frame.
//!
//! A demo records no contacts, and on a remote server it lacks most commands and states too. But the engine
//! is deterministic, so what is missing can be found by testing hypotheses. A *span* is the frames from one
//! stored state to the next. A *hypothesis* supplies all that the movement step needs to run them: the
//! commands, the answers to its questions about geometry, and any plane in the way. It is accepted if its
//! replay *arrives*, which means that it ends within the rounding of the second state.
//!
//! `walker` goes through the demo span by span, and for each:
//!
//! 1. `state` turns the two stored samples into intervals, and `span` says how close a replay must come.
//!    `predictions` drops samples that the client got wrong, and `limits` fills in values too large for the file.
//! 2. `inputs` and `timings` list the commands that frames without a record may have had.
//! 3. `explain` has `stop` look for a ramp bug, and then `mapped` replay the commands through the map, if there is one.
//! 4. Failing that, `search` tries hypotheses from the simplest on, in the geometry that `assumed` makes up
//!    from their guesses. `solve` gives it the plane that would account for a miss.
//! 5. `filing` writes the accepted hypothesis into the frames. If there is none, `unexplained` names what
//!    happened instead, such as a teleport.
//!
//! Along the way `planes` pools the touches of each plane, and `normals` keeps the set of normals that all of
//! them allow. `factors` holds the player's own gravity and friction. `store` keeps the states small. The allowances are in
//! [`crate::tolerance`].

pub(crate) mod assumed;
mod explain;
mod explanation;
pub(crate) mod factors;
mod filing;
mod hypothesis;
mod inputs;
mod limits;
mod mapped;
pub(crate) mod normals;
mod planes;
mod predictions;
mod search;
mod solve;
mod span;
pub(crate) mod state;
mod stop;
mod store;
mod timings;
mod unexplained;
mod walker;

use glam::Vec3;
use kzdem_physics::Events;

use crate::maps::Maps;
use crate::recording::tick::Input;
use crate::{Motion, Recording};
use assumed::{Guess, NextStatus, Turn};
use factors::Factors;
pub(crate) use inputs::distinct;
use normals::Normals;
use planes::Planes;
use state::State;
use store::{Kept, Number, Store};

/// The longest stretch without a stored state that is rebuilt.
const MAX_SPAN_FRAMES: usize = 40;

/// What the replay found for one frame.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Replayed {
    pub motion: Motion,
    /// The number of its command in the store, if that was rebuilt.
    pub rebuilt: Option<Number>,
    /// The state after the command.
    pub after: Option<Kept>,
    /// `after` comes from the file, not from the replay.
    pub is_stored: bool,
    /// What had to be guessed to replay the command.
    pub guess: Guess,
    /// The number in the store of the base velocity that its move had.
    pub push: Option<Number>,
    /// The plane that clipped the velocity, or the last of them.
    pub plane: Option<u32>,
    /// Playing the command with `guess` and `plane` repeats what the engine did.
    pub is_repeatable: bool,
    /// The replay ran through the map.
    pub is_mapped: bool,
    /// A walkable floor clipped the velocity.
    pub hit_floor: bool,
    /// A ramp stopped the player dead.
    pub is_ramp_bug: bool,
    /// How much other commands that arrive as well would change the velocity, in u/s.
    pub doubt: f32,
}

#[derive(Debug, Clone)]
pub(crate) struct Replay {
    pub frames: Vec<Replayed>,
    store: Store,
    pub planes: Vec<Normals>,
}

impl Replay {
    pub fn of(recording: &Recording, maps: &Maps<'_>, factors: &Factors) -> Self {
        let blank = Replayed {
            motion: Motion::Gap,
            rebuilt: None,
            after: None,
            is_stored: false,
            guess: Guess::empty(),
            push: None,
            is_ramp_bug: false,
            plane: None,
            is_repeatable: false,
            is_mapped: false,
            hit_floor: false,
            doubt: 0.0,
        };
        let mut frames = vec![blank; recording.ticks.len()];
        let mut store = Store::default();
        let mut planes = Planes::default();
        if let Some(precision) = &recording.precision {
            walker::walk(recording, precision, maps, factors, &mut frames, &mut store, &mut planes);
        }
        Self { frames, store, planes: planes.finish() }
    }

    /// The state after the frame at `index`.
    #[inline(always)]
    pub fn after(&self, index: usize) -> Option<State> {
        Some(self.store.state(self.frames[index].after.as_ref()?))
    }

    /// The command of the frame at `index`, whether it was recorded or rebuilt.
    #[inline]
    pub fn input(&self, recording: &Recording, index: usize) -> Option<Input> {
        recording.ticks[index].input.or_else(|| Some(self.store.inputs[self.frames[index].rebuilt?]))
    }

    /// The base velocity of the move of the frame at `index`.
    #[inline]
    pub fn push(&self, index: usize) -> Vec3 {
        self.frames[index].push.map_or(Vec3::ZERO, |number| self.store.pushes[number])
    }

    /// The state before the frame at `index`, and the command that ran on it.
    #[inline(always)]
    pub fn turn<'a>(&self, recording: &'a Recording, index: usize) -> Option<(State, Turn<'a>)> {
        let tick = &recording.ticks[index];
        let before = self.after(index.checked_sub(1).filter(|_| tick.follows)?)?;
        let turn = Turn {
            command: tick.command(&self.input(recording, index)?),
            settings: recording.settings_of(tick),
            guess: self.frames[index].guess,
            next: NextStatus::of(&self.after(index)?.status),
            push: self.push(index),
        };
        Some((before, turn))
    }

    /// The same, with what happens if the frame at `index` is run again from there. Absent unless that says
    /// what its keys did.
    pub fn repeat<'a>(&self, recording: &'a Recording, index: usize) -> Option<(State, Turn<'a>, Events)> {
        let frame = &self.frames[index];
        let (before, turn) = self.turn(recording, index)?;
        // In the air the acceleration step comes before whatever is unexplained.
        (frame.motion.is_explained() || frame.motion == Motion::Unexplained && !before.on_ground).then(|| {
            let normal = frame.plane.map(|plane| self.planes[plane as usize].centre());
            (before, turn, turn.play(&before.player(), normal.as_slice()).events)
        })
    }
}
