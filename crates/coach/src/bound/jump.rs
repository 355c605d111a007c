//! The bound of a whole jump.

use kzdem_physics::{Hull, theory};

use super::{ROUNDING, is_covered, most_gain};
use crate::line::goals::jump::{Aim, Flight};
use crate::line::task::Task;
use crate::line::terrain::{SLACK, Surface};

/// The heights, and the vertical speeds, at which a line can leave a slope are each cut into this many cells.
const CELLS: usize = 64;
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

/// What a line can have when it leaves a slope for good in some frame.
struct Departure {
    /// The energy if no clip had taken any.
    energy: f64,
    /// The vertical speed if no slope had carried it.
    free_vz: f64,
    /// How many clips by slopes there can have been.
    clips: f64,
}

fn departures(task: &Task<'_>) -> Vec<Departure> {
    let surfaces = &task.terrain.surfaces;
    let highest = task.terrain.slopes().map(|slope| slope.heights().1).fold(f64::MIN, f64::max);
    let clips_per_frame = if surfaces.len() == 1 && task.terrain.scene().is_none() { 1.0 } else { MAX_CLIPS };
    let mut energy = task.start.velocity.length_squared() + 2.0 * task.gravity() * task.start.origin.z;
    let mut time_s = 0.0;
    let mut departures = Vec::new();
    for (Budget { seconds, gain }, [before, player]) in budgets(task).zip(task.fall(task.start, 0)) {
        time_s += seconds;
        if time_s > task.last_touch_s + 1e-6 {
            break;
        }
        energy += gain;
        // Nothing is touched before the player has come down to the slopes.
        if !departures.is_empty() || before.origin.z.min(player.origin.z) <= highest + SLACK {
            let clips = (departures.len() + 1) as f64 * clips_per_frame;
            departures.push(Departure { energy, free_vz: player.velocity.z, clips });
        }
    }
    departures
}

/// The best that a line can do whose last slope is `slope`. For each frame, height z and vertical speed vz of
/// its exit, the horizontal speed is limited by
///
/// V² ≤ E₀ + ΣG − (what the clips took) − 2·g·z − vz²
///
/// The line is taken to leave from the ramp's furthest corner, and to fly straight on while gaining all it can.
fn after_slope(task: &Task<'_>, flight: &Flight, slope: &Surface) -> f64 {
    let gravity = task.gravity();
    let departures = departures(task);
    let frames = || budgets(task).take(task.own.len()).filter(|budget| budget.seconds > 0.0);
    let frame_s = frames().map(|budget| budget.seconds).fold(0.0, f64::max);
    let gain_per_s = frames().map(|budget| budget.gain / budget.seconds).fold(1e-9, f64::max);
    let half_gravity = gravity * frame_s / 2.0;
    let normal_z = task.terrain.slopes().map(|slope| slope.plane.normal.z).fold(0.0, f64::max);
    let cotangent = slope.plane.normal.z / slope.plane.normal.truncate().length();
    // With other friction a clip bounces, so no loss is counted.
    let loss_share = if task.start.friction_factor == 1.0 { 1.0 } else { 0.0 };

    // N clips that add `lift` to the vertical speed have ΣJ ≥ lift / n_z. ΣJ² is least when they are equal, so
    // they take at least (ΣJ)² / N. A clip that comes late in its frame of length τ gives J·n_z·g·τ back.
    let loss = |lift: f64, clips: f64| {
        let total = (loss_share * lift / normal_z).max(half_gravity * normal_z * clips);
        total * total / clips - 2.0 * half_gravity * normal_z * total
    };
    let (low, high) = slope.heights();
    // A ducked player's origin meets the slope lower down.
    let low = low - (Hull::Standing.half_size().z - crouch()) - SLACK;
    let most_energy = departures.iter().map(|at| at.energy - loss(0.0, at.clips)).fold(f64::MIN, f64::max);
    let top_speed = (most_energy - 2.0 * gravity * low).max(0.0).sqrt();
    // With a map, the last frame may end past the edge of the face.
    let overshoot = SLACK + if task.terrain.scene().is_some() { top_speed * frame_s } else { 0.0 };
    let [low, high] = [low - overshoot, high + overshoot];
    let corners = slope.corners.iter().map(|&corner| (corner - flight.takeoff).truncate().length());
    let furthest = corners.fold(0.0, f64::max) + overshoot;

    // A line never dips below the only slope. So if it leaves `height` above the slope's foot, rising at vz,
    // the clips of its last T seconds must have lifted it: Σ Jᵢ·tᵢ ≥ (vz·T + g·T²/2 − height) / n_z, with tᵢ
    // counted from the start of those T. Where equal clips give less than that sum they have to be unequal,
    // which adds at least (what equal clips lack)² / Σ(tᵢ − mean t)² to ΣJ².
    let is_even = task.terrain.surfaces.len() == 1
        && task.terrain.scene().is_none()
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

    let mut best = f64::MIN;
    for cell in 0..2 * CELLS {
        let [least_vz, most_vz] = [cell, cell + 1].map(|edge| top_speed * (edge as f64 / CELLS as f64 - 1.0));
        let slowest_vz = least_vz.max(-most_vz).max(0.0);
        for cell in 0..CELLS {
            let [least_z, most_z] =
                [cell, cell + 1].map(|edge| low + (high - low) * edge as f64 / CELLS as f64);
            let top_z = most_z + most_vz.max(0.0).powi(2) / (2.0 * gravity);
            if flight.aim != Aim::Ledge && top_z - crouch() < flight.level_z {
                continue;
            }
            let left = |at: &Departure| {
                let late = if is_even { late_loss(at, [least_vz, most_vz], most_z - low) } else { 0.0 };
                at.energy - loss(least_vz - at.free_vz, at.clips) - late
            };
            let energy = departures.iter().map(left).fold(f64::MIN, f64::max);
            let square = energy - 2.0 * gravity * least_z - slowest_vz * slowest_vz;
            // The velocity lies in the plane, so rising at vz takes a horizontal speed of vz·cot(tilt).
            if square < (loss_share * least_vz.max(0.0) * cotangent).powi(2) {
                continue;
            }
            let drop = 2.0 * gravity * (most_z - crouch() - flight.level_z);
            let flight_s = (most_vz + (most_vz * most_vz + drop).max(0.0).sqrt()).max(0.0) / gravity;
            let [first, last] =
                [frame_s, flight_s + frame_s * if may_land_higher(task, flight) { 2.0 } else { 1.0 }]
                    .map(|time_s| square + gain_per_s * time_s);
            // The integral of √(V² + G·t/τ) over the flight.
            let travel = (last * last.sqrt() - first * first.sqrt()) / (1.5 * gain_per_s);
            best = best.max(value(flight, furthest + travel, last.sqrt(), top_z));
        }
    }
    best
}
