//! Contacts and bounds against real and independently simulated demos. `--nocapture` prints the figures.

use kzdem_analysis::{Analysis, Contact, ContactKind, Source};
use kzdem_demo::{Body, Demo, DemoWriter, Info, NetworkFrame, UserCommand};

use crate::corpus;
use crate::corpus::{Corpus, JUMP, LABELLED, SIMULATED, SLIDE};
use crate::score::{Rate, Score};

/// The truth files have five decimals.
const TRUTH_ROUNDING: f64 = 1e-5;

fn score(corpus: &Corpus, folder: &str, names: &[&str]) -> Score {
    let mut score = Score::default();
    for name in names {
        score.add(
            name,
            &corpus.analyse(&format!("{folder}/{name}.dem")),
            &corpus.truth(folder, name),
            TRUTH_ROUNDING,
        );
    }
    println!("{folder} {names:?}\n{score}");
    score
}

pub fn the_slide(analysis: &Analysis) -> &Contact {
    let slides: Vec<_> =
        analysis.contacts().iter().filter(|contact| contact.kind == ContactKind::Slide).collect();
    assert_eq!(slides.len(), 1, "{slides:#?}");
    slides[0]
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_record_demo_has_one_slide() {
    let analysis = corpus!().analyse(SLIDE);
    let slide = the_slide(&analysis);
    println!("tilt {:.4?}", slide.tilt_deg);
    assert_eq!((slide.first_frame, slide.last_frame), (1192, 1262));
    assert!(slide.tilt_deg.contains(10f64.atan2(9.0).to_degrees()) && slide.tilt_deg.error() < 0.01);
    assert!((slide.lowest.z.value - 167.02).abs() < 0.01);
    assert_eq!(
        (analysis.timeline().info().frames, analysis.timeline().info().player.as_deref()),
        (3028, Some("g-Lp"))
    );
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_real_slide_stays_under_the_ceiling() {
    let analysis = corpus!().analyse(SLIDE);
    let (sin, cos) = 10f64.atan2(9.0).sin_cos();
    for frame in analysis.frames_in(the_slide(&analysis).indices.clone()).skip(1) {
        let gain = frame.vertical_gain().unwrap().value;
        let scale = f64::from(frame.command().unwrap().msec) / 10.0;
        assert!(gain <= (25.0 * sin * cos - 8.0 * sin * sin) * scale, "{frame:?}: {gain}");
        assert!(gain <= frame.vertical_gain_ceiling().unwrap() + 1e-3, "{frame:?}: {gain}");
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_real_jump_has_the_speeds_that_the_server_printed() {
    let analysis = corpus!().analyse(JUMP);
    let takeoff =
        analysis.frames().find(|frame| frame.jumped() && frame.speed().unwrap().value > 290.0).unwrap();
    let flight = analysis.frames().skip(takeoff.index()).take_while(|frame| frame.on_ground() == Some(false));
    let peak =
        flight.take(73).filter_map(|frame| frame.speed()).max_by(|a, b| a.value.total_cmp(&b.value)).unwrap();
    for (found, printed) in [(takeoff.previous().unwrap().speed().unwrap(), 299.782714), (peak, 366.286956)] {
        println!("{found:.4?} for {printed}");
        assert!((found.value - printed).abs() <= 0.02 && found.contains(printed));
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn nearly_every_step_of_the_kz_demos_is_explained() {
    let corpus = corpus!();
    for name in [SLIDE, JUMP] {
        let coverage = corpus.analyse(name).timeline().coverage();
        println!("{name}: {coverage:?}");
        assert!(coverage.steps > 2500 && coverage.explained * 100 >= coverage.steps * 99);
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn labelled_contacts_are_found() {
    let score = score(&corpus!(), "labelled", &LABELLED);
    assert!(score.wall_recall.share() >= 0.99 && score.recall.share() >= 0.97);
    assert!(score.false_contacts.share() <= 1.0 / 2000.0);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn simulated_contacts_are_found_and_measured() {
    let corpus = corpus!();
    let score = score(&corpus, "simulated", &SIMULATED);
    assert!(score.recall.share() >= 0.995 && score.false_contacts.share() <= 1.0 / 2000.0);
    assert!(score.normal_deg.quantile(0.95) <= 0.05);
    assert!(score.dv.quantile(0.95) <= 0.15 && score.u_deg.quantile(0.95) <= 0.05);
    assert!(score.slope_velocity.rms() <= 0.015 && score.slope_gain.rms() <= 0.01);
    assert!(score.slope_gain_width.quantile(0.5) <= 0.05);
    assert!(score.inside_bounds.share() >= 0.999);
    assert_eq!(corpus.analyse("simulated/strafe.dem").contacts(), []);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_articles_cases_have_their_contacts() {
    use ContactKind::*;
    let corpus = corpus!();
    let cases: [(&str, &[_]); 8] = [
        ("wallrun", &[(WallRun, 91, 610)]),
        ("corridor", &[(WallRun, 26, 232), (WallSlide, 234, 305)]),
        ("corner", &[(Bump, 216, 216), (WallSlide, 234, 273)]),
        ("countjump", &[(WallRun, 20, 248), (WallRun, 272, 276), (WallSlide, 277, 349)]),
        ("slide_lj", &[(Slide, 232, 369)]),
        ("steep", &[(SteepSlide, 22, 298)]),
        ("crawl", &[(Slide, 107, 532)]),
        ("duck_crawl", &[(Slide, 136, 843)]),
    ];
    for (name, expected) in cases {
        let analysis = corpus.analyse(&format!("simulated/{name}.dem"));
        let found: Vec<_> =
            analysis.contacts().iter().map(|c| (c.kind, c.first_frame, c.last_frame)).collect();
        assert_eq!(found, expected, "{name}");
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_remote_recording_has_the_same_slide() {
    let corpus = corpus!();
    let [local, remote] =
        ["slide_lj", "slide_lj_remote"].map(|name| corpus.analyse(&format!("simulated/{name}.dem")));
    let local = the_slide(&local);
    let remote = the_slide(&remote);
    println!(
        "{:?} {:.4?} against {:?} {:.4?}",
        remote.indices, remote.tilt_deg, local.indices, local.tilt_deg
    );
    assert!(
        local.first_frame.abs_diff(remote.first_frame) <= 2
            && local.last_frame.abs_diff(remote.last_frame) <= 2
    );
    assert!((local.tilt_deg.value - remote.tilt_deg.value).abs() <= 0.05);
    let score = score(&corpus, "simulated", &["slide_lj_remote"]);
    assert!(score.recall.share() >= 0.9 && score.inside_bounds.share() >= 0.999);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn short_airborne_gaps_of_real_remote_demos_are_rebuilt() {
    let corpus = corpus!();
    for name in ["half-life-remote", "remote-200fps", "remote-airaccelerate-100"] {
        let analysis = corpus.analyse(&format!("varied/{name}.dem"));
        let recorded: Vec<_> = analysis.frames().filter(|frame| frame.source() == Source::Recorded).collect();
        let mut rebuilt = Rate::default();
        for ends in recorded.windows(2) {
            let mut gap = analysis.frames_in(ends[0].index() + 1..ends[1].index());
            let is_airborne = |frame: &kzdem_analysis::Frame<'_>| {
                use kzdem_analysis::Motion::*;
                frame.on_ground() == Some(false)
                    && !matches!(frame.motion(), Dead | Spectating | Ladder | Water | Noclip | Paused)
            };
            if (1..=8).contains(&gap.len()) && ends.iter().all(is_airborne) {
                rebuilt.count(gap.all(|frame| frame.source() == Source::Rebuilt));
            }
        }
        println!("{name}: {rebuilt}, {:?}", analysis.timeline().coverage());
        assert!(rebuilt.share() >= 0.9);
    }
}

/// `file` with the command of every fifth network record spoilt, so that it must be rebuilt.
fn with_commands_hidden(file: &[u8]) -> Vec<u8> {
    let demo = Demo::parse(file).unwrap();
    let mut writer = DemoWriter::new(demo.header());
    let mut packets = 0;
    for record in demo.records().flatten() {
        packets += usize::from(matches!(record.body, Body::Network(_)));
        match record.body {
            Body::Network(frame) if packets % 5 == 0 => {
                let command = UserCommand { forward: f32::NAN, ..frame.command() };
                let info = Info { view: frame.view(), command, move_vars: frame.move_vars() }.to_bytes();
                writer.record(
                    record.time_s,
                    record.frame,
                    &Body::Network(NetworkFrame { info: &info, ..frame }),
                );
            }
            body => writer.record(record.time_s, record.frame, &body),
        }
    }
    writer.finish()
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn hidden_commands_of_real_demos_get_their_true_lengths() {
    let mut right = Rate::default();
    for name in [
        "varied/remote-200fps",
        "varied/remote-airaccelerate-100",
        "labelled/onlyjump",
        "labelled/dust2_duck",
    ] {
        let file = corpus!().bytes(&format!("{name}.dem"));
        let [whole, hidden] = [&file, &with_commands_hidden(&file)].map(|file| corpus::analyse(file));
        for (truth, frame) in whole.frames().zip(hidden.frames()) {
            if (truth.source(), frame.source()) == (Source::Recorded, Source::Rebuilt) {
                right.count(truth.command().unwrap().msec == frame.command().unwrap().msec);
            }
        }
    }
    println!("lengths of hidden commands: {right}");
    assert!(right.share() > 0.98, "{right}");
}
