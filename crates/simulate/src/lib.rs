//! Plays scripted scenes through GoldSrc movement and writes them as demos.
//!
//! A [`Stage`] is the geometry, a [`Take`] the player's run on it with its exact truth, and a
//! [`Recorder`] turns that into a demo file. [`Scene`] has ready-made takes.
//!
//! ```
//! use kzdem_physics::Buttons;
//! use kzdem_simulate::{Aim, Brush, Recorder, Stage, Take};
//!
//! let stage = Stage::new([Brush::block([-500.0, -500.0, -16.0], [500.0, 500.0, 0.0])]);
//! let mut take = Take::standing(&stage, [0.0; 3]);
//! take.hold(150, Buttons::FORWARD, Aim::Yaw(0.0));
//! assert_eq!(take.player().speed().round(), 250.0);
//! assert!(Recorder::default().record(&take).starts_with(b"HLDEMO"));
//! ```

mod brush;
mod butamuh;
mod course;
mod habitual;
mod recorder;
mod ride;
mod rounded;
mod scenes;
mod server_replay;
mod session;
mod stage;
mod take;

pub use brush::Brush;
pub use course::Mistake;
pub use habitual::{Jumper, boardings};
pub use recorder::Recorder;
pub use scenes::Scene;
pub use stage::Stage;
pub use take::{Aim, Shot, Take};
