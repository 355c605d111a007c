//! The records that fill a demo between its header and its directory.

use nom::Parser;

use super::info::{INFO_BYTES, MoveVars, UserCommand, View};
use crate::Damage;
use crate::plain::{Parsed, array, bytes, padded_string, words};

/// From the start of a network record to its messages: head, info block, sequences, length.
pub(crate) const MESSAGES_OFFSET: usize = 9 + INFO_BYTES + 28 + 4;
pub(crate) const CONSOLE_COMMAND_BYTES: usize = 64;
const EVENT_BYTES: usize = 84;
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
    /// Types 6 to 9, which say nothing of movement: an effect, a weapon animation, a sound, or the game's own data.
    Other {
        /// Which of them.
        record_type: u8,
        /// Its bytes, as the file has them.
        bytes: &'a [u8],
    },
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
    /// The number that the client's next command will get.
    pub outgoing: i32,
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
    let other = |rest: &[u8]| {
        let (bytes, rest) = input.split_at(input.len() - rest.len());
        (rest, Body::Other { record_type: *record_type, bytes })
    };
    let (rest, body) = match *record_type {
        0 => network_frame(input).map(|(rest, frame)| (rest, Body::Loading(frame)))?,
        1 => network_frame(input).map(|(rest, frame)| (rest, Body::Network(frame)))?,
        2 => (input, Body::PlaybackStart),
        3 => padded_string::<CONSOLE_COMMAND_BYTES>.map(Body::ConsoleCommand).parse(input)?,
        4 => client_frame(input)?,
        5 => (input, Body::SectionEnd),
        6 => other(bytes(input, EVENT_BYTES)?.0),
        7 => other(bytes(input, 8)?.0),
        // A channel, the sample's path, and four numbers.
        8 => other(bytes(payload(bytes(input, 4)?.0)?.0, 16)?.0),
        9 => other(payload(input)?.0),
        unknown => return Err(Fault::Type(unknown)),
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
    let sequences = Sequences { incoming: counter(0), acknowledged: counter(1), outgoing: counter(4) };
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
