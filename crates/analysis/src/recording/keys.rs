//! The keys of every frame, from the console commands that a client logs.

use kzdem_physics::Buttons;

/// `+speed`, the walk key. It has no button bit of its own here, so it takes a free one.
pub(crate) const WALK: Buttons = Buttons::from_bits_retain(1 << 15);

/// What the keys did since the previous command.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct KeyLog {
    pub held: Buttons,
    pressed: Buttons,
    released: Buttons,
}

impl KeyLog {
    /// The log of a command with `buttons`, after one with `previous`.
    pub fn of(previous: Buttons, buttons: Buttons) -> Self {
        Self { held: buttons, pressed: buttons - previous, released: previous - buttons }
    }

    pub fn run(&mut self, console_command: &[u8]) {
        let name = console_command.split(u8::is_ascii_whitespace).next().unwrap_or_default();
        let Some((sign, name)) = name.split_first() else { return };
        let key = match name {
            b"forward" => Buttons::FORWARD,
            b"back" => Buttons::BACK,
            b"moveleft" => Buttons::LEFT,
            b"moveright" => Buttons::RIGHT,
            b"jump" => Buttons::JUMP,
            b"duck" => Buttons::DUCK,
            b"use" => Buttons::USE,
            b"speed" => WALK,
            _ => return,
        };
        match (sign, self.held.contains(key)) {
            (b'+', false) => self.pressed |= key,
            (b'-', true) => self.released |= key,
            _ => return,
        }
        self.held.toggle(key);
    }

    /// The log for one command; the next starts with the same keys held.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self { held: self.held, ..Self::default() })
    }

    /// Believes a recorded command about the keys that have not moved since: the log misses keys
    /// that went down before the recording began.
    pub fn correct(&mut self, log_of_command: &Self, buttons: Buttons) {
        let moved = self.moved() | log_of_command.moved() | WALK;
        self.held = self.held & moved | buttons.difference(moved);
    }

    pub fn moved(&self) -> Buttons {
        self.pressed | self.released
    }

    /// Whether the keys move the player both ahead or back, and sideways.
    pub fn is_diagonal(&self) -> bool {
        self.buttons().intersects(Buttons::FORWARD | Buttons::BACK)
            && self.buttons().intersects(Buttons::LEFT | Buttons::RIGHT)
    }

    /// A tap within one frame still sets its button.
    pub fn buttons(&self) -> Buttons {
        (self.held | self.pressed).difference(WALK)
    }

    /// The share of a full move that `key` gives (`CL_KeyState`).
    pub fn share(&self, key: Buttons) -> f64 {
        match (self.pressed.contains(key), self.released.contains(key), self.held.contains(key)) {
            (true, true, true) => 0.75,
            (true, true, false) => 0.25,
            (true, false, _) => 0.5,
            (false, _, held) => f64::from(held),
        }
    }
}
