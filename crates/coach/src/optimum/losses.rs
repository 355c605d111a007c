//! Splits the difference from the optimum into causes.

use super::course::{Course, Stride};
use super::search::{Bounds, Solution};
use kzdem_analysis::Zone;
use strum::VariantArray;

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

/// What was wrong with leg `at`, if anything was.
pub(super) fn cause_of(course: &Course<'_>, best: &Solution, at: usize) -> Cause {
    let leg = &course.legs[at];
    match (leg.zone, leg.along.zip(best.line[at].acceleration)) {
        (Zone::NoKey, _) => Cause::NoKey,
        (Zone::Dead, _) => Cause::DeadZone,
        (_, Some((along, wanted))) if (along - wanted.along()).abs() < AIM_TOLERANCE => Cause::Line,
        (_, Some((along, wanted))) if along > wanted.along() => Cause::UTooSmall,
        (_, Some(_)) => Cause::UTooLarge,
        (_, None) => Cause::Line,
    }
}

/// Each cause is priced by making its mistakes, and no others, in the optimum. The line takes the rest
/// of `difference`; where the mistakes overlap and add up to more, they share it.
pub(super) fn split(course: &Course<'_>, bounds: &Bounds, best: &Solution, difference: f64) -> Vec<Loss> {
    // Height is priced, so that a mistake gets no credit for ending lower and thus faster.
    let net =
        |line: &[Stride]| super::value(course, bounds, line) - best.limit_cost(line) - best.exit_cost(line);
    let flawless = net(&best.line);
    let price = |&cause: &Cause| {
        let is_made = |at: usize| cause != Cause::Line && cause_of(course, best, at) == cause;
        let line = course.ride(|at, _| if is_made(at) { course.legs[at].control } else { best.controls[at] });
        Loss { cause, amount: (flawless - net(&line)).max(0.0) }
    };
    let mut losses: Vec<Loss> = Cause::VARIANTS.iter().map(price).collect();
    let total: f64 = losses.iter().filter(|loss| loss.cause != Cause::Line).map(|loss| loss.amount).sum();
    for loss in &mut losses {
        match loss.cause {
            Cause::Line => loss.amount = (difference - total).max(0.0),
            _ if total > difference => loss.amount *= difference / total,
            _ => {}
        }
    }
    losses
}
