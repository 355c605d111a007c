//! Writes down, frame by frame, the hypothesis that explained a span.

use glam::{DVec3, Vec3};
use kzdem_physics::MIN_FLOOR_NORMAL_Z;

use super::assumed::Guess;
use super::explanation::{Explanation, InTheWay};
use super::hypothesis::{Clipping, Hypothesis, Played, end_of};
use super::planes::Planes;
use super::span::Span;
use super::state::State;
use super::store::Store;
use super::{Replayed, mapped};
use crate::Motion;
use crate::estimate::Boxed;
use crate::recording::tick::Input;
use crate::tolerance::{HIDDEN_CLIP, SAME_MOVE};

/// Where a span is filed.
pub(super) struct Ledger<'a> {
    /// The span's own.
    pub frames: &'a mut [Replayed],
    pub store: &'a mut Store,
    pub planes: &'a mut Planes,
}

/// Files a span that was explained without the map. `normal` is that of the explanation's plane as it was
/// replayed, before the map corrected it.
pub(super) fn file_inferred(
    Ledger { frames, store, planes }: Ledger<'_>,
    span: &Span<'_>,
    path: &[Played],
    candidates: &[&[Input]],
    explanation: &Explanation<'_>,
    normal: Option<DVec3>,
) {
    let is_touch = |played: &Played| {
        normal.is_some() && played.step.events.clips().last().map(|clip| clip.normal) == normal
    };
    let rival_commands =
        if candidates.len() > 1 { doubt(span, &explanation.hypothesis, candidates, path) } else { 0.0 };
    let doubt = rival_commands.max(explanation.doubt);
    let earlier_plane = planes.last();
    // Only the last unbroken run of touches is sure to have stayed on the plane.
    let plane = path.iter().rposition(is_touch).and_then(|last| {
        let InTheWay::Plane(touch) = &explanation.in_the_way else { return None };
        let first = path[..last].iter().rposition(|played| !is_touch(played)).map_or(0, |before| before + 1);
        // Other commands that arrive as well would tilt the plane.
        let touch = touch.widened(rival_commands / span.to.velocity.centre().length().max(1.0));
        Some(planes.add(&touch, span.first + first, span.first + last))
    });
    for (frame, played) in frames.iter_mut().zip(path) {
        frame.is_mapped = false;
        let plane = if is_touch(played) { plane } else { earlier_plane };
        (frame.motion, frame.plane, frame.is_repeatable) =
            match (explanation.in_the_way, played.step.events.clips().len()) {
                (InTheWay::Floor, _) => (Motion::Free, None, false),
                (InTheWay::Wedge(plane), _) => (Motion::Clipped, Some(plane), false),
                (_, 0) => (Motion::Free, None, doubt == 0.0),
                (_, 1) if path.len() > 1 && played.step.events.clips()[0].speed < HIDDEN_CLIP => {
                    (Motion::Free, None, false)
                }
                (_, 1) => (Motion::Clipped, plane, doubt == 0.0),
                _ => (Motion::Corner, plane, false),
            };
    }
    // A landing or a first touch is where the replay's origin parts from the real one.
    let lands = |played: &Played| {
        played.guess.contains(Guess::LANDS) && !played.step.events.walked
            || played.guess.contains(Guess::FINDS_FLOOR)
    };
    file_path(
        frames,
        store,
        span,
        path,
        path.iter().position(|played| lands(played) || is_touch(played)),
        doubt,
    );
}

/// Files a span of one frame in which nothing was in the way.
#[inline(always)]
pub(super) fn file_free_frame(Ledger { frames, store, .. }: Ledger<'_>, span: &Span<'_>, path: &[Played; 1]) {
    let frame = &mut frames[0];
    (frame.motion, frame.plane, frame.is_repeatable, frame.is_mapped) = (Motion::Free, None, true, false);
    file_path(frames, store, span, path, None, 0.0);
}

/// Files a span that the map reproduced. `off_foot` is the motion to keep for frames on a ladder or in water.
pub(super) fn file_mapped(
    Ledger { frames, store, planes }: Ledger<'_>,
    span: &Span<'_>,
    path: &[Played],
    candidates: &[&[Input]],
    off_foot: Option<Motion>,
) {
    let mut before = &span.start;
    let mut first_clip = None;
    let mut normal_of_span = None;
    for (at, (frame, Played { input, guess, step, .. })) in frames.iter_mut().zip(path).enumerate() {
        let events = &step.events;
        let motion =
            off_foot.or(events.climbed.then_some(Motion::Ladder)).or(events.swam.then_some(Motion::Water));
        let mut count = 0;
        let mut normal = None;
        for obstacle in mapped::obstacles(step, span.velocity_tolerance()).filter(|_| motion.is_none()) {
            count += 1;
            normal = Some(obstacle);
        }
        let stays_on_plane = count == 1 && !step.player.on_ground && span.overbounce() == 1.0;
        let origin = (stays_on_plane && at + 1 == path.len()).then_some(span.to.origin);
        frame.plane = normal.map(|normal| {
            planes.add(&mapped::touch(normal, &step.player, origin), span.first + at, span.first + at)
        });
        frame.motion = motion.unwrap_or(match count {
            0 => Motion::Free,
            1 => Motion::Clipped,
            _ => Motion::Corner,
        });
        frame.is_mapped = true;
        // The fit that narrows the velocity knows one plane and no map.
        let repeated = span.turn(at, input, *guess).play(before, normal.as_slice()).player;
        let travel =
            (repeated.origin - step.player.origin).reject_from(normal.unwrap_or(DVec3::Z)).truncate();
        frame.is_repeatable = motion.is_none()
            && repeated.velocity.abs_diff_eq(step.player.velocity, SAME_MOVE)
            && travel.length() < SAME_MOVE;
        if let Some(normal) = normal {
            first_clip = first_clip.or(Some(at));
            normal_of_span = Some((normal, at));
        }
        before = &step.player;
    }
    let mut doubt = 0.0;
    if candidates.len() > 1 {
        let inputs: Vec<Input> = path.iter().map(|played| played.input).collect();
        let clip =
            first_clip.zip(normal_of_span).map(|(first, (normal, last))| Clipping::new(normal, first, last));
        let hypothesis = Hypothesis {
            inputs: &inputs,
            guess: path[0].guess & (Guess::ABOUT_SERVER | Guess::EDGE_FRICTION),
            ground_change: None,
            clip,
        };
        doubt = self::doubt(span, &hypothesis, candidates, path);
        frames.iter_mut().for_each(|frame| frame.is_repeatable &= doubt == 0.0);
    }
    file_path(frames, store, span, path, None, doubt);
}

/// Files a span in which the player was stopped dead. What followed the stop stays a gap.
pub(super) fn file_stop(Ledger { frames, store, planes }: Ledger<'_>, span: &Span<'_>, path: &[Played]) {
    for (frame, played) in frames.iter_mut().zip(path) {
        frame.plane = planes.last().filter(|_| !played.step.events.clips().is_empty());
        frame.motion = if frame.plane.is_some() { Motion::Clipped } else { Motion::Free };
    }
    // A light clip may be missing from the frames before it, or be one too many.
    let clips = path.iter().flat_map(|played| played.step.events.clips());
    file_path(frames, store, span, path, Some(path.len()), clips.map(|clip| clip.speed).fold(0.0, f64::max));
    let stop = &mut frames[path.len() - 1];
    (stop.motion, stop.plane, stop.is_ramp_bug) = (Motion::Stopped, None, true);
}

/// Files the commands, and the states between the stored ones. The replay's miss of the stored origin
/// is added from frame `parting` on or, without one, little by little.
#[inline(always)]
fn file_path(
    frames: &mut [Replayed],
    store: &mut Store,
    span: &Span<'_>,
    path: &[Played],
    parting: Option<usize>,
    doubt: f64,
) {
    let error = span.to.origin.centre() - end_of(path).player.origin;
    let is_clipped = frames.iter().any(|frame| frame.motion != Motion::Free);
    for (at, (frame, played)) in frames.iter_mut().zip(path).enumerate() {
        frame.rebuilt = span.ticks[at].input.is_none().then(|| store.inputs.add(played.input));
        frame.guess = played.guess;
        frame.push = (played.push != Vec3::ZERO).then(|| store.pushes.add(played.push));
        // The fit takes a push for exact, and the file rounds it.
        frame.is_repeatable &= !played.step.events.pushed;
        frame.doubt = doubt as f32;
        frame.hit_floor = played.step.events.clips().iter().any(|clip| clip.normal.z >= MIN_FLOOR_NORMAL_Z);
        if at + 1 == span.ticks.len() {
            break;
        }
        let player = &played.step.player;
        let share = parting.map_or((at + 1) as f64 / path.len() as f64, |parting| (at >= parting).into());
        let tolerance = span.velocity_tolerance() * if is_clipped { 2.0 } else { 1.0 };
        let half = Vec3::splat((tolerance + doubt) as f32);
        let mut state = State {
            origin: Boxed {
                centre: (player.origin + error * share).as_vec3(),
                half: span.origin_tolerance(path).as_vec3(),
            },
            velocity: Boxed {
                centre: player.velocity.as_vec3(),
                half: if player.on_ground { half.with_z(0.0) } else { half },
            },
            is_round: true,
            on_ground: player.on_ground,
            buttons: played.input.buttons,
            status: span.from.status,
            factor_error: span.from.factor_error,
        };
        state.follow(player);
        state.status.max_speed = player.max_speed as f32;
        state.status.base_velocity = player.base_velocity.as_vec3();
        if played.guess.contains(Guess::NEXT_FACTORS) || player.gravity_factor != span.start.gravity_factor {
            state.status.gravity_factor = span.to.status.gravity_factor;
            state.status.friction_factor = span.to.status.friction_factor;
            state.factor_error = span.to.factor_error;
        }
        frame.after = Some(store.keep(&state));
    }
}

/// How far the velocities inside a span differ between the candidates that arrive.
fn doubt(span: &Span<'_>, hypothesis: &Hypothesis<'_>, candidates: &[&[Input]], path: &[Played]) -> f64 {
    let mut doubt = 0.0_f64;
    let mut other = Vec::new();
    for inputs in candidates.iter().filter(|inputs| **inputs != hypothesis.inputs) {
        span.play(&Hypothesis { inputs, ..*hypothesis }, &mut other);
        let arrives =
            if hypothesis.clip.is_some() { span.miss(&other).size() <= 1.0 } else { span.arrives(&other) };
        if arrives {
            let distance =
                |(a, b): (&Played, &Played)| a.step.player.velocity.distance(b.step.player.velocity);
            doubt = path.iter().zip(&other).map(distance).fold(doubt, f64::max);
        }
    }
    doubt
}
