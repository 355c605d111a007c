//! One run against another.

use glam::DVec2;

use super::figure::{Figure, Panel, Span, Stroke};
use super::theme::Ink;
use kzdem_report::digits::signed;
use kzdem_report::document::race::{cause, main_cause, outcome, reasons};
use kzdem_report::safe::shortened;
use kzdem_report::{Pairing, say};

/// A section is marked if it lost this share of what the costliest did.
const MIN_MARKED_SHARE: f64 = 0.05;

pub(super) fn race(pairing: &Pairing<'_>) -> Figure {
    let language = pairing.language();
    let splits = &pairing.race.splits;
    let x = Span::around(splits.iter().map(|split| split.times_s[1]), 0.1);
    let y = Span::around(splits.iter().map(|split| split.behind_s()).chain([0.0]), 0.1).padded(0.15);
    let mut costliest: Vec<_> = pairing.race.costliest().into_iter().take(3).collect();
    let least_s = costliest.first().map_or(0.0, |first| MIN_MARKED_SHARE * first.lost_s());
    costliest.retain(|section| section.lost_s() >= least_s);
    let spans = || costliest.iter().map(|section| Span::new(section.from.times_s[1], section.to.times_s[1]));

    let mut gap = Panel::new(&say!(language, "panel-behind"), x, y);
    gap.shade(&say!(language, "legend-costliest"), Ink::Loss, spans());
    gap.line("", Stroke::Thin, Ink::Muted, [DVec2::new(x.low, 0.0), DVec2::new(x.high, 0.0)]);
    gap.line(
        "",
        Stroke::Solid,
        Ink::Text,
        splits.iter().map(|split| DVec2::new(split.times_s[1], split.behind_s())),
    );
    for (section, span) in costliest.iter().zip(spans()) {
        [span.low, span.high].into_iter().for_each(|x| gap.guide(x));
        let at = DVec2::new(span.at(0.5), y.high);
        let lost = say!(language, "seconds", seconds = signed(section.lost_s(), 2));
        let why = main_cause(section).map(|delay| cause(language, &delay));
        gap.note(&language.phrases([lost.clone()].into_iter().chain(why)), Ink::Text, at);
        // This one is drawn only where the longer finds no room.
        gap.note(&lost, Ink::Text, at);
    }

    let speeds = [0, 1].map(|side| {
        let speed = |index: usize| Some(pairing.subjects[side].analysis().frame(index)?.speed()?.value);
        splits
            .iter()
            .filter_map(|split| Some(DVec2::new(split.times_s[1], speed(split.indices[side])?)))
            .collect::<Vec<_>>()
    });
    let y = Span::around(speeds.iter().flatten().map(|point| point.y), 10.0).padded(0.1);
    let mut speed = Panel::new(&say!(language, "panel-race-speed"), x, y).over(&say!(language, "axis-place"));
    speed.shade("", Ink::Loss, spans());
    let [own, other] = speeds;
    speed.line(&say!(language, "legend-you"), Stroke::Solid, Ink::Gain, own);
    speed.line(&say!(language, "legend-they"), Stroke::Dashed, Ink::Poor, other);

    let name = |side: usize| {
        pairing.subjects[side]
            .info()
            .player
            .as_deref()
            .map_or_else(|| say!(language, "title-unnamed"), |name| shortened(name, 32))
    };
    let map = shortened(&pairing.subjects[0].info().map, 40);
    Figure {
        title: say!(language, "title-race", own = name(0), other = name(1), map),
        subtitle: outcome(pairing),
        notes: reasons(pairing),
        columns: vec![(1.0, vec![gap, speed])],
        ..Figure::default()
    }
}
