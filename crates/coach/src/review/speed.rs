//! Finds where a run lost speed, from its frames alone.

use std::ops::Range;

use kzdem_analysis::{Analysis, Frame, Jump, Run, Surface};

use super::setback::{Currency, Fault, Setback};
use crate::route::Route;

/// A smaller loss, in u/s, is not told.
const MIN_LOSS: f64 = 10.0;
/// Friction takes up to about this much in a frame beside a wall, so only a larger drop is a hit.
const MIN_HIT_ON_GROUND: f64 = 15.0;
/// Hits within this many frames of each other are one bump.
const BUMP_FRAMES: usize = 5;
/// Any landing without a bhop costs speed. A slowdown is told if it ends below this share of running speed,
/// and takes this much.
const SLOW_SHARE: f64 = 0.6;
const MIN_SLOWDOWN: f64 = 50.0;
/// A slowdown is a turn if the player leaves it heading this far from where they came.
const MIN_TURN_DEG: f64 = 60.0;

/// A loss of speed before it is given its place.
struct Drop {
    kind: Fault,
    indices: Range<usize>,
    from: f64,
    to: f64,
}

impl Drop {
    fn overlaps(&self, other: &Self) -> bool {
        self.indices.start < other.indices.end && other.indices.start < self.indices.end
    }
}

fn speed(frame: &Frame<'_>) -> Option<f64> {
    frame.speed().map(|speed| speed.value)
}

pub(super) fn find(analysis: &Analysis, run: &Run, route: &Route) -> Vec<Setback> {
    let jumps: Vec<&Jump> =
        analysis.jumps().iter().filter(|jump| run.indices.contains(&jump.indices.start)).collect();
    let has_limit = !jumps.iter().any(|jump| escapes_the_limit(analysis, jump));
    let bumps = bumps(analysis, run);
    let is_no_bump = |drop: &Drop| {
        let next = bumps.partition_point(|bump| bump.indices.end <= drop.indices.start);
        !bumps.get(next).is_some_and(|bump| bump.overlaps(drop))
    };
    let setback = |drop: &Drop, index: usize| Setback {
        left: Some(drop.to),
        ..Setback::new(
            drop.kind,
            route.place(analysis, index),
            drop.indices.clone(),
            Currency::Speed,
            drop.from - drop.to,
        )
    };

    let slowdowns =
        slowdowns(analysis, run).into_iter().filter(|drop| route.stop_in(&drop.indices).is_none());
    let others: Vec<Drop> = slowdowns
        .filter(is_no_bump)
        .chain(ramp_entries(analysis, run))
        .chain(ramp_bugs(analysis, run))
        .collect();
    let mut setbacks: Vec<Setback> =
        bumps.iter().chain(&others).map(|drop| setback(drop, drop.indices.start)).collect();
    for jump in jumps {
        setbacks.extend(cap(analysis, jump).map(|drop| setback(&drop, jump.indices.start)));
        let late = late_bhop(analysis, jump, has_limit).filter(is_no_bump);
        setbacks.extend(late.map(|drop| Setback { count: jump.fog, ..setback(&drop, jump.indices.start) }));
    }
    // A timer that pauses freezes the player, which looks like a wall.
    let is_frozen = |setback: &Setback| {
        analysis.frame(setback.indices.end - 1).is_some_and(|frame| route.clock.pauses_at(frame.time_s()))
    };
    setbacks.retain(|setback| {
        setback.cost >= MIN_LOSS && !is_frozen(setback) && route.retry_in(&setback.indices).is_none()
    });
    setbacks
}

fn bumps(analysis: &Analysis, run: &Run) -> Vec<Drop> {
    let mut bumps: Vec<Drop> = Vec::new();
    for frame in analysis.frames_in(run.indices.clone()) {
        let is_on_ramp = frame.contact().is_some_and(|contact| contact.is_slide());
        let is_hit = match frame.surface() {
            Surface::Wall | Surface::Ceiling => true,
            Surface::Slope | Surface::Multi => !is_on_ramp,
            _ => false,
        };
        if !is_hit || frame.is_ramp_bug() {
            continue;
        }
        let Some((from, to)) = frame.previous().as_ref().and_then(speed).zip(speed(&frame)) else { continue };
        if from - to < if frame.walked() { MIN_HIT_ON_GROUND } else { 1.0 } {
            continue;
        }
        let index = frame.index();
        match bumps.last_mut().filter(|bump| index < bump.indices.end + BUMP_FRAMES) {
            Some(bump) => {
                bump.indices.end = index + 1;
                bump.to = bump.to.min(to);
            }
            None => bumps.push(Drop { kind: Fault::Bump, indices: index..index + 1, from, to }),
        }
    }
    bumps
}

/// In 3-D, since a ramp turns a fall into speed.
fn ramp_entries(analysis: &Analysis, run: &Run) -> impl Iterator<Item = Drop> {
    let slides = analysis.contacts().iter().filter(|contact| contact.is_slide());
    slides.filter(|slide| run.indices.contains(&slide.indices.start)).map(|slide| Drop {
        kind: Fault::RampEntry,
        indices: slide.indices.start..slide.indices.start + 1,
        from: slide.entry_speed_3d.value,
        // The touch also takes what that frame's keys and gravity added, which from a standstill is all it takes.
        to: (slide.entry_speed_3d.value - slide.entry_loss.value).max(0.0),
    })
}

fn ramp_bugs(analysis: &Analysis, run: &Run) -> impl Iterator<Item = Drop> {
    analysis.frames_in(run.indices.clone()).filter(Frame::is_ramp_bug).filter_map(|frame| {
        let before = frame.previous().filter(|before| before.on_ground() == Some(false))?;
        let (index, from) = (frame.index(), before.velocity()?.length());
        Some(Drop { kind: Fault::RampBug, indices: index..index + 1, from, to: 0.0 })
    })
}

fn cap(analysis: &Analysis, jump: &Jump) -> Option<Drop> {
    let takeoff = analysis.frame(jump.indices.start).filter(|_| jump.capped)?;
    Some(Drop {
        kind: Fault::BhopCap,
        indices: takeoff.index()..takeoff.index() + 1,
        from: jump.prestrafe.value,
        to: takeoff.seen_speed().or(speed(&takeoff))?,
    })
}

fn bhop_limit(frame: &Frame<'_>) -> Option<f64> {
    Some(frame.settings().bhop_limit(frame.player()?.speed_limit(frame.settings())))
}

/// Many servers remove the limit, and only a jump above it shows that.
fn escapes_the_limit(analysis: &Analysis, jump: &Jump) -> bool {
    let limit = analysis.frame(jump.indices.start).as_ref().and_then(bhop_limit);
    !jump.capped && jump.fog.is_some() && limit.is_some_and(|limit| jump.prestrafe.low > limit)
}

/// The loss against jumping in the best earlier frame. Friction that brings a player under the limit is no loss.
fn late_bhop(analysis: &Analysis, jump: &Jump, has_limit: bool) -> Option<Drop> {
    let fog = jump.fog.filter(|_| !jump.capped && jump.duck_speeds.is_empty())?;
    let indices = jump.indices.start.checked_sub(fog)?..jump.indices.start;
    let kept =
        |frame: Frame<'_>| speed(&frame).filter(|&speed| !has_limit || Some(speed) <= bhop_limit(&frame));
    let from = analysis.frames_in(indices.clone()).filter_map(kept).reduce(f64::max)?;
    Some(Drop { kind: Fault::Fog, indices, from, to: jump.prestrafe.value })
}

/// From each peak of speed on the ground to the trough after it, outside bhops.
fn slowdowns(analysis: &Analysis, run: &Run) -> Vec<Drop> {
    let mut drops = Vec::new();
    let mut open = None::<Drop>;
    for frame in analysis.frames_in(run.indices.clone()) {
        let index = frame.index();
        let now = speed(&frame).filter(|_| frame.on_ground() == Some(true) && frame.motion().is_explained());
        let has_ended =
            |drop: &mut Drop| now.is_none_or(|now| now >= drop.from || now > drop.to + MIN_SLOWDOWN);
        if let Some(drop) = open.take_if(has_ended).filter(|drop| drop.from - drop.to >= MIN_SLOWDOWN) {
            let way = |index| analysis.frame(index)?.velocity()?.truncate().try_normalize();
            let turns = way(drop.indices.start)
                .zip(way(index))
                .is_some_and(|(before, after)| before.angle_to(after).abs() > MIN_TURN_DEG.to_radians());
            drops.push(if turns { Drop { kind: Fault::Turn, ..drop } } else { drop });
        }
        let Some(now) = now else { continue };
        let drop =
            open.get_or_insert(Drop { kind: Fault::Slowdown, indices: index..index + 1, from: now, to: now });
        if now < drop.to {
            drop.indices.end = index + 1;
            drop.to = now;
        }
    }
    let is_slow = |drop: &Drop| {
        let frame = analysis.frame(drop.indices.end - 1)?;
        Some(drop.to < SLOW_SHARE * frame.player()?.speed_limit(frame.settings()))
    };
    let ends_in_bhop = |drop: &Drop| {
        let jumps = analysis.jumps();
        let next = jumps.get(jumps.partition_point(|jump| jump.indices.start < drop.indices.end));
        next.is_some_and(|jump| jump.fog.is_some_and(|fog| jump.indices.start <= drop.indices.start + fog))
    };
    drops.retain(|drop| is_slow(drop) == Some(true) && !ends_in_bhop(drop));
    drops
}
