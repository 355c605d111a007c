//! What a demo holds of the player's setup: `sv_cheats`, the client's public settings, and the weapon.

use std::collections::BTreeMap;
use std::ops::Range;

use kzdem_demo::{Channel, Text, UserInfo};

/// The server's setting, then those that a client tells the server, which tells everyone.
const NAMES: [&str; 5] = ["sv_cheats", "cl_lw", "cl_lc", "cl_updaterate", "rate"];
/// A stretch lists at most this many values of one setting, and this many weapons.
const MAX_VALUES: usize = 32;

/// The values that a stretch of a demo had, each once and in order. Empty where the demo does not tell.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Setup {
    /// The server's `sv_cheats`.
    pub sv_cheats: Vec<f64>,
    /// Whether the client predicts its weapon.
    pub cl_lw: Vec<f64>,
    /// Whether the server compensates for the client's lag.
    pub cl_lc: Vec<f64>,
    /// The packets a second that the client asks for.
    pub cl_updaterate: Vec<f64>,
    /// The bytes a second that it asks for.
    pub rate: Vec<f64>,
    /// What the player held, as the game names it without `weapon_`: `knife`, `usp`. Untrusted text.
    pub weapons: Vec<String>,
}

impl Setup {
    /// The settings that the rules of KZ records fix, each with its value there.
    pub const LEGAL: &[(&str, f64)] = &[("sv_cheats", 0.0), ("cl_lw", 1.0)];

    /// Each setting's console name, with its values.
    pub fn settings(&self) -> [(&'static str, &[f64]); NAMES.len()] {
        let values = [&self.sv_cheats, &self.cl_lw, &self.cl_lc, &self.cl_updaterate, &self.rate];
        std::array::from_fn(|at| (NAMES[at], &values[at][..]))
    }
}

/// Each value that something took, after the index of the frame from which it held.
#[derive(Debug, Clone, Default)]
pub(crate) struct Changes<T>(Vec<(usize, T)>);

impl<T: Copy + PartialEq> Changes<T> {
    fn set(&mut self, index: usize, value: T) {
        self.0.pop_if(|(last, _)| *last == index);
        if self.0.last().is_none_or(|(_, last)| *last != value) {
            self.0.push((index, value));
        }
    }

    pub fn at(&self, index: usize) -> Option<T> {
        Some(self.0[..self.0.partition_point(|(from, _)| *from <= index)].last()?.1)
    }

    pub fn values(&self) -> impl Iterator<Item = T> {
        self.0.iter().map(|(_, value)| *value)
    }

    fn during(&self, indices: &Range<usize>) -> Vec<T> {
        let first = self.0.partition_point(|(from, _)| *from <= indices.start).saturating_sub(1);
        let mut values = Vec::new();
        for (_, value) in self.0[first..].iter().take_while(|(from, _)| *from < indices.end) {
            if values.len() < MAX_VALUES && !values.contains(value) {
                values.push(*value);
            }
        }
        values
    }
}

/// Every change of the setup in a demo.
#[derive(Debug, Clone, Default)]
pub(crate) struct SetupLog {
    /// In the order of [`NAMES`].
    settings: [Changes<f64>; NAMES.len()],
    /// By its number in the game; none with empty hands.
    pub weapon: Changes<Option<u8>>,
    weapon_names: BTreeMap<u8, String>,
}

fn number(text: &[u8]) -> Option<f64> {
    std::str::from_utf8(text).ok()?.trim().parse().ok().filter(|value: &f64| value.abs() <= f32::MAX.into())
}

impl SetupLog {
    pub fn set_cheats(&mut self, index: usize, value: f64) {
        self.settings[0].set(index, value);
    }

    /// The server tells everyone's console of a change, as in `"sv_cheats" changed to "1"`.
    pub fn hear_text(&mut self, index: usize, text: &Text<'_>) {
        let Some(rest) = text.bytes.strip_prefix(b"\"sv_cheats\" changed to \"") else { return };
        let value = rest.split(|&byte| byte == b'"').next().and_then(number);
        if let Some(value) = value.filter(|_| text.channel == Channel::Console) {
            self.set_cheats(index, value);
        }
    }

    pub fn hear_own_info(&mut self, index: usize, user: &UserInfo<'_>) {
        for (name, changes) in NAMES.iter().zip(&mut self.settings).skip(1) {
            if let Some(value) = user.value(name).and_then(number) {
                changes.set(index, value);
            }
        }
    }

    pub fn hear_user_message(&mut self, index: usize, name: &[u8], payload: &[u8]) {
        match (name, payload) {
            (b"CurWeapon", [_, 0 | 0xFF, ..]) => self.weapon.set(index, None),
            // With a state of 0 it only tells what is in the magazine of a weapon that is put away.
            (b"CurWeapon", &[1..=u8::MAX, id, ..]) => self.weapon.set(index, Some(id)),
            (b"WeaponList", _) => {
                let Some(end) = payload.iter().position(|&byte| byte == 0) else { return };
                // Two kinds of ammunition with their limits, and a place in the menu, come between.
                let Some(&id) = payload.get(end + 7) else { return };
                let name = &payload[..end];
                let name = String::from_utf8_lossy(name.strip_prefix(b"weapon_").unwrap_or(name));
                self.weapon_names.insert(id, name.into());
            }
            _ => {}
        }
    }

    pub fn setting(&self, name: &str) -> Option<&Changes<f64>> {
        self.settings.get(NAMES.iter().position(|known| *known == name)?)
    }

    pub fn weapon_name(&self, id: u8) -> Option<&str> {
        self.weapon_names.get(&id).map(String::as_str)
    }

    pub fn during(&self, indices: &Range<usize>) -> Setup {
        let [sv_cheats, cl_lw, cl_lc, cl_updaterate, rate] =
            self.settings.each_ref().map(|changes| changes.during(indices));
        let name = |id: u8| self.weapon_name(id).map_or_else(|| format!("#{id}"), String::from);
        let weapons = self.weapon.during(indices).into_iter().flatten().map(name).collect();
        Setup { sv_cheats, cl_lw, cl_lc, cl_updaterate, rate, weapons }
    }
}
