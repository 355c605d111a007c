//! The measures of a frame that depend on the contact that it belongs to.

use kzdem_physics::theory;

use crate::{Contact, Estimate, FrameWith};

/// A frame of an [`Analysis`](crate::Analysis), which knows the contact that it belongs to.
pub type Frame<'a> = FrameWith<'a, &'a [Contact]>;

impl<'a> Frame<'a> {
    /// The contact that the frame belongs to, whether or not it clipped the velocity in this frame.
    pub fn contact(&self) -> Option<&'a Contact> {
        let contacts = self.contacts;
        let contact = contacts.get(contacts.partition_point(|contact| contact.indices.end <= self.index))?;
        contact.indices.contains(&self.index).then_some(contact)
    }

    /// On a slope, the angle between the wish direction and the horizontal direction into the slope.
    pub fn y_deg(&self) -> Option<Estimate> {
        let contact = self.contact().filter(|contact| contact.is_on_slope())?;
        let inward = -contact.normal.truncate();
        let y_deg = inward.angle_to(self.wish_direction()?).abs().to_degrees();
        Some(Estimate::around(y_deg, contact.normal_error_deg / inward.length()).map(|y| y.clamp(0.0, 180.0)))
    }

    /// On a slope, the vertical gain that the largest dV would give at this frame's y.
    pub fn vertical_gain_ceiling(&self) -> Option<f64> {
        let contact = self.contact().filter(|contact| contact.is_on_slope())?;
        let air = theory::Air::new(self.settings(), &self.player()?, self.command()?.seconds());
        // A key that points against the velocity has more room than the target speed.
        let dv = air.key.dv(0.0).max(self.dv()?.value);
        let y_deg = self.y_deg().map_or(0.0, |y| y.value);
        Some(air.vertical_gain(dv, contact.tilt_deg.value, y_deg.min(90.0)))
    }

    /// What a full key could add in this frame, and the speed that it would act on.
    fn key(&self) -> Option<(theory::Key, f64)> {
        let (player, seconds, before) =
            (self.player()?, self.command()?.seconds(), self.previous()?.speed()?.value);
        let (key, speed) = if self.walked() {
            let ground = theory::Ground::new(self.settings(), &player, seconds);
            (ground.key, ground.after_friction(before))
        } else {
            (theory::Air::new(self.settings(), &player, seconds).key, before)
        };
        self.zone().map(|_| (key, self.seen_speed().unwrap_or(speed)))
    }

    fn is_on_wall(&self) -> bool {
        self.contact().is_some_and(|contact| !contact.is_on_slope())
    }

    /// The values of u that would have gained speed in this frame: along its wall, or in the open.
    pub fn gaining_angles(&self) -> Option<theory::Angles> {
        let (key, speed) = self.key().filter(|(_, speed)| *speed > 0.0)?;
        Some(if self.is_on_wall() { key.wall_angles(speed) } else { key.angles(speed) })
    }

    /// The speed that the key gained as a share of the most that it could have in this one frame:
    /// along its wall, or in the open. Negative for a loss.
    pub fn efficiency(&self) -> Option<f64> {
        let ((key, speed), best_deg) = (self.key()?, self.gaining_angles()?.best_deg);
        let gain =
            |u_deg| if self.is_on_wall() { key.wall_gain(speed, u_deg) } else { key.gain(speed, u_deg) };
        (gain(best_deg) > 0.0).then(|| self.u_deg().map_or(0.0, |u| gain(u.value) / gain(best_deg)))
    }
}
