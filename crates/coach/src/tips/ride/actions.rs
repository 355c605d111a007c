//! The actions that come into question in a ride.

use std::ops::Range;

use kzdem_physics::{Buttons, wrapped_deg};

use super::intent::{Intent, MIN_ARC_S};
use super::path::{Facet, Path, biting_angle};
use crate::line::hand::{keys_of, push_angle};
use crate::tips::choice::Action;
use crate::tips::tip::{Correction, Landmark};
use crate::tips::trial::Slip;

/// A strafe before a ramp lasts one of these times, and turns by one of these angles.
const BOARDING_S: [f64; 5] = [0.05, 0.1, 0.15, 0.2, 0.3];
const BOARDING_TURNS_DEG: [f64; 10] = [2.0, 3.0, 4.0, 6.0, 8.0, 10.0, 12.0, 15.0, 20.0, 30.0];
const MAX_TURN_DEG_PER_S: f64 = 200.0;
/// A touch at a lower speed into the plane leaves too little to soften, in u/s.
const MIN_IMPACT: f64 = 40.0;
/// The differences of height that a tip names.
const HEIGHTS: [f64; 8] = [8.0, 12.0, 16.0, 24.0, 32.0, 48.0, 64.0, 96.0];
/// A change of height takes at least and at most this long.
const HEIGHT_S: Range<f64> = 0.35..6.0;
/// A swoop may also start this long before the exit.
const SWOOP_S: [f64; 4] = [0.5, 1.0, 1.5, 2.0];
/// The depths of a swoop. It gains most just short of leaving too steeply, so they lie closer together.
const SWOOP_DEPTHS: [f64; 16] =
    [8.0, 10.0, 12.0, 14.0, 16.0, 18.0, 20.0, 24.0, 28.0, 32.0, 36.0, 40.0, 48.0, 56.0, 64.0, 80.0];
/// A swoop that turns through more than this leaves far from the player's direction, and is not worth a play.
const MAX_SWOOP_DEG: f64 = 12.0;
/// A hand cannot feel a smaller turn, or a shorter gap in its keys.
const MIN_TURN_DEG: f64 = 2.0;
const MIN_GAP_S: f64 = 0.03 - 1e-9;

/// `boardings` names the start of each facet.
pub(super) fn actions(path: &Path<'_>, boardings: &[Landmark]) -> Vec<Action> {
    let starts = path.facets.iter().map(|facet| facet.span.start + 1);
    let mut marks: Vec<(usize, Landmark)> = starts.zip(boardings.iter().copied()).collect();
    let mut actions = Vec::new();
    for (at, (facet, &from)) in path.facets.iter().zip(boardings).enumerate() {
        actions.extend(boards(path, facet, from));
        actions.extend(steady(
            path,
            &path.facets[at..=at],
            from,
            boardings.get(at + 1).copied().unwrap_or(Landmark::Exit),
        ));
    }

    let Some(&(first, from)) = marks.first() else { return actions };
    if path.facets.len() > 1 {
        actions.extend(steady(path, &path.facets, from, Landmark::Exit));
    }
    let height = |&at: &usize| path.points[at].player.origin.z;
    let by_height = |a: &usize, b: &usize| height(a).total_cmp(&height(b));
    let [lowest, highest] = [(first..=path.len()).min_by(by_height), (first..=path.len()).max_by(by_height)];
    for (at, landmark) in [(lowest, Landmark::Lowest), (highest, Landmark::Highest)] {
        // It can be felt only if the ride comes down or up to it, and goes back.
        let stands_out =
            |at: &usize| [first, path.len()].iter().all(|end| (height(at) - height(end)).abs() >= HEIGHTS[0]);
        marks.extend(at.filter(stands_out).map(|at| (at, landmark)));
    }
    marks.sort_by_cached_key(|&(at, _)| at);
    marks.push((path.len(), Landmark::Exit));

    let mut add = |span: Range<usize>, sizes: &[f64], correction: &dyn Fn(f64) -> Correction| {
        if HEIGHT_S.contains(&path.clock.length_of(&span)) {
            let sizes = sizes.iter().flat_map(|&units| [units, -units]);
            let sized = sizes.map(|units| Action { correction: correction(units), span: span.clone() });
            actions.extend(sized.filter(|action| is_fitting(path, action)));
        }
    };
    for (at, &(start, from)) in marks.iter().enumerate() {
        let ends =
            marks[at + 1..].iter().filter(|&&(end, _)| path.clock.length_of(&(start..end)) >= HEIGHT_S.start);
        for &(end, until) in ends.take(2) {
            add(start..end, &HEIGHTS, &|units| Correction::Height { from, until, units });
        }
        add(start..path.len(), &SWOOP_DEPTHS, &|units| Correction::Swoop { from, units });
    }
    for seconds in SWOOP_S {
        let start = path.clock.moved(path.len(), -seconds);
        if start > first {
            add(start..path.len(), &SWOOP_DEPTHS, &|units| Correction::Swoop {
                from: Landmark::BeforeExit(seconds),
                units,
            });
        }
    }
    actions
}

/// Whether the turns that `action` adds span an angle that a hand can feel, and that may still end as the ride did.
fn is_fitting(path: &Path<'_>, action: &Action) -> bool {
    let most_deg =
        if matches!(action.correction, Correction::Swoop { .. }) { MAX_SWOOP_DEG } else { f64::MAX };
    let intent = Intent::of(path, action, &Slip::NONE);
    intent.is_some_and(|intent| (MIN_TURN_DEG..=most_deg).contains(&intent.swing().to_degrees()))
}

fn boards(path: &Path<'_>, facet: &Facet, at: Landmark) -> Vec<Action> {
    let touch = facet.span.start;
    let before = &path.points[touch];
    if -before.player.velocity.dot(facet.normal) < MIN_IMPACT {
        return Vec::new();
    }
    let away = before.ahead.perp_dot(facet.normal.truncate()).signum();
    let mut actions = Vec::new();
    for seconds in BOARDING_S.into_iter().filter(|&seconds| seconds <= path.clock.at(touch) + 0.015) {
        let span = path.clock.moved(touch, -seconds)..touch;
        let (point, view_deg) = (&path.points[span.start], path.view_deg(span.start));
        // How far the view has to turn away before `key` pushes. The key that needs the least is the one to hold.
        let biting = point.ahead.to_angle() + away * biting_angle(point.speed);
        let idle_deg = |key: Buttons| {
            away * wrapped_deg((biting - push_angle(key.stock_moves(key))).to_degrees() - view_deg)
        };
        let Some(key) = strafe_keys().min_by(|&a, &b| idle_deg(a).abs().total_cmp(&idle_deg(b).abs())) else {
            continue;
        };
        let own_deg = away * wrapped_deg(path.view_deg(touch) - view_deg);
        let sizes =
            BOARDING_TURNS_DEG.into_iter().map(|size| size + idle_deg(key).max(0.0).round()).filter(|size| {
                (own_deg.max(0.0).round() + MIN_TURN_DEG..=MAX_TURN_DEG_PER_S * seconds).contains(size)
            });
        actions.extend(sizes.map(|size| Action {
            correction: Correction::Board { at, seconds, key, turn_deg: away * size },
            span: span.clone(),
        }));
    }
    actions
}

/// Each move key, and each pair that pushes between two of them.
fn strafe_keys() -> impl Iterator<Item = Buttons> {
    let pairs = [Buttons::FORWARD, Buttons::BACK].map(|key| [key | Buttons::LEFT, key | Buttons::RIGHT]);
    Buttons::MOVE_KEYS.iter().chain(pairs.into_iter().flatten())
}

/// Over `facets`, if they are all on one side.
fn steady(path: &Path<'_>, facets: &[Facet], from: Landmark, until: Landmark) -> Option<Action> {
    let side = Some(facets[0].side).filter(|&side| facets.iter().all(|facet| facet.side == side))?;
    let span = facets[0].span.start + 1..facets[facets.len() - 1].span.end;
    let keys = |at: usize| keys_of(&path.task.own[at]);
    let frames_with =
        |key: Buttons| span.clone().filter(|&at| keys(at) == key && path.presses(at, side)).count();
    let usual = if side > 0.0 { Buttons::LEFT } else { Buttons::RIGHT };
    let mut held: Vec<Buttons> = span.clone().map(keys).collect();
    held.sort_by_key(Buttons::bits);
    held.dedup();
    let key = held.into_iter().chain([usual]).max_by_key(|&key| frames_with(key))?;
    let other_keys_s: f64 =
        span.clone().filter(|&at| keys(at) != key).map(|at| path.task.own[at].seconds()).sum();
    let action = Action { correction: Correction::Steady { from, until, key }, span };
    let is_long = path.clock.length_of(&action.span) >= MIN_ARC_S;
    (is_long && (other_keys_s >= MIN_GAP_S || is_fitting(path, &action))).then_some(action)
}
