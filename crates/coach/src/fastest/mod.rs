//! The fastest line of a whole run in its map, and the lines of its `places`.
//!
//! The `course` cuts the route into legs. On each, a `beam` tries random moves (`plan`), which the `pilot` plays
//! through the real step. Where it finds no way on, the line rejoins the player and follows. The `draft` takes the
//! lines of the places wherever they are faster than that. Only a line that passes the `check` is given out,
//! so a fault of the search can make a line slow but never false.

mod beam;
mod chain;
mod check;
mod clearing;
mod course;
mod draft;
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

use crate::budget::Effort;
use crate::search_count::SearchCount;
pub use check::Breach;
use course::Course;
pub(crate) use draft::Saving;
use draft::{Draft, Piece};
use guide::Guide;
use leg::{End, Leg};
use line::SAME_TIME_S;
pub use line::{FastestLine, LineTime, Pass, RunFrame};
pub use places::{Action, PlaceLine, PlaceTip, Scouting, Share};
pub(crate) use places::{Chance, Findings, scout};
pub use skill::Skill;
use stint::{Stint, StintSearch};

/// Progress is counted in pieces of so many stations.
const STATIONS_PER_COUNT: usize = 64;

impl FastestLine {
    /// Searches the line of `run` alone. [That of a review](crate::Review::with_engine) also draws on its places.
    /// Absent without the map.
    pub fn of(analysis: &Analysis, run: &Run, effort: Effort, count: &SearchCount) -> Option<Self> {
        Self::with_savings(analysis, run, &[], effort, count)
    }

    /// The same, and no slower than the run less its `savings`, which share no frame.
    pub(crate) fn with_savings(
        analysis: &Analysis,
        run: &Run,
        savings: &[Saving<'_>],
        effort: Effort,
        count: &SearchCount,
    ) -> Option<Self> {
        let course = Course::of(analysis, run)?;
        let scene = course.scene.as_ref()?;
        let steps_per_s = effort.steps_per_s_of(run.time_s);
        let legs = if effort.steps_per_s > 0 { course.legs.as_slice() } else { &[] };
        count.plan(legs.iter().map(|leg| leg.last() / STATIONS_PER_COUNT).sum());
        let mut repeated_s = 0.0;
        let search = |leg| search(leg, scene, (steps_per_s, effort.seed), &mut repeated_s, count);
        let searched: Vec<Piece> = legs.iter().flat_map(search).collect();
        let draft = Draft { analysis, run, course: &course };
        let saved: Vec<Piece> = savings.iter().flat_map(|saving| draft.pieces_of(saving)).collect();

        let allowed_s = (run.time_s - savings.iter().map(|saving| saving.seconds).sum::<f64>()).max(0.0);
        let is_sound = |line: &Self| check::check(line, &course, run).is_ok();
        let best = draft.line(searched.iter().chain(&saved).collect());
        let LineTime { seconds, kept_s, .. } = best.time;
        if seconds < allowed_s + SAME_TIME_S && kept_s < seconds && is_sound(&best) {
            return Some(if seconds > allowed_s - SAME_TIME_S { best.timed(allowed_s) } else { best });
        }
        // Lag sets a demo's clock apart from the timer, and what is kept of the player's run counts by the timer.
        let within_reach = Some(draft.line(saved.iter().collect())).filter(is_sound);
        Some(
            within_reach
                .map_or_else(|| draft.line(Vec::new()).timed(run.time_s), |line| line.timed(allowed_s)),
        )
    }

    /// With the time of what is kept made to fit `seconds`.
    fn timed(self, seconds: f64) -> Self {
        let kept_s = (seconds - (self.time.seconds - self.time.kept_s)).max(0.0);
        Self { time: LineTime { seconds, kept_s, ..self.time }, ..self }
    }
}

/// The stints of `leg`, in order. `repeated_s` adds up the seconds that were searched again after backing up.
fn search(
    leg: &Leg,
    scene: &Scene<'_>,
    (steps_per_s, seed): (f64, u64),
    repeated_s: &mut f64,
    count: &SearchCount,
) -> Vec<Piece> {
    let guide = Guide::of(leg, scene, None);
    let mut counted = 0;
    let mut reached = |station: usize| {
        let more = (station / STATIONS_PER_COUNT).saturating_sub(counted);
        counted += more;
        count.finish(more);
    };
    let (mut pieces, mut station) = (Vec::new(), 0);
    while station < leg.last() {
        let Stint { frames, handover } =
            StintSearch::new(&guide, station, seed).run(steps_per_s, repeated_s, &mut reached);
        let (end, next) = match (handover, leg.end) {
            (Some(handover), _) => (leg.stations[handover.from].index + 1, handover.until),
            (None, End::Teleport { arrival, .. }) => (arrival, leg.last()),
            (None, End::Finish | End::Rejoin) => (leg.stations[leg.last()].index + 1, leg.last()),
        };
        let indices = leg.stations[station].index + 1..end;
        if !indices.is_empty() {
            pieces.push(Piece { indices, passes: leg.passes(station, 0.0, &frames), frames });
        }
        station = next;
    }
    reached(leg.last());
    pieces
}
