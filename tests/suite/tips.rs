//! A tip is one action that a hand can feel, and it wins when it is followed roughly.

use kzdem_analysis::{Analysis, Contact, Frame, Jump, Motion, Recording, Selection};
use kzdem_coach::{Comparison, Correction, JumpComparison, Landmark, RideComparison, Tip};
use kzdem_map::Map;
use kzdem_physics::{DVec3, Settings};
use kzdem_simulate::{Aim, Brush, Recorder, Stage, Take};

use crate::corpus;
use crate::following::{Errors, Follower};
use crate::program::{Desk, demo};
use crate::scenes::*;

const TRIES: u64 = 25;

/// What the rough tries of some tips gave.
#[derive(Debug, Default)]
struct Tally {
    tips: usize,
    tries: usize,
    wins: usize,
    /// The sums of what was promised, and of the median gains.
    promised: f64,
    gained: f64,
    /// The tips that lose more often than they win.
    losers: Vec<String>,
}

impl Tally {
    /// `value` plays a try, with the tip or without. The tip must promise at least `least`.
    fn add(&mut self, tip: &Tip, least: f64, case: &str, value: impl Fn(&Errors, bool) -> Option<f64>) {
        let promised = tip.verdict.typical_worth;
        assert!(
            promised >= least && tip.verdict.success >= 0.8 && can_be_felt(tip.correction),
            "{case}: {:?}",
            tip.correction
        );
        let gain = |seed| {
            let [own, changed] = [false, true].map(|follows| value(&Errors::of(seed), follows));
            Some(changed.unwrap_or(f64::MIN) - own?)
        };
        let mut gains: Vec<f64> = (0..TRIES).filter_map(gain).collect();
        gains.sort_by(f64::total_cmp);
        let wins = gains.iter().filter(|&&gain| gain > 0.0).count();
        let median = gains.get(gains.len() / 2).copied().unwrap_or(f64::MIN);
        let story = format!(
            "{case}: {:.2?} promises {promised:.1}, gives {:.1}, wins {wins} of {}",
            tip.correction,
            median.max(-999.0),
            gains.len()
        );
        println!("{story}");
        self.tips += 1;
        self.tries += gains.len();
        self.wins += wins;
        self.promised += promised;
        self.gained += median.max(0.0);
        self.losers.extend((median <= 0.0).then_some(story));
    }

    fn add_jump(&mut self, analysis: &Analysis, map: Option<&Map>, jump: &Jump, case: &str) {
        let [before, end] =
            [1, 0].map(|back| analysis.frame(jump.finish_index - back).and_then(|frame| frame.player()));
        let is_above = before.is_some_and(|before| before.feet_z() >= jump.level_z);
        let floor_z = end.filter(|end| end.on_ground).map(|end| end.feet_z());
        let level_z = floor_z.filter(|&z| z > jump.level_z || !is_above).unwrap_or(jump.level_z);
        for tip in &JumpComparison::quick_tips(analysis, jump).unwrap_or_default() {
            let mut follower = Follower::new(analysis, map, tip, jump.finish_index);
            follower.floor_z = floor_z.filter(|&z| z > level_z - 1.0);
            let distance =
                |errors: &Errors, follows| follower.distance(errors, follows, jump.takeoff, level_z);
            self.add(tip, 1.0, &format!("{case}, jump {}", jump.id), distance);
        }
    }

    /// `tips` are judged after the frame with the index `last`.
    fn add_exit(&mut self, analysis: &Analysis, map: Option<&Map>, tips: &[Tip], last: usize, case: &str) {
        for tip in tips {
            let follower = Follower::new(analysis, map, tip, last);
            self.add(tip, 2.0, case, |errors, follows| follower.exit_speed(errors, follows));
        }
    }

    /// Returns whether the ride has a tip, if it can be compared.
    fn add_ride(&mut self, analysis: &Analysis, map: Option<&Map>, ride: usize, case: &str) -> Option<bool> {
        let tips = RideComparison::quick_tips(analysis, ride).ok()?;
        self.add_exit(
            analysis,
            map,
            &tips,
            exit_of(analysis, analysis.ride(ride))?,
            &format!("{case}, ride {ride}"),
        );
        Some(!tips.is_empty())
    }

    fn add_demo(&mut self, analysis: &Analysis, map: Option<&Map>, case: &str) {
        let selection = Selection::whole("", analysis);
        selection.jumps().for_each(|jump| self.add_jump(analysis, map, jump, case));
        for ride in RideComparison::rides(analysis) {
            self.add_ride(analysis, map, ride, case);
        }
        for contact in selection.notable_contacts() {
            let tips = Comparison::quick_tips(analysis, contact).unwrap_or_default();
            let whole =
                if contact.is_slide() { analysis.ride(contact.ride) } else { std::slice::from_ref(contact) };
            let last = exit_of(analysis, whole).unwrap_or(contact.indices.end - 1);
            self.add_exit(analysis, map, &tips, last, &format!("{case}, contact {}", contact.id));
        }
    }

    #[track_caller]
    fn assert_holds(&self, least_tips: usize) {
        println!("{self:#.1?}");
        assert!(self.tips >= least_tips && self.losers.is_empty(), "{self:#.1?}");
        assert!(100 * self.wins >= 85 * self.tries && self.gained >= 0.8 * self.promised, "{self:#.1?}");
    }
}

/// The index of the last frame on the last ramp, even if the recording ends there, or on the last wall that was left.
fn exit_of(analysis: &Analysis, contacts: &[Contact]) -> Option<usize> {
    let has_slide = contacts.iter().any(Contact::is_slide);
    let counts = |contact: &&Contact| if has_slide { contact.is_slide() } else { contact.has_exit };
    let is_clean = |frame: &Frame<'_>| {
        frame.motion() == Motion::Clipped && !(has_slide && frame.on_ground() == Some(true))
    };
    let last_clean = |contact: &Contact| {
        // A ramp that is never left counts until half of the speed is gone. Near a stall, nobody keeps to a path.
        let frames = || analysis.frames_in(contact.indices.clone()).filter(is_clean);
        let speed = |frame: &Frame<'_>| frame.speed().map_or(f64::MAX, |speed| speed.value);
        let least = if contact.has_exit { 0.0 } else { speed(&frames().next()?) / 2.0 };
        frames().take_while(|frame| speed(frame) >= least).last()
    };
    Some(contacts.iter().rev().filter(counts).find_map(last_clean)?.index())
}

/// A turn of 2° or more, or a timing of 30 ms or more.
fn can_be_felt(correction: Correction) -> bool {
    match correction {
        Correction::Turn { extra_deg, .. } | Correction::Aim { extra_deg, .. } => extra_deg.abs() >= 2.0,
        Correction::Swing { own_deg, wanted_deg } => (wanted_deg - own_deg).abs() >= 2.0,
        Correction::Board { turn_deg, seconds, .. } => turn_deg.abs() >= 2.0 && seconds >= 0.03,
        Correction::Hold { seconds, .. }
        | Correction::Delay { seconds }
        | Correction::DuckLater { seconds } => seconds.abs() > 0.0299,
        Correction::Height { units, .. } | Correction::Swoop { units, .. } => units.abs() >= 8.0,
        Correction::Duck | Correction::Steady { .. } => true,
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn every_tip_of_the_corpus_wins_when_it_is_followed_roughly() {
    let (corpus, mut tally) = (corpus!(), Tally::default());
    let folders = ["kz", "labelled", "varied", "simulated", "faults"];
    for name in folders.iter().flat_map(|folder| corpus.files(folder, ".dem")) {
        let file = corpus.bytes(&name);
        let Ok(bare) = Analysis::of(Recording::read(&file).unwrap()) else { continue };
        let info = bare.timeline().info();
        let paths = [format!("maps/{}.bsp", info.map), name.replace(".dem", ".bsp")];
        let map = paths.iter().find_map(|path| Map::parse(&std::fs::read(corpus.path(path)).ok()?).ok());
        let map = map.filter(|map| map.checksum() == info.segments[0].map_checksum);
        tally.add_demo(&bare, map.as_ref(), &name);
        if let Some(map) = &map {
            tally.add_demo(&corpus::analyse_with(&file, map), Some(map), &format!("{name} with the map"));
        }
    }
    tally.assert_holds(100);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_real_slide_jump_is_told_to_pull_up_harder() {
    let analysis = corpus!().analyse(corpus::SLIDE);
    let tip = JumpComparison::quick_tips(&analysis, analysis.jump(11).unwrap()).unwrap().remove(0);
    assert!(
        matches!(tip.correction, Correction::Turn { until: Landmark::Exit, extra_deg: 2.0.., .. }),
        "{:?}",
        tip.correction
    );
    assert!(tip.worth >= 17.0 && tip.verdict.typical_worth >= 17.0, "{} {:?}", tip.worth, tip.verdict);

    // Jump 10 lands 88 units lower, long after its distance is measured.
    let tip = JumpComparison::quick_tips(&analysis, analysis.jump(10).unwrap()).unwrap().remove(0);
    assert_eq!((tip.correction, tip.end), (Correction::Duck, Landmark::Level));
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_long_rides_of_the_corpus_have_tips_with_their_maps_and_without() {
    for name in
        ["simulated/surf_ski_2", "simulated/surf_egypt", "faults/surf-seam", "faults/ride-without-line"]
    {
        let name = format!("{name}.dem");
        for analysis in [corpus!().analyse(&name), corpus!().analyse_with_map(&name)] {
            assert!(!RideComparison::quick_tips(&analysis, 1).unwrap().is_empty(), "{name}");
        }
    }
}

/// Seeded rides in a map, at a frame rate.
type Rides = fn(&[u8], f64, Vec<u64>) -> Vec<Take>;
const BY_EYE: Rides = |bsp, fps, seeds| Take::boarded_rides(bsp, fps, seeds.into_iter()).collect();
/// These start on the ramp and push evenly, so on one plane there is little to mend.
const EVEN: Rides = |bsp, fps, seeds| Take::rides(bsp, fps, seeds.into_iter()).collect();

/// The demo of a seeded take. Those with an odd `number` are recorded remotely.
fn recorded(take: &Take, map: &str, number: u64) -> Vec<u8> {
    let (missing_share, latency_frames) = if number % 2 == 1 { (0.5, 5) } else { (0.0, 0) };
    Recorder { map: map.into(), missing_share, latency_frames, seed: number, ..Recorder::default() }
        .record(take)
}

/// Follows the tips of seeded rides in the real maps, and gives the share of rides that have one, without the map
/// and with it. `PROPTEST_CASES` is the number of seeds for each map and frame rate.
fn follow_seeded_rides(rides: Rides, default_cases: u32) -> [f64; 2] {
    let mut tally = Tally::default();
    let mut have_tips = [Vec::new(), Vec::new()];
    for name in ["surf_ski_2", "surf_egypt"] {
        let bsp = corpus!().bytes(&format!("maps/{name}.bsp"));
        let map = Map::parse(&bsp).unwrap();
        for fps in [100, 131, 250] {
            let seeds = (0..seeded(default_cases).cases).map(|seed| u64::from(1000 * seed + fps));
            for (number, take) in (0..).zip(rides(&bsp, fps.into(), seeds.collect())) {
                let file = recorded(&take, name, number);
                for (analysis, have_tips) in
                    [corpus::analyse(&file), corpus::analyse_with(&file, &map)].iter().zip(&mut have_tips)
                {
                    let case =
                        format!("{name} at {fps} fps, take {number}, map {}", analysis.timeline().has_map());
                    for ride in RideComparison::rides(analysis) {
                        have_tips.extend(tally.add_ride(analysis, Some(&map), ride, &case));
                    }
                }
            }
        }
    }
    let shares = have_tips.map(|have| (have.iter().filter(|&&has| has).count(), have.len()));
    println!("rides with a tip, without the map and with it: {shares:?}");
    tally.assert_holds(20);
    shares.map(|(with_tip, all)| with_tip as f64 / all as f64)
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn three_seeded_rides_in_four_have_a_tip_that_keeps_its_worth_to_the_exit() {
    let shares = follow_seeded_rides(BY_EYE, 6);
    assert!(shares.iter().all(|&share| share >= 0.75), "{shares:?}");
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_tips_of_nearly_flawless_rides_keep_their_worth_too() {
    let shares = follow_seeded_rides(EVEN, 3);
    assert!(shares.iter().all(|&share| share >= 1.0 / 3.0), "{shares:?}");
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn no_tip_loses_in_the_rides_that_are_hardest_to_coach_without_the_map() {
    let mut tally = Tally::default();
    for (case, rides, name, fps, seeds, number) in [
        ("a push turns it back", BY_EYE, "surf_ski_2", 250, 0..16, 5),
        ("it ends at a wall", BY_EYE, "surf_egypt", 250, 0..16, 5),
        ("the recording ends after a seam", EVEN, "surf_ski_2", 250, 0..3, 2),
        ("it ends in water", EVEN, "surf_egypt", 250, 200..230, 18),
        ("water lies just under it", BY_EYE, "surf_egypt", 131, 0..40, 27),
        ("a sharp seam", EVEN, "surf_ski_2", 250, 0..12, 11),
        ("it starts in a ramp bug", EVEN, "surf_ski_2", 250, 0..16, 14),
        ("its last seam takes 9 u/s or nothing", EVEN, "surf_ski_2", 250, 100..101, 0),
    ] {
        let bsp = corpus!().bytes(&format!("maps/{name}.bsp"));
        let takes = rides(&bsp, fps as f64, seeds.map(|seed| 1000 * seed + fps).collect());
        let analysis = corpus::analyse(&recorded(&takes[number], name, number as u64));
        let map = Map::parse(&bsp).unwrap();
        for ride in RideComparison::rides(&analysis) {
            tally.add_ride(&analysis, Some(&map), ride, case);
        }
    }
    tally.assert_holds(4);
}

/// The tips of the take's first ride, without the map and with it. All of its tips are followed in the scene.
fn ride_tips(take: &Take) -> [Vec<Correction>; 2] {
    let (map, mut tally) = (Map::parse(take.bsp()).unwrap(), Tally::default());
    let tips = [analysis_of(take), mapped_analysis_of(take)].map(|analysis| {
        tally.add_demo(&analysis, Some(&map), "scene");
        RideComparison::quick_tips(&analysis, 1).unwrap().iter().map(|tip| tip.correction).collect()
    });
    tally.assert_holds(0);
    tips
}

fn first_ride_tips(take: &Take) -> [Option<Correction>; 2] {
    ride_tips(take).map(|tips| tips.first().copied())
}

/// A surfer with a ramp on the right, which `more` may go on from.
fn surfer(more: Option<Brush>, origin: [f64; 3], velocity: [f64; 3]) -> Take {
    let stage = Stage::new([Brush::ramp([0.0; 3], [1600.0, 0.0, 0.0], 480.0, 384.0)].into_iter().chain(more));
    let settings = Settings { air_accelerate: 100.0, ..Settings::default() };
    Take::new(&stage, settings, flying(DVec3::from(origin), DVec3::from(velocity)))
}

#[test]
fn a_surfer_who_drops_onto_the_ramp_is_told_to_board_flatter() {
    let mut take = surfer(None, [50.0, -170.0, 400.0], [700.0, -20.0, 0.0]);
    take.hold(35, NONE, Aim::Yaw(0.0)).hold(25, D, Aim::Right(12.0));
    take.until(D, Aim::Right(20.0), |player| player.origin.x > 1700.0);
    for tip in first_ride_tips(&take) {
        assert!(
            matches!(tip, Some(Correction::Board { at: Landmark::Touch, key: A, turn_deg: 2.0.., .. })),
            "{tip:?}"
        );
    }
}

#[test]
fn a_ride_into_a_wall_has_no_tip_since_the_wall_takes_its_worth() {
    let wall = Brush::block([1200.0, -800.0, -400.0], [1300.0, 100.0, 800.0]);
    let mut take = surfer(Some(wall), [50.0, -170.0, 400.0], [700.0, -20.0, 0.0]);
    take.hold(35, NONE, Aim::Yaw(0.0)).hold(25, D, Aim::Right(12.0));
    take.until(D, Aim::Right(20.0), |player| player.origin.x > 1183.0).hold(30, NONE, Aim::Still);
    assert_eq!(first_ride_tips(&take), [None; 2]);
}

#[test]
fn a_ride_that_the_recording_cuts_off_is_judged_past_its_last_seam() {
    let bend = Brush::ramp([0.0, -180.0, 0.0], [2000.0, 270.0, 0.0], 480.0, 384.0);
    let mut take = surfer(Some(bend), [50.0, -200.0, 320.0], [700.0, 0.0, 0.0]);
    for _ in 0..7 {
        take.hold(15, D, Aim::Right(14.0)).hold(15, D, Aim::Right(26.0));
    }
    assert!(first_ride_tips(&take).iter().all(Option::is_some));
    let analysis = analysis_of(&take);
    let [.., last] = analysis.ride(1) else { panic!("no ride") };
    for tip in RideComparison::quick_tips(&analysis, 1).unwrap() {
        assert!(tip.end == Landmark::CutOff && tip.frames.last().unwrap().frame + 5 > last.last_frame);
    }
}

#[test]
fn a_surfer_who_weaves_is_told_to_ride_smoothly_and_one_who_does_not_is_not() {
    for (alongs, is_told) in [([12.0, 28.0], true), ([20.0, 20.0], false)] {
        let mut take = surfer(None, [50.0, -200.0, 320.0], [700.0, 0.0, 0.0]);
        for _ in 0..9 {
            take.hold(15, D, Aim::Right(alongs[0])).hold(15, D, Aim::Right(alongs[1]));
        }
        for tips in ride_tips(&take) {
            let is_steady = |tip: &Correction| matches!(tip, Correction::Steady { key: D, .. });
            assert_eq!(tips.iter().any(is_steady), is_told, "{tips:?}");
        }
    }
}

#[test]
fn a_contact_that_ends_at_a_seam_is_coached_to_the_end_of_its_ride_with_the_map_or_without() {
    let bend = Brush::ramp([0.0, -180.0, 0.0], [2000.0, 270.0, 0.0], 480.0, 384.0);
    let mut take = surfer(Some(bend), [50.0, -200.0, 320.0], [700.0, 0.0, 0.0]);
    for _ in 0..7 {
        take.hold(15, D, Aim::Right(14.0)).hold(15, D, Aim::Right(26.0));
    }
    take.hold(20, A, Aim::Left(10.0));
    assert!(first_ride_tips(&take).iter().all(Option::is_some));
    let analysis = analysis_of(&take);
    let [first, .., last] = analysis.ride(1) else { panic!("no seam") };
    let tip = Comparison::quick_tips(&analysis, first).unwrap().remove(0);
    assert!(
        tip.frames.last().unwrap().frame + 10 > last.last_frame
            && tip.frames[0].frame == first.first_frame + 1
    );
}

#[test]
fn the_tips_of_random_jumps_win_in_their_scenes() {
    let mut tally = Tally::default();
    for (seed, take) in
        (0..seeded(12).cases.into()).map(random_jump).chain(["slide_lj", "hard_entry"].map(scene)).enumerate()
    {
        let map = Map::parse(take.bsp()).unwrap();
        for analysis in [analysis_of(&take), mapped_analysis_of(&take)] {
            tally.add_demo(&analysis, Some(&map), &format!("jump {seed}"));
        }
    }
    tally.assert_holds(20);
}

/// The first line that starts with a tip's mark, and those that continue it.
fn first_tip(text: &str) -> Option<String> {
    let tip = text.split("> ").nth(1)?.split("\n\n").next()?;
    Some(tip.split_whitespace().collect::<Vec<_>>().join(" "))
}

#[test]
fn the_one_thing_to_change_is_the_first_tip_of_compare() {
    let mut told = 0;
    for scene in ["slide_lj", "longjump", "early_duck", "surf", "corridor", "wallrun", "hard_entry", "steep"]
    {
        let desk = Desk::with(&[("a.dem", &demo(scene))]);
        let [quick, compared] = ["a.dem", "compare a.dem"].map(|line| desk.run(line).out);
        match first_tip(&compared) {
            Some(tip) => assert!(first_tip(&quick).unwrap().ends_with(&tip), "{tip} in {quick}"),
            None => {
                assert!([&quick, &compared].iter().all(|text| text.contains("No simple change")), "{quick}")
            }
        }
        told += usize::from(first_tip(&quick).is_some());
    }
    assert!((3..8).contains(&told), "{told}");
}

#[test]
fn a_slide_has_one_answer_unless_its_own_is_asked_for() {
    let desk = Desk::with(&[("a.dem", &demo("slide_lj")), ("surf.dem", &demo("surf"))]);
    for (line, title) in [("compare a.dem", "Jump 1"), ("compare surf.dem", "Ride 1")] {
        let out = desk.run(line).out;
        assert!(
            out.contains(title) && !out.contains("optimum") && !out.contains("Nothing can pass"),
            "{out}"
        );
        assert!(!out.contains("touch 0.0") && out.lines().count() < 30, "{out}");
    }
    desk.run("compare surf.dem").says(0, &["For more speed at the exit", "--objective=time"]);
    desk.run("compare a.dem --contact 1").says(0, &["part of jump 1", "after the touch"]);
    desk.run("compare a.dem --ride 1").says(0, &["part of jump 1"]);
    let script = desk.run("compare surf.dem --json").json();
    assert!(script["comparisons"][0]["optimum"].is_number() && script["rides"][0]["tips"].is_array());
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn one_jump_is_told_with_its_sessions_habit_or_with_why_it_has_no_line() {
    let names = ["simulated/habit_key_gap.dem", "simulated/habit_none.dem", corpus::SLIDE];
    let [gap, none, record] = names.map(|name| corpus!().bytes(name));
    let desk = Desk::with(&[("gap.dem", &gap), ("none.dem", &none), ("record.dem", &record)]);
    desk.run("compare gap.dem --jump 3").says(0, &["A habit of the whole session. Press D"]);
    assert!(!desk.run("compare none.dem --jump 3").out.contains("Press D"));
    // It bumps into a wall for one frame, which shows one point of that wall.
    let out = desk.run("compare record.dem --jump 4").out;
    assert!(out.contains("without the map") && !out.contains("failed"), "{out}");
}
