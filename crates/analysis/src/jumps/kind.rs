//! Tells the types of jump apart by what led up to the take-off.

use super::flight::{self, Departure, Flight};
use crate::replay::assumed::Guess;
use crate::{BareFrame, Estimate, Timeline};

/// A drop ahead raises friction for about this long before its edge.
const EDGE_S: f64 = 0.08;
/// A stand-up holds the duck for this long, and until at most as long before the landing.
const STAND_UP_S: f64 = 0.03;
/// The flight before a drop bhop fell by more than this, and that before an up bhop rose by more than this.
const MIN_DROP: f64 = 2.0;
const MIN_RISE: f64 = 1.0;

/// The type of a jump.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum JumpKind {
    /// Long jump: from a run.
    #[strum(serialize = "lj")]
    Long,
    /// High jump: from a run, over a deep drop. Without the map, a run that edge friction slowed.
    #[strum(serialize = "hj")]
    High,
    /// Count jump: after one tap of the duck key.
    #[strum(serialize = "cj")]
    Count,
    /// After two.
    #[strum(serialize = "dcj")]
    DoubleCount,
    /// After more.
    #[strum(serialize = "mcj")]
    MultiCount,
    /// A count jump that stays ducked after its tap and stands up for the take-off.
    #[strum(serialize = "scj")]
    StandUpCount,
    /// Bhop: straight after landing from a jump.
    #[strum(serialize = "bj")]
    Bhop,
    /// A bhop that comes down ducked and stands up for the take-off.
    #[strum(serialize = "sbj")]
    StandUpBhop,
    /// Weird jump: straight after walking off a ledge.
    #[strum(serialize = "wj")]
    Weird,
    /// Off the top of a ladder.
    Ladder,
    /// Any jump that rides a slide before it lands.
    #[strum(serialize = "slide_lj")]
    SlideLong,
}

/// A narrower type of a bhop or a count jump, of which players keep records apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum JumpSubtype {
    /// A bhop after a jump that landed lower.
    DropBhop,
    /// A bhop after a jump that landed higher.
    UpBhop,
    /// A bhop that takes off ducked.
    DuckBhop,
    /// A bhop after a flight from a ladder.
    LadderBhop,
    /// A count jump whose first tap follows a drop, or a flight from a ladder.
    #[strum(serialize = "drop_cj")]
    DropCount,
}

/// What led up to a take-off.
pub(super) struct Approach<'a> {
    timeline: &'a Timeline,
    flight: &'a Flight,
    /// The taps of the duck key, in order.
    taps: &'a [Flight],
    /// The flights before those.
    earlier: &'a [Flight],
}

impl<'a> Approach<'a> {
    /// The approach to the last of `flights`.
    pub fn to_last(timeline: &'a Timeline, flights: &'a [Flight]) -> Option<Self> {
        let (flight, before) = flights.split_last()?;
        let is_tap = |pair: &&[Flight]| pair[0].departure == Departure::Duck && pair[1].fog.is_some();
        let tap_count = flights.windows(2).rev().take_while(is_tap).count();
        let (earlier, taps) = before.split_at(before.len() - tap_count);
        Some(Self { timeline, flight, taps, earlier })
    }

    /// The flight whose landing led straight into the first tap or, with none, into the take-off.
    fn lead_in(&self) -> Option<&'a Flight> {
        self.taps.first().unwrap_or(self.flight).fog?;
        self.earlier.last().filter(|flight| !flight.is_bump(self.timeline))
    }

    /// The index of the first frame that can belong to the run-up. A hop has none.
    pub fn run_up_start(&self) -> Option<usize> {
        let is_hop = self.taps.is_empty() && self.lead_in().is_some();
        let last_flight = self.earlier.iter().rfind(|flight| !flight.is_bump(self.timeline));
        (!is_hop && self.flight.departure == Departure::Jump)
            .then(|| last_flight.map_or(0, |flight| flight.indices.end))
    }

    /// The index of the first frame that the take-off can owe its speed to.
    pub fn first_index(&self) -> usize {
        let last_flight = self.earlier.iter().rfind(|flight| !flight.is_bump(self.timeline));
        last_flight.map_or(0, |flight| flight.indices.start)
    }

    /// `is_over_deep_drop` is absent without the map.
    pub fn kind(&self, has_slide: bool, is_over_deep_drop: Option<bool>) -> JumpKind {
        match (self.taps, self.lead_in()) {
            _ if has_slide => JumpKind::SlideLong,
            _ if self.flight.departure == Departure::Ladder => JumpKind::Ladder,
            ([], None) if is_over_deep_drop.unwrap_or_else(|| self.met_edge_friction()) => JumpKind::High,
            ([], None) => JumpKind::Long,
            ([], Some(fall)) if fall.departure == Departure::Fall => JumpKind::Weird,
            ([], Some(jump)) if self.stands_up_after(jump) => JumpKind::StandUpBhop,
            ([], Some(_)) => JumpKind::Bhop,
            ([tap], _) if self.stands_up_after(tap) => JumpKind::StandUpCount,
            ([_], _) => JumpKind::Count,
            ([_, _], _) => JumpKind::DoubleCount,
            _ => JumpKind::MultiCount,
        }
    }

    pub fn subtype(&self, kind: JumpKind) -> Option<JumpSubtype> {
        let lead_in = self.lead_in()?;
        let left_a_ladder = lead_in.left_a_ladder(self.timeline);
        let rise = lead_in.rise(self.timeline).unwrap_or(0.0);
        match kind {
            JumpKind::Bhop | JumpKind::StandUpBhop if left_a_ladder => Some(JumpSubtype::LadderBhop),
            JumpKind::Bhop | JumpKind::StandUpBhop if rise < -MIN_DROP => Some(JumpSubtype::DropBhop),
            JumpKind::Bhop | JumpKind::StandUpBhop if rise > MIN_RISE => Some(JumpSubtype::UpBhop),
            JumpKind::Bhop if self.takes_off_ducked() => Some(JumpSubtype::DuckBhop),
            JumpKind::Count | JumpKind::StandUpCount | JumpKind::DoubleCount | JumpKind::MultiCount => {
                (left_a_ladder || rise < -MIN_DROP).then_some(JumpSubtype::DropCount)
            }
            _ => None,
        }
    }

    /// The speed before each tap.
    pub fn duck_speeds(&self) -> Vec<Estimate> {
        self.taps.iter().filter_map(|tap| speed_before_duck(self.timeline, tap)).collect()
    }

    /// How many frames last `seconds` at the rate of the take-off.
    fn frames_in(&self, seconds: f64) -> usize {
        let frame_s =
            self.timeline.frame(self.flight.indices.start).map_or(0.0, |frame| flight::seconds(&frame));
        ((seconds / frame_s.max(0.001)).round() as usize).max(1)
    }

    fn met_edge_friction(&self) -> bool {
        let takeoff = self.flight.indices.start;
        let mut run_up = self.timeline.frames_in(takeoff.saturating_sub(self.frames_in(EDGE_S))..takeoff);
        run_up.any(|frame| frame.replayed().guess.contains(Guess::EDGE_FRICTION))
    }

    fn takes_off_ducked(&self) -> bool {
        self.timeline.frame(self.flight.indices.start).is_some_and(is_ducked)
    }

    fn stands_up_after(&self, previous: &Flight) -> bool {
        let frames = self.frames_in(STAND_UP_S);
        let landing = previous.indices.end - 1;
        let was_ducked_until =
            |end: usize| self.timeline.frames_in(end.saturating_sub(frames)..end).all(is_ducked);
        !self.takes_off_ducked()
            && (landing.saturating_sub(frames)..=self.flight.indices.start).any(was_ducked_until)
    }
}

fn is_ducked(frame: BareFrame<'_>) -> bool {
    frame.rough_player().is_some_and(|player| player.ducked)
}

fn speed_before_duck(timeline: &Timeline, tap: &Flight) -> Option<Estimate> {
    let mut earlier =
        std::iter::successors(timeline.frame(tap.indices.start)?.previous(), BareFrame::previous);
    earlier.find(|frame| frame.state().is_none_or(|state| !state.status.duck_under_way))?.speed()
}
