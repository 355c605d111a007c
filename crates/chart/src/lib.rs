//! Charts, as PNG, SVG and animated GIF.
//!
//! ```
//! use kzdem_analysis::{Analysis, Recording};
//! use kzdem_chart::{Chart, Kind, Look};
//! use kzdem_report::Subject;
//!
//! let analysis = Analysis::of(Recording::read(&std::fs::read("../../fixtures/slide_lj.dem")?)?)?;
//! let subject = Subject::new("slide_lj.dem", &analysis);
//! let chart = Chart::of_frames(&subject, analysis.contacts()[0].indices.clone(), Kind::Sheet, &[])?;
//! assert!(chart.svg(&Look::default()).contains("48.92°"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod animation;
mod card;
mod contest;
mod diagram;
mod error;
mod figure;
mod fonts;
mod heading;
mod lines;
mod look;
mod overview;
mod paint;
mod path;
mod practice;
mod race;
#[cfg(feature = "raster")]
mod raster;
mod review;
mod sectors;
mod strafes;
#[cfg(all(test, feature = "raster"))]
mod tests;
mod theme;
mod theory;
mod timeline;
mod tracks;
mod window;

use std::ops::Range;

use kzdem_analysis::{ContactKind, Jump, Part};
use kzdem_coach::{Coaching, Comparison, JumpComparison, Objective, RideComparison, SlideJump};

pub use animation::Animation;
pub use error::{ChartError, NoPanel};
use figure::Figure;
use kzdem_report::safe::shortened;
use kzdem_report::{Language, Pairing, Subject, Theory};
pub use look::Look;
use window::Window;

/// No picture has room for a wider title, in columns of text.
const MAX_TITLE_WIDTH: usize = 300;
/// The most frames in any chart but an overview.
const MAX_DETAILED_FRAMES: usize = 100_000;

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
    /// One frame's V, dV and gravity, their sum, and its projection onto the wall or ramp.
    Frame,
}

/// A chart that is ready to be drawn at any size, in the language of its subject.
#[derive(Debug, Clone)]
pub struct Chart(Figure);

fn existing(subject: &Subject<'_>, indices: Range<usize>, limit: usize) -> Result<Range<usize>, ChartError> {
    match subject.analysis().frames_in(indices.clone()).len() {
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
    /// If there are no such frames, or too many, or the one frame of a diagram is not known.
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
            Kind::Frame => return Ok(Self(window.diagram()?)),
            Kind::Path | Kind::Overview => vec![(1.0, vec![window.path_from_above(), window.path_on_face()])],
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
        let jump = subject.analysis().jump(comparison.jump).ok_or(ChartError::NoFrames)?;
        existing(subject, jump.indices.clone(), MAX_DETAILED_FRAMES)?;
        Ok(Self(lines::of_jump(subject, jump, comparison)))
    }

    /// The same for a ride.
    ///
    /// # Errors
    /// If `comparison` is not of a ride of `subject`.
    pub fn of_ride(subject: &Subject<'_>, comparison: &RideComparison) -> Result<Self, ChartError> {
        let indices = comparison.indices(subject.analysis()).ok_or(ChartError::NoFrames)?;
        let indices = existing(subject, indices, MAX_DETAILED_FRAMES)?;
        Ok(Self(lines::of_ride(subject, indices, comparison)))
    }

    /// A jump, a ride or a contact beside its best lines, if `coaching` has them.
    pub fn of_lines(
        subject: &Subject<'_>,
        coaching: &Coaching,
        part: Part,
    ) -> Option<Result<Self, ChartError>> {
        Some(match part {
            Part::Jump(id) => Self::of_jump(subject, coaching.jumps.iter().find(|best| best.jump == id)?),
            Part::Ride(id) => Self::of_ride(subject, coaching.rides.iter().find(|best| best.ride == id)?),
            Part::Contact(id) => {
                let best = coaching.contacts.iter().find(|best| best.contact == id)?;
                Self::of_frames(
                    subject,
                    subject.analysis().indices(part)?,
                    Kind::Optimum,
                    std::slice::from_ref(best),
                )
            }
            Part::Stretch(..) => return None,
        })
    }

    /// A jump in a few large figures that stay legible in a chat: its distance, its strafes and, given a
    /// `comparison`, the gap to each line and the first tip. [`Look::CARD`] suits it.
    pub fn card(subject: &Subject<'_>, jump: &Jump, comparison: Option<&JumpComparison>) -> Self {
        Self(card::jump::figure(subject, jump, comparison))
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
