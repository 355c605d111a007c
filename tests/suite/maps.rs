//! Analysis with the map.

use glam::DVec3;
use kzdem_analysis::{Analysis, ContactKind};
use kzdem_coach::{Comparison, Objective};
use kzdem_map::{Map, MapError, Timer};
use kzdem_physics::{Hull, Probe, Sweep, World, step};
use kzdem_simulate::{Aim, Brush, Stage, Take};

use crate::corpus;
use crate::corpus::{Corpus, LABELLED};
use crate::scenes::*;
use crate::score::{Rate, Score};

const SURF: [&str; 3] = ["surf_egypt", "surf_egypt_msec8", "surf_ski_2"];

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn every_map_loads_with_the_checksum_that_demos_name() {
    let corpus = corpus!();
    for name in corpus.files("maps", ".bsp") {
        let map = Map::parse(&corpus.bytes(&name)).unwrap();
        let ramps = map.ramps();
        println!(
            "{name}: {:08X}, {} ramps, {} timer buttons",
            map.checksum(),
            ramps.len(),
            map.timer_buttons().len()
        );
        match &name[5..] {
            "cs_assault.bsp" => assert_eq!(map.checksum(), 0x2E5E_0E13),
            "de_dust2.bsp" => assert_eq!(map.checksum(), 0x451B_6DA9),
            "surf_ski_2.bsp" => assert!(
                ramps.iter().any(|ramp| ramp.normal.abs_diff_eq(DVec3::new(0.0, 0.7751232, 0.6318101), 1e-5))
            ),
            "bkz_goldbhop.bsp" => {
                assert!(
                    [Timer::Start, Timer::Stop]
                        .iter()
                        .all(|&timer| map.timer_buttons().iter().any(|button| button.timer == timer))
                )
            }
            _ => {}
        }
    }
}

fn score(corpus: &Corpus, folder: &str, names: &[&str]) -> Rate {
    let mut score = Score::default();
    let mut reproduced = Rate::default();
    for name in names {
        let analysis = corpus.analyse_with_map(&format!("{folder}/{name}.dem"));
        let truths = corpus.truth(folder, name);
        score.add(name, &analysis, &truths, 1e-5);
        let first = analysis.frame(0).unwrap().number();
        for truth in truths.iter().filter(|truth| truth.class != "unknown") {
            reproduced.count(analysis.frame((truth.frame - first) as usize).unwrap().is_mapped());
        }
    }
    println!("{folder} with maps: reproduced {reproduced}\n{score}");
    assert!(score.recall.share() >= 0.995 && score.false_contacts.share() <= 1.0 / 5000.0);
    assert!(
        score.normal_deg.quantile(0.99) <= 0.01
            && score.inside_bounds.hits as f64 >= 0.999 * score.inside_bounds.total as f64
    );
    reproduced
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_map_resolves_the_labelled_demos() {
    assert!(score(&corpus!(), "labelled", &LABELLED).share() >= 0.99);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn surf_contacts_agree_with_and_without_the_map() {
    let corpus = corpus!();
    score(&corpus, "simulated", &SURF);
    for name in SURF.map(|name| format!("simulated/{name}.dem")) {
        let with = corpus.analyse_with_map(&name);
        let without = corpus.analyse(&name);
        let ends = |analysis: &Analysis| {
            analysis.contacts().iter().map(|c| (c.first_frame, c.last_frame)).collect::<Vec<_>>()
        };
        println!("{name}: {:?}\n{name}: {:?}", ends(&with), ends(&without));
        assert_eq!(with.contacts().len(), without.contacts().len());
        assert!(
            ends(&with)
                .iter()
                .zip(ends(&without))
                .all(|(a, b)| a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1)
        );
        assert!(
            with.contacts().iter().all(|contact| contact.face.is_some() || contact.kind == ContactKind::Bump)
        );
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn a_real_ladder_is_replayed() {
    let analysis = corpus!().analyse_with_map("varied/half-life-remote.dem");
    let mut replayed = Rate::default();
    analysis
        .frames()
        .filter(|frame| frame.motion() == kzdem_analysis::Motion::Ladder)
        .for_each(|frame| replayed.count(frame.is_mapped()));
    println!("ladder frames: {replayed}; {:?}", analysis.timeline().coverage());
    assert!(replayed.share() > 0.5);
}

#[test]
fn block_jumpoff_and_corridor_are_measured_in_any_direction() {
    for turn_deg in [0.0, 90.0, 45.0, 17.3, 201.9, 333.3_f64] {
        let forward = DVec3::X.rotate_z(turn_deg.to_radians());
        let hull = 16.0 * (turn_deg.to_radians().sin().abs() + turn_deg.to_radians().cos().abs());
        let block = 203.5;
        let corridor = 2.0 * hull + 4.0;
        let top = |from: f64, to: f64| Brush::block([from, -300.0, 0.0], [to, 300.0, 40.0]);
        let wall = |y: f64| Brush::block([-900.0, y - 16.0, 0.0], [900.0, y + 16.0, 300.0]);
        let stage = Stage::new([
            top(-900.0, 0.0),
            top(block, 900.0),
            wall(corridor / 2.0 + 16.0),
            wall(-corridor / 2.0 - 16.0),
        ]);
        let mut take = Take::standing(&stage.turned(turn_deg), (forward * -300.0).with_z(40.0).into());
        take.until(W, Aim::Yaw(turn_deg - 20.0), |player| player.origin.dot(forward) > 2.0);
        let takeoff = take.player().origin.dot(forward);
        take.hold(1, D | JUMP, Aim::Right(15.0)).until(D, Aim::Right(15.0), |player| player.on_ground);

        let analysis = mapped_analysis_of(&take);
        let jump = &analysis.jumps()[0];
        let widths = analysis.contacts().iter().map(|contact| contact.corridor_width.unwrap());
        let found = jump.block.unwrap();
        let errors = [
            found.length.unwrap() - block,
            found.jumpoff - (hull - takeoff),
            found.landing.unwrap() - (takeoff + jump.distance.value - 32.0 + hull - block),
        ];
        let errors: Vec<f64> = errors.into_iter().chain(widths.map(|width| width - corridor)).collect();
        println!("{turn_deg}°: {errors:.4?}");
        assert!(errors.len() == 5 && errors.iter().all(|error| error.abs() <= 0.1));
    }
}

#[test]
fn the_optimum_with_the_map_stays_on_the_ramp_and_leaves_over_its_edge() {
    let take = scene("hard_entry");
    let analysis = mapped_analysis_of(&take);
    let map = Map::parse(take.bsp()).unwrap();
    let slide = &analysis.contacts()[0];
    let face = slide.face.as_ref().unwrap();
    assert!(
        (face.height() - 257.0).abs() < 0.1
            && (face.depth() - 224.0).abs() < 0.1
            && (face.tilt_deg() - 48.925).abs() < 0.001,
        "{face:?}"
    );

    for &objective in Objective::OF_CONTACTS {
        let comparison = Comparison::of(&analysis, slide, objective).unwrap();
        let on_ramp = comparison.map_optimum.as_ref().unwrap();
        println!(
            "{objective:?}: {:.2}, {:.2}, on the ramp {:.2}",
            comparison.player, comparison.optimum.value, on_ramp.value
        );
        assert!(on_ramp.value > comparison.player);
        let mut player = comparison.start;
        let settings = Default::default();
        let scene = map.scene();
        for frame in &on_ramp.line {
            player = step(&player, &frame.command, &settings, &scene).player;
            assert!(
                comparison.plane.height_of(player.origin) < 0.1
                    && player.origin.distance(frame.player.origin) < 0.5
            );
        }
        // The ramp ends at x = 600, which the hull leaves at 616.
        assert!((player.origin.x - 616.0).abs() < 5.0, "{player:?}");
    }
}

#[test]
fn what_the_map_lacks_is_still_inferred() {
    let take = scene("wallrun");
    let bare = Map::parse(&Stage::new([floor()]).to_bsp()).unwrap();
    let analysis = corpus::analyse_with(&kzdem_simulate::Recorder::default().record(&take), &bare);
    assert_eq!(analysis.contacts()[0].indices, analysis_of(&take).contacts()[0].indices);
    assert!(
        analysis
            .frames_in(analysis.contacts()[0].indices.clone())
            .all(|frame| frame.is_mapped() == frame.normal().is_none())
    );
}

#[test]
fn a_brush_entity_blocks_where_it_is_placed() {
    let stage = Stage::new([floor()]).with_entity(
        Brush::block([-8.0, -50.0, 0.0], [8.0, 50.0, 100.0]),
        &[("classname", "func_door"), ("origin", "100 0 0")],
    );
    let map = Map::parse(&stage.to_bsp()).unwrap();
    let sweep =
        Sweep::new(DVec3::new(-300.0, 0.0, 50.0), DVec3::new(300.0, 0.0, 50.0), Hull::Standing, Probe::Fit);
    let placed = |yaw_deg| {
        [kzdem_map::Placement { model: 1, origin: DVec3::X * 200.0, angles_deg: DVec3::Y * yaw_deg }]
    };
    let stops = [map.scene(), map.scene_with([]), map.scene_with(placed(0.0)), map.scene_with(placed(90.0))];
    assert_eq!(stops.map(|scene| sweep.end_of(&scene.trace(&sweep)).x.round()), [76.0, 300.0, 176.0, 134.0]);
}

#[test]
fn a_damaged_map_gets_an_error() {
    let good = scene("slide_lj").bsp().to_vec();
    let lump = |number: usize| u32::from_le_bytes(good[4 + 8 * number..][..4].try_into().unwrap()) as usize;
    let with = |at: usize, bytes: &[u8]| {
        let mut file = good.clone();
        file[at..at + bytes.len()].copy_from_slice(bytes);
        Map::parse(&file).unwrap_err()
    };
    assert_eq!(with(0, &[29]), MapError::NotAMap);
    assert_eq!(with(lump(9) + 4, &[1, 0]), MapError::Loop("clip nodes"));
    assert_eq!(with(lump(5) + 4, &[0, 0]), MapError::Loop("nodes"));
    assert_eq!(with(lump(9) + 8 + 6, &[0xFF, 0x7F]), MapError::BadRecord { lump: "clip nodes", index: 1 });
    assert_eq!(with(lump(9), &[0xFF; 4]), MapError::BadRecord { lump: "clip nodes", index: 0 });
    assert_eq!(with(lump(1), &f32::NAN.to_le_bytes()), MapError::BadRecord { lump: "planes", index: 0 });
    assert_eq!(
        with(lump(14) + 40, &[0xFF, 0xFF, 0xFF, 0x7F]),
        MapError::BadRecord { lump: "models", index: 0 }
    );
    assert_eq!(with(8 + 8 * 9, &[0xFF; 4]), MapError::CutOff("clip nodes"));
    assert_eq!(Map::parse(&good[..60]).unwrap_err(), MapError::CutOff("entities"));
}
