//! A jump, a ride or the article's slide jump, beside its best lines.

use std::ops::Range;

use glam::{DVec2, DVec3};
use kzdem_analysis::Jump;
use kzdem_coach::{BestJump, JumpComparison, Line, Objective, RideComparison, SlideJump, telling_bound};

use super::figure::{Figure, Panel, Span, Stroke};
use super::theme::Ink;
use super::tracks::{Track, Tracks, numbered};
use super::window::Window;
use kzdem_report::digits::{fixed, fixed_up};
use kzdem_report::document::Scale;
use kzdem_report::document::coaching::jump_unit;
use kzdem_report::document::slide_jump::{block_title, conditions, title};
use kzdem_report::{Language, Subject, advice, say};

/// A path has labels at the ends of at most this many contacts.
const MAX_LABELLED_CONTACTS: usize = 2;

/// A line that is only the player's own would hide under it.
fn found(line: Option<&Line>) -> Option<&Line> {
    line.filter(|line| line.origin.is_better())
}

impl Window<'_> {
    /// The player's track over the frames at `indices`, beside `human` and `engine`.
    pub fn tracks<'a>(
        &self,
        indices: Range<usize>,
        human: Option<&Line>,
        engine: Option<&Line>,
    ) -> Tracks<'a> {
        let language = self.language;
        let frames = || self.subject.analysis().frames_in(indices.clone());
        let feet = || frames().filter_map(|frame| Some(frame.origin()?.with_z(frame.feet_z()?)));
        let zero = feet().next().unwrap_or_default();
        let human = found(human).map(|line| {
            Track::of_line(say!(language, "legend-human"), Ink::Optimum, Stroke::Dashed, &line.frames)
        });
        let engine = found(engine).map(|line| {
            Track::of_line(say!(language, "legend-engine"), Ink::Gain, Stroke::Thin, &line.frames)
        });
        let contacts: Vec<_> = self.contacts.iter().filter(|contact| contact.notable).collect();
        let labelled = contacts.iter().filter(|_| contacts.len() <= MAX_LABELLED_CONTACTS);
        let moments = labelled.flat_map(|contact| {
            [
                (contact.first_frame, say!(language, "moment-touch")),
                (contact.last_frame, say!(language, "moment-exit")),
            ]
        });
        Tracks {
            language,
            hands: [Track::of_player(language, frames())].into_iter().chain(human).collect(),
            others: Vec::from_iter(engine),
            tips: &[],
            zero,
            ahead: (feet().next_back().unwrap_or_default() - zero).truncate().normalize_or(DVec2::X),
            surfaces: &[],
            contacts: self.spans(|frame| frame.contact().is_some()),
            moments: moments.collect(),
            x_title: self.x_title(),
            is_ride: false,
        }
    }

    /// The view against that of the main contact's optimum, with its tips marked, and their words.
    pub fn view_against_optimum(&self) -> Option<(Panel, Vec<String>)> {
        let contact = self.main_contact()?;
        let best = self.comparisons.iter().find(|best| best.contact == contact.id)?;
        let shown = self.frames[0].index()..self.frames[self.frames.len() - 1].index() + 1;
        let mut tracks =
            Tracks { tips: &best.tips, ahead: self.along(contact), ..self.tracks(shown, None, None) };
        let name = say!(self.language, "legend-optimum");
        tracks.hands.push(Track::of_line(name, Ink::Optimum, Stroke::Dashed, &best.optimum.line));
        Some((tracks.view(self.x_span()), numbered(advice::of_contact(self.language, best, contact))))
    }
}

/// The values of the player and of each line, as they stand under a title.
fn figures(
    language: Language,
    own: String,
    scale: Scale,
    player: f64,
    human: Option<&Line>,
    engine: Option<&Line>,
) -> Vec<String> {
    let mut figures = vec![own];
    figures.extend(found(human).map(|line| {
        let gap = scale.gap(player, line.value);
        say!(language, "figure-human", value = scale.figure(line.value), gap)
    }));
    figures
        .extend(found(engine).map(|line| say!(language, "figure-engine", value = scale.figure(line.value))));
    figures
}

fn own_figure(language: Language, objective: Objective, value: String) -> String {
    say!(
        language,
        "figure-you",
        objective = objective.into_str(),
        value,
        unit = jump_unit(language, objective)
    )
}

pub(super) fn of_jump(subject: &Subject<'_>, jump: &Jump, best: &JumpComparison) -> Figure {
    let language = subject.language;
    let window = Window::new(subject, jump.indices.clone(), &[]);
    let end = if best.objective == Objective::Time { jump.indices.end } else { jump.finish_index + 1 };
    let measured = jump.indices.start..end;
    let flight = Window::new(subject, measured.clone(), &[]).close_up(0);
    let tracks = Tracks {
        tips: &best.tips,
        zero: jump.takeoff.extend(jump.level_z),
        surfaces: &best.surfaces,
        ..flight.tracks(measured, Some(&best.human), Some(&best.engine))
    };
    let scale = Scale::of(best.objective, best.time_s);
    let own = own_figure(language, best.objective, scale.figure(best.player));
    let mut figures = figures(language, own, scale, best.player, Some(&best.human), Some(&best.engine));
    figures.extend(
        telling_bound(best.bound, best.engine.value)
            .map(|bound| say!(language, "figure-bound", value = fixed_up(bound, 1))),
    );
    Figure {
        subtitle: language.phrases(figures),
        columns: tracks.columns(),
        notes: numbered(advice::of_jump(language, best)),
        ..window.figure()
    }
}

/// `indices` are those of the frames that the ride's lines steer.
pub(super) fn of_ride(subject: &Subject<'_>, indices: Range<usize>, best: &RideComparison) -> Figure {
    let language = subject.language;
    let window = Window::new(subject, indices.clone(), &[]).close_up(0);
    let [human, engine] = [best.human.as_ref(), best.engine.as_ref()];
    let tracks = Tracks {
        tips: &best.tips,
        surfaces: &best.surfaces,
        is_ride: true,
        ..window.tracks(indices, human, engine)
    };
    let scale = Scale::of(best.objective, best.time_s);
    let own = match best.objective == Objective::Time {
        true => own_figure(language, best.objective, scale.figure(best.player)),
        false => say!(language, "figure-you-left", value = scale.figure(best.player)),
    };
    Figure {
        title: window.title(say!(language, "title-ride", ride = best.ride)),
        subtitle: language.phrases(figures(language, own, scale, best.player, human, engine)),
        columns: tracks.columns(),
        notes: numbered(advice::of_ride(language, best)),
        ..Figure::default()
    }
}

pub(super) fn of_slide_jump(answer: &SlideJump, language: Language) -> Figure {
    let shown = |best: &BestJump| best.human.as_ref().unwrap_or(&best.engine).clone();
    let longest = answer.longest.as_ref().map(shown);
    let highest = shown(&answer.highest);
    let mut hands = Vec::new();
    let block = answer.block.as_ref().map(|best| shown(best).value.floor());
    let mut figures = Vec::from_iter(block.map(|gap| say!(language, "figure-block", value = fixed(gap, 0))));
    if let Some(line) = answer.block.as_ref().map(shown) {
        hands.push(Track::of_line(say!(language, "legend-block"), Ink::Optimum, Stroke::Solid, &line.frames));
    }
    if let Some(line) = &longest {
        hands.push(Track::of_line(say!(language, "legend-longest"), Ink::Gain, Stroke::Solid, &line.frames));
        figures.push(say!(language, "figure-longest", value = fixed(line.value, 1)));
    }
    hands.push(Track::of_line(say!(language, "legend-highest"), Ink::Poor, Stroke::Solid, &highest.frames));
    figures.push(say!(language, "figure-highest", value = fixed(highest.value, 1)));

    let touches = longest.as_ref().unwrap_or(&highest).touches;
    let moments = touches.map(|(first, last)| {
        [(first, say!(language, "moment-touch")), (last, say!(language, "moment-exit"))]
    });
    let tracks = Tracks {
        language,
        hands,
        others: Vec::new(),
        tips: &[],
        zero: DVec3::Z * answer.course.platform,
        ahead: DVec2::X,
        surfaces: std::slice::from_ref(&answer.outline),
        contacts: Vec::from_iter(touches.map(|(first, last)| Span::new(first.into(), last.into()))),
        moments: moments.into_iter().flatten().collect(),
        x_title: say!(language, "axis-frames-of-jump"),
        is_ride: false,
    };
    Figure {
        title: title(language, &answer.course),
        subtitle: language.phrases(figures),
        columns: tracks.columns(),
        notes: vec![
            conditions(language, &answer.course),
            say!(language, "slide-jump-drawn", block = block_title(language, &answer.course)),
        ],
        ..Figure::default()
    }
}
