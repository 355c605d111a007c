//! Paints the inside of one panel, and its axes.

use glam::DVec2;
use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;
use plotters::style::text_anchor::HPos;

use super::canvas::{Canvas, Font};
use super::geometry::{Rect, straightened, thinned};
use super::labels::{Placer, REACHES};
use crate::figure::{Axes, Layer, Panel, Shape, Span, Stroke, pieces};
use crate::theme::Ink;
use kzdem_report::digits::fixed;

/// The least room for a tick of each axis, in pixels.
const TICK_ROOM: DVec2 = DVec2::new(105.0, 32.0);
const MARK_RADIUS: f64 = 6.0;
const ARROW_HEAD: f64 = 30.0;

pub(super) struct Plot<'a> {
    panel: &'a Panel,
    rect: Rect,
    x: Span,
    y: Span,
}

/// Round values in `span` and their labels, about `count` of them.
fn ticks(span: Span, count: f64) -> Vec<(f64, String)> {
    let values = |count: usize| RangedCoordf64::from(span.low..span.high).key_points(count);
    // One tick alone gives no scale.
    let values =
        (count.clamp(3.0, 10.0) as usize..12).map(values).find(|values| values.len() > 1).unwrap_or_default();
    let is_exact = |decimals: &usize| {
        values.iter().all(|&value| (kzdem_report::digits::round(value, *decimals) - value).abs() < 1e-7)
    };
    let decimals = (0..4).find(is_exact).unwrap_or(4);
    values.iter().map(|&value| (value, fixed(value, decimals))).collect()
}

impl<'a> Plot<'a> {
    pub fn new(panel: &'a Panel, rect: Rect) -> Self {
        let (mut x, mut y) = (panel.x, panel.y);
        if matches!(panel.axes, Axes::Square | Axes::Hidden) {
            let lengths = rect.size() * (DVec2::new(x.length(), y.length()) / rect.size()).max_element();
            (x, y) = (x.at_least(lengths.x), y.at_least(lengths.y));
        }
        Self { panel, rect, x, y }
    }

    fn pixel(&self, point: DVec2) -> DVec2 {
        let share =
            DVec2::new((point.x - self.x.low) / self.x.length(), (self.y.high - point.y) / self.y.length());
        self.rect.min + share * self.rect.size()
    }

    pub fn paint(&self, canvas: &mut Canvas<'_>) {
        if self.panel.axes != Axes::Hidden {
            self.axes(canvas);
        }
        let mut placer = Placer::new(self.rect);
        self.panel.layers.iter().for_each(|layer| self.shape(canvas, layer));
        self.panel.layers.iter().for_each(|layer| self.reserve(layer, &mut placer));
        if let Some(excuse) = &self.panel.excuse {
            let size = Font::PLAIN.measure(excuse);
            placer
                .over(self.rect.centre(), size)
                .iter()
                .for_each(|place| label(canvas, excuse, place, Ink::Muted));
        }
        self.panel.layers.iter().for_each(|layer| self.label(canvas, layer, &mut placer));
    }

    fn axes(&self, canvas: &mut Canvas<'_>) {
        let (Rect { min, max }, counts) = (self.rect, self.rect.size() / TICK_ROOM);
        let rows = match &self.panel.axes {
            Axes::Rows(names) => (0..).zip(names).map(|(row, name)| (f64::from(row), name.clone())).collect(),
            _ if self.panel.excuse.is_some() => Vec::new(),
            _ => ticks(self.y, counts.y),
        };
        for (value, text) in rows {
            let y = self.pixel(DVec2::splat(value)).y;
            canvas.line(&[min.with_y(y), max.with_y(y)], Stroke::Thin, Ink::Grid);
            let y = y.max(min.y + 6.0).min(max.y - 6.0);
            canvas.text(&text, DVec2::new(min.x - 8.0, y), HPos::Right, Font::PLAIN, Ink::Muted);
        }
        for (value, text) in ticks(self.x, counts.x) {
            let x = self.pixel(DVec2::splat(value)).x;
            canvas.line(&[min.with_x(x), max.with_x(x)], Stroke::Thin, Ink::Grid);
            if self.panel.x_title.is_some() && x + Font::PLAIN.measure(&text).x / 2.0 < max.x + super::MARGIN
            {
                canvas.text(&text, DVec2::new(x, max.y + 19.0), HPos::Center, Font::PLAIN, Ink::Muted);
            }
        }
        if let Some(title) = &self.panel.x_title {
            let title = Font::PLAIN.fit(title, self.rect.size().x);
            canvas.text(
                &title,
                self.rect.centre().with_y(max.y + 46.0),
                HPos::Center,
                Font::PLAIN,
                Ink::Muted,
            );
        }
        canvas.line(&self.rect.outline(), Stroke::Thin, Ink::Faint);
    }

    fn pixels(&self, piece: &[DVec2]) -> Vec<DVec2> {
        piece.iter().map(|&point| self.pixel(point)).collect()
    }

    fn holds(&self, pixel: DVec2) -> bool {
        self.rect.grown(0.5).contains(pixel)
    }

    /// Tells `placer` what labels should keep off.
    fn reserve(&self, layer: &Layer, placer: &mut Placer) {
        for piece in layer.pieces() {
            match layer.shape {
                Shape::Line(Stroke::Solid | Stroke::Thick | Stroke::Dashed) | Shape::Arrow(_) => {
                    placer.lines.extend(self.rect.grown(0.01).clip_line(&thinned(&self.pixels(piece))));
                }
                // A surface's many facets are a background.
                Shape::Area(1.0) if !(matches!(layer.ink, Ink::Heat(_)) && piece.len() == 4) => {
                    placer.lines.push(self.rect.clip_polygon(thinned(&self.pixels(piece))));
                }
                Shape::Mark(_) => {
                    for at in self.pixels(piece).into_iter().filter(|&at| self.holds(at)) {
                        placer.marks.push(at);
                        placer.taken.push(Rect::centred(at, DVec2::splat(2.0 * MARK_RADIUS)));
                    }
                }
                Shape::Text(ref text, size) => {
                    placer
                        .taken
                        .push(Rect::centred(self.pixel(piece[0]), self.font(text, size).measure(text)));
                }
                Shape::Line(Stroke::Thin)
                | Shape::Area(_)
                | Shape::Dots(_)
                | Shape::Note(_)
                | Shape::Tag(_) => {}
            }
        }
    }

    /// Words that are larger than a label are bold, and shrink to the width of the panel.
    fn font(&self, text: &str, size: f64) -> Font {
        let font = Font { size, is_bold: size > Font::PLAIN.size };
        Font { size: size * (self.rect.size().x / font.measure(text).x).min(1.0), ..font }
    }

    fn shape(&self, canvas: &mut Canvas<'_>, layer: &Layer) {
        for piece in pieces(layer.shown_points()) {
            let pixels = self.pixels(piece);
            let inside = || pixels.iter().filter(|&&pixel| self.holds(pixel));
            match layer.shape {
                Shape::Line(Stroke::Solid | Stroke::Thick) if pixels.len() == 1 => {
                    inside().for_each(|&at| canvas.dot(at, 3.0, layer.ink))
                }
                Shape::Line(stroke) => {
                    let lines = self.rect.grown(0.01).clip_line(&thinned(&pixels));
                    lines.iter().for_each(|line| canvas.line(&straightened(line), stroke, layer.ink));
                }
                Shape::Arrow(stroke) => self.arrow(canvas, &pixels, stroke, layer.ink),
                Shape::Dots(radius) => inside().for_each(|&at| canvas.dot(at, radius, layer.ink)),
                Shape::Area(opacity) => {
                    let polygon = self.rect.clip_polygon(thinned(&pixels));
                    if !polygon.is_empty() {
                        canvas.polygon(&straightened(&polygon), layer.ink, opacity);
                    }
                }
                Shape::Mark(_) => inside().for_each(|&at| {
                    canvas.dot(at, MARK_RADIUS + 2.0, Ink::Paper);
                    canvas.dot(at, MARK_RADIUS, layer.ink);
                }),
                Shape::Text(ref text, size) => {
                    canvas.text(text, pixels[0], HPos::Center, self.font(text, size), layer.ink)
                }
                Shape::Note(_) | Shape::Tag(_) => {}
            }
        }
    }

    fn arrow(&self, canvas: &Canvas<'_>, ends: &[DVec2], stroke: Stroke, ink: Ink) {
        let clipped = ends.get(1).and_then(|&to| self.rect.clip_segment(ends[0], to));
        let Some([from, to]) = clipped.filter(|[from, to]| from.distance(*to) > 1.0) else { return };
        let head =
            (to - from).clamp_length_max(if stroke == Stroke::Thick { ARROW_HEAD } else { 0.7 * ARROW_HEAD });
        canvas.line(&[from, to - 0.8 * head], stroke, ink);
        canvas.polygon(&[to, to - head + 0.4 * head.perp(), to - head - 0.4 * head.perp()], ink, 1.0);
    }

    fn label(&self, canvas: &mut Canvas<'_>, layer: &Layer, placer: &mut Placer) {
        let (Shape::Mark(text) | Shape::Note(text) | Shape::Tag(text)) = &layer.shape else { return };
        let (anchor, size) = (self.pixel(layer.points[0]), Font::PLAIN.measure(text) + 4.0);
        if !self.holds(anchor) {
            return;
        }
        let is_mark = !matches!(layer.shape, Shape::Note(_));
        let Some(place) = (if is_mark { placer.beside(anchor, size) } else { placer.over(anchor, size) })
        else {
            return;
        };
        if layer.shown == 0 {
            return;
        }
        let nearest = anchor.clamp(place.min, place.max);
        if is_mark && nearest.distance(anchor) > REACHES[0] + 1.0 {
            canvas.line(&[anchor, nearest], Stroke::Thin, layer.ink);
        }
        label(canvas, text, &place, layer.ink);
    }
}

fn label(canvas: &mut Canvas<'_>, text: &str, place: &Rect, ink: Ink) {
    canvas.polygon(&place.outline(), Ink::Paper, 0.75);
    canvas.text(text, place.centre(), HPos::Center, Font::PLAIN, ink);
}
