//! Ready-made takes of the techniques that kzdem measures.

use glam::{DVec2, DVec3};
use kzdem_physics::{Buttons, Player, Settings};

use crate::{Aim, Brush, Mistake, Stage, Take, butamuh, habitual, session};

const NONE: Buttons = Buttons::empty();
const W: Buttons = Buttons::FORWARD;
const A: Buttons = Buttons::LEFT;
const D: Buttons = Buttons::RIGHT;
const WD: Buttons = W.union(D);
const JUMP: Buttons = Buttons::JUMP;
const DUCK: Buttons = Buttons::DUCK;

/// A scripted run.
#[derive(Debug, Clone, Copy)]
pub struct Scene {
    /// Its name on the command line.
    pub name: &'static str,
    /// What happens in it.
    pub summary: &'static str,
    script: fn() -> Take,
}

impl Scene {
    /// Every scene.
    pub const ALL: &[Self] = &[
        Self { name: "wallrun", summary: "a WallRun that settles near 277 u/s", script: wall_run },
        Self {
            name: "corridor",
            summary: "a WallRun into a WallSlide, between walls 36 units apart",
            script: corridor,
        },
        Self {
            name: "corner",
            summary: "a jump round a corner: left wall, dead frames, right wall",
            script: corner,
        },
        Self { name: "countjump", summary: "a stand-up count jump along a wall", script: count_jump },
        Self { name: "slide_lj", summary: "a slide long jump on 48.925°", script: slide_long_jump },
        Self {
            name: "butamuh",
            summary: "a slide jump like the article's, at 749 u/s and over the ramp's top",
            script: butamuh::slide_jump,
        },
        Self { name: "hard_entry", summary: "a slide whose first touch costs 274 u/s", script: hard_entry },
        Self { name: "steep", summary: "a steep slide on 72.662°", script: steep },
        Self { name: "climb", summary: "climbing a slide with W", script: climb },
        Self { name: "surf", summary: "a curved surf ramp, with airaccelerate 100", script: surf },
        Self { name: "longjump", summary: "a long jump over a 230 block", script: || long_jump(-220.0) },
        Self {
            name: "early_duck",
            summary: "the same jump, ducked from its top on",
            script: || long_jump(0.0),
        },
        Self {
            name: "practice",
            summary: "five tries at one slide, with a teleport between them",
            script: practice,
        },
        Self {
            name: "lj_practice",
            summary: "eight tries at a 254 block, with a walk back after each",
            script: session::long_jumps,
        },
        Self {
            name: "habits",
            summary: "twenty long jumps, with a gap between A and D and a weak prestrafe",
            script: habitual::key_gap,
        },
        Self { name: "run", summary: "a timed run over a slide", script: || timed_run(false) },
        Self {
            name: "slow_run",
            summary: "the same course with a fall, a retry and a pause",
            script: || timed_run(true),
        },
        Self {
            name: "course",
            summary: "a timed run with bhop blocks, a climb and a slide, and four ordinary mistakes",
            script: || Take::course(&Mistake::ALL),
        },
        Self { name: "clean_course", summary: "the same without the mistakes", script: || Take::course(&[]) },
    ];

    /// The scene called `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|scene| scene.name == name).copied()
    }

    /// Plays it.
    pub fn play(&self) -> Take {
        (self.script)()
    }
}

fn has_landed(player: &Player) -> bool {
    player.on_ground
}

fn floor() -> Brush {
    Brush::block([-4000.0, -4000.0, -32.0], [4000.0, 4000.0, 0.0])
}

/// Two blocks with their tops at height 40, and a gap of `block` units from x = 0.
fn blocks(block: f64) -> [Brush; 3] {
    let top = |from: f64, to: f64| Brush::block([from, -300.0, 0.0], [to, 300.0, 40.0]);
    [floor(), top(-900.0, 0.0), top(block, 900.0)]
}

/// A wall along x on the player's right, whose face is at `y`.
fn right_wall(from: f64, y: f64) -> Brush {
    Brush::block([from, y - 32.0, 0.0], [2500.0, y, 300.0])
}

fn left_wall(from: f64, y: f64) -> Brush {
    Brush::block([from, y, 0.0], [2500.0, y + 32.0, 300.0])
}

fn wall_run() -> Take {
    let mut take = Take::standing(&Stage::new([floor(), right_wall(-500.0, -30.0)]), [0.0; 3]);
    take.hold(5, NONE, Aim::Yaw(0.0)).hold(60, W, Aim::Yaw(-8.0));
    (0..80).for_each(|frame| _ = take.hold(1, W, Aim::Yaw(-8.0 - 19.0 * f64::from(frame) / 80.0)));
    take.hold(120, W, Aim::Yaw(-27.0)).hold(20, NONE, Aim::Still);
    take
}

fn corridor() -> Take {
    let stage =
        Stage::new(blocks(230.0).into_iter().chain([right_wall(-900.0, -18.0), left_wall(-900.0, 18.0)]));
    let mut take = Take::standing(&stage, [-320.0, 0.0, 40.0]);
    take.tremor_deg = 1.0;
    take.hold(5, NONE, Aim::Yaw(25.0))
        .hold(30, WD, Aim::Yaw(25.0))
        .until(WD, Aim::U(-26.0), |player| player.origin.x > -8.0);
    // Turning early costs a little of the WallRun, and puts the WallSlide in range from its start.
    (1..=7).for_each(|frame| _ = take.hold(1, WD, Aim::Yaw(19.0 - 2.2 * f64::from(frame))));
    take.hold(1, D | JUMP, Aim::Yaw(3.4)).hold(55, D, Aim::Still).until(D | DUCK, Aim::Still, has_landed);
    take.hold(15, DUCK, Aim::Still);
    take
}

fn corner() -> Take {
    let stage = Stage::new(blocks(150.0).into_iter().chain([right_wall(25.0, -18.0), left_wall(25.0, 18.0)]));
    let mut take = Take::standing(&stage, [-300.0, -26.5, 40.0]);
    take.hold(5, NONE, Aim::Yaw(5.0)).until(W, Aim::Yaw(5.0), |player| player.origin.x > 0.0);
    take.hold(1, W | JUMP, Aim::Still).until(NONE, Aim::Still, |player| player.velocity.y == 0.0);
    // The key is held too far from the wall to add anything, then just enough to drift across.
    take.hold(9, D, Aim::Yaw(9.0))
        .hold(2, D, Aim::Yaw(3.0))
        .until(D, Aim::Yaw(2.0), |player| player.velocity.y == 0.0);
    take.until(D, Aim::Yaw(3.3), has_landed).hold(15, NONE, Aim::Still);
    take
}

fn count_jump() -> Take {
    let stage =
        Stage::new(blocks(222.0).into_iter().chain([right_wall(-900.0, -17.0), left_wall(-900.0, 17.0)]));
    let mut take = Take::standing(&stage, [-400.0, 0.0, 40.0]);
    take.hold(5, NONE, Aim::Yaw(25.0))
        .hold(30, WD, Aim::Yaw(25.0))
        .until(WD, Aim::Yaw(18.0), |player| player.origin.x > -72.0);
    take.hold(1, WD | DUCK, Aim::Still)
        .hold(1, WD, Aim::Still)
        .until(WD | DUCK, Aim::Still, |player| player.origin.z < 78.5);
    take.until(WD | DUCK, Aim::Still, |player| player.origin.z < 76.0 + 2.0).hold(1, WD, Aim::Still);
    take.until(WD, Aim::Still, has_landed).hold(4, WD, Aim::Still);
    take.hold(1, D | JUMP, Aim::Yaw(3.2)).hold(55, D, Aim::Still).until(D | DUCK, Aim::Still, has_landed);
    take.hold(15, DUCK, Aim::Still);
    take
}

/// A platform 257 high, a ramp of 257 by 224 on the right of the jump from it, and a ledge beyond.
fn slide_stage() -> Stage {
    Stage::new([
        Brush::block([-4000.0, -4000.0, -132.0], [4000.0, 4000.0, -100.0]),
        Brush::block([-700.0, -200.0, 0.0], [0.0, 200.0, 257.0]),
        Brush::ramp([60.0, 90.0, 0.0], [600.0, 90.0, 0.0], 257.0, 224.0),
        Brush::block([790.0, -900.0, 0.0], [1700.0, 300.0, 110.0]),
    ])
}

const SLIDE_START: [f64; 3] = [-260.0, 0.0, 257.0];

/// From a standstill at the start to a landing, holding V·cos u near `along` on the ramp.
fn slide(take: &mut Take, along: f64) {
    take.tremor_deg = 0.5;
    take.hold(5, NONE, Aim::Yaw(0.0)).until(W, Aim::Yaw(0.0), |player| player.origin.x > 0.0).hold(
        1,
        W | JUMP,
        Aim::Still,
    );
    take.strafe(12, 7.0, NONE, |player| player.velocity.z < -380.0);
    let has_left = |player: &Player| player.origin.x > 616.0 || player.on_ground;
    take.until(D, Aim::Right(along + 4.5), |player| player.velocity.z > -150.0 || has_left(player));
    take.until(D, Aim::Right(along), has_left).hold(8, NONE, Aim::Still).strafe(12, 8.0, NONE, has_landed);
}

/// With a hand's movements. It swings away from the ramp just before the touch, and so meets it softly.
fn slide_long_jump() -> Take {
    let stage = Stage::new([
        Brush::block([-4000.0, -4000.0, -132.0], [4000.0, 4000.0, -100.0]),
        Brush::block([-400.0, -200.0, -100.0], [0.0, 200.0, 200.0]),
        Brush::ramp([160.0, 160.0, 0.0], [480.0, 160.0, 0.0], 257.0, 224.0),
        Brush::block([730.0, -200.0, -100.0], [1100.0, 200.0, 200.0]),
    ]);
    let mut take = Take::standing(&stage, [-131.0, -35.0, 200.0]);
    take.tremor_deg = 0.3;
    take.hold(5, NONE, Aim::Yaw(53.0)).hold(30, W, Aim::Still).swing(50, WD, [-1.3; 2]);
    take.hold(1, W | JUMP, Aim::Still).swing(13, A, [2.0; 2]).swing(20, D, [-3.6; 2]).swing(28, A, [3.2; 2]);
    take.swing(87, D, [-0.5, -1.0]);
    take.swing(21, A, [2.4; 2]).swing(16, D, [-1.6; 2]).swing(12, A | DUCK, [1.0; 2]);
    take.until(A | DUCK, Aim::Still, has_landed).hold(25, NONE, Aim::Still);
    take
}

fn hard_entry() -> Take {
    let mut take = Take::standing(&slide_stage(), SLIDE_START);
    slide(&mut take, 8.0);
    take.hold(15, NONE, Aim::Still);
    take
}

fn practice() -> Take {
    let mut take = Take::standing(&slide_stage(), SLIDE_START);
    let start = take.player().origin;
    for along in [9.5, 8.0, 10.0, 7.5, 9.0] {
        slide(&mut take, along);
        take.hold(20, NONE, Aim::Still).teleport(start);
    }
    take
}

fn timed_run(is_slow: bool) -> Take {
    let button = |x: f64, z: f64| Brush::block([x, 30.0, z + 30.0], [x + 16.0, 46.0, z + 46.0]);
    let stage = slide_stage()
        .with_entity(button(-620.0, 257.0), &[("classname", "func_button"), ("target", "counter_start")])
        .with_entity(
            Brush::block([1500.0, -900.0, 110.0], [1516.0, 300.0, 190.0]),
            &[("classname", "func_button"), ("target", "counter_off")],
        );
    let mut take = Take::standing(&stage, [-640.0, 0.0, 257.0]);
    take.hold(20, NONE, Aim::Yaw(50.0)).hold(1, Buttons::USE, Aim::Still).say("Timer started");
    let start = take.shots().len();
    take.until(W, Aim::Yaw(0.0), |player| player.origin.x > -310.0)
        .until(NONE, Aim::Still, |player| player.speed() == 0.0);
    let checkpoint = take.player().origin;
    if is_slow {
        slide(&mut take, 27.0);
        take.hold(10, NONE, Aim::Still).teleport(checkpoint);
    }
    slide(&mut take, if is_slow { 9.0 } else { 8.0 });
    take.until(W, Aim::Yaw(0.0), |player| player.origin.x > 1250.0);
    take.hold(if is_slow { 150 } else { 0 }, NONE, Aim::Still)
        .until(W, Aim::Still, |player| player.origin.x > 1460.0);
    let time_s = (take.shots().len() + 1 - start) as f64 / 100.0;
    take.hold(1, Buttons::USE, Aim::Still).say(&format!("You finished kzdem_run in 00:{time_s:05.2}")).hold(
        20,
        NONE,
        Aim::Still,
    );
    take
}

fn flying(origin: [f64; 3], velocity: [f64; 3]) -> Player {
    Player { origin: origin.into(), velocity: velocity.into(), ..Player::default() }
}

fn steep() -> Take {
    let stage = Stage::new([floor(), Brush::ramp([-200.0, 0.0, 0.0], [1500.0, 0.0, 0.0], 615.0, 192.0)]);
    let mut take =
        Take::new(&stage, Settings::default(), flying([0.0, -55.0, 330.0], [520.0, -110.0, 260.0]));
    take.tremor_deg = 0.3;
    take.hold(10, NONE, Aim::Yaw(-12.0))
        .until(D, Aim::Right(9.0), |player| player.origin.x > 1560.0 || player.on_ground);
    take.hold(20, NONE, Aim::Still);
    take
}

fn climb() -> Take {
    let ramp = Brush::ramp([-14.0, -200.0, -16.0], [-14.0, 200.0, -16.0], 80.0, 70.0);
    let stage = Stage::new([floor(), ramp, Brush::block([56.0, -200.0, 0.0], [400.0, 200.0, 64.0])]);
    let mut take = Take::standing(&stage, [-100.0, 0.0, 0.0]);
    take.hold(5, NONE, Aim::Yaw(0.3)).until(W, Aim::Still, |player| player.origin.x > 60.0).hold(
        20,
        NONE,
        Aim::Still,
    );
    take
}

fn surf() -> Take {
    let foot = |seam: i32| {
        DVec2::from_angle((12.0 * f64::from(seam) - 96.0).to_radians()) * 2600.0 + DVec2::Y * 2600.0
    };
    let segment = |seam: i32| {
        let (from, to) = (foot(seam), foot(seam + 1));
        // Neighbours overlap, so that the wedges leave no crack between them.
        let spare = (to - from) * 0.12;
        Brush::ramp((from - spare).extend(300.0).into(), (to + spare).extend(300.0).into(), 480.0, 384.0)
    };
    let settings = Settings { air_accelerate: 100.0, ..Settings::default() };
    let mut take = Take::new(
        &Stage::new((0..4).map(segment).chain([floor()])),
        settings,
        flying([-250.0, -130.0, 640.0], [750.0, 0.0, 0.0]),
    );
    take.tremor_deg = 0.25;
    take.hold(15, NONE, Aim::Yaw(0.0))
        .until(D, Aim::Right(20.5), |player| player.origin.x > 1620.0 || player.on_ground);
    take.hold(25, NONE, Aim::Still);
    take
}

/// The player ducks once the vertical speed is below `duck_vz`.
fn long_jump(duck_vz: f64) -> Take {
    let mut take = Take::standing(&Stage::new(blocks(230.0)), [-160.0, -75.0, 40.0]);
    take.hold(5, NONE, Aim::Yaw(60.0)).hold(45, W, Aim::Still);
    take.until(WD, Aim::U(-29.0), |player| player.velocity.y < -20.0);
    // Line the run-up with the edge, wherever the prestrafe happened to end.
    let shift = DVec3::new(12.0, 0.0, 0.0) - take.player().origin.with_z(0.0);
    let mut aligned =
        Take::standing(&Stage::new(blocks(230.0)), (DVec3::new(-160.0, -75.0, 40.0) + shift).into());
    take.shots().iter().for_each(|shot| _ = aligned.run(shot.command));
    aligned.tremor_deg = 1.2;
    aligned.hold(1, WD | JUMP, Aim::Still).strafe(10, 9.0, NONE, |player| player.velocity.z < duck_vz);
    aligned.strafe(10, 22.0, DUCK, has_landed).hold(15, DUCK, Aim::Still);
    aligned
}
