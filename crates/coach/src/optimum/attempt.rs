//! A contact as a task: the same start and as many commands, with the view left free.

use std::rc::Rc;

use glam::{DVec2, DVec3};
use kzdem_analysis::{Analysis, Contact, Frame, Motion, Rerun};
use kzdem_physics::{Command, Plane, Player, STOP_EPSILON};

use crate::line::Objective;
use crate::line::direction::Headings;
use crate::line::goals::exit::Exit;
use crate::line::hand::{Hand, sendable_deg};
use crate::line::played::Played;
use crate::line::task::{Footprint, Task};
use crate::line::terrain::{Edge, Knowledge, Surface, Terrain};
use crate::refusal::NotComparable;

/// Below this speed a line can turn round, so the search has many local optima.
pub(super) const SLOW_SPEED: f64 = 100.0;
/// A climb heads this far from level. With the 45° that every line has to spare, it may then go straight up.
const CLIMB_DEG: f64 = 60.0;

/// How one frame is steered.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Control {
    /// With the player's keys, at this u; positive is to the left.
    U(f64),
    /// With one key, at this u.
    OneKey(f64),
    /// With this command.
    Exactly(Command),
    /// With one key, at the u that gains most along a wall.
    BestOnWall,
}

pub(super) struct Attempt<'a> {
    pub task: Task<'a>,
    /// The task's goal: on a slope, to end at the player's exit height and stay above the player's lowest point.
    pub exit: Exit,
    /// The player's frames, from the contact's second on.
    pub frames: Vec<Frame<'a>>,
    pub lowest_z: f64,
    /// 1 if the plane is on the left, -1 if on the right.
    pub side: f64,
    /// The one key that the optimum holds, as forward and side amounts of length 1.
    pub key: DVec2,
    /// The mean length of a command.
    pub usual_s: f64,
}

impl<'a> Attempt<'a> {
    pub fn new(
        analysis: &'a Analysis,
        contact: &Contact,
        objective: Objective,
    ) -> Result<Self, NotComparable> {
        // A last frame that lands, or meets a second plane, is no longer decided by this one.
        let is_clean = |frame: &Frame<'_>| {
            frame.motion() == Motion::Clipped && !(contact.is_on_slope() && frame.on_ground() == Some(true))
        };
        let last =
            analysis.frames_in(contact.indices.clone()).rfind(is_clean).ok_or(NotComparable::TooShort)?;
        let frames: Vec<Frame<'a>> =
            analysis.frames_in(contact.indices.start + 1..last.index() + 1).collect();
        if frames.is_empty() {
            return Err(NotComparable::TooShort);
        }
        Self::of_frames(frames, contact, objective).ok_or(NotComparable::UnknownFrames)
    }

    fn of_frames(frames: Vec<Frame<'a>>, contact: &Contact, objective: Objective) -> Option<Self> {
        let rerun = |frame: &Frame<'a>| {
            frame.rerun().filter(|_| frame.motion().is_explained() && frame.zone().is_some())
        };
        let reruns: Vec<Rerun<'a>> = frames.iter().map(rerun).collect::<Option<_>>()?;
        let own: Vec<Command> = reruns.iter().map(Rerun::command).collect();
        let path: Vec<Player> = frames.iter().map(Frame::player).collect::<Option<_>>()?;
        let first = frames[0].previous()?;
        let (start, end, is_slope) = (first.player()?, *path.last()?, contact.is_on_slope());

        let level = DVec3::Z.cross(contact.normal).normalize_or(DVec3::X);
        // A player who turns round on a wall is compared with going on.
        let goes_on = !is_slope && level.dot(start.velocity).abs() > STOP_EPSILON;
        let side = level.dot(if goes_on { start.velocity } else { end.origin - start.origin }).signum();
        let key = match own.iter().map(|command| DVec2::new(command.forward, command.side)).sum() {
            DVec2 { x, y } if x.abs() > 1.01 * y.abs() => DVec2::X * x.signum(),
            DVec2 { y, .. } if y != 0.0 => DVec2::Y * y.signum(),
            _ => DVec2::NEG_Y * side,
        };
        // A player who starts slowly may be climbing as well as going along.
        let is_climb = is_slope && start.speed() < SLOW_SPEED;
        let followed = |(at, &player): (usize, &Player)| {
            let turn = if is_climb && at == 0 { side * CLIMB_DEG.to_radians() } else { 0.0 };
            (player, Some(DVec2::from_angle(turn).rotate((level * side).truncate())))
        };
        let lowest_z = path.iter().map(|player| player.origin.z).fold(start.origin.z, f64::min);
        let exit = Exit {
            objective: if is_slope { objective } else { Objective::Speed },
            is_slope,
            forward: level * side,
            start: start.origin,
            gravity: start.gravity(first.settings()),
            frames: frames.len(),
            own: end,
            bounds: is_slope.then_some(Plane { normal: DVec3::Z, distance: lowest_z }).into_iter().collect(),
            plane: Plane { normal: DVec3::Z, distance: end.origin.z },
        };
        let plane = Plane::touched_at(start.origin, contact.normal);
        let usual_s = own.iter().map(Command::seconds).sum::<f64>() / own.len() as f64;
        let task = Task {
            start,
            settings: *frames[0].settings(),
            last_command: own[0],
            last_turn_deg: 0.0,
            hand: Hand::of(&own),
            own,
            headings: Headings::of(&start, path.iter().enumerate().map(followed)),
            track: path.into_iter().map(|player| Footprint { player, surface: Some(0) }).collect(),
            terrain: Terrain {
                surfaces: vec![Surface { plane, edges: Vec::new(), corners: Vec::new() }],
                knowledge: Knowledge::OnePlane(reruns),
            },
            goal: Rc::new(exit.clone()),
            last_touch_s: f64::INFINITY,
        };
        Some(Self { task, exit, frames, lowest_z, side, key, usual_s })
    }

    pub fn plane(&self) -> Plane {
        self.task.terrain.surfaces[0].plane
    }

    pub fn first_frame(&self) -> i32 {
        self.frames[0].number()
    }

    /// The task of reaching `exit`, whose bounds are the edges of the ramp.
    pub fn task_for(&self, exit: &Exit) -> Task<'a> {
        let mut task = self.task.with_goal(exit.clone());
        task.terrain.surfaces[0].edges = exit.bounds.iter().map(|&plane| Edge { plane, end: None }).collect();
        task
    }

    /// How the player steered frame `at`.
    pub fn own_control(&self, at: usize) -> Control {
        let frame = &self.frames[at];
        let velocity = at.checked_sub(1).map_or(&self.task.start, |at| &self.task.track[at].player).velocity;
        let steering = frame.wish_direction().zip(frame.u_deg());
        steering.map_or(Control::Exactly(self.task.own[at]), |(wish, u)| {
            Control::U(u.value.copysign(velocity.truncate().perp_dot(wish)))
        })
    }

    /// Has the referee play every frame, each steered as `control` says for its number.
    pub fn play(&self, control: impl Fn(usize) -> Control) -> Played {
        self.task.play(|player, so_far, _| Some(self.command(so_far.len(), player, control(so_far.len()))))
    }

    fn command(&self, at: usize, player: &Player, control: Control) -> Command {
        let own = self.task.own[at];
        let aimed = |moves: DVec2, u_deg: f64| {
            let heading = player.velocity.truncate().normalize_or(self.exit.forward.truncate());
            let yaw_deg =
                DVec2::new(moves.x, -moves.y).angle_to(heading).to_degrees() + u_deg - player.punch_deg.y;
            Command { yaw_deg: sendable_deg(yaw_deg), forward: moves.x, side: moves.y, up: 0.0, ..own }
        };
        let one_key = self.key * player.speed_limit(self.frames[at].settings()).ceil();
        match control {
            Control::U(u_deg) => aimed(DVec2::new(own.forward, own.side), u_deg),
            Control::OneKey(u_deg) => aimed(one_key, u_deg),
            Control::Exactly(command) => command,
            Control::BestOnWall => {
                // A trial step shows the speed that the key will see, after any friction.
                let trial =
                    self.task.terrain.step(at, player, &aimed(one_key, 0.0), &self.task.settings, None);
                let seen = trial.events.acceleration;
                let u_deg = seen.map_or(0.0, |seen| seen.key().wall_angles(seen.velocity.length()).best_deg);
                aimed(one_key, self.side * u_deg)
            }
        }
    }
}
