//! `theory slide-jump`: its blocks are made in a simulated map, and its figures move as the course does.

use kzdem_coach::{Line, MapRamp, SlideCourse, SlideJump};
use kzdem_map::Map;
use kzdem_physics::{Player, Settings};
use kzdem_simulate::{Aim, Brush, Stage, Take};

use crate::line_rules::commands;
use crate::program::{Desk, demo};
use crate::scenes::*;

fn small() -> SlideCourse {
    SlideCourse { tilt_deg: 50.0, height: 200.0, length: 300.0, platform: 200.0, ..SlideCourse::default() }
}

/// Whether `line` lands on a block `gap` units from the platform, in a map of `course`.
fn is_made(course: &SlideCourse, start: Player, line: &Line, gap: f64) -> bool {
    let ([right, left], top) = (course.block_sides(), course.platform + course.block_height);
    let near = course.edge_x() + gap;
    let mut solids = vec![
        Brush::block([-7000.0, -7000.0, -132.0], [7000.0, 7000.0, -100.0]),
        Brush::block([-300.0, -course.depth(), -100.0], [course.edge_x(), 0.0, course.platform]),
        Brush::ramp(
            [course.gap, 0.0, 0.0],
            [course.gap + course.length, 0.0, 0.0],
            course.height,
            course.depth(),
        ),
        Brush::block([near, right, -100.0], [near + 200.0, left, top]),
    ];
    for [right, left] in
        course.wall_sides().into_iter().flat_map(|[right, left]| [[right - 16.0, right], [left, left + 16.0]])
    {
        solids.push(Brush::block([-300.0, right, -100.0], [3000.0, left, 1000.0]));
    }
    let mut take = Take::new(&Stage::new(solids), course.settings, start);
    commands(&line.frames).into_iter().for_each(|command| _ = take.run(command));
    take.until(DUCK, Aim::Still, |player| player.on_ground);
    (take.player().feet_z() - top).abs() < 0.1 && take.player().origin.x > near - 16.0
}

#[test]
fn a_block_at_the_answers_gap_is_made_and_one_two_percent_further_is_not() {
    let surf = Settings { air_accelerate: 100.0, ..Settings::default() };
    for course in [
        small(),
        SlideCourse { block_height: 24.0, block_width: Some(32.0), walls: Some(160.0), ..small() },
        SlideCourse { block_height: -80.0, gap: 180.0, settings: surf, msec: 8, ..small() },
    ] {
        let best = SlideJump::on(&course).unwrap().block.unwrap();
        for (start, line) in [(best.human_start.1, best.human.as_ref().unwrap()), (best.start, &best.engine)]
        {
            assert!(is_made(&course, start, line, line.value), "{}: {course:?}", line.value);
            assert!(!is_made(&course, start, line, 1.02 * line.value), "{}: {course:?}", line.value);
        }
    }
}

/// The gap, the distance and the ledge, each for the hand and then for perfect input.
fn figures(answer: &SlideJump) -> Vec<f64> {
    let all = [answer.block.as_ref().unwrap(), answer.longest.as_ref().unwrap(), &answer.highest];
    all.map(|best| [best.human.as_ref().unwrap().value, best.engine.value]).concat()
}

/// A small sample of the grid in the manual. Low frame rates are quick to search, and round the most.
#[test]
fn more_speed_ramp_or_frames_give_no_less() {
    let course = |tilt_deg, height, length, gap, prestrafe, msec| SlideCourse {
        tilt_deg,
        height,
        length,
        gap,
        prestrafe,
        msec,
        platform: height,
        ..SlideCourse::default()
    };
    let pairs = [
        // The ledge of perfect input once fell here.
        [course(48.925, 257.0, 512.0, 64.0, 270.0, 10), course(48.925, 257.0, 512.0, 64.0, 272.0, 10)],
        // A ramp so near and short that a straight jump flies past it.
        [course(48.5, 286.0, 167.0, 39.0, 246.0, 17), course(48.5, 286.0, 169.0, 39.0, 247.0, 17)],
        [course(53.8, 445.0, 679.0, 138.0, 267.0, 20), course(53.8, 447.0, 683.0, 138.0, 267.0, 20)],
        [course(50.0, 200.0, 200.0, 120.0, 280.0, 33), course(50.0, 200.0, 200.0, 120.0, 280.0, 20)],
    ];
    for pair in pairs {
        let [less, more] = pair.map(|course| figures(&SlideJump::on(&course).unwrap()));
        assert!(
            less.iter().zip(&more).all(|(less, more)| *more > less - 0.005 * less.abs()),
            "{pair:?}: {less:?}, {more:?}"
        );
    }
}

#[test]
fn on_a_steep_ramp_a_hand_that_clears_a_block_has_a_longer_jump_and_taps_no_key() {
    let answer = SlideJump::on(&SlideCourse { tilt_deg: 68.0, ..SlideCourse::default() }).unwrap();
    let all = figures(&answer);
    assert!(all[0] > 690.0 && all[2] >= all[0] && all[3] >= all[1], "{all:?}");
    for best in [answer.block.unwrap(), answer.longest.unwrap(), answer.highest] {
        let commands = commands(&best.human.unwrap().frames);
        let holds = commands.chunk_by(|a, b| a.side.signum() == b.side.signum());
        // The last key stays down after the landing.
        assert!(holds.rev().skip(1).all(|hold| hold.len() >= 5));
    }
}

#[test]
fn at_1000_fps_the_hand_does_better_than_at_100_and_finds_a_ledge() {
    let course = SlideCourse { length: 128.0, gap: 160.0, ..small() };
    let [usual, fastest] =
        [10, 1].map(|msec| figures(&SlideJump::on(&SlideCourse { msec, ..course }).unwrap()));
    assert!(usual.iter().zip(&fastest).all(|(usual, fastest)| fastest > usual), "{usual:?}, {fastest:?}");
}

#[test]
fn a_ramp_that_cannot_carry_a_jump_back_up_has_no_block_no_longest_jump_and_no_ledge() {
    let run = Desk::with(&[]).run("theory slide-jump --tilt 72.662 --height 256");
    run.says(0, &["lands on such a block", "comes back up", "higher than a plain jump with a duck"]);
    let run = Desk::with(&[]).run("theory slide-jump --gravity 10000");
    assert!(!run.err.contains("4096"), "{run:?}");
}

/// Two ramps like that of [`small`], of which one is turned, and a smaller one that narrows to a point.
fn ramps() -> Vec<u8> {
    let ramp = Brush::ramp([500.0, 0.0, 0.0], [800.0, 0.0, 0.0], 200.0, small().depth());
    let face = [[0.0, 2000.0, 0.0], [300.0, 2000.0, 0.0], [0.0, 1900.0, 160.0]].map(Into::into);
    Stage::new([ramp.turned(90.0), ramp, Brush::prism(&face, -glam::DVec3::Y * 64.0)]).to_bsp()
}

#[test]
fn a_maps_ramps_are_answered_once_for_each_size() {
    let course =
        |tilt_deg, height, length| SlideCourse { tilt_deg, height, length, platform: height, ..small() };
    let all = MapRamp::all(&Map::parse(&ramps()).unwrap(), course);
    assert_eq!((all[0].course, all[0].centres.len()), (small(), 2));
    // The largest rectangle on a triangle has half of each side. The hull's width adds a little.
    let SlideCourse { height, length, .. } = all[1].course;
    assert!((75.0..95.0).contains(&height) && (125.0..160.0).contains(&length), "{height} by {length}");

    let desk = Desk::with(&[("a.bsp", &ramps()), ("a.dem", &demo("longjump"))]);
    let listed = desk.run("theory slide-jump --map a.bsp --fps 50 --json").json();
    let alone = desk.run("theory slide-jump --map a.bsp --fps 50 --ramp 1 --json -o a.svg").json();
    let gap = alone["block"]["engine"].as_f64().unwrap();
    assert!(
        gap > 500.0
            && listed["ramps"][0]["block"] == alone["block"]
            && alone["block"]["human"].as_f64().unwrap() < gap
    );
    desk.run("theory slide-jump --map a.bsp --fps 50").says(0, &["50.0°", &gap.floor().to_string()]);
    desk.run("theory slide-jump --map a.bsp --ramp 9").says(1, &["no ramp 9"]);
    desk.run("theory slide-jump --map a.dem").says(1, &["this is a demo"]);
    desk.run("theory slide-jump --map a.bsp -o a.png").says(2, &["--ramp"]);
    desk.run("theory slide --map a.bsp").says(2, &["slide-jump"]);
}

#[test]
fn a_scene_comes_near_the_articles_slide_jump() {
    let take = scene("butamuh");
    let riding = || {
        let on_ramp = take
            .shots()
            .iter()
            .filter(|shot| shot.step.events.clips().iter().any(|clip| clip.normal.z < 0.7));
        on_ramp.map(|shot| shot.step.player)
    };
    let lowest = riding().min_by(|a, b| a.origin.z.total_cmp(&b.origin.z)).unwrap();
    let exit = riding().next_back().unwrap().velocity;
    for (own, article) in [(lowest.speed(), 749.3), (exit.z, 387.0), (exit.x, 83.3)] {
        assert!((own - article).abs() < 4.0, "{own} for {article}");
    }
    assert!((take.player().feet_z() - 300.0).abs() < 0.1 && take.player().origin.y < -449.0);
}
