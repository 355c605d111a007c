//! Player movement of Counter-Strike 1.6 and Half-Life, as one pure [`step`].
//!
//! Geometry and triggers sit behind the [`World`] trait. z is up, yaw 0 faces +x, and speeds are in
//! units per second. Each piece of the source names the engine function that it mirrors, such as
//! `PM_AirAccelerate`; start reading at `PM_PlayerMove` in `step.rs`.
//!
//! ```
//! use kzdem_physics::{Command, OpenAir, Player, Settings, step};
//!
//! let player = Player { velocity: [0.0, 250.0, 0.0].into(), ..Player::default() };
//! // Face +x and hold W for 10 ms: the air adds 25 u/s, and gravity takes 8.
//! let command = Command { msec: 10, forward: 250.0, ..Command::default() };
//! let after = step(&player, &command, &Settings::default(), &OpenAir).player;
//! assert!(after.velocity.abs_diff_eq([25.0, 250.0, -8.0].into(), 1e-9));
//! ```

mod command;
mod duck;
mod events;
mod free_move;
mod jump;
mod key;
mod ladder;
mod movement;
mod mover;
mod player;
mod settings;
mod slide_move;
mod step;
pub mod theory;
mod water;
mod world;

pub use command::{
    ANGLE_STEP_DEG, Buttons, Command, DUCKED_MOVE_FACTOR, STOCK_KEY_SPEED, unit_vector, wrapped_deg,
};
pub use events::{Acceleration, Clip, Events};
pub use free_move::FreeMove;
pub use glam::{DVec2, DVec3};
pub use jump::JUMP_STAMINA_MS;
pub use key::AIR_TARGET_SPEED;
pub use player::{Hull, Player};
pub use settings::{Game, Settings};
pub use slide_move::STOP_EPSILON;
pub use step::{Step, step};
pub use world::{
    Contents, MIN_FLOOR_NORMAL_Z, OpenAir, Plane, Probe, Pushed, Sweep, TRACE_GAP, Trace, World,
};
