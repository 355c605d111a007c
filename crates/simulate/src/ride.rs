//! Seeded rides along the ramps of any map.

use glam::DVec3;
use kzdem_map::{Face, Map};
use kzdem_physics::{Buttons, Hull, Player, Probe, Settings, Sweep, World};

use crate::{Aim, Take};

const MAX_RIDE_S: f64 = 3.0;
/// A ride starts on one of this many of the largest ramps, this far in front of it.
const RAMPS: usize = 24;
const START_GAP: f64 = 4.0;
/// The rider holds V·cos u for this long, and then chooses another.
const SPELL_S: f64 = 0.25;
/// A rider who goes by eye flies this long before the ramp, and sees everything this late.
const FLIGHT_S: f64 = 0.4;
const REACTION_S: f64 = 0.15;
/// That rider pushes this much harder, in u/s², for each unit too low and for each u/s of sinking.
const PULL: [f64; 2] = [3.0, 3.5];

#[derive(Clone, Copy, PartialEq)]
enum Rider {
    /// Starts on the ramp, and pushes about as hard as gravity pulls.
    Even,
    ByEye,
}

impl Take {
    /// A ride at `fps` along a large ramp of the map `bsp`, with airaccelerate 100 and ramp bugs. It ends on a floor, in water, in
    /// a teleport or after 3 s. Absent if that is no map with ramps, or if `seed` starts the player in a solid.
    pub fn ride(bsp: &[u8], fps: f64, seed: u64) -> Option<Self> {
        Self::rides(bsp, fps, seed..seed + 1).next()
    }

    /// The [`ride`](Self::ride) of each of `seeds` that has one.
    pub fn rides(bsp: &[u8], fps: f64, seeds: impl Iterator<Item = u64>) -> impl Iterator<Item = Self> {
        Self::seeded_rides(bsp, fps, seeds, Rider::Even)
    }

    /// The same with a rider more like a person, who flies onto the ramp and then holds a height by eye.
    pub fn boarded_rides(
        bsp: &[u8],
        fps: f64,
        seeds: impl Iterator<Item = u64>,
    ) -> impl Iterator<Item = Self> {
        Self::seeded_rides(bsp, fps, seeds, Rider::ByEye)
    }

    fn seeded_rides(
        bsp: &[u8],
        fps: f64,
        seeds: impl Iterator<Item = u64>,
        rider: Rider,
    ) -> impl Iterator<Item = Self> {
        let settings = Settings { air_accelerate: 100.0, ..Settings::default() };
        let blank = Self::in_map(bsp, settings, Player::default()).ok();
        let ramps = blank.as_ref().map_or(Vec::new(), |take| take.map.ramps());
        seeds.filter_map(move |seed| {
            let mut dice = fastrand::Rng::with_seed(seed);
            let (blank, ramp) = (blank.as_ref()?, dice.choice(&ramps[..ramps.len().min(RAMPS)])?);
            let mut player = start(&blank.map, ramp, &mut dice)?;
            if rider == Rider::ByEye {
                player = flying_in(&blank.map, ramp, player, settings.gravity, &mut dice)?;
            }
            let mut take = blank.restarted_as(player);
            take.fps = Some(fps);
            take.has_ramp_bugs = true;
            take.surf(ramp, fps, rider, &mut dice);
            Some(take)
        })
    }

    fn surf(&mut self, ramp: &Face, fps: f64, rider: Rider, dice: &mut fastrand::Rng) {
        let velocity = self.player().velocity.truncate();
        let is_on_right = velocity.perp_dot(ramp.normal.truncate()) > 0.0;
        self.tremor_deg = 0.3 * dice.f64();
        self.hold(2, Buttons::empty(), Aim::Yaw(velocity.to_angle().to_degrees()));
        if rider == Rider::ByEye {
            self.hold((FLIGHT_S * fps) as usize, Buttons::empty(), Aim::Still);
        }
        let (map, wanted_z) = (self.map.clone(), self.player().origin.z);
        let scene = map.scene();
        let mut along = 0.0;
        for frame in 0..(MAX_RIDE_S * fps) as usize {
            if frame % ((SPELL_S * fps) as usize).max(1) == 0 {
                // Near the push that balances gravity, which is larger in a longer frame.
                along = 30.0 - 800.0 / fps * ramp.tilt_deg().to_radians().tan() * (0.6 + 0.6 * dice.f64());
                if rider == Rider::ByEye {
                    let seen = self.shots()[self.shots().len() - (REACTION_S * fps) as usize - 1].step.player;
                    along += (PULL[0] * (seen.origin.z - wanted_z) + PULL[1] * seen.velocity.z) / fps;
                }
            }
            match is_on_right {
                true => self.hold(1, Buttons::RIGHT, Aim::Right(along)),
                false => self.hold(1, Buttons::LEFT, Aim::Left(along)),
            };
            let player = self.player();
            let has_swum = self.shots().last().is_some_and(|shot| shot.step.events.swam);
            if player.on_ground || has_swum || scene.hazards(player.origin, player.hull()).next().is_some() {
                break;
            }
        }
    }
}

/// A player just off one half of `ramp`, who flies toward the other half.
fn start(map: &Map, ramp: &Face, dice: &mut fastrand::Rng) -> Option<Player> {
    let heading = DVec3::Z.cross(ramp.normal).normalize() * if dice.bool() { 1.0 } else { -1.0 };
    let origin = ramp.centre() - heading * (0.45 * dice.f64() * ramp.length()) + ramp.normal * START_GAP;
    let velocity = heading * (400.0 + 1000.0 * dice.f64()) - ramp.normal * 60.0;
    let is_stuck = map.scene().trace(&Sweep::new(origin, origin, Hull::Standing, Probe::Fit)).start_solid;
    (!is_stuck).then_some(Player { origin, velocity, ..Player::default() })
}

/// A player whose free flight ends where `near` is, falling and heading a little into `ramp`.
fn flying_in(map: &Map, ramp: &Face, near: Player, gravity: f64, dice: &mut fastrand::Rng) -> Option<Player> {
    let along = near.velocity.reject_from(ramp.normal) * 0.7;
    let inward = -ramp.normal.with_z(0.0).normalize() * 80.0 * dice.f64();
    let arrival = along + inward - DVec3::Z * (100.0 + 200.0 * dice.f64());
    let velocity = arrival + DVec3::Z * gravity * FLIGHT_S;
    let origin = near.origin - velocity.midpoint(arrival) * FLIGHT_S;
    let way = map.scene().trace(&Sweep::new(origin, near.origin, Hull::Standing, Probe::Slide(0)));
    (!way.start_solid && way.fraction == 1.0).then_some(Player { origin, velocity, ..near })
}
