//! The package as a library, used as a page or another program would.

use kzdem::analysis::{Analysis, Recording};
use kzdem::coach::{Agenda, SummedTraining};
use kzdem::demo::Refusal;
use kzdem::{Analysed, Fault, Found, Language, MapProblem, Part, Reader, Say, Source, Warning};

use crate::corpus;
use crate::pack::{bzip2, zip};
use crate::program::{demo, map, named_demo};

fn dropped(reader: &mut Reader, files: &[(&str, &[u8])]) -> Vec<Analysed> {
    let mut demos = Vec::new();
    for source in reader.take_maps(files.iter().map(|(name, bytes)| Source::from_bytes(*name, *bytes))) {
        reader.unpack(&source, |found| match found {
            Found::Input(input) => demos.push(reader.analyse(input).unwrap()),
            other => panic!("{other:?}"),
        });
    }
    demos
}

#[test]
fn dropped_maps_serve_every_demo_and_are_parsed_once() {
    let slide = demo("slide_lj");
    let mut reader = Reader::new();
    let demos = dropped(
        &mut reader,
        &[
            ("a.dem", &slide),
            ("demos.zip", &zip(&[("b.dem", &slide), ("c.dem", &named_demo("corner", "kz_corner", b"c"))])),
            ("renamed (1).bz2", &bzip2(&map("slide_lj"))),
            ("maps.zip", &zip(&[("maps/kz_corner.bsp", &map("corner"))])),
        ],
    );
    let files: Vec<_> = demos.iter().map(|demo| (demo.name(), demo.map_files()[0])).collect();
    assert_eq!(
        files,
        [
            ("a.dem", "renamed (1).bz2"),
            ("demos.zip/b.dem", "renamed (1).bz2"),
            ("demos.zip/c.dem", "maps.zip/maps/kz_corner.bsp")
        ]
    );
    let later = dropped(&mut reader, &[("d.dem", &slide), ("e.dem", &named_demo("steep", "kz_steep", b"e"))]);
    assert!([&demos[1], &later[0]].iter().all(|demo| std::ptr::eq(
        demo.analysis().timeline().map(0).unwrap(),
        demos[0].analysis().timeline().map(0).unwrap()
    )));
    assert!(later[1].analysis().timeline().map(0).is_none() && later[1].warnings().is_empty());
}

#[test]
fn errors_and_warnings_can_be_matched_and_said() {
    let error = Reader::new().read(&Source::from_bytes("a.dem", *b"HL2DEMO\0")).unwrap_err();
    assert_eq!((&*error.file, &error.fault), ("a.dem", &Fault::Refused(Refusal::SourceEngine)));
    assert!(error.to_string().starts_with("a.dem: this is a Source engine demo"));
    assert!(error.say(Language::Russian).starts_with("a.dem: это демка движка Source"));

    let packed = zip(&[("a.dem", &demo("slide_lj")), ("kzdem_stage.bsp", &map("corner")), ("b.exe", b"MZ")]);
    let demo = Reader::new().read(&Source::from_bytes("a.zip", packed)).unwrap();
    let [Warning::MissingMap(missing), Warning::PassedOver(unread)] = demo.warnings() else { panic!() };
    assert!(matches!(missing.problem, MapProblem::Different { .. }));
    assert_eq!(unread.fault, Fault::UnknownFiles(vec!["b.exe".into()]));
    assert!(matches!(demo.indices(Part::Jump(9)), Err(Fault::NoJump { id: 9, count: 1, .. })));
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn doors_move_whenever_a_map_is_used() {
    let corpus = corpus!();
    let name = "varied/half-life-remote.dem";
    let demo = Reader::new().maps_at(corpus.path("maps")).open(corpus.path(name)).unwrap();
    let frozen = Analysis::with_maps(Recording::read(&corpus.bytes(name)).unwrap(), |_| {
        Some(demo.analysis().timeline().map(0)?.clone().into())
    })
    .unwrap();
    // No door blocks this player, so the analyses differ only in what they hold, and not in a figure.
    let [ours, moving, frozen] =
        [demo.analysis(), &corpus.analyse_with_map(name), &frozen].map(|all| format!("{all:?}"));
    assert!(ours == moving && ours != frozen);
}

#[test]
fn a_demo_on_the_disk_is_analysed_like_its_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.dem");
    let whole = demo("practice");
    for file in [&whole[..], &whole[..whole.len() * 2 / 3]] {
        std::fs::write(&path, file).unwrap();
        let reader = Reader::new();
        let held = reader.read(&Source::from_bytes(path.to_string_lossy(), file)).unwrap();
        let json = |demo: &Analysed| {
            let subject = demo.subject(Language::English);
            kzdem::formats::json::analysis(&subject, &SummedTraining::of(&subject.selection))
        };
        assert_eq!(json(&reader.open(&path).unwrap()), json(&held));
        let mut given = Vec::new();
        reader.unpack(&Source::from_path(&path), |found| match found {
            Found::Input(input) => given = input.bytes().to_vec(),
            other => panic!("{other:?}"),
        });
        assert!(given == file);
    }
}

#[test]
fn a_search_keeps_to_its_frames_and_is_counted() {
    let demo = Reader::new().read(&Source::from_bytes("a.dem", demo("practice"))).unwrap();
    let subject = demo.subject(Language::English);
    let mut agenda = Agenda::for_report(&subject.selection);
    agenda.parts.retain(|part| part.jump().is_none());
    (agenda.budget.rides.frames, agenda.budget.contacts.frames) = (1, 1);
    let coaching = demo.coach(&agenda);
    let ids = |parts: &[Part], id_of: fn(Part) -> Option<usize>| {
        Vec::from_iter(parts.iter().copied().filter_map(id_of))
    };
    let (rides, contacts) = (ids(&agenda.parts, Part::ride), ids(&agenda.parts, Part::contact));
    assert_eq!([coaching.rides.len(), coaching.contacts.len()], [1, 1]);
    assert_eq!(demo.analysis().contact(coaching.contacts[0].contact).unwrap().ride, rides[0]);
    assert_eq!(ids(&coaching.unsearched, Part::ride), rides[1..]);
    assert_eq!(ids(&coaching.unsearched, Part::contact).len(), contacts.len() - 1);
    let text = kzdem::report::text::coaching(&subject, &coaching);
    assert!(text.contains(&format!("{} lesser contacts were not", contacts.len() - 1)), "{text}");
    assert_eq!([demo.search_count().planned(), demo.search_count().done()], [2, 2]);
}
