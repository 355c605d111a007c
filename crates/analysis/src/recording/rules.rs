//! The game and the server's settings that a demo was played under.

use kzdem_demo::{Header, MoveVars};
use kzdem_physics::{Game, Settings};

/// No coordinate, speed, angle, time or setting of a real game comes near this.
pub(super) const MAX_MAGNITUDE: f32 = 1e7;

/// Whose movement rules a demo is likeliest to have. Only Half-Life itself got the 25th anniversary update's,
/// and long after protocol 47; a mod keeps the rules of the SDK that it was built from.
pub(super) fn game_of(header: &Header) -> Game {
    let folder = header.game.to_ascii_lowercase();
    if folder.starts_with("cstrike") || folder.starts_with("czero") {
        Game::CounterStrike
    } else if folder.starts_with("valve") && header.network_protocol > 47 {
        Game::HalfLife
    } else {
        Game::HalfLife2013
    }
}

/// What an info block holds of the server's settings.
pub(super) enum Arrival {
    Arrived(Settings),
    /// The server has not sent them yet, and the client holds zeros.
    Awaited,
    Impossible,
}

pub(super) fn settings_of(vars: &MoveVars, game: Game) -> Arrival {
    let mut settings = Settings::stock(game);
    let fields = [
        (&mut settings.gravity, vars.gravity),
        (&mut settings.stop_speed, vars.stop_speed),
        (&mut settings.max_speed, vars.max_speed),
        (&mut settings.accelerate, vars.accelerate),
        (&mut settings.air_accelerate, vars.air_accelerate),
        (&mut settings.friction, vars.friction),
        (&mut settings.edge_friction, vars.edge_friction),
        (&mut settings.bounce, vars.bounce),
        (&mut settings.step_size, vars.step_size),
        (&mut settings.max_velocity, vars.max_velocity),
        (&mut settings.roll_angle_deg, vars.roll_angle),
        (&mut settings.roll_speed, vars.roll_speed),
    ];
    if fields.iter().any(|(_, value)| !value.is_finite()) {
        return Arrival::Impossible;
    }
    if fields.iter().all(|(_, value)| *value == 0.0) {
        return Arrival::Awaited;
    }
    // Surf servers lift their limits with numbers as large as they can type.
    for (field, value) in fields {
        *field = value.clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE).into();
    }
    Arrival::Arrived(settings)
}
