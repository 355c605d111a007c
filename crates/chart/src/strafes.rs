//! The player's average change of strafe, left and right, beside the best one.

use glam::DVec2;
use kzdem_coach::{AverageChange, ChangeStep, Habit, Habits, Training};
use kzdem_report::document::habits::sentence;
use kzdem_report::{Language, keys, say, words};

use super::Chart;
use super::figure::{Axes, Figure, Panel, Shape, Span, Stroke, rectangle};
use super::theme::Ink;

/// A key that is down in few of the changes is drawn this thin, as a share of one that is down in all.
const MIN_BAR: f64 = 0.02;

fn curve(steps: &[ChangeStep], value: fn(&ChangeStep) -> f64) -> Vec<DVec2> {
    steps.iter().map(|step| DVec2::new(1000.0 * step.time_s, value(step))).collect()
}

fn turn(step: &ChangeStep) -> f64 {
    step.turn_deg_per_s
}

fn gain(step: &ChangeStep) -> f64 {
    100.0 * step.gain_share
}

/// The mouse, the gain and the keys of one side. `all` gives both sides the same scales.
fn column(language: Language, change: &AverageChange, best: &[ChangeStep], all: &[ChangeStep]) -> Vec<Panel> {
    let [old, new] = [change.side.other(), change.side].map(|side| keys::names(side.key()));
    let average = &change.steps[..];
    let x = Span::around(all.iter().flat_map(|step| [-5.0, 5.0].map(|end| 1000.0 * step.time_s + end)), 20.0);
    let panel = |title: &str, y: Span| {
        let mut panel = Panel::new(title, x, y.padded(0.08));
        panel.line("", Stroke::Thin, Ink::Muted, [x.low, x.high].map(|x| DVec2::new(x, 0.0)));
        panel.guide(0.0);
        panel
    };

    let fastest = all.iter().map(|step| turn(step).abs()).fold(10.0, f64::max);
    let mut mouse =
        panel(&say!(language, "panel-change-turn", old = &old, new = &new), Span::new(-fastest, fastest));
    mouse.line(&say!(language, "legend-average"), Stroke::Thick, Ink::Gain, curve(average, turn));
    mouse.line(&say!(language, "legend-best-change"), Stroke::Dashed, Ink::Optimum, curve(best, turn));

    let mut gains = panel(
        &say!(language, "panel-change-gain"),
        Span::around(all.iter().map(gain).chain([0.0, 100.0]), 0.0),
    );
    let pairs: Vec<[DVec2; 2]> = (curve(average, gain).into_iter())
        .filter_map(|own| Some([own, curve(best, gain).into_iter().find(|twin| twin.x == own.x)?]))
        .collect();
    // In fine steps, so that the band ends where the two lines cross.
    let lost = pairs.windows(2).flat_map(|ends| {
        (0..=10).map(|tenth| {
            let [own, twin] = [0, 1].map(|line| ends[0][line].lerp(ends[1][line], f64::from(tenth) / 10.0));
            Some((own.x, Span::new(own.y.min(twin.y), twin.y)))
        })
    });
    gains.band(&say!(language, "legend-lost-gain"), Ink::Loss, 0.3, lost);
    gains.line("", Stroke::Thick, Ink::Gain, curve(average, gain));
    gains.line("", Stroke::Dashed, Ink::Optimum, curve(best, gain));

    // The best change has the two lower rows. A bar is as thick as the key is often down.
    let mut held = Panel::new("", x, Span::new(-0.5, 3.5)).over(&say!(language, "axis-change", old = &old));
    for (low, ink, steps) in [(0.0, Ink::Optimum, best), (2.0, Ink::Gain, average)] {
        let bar = |step: &ChangeStep, row: f64, share: f64| {
            let (x, half) = (1000.0 * step.time_s, 0.38 * share);
            (share >= MIN_BAR)
                .then(|| rectangle(Span::new(x - 5.2, x + 5.2), Span::new(row - half, row + half)))
        };
        let bars =
            steps.iter().flat_map(|step| [bar(step, low + 1.0, step.old_key), bar(step, low, step.new_key)]);
        held.add("", Shape::Area(1.0), ink, bars.flatten().flatten());
    }
    held.guide(0.0);
    held.axes = Axes::Rows(vec![new.clone(), old.clone(), new, old]);
    vec![mouse, gains, held]
}

impl Chart {
    /// The average change of strafe in `training`, with the first of the `habits` that it shows. Absent if it has too few changes.
    pub fn of_strafes(language: Language, training: &Training<'_>, habits: &Habits) -> Option<Self> {
        let (demo, changes) = (training.demos.last()?, habits.changes.as_ref()?);
        let best = changes.best.as_ref().map_or(&[][..], |best| &best.steps);
        let all: Vec<ChangeStep> =
            changes.averages.iter().flat_map(|change| &change.steps).chain(best).copied().collect();
        let mut figures = vec![say!(
            language,
            "figure-changes",
            count = changes.averages.iter().map(|change| change.count).sum::<usize>()
        )];
        figures.extend(changes.best.as_ref().map(|best| {
            let demo =
                (training.demos.len() > 1).then(|| say!(language, "practice-demo", number = best.demo + 1));
            let spot =
                language.phrases(demo.into_iter().chain([say!(language, "near-jump", id = best.jump)]));
            say!(language, "figure-best-change", spot)
        }));
        let is_of_strafes = |habit: &&Habit| habit.kind.is_of_strafes() && !habit.is_gone();
        Some(Self(Figure {
            title: say!(
                language,
                "title-strafes",
                who = words::who_and_where(language, demo.analysis.timeline().info())
            ),
            subtitle: language.phrases(figures),
            columns: changes
                .averages
                .iter()
                .map(|change| (1.0, column(language, change, best, &all)))
                .collect(),
            notes: Vec::from_iter(
                habits.named.iter().find(is_of_strafes).map(|habit| sentence(language, habit)),
            ),
            ..Figure::default()
        }))
    }
}
