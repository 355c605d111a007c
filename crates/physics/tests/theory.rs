//! The figures of "Slide physics", as the engine gives them: each from the closed form and from the movement
//! step.

use kzdem_physics::theory::{Air, Ground, min_slide_tilt_deg};
use kzdem_physics::{Buttons, Command, DVec3, OpenAir, Plane, Player, Settings, Sweep, Trace, World, step};

const TILT_DEG: f64 = 48.925;
const FLOOR: Plane = Plane { normal: DVec3::Z, distance: 0.0 };
/// On the left of a player who travels along x.
const WALL: Plane = Plane { normal: DVec3::NEG_Y, distance: 0.0 };

struct Corner;

impl World for Corner {
    fn trace(&self, sweep: &Sweep) -> Trace {
        [FLOOR, WALL]
            .map(|plane| plane.trace(sweep))
            .into_iter()
            .min_by(|a, b| a.fraction.total_cmp(&b.fraction))
            .unwrap()
    }
}

/// It rises toward +y.
fn slope(tilt_deg: f64) -> Plane {
    let (sin, cos) = tilt_deg.to_radians().sin_cos();
    Plane { normal: DVec3::new(0.0, -sin, cos), distance: 0.0 }
}

#[track_caller]
fn near(values: &[f64], expected: f64, tolerance: f64) {
    assert!(values.iter().all(|value| (value - expected).abs() <= tolerance), "{values:?} is not {expected}");
}

/// Where `holds` stops holding.
fn limit(mut low: f64, mut high: f64, holds: impl Fn(f64) -> bool) -> f64 {
    assert!(holds(low) && !holds(high));
    for _ in 0..30 {
        let middle = low.midpoint(high);
        *if holds(middle) { &mut low } else { &mut high } = middle;
    }
    low
}

fn peak(low: f64, high: f64, value: impl Fn(f64) -> f64) -> f64 {
    (0..=1000)
        .map(|at| low + (high - low) * f64::from(at) / 1000.0)
        .map(|at| (at, value(at)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap()
        .0
}

#[derive(Clone, Copy, Default)]
struct Rig {
    settings: Settings,
    player: Player,
}

impl Rig {
    fn surf() -> Self {
        let mut rig = Self::default();
        rig.settings.air_accelerate = 100.0;
        rig
    }

    fn ducked(mut self) -> Self {
        self.player.ducked = true;
        self.player.previous_buttons = Buttons::DUCK;
        self
    }

    fn moving(mut self, speed: f64) -> Self {
        self.player.velocity.x = speed;
        self
    }

    fn air(&self) -> Air {
        Air::new(&self.settings, &self.player, 0.01)
    }

    /// With W held and the view at `yaw_deg`.
    fn hold(mut self, frames: usize, yaw_deg: f64, world: &impl World) -> Self {
        let buttons = self.player.previous_buttons & Buttons::DUCK;
        let command =
            Command { msec: 10, yaw_deg, forward: self.player.max_speed, buttons, ..Command::default() };
        (0..frames).for_each(|_| self.player = step(&self.player, &command, &self.settings, world).player);
        self
    }

    fn gain(self, speed: f64, u_deg: f64, world: &impl World) -> f64 {
        self.moving(speed).hold(1, u_deg, world).player.speed() - speed
    }

    /// Against the slope, with the vz that a frame on it leaves.
    fn sliding(mut self, tilt_deg: f64) -> Self {
        self.player.origin = slope(tilt_deg).normal / 1024.0;
        self.player.velocity.z = -4.0;
        self
    }

    fn vertical_gain(self, tilt_deg: f64, y_deg: f64) -> f64 {
        self.sliding(tilt_deg).hold(1, 90.0 - y_deg, &slope(tilt_deg)).player.velocity.z + 4.0
    }

    /// Without rounding, since the engine's drops any speed under 0.1.
    fn climb_limits(mut self) -> [f64; 2] {
        self.settings.rounding = false;
        [
            self.air().max_climb_tilt_deg(),
            limit(45.6, 85.0, |tilt_deg| self.vertical_gain(tilt_deg, 0.0) > 0.0),
        ]
    }
}

fn ground() -> Ground {
    Ground::new(&Settings::default(), &Player::default(), 0.01)
}

#[test]
fn a_wall_run_settles_at_277_7_at_27_degrees_and_peaks_at_27_2() {
    let stepped = |u_deg| Rig::default().hold(400, u_deg, &Corner).player.speed();
    near(&[ground().wall_run_speed(27.0), stepped(27.0)], 277.7, 0.05);
    near(&[ground().best_wall_run_u_deg(), peak(26.0, 28.0, stepped)], 27.2, 0.05);
    near(&[ground().wall_run_speed(ground().best_wall_run_u_deg()), stepped(27.19)], 278.0, 0.05);
    for u_deg in [10.0_f64, 20.0, 35.0, 50.0] {
        let cos = u_deg.to_radians().cos();
        near(
            &[ground().wall_run_speed(u_deg), stepped(u_deg)],
            (312.5 * cos).min(250.0 * cos / (0.04 + 0.96 * cos * cos)),
            0.05,
        );
    }
}

#[test]
fn a_free_prestrafe_tops_out_at_278_8() {
    let can_gain =
        |speed| (0..600).any(|u| Rig::default().gain(speed, 24.0 + f64::from(u) / 100.0, &FLOOR) > 0.0);
    near(&[ground().max_prestrafe(), limit(270.0, 290.0, can_gain)], 278.8, 0.06);
}

#[test]
fn two_keys_run_0_4_percent_slower_than_one() {
    let both = Command { msec: 10, forward: 400.0, side: 400.0, ..Command::default() }.limited_to(250.0);
    let player = (0..400)
        .fold(Player::default(), |player, _| step(&player, &both, &Settings::default(), &FLOOR).player);
    near(&[100.0 * (1.0 - player.speed() / 250.0)], 0.4, 0.05);
}

#[test]
fn an_air_strafe_at_250_gains_from_83_11_to_92_87_degrees_and_most_at_88_85() {
    for (rig, best_deg, max_deg, squared_gain) in
        [(Rig::default(), 88.85, 92.87, 875.0), (Rig::surf(), 90.0, 96.89, 900.0)]
    {
        let angles = rig.air().key.angles(250.0);
        let gain = |u_deg| rig.gain(250.0, u_deg, &OpenAir);
        near(&[angles.min_deg, limit(70.0, 88.0, |u_deg| gain(u_deg) < 1e-9)], 83.11, 0.01);
        near(&[angles.best_deg, peak(87.0, 92.0, gain)], best_deg, 0.015);
        near(&[angles.max_deg, limit(88.0, 110.0, |u_deg| gain(u_deg) > 0.0)], max_deg, 0.01);
        near(
            &[rig.air().key.gain(250.0, best_deg), gain(best_deg)].map(|gain| gain * (500.0 + gain)),
            squared_gain,
            0.5,
        );
    }
}

#[test]
fn the_new_speed_squared_is_v_sin_u_squared_plus_900_while_dv_is_not_capped() {
    for u_deg in [84.0_f64, 86.0, 88.5] {
        let gains =
            [Rig::default().air().key.gain(250.0, u_deg), Rig::default().gain(250.0, u_deg, &OpenAir)];
        near(&gains, (250.0 * u_deg.to_radians().sin()).hypot(30.0) - 250.0, 0.005);
    }
}

#[test]
fn in_surf_dv_exceeds_30_past_90_degrees_up_to_250() {
    for (u_deg, dv) in [(90.0_f64, 30.0), (120.0, 155.0), (180.0, 250.0)] {
        let added = Rig::surf().moving(250.0).hold(1, u_deg, &OpenAir).player.velocity.truncate()
            - glam::DVec2::X * 250.0;
        near(&[Rig::surf().air().key.dv(250.0 * u_deg.to_radians().cos()), added.length()], dv, 0.03);
    }
}

#[test]
fn a_wall_slide_at_250_gains_0_90_at_86_56_degrees_and_nothing_6_89_off_the_wall() {
    let key = Rig::default().air().key;
    let gain = |u_deg| Rig::default().gain(250.0, u_deg, &WALL);
    near(&[key.wall_angles(250.0).best_deg, peak(85.0, 88.0, gain)], 86.56, 0.01);
    near(&[key.wall_gain(250.0, 86.56), gain(86.56)], 0.9, 0.001);
    near(
        &[key.wall_angles(250.0).min_deg, limit(70.0, 86.0, |u_deg| gain(u_deg) < 1e-9)]
            .map(|u_deg| 90.0 - u_deg),
        6.892,
        0.01,
    );
    let cos = 85.0_f64.to_radians().cos();
    near(&[key.wall_gain(250.0, 85.0), gain(85.0)], (30.0 - 250.0 * cos) * cos, 0.002);
}

#[test]
fn a_slide_begins_above_45_573_degrees() {
    let stands = |tilt_deg| Rig::default().sliding(tilt_deg).hold(1, 0.0, &slope(tilt_deg)).player.on_ground;
    near(&[min_slide_tilt_deg(), limit(40.0, 50.0, stands)], 45.573, 0.0005);
}

#[test]
fn gravity_takes_8_in_two_halves_and_pitch_does_not_matter() {
    let after = |pitch_deg| {
        let command = Command { msec: 10, pitch_deg, forward: 250.0, ..Command::default() };
        step(&Player::default(), &command, &Settings::default(), &OpenAir).player
    };
    near(&[Rig::default().air().gravity_dv, -after(0.0).velocity.z, -200.0 * after(0.0).origin.z], 8.0, 1e-9);
    near(&[after(0.0).speed(), after(80.0).speed()], 25.0, 1e-9);
}

#[test]
fn climbing_ends_at_72_255_degrees_and_ducked_at_46_141() {
    let mut scout = Rig::default();
    scout.player.max_speed = 260.0;
    near(&Rig::default().climb_limits(), 72.255, 0.001);
    near(&scout.climb_limits(), 72.897, 0.001);
    near(&Rig::default().ducked().climb_limits(), 46.141, 0.001);
    near(&[Rig::surf().climb_limits(), Rig::surf().ducked().climb_limits()].concat(), 75.069, 0.001);
    near(
        &[
            Rig::default().ducked().air().key.max_dv,
            Rig::default().ducked().hold(1, 0.0, &OpenAir).player.speed(),
        ],
        8.325,
        1e-6,
    );
}

#[test]
fn a_climb_settles_at_20_82() {
    let climb = Rig::default().air().steady_climb(TILT_DEG).unwrap();
    let settled = Rig::default().sliding(TILT_DEG).hold(200, 90.0, &slope(TILT_DEG));
    let player = settled.player;
    let later = settled.hold(100, 90.0, &slope(TILT_DEG)).player;
    near(&[climb.speed, player.speed()], 20.82, 0.005);
    near(&[climb.dv, 30.0 - player.speed()], 9.18, 0.005);
    near(&[climb.recorded_vz, player.velocity.z], 19.89, 0.005);
    near(&[climb.rise_speed, later.origin.z - player.origin.z], 23.89, 0.03);
    near(&[climb.slope_speed, later.origin.distance(player.origin)], 31.69, 0.03);
    assert_eq!(Rig::default().air().steady_climb(72.662), None);
}

#[test]
fn vertical_gain_is_7_837_straight_in_3_41_at_50_degrees_and_none_at_68_5() {
    let rig = Rig::default();
    for (y_deg, gain, tolerance) in [(0.0, 7.837, 0.001), (50.0, 3.41, 0.005), (42.9, 4.53, 0.006)] {
        near(
            &[rig.air().vertical_gain(25.0, TILT_DEG, y_deg), rig.vertical_gain(TILT_DEG, y_deg)],
            gain,
            tolerance,
        );
    }
    let mut smooth = rig;
    smooth.settings.rounding = false;
    near(
        &[
            rig.air().max_gaining_y_deg(TILT_DEG).unwrap(),
            limit(0.0, 89.0, |y_deg| smooth.vertical_gain(TILT_DEG, y_deg) > 0.0),
        ],
        68.5,
        0.05,
    );
}

#[test]
fn the_level_angle_keeps_a_slide_level() {
    for (speed, u_deg, gain) in
        [(250.0, 85.23, 0.77), (500.0, 87.61, 0.38), (750.0, 88.41, 0.25), (1000.0, 88.81, 0.19)]
    {
        let air = Rig::default().air();
        let mut rig = Rig::default().moving(speed).sliding(TILT_DEG);
        let level_deg = air.level_u_deg(speed, TILT_DEG).unwrap();
        near(&[level_deg], u_deg, 0.005);
        near(
            &[
                air.key.wall_gain(speed, level_deg),
                rig.hold(1, level_deg, &slope(TILT_DEG)).player.speed() - speed,
            ],
            gain,
            0.006,
        );
        for _ in 0..100 {
            rig = rig.hold(1, air.level_u_deg(rig.player.speed(), TILT_DEG).unwrap(), &slope(TILT_DEG));
        }
        near(&[rig.player.origin.z], 0.0, 0.5);
    }
}

#[test]
fn a_full_dv_only_balances_a_slide_at_a_crawl() {
    let mut rig = Rig::default();
    rig.settings.rounding = false;
    for (tilt_deg, speed) in [(45.6, 5.3), (60.0, 6.0), (70.0, 10.5), (72.0, 28.8)] {
        let is_full =
            |speed: f64| speed * rig.air().level_u_deg(speed, tilt_deg).unwrap().to_radians().cos() <= 5.0;
        // At the u where dV stops being full.
        let sinks = |speed: f64| {
            rig.moving(speed).vertical_gain(tilt_deg, 90.0 - (5.0 / speed).acos().to_degrees()) < 0.0
        };
        near(&[limit(5.01, 100.0, is_full), limit(5.01, 100.0, sinks)], speed, 0.06);
    }
}

#[test]
fn the_articles_blocks_fall_on_the_right_side_of_each_limit() {
    for (rise, run, tilt_deg, climbers) in [
        (256.0, 224.0, 48.814, 1),
        (257.0, 224.0, 48.925, 1),
        (132.0, 128.0, 45.881, 2),
        (132.0, 129.0, 45.659, 2),
        (205.0, 64.0, 72.662, 0),
    ] {
        near(&[f64::atan2(rise, run).to_degrees()], tilt_deg, 0.001);
        let rigs = [Rig::default(), Rig::default().ducked()];
        assert_eq!(rigs.iter().filter(|rig| rig.air().steady_climb(tilt_deg).is_some()).count(), climbers);
        assert_eq!(
            rigs.iter()
                .filter(|rig| rig.sliding(tilt_deg).hold(50, 90.0, &slope(tilt_deg)).player.origin.z > 0.0)
                .count(),
            climbers
        );
    }
}

#[test]
fn a_player_is_32_wide_and_reaches_a_ledge_of_63() {
    let jump = Command { msec: 10, buttons: Buttons::JUMP, ..Command::default() };
    let flight = (0..60).scan(Player::default(), |player, _| {
        *player = step(player, &jump, &Settings::default(), &FLOOR).player;
        Some(player.origin.z)
    });
    let standing = Player::default().hull().half_size();
    let ducked = Rig::default().ducked().player.hull().half_size();
    near(&[flight.fold(0.0, f64::max) + standing.z - ducked.z], 62.99, 0.02);
    near(&[2.0 * standing.x, 2.0 * ducked.y], 32.0, 0.0);
}
