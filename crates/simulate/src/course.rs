//! A timed course with a bhop section, a climb and a slide, and a player who makes ordinary mistakes on it.

use glam::{DVec2, DVec3};
use kzdem_physics::{Buttons, Player, wrapped_deg};

use crate::{Aim, Brush, Stage, Take};

const NONE: Buttons = Buttons::empty();
const W: Buttons = Buttons::FORWARD;
const JUMP: Buttons = Buttons::JUMP;
const DUCK: Buttons = Buttons::DUCK;

/// So many bhop blocks lie along x, this far apart and this long, and lead to a corner.
const BLOCKS: (usize, f64, f64) = (8, 164.0, 96.0);
const CORNER: DVec2 = DVec2::new(-90.0, -140.0);
/// From there the course goes along the y axis: up so many ledges, which begin this far apart and are each this much higher.
const LEDGES: (usize, f64, f64) = (3, 128.0, 40.0);
const FIRST_LEDGE_Y: f64 = 84.0;
/// Where the top ledge ends, and the slide jump begins.
const EDGE_Y: f64 = 640.0;
const TOP_Z: f64 = LEDGES.0 as f64 * LEDGES.2;
const FINISH: (f64, f64) = (EDGE_Y + 1180.0, TOP_Z - 147.0);
/// The player stays this far under the bhop cap, and turns the view at most so many degrees in a frame on the ground.
const TOP_SPEED: f64 = 288.0;
const TURN_DEG: f64 = 5.0;
/// It gains this much more than a hop needs, since the next one may need it.
const SPARE_SPEED: f64 = 40.0;

/// What the player of [`Take::course`] may get wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    /// Misses the hop off the third block, and has to run at the next.
    LateHop,
    /// Does not duck for the second ledge, and has to jump at it again.
    NoDuck,
    /// Falls off the slide, and goes back to a checkpoint.
    MissedSlide,
    /// Stands before the last steps to the button.
    Hesitation,
}

impl Mistake {
    /// In the order of the course.
    pub const ALL: [Self; 4] = [Self::LateHop, Self::NoDuck, Self::MissedSlide, Self::Hesitation];
}

fn block_x(number: usize) -> f64 {
    CORNER.x + (number as f64 - BLOCKS.0 as f64 - 1.0) * BLOCKS.1
}

fn ledge_y(number: usize) -> f64 {
    FIRST_LEDGE_Y + (number as f64 - 1.0) * LEDGES.1
}

fn stage() -> Stage {
    const PIT_Z: f64 = -360.0;
    let pillar = |[x, y]: [[f64; 2]; 2], top_z: f64| Brush::block([x[0], y[0], PIT_Z], [x[1], y[1], top_z]);
    let blocks = (1..=BLOCKS.0).map(|number| {
        pillar(
            [[-0.5, 0.5].map(|side| block_x(number) + side * BLOCKS.2), [CORNER.y - 56.0, CORNER.y + 56.0]],
            0.0,
        )
    });
    let ledges = (1..=LEDGES.0)
        .map(|number| pillar([[-90.0, 130.0], [ledge_y(number), EDGE_Y]], number as f64 * LEDGES.2));
    let button = |[x, y, z]: [f64; 3]| Brush::block([x, y, z + 30.0], [x + 16.0, y + 16.0, z + 46.0]);
    let rest = [
        Brush::block([-2800.0, -800.0, PIT_Z - 32.0], [1400.0, 2600.0, PIT_Z]),
        pillar([[block_x(0) - 260.0, block_x(0) + BLOCKS.2 / 2.0], [CORNER.y - 80.0, CORNER.y + 80.0]], 0.0),
        pillar([[CORNER.x - BLOCKS.2 / 2.0, 130.0], [CORNER.y - 80.0, FIRST_LEDGE_Y]], 0.0),
        Brush::ramp(
            [-90.0, EDGE_Y + 60.0, TOP_Z - 257.0],
            [-90.0, EDGE_Y + 600.0, TOP_Z - 257.0],
            257.0,
            224.0,
        ),
        pillar([[-300.0, 900.0], [EDGE_Y + 790.0, FINISH.0 + 120.0]], FINISH.1),
    ];
    let stop = Brush::block([-300.0, FINISH.0 + 40.0, FINISH.1], [900.0, FINISH.0 + 56.0, FINISH.1 + 80.0]);
    Stage::new(blocks.chain(ledges).chain(rest))
        .with_entity(
            button([block_x(0) - 180.0, CORNER.y + 30.0, 0.0]),
            &[("classname", "func_button"), ("target", "counter_start")],
        )
        .with_entity(stop, &[("classname", "func_button"), ("target", "counter_off")])
}

/// How long a flight has left before its feet come down to `z`.
fn left_s(feet_z: f64, vz: f64, z: f64) -> f64 {
    (vz + (vz * vz + 1600.0 * (feet_z - z)).max(0.0).sqrt()) / 800.0
}

impl Take {
    /// A timed run of the course with these `mistakes`.
    pub fn course(mistakes: &[Mistake]) -> Self {
        let makes = |mistake| mistakes.contains(&mistake);
        let mut take = Self::standing(&stage(), [block_x(0) - 200.0, CORNER.y, 0.0]);
        take.tremor_deg = 0.4;
        take.hold(20, NONE, Aim::Yaw(40.0)).hold(1, Buttons::USE, Aim::Still).say("Timer started");
        let start = take.shots().len();

        take.run_until(CORNER, |player| player.origin.x > block_x(0) + 20.0);
        for number in 1..=BLOCKS.0 + 1 {
            if number == 4 && makes(Mistake::LateHop) {
                take.hold(16, NONE, Aim::Still);
            }
            let spot = DVec3::new(block_x(number), CORNER.y, 0.0);
            let player = take.player();
            if player.origin.x + 0.57 * (player.speed() + 20.0) < spot.x - BLOCKS.2 / 2.0 - 8.0 {
                take.run_until(spot.truncate(), |player| {
                    player.origin.x > block_x(number - 1) + BLOCKS.2 / 2.0 + 10.0
                });
            }
            take.hop_to(spot, false);
        }
        take.hop_to(DVec3::ZERO, false);
        for number in 1..=LEDGES.0 {
            let spot = DVec3::new(0.0, ledge_y(number) + 36.0, number as f64 * LEDGES.2);
            if number == 2 && makes(Mistake::NoDuck) {
                take.hop_to(spot, false).hold(15, NONE, Aim::Still);
            }
            let is_near =
                |player: &Player| ledge_y(number) - 16.0 - player.origin.y < 2.0 + 0.4 * player.speed();
            take.run_until(spot.truncate(), is_near).hop_to(spot, true);
        }

        // A slide turns the least difference into tenths of a second, which would blur what each mistake costs.
        take.tremor_deg = 0.0;
        if makes(Mistake::MissedSlide) {
            take.slide_jump(27.0).hold(10, NONE, Aim::Still).teleport(DVec3::new(
                0.0,
                EDGE_Y - 200.0,
                TOP_Z + 36.03125,
            ));
        }
        take.slide_jump(8.0);
        if makes(Mistake::Hesitation) {
            take.hold(120, NONE, Aim::Still);
        }
        take.run_until(DVec2::new(take.player().origin.x, FINISH.0 + 100.0), |player| {
            player.origin.y > FINISH.0
        });
        let time_s = (take.shots().len() + 1 - start) as f64 / 100.0;
        take.hold(1, Buttons::USE, Aim::Still).say(&format!("You finished kzdem_course in 00:{time_s:05.2}"));
        take.hold(20, NONE, Aim::Still);
        take
    }

    /// Runs toward `goal`, unless or until `is_done`.
    fn run_until(&mut self, goal: DVec2, is_done: impl Fn(&Player) -> bool) -> &mut Self {
        // No run on this course lasts 5 s.
        for _ in 0..500 {
            if is_done(self.player()) {
                break;
            }
            let yaw_deg = self.shots().last().map_or(0.0, |shot| shot.command.yaw_deg);
            let wanted_deg = (goal - self.player().origin.truncate()).to_angle().to_degrees();
            self.hold(1, W, Aim::Yaw(yaw_deg + wrapped_deg(wanted_deg - yaw_deg).clamp(-TURN_DEG, TURN_DEG)));
        }
        self
    }

    /// Jumps, and strafes toward `spot` with little more speed than it takes to land there.
    fn hop_to(&mut self, spot: DVec3, ducks: bool) -> &mut Self {
        self.hold(1, JUMP, Aim::Still);
        let (mut side, mut held) = (0.0, 0);
        while !self.player().on_ground {
            let player = *self.player();
            let chord = (spot - player.origin).truncate();
            let tuck = if ducks && !player.ducked { 18.0 } else { 0.0 };
            let needed = chord.length() / left_s(player.feet_z() + tuck, player.velocity.z, spot.z).max(0.01);
            let is_over = chord.length() < 30.0
                || player.speed() > 100.0 && chord.dot(player.velocity.truncate()) < -30.0 * player.speed();
            let error_deg =
                if is_over { 0.0 } else { player.velocity.truncate().angle_to(chord).to_degrees() };
            if side == 0.0 || held >= 14 && error_deg * side < -6.0 {
                (side, held) = (error_deg.signum(), 0);
            }
            held += 1;
            let along = match error_deg * side {
                // A turn that is too fast to gain keeps the speed under the cap.
                12.0.. if player.speed() > TOP_SPEED => -13.0,
                12.0.. => 14.0,
                _ if player.speed() < (needed + SPARE_SPEED).min(TOP_SPEED) && !is_over => 22.0,
                _ => 45.0,
            };
            let duck = if ducks && player.velocity.z < 120.0 { DUCK } else { NONE };
            match side > 0.0 {
                _ if player.speed() < 60.0 => self.hold(1, W | duck, Aim::Yaw(chord.to_angle().to_degrees())),
                true => self.hold(1, Buttons::LEFT | duck, Aim::Left(along)),
                false => self.hold(1, Buttons::RIGHT | duck, Aim::Right(along)),
            };
        }
        self
    }

    /// From the top ledge to a landing, holding V·cos u near `along` on the ramp.
    fn slide_jump(&mut self, along: f64) -> &mut Self {
        self.run_until(DVec2::new(0.0, EDGE_Y - 60.0), |player| player.origin.y > EDGE_Y - 100.0);
        self.run_until(DVec2::new(0.0, EDGE_Y + 400.0), |player| player.origin.y > EDGE_Y).hold(
            1,
            W | JUMP,
            Aim::Still,
        );
        self.strafe(12, 7.0, NONE, |player| player.velocity.z < -380.0);
        let has_left = |player: &Player| player.origin.y > EDGE_Y + 616.0 || player.on_ground;
        self.until(Buttons::RIGHT, Aim::Right(along + 4.5), |player| {
            player.velocity.z > -150.0 || has_left(player)
        });
        self.until(Buttons::RIGHT, Aim::Right(along), has_left).hold(8, NONE, Aim::Still);
        self.strafe(12, 8.0, NONE, |player| player.on_ground)
    }
}
