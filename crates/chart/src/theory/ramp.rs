//! A ramp from its end, between the tilts at which its behaviour changes.

use glam::DVec2;
use kzdem_physics::theory::min_slide_tilt_deg;
use kzdem_report::digits::{fixed, round};
use kzdem_report::{Theory, say};

use crate::figure::{Axes, Panel, Shape, Span, Stroke, arc};
use crate::theme::Ink;

pub(super) fn profile(theory: &Theory) -> Panel {
    let (language, tilt) = (theory.language, theory.tilt_deg.to_radians());
    let mut panel =
        Panel::new(&say!(language, "panel-ramp-profile"), Span::new(-0.05, 1.25), Span::new(-0.15, 1.2));
    panel.axes = Axes::Hidden;
    let top = DVec2::from_angle(tilt);
    let corners = [DVec2::ZERO, top, top.with_y(0.0), DVec2::ZERO];
    panel.add("", Shape::Area(0.25), Ink::Contact, corners);
    panel.line("", Stroke::Solid, Ink::Contact, corners);

    let [standing_deg, ducked_deg] = [false, true].map(|is_ducked| theory.max_climb_tilt_deg(is_ducked));
    let limits = [
        (
            say!(language, "legend-slide-from", tilt = fixed(min_slide_tilt_deg(), 3)),
            min_slide_tilt_deg(),
            Ink::Muted,
        ),
        (say!(language, "legend-ducked-to", tilt = fixed(ducked_deg, 3)), ducked_deg, Ink::Gain),
        (say!(language, "legend-steep-from", tilt = fixed(standing_deg, 3)), standing_deg, Ink::Loss),
    ];
    for (name, tilt_deg, ink) in limits {
        panel.line(&name, Stroke::Thin, ink, [DVec2::ZERO, DVec2::from_angle(tilt_deg.to_radians()) * 1.2]);
    }
    panel.line("", Stroke::Solid, Ink::Text, arc(DVec2::ZERO, 0.16, 0.0, tilt));
    panel.note(&format!("{}°", fixed(theory.tilt_deg, 3)), Ink::Text, DVec2::new(0.34, 0.07));
    if let Some(rise) = theory.rise {
        let size = |units: f64| round(units, 1).to_string();
        panel.note(&size(rise), Ink::Text, DVec2::new(top.x + 0.1, top.y / 2.0 + 0.05));
        panel.note(&size(rise / tilt.tan()), Ink::Text, DVec2::new(top.x / 2.0, -0.07));
    }
    panel
}
