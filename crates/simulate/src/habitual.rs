//! Sessions of a player with habits: the same jump again and again, each time a little different.

use glam::DVec3;
use kzdem_physics::{Buttons, Player, Settings};

use crate::{Aim, Brush, Stage, Take};

/// A good strafe lasts this long, and its mouse is this fast in the middle, in degrees per second.
const STRAFE_S: f64 = 0.105;
const PEAK_TURN_DEG_PER_S: f64 = 400.0;
/// The first strafe starts at its middle, so that the jump goes straight.
const FIRST_PHASE: f64 = 0.45;
const FLIGHT_S: f64 = 0.73;

/// A player who jumps on a flat floor. The default has no bad habit. Of two values, the first is for the strafes to the
/// left or the changes into them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Jumper {
    /// How many times the player runs up.
    pub tries: usize,
    /// How long no key is down around a change. In a negative gap both are.
    pub gap_s: [f64; 2],
    /// How long after the keys the mouse turns round.
    pub lag_s: f64,
    /// The speed of the mouse, as a share of a good one. A slower strafe lasts longer only if the other is not slow too.
    pub turn: [f64; 2],
    /// What is left of that in the second half of a jump.
    pub late_turn: f64,
    /// W stays down in the air.
    pub holds_forward: bool,
    /// The u of the run-up: 27° gives 275 u/s.
    pub run_up_u_deg: f64,
    /// How long before the landing the duck comes.
    pub duck_s: f64,
    /// The FOG of each hop that follows a jump.
    pub hops: &'static [usize],
    /// How far each timing strays from one strafe to the next. The mouse's speed strays by a tenth.
    pub unsteadiness_s: f64,
    /// The length of a command.
    pub msec: u8,
    /// Of the straying.
    pub seed: u64,
}

impl Default for Jumper {
    fn default() -> Self {
        Self {
            tries: 12,
            gap_s: [0.0; 2],
            lag_s: 0.015,
            turn: [1.0; 2],
            late_turn: 1.0,
            holds_forward: false,
            run_up_u_deg: 27.0,
            duck_s: 0.11,
            hops: &[],
            unsteadiness_s: 0.008,
            msec: 10,
            seed: 1,
        }
    }
}

/// One swing of the mouse, in seconds from the take-off.
struct Swing {
    /// 0 for the left.
    side: usize,
    start_s: f64,
    seconds: f64,
    peak_deg_per_s: f64,
    /// When its key is due.
    key_s: f64,
}

impl Jumper {
    /// Plays the session, with a teleport back after each try.
    pub fn play(&self) -> Take {
        let mut dice = fastrand::Rng::with_seed(self.seed);
        let mut take = Take::standing(
            &Stage::new([Brush::block([-4000.0, -4000.0, -32.0], [4000.0, 4000.0, 0.0])]),
            [0.0; 3],
        );
        take.msec = self.msec;
        let (start, frames_in) = (take.player().origin, |ms: usize| ms / usize::from(self.msec));
        for _ in 0..self.tries {
            take.hold(frames_in(100), Buttons::empty(), Aim::Yaw(0.0)).hold(
                frames_in(500),
                Buttons::FORWARD,
                Aim::Still,
            );
            let u_deg = self.run_up_u_deg - 2.0 * dice.f64();
            take.hold(frames_in(600), Buttons::FORWARD | Buttons::LEFT, Aim::U(u_deg));
            self.jump(&mut take, &mut dice);
            for &fog in self.hops {
                take.hold(fog - 1, Buttons::empty(), Aim::Still);
                self.jump(&mut take, &mut dice);
            }
            // Stamina from the jump would slow the next run-up.
            take.hold(frames_in(700), Buttons::empty(), Aim::Still).teleport(start);
        }
        take
    }

    fn swings(&self, dice: &mut fastrand::Rng) -> Vec<Swing> {
        let mut swings: Vec<Swing> = Vec::new();
        let (mut start_s, mut stray) = (0.0, || 2.0 * dice.f64() - 1.0);
        while start_s < FLIGHT_S + STRAFE_S {
            let side = swings.len() % 2;
            let seconds =
                STRAFE_S * (self.turn[1 - side] / self.turn[side]).sqrt() + self.unsteadiness_s * stray();
            start_s -= if swings.is_empty() { FIRST_PHASE * seconds } else { 0.0 };
            let fade = if start_s + seconds / 2.0 > FLIGHT_S / 2.0 { self.late_turn } else { 1.0 };
            let peak_deg_per_s = PEAK_TURN_DEG_PER_S * self.turn[side] * fade * (1.0 + 0.1 * stray());
            let key_s = start_s - self.lag_s + self.unsteadiness_s * stray();
            swings.push(Swing { side, start_s, seconds, peak_deg_per_s, key_s });
            start_s += seconds;
        }
        swings
    }

    fn jump(&self, take: &mut Take, dice: &mut fastrand::Rng) {
        let (swings, seconds) = (self.swings(dice), f64::from(self.msec) / 1000.0);
        let mut yaw_deg = take.player().velocity.truncate().to_angle().to_degrees() - 2.0;
        for frame in 0.. {
            let time_s = (f64::from(frame) + 0.5) * seconds;
            let mut keys = Buttons::empty();
            for pair in swings.windows(2) {
                let (swing, next) = (&pair[0], &pair[1]);
                let down_s =
                    swing.key_s + if swing.start_s < 0.0 { -1.0 } else { self.gap_s[swing.side] / 2.0 };
                if (down_s..next.key_s - self.gap_s[next.side] / 2.0).contains(&time_s) {
                    keys |= [Buttons::LEFT, Buttons::RIGHT][swing.side];
                }
                let phase = (time_s - swing.start_s) / swing.seconds;
                if (0.0..1.0).contains(&phase) {
                    let rate = swing.peak_deg_per_s * (std::f64::consts::PI * phase).sin().powf(0.7);
                    yaw_deg += [1.0, -1.0][swing.side] * rate * seconds;
                }
            }
            keys.set(Buttons::JUMP, frame == 0);
            keys.set(Buttons::FORWARD, self.holds_forward);
            keys.set(Buttons::DUCK, self.duck_s > 0.0 && time_s > FLIGHT_S - self.duck_s);
            if take.hold(1, keys, Aim::Yaw(yaw_deg)).player().on_ground {
                break;
            }
        }
    }
}

/// A session in which every change from A to D has 50 ms with no key, and the run-up is a little weak.
pub(crate) fn key_gap() -> Take {
    Jumper { tries: 20, gap_s: [0.0, 0.05], run_up_u_deg: 23.0, unsteadiness_s: 0.012, ..Jumper::default() }
        .play()
}

/// Boards one surf ramp again and again, heading into it at about `angle_deg`, and rides on at one height.
pub fn boardings(tries: usize, angle_deg: f64) -> Take {
    let stage = Stage::new([Brush::ramp([-500.0, 0.0, 0.0], [3000.0, 0.0, 0.0], 960.0, 768.0)]);
    let settings = Settings { air_accelerate: 100.0, ..Settings::default() };
    let mut take = Take::new(&stage, settings, Player { origin: DVec3::Z * 2000.0, ..Player::default() });
    take.hold(5, Buttons::empty(), Aim::Yaw(0.0));
    for number in 0..tries {
        let heading = DVec3::X.rotate_z(-(angle_deg + (number % 3) as f64).to_radians());
        let velocity = heading * (800.0 + 10.0 * number as f64);
        let origin = DVec3::new(0.0, -400.0, 566.0) - velocity * 0.1;
        take.intervene(|player| (player.origin, player.velocity) = (origin, velocity));
        take.hold(10, Buttons::empty(), Aim::Yaw(0.0));
        for _ in 0..120 {
            let along = 20.0 + 0.1 * take.player().velocity.z;
            take.hold(1, Buttons::RIGHT, Aim::Right(along.clamp(8.0, 28.0)));
        }
    }
    take
}
