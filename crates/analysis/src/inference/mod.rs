//! Makes a recording of a server replay, which holds only positions, views and buttons.
//!
//! `follower` plays each command that `hand` allows from the last state, and takes the one that reaches the next
//! position. `settings` does that under each usual set of settings, and keeps
//! the one that reaches most. A state is stored only where the positions prove it. The frames between are left
//! to [`crate::replay`], like those that a remote server left out.

mod follower;
mod hand;
mod map_fit;
mod settings;

use glam::{DVec3, Vec3};
use kzdem_demo::server_replay::{ReplayFrame, ReplayName, ServerReplay};
use kzdem_demo::{Header, Precision};
use kzdem_map::Map;
use kzdem_physics::Buttons;

use crate::recording::keys::KeyLog;
use crate::recording::tick::{Detail, Input, Mode, Sample, Status, Tick, Witness};
use crate::{DemoInfo, DemoKind, Recording, Warning};
use follower::Followed;
pub use map_fit::was_played_in;

/// The steps in which a stock server sends its states. The replay's tolerances are made for them.
const STOCK_ORIGIN_STEP: f64 = 1.0 / 128.0;
const STOCK_VELOCITY_STEP: f64 = 1.0 / 8.0;

impl Recording {
    /// Infers the velocities, commands, ducks and settings of a server replay, in its map if that is known.
    pub fn infer(replay: &ServerReplay, name: &ReplayName, map: Option<&Map>) -> Self {
        let frames = &replay.frames;
        let (settings, move_vars) = settings::infer(frames, map);
        let followed = follower::follow(frames, &settings, map);
        // A velocity and the truth lie in one interval, so they differ by up to twice its rounding.
        // Half a step is a little more than that.
        let rounding = followed.iter().filter(|frame| frame.is_proved).map(|frame| frame.rounding);
        let velocity_step = rounding.fold(STOCK_VELOCITY_STEP, |step, rounding| step.max(5.0 * rounding));
        let start_s = frames.first().map_or(0.0, |first| first.time_s);
        let mut held = Buttons::empty();
        let tick = |(number, (frame, followed)): (i32, (&ReplayFrame, &Followed))| {
            let command = followed.command;
            let keys = KeyLog::of(std::mem::replace(&mut held, command.buttons), command.buttons);
            let [forward, side] = [command.forward, command.side].map(|amount| amount as f32);
            Tick {
                number,
                time_s: frame.time_s - start_s,
                pitch_deg: command.pitch_deg as f32,
                yaw_deg: command.yaw_deg as f32,
                keys,
                settings: 0,
                follows: number > 0,
                input: followed.is_timed.then_some(Input {
                    msec: command.msec,
                    buttons: command.buttons,
                    forward,
                    side,
                    up: 0.0,
                }),
                sample: followed.is_proved.then(|| Sample {
                    velocity: as_stored(followed.player.velocity, velocity_step),
                    on_ground: followed.player.on_ground,
                    witness: Witness::Server,
                }),
            }
        };
        let ticks: Vec<Tick> = (0..).zip(frames.iter().zip(&followed)).map(tick).collect();

        let mut info = DemoInfo::new(&Header::new(&name.map, "valve"));
        info.kind = DemoKind::ServerReplay;
        info.network_protocol = None;
        info.steam_id = name.steam_id;
        (info.frames, info.recorded_frames) =
            (ticks.len(), ticks.iter().filter(|tick| tick.input.is_some()).count());
        info.duration_s = ticks.last().map_or(0.0, |last| last.time_s.into());
        info.segments[0].last_frame = ticks.last().map_or(0, |last| last.number);
        info.segments[0].map_checksum = map.map_or(0, Map::checksum);
        let warning = |(damage, lost_bytes)| Warning::Truncated {
            damage,
            directory: None,
            read_s: info.duration_s,
            lost_bytes,
        };
        Self {
            warnings: Vec::from_iter(replay.damage.clone().map(warning)),
            info,
            ticks,
            details: followed.iter().map(detail).collect(),
            settings: vec![settings],
            move_vars: vec![move_vars],
            signals: Vec::new(),
            setup: Default::default(),
            solid_changes: Vec::new(),
            precision: Some(Precision {
                origin_step: [STOCK_ORIGIN_STEP; 3],
                origin_max: [f64::INFINITY; 3],
                velocity_step: [velocity_step; 3],
                velocity_max: [f64::INFINITY; 3],
            }),
        }
    }
}

/// A stored value stands for the `step` that leads from it away from zero. This one has `vector` in the middle.
fn as_stored(vector: DVec3, step: f64) -> Vec3 {
    (vector.abs() - step / 2.0).max(DVec3::ZERO).copysign(vector).as_vec3() + 0.0
}

fn detail(Followed { player, is_on_ladder, is_in_water, .. }: &Followed) -> Detail {
    let mode = match (is_on_ladder, is_in_water) {
        (true, _) => Mode::Ladder,
        (_, true) => Mode::Water,
        _ => Mode::Walking,
    };
    let status = Status {
        mode,
        ducked: player.ducked,
        duck_under_way: player.duck_under_way,
        duck_timer_ms: player.duck_timer_ms as f32,
        base_velocity: player.base_velocity.as_vec3(),
        gravity_factor: player.gravity_factor as f32,
        max_speed: 0.0,
        ..Status::default()
    };
    Detail { origin: as_stored(player.origin, STOCK_ORIGIN_STEP), status }
}
