//! Turns a solved plan into commands, steering the real player back to it in every frame.

use glam::DVec2;
use kzdem_physics::{Buttons, Command, wrapped_deg};

use super::hand::{moves_of, push_angle, sendable_deg};
use super::model::{ALONG, HEADING, SIDE, TIME, TURN, YAW, state_of, wish_angle};
use super::plan::Plan;
use super::played::Played;
use super::task::Task;
use super::tracking::steering;

/// The feedback may change a plan's V·cos u by this much: far from the plan its gains mean nothing.
const MAX_CORRECTION: f64 = 15.0;

/// How the player is steered back to a plan.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Feedback {
    /// By the solver's gains, which make the best of a stray. Where many paths are as good, they may let it grow.
    Best,
    /// Straight back to its path.
    Path,
    /// Back to its path until it meets a surface, and from there by the solver's gains.
    PathThenBest,
    /// Not at all: the view is the plan's, and the velocity follows that.
    View,
}

impl Plan {
    /// Plays the player's own commands up to the outset, and then the plan with `push` added to its V·cos u.
    pub fn fly(&self, task: &Task<'_>, feedback: Feedback, push: f64) -> Played {
        let mut state = self.outset.state;
        let first_flight = self.first_flight();
        task.play(|player, commands, may_end| {
            let Some(at) = commands.len().checked_sub(self.outset.frames) else {
                return Some(task.own[commands.len()]);
            };
            if at >= self.legs.len() && may_end {
                return None;
            }
            let leg = self.legs[at.min(self.legs.len() - 1)];
            let knot = &self.knots[(at + 1).min(self.legs.len())];
            state = state_of(player, state[HEADING], state[YAW], state[TURN], knot.variables[TIME]);
            let mut variables = knot.answer(&state);
            if feedback == Feedback::Path || feedback == Feedback::PathThenBest && at <= first_flight {
                variables[ALONG] =
                    knot.variables[ALONG] + steering(&state, &knot.variables) * knot.variables[SIDE];
            }
            let most = if at < self.legs.len() { MAX_CORRECTION } else { 0.0 };
            variables[ALONG] =
                knot.variables[ALONG] + (variables[ALONG] - knot.variables[ALONG]).max(-most).min(most);
            variables[ALONG] += push;
            variables[SIDE] = knot.variables[SIDE];

            if feedback == Feedback::View {
                variables = knot.variables;
            }

            let [keys, held] = self.presses(at);
            let moves = moves_of(keys, held, player.speed_limit(&task.settings));
            let key_angle =
                if moves == DVec2::ZERO { variables[SIDE] * 90_f64.to_radians() } else { push_angle(moves) };
            let wanted_deg = (wish_angle(&variables) - key_angle).to_degrees() - player.punch_deg.y;
            let turn_deg = wrapped_deg(wanted_deg - state[YAW]);
            let turn_deg = self.hand.map_or(turn_deg, |hand| hand.nearest_turn_deg(turn_deg, state[TURN]));
            let yaw_deg = sendable_deg(state[YAW] + turn_deg);
            state[TURN] = wrapped_deg(yaw_deg - state[YAW]);
            state[YAW] += state[TURN];

            let is_last_duck = self.duck_frames.is_some() && at + 1 >= self.legs.len();
            let duck = if leg.is_ducked || is_last_duck { Buttons::DUCK } else { Buttons::empty() };
            Some(Command {
                yaw_deg,
                forward: moves.x,
                side: moves.y,
                buttons: keys | duck,
                ..task.blank_command(commands.len())
            })
        })
    }
}
