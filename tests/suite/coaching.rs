//! What `compare`, `chart` and `theory slide-jump` give to people and to scripts.

use std::sync::OnceLock;

use kzdem::analysis::Finish;
use kzdem::coach::Agenda;
use kzdem::coach::Objective;
use kzdem::report::text;
use kzdem::{Language, Part, Reader, Source};
use kzdem_map::Map;
use kzdem_physics::{Buttons, Command, DVec3, Player, Settings, step};
use serde_json::Value;

use crate::program::{Desk, demo, named_demo};
use crate::translations::{columns, english_words};

const DEMO: &[u8] = include_bytes!("../../fixtures/slide_lj.dem");
const MAP: &[u8] = include_bytes!("../../fixtures/slide_lj.bsp");

/// The JSON of the fixture with its map. It is shared, since the search takes a while.
fn slide_jump() -> &'static Value {
    static OUTPUT: OnceLock<Value> = OnceLock::new();
    OUTPUT.get_or_init(|| {
        Desk::with(&[("a.dem", DEMO), ("a.bsp", MAP)]).run("compare a.dem --map a.bsp --json").json()
    })
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn vector(value: &Value) -> DVec3 {
    DVec3::from([0, 1, 2].map(|at| number(&value[at])))
}

fn buttons(value: &Value) -> Buttons {
    Buttons::from_bits_retain(number(value) as u16)
}

/// Each of `commands` with the states before and after it, in the fixture's map.
fn replay(start: &Value, commands: &Value) -> Vec<(Player, Command, Player)> {
    let map = Map::parse(MAP).unwrap();
    let mut player = Player {
        origin: vector(&start["origin"]),
        velocity: vector(&start["velocity"]),
        ducked: start["ducked"] == true,
        max_speed: number(&start["max_speed"]),
        stamina_ms: number(&start["stamina_ms"]),
        previous_buttons: buttons(&start["previous_buttons"]),
        ..Player::default()
    };
    let play = |command: &Value| {
        let command = Command {
            msec: number(&command["msec"]) as u8,
            yaw_deg: number(&command["yaw"]),
            forward: number(&command["forward"]),
            side: number(&command["side"]),
            buttons: buttons(&command["buttons"]),
            ..Command::default()
        };
        let before = player;
        player = step(&player, &command, &Settings::default(), &map.scene()).player;
        (before, command, player)
    };
    list(commands).iter().map(play).collect()
}

fn distance(jump: &Value, commands: &Value) -> f64 {
    let takeoff = vector(&jump["takeoff"]);
    let (before, command, after) = *replay(&jump["start"], commands).last().unwrap();
    let finish =
        Finish::in_step(&before, &after, number(&jump["level_z"]), &command, &Settings::default()).unwrap();
    finish.point.distance(takeoff.truncate()) + 32.0
}

#[test]
fn a_jumps_lines_and_tips_replay_from_the_json_alone() {
    let jump = &slide_jump()["jumps"][0];
    let player = number(&jump["player"]);
    let [human, engine] = ["human", "engine"].map(|name| {
        let line = &jump["lines"][name];
        assert_eq!(number(&line["commands"][0]["frame"]), number(&jump["takeoff_frame"]) + 1.0);
        let replayed = distance(jump, &line["commands"]);
        assert!(
            (replayed - number(&line["value"])).abs() < 0.01,
            "{name}: {replayed}, not {}",
            line["value"]
        );
        replayed
    });
    assert!(player < human && human <= engine && engine <= number(&jump["bound"]));
    let lost: f64 = list(&jump["phases"]).iter().map(|phase| number(&phase["amount"])).sum();
    assert!((lost - (human - player)).abs() < 0.01);

    assert!((1..=3).contains(&list(&jump["tips"]).len()));
    for tip in list(&jump["tips"]) {
        let worth = distance(jump, &tip["commands"]) - player;
        assert!((worth - number(&tip["worth"])).abs() < 0.1, "{worth}: {}", tip["text"]);
        assert!(
            tip["text"].as_str().unwrap().contains(&format!("(+{:.1} units", number(&tip["typical_worth"])))
        );
        assert!(number(&tip["success"]) >= 0.8 && tip["start"] == jump["start"]);
    }
}

#[test]
fn a_rides_lines_replay_from_the_json_alone() {
    let ride = &slide_jump()["rides"][0];
    for name in ["human", "engine"] {
        let line = &ride["lines"][name];
        assert_eq!(line["commands"][0]["frame"], ride["first_frame"]);
        let (.., end) = *replay(&ride["start"], &line["commands"]).last().unwrap();
        assert!((end.velocity.length() - number(&line["value"])).abs() < 0.05, "{name}");
        assert!(number(&line["value"]) >= number(&ride["player"]));
    }
}

/// The degrees to the left that the words of a tip ask for in all.
fn said_turn_deg(text: &str) -> f64 {
    let size: f64 = text.split_once('°').unwrap().0.rsplit(' ').next().unwrap().parse().unwrap();
    if text.contains("left") != text.contains("more slowly") { size } else { -size }
}

#[test]
fn a_tips_words_give_the_turn_of_the_view_in_its_commands() {
    let demo = Reader::new().open("fixtures/slide_lj.dem").unwrap();
    let for_height =
        Desk::with(&[("a.dem", DEMO)]).run("compare a.dem --contact 1 --objective height --json").json();
    let compared =
        [&slide_jump()["jumps"][0], &slide_jump()["comparisons"][0], &for_height["comparisons"][0]];
    let tips = compared.iter().flat_map(|entry| list(&entry["tips"]));
    let turns: Vec<&Value> = tips
        .filter(|tip| tip["text"].as_str().unwrap().contains("than you did") && !tip["turn_deg"].is_null())
        .collect();
    assert!(turns.len() >= 2);
    for tip in turns {
        let text = tip["text"].as_str().unwrap();
        let own = demo.analysis().frames().find(|frame| tip["last_frame"] == frame.number()).unwrap();
        let changed =
            list(&tip["commands"]).iter().find(|command| command["frame"] == tip["last_frame"]).unwrap();
        let turn_deg = (number(&changed["yaw"]) - own.command().unwrap().yaw_deg + 540.0) % 360.0 - 180.0;
        assert!((turn_deg - number(&tip["turn_deg"])).abs() < 0.02, "{turn_deg}: {text}");
        assert!((said_turn_deg(text) - turn_deg).abs() < 0.02, "{turn_deg}: {text}");
    }
    for contact in &compared[1..] {
        let texts: Vec<Value> = list(&contact["tips"]).iter().map(|tip| tip["text"].clone()).collect();
        assert_eq!(list(&contact["advice"]), texts);
        assert!(number(&contact["bound"]) >= number(&contact["optimum"]));
    }
}

#[test]
fn the_answer_comes_first_in_every_language_and_says_what_was_left_out() {
    let reader = Reader::new();
    let mut demos = Vec::new();
    let source = Source::from_bytes("a.dem", named_demo("practice", "карта", "玩家".as_bytes()));
    reader.unpack(&source, |found| {
        if let kzdem::Found::Input(input) = found {
            demos.push(reader.analyse(input).unwrap());
        }
    });
    let demo = &demos[0];
    let mut agenda = Agenda::notable(&demo.subject(Language::English).selection);
    (agenda.budget.jumps.searches, agenda.budget.rides.searches) = (1, 1);
    agenda.parts.retain(|part| part.contact().is_none_or(|id| id <= 3));
    let coaching = demo.coach(&agenda);
    let best = &coaching.jumps[0];
    let count =
        |parts: &[Part], id_of: fn(Part) -> Option<usize>| parts.iter().copied().filter_map(id_of).count();
    assert_eq!((Part::Jump(best.jump), best.objective), (agenda.parts[0], Objective::Distance));
    let unsearched_jumps = count(&coaching.unsearched, Part::jump);
    assert_eq!(unsearched_jumps, count(&agenda.parts, Part::jump) - 1);
    assert_eq!(
        count(&coaching.unsearched, Part::ride),
        count(&agenda.parts, Part::ride) - 2,
        "one is searched, and one is in the jump"
    );

    for &language in Language::ALL {
        let text = text::coaching(&demo.subject(language), &coaching);
        let opening = text.lines().take(6).collect::<Vec<_>>().join(" ");
        let has = |value: &f64| opening.contains(&format!("{value:.1}"));
        assert!([best.player, best.human.value].iter().all(has), "{text}");
        assert!(text.lines().all(|line| columns(line) <= 100) && !text.contains(['{', '}']), "{text}");
        assert!(
            language == Language::English || english_words(&text).is_empty(),
            "{:?}",
            english_words(&text)
        );
    }
    let text = text::coaching(&demo.subject(Language::English), &coaching);
    let left_out = format!("{unsearched_jumps} lesser jumps were not searched");
    let order = ["Jump ", "You hit the ramp at", "Ride ", &left_out, "--all"];
    assert!(order.map(|words| text.find(words).expect(words)).is_sorted(), "{text}");
}

#[test]
fn a_jump_is_chosen_drawn_and_reported_for_any_objective() {
    let desk = Desk::with(&[("a.dem", &demo("longjump"))]);
    let value = |objective: &str| {
        let output = desk.run(&format!("compare a.dem --jump 1 --objective {objective} --json")).json();
        assert_eq!(output["jumps"][0]["objective"], objective);
        number(&output["jumps"][0]["player"])
    };
    assert!((44.0..64.0).contains(&value("height")) && value("speed") > 270.0);
    desk.run("compare a.dem --jump 1 --title Mine -o a.svg")
        .says(0, &["You jumped", "Nothing can pass", "Wrote a.svg"]);
    let svg = String::from_utf8(desk.get("a.svg")).unwrap();
    assert!(svg.contains("Mine") && svg.contains("Rate of turn"));
    desk.run("compare a.dem --jump 9").says(1, &["jump 9"]);

    desk.run("chart a.dem --kind card").says(0, &["a-jump1-card.png"]);
    let card = std::io::Cursor::new(desk.get("a-jump1-card.png"));
    assert_eq!(png::Decoder::new(card).read_info().unwrap().info().size(), (1200, 800));
    desk.run("chart a.dem --jump 1 --panel 9").says(1, &["from 1 to 5"]);
    desk.run("chart a.dem --kind card --frames 1-9").says(2, &["--jump N"]);
    desk.run("chart a.dem --panel 1 -o a.gif").says(2, &["--panel"]);

    desk.run("report a.dem -o a.html").says(0, &["a.html"]);
    let stored = crate::viewer::Stored::of(&desk.get("a.html"));
    assert!(stored.mentions("within your reach") && stored.mentions("Rate of turn"));
}

#[test]
fn the_slide_jump_of_theory_is_played_on_the_ramp_that_was_asked_for() {
    let desk = Desk::with(&[]);
    let flags = "--tilt 52 --height 150 --length 200 --platform 140 --prestrafe 260";
    let run = desk.run(&format!("theory slide-jump {flags} --json -o a.svg"));
    let answer = run.json();
    let settings =
        ["tilt_deg", "height", "length", "platform", "prestrafe"].map(|key| number(&answer["settings"][key]));
    assert_eq!(settings, [52.0, 150.0, 200.0, 140.0, 260.0]);
    let longest = &answer["longest"];
    assert!((vector(&longest["takeoff"]).z - 140.0).abs() < 0.1);
    assert!((vector(&longest["start"]["velocity"]).x - 260.0).abs() < 1.0);
    // No jump from the flat goes so far.
    let engine = number(&longest["lines"]["engine"]["value"]);
    assert!(300.0 < engine && engine <= number(&longest["bound"]));
    assert!(String::from_utf8(desk.get("a.svg")).unwrap().contains("52°"));

    desk.run("theory slide-jump --tilt 30").says(1, &["45.6°"]);
    desk.run("theory slide-jump --speed 300").says(2, &["--prestrafe"]);
    desk.run("theory slide --duck").says(0, &["too steep to climb"]);
    assert!(!desk.run("theory slide").out.contains("too steep to climb"));
    desk.run("theory air --platform 30").says(2, &["--platform", "slide-jump"]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_record_jump_outranks_standing_at_a_wall_and_choosing_that_says_so() {
    let desk = Desk::with(&[("a.dem", &crate::corpus!().bytes(crate::corpus::JUMP))]);
    let run = desk.run("compare a.dem");
    assert!(run.out.contains("You jumped 274.7 units") && !run.out.contains("#1 WallRun"), "{run:?}");
    desk.run("chart a.dem -o a.svg").says(0, &["best jump"]);
    assert!(String::from_utf8(desk.get("a.svg")).unwrap().contains("DCJ, jump 1"));
    desk.run("compare a.dem --contact 1").says(0, &["#1 WallRun", "contact 1 is not notable"]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn no_tip_says_to_slow_a_turn_that_goes_both_ways() {
    let desk = Desk::with(&[("a.dem", &crate::corpus!().bytes(crate::corpus::SLIDE))]);
    let output = desk.run("compare a.dem --json").json();
    let mut both_ways = 0;
    for tip in list(&output["jumps"]).iter().flat_map(|jump| list(&jump["tips"])) {
        let text = tip["text"].as_str().unwrap();
        let frames = number(&tip["first_frame"]) - 1.0..=number(&tip["last_frame"]);
        let changed =
            list(&tip["commands"]).iter().filter(|command| frames.contains(&number(&command["frame"])));
        let yaws: Vec<f64> = changed.map(|command| number(&command["yaw"])).collect();
        let steps = yaws.windows(2).map(|pair| (pair[1] - pair[0] + 540.0) % 360.0 - 180.0);
        let [left, right] =
            [1.0, -1.0].map(|side| steps.clone().map(|step| (side * step).max(0.0)).sum::<f64>());
        if !tip["turn_deg"].is_null() && left.min(right) > 0.25 * left.max(right) {
            both_ways += 1;
            assert!(text.contains("further"), "{left}° left and {right}° right: {text}");
        }
    }
    assert!(both_ways > 0);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn choosing_a_bump_or_its_ride_says_why_there_is_no_answer() {
    let desk = Desk::with(&[("a.dem", &crate::corpus!().bytes(crate::corpus::SLIDE))]);
    desk.run("compare a.dem --contact 1").says(0, &["contact 1 is only a bump", "too short to steer"]);
    desk.run("compare a.dem --ride 1").says(0, &["#1 has no optimum"]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_surf_ride_says_what_its_line_costs_in_time_and_marks_the_contact_that_is_cut_off() {
    let desk = Desk::with(&[("a.dem", &crate::corpus!().bytes("simulated/surf_egypt.dem"))]);
    let ride = &desk.run("compare a.dem --ride 1 --json").json()["rides"][0];
    let own_frames = number(&ride["last_frame"]) - number(&ride["first_frame"]) + 1.0;
    let delay_s = (list(&ride["lines"]["human"]["commands"]).len() as f64 - own_frames) / 100.0;
    let when = match delay_s {
        0.0 => "when you did".into(),
        ..0.0 => format!("{:.2} s sooner", -delay_s),
        _ => format!("{delay_s:.2} s later"),
    };
    let out = desk.run("compare a.dem --ride 1").out;
    assert!(out.split_whitespace().collect::<Vec<_>>().join(" ").contains(&when), "{when}: {out}");
    let out = desk.run("compare a.dem --all").out;
    assert!(out.contains("left after the touch: 3-D speed at the exit"), "{out}");
    let marked: Vec<&str> = out.lines().filter(|line| line.ends_with("cut off")).collect();
    assert!(matches!(marked[..], [row] if row.contains("485-540")), "{out}");
}
