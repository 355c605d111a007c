//! Walks a demo once, and files each command and state under its frame.

use std::io::{self, Read, Seek};

use glam::Vec3;
use kzdem_demo::{
    Body, ClientData, Damage, Decoder, Demo, DemoStream, Header, Interest, Message, MoveVars, NetworkFrame,
    PacketError, Record,
};
use kzdem_physics::{Game, Settings};

use super::announcements::Listener;
use super::keys::KeyLog;
use super::latency::Latency;
use super::rules::{self, Arrival, MAX_MAGNITUDE};
use super::setup::SetupLog;
use super::solids::Solids;
use super::tick::{Detail, Input, Mode, Sample, Status, Tick, Witness};
use super::witness::{ServerState, witness_of};
use super::{DemoInfo, DemoKind, Recording, Segment, Warning};

/// A record's command was made this many commands before its outgoing sequence.
const COMMAND_AGE: i32 = 2;
/// A little less than the bytes of a frame that has a network record.
const TYPICAL_FRAME_BYTES: usize = 560;

pub(super) fn read(demo: &Demo<'_>, file_bytes: usize, with_entities: bool) -> Recording {
    let mut reader = Reader::new(demo.header(), file_bytes, with_entities);
    let mut decoder = Decoder::new(interest(with_entities));
    let mut damage = None;
    for record in demo.records() {
        match record {
            Ok(record) => reader.record(&record, &mut decoder),
            Err(error) => damage = Some(error),
        }
    }
    reader.finish(damage, demo.directory_damage(), file_bytes)
}

pub(super) fn read_stream(demo: DemoStream<impl Read + Seek>, with_entities: bool) -> io::Result<Recording> {
    let file_bytes = demo.file_bytes();
    let directory_damage = demo.directory_damage();
    let mut reader = Reader::new(demo.header(), file_bytes, with_entities);
    let damage =
        demo.for_each_record(interest(with_entities), |record, decoder| reader.record(record, decoder))?;
    Ok(reader.finish(damage, directory_damage, file_bytes))
}

fn interest(with_entities: bool) -> Interest {
    if with_entities { Interest::all() } else { Interest::all() - Interest::ENTITIES }
}

#[inline(always)]
fn are_sane(numbers: &[f32]) -> bool {
    numbers.iter().fold(true, |sane, number| sane & (number.abs() < MAX_MAGNITUDE))
}

struct Reader {
    recording: Recording,
    game: Game,
    listener: Listener,
    latency: Latency,
    keys: KeyLog,
    solids: Option<Solids>,
    /// The server's state after a frame that the file has not reached yet.
    early: Option<(i32, Sample, Detail)>,
    latest: Option<ServerState>,
    /// The first of the frames whose settings have not arrived yet.
    awaiting_settings: Option<usize>,
    packets: usize,
    bad_packets: usize,
    first_bad_packet: Option<PacketError>,
    bad_numbers: usize,
}

impl Reader {
    fn new(header: &Header, file_bytes: usize, with_entities: bool) -> Self {
        let game = rules::game_of(header);
        let info = DemoInfo::new(header);
        Self {
            recording: Recording {
                info,
                warnings: Vec::new(),
                ticks: Vec::with_capacity(file_bytes / TYPICAL_FRAME_BYTES),
                details: Vec::with_capacity(file_bytes / TYPICAL_FRAME_BYTES),
                settings: vec![Settings::stock(game)],
                move_vars: Vec::new(),
                signals: Vec::new(),
                setup: SetupLog::default(),
                solid_changes: Vec::new(),
                precision: None,
            },
            game,
            listener: Listener::default(),
            latency: Latency::default(),
            keys: KeyLog::default(),
            solids: with_entities.then(Solids::default),
            early: None,
            latest: None,
            awaiting_settings: None,
            packets: 0,
            bad_packets: 0,
            first_bad_packet: None,
            bad_numbers: 0,
        }
    }

    fn record<'a>(&mut self, record: &Record<'a>, decoder: &mut Decoder<'a>) {
        match &record.body {
            Body::Loading(_) => drop(self.messages(record, decoder)),
            Body::ConsoleCommand(command) => {
                // It acts on the next frame's command, so this frame takes its keys first.
                self.tick(record);
                self.keys.run(command);
            }
            Body::ClientFrame { angles: [pitch, yaw, _], .. } if are_sane(&[*pitch, *yaw]) => {
                let tick = self.tick(record);
                tick.pitch_deg = *pitch;
                tick.yaw_deg = *yaw;
            }
            Body::Network(packet) => {
                // A second record of one frame repeats its info block.
                if self.tick(record).input.is_none() && self.recording.info.kind == DemoKind::Pov {
                    self.info_block(packet);
                }
                if let Some(data) = self.messages(record, decoder) {
                    self.server_state(&data, record.frame, packet, decoder);
                }
            }
            _ => {}
        }
    }

    /// The frame of `record`, begun if it is new.
    #[inline(always)]
    fn tick(&mut self, record: &Record<'_>) -> &mut Tick {
        if self.recording.ticks.last().is_none_or(|last| last.number != record.frame) {
            self.begin_tick(record);
        }
        self.recording.ticks.last_mut().expect("a frame has begun")
    }

    fn begin_tick(&mut self, record: &Record<'_>) {
        let ticks = &mut self.recording.ticks;
        let last = ticks.last();
        let earlier_s = last.map_or(0.0, |last| last.time_s);
        let early = self.early.take().filter(|early| early.0 == record.frame);
        let tick = Tick {
            number: record.frame,
            time_s: if are_sane(&[record.time_s]) { record.time_s } else { earlier_s },
            pitch_deg: last.map_or(0.0, |last| last.pitch_deg),
            yaw_deg: last.map_or(0.0, |last| last.yaw_deg),
            keys: self.keys.take(),
            settings: self.recording.settings.len() as u32 - 1,
            follows: last.is_some_and(|last| last.number.checked_add(1) == Some(record.frame)),
            input: None,
            sample: early.map(|early| early.1),
        };
        ticks.push(tick);
        self.recording.details.push(early.map(|early| early.2).unwrap_or_default());
    }

    fn info_block(&mut self, packet: &NetworkFrame<'_>) {
        let view = packet.view();
        let command = packet.command();
        let vectors =
            [view.origin, view.velocity, command.angles, [command.forward, command.side, command.up]];
        if !are_sane(vectors.as_flattened()) || !self.adopt(packet.move_vars()) {
            self.bad_numbers += 1;
            return;
        }
        let Some(tick) = self.recording.ticks.last_mut() else { return };
        let input = Input::from(command);
        tick.input = Some(input);
        tick.settings = self.recording.settings.len() as u32 - 1;
        [tick.pitch_deg, tick.yaw_deg, _] = command.angles;
        self.keys.correct(&tick.keys, input.buttons);

        let Some(server) = self.latest else { return };
        let Some(precision) = &self.recording.precision else { return };
        let Some(detail) = self.recording.details.last_mut() else { return };
        let mode = Mode::of_view(&view);
        if tick.sample.is_some() {
            detail.status.mode = mode.filter(|&mode| mode != Mode::Water).unwrap_or(detail.status.mode);
            return;
        }
        let status = Status { mode: mode.unwrap_or(server.status.mode), ..server.status };
        let lag = packet.sequences.outgoing.wrapping_sub(COMMAND_AGE).wrapping_sub(server.command);
        // Nothing is predicted for a player who is not playing, and nothing is replayed either.
        let is_idle = matches!(status.mode, Mode::Dead | Mode::Spectating | Mode::Paused);
        let witness =
            witness_of(&view, lag, &server, precision).or(is_idle.then_some(Witness::Prediction { lag: 1 }));
        tick.sample = witness.map(|witness| Sample {
            velocity: view.velocity.into(),
            on_ground: view.on_ground,
            witness,
        });
        *detail = Detail { origin: view.origin.into(), status };
    }

    /// Makes `vars` the current settings. Returns false if they are impossible.
    fn adopt(&mut self, vars: MoveVars) -> bool {
        if self.recording.move_vars.last() == Some(&vars) {
            self.awaiting_settings = None;
            return true;
        }
        let settings = match rules::settings_of(&vars, self.game) {
            Arrival::Arrived(settings) => settings,
            Arrival::Impossible => return false,
            Arrival::Awaited => {
                // These frames get the settings that come.
                self.awaiting_settings.get_or_insert(self.recording.ticks.len() - 1);
                return true;
            }
        };
        self.recording.settings.truncate(self.recording.move_vars.len());
        self.recording.move_vars.push(vars);
        self.recording.settings.push(settings);
        if let Some(first) = self.awaiting_settings.take() {
            for tick in &mut self.recording.ticks[first..] {
                tick.settings = self.recording.settings.len() as u32 - 1;
            }
        }
        true
    }

    /// Decodes a packet, and returns the recorder's state if it holds one.
    fn messages<'a>(&mut self, record: &Record<'a>, decoder: &mut Decoder<'a>) -> Option<ClientData> {
        self.packets += 1;
        let messages = match decoder.decode(record) {
            Ok(messages) => messages,
            Err(error) => {
                self.bad_packets += 1;
                self.first_bad_packet.get_or_insert(error);
                &[]
            }
        };
        let mut state = None;
        let index = self.recording.ticks.len().checked_sub(1);
        for message in messages {
            if !matches!(message, Message::Time(_) | Message::ClientData(_)) {
                self.listener.hear(message, index, &mut self.recording.info);
            }
            match message {
                Message::ClientData(data) => state = Some(*data),
                Message::Hltv => self.recording.info.kind = DemoKind::Hltv,
                Message::ServerInfo(server) => {
                    self.latest = None;
                    self.early = None;
                    start_level(&mut self.recording, server.map_checksum);
                }
                _ => {}
            }
        }
        self.recording.precision = decoder.precision();
        state
    }

    fn server_state(
        &mut self,
        data: &ClientData,
        frame: i32,
        packet: &NetworkFrame<'_>,
        decoder: &Decoder<'_>,
    ) {
        let status = Status::new(data, decoder.own_entity().as_ref(), self.game == Game::CounterStrike);
        if !are_sane(&status.numbers()) || !are_sane([data.origin, data.velocity].as_flattened()) {
            self.bad_numbers += 1;
            return;
        }
        let sequences = packet.sequences;
        let age = sequences.outgoing.wrapping_sub(COMMAND_AGE).wrapping_sub(sequences.acknowledged);
        self.latency.count(sequences);
        self.latest = Some(ServerState { command: sequences.acknowledged, origin: data.origin, status });
        if let Some(solids) = &mut self.solids {
            solids.update(
                self.recording.ticks.len().saturating_add_signed(-1 - age as isize),
                decoder.entities(),
            );
        }
        if data.stale_origin.contains(&true) || data.stale_velocity.contains(&true) {
            return;
        }
        let sample = Sample {
            velocity: Vec3::from(data.velocity),
            on_ground: data.flags & ClientData::ON_GROUND != 0,
            witness: Witness::Server,
        };
        let detail = Detail { origin: Vec3::from(data.origin), status };
        let number = frame.wrapping_sub(age);
        let Ok(age) = usize::try_from(age) else {
            self.early = Some((number, sample, detail));
            return;
        };
        let level_start = self.recording.info.segments.last().map_or(0, |segment| segment.first_index);
        let Recording { ticks, details, .. } = &mut self.recording;
        if let Some(index) =
            (level_start..ticks.len()).nth_back(age).filter(|&index| ticks[index].number == number)
        {
            ticks[index].sample = Some(sample);
            details[index] = detail;
        }
    }

    fn finish(self, damage: Option<Damage>, directory: Option<Damage>, file_bytes: usize) -> Recording {
        let mut recording = self.recording;
        (recording.signals, recording.setup) = self.listener.finish(&mut recording.info);
        recording.solid_changes = self.solids.map(|solids| solids.changes).unwrap_or_default();
        let ticks = &mut recording.ticks;
        let info = &mut recording.info;
        ticks.shrink_to_fit();
        info.frames = ticks.len();
        info.recorded_frames = ticks.iter().filter(|tick| tick.input.is_some()).count();
        info.is_remote = self.latency.is_remote(info);
        info.duration_s = ticks.last().map_or(0.0, |tick| tick.time_s.max(0.0).into());
        let mut end = ticks.len();
        for segment in info.segments.iter_mut().rev() {
            let level = &mut ticks[segment.first_index..end];
            carry_status_forward(level, &mut recording.details[segment.first_index..end]);
            if let Some(first) = level.first_mut() {
                first.follows = false;
                segment.first_frame = first.number;
            }
            segment.last_frame = level.last().map_or(0, |tick| tick.number);
            end = segment.first_index;
        }

        let read_s = info.duration_s;
        recording.warnings.extend(match damage {
            Some(damage) => {
                // The directory of a file that was cut tells how long the file was.
                let whole_bytes = match (&damage, &directory) {
                    (Damage::CutRecord { .. }, Some(Damage::DirectoryOffset { offset })) => {
                        file_bytes.max(usize::try_from(*offset).unwrap_or(0))
                    }
                    _ => file_bytes,
                };
                let lost_bytes = whole_bytes - damage.record_offset().unwrap_or(file_bytes);
                Some(Warning::Truncated { damage, directory, read_s, lost_bytes })
            }
            None => directory.map(|damage| Warning::Directory { damage, read_s }),
        });
        let count = self.bad_packets;
        let total = self.packets;
        recording.warnings.extend(self.first_bad_packet.map(|first| Warning::BadPackets {
            count,
            total,
            first,
        }));
        recording
            .warnings
            .extend((self.bad_numbers > 0).then_some(Warning::BadNumbers { count: self.bad_numbers }));
        recording
    }
}

fn start_level(recording: &mut Recording, map_checksum: u32) {
    let first_index = recording.ticks.len().saturating_sub(1);
    // What the client had in this frame is still of the old level.
    if let Some(tick) = recording.ticks.last_mut() {
        tick.sample = None;
    }
    let segments = &mut recording.info.segments;
    segments.pop_if(|segment| segment.first_index == first_index);
    // The map's name is filled in when the demo's text is decoded.
    segments.push(Segment { map: String::new(), map_checksum, first_frame: 0, last_frame: 0, first_index });
}

/// The server's status for a frame arrives late, so the client's samples were filed with an older one.
fn carry_status_forward(level: &[Tick], details: &mut [Detail]) {
    let mut latest = None;
    for (tick, detail) in level.iter().zip(details) {
        let Some(sample) = &tick.sample else { continue };
        match (sample.witness, latest) {
            (Witness::Server, _) => latest = Some((tick.number, detail.status)),
            // After a lost packet the server's states are missing, and the filed status is newer.
            (Witness::Prediction { lag }, Some((number, status)))
                if tick.number.wrapping_sub(number) < lag.into() && detail.status.mode != Mode::Water =>
            {
                detail.status = status
            }
            _ => {}
        }
    }
}
