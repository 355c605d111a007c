//! The animations.

use super::*;

fn pictures(animation: &Animation<'_>) -> Vec<gif::Frame<'static>> {
    let file = animation.gif(&Look::sized(320, 180).unwrap()).unwrap();
    gif::Decoder::new(&file[..]).unwrap().into_iter().map(Result::unwrap).collect()
}

#[test]
fn an_animation_has_a_picture_for_each_frame_or_each_10_ms() {
    let analysis = scene("corner");
    let pictures_of =
        |analysis, part| pictures(&Animation::vectors(&subject(analysis, Language::English), part).unwrap());
    let all = pictures_of(&analysis, Part::Stretch(150, 152));
    assert_eq!(all.len(), 8 + 2 + 8);
    let changed = |picture: &gif::Frame<'_>| {
        picture.buffer.iter().filter(|&&index| Some(index) != picture.transparent).count()
    };
    assert!(all[1..].iter().all(|picture| (20..changed(&all[0]) / 4).contains(&changed(picture))));

    let fast = analyse(&kzdem_simulate::Jumper { tries: 1, msec: 2, ..Default::default() }.play(), "a");
    assert_eq!(pictures_of(&fast, Part::Stretch(700, 734)).len(), 50 / 5 + 1);
}

#[test]
fn the_fan_and_u_grow_together_through_the_wall_run_and_the_wall_slide() {
    let analysis = scene("corridor");
    let (subject, takeoff) = (subject(&analysis, Language::English), analysis.jumps()[0].takeoff_frame);
    let animation = Animation::sectors(&subject, Part::Contact(2)).unwrap();
    for at in [30, 130] {
        let chart = Chart(animation.figure(at));
        let is_sector = |layer: &&Layer| [Ink::Gain, Ink::Loss, Ink::Dead, Ink::NoKey].contains(&layer.ink);
        let fan = panel(&chart, "Each frame").layers.iter().filter(is_sector);
        assert_eq!(fan.map(|layer| figure::pieces(layer.shown_points()).count()).sum::<usize>(), at + 1);
        let dots = ["u on the ground", "u in the air"].map(|title| {
            let dots = panel(&chart, title).layers.iter().filter(is_sector).flat_map(Layer::shown_points);
            Span::around(dots.map(|dot| dot.x), 0.0)
        });
        assert_eq!(dots[0].high.max(dots[1].high), dots[0].low + at as f64);
        assert_eq!(
            texts(&chart, &Look::ANIMATION).iter().any(|text| text.contains("take-off")),
            dots[1].high > f64::from(takeoff)
        );
    }
}

#[test]
fn the_vectors_run_from_the_take_off_to_the_landing_and_rest_on_the_bounce() {
    let take = Scene::named("hard_entry").unwrap().play();
    let analysis = analyse(&take, "a");
    let (subject, slide) = (subject(&analysis, Language::English), &analysis.contacts()[0]);
    let animation = Animation::vectors(&subject, Part::Contact(slide.id)).unwrap();
    let still = animation.still();
    let (speed, above) = (panel(&still, "Speed"), panel(&still, "From above"));
    assert!(speed.x.contains(mark(speed, "take-off").x) && speed.x.contains(mark(speed, "landing").x));
    assert!(above.layers.iter().any(|layer| layer.name.starts_with("ramp")));

    let [before, after] = [slide.indices.start - 1, slide.indices.start]
        .map(|at| take.shots()[at].step.player.velocity.truncate());
    let (old, new) = (arrow(above, Ink::Dead), arrow(above, Ink::Text));
    assert!((old.angle_to(new) - before.angle_to(after)).abs() < 0.01 && before.angle_to(after).abs() > 0.3);
    assert!((new.length() / old.length() - after.length() / before.length()).abs() < 0.01);
    let key = take.shots()[slide.indices.start + 1].step.events.acceleration.unwrap();
    assert!((new.angle_to(arrow(above, Ink::Gain)) - after.angle_to(key.direction)).abs() < 0.01);
}

#[test]
fn the_animation_to_share_has_the_result_the_tip_the_keys_and_the_ghost() {
    let (analysis, best) = long_jump();
    let (subject, jump) = (subject(analysis, Language::English), &analysis.jumps()[0]);
    let animation = Animation::of_jump(&subject, jump, Some(best)).unwrap();
    let chart = Chart(animation.figure(20));
    let shown = texts(&chart, &Look::ANIMATION).join(" ");
    let tip = kzdem_report::advice::of_jump(Language::English, best).into_iter().next();
    assert!(
        shown.contains(&kzdem_report::digits::shown(jump.distance, 2))
            && tip.is_none_or(|tip| shown.contains(&tip)),
        "{shown}"
    );

    let heads = |chart: &Chart| {
        let dots =
            panel(chart, "From above").layers.iter().filter(|layer| matches!(layer.shape, Shape::Dots(_)));
        dots.map(|layer| layer.points[0].length()).collect::<Vec<_>>()
    };
    let frame = analysis.frame(jump.indices.start + 20).unwrap();
    let ghost = best.human.frames.iter().find(|ghost| ghost.frame == frame.number()).unwrap();
    let travels =
        [ghost.player.origin, frame.origin().unwrap()].map(|origin| origin.truncate().distance(jump.takeoff));
    assert!(
        heads(&chart).iter().zip(travels).filter(|(head, travel)| (*head - travel).abs() < 1e-6).count() == 2
    );
    let keyboard = &chart.0.columns[1].1[1].layers;
    let lit = keyboard.iter().filter(|layer| layer.ink == Ink::Paper).map(|layer| layer.shape.clone());
    assert_eq!(Vec::from_iter(lit), [Shape::Text(kzdem_report::keys::names(frame.keys().unwrap()), 22.0)]);
    assert_eq!(heads(&Animation::of_jump(&subject, jump, None).unwrap().still()).len(), 1);
}

#[test]
fn every_animation_is_legible_in_every_language() {
    let (jumper, best) = long_jump();
    let scenes = ["corridor", "corner", "countjump", "slide_lj", "steep"].map(scene);
    for &language in Language::ALL {
        let (subjects, jumping) =
            (scenes.each_ref().map(|analysis| subject(analysis, language)), subject(jumper, language));
        let mut animations = vec![Animation::of_jump(&jumping, &jumper.jumps()[0], Some(best))];
        for subject in &subjects {
            let part = Part::Contact(subject.analysis().contacts().len());
            animations.extend([Animation::sectors(subject, part), Animation::vectors(subject, part)]);
        }
        for animation in animations.into_iter().map(Result::unwrap) {
            let charts =
                [0, 30, 60].map(|at| Chart(animation.figure(at))).into_iter().chain([animation.still()]);
            charts.for_each(|chart| assert_legible(&chart, &Look::ANIMATION));
        }
    }
}
