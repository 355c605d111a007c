//! Timed runs.

use std::ops::Range;

use glam::DVec3;
use kzdem_map::{Button, Timer};
use kzdem_physics::Buttons;

use crate::maps::Maps;
use crate::recording::timer::Signal;
use crate::{BareFrame, Findings, Timeline};

/// The game lets a player use what is within this distance, and roughly in front.
const USE_RADIUS: f64 = 64.0;
const MIN_USE_ALIGNMENT: f64 = 0.7;
const CLOCK_TOLERANCE_S: f64 = 0.25;
const EYE_HEIGHT: f64 = 17.0;

named_enum! {
    /// The signal by which a run was found.
    RunSource {
        /// The timer announced its start and its finish.
        TimerText = "timer_text",
        /// The timer reset the round clock, and announced the finish.
        RoundClock = "round_clock",
        /// The timer announced the finish; the start is that long before it.
        FinishText = "finish_text",
        /// The player used the map's timer buttons.
        Buttons = "map_buttons",
        /// The user named the range.
        Manual = "manual",
    }
}

/// A run from start to finish.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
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
    /// How it was found.
    pub source: RunSource,
}

impl Run {
    /// The run that covers `indices`, if there are such frames.
    pub fn manual(findings: &Findings, indices: Range<usize>) -> Option<Self> {
        Self::between(
            findings.timeline(),
            indices.start,
            indices.end.checked_sub(1)?,
            RunSource::Manual,
            None,
        )
    }

    fn between(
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
            source,
        })
    }

    /// The time in a name of the form `map_nick_MMSS.cc.dem`, in seconds.
    pub fn time_in_file_name(name: &str) -> Option<f64> {
        let digits =
            |text: &str| text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse::<f64>().ok())?;
        name.rsplit('_').find_map(|part| {
            let (whole, rest) = part.split_once('.').filter(|(whole, _)| (4..=5).contains(&whole.len()))?;
            let (whole, hundredths) = (digits(whole)?, digits(rest.get(..2)?)?);
            (whole % 100.0 < 60.0)
                .then(|| (whole / 100.0).floor() * 60.0 + whole % 100.0 + hundredths / 100.0)
        })
    }
}

pub(crate) fn find(timeline: &Timeline, maps: &Maps<'_>) -> Vec<Run> {
    let (mut runs, mut starts) = (Vec::<Run>::new(), Vec::new());
    for &(index, signal) in &timeline.recording.signals {
        match signal {
            Signal::Start => starts.push((index, RunSource::TimerText)),
            Signal::ClockReset => starts.push((index, RunSource::RoundClock)),
            Signal::Finish { time_s } => {
                let earliest = runs.last().map_or(0, |run| run.indices.end);
                runs.extend(run_to(timeline, index, time_s, &std::mem::take(&mut starts), earliest));
            }
        }
    }
    if runs.is_empty() { between_buttons(timeline, maps) } else { runs }
}

/// The run that the timer announced at `finish`. The round clock is reset for other reasons too, so
/// it only counts where it agrees with the announced time.
fn run_to(
    timeline: &Timeline,
    finish: usize,
    time_s: f64,
    starts: &[(usize, RunSource)],
    earliest: usize,
) -> Option<Run> {
    let earliest =
        earliest.max(timeline.recording.segment_indices(timeline.recording.segment_of(finish)).start);
    let from = |&(start, source): &(usize, RunSource)| {
        Run::between(timeline, start, finish, source, Some(time_s)).filter(|_| start >= earliest)
    };
    let runs = || starts.iter().rev().filter_map(from);
    let start_s = timeline.frame(finish)?.time_s() - time_s;
    (runs().find(|run| run.source == RunSource::TimerText))
        .or_else(|| runs().find(|run| (run.demo_time_s - time_s).abs() < CLOCK_TOLERANCE_S))
        .or_else(|| {
            let start =
                timeline.frames_in(earliest..finish).rfind(|frame| frame.time_s() <= start_s + 0.005)?;
            from(&(start.index(), RunSource::FinishText))
        })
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
