//! A jump beside its lines, and its card.

use super::*;

#[test]
fn a_jump_is_drawn_beside_its_line_with_each_tip_over_its_frames() {
    let (analysis, best) = long_jump();
    let chart = Chart::of_jump(&Subject::new("a.dem", analysis), best).unwrap();
    let above = panel(&chart, "From above");
    let side = panel(&chart, "From the side");
    for (name, distance) in
        [("you", best.player), ("within reach", best.human.value), ("perfect input", best.engine.value)]
    {
        // A path ends with a whole frame, a little past where the measuring does.
        let past = layer(above, name).points.last().unwrap().length() + 32.0 - distance;
        assert!((-0.1..4.5).contains(&past), "{name}: {past}");
        let seen = layer(above, name);
        let twin = side.layers.iter().find(|twin| twin.ink == seen.ink && twin.shape == seen.shape).unwrap();
        assert!((twin.points.last().unwrap().x - seen.points.last().unwrap().length()).abs() < 1e-6);
    }

    let view = panel(&chart, "View");
    let at = |name: &str, frame: i32| {
        layer(view, name).points.iter().find(|point| point.x == f64::from(frame)).unwrap().y
    };
    let [first, second] = [10, 11].map(|at| best.human.frames[at]);
    let turn_deg = (second.command.yaw_deg - first.command.yaw_deg + 540.0) % 360.0 - 180.0;
    assert!((at("within reach", second.frame) - at("within reach", first.frame) - turn_deg).abs() < 1e-6);
    let rates =
        &panel(&chart, "Rate of turn").layers.iter().find(|layer| layer.ink == Ink::Optimum).unwrap().points;
    assert!((rates[10].y - turn_deg * 100.0).abs() < 1e-6);

    assert!(!best.tips.is_empty() && chart.0.notes.len() == best.tips.len());
    for (number, tip) in (1..).zip(&best.tips) {
        let is_its =
            |layer: &&Layer| matches!(&layer.shape, Shape::Note(text) if text.trim() == format!("{number}"));
        let place = view.layers.iter().find(is_its).unwrap().points[0];
        let ends = [f64::from(tip.first_frame) - 1.0, tip.last_frame.into()];
        let is_its_bar = |layer: &Layer| {
            let [x, y] = [0, 1].map(|axis| extent(layer, axis));
            matches!(layer.shape, Shape::Area(_)) && [x.low, x.high] == ends && y.contains(place.y)
        };
        assert!(view.layers.iter().any(is_its_bar) && view.y.contains(place.y));
        assert!(
            Span::new(ends[0], ends[1])
                .at_least(ends[1] - ends[0] + 0.21 * view.x.length())
                .contains(place.x)
        );
    }
}

#[test]
fn tips_on_the_same_frames_all_keep_their_numbers() {
    let (analysis, best) = long_jump();
    let mut best = best.clone();
    best.tips = vec![best.tips[0].clone(); 3];
    let shown = texts(&Chart::of_jump(&Subject::new("a.dem", analysis), &best).unwrap(), &Look::default());
    assert!(["1", "2", "3"].iter().all(|number| shown.iter().any(|text| text == number)), "{shown:?}");
}

#[test]
fn a_jump_its_card_and_each_panel_alone_are_legible_in_every_language() {
    let (analysis, best) = long_jump();
    let mut subject = Subject::new("a.dem", analysis);
    for &language in Language::ALL {
        subject.language = language;
        let chart = Chart::of_jump(&subject, best).unwrap();
        assert_legible(&chart, &Look::default());
        (1..=5).for_each(|number| assert_legible(&chart.clone().panel(number).unwrap(), &Look::default()));
        for comparison in [Some(best), None] {
            let card = Chart::card(&subject, &analysis.jumps()[0], comparison);
            [Look::CARD, Look::ANIMATION].iter().for_each(|look| assert_legible(&card, look));
        }
    }
}

#[test]
fn a_card_has_the_distance_the_lines_the_strafes_and_the_first_tip() {
    let (analysis, best) = long_jump();
    let jump = &analysis.jumps()[0];
    let card = Chart::card(&Subject::new("a.dem", analysis), jump, Some(best));
    let shown = texts(&card, &Look::CARD).join(" ");
    let tip = &kzdem_report::advice::of_jump(Language::English, best)[0];
    assert!(shown.contains(&kzdem_report::digits::shown(jump.distance, 2)), "{shown}");
    let values = [best.human.value, best.engine.value, jump.strafes[1].gain];
    assert!(
        shown.contains(tip) && values.iter().all(|value| shown.contains(&format!("{value:.1}"))),
        "{shown}"
    );
}

#[test]
fn a_panel_alone_keeps_its_axis_and_legend_under_the_given_title() {
    let (analysis, best) = long_jump();
    let chart = Chart::of_jump(&Subject::new("a.dem", analysis), best).unwrap();
    let shown = texts(&chart.clone().titled("Mine\n").panel(2).unwrap(), &Look::default());
    let has = |start: &str| shown.iter().any(|text| text.starts_with(start));
    assert!(
        ["Mine\u{fffd}", "Rate of turn", "within reach", "frame ("].into_iter().all(has) && !has("View"),
        "{shown:?}"
    );
    for number in [0, 6] {
        assert_eq!(chart.clone().panel(number).err(), Some(super::NoPanel { count: 5 }));
    }
}
