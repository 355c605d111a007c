//! `--lang`: people get their language, and scripts never notice.

use crate::pack::zip;
use crate::program::{Desk, Run, demo, map};

fn desk() -> Desk {
    let slide = demo("slide_lj");
    Desk::with(&[
        ("a.dem", &slide),
        ("cut.dem", &slide[..slide.len() * 9 / 10]),
        ("empty.dem", b""),
        ("maps/kzdem_stage.bsp", &map("corner")),
        ("two.zip", &zip(&[("a.dem", &slide), ("b.dem", &slide), ("c.exe", b"MZ")])),
    ])
}

#[test]
fn warnings_errors_and_the_programs_own_lines_have_no_english_left() {
    let desk = desk();
    // Names, flags, commands and the words that players keep in English.
    let is_kept = |word: &str| {
        let kept = "kzdem demo dem bsp zip exe png svg gif stage maps cut empty none two out frames analyze report \
            chart help all pick open size kind json csv max sheet sectors slide gain path overview lines card frame vectors share what";
        word.len() < 3 || word == word.to_uppercase() || kept.split(' ').any(|kept| kept == word)
    };
    for line in [
        "frames cut.dem -o out.csv",
        "empty.dem none.dem",
        "frames two.zip",
        "two.zip --pick c.exe",
        "frames a.dem --no-map --jump 9",
        "frames a.dem --frames 9000",
        "frames a.dem -o cut.dem",
        "a.dem --map none.bsp",
        "a.dem --open",
        "a.dem --json --csv",
        "chart a.dem --size 9",
        "chart a.dem --kind 9",
        "chart a.dem -o a.zip",
        "report",
    ] {
        let english = desk.run(line);
        for (language, script) in [("ru", '\u{400}'..='\u{4ff}'), ("zh", '\u{4e00}'..='\u{9fff}')] {
            let run = desk.run(&format!("{line} --lang {language}"));
            let said = run.out + &run.err;
            assert!(run.code == english.code && !said.is_empty(), "{line}: {said}");
            assert!(
                said.lines().all(|line| line.contains(|letter| script.contains(&letter))),
                "{line}: {said}"
            );
            assert!(said.split(|letter: char| !letter.is_ascii_alphabetic()).all(is_kept), "{line}: {said}");
        }
    }
}

#[test]
fn json_and_csv_are_the_same_in_every_language() {
    let desk = desk();
    for line in [
        "cut.dem empty.dem none.dem two.zip --json",
        "cut.dem --json --frames 9000",
        "cut.dem --csv",
        "cut.dem --csv=jumps",
        "frames cut.dem",
        "info cut.dem maps/kzdem_stage.bsp --json",
        "compare cut.dem --json",
        "compare cut.dem a.dem --json",
        "compare a.dem empty.dem --json",
        "theory slide --json",
        "schema",
    ] {
        let english = desk.run(line).out;
        assert!(!english.is_empty(), "{line}");
        for language in ["ru", "zh"] {
            assert!(desk.run(&format!("{line} --lang {language}")).out == english, "{line} in {language}");
        }
    }
}

#[test]
fn the_flag_may_stand_before_the_command() {
    let desk = Desk::with(&[]);
    for line in ["--lang ru simulate corner", "--lang=ru simulate corner", "simulate --lang ru corner"] {
        desk.run(line).says(0, &["Записан файл corner.dem"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_the_systems_language_and_a_pipe_english() {
    let desk = Desk::with(&[]);
    let run = |locale: &str, flags: &str, is_terminal: bool| {
        let line = format!("\"$KZDEM\" none.dem {flags}");
        // util-linux's `script` gives the program a terminal.
        let mut command = assert_cmd::Command::new(if is_terminal { "script" } else { "sh" });
        command.args(if is_terminal { vec!["-qec", &line, "/dev/null"] } else { vec!["-c", &line] });
        command.current_dir(desk.path("")).env("KZDEM", env!("CARGO_BIN_EXE_kzdem")).env("LANG", locale);
        Run::of(command.env_remove("LANGUAGE").env_remove("LC_ALL").env_remove("LC_MESSAGES"))
    };
    run("ru_RU.UTF-8", "", true).says(1, &["ошибка"]);
    run("zh_CN.UTF-8", "", true).says(1, &["错误"]);
    run("de_DE.UTF-8", "", true).says(1, &["error"]);
    run("ru_RU.UTF-8", "--lang en", true).says(1, &["error"]);
    run("ru_RU.UTF-8", "", false).says(1, &["error"]);
}
