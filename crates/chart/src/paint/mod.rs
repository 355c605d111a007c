//! Lays a figure out and paints it as SVG.

mod backend;
mod canvas;
mod card;
mod geometry;
mod labels;
mod plot;

use glam::DVec2;
use plotters::style::text_anchor::HPos;

use super::Look;
use super::figure::{Axes, Figure, Layer, Panel, Shape, Stroke};
use super::theme::Ink;
use canvas::{Canvas, Font};
pub(super) use geometry::Rect;
use plot::Plot;

/// A picture is laid out at least this large and then scaled, so that small ones lose nothing.
const LAYOUT_SIZE: DVec2 = DVec2::new(1600.0, 900.0);
const LARGE_LAYOUT_SIZE: DVec2 = DVec2::new(1280.0, 720.0);
const MARGIN: f64 = 24.0;
/// Room for the ticks to the left of a panel, and for the ticks and title under it.
const Y_AXIS_WIDTH: f64 = 78.0;
const X_AXIS_HEIGHT: f64 = 62.0;
const LINE_HEIGHT: f64 = 30.0;
const PANEL_GAP: f64 = 8.0;
const SWATCH_WIDTH: f64 = 31.0;

pub(super) struct Painting {
    pub svg: String,
    /// Each text and its box, and the box of the whole.
    #[cfg(test)]
    pub texts: (Vec<(String, Rect)>, Rect),
}

pub(super) fn paint(figure: &Figure, look: &Look) -> Painting {
    let pixels = DVec2::new(look.width.into(), look.height.into());
    let least = if figure.is_large { LARGE_LAYOUT_SIZE } else { LAYOUT_SIZE };
    let least = if figure.card.is_some() { card::LAYOUT_SIZE } else { least };
    let size = pixels / (pixels / least).min_element();
    let mut svg = String::new();
    let mut canvas = Canvas::new(&mut svg, size, look);
    let bottom = notes(&mut canvas, &figure.notes, size);
    match &figure.card {
        Some(content) => card::paint(&mut canvas, figure, content, size, bottom),
        None => sheet(&mut canvas, figure, size, bottom),
    }

    #[cfg(test)]
    let texts = (canvas.texts.clone(), Rect { min: DVec2::ZERO, max: size });
    canvas.finish();
    Painting {
        svg,
        #[cfg(test)]
        texts,
    }
}

/// A line that is too long shrinks before it is cut.
fn heading(canvas: &mut Canvas<'_>, text: &str, y: f64, width: f64, font: Font, ink: Ink) {
    let size = (font.size * (width - 8.0) / font.measure(text).x).clamp(Font::PLAIN.size, font.size);
    let font = Font { size, ..font };
    canvas.text(&font.fit(text, width), DVec2::new(MARGIN, y), HPos::Left, font, ink);
}

/// Writes `notes` at the foot of the page, and returns where the room above them ends.
fn notes(canvas: &mut Canvas<'_>, notes: &[String], size: DVec2) -> f64 {
    let lines: Vec<String> =
        notes.iter().flat_map(|note| Font::PLAIN.wrap(note, size.x - 2.0 * MARGIN)).collect();
    let top = size.y - 10.0 - lines.len() as f64 * LINE_HEIGHT;
    for (at, line) in lines.iter().enumerate() {
        let y = top + (at as f64 + 0.4) * LINE_HEIGHT;
        canvas.text(line, DVec2::new(MARGIN, y), HPos::Left, Font::PLAIN, Ink::Text);
    }
    top - if lines.is_empty() { 0.0 } else { PANEL_GAP }
}

/// Fills the page down to `bottom`.
fn sheet(canvas: &mut Canvas<'_>, figure: &Figure, size: DVec2, bottom: f64) {
    let width = size.x - 2.0 * MARGIN;
    heading(canvas, &figure.title, 38.0, width, Font::TITLE, Ink::Text);
    heading(canvas, &figure.subtitle, 78.0, width, Font::SUBTITLE, Ink::Muted);

    let weights: f64 = figure.columns.iter().map(|(weight, _)| weight).sum();
    let mut left = MARGIN;
    for (weight, panels) in &figure.columns {
        let right = left + (width + MARGIN) * weight / weights - MARGIN;
        column(canvas, panels, Rect { min: DVec2::new(left, 100.0), max: DVec2::new(right, bottom) });
        left = right + MARGIN;
    }
}

/// A panel's legend: each entry with its offset from the start of the title.
fn legend(panel: &Panel, width: f64) -> Vec<(&Layer, DVec2)> {
    let mut entries: Vec<(&Layer, DVec2)> = Vec::new();
    let mut at = DVec2::new(Font::HEADING.measure(&panel.title).x + 14.0, 0.0);
    for layer in panel.layers.iter().filter(|layer| !layer.name.is_empty()) {
        if entries.iter().all(|(other, _)| other.name != layer.name) {
            let length = SWATCH_WIDTH + 6.0 + Font::PLAIN.measure(&layer.name).x;
            if at.x + length > width {
                at = DVec2::new(0.0, at.y + LINE_HEIGHT);
            }
            entries.push((layer, at));
            at.x += length + 12.0;
        }
    }
    entries
}

fn column(canvas: &mut Canvas<'_>, panels: &[Panel], rect: Rect) {
    let legends: Vec<_> = panels.iter().map(|panel| legend(panel, rect.size().x)).collect();
    let head = |at: usize| match legends[at].last() {
        _ if panels[at].title.is_empty() => PANEL_GAP,
        last => PANEL_GAP + LINE_HEIGHT + 4.0 + last.map_or(0.0, |(_, offset)| offset.y),
    };
    let foot = |panel: &Panel| if panel.x_title.is_some() { X_AXIS_HEIGHT } else { 0.0 };
    // Rows are as high as their names, and the other panels share what is left.
    let rows = |panel: &Panel| {
        if let Axes::Rows(names) = &panel.axes { Some(names.len() as f64 * 27.0) } else { None }
    };
    let fixed: f64 = panels
        .iter()
        .enumerate()
        .map(|(at, panel)| head(at) + foot(panel) + rows(panel).unwrap_or(0.0))
        .sum();
    let weights: f64 = panels.iter().filter(|panel| rows(panel).is_none()).map(|panel| panel.weight).sum();

    let mut top = rect.min.y;
    for (at, panel) in panels.iter().enumerate() {
        let start = DVec2::new(rect.min.x, top + PANEL_GAP + LINE_HEIGHT / 2.0);
        if !panel.title.is_empty() {
            canvas.text(
                &Font::HEADING.fit(&panel.title, rect.size().x),
                start,
                HPos::Left,
                Font::HEADING,
                Ink::Text,
            );
        }
        legends[at].iter().for_each(|(layer, offset)| legend_entry(canvas, layer, start + *offset));
        let height = rows(panel).unwrap_or((rect.size().y - fixed) * panel.weight / weights);
        let min = DVec2::new(
            rect.min.x + if panel.axes == Axes::Hidden { 0.0 } else { Y_AXIS_WIDTH },
            top + head(at),
        );
        Plot::new(panel, Rect { min, max: rect.max.with_y(min.y + height) }).paint(canvas);
        top = min.y + height + foot(panel);
    }
}

fn legend_entry(canvas: &mut Canvas<'_>, layer: &Layer, at: DVec2) {
    let end = at + DVec2::X * SWATCH_WIDTH;
    match layer.shape {
        Shape::Line(stroke) => canvas.line(&[at, end], stroke, layer.ink),
        Shape::Dots(_) => canvas.dot(end - DVec2::X * 8.0, 6.0, layer.ink),
        Shape::Area(opacity) => {
            let swatch = Rect::centred(at.midpoint(end), DVec2::new(SWATCH_WIDTH, 18.0));
            canvas.polygon(&swatch.outline(), layer.ink, opacity);
            canvas.line(&swatch.outline(), Stroke::Thin, Ink::Grid);
        }
        _ => canvas.line(&[at, end], Stroke::Solid, layer.ink),
    }
    canvas.text(&layer.name, end + DVec2::X * 6.0, HPos::Left, Font::PLAIN, Ink::Muted);
}
