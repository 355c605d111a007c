//! The lines for time: each is played in the map, and has to be where the player went on, and sooner.

use std::ops::Range;

use kzdem_analysis::Analysis;
use kzdem_coach::{JumpComparison, Line, NotComparable, Objective, RideComparison};
use kzdem_map::Map;
use kzdem_physics::{Command, Player};
use kzdem_simulate::{Aim, Brush, Stage, Take};

use crate::corpus;
use crate::line_rules::*;
use crate::program::{Desk, demo, map};
use crate::scenes::*;

/// Plays `line`, which stands in for the frames at `indices`, and returns the seconds that it truly wins.
#[track_caller]
fn seconds_won(analysis: &Analysis, map: &Map, indices: Range<usize>, start: Player, line: &Line) -> f64 {
    let last = analysis.frame(indices.end - 1).unwrap();
    let (own, commands) = (last.player().unwrap(), commands(&line.frames));
    let end = *play(start, &commands, last.settings(), &map.scene()).last().unwrap();
    // Without the map the ramps are known only within the demo's rounding.
    let (reach, slack) = if analysis.timeline().has_map() { (16.01, 0.01) } else { (24.0, 3.0) };
    let way = own.velocity.truncate();
    assert!(end.origin.distance(own.origin) <= reach, "{end:?} for {own:?}");
    assert!(way.angle_to(end.velocity.truncate()).to_degrees().abs() <= 5.0 + slack, "{end:?} for {own:?}");
    assert!(end.velocity.length() >= own.velocity.length() - slack, "{end:?} for {own:?}");
    assert!(end.on_ground == own.on_ground && end.stamina_ms <= own.stamina_ms + 1.0, "{end:?} for {own:?}");

    let [own_s, line_s] =
        [own_commands(analysis, indices), commands].map(|all| all.iter().map(Command::seconds).sum::<f64>());
    let won_s = own_s - line_s + (end.origin - own.origin).truncate().dot(way.normalize()) / end.speed();
    assert!((won_s - line.value).abs() < 0.012, "{won_s} and not {}", line.value);
    won_s
}

/// What the `human` and the `engine` line of the first jump win.
#[track_caller]
fn jump_gains(take: &Take, has_map: bool) -> [f64; 2] {
    let analysis = if has_map { mapped_analysis_of(take) } else { analysis_of(take) };
    let jump = &analysis.jumps()[0];
    let best = JumpComparison::of(&analysis, jump, Objective::Time).unwrap();
    let steered = jump.indices.start + 1..jump.indices.end;
    assert_human(&commands(&best.human.frames), &own_commands(&analysis, steered.clone()), "the jump");
    let map = Map::parse(take.bsp()).unwrap();
    [&best.human, &best.engine].map(|line| seconds_won(&analysis, &map, steered.clone(), best.start, line))
}

#[track_caller]
fn ride_gains(analysis: &Analysis, map: &Map) -> [f64; 2] {
    let best =
        RideComparison::aiming_at(analysis, RideComparison::rides(analysis)[0], Objective::Time).unwrap();
    let indices = best.indices(analysis).unwrap();
    [best.human, best.engine]
        .map(|line| seconds_won(analysis, map, indices.clone(), best.start, &line.unwrap()))
}

/// A jump off a block `height` high, with lazy strafes and no duck.
fn lazy_jump(height: f64) -> Take {
    let stage = Stage::new([floor(), Brush::block([-500.0, -200.0, -8.0], [0.0, 200.0, height])]);
    let mut take = Take::standing(&stage, [-300.0, 0.0, height]);
    take.until(W, Aim::Yaw(0.0), |player| player.origin.x > 0.0).hold(1, W | JUMP, Aim::Still);
    take.swing(15, A, [1.0; 2]).swing(20, D, [-1.5; 2]).swing(20, A, [1.5; 2]).swing(12, D, [-1.0; 2]);
    take.until(D, Aim::Still, |player| player.on_ground).hold(10, W, Aim::Still);
    take
}

#[test]
fn a_jumps_line_lands_where_the_player_did_and_is_ahead() {
    for has_map in [false, true] {
        for (take, least_s) in [(lazy_jump(0.0), 0.005), (lazy_jump(100.0), 0.005), (scene("slide_lj"), 0.05)]
        {
            let [human, engine] = jump_gains(&take, has_map);
            assert!(human > least_s && engine >= human - 0.002, "map {has_map}: {human} {engine}");
        }
    }
}

#[test]
fn a_rides_line_leaves_sooner_and_no_slower() {
    let take = scene("surf");
    for analysis in [analysis_of(&take), mapped_analysis_of(&take)] {
        let [human, engine] = ride_gains(&analysis, &Map::parse(take.bsp()).unwrap());
        assert!(human > 0.01 && engine >= human - 0.002, "{human} {engine}");
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_surf_demos_rides_are_left_half_a_second_sooner() {
    for name in ["surf_ski_2", "surf_egypt"] {
        let map = Map::parse(&corpus!().bytes(&format!("maps/{name}.bsp"))).unwrap();
        let [human, engine] = ride_gains(&corpus!().analyse_with_map(&format!("simulated/{name}.dem")), &map);
        assert!(human > 0.5 && engine >= human, "{name}: {human} {engine}");
    }
}

#[test]
fn a_jump_on_the_spot_cannot_be_made_sooner() {
    let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
    take.hold(5, NONE, Aim::Yaw(0.0)).hold(1, JUMP, Aim::Still).hold(80, NONE, Aim::Still);
    let analysis = analysis_of(&take);
    let refusal = JumpComparison::of(&analysis, &analysis.jumps()[0], Objective::Time).err();
    assert_eq!(refusal, Some(NotComparable::Standstill));
}

#[test]
fn the_program_says_the_seconds_and_exports_their_line() {
    let desk = Desk::with(&[("a.dem", &demo("surf")), ("a.bsp", &map("surf"))]);
    let flags = "a.dem --map a.bsp --ride 1 --objective time";
    let ride = &desk.run(&format!("compare {flags} --json")).json()["rides"][0];
    let [time_s, won_s] =
        [&ride["time_s"], &ride["lines"]["human"]["value"]].map(|value| value.as_f64().unwrap());
    assert!(ride["objective"] == "time" && ride["player"] == 0.0 && won_s > 0.01);
    desk.run(&format!("compare {flags} -o a.svg")).says(0, &[&format!("after {time_s:.2} s"), "s sooner"]);

    desk.run(&format!("export {flags} --line human -o line.csv")).says(0, &["line.csv"]);
    let rows = String::from_utf8(desk.get("line.csv")).unwrap().lines().count();
    assert_eq!(rows - 2, ride["lines"]["human"]["commands"].as_array().unwrap().len());
    desk.run("export a.dem --map a.bsp --objective height -o line.csv").says(2, &["--jump"]);
}
