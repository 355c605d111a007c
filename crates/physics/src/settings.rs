//! What a server decides about movement.

/// Whose movement rules apply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Game {
    /// Counter-Strike 1.6 and Condition Zero.
    CounterStrike,
    /// Half-Life since its 25th anniversary update.
    HalfLife,
    /// Half-Life before that update, and most mods.
    HalfLife2013,
}

/// A server's movement settings (`movevars_t`). The default is a stock Counter-Strike server.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Settings {
    /// Whose rules apply.
    pub game: Game,
    /// `sv_gravity`, in u/s².
    pub gravity: f64,
    /// `sv_stopspeed`
    pub stop_speed: f64,
    /// `sv_maxspeed`, the ceiling on every player's own limit.
    pub max_speed: f64,
    /// `sv_accelerate`
    pub accelerate: f64,
    /// `sv_airaccelerate`
    pub air_accelerate: f64,
    /// `sv_friction`
    pub friction: f64,
    /// `edgefriction`
    pub edge_friction: f64,
    /// `sv_bounce`
    pub bounce: f64,
    /// `sv_stepsize`
    pub step_size: f64,
    /// `sv_maxvelocity`, a limit on each axis.
    pub max_velocity: f64,
    /// `sv_rollangle`, in degrees.
    pub roll_angle_deg: f64,
    /// `sv_rollspeed`
    pub roll_speed: f64,
    /// A jump at high speed loses speed. Many servers remove this, and no setting says so.
    pub jump_speed_cap: bool,
    /// The engine rounds each command, and zeroes tiny velocities after a clip. An optimiser, which
    /// needs a smooth step, turns that off.
    pub rounding: bool,
    /// The server runs the usual auto-bhop plugin. It removes stamina, and throws a player who holds jump off
    /// the ground at 250 u/s, with no speed cap. No setting says so.
    pub auto_bhop: bool,
}

impl Settings {
    /// The settings that `game` ships with.
    pub fn stock(game: Game) -> Self {
        let is_cs = game == Game::CounterStrike;
        Self {
            game,
            gravity: 800.0,
            stop_speed: if is_cs { 75.0 } else { 100.0 },
            max_speed: 320.0,
            accelerate: if is_cs { 5.0 } else { 10.0 },
            air_accelerate: 10.0,
            friction: 4.0,
            edge_friction: 2.0,
            bounce: 1.0,
            step_size: 18.0,
            max_velocity: 2000.0,
            roll_angle_deg: 0.0,
            roll_speed: 0.0,
            jump_speed_cap: true,
            rounding: true,
            auto_bhop: false,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::stock(Game::CounterStrike)
    }
}
