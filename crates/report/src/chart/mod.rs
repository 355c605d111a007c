//! Charts, as PNG, SVG and animated GIF.

#[cfg(feature = "raster")]
mod animation;
mod card;
mod figure;
mod fonts;
mod heading;
mod lines;
mod overview;
mod paint;
mod path;
mod practice;
mod race;
#[cfg(feature = "raster")]
mod raster;
mod review;
mod sectors;
#[cfg(all(test, feature = "raster"))]
mod tests;
mod theme;
mod theory;
mod timeline;
mod tracks;
mod window;

use std::ops::{Range, RangeInclusive};

use kzdem_analysis::{ContactKind, Jump};
use kzdem_coach::{Comparison, JumpComparison, Objective, RideComparison, SlideJump};
use thiserror::Error;

use crate::coaching::{jump_of, ride_indices};
use crate::safe::shortened;
use crate::{Language, Message, Pairing, Say, Subject, Theory, message};
use figure::Figure;
use window::Window;

const WIDTHS: RangeInclusive<u32> = 320..=8000;
const HEIGHTS: RangeInclusive<u32> = 180..=8000;
#[cfg(feature = "raster")]
const MAX_ANIMATION_SIDE: u32 = 1920;
/// No picture has room for a wider title, in columns of text.
const MAX_TITLE_WIDTH: usize = 300;
/// The most frames in any chart but an overview.
const MAX_DETAILED_FRAMES: usize = 100_000;

/// Why a chart cannot be drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum ChartError {
    /// The size is out of range.
    #[error("a picture must be from 320x180 to 8000x8000 pixels")]
    Size,
    /// The size is out of range for an animation.
    #[error("an animation can be at most 1920x1920 pixels")]
    AnimationSize,
    /// The range holds no frame of the demo.
    #[error("there are no frames to draw")]
    NoFrames,
    /// The range holds more than a chart of this kind can show.
    #[error("only an overview can show more than 100000 frames")]
    TooManyFrames,
}

/// A chart has no panel of the number that was asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("this chart has no such panel; they are numbered from 1 to {count}")]
pub struct NoPanel {
    /// How many it has.
    pub count: usize,
}

impl Say for NoPanel {
    fn message(&self) -> Message {
        message!("chart-error-no-panel", count = self.count)
    }
}

impl Say for ChartError {
    fn message(&self) -> Message {
        match self {
            Self::Size => message!("chart-error-size"),
            Self::AnimationSize => message!("chart-error-animation-size"),
            Self::NoFrames => message!("chart-error-no-frames"),
            Self::TooManyFrames => message!("chart-error-too-many-frames"),
        }
    }
}

/// What a chart of some frames shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The panels that suit the contact.
    Sheet,
    /// A fan with a sector for each frame, beside u.
    Sectors,
    /// Horizontal speed, vertical speed and u.
    Slide,
    /// Vertical gain, with its bounds and its ceiling.
    Gain,
    /// The line from above and on the ramp.
    Path,
    /// Speed and height, with the contacts numbered.
    Overview,
    /// The player over the optimum.
    Optimum,
}

/// A picture's size and theme. The default is light and 1600 by 1000 pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    width: u32,
    height: u32,
    is_dark: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { width: 1600, height: 1000, is_dark: false }
    }
}

impl Look {
    /// The default for an animation: light and 800 by 450 pixels.
    pub const ANIMATION: Self = Self { width: 800, height: 450, is_dark: false };

    /// The default for a jump's card: light and 1200 by 800 pixels.
    pub const CARD: Self = Self { width: 1200, height: 800, is_dark: false };

    /// Light, with this size in pixels.
    ///
    /// # Errors
    /// If that is too small or too large.
    pub fn sized(width: u32, height: u32) -> Result<Self, ChartError> {
        (WIDTHS.contains(&width) && HEIGHTS.contains(&height))
            .then_some(Self { width, height, is_dark: false })
            .ok_or(ChartError::Size)
    }

    /// The same size, dark or light.
    #[must_use]
    pub fn dark(self, is_dark: bool) -> Self {
        Self { is_dark, ..self }
    }
}

/// A chart that is ready to be drawn at any size, in the language of its subject.
#[derive(Debug, Clone)]
pub struct Chart(Figure);

fn existing(subject: &Subject<'_>, indices: Range<usize>, limit: usize) -> Result<Range<usize>, ChartError> {
    match subject.analysis.frames_in(indices.clone()).len() {
        0 => Err(ChartError::NoFrames),
        count if count > limit => Err(ChartError::TooManyFrames),
        count => Ok(indices.start..indices.start + count),
    }
}

impl Chart {
    /// The frames at `indices`, with a little of what leads to them and follows. Any of
    /// `comparisons` that are of contacts among them are drawn too.
    ///
    /// # Errors
    /// If there are no such frames, or too many.
    pub fn of_frames(
        subject: &Subject<'_>,
        indices: Range<usize>,
        kind: Kind,
        comparisons: &[Comparison],
    ) -> Result<Self, ChartError> {
        if kind == Kind::Overview {
            return Ok(Self(overview::overview(subject, existing(subject, indices, usize::MAX)?)));
        }
        let window = Window::new(subject, existing(subject, indices, MAX_DETAILED_FRAMES)?, comparisons);
        let close = window.close_up(4);
        let timeline = |window: &Window<'_>, mut panels: Vec<_>| {
            panels.extend(window.angles());
            panels.push(window.keys());
            panels
        };
        let slide = || {
            let steep = window.main_contact().filter(|contact| contact.kind == ContactKind::SteepSlide);
            let speeds = [window.speed().weighing(1.4), window.vertical_speed().weighing(0.7)];
            timeline(
                &window,
                speeds.into_iter().chain(steep.map(|contact| window.view(contact).weighing(0.7))).collect(),
            )
        };
        let (view, notes) = (kind == Kind::Optimum).then(|| close.view_against_optimum()).flatten().unzip();
        let columns = match kind {
            Kind::Sheet if window.is_slide() => {
                vec![(1.4, slide()), (1.0, vec![close.path_on_face(), close.gain().over(&close.x_title())])]
            }
            Kind::Sheet => {
                vec![(1.0, vec![window.sectors()]), (1.2, timeline(&window, vec![window.speed()]))]
            }
            Kind::Sectors => vec![(1.2, vec![window.sectors()]), (1.0, timeline(&window, Vec::new()))],
            Kind::Slide => vec![(1.0, slide())],
            Kind::Gain => {
                let near = window.close_up(10);
                vec![(
                    1.0,
                    vec![
                        near.gain().weighing(2.0),
                        near.gain_error(),
                        near.slope_angle().over(&near.x_title()),
                    ],
                )]
            }
            Kind::Optimum if window.is_slide() => {
                let is_for_speed = window.comparisons.iter().all(|best| best.objective == Objective::Speed);
                let mut panels = vec![close.speed_3d()];
                panels
                    .extend((!is_for_speed || view.is_none()).then(|| close.vertical_speed().weighing(0.8)));
                panels.extend(view);
                vec![(1.4, timeline(&close, panels)), (1.0, vec![close.path_on_face()])]
            }
            Kind::Optimum => {
                vec![
                    (1.4, timeline(&close, [close.speed()].into_iter().chain(view).collect())),
                    (1.0, vec![close.path_from_above()]),
                ]
            }
            _ => vec![(1.0, vec![window.path_from_above(), window.path_on_face()])],
        };
        let mut figure = Figure { columns, notes: notes.unwrap_or_default(), ..window.figure() };
        if let (Kind::Optimum, [best], [contact]) = (kind, &window.comparisons[..], &window.contacts[..]) {
            figure.subtitle = heading::against_optimum(subject.language, best, contact);
        }
        Ok(Self(figure))
    }

    /// A jump's view, keys and path beside those of its best lines, with the tips marked.
    ///
    /// # Errors
    /// If `comparison` is not of a jump of `subject`.
    pub fn of_jump(subject: &Subject<'_>, comparison: &JumpComparison) -> Result<Self, ChartError> {
        let jump = jump_of(subject, comparison).ok_or(ChartError::NoFrames)?;
        existing(subject, jump.indices.clone(), MAX_DETAILED_FRAMES)?;
        Ok(Self(lines::of_jump(subject, jump, comparison)))
    }

    /// The same for a ride.
    ///
    /// # Errors
    /// If `comparison` is not of a ride of `subject`.
    pub fn of_ride(subject: &Subject<'_>, comparison: &RideComparison) -> Result<Self, ChartError> {
        let indices = ride_indices(subject, comparison).ok_or(ChartError::NoFrames)?;
        let indices = existing(subject, indices, MAX_DETAILED_FRAMES)?;
        Ok(Self(lines::of_ride(subject, indices, comparison)))
    }

    /// A jump in a few large figures that stay legible in a chat: its distance, its strafes and, given a
    /// `comparison`, the gap to each line and the first tip. [`Look::CARD`] suits it.
    pub fn card(subject: &Subject<'_>, jump: &Jump, comparison: Option<&JumpComparison>) -> Self {
        Self(card::figure(subject, jump, comparison))
    }

    /// The longest and the highest jump over a ramp.
    pub fn of_slide_jump(answer: &SlideJump, language: Language) -> Self {
        Self(lines::of_slide_jump(answer, language))
    }

    /// The same chart under another title.
    #[must_use]
    pub fn titled(mut self, title: &str) -> Self {
        self.0.title = shortened(title, MAX_TITLE_WIDTH);
        self
    }

    /// One panel alone. They are numbered from 1, down each column in turn; the strip of keys has no
    /// number, and stays under any panel that shared its axis. A card is one panel.
    ///
    /// # Errors
    /// If there is no such panel.
    pub fn panel(mut self, number: usize) -> Result<Self, NoPanel> {
        let places = self.0.titled_panels();
        match number.checked_sub(1).and_then(|at| places.get(at)) {
            Some(&(column, at)) => self.0.keep_only(column, at),
            None if places.is_empty() && number == 1 => {}
            None => return Err(NoPanel { count: places.len().max(1) }),
        }
        Ok(self)
    }

    /// The time gained and lost along two runs.
    pub fn of_race(pairing: &Pairing<'_>) -> Self {
        Self(race::race(pairing))
    }

    /// Gain over speed and u.
    pub fn of_theory(theory: &Theory) -> Self {
        Self(theory::figure(theory))
    }

    /// An SVG file.
    pub fn svg(&self, look: &Look) -> String {
        paint::paint(&self.0, look).svg
    }

    /// A PNG file.
    #[cfg(feature = "raster")]
    pub fn png(&self, look: &Look) -> Vec<u8> {
        raster::png(&raster::pixels(&self.svg(look), look), look)
    }
}

/// A GIF of the frames at `indices` in slow motion, with a little of what leads to them and follows.
///
/// # Errors
/// If there are no such frames, or too many, or the picture is too large.
#[cfg(feature = "raster")]
pub fn animation(subject: &Subject<'_>, indices: Range<usize>, look: &Look) -> Result<Vec<u8>, ChartError> {
    titled_animation(subject, indices, look, None)
}

/// The same, under `title` if one is given.
///
/// # Errors
/// As for [`animation`].
#[cfg(feature = "raster")]
pub fn titled_animation(
    subject: &Subject<'_>,
    indices: Range<usize>,
    look: &Look,
    title: Option<&str>,
) -> Result<Vec<u8>, ChartError> {
    if look.width.max(look.height) > MAX_ANIMATION_SIDE {
        return Err(ChartError::AnimationSize);
    }
    let window = Window::new(subject, existing(subject, indices, MAX_DETAILED_FRAMES)?, &[]);
    Ok(animation::gif(&window.close_up(15), look, title.map(|title| shortened(title, MAX_TITLE_WIDTH))))
}
