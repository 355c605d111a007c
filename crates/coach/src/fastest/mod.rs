//! The fastest line of a whole run in its map, and the lines of its `places`.
//!
//! The `course` cuts the route into legs. On each, a `beam` tries random moves (`plan`), which the `pilot` plays
//! through the real step. Where it finds no way on, the line rejoins the player and follows. Only a line that
//! passes the `check` is given out, so a fault of the search can make a line slow but never false.

mod beam;
mod check;
mod clearing;
mod course;
mod guide;
mod handling;
mod leg;
mod line;
mod pilot;
mod places;
mod plan;
mod ranking;
mod rules;
mod skill;
mod solids;
mod steering;
mod stint;

use kzdem_analysis::{Analysis, Run};
use kzdem_map::Scene;
use kzdem_physics::Command;

use crate::budget::Effort;
use crate::search_count::SearchCount;
pub use check::Breach;
use course::Course;
use guide::Guide;
use leg::{End, FINISH_RADIUS, Leg};
pub use line::{FastestLine, LineTime, Pass, RunFrame};
pub use places::{Action, PlaceLine, PlaceTip};
pub(crate) use places::{Chance, Findings};
pub use skill::Skill;
use stint::{Stint, StintSearch};

/// Progress is counted in pieces of so many stations.
const STATIONS_PER_COUNT: usize = 64;

impl FastestLine {
    /// Searches the line of `run`. Absent without its map.
    pub fn of(analysis: &Analysis, run: &Run, effort: Effort, count: &SearchCount) -> Option<Self> {
        let course = Course::of(analysis, run)?;
        let scene = course.scene.as_ref()?;
        let mut draft = Draft::new(analysis, run, &course);
        let steps_per_s = effort.steps_per_s_of(run.time_s);
        count.plan(course.legs.iter().map(|leg| leg.last() / STATIONS_PER_COUNT).sum());
        for leg in &course.legs {
            draft.search(leg, scene, steps_per_s, effort.seed, count);
        }
        let line = draft.finished();
        let is_faster = line.time.seconds < run.time_s && line.time.kept_s < line.time.seconds;
        if is_faster && check::check(&line, &course, run).is_ok() {
            return Some(line);
        }
        let time = LineTime { seconds: run.time_s, kept_s: run.time_s, ..line.time };
        Some(Self { time, ..Draft::new(analysis, run, &course).finished() })
    }
}

/// A line that is being put together.
struct Draft<'a> {
    analysis: &'a Analysis,
    run: &'a Run,
    course: &'a Course<'a>,
    line: FastestLine,
    /// That of the player's frame which the line has reached.
    index: usize,
    /// The seconds that were searched again after backing up.
    repeated_s: f64,
}

impl<'a> Draft<'a> {
    fn new(analysis: &'a Analysis, run: &'a Run, course: &'a Course<'a>) -> Self {
        let (first, start) = course.start;
        // A recording holds no state for its first frame or two.
        let unknown_s = course.clock.timer_s(first.time_s()).max(0.0);
        let frames = analysis.frames_in(run.indices.clone()).rev();
        let mut places = frames.filter_map(|frame| Some((frame.time_s(), frame.origin()?))).peekable();
        let finish = places.peek().map_or(start.origin, |&(_, origin)| origin);
        let near = places.take_while(|(_, origin)| origin.distance(finish) <= FINISH_RADIUS).last();
        let player_s = near.map_or(run.time_s, |(time_s, _)| course.clock.timer_s(time_s));
        let time = LineTime { seconds: unknown_s, kept_s: unknown_s, player_s };
        let settings = course.legs.first().map_or(*first.settings(), |leg| leg.rules.settings);
        let line = FastestLine { start, settings, frames: Vec::new(), time, passes: Vec::new() };
        Self { analysis, run, course, line, index: first.index(), repeated_s: 0.0 }
    }

    fn search(&mut self, leg: &Leg, scene: &Scene<'_>, steps_per_s: f64, seed: u64, count: &SearchCount) {
        let guide = Guide::of(leg, scene, None);
        let mut counted = 0;
        let mut reached = |station: usize| {
            let more = (station / STATIONS_PER_COUNT).saturating_sub(counted);
            counted += more;
            count.finish(more);
        };
        let mut station = 0;
        while station < leg.last() {
            self.keep_until(leg.stations[station].index);
            let Stint { frames, handover } =
                StintSearch::new(&guide, station, seed).run(steps_per_s, &mut self.repeated_s, &mut reached);
            self.line.passes.extend(leg.passes(station, self.line.time.seconds, &frames));
            self.line.time.seconds += frames.iter().map(|frame| frame.command.seconds()).sum::<f64>();
            self.line.frames.extend(frames);
            (self.index, station) = match (handover, leg.end) {
                (Some(handover), _) => (leg.stations[handover.from].index, handover.until),
                (None, End::Teleport { arrival, .. }) => (arrival - 1, leg.last()),
                (None, End::Finish | End::Rejoin) => (leg.stations[leg.last()].index, leg.last()),
            };
        }
        reached(leg.last());
    }

    /// Follows the player up to the frame at `index`.
    fn keep_until(&mut self, index: usize) {
        let frames = self.analysis.frames_in(self.index..index + 1);
        for (before, frame) in frames.clone().zip(frames.skip(1)) {
            let [from_s, until_s] = [before, frame].map(|frame| self.course.clock.timer_s(frame.time_s()));
            let seconds = (until_s - from_s).max(0.0);
            let lost = Command {
                msec: (seconds * 1000.0).round() as u8,
                yaw_deg: frame.yaw_deg(),
                pitch_deg: frame.pitch_deg(),
                ..Command::default()
            };
            let last = self.line.frames.last().map_or(self.line.start, |last| last.player);
            self.line.frames.push(RunFrame {
                command: frame.command().unwrap_or(lost).as_sent(),
                player: frame.player().unwrap_or(last),
                kept: Some(frame.index()),
            });
            self.line.time.seconds += seconds;
            self.line.time.kept_s += seconds;
        }
        self.index = index;
    }

    fn finished(mut self) -> FastestLine {
        self.keep_until(self.run.indices.end - 1);
        self.line
    }
}
