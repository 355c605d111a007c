//! The charts over time: a slide, its gain, the sheet, the optimum and the overview.

use super::*;

#[test]
fn a_slide_is_marked_at_its_own_frames() {
    let take = Scene::named("slide_lj").unwrap().play();
    let analysis = analyse(&take, "a");
    let (chart, slide) = (chart(&analysis, Kind::Slide), &analysis.contacts()[0]);
    let speed = panel(&chart, "Speed");
    let truth = |index: usize| take.shots()[index].step.player;
    let lowest =
        slide.indices.clone().min_by(|&a, &b| truth(a).origin.z.total_cmp(&truth(b).origin.z)).unwrap();
    let jump = take.shots().iter().position(|shot| shot.command.buttons.contains(Buttons::JUMP)).unwrap();
    let landing = (slide.indices.end..).find(|&index| truth(index).on_ground).unwrap();
    for (word, index) in [
        ("take-off", jump),
        ("touch", slide.indices.start),
        ("lowest", lowest),
        ("exit", slide.indices.end - 1),
        ("landing", landing),
    ] {
        assert!(mark(speed, word).abs_diff_eq([index as f64, truth(index).speed()].into(), 0.1), "{word}");
    }
    assert_eq!(
        extent(layer(speed, "contact"), 0),
        Span::new(f64::from(slide.first_frame) - 0.5, f64::from(slide.last_frame) + 0.5)
    );
}

#[test]
fn the_range_that_gains_along_a_wall_moves_with_the_speed() {
    let analysis = scene("corridor");
    let chart = chart(&analysis, Kind::Sheet);
    let u = panel(&chart, "u in the air");
    for frame in analysis.frames_in(analysis.contacts()[1].indices.clone()).skip(2).take(50) {
        let at = |name: &str| {
            Span::around(
                layer(u, name)
                    .points
                    .iter()
                    .filter(|point| point.x == f64::from(frame.number()))
                    .map(|point| point.y),
                0.0,
            )
        };
        let angle =
            |along: f64| (along / frame.previous().unwrap().speed().unwrap().value).acos().to_degrees();
        assert!(
            (at("where the key adds speed").low - angle(30.0)).abs() < 0.01
                && at("where the key adds speed").high == 90.0
        );
        assert!((at("peak gain").low - angle(15.0)).abs() < 0.01 && u.y.contains(at("gain").low));
    }
}

#[test]
fn the_gain_stays_under_its_ceiling_and_the_stored_values_lie_behind_it() {
    let analysis = scene("slide_lj");
    let chart = chart(&analysis, Kind::Gain);
    let gain = panel(&chart, "Vertical gain");
    let (ceiling, curve) = (layer(gain, "ceiling"), layer(gain, "gain, with its bounds"));
    let pairs: Vec<_> = ceiling
        .points
        .iter()
        .zip(&curve.points)
        .filter(|(top, own)| top.is_finite() && own.is_finite())
        .collect();
    assert!(pairs.len() > 50 && pairs.iter().all(|(top, own)| own.y <= top.y + 0.02 && top.y <= 7.84));
    assert!(layer(gain, "as stored").pieces().flatten().all(|point| (point.y * 8.0).fract() == 0.0));
}

#[test]
fn a_steep_slide_shows_the_turn_away_after_the_top() {
    let chart = chart(&scene("steep"), Kind::Slide);
    let [top, exit] = ["top", "exit"].map(|word| mark(panel(&chart, "Speed"), word).x);
    let view = |x: f64| {
        panel(&chart, "View").layers.last().unwrap().points.iter().find(|point| point.x == x).unwrap().y
    };
    assert!(view(top - 40.0) > view(top) && view(exit) < view(top) - 3.0);
}

#[test]
fn an_overview_numbers_the_contacts() {
    let analysis = scene("practice");
    let chart =
        Chart::of_frames(&Subject::new("a.dem", &analysis), 0..usize::MAX, Kind::Overview, &[]).unwrap();
    let texts = paint::paint(&chart.0, &Look::default()).texts.0;
    let numbers: Vec<usize> =
        texts.iter().filter_map(|(text, _)| text.strip_prefix('#')?.parse().ok()).collect();
    let slides: Vec<_> = analysis.contacts().iter().filter(|contact| contact.is_slide()).collect();
    assert!(slides.len() == 5 && slides.iter().all(|slide| numbers.contains(&slide.id)));
    let shades: Vec<_> = layer(panel(&chart, "Speed"), "slide").pieces().collect();
    assert!(
        shades.len() == 5
            && slides.iter().all(|slide| shades.iter().any(|shade| shade[0].x == slide.start_s))
    );
}

#[test]
fn a_slide_with_no_key_says_why_it_has_no_u() {
    let stage = Stage::new([Brush::ramp([-500.0, 0.0, 0.0], [500.0, 0.0, 0.0], 1000.0, 800.0)]);
    let mut player = kzdem_physics::Player::default();
    (player.origin, player.velocity.x) = ([0.0, -600.0, 830.0].into(), 100.0);
    let mut take = Take::new(&stage, Default::default(), player);
    take.hold(90, Buttons::empty(), Aim::Yaw(0.0));
    let chart = chart(&analyse(&take, "a"), Kind::Sheet);
    let u = panel(&chart, "u in the air");
    assert_eq!(u.excuse.as_deref(), Some("no move key held, so no u"));
    assert!(!u.layers.iter().any(|layer| matches!(layer.shape, Shape::Dots(_))));
    assert_legible(&chart, &Look::default());
}

#[test]
fn a_count_jump_shows_its_ducks_and_only_its_own_landing() {
    let analysis = &scene("countjump");
    let jump = &analysis.jumps()[0];
    let chart =
        Chart::of_frames(&Subject::new("a.dem", analysis), jump.indices.clone(), Kind::Slide, &[]).unwrap();
    let marks = |word: &str| {
        let is_named = |layer: &&Layer| matches!(&layer.shape, Shape::Mark(text) if text.contains(word));
        panel(&chart, "Speed")
            .layers
            .iter()
            .filter(is_named)
            .map(|layer| layer.points[0].x)
            .collect::<Vec<_>>()
    };
    assert!(!jump.duck_speeds.is_empty() && marks("duck").len() == jump.duck_speeds.len());
    assert_eq!(marks("landing"), [f64::from(jump.landing_frame)]);
}

#[test]
fn on_a_slope_a_losing_u_is_on_the_scale_and_no_line_but_the_optimum_is_offered() {
    let stage = Stage::new([Brush::ramp([-500.0, 0.0, 0.0], [1500.0, 0.0, 0.0], 1000.0, 800.0)]);
    let mut player = kzdem_physics::Player::default();
    (player.origin, player.velocity.x) = ([0.0, -600.0, 830.0].into(), 400.0);
    let mut take = Take::new(&stage, Default::default(), player);
    take.hold(40, Buttons::empty(), Aim::Yaw(0.0));
    for (frames, u_deg) in [(30, 88.0), (3, 100.0), (30, 88.0)] {
        take.hold(frames, Buttons::RIGHT, Aim::U(-u_deg));
    }
    let analysis = analyse(&take, "a");
    let chart = chart(&analysis, Kind::Optimum);
    let u = panel(&chart, "u in the air");
    assert!(u.y.contains(100.5) && (extent(layer(u, "loss"), 1).high - 100.0).abs() < 0.5, "{:?}", u.y);
    let slide = analysis.contacts().last().unwrap();
    let peaks = u.layers.iter().filter(|layer| layer.name == "peak gain").flat_map(Layer::pieces).flatten();
    assert!(
        peaks.into_iter().all(|point| !(slide.first_frame..=slide.last_frame).contains(&(point.x as i32)))
    );
}
