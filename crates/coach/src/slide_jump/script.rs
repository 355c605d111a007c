//! The task of a jump over a course, with a plain script in place of a player.

use std::rc::Rc;

use glam::{DVec2, DVec3};
use kzdem_physics::{
    ANGLE_STEP_DEG, Buttons, Command, Hull, OpenAir, Plane, Player, TRACE_GAP, step, theory,
};

use super::course::SlideCourse;
use crate::line::Hand;
use crate::line::direction::Headings;
use crate::line::goals::jump::{Aim, Flight};
use crate::line::hand::moves_of;
use crate::line::limit::EDGE_MARGIN;
use crate::line::task::{Footprint, Task};
use crate::line::terrain::Terrain;

/// A good hand at 100 fps: about that of the record slide jump on ksz_brickjumps.
const HAND: Hand =
    Hand { move_key_changes: 8, key_changes: 9, turn_deg: 3.6, turn_change_deg: 0.65, usual_change_deg: 0.3 };
/// It holds a key for at least this many milliseconds.
pub(super) const LEAST_HOLD_MSEC: u8 = 50;
/// However short a frame, its turn can differ from the last by one count of the mouse: about this much.
const MOUSE_COUNT_DEG: f64 = 0.06;
/// A script strafes for this long each way, this often after the ramp, and for no longer than this in all.
const STRAFE_S: f64 = 0.12;
const LAST_STRAFES: f64 = 6.0;
const MAX_SCRIPT_S: f64 = 20.0;
/// A line may leave the ramp this much later than one that keeps to running speed.
const SPARE_S: f64 = 0.3;
/// A line is given at least this long after its last touch.
const LAST_FLIGHT_S: f64 = 2.0;

impl SlideCourse {
    fn seconds(&self) -> f64 {
        f64::from(self.msec) / 1000.0
    }

    /// The length of a frame as a share of 10 ms, and at most 1.
    pub(super) fn shortness(&self) -> f64 {
        (self.seconds() / 0.01).min(1.0)
    }

    /// A good hand moves as fast at any frame rate.
    fn smooth_hand(&self) -> Hand {
        let frame = self.seconds() / 0.01;
        Hand {
            turn_deg: HAND.turn_deg * frame,
            // A plan leaves a step of the angle free for rounding, which must not slow it in short frames.
            turn_change_deg: (HAND.turn_change_deg - ANGLE_STEP_DEG) * frame * frame + ANGLE_STEP_DEG,
            usual_change_deg: HAND.usual_change_deg * frame * frame,
            ..HAND
        }
    }

    /// The same hand as the game sees it, through the counts of a mouse.
    pub(super) fn hand(&self) -> Hand {
        let hand = self.smooth_hand();
        Hand { turn_change_deg: hand.turn_change_deg.max(MOUSE_COUNT_DEG), ..hand }
    }

    /// The fewest frames for which it holds a key.
    pub(super) fn least_hold(&self) -> usize {
        LEAST_HOLD_MSEC.div_ceil(self.msec).into()
    }

    /// A slide jump keeps going. It has the time to fall to the ramp's top after a take-off at `vz`, and then to run
    /// the ramp's length. Given longer, a player could stop on the ramp and crawl up it, which is another feat.
    fn latest_exit_s(&self, vz: f64) -> f64 {
        let gravity = self.settings.gravity;
        let fall_s =
            (vz + (vz * vz + 2.0 * gravity * (self.platform - self.height).max(0.0)).sqrt()) / gravity;
        fall_s.max(self.gap / self.max_speed) + (self.length + Hull::WIDTH) / self.max_speed + SPARE_S
    }

    /// The jump from `takeoff_y`. It has no player, and its own commands only give the length of a frame.
    pub(super) fn task(&self, aim: Aim, takeoff_y: f64) -> (Task<'static>, Flight) {
        let takeoff = DVec3::new(0.0, takeoff_y, self.platform + TRACE_GAP);
        let mut runner =
            Player { origin: takeoff + DVec3::Z * Hull::Standing.half_size().z, ..Player::default() };
        runner.velocity.x = self.prestrafe;
        runner.max_speed = self.max_speed;
        let mut settings = self.settings;
        settings.jump_speed_cap = false;
        let last_command = Command { msec: self.msec, buttons: Buttons::JUMP, ..Command::default() };
        let start =
            step(&runner, &last_command, &settings, &Plane::touched_at(runner.origin, DVec3::Z)).player;

        // A block begins only where the line comes down, so no floor pulls the line in before that.
        let is_for_block = matches!(aim, Aim::Block(_));
        let flight = Flight {
            aim,
            takeoff,
            level_z: takeoff.z + if is_for_block { self.block_height } else { 0.0 },
            floor_from: (!is_for_block).then_some(0.0),
            lower_floor_z: None,
            last_slide: Some(0),
        };
        let last_touch_s = self.latest_exit_s(start.velocity.z);
        let task = Task {
            start,
            settings,
            last_command,
            last_turn_deg: 0.0,
            own: vec![
                last_command;
                ((last_touch_s + LAST_FLIGHT_S).min(MAX_SCRIPT_S) / self.seconds()) as usize
            ],
            track: Vec::new(),
            terrain: Terrain { surfaces: vec![self.surface()], fences: self.fences(), ..Terrain::default() },
            goal: Rc::new(flight),
            hand: self.hand(),
            line_hand: self.smooth_hand(),
            headings: Headings { least: -90_f64.to_radians(), most: 90_f64.to_radians() },
            last_touch_s,
        };
        (task, flight)
    }

    /// The same for a plan. A line that strays from its plan must not leave the ramp too soon. In short frames a plan
    /// cannot keep a margin from the edge that it crosses, so its ramp ends that much sooner instead.
    pub(super) fn planned_task(&self, aim: Aim, takeoff_y: f64) -> (Task<'static>, Flight) {
        let (mut task, flight) = self.task(aim, takeoff_y);
        let inset = EDGE_MARGIN * (1.0 - self.shortness());
        task.terrain.surfaces[0] =
            Self { length: self.length - inset, height: self.height - inset, ..*self }.surface();
        task.terrain.fences.iter_mut().for_each(|fence| fence.plane.distance += EDGE_MARGIN);
        (task, flight)
    }

    /// `task` with a player who strafes to the ramp, rides it about level to its end, and strafes on for a while.
    /// Absent if that player comes down before the ramp or beside it. One who comes down too late rides on past its end,
    /// and the solver finds the detour that mends that.
    pub(super) fn scripted<'a>(&self, task: &Task<'a>) -> Option<Task<'a>> {
        let surface = &task.terrain.surfaces[0];
        let [strafe, last, most] = [STRAFE_S, LAST_STRAFES * STRAFE_S, MAX_SCRIPT_S]
            .map(|seconds| (seconds / self.seconds()).ceil() as usize);
        let air = theory::Air::new(&task.settings, &task.start, self.seconds());
        // The push that balances gravity on the ramp, and the one that a strafe has.
        let level_dv = air.gravity_dv * self.tilt_deg.to_radians().tan();
        let strafe_dv = (1.75 * air.gravity_dv).min(air.key.max_dv);
        let mut player = task.start;
        let mut commands = Vec::new();
        let mut track: Vec<Footprint> = Vec::new();
        let mut since_ride = None;
        let mut end_x = surface.corners[1].x;
        while since_ride < Some(last) && commands.len() < most {
            let is_riding = since_ride == Some(0);
            let is_left = !is_riding && ((commands.len() + strafe / 2) / strafe).is_multiple_of(2);
            let dv = if is_riding {
                (level_dv - 10.0 * self.seconds() * player.velocity.z).max(0.0)
            } else {
                strafe_dv
            };
            let along = air.key.target_speed - dv.min(air.key.max_dv).min(air.key.target_speed);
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
            if since_ride.is_none() {
                end_x = end_x.max(player.origin.x + self.length / 2.0);
            }
            let mut abreast = player;
            abreast.origin.x = player.origin.x.min(surface.corners[1].x);
            let is_over = since_ride.is_none_or(|frames| frames == 0)
                && player.origin.x < end_x
                && player.origin.z > -self.height
                && (is_riding || surface.spans(&abreast, 0.0));
            if is_over && surface.plane.height_of(player.origin) < -1.0 {
                // It ran into the ramp's end.
                return None;
            }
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
        since_ride.map(|_| Task { own: commands, track, ..task.clone() })
    }
}
