//! A whole run, with the places at which it lost most.

use glam::DVec2;
use kzdem_analysis::{Frame, Motion};
use kzdem_coach::{Currency, Review};
use strum::VariantArray;

use super::Chart;
use super::figure::{Axes, BREAK, Figure, Panel, Shape, Span, Stroke};
use super::theme::Ink;
use kzdem_report::document::review::{Ranked, outcome, ranked, title};
use kzdem_report::{Subject, say};

/// The places that are told in words under the panels.
const MAX_NOTES: usize = 4;
/// A longer run is drawn with a thin line.
const MAX_SOLID_FRAMES: usize = 10_000;

fn ink(currency: Currency) -> Ink {
    match currency {
        Currency::Time => Ink::Loss,
        Currency::Speed => Ink::Contact,
        Currency::Distance => Ink::Optimum,
    }
}

impl Chart {
    /// The speed, the height and the route of a run, with the places of the review's tables marked.
    pub fn of_review(subject: &Subject<'_>, review: &Review) -> Self {
        let (language, analysis) = (subject.language, subject.analysis());
        let places: Vec<Ranked<'_>> =
            Currency::VARIANTS.iter().flat_map(|&currency| ranked(review, currency, false)).collect();
        let timer_s = |frame: &Frame<'_>| review.timer_s(frame.time_s());
        let stroke = if review.run.indices.len() > MAX_SOLID_FRAMES { Stroke::Thin } else { Stroke::Solid };
        let panel = |title: String, ink: Ink, point: &dyn Fn(&Frame<'_>) -> Option<DVec2>| {
            let mut line = Vec::new();
            for frame in analysis.frames_in(review.run.indices.clone()) {
                line.extend((frame.motion() == Motion::Teleport).then_some(BREAK));
                line.extend(point(&frame));
            }
            let [x, y] = [0, 1].map(|axis| Span::around(line.iter().map(|point| point[axis]), 1.0));
            let mut panel = Panel::new(&title, x.padded(0.02), y.at_least(20.0).padded(0.12));
            panel.line("", stroke, ink, line);
            panel
        };
        let mark = |panel: &mut Panel, point: &dyn Fn(&Frame<'_>) -> Option<DVec2>| {
            for place in &places {
                let at = analysis.frame(place.setback.place.index).as_ref().and_then(point);
                panel.add("", Shape::Mark(place.label()), ink(place.setback.currency), at);
            }
        };
        let at_speed = |frame: &Frame<'_>| Some(DVec2::new(timer_s(frame), frame.speed()?.value));
        let at_height = |frame: &Frame<'_>| Some(DVec2::new(timer_s(frame), frame.feet_z()?));
        let from_above = |frame: &Frame<'_>| Some(frame.origin()?.truncate());

        let mut speed = panel(say!(language, "panel-speed"), Ink::Gain, &at_speed);
        let mut height =
            panel(say!(language, "panel-height"), Ink::Text, &at_height).over(&say!(language, "axis-timer"));
        height.x = speed.x;
        let spans = || {
            ranked(review, Currency::Time, true).map(|place| {
                let frames = analysis.frames_in(place.setback.indices.clone());
                Span::around(frames.map(|frame| timer_s(&frame)), 0.0)
            })
        };
        speed.shade(&say!(language, "legend-time-lost"), Ink::Loss, spans());
        height.shade("", Ink::Loss, spans());
        // The legend needs a layer, which lies outside the panel.
        let outside = DVec2::new(speed.x.at(-1.0), speed.y.low);
        for (currency, name) in [
            (Currency::Speed, say!(language, "legend-speed-lost")),
            (Currency::Distance, say!(language, "legend-distance-lost")),
        ] {
            speed.add(
                &name,
                Shape::Dots(6.0),
                ink(currency),
                ranked(review, currency, false).next().map(|_| outside),
            );
        }
        mark(&mut speed, &at_speed);

        let mut route = panel(say!(language, "panel-from-above"), Ink::Muted, &from_above).over("x");
        (route.axes, route.x) = (Axes::Square, route.x.padded(0.1));
        let run = || analysis.frames_in(review.run.indices.clone()).filter_map(|frame| from_above(&frame));
        for (name, end) in [
            (say!(language, "moment-start"), run().next()),
            (say!(language, "moment-finish"), run().next_back()),
        ] {
            route.add("", Shape::Mark(name), Ink::Text, end);
        }
        mark(&mut route, &from_above);

        let note = |place: &Ranked<'_>| {
            say!(language, "review-marked", label = place.label(), place = place.sentence(language))
        };
        Self(Figure {
            title: title(subject, review),
            subtitle: outcome(language, review),
            columns: vec![(1.9, vec![speed.weighing(1.8), height]), (1.0, vec![route])],
            notes: places.iter().take(MAX_NOTES).map(note).collect(),
            ..Figure::default()
        })
    }
}
