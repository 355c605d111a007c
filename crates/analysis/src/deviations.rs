//! Where a stretch of a demo differs from the rules of records. These are measurements, not verdicts.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use crate::conditions::{RATE_FRAMES, is_auto_bhop, is_playing, rate};
use crate::rules::{STEAM_PROTOCOL, SettingRule};
use crate::{BareFrame, Factor, Motion, Rules, Run, RunSource, Setting, Setup, Timeline};

const LEGAL_WEAPONS: [&str; 2] = ["knife", "usp"];
/// Their running speed, in u/s.
const LEGAL_SPEED: f64 = 250.0;
/// A hundred frames may be this many fps below and above what the rules allow of the mean, since their times
/// jitter and a computer may stall.
const BRIEF_FPS_SLACK: (f64, f64) = (15.0, 1.9);

/// One thing that differs from the rules.
#[derive(Debug, Clone, PartialEq)]
pub struct Deviation {
    /// What differs, and by how much.
    pub kind: DeviationKind,
    /// The numbers of the frames in which it does, in order. Never empty.
    pub frames: Vec<RangeInclusive<i32>>,
}

/// What differs from the rules. Its values are those of the frames in which it does.
#[derive(Debug, Clone, PartialEq)]
pub enum DeviationKind {
    /// The file's name gives a time that the run did not take.
    FileName { named_s: f64, time_s: f64 },
    /// The file is damaged. If it is cut off, the frame is the last that was read.
    Damage(crate::Warning),
    /// The demo was recorded on another computer's server.
    Remote,
    /// It has this network protocol, which is older than the Steam game's.
    OldProtocol(i32),
    /// A setting of the server or the client.
    Setting(Setting),
    /// The player's own gravity.
    Gravity(Factor),
    /// The player's own friction.
    Friction(Factor),
    /// An auto-bhop plugin made jumps.
    AutoBhop,
    /// Jumps above the bhop limit were not cut.
    NoJumpCap,
    /// The stamina that slows a player after a jump was removed.
    NoStamina,
    /// The player flew through walls.
    Noclip,
    /// The player held these, which are neither the knife nor the USP. Untrusted text.
    Weapons(Vec<String>),
    /// The player could run at up to this speed, in u/s, which is more than those two allow.
    SpeedLimit(f64),
    /// The mean frame rate.
    MeanFps(f64),
    /// The lowest and the highest frame rate among the hundreds of frames that strayed.
    BriefFps(f64, f64),
    /// The player was teleported, by a plugin or by the map.
    Teleports,
    /// The game stood still.
    GamePaused,
    /// The timer stood still for this many seconds, somewhere in the frames.
    TimerPaused(f64),
    /// The run took this many seconds on the demo's own clock, which is not what the timer announced.
    DemoClock(f64),
}

/// The frames in which something had a value, and the least and the most that it had.
struct Stretches {
    frames: Vec<RangeInclusive<i32>>,
    values: Factor,
}

/// A stretch of a timeline.
struct Inspection<'a> {
    timeline: &'a Timeline,
    indices: Range<usize>,
    rules: Rules,
    steady_parts: Vec<Range<usize>>,
    plugin_chances: Vec<usize>,
}

impl Inspection<'_> {
    /// `value` is asked of the first frame of each of `parts`, and holds for the whole of it.
    fn stretches_of(
        &self,
        parts: impl Iterator<Item = Range<usize>>,
        value: impl Fn(&BareFrame<'_>) -> Option<f64>,
    ) -> Option<Stretches> {
        let ticks = &self.timeline.recording.ticks;
        let mut frames = Vec::<RangeInclusive<i32>>::new();
        let mut next_index = None;
        let found = parts.filter_map(|part| {
            let value = value(&self.timeline.frame(part.start)?)?;
            let continued = frames.pop_if(|_| next_index == Some(part.start));
            frames.push(
                continued.map_or(ticks[part.start].number, |range| *range.start())
                    ..=ticks[part.end - 1].number,
            );
            next_index = Some(part.end);
            Some(value)
        });
        let values = Factor::of(found)?;
        Some(Stretches { frames, values })
    }

    fn stretches(&self, value: impl Fn(&BareFrame<'_>) -> Option<f64>) -> Option<Stretches> {
        self.stretches_of(self.indices.clone().map(|index| index..index + 1), value)
    }

    /// The same as [`measured`](Self::measured), for what is steady through each of the steady parts.
    fn measured_by_parts(
        &self,
        value: impl Fn(&BareFrame<'_>) -> Option<f64>,
        kind: impl FnOnce(Factor) -> DeviationKind,
    ) -> Option<Deviation> {
        let Stretches { frames, values } = self.stretches_of(self.steady_parts.iter().cloned(), value)?;
        Some(Deviation { kind: kind(values), frames })
    }

    fn moving(&self, kind: DeviationKind, motion: Motion) -> Option<Deviation> {
        self.measured_by_parts(|frame| (frame.motion() == motion).then_some(0.0), |_| kind)
    }

    /// What a plugin did to a jump or to the stamina. `is_so` is asked only of the frames in which one can have acted.
    fn of_plugin(&self, kind: DeviationKind, is_so: impl Fn(&BareFrame<'_>) -> bool) -> Option<Deviation> {
        let parts = self.plugin_chances.iter().map(|&index| index..index + 1);
        Some(Deviation {
            kind,
            frames: self.stretches_of(parts, |frame| is_so(frame).then_some(0.0))?.frames,
        })
    }

    fn measured(
        &self,
        value: impl Fn(&BareFrame<'_>) -> Option<f64>,
        kind: impl FnOnce(Factor) -> DeviationKind,
    ) -> Option<Deviation> {
        self.stretches(value).map(|Stretches { frames, values }| Deviation { kind: kind(values), frames })
    }

    fn seen(&self, kind: DeviationKind, is_so: impl Fn(&BareFrame<'_>) -> bool) -> Option<Deviation> {
        self.measured(|frame| is_so(frame).then_some(0.0), |_| kind)
    }

    fn throughout(&self, kind: DeviationKind) -> Option<Deviation> {
        self.measured_by_parts(|_| Some(0.0), |_| kind)
    }

    fn setting(
        &self,
        name: &'static str,
        allowed: &RangeInclusive<f64>,
        at: impl Fn(usize) -> Option<f64>,
    ) -> Option<Deviation> {
        self.measured(
            |frame| at(frame.index()).filter(|value| !allowed.contains(value)),
            |values| DeviationKind::Setting(Setting::new(name, allowed, values)),
        )
    }

    fn settings(&self) -> Vec<Deviation> {
        let recording = &self.timeline.recording;
        let is_ever_changed = |(_, allowed, read): &SettingRule| {
            recording.move_vars.iter().any(|vars| !allowed.contains(&read(vars).into()))
        };
        let movement =
            self.rules.settings().into_iter().filter(is_ever_changed).filter_map(|(name, allowed, read)| {
                self.setting(name, &allowed, |index| {
                    let vars = recording.move_vars.get(recording.ticks[index].settings as usize)?;
                    Some(f64::from(read(vars))).filter(|value| value.is_finite())
                })
            });
        let others = Setup::LEGAL.iter().filter_map(|&(name, legal)| {
            let changes = recording.setup.setting(name)?;
            changes.values().find(|&value| value != legal)?;
            self.setting(name, &(legal..=legal), |index| changes.at(index))
        });
        movement.chain(others).collect()
    }

    /// `value` of the player in each frame, carried over the frames that have no state.
    fn of_player(
        &self,
        value: impl Fn(&BareFrame<'_>, &kzdem_physics::Player) -> Option<f64>,
        kind: impl FnOnce(Factor) -> DeviationKind,
    ) -> Option<Deviation> {
        let last = std::cell::Cell::new(None);
        let carried = |frame: &BareFrame<'_>| {
            if !is_playing(frame) {
                last.set(None);
            } else if let Some(player) = frame.rough_player() {
                last.set(value(frame, &player));
            }
            last.get()
        };
        self.measured_by_parts(carried, kind)
    }

    fn weapons(&self) -> Option<Deviation> {
        let log = &self.timeline.recording.setup;
        let is_legal = |id: u8| log.weapon_name(id).is_none_or(|name| LEGAL_WEAPONS.contains(&name));
        log.weapon.values().flatten().find(|&id| !is_legal(id))?;
        let other = |frame: &BareFrame<'_>| {
            let name = log.weapon_name(log.weapon.at(frame.index())??)?;
            (self.rules.are_counter_strikes() && is_playing(frame) && !LEGAL_WEAPONS.contains(&name))
                .then_some(name)
        };
        let frames = self.stretches(|frame| other(frame).map(|_| 0.0))?.frames;
        let names: BTreeSet<&str> =
            self.timeline.frames_in(self.indices.clone()).filter_map(|frame| other(&frame)).collect();
        Some(Deviation {
            kind: DeviationKind::Weapons(names.into_iter().map(String::from).collect()),
            frames,
        })
    }

    fn frame_rate(&self) -> Vec<Deviation> {
        let Some(allowed) = self.rules.fps() else { return Vec::new() };
        let usual = allowed.start() - BRIEF_FPS_SLACK.0..=allowed.end() + BRIEF_FPS_SLACK.1;
        let ticks = self.timeline.recording.ticks.get(self.indices.clone()).unwrap_or_default();
        // No rate is counted across a pause or the loading of a level.
        let hundred_rate = |(at, hundred): (usize, &[_])| {
            let first = self.indices.start + at * RATE_FRAMES;
            let is_running = |frame: BareFrame<'_>| {
                frame.motion() != Motion::Paused && (frame.index() == first || frame.previous().is_some())
            };
            rate(hundred).filter(|_| self.timeline.frames_in(first..first + RATE_FRAMES).all(is_running))
        };
        let rates: Vec<Option<f64>> = ticks.chunks_exact(RATE_FRAMES).enumerate().map(hundred_rate).collect();
        // The clock may be a frame off at either end.
        let slack = 1.0 + 1.0 / ticks.len() as f64;
        let mean = rate(ticks).filter(|_| rates.iter().all(Option::is_some)).or_else(|| {
            let seconds: f64 = rates.iter().flatten().map(|fps| 1.0 / fps).sum();
            (seconds > 0.0).then(|| rates.iter().flatten().count() as f64 / seconds)
        });
        let mean = mean.filter(|mean| mean * slack < *allowed.start() || mean / slack > *allowed.end());
        let hundreds = self
            .indices
            .clone()
            .step_by(RATE_FRAMES)
            .take(rates.len())
            .map(|first| first..first + RATE_FRAMES);
        let strayed = |frame: &BareFrame<'_>| {
            rates[(frame.index() - self.indices.start) / RATE_FRAMES].filter(|fps| !usual.contains(fps))
        };
        let brief = self.stretches_of(hundreds, strayed).map(|Stretches { frames, values }| Deviation {
            kind: DeviationKind::BriefFps(values.min, values.max),
            frames,
        });
        // Where every hundred strays, the mean has said it all.
        let is_brief = rates.iter().flatten().any(|fps| usual.contains(fps));
        let brief = brief.filter(|_| is_brief || mean.is_none());
        mean.and_then(|mean| self.throughout(DeviationKind::MeanFps(mean))).into_iter().chain(brief).collect()
    }

    fn teleports(&self) -> Option<Deviation> {
        let frames = self.timeline.frames_in(self.indices.clone());
        let frames = frames.filter(|frame| frame.motion() == Motion::Teleport);
        let frames: Vec<_> = frames.map(|frame| frame.number()..=frame.number()).collect();
        (!frames.is_empty()).then_some(Deviation { kind: DeviationKind::Teleports, frames })
    }

    fn timer(&self, run: &Run, is_game_paused: bool) -> Option<Deviation> {
        if let Some(paused_s) = run.paused_s {
            // A timer's pause usually freezes the player.
            let kind = DeviationKind::TimerPaused(paused_s);
            let is_frozen = |frame: &BareFrame<'_>| frame.state().is_some_and(|state| state.status.frozen);
            return self.seen(kind.clone(), is_frozen).or_else(|| self.throughout(kind));
        }
        let is_apart = (run.demo_time_s - run.time_s).abs() > run.clock_tolerance_s();
        // The demo's clock runs on through a pause of the game.
        let is_explained = is_game_paused && run.demo_time_s > run.time_s;
        (run.source == RunSource::TimerText && is_apart && !is_explained)
            .then(|| self.throughout(DeviationKind::DemoClock(run.demo_time_s)))?
    }
}

impl Timeline {
    /// What differs from the rules of records during `run` or, without one, in the whole demo.
    pub fn deviations(&self, run: Option<&Run>) -> Vec<Deviation> {
        let indices = run.map_or(0..self.frames().len(), |run| run.indices.clone());
        let rules = self.rules_at(indices.start);
        let (steady_parts, plugin_chances) =
            (self.steady_parts(indices.clone()), self.plugin_chances(indices.clone()).collect());
        let stretch = Inspection { timeline: self, indices, rules, steady_parts, plugin_chances };
        let changed = |factor: f64| (factor != 1.0).then_some(factor);
        let is_cs = rules.are_counter_strikes();
        let is_faster = |speed: &f64| is_cs && *speed > LEGAL_SPEED;
        let pauses = stretch.moving(DeviationKind::GamePaused, Motion::Paused);
        let timer = run.and_then(|run| stretch.timer(run, pauses.is_some()));
        let of_player = [
            stretch.of_player(|_, player| changed(player.gravity_factor), DeviationKind::Gravity),
            stretch.of_player(|_, player| changed(player.friction_factor), DeviationKind::Friction),
            stretch.of_plugin(DeviationKind::AutoBhop, is_auto_bhop),
            stretch.of_plugin(DeviationKind::NoJumpCap, |frame| is_cs && frame.jumped_without_cap()),
            stretch.of_plugin(DeviationKind::NoStamina, |frame| is_cs && frame.lost_stamina()),
            stretch.moving(DeviationKind::Noclip, Motion::Noclip),
            stretch.weapons(),
            stretch.of_player(
                |frame, player| Some(player.speed_limit(frame.settings())).filter(is_faster),
                |speeds| DeviationKind::SpeedLimit(speeds.max),
            ),
        ];
        let info = self.info();
        let of_recording = [
            info.is_remote.then_some(DeviationKind::Remote),
            info.network_protocol
                .filter(|&protocol| protocol < STEAM_PROTOCOL)
                .map(DeviationKind::OldProtocol),
        ];
        let mut deviations = stretch.settings();
        deviations.extend(of_player.into_iter().flatten());
        deviations.extend(stretch.frame_rate());
        deviations.extend([stretch.teleports(), pauses, timer].into_iter().flatten());
        deviations.extend(of_recording.into_iter().flatten().filter_map(|kind| stretch.throughout(kind)));
        deviations
    }
}
