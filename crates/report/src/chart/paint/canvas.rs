//! Draws in pixels with plotters' SVG backend.

use std::sync::Once;

use glam::DVec2;
use plotters::coord::Shift;
use plotters::element::{Circle, DashedPathElement, PathElement, Polygon, Text};
use plotters::prelude::{
    Color, DrawingArea, FontDesc, FontFamily, FontStyle, IntoDrawingArea, RGBColor, SVGBackend,
};
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::geometry::Rect;
use crate::chart::figure::Stroke;
use crate::chart::theme::Ink;

/// plotters rounds to whole units, so lines are only smooth at several units to the pixel.
const UNITS_PER_PIXEL: f64 = 8.0;
/// plotters gives a font's size as its line height.
const LINE_HEIGHT: f64 = 1.24;
/// The others stand in where an SVG is shown without the first.
const FAMILY: &str = "DejaVu Sans, Verdana, sans-serif";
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
        static REGISTER: Once = Once::new();
        REGISTER.call_once(|| {
            for (style, bytes) in
                [(FontStyle::Normal, dejavu::sans::regular()), (FontStyle::Bold, dejavu::sans::bold())]
            {
                assert!(
                    plotters::style::register_font(FAMILY, style, bytes).is_ok(),
                    "the embedded font is valid"
                );
            }
        });
        let style = if self.is_bold { FontStyle::Bold } else { FontStyle::Normal };
        FontDesc::new(FontFamily::Name(FAMILY), self.size * LINE_HEIGHT * UNITS_PER_PIXEL, style)
    }

    /// A little more than `text` takes.
    pub fn measure(self, text: &str) -> DVec2 {
        let width = self.describe().box_size(text).map_or(0, |(width, _)| width);
        DVec2::new(f64::from(width) / UNITS_PER_PIXEL, self.size)
    }

    /// `text`, cut short if it is wider than `width`.
    pub fn fit(self, text: &str, width: f64) -> String {
        let cuts = text.char_indices().rev().map(|(at, _)| format!("{}…", &text[..at]));
        [text.to_owned()].into_iter().chain(cuts).find(|cut| self.measure(cut).x <= width).unwrap_or_default()
    }
}

pub(super) struct Canvas<'a> {
    area: DrawingArea<SVGBackend<'a>, Shift>,
    is_dark: bool,
    /// Each text that was written, and where.
    pub texts: Vec<(String, Rect)>,
}

fn units(point: DVec2) -> (i32, i32) {
    (point * UNITS_PER_PIXEL).round().as_ivec2().into()
}

fn path(points: &[DVec2]) -> Vec<(i32, i32)> {
    points.iter().copied().map(units).collect()
}

impl<'a> Canvas<'a> {
    pub fn new(svg: &'a mut String, size: DVec2, is_dark: bool) -> Self {
        let area = SVGBackend::with_string(svg, (size * UNITS_PER_PIXEL).round().as_uvec2().into())
            .into_drawing_area();
        let canvas = Self { area, is_dark, texts: Vec::new() };
        canvas.polygon(&Rect { min: DVec2::ZERO, max: size }.grown(8.0).outline(), Ink::Paper, 1.0);
        canvas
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
        let style = self.colour(ink).stroke_width((width * UNITS_PER_PIXEL) as u32);
        let [dash, gap] = [12.0, 7.0].map(|pixels| (pixels * UNITS_PER_PIXEL) as i32);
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
        let circle = Circle::new(units(centre), (radius * UNITS_PER_PIXEL) as i32, self.colour(ink).filled());
        self.area.draw(&circle).expect(INFALLIBLE);
    }

    /// `at` is halfway up the text, and `anchor` says where along it.
    pub fn text(&mut self, text: &str, at: DVec2, anchor: HPos, font: Font, ink: Ink) {
        let style = font.describe().color(&self.colour(ink)).pos(Pos::new(anchor, VPos::Center));
        self.area.draw(&Text::new(text, units(at), style)).expect(INFALLIBLE);
        let size = font.measure(text);
        let shift = match anchor {
            HPos::Left => 0.5,
            HPos::Center => 0.0,
            HPos::Right => -0.5,
        };
        self.texts.push((text.into(), Rect::centred(at + DVec2::X * shift * size.x, size)));
    }
}
