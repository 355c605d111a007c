//! Writes the header, the records and the directory.

use byteorder::{ByteOrder, LittleEndian as Le};

use super::Append;
use crate::container::header::{DEMO_PROTOCOL, HEADER_BYTES, NAME_BYTES, SIGNATURE};
use crate::container::record::CONSOLE_COMMAND_BYTES;
use crate::{Body, Header, NetworkFrame};

/// Builds a demo file from records.
#[derive(Debug, Clone)]
pub struct DemoWriter {
    file: Vec<u8>,
    playback_offset: Option<usize>,
    playback_packets: i32,
    duration_s: f32,
}

impl DemoWriter {
    /// Starts a file.
    pub fn new(header: &Header) -> Self {
        let mut file = SIGNATURE.to_vec();
        file.i32s(&[DEMO_PROTOCOL, header.network_protocol]);
        file.padded_string(header.map.as_bytes(), NAME_BYTES);
        file.padded_string(header.game.as_bytes(), NAME_BYTES);
        file.i32s(&[header.map_checksum as i32, 0]);
        Self { file, playback_offset: None, playback_packets: 0, duration_s: 0.0 }
    }

    /// Appends a record. The game ends each section with [`Body::SectionEnd`].
    pub fn record(&mut self, time_s: f32, frame: i32, body: &Body<'_>) {
        let start = self.file.len();
        let file = &mut self.file;
        file.push(0);
        file.f32s(&[time_s]);
        file.i32s(&[frame]);
        file[start] = match body {
            Body::Loading(packet) => {
                network_frame(file, packet);
                0
            }
            Body::Network(packet) => {
                network_frame(file, packet);
                self.playback_packets += 1;
                1
            }
            Body::PlaybackStart => {
                self.playback_offset.get_or_insert(start);
                2
            }
            Body::ConsoleCommand(command) => {
                file.padded_string(command, CONSOLE_COMMAND_BYTES);
                3
            }
            Body::ClientFrame { origin, angles, weapon_bits, fov_deg } => {
                file.f32s(origin);
                file.f32s(angles);
                file.i32s(&[*weapon_bits]);
                file.f32s(&[*fov_deg]);
                4
            }
            Body::SectionEnd => 5,
            Body::Other { record_type, bytes } => {
                file.extend_from_slice(bytes);
                *record_type
            }
        };
        self.duration_s = time_s;
    }

    /// Appends the directory and returns the file.
    pub fn finish(self) -> Vec<u8> {
        let Self { mut file, playback_offset, playback_packets, duration_s } = self;
        let end = file.len();
        let playback = playback_offset.unwrap_or(end);
        Le::write_i32(&mut file[HEADER_BYTES - 4..], end as i32);
        let sections = [
            ("LOADING", 0.0, 0, HEADER_BYTES..playback),
            ("Playback", duration_s, playback_packets, playback..end),
        ];
        file.i32s(&[sections.len() as i32]);
        for (section_type, (name, duration_s, packets, bytes)) in (0..).zip(sections) {
            file.i32s(&[section_type]);
            file.padded_string(name.as_bytes(), 64);
            // No flags and no CD track.
            file.i32s(&[0, -1]);
            file.f32s(&[duration_s]);
            file.i32s(&[packets, bytes.start as i32, bytes.len() as i32]);
        }
        file
    }
}

fn network_frame(file: &mut Vec<u8>, NetworkFrame { info, sequences, messages }: &NetworkFrame<'_>) {
    file.extend_from_slice(*info);
    // The zeros are the counters of the reliable channel.
    file.i32s(&[sequences.incoming, sequences.acknowledged, 0, 0, sequences.outgoing, 0, 0]);
    file.i32s(&[messages.len() as i32]);
    file.extend_from_slice(messages);
}
