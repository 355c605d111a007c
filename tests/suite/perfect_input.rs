//! The time with perfect input is that of the line that is exported, also where its search does worse than the places.

use glam::DVec3;
use hltas::HLTAS;
use kzdem::formats::export::Script;
use kzdem_analysis::{Analysis, Run};
use kzdem_coach::{Breach, Effort, FastestLine, Review, SearchCount};
use kzdem_demo::server_replay::ServerReplay;
use kzdem_simulate::{Aim, Brush, Stage, Take};

use crate::scenes::*;

/// The line of `review`, whose search alone must be slower than the time within reach.
#[track_caller]
pub fn line_beyond_the_search(analysis: &Analysis, review: Review, steps_per_s: usize) -> FastestLine {
    let effort = Effort { steps_per_s, ..Effort::DEFAULT };
    let count = SearchCount::default();
    let alone = FastestLine::of(analysis, &review.run, effort, &count).unwrap();
    assert!(alone.time.seconds > review.allowed_s() + 0.1, "{:?} {}", alone.time, review.allowed_s());
    let review = review.with_engine(analysis, effort, &count);
    let (line, seconds) = (review.engine.clone().unwrap(), review.engine_time().unwrap().seconds);
    assert_eq!(line.check(analysis, &review.run), Ok(()));
    assert!(seconds <= review.allowed_s(), "{seconds} {}", review.allowed_s());

    let script = Script::of_run(line.clone());
    let table = String::from_utf8(script.csv()).unwrap();
    let table_ms: f64 = table.lines().filter_map(|row| row.split(',').next()?.parse::<f64>().ok()).sum();
    let replay = ServerReplay::parse(&script.server_replay()).unwrap().frames;
    assert!(replay.windows(2).all(|pair| pair[0].time_s < pair[1].time_s));
    let text = String::from_utf8(script.hltas()).unwrap();
    let hltas = HLTAS::from_str(&text).unwrap();
    let bulks_s = || hltas.frame_bulks().map(|bulk| bulk.frame_time.parse::<f64>().unwrap());
    assert!(bulks_s().all(|seconds| seconds >= 0.001));
    for written_s in [table_ms / 1000.0, replay.last().unwrap().time_s.into(), bulks_s().sum()] {
        assert!((written_s - seconds).abs() < 1e-4, "{written_s} {seconds}");
    }
    // The script puts the player in place wherever the line goes on from a state of the player's.
    let kept = line.frames.iter().rev().skip(1).filter(|frame| frame.kept.is_some()).count();
    assert_eq!(text.matches("bxt_ch_set_pos").count(), 1 + kept);
    line
}

#[test]
fn a_line_that_follows_the_player_over_a_gap_leaves_out_the_falls_and_the_wait() {
    let blocks = [[-900.0, 0.0], [600.0, 1200.0]];
    let stage = Stage::new(blocks.map(|[from, to]| Brush::block([from, -100.0, -32.0], [to, 100.0, 0.0])));
    let mut take = Take::standing(&stage, [-300.0, 0.0, 0.0]);
    take.hold(3, NONE, Aim::Yaw(0.0)).until(W, Aim::Still, |player| player.origin.x > 0.0);
    take.hold(1, W | JUMP, Aim::Still);
    take.until(NONE, Aim::Still, |player| player.origin.z < -200.0).teleport(DVec3::new(-300.0, 0.0, 37.0));
    // No command gives this speed, so no search rejoins the second try, or gets over the gap.
    while take.player().origin.x < 0.0 {
        take.intervene(|player| player.velocity.x = 950.0).hold(1, W, Aim::Still);
    }
    take.hold(1, JUMP, Aim::Still).intervene(|player| player.velocity.x = 1100.0);
    take.until(NONE, Aim::Still, |player| player.on_ground);
    // Nor can one cut short a wait between two checkpoints.
    take.teleport(DVec3::new(900.0, 0.0, 36.04)).hold(20, NONE, Aim::Still);
    take.teleport(DVec3::new(1100.0, 0.0, 36.04)).hold(10, W, Aim::Still);
    let analysis = mapped_analysis_of(&take);
    // A demo holds no state for its first frame, so no file can hold the time of that.
    let run = Run::manual(&analysis, 1..analysis.frames().len()).unwrap();
    let review = Review::of(&analysis, &run);
    let mut line = line_beyond_the_search(&analysis, review, 10_000);
    assert!(line.frames.iter().all(|frame| frame.player.origin.z > 0.0));

    // Nothing else may be left out.
    let over_the_gap = line.frames.iter().position(|frame| frame.player.origin.x > 300.0).unwrap();
    line.frames.remove(over_the_gap);
    assert_eq!(line.check(&analysis, &run), Err(Breach::Unfinished));
}
