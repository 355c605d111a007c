//! The bound of one contact.

use kzdem_map::Face;
use kzdem_physics::theory;

use super::Objective;
use super::course::{Course, Leg};
use crate::bound::{ROUNDING, most_gain};
use crate::line::terrain::SLACK;

/// The best price of height is found to about a millionth of its range.
const SEARCH_STEPS: usize = 40;

/// The most that the key of `leg` adds to the square of `speed`, and what friction leaves of that speed first.
fn key_and_friction(course: &Course<'_>, leg: &Leg<'_>, speed: f64) -> (f64, f64) {
    let mut player = leg.after;
    player.ducked &= leg.before.ducked;
    player.max_speed = player.speed_limit(course.settings()).max(leg.before.speed_limit(course.settings()));
    if leg.frame.walked() {
        let ground = theory::Ground::new(course.settings(), &player, leg.seconds());
        let slowed = ground.after_friction(speed);
        (most_gain(ground.key, slowed), slowed)
    } else {
        (most_gain(theory::Air::new(course.settings(), &player, leg.seconds()).key, speed), speed)
    }
}

/// `lowest_z` is the height that a line stays above. With `face` the bound holds for a line on that real ramp too.
pub(super) fn of(course: &Course<'_>, lowest_z: f64, face: Option<&Face>) -> Option<f64> {
    let bound = if course.is_slope { on_slope(course, lowest_z, face)? } else { on_wall(course) };
    Some(bound + ROUNDING).filter(|bound| bound.is_finite())
}

/// A wall only ever takes speed, so no line beats one that gains all it can in the open.
fn on_wall(course: &Course<'_>) -> f64 {
    course.legs.iter().fold(course.start.speed(), |speed, leg| {
        let (gain, slowed) = key_and_friction(course, leg, speed);
        (slowed * slowed + gain).sqrt()
    })
}

fn on_slope(course: &Course<'_>, lowest_z: f64, face: Option<&Face>) -> Option<f64> {
    let gravity = Some(course.gravity).filter(|&gravity| gravity > 0.0)?;
    let normal_z = course.plane.normal.z;
    let start = course.start;
    let total_s: f64 = course.legs.iter().map(Leg::seconds).sum();
    let gain = |leg: &Leg<'_>| key_and_friction(course, leg, f64::INFINITY).0;

    // The clips must lift the player by `lift` over a free fall, and a clip lifts the more the sooner it comes.
    // For any price of that height, no clips do better than each taking the best bargain of its own frame.
    let lift = course.exit.origin.z
        - (start.origin.z + start.velocity.z * total_s - gravity * total_s * total_s / 2.0);
    let surplus = |price: f64| {
        let mut left_s = total_s;
        let bargain = |leg: &Leg<'_>| {
            let shift = gravity * leg.seconds();
            let early = shift + price * left_s;
            left_s -= leg.seconds();
            (normal_z * early.max(price * left_s - shift)).max(0.0).powi(2) / 4.0
        };
        course.legs.iter().map(bargain).sum::<f64>() - price * lift + price.abs() * SLACK
    };
    let mut prices = (0.0, if face.is_none() && start.friction_factor == 1.0 { 1e5 } else { 0.0 });
    for _ in 0..SEARCH_STEPS {
        let third = (prices.1 - prices.0) / 3.0;
        if surplus(prices.0 + third) < surplus(prices.1 - third) {
            prices.1 -= third
        } else {
            prices.0 += third
        }
    }

    let square_at = |z: f64, gained: f64| {
        (start.velocity.length_squared() + 2.0 * gravity * (start.origin.z - z + SLACK) + gained).max(0.0)
    };
    let square = square_at(
        course.exit.origin.z,
        course.legs.iter().map(gain).sum::<f64>() + surplus(prices.0).min(surplus(0.0)),
    );
    // The velocity lies in the plane, so only a part of it can be upward. From the top of the real ramp, though,
    // a line may fall back to the height at which it is scored.
    let sine = if face.is_none() { course.plane.normal.truncate().length() } else { 1.0 };
    Some(match course.objective {
        Objective::Speed => {
            square.sqrt() + gravity * course.usual_s * gravity * course.usual_s / square.sqrt().max(1.0)
        }
        Objective::Height => square.sqrt() * sine,
        Objective::Distance => {
            let corners = face.into_iter().flat_map(|face| &face.outline);
            let [low, high] = corners.fold([lowest_z, course.exit.origin.z], |[low, high], corner| {
                [low.min(corner.z), high.max(corner.z)]
            });
            let mut gained = surplus(0.0);
            let travel = |leg: &Leg<'_>| {
                gained += gain(leg);
                square_at(low, gained).sqrt() * leg.seconds()
            };
            let fall_s = (2.0 * (high - course.exit.origin.z) / gravity).sqrt();
            course.legs.iter().map(travel).sum::<f64>() + square * sine / gravity + square.sqrt() * fall_s
        }
    })
}
