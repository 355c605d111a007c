//! Runs a frame again, from another state or with another command.

use glam::DVec3;
use kzdem_physics::{Command, Player, Settings, Step, World};

use crate::FrameWith;
use crate::replay::assumed::Turn;

/// A frame's command, with the rules that the server ran it under.
#[derive(Debug, Clone, Copy)]
pub struct Rerun<'a>(Turn<'a>);

impl<'a, C: Copy> FrameWith<'a, C> {
    /// Absent unless the command and the states around it are known.
    pub fn rerun(&self) -> Option<Rerun<'a>> {
        self.timeline.replay.turn(&self.timeline.recording, self.index).map(|(_, turn)| Rerun(turn))
    }
}

impl<'a> Rerun<'a> {
    /// The command.
    pub fn command(&self) -> Command {
        self.0.command
    }

    /// The server's settings.
    pub fn settings(&self) -> &'a Settings {
        self.0.settings
    }

    /// The base velocity that carried the player. [`play_against`](Self::play_against) applies it, and
    /// [`play_in`](Self::play_in) leaves pushes to its world.
    pub fn push(&self) -> Option<DVec3> {
        self.0.push()
    }

    /// The same frame with another command.
    pub fn with_command(self, command: Command) -> Self {
        Self(Turn { command, ..self.0 })
    }

    /// Runs the command in `world`.
    pub fn play_in(&self, player: &Player, world: &impl World) -> Step {
        self.0.play_in(player, world)
    }

    /// Runs the command on the floor, or in the air, that the frame had. A plane with each of `normals`
    /// in turn clips the move at its start, if the move leads into it.
    pub fn play_against(&self, player: &Player, normals: &[DVec3]) -> Step {
        self.0.play(player, normals)
    }
}
