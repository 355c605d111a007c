//! The frames that a chart shows, and the moments in them that are marked.

use std::ops::Range;

use kzdem_analysis::{Analysis, Contact, ContactKind, Frame, Motion, Side, Trend, Zone};
use kzdem_coach::Comparison;

use super::figure::Span;
use super::theme::Ink;
use kzdem_report::digits::shown;
use kzdem_report::{Language, Subject, say, words};

/// A chart reaches back to the take-off and on to the landing, if they are within this many frames.
const MAX_FLIGHT_FRAMES: usize = 130;
/// It shows this many frames beyond each, and this many of a longer flight.
const RUN_UP_FRAMES: usize = 12;
const LANDING_FRAMES: usize = 3;
const AIR_MARGIN_FRAMES: usize = 25;
/// With more contacts than this, each has only its number.
const MAX_DETAILED_CONTACTS: usize = 3;
const MAX_MOMENTS: usize = 24;
/// A duck that is let go early lifts the feet by 18 units, less a frame's fall.
const DUCK_HOP_RISE: Range<f64> = 14.0..19.0;
/// A landing this few frames before a take-off or a duck has no label, since the two dots would merge.
const MAX_HOP_FRAMES: usize = 5;

/// The ink of each zone, with its name in a legend.
pub(super) fn zone_inks(language: Language) -> [(Ink, String); 4] {
    [
        (Ink::Gain, say!(language, "legend-gain")),
        (Ink::Loss, say!(language, "legend-loss")),
        (Ink::Dead, say!(language, "legend-dead")),
        (Ink::NoKey, say!(language, "legend-no-key")),
    ]
}

/// What became of the speed or, where it stayed as it was, why. Absent where the command is unknown.
///
/// On a slope climbing costs speed however good the keys are, so there it is what the keys did.
pub(super) fn zone_ink(frame: Frame<'_>) -> Option<Ink> {
    let is_on_slope = frame.contact().is_some_and(Contact::is_on_slope);
    Some(match (frame.trend().filter(|_| !is_on_slope), frame.zone()?) {
        (Some(Trend::Gain), _) => Ink::Gain,
        (Some(Trend::Loss), _) => Ink::Loss,
        (_, Zone::Gain) => Ink::Gain,
        (_, Zone::Loss) => Ink::Loss,
        (_, Zone::Dead) => Ink::Dead,
        _ => Ink::NoKey,
    })
}

/// Where a frame is on a timeline.
pub(super) fn x(frame: Frame<'_>) -> f64 {
    frame.number().into()
}

pub(super) struct Window<'a> {
    pub subject: &'a Subject<'a>,
    pub language: Language,
    /// What was asked for.
    pub focus: Range<usize>,
    /// That, with a little of the run-up and of the flight after it.
    pub frames: Vec<Frame<'a>>,
    /// Those in the focus.
    pub contacts: Vec<&'a Contact>,
    pub comparisons: Vec<&'a Comparison>,
}

/// How many of the frames that lead away from the focus are shown, with `on_ground` of them past a flight.
fn margin<'a>(away: impl Iterator<Item = Frame<'a>>, on_ground: usize) -> usize {
    let is_joined = |frame: &Frame<'_>| frame.previous().is_some() && frame.motion() != Motion::Teleport;
    let joined: Vec<Frame<'a>> = away.take_while(is_joined).take(MAX_FLIGHT_FRAMES).collect();
    let flight = joined.iter().position(|frame| frame.on_ground() == Some(true));
    flight.map_or(AIR_MARGIN_FRAMES, |flight| flight + on_ground).min(joined.len())
}

/// Whether a tap of duck lifted the player off the ground in `frame`.
fn is_duck_hop(frame: &Frame<'_>) -> bool {
    let rise = || {
        Some(frame.feet_z()? - frame.previous().filter(|before| before.on_ground() == Some(true))?.feet_z()?)
    };
    frame.on_ground() == Some(false)
        && !frame.jumped()
        && rise().is_some_and(|rise| DUCK_HOP_RISE.contains(&rise))
}

/// The index at which the ducks begin of a count jump that takes off at `index`, or else `index`.
fn first_duck(analysis: &Analysis, index: usize) -> usize {
    let jump = analysis.jumps().iter().find(|jump| jump.indices.start == index);
    let ducks = jump.map_or(0, |jump| jump.duck_speeds.len());
    let earlier = analysis.frames_in(index.saturating_sub(ducks * MAX_FLIGHT_FRAMES)..index).rev();
    earlier.filter(is_duck_hop).take(ducks).last().map_or(index, |frame| frame.index())
}

impl<'a> Window<'a> {
    /// `focus` must hold a frame.
    pub fn new(subject: &'a Subject<'a>, focus: Range<usize>, comparisons: &'a [Comparison]) -> Self {
        let analysis: &'a Analysis = subject.analysis();
        let start = first_duck(analysis, focus.start);
        let before = focus.start - start + margin(analysis.frames_in(0..start).rev(), RUN_UP_FRAMES);
        // A WallRun ends a frame or two before the jump or duck that it leads to.
        let is_running = analysis.frame(focus.end - 1).is_some_and(|last| last.walked());
        let takeoff = analysis
            .frames_in(focus.end..focus.end + LANDING_FRAMES + 1)
            .position(|frame| frame.on_ground() == Some(false));
        let lead = takeoff.filter(|_| is_running).unwrap_or(0);
        let after = lead + margin(analysis.frames_in(focus.end + lead..usize::MAX), LANDING_FRAMES);
        let contacts: Vec<&Contact> =
            analysis.contacts().iter().filter(|contact| overlap(&contact.indices, &focus)).collect();
        let is_shown = |comparison: &&Comparison| {
            contacts.binary_search_by_key(&comparison.contact, |contact| contact.id).is_ok()
        };
        Self {
            subject,
            language: subject.language,
            frames: analysis.frames_in(focus.start - before..focus.end + after).collect(),
            comparisons: comparisons.iter().filter(is_shown).collect(),
            focus,
            contacts,
        }
    }

    /// The same, with only `margin` frames on each side of the focus.
    pub fn close_up(&self, margin: usize) -> Self {
        let near = self.focus.start.saturating_sub(margin)..self.focus.end + margin;
        Self {
            frames: self.frames.iter().copied().filter(|frame| near.contains(&frame.index())).collect(),
            focus: self.focus.clone(),
            contacts: self.contacts.clone(),
            comparisons: self.comparisons.clone(),
            ..*self
        }
    }

    /// The same, with a WallRun that is shown before the focus taken into it.
    pub fn with_run_up_in_focus(&self) -> Self {
        let is_wall_run =
            |frame: &Frame<'_>| frame.contact().is_some_and(|contact| contact.kind == ContactKind::WallRun);
        let start =
            self.frames().find(is_wall_run).map_or(usize::MAX, |frame| frame.index()).min(self.focus.start);
        Self { focus: start..self.focus.end, ..self.close_up(self.frames.len()) }
    }

    pub fn frames(&self) -> impl Iterator<Item = Frame<'a>> + Clone {
        self.frames.iter().copied()
    }

    pub fn focused(&self) -> impl Iterator<Item = Frame<'a>> + Clone {
        self.subject.analysis().frames_in(self.focus.clone())
    }

    pub fn x_span(&self) -> Span {
        Span::around(self.frames().flat_map(|frame| [x(frame) - 0.5, x(frame) + 0.5]), 10.0)
    }

    pub fn x_title(&self) -> String {
        let ends = [self.frames[0], self.frames[self.frames.len() - 1]];
        let [from, to] = ends.map(|frame| words::clock(self.language, frame.time_s()));
        say!(self.language, "axis-frames", from, to)
    }

    /// The longest contact in the focus.
    pub fn main_contact(&self) -> Option<&'a Contact> {
        self.contacts.iter().copied().max_by_key(|contact| contact.indices.len())
    }

    pub fn is_slide(&self) -> bool {
        self.main_contact().is_some_and(Contact::is_on_slope)
    }

    /// The contacts of any frame that is shown.
    pub fn shown_contacts(&self) -> Vec<&'a Contact> {
        let mut contacts: Vec<&Contact> = self.frames().filter_map(|frame| frame.contact()).collect();
        contacts.dedup_by_key(|contact| contact.id);
        contacts
    }

    /// Each run of frames for which `holds` is true.
    pub fn runs(&self, holds: impl Fn(Frame<'a>) -> bool) -> Vec<&[Frame<'a>]> {
        self.frames.split(|frame| !holds(*frame)).filter(|run| !run.is_empty()).collect()
    }

    /// The same, on a timeline.
    pub fn spans(&self, holds: impl Fn(Frame<'a>) -> bool) -> Vec<Span> {
        self.runs(holds).iter().map(|run| Span::new(x(run[0]) - 0.5, x(run[run.len() - 1]) + 0.5)).collect()
    }

    /// The frames worth a label, the most telling first.
    pub fn moments(&self) -> Vec<(Frame<'a>, String)> {
        let mut named: Vec<(i32, String)> = Vec::new();
        let contacts = self.shown_contacts();
        for contact in &contacts {
            let is_detailed =
                self.contacts.len() <= MAX_DETAILED_CONTACTS && overlap(&contact.indices, &self.focus);
            named.extend(contact_moments(
                self.language,
                contact,
                is_detailed && contact.kind != ContactKind::Bump,
            ));
        }
        let has_landed = |frame: &Frame<'_>| {
            frame.on_ground() == Some(true)
                && frame.previous().and_then(|before| before.on_ground()) == Some(false)
        };
        let stays = |frame: &Frame<'_>| {
            let mut next =
                self.subject.analysis().frames_in(frame.index() + 1..frame.index() + 1 + MAX_HOP_FRAMES);
            // The landing that ends the focus is always named, and one in the run-up would be taken for it.
            frame.index() + 1 >= self.focus.end
                || frame.index() >= self.focus.start && !next.any(|next| next.jumped() || is_duck_hop(&next))
        };
        named.extend(
            self.frames().filter(is_duck_hop).map(|frame| (frame.number(), say!(self.language, "key-duck"))),
        );
        named.extend(
            self.frames()
                .filter(Frame::jumped)
                .map(|frame| (frame.number(), say!(self.language, "moment-take-off"))),
        );
        named.extend(
            self.frames()
                .filter(has_landed)
                .filter(stays)
                .map(|frame| (frame.number(), say!(self.language, "moment-landing"))),
        );

        let mut moments: Vec<(Frame<'a>, String)> = Vec::new();
        for (number, name) in named.into_iter().take(MAX_MOMENTS) {
            match moments.iter_mut().find(|(frame, _)| frame.number() == number) {
                Some((_, names)) => *names = self.language.phrases([names.clone(), name]),
                None => moments
                    .extend(self.frames().find(|frame| frame.number() == number).map(|frame| (frame, name))),
            }
        }
        moments
    }
}

fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

pub(super) fn wall_name(language: Language, contact: &Contact) -> String {
    match contact.side {
        Side::Left => say!(language, "moment-left-wall"),
        Side::Right => say!(language, "moment-right-wall"),
        Side::Ahead => say!(language, "moment-wall-ahead"),
    }
}

fn contact_moments(language: Language, contact: &Contact, is_detailed: bool) -> Vec<(i32, String)> {
    match (contact.is_on_slope(), is_detailed) {
        (false, _) => vec![(contact.first_frame, wall_name(language, contact))],
        (true, false) => vec![(contact.first_frame, format!("#{}", contact.id))],
        (true, true) => vec![
            (contact.first_frame, say!(language, "moment-touch")),
            (contact.lowest.frame, say!(language, "moment-lowest", speed = shown(contact.lowest.speed, 1))),
            (contact.highest.frame, say!(language, "moment-top")),
            match contact.ends_in_ramp_bug {
                true => (contact.last_frame, say!(language, "contact-ramp-bug")),
                false => (contact.exit_frame, say!(language, "moment-exit")),
            },
        ],
    }
}
