//! The best lines of whole jumps, their bounds, phases and tips.

use kzdem_analysis::{Analysis, Contact, Jump, JumpKind};
use kzdem_coach::{Correction, JumpComparison, LineFrame, Objective, Origin, Phase};
use kzdem_map::Map;
use kzdem_physics::{Command, Hull, Plane, Player, step};
use kzdem_simulate::{Aim, Stage, Take};
use proptest::prelude::*;

use crate::corpus;
use crate::line_rules::*;
use crate::scenes::*;

fn compare(analysis: &Analysis, jump: &Jump, objective: Objective) -> JumpComparison {
    JumpComparison::of(analysis, jump, objective).unwrap_or_else(|why| panic!("jump {}: {why}", jump.id))
}

fn best_jump(analysis: &Analysis) -> &Jump {
    analysis.jumps().iter().min_by(|a, b| a.best_first(b)).unwrap()
}

/// Plays a line in the map or, without one, against the planes of the jump's contacts, and checks its value.
#[track_caller]
fn assert_replays(
    analysis: &Analysis,
    map: Option<&Map>,
    best: &JumpComparison,
    line: &[LineFrame],
    value: f64,
) {
    let jump = &analysis.jumps()[best.jump - 1];
    let case = format!("jump {}, {:?} {value:.2}", jump.id, best.objective);
    let settings = analysis.frame(jump.indices.start).unwrap().settings();
    let plane = |contact: &Contact| {
        let touch = analysis.frames_in(contact.indices.clone()).filter(|frame| frame.normal().is_some());
        Plane::touched_at(touch.take(2).last().unwrap().origin().unwrap(), contact.normal)
    };
    let contacts = || jump.contacts.iter().map(|id| &analysis.contacts()[id - 1]);
    let ramps: Vec<Plane> = contacts().filter(|contact| contact.is_slide()).map(plane).collect();
    let walls: Vec<Plane> = contacts().filter(|contact| !contact.is_on_slope()).map(plane).collect();
    // A demo gives a ramp only within its rounding, which can move a touch into the next frame.
    let tolerance =
        if !analysis.timeline().has_map() && !ramps.is_empty() { 0.003 * value.max(100.0) } else { 0.1 };

    let mut states = vec![best.start];
    for (at, frame) in line.iter().enumerate() {
        let before = states[at];
        let after = match map {
            Some(map) => {
                let scene = analysis.timeline().scene_at(jump.indices.start).unwrap_or_else(|| map.scene());
                step(&before, &frame.command, settings, &scene).player
            }
            // A demo does not tell where a wall ends, or whether there is room to stand up. So the frame has to
            // be what the step gives with one of the walls or with none, and with room or without.
            None => {
                let walls = walls.iter().map(Some).chain([None]);
                let worlds = walls.map(|wall| Ramps(ramps.iter().chain(wall).copied().collect()));
                let held = if before.ducked { DUCK } else { NONE };
                let cramped = Command { buttons: frame.command.buttons | held, ..frame.command };
                let steps = worlds.flat_map(|world| {
                    [frame.command, cramped].map(|command| step(&before, &command, settings, &world).player)
                });
                let error = |player: &Player| {
                    player.velocity.distance(frame.player.velocity)
                        + f64::from(player.ducked != frame.player.ducked)
                };
                steps.min_by(|a, b| error(a).total_cmp(&error(b))).unwrap()
            }
        };
        let miss = (after.origin - frame.player.origin).truncate().length();
        assert!(miss < tolerance, "{case}: {after:?} is {miss:.2} units from {frame:?}");
        states.push(after);
    }
    let [.., before, after] = states[..] else { panic!("{case}: no frames") };
    match best.objective {
        Objective::Distance => {
            let [least, most] =
                [before, after].map(|player| player.origin.truncate().distance(jump.takeoff) + Hull::WIDTH);
            assert!(
                (least - tolerance..most + tolerance).contains(&value),
                "{case}: it ends between {least} and {most}"
            );
        }
        Objective::Height => {
            let rising = states.iter().rposition(|player| player.velocity.z > 0.0).unwrap_or(0);
            let top =
                states[rising..].iter().map(|player| player.feet_z() - jump.level_z).fold(f64::MIN, f64::max);
            assert!((top - value).abs() < tolerance, "{case}: its feet rise {top}");
        }
        Objective::Speed => {
            assert!((after.speed() - value).abs() < tolerance, "{case}: it ends at {}", after.speed())
        }
        Objective::Time => unreachable!("`sooner` checks those lines"),
    }
}

#[track_caller]
fn assert_sound(analysis: &Analysis, map: Option<&Map>, best: &JumpComparison) {
    let jump = &analysis.jumps()[best.jump - 1];
    let case = format!("jump {}, {:?}", jump.id, best.objective);
    let steered = jump.indices.start + 1..jump.finish_index + 1;
    let own = own_commands(analysis, steered.clone());
    assert!(
        best.engine.value <= best.bound.unwrap(),
        "{case}: {} passes {:?}",
        best.engine.value,
        best.bound
    );
    for line in [&best.human, &best.engine].into_iter().filter(|line| line.origin.is_better()) {
        assert_replays(analysis, map, best, &line.frames, line.value);
        assert_sendable(
            &commands(&line.frames),
            &own_commands(analysis, jump.indices.start..steered.end),
            &case,
        );
        assert_no_spin(
            &line.frames,
            analysis.frames_in(steered.clone()).filter_map(|frame| frame.player()),
            &case,
        );
    }
    assert_human(&commands(&best.human.frames), &own, &case);
    let lost: f64 = best.phases.iter().map(|phase| phase.amount).sum();
    assert!((lost - best.difference()).abs() < 1e-6 && best.phases.iter().all(|phase| phase.amount >= 0.0));

    for tip in &best.tips {
        assert_replays(analysis, map, best, &tip.frames, best.player + tip.worth);
        let told = as_told(tip, &own, jump.takeoff_frame + 1).unwrap_or_default();
        for (told, given) in told.iter().zip(commands(&tip.frames)) {
            let is_same = wrapped_deg(told.yaw_deg - given.yaw_deg).abs() < 1e-6 && told.side == given.side;
            assert!(is_same, "{case}: {:?} does not say what its commands do", tip.correction);
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_real_slide_jump_reaches_the_independent_optimum() {
    let analysis = corpus!().analyse(corpus::SLIDE);
    let jump = best_jump(&analysis);
    assert_eq!((jump.kind, jump.takeoff_frame), (JumpKind::SlideLong, 1119));
    let best = compare(&analysis, jump, Objective::Distance);
    let [human, engine, bound] = [best.human.value, best.engine.value, best.bound.unwrap()];
    println!("player {:.2}, human {human:.2}, engine {engine:.2}, bound {bound:.2}", best.player);
    assert!(human >= 667.0 && engine >= 710.0 && bound <= 1.12 * engine);
    let phases: Vec<Phase> = best.phases.iter().map(|phase| phase.phase).collect();
    assert_eq!(phases, [Phase::Approach, Phase::Touch, Phase::Ramp, Phase::Flight]);
    assert!(!best.tips.is_empty());
    assert_sound(&analysis, None, &best);

    for objective in [Objective::Height, Objective::Speed] {
        let best = compare(&analysis, jump, objective);
        assert!(best.difference() > 5.0, "{objective:?}");
        assert_sound(&analysis, None, &best);
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_record_count_jump_is_within_two_percent_of_its_bound() {
    let analysis = corpus!().analyse(corpus::JUMP);
    let best = compare(&analysis, best_jump(&analysis), Objective::Distance);
    println!("human {:.2}, engine {:.2}, bound {:.2?}", best.human.value, best.engine.value, best.bound);
    assert!((best.player - 274.70).abs() < 0.01 && best.difference() > 0.5);
    assert!(best.bound.unwrap() <= 1.02 * best.engine.value);
    assert_sound(&analysis, None, &best);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_jump_that_slides_down_to_the_floor_is_refused_for_that() {
    let analysis = corpus!().analyse("labelled/smallupdaterate.dem");
    let jump = analysis.jumps().iter().find(|jump| jump.takeoff_frame == 1908).unwrap();
    let refusal = JumpComparison::of(&analysis, jump, Objective::Distance).err();
    assert_eq!(refusal, Some(kzdem_coach::NotComparable::NoExit));
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_plain_jumps_of_real_demos_replay_with_and_without_their_maps() {
    let corpus = corpus!();
    let mut compared = 0;
    for (name, has_map) in
        [(corpus::SLIDE, false), ("labelled/onlyjump.dem", true), ("labelled/onlyjump.dem", false)]
    {
        let analysis = if has_map { corpus.analyse_with_map(name) } else { corpus.analyse(name) };
        let map = has_map.then(|| {
            Map::parse(&corpus.bytes(&format!("maps/{}.bsp", analysis.timeline().info().map))).unwrap()
        });
        let is_plain = |jump: &&Jump| jump.invalid.is_none() && jump.kind != JumpKind::SlideLong;
        for jump in analysis.jumps().iter().filter(is_plain).take(8) {
            assert_sound(&analysis, map.as_ref(), &compare(&analysis, jump, Objective::Distance));
            compared += 1;
        }
    }
    assert!(compared >= 12);
}

/// The jump of `take` with other commands, as the simulator plays it and the analysis then finds it.
fn rejump(take: &Take, jump: &Jump, commands: &[Command]) -> (Take, Analysis) {
    let mut take = retake(take, jump.indices.start, commands);
    let buttons = commands[commands.len() - 1].buttons & DUCK;
    take.until(buttons, Aim::Still, |player| player.on_ground).hold(3, NONE, Aim::Still);
    let analysis = mapped_analysis_of(&take);
    (take, analysis)
}

fn check_in_the_simulator(take: &Take, objective: Objective, uses_map: bool, seed: u64) {
    let stage = Map::parse(take.bsp()).unwrap();
    let analyse = |take: &Take| if uses_map { mapped_analysis_of(take) } else { analysis_of(take) };
    let analysis = analyse(take);
    let jump = best_jump(&analysis);
    let best = compare(&analysis, jump, objective);
    assert_sound(&analysis, Some(&stage), &best);
    let case = format!("{objective:?}, map {uses_map}, player {:.2}", best.player);

    if objective == Objective::Distance {
        assert!(
            best.difference() > 0.0 && best.engine.value > best.human.value,
            "{case}: {:?} {:?}",
            best.human.origin,
            best.hand
        );
        let lines = [&best.human, &best.engine].map(|line| (&line.frames, line.value));
        for (frames, value) in
            lines.into_iter().chain(best.tips.iter().map(|tip| (&tip.frames, best.player + tip.worth)))
        {
            let measured = best_jump(&rejump(take, jump, &commands(frames)).1).distance.value;
            assert!((measured - value).abs() < 0.1 + 0.001 * value, "{case}: {measured}, not {value}");
        }

        // Lines near the best one come nearest to the bound.
        let mut dice = fastrand::Rng::with_seed(seed);
        for size_deg in [0.02, 0.2, 2.0, 20.0] {
            let shake = |command: Command| Command {
                yaw_deg: command.yaw_deg + size_deg * (dice.f64() - 0.5),
                ..command
            };
            let shaken: Vec<Command> = commands(&best.engine.frames).into_iter().map(shake).collect();
            let (_, played) = rejump(take, jump, &shaken);
            let other = best_jump(&played);
            let comes_back = other.height_change >= jump.height_change.map(|height| height - 1.0);
            assert!(
                !comes_back || other.distance.value <= best.bound.unwrap(),
                "{case}: {}",
                other.distance.value
            );
        }
    }

    let perfect = analyse(&rejump(take, jump, &commands(&best.engine.frames)).0);
    let again = compare(&perfect, best_jump(&perfect), objective);
    println!(
        "{case}: engine {:.2}, played {:.2}, again {:.2}",
        best.engine.value, again.player, again.engine.value
    );
    // A ledge is measured from the take-off, so it is a small figure beside the climb from the ramp's lowest point.
    let share = if objective == Objective::Height { 0.01 } else { 0.005 };
    assert!(
        again.engine.value <= (1.0 + share) * again.player,
        "{case}: {} after {}",
        again.engine.value,
        again.player
    );
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_random_jumps_lines_hold_in_the_simulator(
        seed: u64,
        objective in prop::sample::select(&[Objective::Distance, Objective::Distance, Objective::Speed, Objective::Height][..]),
        uses_map: bool,
    ) {
        check_in_the_simulator(&random_jump(seed), objective, uses_map, seed);
    }
}

#[test]
fn the_slide_jumps_lines_hold_in_the_simulator_without_its_map() {
    for &objective in &[Objective::Speed, Objective::Height, Objective::Distance] {
        check_in_the_simulator(&scene("slide_lj"), objective, false, 1);
    }
}

#[test]
fn the_slide_jumps_lines_hold_in_the_simulator_with_its_map() {
    for &objective in &[Objective::Speed, Objective::Height, Objective::Distance] {
        check_in_the_simulator(&scene("slide_lj"), objective, true, 1);
    }
}

#[test]
fn a_wall_jumps_lines_replay_against_the_wall_that_the_demo_shows() {
    let analysis = analysis_of(&scene("corridor"));
    let jump = best_jump(&analysis);
    let best = compare(&analysis, jump, Objective::Distance);
    assert!(jump.touched_wall && best.human.touches.is_some() && best.human.origin.is_better());
    assert_sound(&analysis, None, &best);
}

#[test]
fn a_jump_that_cannot_be_beaten_is_its_own_best_line() {
    // No line rises higher than a player who ducks at the top.
    let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
    take.hold(70, W, Aim::Yaw(0.0)).hold(1, W | JUMP, Aim::Still).swing(15, A, [1.0; 2]);
    take.until(A | DUCK, Aim::Still, |player| player.on_ground).hold(5, NONE, Aim::Still);
    let analysis = analysis_of(&take);
    let best = compare(&analysis, best_jump(&analysis), Objective::Height);
    assert_eq!((best.human.origin, best.human.value), (Origin::Player, best.player));
}

#[test]
fn the_longest_block_in_reach_can_be_jumped_and_a_faster_run_up_is_worth_what_it_says() {
    let take = scene("longjump");
    let analysis = mapped_analysis_of(&take);
    let jump = best_jump(&analysis);
    let best = compare(&analysis, jump, Objective::Distance);
    let reach = best.reach.unwrap();
    // The line for distance may land askew, so the one for the block reaches at least as far across.
    let across = best.human.frames.last().unwrap().player.origin.x + Hull::WIDTH / 2.0;
    assert!((across - 0.5..best.human.value).contains(&reach.block.unwrap()), "{reach:?} {across}");
    // 45 units of the jump, and 18 of the duck.
    assert!((reach.ledge.unwrap() - 63.0).abs() < 0.1, "{reach:?}");

    // In the air a faster player stays nearly that much faster.
    let prestrafe = best.prestrafe.unwrap();
    let most = (prestrafe.best - prestrafe.player) * best.human.frames.len() as f64 / 100.0;
    assert!((0.6 * most..1.1 * most).contains(&prestrafe.worth), "{prestrafe:?}");
}

#[test]
fn a_player_who_ducks_only_to_land_is_told_to_duck_before_the_top_for_a_ledge() {
    let analysis = analysis_of(&scene("longjump"));
    let best = compare(&analysis, best_jump(&analysis), Objective::Height);
    let tip = &best.tips[0];
    assert!(tip.correction == Correction::Duck && (tip.worth - best.difference()).abs() < 0.1, "{tip:?}");
    assert_sound(&analysis, None, &best);
}
