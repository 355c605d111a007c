//! The vectors of one frame.

use super::*;

#[test]
fn a_frames_diagram_adds_up_as_the_engine_does() {
    let take = Scene::named("slide_lj").unwrap().play();
    let analysis = analyse(&take, "a");
    // V is to scale in the first, and shortened in the second.
    for (at, title) in [(193, "From behind, to scale"), (215, "From behind")] {
        let chart =
            Chart::of_frames(&subject(&analysis, Language::English), at..at + 1, Kind::Frame, &[]).unwrap();
        let (across, events) = (panel(&chart, title), take.shots()[at].step.events);
        assert_eq!(across.title == "From behind", at == 215);
        let [before, dv, gravity, clipped, after] =
            [Ink::Text, Ink::Gain, Ink::Loss, Ink::Contact, Ink::Optimum].map(|ink| arrow(across, ink));
        assert!(
            (before + dv + gravity + clipped).distance(after) < 1e-6
                && gravity.distance(DVec2::new(0.0, -8.0)) < 1e-6
        );
        assert!((clipped.length() - events.clips()[0].speed).abs() < 0.1, "{clipped}");
        // What is clipped off stands upright on the ramp, and the new V lies in it.
        assert!(clipped.normalize().dot(after.normalize()).abs() < 0.01);
        assert!((clipped.normalize().y - events.clips()[0].normal.z).abs() < 0.01);
    }
}

#[test]
fn every_view_holds_both_ends_of_every_arrow() {
    for name in ["slide_lj", "steep", "climb", "corridor"] {
        let analysis = scene(name);
        for at in analysis.contacts().last().unwrap().indices.clone().step_by(3) {
            let chart =
                Chart::of_frames(&subject(&analysis, Language::Russian), at..at + 1, Kind::Frame, &[])
                    .unwrap();
            for panel in chart.0.columns.iter().flat_map(|(_, panels)| panels) {
                let arrows = panel.layers.iter().filter(|layer| matches!(layer.shape, Shape::Arrow(_)));
                for end in arrows.flat_map(|arrow| &arrow.points) {
                    assert!(
                        panel.x.contains(end.x) && panel.y.contains(end.y),
                        "{name}, {at}: {}",
                        panel.title
                    );
                }
            }
        }
    }
}
