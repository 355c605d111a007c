//! Strafes and sync, counted as the uq_jumpstats plugin counts them.

use std::iter::successors;

use kzdem_physics::Buttons;

use super::flight::seconds;
use crate::{BareFrame, Surface, Trend, Zone};

/// What a player did longer than this before the take-off has no bearing on its speed.
const MAX_RUN_UP_S: f64 = 2.0;

/// The frames from one press of a move key, alone and while the view turns, to the next.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Strafe {
    /// The key.
    pub key: Buttons,
    /// Its first frame.
    pub first_frame: i32,
    /// How many frames it lasted.
    pub frames: usize,
    /// In how many of them a move key was held.
    pub keyed_frames: usize,
    /// How many of those gained speed; on a slide, by the key alone.
    pub gaining_frames: usize,
    /// In how many more than one move key was held.
    pub overlap_frames: usize,
    /// What it added to the jump's highest speed so far.
    pub gain: f64,
    /// The speed lost in its losing frames; on a slide, to the key alone.
    pub loss: f64,
    /// Its share of the jump's time in the air, from 0 to 1.
    pub air_share: f64,
    /// The angle between the leftmost and the rightmost view in it.
    pub width_deg: f64,
}

impl Strafe {
    /// Its gaining frames among those with a move key, as servers print it: in percent, without the fraction.
    pub fn sync_percent(&self) -> u32 {
        whole_percent(self.gaining_frames as f64 / self.keyed_frames.max(1) as f64)
    }
}

pub(super) fn whole_percent(share: f64) -> u32 {
    // 29 of 100 must not become 28.999.
    (100.0 * share + 1e-9) as u32
}

/// What one frame of a jump adds to its strafe.
struct Tally {
    frame: i32,
    keys: Buttons,
    turn_deg: f64,
    gains: bool,
    gain: f64,
    loss: f64,
    air_s: f64,
}

fn move_keys(frame: &BareFrame<'_>) -> Buttons {
    frame.keys().unwrap_or_default() & Buttons::MOVE_KEYS
}

fn is_overlap(keys: Buttons) -> bool {
    keys.bits().count_ones() > 1
}

pub(super) fn overlap_frames<'a>(frames: impl Iterator<Item = BareFrame<'a>>) -> usize {
    frames.filter(|frame| is_overlap(move_keys(frame))).count()
}

/// The strafes of a jump whose `frames` run from its take-off to its finish.
///
/// The plugin judges the keys in every one of them, but takes no speed or time from the last.
pub(super) fn split(frames: &[BareFrame<'_>], start_speed: f64, has_slide: bool) -> Vec<Strafe> {
    let tallies = tallies(frames, start_speed, has_slide);
    let air_s: f64 = tallies.iter().map(|tally| tally.air_s).sum();
    let starts = starts(&tallies);
    let ends = starts.iter().copied().skip(1).chain([tallies.len()]);
    starts.iter().zip(ends).map(|(&start, end)| strafe(&tallies[start..end], air_s)).collect()
}

fn tallies(frames: &[BareFrame<'_>], start_speed: f64, has_slide: bool) -> Vec<Tally> {
    let mut peak = start_speed;
    let mut before = start_speed;
    let tally = |(at, frame): (usize, &BareFrame<'_>)| {
        let speed = frame.speed().map_or(before, |speed| speed.value);
        // A slide turns speed into height and back, which is no merit or fault of the strafe.
        let is_sliding = has_slide && matches!(frame.surface(), Surface::Slope | Surface::Multi);
        let change = if is_sliding { frame.key_gain().unwrap_or(0.0) } else { speed - before };
        let in_air = f64::from(at + 1 < frames.len());
        let tally = Tally {
            frame: frame.number(),
            keys: move_keys(frame),
            turn_deg: frame.turn_deg().unwrap_or(0.0),
            gains: frame.zone() == Some(Zone::Gain) && change > 0.0,
            gain: in_air * (speed - peak).max(0.0),
            loss: in_air * (-change).max(0.0),
            air_s: in_air * seconds(frame),
        };
        peak = peak.max(speed);
        before = speed;
        tally
    };
    frames.iter().enumerate().map(tally).collect()
}

/// The place of each strafe's first frame.
fn starts(tallies: &[Tally]) -> Vec<usize> {
    let mut starts = Vec::new();
    // The key of the last frame that turned the view. After an overlap any key is new.
    let mut held = Buttons::empty();
    for (at, tally) in tallies.iter().enumerate() {
        if is_overlap(tally.keys) {
            held = Buttons::empty();
        } else if tally.turn_deg != 0.0 {
            starts.extend((!tally.keys.is_empty() && tally.keys != held).then_some(at));
            held = tally.keys;
        }
    }
    starts
}

fn strafe(tallies: &[Tally], jump_air_s: f64) -> Strafe {
    let count = |holds: fn(&Tally) -> bool| tallies.iter().filter(|tally| holds(tally)).count();
    let sum = |part: fn(&Tally) -> f64| tallies.iter().map(part).sum::<f64>();
    let views_deg = tallies.iter().scan(0.0, |yaw_deg, tally| {
        *yaw_deg += tally.turn_deg;
        Some(*yaw_deg)
    });
    Strafe {
        key: tallies[0].keys,
        first_frame: tallies[0].frame,
        frames: tallies.len(),
        keyed_frames: count(|tally| !tally.keys.is_empty()),
        gaining_frames: count(|tally| tally.gains && !tally.keys.is_empty()),
        overlap_frames: count(|tally| is_overlap(tally.keys)),
        gain: sum(|tally| tally.gain),
        loss: sum(|tally| tally.loss),
        air_share: if jump_air_s > 0.0 { sum(|tally| tally.air_s) / jump_air_s } else { 0.0 },
        width_deg: views_deg.clone().fold(0.0, f64::max) - views_deg.fold(0.0, f64::min),
    }
}

/// The sync of a jump with these strafes. What precedes the first does not count.
pub(super) fn sync(strafes: &[Strafe]) -> Option<f64> {
    let keyed: usize = strafes.iter().map(|strafe| strafe.keyed_frames).sum();
    let gaining: usize = strafes.iter().map(|strafe| strafe.gaining_frames).sum();
    (keyed > 0).then(|| gaining as f64 / keyed as f64)
}

/// The sync of the run-up to `takeoff`, which starts no earlier than the frame at `earliest`.
pub(super) fn prestrafe_sync(takeoff: &BareFrame<'_>, earliest: usize) -> Option<f64> {
    let is_running = |frame: &BareFrame<'_>| {
        let is_at_rest = frame.on_ground() == Some(true) && move_keys(frame).is_empty();
        frame.index() >= earliest
            && takeoff.time_s() - frame.time_s() <= MAX_RUN_UP_S
            && frame.motion().is_explained()
            && !is_at_rest
    };
    let run_up = successors(takeoff.previous(), BareFrame::previous).take_while(is_running);
    let turning = run_up.filter(|frame| !move_keys(frame).is_empty() && frame.turn_deg() != Some(0.0));
    let gains: Vec<bool> = turning.map(|frame| frame.trend() == Some(Trend::Gain)).collect();
    (!gains.is_empty()).then(|| gains.iter().filter(|&&gains| gains).count() as f64 / gains.len() as f64)
}
