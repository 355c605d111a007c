//! A practice session at one long jump block, on foot all the way.

use glam::DVec2;
use kzdem_physics::Buttons;

use crate::{Aim, Brush, Stage, Take};

const BLOCK: f64 = 254.0;
const START: DVec2 = DVec2::new(-330.0, 0.0);
/// The run-up weaves this far to each side of the straight line.
const WEAVE_DEG: f64 = 5.0;
/// A walker has reached a point that is this near, and gives up after this many frames.
const REACHED: f64 = 6.0;
const MAX_WALK_FRAMES: usize = 1000;

/// Two blocks 48 high, and a stair from the floor up the side of the first.
fn stage() -> Stage {
    Stage::new([
        Brush::block([-4000.0, -4000.0, -32.0], [4000.0, 4000.0, 0.0]),
        Brush::block([-500.0, -100.0, 0.0], [0.0, 100.0, 48.0]),
        Brush::block([BLOCK, -100.0, 0.0], [BLOCK + 200.0, 100.0, 48.0]),
        Brush::block([-400.0, -140.0, 0.0], [-260.0, -100.0, 32.0]),
        Brush::block([-400.0, -180.0, 0.0], [-260.0, -140.0, 16.0]),
    ])
}

/// The tries with a good prestrafe make it.
pub(crate) fn long_jumps() -> Take {
    let mut take = Take::standing(&stage(), START.extend(48.0).into());
    // The u of the run-up, and V·cos u in the air.
    let tries = [
        (8.0, 9.0),
        (14.0, 7.0),
        (27.0, 10.0),
        (11.0, 12.0),
        (26.0, 8.0),
        (5.0, 8.0),
        (28.0, 11.0),
        (27.5, 7.0),
    ];
    for (u_deg, along) in tries {
        run_up(&mut take, u_deg);
        take.tremor_deg = 1.0;
        take.hold(1, Buttons::FORWARD | Buttons::JUMP, Aim::Still)
            .strafe(10, along, Buttons::empty(), |player| player.velocity.z < -220.0)
            .strafe(10, 22.0, Buttons::DUCK, |player| player.on_ground);
        take.tremor_deg = 0.0;
        take.hold(30, Buttons::empty(), Aim::Still);
        let beside = DVec2::new(take.player().origin.x, -240.0);
        [beside, beside.with_x(START.x), START].into_iter().for_each(|point| walk_to(&mut take, point));
        take.until(Buttons::empty(), Aim::Still, |player| player.speed() == 0.0);
    }
    take
}

fn run_up(take: &mut Take, u_deg: f64) {
    take.until(Buttons::FORWARD, Aim::Yaw(0.0), |player| player.origin.x > -200.0);
    let mut side = 1.0;
    while take.player().origin.x < 12.0 {
        if side * take.player().velocity.truncate().to_angle().to_degrees() > WEAVE_DEG {
            side = -side;
        }
        take.hold(1, Buttons::FORWARD, Aim::U(side * u_deg));
    }
}

fn walk_to(take: &mut Take, point: DVec2) {
    for _ in 0..MAX_WALK_FRAMES {
        let way = point - take.player().origin.truncate();
        if way.length() < REACHED {
            break;
        }
        take.hold(1, Buttons::FORWARD, Aim::Yaw(way.to_angle().to_degrees()));
    }
}
