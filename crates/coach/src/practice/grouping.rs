//! Decides which attempts are tries at one obstacle.

use std::collections::HashSet;

use kzdem_analysis::{Analysis, Contact, Jump, Motion, Surface};

use super::attempt::{Arrival, Attempt, Flight, feet};
use super::goal::ends_below;

/// An attempt is matched against this many of the obstacles that were found last.
const RECENT_OBSTACLES: usize = 256;
/// Two take-offs are from one place if they differ by less than these along the jump, across it and in height.
const SAME_TAKEOFF: [f64; 3] = [48.0, 96.0, 2.0];
const SAME_HEADING_DEG: f64 = 30.0;
/// Blocks that stand side by side differ by a whole unit or more.
const SAME_BLOCK: f64 = 0.5;
/// Jumps with no known miss are practice only if this many of them have a full run-up, or crash and fall.
const MIN_EARNEST_JUMPS: usize = 3;
/// A player who moves at this share of running speed is at full speed.
pub(crate) const FULL_SPEED_SHARE: f64 = 0.9;

/// The groups of two attempts or more, each in order.
pub(super) fn group<'a>(attempts: impl Iterator<Item = Attempt<'a>>) -> Vec<Vec<Attempt<'a>>> {
    let mut groups: Vec<Group<'a>> = Vec::new();
    for attempt in attempts {
        match groups.iter_mut().rev().take(RECENT_OBSTACLES).find(|group| is_same(&group.model, &attempt)) {
            Some(group) => group.add(attempt),
            None => groups.push(Group { model: attempt, attempts: vec![attempt] }),
        }
    }
    groups.retain(|group| group.attempts.len() > 1);
    groups.sort_by_cached_key(|group| std::cmp::Reverse(group.attempts.len()));

    // The planes of one curved ramp are one obstacle.
    let mut rides = HashSet::new();
    groups.retain(|group| {
        let is_new = |attempt: &&Attempt<'_>| {
            let slide = attempt.contact.filter(|contact| contact.is_slide());
            slide.is_none_or(|slide| rides.insert((attempt.demo, slide.ride)))
        };
        group.attempts.iter().filter(is_new).count() > 0
    });
    groups.into_iter().map(|group| group.attempts).collect()
}

/// Whether a group is more than hops that happen to repeat, as those on the way back to a start do.
pub(super) fn is_notable(flights: &[Flight<'_>], has_miss: bool) -> bool {
    let contacts = flights.iter().filter(|flight| flight.attempt.contact.is_some()).count();
    let is_earnest = |flight: &&Flight<'_>| {
        flight.attempt.jump.is_some_and(|jump| {
            let is_from_a_run = jump.fog.is_none() || !jump.duck_speeds.is_empty();
            let has_crashed = flight.frames().any(|frame| frame.surface() == Surface::Wall)
                || matches!(flight.arrival, Arrival::Lost(_));
            is_from_a_run && (jump.is_notable() || starts_at_full_speed(flight.attempt.analysis, jump))
                || has_crashed && ends_below(flight, jump.level_z)
        })
    };
    has_miss || contacts > 1 || flights.iter().filter(is_earnest).count() >= MIN_EARNEST_JUMPS
}

/// A beginner's long jump is short, but its run-up shows what was meant.
pub(crate) fn starts_at_full_speed(analysis: &Analysis, jump: &Jump) -> bool {
    let running_speed = || {
        let takeoff = analysis.frame(jump.indices.start).filter(|_| jump.invalid.is_none())?;
        Some(takeoff.player()?.speed_limit(takeoff.settings()))
    };
    running_speed().is_some_and(|speed| jump.prestrafe.value >= FULL_SPEED_SHARE * speed)
}

struct Group<'a> {
    /// What others are matched against: the first attempt that met the ramp, or else the first.
    model: Attempt<'a>,
    attempts: Vec<Attempt<'a>>,
}

impl<'a> Group<'a> {
    fn add(&mut self, attempt: Attempt<'a>) {
        if attempt.is_on_slope() && !self.model.is_on_slope() {
            self.model = attempt;
        }
        // Of two contacts in one try, the longer stands for it, and of two hops the later.
        let length = |attempt: &Attempt<'_>| attempt.contact.map_or(0, |contact| contact.indices.len());
        let rival = self.attempts.pop_if(|last| !has_come_back(last, &attempt));
        self.attempts.push(rival.filter(|rival| length(rival) > length(&attempt)).unwrap_or(attempt));
    }
}

fn is_same(a: &Attempt<'_>, b: &Attempt<'_>) -> bool {
    let share_surface = || a.contact.zip(b.contact).is_some_and(|(a, b)| a.shares_surface_with(b));
    let is_same_place = match a.jump.zip(b.jump) {
        Some(jumps) if !(a.is_on_slope() && b.is_on_slope()) => share_takeoff(a, b) && share_block(jumps),
        _ => share_surface(),
    };
    is_same_place && a.map.eq_ignore_ascii_case(b.map)
}

fn share_takeoff(a: &Attempt<'_>, b: &Attempt<'_>) -> bool {
    let offset = b.start - a.start;
    let apart = [a.heading.dot(offset.truncate()), a.heading.perp_dot(offset.truncate()), offset.z];
    apart.iter().zip(SAME_TAKEOFF).all(|(apart, limit)| apart.abs() < limit)
        && a.heading.dot(b.heading) > SAME_HEADING_DEG.to_radians().cos()
}

fn share_block((a, b): (&Jump, &Jump)) -> bool {
    let length = |jump: &Jump| jump.block?.length;
    length(a).zip(length(b)).is_none_or(|(a, b)| (a - b).abs() < SAME_BLOCK)
}

/// Whether `next` is a new try: a new jump, or a contact that the player teleported or walked back to.
fn has_come_back(last: &Attempt<'_>, next: &Attempt<'_>) -> bool {
    if last.demo != next.demo {
        return true;
    }
    if let Some(jump) = next.jump.filter(|jump| last.jump.is_none_or(|last| last.id != jump.id)) {
        // A hop that lands on the take-off is part of the run-up.
        let leads_here = |hop: &Jump| {
            hop.height_change.is_some_and(|change| change.abs() < SAME_TAKEOFF[2])
                && hop.finish.distance(jump.takeoff) < SAME_TAKEOFF[0]
        };
        return !last.jump.is_some_and(leads_here);
    }
    let Some((before, after)) = last.contact.zip(next.contact) else { return true };
    let between = || next.analysis.frames_in(before.indices.end..after.indices.start);
    let ends = |contact: &Contact| {
        let place = |index| feet(&next.analysis.frame(index)?);
        place(contact.indices.start).zip(place(contact.indices.end - 1))
    };
    let starts_over = ends(before)
        .zip(ends(after))
        .is_some_and(|((start, end), (again, _))| again.distance(start) < again.distance(end));
    between()
        .any(|frame| frame.motion() == Motion::Teleport || starts_over && frame.on_ground() == Some(true))
}
