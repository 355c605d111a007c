//! A chart that grows frame by frame, as a GIF.

use std::borrow::Cow;

use glam::DVec2;
use kzdem_analysis::Frame;
use kzdem_physics::Buttons;

use super::figure::{Axes, Figure, Panel, Shape, Span, Stroke};
use super::theme::{Ink, Rgb, blend};
use super::window::{Window, x};
use super::{Look, paint, raster};
use kzdem_report::digits::{or_unknown, shown};
use kzdem_report::{keys, say};

/// Of a longer stretch, every second or third frame is shown.
const MAX_PICTURES: usize = 300;
/// In hundredths of a second: six times slower than a game at 100 fps, and a rest at the end.
const DELAY: u16 = 6;
const LAST_DELAY: u16 = 200;
/// Each ink has this many tints in the palette.
const TINTS: u32 = 16;
/// The index that lets the picture before show through.
const UNCHANGED: u8 = 255;

/// What an animation shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Animation {
    /// V, dV and the new V, beside the curves, the keys and the path.
    Vectors,
    /// The fan of sectors, beside u and the keys.
    Sectors,
}

/// The velocity that the key acted on, what it added, and the velocity after any clip.
fn vectors(frame: Frame<'_>) -> Option<[DVec2; 3]> {
    let before = frame.previous()?.velocity()?.truncate();
    let before = frame.seen_speed().map_or(before, |speed| before.normalize_or_zero() * speed);
    let added = frame.wish_direction().zip(frame.dv()).map_or(DVec2::ZERO, |(way, dv)| way * dv.value);
    Some([before, added, frame.velocity()?.truncate()])
}

struct Storyboard<'a> {
    window: &'a Window<'a>,
    kind: Animation,
    /// Turns the mean velocity upward.
    turn: DVec2,
    whole: Panel,
    /// How much is shown around the tip of V.
    tip_reach: f64,
    curves: Vec<Panel>,
    /// Each with the player's place in every frame.
    paths: Vec<(Panel, Vec<DVec2>)>,
    heading: Figure,
}

impl<'a> Storyboard<'a> {
    fn new(window: &'a Window<'a>, kind: Animation, title: Option<String>) -> Self {
        let all = || window.frames().filter_map(vectors);
        let mean = all().map(|[before, ..]| before).sum::<DVec2>().normalize_or(DVec2::Y);
        let turn = DVec2::new(mean.y, mean.x);
        let tips = || {
            all()
                .flat_map(|[before, added, after]| [before, before + added, after, DVec2::ZERO])
                .map(|tip| turn.rotate(tip))
        };
        let [x, y] = [0, 1].map(|axis| Span::around(tips().map(|tip| tip[axis]), 40.0).padded(0.05));
        // The fan shows the speed itself.
        let mut curves = Vec::from_iter((kind == Animation::Vectors).then(|| window.speed()));
        curves.extend(window.angles());
        curves.push(window.keys());
        let mut paths = vec![window.path_from_above_with_places(), window.path_on_face_with_places()];
        for panel in curves.iter_mut().chain(paths.iter_mut().map(|(panel, _)| panel)) {
            panel.layers.retain(|layer| !matches!(layer.shape, Shape::Mark(_)));
        }
        // One legend serves both paths.
        paths[1].0.layers.iter_mut().for_each(|layer| layer.name.clear());
        let mut heading = window.figure();
        heading.title = title.unwrap_or(heading.title);
        let whole = Panel { axes: Axes::Hidden, ..Panel::new(&say!(window.language, "panel-vectors"), x, y) };
        Self {
            window,
            kind,
            turn,
            whole,
            tip_reach: all().map(|[_, added, _]| added.length()).fold(5.0, f64::max) * 1.15,
            curves,
            paths,
            heading,
        }
    }

    fn figure(&self, frame: Frame<'_>) -> Figure {
        let [before, added, after] =
            vectors(frame).unwrap_or_default().map(|vector| self.turn.rotate(vector));
        let around = |centre: f64| Span::new(centre - self.tip_reach, centre + self.tip_reach);
        let mut tip = Panel {
            axes: Axes::Hidden,
            ..Panel::new(&say!(self.window.language, "panel-tips"), around(before.x), around(before.y))
        };
        let mut whole = self.whole.clone();
        for (panel, is_named) in [(&mut whole, true), (&mut tip, false)] {
            let name = |name: &str| if is_named { name.to_owned() } else { String::new() };
            // The legend must not change from one picture to the next.
            if let Some(contact) = frame.contact().filter(|contact| !contact.is_on_slope()) {
                let along = self.turn.rotate(contact.normal.truncate().perp()) * 1e4;
                panel.line("", Stroke::Thin, Ink::Contact, [-along, along]);
            }
            panel.add(&name("V"), Shape::Arrow, Ink::Muted, [DVec2::ZERO, before]);
            panel.add(&name("dV"), Shape::Arrow, Ink::Loss, [before, before + added]);
            panel.add(
                &name(&say!(self.window.language, "legend-new-v")),
                Shape::Arrow,
                Ink::Gain,
                [DVec2::ZERO, after],
            );
        }

        let mut curves = self.curves.clone();
        for panel in &mut curves {
            // The curves grow; the shading, the guides and the range that gains are there from the start.
            for layer in panel
                .layers
                .iter_mut()
                .filter(|layer| matches!(layer.shape, Shape::Line(Stroke::Solid) | Shape::Dots(_)))
            {
                layer.points.retain(|point| !point.is_finite() || point.x <= x(frame));
            }
            panel.line(
                "",
                Stroke::Thin,
                Ink::Text,
                [DVec2::new(x(frame), panel.y.low), DVec2::new(x(frame), panel.y.high)],
            );
        }
        let [speed, u, dv] = [frame.speed(), frame.u_deg(), frame.dv()]
            .map(|value| or_unknown(value.map(|value| shown(value, 1))));
        let with_player = |(panel, places): &(Panel, Vec<DVec2>)| {
            let mut panel = panel.clone();
            let place = places[frame.index() - self.window.frames[0].index()];
            panel.add("", Shape::Dots(11.0), Ink::Text, [place]);
            panel
        };
        let language = self.window.language;
        let held = frame
            .keys()
            .map(|held| keys::names(held - Buttons::DUCK - Buttons::JUMP))
            .filter(|names| !names.is_empty());
        let figures = [
            say!(language, "figure-frame", frame = frame.number(), speed, u, dv),
            say!(language, "figure-keys", keys = or_unknown(held)),
        ];
        Figure {
            subtitle: language.phrases(figures),
            columns: match self.kind {
                Animation::Vectors => vec![
                    (0.8, vec![whole.weighing(1.2), tip]),
                    (1.8, curves),
                    (1.3, self.paths.iter().map(with_player).collect()),
                ],
                Animation::Sectors => {
                    vec![(1.2, vec![self.window.sectors_before(frame.index() + 1)]), (1.0, curves)]
                }
            },
            ..self.heading.clone()
        }
    }
}

/// Tints of the theme's inks. An automatic palette would dull thin lines.
struct Palette {
    colours: Vec<Rgb>,
    nearest: std::collections::HashMap<Rgb, u8>,
}

impl Palette {
    fn new(is_dark: bool) -> Self {
        let paper = Ink::Paper.rgb(is_dark);
        let tints = |ink: Ink| {
            (1..=TINTS).map(move |tint| blend(paper, ink.rgb(is_dark), f64::from(tint) / f64::from(TINTS)))
        };
        Self {
            colours: [paper].into_iter().chain(Ink::SOLIDS.into_iter().flat_map(tints)).collect(),
            nearest: Default::default(),
        }
    }

    fn index(&mut self, colour: Rgb) -> u8 {
        let distance =
            |other: &Rgb| (0..3).map(|at| u32::from(colour[at].abs_diff(other[at])).pow(2)).sum::<u32>();
        let search = || {
            (0..).zip(&self.colours).min_by_key(|(_, other)| distance(other)).map_or(0, |(index, _)| index)
        };
        *self.nearest.entry(colour).or_insert_with(search)
    }
}

pub(super) fn gif(window: &Window<'_>, kind: Animation, look: &Look, title: Option<String>) -> Vec<u8> {
    let storyboard = Storyboard::new(window, kind, title);
    let mut palette = Palette::new(look.is_dark);
    let frames: Vec<Frame<'_>> =
        window.frames().step_by(window.frames.len().div_ceil(MAX_PICTURES)).collect();
    let (width, height) = (look.width as u16, look.height as u16);
    let mut table = palette.colours.clone();
    table.resize(256, Rgb::default());

    let mut write = || {
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, table.as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let mut shown: Vec<Rgb> = Vec::new();
        for (at, frame) in frames.iter().enumerate() {
            let pixels = raster::pixels(&paint::paint(&storyboard.figure(*frame), look).svg, look);
            let index = |(at, pixel): (usize, &Rgb)| {
                if shown.get(at) == Some(pixel) { UNCHANGED } else { palette.index(*pixel) }
            };
            encoder.write_frame(&gif::Frame {
                delay: if at + 1 == frames.len() { LAST_DELAY } else { DELAY },
                transparent: Some(UNCHANGED),
                buffer: Cow::Owned(pixels.iter().enumerate().map(index).collect()),
                width,
                height,
                ..gif::Frame::default()
            })?;
            shown = pixels;
        }
        encoder.into_inner()
    };
    write().expect("memory takes any picture")
}
