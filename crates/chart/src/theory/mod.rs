//! The theory: gain over speed and u, as a heat map and, on the ground, as a surface.

mod ramp;
mod surface;

use glam::DVec2;

use super::figure::{Figure, Panel, Shape, Span, Stroke, point, rectangle};
use super::theme::Ink;
use kzdem_report::digits::{fixed, signed};
use kzdem_report::document::theory::{conditions, technique};
use kzdem_report::{Language, Theory, Topic, say};
use surface::Run;

const SPEED_STEPS: u32 = 160;
const ANGLE_STEPS: u32 = 900;
/// Shades on each side of zero.
const SHADES: i32 = 4;

fn samples(span: Span, steps: u32) -> impl DoubleEndedIterator<Item = f64> + Clone {
    (0..=steps).map(move |step| span.at(f64::from(step) / f64::from(steps)))
}

/// At one speed, the angles that gain more than any level lie together, so each shade is one band.
fn heat_map(language: Language, x: Span, y: Span, gain: impl Fn(f64, f64) -> f64) -> Panel {
    let column =
        |speed: f64| samples(y, ANGLE_STEPS).map(|u_deg| (u_deg, gain(speed, u_deg))).collect::<Vec<_>>();
    let columns: Vec<_> = samples(x, SPEED_STEPS).map(|speed| (speed, column(speed))).collect();
    let gains =
        Span::around(columns.iter().flat_map(|(_, column)| column.iter().map(|(_, gain)| *gain)), 0.0);
    // The pit is deeper than the gain is high, so each side of zero has its own step.
    let [(down, down_decimals), (up, up_decimals)] = [-gains.low, gains.high].map(|most| {
        let most = most.max(0.01) / f64::from(SHADES);
        let decade = 10_f64.powf(most.log10().floor());
        ((most / decade).floor() * decade, (-decade.log10()).clamp(0.0, 3.0).round() as usize)
    });

    let mut panel = Panel::new(&say!(language, "panel-heat"), x, y).over(&say!(language, "axis-speed"));
    let levels = (-SHADES..SHADES)
        .filter(|&level| level >= 0 || f64::from(level + 1) * down > gains.low.min(0.0) + 0.005);
    panel.add("", Shape::Area(1.0), Ink::Heat(if gains.low < 0.0 { -1.0 } else { 0.0 }), rectangle(x, y));
    let mut add = |name: &str, heat: f64, is_inside: &dyn Fn(f64) -> bool| {
        let band = columns.iter().map(|(speed, column)| {
            let mut inside = column.iter().filter(|(_, gain)| is_inside(*gain)).map(|(u_deg, _)| *u_deg);
            let low = inside.next()?;
            Some((*speed, Span::new(low, inside.next_back().unwrap_or(low))))
        });
        panel.band(name, Ink::Heat(heat), 1.0, band);
    };
    for level in levels {
        let (step, decimals) = if level < 0 { (down, down_decimals) } else { (up, up_decimals) };
        let floor = f64::from(level) * step;
        if level == 0 {
            add("", 0.0, &|gain| gain >= 0.0);
        }
        let heat = f64::from(if level < 0 { level } else { level + 1 }) / f64::from(SHADES + 1);
        add(&format!(">{}", signed(floor, if level == 0 { 0 } else { decimals })), heat, &|gain| {
            gain > floor
        });
    }
    panel
}

fn curve(x: Span, u_deg: impl Fn(f64) -> Option<f64>) -> Vec<DVec2> {
    samples(x, SPEED_STEPS).map(|speed| point(speed, u_deg(speed))).collect()
}

/// The surface, and the same from above.
fn on_the_ground(theory: &Theory) -> Vec<(f64, Vec<Panel>)> {
    let (language, ground, has_wall) = (theory.language, theory.ground(), theory.topic == Topic::WallRun);
    let gain = |speed, u_deg| {
        if has_wall { ground.wall_run_gain(speed, u_deg) } else { ground.prestrafe_gain(speed, u_deg) }
    };
    let steady = |u_deg| if has_wall { ground.wall_run_speed(u_deg) } else { ground.prestrafe_speed(u_deg) };
    let best_u_deg = if has_wall { ground.best_wall_run_u_deg() } else { ground.best_prestrafe_u_deg() };
    let best = DVec2::new(steady(best_u_deg), best_u_deg);
    let (x, y) = (Span::new(0.7 * best.x, 1.15 * best.x).at_least(1.0), Span::new(0.0, 60.0));

    let mut panel = heat_map(language, x, y, gain);
    let angles = |speed| if has_wall { ground.key.wall_angles(speed) } else { ground.key.angles(speed) };
    let aims = curve(x, |speed| Some(angles(ground.after_friction(speed)).best_deg));
    panel.line(&say!(language, "legend-best-u"), Stroke::Solid, Ink::Text, aims);
    let settled = samples(y, SPEED_STEPS).map(|u_deg| DVec2::new(steady(u_deg), u_deg));
    panel.line(&say!(language, "legend-steady-speed"), Stroke::Dashed, Ink::Text, settled);
    panel.mark(
        &say!(language, "moment-speed-at-angle", speed = fixed(best.x, 1), angle = fixed(best.y, 1)),
        best,
    );
    let run = Run { ground, gain: &gain, steady: &steady, best_u_deg, speeds: x, angles: y };
    vec![(1.6, vec![run.surface(language)]), (1.0, vec![panel])]
}

fn in_the_air(theory: &Theory) -> Panel {
    let language = theory.language;
    let (air, key) = (theory.air(), theory.air().key);
    let x = Span::around([150.0, 800.0, 0.9 * theory.speed, 1.1 * theory.speed], 0.0);
    let is_open = theory.topic == Topic::Air;
    let angles = |speed: f64| if is_open { key.angles(speed) } else { key.wall_angles(speed) };
    let y = Span::new(
        (angles(x.low).min_deg - 1.0).max(0.0),
        if is_open { angles(x.low).max_deg + 1.0 } else { 90.0 },
    );
    let mut panel =
        heat_map(
            language,
            x,
            y,
            |speed, u_deg| if is_open { key.gain(speed, u_deg) } else { key.wall_gain(speed, u_deg) },
        );
    panel.note(&say!(language, "excuse-dead"), Ink::Muted, DVec2::new(x.at(0.7), y.at(0.15)));
    let is_slide = theory.topic == Topic::Slide;
    let aim = |speed: f64| {
        if is_slide { air.level_u_deg(speed, theory.tilt_deg) } else { Some(angles(speed).best_deg) }
    };
    let name = if is_slide {
        say!(language, "legend-level", tilt = fixed(theory.tilt_deg, 1))
    } else {
        say!(language, "legend-best-u")
    };
    panel.line(&name, Stroke::Solid, Ink::Text, curve(x, aim));
    match aim(theory.speed) {
        Some(u_deg) => panel.mark(
            &say!(language, "moment-angle-at-speed", angle = fixed(u_deg, 2), speed = fixed(theory.speed, 0)),
            DVec2::new(theory.speed, u_deg),
        ),
        None => panel.note(&say!(language, "excuse-steep"), Ink::Text, DVec2::new(x.at(0.6), y.at(0.3))),
    }
    panel
}

pub(super) fn figure(theory: &Theory) -> Figure {
    let technique = technique(theory);
    let title = if theory.topic == Topic::Slide {
        say!(theory.language, "title-ramp-theory", technique)
    } else {
        say!(theory.language, "title-theory", technique)
    };
    let columns = match theory.topic {
        Topic::WallRun | Topic::Prestrafe => on_the_ground(theory),
        Topic::Slide => vec![(1.9, vec![in_the_air(theory)]), (1.0, vec![ramp::profile(theory)])],
        Topic::WallSlide | Topic::Air => vec![(1.0, vec![in_the_air(theory)])],
    };
    Figure { title, subtitle: conditions(theory), columns, ..Figure::default() }
}
