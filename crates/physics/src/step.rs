//! One command, in the engine's order.

use glam::{DVec2, DVec3};

use crate::theory::Key;
use crate::{Buttons, Command, Game, MIN_FLOOR_NORMAL_Z, Player, Probe, Settings, Sweep, Trace, World};

/// Rising faster than this, a player is airborne whatever is below.
const MAX_GROUND_VZ: f64 = 180.0;
const GROUND_TEST_DEPTH: f64 = 2.0;

/// The outcome of one command.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The state after it.
    pub player: Player,
    /// What happened on the way. Of a command that the server split, the last part.
    pub events: Events,
}

impl Step {
    /// Present if nothing acted but gravity and a key, so that the step is linear in the velocity.
    pub fn free_flight(&self, settings: &Settings) -> Option<FreeFlight> {
        let Events { walked, climbed, swam, jumped, clip_count, acceleration, .. } = self.events;
        let is_free = !(walked || climbed || swam || jumped || self.player.on_ground) && clip_count == 0;
        // A view that rolls turns the keys with the velocity.
        let is_linear = settings.roll_angle_deg == 0.0
            && self.player.velocity.abs().max_element() < 0.9 * settings.max_velocity;
        let topped_up = acceleration.filter(|key| key.dv() > 0.0 && key.dv() < key.limit);
        (is_free && is_linear)
            .then(|| FreeFlight { fixed: topped_up.map_or(DVec3::ZERO, |key| key.direction.extend(0.0)) })
    }
}

/// A step through the open air.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FreeFlight {
    /// The direction along which the key brought the velocity to its target, or zero.
    fixed: DVec3,
}

impl FreeFlight {
    /// What a small change of the velocity before the step does to the velocity after it.
    pub fn response(&self, change: DVec3) -> DVec3 {
        change - self.fixed * self.fixed.dot(change)
    }
}

/// What happened during a command.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct Events {
    /// The move was a ground move, with friction.
    pub walked: bool,
    /// A drop ahead raised the friction.
    pub edge_friction: bool,
    /// The player was on a ladder when the command began.
    pub climbed: bool,
    /// The move was a swim.
    pub swam: bool,
    /// The player jumped.
    pub jumped: bool,
    /// The jump was fast enough to lose speed.
    pub jump_capped: bool,
    /// Absent when no move key counted.
    pub acceleration: Option<Acceleration>,
    /// The velocity that entered the move, before any clip.
    pub move_velocity: DVec3,
    /// What each half of gravity took from vz, in u/s.
    pub half_gravity: f64,
    pub(crate) clips: [Clip; 4],
    pub(crate) clip_count: u8,
}

impl Events {
    /// The planes that clipped the velocity, in order.
    pub fn clips(&self) -> &[Clip] {
        &self.clips[..self.clip_count.into()]
    }
}

/// The acceleration step of a command.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Acceleration {
    /// The horizontal velocity that it saw; on the ground, after friction.
    pub velocity: DVec2,
    /// The unit wish direction.
    pub direction: DVec2,
    /// It adds nothing once the velocity along `direction` reaches this.
    pub target_speed: f64,
    /// The most it adds in this command.
    pub limit: f64,
}

impl Acceleration {
    /// The velocity along the wish direction: V·cos u.
    pub fn along(&self) -> f64 {
        self.velocity.dot(self.direction)
    }

    /// The speed added along the wish direction.
    pub fn dv(&self) -> f64 {
        self.key().dv(self.along())
    }

    /// What the key could add at any angle.
    pub fn key(&self) -> Key {
        Key { target_speed: self.target_speed, max_dv: self.limit }
    }

    /// The unsigned angle between velocity and wish direction. Absent with no speed.
    pub fn u_deg(&self) -> Option<f64> {
        (self.velocity != DVec2::ZERO)
            .then(|| self.velocity.perp_dot(self.direction).abs().atan2(self.along()).to_degrees())
    }
}

/// One plane met by the move.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct Clip {
    /// Its unit normal.
    pub normal: DVec3,
    /// The speed into it, which was lost.
    pub speed: f64,
}

/// Runs `command` on `player`.
#[inline]
pub fn step<W: World + ?Sized>(player: &Player, command: &Command, settings: &Settings, world: &W) -> Step {
    // The step is worked on where it is returned, since copying it costs as much as computing it.
    let mut step = Step { player: *player, events: Events::default() };
    run(&mut step, command, settings, world);
    step
}

fn run<W: World + ?Sized>(step: &mut Step, command: &Command, settings: &Settings, world: &W) {
    if command.msec > Command::MAX_WHOLE_MSEC {
        let half = Command { msec: command.msec / 2, ..*command };
        run(step, &half, settings, world);
        let first = std::mem::take(&mut step.events);
        run(step, &half, settings, world);
        step.events.jumped |= first.jumped;
        return;
    }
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
}

/// A command in progress. Its stages are spread over the sibling modules.
pub(crate) struct Mover<'a, W: ?Sized> {
    pub player: &'a mut Player,
    pub command: Command,
    pub settings: &'a Settings,
    pub world: &'a W,
    pub dt: f64,
    pub speed_limit: f64,
    pub events: &'a mut Events,
}

impl<W: World + ?Sized> Mover<'_, W> {
    fn run(&mut self) {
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
            self.player.velocity *= 0.3;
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

    fn is_using_on_ground(&self) -> bool {
        self.player.on_ground && self.command.buttons.contains(Buttons::USE)
    }

    fn limit_command(&mut self) {
        if self.settings.game == Game::HalfLife && self.is_using_on_ground() {
            self.speed_limit /= 3.0;
        }
        self.command = self.command.limited_to(if self.player.frozen { 0.0 } else { self.speed_limit });
    }

    fn run_timers(&mut self) {
        let (player, msec) = (&mut self.player, f64::from(self.command.msec));
        if player.punch_deg != DVec3::ZERO {
            let length = player.punch_deg.length();
            player.punch_deg *= (length - (10.0 + length / 2.0) * self.dt).max(0.0) / length;
        }
        player.duck_timer_ms = (player.duck_timer_ms - msec).max(0.0);
        player.stamina_ms = (player.stamina_ms - msec).max(0.0);
    }

    pub fn apply_half_gravity(&mut self) {
        self.player.velocity.z -= self.events.half_gravity;
        self.limit_velocity();
    }

    pub fn limit_velocity(&mut self) {
        let limit = DVec3::splat(self.settings.max_velocity);
        self.player.velocity = self.player.velocity.min(limit).max(-limit);
    }

    /// Traces the current hull from the origin by `offset`, and returns where it would stop.
    pub fn trace_by(&self, offset: DVec3, probe: Probe) -> (Trace, DVec3) {
        let sweep = Sweep::new(self.player.origin, self.player.origin + offset, self.player.hull(), probe);
        let trace = self.world.trace(&sweep);
        (trace, sweep.end_of(&trace))
    }

    pub fn test_ground(&mut self, probe: Probe) {
        self.player.on_ground = false;
        if self.player.velocity.z <= MAX_GROUND_VZ {
            let (trace, end) = self.trace_by(DVec3::NEG_Z * GROUND_TEST_DEPTH, probe);
            if trace.normal.z >= MIN_FLOOR_NORMAL_Z {
                self.player.on_ground = true;
                if self.liquid().is_none() {
                    self.player.origin = end;
                }
            }
        }
    }

    pub fn is_pressed_now(&self, button: Buttons) -> bool {
        self.command.buttons.contains(button) && !self.player.previous_buttons.contains(button)
    }
}
