//! One move of a line, from a landing to the next or along a piece of a ramp, drawn at random.

use fastrand::Rng;
use kzdem_physics::{Game, Player, unit_vector};
use serde::{Deserialize, Serialize};

use super::guide::{Guide, Progress, feet};
use super::handling::Manner;
use super::steering::{Spot, Surplus};

/// A hand that means to stay under the bhop cap aims this many u/s below it.
const UNDER_CAP: f64 = 3.0;

/// How a move leaves the ground.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Takeoff {
    /// It runs, and falls if the floor ends.
    None,
    Jump,
    /// It stays on the ground until a jump would not be cut by the bhop cap.
    JumpUnderCap,
    /// A tap of the duck key lifts it 18 units.
    DuckTap,
}

/// When a move ducks. It then stays ducked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Duck {
    Never,
    /// When it would hit something in the air.
    AtWall,
    /// Also when it would land.
    AtLanding,
    Always,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Plan {
    /// How long it runs before the take-off. It takes off sooner where the floor ends.
    pub run_ms: u32,
    pub takeoff: Takeoff,
    pub duck: Duck,
    /// It heads for the station this many past the front of its [`Progress`].
    pub lead: isize,
    /// And this many units to the left of that.
    pub offset: f64,
    pub spot: Option<Spot>,
    /// The `engine` line heeds only its sharpness.
    pub manner: Manner,
    /// It brakes in the air above this speed.
    pub top_speed: f64,
}

fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * rng.f64()
}

/// Between -1 and 1, and mostly near 0.
fn spread(rng: &mut Rng) -> f64 {
    between(rng, -1.0, 1.0) * rng.f64()
}

impl Plan {
    /// The odds and the ranges are wide on purpose: most moves fail, and the beam keeps the few that do well.
    pub fn random(guide: &Guide<'_>, player: &Player, progress: Progress, rng: &mut Rng) -> Self {
        let settings = &guide.leg.rules.settings;
        let running_speed = player.speed_limit(settings);
        let speed = player.speed();
        let nearest = guide.nearest(progress, player);
        let is_capped = settings.jump_speed_cap && !settings.auto_bhop;
        // With a cap or stamina, a tap of the duck key is the way to keep speed.
        let has_dear_jumps = is_capped || settings.game == Game::CounterStrike && !settings.auto_bhop;
        let taps = if has_dear_jumps { 0.4 } else { 0.2 };
        let takeoff = match rng.f64() {
            draw if draw < 0.12 => Takeoff::None,
            draw if draw < 0.12 + taps => Takeoff::DuckTap,
            _ if is_capped && rng.f64() < 0.7 => Takeoff::JumpUnderCap,
            _ => Takeoff::Jump,
        };
        let runs = rng.f64() < if speed > 1.2 * running_speed { 0.2 } else { 0.65 };
        let run_ms = match takeoff {
            Takeoff::None => rng.u32(40..300),
            _ if runs => (600.0 * rng.f64().powi(2)) as u32,
            _ => 0,
        };
        let is_low = (nearest..=progress.front).any(|at| {
            let player = &guide.leg.stations[at].player;
            player.ducked && player.on_ground
        });
        let duck = match rng.f64() {
            draw if draw < if is_low { 0.15 } else { 0.03 } => Duck::Always,
            draw if draw < 0.25 => Duck::Never,
            draw if draw < 0.75 => Duck::AtWall,
            _ => Duck::AtLanding,
        };
        let has_spot = rng.f64() < if player.on_ground { 0.5 } else { 0.25 };
        let is_slowed = rng.f64() < 0.08;
        let mut plan = Self {
            run_ms,
            takeoff,
            duck,
            lead: (between(rng, -5.0, 6.0 + speed * 0.025)).round() as isize,
            offset: spread(rng) * 160.0,
            spot: has_spot.then(|| spot(guide, player, nearest, rng)).flatten(),
            manner: Manner {
                zeal: 1.0,
                length: 1.0,
                sharpness: if rng.f64() < 0.5 { rng.f64().powi(2) } else { 0.0 },
            },
            top_speed: if is_slowed { speed.max(running_speed) * between(rng, 0.5, 1.1) } else { f64::MAX },
        };
        let Some(skill) = &guide.skill else { return plan };
        if plan.takeoff == Takeoff::DuckTap && !skill.taps_duck {
            plan.takeoff = if rng.f64() < 0.3 { Takeoff::None } else { Takeoff::Jump };
            plan.run_ms = if plan.takeoff == Takeoff::None { rng.u32(100..400) } else { run_ms };
        }
        if is_capped && rng.bool() {
            plan.top_speed = plan.top_speed.min(settings.bhop_limit(running_speed) - UNDER_CAP);
        }
        plan.manner.zeal = if rng.f64() < 0.7 { 1.0 } else { rng.f64() };
        plan.manner.length = 1.0 + 2.0 * rng.f64().powi(2);
        plan
    }
}

/// Somewhere near a place ahead on which the player stood, or near the leg's end.
fn spot(guide: &Guide<'_>, player: &Player, nearest: usize, rng: &mut Rng) -> Option<Spot> {
    let reach = 120.0 + player.speed().max(250.0) * 0.8;
    let ahead = guide.marks[nearest..].iter().take(128);
    let beyond = nearest
        + ahead.take_while(|mark| mark.base.truncate().distance(feet(player).truncate()) < reach).count();
    let [first, end] =
        [nearest + 1, beyond].map(|at| guide.footings.partition_point(|&footing| footing < at));
    let at = if beyond == guide.marks.len() && rng.bool() {
        beyond - 1
    } else if first < end {
        // The further of two draws.
        // A `usize` is drawn differently where it has 32 bits, and the page would then find other lines.
        let mut any = || rng.u64(first as u64..end as u64) as usize;
        guide.footings[any().max(any())]
    } else {
        return None;
    };
    let scatter = unit_vector(between(rng, 0.0, std::f64::consts::TAU)) * 80.0 * rng.f64().powi(2);
    let surplus = match rng.u8(..4) {
        0 => Surplus::Overshoot,
        1 => Surplus::Brake,
        2 => Surplus::Curve(1.0),
        _ => Surplus::Curve(-1.0),
    };
    Some(Spot {
        feet: feet(&guide.leg.stations[at].player) + scatter.extend(0.0),
        from_ms: if rng.f64() < 0.3 { rng.u32(..400) } else { 0 },
        surplus,
    })
}
