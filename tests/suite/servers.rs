//! The servers that people really play on: plugins, changed gravity and friction, mods, and distant ones.

use glam::DVec3;
use kzdem_analysis::{Analysis, Frame, Motion, Source};
use kzdem_map::Map;
use kzdem_physics::{Game, Player, Settings};
use kzdem_simulate::{Aim, Brush, Recorder, Stage, Take};

use crate::corpus;
use crate::corpus::{analyse, analyse_with};
use crate::scenes::*;
use crate::score::{Rate, Score};

const NO_FRAMES: [i32; 0] = [];

/// The take as a listen server records it, without the map and with it, and as a remote one does.
fn recordings(take: &Take) -> [(&'static str, Analysis); 3] {
    [
        ("local", analysis_of(take)),
        ("mapped", mapped_analysis_of(take)),
        ("remote", analyse(&remote().record(take))),
    ]
}

fn numbers_where(analysis: &Analysis, is_wanted: impl Fn(&Frame<'_>) -> bool) -> Vec<i32> {
    analysis.frames().filter(is_wanted).map(|frame| frame.number()).collect()
}

/// The truth is inside the bounds, and no contact is invented.
#[track_caller]
fn checked_score(name: &str, analysis: &Analysis, take: &Take) -> Score {
    let mut score = Score::default();
    score.add(name, analysis, &truth_of(take), 0.0);
    assert_eq!(score.inside_bounds.hits, score.inside_bounds.total, "{name}: {score}");
    assert!(
        score.inside_bounds.total > take.shots().len() && score.false_contacts.hits == 0,
        "{name}: {score}"
    );
    score
}

fn standing(settings: Settings, change: impl FnOnce(&mut Player)) -> Take {
    let mut player = flying(DVec3::Z * 36.5, DVec3::ZERO);
    change(&mut player);
    let mut take = Take::new(&Stage::new([floor()]), settings, player);
    take.tremor_deg = 0.5;
    take.hold(10, NONE, Aim::Yaw(20.0));
    take
}

/// A run-up, two strafed jumps, and a stop.
fn run_and_jump(take: &mut Take) {
    for _ in 0..2 {
        take.hold(70, W, Aim::U(12.0)).hold(1, D | JUMP, Aim::Right(10.0));
        take.strafe(12, 3.0, NONE, |player| player.on_ground);
    }
    take.hold(60, NONE, Aim::Still);
}

#[test]
fn the_hops_of_the_auto_bhop_plugin_are_valid_jumps() {
    let settings = Settings { auto_bhop: true, ..Settings::default() };
    let mut take = standing(settings, |_| {});
    take.hold(60, W, Aim::Still);
    for _ in 0..6 {
        take.strafe(10, 5.0, JUMP, |player| player.on_ground);
    }
    take.hold(40, NONE, Aim::Still);
    let hops: Vec<i32> =
        (0..).zip(take.shots()).filter(|(_, shot)| shot.step.events.jumped).map(|(at, _)| at).collect();
    assert_eq!(hops.len(), 6);
    // The engine's own jump would have cut this speed to 240.
    assert!(take.shots()[hops[5] as usize].step.player.speed() > 500.0);

    for (name, analysis) in recordings(&take) {
        assert_explained(name, &analysis);
        checked_score(name, &analysis, &take);
        assert_eq!(numbers_where(&analysis, |frame| frame.used_auto_bhop()), hops, "{name}");
        assert_eq!(analysis.jumps().iter().filter(|jump| jump.invalid.is_none()).count(), 6, "{name}");
    }
}

#[test]
fn the_engines_own_hops_are_never_taken_for_the_plugins() {
    let mut take = standing(Settings::default(), |_| {});
    // After about 25 frames on the ground, stamina leaves a jump just the plugin's 250 u/s.
    for ground_frames in 20..40 {
        take.hold(ground_frames, W, Aim::Still).until(W | JUMP, Aim::Still, |player| player.on_ground);
    }
    let is_like_plugin = |shot: &kzdem_simulate::Shot| {
        shot.step.events.jumped && (shot.step.player.velocity.z - 242.0).abs() < 0.6
    };
    assert!(take.shots().iter().any(is_like_plugin));
    for (name, analysis) in recordings(&take) {
        assert!(numbers_where(&analysis, |frame| frame.jumped()).len() >= 19, "{name}");
        assert_eq!(numbers_where(&analysis, |frame| frame.used_auto_bhop()), NO_FRAMES, "{name}");
    }
}

/// Each frame's factors have the truth inside their bounds and, within `tolerance`, as their value.
#[track_caller]
fn assert_factors(name: &str, analysis: &Analysis, take: &Take, tolerance: f64) {
    for (frame, shot) in analysis.frames().zip(take.shots()).skip(8) {
        let Some(player) = frame.player() else { continue };
        let truth = &shot.step.player;
        let factors = [
            (player.gravity_factor, frame.gravity_factor().unwrap(), truth.gravity_factor),
            (player.friction_factor, frame.friction_factor().unwrap(), truth.friction_factor),
        ];
        for (value, bounds, truth) in factors {
            let is_right =
                (value - truth).abs() <= tolerance && bounds.contains(truth) && bounds.error() < 0.01;
            assert!(is_right && value == bounds.value, "{name} {frame:?}: {bounds:?} for {truth}");
        }
    }
}

#[test]
fn a_players_gravity_and_friction_are_recovered_below_the_files_step() {
    // Each with how close the best value must be. The file holds 1.02 and 1.1 as 1, and 0.05 as 0.
    let cases = [
        (0.5, 1.0, 1e-7),
        (0.4, 1.0, 1e-7),
        (0.41637, 1.0, 2e-4),
        (1.02, 1.0, 1e-7),
        (1.7, 1.0, 1e-7),
        (1.0, 0.15, 1e-7),
        (1.0, 0.6183, 1e-3),
        (1.0, 0.05, 1e-7),
        (1.0, 1.1, 1e-7),
        (0.3, 0.7, 1e-7),
    ];
    for (gravity, friction, tolerance) in cases {
        let mut take = standing(Settings::default(), |player| {
            player.gravity_factor = gravity;
            player.friction_factor = friction;
        });
        run_and_jump(&mut take);
        for (name, analysis) in recordings(&take) {
            let name = format!("gravity {gravity}, friction {friction}, {name}");
            assert_factors(&name, &analysis, &take, tolerance);
            assert_explained(&name, &analysis);
            checked_score(&name, &analysis, &take);
        }
    }
}

#[test]
fn a_gravity_that_the_file_holds_as_zero_is_recovered() {
    let mut take = standing(Settings::default(), |player| player.gravity_factor = 0.01);
    take.hold(50, W, Aim::Still).hold(1, JUMP, Aim::Still).hold(150, D, Aim::Right(10.0));
    for (name, analysis) in recordings(&take) {
        assert_factors(name, &analysis, &take, 1e-7);
        assert_explained(name, &analysis);
    }
}

#[test]
fn a_parachute_is_not_taken_for_changed_gravity() {
    let mut take = standing(Settings::default(), |_| {});
    run_and_jump(&mut take);
    take.teleport(DVec3::Z * 2000.0);
    for _ in 0..200 {
        take.hold(1, NONE, Aim::Still).intervene(|player| player.velocity.z = -100.0);
    }
    let analysis = analysis_of(&take);
    assert_factors("parachute", &analysis, &take, 0.0);
    assert!(numbers_where(&analysis, |frame| frame.motion() == Motion::Unexplained).len() > 190);
}

#[test]
fn a_factor_is_followed_whether_a_trigger_or_a_plugin_changes_it() {
    let mut take = standing(Settings::default(), |_| {});
    take.hold(50, W, Aim::Still).hold(1, JUMP, Aim::Still).hold(20, D, Aim::Right(10.0));
    take.intervene(|player| player.gravity_factor = 0.4).hold(60, A, Aim::Left(10.0));
    take.intervene_before_next(|player| player.gravity_factor = 1.0)
        .until(NONE, Aim::Still, |player| player.on_ground);
    take.hold(20, W, Aim::Still).intervene(|player| player.friction_factor = 0.2).hold(60, A, Aim::Still);
    take.intervene_before_next(|player| player.friction_factor = 1.0).hold(30, W, Aim::Still);
    for (name, analysis) in &recordings(&take)[..2] {
        assert_factors(name, analysis, &take, 1e-7);
        assert_explained(name, analysis);
        checked_score(name, analysis, &take);
    }
}

#[test]
fn a_slide_is_measured_with_changed_gravity_or_friction() {
    for (gravity, friction) in [(0.4, 1.0), (0.7351, 1.0), (1.0, 0.7)] {
        let stage = Stage::new([Brush::ramp([-200.0, 0.0, 0.0], [2500.0, 0.0, 0.0], 900.0, 700.0)]);
        let mut player = flying(DVec3::new(0.0, -250.0, 400.0), DVec3::new(500.0, -110.0, 0.0));
        player.gravity_factor = gravity;
        player.friction_factor = friction;
        let mut take = Take::new(&stage, Settings::default(), player);
        take.tremor_deg = 0.3;
        take.hold(40, NONE, Aim::Still).hold(160, D, Aim::Right(20.0));
        for (name, analysis) in &recordings(&take)[..2] {
            let name = format!("gravity {gravity}, friction {friction}, {name}");
            assert_factors(&name, analysis, &take, 1e-3);
            assert_explained(&name, analysis);
            let score = checked_score(&name, analysis, &take);
            assert!(score.recall.total > 50 && score.recall.share() >= 0.98, "{name}: {score}");
            assert!(score.slope_velocity.rms() < 0.03, "{name}: {score}");
        }
    }
}

#[test]
fn random_runs_with_random_factors_keep_the_truth_inside_the_bounds() {
    let mut score = Score::default();
    let mut factors = Rate::default();
    let mut explained = Rate::default();
    for seed in 0..u64::from(seeded(10).cases) {
        let mut dice = fastrand::Rng::with_seed(seed);
        for original in [random_wall(seed), random_slide(seed), random_romp(seed)] {
            let gravity = 0.2 + 1.6 * dice.f64();
            let friction = if dice.bool() { 1.0 } else { 0.15 + 0.8 * dice.f64() };
            let mut take = original.restarted();
            take.intervene(|player| {
                player.gravity_factor = gravity;
                player.friction_factor = friction;
            });
            for shot in original.shots() {
                take.run(shot.command);
            }
            let analysis = analysis_of(&take);
            score.add(
                &format!("seed {seed}, {gravity:.3} and {friction:.3}"),
                &analysis,
                &truth_of(&take),
                0.0,
            );
            let last = analysis.frames().next_back().unwrap();
            factors.count(last.gravity_factor().unwrap().contains(gravity));
            factors.count(last.friction_factor().unwrap().contains(friction));
            analysis.frames().skip(2).for_each(|frame| explained.count(frame.motion().is_explained()));
        }
    }
    println!("factors inside their bounds: {factors}; explained: {explained}\n{score}");
    assert!(factors.share() >= 0.98 && explained.share() >= 0.99 && score.inside_bounds.share() >= 0.999);
    assert!(score.recall.share() >= 0.98 && score.false_contacts.share() <= 1.0 / 500.0);
}

#[test]
fn a_prediction_that_stalls_is_no_teleport() {
    let mut score = Score::default();
    for seed in 0..12 {
        let take = random_slide(seed);
        let mut recorder = remote();
        recorder.stalled_share = 0.2;
        recorder.seed = seed;
        let analysis = analyse(&recorder.record(&take));
        assert_eq!(analysis.timeline().coverage().teleports, 0, "seed {seed}");
        // The server has not told of the last frames.
        score.add(&format!("seed {seed}"), &analysis, &truth_of(&take)[..take.shots().len() - 8], 0.0);
    }
    assert!(score.recall.share() >= 0.98 && score.inside_bounds.share() >= 0.999, "{score}");
}

#[test]
fn a_predicted_standstill_is_not_taken_for_the_servers_state() {
    // The client shows the player standing until it hears that the server has made them hop.
    let settings = Settings { auto_bhop: true, ..Settings::default() };
    let mut take = standing(settings, |_| {});
    take.hold(300, JUMP, Aim::Still);
    assert_explained("remote", &analyse(&remote().record(&take)));
}

#[test]
fn a_real_teleport_on_a_remote_server_is_still_one() {
    let mut take = standing(Settings::default(), |_| {});
    take.hold(60, W, Aim::Still).teleport(DVec3::new(-500.0, 0.0, 36.05)).hold(60, W, Aim::Still);
    let mut recorder = remote();
    recorder.stalled_share = 0.2;
    assert_eq!(analyse(&recorder.record(&take)).timeline().coverage().teleports, 1);
}

/// A fall into a narrow valley between two slides, in which each frame meets both.
fn in_a_valley(game: Game) -> Take {
    let stage = Stage::new([
        Brush::ramp([-200.0, 0.0, 0.0], [2500.0, 0.0, 0.0], 600.0, 200.0),
        Brush::ramp([2500.0, 0.0, 0.0], [-200.0, 0.0, 0.0], 600.0, 300.0),
    ]);
    let mut player = flying(DVec3::Z * 110.0, DVec3::X * 400.0);
    player.max_speed = 0.0;
    let mut take = Take::new(&stage, Settings::stock(game), player);
    take.hold(120, W, Aim::Yaw(0.0));
    take
}

#[test]
fn each_game_has_its_own_rule_for_two_planes() {
    let [newer, older] = [Game::HalfLife, Game::HalfLife2013].map(in_a_valley);
    assert!(newer.player().speed() > 1.0 && older.player().speed() == 0.0);
    // The last two servers do not have the rules that their demos suggest.
    let cases = [
        ("valve", 48, Game::HalfLife, &newer),
        ("valve", 47, Game::HalfLife2013, &older),
        ("ag", 48, Game::HalfLife2013, &older),
        ("gearbox", 48, Game::HalfLife2013, &older),
        ("valve", 48, Game::HalfLife, &older),
        ("ag", 48, Game::HalfLife2013, &newer),
    ];
    for (folder, protocol, game, take) in cases {
        let recorder =
            Recorder { game_folder: Some(folder.into()), network_protocol: protocol, ..Recorder::default() };
        let analysis = analyse_with(&recorder.record(take), &Map::parse(take.bsp()).unwrap());
        assert_eq!(analysis.frame(0).unwrap().settings().game, game, "{folder} {protocol}");
        // In the frame that reaches the crease, the rounding of the origin decides how many planes are met.
        let failed = numbers_where(&analysis, |frame| frame.index() > 1 && !frame.is_mapped());
        assert!(failed.len() <= 1, "{folder} {protocol}: {failed:?}");
    }
}

#[track_caller]
fn assert_settings_never_change(analysis: &Analysis) {
    let settings = analysis.timeline().conditions(0..analysis.frames().len()).settings;
    assert!(
        !settings.is_empty() && settings.iter().all(|setting| setting.min == setting.max),
        "{settings:?}"
    );
    assert_eq!(
        numbers_where(analysis, |frame| frame.index() > 1 && !frame.motion().is_explained()),
        NO_FRAMES
    );
}

#[test]
fn settings_that_have_not_arrived_are_no_change() {
    let settings = Settings { gravity: 600.0, ..Settings::default() };
    let mut take = Take::new(&Stage::new([floor()]), settings, flying(DVec3::Z * 500.0, DVec3::X * 200.0));
    take.hold(40, D, Aim::Right(10.0));
    let recorder = Recorder { late_settings_frames: 12, ..Recorder::default() };
    let analysis = analyse(&recorder.record(&take));
    assert_settings_never_change(&analysis);
    assert!(analysis.frames().all(|frame| frame.settings().gravity == 600.0));
}

#[test]
fn coverage_tells_a_player_who_never_walked_from_one_whose_frames_are_missing() {
    let pool = Brush::block([-900.0, -900.0, 0.0], [900.0, 900.0, 400.0]);
    let stage = Stage::new([floor()]).with_entity(pool, &[("classname", "func_water"), ("skin", "-3")]);
    let mut swim = Take::new(&stage, Settings::default(), flying(DVec3::Z * 200.0, DVec3::ZERO));
    swim.hold(200, W, Aim::Still);
    let coverage = analyse(&remote().record(&swim)).timeline().coverage();
    assert!(coverage.on_foot == 0 && coverage.steps == 0 && coverage.off_foot > 180, "{coverage:?}");

    let mut run = standing(Settings::default(), |_| {});
    run_and_jump(&mut run);
    for missing_share in [0.99, 1.0] {
        let mut recorder = remote();
        recorder.missing_share = missing_share;
        let coverage = analyse(&recorder.record(&run)).timeline().coverage();
        assert!(coverage.on_foot == coverage.frames && coverage.steps < coverage.frames / 2, "{coverage:?}");
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_corpus_auto_bhop_has_valid_hops() {
    let analysis = corpus!().analyse("faults/auto-bhop.dem");
    assert_eq!(numbers_where(&analysis, |frame| !frame.motion().is_explained()), [0]);
    let hops = numbers_where(&analysis, |frame| frame.used_auto_bhop());
    assert!(hops.len() >= 3 && hops == numbers_where(&analysis, |frame| frame.jumped()), "{hops:?}");
    assert!(analysis.jumps().iter().filter(|jump| jump.invalid.is_none()).count() >= hops.len() - 1);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_corpus_gravities_are_recovered() {
    for gravity in [0.5, 0.4] {
        let analysis = corpus!().analyse(&format!("faults/gravity-{gravity}.dem"));
        assert_eq!(numbers_where(&analysis, |frame| !frame.motion().is_explained()), [0]);
        let found = analysis.frame(200).unwrap().gravity_factor().unwrap();
        println!("gravity {gravity}: {found:.6?}");
        assert!((found.value - gravity).abs() < 1e-7 && found.error() < 1e-3);
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_corpus_late_settings_are_no_change() {
    assert_settings_never_change(&corpus!().analyse("faults/settings-arrive-late.dem"));
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_corpus_remote_surf_at_250_fps_has_its_contacts_and_no_teleport() {
    let corpus = corpus!();
    let analysis = corpus.analyse("faults/surf-250fps-remote.dem");
    let mut score = Score::default();
    score.add("surf", &analysis, &corpus.truth("faults", "surf-250fps-remote"), 1e-5);
    println!("{score}{:?}", analysis.timeline().coverage());
    assert_eq!(analysis.timeline().coverage().teleports, 0);
    // Between two stored states, a frame that just misses the ramp cannot be told from one with a light clip.
    assert!(score.recall.share() >= 0.98 && score.inside_bounds.share() >= 0.998);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn real_demos_of_stock_servers_show_no_plugin_and_no_changed_factor() {
    let corpus = corpus!();
    let names = ["kz", "labelled", "varied"].into_iter().flat_map(|folder| corpus.files(folder, ".dem"));
    for name in names.filter(|name| !name.contains("hltv")) {
        let analysis = corpus.analyse(&name);
        let is_changed = |frame: &Frame<'_>| {
            let factors = [frame.gravity_factor(), frame.friction_factor()];
            frame.motion().is_explained() && factors.iter().flatten().any(|factor| factor.value != 1.0)
        };
        assert_eq!(
            numbers_where(&analysis, |frame| frame.used_auto_bhop() || is_changed(frame)),
            NO_FRAMES,
            "{name}"
        );
        if !numbers_where(&analysis, |frame| frame.source() == Source::Rebuilt).is_empty() {
            println!("{name}: {:?}", analysis.timeline().coverage());
        }
    }
}
