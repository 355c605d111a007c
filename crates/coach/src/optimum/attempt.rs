//! A contact as a task: the same start and as many commands, with the view left free.

use std::rc::Rc;

use glam::{DVec2, DVec3};
use kzdem_analysis::{Analysis, Contact, Frame, Motion, Rerun};
use kzdem_physics::{Buttons, Command, Plane, Player, STOP_EPSILON};

use crate::line::Objective;
use crate::line::direction::Headings;
use crate::line::goals::exit::Exit;
use crate::line::hand::{Hand, held_in, one_key, sendable_deg, with_keys};
use crate::line::hazards::Hazards;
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
    /// The player's frames, from the contact's second on, or after its last push.
    pub frames: Vec<Frame<'a>>,
    pub lowest_z: f64,
    /// 1 if the plane is on the left, -1 if on the right.
    pub side: f64,
    /// The key that the player held most.
    pub key: Buttons,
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
        // The solver knows no push, so a line starts after the last.
        let pushed = analysis.frames_in(contact.indices.start..last.index() + 1).rfind(Frame::is_pushed);
        let first = pushed.map_or(contact.indices.start, |pushed| pushed.index());
        let frames: Vec<Frame<'a>> = analysis.frames_in(first + 1..last.index() + 1).collect();
        if frames.is_empty() {
            return Err(if pushed.is_some() { NotComparable::Pushed } else { NotComparable::TooShort });
        }
        Self::of_frames(analysis, frames, contact, objective).ok_or(NotComparable::UnknownFrames)
    }

    fn of_frames(
        analysis: &'a Analysis,
        frames: Vec<Frame<'a>>,
        contact: &Contact,
        objective: Objective,
    ) -> Option<Self> {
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
            DVec2 { x, y } if x.abs() > 1.01 * y.abs() => {
                if x > 0.0 {
                    Buttons::FORWARD
                } else {
                    Buttons::BACK
                }
            }
            DVec2 { y, .. } if y > 0.0 || y == 0.0 && side < 0.0 => Buttons::RIGHT,
            _ => Buttons::LEFT,
        };
        // A player who starts slowly may be climbing as well as going along.
        let is_climb = is_slope && start.speed() < SLOW_SPEED;
        let followed = |(at, &player): (usize, &Player)| {
            let turn = if is_climb && at == 0 { side * CLIMB_DEG.to_radians() } else { 0.0 };
            (player, Some(DVec2::from_angle(turn).rotate((level * side).truncate())))
        };
        let lowest_z = path.iter().map(|player| player.origin.z).fold(start.origin.z, f64::min);
        let exit = Exit {
            objective: if is_slope && Objective::OF_CONTACTS.contains(&objective) {
                objective
            } else {
                Objective::Speed
            },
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
        let hazards =
            analysis.timeline().scene_at(first.index()).map(|scene| Hazards::beside(&scene, &start, &path));
        let task = Task {
            start,
            settings: *frames[0].settings(),
            last_command: first.command().unwrap_or_default(),
            last_turn_deg: 0.0,
            hand: Hand::of(&own),
            line_hand: Hand::of(&own),
            own,
            headings: Headings::of(&start, path.iter().enumerate().map(followed)),
            track: path.into_iter().map(|player| Footprint { player, surface: Some(0) }).collect(),
            terrain: Terrain {
                surfaces: vec![Surface::new(plane, Vec::new(), Vec::new())],
                knowledge: Knowledge::OnePlane(reruns),
                hazards,
                ..Terrain::default()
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
        let aimed = |keyed: Command, u_deg: f64| {
            let heading = player.velocity.truncate().normalize_or(self.exit.forward.truncate());
            let yaw_deg = DVec2::new(keyed.forward, -keyed.side).angle_to(heading).to_degrees() + u_deg
                - player.punch_deg.y;
            Command { yaw_deg: sendable_deg(yaw_deg), up: 0.0, ..keyed }
        };
        let held = held_in(&self.task.last_command);
        let key = one_key(held, self.key);
        let one_key = with_keys(
            own,
            key,
            if at == 0 { held } else { key },
            player.speed_limit(self.frames[at].settings()),
        );
        match control {
            Control::U(u_deg) => aimed(own, u_deg),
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
