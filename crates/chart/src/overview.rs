//! A whole demo.

use std::cmp::Reverse;
use std::ops::Range;

use glam::DVec2;
use kzdem_analysis::{Contact, ContactKind, Frame};

use super::figure::{Figure, Panel, Shape, Span, Stroke, point, rectangle};
use super::theme::Ink;
use kzdem_report::digits::shown;
use kzdem_report::safe::shortened;
use kzdem_report::{Subject, say, words};

/// The longest contacts are numbered; there is no room for more.
const MAX_NUMBERED: usize = 200;
/// A contact is shaded over at least this share of the width.
const MIN_SHADED_SHARE: f64 = 0.002;

pub(super) fn overview(subject: &Subject<'_>, indices: Range<usize>) -> Figure {
    let language = subject.language;
    let frames = || subject.analysis().frames_in(indices.clone());
    let x = Span::around(frames().map(|frame| frame.time_s()), 0.1);
    let is_shown =
        |contact: &&Contact| contact.kind != ContactKind::Bump && indices.contains(&contact.indices.start);
    let mut contacts: Vec<&Contact> = subject.analysis().contacts().iter().filter(is_shown).collect();
    contacts.sort_by_key(|contact| Reverse(contact.indices.len()));
    let span = |contact: &Contact| {
        Span::new(contact.start_s, contact.start_s + contact.duration_s)
            .at_least(x.length() * MIN_SHADED_SHARE)
    };

    let panel = |title: &str, is_top: bool, value: fn(Frame<'_>) -> Option<f64>| {
        let y = Span::around(frames().filter_map(value), 10.0);
        let mut panel = Panel::new(title, x, Span::new(y.at(-0.05), y.at(if is_top { 1.15 } else { 1.08 })));
        for (name, ink, is_slope) in [
            (say!(language, "legend-slide"), Ink::Contact, true),
            (say!(language, "legend-wall"), Ink::Poor, false),
        ] {
            let spans = contacts
                .iter()
                .filter(|contact| contact.is_on_slope() == is_slope)
                .map(|contact| span(contact));
            let y = panel.y;
            panel.add(
                if is_top { &name } else { "" },
                Shape::Area(0.24),
                ink,
                spans.flat_map(|x| rectangle(x, y)),
            );
        }
        // Contacts that touch would otherwise be one.
        contacts.iter().take(MAX_NUMBERED).for_each(|contact| panel.guide(span(contact).low));
        // Where a remote demo lacks a few frames, the line goes on.
        let known =
            frames().filter(|frame| value(*frame).is_some() || frame.motion() != kzdem_analysis::Motion::Gap);
        let stroke = if indices.len() > 10_000 { Stroke::Thin } else { Stroke::Solid };
        panel.line(
            "",
            stroke,
            if is_top { Ink::Gain } else { Ink::Text },
            known.map(|frame| point(frame.time_s(), value(frame).filter(|_| frame.previous().is_some()))),
        );
        panel
    };
    let mut speed =
        panel(&say!(language, "panel-speed"), true, |frame| frame.speed().map(|speed| speed.value));
    let mut height =
        panel(&say!(language, "panel-height"), false, |frame| frame.origin().map(|origin| origin.z))
            .over(&say!(language, "axis-time"));
    for contact in contacts.iter().take(MAX_NUMBERED) {
        speed.note(&format!("#{}", contact.id), Ink::Text, DVec2::new(span(contact).at(0.5), speed.y.high));
    }
    let changes =
        frames().zip(frames().skip(1)).filter(|(before, frame)| before.segment() != frame.segment());
    for (_, frame) in changes.take(MAX_NUMBERED) {
        let map = shortened(&subject.info().segments[frame.segment()].map, 24);
        [&mut speed, &mut height].into_iter().for_each(|panel| panel.guide(frame.time_s()));
        height.note(
            &say!(language, "moment-new-level", map),
            Ink::Text,
            DVec2::new(frame.time_s(), height.y.high),
        );
    }
    let ends = subject.selection.best_run().into_iter().flat_map(|run| {
        [
            (run.indices.start, say!(language, "moment-start")),
            (run.indices.end - 1, say!(language, "moment-finish")),
        ]
    });
    for (frame, name) in ends.filter_map(|(index, name)| Some((subject.analysis().frame(index)?, name))) {
        height.mark(&name, point(frame.time_s(), frame.origin().map(|origin| origin.z)));
    }

    let run = subject
        .selection
        .best_run()
        .map(|run| say!(language, "figure-run", time = words::clock(language, run.time_s)));
    let mut figures = Vec::from_iter(run);
    figures.push(say!(language, "figure-frames", count = indices.len()));
    figures.push(say!(language, "figure-contacts", count = contacts.len()));
    let top = frames().filter_map(|frame| frame.speed()).max_by(|a, b| a.value.total_cmp(&b.value));
    figures.extend(top.map(|top| say!(language, "figure-top-speed", speed = shown(top, 1))));
    Figure {
        title: words::who_and_where(language, subject.info()),
        subtitle: language.phrases(figures),
        columns: vec![(1.0, vec![speed.weighing(1.3), height])],
        ..Figure::default()
    }
}
