//! The fan of sectors on the left and u on the right, growing together.

use super::storyboard::Storyboard;
use crate::figure::{Figure, Panel};
use crate::window::Window;

pub(super) struct Fan<'a> {
    window: Window<'a>,
    heading: Figure,
    curves: Vec<Panel>,
}

impl<'a> Fan<'a> {
    pub fn new(window: Window<'a>) -> Self {
        let mut angles = window.with_run_up_in_focus().angles();
        // The hops of a count jump's ducks would flatten the u of the jump itself.
        if let [_, in_the_air] = &mut angles[..] {
            *in_the_air = window.angle(false);
        }
        Self { heading: window.figure(), curves: window.over_keys(angles), window }
    }
}

impl Storyboard for Fan<'_> {
    fn length(&self) -> (usize, f64) {
        self.window.length()
    }

    fn figure(&self, at: usize) -> Figure {
        let frame = self.window.frames[at];
        let curves = self.curves.iter().map(|panel| panel.up_to(frame)).collect();
        Figure {
            columns: vec![(1.0, vec![self.window.sectors_up_to(Some(frame))]), (1.0, curves)],
            ..self.window.with_readings(&self.heading, frame)
        }
    }
}
