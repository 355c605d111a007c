//! A ride's actions within a slide jump. The hand steers up to the exit, and the player's own flight follows.

use kzdem_physics::{Command, Step};

use super::actions::actions;
use super::ending::MIN_SPEED;
use super::intent::Intent;
use super::path::Path;
use super::rider::{LEAD_S, Rider};
use crate::line::hand::{held_in, keys_of, with_keys};
use crate::line::played::Played;
use crate::line::task::Task;
use crate::tips::choice::Action;
use crate::tips::tip::Landmark;
use crate::tips::trial::Slip;

pub(in crate::tips) struct Slide<'a> {
    /// Up to the exit.
    path: Path<'a>,
    flight: &'a [Command],
}

impl<'a> Slide<'a> {
    /// The first `exit` commands of `task`, as `own` played them.
    pub fn of(task: &'a Task<'a>, own: &Played, exit: usize) -> Self {
        let mut ridden = task.clone();
        ridden.own.truncate(exit);
        ridden.track.truncate(exit);
        ridden.track.iter_mut().zip(own.states()).for_each(|(print, &player)| print.player = player);
        Self { path: Path::of(ridden), flight: &task.own[exit..] }
    }

    pub fn actions(&self) -> Vec<Action> {
        let Path { clock, facets, points, .. } = &self.path;
        let boarding = |number: usize| match number {
            0 => Landmark::Touch,
            _ => Landmark::Seam {
                number,
                seconds: clock.length_of(&(facets[0].span.start..facets[number].span.start)),
            },
        };
        let mut actions = actions(&self.path, &Vec::from_iter((0..facets.len()).map(boarding)));
        actions.retain(|action| points[self.start_of(action)..].iter().all(|point| point.speed >= MIN_SPEED));
        actions
    }

    /// How many of the player's commands come before the hand steers for `action`.
    pub fn start_of(&self, action: &Action) -> usize {
        self.path.clock.moved(action.span.start, -LEAD_S)
    }

    /// The whole jump, drift and all. Unless the hand `follows` the action, it only keeps to the player's path.
    pub fn commands(&self, action: &Action, slip: &Slip, follows: bool) -> Option<Vec<Command>> {
        let (path, start) = (&self.path, self.start_of(action));
        let intent = if follows { Intent::of(path, action, slip)? } else { Intent::NONE };
        let mut commands = path.task.own[..start].to_vec();
        let watch = |_: &Rider, command: &Command, _: &Step| commands.push(*command);
        let end = Rider::at(path, start).ride(path, &intent, slip, path.len(), watch)?;

        let exit = &path.points[path.len()];
        let turn_deg = exit.ahead.angle_to(end.player.velocity.truncate()).to_degrees();
        let (held, mut time_s) = (held_in(commands.last()?), end.time_s);
        for (at, &own) in self.flight.iter().enumerate() {
            let limit = end.player.speed_limit(&path.task.settings);
            let keyed =
                if at == 0 && held != exit.held { with_keys(own, keys_of(&own), held, limit) } else { own };
            time_s += own.seconds();
            commands.push(Command {
                yaw_deg: (own.yaw_deg + turn_deg + slip.drift_deg(time_s)).rem_euclid(360.0),
                ..keyed
            });
        }
        Some(commands)
    }
}
