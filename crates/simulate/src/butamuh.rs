//! A slide jump that comes near the figures of the article's: 749.3 u/s at the lowest point, and an exit with 387 u/s
//! upward and 83.3 along the ramp, to a block 241 units away.

use kzdem_physics::Buttons;

use crate::{Aim, Brush, Stage, Take};

const NONE: Buttons = Buttons::empty();
const D: Buttons = Buttons::RIGHT;

pub(crate) fn slide_jump() -> Take {
    let stage = Stage::new([
        Brush::block([-4000.0, -4000.0, -132.0], [4000.0, 4000.0, -100.0]),
        Brush::block([-400.0, -300.0, -100.0], [0.0, 100.0, 300.0]),
        Brush::ramp([240.0, 0.0, 0.0], [1240.0, 0.0, 0.0], 257.0, 224.0),
        Brush::block([1100.0, -800.0, -100.0], [1500.0, -224.0 - 241.0, 300.0]),
    ]);
    let mut take = Take::standing(&stage, [-200.0, -194.0, 300.0]);
    take.hold(5, NONE, Aim::Yaw(0.0)).until(Buttons::FORWARD, Aim::Still, |player| player.origin.x > -2.5);
    take.hold(1, Buttons::FORWARD | Buttons::JUMP, Aim::Still)
        .strafe(12, 7.0, NONE, |player| player.velocity.z < -380.0);
    // A light push lets the player dive. A hard one then turns all the speed up the ramp, and over its top.
    take.until(D, Aim::Right(21.2), |player| player.feet_z() < 132.0);
    take.until(D, Aim::Right(9.4), |player| player.velocity.z > 0.0);
    take.until(D, Aim::Right(0.0), |player| player.velocity.z > 200.0);
    take.until(D, Aim::Right(9.85), |player| player.feet_z() > 257.0);
    take.until(NONE, Aim::Still, |player| player.on_ground).hold(30, NONE, Aim::Still);
    take
}
