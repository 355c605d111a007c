//! Splits the difference from the optimum into causes.

use kzdem_analysis::Zone;
use strum::VariantArray;

use super::attempt::Attempt;
use super::search::Solution;

/// A V·cos u this close to the optimum's is no mistake.
const AIM_TOLERANCE: f64 = 0.5;

/// Why a contact fell short of its optimum.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Cause {
    /// The key added less than it should have.
    UTooSmall,
    /// The key pressed harder into the plane than it should have.
    UTooLarge,
    /// A key was held and added nothing.
    DeadZone,
    /// No key was held, or opposed ones.
    NoKey,
    /// What is left: the path taken, rather than the angle of any one frame.
    Line,
}

/// A part of the difference between a contact and its optimum.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Loss {
    /// Its cause.
    pub cause: Cause,
    /// Its size, in the objective's unit.
    pub amount: f64,
}

/// What was wrong with frame `at`.
fn cause_of(attempt: &Attempt<'_>, best: &Solution, at: usize) -> Cause {
    let frame = &attempt.frames[at];
    let along = frame.u_deg().zip(frame.seen_speed()).map(|(u, speed)| speed * u.value.to_radians().cos());
    match (frame.zone(), along.zip(best.played.steps[at].events.acceleration)) {
        (Some(Zone::NoKey), _) => Cause::NoKey,
        (Some(Zone::Dead), _) => Cause::DeadZone,
        (_, Some((along, wanted))) if (along - wanted.along()).abs() < AIM_TOLERANCE => Cause::Line,
        (_, Some((along, wanted))) if along > wanted.along() => Cause::UTooSmall,
        (_, Some(_)) => Cause::UTooLarge,
        (_, None) => Cause::Line,
    }
}

/// Each cause is priced by making its mistakes, and no others, in the optimum. The line takes the rest
/// of `difference`; where the mistakes overlap and add up to more, they share it.
pub(super) fn split(attempt: &Attempt<'_>, best: &Solution, difference: f64) -> Vec<Loss> {
    let flawless = best.net_value(&attempt.exit, &best.played);
    let price = |&cause: &Cause| {
        let is_made = |at: usize| cause != Cause::Line && cause_of(attempt, best, at) == cause;
        let line = attempt.play(|at| if is_made(at) { attempt.own_control(at) } else { best.controls[at] });
        Loss { cause, amount: (flawless - best.net_value(&attempt.exit, &line)).max(0.0) }
    };
    let mut losses: Vec<Loss> = Cause::VARIANTS.iter().map(price).collect();
    let total: f64 = losses.iter().filter(|loss| loss.cause != Cause::Line).map(|loss| loss.amount).sum();
    for loss in &mut losses {
        if loss.cause == Cause::Line {
            loss.amount = (difference - total).max(0.0);
        } else if total > difference {
            loss.amount *= difference / total;
        }
    }
    losses
}
