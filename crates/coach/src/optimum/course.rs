//! A contact as a problem: the same start and the same commands, with the view left free.

use std::ops::Range;

use glam::{DVec2, DVec3};
use kzdem_physics::{Acceleration, Command, Plane, Player, STOP_EPSILON, Settings, Step, theory};

use super::Objective;
use crate::line::direction::Headings;
use crate::line::hand::sendable_deg;
use crate::line::task::ExitWorth;
use crate::{LineFrame, NotComparable};
use kzdem_analysis::{Analysis, Contact, Frame, Motion, Rerun, Zone};

/// Below this speed a line can turn round, and there are many hills to climb.
pub(super) const SLOW_SPEED: f64 = 100.0;
/// A climb's direction, from the level one. With the 45° that a line has to spare, that is well past straight up.
const CLIMB_DEG: f64 = 60.0;

/// How one frame is steered.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Control {
    /// As the player did, view and keys.
    Own,
    /// With no move key.
    Coast,
    /// With the player's keys, at this u; positive is to the left.
    U(f64),
    /// With one key, at this u.
    OneKey(f64),
    /// With this command.
    Exactly(Command),
    /// With one key, at the u that gains most along a wall.
    BestOnWall,
}

/// A frame as the player played it.
pub(super) struct Leg<'a> {
    pub frame: Frame<'a>,
    rerun: Rerun<'a>,
    pub control: Control,
    pub zone: Zone,
    /// V·cos u.
    pub along: Option<f64>,
    /// The states around it.
    pub before: Player,
    pub after: Player,
}

/// One replayed frame.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stride {
    pub command: Command,
    pub player: Player,
    pub acceleration: Option<Acceleration>,
}

pub(super) struct Course<'a> {
    pub objective: Objective,
    pub start: Player,
    pub legs: Vec<Leg<'a>>,
    /// The player's state after the last leg.
    pub exit: Player,
    pub plane: Plane,
    pub is_slope: bool,
    /// The level direction of travel along the plane.
    pub forward: DVec3,
    /// 1 if the plane is on the left, -1 if on the right.
    pub side: f64,
    /// The one key that the optimum holds, as forward and side amounts of length 1.
    pub key: DVec2,
    pub gravity: f64,
    pub headings: Headings,
    /// The mean length of a command.
    pub usual_s: f64,
}

impl<'a> Course<'a> {
    pub fn new(
        analysis: &'a Analysis,
        contact: &Contact,
        objective: Objective,
    ) -> Result<Self, NotComparable> {
        let is_slope = contact.is_on_slope();
        // A last frame that lands, or meets a second plane, is no longer decided by this one.
        let is_clean = |frame: &Frame<'_>| {
            frame.motion() == Motion::Clipped && !(is_slope && frame.on_ground() == Some(true))
        };
        let last =
            analysis.frames_in(contact.indices.clone()).rfind(is_clean).ok_or(NotComparable::TooShort)?;
        let indices: Range<usize> = contact.indices.start + 1..last.index() + 1;
        if indices.is_empty() {
            return Err(NotComparable::TooShort);
        }
        Self::of_frames(analysis, indices, contact, objective).ok_or(NotComparable::UnknownFrames)
    }

    fn of_frames(
        analysis: &'a Analysis,
        indices: Range<usize>,
        contact: &Contact,
        objective: Objective,
    ) -> Option<Self> {
        let (first, last) = (analysis.frame(indices.start - 1)?, analysis.frame(indices.end - 1)?);
        let (start, exit, normal) = (first.player()?, last.player()?, contact.normal);
        let legs: Vec<Leg<'a>> = analysis.frames_in(indices).map(Leg::new).collect::<Option<_>>()?;
        let level = DVec3::Z.cross(normal).normalize_or(DVec3::X);
        // A player who turns round on a wall is compared with going on.
        let goes_on = !contact.is_on_slope() && level.dot(start.velocity).abs() > STOP_EPSILON;
        let side = level.dot(if goes_on { start.velocity } else { exit.origin - start.origin }).signum();
        let moves: DVec2 =
            legs.iter().map(|leg| DVec2::new(leg.rerun.command().forward, leg.rerun.command().side)).sum();
        let key = match moves {
            DVec2 { x, y } if x.abs() > 1.01 * y.abs() => DVec2::X * x.signum(),
            DVec2 { y, .. } if y != 0.0 => DVec2::Y * y.signum(),
            _ => DVec2::NEG_Y * side,
        };
        // A player who starts slowly may be climbing as well as going along.
        let is_climb = contact.is_on_slope() && start.speed() < SLOW_SPEED;
        let followed = |at: usize| {
            let turn = if is_climb && at == 0 { side * CLIMB_DEG.to_radians() } else { 0.0 };
            DVec2::from_angle(turn).rotate((level * side).truncate())
        };
        Some(Self {
            objective: if contact.is_on_slope() { objective } else { Objective::Speed },
            gravity: start.gravity(first.settings()),
            usual_s: legs.iter().map(|leg| leg.rerun.command().seconds()).sum::<f64>() / legs.len() as f64,
            plane: Plane::touched_at(start.origin, normal),
            is_slope: contact.is_on_slope(),
            forward: level * side,
            headings: Headings::of(
                &start,
                legs.iter().enumerate().map(|(at, leg)| (leg.after, Some(followed(at)))),
            ),
            start,
            legs,
            exit,
            side,
            key,
        })
    }

    /// Plays leg `at`.
    fn stride(&self, at: usize, player: &Player, control: Control) -> Stride {
        let leg = &self.legs[at];
        let play = |command: Command| -> Step {
            let rerun = leg.rerun.with_command(command);
            // A wall needs its floor as well, which only the frame's own guesses know.
            if self.is_slope {
                rerun.play_in(player, &self.plane)
            } else {
                rerun.play_against(player, &[self.plane.normal])
            }
        };
        let own = leg.rerun.command();
        let aimed = |moves: DVec2, u_deg: f64| {
            let heading = player.velocity.truncate().normalize_or(self.forward.truncate());
            let yaw_deg =
                DVec2::new(moves.x, -moves.y).angle_to(heading).to_degrees() + u_deg - player.punch_deg.y;
            Command { yaw_deg: sendable_deg(yaw_deg), forward: moves.x, side: moves.y, up: 0.0, ..own }
        };
        let one_key = self.key * player.speed_limit(leg.rerun.settings()).ceil();
        let command = match control {
            Control::Own => own,
            Control::Coast => Command { forward: 0.0, side: 0.0, ..own },
            Control::U(u_deg) => aimed(DVec2::new(own.forward, own.side), u_deg),
            Control::OneKey(u_deg) => aimed(one_key, u_deg),
            Control::Exactly(command) => command,
            Control::BestOnWall => {
                let seen = play(aimed(one_key, 0.0)).events.acceleration;
                aimed(
                    one_key,
                    self.side
                        * seen.map_or(0.0, |seen| seen.key().wall_angles(seen.velocity.length()).best_deg),
                )
            }
        };
        let step = play(command);
        Stride { command, player: step.player, acceleration: step.events.acceleration }
    }

    /// Plays every leg as the engine would. `control` is given the leg's number and the player before it.
    pub fn ride(&self, mut control: impl FnMut(usize, &Player) -> Control) -> Vec<Stride> {
        let mut player = self.start;
        let stride = |at| {
            let stride = self.stride(at, &player, control(at, &player));
            player = stride.player;
            stride
        };
        (0..self.legs.len()).map(stride).collect()
    }

    /// Makes `line` that of `commands`. What it already has of their start is not played again. Absent, with
    /// the rest unplayed, once the origin is below `lowest_z`.
    pub fn ride_again(&self, line: &mut Vec<Stride>, commands: &[Command], lowest_z: f64) -> Option<()> {
        let kept = line.iter().zip(commands).take_while(|(stride, command)| stride.command == **command);
        line.truncate(kept.count());
        for (at, &command) in commands[..self.legs.len()].iter().enumerate().skip(line.len()) {
            let player = line.last().map_or(&self.start, |stride| &stride.player);
            let stride = self.stride(at, player, Control::Exactly(command));
            if stride.player.origin.z < lowest_z {
                return None;
            }
            line.push(stride);
        }
        Some(())
    }

    /// The objective for a player who leaves the plane. One who leaves above or below the player's own
    /// exit is scored where free flight would cross that height, so that height is never gained for free.
    pub fn score(&self, player: &Player) -> f64 {
        self.score_at(player, self.exit.origin.z)
    }

    /// The objective where free flight would take `player` through the height `z`.
    pub fn score_at(&self, player: &Player, z: f64) -> f64 {
        if !self.is_slope {
            return player.velocity.dot(self.forward).abs();
        }
        let Player { origin, velocity, .. } = *player;
        self.worth().of(self.start.origin, [origin.x, origin.y], velocity.into(), origin.z - z, self.gravity)
    }

    pub fn worth(&self) -> ExitWorth {
        match self.objective {
            Objective::Speed => ExitWorth::Speed,
            Objective::Height => ExitWorth::Rise,
            Objective::Distance => ExitWorth::Reach(self.forward.truncate()),
        }
    }

    /// How far a vertical speed at the exit carries the player above it.
    pub fn apex(&self, vz: f64) -> Option<f64> {
        (self.gravity > 0.0).then(|| vz.max(0.0).powi(2) / (2.0 * self.gravity))
    }

    pub fn settings(&self) -> &'a Settings {
        self.legs[0].rerun.settings()
    }

    pub fn own_commands(&self) -> Vec<Command> {
        self.legs.iter().map(|leg| leg.rerun.command()).collect()
    }

    pub fn frames(&self, line: &[Stride]) -> Vec<LineFrame> {
        let frame = |(leg, stride): (&Leg<'_>, &Stride)| LineFrame {
            frame: leg.frame.number(),
            command: stride.command,
            player: stride.player,
            u_deg: stride.acceleration.and_then(|acceleration| acceleration.u_deg()),
        };
        self.legs.iter().zip(line).map(frame).collect()
    }

    /// What a key can add in a leg of the mean length.
    pub fn usual_key(&self) -> theory::Key {
        theory::Air::new(self.settings(), &self.start, self.usual_s).key
    }
}

impl<'a> Leg<'a> {
    pub fn seconds(&self) -> f64 {
        self.rerun.command().seconds()
    }

    fn new(frame: Frame<'a>) -> Option<Self> {
        let rerun = frame.rerun().filter(|_| frame.motion().is_explained())?;
        let (zone, before) = (frame.zone()?, frame.previous()?.player()?);
        let velocity = before.velocity.truncate();
        let steering = frame.wish_direction().zip(frame.u_deg());
        Some(Self {
            control: steering
                .map_or(Control::Own, |(wish, u)| Control::U(u.value.copysign(velocity.perp_dot(wish)))),
            along: steering.zip(frame.seen_speed()).map(|((_, u), speed)| speed * u.value.to_radians().cos()),
            before,
            after: frame.player()?,
            frame,
            rerun,
            zone,
        })
    }
}
