//! The movement step without a map: every question about geometry is answered by a guess.

use std::cell::Cell;

use glam::{DVec3, Vec3};
use kzdem_physics::{Buttons, Command, Game, Player, Probe, Settings, Step, Sweep, Trace, World};

use crate::recording::tick::Status;

bitflags::bitflags! {
    /// What a demo does not say about a command. The replay tries each that could matter.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    pub(crate) struct Guess: u16 {
        /// The move ends on a floor.
        const LANDS = 1;
        /// The move ends past the edge of the floor.
        const LEAVES_GROUND = 1 << 1;
        /// A drop ahead raises the friction.
const EDGE_FRICTION = 1 << 2;
        /// Standing up in the air puts the feet on a floor.
        const UNDUCK_LANDS = 1 << 3;
        /// Something overhead keeps the player ducked.
const NO_ROOM_TO_STAND = 1 << 4;
        /// The server has removed the jump speed cap.
        const NO_JUMP_CAP = 1 << 5;
        /// The server lets a held jump key jump again.
        const AUTO_JUMP = 1 << 6;
        /// The server has removed the slowdown after a jump.
        const NO_STAMINA = 1 << 7;
        /// Of Half-Life's rules from before and after the 25th anniversary update, the server has the less
        /// likely.
const OTHER_HALF_LIFE = 1 << 8;
        /// A change of weapon took effect before the move.
        const NEXT_MAX_SPEED = 1 << 9;
        /// The server runs the usual auto-bhop plugin.
        const AUTO_BHOP = 1 << 10;
        /// A change of the player's gravity or friction took effect before the move.
        const NEXT_FACTORS = 1 << 11;
        /// The command begins just above a floor, where a teleport left the player.
        const FINDS_FLOOR = 1 << 12;
    }
}

/// One command, with all that is needed to run it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Turn<'a> {
    pub command: Command,
    pub settings: &'a Settings,
    pub guess: Guess,
    pub next: NextStatus,
    /// The base velocity of the move, where no map gives it. Zero if nothing pushes.
    pub push: Vec3,
}

/// What the player has after a command, and may have been given before it ran.
#[derive(Debug, Clone, Copy)]
pub(crate) struct NextStatus {
    max_speed: f32,
    gravity_factor: f32,
    friction_factor: f32,
}

impl NextStatus {
    pub fn of(status: &Status) -> Self {
        Self {
            max_speed: status.max_speed,
            gravity_factor: status.gravity_factor,
            friction_factor: status.friction_factor,
        }
    }
}

impl Turn<'_> {
    #[inline]
    pub fn push(&self) -> Option<DVec3> {
        (self.push != Vec3::ZERO).then(|| self.push.as_dvec3())
    }

    /// Runs the command. Each of `planes` in turn clips the move at its start, if the move leads into it.
    #[inline]
    pub fn play(&self, player: &Player, planes: &[DVec3]) -> Step {
        let mut step = Step::before(*player);
        self.play_on(&mut step, planes);
        step
    }

    /// The same in place, on a step that has not been run.
    #[inline]
    pub fn play_on(&self, step: &mut Step, planes: &[DVec3]) {
        let player = &step.player;
        let is_grounded = player.on_ground || self.guess.contains(Guess::FINDS_FLOOR);
        let world = Assumed {
            guess: self.guess,
            planes,
            push: self.push(),
            floor_z: is_grounded.then(|| player.feet_z()),
            is_grounded: Cell::new(is_grounded),
            is_walking: Cell::new(false),
        };
        self.run(step, &world);
    }

    /// Runs the command in `world`, with the guesses about the server.
    #[inline]
    pub fn play_in(&self, player: &Player, world: &impl World) -> Step {
        let mut step = Step::before(*player);
        self.run(&mut step, world);
        step
    }

    #[inline]
    fn run(&self, step: &mut Step, world: &impl World) {
        match self.guess.intersects(Guess::ABOUT_SERVER) {
            true => self.run_by_other_rules(step, world),
            false => step.run(&self.command, self.settings, world),
        }
    }

    fn run_by_other_rules(&self, step: &mut Step, world: &impl World) {
        let player = &mut step.player;
        let mut settings = *self.settings;
        settings.jump_speed_cap = !self.guess.contains(Guess::NO_JUMP_CAP);
        settings.auto_bhop = self.guess.contains(Guess::AUTO_BHOP);
        if self.guess.contains(Guess::OTHER_HALF_LIFE) {
            settings.game = match settings.game {
                Game::HalfLife => Game::HalfLife2013,
                Game::HalfLife2013 => Game::HalfLife,
                other @ Game::CounterStrike => other,
            };
        }
        if self.guess.contains(Guess::AUTO_JUMP) {
            player.previous_buttons.remove(Buttons::JUMP);
        }
        if self.guess.contains(Guess::NO_STAMINA) {
            player.stamina_ms = 0.0;
        }
        if self.guess.contains(Guess::NEXT_MAX_SPEED) {
            player.max_speed = self.next.max_speed.into();
        }
        if self.guess.contains(Guess::NEXT_FACTORS) {
            player.gravity_factor = self.next.gravity_factor.into();
            player.friction_factor = self.next.friction_factor.into();
        }
        step.run(&self.command, &settings, world);
    }

    /// The guesses that would change what the command did to `player`.
    pub fn open_guesses(&self, player: &Player, step: &Step) -> Guess {
        let events = &step.events;
        let buttons = self.command.buttons;
        let stands_up = (player.ducked || player.duck_under_way) && !buttons.contains(Buttons::DUCK);
        let is_grounded = events.walked || events.jumped;
        let mut open = Guess::empty();
        open.set(Guess::EDGE_FRICTION, events.walked);
        open.set(Guess::UNDUCK_LANDS, stands_up && !player.on_ground);
        open.set(Guess::NO_ROOM_TO_STAND, stands_up);
        open.set(Guess::NO_JUMP_CAP, events.jump_capped);
        open.set(Guess::AUTO_JUMP, events.walked && buttons.contains(Buttons::JUMP));
        open.set(Guess::NO_STAMINA, is_grounded && player.stamina_ms > 0.0);
        let games_differ =
            is_grounded && buttons.contains(Buttons::USE) || !events.walked && events.clips().len() > 1;
        open.set(Guess::OTHER_HALF_LIFE, self.settings.game != Game::CounterStrike && games_differ);
        open.set(Guess::NEXT_MAX_SPEED, player.max_speed != f64::from(self.next.max_speed));
        let next_factors = [self.next.gravity_factor, self.next.friction_factor].map(f64::from);
        open.set(Guess::NEXT_FACTORS, [player.gravity_factor, player.friction_factor] != next_factors);
        open
    }
}

impl Guess {
    /// The guesses that a map cannot settle.
    pub const ABOUT_SERVER: Self =
        Self::SERVER_RULES.union(Self::NO_STAMINA).union(Self::NEXT_MAX_SPEED).union(Self::NEXT_FACTORS);
    /// The guesses about the server's rules. Once right they are likely to stay so, and are tried first.
    pub const SERVER_RULES: Self =
        Self::NO_JUMP_CAP.union(Self::AUTO_JUMP).union(Self::OTHER_HALF_LIFE).union(Self::AUTO_BHOP);

    /// Every combination of these guesses, from none to all.
    pub fn subsets(self) -> impl Iterator<Item = Self> + Clone {
        let all = self.bits();
        std::iter::successors(Some(0u16), move |&bits| (bits != all).then(|| bits.wrapping_sub(all) & all))
            .map(Self::from_bits_retain)
    }
}

/// A world that answers each trace from the guesses and the given planes.
struct Assumed<'a> {
    guess: Guess,
    planes: &'a [DVec3],
    push: Option<DVec3>,
    /// The height of the floor on which the command began.
    floor_z: Option<f64>,
    is_grounded: Cell<bool>,
    is_walking: Cell<bool>,
}

impl World for Assumed<'_> {
    #[inline(always)]
    fn push(&self, _: &Player) -> Option<DVec3> {
        self.push
    }

    #[inline(always)]
    fn trace(&self, sweep: &Sweep) -> Trace {
        let floor_if = |is_there: bool| {
            self.is_grounded.set(is_there);
            if is_there { Trace::hit(0.0, DVec3::Z) } else { Trace::CLEAR }
        };
        let plane = |pass: u8| match self.planes.get(usize::from(pass)) {
            Some(&normal) if normal.dot(sweep.end - sweep.start) < 0.0 => Trace::hit(NUDGE, normal),
            _ => Trace::CLEAR,
        };
        match sweep.probe {
            Probe::GroundBefore => floor_if(self.is_grounded.get()),
            Probe::GroundAfterDuck => floor_if(match self.floor_z {
                Some(floor_z) => sweep.start.z - sweep.hull.half_size().z < floor_z + 1.0,
                None => self.guess.contains(Guess::UNDUCK_LANDS),
            }),
            Probe::GroundAfter => floor_if(
                self.guess.contains(Guess::LANDS)
                    || self.is_grounded.get() && !self.guess.contains(Guess::LEAVES_GROUND),
            ),
            Probe::Fit if self.guess.contains(Guess::NO_ROOM_TO_STAND) => Trace::SOLID,
            Probe::Edge if !self.guess.contains(Guess::EDGE_FRICTION) => Trace::SOLID,
            Probe::Walk => {
                self.is_walking.set(true);
                plane(0)
            }
            Probe::Slide(pass) => {
                self.is_grounded.set(self.is_walking.get());
                plane(pass)
            }
            _ => Trace::CLEAR,
        }
    }
}

/// A move of no length, which still makes the engine treat each plane on its own.
const NUDGE: f64 = 1e-12;
