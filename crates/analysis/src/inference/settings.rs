//! The server's settings, as far as the movement shows them.

use std::cmp::Reverse;

use kzdem_demo::MoveVars;
use kzdem_demo::server_replay::ReplayFrame;
use kzdem_map::Map;
use kzdem_physics::{Game, Settings};

use super::follower;

/// Settings are tried on this many frames from the start.
const TRIED_FRAMES: usize = 20_000;
/// A value is known if it explains this many more frames than each of the others.
const MIN_LEAD: usize = 3;
/// Where the usual gravity explains this share of the frames, no other is looked for.
const ENOUGH_SHARE: f64 = 0.9;

/// A setting, and the values that servers give it. The likeliest is first.
type Choice = (fn(&mut Settings) -> &mut f64, &'static [f64]);

const GRAVITY: Choice = (|settings| &mut settings.gravity, &[800.0, 600.0, 400.0]);
const MAX_VELOCITY: Choice = (|settings| &mut settings.max_velocity, &[2000.0, 3500.0, 99999.0]);
const MAX_SPEED: Choice = (|settings| &mut settings.max_speed, &[300.0, 320.0, 270.0]);
const AIR_ACCELERATE: Choice = (|settings| &mut settings.air_accelerate, &[10.0, 100.0]);

/// `settings` with each value of `choice`.
fn varied(settings: Settings, (field, values): Choice) -> impl Iterator<Item = Settings> {
    values.iter().map(move |&value| {
        let mut settings = settings;
        *field(&mut settings) = value;
        settings
    })
}

/// The settings that were tried, each with the number of frames that it explains.
struct Trials<'a> {
    frames: &'a [ReplayFrame],
    map: Option<&'a Map>,
    tried: Vec<(Settings, usize)>,
}

impl Trials<'_> {
    fn reached(&mut self, settings: Settings) -> usize {
        if let Some(&(_, count)) = self.tried.iter().find(|(tried, _)| *tried == settings) {
            return count;
        }
        let count = follower::count_reached(self.frames, &settings, self.map);
        self.tried.push((settings, count));
        count
    }

    /// The first of those that explain most.
    fn best(&mut self, all: impl Iterator<Item = Settings>) -> Settings {
        all.min_by_key(|&settings| Reverse(self.reached(settings))).expect("each choice has a value")
    }

    /// The value that `best` has, or NaN if another does about as well.
    fn known(&mut self, mut best: Settings, choice: Choice) -> f32 {
        let count = self.reached(best);
        let mut rivals = varied(best, choice).filter(|&rival| rival != best);
        let is_known = rivals.all(|rival| count >= self.reached(rival) + MIN_LEAD);
        if is_known { *choice.0(&mut best) as f32 } else { f32::NAN }
    }
}

/// The settings to replay with, and what is known of them. The rest of that is NaN.
pub(super) fn infer(frames: &[ReplayFrame], map: Option<&Map>) -> (Settings, MoveVars) {
    let frames = &frames[..frames.len().min(TRIED_FRAMES)];
    let mut trials = Trials { frames, map, tried: Vec::new() };
    // These two decide together what a key adds in the air.
    let with_any_keys =
        |settings| varied(settings, MAX_SPEED).flat_map(|settings| varied(settings, AIR_ACCELERATE));
    let mut best = trials.best(with_any_keys(Settings::stock(Game::HalfLife2013)));
    if (trials.reached(best) as f64) < ENOUGH_SHARE * frames.len() as f64 {
        best = trials.best(varied(best, GRAVITY).flat_map(with_any_keys));
    }
    best = trials.best(varied(best, MAX_VELOCITY));
    let [gravity, max_velocity, max_speed, air_accelerate] =
        [GRAVITY, MAX_VELOCITY, MAX_SPEED, AIR_ACCELERATE].map(|choice| trials.known(best, choice));
    let unknown = f32::NAN;
    let move_vars = MoveVars {
        gravity,
        max_velocity,
        air_accelerate,
        max_speed,
        stop_speed: unknown,
        accelerate: unknown,
        water_accelerate: unknown,
        friction: unknown,
        edge_friction: unknown,
        water_friction: unknown,
        step_size: unknown,
        bounce: unknown,
        roll_angle: unknown,
        ..MoveVars::default()
    };
    (best, move_vars)
}
