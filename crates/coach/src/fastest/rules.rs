//! The rules of movement that a run was made under, and the commands that a stock client can send.

use std::ops::Range;

use kzdem_analysis::Analysis;
use kzdem_physics::{Buttons, Command, Player, Settings, Step, World};

const MAX_PITCH_DEG: f64 = 89.0;

/// What a server's plugins changed, as far as the player's jumps show it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Plugins {
    removes_cap: bool,
    auto_bhop: bool,
    removes_stamina: bool,
}

impl Plugins {
    pub fn seen_in(analysis: &Analysis, indices: Range<usize>) -> Self {
        let frames = || analysis.frames_in(indices.clone());
        let jumps = || frames().filter(|frame| frame.jumped());
        let mut plugins = Self {
            removes_cap: jumps().any(|frame| frame.jumped_without_cap()),
            auto_bhop: jumps().any(|frame| frame.used_auto_bhop()),
            removes_stamina: false,
        };
        // A timer or a checkpoint may clear the stamina once. A plugin does it to most jumps.
        let losses = frames().filter(|frame| frame.lost_stamina()).count();
        plugins.removes_stamina = losses > 1 && 2 * losses > jumps().count();
        plugins
    }

    pub fn rules(self, settings: &Settings) -> Rules {
        let settings = Settings {
            jump_speed_cap: settings.jump_speed_cap && !self.removes_cap,
            auto_bhop: settings.auto_bhop || self.auto_bhop,
            ..*settings
        };
        Rules { settings, has_stamina: !self.removes_stamina }
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Rules {
    pub settings: Settings,
    has_stamina: bool,
}

impl Rules {
    #[inline]
    pub fn step(&self, player: &Player, command: &Command, world: &impl World) -> Step {
        let mut step = Step::before(*player);
        self.run(&mut step, command, world);
        step
    }

    /// The same in place, on a step that is fresh from [`Step::before`].
    #[inline]
    pub fn run(&self, step: &mut Step, command: &Command, world: &impl World) {
        step.run(command, &self.settings, world);
        if !self.has_stamina {
            step.player.stamina_ms = 0.0;
        }
    }

    /// What a stock client sends for `player` with these keys and this view. A key gives half its move in the frame
    /// in which it goes down.
    #[inline]
    pub fn command(
        &self,
        player: &Player,
        msec: u8,
        buttons: Buttons,
        yaw_deg: f64,
        pitch_deg: f64,
    ) -> Command {
        let moves = buttons.stock_moves(player.previous_buttons);
        let command = Command {
            msec,
            pitch_deg: pitch_deg.clamp(-MAX_PITCH_DEG, MAX_PITCH_DEG),
            yaw_deg: if yaw_deg < 0.0 { yaw_deg + 360.0 } else { yaw_deg },
            forward: moves.x,
            side: moves.y,
            up: 0.0,
            buttons,
        };
        // Scaling may leave a whole amount a hair short, which rounding would make a unit less.
        command.limited_to(player.speed_limit(&self.settings) + 1e-9).as_sent()
    }
}
