//! Finds the loops in a run: a try that failed, and the way back to try again.
//!
//! A loop closes when the player is back where an earlier leap began, going the same way. Cutting it out
//! leaves the same run with that leap made at once, so its time is lost exactly. A player who comes back
//! to leave another way, as from a button or a hub, has not retried. A surf stage may start in the air, and
//! there a loop closes when a teleport starts the same flight again.

use std::ops::Range;

use glam::{DVec2, DVec3};
use kzdem_physics::Hull;

use super::{Clock, Point};

/// A leap is a fall if it ends lower than a stair.
const MIN_FALL: f64 = 18.0;
/// The player is back within this distance of a take-off, at most this far past it, and at its height.
const BACK_RADIUS: f64 = 64.0;
const MAX_PAST: f64 = 32.0;
const SAME_HEIGHT: f64 = 2.0;
/// The cosine of the angle within which two ways are the same.
const SAME_WAY: f64 = 0.7;
/// A return is matched against this many of the last leaps.
const RECENT_LEAPS: usize = 32;
/// A loop starts within this many points before its leap, and loops as close as that are at one obstacle.
const RUN_UP_POINTS: usize = 100;
/// Two flights from one place are the same if they are this near after this many points.
const SAME_FLIGHT: (f64, usize) = (192.0, 100);

/// One or more failed tries at one place.
#[derive(Debug, Clone)]
pub(crate) struct Retry {
    pub indices: Range<usize>,
    pub seconds: f64,
    pub count: usize,
    /// A try fell or was teleported. Otherwise the player only went back.
    pub has_fallen: bool,
    /// The index of the first frame of the leap that failed first.
    pub leap_index: usize,
    takeoff: DVec3,
}

/// A flight, from the last point on the ground.
struct Leap {
    /// Its place among the points that are kept.
    at: usize,
    start: DVec3,
    way: DVec2,
    end: DVec3,
    has_failed: bool,
}

impl Leap {
    fn is_retried_at(&self, point: &Point, takes_off: bool) -> bool {
        let offset = point.feet - self.start;
        let past = self.way.dot(offset.truncate());
        let reach = self.way.dot((self.end - self.start).truncate());
        (self.has_failed || takes_off && reach - past > Hull::WIDTH)
            && offset.z.abs() < SAME_HEIGHT
            && offset.truncate().length() < BACK_RADIUS
            && past < MAX_PAST.min(reach)
            && point.travel.truncate().normalize_or_zero().dot(self.way) > SAME_WAY
    }
}

/// The points that remain without the loops, and the loops.
pub(super) fn cut_out(points: &[Point], clock: &Clock) -> (Vec<Point>, Vec<Retry>) {
    let mut kept: Vec<Point> = Vec::new();
    let mut retries = Vec::new();
    let mut leaps: Vec<Leap> = Vec::new();
    // The places among `kept` at which a teleport arrived.
    let mut arrivals: Vec<usize> = Vec::new();
    let mut departure = None::<usize>;
    for (at, point) in points.iter().enumerate() {
        if point.is_teleport {
            leaps.extend(leap_before_teleport(&kept, departure.take()));
            leaps.iter_mut().rev().take(1).for_each(|leap| leap.has_failed = true);
        } else if point.on_ground {
            leaps.extend(departure.take().map(|at| leap(&kept, at, point.feet)));
        } else if departure.is_none() && kept.last().is_some_and(|last| last.on_ground) {
            departure = Some(kept.len() - 1);
        }

        let takes_off = points.get(at + 1).is_some_and(|next| !next.on_ground);
        let found = match point.on_ground {
            true => back_at_a_leap(&kept, &leaps, point, takes_off),
            false => flown_again(&kept, &arrivals, &points[at..]),
        };
        let Some(Loop { start, leap, has_fallen }) = found else {
            arrivals.extend(point.is_teleport.then_some(kept.len()));
            kept.push(*point);
            continue;
        };
        let seconds = clock.timer_s(point.time_s) - clock.timer_s(kept[start].time_s);
        let indices = kept[start].index + 1..point.index + 1;
        add(
            &mut retries,
            Retry {
                indices,
                seconds,
                count: 1,
                has_fallen,
                leap_index: kept[leap].index + 1,
                takeoff: kept[leap].feet,
            },
        );
        kept.truncate(start + 1);
        // The next loop from here must not count this one's time again.
        kept[start] =
            Point { index: point.index, time_s: point.time_s, on_ground: point.on_ground, ..kept[start] };
        while leaps.pop_if(|leap| leap.at >= start).is_some() {}
        arrivals.truncate(arrivals.partition_point(|&arrival| arrival <= start));
    }
    (kept, joined(retries))
}

/// A loop that has just closed.
struct Loop {
    /// Its first point among those that are kept.
    start: usize,
    /// That from which the failed leap began.
    leap: usize,
    has_fallen: bool,
}

fn back_at_a_leap(kept: &[Point], leaps: &[Leap], point: &Point, takes_off: bool) -> Option<Loop> {
    let recent = &leaps[leaps.len().saturating_sub(RECENT_LEAPS)..];
    let since = &recent[recent.iter().rposition(|leap| leap.is_retried_at(point, takes_off))?..];
    // Of a row of bhops, the one to blame is the one that fell.
    let failed = since.iter().find(|leap| leap.has_failed).unwrap_or(&since[0]);
    let run_up = since[0].at.saturating_sub(RUN_UP_POINTS)..=since[0].at;
    let away = |at: &usize| kept[*at].feet.distance(point.feet);
    let start = run_up.rev().min_by(|a, b| away(a).total_cmp(&away(b)))?;
    Some(Loop { start, leap: failed.at, has_fallen: failed.has_failed })
}

fn flown_again(kept: &[Point], arrivals: &[usize], ahead: &[Point]) -> Option<Loop> {
    let (radius, length) = SAME_FLIGHT;
    let ends = |from: &[Point]| {
        let flight = from.get(..length).filter(|flight| flight[0].is_teleport)?;
        let is_aloft = flight[1..].iter().all(|point| !point.on_ground && !point.is_teleport);
        is_aloft.then(|| (flight[0].feet, flight[length - 1].feet))
    };
    let (from, to) = ends(ahead)?;
    let is_same = |start: &usize| {
        ends(&kept[*start..])
            .is_some_and(|earlier| earlier.0.distance(from) < BACK_RADIUS && earlier.1.distance(to) < radius)
    };
    let start = arrivals.iter().copied().rev().take(RECENT_LEAPS).find(is_same)?;
    Some(Loop { start, leap: start, has_fallen: true })
}

fn leap(kept: &[Point], at: usize, end: DVec3) -> Leap {
    let start = kept[at].feet;
    let way = kept.get(at + 1).map_or(DVec3::ZERO, |first| first.travel).truncate().normalize_or_zero();
    Leap { at, start, way, end, has_failed: end.z < start.z - MIN_FALL }
}

/// The flight that a teleport cut short or, on the ground, the last steps before it.
fn leap_before_teleport(kept: &[Point], departure: Option<usize>) -> Option<Leap> {
    let end = kept.last()?.feet;
    let recent = (0..kept.len()).rev().take(RUN_UP_POINTS * 10);
    let mut on_foot = recent.take_while(|&at| kept[at].on_ground && !kept[at].is_teleport);
    let at = departure.or_else(|| on_foot.find(|&at| kept[at].feet.distance(end) > BACK_RADIUS))?;
    Some(leap(kept, at, end))
}

/// Adds `retry`, which takes in those that lie inside it.
fn add(retries: &mut Vec<Retry>, mut retry: Retry) {
    while let Some(inner) = retries.pop_if(|inner| inner.indices.start >= retry.indices.start) {
        retry.count += inner.count;
        retry.has_fallen |= inner.has_fallen;
    }
    retries.push(retry);
}

/// Makes one of the loops that follow each other at one take-off.
fn joined(mut retries: Vec<Retry>) -> Vec<Retry> {
    retries.dedup_by(|next, first| {
        let is_same = first.indices.end + RUN_UP_POINTS > next.indices.start
            && first.takeoff.distance(next.takeoff) < 2.0 * BACK_RADIUS;
        if is_same {
            first.indices.end = next.indices.end;
            first.seconds += next.seconds;
            first.count += next.count;
            first.has_fallen |= next.has_fallen;
        }
        is_same
    });
    retries
}
