//! The bound of one contact. `bound` has the terms.

use kzdem_map::Face;
use kzdem_physics::theory;

use super::attempt::Attempt;
use crate::bound::{ROUNDING, is_covered, most_gain};
use crate::line::Objective;
use crate::line::terrain::SLACK;

/// Finds the best λ to about a millionth of its range.
const SEARCH_STEPS: usize = 40;

/// The most that the key of frame `at` adds to the square of `speed`, and what friction leaves of that speed first.
fn key_and_friction(attempt: &Attempt<'_>, at: usize, speed: f64) -> (f64, f64) {
    let task = &attempt.task;
    let before = at.checked_sub(1).map_or(&task.start, |at| &task.track[at].player);
    let mut player = task.track[at].player;
    player.ducked &= before.ducked;
    player.max_speed = player.speed_limit(&task.settings).max(before.speed_limit(&task.settings));
    let seconds = task.own[at].seconds();
    if attempt.frames[at].walked() {
        let ground = theory::Ground::new(&task.settings, &player, seconds);
        let slowed = ground.after_friction(speed);
        (most_gain(ground.key, slowed), slowed)
    } else {
        (most_gain(theory::Air::new(&task.settings, &player, seconds).key, speed), speed)
    }
}

/// With `face` the bound holds for a line on that real ramp too.
pub(super) fn of(attempt: &Attempt<'_>, face: Option<&Face>) -> Option<f64> {
    if !is_covered(&attempt.task) {
        return None;
    }
    let bound = if attempt.exit.is_slope { on_slope(attempt, face)? } else { on_wall(attempt) };
    Some(bound + ROUNDING).filter(|bound| bound.is_finite())
}

/// A wall only ever takes speed, so in each frame V² ← (V less friction)² + G.
fn on_wall(attempt: &Attempt<'_>) -> f64 {
    (0..attempt.exit.frames).fold(attempt.task.start.speed(), |speed, at| {
        let (gain, slowed) = key_and_friction(attempt, at, speed);
        (slowed * slowed + gain).sqrt()
    })
}

/// A clip Jᵢ that comes tᵢ before the end raises the exit by Jᵢ·n_z·tᵢ. Together the clips must raise it by
/// `lift` above a free fall. They change the energy by ΔE ≤ Σ (Jᵢ·n_z·g·τ − Jᵢ²), where the first term allows
/// for a clip coming anywhere in its frame of length τ. Add λ·(Σ Jᵢ·n_z·tᵢ − lift), which is zero, and give
/// each Jᵢ the value that makes its own terms largest:
///
/// ΔE ≤ Σ (n_z·(g·τ + λ·tᵢ))² / 4 − λ·lift
///
/// That holds for every λ, so the λ that makes it least is taken.
fn on_slope(attempt: &Attempt<'_>, face: Option<&Face>) -> Option<f64> {
    let Attempt { task, exit, .. } = attempt;
    let gravity = Some(exit.gravity).filter(|&gravity| gravity > 0.0)?;
    let (start, exit_z, normal) = (task.start, exit.own.origin.z, attempt.plane().normal);
    let lengths_s = || task.own.iter().map(|command| command.seconds());
    let total_s: f64 = lengths_s().sum();
    let gain = |at: usize| key_and_friction(attempt, at, f64::INFINITY).0;

    let lift = exit_z - (start.origin.z + start.velocity.z * total_s - gravity * total_s * total_s / 2.0);
    let surplus = |lambda: f64| {
        let mut left_s = total_s;
        let term = |seconds: f64| {
            let shift = gravity * seconds;
            let early = shift + lambda * left_s;
            left_s -= seconds;
            (normal.z * early.max(lambda * left_s - shift)).max(0.0).powi(2) / 4.0
        };
        lengths_s().map(term).sum::<f64>() - lambda * lift + lambda.abs() * SLACK
    };
    // The lift is not fixed on a real ramp, nor where clips bounce, so there λ stays 0.
    let mut lambdas = (0.0, if face.is_none() && start.friction_factor == 1.0 { 1e5 } else { 0.0 });
    for _ in 0..SEARCH_STEPS {
        let third = (lambdas.1 - lambdas.0) / 3.0;
        if surplus(lambdas.0 + third) < surplus(lambdas.1 - third) {
            lambdas.1 -= third
        } else {
            lambdas.0 += third
        }
    }

    // |v|² at the height z: |v₀|² + 2·g·(z₀ − z), and what the keys and clips added.
    let square_at = |z: f64, gained: f64| {
        (start.velocity.length_squared() + 2.0 * gravity * (start.origin.z - z + SLACK) + gained).max(0.0)
    };
    let square =
        square_at(exit_z, (0..exit.frames).map(gain).sum::<f64>() + surplus(lambdas.0).min(surplus(0.0)));
    // The velocity lies in the plane, so only a part of it can be upward. From the top of the real ramp, though,
    // a line may fall back to the height at which it is scored.
    let sine = if face.is_none() { normal.truncate().length() } else { 1.0 };
    Some(match exit.objective {
        Objective::Speed | Objective::Time => {
            square.sqrt() + gravity * attempt.usual_s * gravity * attempt.usual_s / square.sqrt().max(1.0)
        }
        Objective::Height => square.sqrt() * sine,
        // On the ramp at the top speed of its lowest point, then the flight up and back down to the exit height.
        Objective::Distance => {
            let corners = face.into_iter().flat_map(|face| &face.outline);
            let [low, high] = corners.fold([attempt.lowest_z, exit_z], |[low, high], corner| {
                [low.min(corner.z), high.max(corner.z)]
            });
            let mut gained = surplus(0.0);
            let travel = |(at, seconds): (usize, f64)| {
                gained += gain(at);
                square_at(low, gained).sqrt() * seconds
            };
            let fall_s = (2.0 * (high - exit_z) / gravity).sqrt();
            lengths_s().enumerate().map(travel).sum::<f64>()
                + square * sine / gravity
                + square.sqrt() * fall_s
        }
    })
}
