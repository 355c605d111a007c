//! One command, in the engine's order.

use glam::DVec3;

use crate::command::{Buttons, Command};
use crate::events::Events;
use crate::mover::Mover;
use crate::player::Player;
use crate::settings::{Game, Settings};
use crate::world::{Probe, World};

/// What the older Half-Life leaves of the velocity in each command with the use key held.
const USE_SLOWDOWN: f64 = 0.3;

/// The outcome of one command.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Step {
    /// The state after it.
    pub player: Player,
    /// What happened on the way. Of a command that the server split, the last part.
    pub events: Events,
}

impl Step {
    /// A step that has not been [`run`](Self::run) yet.
    #[inline(always)]
    pub fn before(player: Player) -> Self {
        Self { player, events: Events::default() }
    }

    /// [`step`] in place, on a step that is fresh from [`before`](Self::before). Copying a step costs a fifth
    /// as much as computing it.
    #[inline]
    pub fn run<W: World + ?Sized>(&mut self, command: &Command, settings: &Settings, world: &W) {
        run(self, command, settings, world);
    }
}

/// Runs `command` on `player`.
#[inline]
pub fn step<W: World + ?Sized>(player: &Player, command: &Command, settings: &Settings, world: &W) -> Step {
    let mut step = Step::before(*player);
    step.run(command, settings, world);
    step
}

/// `SV_RunCmd`, which runs a long command in halves.
#[inline]
fn run<W: World + ?Sized>(step: &mut Step, command: &Command, settings: &Settings, world: &W) {
    match command.msec > Command::MAX_WHOLE_MSEC {
        true => run_halves(step, command, settings, world),
        false => run_whole(step, command, settings, world),
    }
}

#[cold]
fn run_halves<W: World + ?Sized>(step: &mut Step, command: &Command, settings: &Settings, world: &W) {
    let half = Command { msec: command.msec / 2, ..*command };
    run(step, &half, settings, world);
    let first = std::mem::take(&mut step.events);
    run(step, &half, settings, world);
    step.events.jumped |= first.jumped;
    step.events.pushed |= first.pushed;
}

fn run_whole<W: World + ?Sized>(step: &mut Step, command: &Command, settings: &Settings, world: &W) {
    Mover {
        speed_limit: step.player.speed_limit(settings),
        player: &mut step.player,
        command: if settings.rounding { command.as_sent() } else { *command },
        settings,
        world,
        dt: command.seconds(),
        events: &mut step.events,
    }
    .run();
    step.player.previous_buttons = command.buttons;
    world.touch_triggers(&mut step.player);
}

impl<W: World + ?Sized> Mover<'_, W> {
    /// `PM_PlayerMove`.
    #[inline(always)]
    fn run(&mut self) {
        self.take_push();
        if self.settings.auto_bhop {
            self.auto_bhop();
        }
        self.limit_command();
        self.run_timers();
        self.test_ground(Probe::GroundBefore);
        let liquid = self.liquid();
        let ladder = self.world.ladder(self.player.origin, self.player.hull());
        self.duck();
        if let Some(normal) = ladder {
            self.events.climbed = true;
            if !self.command.buttons.contains(Buttons::JUMP) {
                return self.climb(normal);
            }
            self.push_off_ladder(normal);
        }
        if let Some(liquid) = liquid {
            return self.swim(liquid);
        }
        if self.settings.game == Game::HalfLife2013 && self.is_using_on_ground() {
            self.player.velocity *= USE_SLOWDOWN;
        }

        self.events.half_gravity = self.player.half_gravity(self.settings, self.dt);
        self.player.velocity.z += std::mem::take(&mut self.player.base_velocity.z) * self.dt;
        self.apply_half_gravity();
        if ladder.is_none() {
            self.jump();
        }
        if self.player.on_ground {
            self.ground_move();
        } else {
            self.air_move();
        }
        self.test_ground(Probe::GroundAfter);
        self.player.velocity -= self.player.base_velocity;
        self.limit_velocity();
        if self.liquid().is_none() {
            self.apply_half_gravity();
        }
        if self.player.on_ground {
            self.player.velocity.z = 0.0;
        }
    }

    /// `SV_CheckMovingGround`. When a push stops, the player keeps its speed.
    #[inline(always)]
    fn take_push(&mut self) {
        let push = self.world.push(self.player);
        let player = &mut *self.player;
        if push.is_some() || player.base_velocity != DVec3::ZERO {
            self.events.pushed = true;
            if push.is_none() {
                player.velocity += player.base_velocity * (1.0 + self.dt / 2.0);
            }
            player.base_velocity = push.unwrap_or_default();
        }
    }

    fn is_using_on_ground(&self) -> bool {
        self.player.on_ground && self.command.buttons.contains(Buttons::USE)
    }

    /// `PM_CheckParamters`, as the engine spells it.
    fn limit_command(&mut self) {
        if self.settings.game == Game::HalfLife && self.is_using_on_ground() {
            self.speed_limit /= 3.0;
        }
        self.command = self.command.limited_to(if self.player.frozen { 0.0 } else { self.speed_limit });
    }

    /// `PM_DropPunchAngle` and `PM_ReduceTimers`.
    fn run_timers(&mut self) {
        let player = &mut self.player;
        let msec = f64::from(self.command.msec);
        if player.punch_deg != DVec3::ZERO {
            let length = player.punch_deg.length();
            player.punch_deg *= (length - (10.0 + length / 2.0) * self.dt).max(0.0) / length;
        }
        player.duck_timer_ms = (player.duck_timer_ms - msec).max(0.0);
        player.stamina_ms = (player.stamina_ms - msec).max(0.0);
    }
}
