//! The charts of the theory.

use super::*;

#[test]
fn the_theory_marks_the_articles_angles() {
    for (topic, word, u_deg) in [
        (Topic::WallRun, "278.0", 27.2),
        (Topic::WallSlide, "250", 86.56),
        (Topic::Slide, "250", 85.23),
        (Topic::Prestrafe, "278.8", 27.45),
        (Topic::Air, "250", 88.85),
    ] {
        let chart = Chart::of_theory(&Theory::new(topic));
        assert!((mark(panel(&chart, "u"), word).y - u_deg).abs() < 0.05);
        for &language in Language::ALL {
            assert_legible(&Chart::of_theory(&Theory { language, ..Theory::new(topic) }), &Look::default());
        }
    }
}

#[test]
fn the_pit_is_as_deep_as_friction_and_the_gain_has_its_landmarks() {
    let theory = Chart::of_theory(&Theory::new(Topic::WallRun));
    assert!(texts(&theory, &Look::default()).iter().any(|text| text == "-10"));
    let (surface, map) = (panel(&theory, "Gain"), panel(&theory, "u"));
    let path = &layer(surface, "along the edge").points;
    assert_eq!([path[0], path[path.len() - 1]], [mark(surface, "250.0"), mark(surface, "278.0")]);
    assert!(map.layers.iter().any(|layer| layer.name == ">-12"));

    let analysis = scene("slide_lj");
    let (chart, slide) = (chart(&analysis, Kind::Gain), &analysis.contacts()[0]);
    let marks = ["touch", "lowest", "exit"].map(|word| mark(panel(&chart, "Vertical gain"), word).x as i32);
    assert_eq!(marks, [slide.first_frame, slide.lowest.frame, slide.last_frame]);
    assert!((7.8..7.85).contains(&mark(panel(&chart, "Vertical gain"), "most").y));
}
