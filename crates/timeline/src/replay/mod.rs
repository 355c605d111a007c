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
//! 2. `inputs` lists the commands that frames without a record may have had.
//! 3. `mapped` replays them through the map, if there is one.
//! 4. Failing that, `search` tries hypotheses from the simplest on, in the geometry that `assumed` makes up
//!    from their guesses. `solve` gives it the plane that would account for a miss.
//! 5. `filing` writes the accepted hypothesis into the frames. If there is none, `unexplained` names what
//!    happened instead, such as a teleport.
//!
//! Along the way `planes` pools the touches of each plane, and `normals` keeps the set of normals that all of
//! them allow. `factors` holds the player's own gravity and friction. The allowances are in
//! [`crate::tolerance`].

pub(crate) mod assumed;
pub(crate) mod factors;
mod filing;
mod hypothesis;
mod inputs;
mod mapped;
pub(crate) mod normals;
mod planes;
mod search;
mod solve;
mod span;
pub(crate) mod state;
mod unexplained;
mod walker;

use crate::maps::Maps;
use crate::recording::tick::Input;
use crate::{Motion, Recording};
use assumed::{Guess, NextStatus, Turn};
use factors::Factors;
use normals::Normals;
use planes::Planes;
use state::State;

/// The longest stretch without a stored state that is rebuilt.
const MAX_SPAN_FRAMES: usize = 40;

/// What the replay found for one frame.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Replayed {
    pub motion: Motion,
    /// The command, whether it was recorded or rebuilt.
    pub input: Option<Input>,
    /// The state after the command.
    pub after: Option<State>,
    /// `after` comes from the file, not from the replay.
    pub is_stored: bool,
    /// What had to be guessed to replay the command.
    pub guess: Guess,
    /// The plane that clipped the velocity, or the last of them.
    pub plane: Option<u32>,
    /// Playing the command with `guess` and `plane` repeats what the engine did.
    pub is_repeatable: bool,
    /// The replay ran through the map.
    pub is_mapped: bool,
    /// A walkable floor clipped the velocity.
    pub hit_floor: bool,
    /// How much other commands that arrive as well would change the velocity, in u/s.
    pub doubt: f32,
}

#[derive(Debug, Clone)]
pub(crate) struct Replay {
    pub frames: Vec<Replayed>,
    pub planes: Vec<Normals>,
}

impl Replay {
    pub fn of(recording: &Recording, maps: &Maps<'_>, factors: &Factors) -> Self {
        let blank = |input| Replayed {
            motion: Motion::Gap,
            input,
            after: None,
            is_stored: false,
            guess: Guess::empty(),
            plane: None,
            is_repeatable: false,
            is_mapped: false,
            hit_floor: false,
            doubt: 0.0,
        };
        let mut frames: Vec<Replayed> = recording.ticks.iter().map(|tick| blank(tick.input)).collect();
        let mut planes = Planes::default();
        if let Some(precision) = &recording.precision {
            walker::walk(recording, precision, maps, factors, &mut frames, &mut planes);
        }
        Self { frames, planes: planes.finish() }
    }

    /// The state before the frame at `index`, and the command that ran on it.
    pub fn turn<'a>(&'a self, recording: &'a Recording, index: usize) -> Option<(&'a State, Turn<'a>)> {
        let tick = &recording.ticks[index];
        let frame = &self.frames[index];
        let before = self.frames[index.checked_sub(1).filter(|_| tick.follows)?].after.as_ref()?;
        let turn = Turn {
            command: tick.command(frame.input.as_ref()?),
            settings: recording.settings_of(tick),
            guess: frame.guess,
            next: NextStatus::of(&frame.after.as_ref()?.status),
        };
        Some((before, turn))
    }
}
