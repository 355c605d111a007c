//! The way that a run took, on the timer's clock, and the time that it lost outright.

mod place;
mod retries;
mod stops;

use std::ops::Range;

use glam::DVec3;
use kzdem_analysis::{Analysis, Motion, Run};

use crate::order::Order;
pub use place::{Place, Relation};
pub(crate) use retries::Retry;
pub(crate) use stops::Stop;

/// A player who moves slower than this, in u/s, stands still.
pub(crate) const STILL_SPEED: f64 = 10.0;
/// A smaller difference between the demo's clock and the timer's is lag, not a pause.
const MIN_PAUSE_S: f64 = 0.5;
const PAUSE_SLACK_S: f64 = 0.05;

/// A frame in which the player's place is known.
#[derive(Debug, Clone, Copy)]
struct Point {
    index: usize,
    /// On the demo's clock.
    time_s: f64,
    /// The time since the point before, on the timer's clock once that is known.
    seconds: f64,
    feet: DVec3,
    /// The origin's move since the point before; zero after a teleport.
    travel: DVec3,
    on_ground: bool,
    is_teleport: bool,
}

impl Point {
    fn is_still(&self) -> bool {
        self.travel.length() <= STILL_SPEED * self.seconds
    }
}

/// Turns the demo's time into the timer's.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Clock {
    start_s: f64,
    /// When each pause began, and how long it lasted.
    pauses: Vec<(f64, f64)>,
}

impl Clock {
    /// A timer says how long it was paused, but not when. A paused player cannot move, so the pauses are
    /// put where the player stood longest.
    fn new(start_s: f64, points: &[Point], mut paused_s: f64) -> Self {
        let stills = points.chunk_by(|a, b| a.is_still() == b.is_still()).filter(|chunk| chunk[0].is_still());
        let mut stills: Vec<(f64, f64)> = stills
            .map(|still| (still[0].time_s - still[0].seconds, still.iter().map(|point| point.seconds).sum()))
            .collect();
        stills.highest_first(|still| still.1);
        let take = |(from_s, seconds): (f64, f64)| {
            let pause_s = seconds.min(paused_s);
            paused_s -= pause_s;
            (pause_s > 0.0).then_some((from_s, pause_s))
        };
        Self { start_s, pauses: stills.into_iter().map_while(take).collect() }
    }

    /// The demo's time without the pauses before it.
    pub fn unpaused_s(&self, time_s: f64) -> f64 {
        time_s
            - self
                .pauses
                .iter()
                .map(|&(from_s, seconds)| (time_s - from_s).max(0.0).min(seconds))
                .sum::<f64>()
    }

    /// Whether a pause begins about then.
    pub fn pauses_at(&self, time_s: f64) -> bool {
        self.pauses.iter().any(|(from_s, _)| (from_s - time_s).abs() < PAUSE_SLACK_S)
    }

    pub fn timer_s(&self, time_s: f64) -> f64 {
        self.unpaused_s(time_s) - self.start_s
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Route {
    pub clock: Clock,
    /// In order, and apart from each other.
    pub retries: Vec<Retry>,
    /// In order, and outside the retries.
    pub stops: Vec<Stop>,
}

impl Route {
    /// The route of the frames at `indices`, which are those of `run` if there is one.
    pub fn of(analysis: &Analysis, indices: Range<usize>, run: Option<&Run>) -> Self {
        let start_s = analysis.frame(indices.start).map_or(0.0, |frame| frame.time_s());
        let mut points = points(analysis, indices);
        let unannounced =
            |run: &Run| Some(run.demo_time_s - run.time_s).filter(|&seconds| seconds >= MIN_PAUSE_S);
        let paused_s = run.and_then(|run| run.paused_s.or(unannounced(run)));
        let clock = Clock::new(start_s, &points, paused_s.unwrap_or(0.0));
        for point in &mut points {
            point.seconds =
                (clock.timer_s(point.time_s) - clock.timer_s(point.time_s - point.seconds)).max(0.0);
        }
        let (kept, retries) = retries::cut_out(&points, &clock);
        Self { stops: stops::find(analysis, &kept, &retries), retries, clock }
    }

    /// The retry that shares a frame with `indices`.
    pub fn retry_in(&self, indices: &Range<usize>) -> Option<&Retry> {
        let next = self.retries.partition_point(|retry| retry.indices.end <= indices.start);
        self.retries.get(next).filter(|retry| retry.indices.start < indices.end)
    }

    /// The stop that does.
    pub fn stop_in(&self, indices: &Range<usize>) -> Option<&Stop> {
        let next = self.stops.partition_point(|stop| stop.indices.end <= indices.start);
        self.stops.get(next).filter(|stop| stop.indices.start < indices.end)
    }
}

fn points(analysis: &Analysis, indices: Range<usize>) -> Vec<Point> {
    let mut points = Vec::new();
    let mut before = None::<(DVec3, f64)>;
    for frame in analysis
        .frames_in(indices)
        .filter(|frame| !matches!(frame.motion(), Motion::Dead | Motion::Spectating))
    {
        let Some((origin, feet_z)) = frame.origin().zip(frame.feet_z()) else { continue };
        let time_s = frame.time_s();
        let (last_origin, last_s) = before.replace((origin, time_s)).unwrap_or((origin, time_s));
        let is_teleport = frame.motion() == Motion::Teleport;
        points.push(Point {
            index: frame.index(),
            time_s,
            seconds: (time_s - last_s).max(0.0),
            feet: origin.with_z(feet_z),
            travel: if is_teleport { DVec3::ZERO } else { origin - last_origin },
            on_ground: frame.on_ground() == Some(true),
            is_teleport,
        });
    }
    points
}
