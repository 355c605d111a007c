//! A drawing back end for plotters that writes SVG, and measures text from the fonts that will draw it.
//!
//! plotters' own SVG back end rounds to whole pixels, which makes lines wobble, and on the web it
//! measures text through the DOM, which a worker lacks.

use std::convert::Infallible;
use std::fmt::{self, Display};

use glam::DVec2;
use maud::{Markup, PreEscaped, html};
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind, FontStyle,
};

use crate::fonts;

/// plotters passes positions and lengths as integers, so they are fixed-point, with two decimals.
const STEPS_PER_PIXEL: f64 = 100.0;
/// How far the baseline is below the top, the middle and the bottom of a line, in ems.
const BASELINES: [f64; 3] = [0.83, 0.33, -0.17];

type Drawn<T = ()> = Result<T, DrawingErrorKind<Infallible>>;

/// A position in pixels, as plotters carries it.
pub(super) fn position(pixels: DVec2) -> BackendCoord {
    (pixels * STEPS_PER_PIXEL).round().as_ivec2().into()
}

/// A length in pixels, as plotters carries it.
pub(super) fn length(pixels: f64) -> u32 {
    (pixels * STEPS_PER_PIXEL).round() as u32
}

fn pixels(steps: impl Into<f64>) -> f64 {
    steps.into() / STEPS_PER_PIXEL
}

struct Points(Vec<BackendCoord>);

impl Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A line has thousands of points, and `Display` for a float takes five times as long.
        let (mut text, mut digits) = (String::with_capacity(16 * self.0.len()), zmij::Buffer::new());
        for (steps, separator) in self.0.iter().flat_map(|&(x, y)| [(x, ','), (y, ' ')]) {
            text += digits.format(pixels(steps)).trim_end_matches(".0");
            text.push(separator);
        }
        formatter.write_str(&text)
    }
}

fn hex(BackendColor { rgb: (red, green, blue), .. }: BackendColor) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn opacity(colour: BackendColor) -> Option<f64> {
    (colour.alpha < 1.0).then_some(colour.alpha)
}

fn is_bold(style: &impl BackendTextStyle) -> bool {
    matches!(style.style(), FontStyle::Bold)
}

/// Writes the file into `file` when it is presented.
pub(super) struct Svg<'a> {
    file: &'a mut String,
    /// The size in which it is laid out, and the size at which it is shown.
    layout: DVec2,
    shown: [u32; 2],
    elements: String,
}

impl<'a> Svg<'a> {
    pub fn new(file: &'a mut String, layout: DVec2, shown: [u32; 2]) -> Self {
        Self { file, layout, shown, elements: String::new() }
    }

    fn add(&mut self, element: &Markup) -> Drawn {
        self.elements += &element.0;
        self.elements.push('\n');
        Ok(())
    }
}

impl DrawingBackend for Svg<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        (length(self.layout.x), length(self.layout.y))
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        let (width, height) = self.get_size();
        let file = html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(self.shown[0]) height=(self.shown[1])
                viewBox={ "0 0 " (pixels(width)) " " (pixels(height)) }
                stroke-linejoin="round" font-family=(fonts::main_face(false).families) {
                "\n" (PreEscaped(&self.elements))
            }
            "\n"
        };
        *self.file = file.into_string();
        Ok(())
    }

    fn draw_pixel(&mut self, point: BackendCoord, colour: BackendColor) -> Drawn {
        self.draw_circle(point, length(0.5), &colour, true)
    }

    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Drawn {
        self.draw_path([from, to], style)
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        a: BackendCoord,
        b: BackendCoord,
        style: &S,
        fill: bool,
    ) -> Drawn {
        let outline = [a, (b.0, a.1), b, (a.0, b.1), a];
        if fill { self.fill_polygon(outline, style) } else { self.draw_path(outline, style) }
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        let points = Points(path.into_iter().collect());
        self.add(&html! {
            polyline fill="none" stroke=(hex(style.color())) stroke-width=(pixels(style.stroke_width()))
                stroke-opacity=[opacity(style.color())] points=(points) {}
        })
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        (x, y): BackendCoord,
        radius: u32,
        style: &S,
        fill: bool,
    ) -> Drawn {
        let colour = hex(style.color());
        self.add(&html! {
            circle cx=(pixels(x)) cy=(pixels(y)) r=(pixels(radius)) opacity=[opacity(style.color())]
                fill=(if fill { &colour } else { "none" }) stroke=[(!fill).then_some(&colour)]
                stroke-width=[(!fill).then(|| pixels(style.stroke_width()))] {}
        })
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        corners: I,
        style: &S,
    ) -> Drawn {
        let points = Points(corners.into_iter().collect());
        self.add(&html! {
            polygon fill=(hex(style.color())) fill-opacity=[opacity(style.color())] points=(points) {}
        })
    }

    /// The size of a font is its em, in pixels. Text is never turned.
    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, (x, y): BackendCoord) -> Drawn {
        let anchor = match style.anchor().h_pos {
            HPos::Left => None,
            HPos::Center => Some("middle"),
            HPos::Right => Some("end"),
        };
        let baseline = match style.anchor().v_pos {
            VPos::Top => BASELINES[0],
            VPos::Center => BASELINES[1],
            VPos::Bottom => BASELINES[2],
        };
        let y = y + (baseline * style.size() * STEPS_PER_PIXEL).round() as i32;
        let is_bold = is_bold(style);
        self.add(&html! {
            text x=(pixels(x)) y=(pixels(y)) font-size=(pixels(length(style.size())))
                font-weight=[is_bold.then_some("bold")] text-anchor=[anchor] fill=(hex(style.color())) {
                @for (face, run) in fonts::runs(text, is_bold) {
                    @if face.families == fonts::main_face(is_bold).families {
                        (run)
                    } @else {
                        tspan font-family=(face.families) { (run) }
                    }
                }
            }
        })
    }

    fn estimate_text_size<S: BackendTextStyle>(&self, text: &str, style: &S) -> Drawn<(u32, u32)> {
        Ok((length(fonts::width(text, is_bold(style)) * style.size()), length(style.size())))
    }
}
