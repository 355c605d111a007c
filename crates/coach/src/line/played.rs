//! A line as the engine played it.

use glam::DVec3;
use kzdem_physics::{Command, Plane, Player, Step};

/// A rule that a line broke.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Foul {
    /// It touched a surface where that is not known to be, or passed through one.
    OffSurface,
    /// It rode a slope, met a sloped ceiling, swam or climbed where the player did not.
    OtherSlope,
    /// It turned too far from the player's direction.
    Spin,
    /// It stayed on the slopes too long, or stalled.
    Loitering,
    /// It entered a trigger that the player did not.
    Hazard,
    /// It left the room that the demo shows to be free.
    OutOfRoom,
    /// It asks more of a hand than the player showed.
    BeyondHand,
    /// It depends on rounding: from a start a rounding step away it stops dead, or strays.
    Unsteady,
    /// It never reached its goal.
    Unfinished,
}

/// The first plane that a line ran into and that is none of its task's surfaces, or the side of a hazard.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Collision {
    pub at: usize,
    pub plane: Plane,
    /// Where that frame ended.
    pub origin: DVec3,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Played {
    pub commands: Vec<Command>,
    pub steps: Vec<Step>,
    /// For each frame, the surface that clipped it.
    pub touches: Vec<Option<usize>>,
    /// What its goal gives it; minus infinity if it did not get there.
    pub value: f64,
    /// The first rule that it broke, and after how many frames.
    pub foul: Option<(usize, Foul)>,
    pub collision: Option<Collision>,
}

impl Played {
    pub fn is_fair(&self) -> bool {
        self.foul.is_none()
    }

    /// Keeps only the first `frames`.
    pub fn truncate(&mut self, frames: usize) {
        self.commands.truncate(frames);
        self.steps.truncate(frames);
        self.touches.truncate(frames);
        self.foul = self.foul.filter(|&(at, _)| at < frames);
    }

    pub fn states(&self) -> impl DoubleEndedIterator<Item = &Player> + ExactSizeIterator + Clone {
        self.steps.iter().map(|step| &step.player)
    }
}
