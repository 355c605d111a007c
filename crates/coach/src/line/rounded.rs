//! The movement step with places held in 32-bit floats, as the engine holds them.
//!
//! A player who presses lightly sinks to within a rounding step of a ramp. There a move along the ramp can be
//! rounded into it. The engine then clips twice at the same plane, and stops the player dead.

use glam::DVec3;
use kzdem_physics::{Command, Contents, Hull, Player, Probe, Settings, Step, Sweep, Trace, World};

/// A move along a plane is traced this much lower, so that a line which only just escapes the stop does not pass.
const SAG: f64 = 0.002;

fn rounded(vector: DVec3) -> DVec3 {
    vector.as_vec3().as_dvec3()
}

pub(crate) fn step(player: &Player, command: &Command, settings: &Settings, world: &impl World) -> Step {
    let mut step = kzdem_physics::step(player, command, settings, &Rounded(world));
    step.player.origin = rounded(step.player.origin);
    step.player.velocity = rounded(step.player.velocity);
    step
}

struct Rounded<'a, W>(&'a W);

impl<W: World> World for Rounded<'_, W> {
    fn trace(&self, sweep: &Sweep) -> Trace {
        let sag = if matches!(sweep.probe, Probe::Slide(1..)) { DVec3::Z * SAG } else { DVec3::ZERO };
        self.0.trace(&Sweep { start: rounded(sweep.start), end: rounded(sweep.end) - sag, ..*sweep })
    }

    fn contents(&self, point: DVec3) -> Contents {
        self.0.contents(point)
    }

    fn ladder(&self, origin: DVec3, hull: Hull) -> Option<DVec3> {
        self.0.ladder(origin, hull)
    }

    fn push(&self, player: &Player) -> Option<DVec3> {
        self.0.push(player)
    }

    fn touch_triggers(&self, player: &mut Player) {
        self.0.touch_triggers(player);
    }
}
