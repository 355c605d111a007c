//! Finds the best lines over a course, together with the place on the platform that they take off from.

use std::ops::RangeInclusive;

use glam::{DVec2, DVec3};
use kzdem_physics::{Hull, Player};

use super::course::SlideCourse;
use crate::bound;
use crate::line::Line;
use crate::line::goals::jump::{Aim, Flight};
use crate::line::model::{ORIGIN, origin_of};
use crate::line::plan::{Leeway, Outset, Plan};
use crate::line::refine::{FairLine, ROUNDING_LOSS, Settled, better, finish, settle, solve_firm, worth};
use crate::line::task::Task;

/// Each search starts with a take-off above this share of the ramp's usable height. A distance is first sought so
/// many degrees to the left.
const SEEDS: [(f64, f64); 4] = [(0.85, 15.0), (0.6, -15.0), (0.35, 15.0), (0.1, -15.0)];
/// The shape of a line is settled in frames of at least this length.
const COARSE_MSEC: u8 = 10;
/// A `human` line in frames shorter than this is first made in these.
const FINE_MSEC: u8 = 4;
/// A `human` plan keeps this many units from edges, since its pilot cannot steer back at once.
const HAND_MARGIN: f64 = 0.3;
/// A plan whose line falls short of it is tried again with this margin.
const WIDE_MARGIN: f64 = 0.9;
/// Lines are made of at least this many of its patterns, the best.
const FINISHED_PATTERNS: usize = 2;
/// A hand is tried with each of these numbers of changes of keys before the ramp, and the rest after it.
const CHANGES_BEFORE_RAMP: RangeInclusive<usize> = 2..=5;
/// A plan is settled again while that gains this many units, but at most so often.
const MIN_GAIN: f64 = 0.05;
const MAX_PASSES: usize = 8;
/// The frames that are added to its ride for that, in turn.
const LONGER_RIDES: [usize; 2] = [0, 2];
/// A line that lands at the side of the block overlaps it by this many units.
const SIDE_OVERLAP: f64 = 1.0;

/// The best lines for one objective.
#[derive(Debug, Clone, PartialEq)]
pub struct BestJump {
    /// The last place on the platform, at the height of the feet. The ramp's foot runs along the x axis.
    pub takeoff: DVec3,
    /// The state after the take-off frame.
    pub start: Player,
    /// The same two for `human`. They differ only for a block, where each line takes off as suits it best.
    pub human_start: (DVec3, Player),
    /// With a good hand.
    pub human: Option<Line>,
    /// With any key and view in any frame.
    pub engine: Line,
    /// No line from this take-off gives more.
    pub bound: Option<f64>,
}

/// An `engine` plan whose take-off and times have settled.
struct Draft {
    course: SlideCourse,
    task: Task<'static>,
    flight: Flight,
    settled: Settled,
}

/// Settles `plan` again and again, as it is or with a longer ride, for as long as that gains.
fn polished(task: &Task<'_>, plan: Plan) -> Option<Settled> {
    let mut settled = settle(task, plan)?;
    for _ in 0..MAX_PASSES {
        let mut next =
            LONGER_RIDES.into_iter().filter_map(|frames| settle(task, settled.plan.riding_on(task, frames)?));
        match next.find(|next| next.promise() > settled.promise() + MIN_GAIN) {
            Some(next) => settled = next,
            None => break,
        }
    }
    Some(settled)
}

/// The most promising first, and of those that came to the same only one.
fn ranked<T>(items: impl Iterator<Item = T>, promise: impl Fn(&T) -> f64) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
    items.dedup_by(|next, kept| promise(kept) - promise(next) < MIN_GAIN);
    items
}

impl Draft {
    /// Lets the solver move the take-off of `plan` along the platform's edge. A distance is first sought along `way`.
    fn of(course: SlideCourse, aim: Aim, mut plan: Plan, mut way: DVec2) -> Option<Self> {
        let (mut task, mut flight) = course.task(aim, plan.outset.player.origin.y);
        let is_for_distance = aim == Aim::Distance;
        let mut promise = f64::MIN;
        for _ in 0..MAX_PASSES {
            plan.leeway = Some(Leeway {
                range: course.takeoff_sides().map(|y| y - flight.takeoff.y),
                // A distance is measured from the take-off, and so shrinks as that moves toward the landing.
                price: if is_for_distance { way.y } else { 0.0 },
            });
            let along = Flight { aim: if is_for_distance { Aim::Reach(way) } else { aim }, ..flight };
            let settled = settle(&task.with_goal(along), plan)?;
            (task, flight) = course.task(aim, settled.plan.knots[0].after[ORIGIN + 1]);
            let change = settled.promise() - std::mem::replace(&mut promise, settled.promise());
            plan = settled.plan.starting_at(Outset::at_start(&task));
            way = way_of(&plan).unwrap_or(way);
            if change.abs() < MIN_GAIN {
                break;
            }
        }
        let settled = if course == course.coarse() { polished(&task, plan) } else { settle(&task, plan) }?;
        Some(Self { course, task, flight, settled })
    }

    /// `plan`, which is one of this draft, in the frames of `course`; and the task that it then has.
    fn moved(&self, plan: &Plan, course: &SlideCourse) -> (Task<'static>, Plan) {
        let (task, _) = course.task(self.flight.aim, self.flight.takeoff.y);
        let plan = plan.in_frames_of(&task, f64::from(self.course.msec) / f64::from(course.msec));
        (task, plan)
    }

    /// The same draft, settled in the frames of `course`.
    fn on(self, course: &SlideCourse) -> Option<Self> {
        if self.course == *course {
            return Some(self);
        }
        let (_, plan) = self.moved(&self.settled.plan, course);
        Self::of(*course, self.flight.aim, plan, way_of(&self.settled.plan)?)
    }

    /// The line of `settled`, in the best of the ways to make its frames whole.
    fn line_of(&self, settled: Settled) -> Option<FairLine> {
        // In short frames the ways hardly differ, so the first that holds is taken.
        let to_beat = if self.course == self.course.coarse() { f64::MAX } else { f64::MIN };
        let line = |settled: Settled| self.carried(finish(&self.task, settled, to_beat).ok()?);
        let found = line(settled.clone());
        // A line that strayed a little from its plan may have left the ramp a frame too soon.
        if found
            .as_ref()
            .is_some_and(|found| worth(&self.task, found) > settled.promise() - ROUNDING_LOSS / 2.0)
        {
            return found;
        }
        better(found, line(Settled { plan: Plan { margin: WIDE_MARGIN, ..settled.plan }, ..settled }))
    }

    /// A jump that only grazes the ramp on its way down, and is lifted back over its level by a duck, is no slide jump.
    fn carried(&self, found: FairLine) -> Option<FairLine> {
        let exit = &found.played.steps[found.played.touches.iter().rposition(Option::is_some)?].player;
        (self.flight.aim == Aim::Ledge || exit.velocity.z > 0.0 || exit.feet_z() > self.flight.level_z)
            .then_some(found)
    }

    /// `human` drafts along this one and from its take-off, with several patterns of strafes. They are in coarse
    /// frames, and the most promising is first.
    fn strafed(&self) -> Option<Vec<Self>> {
        let course = self.course.coarse();
        let (task, mixed) = self.moved(&self.settled.plan, &course);
        let mixed = settle(&task, mixed)?.plan;
        let pattern = |before: usize| {
            // The last strafe before the ramp, and the first after it, have the ramp's key.
            let first_side = if before.is_multiple_of(2) { -1.0 } else { 1.0 };
            let strafes = [(before + 1, first_side), (task.hand.move_key_changes - before + 1, -1.0)];
            let settled =
                polished(&task, Plan { margin: HAND_MARGIN, ..mixed.with_strafes(&task, &strafes)? })?;
            Some(Self { course, task: task.clone(), flight: self.flight, settled })
        };
        Some(ranked(CHANGES_BEFORE_RAMP.filter_map(pattern), |draft| draft.settled.promise()))
    }

    /// The line of this `human` draft in the frames of `course`, and the draft that it has there.
    fn played_on(self, course: &SlideCourse) -> Option<(FairLine, Self)> {
        if self.course == *course {
            return Some((self.line_of(self.settled.clone())?, self));
        }
        if course.msec < FINE_MSEC && self.course.msec > FINE_MSEC {
            let (line, mut fine) = self.played_on(&SlideCourse { msec: FINE_MSEC, ..*course })?;
            fine.settled.plan = line.plan;
            return fine.played_on(course);
        }
        let (task, plan) = self.moved(&self.settled.plan, course);
        let fine = Self { course: *course, task, ..self };
        // With a hand's limits, short frames may settle worse than the coarse ones did.
        let as_it_is = solve_firm(&fine.task, plan.clone()).and_then(|found| fine.carried(found));
        let settled = settle(&fine.task, plan).and_then(|settled| fine.line_of(settled));
        Some((better(as_it_is, settled)?, fine))
    }

    /// The best lines in the frames of `course`, from this coarse draft.
    fn lines(self, course: &SlideCourse) -> Option<BestJump> {
        let aim = self.flight.aim;
        let own_takeoffs = matches!(aim, Aim::Block(_)).then(|| self.strafed()).flatten();
        let draft = self.on(course)?;
        let engine = draft.line_of(draft.settled.clone())?;
        let strafed: Box<dyn Iterator<Item = Self>> = match own_takeoffs {
            Some(drafts) => Box::new(
                drafts
                    .into_iter()
                    .filter_map(|human| Self::of(human.course, aim, human.settled.plan, DVec2::X)),
            ),
            None => Box::new(draft.strafed().into_iter().flatten()),
        };
        let least_count = if *course == course.coarse() { FINISHED_PATTERNS } else { 1 };
        let mut human: Option<(FairLine, Self)> = None;
        for (count, pattern) in (1..).zip(strafed) {
            let promise = pattern.settled.promise();
            human = human
                .into_iter()
                .chain(pattern.played_on(course))
                .max_by(|a, b| a.0.played.value.total_cmp(&b.0.played.value));
            // The patterns that follow promise less.
            let has_kept =
                |(line, draft): &(FairLine, Self)| worth(&draft.task, line) > promise - ROUNDING_LOSS;
            if human.as_ref().is_some_and(has_kept) && count >= least_count {
                break;
            }
        }
        let (engine, draft) = human
            .as_ref()
            .filter(|(line, _)| line.played.value > engine.played.value)
            .map_or((&engine, &draft), |(line, draft)| (line, draft));
        let start_of = |draft: &Self| (draft.flight.takeoff, draft.task.start);
        Some(BestJump {
            takeoff: draft.flight.takeoff,
            start: draft.task.start,
            human_start: start_of(human.as_ref().map_or(draft, |(_, draft)| draft)),
            human: human.as_ref().map(|(line, _)| line.line(1)),
            engine: engine.line(1),
            bound: bound::jump::of(&draft.task, &draft.flight),
        })
    }
}

/// The direction from the start of `plan` to its end.
fn way_of(plan: &Plan) -> Option<DVec2> {
    (origin_of(&plan.knots[plan.legs.len()].after) - plan.outset.player.origin).truncate().try_normalize()
}

impl SlideCourse {
    /// The course in which the shape of a line is settled. In shorter frames that is slow, and less sure.
    fn coarse(&self) -> Self {
        Self { msec: self.msec.max(COARSE_MSEC), ..*self }
    }

    fn draft(&self, aim: Aim, touch_share: f64, way_deg: f64) -> Option<Draft> {
        let corners = self.surface().corners;
        let [least, most] = self.takeoff_sides();
        let above = corners[0].lerp(corners[3], (self.platform / self.height).min(1.0) * touch_share);
        let scripted = self.scripted(&self.task(aim, above.y.clamp(least, most)).0)?;
        let plan = Plan::like_player(&scripted, Outset::at_start(&scripted), None, true)?;
        Draft::of(*self, aim, plan, DVec2::from_angle(way_deg.to_radians()))
    }

    pub(super) fn best(&self, aim: Aim) -> Option<BestJump> {
        let coarse = self.coarse();
        let drafts =
            SEEDS.into_iter().filter_map(|(touch_share, way_deg)| coarse.draft(aim, touch_share, way_deg));
        ranked(drafts, |draft| draft.settled.promise()).into_iter().find_map(|draft| draft.lines(self))
    }

    /// The lines that land furthest away on the block, which has to begin past the ramp's end.
    pub(super) fn best_block(&self) -> Option<BestJump> {
        let reach = Hull::WIDTH / 2.0 - SIDE_OVERLAP;
        let [least, most] = self.block_sides();
        let best = self.best(Aim::Block([least - reach, most + reach]))?;
        let is_past_ramp = |line: &Line| self.past_ramp(line.value) >= 0.0;
        is_past_ramp(&best.engine).then(|| BestJump { human: best.human.filter(is_past_ramp), ..best })
    }
}
