//! Random takes, and their truth.

use glam::DVec3;
use kzdem_analysis::Analysis;
use kzdem_map::Map;
use kzdem_physics::{Buttons, Game, MIN_FLOOR_NORMAL_Z, Player, Settings};
use kzdem_simulate::{Aim, Brush, Recorder, Scene, Stage, Take};
use proptest::test_runner::{Config, RngSeed};

use crate::corpus::{analyse, analyse_with};
use crate::score::Truth;

pub const NONE: Buttons = Buttons::empty();
pub const W: Buttons = Buttons::FORWARD;
pub const S: Buttons = Buttons::BACK;
pub const A: Buttons = Buttons::LEFT;
pub const D: Buttons = Buttons::RIGHT;
pub const JUMP: Buttons = Buttons::JUMP;
pub const DUCK: Buttons = Buttons::DUCK;

/// The same cases on every run, unless `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    }
}

pub fn floor() -> Brush {
    Brush::block([-7000.0, -7000.0, -32.0], [7000.0, 7000.0, 0.0])
}

pub fn scene(name: &str) -> Take {
    Scene::named(name).unwrap().play()
}

pub fn analysis_of(take: &Take) -> Analysis {
    analyse(&Recorder::default().record(take))
}

pub fn mapped_analysis_of(take: &Take) -> Analysis {
    analyse_with(&Recorder::default().record(take), &Map::parse(take.bsp()).unwrap())
}

pub fn flying(origin: DVec3, velocity: DVec3) -> Player {
    Player { origin, velocity, ..Player::default() }
}

struct Dice(fastrand::Rng);

impl Dice {
    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.f64()
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.usize(..choices.len())]
    }

    fn take(&mut self, stage: &Stage, mut player: Player) -> Take {
        let game = self.one_of(&[Game::CounterStrike, Game::CounterStrike, Game::HalfLife]);
        let mut settings = Settings::stock(game);
        settings.air_accelerate = self.one_of(&[10.0, 10.0, 100.0]);
        settings.gravity = self.one_of(&[800.0, 800.0, 600.0]);
        player.max_speed = if game == Game::HalfLife { 0.0 } else { self.one_of(&[250.0, 260.0, 221.0]) };
        let mut take = Take::new(stage, settings, player);
        take.msec = self.one_of(&[10, 10, 8, 4, 13]);
        take.tremor_deg = self.between(0.0, 1.0);
        take
    }
}

/// A run and a jump along a wall of any direction, on either side, with any keys.
pub fn random_wall(seed: u64) -> Take {
    let mut dice = Dice(fastrand::Rng::with_seed(seed));
    let turn_deg = dice.between(0.0, 360.0);
    let side = dice.one_of(&[1.0, -1.0]);
    let wall =
        Brush::block([-500.0, side * 46.0 - 16.0, 0.0], [4000.0, side * 46.0 + 16.0, 400.0]).turned(turn_deg);
    let heading = DVec3::X.rotate_z(turn_deg.to_radians());
    let mut take = dice.take(&Stage::new([floor(), wall]), flying(DVec3::Z * 36.5, heading * 200.0));
    let keys = dice.one_of(&[W, W | D, W | A, D, A, S, S | D, W | DUCK]);
    take.hold(2, NONE, Aim::Yaw(turn_deg)).hold(90, keys, Aim::U(side * dice.between(12.0, 35.0)));
    let keys = dice.one_of(&[D, A, W, S, D | DUCK]);
    let along = dice.between(8.0, 24.0);
    let aim = if side > 0.0 { Aim::Left(along) } else { Aim::Right(along) };
    take.hold(1, keys | JUMP, aim).until(keys, aim, |player| player.on_ground).hold(10, NONE, Aim::Still);
    take
}

/// A flight onto a ramp of any tilt and direction, and a ride along it in spells of changing aim.
pub fn random_slide(seed: u64) -> Take {
    let mut dice = Dice(fastrand::Rng::with_seed(seed));
    let turn_deg = dice.between(0.0, 360.0);
    let side = dice.one_of(&[1.0, -1.0]);
    let tilt = dice.between(46.5, 74.0).to_radians();
    let rise = 3000.0;
    let run = 3000.0 / tilt.tan();
    let ramp = Brush::ramp(
        [side * 3000.0, -side * run / 2.0, -1500.0],
        [-side * 3000.0, -side * run / 2.0, -1500.0],
        rise,
        run,
    );
    let place = |x: f64, y: f64, z: f64| DVec3::new(x, side * y, z).rotate_z(turn_deg.to_radians());
    let velocity = place(dice.between(300.0, 1100.0), dice.between(40.0, 120.0), dice.between(-300.0, 50.0));
    let mut take =
        dice.take(&Stage::new([ramp.turned(turn_deg)]), flying(place(-1500.0, -25.0, 50.0), velocity));
    let keys = if side > 0.0 { dice.one_of(&[A, A, A | W, W, S]) } else { dice.one_of(&[D, D, D | W, W, S]) };
    take.hold(2, NONE, Aim::Yaw(turn_deg)).until(NONE, Aim::Still, |player| {
        player.velocity.truncate() != velocity.as_vec3().truncate().as_dvec2()
    });
    for _ in 0..dice.0.usize(2..6) {
        let along = dice.one_of(&[5.0, 9.0, 13.0, 18.0, 24.0, 33.0, -4.0]);
        take.hold(dice.0.usize(8..30), keys, if side > 0.0 { Aim::Left(along) } else { Aim::Right(along) });
    }
    take
}

/// A run and a jump in any direction, with a hand's strafes, in the open or along a wall.
pub fn random_jump(seed: u64) -> Take {
    let mut dice = Dice(fastrand::Rng::with_seed(seed));
    let turn_deg = dice.between(0.0, 360.0);
    let has_wall = dice.one_of(&[false, false, true]);
    let wall = Brush::block([-500.0, -60.0, 0.0], [4000.0, -28.0, 400.0]).turned(turn_deg);
    let stage = Stage::new([floor()].into_iter().chain(has_wall.then_some(wall)));
    let mut take = dice.take(&stage, flying(DVec3::Z * 36.5, DVec3::ZERO));
    let frames_in = |take: &Take, ms: f64| (ms / f64::from(take.msec)) as usize;
    take.hold(2, NONE, Aim::Yaw(turn_deg - if has_wall { 20.0 } else { 0.0 }));
    take.hold(frames_in(&take, 700.0), W, Aim::Still);
    if has_wall {
        take.hold(1, D | JUMP, Aim::Yaw(turn_deg + dice.between(2.0, 5.0)));
    } else {
        take.hold(1, W | JUMP, Aim::Still);
    }
    for (keys, side) in [(A, 1.0), (D, -1.0)].into_iter().cycle().take(dice.0.usize(2..6)) {
        let turn_deg = side * dice.between(0.1, 0.3) * f64::from(take.msec);
        let frames = frames_in(&take, dice.between(70.0, 120.0));
        let (keys, turn_deg) = if has_wall { (D, turn_deg / 20.0) } else { (keys, turn_deg) };
        take.swing(frames, keys, [turn_deg; 2]);
    }
    take.until(dice.one_of(&[D, D | DUCK]), Aim::Still, |player| player.on_ground).hold(5, NONE, Aim::Still);
    take
}

/// Jumps, ducks and strafes on a floor with a few blocks in the way.
pub fn random_romp(seed: u64) -> Take {
    let mut dice = Dice(fastrand::Rng::with_seed(seed));
    let mut block = || {
        let x = dice.between(100.0, 300.0);
        let height = dice.one_of(&[12.0, 40.0, 200.0]);
        Brush::block([x, -80.0, 0.0], [x + 90.0, 80.0, height]).turned(dice.between(0.0, 360.0))
    };
    let stage = Stage::new([floor(), block(), block(), block()]);
    let mut take = dice.take(&stage, flying(DVec3::Z * 36.5, DVec3::ZERO));
    for _ in 0..16 {
        let keys =
            dice.one_of(&[W, W, W | D, A, D, S, NONE, A | D]) | dice.one_of(&[NONE, NONE, NONE, JUMP, DUCK]);
        let aim = [Aim::Still, Aim::Yaw(dice.between(0.0, 360.0)), Aim::Left(5.0), Aim::Right(12.0)];
        take.hold(dice.0.usize(1..35), keys, dice.one_of(&aim));
    }
    take
}

/// What really happened, labelled as the corpus is.
pub fn truth_of(take: &Take) -> Vec<Truth> {
    let mut previous_vz = None;
    let truth = |(frame, shot): (usize, &kzdem_simulate::Shot)| {
        let events = &shot.step.events;
        let velocity = shot.step.player.velocity;
        let clips: Vec<_> = events.clips().iter().filter(|clip| clip.normal.z < MIN_FLOOR_NORMAL_Z).collect();
        let class = match clips[..] {
            _ if frame == 0 => "unknown",
            [] => "free",
            [first, ..] if clips.iter().any(|clip| clip.normal != first.normal) || first.normal.z < -0.01 => {
                "multi"
            }
            [first, ..] if first.normal.z < 0.01 => "wall",
            _ => "slope",
        };
        let normal = clips.first().map(|clip| clip.normal).unwrap_or_default();
        Truth {
            frame: frame as i32,
            class: class.into(),
            nx: Some(normal.x),
            ny: Some(normal.y),
            nz: Some(normal.z),
            clip_speed: Some(clips.iter().map(|clip| clip.speed).sum()),
            vx: Some(velocity.x),
            vy: Some(velocity.y),
            vz: Some(velocity.z),
            u_deg: events.acceleration.and_then(|acceleration| acceleration.u_deg()),
            dv: Some(events.acceleration.map_or(0.0, |acceleration| acceleration.dv())),
            vertical_gain: previous_vz.replace(velocity.z).map(|previous: f64| velocity.z - previous),
        }
    };
    take.shots().iter().enumerate().map(truth).collect()
}

/// A surf stage of two ramps that starts in the air, once at each of `speeds`. A slow try falls between them.
pub fn two_ramps(speeds: &[f64]) -> Take {
    let ramp = |from: f64, to: f64, z: f64| Brush::ramp([from, 0.0, z], [to, 0.0, z], 480.0, 384.0);
    let stage = Stage::new([floor(), ramp(0.0, 800.0, 1000.0), ramp(1300.0, 3000.0, 700.0)]);
    let mut take = Take::standing(&stage, [-900.0, 900.0, 0.0]);
    take.hold(10, W, Aim::Yaw(0.0));
    for &speed in speeds {
        take.intervene(|player| *player = flying(DVec3::new(50.0, -200.0, 1320.0), DVec3::X * speed));
        take.until(D, Aim::Right(20.0), |player| player.origin.x > 816.0 || player.on_ground);
        take.until(NONE, Aim::Still, |player| player.origin.x > 2200.0 || player.origin.z < 400.0);
    }
    take
}

/// A server five frames away, of whose frames half have no record.
pub fn remote() -> Recorder {
    Recorder { missing_share: 0.5, latency_frames: 5, ..Recorder::default() }
}

/// The take as a listen server and a remote one record it, each without the map and with it.
pub fn every_recording(take: &Take) -> [(&'static str, Analysis); 4] {
    let map = Map::parse(take.bsp()).unwrap();
    let [local, remote] = [Recorder::default(), remote()].map(|recorder| recorder.record(take));
    [
        ("local", analyse(&local)),
        ("mapped", analyse_with(&local, &map)),
        ("remote", analyse(&remote)),
        ("remote and mapped", analyse_with(&remote, &map)),
    ]
}

/// Every frame is explained, but for the first and last few, which a remote server has not told of.
#[track_caller]
pub fn assert_explained(name: &str, analysis: &Analysis) {
    let inner = analysis.frames_in(8..analysis.frames().len() - 12);
    let failed: Vec<_> =
        inner.filter(|frame| !frame.motion().is_explained()).map(|frame| (frame, frame.motion())).collect();
    assert!(failed.is_empty(), "{name}: {failed:?}");
}

/// As a remote server records it: half of the frames have no network record.
pub fn remote_analysis_of(take: &Take) -> Analysis {
    analyse(&remote().record(take))
}

/// Its timed run or, with none, all of it.
pub fn whole(analysis: &Analysis) -> kzdem_analysis::Run {
    analysis
        .runs()
        .first()
        .cloned()
        .or_else(|| kzdem_analysis::Run::manual(analysis, 0..analysis.frames().len()))
        .unwrap()
}
