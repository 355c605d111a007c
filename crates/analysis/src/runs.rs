//! Timed runs.

use std::ops::Range;

use glam::DVec3;
use kzdem_map::{Button, Timer};
use kzdem_physics::Buttons;

use crate::maps::Maps;
use crate::recording::timer::Signal;
use crate::round_clock::{self, Reading};
use crate::{BareFrame, Timeline};

/// The game lets a player use what is within this distance, and roughly in front.
const USE_RADIUS: f64 = 64.0;
const MIN_USE_ALIGNMENT: f64 = 0.7;
const EYE_HEIGHT: f64 = 17.0;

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
    /// How long the timer stood still, where its round clock shows that it did.
    pub paused_s: Option<f64>,
    /// How it was found.
    pub source: RunSource,
}

impl Run {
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
        return run_from(start, RunSource::TimerText);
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
