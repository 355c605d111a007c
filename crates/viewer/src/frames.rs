//! The frames as columns of 32-bit floats, in which what is not known is NaN.
//!
//! Each float is given as its bits less those of the float before it, and the lowest bytes of all come first, then
//! the next. A report packs that a third smaller than the floats themselves, in half the time.

use kzdem_analysis::{Analysis, Frame, Source, Trend, Zone};
use kzdem_physics::wrapped_deg;
use serde::Serialize;
use ts_rs::TS;

use crate::answer::Answer;

/// The viewer asks for this many frames at a time.
pub(super) const CHUNK_FRAMES: usize = 1024;

/// What the bytes of an answer hold.
#[derive(Serialize, TS)]
pub(super) struct Chunk {
    columns: Vec<&'static str>,
    /// Of frames.
    count: usize,
}

/// In the order of the viewer's bits.
fn flags(frame: Frame<'_>) -> f64 {
    let is_on_slope = frame.contact().map(|contact| contact.is_on_slope());
    let (source, zone, trend) = (frame.source(), frame.zone(), frame.trend());
    let flags = [
        frame.on_ground() == Some(true),
        frame.player().is_some_and(|player| player.ducked),
        source == Source::Rebuilt,
        source == Source::Unknown,
        is_on_slope == Some(true),
        is_on_slope == Some(false),
        zone == Some(Zone::Dead),
        zone == Some(Zone::NoKey),
        trend == Some(Trend::Gain),
        trend == Some(Trend::Loss),
    ];
    flags.into_iter().rev().fold(0.0, |bits, flag| 2.0 * bits + f64::from(flag))
}

fn cells(frame: Frame<'_>) -> [(&'static str, Option<f64>); 22] {
    let (origin, velocity, angles) = (frame.origin(), frame.velocity(), frame.gaining_angles());
    let turn = |before: Frame<'_>| wrapped_deg(frame.yaw_deg() - before.yaw_deg());
    [
        ("time", Some(frame.time_s())),
        ("x", origin.map(|origin| origin.x)),
        ("y", origin.map(|origin| origin.y)),
        ("z", origin.map(|origin| origin.z)),
        ("vx", velocity.map(|velocity| velocity.x)),
        ("vy", velocity.map(|velocity| velocity.y)),
        ("vz", velocity.map(|velocity| velocity.z)),
        ("speed", frame.speed().map(|speed| speed.value)),
        ("gain", frame.speed_change().map(|change| change.value)),
        ("dv", frame.dv().map(|dv| dv.value)),
        ("yaw", Some(frame.yaw_deg())),
        ("pitch", Some(frame.pitch_deg())),
        ("turn", frame.previous().map(turn)),
        ("keys", frame.keys().map(|keys| keys.bits().into())),
        ("flags", Some(flags(frame))),
        ("u", frame.u_deg().map(|u| u.value)),
        ("u_min", angles.map(|angles| angles.min_deg)),
        ("u_best", angles.map(|angles| angles.best_deg)),
        ("u_max", angles.map(|angles| angles.max_deg)),
        ("wish", frame.wish_direction().map(|wish| wish.to_angle())),
        ("vertical_gain", frame.vertical_gain().map(|gain| gain.value)),
        ("ceiling", frame.vertical_gain_ceiling()),
    ]
}

pub(super) fn chunk(analysis: &Analysis, chunk: usize) -> Answer {
    let first = chunk.saturating_mul(CHUNK_FRAMES);
    let rows: Vec<_> = analysis.frames_in(first..first.saturating_add(CHUNK_FRAMES)).map(cells).collect();
    let columns: Vec<&str> = rows.first().into_iter().flatten().map(|(name, _)| *name).collect();
    let mut answer = Answer::of(&Chunk { columns: columns.clone(), count: rows.len() });
    let floats = (0..columns.len()).flat_map(|column| rows.iter().map(move |row| row[column].1));
    let mut last_bits = 0;
    let change = |value: Option<f64>| {
        let bits = value.map_or(f32::NAN, |value| value as f32).to_bits();
        bits.wrapping_sub(std::mem::replace(&mut last_bits, bits)).to_le_bytes()
    };
    let changes: Vec<[u8; 4]> = floats.map(change).collect();
    for byte in 0..4 {
        answer.bytes.extend(changes.iter().map(|change| change[byte]));
    }
    answer
}
