//! What the server did to the player beyond its settings.

use crate::replay::assumed::Guess;
use crate::replay::factors::Factor;
use crate::{Estimate, FrameWith};

impl<C: Copy> FrameWith<'_, C> {
    /// Whether the player [`jumped`](Self::jumped) by the usual auto-bhop plugin, and not by the engine's
    /// rule.
    pub fn used_auto_bhop(&self) -> bool {
        self.replayed().guess.contains(Guess::AUTO_BHOP) && self.jumped()
    }

    /// What multiplies gravity for this player after the frame. The file holds it in steps of 1/32, and the
    /// bounds are what the movement leaves of that step.
    pub fn gravity_factor(&self) -> Option<Estimate> {
        Some(self.state()?.factors()[Factor::Gravity as usize])
    }

    /// The same for friction and acceleration, whose factor the file holds in steps of 1/8.
    pub fn friction_factor(&self) -> Option<Estimate> {
        Some(self.state()?.factors()[Factor::Friction as usize])
    }
}
