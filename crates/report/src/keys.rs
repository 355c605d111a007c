//! The keys that move the player.

use kzdem_physics::Buttons;

/// Each with its name in JSON and CSV.
pub const KEYS: [(Buttons, &str); 6] = [
    (Buttons::FORWARD, "W"),
    (Buttons::LEFT, "A"),
    (Buttons::BACK, "S"),
    (Buttons::RIGHT, "D"),
    (Buttons::DUCK, "duck"),
    (Buttons::JUMP, "jump"),
];

/// Such as `W+A`.
pub fn names(buttons: Buttons) -> String {
    KEYS.iter().filter(|(key, _)| buttons.contains(*key)).map(|(_, name)| *name).collect::<Vec<_>>().join("+")
}
