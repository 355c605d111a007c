//! What the lines of rides claim: that nearly every ride has one, and that it holds in the engine's own floats.

use glam::DVec3;
use kzdem_analysis::Analysis;
use kzdem_coach::{Comparison, Line, NotComparable, Objective, RideComparison};
use kzdem_map::{Map, Scene};
use kzdem_physics::{Player, Settings, Sweep, Trace, World, step};
use kzdem_simulate::{Aim, Brush, Recorder, Stage, Take};

use crate::corpus;
use crate::scenes::*;

/// A map whose traces end where a 32-bit float can hold them.
struct Coarse<'a>(Scene<'a>);

impl World for Coarse<'_> {
    fn trace(&self, sweep: &Sweep) -> Trace {
        self.0.trace(&Sweep { end: sweep.end.as_vec3().into(), ..*sweep })
    }

    fn push(&self, player: &Player) -> Option<DVec3> {
        self.0.push(player)
    }

    fn touch_triggers(&self, player: &mut Player) {
        self.0.touch_triggers(player);
    }
}

#[derive(Debug, PartialEq)]
enum Fate {
    /// It comes within 1 % of its figure.
    Holds,
    Misses,
    StopsDead,
}

/// What becomes of `line`, played in `map` from just beside `start` and in 32-bit floats.
fn fate(line: &Line, mut start: Player, settings: &Settings, map: &Map) -> Fate {
    let world = Coarse(map.scene());
    start.origin.z += 0.0007;
    let mut stops = false;
    let end = line.frames.iter().fold(start, |before, frame| {
        let player = step(&before, &frame.command, settings, &world).player;
        stops |= player.speed() < 0.1 * before.speed();
        Player {
            origin: player.origin.as_vec3().into(),
            velocity: player.velocity.as_vec3().into(),
            ..player
        }
    });
    match end.velocity.length() > 0.99 * line.value {
        true => Fate::Holds,
        false if stops => Fate::StopsDead,
        false => Fate::Misses,
    }
}

#[derive(Debug, Default)]
struct Tally {
    refused: usize,
    compared: usize,
    beaten: usize,
    shortened: usize,
    lines: usize,
    misses: usize,
    stops: usize,
}

impl Tally {
    fn add(&mut self, analysis: &Analysis, take: &Take, map: &Map, case: &str) {
        for ride in RideComparison::rides(analysis) {
            let best = match RideComparison::of(analysis, ride) {
                Ok(best) => best,
                Err(reason) => {
                    let frames = analysis.indices(kzdem_analysis::Part::Ride(ride));
                    println!(
                        "{case}, ride {ride} in {frames:?} of {} is refused: {reason:?}",
                        take.shots().len()
                    );
                    self.refused += 1;
                    continue;
                }
            };
            let indices = best.indices(analysis).unwrap();
            let human = best.human.as_ref().filter(|line| line.origin.is_better());
            assert_eq!(human.is_none(), best.reason.is_some(), "{case}");
            self.compared += 1;
            self.beaten += usize::from(human.is_some_and(|line| line.value >= best.player + 0.1));
            self.shortened += usize::from(best.is_shortened);
            if human.is_none_or(|line| line.value < best.player + 0.1) {
                println!("{case}, ride {ride} of {} frames: {:?}", indices.len(), best.reason);
            }
            // Without the map the true start is known only to the simulator.
            let Player { origin, velocity, .. } = take.shots()[indices.start - 1].step.player;
            let start = if analysis.timeline().has_map() {
                best.start
            } else {
                Player { origin, velocity, ..best.start }
            };
            for line in human.into_iter().chain(&best.engine).filter(|line| line.origin.is_better()) {
                self.lines += 1;
                let fate = fate(line, start, analysis.frame(indices.start).unwrap().settings(), map);
                self.misses += usize::from(fate == Fate::Misses);
                self.stops += usize::from(fate == Fate::StopsDead);
            }
        }
    }
}

/// `PROPTEST_CASES` is the number of seeds for each map and frame rate. Odd seeds are recorded remotely.
#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn nearly_every_seeded_ride_has_a_line_that_holds_and_the_rest_say_why_not() {
    let [mut bare, mut mapped] = [Tally::default(), Tally::default()];
    for name in ["surf_ski_2", "surf_egypt"] {
        let bsp = corpus!().bytes(&format!("maps/{name}.bsp"));
        let map = Map::parse(&bsp).unwrap();
        for fps in [100, 131, 250] {
            let seeds = (0..seeded(2).cases).map(|seed| u64::from(1000 * seed + fps));
            for (seed, take) in (0..).zip(Take::rides(&bsp, fps.into(), seeds)) {
                let (missing_share, latency_frames) = if seed % 2 == 1 { (0.5, 5) } else { (0.0, 0) };
                let file =
                    Recorder { map: name.into(), missing_share, latency_frames, seed, ..Recorder::default() }
                        .record(&take);
                let case = format!("{name} at {fps} fps, take {seed}");
                bare.add(&corpus::analyse(&file), &take, &map, &case);
                mapped.add(&corpus::analyse_with(&file, &map), &take, &map, &format!("{case} with the map"));
            }
        }
    }
    println!("without the map {bare:?}\nwith it {mapped:?}");
    let compared = bare.compared + mapped.compared;
    assert!(compared >= 20 && 100 * (bare.beaten + mapped.beaten) >= 95 * compared);
    assert!(100 * (mapped.misses + mapped.stops) <= mapped.lines);
    // Without the map a ramp is known too roughly to foresee every dead stop.
    assert!(100 * bare.misses <= 4 * bare.lines && 100 * bare.stops <= 15 * bare.lines);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_corpus_rides_that_had_no_line_have_one() {
    let gain = |name: &str| {
        let best = RideComparison::of(&corpus!().analyse(&format!("faults/{name}.dem")), 1).unwrap();
        best.human.map_or(0.0, |line| line.value - best.player)
    };
    let [local, remote, egypt] = ["surf-seam", "surf-seam-remote", "ride-without-line"].map(gain);
    assert!(local > 40.0 && remote > 40.0 && egypt > 10.0, "{local} {remote} {egypt}");
}

/// A ride along a straight ramp, through a booster that stretches between these two x.
fn boosted_ride(from_x: f64, to_x: f64) -> Take {
    let booster = Brush::block([from_x, -600.0, 900.0], [to_x, 200.0, 1600.0]);
    let stage = Stage::new([floor(), Brush::ramp([0.0, 0.0, 1000.0], [1600.0, 0.0, 1000.0], 480.0, 384.0)])
        .with_entity(booster, &[("classname", "trigger_push"), ("speed", "300"), ("angles", "0 0 0")]);
    let settings = Settings { air_accelerate: 100.0, ..Settings::default() };
    let mut take = Take::new(&stage, settings, flying(DVec3::new(50.0, -200.0, 1320.0), DVec3::X * 700.0));
    while take.player().origin.x < 1650.0 {
        take.hold(15, D, Aim::Right(15.0)).hold(15, D, Aim::Right(25.0));
    }
    take
}

#[test]
fn a_line_feels_a_booster_or_starts_after_it() {
    let take = boosted_ride(500.0, 600.0);
    let map = Map::parse(take.bsp()).unwrap();
    for analysis in [analysis_of(&take), mapped_analysis_of(&take)] {
        let best = RideComparison::of(&analysis, 1).unwrap();
        let line = best.human.as_ref().filter(|line| line.origin.is_better()).unwrap();
        assert_eq!(fate(line, best.start, analysis.frame(1).unwrap().settings(), &map), Fate::Holds);
        assert!(analysis.timeline().has_map() || best.is_shortened && best.start.origin.x > 616.0);
        let contact = Comparison::of(&analysis, &analysis.contacts()[0], Objective::Speed).unwrap();
        assert!(contact.start.origin.x > 616.0 && contact.optimum.origin.is_better());
    }
    let analysis = analysis_of(&boosted_ride(500.0, 2000.0));
    assert_eq!(RideComparison::of(&analysis, 1).err(), Some(NotComparable::Pushed));
}
