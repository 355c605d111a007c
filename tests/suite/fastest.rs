//! The `engine` line of a whole run.

use glam::DVec3;
use kzdem::Reader;
use kzdem_analysis::{Analysis, Run};
use kzdem_coach::{Breach, Effort, FastestLine, SearchCount};
use kzdem_map::Map;
use kzdem_physics::{Player, Settings, step};
use kzdem_simulate::{Aim, Brush, Recorder, Stage, Take};

use crate::corpus;
use crate::corpus::analyse_with;
use crate::program::Desk;
use crate::review::over_a_gap;
use crate::scenes::*;

/// Enough for these small scenes.
const QUICK: Effort = Effort { steps_per_s: 40_000, ..Effort::DEFAULT };
const TELEPORT: [(&str, &str); 2] = [("classname", "trigger_teleport"), ("target", "there")];

/// A line that has passed its check, and whose progress was counted to the end.
#[track_caller]
fn search(analysis: &Analysis, run: &Run, effort: Effort) -> FastestLine {
    let count = SearchCount::default();
    let line = FastestLine::of(analysis, run, effort, &count).unwrap();
    assert_eq!(line.check(analysis, run), Ok(()));
    assert_eq!(count.done(), count.planned());
    assert!(line.time.seconds <= run.time_s);
    line
}

/// The line of `take`, and the player's time.
#[track_caller]
fn line_of(take: &Take) -> (FastestLine, f64) {
    let analysis = mapped_analysis_of(take);
    let run = whole(&analysis);
    (search(&analysis, &run, QUICK), run.time_s)
}

/// Walks from the map's origin through `corners`.
pub fn walk(stage: &Stage, corners: &[[f64; 2]]) -> Take {
    let mut take = Take::standing(stage, [0.0; 3]);
    walk_on(take.hold(3, NONE, Aim::Yaw(0.0)), corners);
    take
}

fn walk_on(take: &mut Take, corners: &[[f64; 2]]) {
    for &corner in corners {
        let left = |player: &Player| glam::DVec2::from(corner) - player.origin.truncate();
        for _ in 0..2000 {
            let way = left(take.player());
            if way.length() > 8.0 {
                take.hold(1, W, Aim::Yaw(way.to_angle().to_degrees()));
            }
        }
    }
}

fn open_floor() -> Stage {
    Stage::new([floor()])
}

fn is_unbroken(line: &FastestLine) -> bool {
    line.frames.iter().all(|frame| frame.kept.is_none())
}

fn top_speed(line: &FastestLine) -> f64 {
    line.frames.iter().map(|frame| frame.player.speed()).fold(0.0, f64::max)
}

#[test]
fn a_line_is_one_list_of_stock_commands_that_leaves_out_the_falls() {
    let take = over_a_gap(1);
    let (line, _) = line_of(&take);
    let (_, clean_s) = line_of(&over_a_gap(0));
    assert!(is_unbroken(&line) && line.time.seconds < 0.85 * clean_s, "{:?} {clean_s}", line.time);
    assert!((line.frames.len() as f64 / 100.0 - line.time.seconds).abs() < 1e-9);

    let map = Map::parse(take.bsp()).unwrap();
    let mut player = line.start;
    for frame in &line.frames {
        let full = if player.previous_buttons.contains(W) { 250.0 } else { 200.0 };
        assert_eq!((frame.command.forward, frame.command.msec), (full, 10));
        assert_eq!(frame.command, frame.command.as_sent());
        player = step(&player, &frame.command, &Settings::default(), &map.scene()).player;
    }
    assert!(player.origin.distance(DVec3::new(700.0, take.player().origin.y, 68.0)) < 48.0, "{player:?}");
}

#[test]
fn the_same_run_has_the_same_line_on_any_number_of_threads() {
    let take = walk(&open_floor(), &[[300.0, 0.0]]);
    let desk = Desk::with(&[("a.dem", &Recorder::default().record(&take)), ("a.bsp", take.bsp())]);
    let [one, three] = ["1", "3"].map(|threads| {
        let words = ["export", "a.dem", "--map", "a.bsp", "-o", "line.csv"];
        desk.command().env("RAYON_NUM_THREADS", threads).args(words).assert().success();
        desk.get("line.csv")
    });
    assert!(one == three);
}

#[test]
fn a_line_goes_out_and_back_with_the_route_although_the_finish_is_near() {
    let (line, _) = line_of(&walk(&open_floor(), &[[600.0, 0.0], [0.0, 40.0]]));
    let furthest = line.frames.iter().map(|frame| frame.player.origin.x).fold(0.0, f64::max);
    assert!((460.0..560.0).contains(&furthest), "{furthest}");
}

#[test]
fn a_line_keeps_the_rules_that_the_players_jumps_show() {
    let hops = |settings: Settings| {
        let player = *Take::standing(&open_floor(), [0.0; 3]).player();
        let mut take = Take::new(&open_floor(), settings, player);
        take.hold(40, W, Aim::Yaw(0.0));
        for _ in 0..6 {
            take.hold(1, JUMP, Aim::Still).strafe(10, 5.0, NONE, |player| player.on_ground);
        }
        line_of(&take).0
    };
    let stock = Settings::default();
    let [capped, free, auto] =
        [stock, Settings { jump_speed_cap: false, ..stock }, Settings { auto_bhop: true, ..stock }].map(hops);
    assert!(capped.settings.jump_speed_cap && !capped.settings.auto_bhop);
    assert!(!free.settings.jump_speed_cap && auto.settings.auto_bhop);
    assert!(top_speed(&free) > top_speed(&capped) + 50.0, "{} {}", top_speed(&free), top_speed(&capped));
}

#[test]
fn a_line_takes_the_players_own_command_lengths() {
    let mut take = Take::standing(&open_floor(), [0.0; 3]);
    take.fps = Some(131.0);
    walk_on(&mut take, &[[400.0, 0.0]]);
    let (line, _) = line_of(&take);
    // The line starts after the second frame, since a demo holds no state for its first.
    let mut lengths = line.frames.iter().zip(&take.shots()[2..]);
    assert!(is_unbroken(&line) && lengths.all(|(frame, shot)| frame.command.msec == shot.command.msec));
}

#[test]
fn a_line_keeps_out_of_the_triggers_that_the_player_went_round() {
    let corners = [[300.0, 0.0], [300.0, 300.0]];
    let inside = || Brush::block([60.0, 40.0, 0.0], [260.0, 240.0, 300.0]);
    let is_inside = |line: &FastestLine| {
        let mut origins = line.frames.iter().map(|frame| frame.player.origin);
        origins.any(|at| (44.0..276.0).contains(&at.x) && (24.0..256.0).contains(&at.y))
    };
    assert!(is_inside(&line_of(&walk(&open_floor(), &corners)).0));
    let hurt = [("classname", "trigger_hurt"), ("dmg", "1000")];
    let push = [("classname", "trigger_push"), ("speed", "600"), ("angles", "0 45 0")];
    for trigger in [&TELEPORT[..], &hurt, &push] {
        let (line, _) = line_of(&walk(&open_floor().with_entity(inside(), trigger), &corners));
        assert!(is_unbroken(&line) && !is_inside(&line), "{trigger:?}");
    }
}

#[test]
fn a_line_takes_the_players_push_and_teleport() {
    let push = [("classname", "trigger_push"), ("speed", "400"), ("angles", "0 0 0")];
    let stage = (open_floor().with_entity(Brush::block([200.0, -60.0, 0.0], [260.0, 60.0, 200.0]), &push))
        .with_entity(Brush::block([700.0, -60.0, 0.0], [760.0, 60.0, 200.0]), &TELEPORT);
    let mut take = Take::standing(&stage, [0.0; 3]);
    take.until(W, Aim::Yaw(0.0), |player| player.origin.x > 684.0).teleport(DVec3::new(0.0, 2000.0, 37.0));
    walk_on(&mut take, &[[500.0, 2000.0]]);
    let (line, player_s) = line_of(&take);
    assert!(line.frames.iter().any(|frame| frame.player.base_velocity.x == 400.0));
    let kept: Vec<_> = line.frames.iter().filter(|frame| frame.kept.is_some()).collect();
    assert!(matches!(kept[..], [arrival] if arrival.player.origin.y.round() == 2000.0), "{kept:?}");
    assert!(line.time.seconds < 0.9 * player_s);
}

#[test]
fn a_line_climbs_stairs_and_a_ladder() {
    let stairs = (0..6).map(|at| {
        Brush::block([100.0 + 24.0 * f64::from(at), -200.0, 0.0], [900.0, 200.0, 16.0 * f64::from(at + 1)])
    });
    let wall = Brush::block([400.0, -200.0, 0.0], [900.0, 200.0, 500.0]);
    let stage = Stage::new(stairs.chain([floor(), wall])).with_entity(
        Brush::block([396.0, -24.0, 96.0], [400.0, 24.0, 500.0]),
        &[("classname", "func_ladder")],
    );
    let take = walk(&stage, &[[600.0, 0.0]]);
    assert!(take.player().origin.z > 500.0);
    let (line, player_s) = line_of(&take);
    assert!(is_unbroken(&line) && line.time.seconds < 0.8 * player_s, "{:?} {player_s}", line.time);
}

#[test]
fn a_line_follows_the_player_through_what_cannot_be_replayed() {
    let ledge = Stage::new([floor(), Brush::block([620.0, -200.0, 0.0], [2000.0, 200.0, 400.0])]);
    let mut lifted = walk(&ledge, &[[600.0, 0.0]]);
    lifted.hold(40, NONE, Aim::Still);
    for _ in 0..100 {
        lifted
            .hold(1, NONE, Aim::Still)
            .intervene(|player| (player.origin.z, player.velocity.z) = (player.origin.z + 4.5, 0.0));
    }
    lifted.intervene(|player| player.velocity.x = 200.0);
    walk_on(&mut lifted, &[[1300.0, 0.0]]);
    let mut teleported = walk(&ledge, &[[600.0, 0.0]]);
    teleported.hold(40, NONE, Aim::Still).teleport(DVec3::new(800.0, 0.0, 437.0));
    walk_on(&mut teleported, &[[1300.0, 0.0]]);

    for (take, kept_s) in [(lifted, 0.5..2.2), (teleported, 0.01..1.0)] {
        let (line, player_s) = line_of(&take);
        assert!(kept_s.contains(&line.time.kept_s), "{:?}", line.time);
        assert!(line.frames[0].kept.is_none() && line.frames.last().unwrap().kept.is_none());
        assert!(line.time.seconds < player_s - 0.5, "{:?} {player_s}", line.time);
    }
}

#[test]
fn a_remote_recording_has_an_unbroken_line_too() {
    let mut take = over_a_gap(0);
    take.hold(30, NONE, Aim::Still);
    let analysis = analyse_with(&remote().record(&take), &Map::parse(take.bsp()).unwrap());
    let run = whole(&analysis);
    let line = search(&analysis, &run, QUICK);
    assert!(is_unbroken(&line) && line.time.seconds < 0.85 * run.time_s, "{:?}", line.time);
}

#[test]
fn the_check_finds_each_kind_of_breach() {
    let corners = [[300.0, 0.0], [300.0, 300.0]];
    let analysis = mapped_analysis_of(&walk(&open_floor(), &corners));
    let run = whole(&analysis);
    let line = search(&analysis, &run, QUICK);
    let breach = |change: fn(&mut FastestLine)| {
        let mut line = line.clone();
        change(&mut line);
        line.check(&analysis, &run).err()
    };
    assert_eq!(breach(|line| line.start.velocity.x = 100.0), Some(Breach::Start));
    assert_eq!(breach(|line| line.frames[0].command.forward = 250.0), Some(Breach::Command));
    assert_eq!(breach(|line| line.frames[9].command.msec = 1), Some(Breach::Command));
    assert_eq!(breach(|line| line.frames[9].command.yaw_deg = 180.0), Some(Breach::State));
    assert_eq!(breach(|line| line.frames.truncate(line.frames.len() - 1)), Some(Breach::Unfinished));

    let in_other = |take: Take| {
        let other = mapped_analysis_of(&take);
        line.check(&other, &whole(&other)).err()
    };
    assert_eq!(in_other(walk(&open_floor(), &[[0.0, 300.0], [300.0, 300.0]])), Some(Breach::OffRoute));
    let trap = Brush::block([60.0, 40.0, 0.0], [260.0, 240.0, 300.0]);
    assert_eq!(in_other(walk(&open_floor().with_entity(trap, &TELEPORT), &corners)), Some(Breach::Trigger));
}

#[test]
fn a_lead_that_comes_from_stopping_short_of_the_finish_is_named() {
    let take = walk(&open_floor(), &[[600.0, 0.0]]);
    let desk = Desk::with(&[("a.dem", &Recorder::default().record(&take)), ("a.bsp", take.bsp())]);
    // At 250 u/s the last 32 units take 0.12 s.
    desk.run("review a.dem --map a.bsp --frames 100-130")
        .says(0, &["a stretch of 0.30 s", "before the finish", "at 0.18 s"]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_lines_of_real_runs_reach_the_times_of_another_search() {
    let corpus = corpus!();
    for (name, frames, reference_s) in [
        ("labelled/onlyjump.dem", Some(2300..=3299), 7.80),
        ("simulated/surf_ski_2.dem", Some(8..=927), 6.24),
        ("replays/bkz_goldbhop_0_0_1_pure.dat", None, 35.70),
    ] {
        let demo = Reader::new().maps_at(corpus.path("maps")).open(corpus.path(name)).unwrap();
        let analysis = demo.analysis();
        let stretch =
            frames.and_then(|frames| Run::manual(analysis, analysis.timeline().indices_of(frames)?));
        let line = search(analysis, &stretch.unwrap_or_else(|| whole(analysis)), Effort::DEFAULT);
        assert!(line.time.seconds <= reference_s && is_unbroken(&line), "{name}: {:?}", line.time);
    }
}

#[test]
fn a_line_crawls_through_a_tunnel_and_swims() {
    let roof = Brush::block([200.0, -300.0, 44.0], [400.0, 300.0, 400.0]);
    let mut crawl = Take::standing(&Stage::new([floor(), roof]), [0.0; 3]);
    crawl.until(W, Aim::Yaw(0.0), |player| player.origin.x > 130.0);
    walk_on(crawl.until(W | DUCK, Aim::Still, |player| player.origin.x > 420.0), &[[600.0, 0.0]]);
    let water = [("classname", "func_water"), ("skin", "-3")];
    let pool = open_floor().with_entity(Brush::block([200.0, -300.0, 0.0], [500.0, 300.0, 300.0]), &water);
    for take in [crawl, walk(&pool, &[[700.0, 0.0]])] {
        let (line, player_s) = line_of(&take);
        assert!(is_unbroken(&line) && line.time.seconds < 0.95 * player_s, "{:?} {player_s}", line.time);
    }
}

#[test]
fn a_line_makes_a_row_of_long_jumps_over_small_blocks() {
    // Each gap is 220 units, and each block is 96 long.
    let block = |at: i32| {
        let x = 316.0 * f64::from(at);
        Brush::block([x - 96.0, -32.0, -40.0], [x, 32.0, 0.0])
    };
    let stage = Stage::new((0..7).map(block));
    let mut take = Take::standing(&stage, [-100.0, 0.0, 0.0]);
    for at in 0..6 {
        let edge = 316.0 * f64::from(at);
        take.until(W, Aim::Yaw(0.0), |player| player.origin.x > edge + 12.0).hold(1, JUMP, Aim::Still);
        take.strafe(8, 5.0, NONE, |player| player.velocity.z < -240.0)
            .until(DUCK, Aim::Still, |player| player.on_ground || player.origin.z < 0.0);
        assert!(take.player().on_ground, "{at} {:?}", take.player());
        take.hold(140, NONE, Aim::Still);
    }
    let (line, player_s) = line_of(&take);
    assert!(is_unbroken(&line) && line.time.seconds < 0.6 * player_s, "{:?} {player_s}", line.time);
}
