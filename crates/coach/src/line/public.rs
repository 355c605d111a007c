//! A line as callers see it.

use kzdem_physics::{Command, Player, Step};

use super::referee::Played;
use super::search::Found;

/// One frame of a line.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LineFrame {
    /// The frame of the demo that it stands in for.
    pub frame: i32,
    /// Its command, which the game would accept as it is.
    pub command: Command,
    /// The state after it.
    pub player: Player,
    /// Its u.
    pub u_deg: Option<f64>,
}

impl LineFrame {
    pub(crate) fn new(frame: i32, command: Command, step: &Step) -> Self {
        let u_deg = step.events.acceleration.and_then(|acceleration| acceleration.u_deg());
        Self { frame, command, player: step.player, u_deg }
    }
}

/// How a line was come by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Origin {
    /// The search came to rest on it.
    Converged,
    /// The search had not come to rest, so a better line may lie near.
    Unconverged,
    /// The search found nothing better, and it is the player's own.
    Player,
    /// The search found no line as good as the player's, who shows that there is one. What was possible is
    /// then unknown, and the player's own line only stands in.
    Failed,
}

impl Origin {
    /// Whether the line is another than the player's own, and beats it.
    pub fn is_better(self) -> bool {
        matches!(self, Self::Converged | Self::Unconverged)
    }
}

/// Commands that the game would accept, and what they give.
#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    /// Its objective.
    pub value: f64,
    /// Its frames. They are numbered on from the player's, and may be more or fewer.
    pub frames: Vec<LineFrame>,
    /// The first and the last frame that a ramp or wall clipped.
    pub touches: Option<(i32, i32)>,
    /// How it was come by.
    pub origin: Origin,
}

impl Played {
    pub fn frames(&self, first_frame: i32) -> Vec<LineFrame> {
        let steps = self.commands.iter().zip(&self.steps);
        (0..)
            .zip(steps)
            .map(|(at, (&command, step))| LineFrame::new(first_frame.wrapping_add(at), command, step))
            .collect()
    }

    pub fn line(&self, first_frame: i32, origin: Origin) -> Line {
        let number = |at: usize| first_frame.wrapping_add(at as i32);
        let first = self.touches.iter().position(Option::is_some).map(number);
        let last = self.touches.iter().rposition(Option::is_some).map(number);
        Line { value: self.value, frames: self.frames(first_frame), touches: first.zip(last), origin }
    }
}

impl Found {
    pub fn line(&self, first_frame: i32) -> Line {
        self.played.line(first_frame, if self.is_converged { Origin::Converged } else { Origin::Unconverged })
    }
}
