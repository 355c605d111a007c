//! The collision geometry of GoldSrc maps (BSP version 30), as a [`World`](kzdem_physics::World)
//! for the movement step.
//!
//! ```
//! use kzdem_map::Map;
//! use kzdem_physics::{DVec3, Hull, Probe, Sweep, World};
//!
//! let map = Map::parse(&std::fs::read("../../fixtures/slide_lj.bsp")?)?;
//! assert_eq!(format!("{:.3}", map.ramps()[0].tilt_deg()), "48.925");
//!
//! // Drop a standing player onto the start platform, whose top is at height 200.
//! let drop = Sweep::new(DVec3::new(-100.0, 0.0, 400.0), DVec3::new(-100.0, 0.0, 0.0), Hull::Standing, Probe::Fit);
//! assert_eq!(drop.end_of(&map.scene().trace(&drop)).z.floor(), 200.0 + 36.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
mod drawing;
mod entities;
mod faces;
mod map;
mod parse;
mod scene;
mod sieve;
mod survey;
mod tree;
mod visuals;

pub use drawing::{Batch, Drawing, Lightmap, Texture, Vertex};
pub use entities::{Button, Placement, Timer};
pub use faces::Face;
pub use map::Map;
pub use parse::MapError;
pub use scene::{Hazard, HazardKind, Scene};
