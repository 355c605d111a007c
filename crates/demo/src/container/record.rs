//! The records that fill a demo between its header and its directory.

use nom::Parser;
use nom::number::complete::{le_f32, le_i32};

use super::info::{INFO_BYTES, MoveVars, UserCommand, View};
use crate::Damage;
use crate::plain::{Parsed, array, bytes, padded_string, words};

/// From the start of a network record to its messages: head, info block, sequences, length.
pub(crate) const MESSAGES_OFFSET: usize = 9 + INFO_BYTES + 28 + 4;
pub(crate) const CONSOLE_COMMAND_BYTES: usize = 64;
/// The engine's own limit for the messages of one record; no other payload is longer.
const MAX_PAYLOAD_BYTES: usize = 65_536;

/// One record.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Record<'a> {
    /// Where it starts in the file.
    pub offset: usize,
    /// Seconds since playback started. Meaningless in the loading section.
    pub time_s: f32,
    /// The client frame number. Meaningless in the loading section.
    pub frame: i32,
    /// What it holds.
    pub body: Body<'a>,
}

/// What a record holds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Body<'a> {
    /// Type 0: a packet of the loading section.
    Loading(NetworkFrame<'a>),
    /// Type 1: a packet of the playback section.
    Network(NetworkFrame<'a>),
    /// Type 2: playback starts, and the clock with it.
    PlaybackStart,
    /// Type 3: a console command that the client ran, such as `+jump`.
    ConsoleCommand(&'a [u8]),
    /// Type 4: written in every client frame, with or without a packet.
    ClientFrame {
        /// The last origin received from the server.
        origin: [f32; 3],
        /// The pitch, yaw and roll of this frame's command, in degrees.
        angles: [f32; 3],
        /// One bit for each weapon carried.
        weapon_bits: i32,
        /// Field of view in degrees.
        fov_deg: f32,
    },
    /// Type 5: the end of a section.
    SectionEnd,
    /// Type 6: an effect that the client predicted.
    Event(Event<'a>),
    /// Type 7: a weapon animation.
    WeaponAnimation {
        /// The model's sequence number.
        sequence: i32,
        /// The model's body number.
        body: i32,
    },
    /// Type 8: a sound that the client played.
    Sound(Sound<'a>),
    /// Type 9: bytes private to the game's client library.
    ClientBuffer(&'a [u8]),
}

/// One packet from the server, and what the client knew when it arrived.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct NetworkFrame<'a> {
    /// The info block; all zeros in an HLTV demo.
    pub info: &'a [u8; INFO_BYTES],
    /// The channel's counters.
    pub sequences: Sequences,
    /// The messages, for a [`Decoder`](crate::Decoder).
    pub messages: &'a [u8],
}

impl NetworkFrame<'_> {
    /// The client's state after [`command`](Self::command).
    #[inline]
    pub fn view(&self) -> View {
        View::load(self.info)
    }

    /// The command numbered `sequences.outgoing - 2`.
    #[inline]
    pub fn command(&self) -> UserCommand {
        UserCommand::load(self.info)
    }

    /// The movement settings in force.
    #[inline]
    pub fn move_vars(&self) -> MoveVars {
        MoveVars::load(self.info)
    }
}

/// The network channel's counters.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Sequences {
    /// The number of this packet.
    pub incoming: i32,
    /// The last command that the server has run.
    pub acknowledged: i32,
    /// The reliable channel's acknowledged and incoming bits.
    pub incoming_reliable: [i32; 2],
    /// The number that the client's next command will get.
    pub outgoing: i32,
    /// The reliable channel's outgoing bit and last sequence.
    pub outgoing_reliable: [i32; 2],
}

/// An effect that the client predicted.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Event<'a> {
    /// The engine's event flags.
    pub flags: i32,
    /// The event's index in the resource list.
    pub index: i32,
    /// Seconds until it plays.
    pub delay_s: f32,
    /// Its arguments, whose meaning is each event's own.
    pub arguments: &'a [u8; 72],
}

/// A sound that the client played.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sound<'a> {
    /// The sound channel.
    pub channel: i32,
    /// The sample's path.
    pub name: &'a [u8],
    /// From 0 to 1.
    pub volume: f32,
    /// How fast it fades with distance.
    pub attenuation: f32,
    /// The engine's sound flags.
    pub flags: i32,
    /// 100 is unchanged.
    pub pitch: i32,
}

enum Fault {
    Cut,
    Type(u8),
    Length(i32),
}

impl From<nom::Err<()>> for Fault {
    fn from(_: nom::Err<()>) -> Self {
        Self::Cut
    }
}

/// Reads the record at the start of `input`, which lies at `offset` in the file.
#[inline(always)]
pub(crate) fn parse(input: &[u8], offset: usize) -> Result<(&[u8], Record<'_>), Damage> {
    record(input, offset).map_err(|fault| match fault {
        Fault::Cut => Damage::CutRecord { offset },
        Fault::Type(record_type) => Damage::RecordType { offset, record_type },
        Fault::Length(length) => Damage::RecordLength { offset, length },
    })
}

#[inline(always)]
fn record(input: &[u8], offset: usize) -> Result<(&[u8], Record<'_>), Fault> {
    let (input, [record_type]) = array(input)?;
    let (input, &[time_s, frame]) = words(input)?;
    let (rest, body) = match *record_type {
        0 => network_frame(input).map(|(rest, frame)| (rest, Body::Loading(frame)))?,
        1 => network_frame(input).map(|(rest, frame)| (rest, Body::Network(frame)))?,
        2 => (input, Body::PlaybackStart),
        3 => padded_string::<CONSOLE_COMMAND_BYTES>.map(Body::ConsoleCommand).parse(input)?,
        4 => client_frame(input)?,
        5 => (input, Body::SectionEnd),
        6 => event(input)?,
        7 => weapon_animation(input)?,
        8 => sound(input)?,
        9 => payload(input).map(|(rest, buffer)| (rest, Body::ClientBuffer(buffer)))?,
        other => return Err(Fault::Type(other)),
    };
    Ok((rest, Record { offset, time_s: f32::from_le_bytes(time_s), frame: i32::from_le_bytes(frame), body }))
}

/// A length, then that many bytes.
#[inline(always)]
fn payload(input: &[u8]) -> Result<(&[u8], &[u8]), Fault> {
    let (input, length) = array(input)?;
    let length = i32::from_le_bytes(*length);
    match usize::try_from(length) {
        Ok(count @ ..=MAX_PAYLOAD_BYTES) => Ok(bytes(input, count)?),
        _ => Err(Fault::Length(length)),
    }
}

#[inline(always)]
fn network_frame(input: &[u8]) -> Result<(&[u8], NetworkFrame<'_>), Fault> {
    let (input, info) = array(input)?;
    let (input, counters) = words::<7>(input)?;
    let counter = |at: usize| i32::from_le_bytes(counters[at]);
    let sequences = Sequences {
        incoming: counter(0),
        acknowledged: counter(1),
        incoming_reliable: [counter(2), counter(3)],
        outgoing: counter(4),
        outgoing_reliable: [counter(5), counter(6)],
    };
    let (rest, messages) = payload(input)?;
    Ok((rest, NetworkFrame { info, sequences, messages }))
}

#[inline(always)]
fn client_frame(input: &[u8]) -> Parsed<'_, Body<'_>> {
    let (rest, words) = words::<8>(input)?;
    let float = |at: usize| f32::from_le_bytes(words[at]);
    let body = Body::ClientFrame {
        origin: [float(0), float(1), float(2)],
        angles: [float(3), float(4), float(5)],
        weapon_bits: i32::from_le_bytes(words[6]),
        fov_deg: float(7),
    };
    Ok((rest, body))
}

fn event(input: &[u8]) -> Parsed<'_, Body<'_>> {
    (le_i32, le_i32, le_f32, array)
        .map(|(flags, index, delay_s, arguments)| Body::Event(Event { flags, index, delay_s, arguments }))
        .parse(input)
}

fn weapon_animation(input: &[u8]) -> Parsed<'_, Body<'_>> {
    (le_i32, le_i32).map(|(sequence, body)| Body::WeaponAnimation { sequence, body }).parse(input)
}

fn sound(input: &[u8]) -> Result<(&[u8], Body<'_>), Fault> {
    let (input, channel) = le_i32::<_, ()>(input)?;
    let (input, name) = payload(input)?;
    let (rest, (volume, attenuation, flags, pitch)) =
        (le_f32::<_, ()>, le_f32, le_i32, le_i32).parse(input)?;
    Ok((rest, Body::Sound(Sound { channel, name, volume, attenuation, flags, pitch })))
}
