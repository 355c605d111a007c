//! The places of a run: stretches in which the player's own hand could have arrived sooner.
//!
//! Lines are sought in two ways. With the map, a beam is sent out from many of the player's states (`explore`). With or
//! without it, a line that follows the player and changes one thing is tried at each fault (`follower`). Of all
//! that were found, `choice` takes those that win most together.

mod choice;
mod explore;
mod follower;
mod scouting;
mod tips;
mod trodden;

use std::ops::Range;

use kzdem_analysis::{Analysis, Run};
use kzdem_physics::{Player, Settings};

use super::beam::frames_of;
use super::check;
use super::course::Course;
use super::guide::Guide;
use super::leg::Leg;
use super::line::{Pass, RunFrame};
use super::plan::Plan;
use super::skill::Skill;
use crate::budget::Effort;
use crate::order::Order;
use crate::search_count::SearchCount;
pub use follower::Action;
use scouting::Beams;
pub use scouting::{Scouting, Share};
pub use tips::PlaceTip;

/// The line of a place. It starts from the player's state, and ends where it can go on as the player did.
#[derive(Debug, Clone, PartialEq)]
pub struct PlaceLine {
    /// The [`Frame::index`](kzdem_analysis::Frame::index) of each of the player's frames that it stands in for.
    pub indices: Range<usize>,
    /// The player's state before those.
    pub start: Player,
    /// The rules, with what the server's plugins were seen to change.
    pub settings: Settings,
    /// Its frames.
    pub frames: Vec<RunFrame>,
    /// How much sooner it arrives.
    pub seconds: f64,
    /// Where it passes the player's path. Its clock starts at the timer's time.
    pub passes: Vec<Pass>,
}

/// A fault of the player's, and the one action that would mend it.
#[derive(Debug, Clone)]
pub(crate) struct Chance {
    pub action: Action,
    /// From the first frame that the action changes to the fault's last.
    pub indices: Range<usize>,
}

/// What the search for a run's places found.
pub(crate) struct Findings {
    pub skill: Skill,
    /// In order, and apart from each other.
    pub lines: Vec<PlaceLine>,
    /// The best first.
    pub tips: Vec<PlaceTip>,
}

/// A line that wins time between two stations.
struct Candidate {
    from: usize,
    to: usize,
    seconds: f64,
    recipe: Recipe,
}

enum Recipe {
    /// The moves of a beam, and how many of their commands count.
    Moves(Vec<Plan>, usize),
    /// The frames of a follower.
    Frames(Vec<RunFrame>),
}

fn course_and_skill<'a>(analysis: &'a Analysis, run: &Run) -> Option<(Course<'a>, Skill)> {
    let course = Course::of(analysis, run)?;
    let segment = analysis.timeline().segment_indices(course.start.0.segment());
    Some((course, Skill::shown_in(analysis, segment)))
}

/// Sends out one `share` of the beams that [`Findings::of`] needs.
pub(crate) fn scout(
    analysis: &Analysis,
    run: &Run,
    chances: &[Chance],
    (effort, share): (Effort, Share),
    count: &SearchCount,
) -> Option<Scouting> {
    let (course, skill) = course_and_skill(analysis, run)?;
    Some(Beams::of(&course, skill, chances, effort, run.time_s).scout(share, count))
}

impl Findings {
    /// `proven` are stretches whose loss, in seconds, is known without a line. A line that shares a frame with some is
    /// given only if it wins about as much.
    pub fn of(
        analysis: &Analysis,
        run: &Run,
        (chances, proven): (&[Chance], &[(Range<usize>, f64)]),
        (effort, scouted): (Effort, Scouting),
        count: &SearchCount,
    ) -> Option<Self> {
        let (course, skill) = course_and_skill(analysis, run)?;
        let scene = course.scene.as_ref();
        let beams = Beams::of(&course, skill, chances, effort, run.time_s);
        let mut candidates: Vec<Vec<Candidate>> = course.legs.iter().map(|_| Vec::new()).collect();
        beams.candidates(scouted, count).for_each(|(leg, candidate)| candidates[leg].push(candidate));

        let tried = count.search_each(chances, |chance| {
            let leg =
                course.legs.partition_point(|leg| leg.stations[leg.last()].index <= chance.indices.start);
            Some((leg, tips::try_out(analysis, course.legs.get(leg)?, &course, skill, chance)?))
        });
        let mut tips = Vec::new();
        for (leg, (candidate, tip)) in tried.into_iter().flatten() {
            candidates[leg].push(candidate);
            tips.extend(tip);
        }
        tips.highest_first(|tip| tip.typical_worth);

        let mut lines = Vec::new();
        for (at, (leg, candidates)) in course.legs.iter().zip(candidates).enumerate() {
            let chosen = choice::best_set(leg, candidates, proven).into_iter();
            let is_sound = |(from, line): &(usize, PlaceLine)| {
                scene.is_none_or(|scene| check::play(scene, leg, *from, &line.frames).is_ok())
            };
            let played = chosen.filter_map(|one| Some((one.from, one.line(leg, beams.guides.get(at))?)));
            lines.extend(played.filter(is_sound).map(|(_, line)| line));
        }
        Some(Self { skill, lines, tips })
    }
}

impl Candidate {
    fn line(self, leg: &Leg, guide: Option<&Guide<'_>>) -> Option<PlaceLine> {
        let frames = match self.recipe {
            Recipe::Moves(plans, commands) => frames_of(guide?, self.from, &plans, commands),
            Recipe::Frames(frames) => frames,
        };
        let [from, to] = [self.from, self.to].map(|at| &leg.stations[at]);
        let mut passes = leg.passes(self.from, from.timer_s, &frames);
        passes.retain(|pass| pass.index < to.index);
        let end = &frames.last()?.player;
        passes.push(Pass {
            index: to.index,
            time_s: to.timer_s - self.seconds,
            origin: end.origin,
            speed: end.speed(),
        });
        Some(PlaceLine {
            indices: from.index + 1..to.index + 1,
            start: from.player,
            settings: leg.rules.settings,
            frames,
            seconds: self.seconds,
            passes,
        })
    }
}
