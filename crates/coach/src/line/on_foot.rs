//! Plans that run on the ground: their friction, and their seeds.

use std::f64::consts::{FRAC_PI_2, TAU};

use glam::DVec2;
use kzdem_physics::{Buttons, Player, theory};
use kzdem_solver::{Vector, direction_of};

use super::hand::{Hand, keys_of, push_angle};
use super::limit::Knot;
use super::model::{ALONG, HEADING, NEXT_STRETCH, SIDE, SPEED, TIME, along_of, origin_of, state_of};
use super::plan::{Leg, Outset, Plan};
use super::task::Task;
use super::terrain::Floor;

/// An `engine` seed pushes at least this far to the side, or the solver could not steer it.
const MIN_U_DEG: f64 = 10.0;

impl Task<'_> {
    /// The share of the speed that friction and stamina leave in a line's command `at`, which starts from `state`.
    pub fn kept_by_friction(&self, floor: Floor, state: &Vector, at: usize) -> f64 {
        let speed = state[SPEED].max(1.0);
        let coasting = Player {
            origin: origin_of(state),
            velocity: (direction_of(state[HEADING]) * speed).extend(0.0),
            stamina_ms: (self.start.stamina_ms - 1000.0 * state[TIME]).max(0.0),
            ..self.start
        };
        let command = self.blank_command(at);
        let events = self.terrain.step(at, &coasting, &command, &self.settings, Some(floor)).events;
        let left = match events.walked {
            true => events.move_velocity.length(),
            // A plan that has strayed off the floor must not gain by that.
            false => theory::Ground::new(&self.settings, &coasting, command.seconds()).after_friction(speed),
        };
        left / speed
    }
}

impl Plan {
    /// The player's own run. `hand` makes it a `human` line, which keeps the player's keys. Its view then also swings
    /// `swing_deg` to the left, to the right and back, since a straight run shows the solver no way to gain.
    pub fn on_foot(task: &Task<'_>, hand: Option<Hand>, swing_deg: f64) -> Self {
        let outset = Outset::at_start(task);
        let mut state = outset.state;
        let mut legs = Vec::new();
        let mut knots = vec![Knot::new(state)];
        for (at, (command, print)) in task.own.iter().zip(&task.track).enumerate() {
            let next = state_of(&print.player, state[HEADING], 0.0, 0.0, state[TIME] + command.seconds());
            let (speed, ahead) = (state[SPEED], direction_of(state[HEADING]));
            let (side, u) = if hand.is_some() {
                let moves = DVec2::new(command.forward, command.side);
                let push = if moves == DVec2::ZERO { FRAC_PI_2 } else { push_angle(moves) };
                let swing = swing_deg.to_radians() * (TAU * at as f64 / task.own.len() as f64).cos();
                (1.0, ahead.angle_to(DVec2::from_angle(command.yaw_deg.to_radians() + push)) + swing)
            } else {
                let ground = theory::Ground::new(&task.settings, &task.start, command.seconds());
                let slowed = ground.after_friction(speed);
                let wall = print.surface.map(|wall| task.terrain.surfaces[wall].plane.normal.truncate());
                let angles =
                    if wall.is_some() { ground.key.wall_angles(slowed) } else { ground.key.angles(slowed) };
                let u = angles.best_deg.max(MIN_U_DEG).to_radians();
                let turning =
                    (next[HEADING] - state[HEADING]) * speed / (ground.key.max_dv * u.sin()).max(1e-9);
                (wall.map_or(turning.clamp(-1.0, 1.0), |normal| normal.perp_dot(ahead).signum()), u)
            };
            let mut knot = Knot::new(state);
            knot.variables[SIDE] = side;
            knot.variables[ALONG] = along_of(speed, u);
            knots.push(knot);
            legs.push(Leg {
                keys: if hand.is_some() { keys_of(command) } else { Buttons::FORWARD },
                surface: print.surface,
                is_mixed: hand.is_none() && print.surface.is_none(),
                is_ducked: false,
            });
            state = next;
        }
        knots.iter_mut().for_each(|knot| knot.variables[NEXT_STRETCH] = 1.0);
        let mut plan = Self { may_idle: hand.is_some(), ..Self::new(outset, hand, legs, knots) };
        plan.follow_knots(task, true);
        plan
    }
}
