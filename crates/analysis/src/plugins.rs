//! What the server's plugins and the map's triggers did to the player.

use std::ops::Range;

use glam::{DVec3, Vec3};
use kzdem_physics::{Buttons, Game, JUMP_STAMINA_MS};

use crate::replay::assumed::{Guess, Turn};
use crate::replay::factors::Factor;
use crate::{Basis, Estimate, FrameWith, Motion, Timeline};

/// Good players jump just under the bhop limit, and the file's rounding can put them this far over it, in u/s.
const CAP_MARGIN: f64 = 0.5;
/// Less stamina than this, in ms, slows a player too little to tell whether it acted.
const MIN_STAMINA_MS: f64 = 100.0;
/// Below this speed, in u/s, the file's rounding can look like stamina that did not act.
const MIN_STAMINA_SPEED: f64 = 50.0;

impl Timeline {
    /// Those of `indices` in which a plugin can have changed a jump or the stamina: the jump key is down, the replay
    /// needed other rules, or the stamina ends.
    pub(crate) fn plugin_chances(&self, indices: Range<usize>) -> impl Iterator<Item = usize> {
        let Self { recording, replay, .. } = self;
        let is_tired =
            |index: usize| replay.frames[index].after.as_ref().is_some_and(|state| state.stamina_ms() > 0.0);
        (indices.start..indices.end.min(replay.frames.len())).filter(move |&index| {
            replay.frames[index].guess.intersects(Guess::NO_JUMP_CAP | Guess::NO_STAMINA)
                || replay.input(recording, index).is_some_and(|input| input.buttons.contains(Buttons::JUMP))
                || !is_tired(index) && index > 0 && is_tired(index - 1)
        })
    }
}

impl<C: Copy> FrameWith<'_, C> {
    /// Whether the player [`jumped`](Self::jumped) by the usual auto-bhop plugin, and not by the engine's
    /// rule.
    pub fn used_auto_bhop(&self) -> bool {
        self.replayed().guess.contains(Guess::AUTO_BHOP) && self.jumped()
    }

    /// Whether the player jumped above the game's bhop limit, and the server did not cut the speed.
    pub fn jumped_without_cap(&self) -> bool {
        let would_be_capped = || {
            let (before, turn) = self.timeline.replay.turn(&self.timeline.recording, self.index)?;
            let turn = Turn { guess: turn.guess.difference(Guess::NO_JUMP_CAP), ..turn };
            let mut player = before.player();
            player.velocity -= player.velocity.normalize_or_zero() * CAP_MARGIN;
            Some(turn.play(&player, &[]).events.jump_capped)
        };
        self.replayed().guess.contains(Guess::NO_JUMP_CAP)
            && self.motion().is_explained()
            && would_be_capped() == Some(true)
    }

    /// Whether the server took away the stamina that slows a player after a jump, or kept it from acting.
    pub fn lost_stamina(&self) -> bool {
        let has_lost = || {
            let guess = self.replayed().guess;
            let before = self.previous().filter(|before| before.motion().is_explained())?.state()?;
            let stamina_ms = f64::from(before.status.stamina_ms);
            let was_ignored = guess.contains(Guess::NO_STAMINA)
                && before.on_ground
                && stamina_ms > MIN_STAMINA_MS
                && self.velocity()?.length() > MIN_STAMINA_SPEED;
            let is_gone = self.basis()? == Basis::Server && self.state()?.status.stamina_ms == 0.0;
            let due_ms =
                if self.jumped() { JUMP_STAMINA_MS } else { stamina_ms - f64::from(self.command()?.msec) };
            Some(!guess.contains(Guess::AUTO_BHOP) && (was_ignored || is_gone && due_ms > MIN_STAMINA_MS))
        };
        self.settings().game == Game::CounterStrike
            && self.motion().is_explained()
            && has_lost() == Some(true)
    }

    /// The base velocity with which a trigger or a conveyor carried the player. It is no part of the
    /// [`velocity`](Self::velocity) until the push ends.
    pub fn push(&self) -> Option<DVec3> {
        Some(self.timeline.replay.push(self.index))
            .filter(|&push| push != Vec3::ZERO)
            .map(|push| push.as_dvec3())
    }

    /// Whether anything pushed the player: from the frame that enters a trigger to the one in which it lets go.
    pub fn is_pushed(&self) -> bool {
        let has_push =
            |frame: &Self| frame.state().is_some_and(|state| state.status.base_velocity != Vec3::ZERO);
        self.motion() == Motion::Push
            || self.replayed().push.is_some()
            || has_push(self)
            || self.previous().as_ref().is_some_and(has_push)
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
