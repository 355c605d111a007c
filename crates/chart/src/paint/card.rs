//! Paints a jump's card.

use glam::DVec2;
use plotters::style::text_anchor::HPos;

use super::canvas::{Canvas, Font};
use super::geometry::Rect;
use super::{LINE_HEIGHT, MARGIN, heading};
use crate::figure::{Bar, Card, Figure, Stroke};
use crate::theme::Ink;
use kzdem_report::digits::fixed;

/// About half that of other charts, so that its text is twice as large.
pub(super) const LAYOUT_SIZE: DVec2 = DVec2::new(900.0, 600.0);
const VALUE: Font = Font { size: 84.0, is_bold: true };
const GAP: Font = Font { size: 44.0, is_bold: true };
const MAX_BAR_ROOM: f64 = 180.0;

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
        bars(canvas, &card.bars, rect);
    }
}

fn bars(canvas: &mut Canvas<'_>, bars: &[Bar], rect: Rect) {
    let room = (rect.size().x / bars.len() as f64).min(MAX_BAR_ROOM);
    let base = rect.max.y - LINE_HEIGHT;
    let scale =
        (base - rect.min.y - LINE_HEIGHT).max(0.0) / bars.iter().map(|bar| bar.gain).fold(1.0, f64::max);
    let fits = |text: &str| Font::PLAIN.measure(text).x < room;
    // Of many strafes only the bars are drawn.
    let decimals =
        [1, 0].into_iter().find(|&decimals| bars.iter().all(|bar| fits(&fixed(bar.gain, decimals))));
    for (at, bar) in bars.iter().enumerate() {
        let x = rect.min.x + (at as f64 + 0.5) * room;
        let top = base - bar.gain.max(0.0) * scale;
        let shape = Rect { min: DVec2::new(x - 0.38 * room, top), max: DVec2::new(x + 0.38 * room, base) };
        canvas.polygon(&shape.outline(), if at % 2 == 0 { Ink::Gain } else { Ink::Fair }, 1.0);
        if let Some(decimals) = decimals {
            canvas.text(
                &fixed(bar.gain, decimals),
                DVec2::new(x, top - 14.0),
                HPos::Center,
                Font::PLAIN,
                Ink::Text,
            );
        }
        if fits(&bar.name) {
            canvas.text(&bar.name, DVec2::new(x, base + 16.0), HPos::Center, Font::PLAIN, Ink::Muted);
        }
    }
    canvas.line(&[rect.min.with_y(base), rect.max.with_y(base)], Stroke::Thin, Ink::Faint);
}
