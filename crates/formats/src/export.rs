//! A line as a file for other programs: a table, a TAS script or a server's replay.

use hltas::HLTAS;
use hltas::types::{ActionKeys, AutoMovement, FrameBulk, Line as ScriptLine, MovementKeys};
use kzdem_coach::{FastestLine, Line, LineFrame, PlaceLine, RunFrame};
use kzdem_demo::server_replay::{self, ReplayFrame};
use kzdem_physics::{ANGLE_STEP_DEG, Buttons, Command, Player, Settings};

use kzdem_report::digits::round;

const CSV_HEADER: &str = "msec,yaw,pitch,forward,side,buttons,x,y,z,vx,vy,vz\n";
const STATE_DECIMALS: usize = 4;
/// The game cuts an angle down to a whole step. From the middle of a step, no rounding leads to another.
const HALF_ANGLE_STEP_DEG: f64 = ANGLE_STEP_DEG / 2.0;

/// A line's commands, with the state that they start from.
#[derive(Debug, Clone)]
pub struct Script {
    start: Player,
    settings: Settings,
    frames: Vec<RunFrame>,
}

impl Script {
    /// The line of a run.
    pub fn of_run(FastestLine { start, settings, frames, .. }: FastestLine) -> Self {
        Self { start, settings, frames }
    }

    /// The line of one of its places.
    pub fn of_place(line: &PlaceLine) -> Self {
        Self { start: line.start, settings: line.settings, frames: line.frames.clone() }
    }

    /// The line of a jump or a ride.
    pub fn of_line(start: Player, settings: Settings, line: &Line) -> Self {
        let frame =
            |&LineFrame { command, player, .. }| RunFrame { command: command.as_sent(), player, kept: None };
        Self { start, settings, frames: line.frames.iter().map(frame).collect() }
    }

    /// How long its commands last.
    pub fn seconds(&self) -> f64 {
        self.frames.iter().map(|frame| frame.command.seconds()).sum()
    }

    /// Each command and the state after it, under a row that holds the start. That row is not rounded, since the
    /// rest follows from it.
    pub fn csv(&self) -> Vec<u8> {
        let row = |command: &Command, player: &Player, rounded: &dyn Fn(f64) -> f64| {
            let Command { msec, yaw_deg, pitch_deg, forward, side, buttons, .. } = *command;
            let state = [player.origin, player.velocity].map(|vector| vector.to_array().map(rounded));
            // Adding zero takes the sign off a zero.
            let [yaw, pitch, forward, side] = [yaw_deg, pitch_deg, forward, side].map(|value| value + 0.0);
            let state: Vec<String> =
                state.as_flattened().iter().map(|value| (value + 0.0).to_string()).collect();
            format!("{msec},{yaw},{pitch},{forward},{side},{},{}\n", buttons.bits(), state.join(","))
        };
        let mut text = CSV_HEADER.to_owned() + &row(&self.before_first(), &self.start, &|value| value);
        let rounded = |value| round(value, STATE_DECIMALS);
        text.extend(self.frames.iter().map(|frame| row(&frame.command, &frame.player, &rounded)));
        text.into_bytes()
    }

    /// A command of no length that stands for the start.
    fn before_first(&self) -> Command {
        let Command { yaw_deg, pitch_deg, .. } =
            self.frames.first().map(|first| first.command).unwrap_or_default();
        Command { yaw_deg, pitch_deg, buttons: self.start.previous_buttons, ..Command::default() }
    }

    /// A script for BunnymodXT. It puts the player in place at the start, and after each frame that is kept as the
    /// player had it.
    pub fn hltas(&self) -> Vec<u8> {
        let Settings { gravity, max_speed, accelerate, air_accelerate, friction, .. } = self.settings;
        let rules = format!(
            " Made by kzdem for sv_gravity {gravity}, sv_maxspeed {max_speed}, sv_accelerate {accelerate}, \
             sv_airaccelerate {air_accelerate}, sv_friction {friction}, and a player's gravity of {}",
            self.start.gravity_factor
        );
        let mut lines = vec![ScriptLine::Comment(rules)];
        let mut placed = Some(&self.start);
        let (mut before, mut speeds) = (Command::default(), String::new());
        for frame in &self.frames {
            if frame.is_seam() {
                placed = Some(&frame.player);
                continue;
            }
            let mut bulk = frame_bulk(&frame.command);
            let has_new_speeds =
                std::mem::replace(&mut speeds, key_speeds(&before, &frame.command)) != speeds;
            let console: Vec<String> =
                placed.map(placing).into_iter().chain(has_new_speeds.then(|| speeds.clone())).collect();
            bulk.console_command = (!console.is_empty()).then(|| console.join(";"));
            lines.push(ScriptLine::FrameBulk(bulk));
            before = frame.command;
            placed = frame.kept.map(|_| &frame.player);
        }
        let mut bytes = Vec::new();
        HLTAS { lines, ..HLTAS::default() }.to_writer(&mut bytes).expect("writing to memory cannot fail");
        bytes
    }

    /// The replay that an HL KZ server plays as a bot.
    pub fn server_replay(&self) -> Vec<u8> {
        let first = RunFrame { command: self.before_first(), player: self.start, kept: None };
        let frames = || self.frames.iter().filter(|frame| !frame.is_seam());
        // A run ends by using the stop button.
        let next_buttons = frames().map(|frame| frame.command.buttons).chain([Buttons::USE]);
        let mut time_s = 0.0;
        server_replay::write([&first].into_iter().chain(frames()).zip(next_buttons).map(
            |(frame, buttons)| {
                time_s += frame.command.seconds();
                ReplayFrame {
                    time_s: time_s as f32,
                    origin: frame.player.origin.as_vec3().to_array(),
                    pitch_deg: frame.command.pitch_deg as f32,
                    yaw_deg: frame.command.yaw_deg as f32,
                    next_buttons: buttons.bits(),
                }
            },
        ))
    }
}

fn placing(Player { origin, velocity, .. }: &Player) -> String {
    let [origin, velocity] =
        [origin, velocity].map(|vector| format!("{} {} {}", vector.x, vector.y, vector.z));
    format!("bxt_ch_set_pos {origin};bxt_ch_set_vel {velocity}")
}

/// The settings under which the keys give the move of `command`. A key that was not down `before` gives half.
fn key_speeds(before: &Command, command: &Command) -> String {
    let speed = |before: f64, amount: f64| amount.abs() * if before * amount > 0.0 { 1.0 } else { 2.0 };
    let (along, across) = (speed(before.forward, command.forward), speed(before.side, command.side));
    format!("cl_forwardspeed {along};cl_backspeed {along};cl_sidespeed {across}")
}

fn frame_bulk(command: &Command) -> FrameBulk {
    let angle = |deg: f64| if deg == 0.0 { 0.0 } else { (deg + HALF_ANGLE_STEP_DEG.copysign(deg)) as f32 };
    let is_down = |button| command.buttons.contains(button);
    // The game cuts a frame's time down to whole milliseconds, so this is a hair more.
    let mut bulk = FrameBulk::with_frame_time(format!("0.{:03}000001", command.msec));
    bulk.auto_actions.movement = Some(AutoMovement::SetYaw(angle(command.yaw_deg)));
    bulk.pitch = Some(angle(command.pitch_deg));
    bulk.movement_keys = MovementKeys {
        forward: command.forward > 0.0,
        back: command.forward < 0.0,
        right: command.side > 0.0,
        left: command.side < 0.0,
        ..MovementKeys::default()
    };
    bulk.action_keys = ActionKeys {
        jump: is_down(Buttons::JUMP),
        duck: is_down(Buttons::DUCK),
        use_: is_down(Buttons::USE),
        ..ActionKeys::default()
    };
    bulk
}
