//! Fixtures cut and corrupted in thousands of seeded ways.

use kzdem_analysis::{Analysis, Recording, Warning};
use kzdem_demo::{Body, Demo};
use kzdem_map::Map;

use crate::corpus::analyse;
use crate::exercise::{Depth, assert_finite, assert_only_numbers, exercise};

const DEMOS: [&[u8]; 2] =
    [include_bytes!("../../fixtures/slide_lj.dem"), include_bytes!("../../fixtures/corridor.dem")];
const MAP: &[u8] = include_bytes!("../../fixtures/slide_lj.bsp");
const NUMBERS: [f32; 9] = [f32::NAN, f32::INFINITY, f32::MIN, 1e-40, 0.0, -1.0, 9e5, -9e5, 3000.0];

fn damaged(file: &[u8], random: &mut fastrand::Rng) -> Vec<u8> {
    let mut file = file.to_vec();
    for _ in 0..1 << random.u8(..6) {
        let (at, length) = (random.usize(..file.len() - 4), file.len());
        match random.u8(..40) {
            0 => file.truncate(at.max(100)),
            1 => drop(file.drain(at.max(100).min(length)..length.min(at.max(100) + random.usize(..600)))),
            2 => file[at..length.min(at + 512)].fill(0),
            3..20 => file[at] ^= 1 << random.u8(..8),
            20..25 => file[at..at + 4]
                .copy_from_slice(&random.choice([i32::MAX, i32::MIN, -1, 65_535]).unwrap().to_le_bytes()),
            _ => file[at..at + 4].copy_from_slice(&random.choice(NUMBERS).unwrap().to_le_bytes()),
        }
    }
    file
}

#[test]
fn three_thousand_damaged_demos_give_numbers_or_nothing() {
    let mut random = fastrand::Rng::with_seed(1);
    let depth = |case: usize| if case.is_multiple_of(59) { Depth::Charts } else { Depth::Tables };
    let read = (0..3000)
        .filter(|&case| exercise(&damaged(DEMOS[case % 2], &mut random), depth(case)).frames > 0)
        .count();
    assert!(read > 2500, "only {read} kept any frames");
}

#[test]
fn damaged_demos_are_searched_reviewed_and_viewed() {
    let mut random = fastrand::Rng::with_seed(3);
    let reached =
        (0..10).map(|case| exercise(&damaged(DEMOS[usize::from(case > 3)], &mut random), Depth::Searches));
    let (jumps, rides) =
        reached.fold((0, 0), |sum, one| (sum.0 + one.compared_jumps, sum.1 + one.compared_rides));
    assert!(jumps >= 4 && rides >= 2, "only {jumps} jumps and {rides} rides had a best line");
}

#[test]
fn the_scan_sees_a_nan_or_an_infinity_before_and_after_it_is_written() {
    let fails = |check: &dyn Fn()| std::panic::catch_unwind(std::panic::AssertUnwindSafe(check)).is_err();
    let analysis = analyse(DEMOS[0]);
    for number in [1.5, f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        let mut contact = analysis.contacts()[0].clone();
        contact.exit_speed.high = number;
        let mut jump = analysis.jumps()[0].clone();
        jump.sync = Some(number);
        assert_eq!(fails(&|| assert_finite(&contact)), !number.is_finite());
        assert_eq!(fails(&|| assert_finite(&jump)), !number.is_finite());
        let json = serde_json::json!({ "low": number }).to_string();
        for output in
            [format!("see `info`: {number:.2}°"), format!("1,{number},2"), format!("L{number:+} 0"), json]
        {
            assert_eq!(
                fails(&|| assert_only_numbers(&output, "kz_infinity")),
                !number.is_finite(),
                "{output}"
            );
        }
    }
}

#[test]
fn a_thousand_damaged_maps_are_refused_or_usable() {
    let (mut random, recording) = (fastrand::Rng::with_seed(2), Recording::read(DEMOS[0]).unwrap());
    let maps: Vec<Map> = (0..1000).filter_map(|_| Map::parse(&damaged(MAP, &mut random)).ok()).collect();
    assert!((50..950).contains(&maps.len()), "{} were read", maps.len());
    for map in &maps {
        assert!(map.ramps().iter().all(|ramp| ramp.tilt_deg().is_finite() && ramp.centre().is_finite()));
        assert_eq!(
            Analysis::with_maps(recording.clone(), |_| Some(map.clone().into())).unwrap().frames().len(),
            recording.info().frames
        );
    }
}

#[test]
fn a_bad_packet_in_the_middle_costs_only_itself() {
    let packet = |record: kzdem_demo::Record<'static>| match record.body {
        Body::Network(packet) if record.frame == 60 => Some(packet.messages),
        _ => None,
    };
    let messages = Demo::parse(DEMOS[0]).unwrap().records().flatten().find_map(packet).unwrap();
    let mut file = DEMOS[0].to_vec();
    file[messages.as_ptr().addr() - DEMOS[0].as_ptr().addr()] = 250;
    let (whole, broken) = (analyse(DEMOS[0]), analyse(&file));
    assert!(
        matches!(broken.timeline().warnings(), [Warning::BadPackets { count: 1, .. }]),
        "{:?}",
        broken.timeline().warnings()
    );
    assert_eq!(broken.contacts()[0].indices, whole.contacts()[0].indices);
}
