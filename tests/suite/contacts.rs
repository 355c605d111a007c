//! Which contacts matter, where they end, and what they did to the speed.

use glam::DVec3;
use kzdem_analysis::{Analysis, ContactKind, Side, Trend};
use kzdem_demo::{Body, Demo, DemoWriter, NetworkFrame};
use kzdem_report::{Subject, text};
use kzdem_simulate::{Aim, Brush, Stage, Take};

use crate::corpus;
use crate::jumps::has_landed;
use crate::program::Desk;
use crate::scenes::*;

fn beside_a_wall() -> Take {
    let wall = Brush::block([-3000.0, -50.0, 0.0], [3000.0, -18.0, 300.0]);
    let mut take = Take::standing(&Stage::new([floor(), wall]), [0.0; 3]);
    take.hold(10, NONE, Aim::Still);
    take
}

fn notable(analysis: &Analysis) -> Vec<ContactKind> {
    Subject::new("", analysis).selection.notable_contacts().iter().map(|contact| contact.kind).collect()
}

fn short_text(analysis: &Analysis) -> String {
    text::analysis(&Subject::new("a.dem", analysis), false)
}

#[test]
fn only_a_technique_is_notable() {
    let mut shuffle = beside_a_wall();
    shuffle.hold(80, W, Aim::Yaw(-89.0)).hold(150, W, Aim::Yaw(-50.0)).hold(60, NONE, Aim::Still);
    shuffle.hold(1, W | JUMP, Aim::Yaw(-80.0)).until(W, Aim::Still, has_landed).hold(20, NONE, Aim::Still);
    let analysis = analysis_of(&shuffle);
    for kind in [ContactKind::WallRun, ContactKind::WallSlide] {
        assert!(analysis.contacts().iter().any(|contact| contact.kind == kind));
    }
    assert_eq!(notable(&analysis), []);
    assert!(short_text(&analysis).contains("No notable contacts"));

    for (name, kinds) in [
        ("wallrun", &[ContactKind::WallRun][..]),
        ("corridor", &[ContactKind::WallSlide, ContactKind::WallRun]),
        ("slide_lj", &[ContactKind::Slide]),
        ("steep", &[ContactKind::SteepSlide]),
    ] {
        assert_eq!(notable(&analysis_of(&scene(name))), kinds, "{name}");
    }
}

#[test]
fn the_best_try_comes_first() {
    let analysis = analysis_of(&scene("practice"));
    let tries = Subject::new("", &analysis).selection.notable_contacts();
    assert!(tries.len() == 5 && tries.is_sorted_by(|a, b| a.exit_speed_3d.value >= b.exit_speed_3d.value));
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_record_jump_comes_before_a_walk_along_a_wall() {
    let analysis = corpus!().analyse(corpus::JUMP);
    assert_eq!((analysis.contacts().len(), notable(&analysis)), (1, vec![]));
    let text = short_text(&analysis);
    assert!(text.find("274.70").unwrap() < text.find("No notable contacts").unwrap(), "{text}");
}

#[test]
fn gain_and_loss_are_what_friction_and_the_clip_leave() {
    let take = scene("corridor");
    let analysis = analysis_of(&take);
    let run = &analysis.contacts()[0];
    let speed = |index: usize| take.shots()[index].step.player.speed();
    for frame in analysis.frames_in(run.indices.clone()) {
        let truth = speed(frame.index()) - speed(frame.index() - 1);
        assert!(frame.speed_change().unwrap().contains(truth), "{frame:?}");
        if truth.abs() > 0.05 {
            assert_eq!(frame.trend(), Some(if truth > 0.0 { Trend::Gain } else { Trend::Loss }), "{frame:?}");
        }
    }
    assert!(run.zones.gain == 1.0 && run.trends.loss > 0.05, "{run:?}");
    assert!(run.fastest.speed.contains(run.indices.clone().map(speed).fold(0.0, f64::max)));
    assert!(short_text(&analysis).contains("before the take-off"));
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_articles_wall_runs_show_what_they_lost() {
    let analysis = corpus!().analyse("simulated/wallrun.dem");
    let run = &analysis.contacts()[0];
    // The truth is 157 of 520, some of them by less than the file can tell.
    assert!(run.indices.len() == 520 && (run.trends.loss * 520.0 - 157.0).abs() <= 3.0, "{run:?}");
    let text = short_text(&corpus!().analyse("simulated/corridor.dem"));
    assert!(text.contains("reached 276.1 u/s in frame 217, and gave up 18.9"), "{text}");
}

fn sides(analysis: &Analysis) -> Vec<(ContactKind, Side)> {
    analysis.contacts().iter().map(|contact| (contact.kind, contact.side)).collect()
}

#[test]
fn a_wall_run_that_turns_round_is_two_contacts() {
    let mut take = beside_a_wall();
    take.hold(150, W, Aim::Yaw(-27.0)).hold(150, W, Aim::Yaw(-153.0)).hold(20, NONE, Aim::Still);
    let analysis = analysis_of(&take);
    assert_eq!(sides(&analysis), [(ContactKind::WallRun, Side::Right), (ContactKind::WallRun, Side::Left)]);
    let turn = take.shots().iter().position(|shot| shot.step.player.velocity.x < 0.0).unwrap();
    assert_eq!([analysis.contacts()[0].indices.end, analysis.contacts()[1].indices.start], [turn; 2]);

    let mut shuffle = beside_a_wall();
    (0..10).for_each(|_| _ = shuffle.hold(10, W, Aim::Yaw(-88.0)).hold(10, W, Aim::Yaw(-92.0)));
    assert_eq!(analysis_of(&shuffle).contacts().len(), 1);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_corpus_wall_run_that_turns_round_is_two_contacts() {
    let analysis = corpus!().analyse("faults/turn-round.dem");
    assert_eq!(sides(&analysis), [(ContactKind::WallRun, Side::Right), (ContactKind::WallRun, Side::Left)]);
}

#[test]
fn a_contact_that_the_recording_cuts_is_marked() {
    let ends = |take: &Take| {
        let contact = analysis_of(take).contacts()[0].clone();
        (contact.complete, contact.has_exit, contact.speed_change().is_some())
    };
    let mut take = beside_a_wall();
    take.hold(150, W, Aim::Yaw(-27.0));
    assert_eq!(ends(&take), (false, false, false));
    let text = short_text(&analysis_of(&take));
    assert!(text.contains("cut off") && !text.contains(" out"), "{text}");
    assert_eq!(ends(take.clone().hold(2, W, Aim::Yaw(40.0))), (true, true, true));

    let wall = Stage::new([floor(), Brush::block([-3000.0, -50.0, 0.0], [3000.0, -18.0, 300.0])]);
    let on_the_wall = flying(DVec3::new(0.0, -1.96875, 36.03125), DVec3::X * 270.0);
    let mut under_way = Take::new(&wall, Default::default(), on_the_wall);
    under_way.hold(50, W, Aim::Yaw(-27.0)).hold(20, NONE, Aim::Still);
    assert_eq!(ends(&under_way), (false, true, false));
}

#[test]
fn opposed_keys_are_not_shown_as_no_key() {
    let mut take = beside_a_wall();
    take.hold(150, W, Aim::Yaw(-27.0)).hold(4, A | D, Aim::Still).hold(50, W, Aim::Still).hold(
        20,
        NONE,
        Aim::Still,
    );
    let analysis = analysis_of(&take);
    let run = &analysis.contacts()[0];
    assert_eq!((run.zones.opposed_keys * run.indices.len() as f64).round(), 4.0);
    assert!(short_text(&analysis).contains("A+D"));
}

#[test]
fn a_demo_without_the_players_state_says_so() {
    let whole = crate::program::demo("slide_lj");
    let demo = Demo::parse(&whole).unwrap();
    let mut writer = DemoWriter::new(demo.header());
    for record in demo.records().map(Result::unwrap) {
        let body = match record.body {
            Body::Network(frame) => Body::Network(NetworkFrame { messages: &[], ..frame }),
            other => other,
        };
        writer.record(record.time_s, record.frame, &body);
    }
    let run = Desk::with(&[("a.dem", &writer.finish())]).run("a.dem");
    println!("{}", run.out);
    run.says(0, &["does not hold the player's position"]);
    assert!(!run.out.contains("100%") && !run.out.contains("0 of 0"), "{}", run.out);
}
