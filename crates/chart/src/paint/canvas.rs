//! Draws in pixels, with plotters.

use glam::DVec2;
use plotters::coord::Shift;
use plotters::element::{Circle, DashedPathElement, PathElement, Polygon, Text};
use plotters::prelude::{Color, DrawingArea, FontDesc, FontFamily, FontStyle, IntoDrawingArea, RGBColor};
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::backend::{Svg, length, position};
use super::geometry::Rect;
use crate::figure::Stroke;
use crate::theme::Ink;
use crate::{Look, fonts};

const INFALLIBLE: &str = "drawing into a string cannot fail";

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Font {
    /// In pixels.
    pub size: f64,
    pub is_bold: bool,
}

impl Font {
    pub const TITLE: Self = Self { size: 34.0, is_bold: true };
    pub const SUBTITLE: Self = Self { size: 25.0, is_bold: false };
    pub const HEADING: Self = Self { size: 23.0, is_bold: true };
    /// Still legible in a picture scaled to half its width.
    pub const PLAIN: Self = Self { size: 22.0, is_bold: false };

    fn describe(self) -> FontDesc<'static> {
        let style = if self.is_bold { FontStyle::Bold } else { FontStyle::Normal };
        FontDesc::new(FontFamily::SansSerif, self.size, style)
    }

    /// A little more than `text` takes.
    pub fn measure(self, text: &str) -> DVec2 {
        DVec2::new(fonts::width(text, self.is_bold), 1.0) * self.size
    }

    /// `text` in lines no wider than `width`.
    pub fn wrap(self, text: &str, width: f64) -> Vec<String> {
        let mut lines = Vec::new();
        let mut line = 0..0;
        for (end, _) in unicode_linebreak::linebreaks(text) {
            // A unit such as u/s stays whole.
            if text[..end].ends_with('/') {
                continue;
            }
            if !line.is_empty() && self.measure(text[line.start..end].trim_end()).x > width {
                lines.push(&text[line.clone()]);
                line.start = line.end;
            }
            line.end = end;
        }
        lines.push(&text[line]);
        lines.into_iter().map(|line| self.fit(line.trim_end(), width)).collect()
    }

    /// `text`, cut short if it is wider than `width`.
    pub fn fit(self, text: &str, width: f64) -> String {
        let cuts = text.char_indices().rev().map(|(at, _)| format!("{}…", &text[..at]));
        [text.to_owned()].into_iter().chain(cuts).find(|cut| self.measure(cut).x <= width).unwrap_or_default()
    }
}

pub(super) struct Canvas<'a> {
    area: DrawingArea<Svg<'a>, Shift>,
    is_dark: bool,
    /// Each text that was written, and where.
    pub texts: Vec<(String, Rect)>,
}

fn path(points: &[DVec2]) -> Vec<(i32, i32)> {
    points.iter().copied().map(position).collect()
}

impl<'a> Canvas<'a> {
    /// `size` is that of the layout, which is scaled to the look's.
    pub fn new(svg: &'a mut String, size: DVec2, look: &Look) -> Self {
        let area = Svg::new(svg, size, [look.width, look.height]).into_drawing_area();
        let canvas = Self { area, is_dark: look.is_dark, texts: Vec::new() };
        canvas.polygon(&Rect { min: DVec2::ZERO, max: size }.grown(8.0).outline(), Ink::Paper, 1.0);
        canvas
    }

    /// Writes the file.
    pub fn finish(self) {
        self.area.present().expect(INFALLIBLE);
    }

    fn colour(&self, ink: Ink) -> RGBColor {
        let [red, green, blue] = ink.rgb(self.is_dark);
        RGBColor(red, green, blue)
    }

    pub fn line(&self, points: &[DVec2], stroke: Stroke, ink: Ink) {
        let width = match stroke {
            Stroke::Thin => 1.5,
            Stroke::Solid | Stroke::Dashed => 3.5,
            Stroke::Thick => 7.0,
        };
        let style = self.colour(ink).stroke_width(length(width));
        let [dash, gap] = [12.0, 7.0].map(length);
        let drawn = match stroke {
            Stroke::Dashed => self.area.draw(&DashedPathElement::new(path(points), dash, gap, style)),
            _ => self.area.draw(&PathElement::new(path(points), style)),
        };
        drawn.expect(INFALLIBLE);
    }

    pub fn polygon(&self, points: &[DVec2], ink: Ink, opacity: f64) {
        self.area
            .draw(&Polygon::new(path(points), self.colour(ink).mix(opacity).filled()))
            .expect(INFALLIBLE);
    }

    pub fn dot(&self, centre: DVec2, radius: f64, ink: Ink) {
        let circle = Circle::new(position(centre), length(radius), self.colour(ink).filled());
        self.area.draw(&circle).expect(INFALLIBLE);
    }

    /// `at` is halfway up the text, and `anchor` says where along it.
    pub fn text(&mut self, text: &str, at: DVec2, anchor: HPos, font: Font, ink: Ink) {
        let style = font.describe().color(&self.colour(ink)).pos(Pos::new(anchor, VPos::Center));
        self.area.draw(&Text::new(text, position(at), style)).expect(INFALLIBLE);
        let size = font.measure(text);
        let shift = match anchor {
            HPos::Left => 0.5,
            HPos::Center => 0.0,
            HPos::Right => -0.5,
        };
        self.texts.push((text.into(), Rect::centred(at + DVec2::X * shift * size.x, size)));
    }
}
