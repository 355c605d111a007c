//! The commands, as a user runs them.

use serde_json::{Value, json};

use crate::program::{Desk, Run, demo, map, named_demo};
use crate::{corpus, corpus::SLIDE};

fn desk() -> Desk {
    let scenes = ["slide_lj", "corridor", "longjump", "practice", "run", "slow_run", "surf"];
    let desk = Desk::with(&[("slide.bsp", &map("slide_lj")), ("corridor.bsp", &map("corridor"))]);
    scenes.iter().for_each(|scene| desk.put(format!("{scene}.dem"), &demo(scene)));
    desk
}

fn rows(text: &str) -> Vec<std::collections::HashMap<String, String>> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[test]
fn the_fixtures_are_what_simulate_writes() {
    let desk = Desk::with(&[]);
    desk.run("simulate slide_lj --write-map slide_lj.bsp")
        .says(0, &["Wrote slide_lj.dem", "Wrote slide_lj.bsp"]);
    desk.run("simulate corridor").says(0, &[]);
    for name in desk.list("") {
        let fixture = std::fs::read(format!("{}/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        // Another maths library may differ in a last bit.
        assert!(fixture.len().abs_diff(desk.get(&name).len()) < 100, "{name}");
        desk.put(format!("fixtures/{name}"), &fixture);
    }
    let packed = format!("{}/fixtures/slide_lj.zip", env!("CARGO_MANIFEST_DIR"));
    let loose = desk.run("frames fixtures/slide_lj.dem --map fixtures/slide_lj.bsp");
    assert!(
        Run::of(desk.command().args(["frames", &packed])).out == loose.out,
        "fixtures/slide_lj.zip is stale"
    );
    desk.run("simulate course --write-map course.bsp").says(0, &[]);
    let course = format!("{}/fixtures/course.zip", env!("CARGO_MANIFEST_DIR"));
    let jumps = |run: Run| {
        Vec::from_iter(rows(&run.out).iter().map(|row| [&row["distance"], &row["block"]].map(String::clone)))
    };
    let kept = jumps(Run::of(desk.command().args([&course, "--csv=jumps"])));
    assert_eq!(
        kept,
        jumps(desk.run("course.dem --map course.bsp --csv=jumps")),
        "fixtures/course.zip is stale"
    );
    desk.run("simulate surf --write-map surf.bsp").says(0, &[]);
    let surf = format!("{}/fixtures/surf.zip", env!("CARGO_MANIFEST_DIR"));
    assert!(
        Run::of(desk.command().args(["frames", &surf])).out == desk.run("frames surf.dem --map surf.bsp").out,
        "fixtures/surf.zip is stale"
    );
    for name in ["slide_lj.dem --map slide_lj.bsp", "corridor.dem"] {
        let kept = desk.run(&format!(
            "--csv {}",
            name.replace("slide_lj.", "fixtures/slide_lj.").replace("corridor", "fixtures/corridor")
        ));
        assert_eq!(kept.out.replace("fixtures/", ""), desk.run(&format!("--csv {name}")).out);
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_real_slide_is_listed_advised_and_drawn_whatever_its_file_is_called() {
    let desk = Desk::with(&[("renamed", &corpus!().bytes(SLIDE))]);
    desk.run("renamed").says(0, &["g-Lp on ksz_brickjumps", "Run: 20.23 s", "Slide", "1192-1262", "48.01"]);
    desk.run("compare renamed -o best.png")
        .says(0, &["You jumped 637.3", "Perfect input", "> ", "Wrote best.png"]);
    desk.run("chart renamed -o pictures").says(0, &["renamed-contact6.png"]);
    let file = std::io::Cursor::new(desk.get("pictures/renamed-contact6.png"));
    assert_eq!(png::Decoder::new(file).read_info().unwrap().info().size(), (1600, 1000));
}

#[test]
fn every_json_line_meets_the_schema_and_a_wrong_one_does_not() {
    let desk = desk();
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:kzdem", serde_json::from_str(&desk.run("schema").out).unwrap()).unwrap();
    // Each line is held against its own alternative, since the loosest would take any.
    for (alternative, line) in [
        (0, "analyze ."),
        (0, "slide_lj.dem --map slide.bsp"),
        (1, "compare surf.dem"),
        (1, "compare slide_lj.dem --objective height --map slide.bsp"),
        (2, "compare slow_run.dem run.dem"),
        (3, "info run.dem"),
        (4, "info slide.bsp"),
        (5, "theory slide --tilt 80"),
        (6, "missing.dem"),
        (7, "theory slide-jump --height 150 --length 200"),
    ] {
        let schema = compiler.compile(&format!("urn:kzdem#/anyOf/{alternative}"), &mut schemas).unwrap();
        let lines = desk.run(&format!("{line} --json")).lines();
        assert!(!lines.is_empty());
        for mut value in lines {
            assert!(value["schema"] == 1 && schemas.validate(&value, schema).is_ok(), "{line}: {value}");
            value["schema"] = json!("one");
            assert!(schemas.validate(&value, schema).is_err());
        }
    }
}

#[test]
fn the_promised_keys_and_columns_are_there() {
    let desk = desk();
    let has = |value: &Value, at: &str, keys: &str| {
        keys.split(' ').for_each(|key| assert!(value.pointer(&format!("{at}/{key}")).is_some(), "{at}/{key}"))
    };
    let analysis = desk.run("run.dem --json").json();
    has(&analysis, "", "schema file warnings replay/steps replay/explained");
    has(&analysis, "/demo", "map game player network_protocol kind frames duration_s");
    has(
        &analysis,
        "/contacts/0",
        "id kind ride first_frame last_frame normal/2 tilt_deg/value entry_speed/low exit_speed/high",
    );
    has(
        &analysis,
        "/jumps/0",
        "id type takeoff_frame landing_frame strafes sync fog distance/value prestrafe/low max_speed/high",
    );
    has(&analysis, "/runs/0", "start_frame finish_frame time_s source");
    let comparison = desk.run("compare run.dem --json").json();
    has(
        &comparison,
        "/comparisons/0",
        "contact first_frame last_frame objective player optimum losses/0/cause losses/0/amount advice",
    );
    has(&comparison, "/comparisons/0/commands/0", "frame msec yaw forward side");
    assert!(desk.run("frames run.dem").out.starts_with(
        "frame,time_s,msec,x,y,z,vx,vy,vz,raw_vx,raw_vy,raw_vz,yaw,keys,on_ground,source,contact,surface,nx,ny,nz,zone,speed,speed_low,speed_high,\
         u_deg,u_deg_low,u_deg_high,dv,dv_low,dv_high,vertical_gain,vertical_gain_low,vertical_gain_high"
    ));
}

#[test]
fn printed_bounds_still_hold_the_truth() {
    let (desk, take) = (desk(), kzdem_simulate::Scene::named("slide_lj").unwrap().play());
    let rows = rows(&desk.run("frames slide_lj.dem --contact 1").out);
    assert!(rows.len() > 50);
    for row in rows {
        let number = |column: &str| row[column].parse::<f64>().unwrap();
        let [before, after] = [1, 0].map(|back| take.shots()[number("frame") as usize - back].step.player);
        for (name, truth) in
            [("speed", after.speed()), ("vertical_gain", after.velocity.z - before.velocity.z)]
        {
            assert!(
                (number(&format!("{name}_low"))..=number(&format!("{name}_high"))).contains(&truth),
                "{row:?}"
            );
        }
    }
}

#[test]
fn each_way_to_choose_frames_gives_those_frames() {
    let desk = desk();
    let analysis = desk.run("corridor.dem --json").json();
    let at = |pointer: &str| analysis.pointer(pointer).unwrap().as_i64().unwrap();
    for (flag, first, last) in [
        ("--contact 2", at("/contacts/1/first_frame"), at("/contacts/1/last_frame")),
        ("--ride 1", at("/contacts/0/first_frame"), at("/contacts/1/last_frame")),
        ("--jump 1", at("/jumps/0/takeoff_frame"), at("/jumps/0/landing_frame")),
        ("--frames 7", 7, 7),
        ("--frames 200-", 200, at("/demo/frames") - 1),
        ("--time 0:00.495-1.005", 50, 100),
    ] {
        let frames: Vec<i64> = rows(&desk.run(&format!("frames corridor.dem {flag}")).out)
            .iter()
            .map(|row| row["frame"].parse().unwrap())
            .collect();
        assert_eq!(frames, Vec::from_iter(first..=last), "{flag}");
    }
    desk.run("corridor.dem --frames 10-110").says(0, &["Run: 1.00 s, frames 10-110, as you chose"]);
    desk.run("frames corridor.dem --contact 9").says(1, &["corridor.dem", "no contact 9", "1 to 2"]);
    desk.run("chart corridor.dem --frames 9000-9001").says(1, &["corridor.dem", "outside the demo"]);
}

#[test]
fn wrong_usage_exits_with_2() {
    let desk = desk();
    for line in [
        "analyze",
        "run.dem --frames 9-1",
        "run.dem --json --csv",
        "frames run.dem --jump 1 --time 1-2",
        "chart run.dem -o a.jpg",
        "chart run.dem --size 90000x90000",
        "theory slide --tilt NaN",
        "theory slide --rise 3",
        "compare run.dem run.dem --contact 1",
        "simulate nothing",
        "run.dem --lang fr",
    ] {
        desk.run(line).says(2, &["error"]);
    }
}

#[test]
fn text_fits_100_columns_and_every_command_has_an_example() {
    let desk = desk();
    // Its first four jumps are the cheapest way to the table of compared jumps.
    desk.put("lj_practice.dem", &demo("lj_practice"));
    let commands = [
        "analyze",
        "info",
        "frames",
        "chart",
        "compare",
        "export",
        "report",
        "theory",
        "simulate",
        "schema",
        "completions",
    ];
    let helps = commands.map(|command| format!("{command} --help"));
    helps.iter().for_each(|line| desk.run(line).says(0, &["Example"]));
    let others = [
        ".",
        ". --all",
        "corridor.dem --all --map corridor.bsp",
        "slide_lj.dem --map slide.bsp",
        "compare corridor.dem",
        "compare surf.dem",
        "compare slide_lj.dem --map slide.bsp",
        "compare lj_practice.dem --time 0-28",
        "compare slow_run.dem run.dem",
        "theory slide",
        "theory wallslide",
        "info slide.bsp",
    ];
    for line in helps.iter().map(String::as_str).chain(others) {
        let run = desk.run(line);
        assert!(
            run.code == 0
                && run.out.lines().all(|line| line.chars().count() <= 100 && !line.contains('\x1b')),
            "{line}: {}",
            run.out
        );
    }
    desk.run("completions powershell").says(0, &["--objective"]);
}

#[test]
fn a_demo_without_contacts_says_so_and_still_gets_a_chart() {
    let desk = desk();
    desk.run("longjump.dem").says(0, &["No contacts", "frames that could be checked", "LJ"]);
    desk.run("chart longjump.dem").says(0, &["No contacts", "longjump-jump1.png", "longjump-overview.png"]);
}

#[test]
fn theory_follows_its_flags() {
    let desk = Desk::with(&[]);
    for (flags, key, value) in [
        ("wallrun", "best_speed", 278.05),
        ("wallslide --speed 300", "best_u_deg", 87.134),
        ("air --airaccelerate 100", "max_u_deg", 96.892),
        ("air --fps 200", "best_u_deg", 85.986),
        ("slide --weapon-speed 260", "max_climb_tilt_deg", 72.897),
        ("slide --gravity 2500", "max_climb_tilt_deg", 45.0),
        ("slide --rise 132 --run 128 --duck", "max_vertical_gain", 0.0375),
    ] {
        let figure = desk.run(&format!("theory {flags} --json")).json()["figures"][key].as_f64().unwrap();
        assert!((figure - value).abs() < 1e-4 * value + 0.002, "{flags}: {figure}");
    }
}

#[test]
fn two_runs_are_compared_unless_their_maps_differ() {
    let desk = desk();
    desk.run("compare slow_run.dem run.dem -o race.svg")
        .says(0, &["4.18 s behind", "Costliest sections", "Shared contacts", "Wrote race.svg"]);
    desk.put("other.dem", &named_demo("run", "kz_other", b"a"));
    desk.run("compare run.dem other.dem").says(1, &["kzdem_stage", "kz_other", "other.dem"]);
}

#[test]
fn a_map_is_found_where_the_game_keeps_it_and_checked() {
    let (slide, right, wrong) = (demo("slide_lj"), map("slide_lj"), map("corridor"));
    let is_used = |desk: &Desk, flags: &str| {
        desk.run(&format!("cstrike/a.dem --json{flags}")).json()["map_used"] == true
    };
    for place in ["cstrike/maps/kzdem_stage.bsp", "cstrike_downloads/maps/KZDEM_Stage.BSP"] {
        let desk = Desk::with(&[
            ("cstrike/a.dem", &slide),
            ("cstrike/maps/kzdem_stage.bsp", &wrong),
            (place, &right),
        ]);
        assert!(is_used(&desk, "") && !is_used(&desk, " --no-map"));
        Run::of(desk.command().current_dir(desk.path("cstrike")).arg("a.dem"))
            .says(0, &["Map used", "257 x 224"]);
    }
    let desk = Desk::with(&[
        ("cstrike/a.dem", &slide),
        ("cstrike/maps/kzdem_stage.bsp", &wrong),
        ("any/kzdem_stage.bsp", &right),
        ("cut.bsp", &right[..200]),
    ]);
    desk.run("cstrike/a.dem").says(0, &["warning", "another version", "No map used", "Slide"]);
    assert!(is_used(&desk, " --map any") && is_used(&desk, " --map any/kzdem_stage.bsp"));
    for (map, cause) in [
        ("cstrike/maps/kzdem_stage.bsp", "another map"),
        ("cut.bsp", "cut off"),
        (".", "not in"),
        ("none.bsp", "no such file"),
    ] {
        desk.run(&format!("cstrike/a.dem --map {map}")).says(1, &["needs the map kzdem_stage.bsp", cause]);
    }
    desk.run("info any/kzdem_stage.bsp").says(0, &["48.925°", "standing"]);
}

#[test]
fn names_from_a_demo_stay_text_everywhere() {
    let desk = Desk::with(&[(
        "a.dem",
        &named_demo("slide_lj", "../<b>\x1b]0;x\x07", b"=1+1\xff\x1b[2J\xc2\x9b</script><img src=x>"),
    )]);
    for line in [
        "a.dem",
        "info a.dem",
        "a.dem a.dem",
        "a.dem --json",
        "a.dem --csv",
        "compare a.dem a.dem",
        "a.dem --map .",
    ] {
        let run = desk.run(line);
        assert!(
            !(run.out + &run.err).contains(|letter: char| letter.is_control() && letter != '\n'),
            "{line}"
        );
    }
    assert!(rows(&desk.run("a.dem --csv").out)[0]["player"].starts_with("'=1+1"));
    desk.run("report a.dem").says(0, &["Wrote a-report.html"]);
    let page = String::from_utf8(desk.get("a-report.html")).unwrap();
    assert!(page.contains("&lt;img src=x&gt;") && !page.contains("<img") && !page.contains("<b>"));
}

#[test]
fn an_input_is_never_an_output() {
    let slide = demo("slide_lj");
    let desk =
        Desk::with(&[("a.png", &slide), ("a.html", &slide), ("maps/kzdem_stage.bsp", &map("slide_lj"))]);
    for line in [
        "frames a.png -o ./a.png",
        "chart . -o a.png",
        "compare a.html a.png -o a.png",
        "report a.html -o a.html",
    ] {
        desk.run(line).says(1, &["one of the inputs"]);
    }
    desk.run("frames a.png -o maps/kzdem_stage.bsp").says(1, &["never overwrites"]);
    desk.run("frames a.png -o a.html/b.csv").says(1, &["cannot be written"]);
    assert!(
        desk.get("a.png") == slide
            && desk.get("a.html") == slide
            && desk.list("") == ["a.html", "a.png", "maps"]
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = desk();
    for args in [["frames", "practice.dem"], ["--all", "."]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_kzdem"));
        let output = command.current_dir(desk.path("")).args(args).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn simulate_replaces_only_what_it_made() {
    let (real, mut real_map) = (crate::program::named_demo("run", "kz_real", b"someone"), map("run"));
    real_map.push(0);
    let desk = Desk::with(&[("run.dem", &real), ("real.bsp", &real_map)]);
    desk.run("simulate run").says(1, &["run.dem", "never overwrites"]);
    desk.run("simulate run -o own.dem --write-map real.bsp").says(1, &["real.bsp", "never overwrites"]);
    desk.run("simulate run -o both --write-map both").says(1, &["never overwrites"]);
    assert!(desk.get("run.dem") == real && desk.get("real.bsp") == real_map);
    for scene in ["corner", "steep"] {
        desk.run(&format!("simulate {scene} -o own.dem --write-map own.bsp")).says(0, &["Wrote own.bsp"]);
        assert!(desk.get("own.bsp") == map(scene));
    }
}

#[test]
fn a_misplaced_word_gets_a_hint_unless_it_is_a_file() {
    let desk = Desk::with(&[("a.dem", &demo("slide_lj")), ("charts", &demo("corridor"))]);
    desk.run("a.dem --csv jumps").says(2, &["--csv=jumps"]);
    desk.run("chrat a.dem").says(2, &["kzdem chart"]);
    desk.run("a.dem report").says(2, &["kzdem report"]);
    desk.run("charts").says(0, &["WallRun"]);
}

#[test]
fn a_flag_of_another_command_names_that_command() {
    let desk = Desk::with(&[("a.dem", &demo("corner"))]);
    for (line, words) in [
        ("a.dem --open", &["analyze has no --open", "`kzdem report`"][..]),
        ("a.dem -o out.csv", &["kzdem frames DEMO -o out.csv", "--csv > out.csv"]),
        ("a.dem --output=out.json", &["--json > out.json"]),
        ("a.dem -o out.PNG", &["use it with `kzdem chart`\n"]),
        ("a.dem -o out.html", &["use it with `kzdem report`\n"]),
        ("a.dem --contact 1", &["`kzdem frames`, `kzdem chart`, `kzdem compare`"]),
        ("chart a.dem --json", &["chart has no --json", "`kzdem analyze`"]),
        ("a.dem report --open", &["`kzdem report ...`, with the command first"]),
        ("a.dem --jsno", &["there is --json"]),
    ] {
        let run = desk.run(line);
        run.says(2, words);
        assert!(!run.err.contains("-- -"), "{run:?}");
    }
    assert_eq!(desk.list(""), ["a.dem"]);
}

#[test]
fn a_folder_of_maps_need_not_hold_the_map_of_each_of_many_demos() {
    let other = crate::program::named_demo("corridor", "kz_other", b"someone");
    let desk = Desk::with(&[
        ("a.dem", &demo("slide_lj")),
        ("b.dem", &other),
        ("m/kzdem_stage.bsp", &map("slide_lj")),
    ]);
    let run = desk.run("a.dem b.dem --map m --json");
    let lines = run.lines();
    assert_eq!(
        (run.code, &lines[0]["map_used"], &lines[1]["warnings"][0]["code"]),
        (0, &true.into(), &"no_map".into())
    );
    desk.run("b.dem --map m").says(1, &["kz_other.bsp"]);
}

#[test]
fn a_cut_download_says_how_much_is_missing() {
    let whole = demo("slide_lj");
    let warning = Desk::with(&[("a.dem", &whole[..whole.len() / 2])]).run("a.dem").err;
    let lost: usize = warning.split("the last ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!(warning.contains("download it again") && lost.abs_diff(whole.len() / 2) < 1000, "{warning}");
}

#[test]
fn a_stretch_of_a_demo_is_level_with_that_demo() {
    let desk = Desk::with(&[("a.dem", &demo("run"))]);
    for time in ["1-3", "2.5-5", "4-6"] {
        let behind_s =
            desk.run(&format!("compare a.dem a.dem --time {time} --json")).json()["difference_s"].clone();
        assert!(behind_s.as_f64().unwrap().abs() < 0.005, "{time}: {behind_s}");
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_zone_with_no_frames_is_0_percent() {
    let text = Desk::with(&[("a.dem", &corpus!().bytes(corpus::SLIDE))]).run("a.dem --all").out;
    let cells = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(cells.contains(" 48.4° 0% 100% - 100% 0% "), "{text}");
}
