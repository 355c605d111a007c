//! Nothing in an archive or a folder is garbled, or skipped in silence.

use crate::corpus;
use crate::pack::{self, archives, bzip2, gzip, patched, zip, zip_with_raw_names};
use crate::program::{Desk, Run, demo, map, named_demo};

/// Offsets in a zip's central header.
const FLAGS: usize = 8;
const METHOD: usize = 10;
const UNPACKED_SIZE: usize = 24;
const AES: [u8; 4] = [6, 0xf1, 7, 1];

/// A short demo.
fn small() -> Vec<u8> {
    demo("corner")
}

/// The names of the demos that were analysed.
fn analysed(run: &Run) -> Vec<String> {
    let lines = run.lines().into_iter().filter(|line| line.get("error").is_none());
    lines.map(|line| line["file"].as_str().unwrap().replace('\\', "/")).collect()
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_faulty_archives_of_the_corpus_are_read_or_named() {
    let corpus = corpus!();
    let run = |name: &str| Desk::with(&[("a", &corpus.bytes(&format!("faults/{name}")))]).run("a --json");
    assert_eq!(analysed(&run("names-cp866.zip")), ["a/Прыжок.dem", "a/Рекорд.dem"]);
    let nested = analysed(&run("nested.zip"));
    assert!(nested.len() == 3 && nested[1].starts_with("a/in1.zip/") && nested[2].starts_with("a/in2.zip/"));
    run("password.7z").says(1, &["has a password"]);
}

/// rars' writer packed these from a text file and two copies of the `corner` scene.
#[test]
fn a_later_member_of_a_solid_compressed_rar_can_be_picked() {
    for archive in
        [&include_bytes!("../archives/solid-rar5.rar")[..], include_bytes!("../archives/solid-rar29.rar")]
    {
        let desk = Desk::with(&[("a", archive)]);
        assert_eq!(analysed(&desk.run("a --json")), ["a/a.dem", "a/b.dem"]);
        desk.run("a --pick b.dem").says(0, &["WallSlide"]);
    }
}

#[test]
fn names_in_the_code_page_of_windows_are_decoded() {
    let small = small();
    for (encoding, names) in [
        (encoding_rs::IBM866, ["Мой забег.dem", "демки/Слайд.dem"]),
        (encoding_rs::GBK, ["我的记录.dem", "比赛录像/跳跃.dem"]),
    ] {
        let raw = names.map(|name| encoding.encode(name).0);
        let files: [(&[u8], &[u8]); 3] = [(&raw[0], &small), (&raw[1], &small), ("é.dem".as_bytes(), &small)];
        for archive in [zip_with_raw_names(&files), pack::old_rar(&files, 0)] {
            let desk = Desk::with(&[("a", &archive)]);
            assert_eq!(
                analysed(&desk.run("a --json")),
                [names[0], names[1], "é.dem"].map(|name| format!("a/{name}"))
            );
        }
    }
}

#[test]
fn members_of_equal_names_are_all_read_and_can_be_picked() {
    for archive in archives(&[("run.dem", &small()), ("run.dem", &named_demo("corner", "a", b"second"))]) {
        let desk = Desk::with(&[("a", &archive)]);
        assert_eq!(analysed(&desk.run("a --json")), ["a/run.dem", "a/run (2).dem"]);
        assert_eq!(desk.run("a --json --pick (2)").json()["demo"]["player"], "second");
    }
}

#[test]
fn archives_inside_archives_are_read_to_a_depth_of_four() {
    let small = small();
    for inner in archives(&[("run.dem.gz", &gzip(&small))]) {
        let four = zip(&[("top.dem", &small), ("b.7z", &pack::seven_zip(&[("c", &inner)]))]);
        let desk = Desk::with(&[("four", &four), ("five", &zip(&[("a.zip", &four)]))]);
        let run = desk.run("four --json");
        assert_eq!(analysed(&run), ["four/top.dem", "four/b.7z/c/run.dem.gz"]);
        assert!(run.code == 0 && run.err.is_empty(), "{run:?}");
        let run = desk.run("five --json");
        assert_eq!(analysed(&run), ["five/a.zip/top.dem"]);
        run.says(1, &["five/a.zip/b.7z/c/run.dem.gz", "depth of 4"]);
    }
}

#[test]
fn a_map_in_one_inner_archive_serves_a_demo_in_another() {
    let demos = zip(&[("run.dem", &demo("slide_lj"))]);
    let maps = zip(&[("maps/kzdem_stage.bsp.bz2", &bzip2(&map("slide_lj")))]);
    let desk = Desk::with(&[("a", &zip(&[("demos.zip", &demos), ("maps.zip", &maps)]))]);
    assert_eq!(desk.run("a --json").json()["map_files"][0], "a/maps.zip/maps/kzdem_stage.bsp.bz2");
}

#[test]
fn a_compressed_demo_is_that_demo() {
    let slide = demo("slide_lj");
    let (first, second) = slide.split_at(5000);
    let desk = Desk::with(&[
        ("plain.dem", &slide),
        ("in/a.dem.gz", &gzip(&slide)),
        ("in/b.DEM.bz2", &bzip2(&slide)),
        ("in/c", &[bzip2(first), bzip2(second)].concat()),
        ("in/notes.txt.gz", &gzip(b"not a demo")),
    ]);
    let expected = desk.run("plain.dem --json").json()["contacts"].clone();
    let run = desk.run("in --json");
    assert_eq!(analysed(&run), ["in/a.dem.gz", "in/b.DEM.bz2", "in/c"]);
    assert!(run.err.is_empty() && run.lines().iter().all(|line| line["contacts"] == expected), "{run:?}");
    desk.run("report in/a.dem.gz").says(0, &["Wrote a-report.html"]);

    let mut packed = gzip(&slide);
    desk.put("cut.dem.gz", &packed[..packed.len() * 9 / 10]);
    desk.run("cut.dem.gz").says(0, &["warning", "incomplete", "Slide"]);
    *packed.iter_mut().nth_back(5).unwrap() ^= 1;
    desk.put("wrong.dem.gz", &packed);
    desk.run("wrong.dem.gz").says(1, &["cannot be read"]);
}

#[test]
fn whatever_might_have_held_a_demo_is_named_and_a_readme_is_not() {
    let small = small();
    let files: &pack::Files<'_> = &[
        ("a.dem", &small),
        ("more.tar.gz", &gzip(&pack::tar())),
        ("more.xz", b"\xfd7zXZ\0"),
        ("readme.txt", b"hello"),
        ("setup.exe", b"MZ"),
        ("shot.JPG", b"\xff\xd8"),
    ];
    let desk = Desk::with(&[("pack.zip", &zip(files))]);
    files.iter().for_each(|(name, bytes)| desk.put(format!("folder/{name}"), bytes));
    for line in ["pack.zip", "folder", "frames pack.zip", "frames folder", "report pack.zip -o a.html"] {
        let run = desk.run(line);
        run.says(
            0,
            &["more.tar.gz: kzdem does not read tar", "more.xz: kzdem does not read xz", "setup.exe"],
        );
        assert_eq!(run.err.lines().filter(|line| line.starts_with("warning: ")).count(), 3, "{run:?}");
        assert!(!run.err.contains("readme") && !run.err.contains("shot"), "{run:?}");
    }
    desk.run("folder/more.tar.gz").says(1, &["error", "does not read tar"]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(desk.path("folder"), desk.path("folder/link")).unwrap();
        std::os::unix::fs::symlink(desk.path("gone"), desk.path("folder/gone.dem")).unwrap();
        desk.run("folder").says(1, &["link: a link to a folder", "gone.dem: there is no such file"]);
    }
}

#[test]
fn a_password_a_split_archive_and_an_unknown_method_are_named_as_such() {
    let small = small();
    let plain = zip(&[("a.dem", &small)]);
    let seven = pack::seven_zip(&[("a.dem", &small)]);
    let rar = |flags| pack::old_rar(&[(b"a.dem", &small)], flags);
    let mut last_part = plain[2000..].to_vec();
    let end = last_part.len() - 22;
    (last_part[end + 4], last_part[end + 6]) = (1, 1);
    for (name, bytes, cause) in [
        ("a.zip", patched(plain.clone(), FLAGS, &[1]), "has a password"),
        ("a.7z", pack::seven_zip_coded(AES, false), "has a password"),
        ("a.7z", pack::seven_zip_coded(AES, true), "has a password"),
        ("a.rar", rar(pack::RAR_ENCRYPTED), "has a password"),
        ("a.rar", pack::new_rar_with_hidden_names(), "has a password"),
        ("a.z01", [b"PK\x07\x08", &plain[..2000]].concat(), "split archive"),
        ("a.z02", plain[1000..2000].to_vec(), "split archive"),
        ("a.zip", last_part, "split archive"),
        ("a.zip.001", plain[..2000].to_vec(), "split archive"),
        ("a.7z.001", seven[..2000].to_vec(), "split archive"),
        ("a.7z.002", seven[2000..].to_vec(), "split archive"),
        ("a.part1.rar", rar(pack::RAR_GOES_ON), "split archive"),
        ("a.part2.rar", rar(pack::RAR_STARTS_BEFORE), "split archive"),
        ("a.zip", patched(plain.clone(), METHOD, &[93]), "method that kzdem does not read (Zstandard)"),
        ("a.7z", pack::seven_zip_coded([4, 0xf7, 0x11, 1], false), "method that kzdem does not read (ZSTD)"),
    ] {
        let desk = Desk::with(&[(name, &bytes), ("outer", &zip(&[("b.dem", &small), (name, &bytes)]))]);
        for run in [desk.run(name), desk.run("outer")] {
            run.says(1, &[name, cause]);
            assert!(!run.err.contains("download it again"), "{run:?}");
        }
    }
}

#[test]
fn a_locked_member_of_a_zip_costs_only_itself() {
    let small = small();
    let desk =
        Desk::with(&[("a", &patched(zip(&[("open.dem", &small), ("locked.dem", &small)]), FLAGS, &[1]))]);
    let run = desk.run("a --json");
    assert_eq!(analysed(&run), ["a/open.dem"]);
    run.says(1, &["a/locked.dem: the archive has a password"]);
    desk.run("frames a").says(0, &["warning", "locked.dem: the archive has a password"]);
}

#[test]
fn the_limits_are_shared_by_the_archives_inside_an_archive() {
    let small = small();
    // Each claims 3.7 GiB, so the third passes the limit, and the fourth is not even opened.
    let large =
        patched(zip(&[("a.dem", &small), ("b.txt", b"b")]), UNPACKED_SIZE, &4_000_000_000_u32.to_le_bytes());
    let desk =
        Desk::with(&[("a", &zip(&["1.zip", "2.zip", "3.zip", "4.zip"].map(|name| (name, &large[..]))))]);
    let run = desk.run("a --json");
    assert_eq!(analysed(&run), ["a/1.zip/a.dem", "a/2.zip/a.dem"]);
    run.says(1, &["a/3.zip", "limit of 8 GiB"]);
    assert_eq!(run.err.lines().count(), 1, "{run:?}");

    // One member, listed 60,000 times.
    let one = zip(&[("d/", b"")]);
    let (header, end) = (pack::central_headers(&one)[0], one.len() - 22);
    let directory = one[header..end].repeat(60_000);
    let counts = [60_000_u16.to_le_bytes(); 2].concat();
    let sizes = [directory.len() as u32, header as u32].map(u32::to_le_bytes).concat();
    let crowded = [&one[..header], &directory, &one[end..end + 8], &counts, &sizes, &[0, 0]].concat();
    desk.put("b", &zip(&[("a.dem", &small), ("1.zip", &crowded), ("2.zip", &crowded)]));
    desk.run("b").says(1, &["b/2.zip", "100000 entries"]);
}

#[test]
fn a_demo_with_nothing_readable_fails() {
    let small = small();
    let header = &small[..544];
    let desk = Desk::with(&[("bare.dem", header), ("noise.dem", &[header, &[0xee; 5000]].concat())]);
    for command in ["analyze", "analyze --json", "frames", "chart", "compare", "report"] {
        desk.run(&format!("{command} bare.dem")).says(1, &["error: bare.dem", "no frame"]);
        desk.run(&format!("{command} noise.dem"))
            .says(1, &["error: noise.dem", "no frame", "unknown type 238"]);
    }
    assert_eq!(desk.list(""), ["bare.dem", "noise.dem"]);
}

#[test]
fn a_split_zip_of_one_part_and_a_padded_stream_are_whole() {
    let file = demo("corner");
    let (first, second) = file.split_at(5000);
    let padded = |packed: Vec<u8>, zeros: usize| [packed, vec![0; zeros]].concat();
    let desk = Desk::with(&[("plain.dem", &file)]);
    let wanted = desk.run("plain.dem --json").json();
    for (name, bytes) in [
        ("a.zip", [b"PK\x07\x08", &pack::zip(&[("a.dem", &file)])[..]].concat()),
        ("renamed", [b"PK00", &pack::zip(&[("a.dem", &file)])[..]].concat()),
        ("a.dem.gz", padded(pack::gzip(&file), 3)),
        ("b.dem.gz", padded([pack::gzip(first), pack::gzip(second)].concat(), 512)),
        ("a.dem.bz2", padded(pack::bzip2(&file), 512)),
    ] {
        desk.put(name, &bytes);
        let all = desk.run(&format!("{name} --json")).json();
        assert_eq!(
            [&all["contacts"], &all["warnings"]],
            [&wanted["contacts"], &wanted["warnings"]],
            "{name}"
        );
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_corpus_split_zip_and_padded_stream_each_hold_one_whole_demo() {
    for name in ["faults/one-part-split.zip", "faults/padded.dem.gz"] {
        let demo = kzdem::Reader::new().open(crate::corpus!().path(name)).unwrap();
        assert!(demo.warnings().is_empty() && demo.analysis().frames().len() > 100, "{name}");
    }
}
