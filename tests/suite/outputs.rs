//! What the program writes, and what it must leave alone.

use crate::pack;
use crate::program::{Desk, demo};

#[test]
fn a_dash_for_the_output_prints_or_is_refused() {
    let desk = Desk::with(&[("a.dem", &demo("corner"))]);
    assert_eq!(desk.run("frames a.dem -o -").out, desk.run("frames a.dem").out);
    for command in ["chart a.dem", "compare a.dem", "report a.dem", "theory air", "simulate corner"] {
        desk.run(&format!("{command} -o -")).says(2, &["standard output"]);
    }
    desk.run("simulate corner --write-map -").says(2, &["standard output"]);
    assert_eq!(desk.list(""), ["a.dem"]);
}

#[test]
fn no_demo_or_archive_is_overwritten_whatever_its_name_or_state() {
    let small = demo("corner");
    let desk = Desk::with(&[("a.dem", &small)]);
    for (name, bytes) in [
        ("other.csv", small.clone()),
        ("source.csv", b"HL2DEMO\0".to_vec()),
        ("packed.csv", pack::gzip(&small)),
        ("tar.csv", pack::tar()),
        ("quake.dem", b"-1\n".to_vec()),
        ("broken.rar", vec![0; 100]),
        ("pack.7z.002", vec![0; 100]),
    ] {
        desk.put(name, &bytes);
        for command in ["frames a.dem", "simulate corner"] {
            desk.run(&format!("{command} -o {name}")).says(1, &[name, "never overwrites"]);
        }
        assert!(desk.get(name) == bytes);
    }
    // A player may record on a scene's map.
    desk.put("played.dem", &crate::program::named_demo("corner", "kzdem_corner", b"someone"));
    desk.run("simulate corner -o played.dem").says(1, &["never overwrites"]);
    desk.put("old.csv", b"frame\n");
    desk.run("frames a.dem -o old.csv").says(0, &["Wrote old.csv"]);
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_no_temporary_file() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    use signal_hook::consts::{SIGINT, SIGTERM};

    let desk = Desk::with(&[("a.dem", &demo("practice")), ("out/frames.csv", b"old")]);
    for signal in [SIGINT, SIGTERM] {
        // The program may finish before the signal comes, and is then run again.
        let was_interrupted = (0..50).any(|_| {
            desk.put("out/frames.csv", b"old");
            let mut command = Command::new(env!("CARGO_BIN_EXE_kzdem"));
            command.current_dir(desk.path("")).args(["frames", "a.dem", "-o", "out/frames.csv"]);
            let mut child = command.stdout(Stdio::null()).spawn().unwrap();
            while child.try_wait().unwrap().is_none() {
                if desk.list("out").len() > 1 {
                    Command::new("sh")
                        .args(["-c", &format!("kill -{signal} {}", child.id())])
                        .status()
                        .unwrap();
                    break;
                }
            }
            let status = child.wait().unwrap();
            assert_eq!(desk.list("out"), ["frames.csv"]);
            status.signal() == Some(signal) && desk.get("out/frames.csv") == b"old"
        });
        assert!(was_interrupted, "signal {signal}");
    }
}

#[test]
fn an_animation_is_of_the_kind_that_was_asked_for_or_is_refused() {
    let desk = Desk::with(&[("a.dem", &demo("corner"))]);
    let draw = |kind: &str| {
        desk.run(&format!("chart a.dem --frames 200-204 --size 320x180 --kind {kind} -o {kind}.gif"))
    };
    ["sheet", "sectors"].iter().for_each(|kind| draw(kind).says(0, &[]));
    assert!(desk.get("sheet.gif") != desk.get("sectors.gif"));
    draw("share").says(2, &["--jump N"]);
    // A jump's own animation is the one to share.
    for (flags, file) in [("--jump 1", "a.gif"), ("--jump 1 --kind share", "b.gif")] {
        desk.run(&format!("chart a.dem {flags} --size 320x180 -o {file}")).says(0, &[]);
    }
    assert!(desk.get("a.gif") == desk.get("b.gif"));
    for kind in ["slide", "gain", "path", "overview", "frame"] {
        draw(kind).says(2, &[&format!("--kind {kind} is for a .png")]);
    }
}

#[test]
fn a_place_is_drawn_with_its_seconds_its_line_and_its_sentence() {
    let desk = Desk::with(&[("a.dem", &demo("run")), ("a.bsp", &crate::program::map("run"))]);
    let seconds =
        desk.run("review a.dem --map a.bsp --frames 0-300 --json").json()["places"][0]["seconds"].clone();
    desk.run("chart a.dem --map a.bsp --frames 0-300 --place 1 -o a.svg").says(0, &["Wrote a.svg"]);
    let svg = String::from_utf8(desk.get("a.svg")).unwrap();
    let words = [&format!("-{:.2} s", seconds.as_f64().unwrap()), "Place 1", "Tip: "];
    assert!(
        words.iter().all(|word| svg.contains(word)) && svg.matches("within reach").count() == 2,
        "{words:?}"
    );
    desk.run("chart a.dem --place 99 -o a.gif").says(1, &["no place 99"]);
}
