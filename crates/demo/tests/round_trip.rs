//! Writing and then reading returns the input, and damage costs no more than it must.

use kzdem_demo::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn file_of(packets: &[Vec<u8>]) -> Vec<u8> {
    let mut writer = DemoWriter::new(&Header::new("map", "cstrike"));
    writer.record(0.0, 0, &Body::PlaybackStart);
    for (number, messages) in (0..).zip(packets) {
        let sequences = Sequences { incoming: number, ..Default::default() };
        writer.record(0.0, number, &Body::Network(NetworkFrame { info: &[0; 436], sequences, messages }));
    }
    writer.record(0.0, 0, &Body::SectionEnd);
    writer.finish()
}

fn decode(file: &[u8], interest: Interest) -> Vec<Result<Vec<Message<'_>>, PacketError>> {
    let mut decoder = Decoder::new(interest);
    let records = Demo::parse(file).unwrap().records().map(Result::unwrap);
    records
        .filter(|record| matches!(record.body, Body::Network(_)))
        .map(|record| decoder.decode(&record).map(<[_]>::to_vec))
        .collect()
}

fn sign_on(writer: &mut PacketWriter) -> Vec<u8> {
    let server = ServerInfo { max_clients: 2, ..ServerInfo::default() };
    writer.start_level(&server);
    writer.finish()
}

fn vector(limit: f32) -> impl Strategy<Value = [f32; 3]> {
    prop::array::uniform3(-limit..limit)
}

fn text() -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(1u8.., 0..63)
}

prop_compose! {
    fn client_data()(
        origin in vector(8000.0), velocity in vector(4000.0), flags: u32, stamina in 0u16..1400, bits: [bool; 2]
    ) -> ClientData {
        let mut data = ClientData { origin, velocity, flags, stamina_ms: stamina.into(), ..ClientData::default() };
        [data.duck_under_way, data.long_jump] = bits;
        data
    }
}

fn counted(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as i32).to_le_bytes(), bytes].concat()
}

fn truncated(mut data: ClientData) -> ClientData {
    data.origin = data.origin.map(|x| (x * 128.0).trunc() / 128.0);
    data.velocity = data.velocity.map(|v| (v * 8.0).trunc() / 8.0);
    data
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_record_type_comes_back(
        order in prop::collection::vec((0usize..10, 0f32..1e4, any::<i32>()), 0..40),
        numbers: [i32; 3], floats in vector(1e4), name in text(), payload: Vec<u8>, map in "\\PC{0,30}",
    ) {
        let mut info = Info::default();
        (info.view.origin, info.command.buttons, info.move_vars.gravity) = (floats, numbers[0] as u16, floats[0]);
        let block = info.to_bytes();
        let [a, b, c] = numbers;
        let sequences = Sequences { incoming: a, acknowledged: b, outgoing: c };
        let sound = [&[1; 4][..], &counted(&name), &[2; 16]].concat();
        let buffer = counted(&payload);
        let packet = NetworkFrame { info: &block, sequences, messages: &payload };
        let bodies = [
            Body::Loading(packet),
            Body::Network(packet),
            Body::PlaybackStart,
            Body::ConsoleCommand(&name),
            Body::ClientFrame { origin: floats, angles: floats.map(|x| -x), weapon_bits: a, fov_deg: floats[1] },
            Body::SectionEnd,
            Body::Other { record_type: 6, bytes: &[7; 84] },
            Body::Other { record_type: 7, bytes: &[7; 8] },
            Body::Other { record_type: 8, bytes: &sound },
            Body::Other { record_type: 9, bytes: &buffer },
        ];
        let written: Vec<_> = order.iter().map(|&(index, time_s, frame)| (time_s, frame, bodies[index])).collect();
        let header = Header { map_checksum: a as u32, ..Header::new(&map, "valve") };
        let mut writer = DemoWriter::new(&header);
        written.iter().for_each(|(time_s, frame, body)| writer.record(*time_s, *frame, body));
        let file = writer.finish();

        let demo = Demo::parse(&file).unwrap();
        let read: Vec<_> = demo.records().map(Result::unwrap).map(|r| (r.time_s, r.frame, r.body)).collect();
        prop_assert_eq!((demo.header(), demo.directory_damage(), read), (&header, None, written));
        prop_assert_eq!(Info { view: packet.view(), command: packet.command(), move_vars: packet.move_vars() }, info);
    }

    #[test]
    fn client_data_comes_back_truncated_from_any_base(
        states in prop::collection::vec((client_data(), 0usize..40), 1..300),
    ) {
        let mut writer = PacketWriter::new();
        let mut packets = vec![sign_on(&mut writer)];
        for (index, (state, back)) in states.iter().enumerate() {
            let base = index.checked_sub(*back).filter(|_| *back > 0);
            writer.client_data(state, base.map(|base| (base as i32 + 1, &states[base].0)));
            packets.push(writer.finish());
        }
        let file = file_of(&packets);
        for (packet, (state, _)) in decode(&file, Interest::CLIENT_DATA).into_iter().skip(1).zip(&states) {
            prop_assert_eq!(packet, Ok(vec![Message::ClientData(truncated(*state))]));
        }
        prop_assert!(decode(&file, Interest::empty()).into_iter().skip(1).all(|packet| packet == Ok(vec![])));
    }

    #[test]
    fn sign_on_and_text_come_back(checksum: u32, slot in 0u8..32, name in text(), line in text()) {
        let server = ServerInfo { map_checksum: checksum, own_slot: slot, map_path: &name, ..ServerInfo::default() };
        let user = UserInfo { slot, info: &name };
        let mut writer = PacketWriter::new();
        writer.start_level(&server);
        writer.user_info(&user);
        writer.declare_user_message(70, "TextMsg");
        writer.user_message(70, &[&[3], &line[..]].concat());
        writer.print(&line);
        let file = file_of(&[writer.finish()]);

        let messages = decode(&file, Interest::TEXT).remove(0).unwrap();
        let expected = [Message::ServerInfo(server), Message::UserInfo(user)];
        prop_assert_eq!(&messages[..2], &expected);
        let texts: Vec<_> = messages[2..].iter().map(|message| match message {
            Message::Text(text) => (text.channel, text.bytes),
            other => panic!("{other:?}"),
        }).collect();
        prop_assert_eq!(texts, [(Channel::Chat, &line[..]), (Channel::Console, &line[..])]);
    }
}

#[test]
fn entities_come_back_as_far_as_they_are_asked_for() {
    let (mut own, mut door) = (Entity::default(), Entity::default());
    (own.number, own.move_type, own.gravity_factor, own.base_velocity) = (1, 5, 0.5, [0.0, -300.0, 0.0]);
    (door.number, door.solid, door.origin, door.angles) = (900, 4, [1.5, -2.0, 3.0], [0.0, 90.0, 0.0]);
    let mut writer = PacketWriter::new();
    let first = sign_on(&mut writer);
    writer.entities(&[own, door]);
    let file = file_of(&[first, writer.finish()]);
    for (interest, expected) in
        [(Interest::ENTITIES, vec![own, door]), (Interest::OWN_ENTITY, vec![own]), (Interest::TEXT, vec![])]
    {
        let mut decoder = Decoder::new(interest);
        for record in Demo::parse(&file).unwrap().records() {
            decoder.decode(&record.unwrap()).unwrap();
        }
        assert_eq!(decoder.entities().collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_bad_packet_is_located_and_later_ones_recover_field_by_field() {
    let states = [[1.0, 5.0, 0.0], [2.0, 6.0, 0.0], [3.0, 6.0, 0.0], [4.0, 7.0, 0.0]]
        .map(|origin| ClientData { origin, ..ClientData::default() });
    let mut writer = PacketWriter::new();
    let mut packets = vec![sign_on(&mut writer)];
    for (index, state) in states.iter().enumerate() {
        writer.client_data(state, index.checked_sub(1).map(|base| (index as i32, &states[base])));
        packets.push(writer.finish());
    }
    packets[2].push(63);
    let file = file_of(&packets);
    let decoded = decode(&file, Interest::CLIENT_DATA);

    let error = decoded[2].clone().unwrap_err();
    assert_eq!((error.fault, file[error.offset]), (PacketFault::UnknownMessage, 63));
    let stale = |packet: usize| match decoded[packet].as_deref() {
        Ok([Message::ClientData(data)]) => data.stale_origin,
        other => panic!("{other:?}"),
    };
    assert_eq!([stale(1), stale(3), stale(4)], [[false; 3], [false, true, true], [false, false, true]]);
}

#[test]
fn a_file_cut_anywhere_yields_the_records_before_the_cut() {
    let file = file_of(&[vec![1; 5], vec![1; 9]]);
    let whole: Vec<_> = Demo::parse(&file).unwrap().records().map(Result::unwrap).collect();
    for length in 544..file.len() {
        let demo = Demo::parse(&file[..length]).unwrap();
        let read: Vec<_> = demo.records().map_while(Result::ok).collect();
        assert!(demo.directory_damage().is_some());
        assert_eq!(read, whole[..read.len()]);
        assert!(whole.get(read.len() + 1).is_none_or(|next| next.offset > length));
    }
}

#[test]
fn a_wrong_directory_offset_loses_no_record() {
    let file = file_of(&[vec![1; 5], vec![1; 9]]);
    for offset in [0, -7, 12, 600, i32::MAX] {
        let mut damaged = file.clone();
        damaged[540..544].copy_from_slice(&offset.to_le_bytes());
        let demo = Demo::parse(&damaged).unwrap();
        assert!(demo.directory_damage().is_some());
        assert!(demo.records().eq(Demo::parse(&file).unwrap().records()), "{offset}");
    }
}

#[test]
fn strangers_are_refused_by_name() {
    let cases: [(&[u8], Refusal); 7] = [
        (b"", Refusal::Empty),
        (b"HLDEMO\0\0\x05\0", Refusal::ShortHeader(10)),
        (b"HLDEMO\0\0\x05\0\0\0\x2e\0\0\0", Refusal::NetworkProtocol(46)),
        (b"IDEM\x03", Refusal::Xash3d),
        (b"\x1e\0\0\0", Refusal::Map),
        (b"\n<!DOCTYPE HTML>", Refusal::WebPage),
        (b"hello", Refusal::NotADemo),
    ];
    for (file, refusal) in cases {
        assert_eq!(Demo::parse(file).unwrap_err(), refusal);
    }
}

/// Every record and message, and the damage, in words.
fn transcripts(file: &[u8]) -> [Vec<String>; 2] {
    let demo = Demo::parse(file).unwrap();
    let mut decoder = Decoder::new(Interest::all());
    let mut held = vec![format!("{:?}", demo.directory_damage())];
    held.extend(demo.records().map(|record| match record {
        Ok(record) => format!("{} {:?}", record.offset, decoder.decode(&record)),
        Err(damage) => format!("{damage:?}"),
    }));

    let stream = DemoStream::open(std::io::Cursor::new(file)).unwrap().unwrap();
    let mut streamed = vec![format!("{:?}", stream.directory_damage())];
    let damage = stream.for_each_record(Interest::all(), |record, decoder| {
        streamed.push(format!("{} {:?}", record.offset, decoder.decode(record)));
    });
    streamed.extend(damage.unwrap().map(|damage| format!("{damage:?}")));
    [held, streamed]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn a_stream_gives_what_the_whole_file_gives(
        sections in prop::collection::vec((0..200_usize, 0..3_usize), 1..6),
        cut in prop::option::weighted(0.3, any::<prop::sample::Index>()),
        flip in prop::option::weighted(0.3, any::<prop::sample::Index>()),
        directory in prop::option::weighted(0.3, 0..400_000_i32),
    ) {
        // A user message's name outlives the piece that told it.
        let named = [&[39, 64, 1][..], b"Health\0\0\0\0\0\0\0\0\0\0", &[64, 100]].concat();
        let longest = vec![64; 65_536];
        let mut writer = DemoWriter::new(&Header::new("map", "cstrike"));
        let packet = |messages| {
            Body::Network(NetworkFrame { info: &[0; 436], sequences: Sequences::default(), messages })
        };
        writer.record(0.0, 0, &packet(&named));
        for (short, long) in sections {
            (0..short).for_each(|_| writer.record(0.0, 0, &packet(&[64, 99])));
            (0..long).for_each(|_| writer.record(0.0, 0, &Body::Other { record_type: 9, bytes: &counted(&longest) }));
            writer.record(0.0, 0, &Body::SectionEnd);
        }
        let mut file = writer.finish();
        let place = |index: prop::sample::Index, length: usize| 544 + index.index(length - 544);
        if let Some(offset) = directory {
            file[540..544].copy_from_slice(&offset.to_le_bytes());
        }
        if let Some(at) = flip.map(|index| place(index, file.len())) {
            file[at] ^= 0xff;
        }
        file.truncate(cut.map_or(file.len(), |index| place(index, file.len())));
        let [held, streamed] = transcripts(&file);
        prop_assert_eq!(held, streamed);
    }
}
