//! Finds the plane that turns a replayed velocity into the stored one.

use std::f64::consts::TAU;

use glam::{BVec3, DMat2, DVec2, DVec3};
use kzdem_physics::{MIN_FLOOR_NORMAL_Z, Step};

use super::hypothesis::{Clipping, Hypothesis, Played, end_of};
use super::normals::Strip;
use super::planes::Touch;
use super::span::{Miss, Span};
use crate::tolerance::CLIP_NOISE;

const MAX_ITERATIONS: usize = 6;
const SCANNED_NORMALS: u32 = 72;
/// The finite difference by which the normal is turned, in radians.
const DIFFERENCE_STEP: f64 = 1e-7;
/// How far a solved normal is trusted, in tolerances of the miss.
const SOLVED_TOLERANCES: f64 = 1.5;

/// The velocity of `free` after its own clips, and the stored one, both as the move had them: with any push,
/// before the second half of gravity, and before `sv_maxvelocity` cut them.
fn velocities(span: &Span<'_>, free: &Step) -> (DVec3, DVec3) {
    let lift = if span.to.on_ground { DVec3::ZERO } else { DVec3::Z * free.events.half_gravity };
    let shift = lift + free.player.base_velocity;
    let before = free.player.velocity;
    let before = DVec3::select(at_speed_limit(span, before), free.events.move_velocity, before + shift);
    let after = span.to.velocity.centre();
    (before, completed(before, after + shift, at_speed_limit(span, after)))
}

/// The axes on which `sv_maxvelocity` may have cut `velocity`.
fn at_speed_limit(span: &Span<'_>, velocity: DVec3) -> BVec3 {
    velocity.abs().cmpge(DVec3::splat(span.recording.settings_of(&span.ticks[0]).max_velocity))
}

/// `after`, with its part on the axes `unknown` scaled to what a clip of `before` would leave. That part has the
/// length s that solves (after - before) · after = 0, a quadratic in s.
pub(super) fn completed(before: DVec3, after: DVec3, unknown: BVec3) -> DVec3 {
    if !unknown.any() {
        return after;
    }
    let known = DVec3::select(unknown, DVec3::ZERO, after);
    let direction = (after - known).normalize_or_zero();
    let half = before.dot(direction) / 2.0;
    let square = half * half - (known - before).dot(known);
    if square < 0.0 { after } else { known + direction * (half + square.sqrt()) }
}

/// A clip leaves a velocity perpendicular to what it took, so the result lies on the sphere that has
/// the old velocity as its diameter.
fn normal_between(before: DVec3, after: DVec3) -> Option<DVec3> {
    let centre = before / 2.0;
    let nearest = centre + (after - centre).try_normalize()? * centre.length();
    (nearest - before).try_normalize()
}

/// The plane that turns `free` into the stored velocity. On the ground vz is lost, and it is a wall.
pub(super) fn plane(span: &Span<'_>, free: &Step) -> Option<Touch> {
    let (before, stored) = velocities(span, free);
    // A player with little friction bounces, and so neither moves along the plane nor stays on it.
    let bounces = span.overbounce() > 1.0;
    let after = if bounces { before.lerp(stored, 1.0 / span.overbounce()) } else { stored };
    let normal = normal_between(before, after)?;

    let leftover = after - before;
    let tolerance = span.velocity_tolerance();
    let cone = tolerance / leftover.length();
    let sideways = leftover.cross(DVec3::Z).normalize_or(DVec3::X);
    let across = |direction| Some(Strip { direction, half: cone });
    let weights = (normal.abs() + cone).min(DVec3::ONE);
    let is_cut = at_speed_limit(span, span.to.velocity.centre()).any();
    let along_error = if is_cut {
        2.0 * tolerance
    } else if bounces {
        tolerance
    } else {
        span.to.velocity.reach(weights) + CLIP_NOISE + span.push_slack()
    };
    let strips = [
        Some(Strip { direction: after, half: along_error }),
        across(sideways),
        across(sideways.cross(leftover).normalize_or(DVec3::Y)).filter(|_| !span.to.on_ground),
        upright(span),
    ];
    Some(Touch {
        normal,
        strips,
        origin: (!bounces).then_some(span.to.origin),
        hull: free.player.hull(),
        is_upright: span.to.on_ground,
    })
}

/// Normals all round the stored velocity, at right angles to it.
pub(super) fn normals_across(
    span: &Span<'_>,
    free: &Step,
) -> Option<impl Iterator<Item = DVec3> + Clone + use<>> {
    let (one, other) = velocities(span, free).1.try_normalize()?.any_orthonormal_pair();
    Some((0..SCANNED_NORMALS).map(move |step| {
        let (sin, cos) = (TAU * f64::from(step) / f64::from(SCANNED_NORMALS)).sin_cos();
        one * cos + other * sin
    }))
}

/// A wall that leans would lift a walking player, or wedge one against the floor and cost speed.
fn upright(span: &Span<'_>) -> Option<Strip> {
    let lean = (span.velocity_tolerance() / span.to.velocity.centre().length()).sqrt();
    span.to.on_ground.then_some(Strip { direction: DVec3::Z, half: lean.min(0.35) })
}

/// The walkable floor that turns `free`, which ends on it, into the stored horizontal velocity.
/// A floor only turns a walk where a low ceiling keeps the player from stepping up.
pub(super) fn floor(span: &Span<'_>, free: &Step, seconds: f64) -> Option<DVec3> {
    let before = free.events.move_velocity;
    let after = (span.to.velocity.centre() + free.player.base_velocity).truncate();
    let leftover = after - before.truncate();
    let vz = match free.events.walked {
        true => (span.to.origin.centre().z - free.player.origin.z) / seconds,
        false => before.z / 2.0 + (before.z * before.z / 4.0 - leftover.dot(after)).max(0.0).sqrt(),
    };
    normal_between(before, after.extend(vz)).filter(|normal| normal.z >= MIN_FLOOR_NORMAL_Z)
}

/// Planes only take speed, so they cannot leave a player further from the free path than it is long.
pub(super) fn is_within_reach(span: &Span<'_>, free: &[Played]) -> bool {
    let length = |played: &Played| (played.step.events.move_velocity.length() + 50.0) * played.seconds();
    span.origin_error(free).length() <= free.iter().map(length).sum::<f64>() + 1.0
}

/// Turns the plane of `hypothesis` until the replay arrives (Gauss-Newton), and leaves that replay in `path`.
pub(super) fn plane_of_span<'i>(
    span: &Span<'_>,
    hypothesis: &Hypothesis<'i>,
    path: &mut Vec<Played>,
) -> Option<(Hypothesis<'i>, Touch)> {
    let clip = hypothesis.clip?;
    let with = |normal| Hypothesis { clip: Some(Clipping { normal, ..clip }), ..*hypothesis };
    let mut miss_at = |normal| {
        span.play(&with(normal), path);
        span.miss(path)
    };
    let dot = |a: &Miss, b: &Miss| a.velocity.dot(b.velocity) + a.origin.dot(b.origin);
    let mut normal = if span.to.on_ground { clip.normal.with_z(0.0).try_normalize()? } else { clip.normal };
    let mut miss = miss_at(normal);
    let mut sensitivity = None;
    for _ in 0..MAX_ITERATIONS {
        let sideways = normal.cross(DVec3::Z).normalize_or(DVec3::X);
        let tangents = [sideways, if span.to.on_ground { DVec3::ZERO } else { normal.cross(sideways) }];
        // How the miss changes as the normal turns along each tangent.
        let [a, b] = tangents.map(|tangent| {
            let moved = miss_at((normal + tangent * DIFFERENCE_STEP).normalize());
            Miss {
                velocity: (moved.velocity - miss.velocity) / DIFFERENCE_STEP,
                origin: (moved.origin - miss.origin) / DIFFERENCE_STEP,
            }
        });
        // The added 1 limits the turn in a direction that changes nothing.
        let gram =
            DMat2::from_cols_array(&[dot(&a, &a), dot(&a, &b), dot(&a, &b), dot(&b, &b)]) + DMat2::IDENTITY;
        let turn = -(gram.inverse() * DVec2::new(dot(&a, &miss), dot(&b, &miss)));
        let turned = (normal + tangents[0] * turn.x + tangents[1] * turn.y).try_normalize()?;
        let next = miss_at(turned);
        sensitivity = Some((gram, tangents));
        let old = dot(&miss, &miss);
        let new = dot(&next, &next);
        if new < old {
            normal = turned;
            miss = next;
        }
        // A round that takes less than a fifth off the squared miss is the last.
        if new > 0.8 * old - 0.01 {
            break;
        }
    }
    miss_at(normal);
    let is_clipped =
        |played: &Played| played.step.events.clips().last().is_some_and(|clip| clip.normal == normal);
    if miss.size() > 1.0 || !span.has_posture(path) || !is_clipped(&path[clip.first]) {
        return None;
    }

    // The normals that would arrive as well form an ellipse. A strip runs across each of its axes.
    let (gram, tangents) = sensitivity?;
    let major = DVec2::from_angle((2.0 * gram.x_axis.y).atan2(gram.x_axis.x - gram.y_axis.y) / 2.0);
    let [narrow, wide] = [major, major.perp()].map(|axis| {
        let direction =
            (tangents[0] * axis.x + tangents[1] * axis.y).reject_from_normalized(normal).try_normalize()?;
        Some(Strip { direction, half: (SOLVED_TOLERANCES + miss.size()) / axis.dot(gram * axis).sqrt() })
    });
    let ends_on_plane = path.last().is_some_and(is_clipped) && span.overbounce() == 1.0;
    let is_cut = at_speed_limit(span, span.to.velocity.centre()).any();
    let along = (ends_on_plane && !is_cut).then(|| Strip {
        direction: velocities(span, end_of(path)).1,
        half: span.to.velocity_radius() + CLIP_NOISE + span.push_slack(),
    });
    let strips = [narrow, wide.filter(|_| !span.to.on_ground), along, upright(span)];
    let origin = ends_on_plane.then_some(span.to.origin);
    let hull = end_of(path).player.hull();
    Some((with(normal), Touch { normal, strips, origin, hull, is_upright: span.to.on_ground }))
}
