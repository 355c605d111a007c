//! What the map adds to a jump: its type, a ladder's measures, and whether it was made.

use kzdem_analysis::{Block, Jump, JumpKind};
use kzdem_simulate::{Aim, Brush, Stage, Take};

use crate::jumps::{has_landed, jump, running};
use crate::scenes::*;

fn mapped_jump(take: &mut Take) -> Jump {
    mapped_analysis_of(take.hold(5, NONE, Aim::Still)).jumps().last().unwrap().clone()
}

/// Up a ladder whose top is at height 150, and off it to the floor.
pub fn off_a_ladder(thickness: f64) -> Take {
    let ladder = Brush::block([100.0, -20.0, 0.0], [100.0 + thickness, 20.0, 150.0]);
    let stage = Stage::new([floor()]).with_entity(ladder, &[("classname", "func_ladder")]);
    let mut take = Take::standing(&stage, [60.0, 0.0, 0.0]);
    take.until(W, Aim::Yaw(0.0), |player| player.origin.z > 200.0).strafe(10, 8.0, NONE, has_landed);
    take
}

#[test]
fn a_high_jump_is_one_over_a_drop_of_69_units() {
    // Edge friction starts at a drop of 34, and never meets a jump that takes off well before the edge.
    for (from_x, drop, kind) in [
        (8.0, 68.0, JumpKind::Long),
        (8.0, 70.0, JumpKind::High),
        (-60.0, 70.0, JumpKind::High),
        (-1000.0, 70.0, JumpKind::Long),
    ] {
        assert_eq!(mapped_jump(jump(&mut running(from_x, drop))).kind, kind, "{from_x}, {drop}");
    }
}

#[test]
fn a_ladder_jump_is_measured_from_the_ladders_top_and_adds_its_thickness() {
    for (thickness, allowance) in [(2.0, 4.03125), (6.0, 8.03125), (16.0, 4.0)] {
        let mut take = off_a_ladder(thickness);
        let found = mapped_jump(&mut take);
        assert_eq!((found.kind, found.allowance, found.level_z), (JumpKind::Ladder, allowance, 150.03125));
        let flight = || take.shots()[found.indices.start..].iter().map(|shot| shot.step.player);
        let start = flight().next().unwrap().origin;
        let [above, below] = [
            flight().rfind(|player| player.feet_z() >= 150.03125),
            flight().find(|player| player.feet_z() < 150.03125),
        ]
        .map(|player| (player.unwrap().origin - start).truncate().length() + allowance);
        assert!((above - 0.05..below + 0.05).contains(&found.distance.value), "{found:?}");
    }
}

/// A plain jump from the very edge of a block 100 high, toward one that is `gap` away and `rise` higher.
fn over_a_gap(gap: f64, rise: f64) -> (Take, Jump) {
    let block = |from: f64, to: f64, top: f64| Brush::block([from, -300.0, 0.0], [to, 300.0, top]);
    let stage = Stage::new([floor(), block(-900.0, 0.0, 100.0), block(gap, 2000.0, 100.0 + rise)]);
    let mut take = Take::standing(&stage, [-300.0, 0.0, 100.0]);
    take.until(W, Aim::Yaw(0.0), |player| player.origin.x > 10.0);
    let found = mapped_jump(take.hold(1, JUMP, Aim::Still).until(NONE, Aim::Still, has_landed));
    (take, found)
}

#[test]
fn a_jump_is_made_or_missed_by_its_margin() {
    for rise in [0.0, 25.0, -40.0] {
        // With nothing in the way, this is where the feet come down to the ledge's height.
        let (free, far) = over_a_gap(800.0, rise);
        assert_eq!((far.made, far.margin), (None, None));
        let players = || free.shots().iter().map(|shot| shot.step.player);
        let is_above = |player: &kzdem_physics::Player| player.feet_z() > 100.03125 + rise;
        let last_above = players().rposition(|player| is_above(&player)).unwrap();
        let [above, below] = [last_above, last_above + 1].map(|at| players().nth(at).unwrap());
        let share = (above.feet_z() - 100.03125 - rise) / (above.feet_z() - below.feet_z());
        let reach = above.origin.lerp(below.origin, share).x + 16.0;

        for (spare, made) in [(12.0, true), (-1.0, false), (-25.0, false)] {
            let (_, found) = over_a_gap(reach - spare, rise);
            // A jump that lands is cut short by the ground test, or moves on to the end of its frame.
            let tolerance = if made { 2.6 } else { 0.1 };
            assert_eq!(found.made, Some(made), "{rise}, {spare}: {found:?}");
            assert!((found.margin.unwrap() - spare).abs() < tolerance, "{rise}, {spare}: {found:?}");
            if rise == 0.0 {
                assert!((found.margin.unwrap() - found.block.unwrap().landing.unwrap()).abs() < 0.05);
            }
        }
    }
    assert_eq!(mapped_jump(jump(&mut running(-1000.0, 40.0))).made, None);
}

#[test]
fn tries_at_a_slide_jump_are_made_or_missed() {
    let analysis = mapped_analysis_of(&scene("practice"));
    let made: Vec<_> = analysis.jumps().iter().map(|jump| jump.made).collect();
    assert_eq!(made, [false, true, false, false, true].map(Some));
    assert!(analysis.jumps().iter().all(|jump| jump.made == jump.margin.map(|margin| margin > 0.0)));
    let best = kzdem_report::Subject::new("", &analysis).selection.notable_jumps()[0];
    assert_eq!((best.id, best.made), (2, Some(true)));
    assert!(analysis_of(&scene("practice")).jumps().iter().all(|jump| jump.made.is_none()));
}

#[test]
fn a_slide_jumps_block_is_the_whole_gap_although_the_ramp_rises_into_it() {
    let analysis = mapped_analysis_of(&scene("slide_lj"));
    let jump = &analysis.jumps()[0];
    let block = jump.block.unwrap();
    assert!(
        (block.length.unwrap() - 730.0).abs() < 0.01 && (0.0..32.0).contains(&block.jumpoff),
        "{block:?}"
    );
    assert!(
        jump.made == Some(true) && (jump.margin.unwrap() - block.landing.unwrap()).abs() < 0.01,
        "{jump:?}"
    );
}

#[test]
fn the_block_ends_at_the_ledge_that_was_reached_whatever_else_stands_there() {
    let block = |from: f64, to: f64, top: f64| Brush::block([from, -300.0, 0.0], [to, 300.0, top]);
    let across = |others: Vec<Brush>| {
        let stage = Stage::new([floor(), block(-900.0, 0.0, 100.0)].into_iter().chain(others));
        let mut take = Take::standing(&stage, [-300.0, 0.0, 100.0]);
        take.until(W, Aim::Yaw(0.0), |player| player.origin.x > 10.0);
        let found = mapped_jump(take.hold(1, JUMP, Aim::Still).until(NONE, Aim::Still, has_landed));
        let Block { length, jumpoff, landing, .. } = found.block.unwrap();
        assert!((0.0..8.0).contains(&jumpoff), "{found:?}");
        assert!((landing.unwrap_or(0.0) - found.margin.unwrap_or(0.0)).abs() < 0.05, "{found:?}");
        length.map(f64::round)
    };
    // Over a block, onto a lower ledge with a wall behind it, and into a pit with such a wall.
    assert_eq!(across(vec![block(56.0, 90.0, 100.0), block(170.0, 900.0, 100.0)]), Some(170.0));
    assert_eq!(across(vec![block(150.0, 700.0, 70.0), block(700.0, 900.0, 300.0)]), Some(150.0));
    assert_eq!(across(vec![block(700.0, 900.0, 300.0)]), None);
}
