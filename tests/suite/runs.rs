//! Timed runs, and one run against another.

use kzdem_analysis::{Analysis, Run, RunSource};
use kzdem_coach::{Race, RaceError};
use kzdem_simulate::{Aim, Recorder, Stage, Take};

use crate::corpus;
use crate::corpus::{analyse, analyse_with};
use crate::scenes::*;

fn race(own: &Analysis, other: &Analysis) -> Race {
    Race::aligned([own, other], [own.runs().first(), other.runs().first()]).unwrap()
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_record_demo_has_one_run() {
    let analysis = corpus!().analyse(corpus::SLIDE);
    let [run] = analysis.runs() else { panic!("{:?}", analysis.runs()) };
    assert_eq!(
        (run.start_frame, run.finish_frame, run.time_s, run.source),
        (71, 2094, 20.23, RunSource::TimerText)
    );
    assert!((run.demo_time_s - 20.23).abs() < 0.01);
    let conditions = analysis.timeline().conditions(run.indices.clone());
    assert!(
        conditions
            .settings
            .iter()
            .all(|setting| setting.min == setting.legal && setting.max == setting.legal)
    );
    assert!(conditions.teleports.is_empty() && (conditions.fps.unwrap().mean - 100.0).abs() < 0.1);

    let race = race(&analysis, &analysis);
    assert!(
        race.splits.len() > 100
            && race.splits.iter().all(|split| split.behind_s() == 0.0)
            && race.costliest().is_empty()
    );
    assert!(!race.shared_contacts.is_empty() && race.shared_contacts.iter().all(|[own, other]| own == other));
}

#[test]
fn a_file_name_may_hold_the_time() {
    for (name, time_s) in [
        ("ksz_brickjumps_g-Lp_0020.23.dem", Some(20.23)),
        ("kz_2010.10_x[h]_a_b_10203.045 (2).DEM", Some(6123.04)),
        ("274_dcj_Desu.dem", None),
        ("kz_map_0075.00.dem", None),
        ("kz_ж_0001.ж.dem", None),
    ] {
        assert_eq!(
            Run::time_in_file_name(name).map(|found| (found * 100.0).round() / 100.0),
            time_s,
            "{name}"
        );
    }
}

#[test]
fn only_the_timers_own_words_about_the_recorder_count() {
    let runs = |lines: &[&str]| {
        let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
        lines.iter().for_each(|line| _ = take.hold(100, W, Aim::Still).say(line));
        analysis_of(&take)
            .runs()
            .iter()
            .map(|run| (run.indices.len() - 1, run.time_s, run.source))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        runs(&["Timer started", "[KZ] Timer started!", "You finished kz_a in 00:01.00"]),
        [(100, 1.0, RunSource::TimerText)]
    );
    assert_eq!(
        runs(&["", "", "[KZ] simulated прошел карту за 00:01,500"]),
        [(150, 1.5, RunSource::FinishText)]
    );
    assert_eq!(runs(&["Timer started", "stranger finished kz_a in 00:01.00"]), []);
    assert_eq!(runs(&["Timer started", "#Cstrike_Chat_All joker you finished in 00:01.00"]), []);
}

#[test]
fn timer_buttons_find_a_run_that_has_no_text() {
    let take = scene("run");
    let mut file = Recorder::default().record(&take);
    let by_text = analyse(&file).runs()[0].clone();
    for phrase in [&b"Timer started"[..], b"You finished"] {
        let at = file.windows(phrase.len()).position(|window| window == phrase).unwrap();
        file[at..at + phrase.len()].fill(b'.');
    }
    assert_eq!(analyse(&file).runs(), []);
    let analysis = analyse_with(&file, &kzdem_map::Map::parse(take.bsp()).unwrap());
    let [run] = analysis.runs() else { panic!("{:?}", analysis.runs()) };
    assert!(run.source == RunSource::Buttons && (run.time_s - by_text.time_s).abs() < 0.005);
}

#[test]
fn a_fall_and_a_pause_cost_time_where_they_happened() {
    let [slow, fast] = ["slow_run", "run"].map(|name| analysis_of(&scene(name)));
    let race = race(&slow, &fast);
    let difference_s = slow.runs()[0].time_s - fast.runs()[0].time_s;
    println!("behind by {:.4} s; the run times differ by {difference_s:.4} s", race.behind_s());
    assert!(race.is_timed && (race.behind_s() - difference_s).abs() <= 0.01);
    assert!(
        (race.sections.iter().map(|section| section.lost_s()).sum::<f64>() - race.behind_s()).abs() < 1e-9
    );

    // The retry repeats the jump from x = -260 to the ramp; the pause of 1.5 s is at x = 1250.
    let [retry, pause, ..] = race.costliest()[..] else { panic!("{:?}", race.costliest()) };
    assert!(retry.from.origin.x < 470.0 && retry.to.origin.x > -260.0 && retry.lost_s() > 2.5, "{retry:?}");
    assert!(
        pause.from.origin.x < 1300.0 && pause.to.origin.x > 1250.0 && (1.2..1.8).contains(&pause.lost_s()),
        "{pause:?}"
    );
    assert!(race.costliest().iter().skip(2).all(|section| section.lost_s() < 0.15));
    assert_eq!(Vec::from_iter(race.shared_contacts.iter().map(|pair| pair.map(|side| side.id))), [[2, 1]]);
    assert!((self::race(&fast, &slow).behind_s() + difference_s).abs() <= 0.01);
}

#[test]
fn a_detour_costs_its_time_and_nothing_else_does() {
    let walk = |has_detour: bool| {
        let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
        take.until(W, Aim::Yaw(0.0), |player| player.origin.x > 1000.0);
        if has_detour {
            take.until(W, Aim::Yaw(80.0), |player| player.origin.y > 500.0).until(
                W,
                Aim::Yaw(-80.0),
                |player| player.origin.y < 50.0,
            );
        }
        take.until(W, Aim::Yaw(0.0), |player| player.origin.x > 3000.0);
        (take.shots().len(), analysis_of(&take))
    };
    let ((long, detour), (short, straight)) = (walk(true), walk(false));
    let race = race(&detour, &straight);
    let section = race.costliest()[0];
    assert!(!race.is_timed && (race.behind_s() - (long - short) as f64 / 100.0).abs() < 0.02);
    assert!(
        section.from.origin.x < 1300.0
            && section.to.origin.x > 1000.0
            && section.lost_s() > 0.8 * race.behind_s(),
        "{section:?}"
    );
}

#[test]
fn demos_of_different_maps_are_refused() {
    let recorder = Recorder { map: "kz_elsewhere".into(), ..Recorder::default() };
    let (here, there) = (analysis_of(&scene("run")), analyse(&recorder.record(&scene("run"))));
    assert_eq!(
        Race::aligned([&here, &there], [None; 2]),
        Err(RaceError::DifferentMaps("kzdem_stage".into(), "kz_elsewhere".into()))
    );
}
