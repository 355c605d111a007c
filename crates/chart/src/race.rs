//! One run against another.

use glam::DVec2;

use super::contest::{Contest, Curve, Stretch};
use super::figure::Figure;
use super::theme::Ink;
use kzdem_coach::{Section, Split};
use kzdem_report::digits::signed;
use kzdem_report::document::race::{outcome, reasons};
use kzdem_report::safe::shortened;
use kzdem_report::{Pairing, say};

pub(super) fn race(pairing: &Pairing<'_>) -> Figure {
    let language = pairing.language();
    let splits = &pairing.race.splits;
    let mut sections: Vec<&Section> = pairing.race.sections.iter().collect();
    sections.sort_by(|a, b| b.lost_s().total_cmp(&a.lost_s()));
    let stretch = |section: &Section| Stretch {
        indices: section.from.indices[0]..section.to.indices[0] + 1,
        lost_s: section.lost_s(),
        label: say!(language, "seconds", seconds = signed(section.lost_s(), 2)),
    };
    let theirs = |split: &Split| {
        let speed = pairing.subjects[1].analysis().frame(split.indices[1])?.speed()?;
        Some(DVec2::new(split.times_s[0], speed.value))
    };
    // Between two splits, the timer goes with the frames.
    let timer_s = |index: usize| {
        let next = splits.partition_point(|split| split.indices[0] < index).clamp(1, splits.len() - 1);
        let [from, to] = [&splits[next - 1], &splits[next]];
        let share =
            index.saturating_sub(from.indices[0]) as f64 / (to.indices[0] - from.indices[0]).max(1) as f64;
        from.times_s[0] + (to.times_s[0] - from.times_s[0]) * share
    };
    let gap = splits.iter().map(|split| DVec2::new(split.times_s[0], split.behind_s())).collect();
    let contest = Contest {
        subject: pairing.subjects[0],
        indices: splits[0].indices[0]..splits[splits.len() - 1].indices[0] + 1,
        timer_s: &|frame| timer_s(frame.index()),
        stretches: sections.into_iter().map(stretch).collect(),
        gap_title: say!(language, "panel-behind"),
        gaps: vec![Curve { name: String::new(), ink: Ink::Text, points: gap }],
        speed: Curve {
            name: say!(language, "legend-they"),
            ink: Ink::Poor,
            points: splits.iter().filter_map(theirs).collect(),
        },
    };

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
        columns: contest.columns(),
        ..Figure::default()
    }
}
