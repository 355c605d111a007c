//! The places of a run: where the player's own hand could have won time.

use kzdem::{Language, Reader};
use kzdem_analysis::{Analysis, Run};
use kzdem_coach::{Action, Contrast, Effort, Fault, PlaceLine, Review, SearchCount, Setback, Share, Skill};
use kzdem_map::Map;
use kzdem_physics::{ANGLE_STEP_DEG, Buttons, Command, Player, step, wrapped_deg};
use kzdem_report::document::remedy;
use kzdem_report::document::review::outcome;
use kzdem_simulate::{Aim, Brush, Mistake, Recorder, Stage, Take};

use crate::corpus;
use crate::program::Desk;
use crate::scenes::*;

fn review_of(analysis: &Analysis, run: &Run) -> Review {
    let count = SearchCount::default();
    let review = Review::of(analysis, run).with_places(analysis, Effort::DEFAULT, &count);
    assert_eq!(count.done(), count.planned());
    let mut places: Vec<&Setback> = review.places().iter().collect();
    places.sort_by_key(|place| place.indices.start);
    assert!(places.windows(2).all(|pair| pair[0].indices.end <= pair[1].indices.start), "{}", told(&review));
    review
}

fn told(review: &Review) -> String {
    let told = |place: &Setback| {
        format!("{:.2} {:?} {}\n", place.cost, place.indices, remedy::of(Language::English, place))
    };
    review.places().iter().map(told).collect()
}

/// Plays `line` in `map`, and holds it to the rules of a place.
#[track_caller]
fn keeps_the_rules(analysis: &Analysis, review: &Review, line: &PlaceLine, map: &Map) {
    let [first, last] =
        [line.indices.start - 1, line.indices.end - 1].map(|index| analysis.frame(index).unwrap());
    assert_eq!(Some(line.start), first.player());
    let (scene, skill) = (map.scene(), review.skill.unwrap());
    let (mut player, mut yaw_deg, mut seconds, mut ground_frames) =
        (line.start, first.yaw_deg(), 0.0, usize::MAX / 2);
    let (mut changed_s, mut gain, mut possible) = (f64::MIN, 0.0, 0.0);
    for command in line.frames.iter().map(|frame| frame.command) {
        let turn_deg = wrapped_deg(command.yaw_deg - std::mem::replace(&mut yaw_deg, command.yaw_deg)).abs();
        assert!(
            turn_deg <= skill.turn_deg_per_s * command.seconds() + ANGLE_STEP_DEG,
            "{turn_deg} {skill:?}"
        );
        let sides = |buttons: Buttons| buttons & (A | D);
        if sides(command.buttons) != sides(player.previous_buttons)
            && !player.previous_buttons.contains(Buttons::BACK)
        {
            assert!(seconds - changed_s >= skill.hold_ms / 1000.0 - 1e-9, "{seconds} {changed_s} {skill:?}");
            changed_s = seconds;
        }
        let step = step(&player, &command, &line.settings, &scene);
        assert!(!step.events.jumped || ground_frames >= skill.fog);
        if let Some(key) = step.events.acceleration.filter(|_| !step.events.walked && player.speed() > 60.0) {
            let best_dv =
                (line.settings.air_accelerate * player.speed_limit(&line.settings) * command.seconds())
                    .min(30.0);
            gain += key.dv() * (2.0 * key.along() + key.dv());
            possible += best_dv * (60.0 - best_dv);
        }
        player = step.player;
        ground_frames = if player.on_ground { ground_frames + 1 } else { 0 };
        seconds += command.seconds();
    }
    // The view cannot stop a gain at once, so a line may be a few frames' worth ahead.
    assert!(
        gain <= skill.air_share.max(skill.ramp_share) * possible + 4.0 * 900.0,
        "{gain} {possible} {skill:?}"
    );

    let own = last.player().unwrap();
    assert!((last.time_s() - first.time_s() - seconds - line.seconds).abs() < 1e-6);
    let is_finish = line.indices.end == review.run.indices.end;
    assert!(player.origin.distance(own.origin) <= if is_finish { 32.0 } else { 16.01 }, "{player:?} {own:?}");
    if !is_finish {
        assert!(
            player.on_ground == own.on_ground && player.stamina_ms <= own.stamina_ms,
            "{player:?} {own:?}"
        );
        assert!(player.velocity.length() >= own.velocity.length() - 0.01, "{player:?} {own:?}");
        assert!(
            own.speed() < 50.0 || player.velocity.angle_between(own.velocity) < 0.46,
            "{player:?} {own:?}"
        );
    }
}

fn all_keep_the_rules(analysis: &Analysis, review: &Review, bsp: &[u8]) -> usize {
    let map = Map::parse(bsp).unwrap();
    let lines = review.places().iter().filter_map(|place| place.line.as_ref());
    lines.map(|line| keeps_the_rules(analysis, review, line, &map)).count()
}

#[test]
fn each_planted_mistake_is_a_place_that_costs_what_the_run_without_it_saves() {
    let take = Take::course(&Mistake::ALL);
    let analysis = mapped_analysis_of(&take);
    let review = review_of(&analysis, &whole(&analysis));
    assert!(all_keep_the_rules(&analysis, &review, take.bsp()) >= 3);
    let kinds = [Fault::Fog, Fault::Bump, Fault::Retry, Fault::Stop];
    let mut errors = Vec::new();
    for (mistake, kind) in Mistake::ALL.into_iter().zip(kinds) {
        let without =
            Take::course(&Vec::from_iter(Mistake::ALL.into_iter().filter(|&other| other != mistake)));
        let truth_s = (take.shots().len() - without.shots().len()) as f64 / 100.0;
        let place = review.places().iter().find(|place| place.fault() == Some(kind));
        errors.push(place.map_or(f64::MAX, |place| place.cost / truth_s - 1.0));
    }
    println!("{errors:.2?}");
    let is_duck =
        |place: &Setback| matches!(place.contrasts.first(), Some(Contrast::Bump { ducks: true, .. }));
    assert!(review.places().iter().any(is_duck), "{}", told(&review));
    assert!(errors.iter().all(|error| error.abs() <= 0.2), "{errors:?}\n{}", told(&review));

    // The late hop after the wall is news, while the stop's own tip only says its sentence again.
    let [bump, stop] = [Fault::Bump, Fault::Stop]
        .map(|fault| review.places().iter().find(|place| place.fault() == Some(fault)).unwrap());
    let further = remedy::further_tip(Language::English, bump).unwrap();
    let landing_s = review.timer_s(analysis.frame(bump.tips[0].indices.start).unwrap().time_s());
    assert!(further.contains(&format!("at {landing_s:.2} s. Jump as you land")), "{further}");
    assert!(!stop.tips.is_empty() && stop.further_tip().is_none());

    // Here, since finding these places is the dearest part of it.
    let line = crate::perfect_input::line_beyond_the_search(&analysis, review, 0);
    assert!(
        line.frames.iter().any(|frame| frame.is_seam()) && line.time.kept_s < 0.7 * line.time.seconds,
        "{:?}",
        line.time
    );
}

#[test]
fn a_line_found_without_the_map_holds_in_the_map() {
    let take = Take::course(&Mistake::ALL);
    let analysis = analysis_of(&take);
    let review = review_of(&analysis, &whole(&analysis));
    assert!(all_keep_the_rules(&analysis, &review, take.bsp()) >= 1, "{}", told(&review));
    let stop = review.places().iter().find(|place| place.fault() == Some(Fault::Stop)).unwrap();
    assert_eq!(stop.tips[0].action, Action::KeepRunning);
}

/// Three hops at full speed. The last comes after `fog` frames, and the timer stops in its flight.
fn hops_to_the_finish(fog: usize, stage: &Stage) -> Take {
    let mut take = Take::standing(stage, [0.0; 3]);
    take.hold(10, NONE, Aim::Yaw(0.0)).say("Timer started").hold(80, W, Aim::Still);
    for _ in 0..3 {
        take.hold(1, JUMP, Aim::Still).until(NONE, Aim::Still, |player| player.on_ground);
    }
    let finish_x = take.player().origin.x + 45.0;
    take.hold(fog - 1, NONE, Aim::Still)
        .hold(1, JUMP, Aim::Still)
        .until(NONE, Aim::Still, |player| player.origin.x > finish_x);
    let time_s = take.shots().len() as f64 / 100.0 - 0.1;
    take.say(&format!("You finished kz_a in 00:{time_s:05.2}")).hold(30, NONE, Aim::Still);
    take
}

#[test]
fn without_the_map_a_late_last_hop_costs_what_one_in_time_saves() {
    let stage = Stage::new([floor()]);
    let [late, timely] = [4, 1].map(|fog| analysis_of(&hops_to_the_finish(fog, &stage)));
    assert_eq!(review_of(&timely, &whole(&timely)).lost_s(), 0.0);
    let review = review_of(&late, &whole(&late));
    let [place] = review.places() else { panic!("{}", told(&review)) };
    let truth_s = whole(&late).time_s - whole(&timely).time_s;
    assert!((place.cost - truth_s).abs() < 0.025, "{} {truth_s}", place.cost);
    assert!(matches!(place.contrasts[0], Contrast::LateHop { line_fog: 1, fog: 4, .. }), "{}", told(&review));
    assert_eq!(all_keep_the_rules(&late, &review, &stage.to_bsp()), 1);
}

#[test]
fn without_the_map_no_corner_is_cut() {
    let corners = [[400.0, 0.0], [400.0, 400.0]];
    let take = crate::fastest::walk(&Stage::new([floor()]), &corners);
    let [with, without] = [mapped_analysis_of(&take), analysis_of(&take)]
        .map(|analysis| review_of(&analysis, &whole(&analysis)));
    assert!(with.lost_s() > 0.3 && without.lost_s() < 0.05, "{} {}", told(&with), told(&without));
    let is_inside = |contrast: &Contrast| matches!(contrast, Contrast::Shorter { is_inside: true, .. });
    assert!(with.places()[0].contrasts.iter().any(is_inside), "{}", told(&with));

    let wall = Brush::block([-99.0, 17.0, 0.0], [375.0, 999.0, 200.0]);
    let walled = mapped_analysis_of(&crate::fastest::walk(&Stage::new([floor(), wall]), &corners));
    assert!(review_of(&walled, &whole(&walled)).lost_s() < with.lost_s() / 2.0);
}

#[test]
fn landing_under_the_cap_is_a_tip_where_the_cut_costs_time() {
    let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
    take.hold(80, W, Aim::Yaw(0.0));
    let has_landed = |player: &Player| player.on_ground;
    take.hold(1, JUMP, Aim::Still).strafe(8, 24.0, NONE, has_landed);
    take.hold(1, JUMP, Aim::Still).strafe(8, 26.0, NONE, has_landed);
    assert!((302.0..330.0).contains(&take.player().speed()), "{:?}", take.player());
    take.hold(1, JUMP, Aim::Still).hold(48, NONE, Aim::Still);
    let analysis = mapped_analysis_of(&take);
    let review = review_of(&analysis, &whole(&analysis));
    assert!(all_keep_the_rules(&analysis, &review, take.bsp()) >= 1);
    let tips: Vec<_> = review.places().iter().flat_map(|place| &place.tips).collect();
    let is_it = |action| matches!(action, Action::LandSlower { speed: 285.0..300.0, .. });
    assert!(
        tips.iter().any(|tip| is_it(tip.action) && tip.success >= 0.8 && tip.typical_worth >= 0.02),
        "{tips:?} {}",
        told(&review)
    );
}

/// A ledge that begins at x = 200, with a ladder at `y`.
fn ladder_stage(y: f64, height: f64) -> Stage {
    let ladder = Brush::block([196.0, y - 24.0, 0.0], [200.0, y + 24.0, height]);
    Stage::new([floor(), Brush::block([200.0, -200.0, 0.0], [900.0, 200.0, height])])
        .with_entity(ladder, &[("classname", "func_ladder")])
}

fn places_of(take: &Take) -> Vec<Setback> {
    let analysis = mapped_analysis_of(take);
    review_of(&analysis, &whole(&analysis)).places().to_vec()
}

#[test]
fn a_place_on_a_ladder_says_how_its_line_climbs() {
    let mut take = Take::standing(&ladder_stage(0.0, 400.0), [0.0; 3]);
    take.hold(3, NONE, Aim::Yaw(0.0)).until(W, Aim::Still, |player| player.origin.x > 260.0);
    let place = places_of(&take).remove(0);
    let Some(&Contrast::Climbs { line, player, hold }) = place.contrasts.first() else {
        panic!("{:?}", place.contrasts)
    };
    assert_eq!(place.kind.into_str(), "ladder");
    // W alone climbs at 200 u/s with a level view, and two keys at up to 400.
    assert!((player - 200.0).abs() < 5.0 && (250.0..400.0).contains(&line), "{player} {line}");
    let frames = &place.line.as_ref().unwrap().frames;
    let climbing: Vec<_> = frames.iter().filter(|frame| frame.player.velocity.z > 290.0).collect();
    // The ladder lies at a yaw of 0.
    let is_as_told = |command: Command| {
        command.buttons.contains(hold.keys) && command.pitch_deg < 0.0 && wrapped_deg(command.yaw_deg) > 0.0
    };
    assert!(2 * climbing.iter().filter(|frame| is_as_told(frame.command)).count() > climbing.len());
    let said = remedy::of(Language::English, &place);
    assert!(said.contains("hold W+D, and look up and to the left"), "{said}");
}

#[test]
fn coming_off_a_ladder_and_getting_on_again_is_named() {
    let mut take = Take::standing(&ladder_stage(0.0, 300.0), [150.0, 0.0, 0.0]);
    take.hold(3, NONE, Aim::Yaw(0.0)).until(W, Aim::Still, |player| player.origin.z > 200.0);
    take.hold(2, JUMP, Aim::Still).intervene(|player| player.velocity.x = -20.0).hold(15, NONE, Aim::Still);
    take.until(W, Aim::Still, |player| player.origin.x > 260.0);
    let contrasts: Vec<Contrast> = places_of(&take).into_iter().flat_map(|place| place.contrasts).collect();
    assert!(contrasts.contains(&Contrast::FewerClimbs { line: 1, player: 2 }), "{contrasts:?}");
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_real_ladder_is_neither_a_ramp_nor_a_wall() {
    let corpus = corpus!();
    let demo =
        Reader::new().maps_at(corpus.path("maps")).open(corpus.path("labelled/smallupdaterate.dem")).unwrap();
    let analysis = demo.analysis();
    let run = Run::manual(analysis, analysis.timeline().indices_of(850..=1230).unwrap()).unwrap();
    let said = told(&review_of(analysis, &run));
    assert!(
        said.contains("Get on the ladder once") && !said.contains("ramp") && !said.contains("hits"),
        "{said}"
    );
}

#[test]
fn a_ladder_that_a_jump_would_save_is_named() {
    let take =
        crate::fastest::walk(&ladder_stage(110.0, 40.0), &[[150.0, 110.0], [230.0, 110.0], [260.0, -20.0]]);
    let contrasts = places_of(&take).remove(0).contrasts;
    // 40 units at 200 u/s.
    let is_skip = |contrast: &Contrast| matches!(contrast, Contrast::SkipsLadder { seconds: 0.18..0.24 });
    assert!(contrasts.iter().any(is_skip), "{contrasts:?}");
}

#[test]
fn one_flick_one_good_hop_and_one_good_jump_do_not_free_the_hand() {
    let skill = |times: usize| {
        let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
        for round in 0..4 {
            let is_good = round < times;
            take.hold(150, W, Aim::Still).swing(20, W, [if is_good { 12.0 } else { 1.0 }; 2]).hold(
                80,
                W,
                Aim::Still,
            );
            let (frames, along) = if is_good { (8, 5.0) } else { (24, 26.0) };
            take.hold(1, JUMP, Aim::Still).strafe(frames, along, NONE, |player| player.velocity.z < -130.0);
            take.until(NONE, Aim::Still, |player| player.on_ground).hold(
                if is_good { 0 } else { 3 },
                NONE,
                Aim::Still,
            );
            take.hold(1, JUMP, Aim::Still).until(NONE, Aim::Still, |player| player.on_ground);
        }
        let analysis = analysis_of(&take);
        Skill::shown_in(&analysis, 0..analysis.frames().len())
    };
    let (once, often) = (skill(1), skill(3));
    assert!(once.turn_deg_per_s < 600.0 && once.air_share < 0.3 && once.fog == 4, "{once:?}");
    assert!(often.turn_deg_per_s > 900.0 && often.air_share > 0.5 && often.fog == 1, "{often:?}");
}

#[test]
fn a_search_that_is_shared_out_finds_the_same_places() {
    let demo = Reader::new().open("fixtures/course.zip").unwrap();
    let (analysis, effort) = (demo.analysis(), Effort::FIRST_LOOK);
    let review = Review::of(analysis, &analysis.runs()[0]);
    let [alone, scouts, lead] = [(); 3].map(|()| SearchCount::default());
    let whole = review.clone().with_places(analysis, effort, &alone);
    // One share is lost, and the others come out of order.
    let scouted = [2, 0].map(|number| review.scout(analysis, effort, Share { number, of: 3 }, &scouts));
    let shared = review.with_scouted_places(analysis, effort, scouted.into_iter().collect(), &lead);
    assert!(whole.places().len() >= 3 && whole.setbacks == shared.setbacks, "{}", told(&shared));
    assert!(scouts.done() > 0 && scouts.done() + lead.done() == alone.done());
}

#[test]
fn a_timed_run_opens_with_its_times_and_its_costliest_place() {
    let take = hops_to_the_finish(6, &Stage::new([floor()]));
    let demo = Recorder { map: "kz_a".into(), ..Recorder::default() }.record(&take);
    let desk = Desk::with(&[("a.dem", &demo), ("kz_a.bsp", take.bsp())]);
    let review = desk.run("review a.dem --json").json();
    let [time_s, allowed_s, engine_s] =
        ["time_s", "allowed_s", "engine_s"].map(|key| review[key].as_f64().unwrap());
    let places = review["places"].as_array().unwrap();
    let seconds: f64 = places.iter().filter_map(|place| place["seconds"].as_f64()).sum();
    assert!(
        engine_s <= allowed_s && allowed_s < time_s && (time_s - seconds - allowed_s).abs() < 0.005,
        "{review}"
    );
    assert!(places.iter().all(|place| place["unit"] != "distance"), "{review}");

    let opening = [
        format!("Within reach: {allowed_s:.2} s"),
        format!("With perfect input: {engine_s:.2} s"),
        "> The costliest place lost".into(),
    ];
    for words in ["a.dem", "review a.dem"] {
        let text = desk.run(words).out;
        let lines = opening
            .each_ref()
            .map(|start| text.lines().position(|line| line.starts_with(start)).expect(&text));
        assert!(lines.is_sorted() && lines[2] < 9 && !text.contains("duck"), "{text}");
    }
    desk.run("a.dem --no-map").says(0, &["The demo alone proves", "kz_a.bsp would show what else was lost"]);

    desk.run("export a.dem --place 1 -o line.csv").says(0, &["1. From 2.63 s to 3.07 s"]);
    let rows = String::from_utf8(desk.get("line.csv")).unwrap().lines().count() - 2;
    let frames = ["first_frame", "last_frame"].map(|key| places[0][key].as_f64().unwrap());
    assert!(
        (frames[1] - frames[0] + 1.0 - rows as f64 - 100.0 * places[0]["seconds"].as_f64().unwrap()).abs()
            < 0.1
    );
    desk.run("export a.dem --place 99 -o other.csv").says(1, &["no place 99"]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_real_replay_has_seconds_within_reach_in_its_climb() {
    let corpus = corpus!();
    let demo = Reader::new()
        .maps_at(corpus.path("maps"))
        .open(corpus.path("replays/bkz_goldbhop_0_0_1_pure.dat"))
        .unwrap();
    let review = review_of(demo.analysis(), &whole(demo.analysis()));
    assert!(all_keep_the_rules(demo.analysis(), &review, &corpus.bytes("maps/bkz_goldbhop.bsp")) >= 5);
    let early_s: f64 =
        review.places().iter().filter(|place| place.place.timer_s < 15.0).map(|place| place.cost).sum();
    assert!(review.lost_s() >= 5.0 && early_s < 1.0, "{}", told(&review));
    let text = outcome(&demo.subject(Language::English), &review);
    let shown_s: f64 = text.split(' ').filter(|word| word.contains('.')).flat_map(str::parse::<f64>).sum();
    assert!((shown_s - 48.98).abs() < 0.001, "{text}");
    let ducks_up = |contrast: &Contrast| matches!(contrast, Contrast::DucksUp { rise: 58.0..60.0 });
    assert!(review.places()[0].contrasts.iter().any(ducks_up), "{}", told(&review));
    for place in review.places() {
        assert!(place.tips.iter().all(|tip| tip.typical_worth < 1.3 * place.cost), "{:?}", place.tips);
        let rows = review.setbacks.iter().filter(|setback| setback.place.index == place.place.index);
        assert!(place.fault().is_none() || rows.count() == 1, "frame {} is told twice", place.place.frame);
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_record_run_gets_seconds_for_its_late_last_hop() {
    let demo = Reader::new().open(corpus!().path(corpus::SLIDE)).unwrap();
    let review = review_of(demo.analysis(), &whole(demo.analysis()));
    let place = review.costliest().unwrap();
    // 57 units at 287 u/s in place of 205.
    assert!((0.07..0.1).contains(&place.cost), "{}", told(&review));
    assert_eq!((place.fault(), place.place.frame, place.count), (Some(Fault::Fog), 2068, Some(3)));
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_surf_ride_has_places_that_say_how_high_to_ride() {
    let corpus = corpus!();
    let demo =
        Reader::new().maps_at(corpus.path("maps")).open(corpus.path("simulated/surf_ski_2.dem")).unwrap();
    let analysis = demo.analysis();
    let run = Run::manual(analysis, analysis.timeline().indices_of(8..=927).unwrap()).unwrap();
    let review = review_of(analysis, &run);
    assert!(all_keep_the_rules(analysis, &review, &corpus.bytes("maps/surf_ski_2.bsp")) >= 1);
    let is_lower = matches!(review.places()[0].contrasts[0], Contrast::RampHeight { units: ..-8.0 });
    assert!(review.lost_s() > 0.5 && is_lower, "{}", told(&review));
}
