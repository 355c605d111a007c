//! The fan of sectors.

use super::*;

#[test]
fn the_fan_of_a_corner_has_two_gray_stretches_and_then_steady_gain() {
    let analysis = scene("corner");
    let chart = chart(&analysis, Kind::Sectors);
    let fan = panel(&chart, "Each frame");
    let clockwise = |point: DVec2| point.x.atan2(point.y);
    let is_sector =
        |layer: &&Layer| window::zone_inks(Language::English).iter().any(|(_, name)| *name == layer.name);
    let mut sectors: Vec<_> = (fan.layers.iter().filter(is_sector))
        .flat_map(|layer| {
            layer.pieces().map(|piece| {
                (Span::around(piece.iter().copied().map(clockwise), 0.0), layer.ink == Ink::Gain)
            })
        })
        .collect();
    sectors.sort_by(|a, b| a.0.low.total_cmp(&b.0.low));
    assert!(
        sectors.windows(2).all(|pair| pair[0].0.length() > 0.02 && pair[0].0.high < pair[1].0.low),
        "each has a width of its own"
    );

    let flight = clockwise(mark(fan, "take-off"))..clockwise(mark(fan, "landing"));
    sectors.retain(|(span, _)| flight.contains(&span.low));
    let stretches: Vec<bool> =
        sectors.chunk_by(|a, b| a.1 == b.1).filter(|run| run.len() > 3).map(|run| run[0].1).collect();
    // The push from one wall to the other parts the gray, and is too short to be a stretch.
    assert_eq!(stretches, [false, false, true]);
    assert!(clockwise(mark(fan, "left wall")) < clockwise(mark(fan, "right wall")));
}
