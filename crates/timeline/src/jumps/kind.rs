//! Tells the types of jump apart by what led up to the take-off.

use super::flight::{Departure, Flight};
use crate::replay::assumed::Guess;
use crate::{BareFrame, Estimate, Timeline};

/// A drop ahead raises friction for about this many frames before its edge.
const EDGE_FRAMES: usize = 8;
/// A stand-up holds the duck for this many frames in a row, and until as many before the landing.
const STAND_UP_FRAMES: usize = 3;
/// A shorter fall than this is a bump in the floor.
const MIN_FALL_FRAMES: usize = 8;

named_enum! {
    /// The type of a jump.
    JumpKind {
        /// Long jump: from a run.
        Long = "lj",
        /// High jump: from a run that edge friction slowed.
        High = "hj",
        /// Count jump: after one tap of the duck key.
        Count = "cj",
        /// After two.
        DoubleCount = "dcj",
        /// After more.
        MultiCount = "mcj",
        /// A count jump that stays ducked after its tap and stands up for the take-off.
        StandUpCount = "scj",
        /// Bhop: straight after landing from a jump.
        Bhop = "bj",
        /// A bhop that comes down ducked and stands up for the take-off.
        StandUpBhop = "sbj",
        /// Weird jump: straight after walking off a ledge.
        Weird = "wj",
        /// Off the top of a ladder.
        Ladder = "ladder",
        /// Any jump that rides a slide before it lands.
        SlideLong = "slide_lj",
    }
}

/// The type of `flight`, and the speed before each duck that led up to it.
pub(super) fn classify(
    timeline: &Timeline,
    flight: &Flight,
    earlier: &[Flight],
    has_slide: bool,
) -> (JumpKind, Vec<Estimate>) {
    let mut is_linked = flight.fog.is_some();
    let taps = earlier.iter().rev().take_while(|tap| {
        std::mem::replace(&mut is_linked, tap.fog.is_some()) && tap.departure == Departure::Duck
    });
    let mut duck_speeds: Vec<Estimate> = taps.filter_map(|tap| speed_before_duck(timeline, tap)).collect();
    duck_speeds.reverse();

    let start = flight.indices.start;
    let previous = earlier.last().filter(|previous| {
        flight.fog.is_some()
            && (previous.departure != Departure::Fall || previous.indices.len() >= MIN_FALL_FRAMES)
    });
    let stands_up = previous.is_some_and(|previous| stands_up(timeline, previous.indices.end - 1, start));
    let mut run_up = timeline.frames_in(start.saturating_sub(EDGE_FRAMES)..start);
    let kind = match (previous.map(|previous| previous.departure), duck_speeds.len()) {
        _ if has_slide => JumpKind::SlideLong,
        _ if flight.departure == Departure::Ladder => JumpKind::Ladder,
        (None, _) if run_up.any(|frame| frame.replayed().guess.contains(Guess::EDGE_FRICTION)) => {
            JumpKind::High
        }
        (None, _) => JumpKind::Long,
        (_, 1) if stands_up => JumpKind::StandUpCount,
        (_, 1) => JumpKind::Count,
        (_, 2) => JumpKind::DoubleCount,
        (_, 3..) => JumpKind::MultiCount,
        (Some(Departure::Fall), _) => JumpKind::Weird,
        _ if stands_up => JumpKind::StandUpBhop,
        _ => JumpKind::Bhop,
    };
    (kind, duck_speeds)
}

fn stands_up(timeline: &Timeline, landing: usize, takeoff: usize) -> bool {
    let is_ducked =
        |frame: BareFrame<'_>| frame.replayed().after.as_ref().is_some_and(|state| state.status.ducked);
    let was_ducked_until =
        |end: usize| timeline.frames_in(end.saturating_sub(STAND_UP_FRAMES)..end).all(is_ducked);
    !timeline.frame(takeoff).is_some_and(is_ducked)
        && (landing.saturating_sub(STAND_UP_FRAMES)..=takeoff).any(was_ducked_until)
}

fn speed_before_duck(timeline: &Timeline, tap: &Flight) -> Option<Estimate> {
    let mut earlier =
        std::iter::successors(timeline.frame(tap.indices.start)?.previous(), BareFrame::previous);
    earlier
        .find(|frame| frame.replayed().after.as_ref().is_none_or(|state| !state.status.duck_under_way))?
        .speed()
}
