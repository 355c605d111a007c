//! What the lines of jumps claim: that they can be sent, keep out of teleports and solids, and pass no bound.

use glam::DVec3;
use kzdem_analysis::{Analysis, Contact, Jump, Recording};
use kzdem_coach::{Comparison, JumpComparison, Line, LineFrame, Objective, RideComparison};
use kzdem_map::Map;
use kzdem_physics::{Hull, Plane, Player, Settings};
use kzdem_simulate::{Aim, Brush, Recorder, Stage, Take};
use proptest::prelude::*;

use crate::corpus;
use crate::line_rules::*;
use crate::scenes::*;

fn compare(analysis: &Analysis, jump: &Jump) -> JumpComparison {
    JumpComparison::of(analysis, jump, Objective::Distance).unwrap()
}

fn better_lines(best: &JumpComparison) -> impl Iterator<Item = &Line> {
    [&best.human, &best.engine].into_iter().filter(|line| line.origin.is_better())
}

/// `line` stands in for the frames from the one with the index `first` on.
#[track_caller]
fn assert_lawful(analysis: &Analysis, first: usize, line: &[LineFrame], case: &str) {
    let indices = first - 1..first + line.len();
    if analysis.frames_in(indices.clone()).take(2).all(|frame| frame.command().is_some()) {
        assert_sendable(&commands(line), &own_commands(analysis, indices.clone()), case);
    }
    let Some(scene) = analysis.timeline().scene_at(first) else { return };
    let hazards = |player: Player| scene.hazards(player.origin, player.hull()).collect::<Vec<_>>();
    let taken: Vec<_> =
        analysis.frames_in(indices).filter_map(|frame| frame.player()).flat_map(hazards).collect();
    for frame in line {
        let entered = hazards(frame.player);
        assert!(
            entered.iter().all(|hazard| taken.contains(hazard)),
            "{case}: {entered:?} in frame {}",
            frame.frame
        );
    }
}

/// Checks the lines and tips of the first `most` jumps, rides and contacts, and returns how many there were.
#[track_caller]
fn assert_claims_hold(analysis: &Analysis, most: usize, name: &str) -> usize {
    let mut count = 0;
    let mut check = |first: usize, line: &[LineFrame], case: &str| {
        assert_lawful(analysis, first, line, case);
        count += 1;
    };
    let compared = analysis
        .jumps()
        .iter()
        .filter_map(|jump| Some((jump, JumpComparison::of(analysis, jump, Objective::Distance).ok()?)));
    for (jump, best) in compared.take(most) {
        let case = format!("{name}, jump {}", jump.id);
        // A bound is withheld if a line passes it. Otherwise only what the argument does not cover goes without.
        let frames = || analysis.frames_in(jump.indices.start..jump.finish_index + 1);
        let is_uncovered = frames().any(|frame| frame.normal().is_some_and(|normal| normal.z < -0.01))
            || frames().any(|frame| frame.command().is_some_and(|command| command.msec > 50))
            || jump.invalid.is_some();
        assert!(
            best.bound.map_or(is_uncovered, |bound| best.engine.value <= bound),
            "{case}: {:?}",
            best.bound
        );
        for line in
            better_lines(&best).map(|line| &line.frames).chain(best.tips.iter().map(|tip| &tip.frames))
        {
            check(jump.indices.start + 1, line, &case);
        }
    }
    let rides = RideComparison::rides(analysis)
        .into_iter()
        .filter_map(|ride| RideComparison::of(analysis, ride).ok());
    for best in rides.take(most) {
        for tip in &best.tips {
            let first =
                best.indices(analysis).unwrap().end - (best.last_frame - tip.frames[0].frame + 1) as usize;
            check(first, &tip.frames, &format!("{name}, ride {}", best.ride));
        }
        for line in best.human.iter().chain(&best.engine).filter(|line| line.origin.is_better()) {
            check(
                best.indices(analysis).unwrap().start,
                &line.frames,
                &format!("{name}, ride {}", best.ride),
            );
        }
    }
    let notable = analysis.contacts().iter().filter(|contact| contact.notable);
    let compared = notable
        .filter_map(|contact| Some((contact, Comparison::of(analysis, contact, Objective::Speed).ok()?)));
    for (contact, best) in compared.take(most) {
        let case = format!("{name}, contact {}", contact.id);
        let first = analysis
            .frames_in(contact.indices.clone())
            .find(|frame| frame.number() == best.optimum.line[0].frame);
        let optima =
            [&best.optimum].into_iter().chain(&best.map_optimum).filter(|best| best.origin.is_better());
        assert!(
            optima.clone().all(|optimum| best.bound.is_none_or(|bound| optimum.value <= bound)),
            "{case}"
        );
        for line in optima.map(|best| &best.line).chain(best.tips.iter().map(|tip| &tip.frames)) {
            check(first.unwrap().index(), line, &case);
        }
    }
    count
}

/// `PROPTEST_CASES=1000` checks every jump, ride and notable contact.
#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn no_line_of_a_corpus_demo_passes_its_bound_enters_a_teleport_or_cannot_be_sent() {
    let (corpus, most) = (corpus!(), seeded(1).cases as usize);
    let folders = ["kz", "labelled", "varied", "simulated", "faults"];
    let mut count = 0;
    for name in folders[..if most > 1 { 5 } else { 3 }].iter().flat_map(|folder| corpus.files(folder, ".dem"))
    {
        let file = corpus.bytes(&name);
        let Ok(analysis) = Analysis::of(Recording::read(&file).unwrap()) else { continue };
        count += assert_claims_hold(&analysis, most, &name);
        if let Ok(bsp) = std::fs::read(corpus.path(&format!("maps/{}.bsp", analysis.timeline().info().map))) {
            count +=
                assert_claims_hold(&corpus::analyse_with(&file, &Map::parse(&bsp).unwrap()), most, &name);
        }
    }
    println!("{count} lines and tips");
    assert!(count > 50);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn no_line_enters_the_teleport_under_the_corpus_ramp() {
    let [file, bsp] =
        ["dem", "bsp"].map(|ending| corpus!().bytes(&format!("faults/teleport-under-ramp.{ending}")));
    let analysis = corpus::analyse_with(&file, &Map::parse(&bsp).unwrap());
    assert_eq!(better_lines(&compare(&analysis, &analysis.jumps()[0])).count(), 2);
    assert!(assert_claims_hold(&analysis, 1, "teleport-under-ramp") >= 5);
}

/// The simulator's slide jump on a start platform that ends at `platform_end`, with whatever `add` adds.
fn slide_jump(platform_end: f64, add: impl FnOnce(Stage) -> Stage) -> Take {
    let stage = Stage::new([
        Brush::block([-4000.0, -4000.0, -132.0], [4000.0, 4000.0, -100.0]),
        Brush::block([-400.0, -200.0, -100.0], [platform_end, 200.0, 200.0]),
        Brush::ramp([160.0, 160.0, 0.0], [480.0, 160.0, 0.0], 257.0, 224.0),
        Brush::block([730.0, -200.0, -100.0], [1100.0, 200.0, 200.0]),
    ]);
    let mut take = Take::standing(&add(stage), [-131.0, -35.0, 200.0]);
    scene("slide_lj").shots().iter().for_each(|shot| _ = take.run(shot.command));
    take
}

#[test]
fn lines_keep_out_of_a_trigger_just_under_the_players_lowest_point() {
    let lowest_z = |states: &mut dyn Iterator<Item = Player>| {
        states.map(|player| player.feet_z()).fold(f64::MAX, f64::min)
    };
    let open = mapped_analysis_of(&slide_jump(0.0, |stage| stage));
    let top_z =
        lowest_z(&mut open.frames_in(open.jumps()[0].indices.clone()).filter_map(|frame| frame.player()))
            - 4.0;
    let dive = compare(&open, &open.jumps()[0]).human;
    assert!(lowest_z(&mut dive.frames.iter().map(|frame| frame.player)) < top_z);

    for class in ["trigger_teleport", "trigger_hurt", "trigger_push"] {
        let pairs = [
            ("classname", class),
            ("target", "start"),
            ("dmg", "100"),
            ("speed", "900"),
            ("angles", "0 0 0"),
        ];
        let trigger = Brush::block([0.0, -500.0, -100.0], [730.0, 500.0, top_z]);
        let analysis = mapped_analysis_of(&slide_jump(0.0, |stage| stage.with_entity(trigger, &pairs)));
        let best = compare(&analysis, &analysis.jumps()[0]);
        assert!(better_lines(&best).count() == 2 && best.bound.is_some(), "{class}");
        for line in better_lines(&best) {
            assert!(lowest_z(&mut line.frames.iter().map(|frame| frame.player)) >= top_z, "{class}");
        }
        assert!(assert_claims_hold(&analysis, 1, class) >= 5);
    }
}

/// Plays in the true scene each line that the coach finds without the map, for a jump that touched something. Returns how many there were, and the
/// figure and the true distance of those that miss.
fn misses_in_the_scene(take: &Take) -> (usize, Vec<[f64; 2]>) {
    let analysis = analysis_of(take);
    let Some(jump) = analysis.jumps().first().filter(|jump| !jump.contacts.is_empty()) else {
        return (0, Vec::new());
    };
    let Ok(best) = JumpComparison::of(&analysis, jump, Objective::Distance) else { return (0, Vec::new()) };
    let distances = better_lines(&best).map(|line| {
        let played = retake(take, jump.indices.start, &commands(&line.frames));
        let steps = played.shots()[jump.indices.start..].iter().map(|shot| shot.step.player);
        let end = steps.clone().find(|player| player.on_ground).unwrap_or(*played.player());
        [line.value, end.origin.truncate().distance(jump.takeoff) + Hull::WIDTH]
    });
    let distances: Vec<[f64; 2]> = distances.collect();
    (
        distances.len(),
        distances.into_iter().filter(|[figure, reached]| *reached < 0.997 * figure - 0.3).collect(),
    )
}

#[test]
fn without_the_map_no_line_comes_down_on_a_start_platform_that_the_player_only_just_cleared() {
    let states: Vec<Player> = scene("slide_lj").shots().iter().map(|shot| shot.step.player).collect();
    let passing = states.iter().find(|player| player.velocity.z < -100.0 && player.feet_z() < 202.0).unwrap();
    let (count, misses) = misses_in_the_scene(&slide_jump(passing.origin.x - 17.0, |stage| stage));
    assert!(count == 2 && misses.is_empty(), "{count} lines, of which these miss: {misses:?}");
}

/// A jump into the mouth of a narrow corridor, or along its inside, which brushes one wall or both.
fn corridor_jump(seed: u64) -> Take {
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut between = |low: f64, high: f64| low + (high - low) * dice.f64();
    let (half_width, turn_deg) = (between(17.5, 24.0), between(0.0, 360.0));
    let walls = [1.0, -1.0].map(|side| {
        let [near, far] = [half_width, 200.0].map(|y| y * side);
        Brush::block([between(15.0, 70.0), near.min(far), 0.0], [2000.0, near.max(far), 400.0])
    });
    let stage = Stage::new(walls.into_iter().chain([floor()])).turned(turn_deg);
    let aim_deg = between(3.0, 7.0);
    let start = DVec3::new(-250.0, -260.0 * aim_deg.to_radians().tan() - between(0.0, 4.0), 0.0);
    let mut take = Take::standing(&stage, start.rotate_z(turn_deg.to_radians()).into());
    let is_at_mouth = |player: &Player| player.origin.rotate_z(-turn_deg.to_radians()).x > -10.0;
    take.until(W, Aim::Yaw(turn_deg + aim_deg), is_at_mouth).hold(1, W | JUMP, Aim::Still);
    take.hold(between(8.0, 25.0) as usize, NONE, Aim::Still).swing(15, D, [-between(0.1, 0.5); 2]);
    take.swing(15, A, [between(0.1, 0.5); 2]).until(D, Aim::Still, |player| player.on_ground);
    take.hold(10, NONE, Aim::Still);
    take
}

#[test]
fn without_the_map_lines_beside_walls_reach_their_figures_in_the_scene() {
    let takes = (0..seeded(24).cases.into()).map(|seed| (seed, corridor_jump(seed)));
    let (mut count, mut missed) = (0, Vec::new());
    for (seed, take) in takes.chain([(0, scene("countjump")), (0, scene("corridor"))]) {
        let (lines, misses) = misses_in_the_scene(&take);
        count += lines;
        missed.extend(misses.into_iter().map(|miss| (seed, miss)));
    }
    println!("{} of {count} lines miss", missed.len());
    assert!(count >= 12 && missed.len() <= (4 * count).div_ceil(100), "{missed:.1?}");
}

fn plane_of(analysis: &Analysis, contact: &Contact) -> Plane {
    Plane::touched_at(analysis.frame(contact.indices.start).unwrap().origin().unwrap(), contact.normal)
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_corpus_lines_cross_no_touched_wall_and_clear_the_start_platform() {
    let analysis = corpus!().analyse("faults/line-through-wall.dem");
    let best = compare(&analysis, &analysis.jumps()[0]);
    // From the first bump on, the player was between both walls.
    let mouth_x = analysis.frame(analysis.contacts()[0].indices.start).unwrap().origin().unwrap().x;
    assert_eq!(better_lines(&best).count(), 2);
    for frame in better_lines(&best)
        .flat_map(|line| &line.frames)
        .filter(|frame| frame.player.origin.x < mouth_x + 10.0)
    {
        let depths =
            analysis.contacts().iter().map(|wall| plane_of(&analysis, wall).height_of(frame.player.origin));
        assert!(depths.fold(f64::MAX, f64::min) > -0.3, "{frame:?}");
    }

    // The platform is square to the ramp, and may end just before the place where the player fell past it.
    let analysis = corpus!().analyse("faults/line-lands-early.dem");
    let jump = &analysis.jumps()[0];
    let best = compare(&analysis, jump);
    let along = DVec3::Z.cross(analysis.contacts()[0].normal).normalize();
    let passing = |states: &mut dyn Iterator<Item = Player>| {
        let mut falling =
            states.filter(|player| player.velocity.z < 0.0 && player.feet_z() < jump.level_z + 2.0);
        along.dot(falling.next().unwrap().origin - jump.takeoff.extend(0.0)).abs()
    };
    let own = passing(&mut analysis.frames_in(jump.indices.clone()).filter_map(|frame| frame.player()));
    assert!(best.human.origin.is_better() && best.difference() > 100.0);
    for line in better_lines(&best) {
        let reached = passing(&mut line.frames.iter().map(|frame| frame.player));
        assert!(reached > own - 0.6, "{reached} and not {own}");
    }
}

#[test]
fn a_line_in_the_open_says_how_much_room_it_needs() {
    let take = scene("longjump");
    let analysis = analysis_of(&take);
    let jump = &analysis.jumps()[0];
    let best = compare(&analysis, jump);
    let own: Vec<DVec3> =
        analysis.frames_in(jump.indices.clone()).filter_map(|frame| frame.origin()).collect();
    for line in better_lines(&best) {
        let room = line.room.unwrap();
        let apart = |frame: &LineFrame| {
            own.iter()
                .map(|place| (frame.player.origin - *place).truncate().length())
                .fold(f64::MAX, f64::min)
        };
        // Near the end the line is ahead of the player, and not beside.
        let furthest = line.frames[..line.frames.len() * 9 / 10].iter().map(apart).fold(0.0, f64::max);
        assert!(
            furthest > 2.0 && room.left.max(room.right) > 0.9 * furthest - 1.5,
            "{room:?} for {furthest}"
        );
    }
    let mapped = mapped_analysis_of(&take);
    assert_eq!(compare(&mapped, &mapped.jumps()[0]).human.room, None);
}

/// A jump in frames of 4 to 28 ms that waver, with any speed limit. Just past the player's landing the floor is a little
/// higher. A sloped ceiling may hang low over the player's way, or just beside it.
fn awkward_jump(seed: u64) -> Take {
    let landing_x = wavering_jump(seed, None).player().origin.x;
    let step_z = [0.15, 0.5, 1.5][seed as usize % 3];
    let mut take =
        wavering_jump(seed, Some(Brush::block([landing_x + 16.5, -2000.0, -10.0], [2000.0, 2000.0, step_z])));
    take.hold(5, NONE, Aim::Still);
    take
}

fn wavering_jump(seed: u64, step: Option<Brush>) -> Take {
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut solids: Vec<Brush> = step.into_iter().chain([floor()]).collect();
    if let Some(y) = dice.choice([None, None, None, Some(-300.0), Some(19.0)]).unwrap() {
        let face = [[-20.0, 80.0], [120.0, 160.0], [-20.0, 160.0]].map(|[x, z]| DVec3::new(x, y, z));
        solids.push(Brush::prism(&face, DVec3::Y * 600.0));
    }
    let runner = Player {
        max_speed: dice.choice([1.0, 250.0, 250.0, 250.0]).unwrap(),
        ..flying(DVec3::Z * 36.1, DVec3::X * 290.0)
    };
    let mut take = Take::new(&Stage::new(solids), Settings::default(), runner);
    let msecs = dice.choice([21..=28, 21..=28, 7..=8, 4..=16]).unwrap();
    take.hold(3, NONE, Aim::Yaw(0.0)).hold(1, JUMP, Aim::Still);
    for frame in 0..300 {
        take.msec = dice.u8(msecs.clone());
        let (keys, aim) = if frame / 3 % 2 == 0 { (D, Aim::Right(20.0)) } else { (A, Aim::Left(20.0)) };
        if take.hold(1, keys, aim).player().on_ground {
            break;
        }
    }
    take
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn an_awkward_jump_keeps_its_bound_or_has_touched_a_ceiling(seed: u64) {
        let take = awkward_jump(seed);
        let analysis = mapped_analysis_of(&take);
        let best = analysis.jumps().first().and_then(|jump| JumpComparison::of(&analysis, jump, Objective::Distance).ok());
        prop_assume!(best.is_some());
        let JumpComparison { bound, engine, .. } = best.unwrap();
        let mut clips = take.shots().iter().flat_map(|shot| shot.step.events.clips());
        let has_bounced = clips.any(|clip| (-0.99..0.0).contains(&clip.normal.z));
        // A bound is also withheld if a line passes it, so without a bounce there has to be one.
        prop_assert_eq!(bound.is_none(), has_bounced, "{} and {:?}", engine.value, bound);
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_corpus_jump_with_two_unknown_frames_is_compared() {
    let analysis = corpus!().analyse("faults/two-unknown-frames.dem");
    let best = compare(&analysis, &analysis.jumps()[0]);
    assert!((best.player - 1289.0).abs() < 1.0 && better_lines(&best).count() == 2);
}

#[test]
fn slide_jumps_from_a_remote_server_have_a_better_line() {
    for name in ["slide_lj", "hard_entry"] {
        let take = scene(name);
        for seed in 0..seeded(3).cases.into() {
            let recorder = Recorder { missing_share: 0.6, latency_frames: 5, seed, ..Recorder::default() };
            let analysis = corpus::analyse(&recorder.record(&take));
            let line = JumpComparison::quick_line(&analysis, &analysis.jumps()[0], Objective::Distance);
            let origin = line.map(|line| line.origin);
            assert!(origin.is_ok_and(|origin| origin.is_better()), "{name}, seed {seed}: {origin:?}");
        }
    }
}

#[test]
fn a_line_that_takes_over_late_says_so() {
    let mut late = 0;
    for take in ["slow_run", "practice", "slide_lj"].map(scene) {
        let analysis = analysis_of(&take);
        let jump = &analysis.jumps()[0];
        let best = compare(&analysis, jump);
        let Some(frame) = best.takeover_frame else { continue };
        late += 1;
        let own = own_commands(&analysis, jump.indices.start + 1..jump.finish_index + 1);
        let same =
            best.human.frames.iter().zip(own).take_while(|(line, own)| line.command.yaw_deg == own.yaw_deg);
        assert_eq!(jump.takeoff_frame + 1 + same.count() as i32, frame);
        // A faster run-up is not credited with what the failed search left out.
        let air_s = best.human.frames.len() as f64 / 100.0;
        assert!(
            best.prestrafe.is_none_or(|run| run.worth < (run.best - run.player) * air_s),
            "{:?}",
            best.prestrafe
        );
    }
    assert!((1..3).contains(&late), "{late}");
}
