//! Demos as players have them: packed, misnamed, damaged and in heaps.

use crate::corpus;
use crate::pack::{self, Files, archives, central_headers, zip};
use crate::program::{Desk, Run, demo, map};

#[test]
fn a_demo_gives_the_same_contacts_however_it_arrives() {
    let slide = demo("slide_lj");
    let desk = Desk::with(&[
        ("plain.dem", &slide),
        ("Мой забег [1] (2).DEM", &slide),
        ("cut.dem", &slide[..slide.len() * 98 / 100]),
    ]);
    let expected = desk.run("plain.dem --json").json()["contacts"].clone();
    assert_eq!(expected[0]["kind"], "slide");
    let same = |run: Run| assert_eq!(run.json()["contacts"], expected);
    same(Run::of(desk.command().args(["Мой забег [1] (2).DEM", "--json"])));
    same(Run::of(desk.command().args(["-", "--json"]).write_stdin(slide.clone())));
    same(desk.run("cut.dem --json"));
    assert_eq!(desk.run("cut.dem").err.matches("warning: cut.dem").count(), 1);
    // The flight after a contact narrows its bounds, so a cut in that flight only leaves them wider.
    let early =
        Run::of(desk.command().args(["-", "--json"]).write_stdin(&slide[..slide.len() * 85 / 100])).json();
    let (early, whole) = (&early["contacts"][0], &expected[0]);
    assert!(["kind", "first_frame", "last_frame"].iter().all(|key| early[key] == whole[key]));
    for key in ["tilt_deg", "entry_speed", "exit_speed"] {
        assert!(
            (early[key]["low"].as_f64()..=early[key]["high"].as_f64())
                .contains(&whole[key]["value"].as_f64())
        );
    }
    for archive in archives(&[
        ("readme.txt", &[b'x'; 5000]),
        ("__MACOSX/._run.dem", b"\0\x05\x16\x07"),
        ("папка/забег", &slide),
    ]) {
        desk.put("download.dem", &archive);
        same(desk.run("download.dem --json"));
        same(Run::of(desk.command().args(["-", "--json"]).write_stdin(archive)));
    }
    #[cfg(target_os = "linux")]
    {
        let name: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(b"\xe7\xe0\xe1\xe5\xe3.dem");
        desk.put(name, &slide);
        same(Run::of(desk.command().arg(name).arg("--json")));
    }
}

#[test]
fn an_archive_may_hold_several_demos_and_their_map() {
    let (slide, corridor, bsp) = (demo("slide_lj"), demo("corridor"), map("slide_lj"));
    let packs = archives(&[
        ("a/run.dem", &slide),
        ("b/run.dem", &slide),
        ("walls.dem", &corridor),
        ("maps/kzdem_stage.bsp", &bsp),
    ]);
    for archive in &packs {
        let desk = Desk::with(&[("pack", archive)]);
        let lines = desk.run("pack --json").lines();
        let found: Vec<_> =
            lines.iter().map(|line| (line["file"].as_str().unwrap(), line["map_used"] == true)).collect();
        assert_eq!(found, [("pack/a/run.dem", true), ("pack/b/run.dem", true), ("pack/walls.dem", false)]);
        desk.run("frames pack").says(1, &["several demos", "walls.dem", "--pick"]);
        desk.run("frames pack --pick WALLS --contact 2").says(0, &[",wall,"]);
    }
    let desk = Desk::with(&[("pack", &packs[0])]);
    desk.run("report pack -o out").says(0, &[]);
    assert_eq!(desk.list("out"), ["index.html", "run-report-2.html", "run-report.html", "walls-report.html"]);
}

#[test]
fn no_name_in_an_archive_steers_an_output() {
    let slide = demo("corner");
    let desk = Desk::with(&[(
        "in/pack.zip",
        &zip(&[
            ("../../up.dem", &slide),
            ("..\\..\\C:con\x1b.dem", &slide),
            ("/nul.x.dem", &slide),
            ("..", &slide),
        ]),
    )]);
    desk.run("chart in -o in/out --size 320x180").says(0, &[]);
    assert_eq!((desk.list(""), desk.list("in")), (vec!["in".into()], vec!["out".into(), "pack.zip".into()]));
    assert_eq!(
        desk.list("in/out"),
        ["C_con_", "demo", "nul_x", "up"].map(|stem| format!("{stem}-contact2.png"))
    );
}

#[test]
fn what_is_no_demo_is_refused_by_name() {
    let slide = demo("corner");
    let files: &Files<'_> = &[("a.dem", &slide)];
    let cut = |archive: Vec<u8>| archive[..archive.len() / 2].to_vec();
    for (bytes, cause) in [
        (Vec::new(), "empty"),
        (b"IDEM\x03\0\0\0".to_vec(), "Xash3D"),
        (b"HL2DEMO\0".to_vec(), "Source"),
        (b"\xef\xbb\xbf\n<!DOCTYPE html><title>404</title>".to_vec(), "web page"),
        (map("corner"), "a map"),
        (slide[..100].to_vec(), "header"),
        (zip(&[("readme.txt", b"no")]), "holds no demo"),
    ]
    .into_iter()
    .chain(archives(files).map(|archive| (cut(archive), "download it again")))
    {
        let desk = Desk::with(&[("given.dem", &bytes)]);
        let run = desk.run("given.dem --json");
        run.says(1, &["error: given.dem", cause]);
        assert!(run.lines()[0]["error"].as_str().unwrap().contains(cause));
    }
    Desk::with(&[("empty/a.txt", b"")]).run("empty").says(1, &["empty", "holds no demo"]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn each_unusual_and_varied_file_behaves_as_the_corpus_says() {
    let (corpus, desk) = (corpus!(), Desk::with(&[]));
    let run =
        |command: &str, name: &str| Run::of(desk.command().args(command.split(' ')).arg(corpus.path(name)));
    let expected: [(&str, i32, &[&str]); 17] = [
        ("unusual/crashed", 0, &["warning", "not stopped properly", "Slide", "232-369"]),
        ("unusual/frame-types", 0, &["No contacts"]),
        ("unusual/invalid-demo-protocol", 1, &["demo protocol 4"]),
        ("unusual/invalid-directory-entry-count", 0, &["warning", "entry count 65535"]),
        ("unusual/invalid-frame-type", 1, &["no frame", "unknown type 10"]),
        ("unusual/invalid-netmsg-length", 1, &["no frame", "message length 16777215"]),
        ("unusual/quake", 1, &["not a GoldSrc demo"]),
        ("unusual/source-engine", 1, &["Source engine"]),
        ("unusual/won-protocol-35", 1, &["protocol 35"]),
        ("unusual/won-protocol-40", 1, &["protocol 40"]),
        ("varied/half-life-remote", 0, &["rebuilt", "For a fuller demo"]),
        ("varied/half-life", 0, &["(valve)"]),
        ("varied/hltv", 1, &["HLTV", "no player input"]),
        ("varied/level-change", 0, &["Levels:"]),
        ("varied/protocol-47", 0, &["steps explained"]),
        ("varied/remote-200fps", 0, &["For a fuller demo"]),
        ("varied/remote-airaccelerate-100", 0, &["For a fuller demo"]),
    ];
    assert_eq!(
        expected.map(|(name, ..)| format!("{name}.dem")),
        [corpus.files("unusual", ".dem"), corpus.files("varied", ".dem")].concat()[..]
    );
    for (name, code, words) in expected {
        let run = run("analyze", &format!("{name}.dem"));
        run.says(code, words);
        assert!(code != 0 || words.contains(&"warning") || run.err.is_empty(), "{run:?}");
    }
    assert_eq!(run("info --json", "varied/hltv.dem").json()["demo"]["kind"], "hltv");
    assert_eq!(
        run("info --json", "varied/level-change.dem").json()["demo"]["segments"].as_array().unwrap().len(),
        2
    );
}

#[cfg(target_os = "linux")]
#[test]
fn what_is_past_a_limit_is_refused_under_a_memory_cap() {
    let slide = demo("corner");
    let mut bomb = zip(&["a.dem", "b.dem", "c.dem", "d.dem", "e.dem"].map(|name| (name, &slide[..])));
    central_headers(&bomb)
        .into_iter()
        .for_each(|at| bomb[at + 24..at + 28].copy_from_slice(&2_000_000_000_u32.to_le_bytes()));
    let mut liar = zip(&[("a.dem", &slide)]);
    let size = central_headers(&liar)[0] + 24;
    liar[size..size + 4].copy_from_slice(&2000_u32.to_le_bytes());

    // The end records of a zip64, and the header of a 7z, each with four billion entries.
    let [count, zero] = [4_000_000_000_u64, 0].map(u64::to_le_bytes);
    let mut crowded = liar.clone();
    let (directory, end) = ((size - 24) as u64, crowded.len() as u64 - 22);
    crowded.truncate(end as usize);
    crowded.extend(
        [
            &b"PK\x06\x06\x2c\0\0\0\0\0\0\0\x2d\0\x2d\0"[..],
            &zero,
            &count,
            &count,
            &(end - directory).to_le_bytes(),
            &directory.to_le_bytes(),
        ]
        .concat(),
    );
    crowded.extend(
        [
            &b"PK\x06\x07\0\0\0\0"[..],
            &end.to_le_bytes(),
            b"\x01\0\0\0PK\x05\x06\0\0\0\0",
            &[0xff; 12],
            b"\0\0",
        ]
        .concat(),
    );
    let crowded_7z = pack::seven_zip_of_header(&[], &[&[1, 5, 0xff][..], &count, &[0, 0]].concat());
    let mut crowded_demo = slide.clone();
    let directory = u32::from_le_bytes(slide[540..544].try_into().unwrap()) as usize;
    crowded_demo[directory..directory + 4].copy_from_slice(&i32::MAX.to_le_bytes());

    let desk = Desk::with(&[
        ("bomb", &bomb),
        ("liar", &liar),
        ("crowded", &crowded),
        ("crowded_7z", &crowded_7z),
        ("crowded_demo", &crowded_demo),
        ("huge", &slide),
    ]);
    std::fs::File::options().write(true).open(desk.path("huge")).unwrap().set_len(3 << 30).unwrap();
    for (name, code, cause) in [
        ("bomb", 1, "unpacks to 9.3 GiB"),
        ("liar", 1, "cannot be read"),
        ("crowded", 1, "cannot be read"),
        ("crowded_7z", 1, "cannot be read"),
        ("crowded_demo", 0, "entry count 2147483647"),
        ("huge", 1, "limit of 2 GiB"),
        ("/dev/zero", 1, "not a GoldSrc demo"),
    ] {
        let mut shell = assert_cmd::Command::new("sh");
        shell.current_dir(desk.path("")).args([
            "-c",
            r#"ulimit -v 1000000 && exec "$0" "$1""#,
            env!("CARGO_BIN_EXE_kzdem"),
            name,
        ]);
        Run::of(&mut shell).says(code, &[name, cause]);
    }
}

#[test]
fn a_folder_of_1000_demos_gives_990_results_and_10_named_errors_in_order() {
    let desk = Desk::with(&[
        ("original", &demo("corner")[..40_000]),
        ("demos/notes.txt", b"skipped"),
        ("demos/other.zip", &zip(&[("a.txt", b"skipped")])),
    ]);
    let names: Vec<String> = (0..1000).map(|at| format!("demos/{}/{at:03}.DEM", at / 100)).collect();
    for (at, name) in names.iter().enumerate() {
        match at % 100 {
            0 => desk.put(name, b"<html>"),
            _ => std::fs::hard_link(desk.path("original"), desk.path(name)).unwrap(),
        }
    }
    let run = desk.run("demos --json");
    let lines = run.lines();
    assert_eq!(
        lines.iter().map(|line| line["file"].as_str().unwrap().replace('\\', "/")).collect::<Vec<_>>(),
        names
    );
    assert!(lines.iter().enumerate().all(|(at, line)| line.get("error").is_some() == (at % 100 == 0)));
    assert_eq!((run.code, run.err.lines().filter(|line| line.starts_with("error: demos")).count()), (1, 10));
}

#[test]
fn several_demos_give_a_row_each_or_one_table() {
    let desk = Desk::with(&[("a.dem", &demo("slide_lj")), ("b.dem", &demo("corridor"))]);
    let column = |line: &str, at: usize| {
        desk.run(line).out.lines().map(|line| line.split(',').nth(at).unwrap().to_owned()).collect::<Vec<_>>()
    };
    let is_row = |line: &&str| line.contains(".dem") && !line.starts_with("  kzdem ");
    assert_eq!(desk.run("a.dem b.dem").out.lines().filter(is_row).count(), 2);
    assert_eq!(column("--csv a.dem b.dem", 4), ["kind", "slide", "wallrun", "wallslide"]);
    assert_eq!(column("--csv=jumps a.dem b.dem", 4), ["type", "slide_lj", "lj"]);
}

#[test]
fn wildcards_are_expanded_and_brackets_are_not() {
    let slide = demo("slide_lj");
    let desk = Desk::with(&[("[kz]/a1.DEM", &slide), ("[kz]/a[1].dem", &slide), ("k/b.dem", &slide)]);
    let files = |line: &str| -> Vec<String> {
        let lines = desk.run(line).lines();
        lines.iter().map(|line| line["file"].as_str().unwrap().replace('\\', "/")).collect()
    };
    assert_eq!(files("[kz]/*.dem --json"), ["[kz]/a1.DEM", "[kz]/a[1].dem"]);
    assert_eq!(files("[kz]/a[1].dem ?/b.dem --json"), ["[kz]/a[1].dem", "k/b.dem"]);
    desk.run("*.zip").says(1, &["*.zip", "no such file"]);
}
