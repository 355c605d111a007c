//! The jumps and rides of a run whose best line is searched for.

use std::ops::Range;

use kzdem_analysis::{Analysis, Contact, Jump, JumpKind, Part, Run};

use super::{Currency, Setback, SetbackKind};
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
/// In the budget, a plain jump counts once for every so many frames.
const FRAMES_OF_A_JUMP: usize = 200;
/// A change that wins less of a jump's loss, in units, is not named.
const MIN_PART: f64 = 1.0;

/// What kept a jump short.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Shortfall {
    /// The player did not duck for the landing.
    NoDuck,
    /// The player ducked too soon.
    EarlyDuck,
    /// The steering on a ramp.
    Ramp,
    /// The steering in the air.
    Strafes,
}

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
        let setback = |kind, currency, player: f64, best: f64| Setback {
            left: Some(player),
            ..Setback::new(kind, self.place, self.indices.clone(), currency, best - player)
        };
        match self.part {
            Part::Jump(id) => {
                let jump = analysis.jump(id).ok_or(NotComparable::UnknownFrames)?;
                let line = JumpComparison::quick_line(analysis, jump, Objective::Distance)?;
                let line = line.known().ok_or(NotComparable::SearchFailed)?;
                let short =
                    setback(SetbackKind::Strafes, Currency::Distance, jump.distance.value, line.value);
                let part = (short.cost >= MIN_GAIN).then(|| largest_part(analysis, jump)).flatten();
                Ok(Setback { largest_part: part.map(|(part, worth)| (part, worth.min(short.cost))), ..short })
            }
            Part::Ride(number) => {
                let ride = RideComparison::of(analysis, number)?;
                let line = ride.human.ok_or(ride.reason.unwrap_or(NotComparable::UnknownFrames))?;
                let line = line.known().ok_or(NotComparable::SearchFailed)?;
                Ok(setback(SetbackKind::Ride, Currency::Speed, ride.player, line.value))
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

#[derive(Default)]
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

pub(super) fn choose(analysis: &Analysis, run: &Run, route: &Route) -> Choice {
    let counts = |indices: &Range<usize>| {
        run.indices.start <= indices.start
            && indices.end <= run.indices.end
            && route.retry_in(indices).is_none()
    };
    let study = |part: Part, indices: Range<usize>| {
        let place = route.place(analysis, indices.start);
        let near = if part.jump().is_some() { Some((Relation::In, part)) } else { place.near };
        Study { part, place: Place { near, ..place }, indices }
    };
    let is_steered =
        |jump: &&Jump| jump.invalid.is_none() && jump.kind != JumpKind::Ladder && counts(&jump.indices);
    let (slide_jumps, plain): (Vec<&Jump>, Vec<&Jump>) =
        (analysis.jumps().iter().filter(is_steered)).partition(|jump| jump.kind == JumpKind::SlideLong);
    let (curved, mut plain): (Vec<&Jump>, Vec<&Jump>) =
        plain.into_iter().partition(|jump| curves(analysis, jump));
    // What perfect strafes would add is known without a search, and says where one pays.
    let promise = |jump: &Jump| jump.perfect_distance.map_or(0.0, |perfect| perfect - jump.distance.value);
    plain.sort_by(|a, b| promise(b).total_cmp(&promise(a)));

    // A jump onto a surf map's first ramp lasts for the whole stage, so there the rides are studied instead.
    let slide_jumps: Vec<&Jump> =
        slide_jumps.into_iter().filter(|jump| jump.indices.len() <= MAX_JUMP_FRAMES).collect();
    let is_in_a_jump = |contact: &Contact| {
        let next = slide_jumps.partition_point(|jump| jump.indices.end <= contact.indices.start);
        slide_jumps.get(next).is_some_and(|jump| jump.contacts.contains(&contact.id))
    };
    let rides = analysis.contacts().chunk_by(|a, b| a.ride == b.ride).filter_map(|ride| {
        let first = ride.iter().find(|contact| contact.is_slide() && contact.notable)?;
        let indices = first.indices.start..ride.last()?.indices.end;
        (counts(&indices) && !is_in_a_jump(first)).then(|| study(Part::Ride(first.ride), indices))
    });
    let of_jump = |jump: &&Jump| study(Part::Jump(jump.id), jump.indices.clone());
    let mut slides: Vec<Study> = slide_jumps.iter().map(of_jump).chain(rides).collect();
    slides.sort_by_key(|study| std::cmp::Reverse(study.indices.len()));

    let mut choice =
        Choice { curved: curved.iter().map(|jump| Part::Jump(jump.id)).collect(), ..Choice::default() };
    let mut list = |study: Study, is_paid: bool| {
        if is_paid { choice.studies.push(study) } else { choice.over_budget.push(study) }
    };
    let (mut for_slides, mut for_jumps) = (Allowance::REVIEW_SLIDES, Allowance::REVIEW_JUMPS);
    for study in slides {
        let is_paid = for_slides.pay(1, study.indices.len());
        list(study, is_paid);
    }
    for jump in &plain {
        list(of_jump(jump), for_jumps.pay(jump.indices.len().div_ceil(FRAMES_OF_A_JUMP), 0));
    }
    choice
}
