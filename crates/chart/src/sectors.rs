//! The fan: a sector for each frame, as long as its speed.
//!
//! Along a wall neither the velocity nor the view need turn, so the angle is time, not direction.

use glam::DVec2;
use kzdem_analysis::Frame;

use super::figure::{Axes, BREAK, Layer, Panel, Shape, Span, Stroke, round_step};
use super::theme::Ink;
use super::window::{Window, zone_ink, zone_inks};
use kzdem_report::digits::{fixed, or_unknown};
use kzdem_report::say;

const MAX_SWEEP_DEG: f64 = 250.0;
const MAX_SECTOR_DEG: f64 = 6.0;
/// Narrower sectors are drawn with no gap between them.
const MIN_PARTED_DEG: f64 = 0.9;
/// Radii: the rings of ground frames and of contacts lie inside the sectors.
const GROUND_RING: Span = Span { low: 0.17, high: 0.215 };
const CONTACT_RING: Span = Span { low: 0.23, high: 0.275 };
const SECTORS: Span = Span { low: 0.29, high: 1.0 };

struct Fan {
    first_index: usize,
    frames: f64,
    sector_deg: f64,
    /// The speeds at the inner and outer edge.
    speeds: Span,
}

impl Fan {
    /// `frames` from the start of the fan, clockwise.
    fn at(&self, frames: f64, radius: f64) -> DVec2 {
        DVec2::from_angle((90.0 + (self.frames / 2.0 - frames) * self.sector_deg).to_radians()) * radius
    }

    fn place(&self, frame: Frame<'_>) -> f64 {
        (frame.index() - self.first_index) as f64
    }

    fn radius(&self, speed: f64) -> f64 {
        SECTORS.at(((speed - self.speeds.low) / self.speeds.length()).max(0.0))
    }

    fn arc(&self, frames: Span, radius: f64) -> impl DoubleEndedIterator<Item = DVec2> {
        let steps = (frames.length() * self.sector_deg / 3.0).ceil().max(1.0) as u32;
        (0..=steps).map(move |step| self.at(frames.at(f64::from(step) / f64::from(steps)), radius))
    }

    fn piece(&self, frames: Span, radii: Span) -> impl Iterator<Item = DVec2> {
        self.arc(frames, radii.high).chain(self.arc(frames, radii.low).rev()).chain([BREAK])
    }

    fn span(&self, run: &[Frame<'_>]) -> Span {
        Span::new(self.place(run[0]), self.place(run[0]) + run.len() as f64)
    }

    /// The sectors of frames that follow each other.
    fn sectors(&self, run: &[Frame<'_>]) -> Vec<DVec2> {
        let radius = |frame: &Frame<'_>| self.radius(frame.speed().map_or(0.0, |speed| speed.value));
        if self.sector_deg >= MIN_PARTED_DEG {
            let sector = |frame: &Frame<'_>| {
                self.piece(self.span(&[*frame]).padded(-0.07), Span::new(SECTORS.low, radius(frame)))
            };
            return run.iter().flat_map(sector).collect();
        }
        let rim = run
            .iter()
            .flat_map(|frame| [0.0, 1.0].map(|end| self.at(self.place(*frame) + end, radius(frame))));
        rim.chain(self.arc(self.span(run), SECTORS.low).rev()).chain([BREAK]).collect()
    }
}

impl Window<'_> {
    pub fn sectors(&self) -> Panel {
        self.sectors_up_to(None)
    }

    /// The fan with only the sectors up to the frame `now`, each where the whole fan has it.
    pub fn sectors_up_to(&self, now: Option<Frame<'_>>) -> Panel {
        let end = now.map_or(usize::MAX, |now| now.index() + 1);
        let speed = |frame: Frame<'_>| frame.speed().map(|speed| speed.value);
        // The radius starts a little below the speeds in focus, or a gain of a tenth would not show.
        let own = Span::around(self.focused().filter_map(speed), 8.0);
        let top = self.frames().filter_map(speed).fold(own.high, f64::max);
        let floor = (own.low - 0.6 * (top - own.low)).max(0.0);
        let step = round_step(top - floor);
        let frames = self.frames.len() as f64;
        let fan = Fan {
            first_index: self.frames[0].index(),
            frames,
            sector_deg: (MAX_SWEEP_DEG / frames).min(MAX_SECTOR_DEG),
            speeds: Span::new((floor / step).floor() * step, top),
        };

        let title = if fan.speeds.low > 0.0 {
            say!(self.language, "panel-fan-from", speed = fixed(fan.speeds.low, 0))
        } else {
            say!(self.language, "panel-fan")
        };
        let mut panel = Panel { axes: Axes::Hidden, ..Panel::new(&title, SECTORS, SECTORS) };
        let mut grown: Vec<(Ink, Vec<DVec2>)> = Vec::new();
        for (ink, name) in zone_inks(self.language) {
            let runs = self.runs(|frame| zone_ink(frame) == Some(ink) && frame.speed().is_some());
            // The layer is added whole, so that the legend and the size are those of the whole fan.
            panel.add(&name, Shape::Area(1.0), ink, runs.iter().flat_map(|run| fan.sectors(run)));
            let so_far = runs.iter().map(|run| &run[..run.partition_point(|frame| frame.index() < end)]);
            grown
                .push((ink, so_far.filter(|run| !run.is_empty()).flat_map(|run| fan.sectors(run)).collect()));
        }
        let ground = self.runs(|frame| frame.on_ground() == Some(true));
        let contacts = self.runs(|frame| frame.contact().is_some());
        for (name, ink, ring, runs) in [
            (say!(self.language, "legend-ground"), Ink::Ground, GROUND_RING, ground),
            (say!(self.language, "legend-contact"), Ink::Contact, CONTACT_RING, contacts),
        ] {
            panel.add(
                &name,
                Shape::Area(1.0),
                ink,
                runs.into_iter().flat_map(|run| fan.piece(fan.span(run), ring)),
            );
        }
        let rings = (1..=5).map(|ring| fan.speeds.low + step * f64::from(ring)).filter(|speed| *speed <= top);
        for speed in rings {
            // The rings run on past the last sector, to their labels.
            let frames = Span::new(0.0, frames + 14.0 / fan.sector_deg);
            panel.line("", Stroke::Thin, Ink::Faint, fan.arc(frames, fan.radius(speed)));
            panel.note(&fixed(speed, 0), Ink::Muted, fan.at(frames.high, fan.radius(speed)));
        }
        for (frame, name) in self.moments() {
            let Some(speed) = speed(frame) else { continue };
            panel.mark(&name, fan.at(fan.place(frame) + 0.5, fan.radius(speed)));
            panel.layers.last_mut().into_iter().for_each(|mark| mark.shown = (frame.index() < end).into());
        }
        let drawn = |axis: usize| {
            Span::around(panel.layers.iter().flat_map(|layer| &layer.points).map(|point| point[axis]), 1.0)
        };
        (panel.x, panel.y) = (drawn(0).padded(0.07), drawn(1).padded(0.07));
        if let Some(now) = now {
            for (ink, points) in grown {
                let whole =
                    panel.layers.iter().position(|layer| layer.ink == ink && layer.shape == Shape::Area(1.0));
                let Some(at) = whole else { continue };
                let so_far = Layer { points, ..panel.layers[at].clone() };
                panel.layers[at].shown = 0;
                panel.layers.insert(at + 1, so_far);
            }
            let hand = [GROUND_RING.low, SECTORS.high].map(|radius| fan.at(fan.place(now) + 1.0, radius));
            panel.line("", Stroke::Thin, Ink::Text, hand);
            let value = speed(now).map(|speed| fixed(speed, 0));
            panel.add("", Shape::Text(or_unknown(value), 36.0), Ink::Text, [DVec2::ZERO]);
        }
        panel
    }
}
