//! Says why a jump does not count.

use std::iter::successors;

use kzdem_physics::Game;

use super::flight::{self, Departure, Flight};
use crate::rules::STOCK_GRAVITY;
use crate::{BareFrame, Motion};

/// The running speed with the knife, in u/s. Only the scout is faster.
const KNIFE_SPEED: f64 = 250.0;
/// A player who is no more than this above running speed, in u/s, owes nothing to what came before.
const RUNNING_SPEED_MARGIN: f64 = 0.5;
/// In this long on the ground, friction takes 98 % of what a boost added.
const BOOST_FADE_S: f64 = 1.0;
/// A distance is given if the origins at both ends are known to within this.
const MAX_ORIGIN_ERROR: f64 = 0.25;

/// What spoils the measured `frames` of `flight`, whose run-up starts no earlier than the frame at `earliest`.
pub(super) fn why_invalid(flight: &Flight, frames: &[BareFrame<'_>], earliest: usize) -> Option<Motion> {
    let (takeoff, finish) = (frames.first()?, frames.last()?);
    let in_flight = frames.iter().skip(usize::from(flight.departure == Departure::Ladder));
    let motion = |frame: &BareFrame<'_>| {
        if frame.is_pushed() && frame.motion().is_explained() { Motion::Push } else { frame.motion() }
    };
    // A cause with a name says more than the missing or unexplained frames that it leaves around it.
    let accident = (in_flight.map(motion).filter(|motion| !motion.is_explained()))
        .min_by_key(|&motion| (motion == Motion::Unexplained, motion == Motion::Gap));

    let has_other_gravity = |frame: &BareFrame<'_>| {
        frame.rough_player().is_some_and(|player| player.gravity(frame.settings()) != STOCK_GRAVITY)
    };
    // A jump that keeps one weapon is a jump with that weapon, however fast it is.
    let last_speed = running_speed(finish).unwrap_or(f64::INFINITY);
    let has_faster_weapon = |frame: BareFrame<'_>| {
        frame.settings().game == Game::CounterStrike
            && running_speed(&frame) > Some(last_speed.max(KNIFE_SPEED))
    };
    let run_up = || run_up(takeoff, earliest, last_speed);
    (takeoff.previous().iter().chain([finish]).any(is_lost).then_some(Motion::OutOfRange))
        .or(accident)
        .or_else(|| frames.iter().any(has_other_gravity).then_some(Motion::Gravity))
        .or_else(|| run_up().any(|frame| frame.is_pushed()).then_some(Motion::Push))
        .or_else(|| run_up().chain(frames.iter().copied()).any(has_faster_weapon).then_some(Motion::Weapon))
}

fn running_speed(frame: &BareFrame<'_>) -> Option<f64> {
    Some(frame.rough_player()?.speed_limit(frame.settings()))
}

fn is_lost(frame: &BareFrame<'_>) -> bool {
    frame.is_out_of_range()
        && frame.state().is_some_and(|state| state.origin.half().max_element() > MAX_ORIGIN_ERROR)
}

/// The frames before `takeoff`, latest first, for as long as the player was faster than `running_speed`.
fn run_up<'a>(
    takeoff: &BareFrame<'a>,
    earliest: usize,
    running_speed: f64,
) -> impl Iterator<Item = BareFrame<'a>> {
    let mut ground_s = 0.0;
    successors(takeoff.previous(), BareFrame::previous).take_while(move |frame| {
        if frame.on_ground() != Some(false) {
            ground_s += flight::seconds(frame);
        }
        let is_fast =
            frame.rough_player().is_none_or(|player| player.speed() > running_speed + RUNNING_SPEED_MARGIN);
        frame.index() >= earliest && ground_s <= BOOST_FADE_S && is_fast
    })
}
