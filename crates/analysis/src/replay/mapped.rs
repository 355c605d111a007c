//! Replays a span through the real map.

use glam::DVec3;
use kzdem_map::Scene;
use kzdem_physics::{Buttons, MIN_FLOOR_NORMAL_Z, Player, Probe, Step, Sweep, World};

use super::assumed::Guess;
use super::hypothesis::{Played, end_of};
use super::normals::Strip;
use super::planes::Touch;
use super::span::Span;
use crate::estimate::Boxed;
use crate::recording::tick::Input;
use crate::tolerance::{MAP_NORMAL_ERROR, MAPPED_ORIGIN, MAPPED_VELOCITY, MAX_SERVER_SPAN_TOLERANCE};

/// An inferred plane is looked for this far behind the player, and this close to its normal.
const SNAP_DEPTH: f64 = 0.25;
const MIN_SNAP_ALIGNMENT: f64 = 0.995;

/// Leaves in `path` a replay that reaches the stored state, and returns the guesses that it needed.
pub(super) fn explain(
    span: &Span<'_>,
    scene: &Scene<'_>,
    candidates: &[&[Input]],
    server_rules: Guess,
    path: &mut Vec<Played>,
) -> Option<Guess> {
    let is_exact = span.ticks.len() == 1 && span.velocity_tolerance() < MAX_SERVER_SPAN_TOLERANCE;
    let arrives = |path: &[Played]| {
        let player = &end_of(path).player;
        let (velocity, origin) = match is_exact {
            true => (MAPPED_VELOCITY + span.factor_slack, MAPPED_ORIGIN),
            false => (span.velocity_tolerance(), MAPPED_ORIGIN + span.origin_tolerance(path).length()),
        };
        span.has_posture(path)
            && player.velocity.abs_diff_eq(span.to.velocity.centre(), velocity)
            && player.origin.abs_diff_eq(span.to.origin.centre(), origin)
    };
    candidates.iter().find_map(|inputs| {
        play(span, scene, inputs, server_rules, path);
        if arrives(path) {
            return Some(server_rules);
        }
        let open = span.open_guesses(path) | span.open_auto_bhop(inputs, server_rules) | server_rules;
        let open = open & Guess::ABOUT_SERVER;
        open.subsets().skip(1).map(|flipped| server_rules ^ flipped).find(|&guess| {
            play(span, scene, inputs, guess, path);
            arrives(path)
        })
    })
}

fn play(span: &Span<'_>, scene: &Scene<'_>, inputs: &[Input], guess: Guess, path: &mut Vec<Played>) {
    path.clear();
    for (at, input) in inputs.iter().enumerate() {
        let before = path.last().map_or(&span.start, |played| &played.step.player);
        let step = span.turn(at, input, guess).play_in(before, scene);
        let push = step.events.pushed.then(|| scene.push(before)).flatten().unwrap_or_default().as_vec3();
        path.push(Played { input: *input, guess: guess | answers(before, input, &step), push, step });
    }
}

/// What the map answered, as the guesses that give the same answers without it.
fn answers(before: &Player, input: &Input, Step { player, events, .. }: &Step) -> Guess {
    let mut guess = if player.on_ground { Guess::LANDS } else { Guess::LEAVES_GROUND };
    guess.set(Guess::EDGE_FRICTION, events.edge_friction);
    let finds_floor =
        if before.ducked || before.duck_under_way { Guess::UNDUCK_LANDS } else { Guess::FINDS_FLOOR };
    guess.set(finds_floor, !before.on_ground && (events.walked || events.jumped));
    guess.set(
        Guess::NO_ROOM_TO_STAND,
        !input.buttons.contains(Buttons::DUCK) && (player.ducked || player.duck_under_way),
    );
    guess
}

/// The distinct planes that clipped `step`, walkable floors aside. A clip no larger than the
/// rounding of the state before it may not have happened.
pub(super) fn obstacles(step: &Step, tolerance: f64) -> impl Iterator<Item = DVec3> {
    let clips = step.events.clips();
    let counts = move |at: usize| {
        let is_new = clips[..at]
            .iter()
            .all(|earlier| earlier.speed <= tolerance || earlier.normal.distance(clips[at].normal) > 1e-4);
        clips[at].normal.z < MIN_FLOOR_NORMAL_Z && clips[at].speed > tolerance && is_new
    };
    (0..clips.len()).filter(move |&at| counts(at)).map(|at| clips[at].normal)
}

/// The touch of a plane of the map.
pub(super) fn touch(normal: DVec3, player: &Player, origin: Option<Boxed>) -> Touch {
    let normal = normal.normalize();
    let (a, b) = normal.any_orthonormal_pair();
    let strips = [Some(a), Some(b), None, None]
        .map(|direction| Some(Strip { direction: direction?, half: MAP_NORMAL_ERROR }));
    Touch { normal, strips, origin, hull: player.hull(), is_upright: false }
}

/// The plane of the map that an inferred touch must have been.
pub(super) fn snapped(inferred: &Touch, scene: &Scene<'_>, player: &Player) -> Option<Touch> {
    let origin = inferred.origin?.centre();
    let offset = inferred.normal * SNAP_DEPTH;
    let normal = scene.trace(&Sweep::new(origin + offset, origin - offset, inferred.hull, Probe::Fit)).normal;
    let is_allowed =
        inferred.strips.iter().flatten().all(|strip| normal.dot(strip.direction).abs() <= 2.0 * strip.half);
    (normal.dot(inferred.normal) > MIN_SNAP_ALIGNMENT && is_allowed)
        .then(|| touch(normal, player, inferred.origin))
}
