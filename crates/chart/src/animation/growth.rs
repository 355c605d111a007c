//! Makes the panels of a timeline grow.

use glam::DVec2;
use kzdem_analysis::Frame;

use crate::figure::{Axes, Panel, Shape, Stroke};
use crate::theme::Ink;
use crate::window::{Window, x};

/// How long `frame` lasted by the demo's clock, which also runs where a command is lost.
pub(super) fn seconds(frame: Frame<'_>) -> f64 {
    frame.previous().map_or(0.0, |before| (frame.time_s() - before.time_s()).max(0.0))
}

impl Panel {
    /// As far as `frame`. The shading, the guides and the range that gains are there from the start.
    pub(super) fn up_to(&self, frame: Frame<'_>) -> Self {
        let (mut panel, now) = (self.clone(), x(frame));
        // The bounds of a curve would show where it is going.
        panel.layers.retain(|layer| !(matches!(layer.shape, Shape::Area(_)) && layer.ink == Ink::Text));
        let mut head = None;
        for layer in &mut panel.layers {
            match layer.shape {
                Shape::Line(Stroke::Solid) | Shape::Dots(_) => {
                    layer.shown = layer.points.iter().position(|point| point.x > now).unwrap_or(usize::MAX);
                    head = layer
                        .points
                        .iter()
                        .find(|point| point.x == now)
                        .map(|&point| (point, layer.ink))
                        .or(head);
                }
                Shape::Mark(_) | Shape::Note(_) if layer.points[0].x > now => layer.shown = 0,
                _ => {}
            }
        }
        panel.line("", Stroke::Thin, Ink::Muted, [panel.y.low, panel.y.high].map(|y| DVec2::new(now, y)));
        if let Some((point, ink)) = head.filter(|_| !matches!(panel.axes, Axes::Rows(_))) {
            panel.add("", Shape::Dots(9.0), ink, [point]);
        }
        panel
    }
}

impl Window<'_> {
    /// How many frames it has, and how long they last.
    pub(super) fn length(&self) -> (usize, f64) {
        (self.frames.len(), self.frames().map(seconds).sum())
    }

    /// `panels` of u, and the keys. The range that gains is easier to see without the contacts over it.
    pub(super) fn over_keys(&self, mut panels: Vec<Panel>) -> Vec<Panel> {
        panels.iter_mut().for_each(|panel| panel.layers.retain(|layer| layer.ink != Ink::Contact));
        panels.push(self.keys());
        panels
    }
}
