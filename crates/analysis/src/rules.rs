//! What records are held to, in each game. Sites differ in details, so these are the usual values.

use std::ops::RangeInclusive;

use kzdem_demo::MoveVars;
use kzdem_physics::Game;

/// The game's own gravity, in u/s², for which jump distances are kept.
pub(crate) const STOCK_GRAVITY: f64 = 800.0;
/// The Steam game has spoken this network protocol since 2008.
pub(crate) const STEAM_PROTOCOL: i32 = 48;

/// The rules that a demo is held against.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Rules {
    /// Counter-Strike, on any map but a surf map.
    Kz,
    /// Counter-Strike, on a surf map.
    Surf,
    /// Half-Life and its other mods.
    HalfLife,
    HalfLifeSurf,
}

/// A server setting: its console name, the values that the rules allow, and how it is read.
pub(crate) type SettingRule = (&'static str, RangeInclusive<f64>, fn(&MoveVars) -> f32);

impl Rules {
    /// Surf is told by the map's name. Told by the settings, any KZ run at `sv_airaccelerate 100` would pass.
    pub(crate) fn of(game: Game, map: &str) -> Self {
        let is_surf = map
            .split(|letter: char| !letter.is_ascii_alphabetic())
            .any(|word| word.eq_ignore_ascii_case("surf"));
        match (game == Game::CounterStrike, is_surf) {
            (true, false) => Self::Kz,
            (true, true) => Self::Surf,
            (false, false) => Self::HalfLife,
            (false, true) => Self::HalfLifeSurf,
        }
    }

    /// Whether they fix the weapon and keep the bhop limit and stamina. Half-Life's KZ servers lift the limit.
    pub(crate) fn are_counter_strikes(self) -> bool {
        matches!(self, Self::Kz | Self::Surf)
    }

    /// The mean frame rates that they allow, if they limit it. Surfers play at 125 or 131.
    pub fn fps(self) -> Option<RangeInclusive<f64>> {
        match self {
            Self::Kz => Some(95.0..=100.1),
            Self::Surf => Some(95.0..=131.1),
            Self::HalfLife | Self::HalfLifeSurf => None,
        }
    }

    pub(crate) fn settings(self) -> [SettingRule; 13] {
        let only = |value: f64| value..=value;
        let (is_cs, is_surf) = (self.are_counter_strikes(), matches!(self, Self::Surf | Self::HalfLifeSurf));
        [
            ("sv_gravity", only(STOCK_GRAVITY), |vars| vars.gravity),
            ("sv_stopspeed", only(if is_cs { 75.0 } else { 100.0 }), |vars| vars.stop_speed),
            // Half-Life's servers have 270 for deathmatch and 300 for KZ, and a single player has 320.
            ("sv_maxspeed", if is_cs { only(320.0) } else { 270.0..=320.0 }, |vars| vars.max_speed),
            ("sv_accelerate", only(if is_cs { 5.0 } else { 10.0 }), |vars| vars.accelerate),
            ("sv_airaccelerate", only(if is_surf { 100.0 } else { 10.0 }), |vars| vars.air_accelerate),
            ("sv_wateraccelerate", only(10.0), |vars| vars.water_accelerate),
            ("sv_friction", only(4.0), |vars| vars.friction),
            ("edgefriction", only(2.0), |vars| vars.edge_friction),
            ("sv_waterfriction", only(1.0), |vars| vars.water_friction),
            ("sv_stepsize", only(18.0), |vars| vars.step_size),
            ("sv_maxvelocity", if is_surf { 2000.0..=f64::INFINITY } else { only(2000.0) }, |vars| {
                vars.max_velocity
            }),
            ("sv_bounce", only(1.0), |vars| vars.bounce),
            // Half-Life's 25th anniversary update tilts the view by 2°.
            ("sv_rollangle", if is_cs { only(0.0) } else { 0.0..=2.0 }, |vars| vars.roll_angle),
        ]
    }
}
