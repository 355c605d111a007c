//! The bound of a whole jump.

use glam::DVec3;
use kzdem_physics::{Hull, Player, theory};

use super::grip::Grip;
use super::{ROUNDING, is_covered, most_gain};
use crate::line::goals::jump::{Aim, Flight};
use crate::line::task::Task;
use crate::line::terrain::{SLACK, Surface};

/// The heights, and the vertical speeds, at which a line can leave a slope are each cut into this many cells.
const CELLS: usize = 64;
/// Each range of vertical speeds is cut again into this many, since the bound is most sensitive to those.
const FINER: usize = 3;
/// The lengths, in frames, of the stretches before an exit whose clips are looked at.
const WINDOWS: [f64; 5] = [4.0, 8.0, 14.0, 22.0, 34.0];
/// The engine clips a move at most this often.
const MAX_CLIPS: f64 = 4.0;
const MAX_FRAMES: usize = 20_000;

/// The most that a frame can do.
#[derive(Clone, Copy)]
struct Budget {
    seconds: f64,
    /// What its key can add to the energy.
    gain: f64,
}

fn budgets<'a>(task: &'a Task<'_>) -> impl Iterator<Item = Budget> + 'a {
    let mut standing = task.start;
    standing.ducked = false;
    (0..MAX_FRAMES).map(move |at| {
        let seconds = task.blank_command(at).seconds();
        Budget {
            seconds,
            gain: most_gain(theory::Air::new(&task.settings, &standing, seconds).key, f64::INFINITY),
        }
    })
}

/// Absent where the argument does not hold, as when gravity does not pull down.
pub(crate) fn of(task: &Task<'_>, flight: &Flight) -> Option<f64> {
    if matches!(flight.aim, Aim::Time(_)) || task.gravity() <= 0.0 || !is_covered(task) {
        return None;
    }
    let bounds =
        task.terrain.slopes().map(|slope| after_slope(task, flight, slope)).chain(in_the_open(task, flight));
    bounds.reduce(f64::max).map(|bound| bound + ROUNDING).filter(|bound| bound.is_finite())
}

/// The height of a ducked player's origin above the feet.
fn crouch() -> f64 {
    Hull::Ducked.half_size().z
}

/// Whether a floor may stop a line above the level of its take-off. It is then measured to the end of that whole
/// frame, and not to where the feet pass the level.
fn may_land_higher(task: &Task<'_>, flight: &Flight) -> bool {
    task.terrain.scene().is_some() || flight.level_z > flight.takeoff.z
}

/// The objective of a line that travels `travel` to end at `speed`, with its origin at `top_z` on the way.
fn value(flight: &Flight, travel: f64, speed: f64, top_z: f64) -> f64 {
    match flight.aim {
        Aim::Distance | Aim::Block(_) => travel + Hull::WIDTH,
        Aim::Reach(_) => travel,
        Aim::Ledge => top_z - crouch() - flight.takeoff.z,
        Aim::Speed => speed,
        Aim::Time(_) => f64::INFINITY,
    }
}

/// With no slope, gravity fixes the frames. In frame k the speed is at most √(V₀² + G₁ + … + Gₖ), so the travel
/// is at most Σ τₖ·√(V₀² + G₁ + … + Gₖ), where τₖ is the frame's length.
fn in_the_open(task: &Task<'_>, flight: &Flight) -> Option<f64> {
    let mut square = task.start.speed().powi(2);
    let mut travel = (task.start.origin - flight.takeoff).truncate().length();
    let mut top_z = f64::MIN;
    for (Budget { seconds, gain }, [player, _]) in budgets(task).zip(task.fall(task.start, 0)) {
        let fall = player.free_fall(&task.settings, seconds);
        let height = player.origin.z - crouch() - flight.level_z;
        square += gain;
        top_z = top_z.max(player.origin.z);
        if fall > 0.0 && height < fall {
            let share =
                if may_land_higher(task, flight) { 1.0 } else { (height / fall + 0.05).clamp(0.0, 1.0) };
            travel += square.sqrt() * seconds * share;
            return Some(value(flight, travel, square.sqrt(), top_z));
        }
        travel += square.sqrt() * seconds;
    }
    Some(f64::INFINITY)
}

/// The lowest and the highest origin on `slope`. A ducked player's origin meets it lower down, but a line rides
/// ducked only if the player did, or starts so.
fn heights(task: &Task<'_>, slope: &Surface) -> (f64, f64) {
    let (low, high) = slope.heights();
    let has_ducked =
        task.start.ducked || task.track.iter().any(|print| print.surface.is_some() && print.player.ducked);
    (low - SLACK - if has_ducked { duck_depth() } else { 0.0 }, high + SLACK)
}

fn duck_depth() -> f64 {
    Hull::Standing.half_size().z - crouch()
}

/// How far from `takeoff`, seen from above, the part of `slope` between two heights reaches.
fn furthest_between(slope: &Surface, [least_z, most_z]: [f64; 2], takeoff: DVec3) -> f64 {
    let sides = slope.corners.iter().zip(slope.corners.iter().cycle().skip(1));
    let ends = sides.filter(|(from, to)| from.z.max(to.z) >= least_z && from.z.min(to.z) <= most_z).flat_map(
        |(&from, &to)| {
            let end = |own: DVec3, other: DVec3| match own.z.clamp(least_z, most_z) - own.z {
                0.0 => own,
                rise => own.lerp(other, rise / (other.z - own.z)),
            };
            [end(from, to), end(to, from)]
        },
    );
    ends.map(|end| (end - takeoff).truncate().length()).fold(0.0, f64::max)
}

/// What a line can have when it leaves a slope for good in some frame.
struct Departure {
    /// The energy if no clip had taken any.
    energy: f64,
    /// The vertical speed if no slope had carried it.
    free_vz: f64,
    /// How many clips by slopes there can have been.
    clips: f64,
    /// How far it can have got from the take-off.
    reach: f64,
}

fn departures(task: &Task<'_>, flight: &Flight) -> Vec<Departure> {
    let highest = task.terrain.slopes().map(|slope| slope.heights().1).fold(f64::MIN, f64::max);
    let lowest = task.terrain.slopes().map(|slope| heights(task, slope).0).fold(f64::MAX, f64::min);
    let clips_per_frame = if task.terrain.surfaces.len() == 1 { 1.0 } else { MAX_CLIPS };
    let mut reach = (task.start.origin - flight.takeoff).truncate().length();
    let mut energy = task.start.velocity.length_squared() + 2.0 * task.gravity() * task.start.origin.z;
    let mut time_s = 0.0;
    let mut departures = Vec::new();
    for (Budget { seconds, gain }, [before, player]) in budgets(task).zip(task.fall(task.start, 0)) {
        time_s += seconds;
        if time_s > task.last_touch_s + 1e-6 {
            break;
        }
        energy += gain;
        // A slope only lifts, so a line is never below a free fall. Nor does it come back from below every slope.
        let least_z = before.origin.z.min(player.origin.z).max(lowest.min(task.start.origin.z));
        reach += (energy - 2.0 * task.gravity() * least_z).max(0.0).sqrt() * seconds;
        // Nothing is touched before the player has come down to the slopes.
        if !departures.is_empty() || before.origin.z.min(player.origin.z) <= highest + SLACK {
            let clips = (departures.len() + 1) as f64 * clips_per_frame;
            departures.push(Departure { energy, free_vz: player.velocity.z, clips, reach });
        }
    }
    departures
}

/// The best that a line can do whose last slope is `slope`. For each frame, height z and vertical speed vz of
/// its exit, the horizontal speed is limited by
///
/// V² ≤ E₀ + ΣG − (what the clips took) − 2·g·z − vz²
///
/// The line is taken to leave from the ramp's furthest place at that height, and to fly straight on while gaining all it can.
fn after_slope(task: &Task<'_>, flight: &Flight, slope: &Surface) -> f64 {
    let gravity = task.gravity();
    let departures = departures(task, flight);
    let frames = || budgets(task).take(task.own.len()).filter(|budget| budget.seconds > 0.0);
    let frame_s = frames().map(|budget| budget.seconds).fold(0.0, f64::max);
    let gain_per_s = frames().map(|budget| budget.gain / budget.seconds).fold(1e-9, f64::max);
    let half_gravity = gravity * frame_s / 2.0;
    let normal_z = task.terrain.slopes().map(|slope| slope.plane.normal.z).fold(0.0, f64::max);
    let cotangent = slope.plane.normal.z / slope.plane.normal.truncate().length();
    // With other friction a clip bounces, so no loss is counted.
    let loss_share = if task.start.friction_factor == 1.0 { 1.0 } else { 0.0 };

    // N clips that add `lift` to the vertical speed have ΣJ ≥ lift / n_z. ΣJ² is least when they are equal, but for
    // a `first` that has to be harder. A clip that comes late in its frame of length τ gives J·n_z·g·τ back.
    let loss = |lift: f64, clips: f64, first: f64| {
        let total = (loss_share * lift / normal_z).max(half_gravity * normal_z * clips);
        let first = first.max(total / clips);
        let rest = (total - first).max(0.0);
        first * first + rest * rest / (clips - 1.0).max(1.0) - 2.0 * half_gravity * normal_z * (first + rest)
    };
    let (foot, top) = heights(task, slope);
    let most_energy =
        departures.iter().map(|at| at.energy - loss(0.0, at.clips, 0.0)).fold(f64::MIN, f64::max);
    let top_speed = (most_energy - 2.0 * gravity * foot).max(0.0).sqrt();
    // Where the edges are known, the last frame may end past one.
    let overshoot = if task.terrain.knows_edges() { top_speed * frame_s } else { 0.0 };
    let [low, high] = [foot - overshoot, top + overshoot];
    let may_duck = foot < slope.heights().0 - 2.0 * SLACK;
    let furthest = |[least_z, most_z]: [f64; 2]| {
        let spare = overshoot + 2.0 * SLACK;
        let heights = [least_z - spare, most_z + spare + if may_duck { duck_depth() } else { 0.0 }];
        furthest_between(slope, heights, flight.takeoff) + overshoot + SLACK
    };

    // A line never dips below the only slope. So if it leaves `height` above the slope's foot, rising at vz,
    // the clips of its last T seconds must have lifted it: Σ Jᵢ·tᵢ ≥ (vz·T + g·T²/2 − height) / n_z, with tᵢ
    // counted from the start of those T. Where equal clips give less than that sum they have to be unequal,
    // which adds at least (what equal clips lack)² / Σ(tᵢ − mean t)² to ΣJ².
    let is_even = task.terrain.surfaces.len() == 1
        && loss_share == 1.0
        && task.start.origin.z >= low
        && task.own.iter().all(|command| command.seconds() == frame_s);
    let late_loss = |at: &Departure, [least_vz, most_vz]: [f64; 2], height: f64| {
        let total = (most_vz - at.free_vz) / normal_z;
        let within = |frames: f64| {
            let window_s = frames * frame_s;
            let moment = (least_vz * window_s + gravity * window_s * window_s / 2.0 - height) / normal_z;
            let mean_s = frame_s * frames * (frames + 1.0) / 2.0 / at.clips;
            let squares = frame_s * frame_s * frames * (frames + 1.0) * (2.0 * frames + 1.0) / 6.0;
            (moment - total * mean_s).max(0.0).powi(2) / (squares - at.clips * mean_s * mean_s)
        };
        WINDOWS.into_iter().filter(|&frames| frames < at.clips).map(within).fold(0.0, f64::max)
    };

    // The keys can stop only so fast a fall on the ramp, and build only so fast a rise. The first touch has to give the rest.
    let standing = Player { ducked: false, ..task.start };
    let push = theory::Air::new(&task.settings, &standing, frame_s).key.max_dv / frame_s;
    let grip = Grip::on(&slope.plane, (low, high), push, gravity, frame_s).filter(|_| is_even && !may_duck);
    let first_fall = departures.first().map_or(0.0, |first| -first.free_vz - half_gravity);
    let first_touch = |vz: f64, z: f64| match grip {
        Some(grip) if !grip.may_rise(vz, z, departures.len() as f64 * frame_s) => first_fall / normal_z,
        Some(grip) if vz > 0.0 => (first_fall - grip.most_fall()) / normal_z,
        Some(_) | None => 0.0,
    };

    let mut best = f64::MIN;
    for cell in 0..2 * FINER * CELLS {
        let [least_vz, most_vz] =
            [cell, cell + 1].map(|edge| top_speed * (edge as f64 / (FINER * CELLS) as f64 - 1.0));
        let slowest_vz = least_vz.max(-most_vz).max(0.0);
        for cell in 0..CELLS {
            let [least_z, most_z] =
                [cell, cell + 1].map(|edge| low + (high - low) * edge as f64 / CELLS as f64);
            let top_z = most_z + most_vz.max(0.0).powi(2) / (2.0 * gravity);
            if flight.aim != Aim::Ledge && top_z - crouch() < flight.level_z {
                continue;
            }
            let (first, furthest) = (first_touch(least_vz, most_z), furthest([least_z, most_z]));
            let drop = 2.0 * gravity * (most_z - crouch() - flight.level_z);
            let flight_s = (most_vz + (most_vz * most_vz + drop).max(0.0).sqrt()).max(0.0) / gravity;
            let last_s = flight_s + frame_s * if may_land_higher(task, flight) { 2.0 } else { 1.0 };
            let value_of = |at: &Departure, lost: f64| {
                let square = at.energy - lost - 2.0 * gravity * least_z - slowest_vz * slowest_vz;
                // The velocity lies in the plane, so rising at vz takes a horizontal speed of vz·cot(tilt).
                (square >= (loss_share * least_vz.max(0.0) * cotangent).powi(2)).then(|| {
                    let [first, last] = [frame_s, last_s].map(|time_s| square + gain_per_s * time_s);
                    // The integral of √(V² + G·t/τ) over the flight.
                    let travel = (last * last.sqrt() - first * first.sqrt()) / (1.5 * gain_per_s);
                    value(flight, furthest.min(at.reach) + travel, last.sqrt(), top_z)
                })
            };
            for at in departures.iter().rev() {
                let lift = least_vz - at.free_vz;
                let lost = loss(lift, at.clips, first);
                // The late clips are dear to work out, and can only lower the value.
                if value_of(at, lost).is_some_and(|value| value > best) {
                    let late = if is_even { late_loss(at, [least_vz, most_vz], most_z - low) } else { 0.0 };
                    best = best.max(value_of(at, lost.max(loss(lift, at.clips, 0.0) + late)).unwrap_or(best));
                }
            }
        }
    }
    best
}
