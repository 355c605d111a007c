//! A run against its faster self.

use glam::DVec2;
use kzdem_coach::{Pass, Review, Setback};
use kzdem_report::document::review::{missing_map, ranked, times, title};
use kzdem_report::{Subject, say};

use super::Chart;
use super::contest::{Contest, Curve, Stretch};
use super::figure::{BREAK, Figure};
use super::theme::Ink;

impl Chart {
    /// The route of a run, how far it falls behind its faster lines, and their speeds. Its places are numbered as in
    /// the review.
    pub fn of_review(subject: &Subject<'_>, review: &Review) -> Self {
        let language = subject.language;
        let timer_at = |index: usize| {
            subject.analysis().frame(index).map_or(0.0, |frame| review.timer_s(frame.time_s()))
        };
        let behind = |pass: &Pass, earlier_s: f64| {
            DVec2::new(timer_at(pass.index), earlier_s + timer_at(pass.index) - pass.time_s)
        };
        let passes =
            |place: &'_ Setback| place.line.iter().flat_map(|line| line.passes.clone()).collect::<Vec<_>>();

        let mut in_order: Vec<&Setback> = review.places().iter().collect();
        in_order.sort_by_key(|place| place.indices.start);
        let (mut within_reach, mut speeds, mut lost_s) = (vec![DVec2::ZERO], Vec::new(), 0.0);
        for place in in_order {
            within_reach.push(DVec2::new(timer_at(place.indices.start.saturating_sub(1)), lost_s));
            within_reach.extend(passes(place).iter().map(|pass| behind(pass, lost_s)));
            speeds.extend(
                passes(place).iter().map(|pass| DVec2::new(timer_at(pass.index), pass.speed)).chain([BREAK]),
            );
            lost_s += place.cost;
            within_reach.push(DVec2::new(timer_at(place.indices.end - 1), lost_s));
        }
        within_reach.push(DVec2::new(timer_at(review.run.indices.end - 1), lost_s));
        let perfect = review.engine.iter().map(|line| Curve {
            name: say!(language, "legend-perfect-input"),
            ink: Ink::Contact,
            points: line.passes.iter().map(|pass| behind(pass, 0.0)).collect(),
        });
        let within_reach =
            Curve { name: say!(language, "legend-within-reach"), ink: Ink::Optimum, points: within_reach };

        let numbered = || (1..).zip(review.places());
        let stretch = |(rank, place): (usize, &Setback)| Stretch {
            indices: place.indices.clone(),
            lost_s: place.cost,
            label: rank.to_string(),
        };
        let contest = Contest {
            subject,
            indices: review.run.indices.clone(),
            timer_s: &|frame| review.timer_s(frame.time_s()),
            stretches: numbered().map(stretch).collect(),
            gap_title: say!(language, "panel-behind-lines"),
            gaps: [within_reach].into_iter().chain(perfect).collect(),
            speed: Curve { name: say!(language, "legend-faster-line"), ink: Ink::Optimum, points: speeds },
        };
        let caption = |(rank, place)| ranked(subject, review, rank, place);
        let mut notes: Vec<String> = numbered().take(contest.named().count()).map(caption).collect();
        let mut times = times(subject, review);
        // The request for the map is too long for a subtitle.
        if missing_map(subject, &review.run).is_some() {
            notes.extend(times.pop());
        }
        Self(Figure {
            title: title(subject, review),
            subtitle: language.paragraph(times),
            columns: contest.columns(),
            notes,
            ..Figure::default()
        })
    }
}
