//! What a player has shown more than once in a demo. The line of a place does no more.

use std::ops::Range;

use glam::DVec2;
use kzdem_analysis::{Analysis, Frame, Motion};
use kzdem_physics::{AIR_TARGET_SPEED, Buttons, DUCKED_MOVE_FACTOR, Player, Settings, wrapped_deg};

use crate::order::Order;

/// The view's rate of turn is taken over so many seconds, and its peak once in so many.
const TURN_S: (f64, f64) = (0.1, 1.0);
/// The share of the possible gain is taken over pieces of flight that last between so many seconds.
const FLIGHT_S: (f64, f64) = (0.25, 0.7);
/// A skill is the level that this share of its samples reach, and at least two of them.
const USUAL_SHARE: f64 = 0.25;
/// The same for the rate of turn, since most seconds of a run ask for no quick turn.
const TURN_SHARE: f64 = 0.1;
/// Anybody can do this much: degrees of turn a second, milliseconds between two changes of keys, and seconds from a
/// landing to the next jump.
const ANYBODY: (f64, f64, f64) = (60.0, 300.0, 0.2);
/// A key that is down for less than this, in milliseconds, was only brushed.
const MIN_HOLD_MS: f64 = 60.0;

/// The limits of the hand that plays the lines of a run's places.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Skill {
    /// The view's fastest turn.
    pub turn_deg_per_s: f64,
    /// The least time from one change of the strafe key to the next.
    pub hold_ms: f64,
    /// The share that its keys gain of what they could add to the square of the speed, in the air.
    pub air_share: f64,
    /// The same on a ramp.
    pub ramp_share: f64,
    /// The fewest frames on the ground before a jump.
    pub fog: usize,
    /// It can tap duck, as in a count jump.
    pub taps_duck: bool,
}

/// The speed that a held move key asks for.
#[inline]
pub(super) fn key_speed(player: &Player, settings: &Settings) -> f64 {
    player.speed_limit(settings) * if player.ducked { DUCKED_MOVE_FACTOR } else { 1.0 }
}

/// What the keys of a player in the air can do in one command.
#[derive(Debug, Clone, Copy)]
pub(super) struct Push {
    pub max_dv: f64,
}

impl Push {
    #[inline]
    pub fn of(player: &Player, settings: &Settings, seconds: f64) -> Self {
        Self {
            max_dv: settings.air_accelerate * key_speed(player, settings) * seconds * player.friction_factor,
        }
    }

    /// What a key adds to the square of the speed where V·cos u is `along`.
    #[inline]
    pub fn gain(self, along: f64) -> f64 {
        let dv = (AIR_TARGET_SPEED - along).min(self.max_dv).max(0.0);
        dv * (2.0 * along + dv)
    }

    #[inline]
    pub fn best_gain(self) -> f64 {
        self.gain((AIR_TARGET_SPEED - self.max_dv).max(0.0))
    }

    /// The V·cos u that gives `gain` with the slower turn.
    #[inline]
    pub fn slow_along(gain: f64) -> f64 {
        (AIR_TARGET_SPEED * AIR_TARGET_SPEED - gain.max(0.0)).max(0.0).sqrt()
    }

    /// The one that gives it with the faster turn. `gain` may be a loss.
    #[inline]
    pub fn fast_along(self, gain: f64) -> f64 {
        let unlimited = -(AIR_TARGET_SPEED * AIR_TARGET_SPEED - gain).max(0.0).sqrt();
        if AIR_TARGET_SPEED - unlimited <= self.max_dv || self.max_dv <= 0.0 {
            return unlimited;
        }
        (gain - self.max_dv * self.max_dv) / (2.0 * self.max_dv)
    }
}

/// The highest value that `share` of `samples` reach, and at least two.
fn shown(mut samples: Vec<f64>, share: f64) -> Option<f64> {
    samples.highest_first(|&sample| sample);
    samples.get(((samples.len() as f64 * share) as usize).max(1)).copied()
}

impl Skill {
    /// That of the frames at `indices`.
    pub fn shown_in(analysis: &Analysis, indices: Range<usize>) -> Self {
        let frames = || analysis.frames_in(indices.clone());
        let jumps = || analysis.jumps().iter().filter(|jump| indices.contains(&jump.indices.start));
        let frame_s =
            frames().filter_map(|frame| Some(frame.command()?.seconds())).find(|&seconds| seconds > 0.0);
        let mut fogs: Vec<usize> = jumps().filter_map(|jump| jump.fog).collect();
        fogs.sort_unstable();
        let slowest_fog = (ANYBODY.2 / frame_s.unwrap_or(ANYBODY.2)) as usize;
        let pieces = gain_shares(frames());
        let share = |counts: fn(&&Piece) -> bool| {
            shown(pieces.iter().filter(counts).map(Piece::share).collect(), USUAL_SHARE)
        };
        // A surfer shows nearly all of it on ramps.
        let air_share = share(|_| true).unwrap_or(0.0).clamp(0.0, 1.0);
        let holds = holds_ms(frames()).into_iter().map(|ms| -ms).collect();
        Self {
            turn_deg_per_s: shown(turn_peaks(frames()), TURN_SHARE).unwrap_or(0.0).max(ANYBODY.0),
            hold_ms: shown(holds, USUAL_SHARE).map_or(ANYBODY.1, |ms| -ms),
            air_share,
            ramp_share: share(|piece| piece.is_on_ramp).unwrap_or(air_share).clamp(0.0, 1.0),
            fog: fogs.get(1).copied().unwrap_or(slowest_fog).max(1),
            taps_duck: duck_taps(frames()) > 1,
        }
    }

    /// The share of its gain that the player made in the frames at `indices`, from 0 to 1.
    pub(super) fn zeal_in(&self, analysis: &Analysis, indices: Range<usize>) -> f64 {
        let due =
            |piece: &Piece| piece.possible * if piece.is_on_ramp { self.ramp_share } else { self.air_share };
        let pieces = gain_shares(analysis.frames_in(indices));
        let [gain, due] =
            pieces.iter().fold([0.0; 2], |sum, piece| [sum[0] + piece.gain, sum[1] + due(piece)]);
        if due > 0.0 { (gain / due).clamp(0.0, 1.0) } else { 0.0 }
    }
}

/// The fastest turn in each second, in degrees a second, while a move key was down.
fn turn_peaks<'a>(frames: impl Iterator<Item = Frame<'a>>) -> Vec<f64> {
    let mut peaks: Vec<(f64, f64)> = Vec::new();
    // The start of the present piece, the last yaw, and the turn so far.
    let mut piece = None::<(f64, f64, f64)>;
    for frame in frames {
        let (time_s, yaw_deg) = (frame.time_s(), frame.yaw_deg());
        let is_steering = frame.motion() != Motion::Teleport
            && frame.keys().is_none_or(|keys| keys.intersects(Buttons::MOVE_KEYS));
        let (from_s, last_deg, turn_deg) = piece.filter(|_| is_steering).unwrap_or((time_s, yaw_deg, 0.0));
        let turn_deg = turn_deg + wrapped_deg(yaw_deg - last_deg).abs();
        piece = Some((from_s, yaw_deg, turn_deg));
        if time_s - from_s >= TURN_S.0 {
            let rate = turn_deg / (time_s - from_s);
            // A flick may lie across two pieces, and then both belong to its peak.
            match peaks.last_mut().filter(|(peak_s, _)| time_s - peak_s < TURN_S.1) {
                Some(peak) if rate > peak.1 => *peak = (time_s, rate),
                Some(_) => {}
                None => peaks.push((time_s, rate)),
            }
            piece = Some((time_s, yaw_deg, 0.0));
        }
    }
    peaks.into_iter().map(|(_, rate)| rate).collect()
}

/// The time from each press of a strafe key in the air to the next press of the other.
fn holds_ms<'a>(frames: impl Iterator<Item = Frame<'a>>) -> Vec<f64> {
    let mut holds = Vec::new();
    // The side, and when it began. The first of a flight began at a time that tells nothing.
    let mut strafe = None::<(bool, Option<f64>)>;
    for frame in frames {
        let Some(side) = frame.command().map(|command| command.side) else { continue };
        if frame.on_ground() == Some(true) {
            strafe = None;
        } else if side != 0.0 && strafe.is_none_or(|(is_right, _)| is_right != (side > 0.0)) {
            holds.extend(strafe.and_then(|(_, from_s)| Some((frame.time_s() - from_s?) * 1000.0)));
            strafe = Some((side > 0.0, strafe.map(|_| frame.time_s())));
        }
    }
    holds.retain(|&ms| ms >= MIN_HOLD_MS);
    holds
}

/// A piece of a flight.
#[derive(Default)]
struct Piece {
    seconds: f64,
    gain: f64,
    possible: f64,
    is_on_ramp: bool,
}

impl Piece {
    fn share(&self) -> f64 {
        self.gain / self.possible
    }
}

fn gain_shares<'a>(frames: impl Iterator<Item = Frame<'a>>) -> Vec<Piece> {
    let (mut pieces, mut piece) = (Vec::new(), Piece::default());
    for frame in frames {
        let is_on_ramp = frame.contact().is_some_and(|contact| contact.is_slide());
        if frame.on_ground() == Some(true) || piece.seconds >= FLIGHT_S.1 || is_on_ramp != piece.is_on_ramp {
            let done = std::mem::replace(&mut piece, Piece { is_on_ramp, ..Piece::default() });
            pieces.extend((done.seconds >= FLIGHT_S.0 && done.possible > 0.0).then_some(done));
        }
        let before =
            frame.previous().filter(|_| frame.on_ground() == Some(false) && frame.motion().is_explained());
        let Some((player, command)) = before.and_then(|before| before.player()).zip(frame.command()) else {
            continue;
        };
        let push = Push::of(&player, frame.settings(), command.seconds());
        let wish = command.facing().rotate(DVec2::new(command.forward, -command.side)).try_normalize();
        piece.seconds += command.seconds();
        piece.gain += wish.map_or(0.0, |wish| push.gain(wish.dot(player.velocity.truncate())));
        piece.possible += push.best_gain();
    }
    pieces.extend((piece.seconds >= FLIGHT_S.0 && piece.possible > 0.0).then_some(piece));
    pieces
}

/// How often letting go of the duck key lifted the player off the ground.
fn duck_taps<'a>(frames: impl Iterator<Item = Frame<'a>>) -> usize {
    let is_lifted = |frame: &Frame<'_>| {
        let before = frame.previous().filter(|before| before.on_ground() == Some(true) && !frame.jumped());
        let before = before.filter(|_| frame.on_ground() == Some(false)).and_then(|before| before.player());
        before.is_some_and(|before| before.duck_under_way && !before.ducked)
            && frame.keys().is_some_and(|keys| !keys.contains(Buttons::DUCK))
    };
    frames.filter(is_lifted).count()
}
