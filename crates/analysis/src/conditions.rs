//! The settings and frame rate that a stretch of a demo was played under.

use std::ops::{Range, RangeInclusive};

use kzdem_physics::{Buttons, Game};

use crate::recording::tick::Tick;
use crate::rules::SettingRule;
use crate::{BareFrame, Motion, Rules, Setup, Source, Timeline};

/// The frame rate is counted over this many frames at a time, since one frame's is mostly jitter.
pub(crate) const RATE_FRAMES: usize = 100;

/// The values that one server setting had.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Setting {
    /// Its console name.
    pub name: &'static str,
    /// Its value under the rules. Where they allow several, it is the nearest to the demo's.
    pub legal: f64,
    /// Its lowest value.
    pub min: f64,
    /// Its highest.
    pub max: f64,
}

impl Setting {
    pub(crate) fn new(
        name: &'static str,
        allowed: &RangeInclusive<f64>,
        Factor { min, max }: Factor,
    ) -> Self {
        let farthest = if min < *allowed.start() { min } else { max };
        Self { name, legal: farthest.clamp(*allowed.start(), *allowed.end()), min, max }
    }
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
    /// The rules that apply.
    pub rules: Rules,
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
    /// The rules that apply in the frame at `index`.
    pub fn rules_at(&self, index: usize) -> Rules {
        let frame = self.frame(index);
        let map = &self.info().segments[frame.map_or(0, |frame| frame.segment())].map;
        Rules::of(frame.map_or(Game::CounterStrike, |frame| frame.settings().game), map)
    }

    /// Cuts `indices` where the motion, the server's settings, or the player's speed limit or factors change. Those
    /// can then be read from the first frame of each part, and there are few.
    pub(crate) fn steady_parts(&self, indices: Range<usize>) -> Vec<Range<usize>> {
        let mut parts = Vec::<Range<usize>>::new();
        let mut last = None;
        let frames = self.replay.frames.iter().zip(&self.recording.ticks).enumerate();
        for (index, (frame, tick)) in frames.take(indices.end).skip(indices.start) {
            let traits =
                Some((frame.motion, tick.settings, frame.after.as_ref().map(|state| state.status_number())));
            match parts.last_mut() {
                Some(part) if traits == last => part.end = index + 1,
                _ => parts.push(index..index + 1),
            }
            last = traits;
        }
        parts
    }

    /// The conditions during the frames at `indices`.
    pub fn conditions(&self, indices: Range<usize>) -> Conditions {
        let ticks = self.recording.ticks.get(indices.clone()).unwrap_or_default();
        let ends = ticks.first().zip(ticks.last());
        let vars = ends.and_then(|(first, last)| {
            self.recording.move_vars.get(first.settings as usize..=last.settings as usize)
        });
        let rules = self.rules_at(indices.start);
        let setting = |(name, allowed, read): SettingRule| {
            let values = vars.into_iter().flatten().map(|vars| f64::from(read(vars)));
            Some(Setting::new(name, &allowed, Factor::of(values.filter(|value| value.is_finite()))?))
        };
        let rates = || ticks.chunks_exact(RATE_FRAMES).filter_map(rate);
        let parts = self.steady_parts(indices.clone());
        let firsts = || parts.iter().filter_map(|part| self.frame(part.start));
        let players = || firsts().filter(is_playing).filter_map(|frame| frame.rough_player());
        Conditions {
            setup: self.recording.setup.during(&indices),
            player_gravity: Factor::of(players().map(|player| player.gravity_factor)),
            player_friction: Factor::of(players().map(|player| player.friction_factor)),
            auto_bhops: self
                .plugin_chances(indices.clone())
                .filter_map(|index| self.frame(index))
                .filter(is_auto_bhop)
                .count(),
            rules,
            settings: rules.settings().into_iter().filter_map(setting).collect(),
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
