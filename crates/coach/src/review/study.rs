//! The jumps and rides of a run whose best line is searched for. A run wants time and not distance, so unless all are
//! asked for, those are only the jumps that were missed.

use std::ops::Range;

use kzdem_analysis::{Analysis, Contact, Jump, JumpKind, Part, Run};

use super::setback::{Currency, Fault, Setback, Shortfall};
use crate::route::Route;
use crate::{
    Allowance, Correction, JumpComparison, NotComparable, Objective, Place, Relation, RideComparison,
};

/// A line that is better by less than this, in units or u/s, is not told.
pub(super) const MIN_GAIN: f64 = 2.0;
/// A jump curves if its second half heads this far from its first. Strafes to both sides cancel out.
const MIN_CURVE_DEG: f64 = 25.0;
/// A slide jump of more frames is a stage of a surf map.
const MAX_JUMP_FRAMES: usize = 600;
/// A change that wins less of a jump's loss, in units, is not named.
const MIN_PART: f64 = 1.0;

/// A jump or a ride that is worth comparing with its `human` line.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Study {
    pub part: Part,
    /// Where it begins.
    place: Place,
    indices: Range<usize>,
}

impl Study {
    /// Searches for the line, and gives what the player lost against it. `analysis` is the one that was reviewed.
    pub fn setback(&self, analysis: &Analysis) -> Result<Setback, NotComparable> {
        let setback = |kind: Fault, currency, player: f64, best: f64| Setback {
            left: Some(player),
            ..Setback::new(kind, self.place, self.indices.clone(), currency, best - player)
        };
        match self.part {
            Part::Jump(id) => {
                let jump = analysis.jump(id).ok_or(NotComparable::UnknownFrames)?;
                let line = JumpComparison::quick_line(analysis, jump, Objective::Distance)?;
                let line = line.known().ok_or(NotComparable::SearchFailed)?;
                let short = setback(Fault::Strafes, Currency::Distance, jump.distance.value, line.value);
                let part = (short.cost >= MIN_GAIN).then(|| largest_part(analysis, jump)).flatten();
                Ok(Setback { largest_part: part.map(|(part, worth)| (part, worth.min(short.cost))), ..short })
            }
            Part::Ride(number) => {
                let ride = RideComparison::of(analysis, number)?;
                let line = ride.human.ok_or(ride.reason.unwrap_or(NotComparable::UnknownFrames))?;
                let line = line.known().ok_or(NotComparable::SearchFailed)?;
                Ok(setback(Fault::Ride, Currency::Speed, ride.player, line.value))
            }
            Part::Contact(_) | Part::Stretch(..) => unreachable!("only jumps and rides are chosen"),
        }
    }
}

/// What the best single change to `jump` mends, and what it gains.
fn largest_part(analysis: &Analysis, jump: &Jump) -> Option<(Shortfall, f64)> {
    let tips = JumpComparison::quick_tips(analysis, jump).ok()?;
    let tip = tips.first().filter(|tip| tip.worth >= MIN_PART)?;
    let mut contacts = jump.contacts.iter().filter_map(|&id| analysis.contact(id));
    let is_changed = |contact: &Contact| {
        contact.is_slide() && tip.first_frame < contact.last_frame && contact.first_frame < tip.last_frame
    };
    let part = match tip.correction {
        Correction::Duck => Shortfall::NoDuck,
        Correction::DuckLater { .. } => Shortfall::EarlyDuck,
        _ if contacts.any(is_changed) => Shortfall::Ramp,
        _ => Shortfall::Strafes,
    };
    Some((part, tip.worth))
}

#[derive(Debug, Clone, Default)]
pub(super) struct Choice {
    /// The slowest to search first.
    pub studies: Vec<Study>,
    pub over_budget: Vec<Study>,
    pub curved: Vec<Part>,
}

fn curves(analysis: &Analysis, jump: &Jump) -> bool {
    let middle =
        analysis.frame(jump.indices.start.midpoint(jump.finish_index)).and_then(|frame| frame.origin());
    middle.map(|middle| middle.truncate()).is_some_and(|middle| {
        (middle - jump.takeoff).angle_to(jump.finish - middle).abs() > MIN_CURVE_DEG.to_radians()
    })
}

pub(super) fn choose(analysis: &Analysis, run: &Run, route: &Route, is_all: bool) -> Choice {
    let is_in_run =
        |indices: &Range<usize>| run.indices.start <= indices.start && indices.end <= run.indices.end;
    let is_on_route = |indices: &Range<usize>| is_in_run(indices) && route.retry_in(indices).is_none();
    // Of the tries in a retry, the first that fell stands for all.
    let is_missed = |jump: &Jump| match route.retry_in(&(jump.indices.start..jump.indices.start + 1)) {
        Some(retry) => {
            retry.has_fallen && jump.indices.contains(&retry.leap_index) && jump.made != Some(true)
        }
        None => jump.made == Some(false) && is_in_run(&jump.indices),
    };
    let study = |part: Part, indices: Range<usize>| {
        let place = route.place(analysis, indices.start);
        let near = if part.jump().is_some() { Some((Relation::In, part)) } else { place.near };
        Study { part, place: Place { near, ..place }, indices }
    };
    // A jump onto a surf map's first ramp lasts for the whole stage, so there the rides are studied instead.
    let is_wanted = |jump: &&Jump| {
        (is_missed(jump) || is_all && is_on_route(&jump.indices))
            && jump.invalid.is_none()
            && jump.kind != JumpKind::Ladder
            && (jump.kind != JumpKind::SlideLong || jump.indices.len() <= MAX_JUMP_FRAMES)
    };
    let (curved, jumps): (Vec<&Jump>, Vec<&Jump>) = (analysis.jumps().iter().filter(is_wanted))
        .partition(|jump| jump.kind != JumpKind::SlideLong && curves(analysis, jump));
    let is_in_a_jump = |contact: &Contact| {
        let next = jumps.partition_point(|jump| jump.indices.end <= contact.indices.start);
        jumps
            .get(next)
            .is_some_and(|jump| jump.kind == JumpKind::SlideLong && jump.contacts.contains(&contact.id))
    };
    let rides = analysis.contacts().chunk_by(|a, b| a.ride == b.ride).filter(|_| is_all).filter_map(|ride| {
        let first = ride.iter().find(|contact| contact.is_slide() && contact.notable)?;
        let indices = first.indices.start..ride.last()?.indices.end;
        (is_on_route(&indices) && !is_in_a_jump(first)).then(|| study(Part::Ride(first.ride), indices))
    });
    let all = jumps.iter().map(|jump| study(Part::Jump(jump.id), jump.indices.clone())).chain(rides);
    let mut budget = if is_all { Allowance::UNLIMITED } else { Allowance::REVIEW_JUMPS };
    let (mut studies, over_budget): (Vec<Study>, Vec<Study>) =
        all.partition(|study| budget.pay(1, study.indices.len()));
    studies.sort_by_cached_key(|study| std::cmp::Reverse(study.indices.len()));
    Choice { studies, over_budget, curved: curved.iter().map(|jump| Part::Jump(jump.id)).collect() }
}
