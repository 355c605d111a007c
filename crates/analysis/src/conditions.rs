//! The settings and frame rate that a stretch of a demo was played under.

use std::ops::Range;

use kzdem_demo::MoveVars;
use kzdem_physics::Buttons;

use crate::recording::tick::Tick;
use crate::{BareFrame, Motion, Setup, Source, Timeline};

type Reader = fn(&MoveVars) -> f32;

/// The game's own gravity, in u/s², for which jump distances are kept.
pub(crate) const STOCK_GRAVITY: f64 = 800.0;

/// What KZ record sites ask of a Counter-Strike server.
pub(crate) const LEGAL: [(&str, f64, Reader); 13] = [
    ("sv_gravity", STOCK_GRAVITY, |vars| vars.gravity),
    ("sv_stopspeed", 75.0, |vars| vars.stop_speed),
    ("sv_maxspeed", 320.0, |vars| vars.max_speed),
    ("sv_accelerate", 5.0, |vars| vars.accelerate),
    ("sv_airaccelerate", 10.0, |vars| vars.air_accelerate),
    ("sv_wateraccelerate", 10.0, |vars| vars.water_accelerate),
    ("sv_friction", 4.0, |vars| vars.friction),
    ("edgefriction", 2.0, |vars| vars.edge_friction),
    ("sv_waterfriction", 1.0, |vars| vars.water_friction),
    ("sv_stepsize", 18.0, |vars| vars.step_size),
    ("sv_maxvelocity", 2000.0, |vars| vars.max_velocity),
    ("sv_bounce", 1.0, |vars| vars.bounce),
    ("sv_rollangle", 0.0, |vars| vars.roll_angle),
];
/// The frame rate is counted over this many frames at a time, since one frame's is mostly jitter.
pub(crate) const RATE_FRAMES: usize = 100;

/// The values that one server setting had.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Setting {
    /// Its console name.
    pub name: &'static str,
    /// Its value under KZ record rules.
    pub legal: f64,
    /// Its lowest value.
    pub min: f64,
    /// Its highest.
    pub max: f64,
}

/// The values that a factor of the player's own had. It is 1 unless a plugin or the map changed it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Factor {
    /// Its lowest value.
    pub min: f64,
    /// Its highest.
    pub max: f64,
}

impl Factor {
    /// Whether it was ever anything but 1.
    pub fn is_changed(&self) -> bool {
        self.min != 1.0 || self.max != 1.0
    }

    pub(crate) fn of(values: impl Iterator<Item = f64>) -> Option<Self> {
        (values.map(|value| Self { min: value, max: value }))
            .reduce(|a, b| Self { min: a.min.min(b.min), max: a.max.max(b.max) })
    }
}

/// Frames per second.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FrameRate {
    /// In the slowest hundred frames.
    pub min: f64,
    /// Over all frames.
    pub mean: f64,
    /// In the fastest hundred.
    pub max: f64,
}

/// What a moderator checks a run against the rules with. These are measurements, not verdicts.
#[derive(Debug, Clone, PartialEq)]
pub struct Conditions {
    /// The server's movement settings.
    pub settings: Vec<Setting>,
    /// What multiplied gravity for this player. Absent if the player was never alive.
    pub player_gravity: Option<Factor>,
    /// What multiplied friction and acceleration.
    pub player_friction: Option<Factor>,
    /// How many of the player's jumps an auto-bhop plugin made.
    pub auto_bhops: usize,
    /// Absent if no time passed.
    pub fps: Option<FrameRate>,
    /// The frame of each teleport.
    pub teleports: Vec<i32>,
    /// `sv_cheats`, the client's public settings and the weapons.
    pub setup: Setup,
}

impl Timeline {
    /// The conditions during the frames at `indices`.
    pub fn conditions(&self, indices: Range<usize>) -> Conditions {
        let ticks = self.recording.ticks.get(indices.clone()).unwrap_or_default();
        let ends = ticks.first().zip(ticks.last());
        let vars = ends.and_then(|(first, last)| {
            self.recording.move_vars.get(first.settings as usize..=last.settings as usize)
        });
        let setting = |(name, legal, read): (_, _, Reader)| {
            let values = || {
                vars.into_iter().flatten().map(|vars| f64::from(read(vars))).filter(|value| value.is_finite())
            };
            Some(Setting { name, legal, min: values().reduce(f64::min)?, max: values().reduce(f64::max)? })
        };
        let rates = || ticks.chunks_exact(RATE_FRAMES).filter_map(rate);
        let players =
            || self.frames_in(indices.clone()).filter(is_playing).filter_map(|frame| frame.rough_player());
        Conditions {
            setup: self.recording.setup.during(&indices),
            player_gravity: Factor::of(players().map(|player| player.gravity_factor)),
            player_friction: Factor::of(players().map(|player| player.friction_factor)),
            auto_bhops: self.frames_in(indices.clone()).filter(is_auto_bhop).count(),
            settings: LEGAL.into_iter().filter_map(setting).collect(),
            fps: rate(ticks).map(|mean| FrameRate {
                min: rates().fold(mean, f64::min),
                mean,
                max: rates().fold(mean, f64::max),
            }),
            teleports: self
                .frames_in(indices.clone())
                .filter(|frame| frame.motion() == Motion::Teleport)
                .map(|frame| frame.number())
                .collect(),
        }
    }
}

/// Frames per second, if any time passed.
pub(crate) fn rate(ticks: &[Tick]) -> Option<f64> {
    let seconds = f64::from(ticks.last()?.time_s - ticks.first()?.time_s);
    (seconds > 0.0).then(|| (ticks.len() - 1) as f64 / seconds)
}

pub(crate) fn is_playing(frame: &BareFrame<'_>) -> bool {
    !matches!(frame.motion(), Motion::Dead | Motion::Spectating | Motion::Paused)
}

/// One kind of plugin makes the hop itself. Another lets a held key jump again, which the game does not.
pub(crate) fn is_auto_bhop(frame: &BareFrame<'_>) -> bool {
    let holds_jump = |frame: BareFrame<'_>| {
        frame.source() == Source::Recorded && frame.keys().is_some_and(|keys| keys.contains(Buttons::JUMP))
    };
    frame.used_auto_bhop() || holds_jump(*frame) && frame.previous().is_some_and(holds_jump) && frame.jumped()
}
