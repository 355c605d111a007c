//! A run against something faster: the route from above, beside the gap in time and both speeds.

use std::ops::Range;

use glam::DVec2;
use kzdem_analysis::{Frame, Motion};
use kzdem_report::{Subject, say, words};

use super::figure::{Axes, BREAK, Panel, Shape, Span, Stroke};
use super::theme::Ink;

/// So many of the costliest stretches are named.
const NAMED: usize = 5;
/// The route is coloured where it lost at least these shares of what its costliest stretch did.
const SHADES: [(f64, Ink); 2] = [(0.5, Ink::Loss), (0.12, Ink::Poor)];
/// A longer run is drawn with a thin line.
const MAX_SOLID_FRAMES: usize = 20_000;

/// A part of the run, and the seconds that it lost. Those may be negative.
pub(super) struct Stretch {
    pub indices: Range<usize>,
    pub lost_s: f64,
    /// Its name in the picture.
    pub label: String,
}

/// A named line over the run's timer.
pub(super) struct Curve {
    pub name: String,
    pub ink: Ink,
    pub points: Vec<DVec2>,
}

pub(super) struct Contest<'a> {
    pub subject: &'a Subject<'a>,
    pub indices: Range<usize>,
    pub timer_s: &'a dyn Fn(&Frame<'_>) -> f64,
    /// The costliest first.
    pub stretches: Vec<Stretch>,
    pub gap_title: String,
    /// How far the run is behind.
    pub gaps: Vec<Curve>,
    /// The other's speed where the run is at that time.
    pub speed: Curve,
}

impl Contest<'_> {
    pub fn columns(self) -> Vec<(f64, Vec<Panel>)> {
        let language = self.subject.language;
        let x = Span::around(self.frames(self.indices.clone()).map(|frame| (self.timer_s)(&frame)), 0.1);
        let gaps = self.gaps.iter().flat_map(|curve| &curve.points).map(|point| point.y);
        let mut gap = Panel::new(&self.gap_title, x, Span::around(gaps.chain([0.0]), 0.1).padded(0.14));
        let own = self.path(self.indices.clone(), |frame| {
            Some(DVec2::new((self.timer_s)(frame), frame.speed()?.value))
        });
        let speeds = Span::around(own.iter().chain(&self.speed.points).map(|point| point.y), 20.0);
        let mut speed = Panel::new(&say!(language, "panel-speed"), x, speeds.padded(0.08))
            .over(&say!(language, "axis-timer"));

        let span = |stretch: &Stretch| {
            Span::around(self.frames(stretch.indices.clone()).map(|frame| (self.timer_s)(&frame)), 0.0)
        };
        gap.shade("", Ink::Loss, self.named().map(span));
        speed.shade("", Ink::Loss, self.named().map(span));
        gap.line("", Stroke::Thin, Ink::Muted, [DVec2::new(x.low, 0.0), DVec2::new(x.high, 0.0)]);
        for stretch in self.named() {
            // Stretches that touch would otherwise be one.
            gap.guide(span(stretch).low);
            gap.note(&stretch.label, Ink::Text, DVec2::new(span(stretch).at(0.5), gap.y.high));
        }
        let route = self.route();
        speed.line(&say!(language, "legend-you"), self.stroke(), Ink::Gain, own);
        speed.line(&self.speed.name, self.stroke(), self.speed.ink, self.speed.points.iter().copied());
        self.gaps.into_iter().for_each(|curve| gap.line(&curve.name, Stroke::Solid, curve.ink, curve.points));
        vec![(1.0, vec![route]), (1.25, vec![gap, speed])]
    }

    fn stroke(&self) -> Stroke {
        if self.indices.len() > MAX_SOLID_FRAMES { Stroke::Thin } else { Stroke::Solid }
    }

    fn frames(&self, indices: Range<usize>) -> impl DoubleEndedIterator<Item = Frame<'_>> {
        self.subject.analysis().frames_in(indices)
    }

    fn most_s(&self) -> f64 {
        self.stretches.iter().map(|stretch| stretch.lost_s.abs()).fold(0.0, f64::max)
    }

    pub fn named(&self) -> impl Iterator<Item = &Stretch> {
        let least_s = SHADES[1].0 * self.most_s();
        self.stretches.iter().take(NAMED).filter(move |stretch| stretch.lost_s >= least_s)
    }

    /// A line through the frames at `indices`, broken at teleports.
    fn path(&self, indices: Range<usize>, point: impl Fn(&Frame<'_>) -> Option<DVec2>) -> Vec<DVec2> {
        let points = |frame: Frame<'_>| {
            (frame.motion() == Motion::Teleport).then_some(BREAK).into_iter().chain(point(&frame))
        };
        self.frames(indices).flat_map(points).collect()
    }

    fn route(&self) -> Panel {
        let language = self.subject.language;
        let from_above = |indices: Range<usize>| self.path(indices, |frame| Some(frame.origin()?.truncate()));
        let whole = from_above(self.indices.clone());
        let [x, y] = [0, 1].map(|axis| Span::around(whole.iter().map(|point| point[axis]), 64.0).padded(0.1));
        let mut route = Panel::new(&say!(language, "panel-route-lost"), x, y).over("x");
        route.axes = Axes::Square;
        let ends = [whole.first().copied(), whole.last().copied()];
        route.line("", self.stroke(), Ink::Faint, whole);
        let most_s = self.most_s().max(f64::MIN_POSITIVE);
        let mut colour = |name: String, ink: Ink, shares: Range<f64>| {
            let alike = self.stretches.iter().filter(|stretch| shares.contains(&(stretch.lost_s / most_s)));
            let points =
                alike.flat_map(|stretch| from_above(stretch.indices.clone()).into_iter().chain([BREAK]));
            route.line(&name, Stroke::Thick, ink, points);
        };
        let over =
            |share: f64| say!(language, "legend-lost-over", time = words::clock(language, share * most_s));
        colour(say!(language, "legend-gained"), Ink::Gain, f64::MIN..-SHADES[1].0);
        colour(over(SHADES[1].0), SHADES[1].1, SHADES[1].0..SHADES[0].0);
        colour(over(SHADES[0].0), SHADES[0].1, SHADES[0].0..f64::MAX);
        for stretch in self.named() {
            let points = from_above(stretch.indices.clone());
            route.add(
                "",
                Shape::Mark(stretch.label.clone()),
                Ink::Text,
                points.get(points.len() / 2).copied(),
            );
        }
        for (name, end) in
            [say!(language, "moment-start"), say!(language, "moment-finish")].into_iter().zip(ends)
        {
            route.add("", Shape::Mark(name), Ink::Muted, end);
        }
        route
    }
}
