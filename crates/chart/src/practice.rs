//! The tries at one obstacle, drawn over each other.

use glam::DVec2;
use kzdem_analysis::Frame;
use kzdem_coach::{Obstacle, Tally, Training, Try};

use super::Chart;
use super::figure::{Axes, Figure, Panel, Shape, Span, Stroke};
use super::theme::Ink;
use kzdem_report::document::practice::{best, difference, name, score, trend};
use kzdem_report::{Language, say, words};

/// The last tries are drawn, and the best. More would be a blot.
const MAX_DRAWN: usize = 40;
/// Up to this many are numbered.
const MAX_NUMBERED: usize = 12;
/// A fall is followed this far below the goal, in units.
const FALL_SHOWN: f64 = 80.0;
/// A miss has crashed when one frame leaves it this share of its speed.
const CRASH_SHARE: f64 = 0.6;
const MAX_NOTES: usize = 3;

/// One try, in the obstacle's own coordinates: from the first take-off, with x along the tries.
struct Trace {
    number: usize,
    name: String,
    ink: Ink,
    stroke: Stroke,
    points: Vec<Point>,
}

#[derive(Clone, Copy)]
struct Point {
    place: DVec2,
    height: f64,
    speed: f64,
}

fn look(language: Language, made: Option<bool>) -> (String, Ink) {
    match made {
        Some(true) => (say!(language, "try-made"), Ink::Gain),
        Some(false) => (say!(language, "try-missed"), Ink::Loss),
        None => (say!(language, "legend-unjudged"), Ink::Dead),
    }
}

fn trace(language: Language, training: &Training<'_>, obstacle: &Obstacle, at: usize) -> Trace {
    let one = &obstacle.tries[at];
    let point = |frame: Frame<'_>| {
        let offset = (frame.origin()? - obstacle.start).truncate();
        Some(Point {
            place: DVec2::new(obstacle.heading.dot(offset), obstacle.heading.perp_dot(offset)),
            height: frame.feet_z()? - obstacle.start.z,
            speed: frame.speed()?.value,
        })
    };
    let mut points: Vec<Point> =
        training.demo(one).analysis.frames_in(one.indices.clone()).filter_map(point).collect();
    let depth = obstacle.goal_z.map_or(f64::MIN, |z| z - obstacle.start.z - FALL_SHOWN);
    let falls_from =
        points.windows(2).rposition(|step| step[1].height >= step[0].height.min(depth)).unwrap_or(0);
    points.truncate(falls_from + 2);
    // The speed after a crash would squeeze what matters into a corner of its panel.
    let crash = points.windows(2).position(|step| step[1].speed < CRASH_SHARE * step[0].speed);
    for point in
        points.iter_mut().skip(crash.filter(|_| one.made == Some(false)).map_or(usize::MAX, |at| at + 1))
    {
        point.speed = f64::NAN;
    }
    let (name, ink) = look(language, one.made);
    let (name, stroke) = match one.made {
        _ if at == obstacle.ranking[0] => (say!(language, "legend-best-try"), Stroke::Thick),
        Some(false) => (name, Stroke::Dashed),
        _ => (name, Stroke::Solid),
    };
    Trace { number: at + 1, name, ink, stroke, points }
}

fn overlay(title: &str, traces: &[Trace], x: Span, has_legend: bool, value: fn(&Point) -> f64) -> Panel {
    let y = Span::around(traces.iter().flat_map(|trace| &trace.points).map(value), 20.0).padded(0.1);
    let mut panel = Panel::new(title, x, y);
    for trace in traces {
        let points = trace.points.iter().map(|point| DVec2::new(point.place.x, value(point)));
        panel.line(if has_legend { &trace.name } else { "" }, trace.stroke, trace.ink, points);
    }
    panel
}

/// How far each try got, in order: past the edge where that is known, or else its distance or its exit speed.
fn results(language: Language, obstacle: &Obstacle) -> Panel {
    let has = |value: fn(&Try) -> Option<f64>| obstacle.tries.iter().any(|one| value(one).is_some());
    let margin: fn(&Try) -> Option<f64> = |one| one.margin.filter(|_| !one.is_margin_rough);
    let (title, value, level): (_, fn(&Try) -> Option<f64>, _) = if has(margin) {
        (say!(language, "panel-try-landing"), margin, Some(0.0))
    } else if has(|one| one.distance) {
        (say!(language, "panel-try-distance"), |one| one.distance, None)
    } else {
        (say!(language, "panel-try-exit"), |one| one.measure(kzdem_coach::Measure::ExitSpeed), None)
    };
    // With a span of 5, every tick is a whole try.
    let x = Span::new(0.5, obstacle.tries.len().max(5) as f64 + 0.5);
    let y = Span::around(obstacle.tries.iter().filter_map(value).chain(level), 4.0).padded(0.2);
    let mut panel = Panel::new(&title, x, y).over(&say!(language, "axis-try"));
    if let Some(level) = level {
        panel.line("", Stroke::Thin, Ink::Muted, [x.low, x.high].map(|x| DVec2::new(x, level)));
    }
    for (at, one) in obstacle.tries.iter().enumerate() {
        let place = value(one).map(|value| DVec2::new(at as f64 + 1.0, value));
        panel.add("", Shape::Dots(7.0), look(language, one.made).1, place);
    }
    // These have no landing to measure, so they get a band and no point.
    let too_low = (1..).zip(&obstacle.tries).filter(|(_, one)| one.low.is_some() && value(one).is_none());
    let too_low = too_low.map(|(number, _)| Span::new(f64::from(number) - 0.3, f64::from(number) + 0.3));
    panel.shade(&say!(language, "legend-too-low"), Ink::Loss, too_low);
    let mut from = 0.5;
    for tries in obstacle.by_demo().filter(|tries| tries.len() < obstacle.tries.len()) {
        let tally = Tally::of(tries);
        panel.guide(from);
        if tally.judged() > 0 {
            let middle = DVec2::new(from + tries.len() as f64 / 2.0, y.high);
            panel.note(&format!("{}/{}", tally.made, tally.judged()), Ink::Text, middle);
        }
        from += tries.len() as f64;
    }
    panel
}

impl Chart {
    /// The tries at `obstacle`, one of those of `training`, over each other, and how far each got.
    pub fn of_practice(language: Language, training: &Training<'_>, obstacle: &Obstacle) -> Self {
        let (count, best_at) = (obstacle.tries.len(), obstacle.ranking[0]);
        let drawn = (count.saturating_sub(MAX_DRAWN)..count).filter(|&at| at != best_at).chain([best_at]);
        let traces: Vec<Trace> = drawn.map(|at| trace(language, training, obstacle, at)).collect();
        let x = Span::around(traces.iter().flat_map(|trace| &trace.points).map(|point| point.place.x), 50.0)
            .padded(0.05);

        let mut side = overlay(&say!(language, "panel-try-height"), &traces, x, true, |point| point.height);
        if let Some(z) = obstacle.goal_z {
            let level = [x.low, x.high].map(|x| DVec2::new(x, z - obstacle.start.z));
            side.y = Span::around([side.y.low, side.y.high, level[0].y + 5.0], 0.0);
            side.line(&say!(language, "legend-goal"), Stroke::Thin, Ink::Optimum, level);
        }
        let numbered = traces.iter().rev().take(if count <= MAX_NUMBERED { count } else { 1 });
        for (trace, end) in numbered.filter_map(|trace| Some((trace, trace.points.last()?))) {
            side.add(
                "",
                Shape::Mark(trace.number.to_string()),
                trace.ink,
                [DVec2::new(end.place.x, end.height)],
            );
        }
        let along = say!(language, "axis-along");
        let speed =
            overlay(&say!(language, "panel-speed"), &traces, x, false, |point| point.speed).over(&along);
        let above = overlay(&say!(language, "panel-from-above"), &traces, x, false, |point| point.place.y);
        let above = Panel { axes: Axes::Square, ..above.over(&along) };

        let differences = obstacle.differences.iter().map(|found| difference(language, found));
        let title = say!(
            language,
            "title-practice",
            name = name(language, training, obstacle),
            score = score(language, obstacle.tally()),
            who = words::who_and_where(language, training.demo(obstacle.best()).analysis.timeline().info()),
        );
        Self(Figure {
            title,
            subtitle: best(language, training, obstacle),
            columns: vec![
                (1.6, vec![side.weighing(1.5), speed]),
                (1.0, vec![above, results(language, obstacle)]),
            ],
            notes: trend(language, obstacle).into_iter().chain(differences).take(MAX_NOTES).collect(),
            ..Figure::default()
        })
    }
}
