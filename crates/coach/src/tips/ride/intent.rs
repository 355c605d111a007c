//! What a hand means to do when it follows an action in a ride, errors and all.

use std::f64::consts::{PI, TAU};
use std::ops::Range;

use kzdem_physics::Buttons;

use super::path::{Facet, Path};
use crate::tips::choice::Action;
use crate::tips::tip::Correction;
use crate::tips::trial::Slip;

/// A player who means to stop weaving gets rid of this share of it.
const STEADIED_SHARE: f64 = 0.75;
/// What the view does within this time is tremor, which no intent removes.
const TREMOR_S: f64 = 0.015;
/// A smooth line is made of arcs of at most this many seconds, and none is shorter than the next.
const MAX_ARC_S: f64 = 2.0;
pub(super) const MIN_ARC_S: f64 = 0.25;

/// Where to be in one command, beside the player's path.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Shift {
    /// In units to the left.
    pub left: f64,
    /// The turn of the view that leads along the shifted path, in radians.
    pub turn: f64,
    /// A key to hold in place of the player's, and the side of the ramp that it presses into.
    pub key: Option<(Buttons, f64)>,
}

pub(super) enum Intent<'a> {
    /// Ride beside the path, from command `first` on.
    Beside { first: usize, shifts: Vec<Shift> },
    /// Hold `key` and turn the view by `turn` radians within `time`, and fly on until `facet` is met.
    Strafe { time: Range<f64>, key: Buttons, turn: f64, facet: &'a Facet },
}

impl<'a> Intent<'a> {
    /// To ride as the player did.
    pub const NONE: Self = Self::Beside { first: 0, shifts: Vec::new() };

    /// Absent if the action has no meaning on this path.
    pub fn of(path: &'a Path<'_>, action: &Action, slip: &Slip) -> Option<Self> {
        let time = path.clock.slipped(&action.span, slip);
        let facet_at = |at: usize| path.facets.iter().find(|facet| facet.span.contains(&at));
        let span = path.clock.frames(time.start)..path.clock.frames(time.end);
        // `shape` gives the share of the full shift at each share of the time, and its slope.
        let shaped = |span: Range<usize>, units: f64, shape: fn(f64) -> [f64; 2]| {
            let (left, seconds) = (slip.size * units / path.rise(&action.span)?, time.end - time.start);
            let shift = |at: usize| {
                let [before, after] =
                    [at, at + 1].map(|at| shape((path.clock.at(at) - time.start).max(0.0) / seconds));
                Shift {
                    left: left * before[0],
                    turn: (left * after[1] / seconds).atan2(path.points[at].speed),
                    key: None,
                }
            };
            Some(Self::Beside { first: span.start, shifts: span.map(shift).collect() })
        };
        match action.correction {
            Correction::Board { key, turn_deg, .. } => {
                let turn = slip.size * turn_deg.to_radians();
                // A hand that starts late does not make up for all of it with a faster mouse.
                let time = time.start..time.end.max(time.start + path.clock.length_of(&action.span) / 2.0);
                Some(Self::Strafe { time, key, turn, facet: facet_at(action.span.end)? })
            }
            Correction::Height { units, .. } => {
                shaped(span, units, |x| [(PI * x).sin().powi(2), PI * (TAU * x).sin()])
            }
            // Of all curves that come back to the path with some slope, this one bends least.
            Correction::Swoop { units, .. } => shaped(span.start..path.len(), units, |x| {
                [6.75 * x * x * (1.0 - x), 6.75 * x * (2.0 - 3.0 * x)]
            }),
            Correction::Steady { key, .. } => {
                let mut shifts = vec![Shift::default(); span.len()];
                for facet in &path.facets {
                    let ridden = span.start.max(action.span.start).max(facet.span.start + 1)
                        ..span.end.min(action.span.end).min(facet.span.end);
                    let seconds = path.clock.length_of(&ridden);
                    let arcs = if seconds >= MIN_ARC_S { (seconds / MAX_ARC_S).ceil() as usize } else { 0 };
                    for arc in 0..arcs {
                        let [first, end] = [arc, arc + 1].map(|arc| ridden.start + ridden.len() * arc / arcs);
                        let steadied = steadied(path, facet, first..end, slip.size * STEADIED_SHARE);
                        for (at, shift) in (first - span.start..).zip(steadied.into_iter().flatten()) {
                            shifts[at] = Shift { key: Some((key, facet.side)), ..shift };
                        }
                    }
                }
                Some(Self::Beside { first: span.start, shifts })
            }
            Correction::Turn { .. }
            | Correction::Aim { .. }
            | Correction::Swing { .. }
            | Correction::Hold { .. }
            | Correction::Delay { .. }
            | Correction::Duck
            | Correction::DuckLater { .. } => None,
        }
    }

    /// The angle between its leftmost and its rightmost turn.
    pub fn swing(&self) -> f64 {
        match self {
            Self::Beside { shifts, .. } => {
                let turns = || shifts.iter().map(|shift| shift.turn);
                turns().fold(0.0, f64::max) - turns().fold(0.0, f64::min)
            }
            Self::Strafe { turn, .. } => turn.abs(),
        }
    }
}

/// Goes `share` of the way to the arc that bends least, of those that start and end `span` as the player did.
fn steadied(path: &Path<'_>, facet: &Facet, span: Range<usize>, share: f64) -> Option<Vec<Shift>> {
    path.rise(&span)?;
    let (clock, uphill) = (&path.clock, -facet.normal.truncate().normalize());
    let place = |at: usize| path.points[at].player.origin.truncate().dot(uphill);
    let climb = |at: usize| {
        let near = clock.moved(at, -TREMOR_S).max(span.start)..=clock.moved(at, TREMOR_S).min(span.end);
        let speeds = near.map(|at| path.points[at].player.velocity.truncate().dot(uphill));
        speeds.clone().sum::<f64>() / speeds.count() as f64
    };
    let (seconds, first) = (clock.length_of(&span), climb(span.start));
    let mean = (place(span.end) - place(span.start)) / seconds;
    let (square, cube) = (3.0 * mean - 2.0 * first - climb(span.end), first + climb(span.end) - 2.0 * mean);
    let shift = |at: usize| {
        let [x, next] = [at, at + 1].map(|at| clock.length_of(&(span.start..at)) / seconds);
        let arc = place(span.start) + seconds * x * (first + x * (square + x * cube));
        let arc_climb = first + next * (2.0 * square + 3.0 * next * cube);
        let scale = share / path.points[at].ahead.perp().dot(uphill);
        Shift {
            left: scale * (arc - place(at)),
            turn: (scale * (arc_climb - climb(at + 1))).atan2(path.points[at].speed),
            key: None,
        }
    };
    Some(span.clone().map(shift).collect())
}
