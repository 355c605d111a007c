//! The jumps and rides of a run whose best line is searched for.

use std::ops::Range;

use kzdem_analysis::{Analysis, Contact, Jump, JumpKind, Run};

use super::{Currency, Review, Setback, SetbackKind};
use crate::route::Route;
use crate::{Correction, JumpComparison, Near, NotComparable, Objective, Place, Relation, RideComparison};

/// A line that is better by less than this, in units or u/s, is not told.
const MIN_GAIN: f64 = 2.0;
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

/// What a [`Study`] is of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum StudyTopic {
    /// A jump, by its id.
    Jump(usize),
    /// A ride, by its number.
    Ride(usize),
}

/// A jump or a ride that is worth comparing with its `human` line.
#[derive(Debug, Clone, PartialEq)]
pub struct Study {
    /// Which.
    pub topic: StudyTopic,
    /// Where it begins.
    pub place: Place,
    indices: Range<usize>,
}

/// What came of a [`Study`], for [`Review::add`].
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    pub(super) topic: StudyTopic,
    pub(super) outcome: Result<Option<Setback>, NotComparable>,
}

impl Study {
    /// Searches for the line. `analysis` are those that were reviewed.
    pub fn work_out(&self, analysis: &Analysis) -> Finding {
        let outcome = self.setback(analysis).map(|setback| (setback.cost >= MIN_GAIN).then_some(setback));
        Finding { topic: self.topic, outcome }
    }

    fn setback(&self, analysis: &Analysis) -> Result<Setback, NotComparable> {
        let setback = |kind, currency, player: f64, best: f64| Setback {
            left: Some(player),
            ..Setback::new(kind, self.place, self.indices.clone(), currency, best - player)
        };
        match self.topic {
            StudyTopic::Jump(id) => {
                let jump = analysis.jumps().get(id - 1).ok_or(NotComparable::UnknownFrames)?;
                let line = JumpComparison::quick_line(analysis, jump, Objective::Distance)?;
                let short =
                    setback(SetbackKind::Strafes, Currency::Distance, jump.distance.value, line.value);
                let part = (short.cost >= MIN_GAIN).then(|| largest_part(analysis, jump)).flatten();
                Ok(Setback { largest_part: part.map(|(part, worth)| (part, worth.min(short.cost))), ..short })
            }
            StudyTopic::Ride(number) => {
                let ride = RideComparison::of(analysis, number)?;
                let line = ride.human.ok_or(NotComparable::UnknownFrames)?;
                Ok(setback(SetbackKind::Ride, Currency::Speed, ride.player, line.value))
            }
        }
    }
}

/// What the best single change to `jump` mends, and what it gains.
fn largest_part(analysis: &Analysis, jump: &Jump) -> Option<(Shortfall, f64)> {
    let tips = JumpComparison::quick_tips(analysis, jump).ok()?;
    let tip = tips.first().filter(|tip| tip.worth >= MIN_PART)?;
    let mut contacts = jump.contacts.iter().filter_map(|id| analysis.contacts().get(id - 1));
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
    pub curved: Vec<StudyTopic>,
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
    let study = |topic, indices: Range<usize>| {
        let place = route.place(analysis, indices.start);
        let near =
            if let StudyTopic::Jump(id) = topic { Some((Relation::In, Near::Jump(id))) } else { place.near };
        Study { topic, place: Place { near, ..place }, indices }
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
        (counts(&indices) && !is_in_a_jump(first)).then(|| study(StudyTopic::Ride(first.ride), indices))
    });
    let of_jump = |jump: &&Jump| study(StudyTopic::Jump(jump.id), jump.indices.clone());
    let mut slides: Vec<Study> = slide_jumps.iter().map(of_jump).chain(rides).collect();
    slides.sort_by_key(|study| std::cmp::Reverse(study.indices.len()));

    let mut choice =
        Choice { curved: curved.iter().map(|jump| StudyTopic::Jump(jump.id)).collect(), ..Choice::default() };
    let mut afford = |study: Study, price: usize, spare: &mut usize| match spare.checked_sub(price) {
        Some(left) => {
            *spare = left;
            choice.studies.push(study);
        }
        None => choice.over_budget.push(study),
    };
    let (mut spare_frames, mut spare_jumps) = (Review::MAX_SLIDE_FRAMES, Review::MAX_PLAIN_JUMPS);
    for study in slides {
        let frames = study.indices.len();
        afford(study, frames, &mut spare_frames);
    }
    for jump in &plain {
        afford(of_jump(jump), jump.indices.len().div_ceil(FRAMES_OF_A_JUMP), &mut spare_jumps);
    }
    choice
}
