//! What the server did to the player beyond its settings.

use crate::Frame;
use crate::replay::assumed::Guess;

impl<C: Copy> Frame<'_, C> {
    /// Whether the player [`jumped`](Self::jumped) by the usual auto-bhop plugin, and not by the engine's rule.
    pub fn used_auto_bhop(&self) -> bool {
        self.replayed().guess.contains(Guess::AUTO_BHOP) && self.jumped()
    }
}
