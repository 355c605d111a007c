//! The boarding of a ramp, which can be played again at a flatter angle.

use glam::DVec2;
use kzdem_analysis::{Analysis, Contact, Rerun};
use kzdem_physics::{AIR_TARGET_SPEED, Command, Plane, Player, wrapped_deg};

use super::flight::heading_deg;
use super::signs::Sign;

/// An entry is hard if it heads into the ramp at this angle or more, and the touch takes this many u/s.
const MIN_ANGLE_DEG: f64 = 8.0;
const MIN_LOSS: f64 = 10.0;
/// The ramp is ridden on for this long at least, and at most.
const RIDE_S: [f64; 2] = [0.3, 1.5];
/// A flatter entry sinks, and the hand pushes back to the player's height: by so much V·cos u for each unit that it is
/// too low, and for each u/s that it falls too fast. That settles in about half a second.
const PUSH_PER_UNIT: f64 = 0.7;
const PUSH_PER_SPEED: f64 = 0.25;
/// It may sink this far below the player's lowest point, where the ramp is not known to go on, and end this far off.
const MAX_DEPTH: f64 = 16.0;

pub(super) struct Entry<'a> {
    /// The place of its demo among those given.
    pub demo: usize,
    pub contact: &'a Contact,
    plane: Plane,
    /// Each frame on the ramp, with the state before it.
    frames: Vec<(Rerun<'a>, Player)>,
    /// How far to the left of the ramp's length the player headed, if that is into the ramp.
    angle_deg: f64,
}

impl<'a> Entry<'a> {
    /// Absent unless `contact` is a slide that starts its ride, and lasts.
    pub fn of(demo: usize, analysis: &'a Analysis, contact: &'a Contact) -> Option<Self> {
        let starts_ride = analysis.ride(contact.ride).first()?.id == contact.id;
        if !(starts_ride && contact.is_slide() && contact.has_entry && contact.duration_s >= RIDE_S[0]) {
            return None;
        }
        let ridden = analysis.frames_in(contact.indices.clone());
        let ridden = ridden.take_while(|frame| frame.time_s() - contact.start_s <= RIDE_S[1]);
        let frames: Vec<_> =
            ridden.map(|frame| frame.rerun().zip(frame.previous()?.player())).collect::<Option<_>>()?;
        let (velocity, inward) = (frames.first()?.1.velocity.truncate(), -contact.normal.truncate());
        let length = inward.perp() * inward.perp().dot(velocity).signum();
        Some(Self {
            demo,
            contact,
            plane: Plane::touched_at(frames.get(1)?.1.origin, contact.normal),
            angle_deg: if velocity.dot(inward) > 0.0 { length.angle_to(velocity).to_degrees() } else { 0.0 },
            frames,
        })
    }

    pub fn sign(&self) -> Sign {
        let size = self.angle_deg.abs();
        Sign { shows: size >= MIN_ANGLE_DEG && self.contact.entry_loss.value >= MIN_LOSS, size }
    }

    /// How much faster the ride is at the same height, if it starts at `share` of the angle.
    pub fn flatter(&self, share: f64) -> Option<f64> {
        Some(self.end_speed(self.angle_deg * (share - 1.0))? - self.end_speed(0.0)?)
    }

    /// The 3-D speed at the player's last height, after an entry that is turned by `turn_deg`.
    fn end_speed(&self, turn_deg: f64) -> Option<f64> {
        let (&(rerun, end), steered) = self.frames.split_last()?;
        let mut player = self.frames[0].1;
        let turned = DVec2::from_angle(turn_deg.to_radians()).rotate(player.velocity.truncate());
        player.velocity = turned.extend(player.velocity.z);
        let lowest_z = self.contact.lowest.z.value - MAX_DEPTH;
        for (rerun, own) in steered {
            let command = rerun.command();
            let push = PUSH_PER_UNIT * (own.origin.z - player.origin.z)
                + PUSH_PER_SPEED * (own.velocity.z - player.velocity.z);
            let side = player.velocity.truncate().perp_dot(-self.plane.normal.truncate()).signum();
            let push = push.clamp(-AIR_TARGET_SPEED / 2.0, AIR_TARGET_SPEED / 2.0)
                / player.speed().max(AIR_TARGET_SPEED);
            let lean_deg = wrapped_deg(command.yaw_deg - heading_deg(own)) + side * push.to_degrees();
            let yaw_deg = (heading_deg(&player) + lean_deg).rem_euclid(360.0);
            player = rerun.with_command(Command { yaw_deg, ..command }).play_in(&player, &self.plane).player;
            if player.origin.z < lowest_z.min(own.origin.z - MAX_DEPTH) {
                return None;
            }
        }
        let above = player.origin.z - end.origin.z;
        let square = player.velocity.length_squared() + 2.0 * player.gravity(rerun.settings()) * above;
        (above.abs() <= MAX_DEPTH && square > 0.0).then(|| square.sqrt())
    }
}
