//! Paints a card.

use glam::DVec2;
use plotters::style::text_anchor::HPos;

use super::canvas::{Canvas, Font};
use super::geometry::Rect;
use super::{LINE_HEIGHT, MARGIN, heading};
use crate::figure::{Card, Figure, Stroke};
use crate::theme::Ink;
use kzdem_report::digits::fixed;

/// About half that of other charts, so that its text is twice as large.
pub(super) const LAYOUT_SIZE: DVec2 = DVec2::new(900.0, 600.0);
const VALUE: Font = Font { size: 84.0, is_bold: true };
const GAP: Font = Font { size: 44.0, is_bold: true };
const MAX_BAR_ROOM: f64 = 180.0;
const LABEL_GAP: f64 = 4.0;

/// Fills the page down to `bottom`.
pub(super) fn paint(canvas: &mut Canvas<'_>, figure: &Figure, card: &Card, size: DVec2, bottom: f64) {
    let width = size.x - 2.0 * MARGIN;
    heading(canvas, &figure.title, 36.0, width, Font::TITLE, Ink::Text);
    canvas.text(&card.value, DVec2::new(MARGIN, 106.0), HPos::Left, VALUE, Ink::Text);
    let beside = MARGIN + VALUE.measure(&card.value).x + 14.0;
    canvas.text(&card.unit, DVec2::new(beside, 126.0), HPos::Left, Font::SUBTITLE, Ink::Muted);
    if let Some((outcome, ink)) = &card.outcome {
        let font = Font { size: 28.0, is_bold: true };
        canvas.text(
            &font.fit(outcome, size.x - MARGIN - beside),
            DVec2::new(beside, 88.0),
            HPos::Left,
            font,
            *ink,
        );
    }
    heading(canvas, &figure.subtitle, 170.0, width, Font::SUBTITLE, Ink::Muted);

    for (at, (gap, name, ink)) in card.gaps.iter().enumerate() {
        let x = MARGIN + width * at as f64 * 0.55;
        canvas.text(gap, DVec2::new(x, 226.0), HPos::Left, GAP, *ink);
        canvas.text(name, DVec2::new(x, 266.0), HPos::Left, Font::SUBTITLE, Ink::Muted);
    }
    let top = if card.gaps.is_empty() { 220.0 } else { 314.0 };
    if !card.bars.is_empty() {
        canvas.text(&card.bars_title, DVec2::new(MARGIN, top), HPos::Left, Font::HEADING, Ink::Text);
        let rect = Rect { min: DVec2::new(MARGIN, top + 16.0), max: DVec2::new(size.x - MARGIN, bottom) };
        bars(canvas, card, rect);
    }
}

fn bars(canvas: &mut Canvas<'_>, card: &Card, rect: Rect) {
    let (bars, zero) = (&card.bars, card.bars_zero);
    let values = || bars.iter().filter_map(|bar| bar.value);
    let (least, most) = (values().fold(zero, f64::min), values().fold(zero, f64::max));
    let foot = rect.max.y - LINE_HEIGHT;
    // A value that is shown as 0 gets no tall bar.
    let span = (most - least).max(10_f64.powi(1 - card.bars_decimals as i32));
    let scale = (foot - rect.min.y - LINE_HEIGHT).max(0.0) / span;
    let y_of = |value: f64| foot - (value - least) * scale;
    canvas.line(&[rect.min.with_y(y_of(zero)), rect.max.with_y(y_of(zero))], Stroke::Thin, Ink::Faint);

    let room = (rect.size().x / bars.len() as f64).min(MAX_BAR_ROOM);
    let fits = |text: &str| Font::PLAIN.measure(text).x < room - LABEL_GAP;
    let decimals = [card.bars_decimals, card.bars_decimals.saturating_sub(1)]
        .into_iter()
        .find(|&decimals| values().all(|value| fits(&fixed(value, decimals))));
    let tallest = bars.iter().position(|bar| bar.value == Some(most));
    for (at, bar) in bars.iter().enumerate() {
        let x = rect.min.x + (at as f64 + 0.5) * room;
        if !bar.name.is_empty() && fits(&bar.name) {
            canvas.text(&bar.name, DVec2::new(x, foot + 16.0), HPos::Center, Font::PLAIN, Ink::Muted);
        }
        let Some(value) = bar.value else {
            canvas.dot(DVec2::new(x, y_of(zero)), (0.38 * room).min(8.0), bar.ink);
            continue;
        };
        let [top, bottom] = [value.max(zero), value.min(zero)].map(y_of);
        let shape = Rect { min: DVec2::new(x - 0.38 * room, top), max: DVec2::new(x + 0.38 * room, bottom) };
        canvas.polygon(&shape.outline(), bar.ink, 1.0);
        // Of many bars only the tallest has its value.
        if let Some(decimals) = decimals.or((tallest == Some(at)).then_some(card.bars_decimals)) {
            let label = fixed(value, decimals);
            let half = Font::PLAIN.measure(&label).x / 2.0;
            let place = DVec2::new(x.min(rect.max.x - half).max(rect.min.x + half), top - 14.0);
            canvas.text(&label, place, HPos::Center, Font::PLAIN, Ink::Text);
        }
    }
}
