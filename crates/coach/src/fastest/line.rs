//! The line of a run as callers see it.

use glam::DVec3;
use kzdem_physics::{Command, Player, Settings};

/// Times that differ by less than this are equal.
pub(super) const SAME_TIME_S: f64 = 1e-6;

/// One frame of a [`FastestLine`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RunFrame {
    /// Its command.
    pub command: Command,
    /// The state after it.
    pub player: Player,
    /// The [`Frame::index`](kzdem_analysis::Frame::index) of the player's frame, where the line is kept as the player
    /// had it. The state is then the player's, and need not follow from the command. Such frames leave out the player's
    /// retries and stops, and one of no length parts two played stretches that meet.
    pub kept: Option<usize>,
}

impl RunFrame {
    /// Whether it takes no time, and only puts the line in the player's state.
    pub fn is_seam(&self) -> bool {
        self.kept.is_some() && self.command.msec == 0
    }
}

/// The `engine` line of a run: the fastest that was found along its route, with any commands that a stock client
/// can send.
#[derive(Debug, Clone, PartialEq)]
pub struct FastestLine {
    /// The player's state at the start.
    pub start: Player,
    /// The rules at the start, with what the server's plugins were seen to change.
    pub settings: Settings,
    /// Its frames.
    pub frames: Vec<RunFrame>,
    /// Its time.
    pub time: LineTime,
    /// Where it passes the player's path, in order. Its clock is the timer's.
    pub passes: Vec<Pass>,
}

/// The moment at which a line goes by a point of the player's path.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pass {
    /// The [`Frame::index`](kzdem_analysis::Frame::index) of the player's frame there.
    pub index: usize,
    /// On the line's clock.
    pub time_s: f64,
    /// Where the line is.
    pub origin: DVec3,
    /// Its horizontal speed.
    pub speed: f64,
}

/// How long a [`FastestLine`] takes, on the timer's clock.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LineTime {
    /// Never more than the run took or, in a review, than the time within reach.
    pub seconds: f64,
    /// How much of that is kept as the player had it: what cannot be replayed, and where the search found nothing.
    pub kept_s: f64,
    /// When the player came as near to the finish as the line has to.
    pub player_s: f64,
}
