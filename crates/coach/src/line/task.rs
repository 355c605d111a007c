//! What a line is asked to do: where it starts, what it may touch, and what it is for.

use std::rc::Rc;

use kzdem_physics::{Command, Player, Settings};

use super::direction::Headings;
use super::goal::Goal;
use super::hand::Hand;
use super::terrain::Terrain;

/// One frame of the player's own line.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Footprint {
    /// The state after it.
    pub player: Player,
    /// The surface whose contact it belongs to.
    pub surface: Option<usize>,
}

/// Everything that the search for a line needs.
#[derive(Debug, Clone)]
pub(crate) struct Task<'a> {
    pub start: Player,
    pub settings: Settings,
    /// The command that led to `start`, and how far its view had turned.
    pub last_command: Command,
    pub last_turn_deg: f64,
    /// The player's commands. A line's commands last as long as these do.
    pub own: Vec<Command>,
    pub track: Vec<Footprint>,
    pub terrain: Terrain<'a>,
    pub goal: Rc<dyn Goal>,
    /// The most that the player's hand did, and the limits of a `human` line, which are no wider.
    pub hand: Hand,
    pub line_hand: Hand,
    pub headings: Headings,
    /// A line may not loiter: it touches no slope later than this.
    pub last_touch_s: f64,
}

impl Task<'_> {
    /// The length and the pitch of a line's command `at`.
    pub fn blank_command(&self, at: usize) -> Command {
        let own = self.own.get(at).copied().unwrap_or_else(|| {
            // Past the player's end, the last few lengths repeat, as 7 and 8 ms do at 131 fps.
            let count = self.own.len().min(8);
            self.own[self.own.len() - count + (at - self.own.len()) % count]
        });
        Command { msec: own.msec, pitch_deg: own.pitch_deg, ..Command::default() }
    }

    /// Whether a line ends in a fall, and ducks for the end of it.
    pub fn ends_ducked(&self) -> bool {
        self.goal.landing().is_some_and(|landing| landing.ends_ducked())
    }

    /// How long the player's commands last.
    pub fn own_s(&self) -> f64 {
        self.own.iter().map(Command::seconds).sum()
    }

    pub fn gravity(&self) -> f64 {
        self.start.gravity(&self.settings)
    }

    /// The states before and after each frame of a free fall, for `player` before the line's command `first`.
    pub fn fall(&self, mut player: Player, first: usize) -> impl Iterator<Item = [Player; 2]> {
        (first..).map(move |at| {
            let (before, seconds) = (player, self.blank_command(at).seconds());
            player.origin.z -= player.free_fall(&self.settings, seconds);
            player.velocity.z -= 2.0 * player.half_gravity(&self.settings, seconds);
            [before, player]
        })
    }

    /// The same task with another goal.
    pub fn with_goal(&self, goal: impl Goal + 'static) -> Self {
        Self { goal: Rc::new(goal), ..self.clone() }
    }
}
