//! The best lines of surf rides.

use kzdem_analysis::Analysis;
use kzdem_coach::RideComparison;
use kzdem_map::Map;
use kzdem_physics::Player;

use crate::corpus;
use crate::line_rules::*;
use crate::scenes::*;

fn index_of(analysis: &Analysis, frame: i32) -> usize {
    analysis.timeline().indices_of(frame..=frame).unwrap().start
}

/// Plays the ride's lines in the real map, whether or not the coach had it.
#[track_caller]
fn assert_sound(analysis: &Analysis, map: &Map, best: &RideComparison, case: &str) {
    // A demo gives ramps only within its rounding, and commands do not steer back from what a seam then changes.
    let (share, gate) = if analysis.timeline().has_map() { (0.0005, 16.1) } else { (0.01, 32.0) };
    let steered = index_of(analysis, best.first_frame)..index_of(analysis, best.last_frame) + 1;
    let exit = analysis.frame(steered.end - 1).unwrap();
    let scene = analysis.timeline().scene_at(steered.start).unwrap_or_else(|| map.scene());
    let [human, engine] = [&best.human, &best.engine].map(|line| line.as_ref().expect(case));
    println!("{case}: player {:.2}, human {:.2}, engine {:.2}", best.player, human.value, engine.value);
    assert!(human.origin.is_better(), "{case}: no better line was found");
    for line in [human, engine] {
        let end: Player = *play(best.start, &commands(&line.frames), exit.settings(), &scene).last().unwrap();
        let exit = exit.player().unwrap();
        let miss = end.origin.distance(exit.origin);
        let turn_deg = exit.velocity.truncate().angle_to(end.velocity.truncate()).to_degrees();
        assert!(
            miss <= gate && turn_deg.abs() <= 5.05,
            "{case}: it leaves {miss:.1} units and {turn_deg:.1}° away"
        );
        assert!(
            (end.velocity.length() / line.value - 1.0).abs() < share,
            "{case}: {}",
            end.velocity.length()
        );
        let slowest = line.frames.iter().map(|frame| frame.player.speed()).fold(f64::MAX, f64::min);
        let own =
            analysis.frames_in(steered.clone()).filter_map(|frame| frame.speed()).map(|speed| speed.value);
        assert!(slowest > 0.59 * own.fold(f64::MAX, f64::min), "{case}: it stalls at {slowest:.0} u/s");
        assert_no_spin(
            &line.frames,
            analysis.frames_in(steered.clone()).filter_map(|frame| frame.player()),
            case,
        );
    }
    assert_human(&commands(&human.frames), &own_commands(analysis, steered), case);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_rides_of_the_surf_demos_replay_in_their_maps() {
    let corpus = corpus!();
    for name in ["surf_egypt", "surf_egypt_msec8", "surf_ski_2"] {
        let path = format!("simulated/{name}.dem");
        for (analysis, uses_map) in [(corpus.analyse(&path), false), (corpus.analyse_with_map(&path), true)] {
            let map =
                Map::parse(&corpus.bytes(&format!("maps/{}.bsp", analysis.timeline().info().map))).unwrap();
            let rides = RideComparison::rides(&analysis);
            assert!(!rides.is_empty());
            for ride in rides {
                let best = RideComparison::of(&analysis, ride).unwrap();
                assert_sound(&analysis, &map, &best, &format!("{name}, ride {ride}, map {uses_map}"));
            }
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn lost_frames_do_not_stop_a_ride() {
    let corpus = corpus!();
    for name in ["simulated/slide_lj_remote.dem", "faults/surf-250fps-remote.dem"] {
        let analysis = corpus.analyse(name);
        let best = RideComparison::of(&analysis, RideComparison::rides(&analysis)[0]).unwrap();
        let human = best.human.expect(name);
        assert!(human.value > best.player + 1.0, "{name}: {} after {}", human.value, best.player);
    }
}

#[test]
fn a_curved_ramp_is_ridden_as_one_across_its_seams() {
    let take = scene("surf");
    let map = Map::parse(take.bsp()).unwrap();
    for uses_map in [false, true] {
        let analyse = |take| if uses_map { mapped_analysis_of(take) } else { analysis_of(take) };
        let analysis = analyse(&take);
        let best = RideComparison::of(&analysis, 1).unwrap();
        assert!(best.surfaces.len() >= 3);
        assert_sound(&analysis, &map, &best, &format!("map {uses_map}"));
    }
}
