//! A world that is traced in 32-bit floats, as the engine's is.

use glam::DVec3;
use kzdem_physics::{Contents, Hull, Player, Sweep, Trace, World};

/// Rounds the end of each sweep if `is_on`. That can put a move along a ramp just behind it, which is a ramp bug.
pub(crate) struct Rounded<'a, W> {
    pub world: &'a W,
    pub is_on: bool,
}

impl<W: World> World for Rounded<'_, W> {
    fn trace(&self, sweep: &Sweep) -> Trace {
        let is_rounded = self.is_on && sweep.start != sweep.end;
        self.world.trace(&Sweep {
            end: if is_rounded { sweep.end.as_vec3().as_dvec3() } else { sweep.end },
            ..*sweep
        })
    }

    fn contents(&self, point: DVec3) -> Contents {
        self.world.contents(point)
    }

    fn ladder(&self, origin: DVec3, hull: Hull) -> Option<DVec3> {
        self.world.ladder(origin, hull)
    }

    fn push(&self, player: &Player) -> Option<DVec3> {
        self.world.push(player)
    }

    fn touch_triggers(&self, player: &mut Player) {
        self.world.touch_triggers(player);
    }
}
