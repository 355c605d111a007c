//! How fast the keys can change a player's rise on a lone ramp.
//!
//! Let w be the velocity straight up the ramp's plane, whose tilt is a. A clip leaves w alone, so with a key that
//! accelerates by at most P, w grows by at most P·cos a − g·sin a, on the ramp or off it. On the ramp vz = w·sin a.
//! A player can therefore neither stop a fall nor build up a rise in less than a certain height.
//!
//! Hopping off the ramp does not help. To come back to it a player has to push away first, and then w has fallen.

use kzdem_physics::Plane;

/// For a ramp that the origin can touch between two heights.
#[derive(Debug, Clone, Copy)]
pub(super) struct Grip {
    /// The most that vz grows by in a second on the ramp.
    lift: f64,
    /// The same over a hop, which is negative. One that ends lower than it began lasts over 2·vz / g.
    hop_lift: f64,
    gravity: f64,
    low: f64,
    high: f64,
    /// What the frames can add to a speed, beside the same motion in steady time.
    slack: f64,
}

impl Grip {
    /// `push` is P, and `frame_s` the longest frame. Absent if a hop can gain w, as with airaccelerate 100.
    pub fn on(plane: &Plane, (low, high): (f64, f64), push: f64, gravity: f64, frame_s: f64) -> Option<Self> {
        let (sin, cos) = (plane.normal.truncate().length(), plane.normal.z);
        let lift = (sin * (push * cos - gravity * sin)).max(0.0);
        // The best hop pushes straight away, and for this share of its time straight back.
        let [away, back] = [(push * sin - gravity * cos).max(0.0), push * sin + gravity * cos];
        let share = (away / (away + back)).sqrt();
        let hop_lift = sin * (push * cos * (2.0 * share - 1.0) - gravity * sin);
        (hop_lift < 0.0).then_some(Self {
            lift,
            hop_lift,
            gravity,
            low,
            high,
            slack: (lift + gravity / 2.0) * frame_s,
        })
    }

    /// The fastest fall, just after a touch, that can be stopped above the ramp's foot.
    pub fn most_fall(&self) -> f64 {
        (2.0 * self.lift * (self.high - self.low)).sqrt() + self.slack
    }

    /// Whether a player who was not rising just after the first touch can rise at `vz` at the height `z`, at most
    /// `seconds` later.
    pub fn may_rise(&self, vz: f64, z: f64, seconds: f64) -> bool {
        let vz = (vz - self.slack).max(0.0);
        // A climb can start at the foot with what a hop has kept of an earlier rise, if there is time for that hop.
        let kept = (1.0 + 2.0 * self.hop_lift / self.gravity).max(0.0);
        let by_height = (2.0 * self.lift * (self.high - self.low) / (1.0 - kept * kept)).sqrt();
        let by_time = (self.lift * seconds - vz) * self.gravity / (2.0 * (self.lift - self.hop_lift));
        by_time >= 0.0
            && vz * vz <= (kept * by_height.min(by_time)).powi(2) + 2.0 * self.lift * (z - self.low)
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec3;
    use kzdem_physics::{Command, Player, Settings, step};

    use super::*;

    #[test]
    fn no_pushes_toward_the_ramp_and_away_rise_or_stop_faster() {
        let mut dice = fastrand::Rng::with_seed(1);
        let (mut is_tight, mut nearest_fall) = (false, 0.0_f64);
        for _ in 0..5000 {
            let (tilt, height) = ((46.0 + 20.0 * dice.f64()).to_radians(), 20.0 + 100.0 * dice.f64());
            let (normal, up) =
                (DVec3::new(0.0, tilt.sin(), tilt.cos()), DVec3::new(0.0, -tilt.cos(), tilt.sin()));
            let plane = Plane::touched_at(DVec3::ZERO, normal);
            let grip = Grip::on(&plane, (0.0, height), 2500.0, 800.0, 0.01).unwrap();
            let fall = 1.2 * grip.most_fall() * dice.f64();
            let mut player = Player {
                origin: up * height * dice.f64() / up.z,
                velocity: -up * fall / up.z,
                ..Player::default()
            };
            let (mut side, hop_share) = (1.0, 0.1 * dice.f64().powi(2));
            for frame in 1..150 {
                side = if dice.f64() < if side > 0.0 { hop_share } else { 0.2 } { -side } else { side };
                // The key points a little against this speed, and so adds all that it can.
                player.velocity.x = -1500.0;
                let command =
                    Command { msec: 10, forward: 250.0, yaw_deg: -side * 75.0, ..Command::default() };
                let stepped = step(&player, &command, &Settings::default(), &plane);
                player = stepped.player;
                if !stepped.events.clips().is_empty() {
                    if !(0.0..=height).contains(&player.origin.z) {
                        break;
                    }
                    let may_rise = |vz: f64| grip.may_rise(vz, player.origin.z, 0.01 * f64::from(frame));
                    assert!(may_rise(player.velocity.z), "{player:?} {grip:?}");
                    is_tight |= !may_rise(1.25 * player.velocity.z);
                    nearest_fall =
                        nearest_fall.max(if player.velocity.z > 0.0 { fall / grip.most_fall() } else { 0.0 });
                }
            }
        }
        assert!(is_tight && (0.8..=1.0).contains(&nearest_fall), "{is_tight} {nearest_fall}");
    }
}
