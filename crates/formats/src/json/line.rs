//! Lines and tips in JSON. Their states and commands keep every digit, so that a replay gives the figure.

use kzdem_coach as coach;
use kzdem_physics::Player;
use schemars::JsonSchema;
use serde::Serialize;

use kzdem_report::digits::{round, round_up};

/// Objectives and losses are given to this many decimals.
pub(super) const DECIMALS: usize = 3;

/// The state just before a line's first command.
#[derive(Serialize, JsonSchema)]
pub(super) struct Start {
    origin: [f64; 3],
    velocity: [f64; 3],
    ducked: bool,
    /// The player's own speed limit; 0 for none.
    max_speed: f64,
    on_ground: bool,
    /// A duck has begun and not finished.
    duck_under_way: bool,
    duck_timer_ms: f64,
    /// What is left of Counter-Strike's slowdown after a jump.
    stamina_ms: f64,
    /// The buttons of the command before.
    previous_buttons: u16,
    base_velocity: [f64; 3],
    /// Recoil: pitch, yaw and roll.
    punch_deg: [f64; 3],
    gravity_factor: f64,
    friction_factor: f64,
}

impl From<&Player> for Start {
    fn from(player: &Player) -> Self {
        Self {
            origin: player.origin.into(),
            velocity: player.velocity.into(),
            ducked: player.ducked,
            max_speed: player.max_speed,
            on_ground: player.on_ground,
            duck_under_way: player.duck_under_way,
            duck_timer_ms: player.duck_timer_ms,
            stamina_ms: player.stamina_ms,
            previous_buttons: player.previous_buttons.bits(),
            base_velocity: player.base_velocity.into(),
            punch_deg: player.punch_deg.into(),
            gravity_factor: player.gravity_factor,
            friction_factor: player.friction_factor,
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Command {
    frame: i32,
    msec: u8,
    yaw: f64,
    forward: f64,
    side: f64,
    /// The engine's bits: 2 jump, 4 duck.
    buttons: u16,
}

pub(super) fn commands(frames: &[coach::LineFrame]) -> Vec<Command> {
    let command = |coach::LineFrame { frame, command, .. }: &coach::LineFrame| Command {
        frame: *frame,
        msec: command.msec,
        yaw: command.yaw_deg,
        forward: command.forward + 0.0,
        side: command.side + 0.0,
        buttons: command.buttons.bits(),
    };
    frames.iter().map(command).collect()
}

/// A line is null if its search failed, so that what was possible is not known.
#[derive(Serialize, JsonSchema)]
pub(super) struct Lines {
    /// With no more key changes, and no faster a view, than `hand`.
    human: Option<Line>,
    /// With any key and view in any frame.
    engine: Option<Line>,
}

impl Lines {
    pub fn new(human: Option<&coach::Line>, engine: Option<&coach::Line>) -> Self {
        let [human, engine] = [human, engine].map(|line| line?.known().map(Line::from));
        Self { human, engine }
    }
}

#[derive(Serialize, JsonSchema)]
struct Line {
    value: f64,
    /// `converged`; `unconverged` if the search had not come to rest; `player` if it found nothing better.
    origin: &'static str,
    /// The first and the last frame that a ramp or wall clipped.
    touches: Option<[i32; 2]>,
    /// For a jump without the map: how many units it goes to the left and to the right of the player's path.
    room: Option<[f64; 2]>,
    commands: Vec<Command>,
}

impl From<&coach::Line> for Line {
    fn from(line: &coach::Line) -> Self {
        Self {
            value: round(line.value, DECIMALS),
            origin: line.origin.into_str(),
            touches: line.touches.map(Into::into),
            room: line.room.map(|room| [room.left, room.right].map(|side| round_up(side, 1))),
            commands: commands(&line.frames),
        }
    }
}

/// The limits of a `human` line.
#[derive(Serialize, JsonSchema)]
pub(super) struct Hand {
    move_key_changes: usize,
    /// Of the move keys or the duck key.
    key_changes: usize,
    /// The fastest turn of the view, in degrees per frame.
    turn_deg: f64,
    /// The largest change of that from one frame to the next.
    turn_change_deg: f64,
    /// The root mean square of those changes, which the line aims not to pass.
    usual_change_deg: f64,
}

impl From<coach::Hand> for Hand {
    fn from(hand: coach::Hand) -> Self {
        Self {
            move_key_changes: hand.move_key_changes,
            key_changes: hand.key_changes,
            turn_deg: round(hand.turn_deg, 4),
            turn_change_deg: round(hand.turn_change_deg, 4),
            usual_change_deg: round(hand.usual_change_deg, 4),
        }
    }
}

/// One change to the player's own commands.
#[derive(Serialize, JsonSchema)]
pub(super) struct Tip {
    text: String,
    first_frame: i32,
    last_frame: i32,
    /// Its view less the player's at `last_frame`; left is positive. Null for a tip about keys.
    turn_deg: Option<f64>,
    /// What it adds to the objective when followed exactly. In a ride, that is at the player's exit height.
    worth: f64,
    /// The median of what it adds with a hand's errors. Tips rank by it, and `text` gives it.
    typical_worth: f64,
    /// The share of those tries that it wins, from 0 to 1.
    success: f64,
    /// What it does to the speed at the end.
    speed_change: f64,
    speed_3d_change: f64,
    vz_change: f64,
    /// And to the time until then.
    time_change_s: f64,
    /// For a ride without the map: how many units higher than the player it rides a ramp; negative for lower.
    room: Option<f64>,
    /// The state before the first command. Only in a ride can it differ from the `start` of the lines.
    start: Start,
    /// The whole line with this one change, up to where it is judged.
    commands: Vec<Command>,
}

pub(super) fn tips(tips: &[coach::Tip], texts: Vec<String>) -> Vec<Tip> {
    let tip = |(tip, text): (&coach::Tip, String)| Tip {
        text,
        first_frame: tip.first_frame,
        last_frame: tip.last_frame,
        turn_deg: tip.turn_deg,
        worth: round(tip.worth, DECIMALS),
        typical_worth: round(tip.verdict.typical_worth, DECIMALS),
        success: tip.verdict.success,
        start: (&tip.start).into(),
        speed_change: round(tip.speed_change, DECIMALS),
        speed_3d_change: round(tip.speed_3d_change, DECIMALS),
        vz_change: round(tip.vz_change, DECIMALS),
        time_change_s: round(tip.time_change_s, DECIMALS),
        room: tip.room.map(|room| round(room, 1)),
        commands: commands(&tip.frames),
    };
    tips.iter().zip(texts).map(tip).collect()
}

/// Rounds up, so that it is still a bound.
pub(super) fn bound(bound: Option<f64>) -> Option<f64> {
    bound.map(|bound| round_up(bound, DECIMALS))
}

/// The steps by which `from` rises. Rounding the running total keeps the rounded steps adding up.
pub(super) fn parts(from: f64, amounts: impl Iterator<Item = f64>) -> impl Iterator<Item = f64> {
    amounts.scan(from, |total, amount| {
        let before = round(*total, DECIMALS);
        *total += amount;
        Some(round(round(*total, DECIMALS) - before, DECIMALS))
    })
}
