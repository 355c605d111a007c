//! Timed runs.

use std::ops::Range;

use glam::DVec3;
use kzdem_map::{Button, Timer};
use kzdem_physics::Buttons;

use crate::maps::Maps;
use crate::recording::timer::Signal;
use crate::round_clock::{self, Reading};
use crate::{BareFrame, DemoKind, Motion, Timeline};

/// The game lets a player use what is within this distance, and roughly in front.
const USE_RADIUS: f64 = 64.0;
const MIN_USE_ALIGNMENT: f64 = 0.7;
const EYE_HEIGHT: f64 = 17.0;
/// The timer's messages may be this late, in seconds, and its clock this share faster or slower.
const CLOCK_TOLERANCE: (f64, f64) = (0.25, 0.001);
/// A player who is slower than this, in u/s, stays in one place. A pause is such a stay of at least so many seconds.
const MAX_STILL_SPEED: f64 = 1.0;
const MIN_PAUSE_S: f64 = 0.25;

/// The signal by which a run was found.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum RunSource {
    /// The timer announced its start and its finish.
    TimerText,
    /// The timer reset the round clock, and announced the finish.
    RoundClock,
    /// The timer announced the finish; the start is that long before it.
    FinishText,
    /// The player used the map's timer buttons.
    #[strum(serialize = "map_buttons")]
    Buttons,
    /// A server's replay is one run.
    ServerReplay,
    /// The user named the range.
    Manual,
}

/// A run from start to finish.
#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    /// The [`Frame::index`](crate::Frame::index) of each of its frames.
    pub indices: Range<usize>,
    /// Where it starts.
    pub start_frame: i32,
    /// Where it finishes.
    pub finish_frame: i32,
    /// The time that the timer announced or, if it announced none, the demo's.
    pub time_s: f64,
    /// The time between the two frames on the demo's own clock.
    pub demo_time_s: f64,
    /// How long the timer stood still, where its round clock or a player who stood too shows that it did.
    pub paused_s: Option<f64>,
    /// How it was found.
    pub source: RunSource,
}

impl Run {
    /// How far its time on the demo's clock may be from the timer's.
    pub(crate) fn clock_tolerance_s(&self) -> f64 {
        CLOCK_TOLERANCE.0 + CLOCK_TOLERANCE.1 * self.time_s
    }

    pub(crate) fn between(
        timeline: &Timeline,
        start: usize,
        finish: usize,
        source: RunSource,
        time_s: Option<f64>,
    ) -> Option<Self> {
        let (first, last) = (timeline.frame(start)?, timeline.frame(finish)?);
        let demo_time_s = last.time_s() - first.time_s();
        (start <= finish).then(|| Self {
            indices: start..finish + 1,
            start_frame: first.number(),
            finish_frame: last.number(),
            time_s: time_s.unwrap_or(demo_time_s),
            demo_time_s,
            paused_s: None,
            source,
        })
    }
}

pub(crate) fn find(timeline: &Timeline, maps: &Maps<'_>) -> Vec<Run> {
    if timeline.info().kind == DemoKind::ServerReplay {
        // One that is cut off lacks its finish.
        let finish = timeline.frames().len().checked_sub(1).filter(|_| timeline.warnings().is_empty());
        return Vec::from_iter(
            finish.and_then(|finish| Run::between(timeline, 0, finish, RunSource::ServerReplay, None)),
        );
    }
    let mut runs = Vec::<Run>::new();
    let mut unused = &timeline.recording.signals[..];
    while let Some((at, finish, time_s)) = first_finish(unused) {
        let level_start = timeline.segment_indices(timeline.recording.segment_of(finish)).start;
        let earliest = runs.last().map_or(0, |run| run.indices.end).max(level_start);
        let signals = &unused[unused[..at].partition_point(|(index, _)| *index < earliest)..at];
        runs.extend(run_to(timeline, earliest..finish, time_s, signals));
        unused = &unused[at + 1..];
    }
    if runs.is_empty() { between_buttons(timeline, maps) } else { runs }
}

/// Its place among `signals`, the index of its frame, and its time.
fn first_finish(signals: &[(usize, Signal)]) -> Option<(usize, usize, f64)> {
    signals.iter().enumerate().find_map(|(at, &(index, signal))| match signal {
        Signal::Finish { time_s } => Some((at, index, time_s)),
        _ => None,
    })
}

/// The run of `time_s` that the timer announced just after the frames at `indices`, which hold `signals`.
fn run_to(
    timeline: &Timeline,
    indices: Range<usize>,
    time_s: f64,
    signals: &[(usize, Signal)],
) -> Option<Run> {
    let finish = indices.end;
    let run_from = |start, source| Run::between(timeline, start, finish, source, Some(time_s));
    if let Some(&(start, _)) = signals.iter().rfind(|(_, signal)| *signal == Signal::Start) {
        let run = run_from(start, RunSource::TimerText)?;
        return Some(Run { paused_s: pause_s(timeline, &run), ..run });
    }
    let finish_s = timeline.frame(finish)?.time_s();
    let reading = |&(index, signal): &(usize, Signal)| match signal {
        Signal::Clock { elapsed_s } => {
            Some(Reading { index, before_finish_s: finish_s - timeline.frame(index)?.time_s(), elapsed_s })
        }
        _ => None,
    };
    let readings: Vec<Reading> = signals.iter().filter_map(reading).collect();
    if let Some(start) = round_clock::start(&readings, time_s) {
        return Some(Run { paused_s: start.paused_s, ..run_from(start.index, RunSource::RoundClock)? });
    }
    let start = timeline.frames_in(indices).rfind(|frame| frame.time_s() <= finish_s - time_s + 0.005)?;
    run_from(start.index(), RunSource::FinishText)
}

/// How long a timer that announced its start stood still. It does not say, so the time that it lacks counts as a
/// pause if the player stayed in one place for most of that time. Some may pass in coming to a halt.
fn pause_s(timeline: &Timeline, run: &Run) -> Option<f64> {
    let (mut game_paused_s, mut still_s, mut stay_s) = (0.0, 0.0, 0.0);
    let mut last_known = None::<BareFrame<'_>>;
    for frame in timeline.frames_in(run.indices.clone()).filter(|frame| frame.origin().is_some()) {
        let Some(before) = last_known.replace(frame) else { continue };
        let seconds = frame.time_s() - before.time_s();
        let moved = frame.origin().zip(before.origin()).map_or(0.0, |(now, then)| now.distance(then));
        if frame.motion() == Motion::Paused {
            game_paused_s += seconds;
        } else if moved <= MAX_STILL_SPEED * seconds {
            stay_s += seconds;
        } else {
            still_s +=
                Some(std::mem::take(&mut stay_s)).filter(|&stay_s| stay_s >= MIN_PAUSE_S).unwrap_or(0.0);
        }
    }
    let lacking_s = run.demo_time_s - run.time_s - game_paused_s;
    let tolerance_s = run.clock_tolerance_s();
    (lacking_s > tolerance_s && still_s + stay_s > lacking_s / 2.0).then_some(lacking_s)
}

/// The last start before a finish counts.
fn between_buttons(timeline: &Timeline, maps: &Maps<'_>) -> Vec<Run> {
    let mut runs = Vec::new();
    for (indices, map) in maps.segments(&timeline.recording) {
        let (buttons, mut start) = (map.timer_buttons(), None);
        let is_used = |frame: &BareFrame<'_>| frame.keys().is_some_and(|keys| keys.contains(Buttons::USE));
        for frame in timeline
            .frames_in(indices)
            .filter(|frame| is_used(frame) && !frame.previous().as_ref().is_some_and(is_used))
        {
            match buttons
                .iter()
                .find(|button| reaches(&frame, button) == Some(true))
                .map(|button| button.timer)
            {
                Some(Timer::Start) => start = Some(frame.index()),
                Some(Timer::Stop) => runs.extend(start.take().and_then(|start| {
                    Run::between(timeline, start, frame.index(), RunSource::Buttons, None)
                })),
                None => {}
            }
        }
    }
    runs
}

fn reaches(frame: &BareFrame<'_>, button: &Button) -> Option<bool> {
    let origin = frame.previous()?.origin()?;
    let towards = |from: DVec3| from.max(button.min).min(button.max) - from;
    let (sin_pitch, cos_pitch) = frame.pitch_deg().to_radians().sin_cos();
    let view = (frame.command()?.facing() * cos_pitch).extend(-sin_pitch);
    let alignment = towards(origin + DVec3::Z * EYE_HEIGHT).normalize_or(view).dot(view);
    Some(towards(origin).length() <= USE_RADIUS && alignment > MIN_USE_ALIGNMENT)
}
