//! The article's question, with no demo: how far, and how high, can a jump go over a given ramp?

use std::rc::Rc;

use glam::{DVec2, DVec3};
use kzdem_physics::{Buttons, Command, Hull, OpenAir, Plane, Player, Settings, TRACE_GAP, step, theory};
use thiserror::Error;

use crate::bound;
use crate::line::direction::Headings;
use crate::line::goals::jump::{Aim, Flight};
use crate::line::hand::moves_of;
use crate::line::plan::Outset;
use crate::line::search::{self, Scope, better};
use crate::line::task::{Footprint, Task};
use crate::line::terrain::{Edge, Surface, Terrain};
use crate::line::{Hand, Line};

/// The hand of the `human` line: about that of the record slide jump on ksz_brickjumps.
const HAND: Hand = Hand { move_key_changes: 8, key_changes: 9, turn_deg: 3.6, turn_change_deg: 0.65 };
/// The take-offs that are tried lie above these shares of the ramp's usable height.
const TOUCH_SHARES: [f64; 3] = [0.85, 0.6, 0.35];
/// The script that a search starts from strafes for this many frames each way, and ends after so many.
const STRAFE_FRAMES: usize = 12;
const MAX_SCRIPT_FRAMES: usize = 1200;
/// No size may pass this, in units or u/s.
const MAX_SIZE: f64 = 4096.0;

/// A ramp beside the way of a jump. The jump leaves a platform along the ramp, and lands as high as it left.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SlideCourse {
    /// The ramp's angle to the horizontal.
    pub tilt_deg: f64,
    /// How far it rises from its foot.
    pub height: f64,
    /// How long it is along the jump.
    pub length: f64,
    /// How far ahead of the take-off it begins.
    pub gap: f64,
    /// The height of the platform above the ramp's foot.
    pub platform: f64,
    /// The speed before the take-off.
    pub prestrafe: f64,
    /// The length of a command.
    pub msec: u8,
    /// The server's settings.
    pub settings: Settings,
    /// The player's speed limit.
    pub max_speed: f64,
}

impl Default for SlideCourse {
    /// The ramp of the article's slide long jump, with a platform level with its top.
    fn default() -> Self {
        Self {
            tilt_deg: 257_f64.atan2(224.0).to_degrees(),
            height: 257.0,
            length: 512.0,
            gap: 64.0,
            platform: 257.0,
            prestrafe: 275.0,
            msec: 10,
            settings: Settings::default(),
            max_speed: 250.0,
        }
    }
}

/// Why a course has no slide jump.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub enum CourseError {
    /// The ramp is flat enough to stand on, or is a wall.
    NoSlide,
    /// A size is not positive, or is past the limit.
    OutOfRange,
    /// No line was found that rides the ramp.
    OutOfReach,
}

/// The best lines for one objective.
#[derive(Debug, Clone, PartialEq)]
pub struct BestJump {
    /// The last place on the platform, at the height of the feet. The ramp's foot runs along the x axis.
    pub takeoff: DVec3,
    /// The state after the take-off frame.
    pub start: Player,
    /// With [`SlideJump::hand`].
    pub human: Option<Line>,
    /// With any key and view in any frame.
    pub engine: Line,
    /// No line from this take-off gives more.
    pub bound: Option<f64>,
}

/// What is possible on a [`SlideCourse`].
#[derive(Debug, Clone, PartialEq)]
pub struct SlideJump {
    /// The course.
    pub course: SlideCourse,
    /// The limits of the `human` lines.
    pub hand: Hand,
    /// The outline of the ramp, where the origin of a standing player meets it.
    pub outline: Vec<DVec3>,
    /// The longest distance. Absent if no line was found that comes back up to the platform's height.
    pub longest: Option<BestJump>,
    /// The highest ledge above the platform.
    pub highest: BestJump,
}

impl SlideCourse {
    /// The ramp rises to the right of a jump along +x. The hull meets it with a lower edge.
    fn surface(&self) -> Surface {
        let (sin, cos) = self.tilt_deg.to_radians().sin_cos();
        let half = Hull::Standing.half_size();
        let corner = |x: f64, z: f64| DVec3::new(x, half.y - z * cos / sin, z + half.z);
        let [first, last] = [self.gap - half.x, self.gap + self.length + half.x];
        let corners = vec![
            corner(first, 0.0),
            corner(last, 0.0),
            corner(last, self.height),
            corner(first, self.height),
        ];
        let edge = |normal: DVec3, through: DVec3| Edge {
            plane: Plane { normal, distance: normal.dot(through) },
            end: Some(0.0),
        };
        let mut edges = vec![
            edge(DVec3::X, corners[0]),
            edge(DVec3::NEG_X, corners[1]),
            edge(DVec3::NEG_Z, corners[2]),
            edge(DVec3::Z, corners[0]),
        ];
        // There is a floor at the foot, so no line goes below it.
        edges[3].end = None;
        let normal = DVec3::new(0.0, sin, cos);
        Surface::new(Plane { normal, distance: normal.dot(corners[0]) }, edges, corners)
    }

    /// The jump from above `share` of the ramp's usable height, with a plain script for its player.
    fn task(&self, aim: Aim, share: f64) -> Option<(Task<'static>, Flight)> {
        let surface = self.surface();
        let touch_z = self.height.min(self.platform) * share;
        let takeoff = DVec3::new(
            0.0,
            surface.corners[0].lerp(surface.corners[3], touch_z / self.height).y,
            self.platform + TRACE_GAP,
        );
        let mut runner =
            Player { origin: takeoff + DVec3::Z * Hull::Standing.half_size().z, ..Player::default() };
        runner.velocity.x = self.prestrafe;
        runner.max_speed = self.max_speed;
        let mut settings = self.settings;
        settings.jump_speed_cap = false;
        let last_command = Command { msec: self.msec, buttons: Buttons::JUMP, ..Command::default() };
        let start =
            step(&runner, &last_command, &settings, &Plane::touched_at(runner.origin, DVec3::Z)).player;

        let flight = Flight {
            aim,
            takeoff,
            level_z: takeoff.z,
            floor_from: Some(0.0),
            lower_floor_z: None,
            last_slide: Some(0),
        };
        let mut task = Task {
            start,
            settings,
            last_command,
            last_turn_deg: 0.0,
            own: vec![last_command],
            track: Vec::new(),
            terrain: Terrain { surfaces: vec![surface], ..Terrain::default() },
            goal: Rc::new(flight),
            hand: HAND,
            headings: Headings { least: -90_f64.to_radians(), most: 90_f64.to_radians() },
            last_touch_s: 2.0 * (self.gap + self.length + Hull::WIDTH) / self.prestrafe.max(self.max_speed)
                + 1.0,
        };
        (task.own, task.track) = self.script(&task)?;
        Some((task, flight))
    }

    /// Strafes to the ramp, rides it about level to its end, and strafes on for a while.
    fn script(&self, task: &Task<'_>) -> Option<(Vec<Command>, Vec<Footprint>)> {
        let surface = &task.terrain.surfaces[0];
        let mut player = task.start;
        let mut commands = Vec::new();
        let mut track: Vec<Footprint> = Vec::new();
        let mut since_ride = None;
        while since_ride < Some(4 * STRAFE_FRAMES) && commands.len() < MAX_SCRIPT_FRAMES {
            let is_riding = since_ride == Some(0);
            let is_left =
                !is_riding && ((commands.len() + STRAFE_FRAMES / 2) / STRAFE_FRAMES).is_multiple_of(2);
            let along = if is_riding { (16.0 + 0.1 * player.velocity.z).clamp(5.0, 26.0) } else { 16.0 };
            let keys = if is_left { Buttons::LEFT } else { Buttons::RIGHT };
            let moves = moves_of(keys, keys, player.speed_limit(&task.settings));
            let lead_deg = (theory::u_deg(player.speed(), along) - 90.0) * if is_left { 1.0 } else { -1.0 };
            let yaw_deg =
                player.velocity.truncate().normalize_or(DVec2::X).to_angle().to_degrees() + lead_deg;
            let command = Command {
                msec: self.msec,
                yaw_deg,
                forward: moves.x,
                side: moves.y,
                buttons: keys,
                ..Command::default()
            };
            let is_over =
                since_ride.is_none_or(|frames| frames == 0) && player.origin.x < surface.corners[1].x;
            let is_over = is_over && (is_riding || surface.spans(&player, 0.0));
            let stepped = if is_over {
                step(&player, &command, &task.settings, &surface.plane)
            } else {
                step(&player, &command, &task.settings, &OpenAir)
            };
            player = stepped.player;
            let rides = is_over && (is_riding || !stepped.events.clips().is_empty());
            since_ride = if rides { Some(0) } else { since_ride.map(|frames| frames + 1) };
            commands.push(command);
            track.push(Footprint { player, surface: rides.then_some(0) });
        }
        since_ride.map(|_| (commands, track))
    }

    fn best(&self, aim: Aim) -> Option<BestJump> {
        let solve = |share: f64| {
            let (task, flight) = self.task(aim, share)?;
            let lines = search::lines(&task, Outset::at_start(&task), Scope::Both, f64::MIN);
            Some(BestJump {
                takeoff: flight.takeoff,
                start: task.start,
                engine: better(lines.engine, lines.human.clone())?.line(1),
                human: lines.human.map(|found| found.line(1)),
                bound: bound::jump::of(&task, &flight),
            })
        };
        let rank =
            |best: &BestJump| best.human.as_ref().map_or(best.engine.value - MAX_SIZE, |human| human.value);
        TOUCH_SHARES.into_iter().filter_map(solve).max_by(|a, b| rank(a).total_cmp(&rank(b)))
    }
}

impl SlideJump {
    /// Finds the longest and the highest jump on `course`.
    ///
    /// # Errors
    /// If the course is impossible, or its ramp cannot be reached.
    pub fn on(course: &SlideCourse) -> Result<Self, CourseError> {
        if !(course.tilt_deg > theory::min_slide_tilt_deg() && course.tilt_deg <= 89.0) {
            return Err(CourseError::NoSlide);
        }
        let sizes = [
            course.height,
            course.length,
            course.gap.abs() + 1.0,
            course.platform,
            course.prestrafe,
            course.max_speed,
            course.settings.gravity,
        ];
        if !sizes.iter().all(|size| (1.0..=MAX_SIZE).contains(size)) || course.msec == 0 {
            return Err(CourseError::OutOfRange);
        }
        Ok(Self {
            course: *course,
            hand: HAND,
            outline: course.surface().corners,
            highest: course.best(Aim::Ledge).ok_or(CourseError::OutOfReach)?,
            longest: course.best(Aim::Distance),
        })
    }
}
