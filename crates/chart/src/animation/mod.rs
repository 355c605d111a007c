//! Charts that move: a storyboard makes a figure for each frame of a demo.

mod fan;
#[cfg(feature = "raster")]
mod gif;
mod growth;
mod share;
mod storyboard;
mod vectors;

use std::ops::Range;

use kzdem_analysis::{Analysis, Contact, ContactKind, Jump, Part};
use kzdem_coach::{JumpComparison, Setback};
use kzdem_report::Subject;
use kzdem_report::safe::shortened;

use super::figure::Figure;
use super::window::Window;
use super::{Chart, ChartError, MAX_DETAILED_FRAMES, MAX_TITLE_WIDTH, existing};
use storyboard::Storyboard;

/// A contact is shown with its whole jump, unless that lasts longer than this, as over a surf stage.
const MAX_JUMP_S: f64 = 6.0;
/// Of a WallRun that leads into a jump, this much is shown.
const MAX_RUN_UP_S: f64 = 1.0;
/// So many frames are shown before a part, and after one that is no jump.
const MARGIN_FRAMES: usize = 8;

/// A part of a demo in slow motion.
pub struct Animation<'a> {
    storyboard: Box<dyn Storyboard + 'a>,
    title: Option<String>,
}

/// The jump that `contact` belongs to, if it is short enough to watch.
fn jump_of<'a>(analysis: &'a Analysis, contact: &Contact) -> Option<&'a Jump> {
    let time_s = |index: usize| analysis.frame(index).map_or(0.0, |frame| frame.time_s());
    let jump = analysis.jumps().iter().find(|jump| jump.contacts.contains(&contact.id))?;
    (time_s(jump.indices.end - 1) - jump.start_s <= MAX_JUMP_S).then_some(jump)
}

/// The window on `part` or, for a contact, on its jump. `has_run_up` adds the end of a WallRun before that.
fn window<'a>(subject: &'a Subject<'a>, part: Part, has_run_up: bool) -> Result<Window<'a>, ChartError> {
    let analysis = subject.analysis();
    let own = analysis.indices(part).ok_or(ChartError::NoFrames)?;
    let jump = match part {
        Part::Jump(id) => analysis.jump(id),
        Part::Contact(id) => analysis.contact(id).and_then(|contact| jump_of(analysis, contact)),
        Part::Ride(_) | Part::Stretch(..) => None,
    };
    let focus = existing(subject, jump.map_or(own, |jump| jump.indices.clone()), MAX_DETAILED_FRAMES)?;
    let named = Window::new(subject, focus.clone(), &[]);
    let run_up = jump.filter(|_| has_run_up).and_then(|jump| run_up(analysis, jump));
    let first = run_up
        .map_or(named.frames[0].index().max(focus.start.saturating_sub(MARGIN_FRAMES)), |run| run.start);
    // A count jump's window starts before its first duck.
    let has_ducks = jump.is_some_and(|jump| !jump.duck_speeds.is_empty());
    let first = if has_ducks { first.min(named.frames[0].index()) } else { first };
    // The last picture stays, so it is that of the landing, and not of the friction after it.
    let end = (focus.end + if jump.is_some() { 0 } else { MARGIN_FRAMES })
        .min(named.frames[named.frames.len() - 1].index() + 1);
    Ok(Window { frames: analysis.frames_in(first..end).collect(), ..named })
}

fn run_up(analysis: &Analysis, jump: &Jump) -> Option<Range<usize>> {
    let is_recent = |index: &usize| {
        analysis.frame(*index).is_some_and(|frame| jump.start_s - frame.time_s() <= MAX_RUN_UP_S)
    };
    let earlier = analysis.contacts().iter().filter(|contact| contact.indices.start < jump.indices.start);
    let mut runs = earlier.filter(|contact| contact.kind == ContactKind::WallRun && contact.notable);
    let first = runs.find_map(|run| run.indices.clone().find(is_recent))?;
    let is_unbroken = analysis.frames_in(first..jump.indices.start).all(|frame| frame.previous().is_some());
    is_unbroken.then_some(first..jump.indices.start)
}

impl<'a> Animation<'a> {
    fn new(storyboard: impl Storyboard + 'a) -> Self {
        Self { storyboard: Box::new(storyboard), title: None }
    }

    /// The fan of sectors and u, growing together. A contact comes with its jump, and a jump with its WallRun.
    ///
    /// # Errors
    /// If there is no such part, or it has too many frames.
    pub fn sectors(subject: &'a Subject<'a>, part: Part) -> Result<Self, ChartError> {
        Ok(Self::new(fan::Fan::new(window(subject, part, true)?)))
    }

    /// The velocity, the view and dV from above, beside the speed and u. A contact comes with its jump.
    ///
    /// # Errors
    /// If there is no such part, or it has too many frames.
    pub fn vectors(subject: &'a Subject<'a>, part: Part) -> Result<Self, ChartError> {
        Ok(Self::new(vectors::Vectors::new(window(subject, part, false)?)))
    }

    /// A jump to share: its path, its keys and its result and, given a `comparison`, its ghost and its first tip.
    ///
    /// # Errors
    /// If it has too many frames.
    pub fn of_jump(
        subject: &'a Subject<'a>,
        jump: &Jump,
        comparison: Option<&JumpComparison>,
    ) -> Result<Self, ChartError> {
        existing(subject, jump.indices.clone(), MAX_DETAILED_FRAMES)?;
        Ok(Self::new(share::Share::of_jump(subject, jump, comparison)))
    }

    /// A place of a run to share, the `rank`th costliest: its path beside its line, the seconds, and what to do.
    ///
    /// # Errors
    /// If it has too many frames.
    pub fn of_place(subject: &'a Subject<'a>, rank: usize, place: &Setback) -> Result<Self, ChartError> {
        let indices = place.line.as_ref().map_or(&place.indices, |line| &line.indices).clone();
        Ok(Self::new(share::Share::of_place(
            subject,
            existing(subject, indices, MAX_DETAILED_FRAMES)?,
            rank,
            place,
        )))
    }

    /// The same under another title.
    #[must_use]
    pub fn titled(self, title: &str) -> Self {
        Self { title: Some(shortened(title, MAX_TITLE_WIDTH)), ..self }
    }

    pub(crate) fn figure(&self, at: usize) -> Figure {
        let figure = self.storyboard.figure(at);
        Figure { title: self.title.clone().unwrap_or(figure.title), ..figure }
    }

    /// Its most telling picture.
    pub fn still(&self) -> Chart {
        Chart(self.figure(self.storyboard.highlight()))
    }

    /// A GIF file.
    ///
    /// # Errors
    /// If the picture is too large.
    #[cfg(feature = "raster")]
    pub fn gif(&self, look: &super::Look) -> Result<Vec<u8>, ChartError> {
        let pictures = self.storyboard.pictures().into_iter().map(|(at, delay)| (self.figure(at), delay));
        gif::write(pictures, look)
    }
}
