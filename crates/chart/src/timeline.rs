//! The panels that have frames along x.

use glam::DVec2;
use kzdem_analysis::{Contact, Estimate, Frame, Surface, Zone};
use kzdem_coach::LineFrame;
use kzdem_physics::Buttons;
use kzdem_physics::theory::Air;

use super::figure::{Axes, BREAK, Panel, Shape, Span, Stroke, point, rectangle};
use super::theme::Ink;
use super::window::{Window, x, zone_ink, zone_inks};
use kzdem_report::digits::fixed;
use kzdem_report::keys::KEYS;
use kzdem_report::{Language, say};

/// With more frames than this, dots would only hide each other.
const MAX_DOTTED_FRAMES: usize = 600;
/// The top of the range that gains is only kept in view if it is this near the rest.
const MAX_SPARE_DEG: f64 = 10.0;
/// A u that lost speed is what a player looks for, so the scale grows by up to this much to hold it.
const MAX_MISTAKE_DEG: f64 = 20.0;

impl Window<'_> {
    /// An empty panel with the contacts shaded. The one with the legend also has a bar under the ground frames.
    fn panel(&self, title: &str, y: Span, has_legend: bool) -> Panel {
        let mut panel = Panel::new(title, self.x_span(), y);

        let ground = self.spans(|frame| frame.on_ground() == Some(true)).into_iter().filter(|_| has_legend);
        panel.add(
            &say!(self.language, "legend-on-ground"),
            Shape::Area(0.9),
            Ink::Ground,
            ground.flat_map(|x| rectangle(x, Span::new(y.low, y.at(0.035)))),
        );
        let name = if has_legend { say!(self.language, "legend-contact") } else { String::new() };
        panel.shade(&name, Ink::Contact, self.spans(|frame| frame.contact().is_some()));
        self.moments().iter().for_each(|(frame, _)| panel.guide(x(*frame)));
        panel
    }

    /// Each optimum's line, in one layer.
    fn optimum(&self, value: impl Fn(&LineFrame) -> Option<f64>) -> Vec<DVec2> {
        let lines = self.comparisons.iter().map(|comparison| &comparison.optimum.line);
        lines
            .flat_map(|line| line.iter().map(|step| point(step.frame.into(), value(step))).chain([BREAK]))
            .collect()
    }

    /// A value with its bounds.
    fn curve(&self, panel: &mut Panel, name: &str, ink: Ink, value: impl Fn(Frame<'_>) -> Option<Estimate>) {
        let bounds =
            self.frames().map(|frame| value(frame).map(|value| (x(frame), Span::new(value.low, value.high))));
        panel.band("", ink, 0.3, bounds);
        panel.line(
            name,
            Stroke::Solid,
            ink,
            self.frames().map(|frame| point(x(frame), value(frame).map(|value| value.value))),
        );
    }

    fn stored(&self, panel: &mut Panel, name: &str, value: impl Fn(Frame<'_>) -> Option<f64>) {
        panel.line(name, Stroke::Thin, Ink::Faint, self.frames().map(|frame| point(x(frame), value(frame))));
    }

    /// A speed over the window, beside that of the optimum.
    fn speed_panel(
        &self,
        title: &str,
        is_marked: bool,
        value: impl Fn(Frame<'_>) -> Option<Estimate>,
        optimum: Vec<DVec2>,
    ) -> Panel {
        // Friction after a landing would flatten the rest.
        let is_braking = |frame: &Frame<'_>| frame.index() >= self.focus.end && frame.walked();
        let values =
            self.frames().filter(|frame| !is_braking(frame)).filter_map(&value).map(|value| value.value);
        let y = Span::around(values.chain(optimum.iter().map(|point| point.y)), 4.0).padded(0.12);
        let mut panel = self.panel(title, y, is_marked);
        let name = if is_marked { say!(self.language, "legend-optimum") } else { String::new() };
        panel.line(&name, Stroke::Dashed, Ink::Optimum, optimum);
        self.curve(&mut panel, "", Ink::Text, &value);
        for (frame, name) in self.moments().iter().filter(|_| is_marked) {
            panel.mark(name, point(x(*frame), value(*frame).map(|value| value.value)));
        }
        panel.excuse =
            self.frames().all(|frame| value(frame).is_none()).then(|| say!(self.language, "excuse-unknown"));
        panel
    }

    pub fn speed(&self) -> Panel {
        self.speed_panel(
            &say!(self.language, "panel-speed"),
            true,
            |frame| frame.speed(),
            self.optimum(|step| Some(step.player.speed())),
        )
    }

    pub fn speed_3d(&self) -> Panel {
        self.speed_panel(
            &say!(self.language, "panel-speed-3d"),
            true,
            |frame| frame.speed_3d(),
            self.optimum(|step| Some(step.player.velocity.length())),
        )
    }

    pub fn vertical_speed(&self) -> Panel {
        self.speed_panel(
            &say!(self.language, "panel-vertical-speed"),
            false,
            |frame| frame.vz(),
            self.optimum(|step| Some(step.player.velocity.z)),
        )
    }

    /// u is near 30° on the ground and near 90° in the air, so each gets a panel if the focus has both.
    pub fn angles(&self) -> Vec<Panel> {
        let count = |walked: bool| {
            self.focused().filter(|frame| frame.walked() == walked && frame.u_deg().is_some()).count()
        };
        let (ground, air) = (count(true), count(false));
        let has_both = ground.min(air) >= 4;
        [true, false]
            .into_iter()
            .filter(|&walked| has_both || walked == (ground > air))
            .map(|walked| self.angle(walked))
            .collect()
    }

    pub fn angle(&self, walked: bool) -> Panel {
        let u = |frame: Frame<'_>| frame.u_deg().filter(|_| frame.walked() == walked).map(|u| u.value);
        let angles = |frame: Frame<'_>| frame.gaining_angles().filter(|_| frame.walked() == walked);
        let optimum = self.optimum(|step| step.u_deg.filter(|_| step.player.on_ground == walked));

        // A few frames of a change of keys, or of a start from rest, must not flatten the rest.
        let own = usual(self.focused().filter_map(u));
        let aims =
            usual(self.focused().filter_map(angles).flat_map(|angles| [angles.min_deg, angles.best_deg]));
        let y =
            Span::around(own.into_iter().chain(aims).chain(usual(optimum.iter().map(|point| point.y))), 1.0);
        let tops = self
            .focused()
            .filter_map(angles)
            .map(|angles| angles.max_deg)
            .filter(|top| *top < y.high + MAX_SPARE_DEG);
        let losing = self.focused().filter(|frame| frame.zone() == Some(Zone::Loss));
        let mistakes = losing.filter_map(u).filter(|u_deg| *u_deg < y.high + MAX_MISTAKE_DEG);
        let y = Span::around(tops.chain(mistakes).chain([y.low, y.high]), 2.0).padded(0.12);
        let y = Span::new(y.low.max(-0.03 * y.length()), y.high);

        let title =
            if walked { say!(self.language, "panel-u-ground") } else { say!(self.language, "panel-u-air") };
        let mut panel = self.panel(&title, y, false);
        let range = self
            .frames()
            .map(|frame| angles(frame).map(|angles| (x(frame), Span::new(angles.min_deg, angles.max_deg))));
        panel.band(&say!(self.language, "legend-gaining-range"), Ink::Fair, 0.25, range);
        // On a slope the u that gains most in one frame is not the one to aim for: the line's height matters too.
        let peak =
            |frame: Frame<'_>| angles(frame).filter(|_| !frame.contact().is_some_and(Contact::is_on_slope));
        let best = self.frames().map(|frame| point(x(frame), peak(frame).map(|angles| angles.best_deg)));
        panel.line(&say!(self.language, "legend-best"), Stroke::Thin, Ink::Text, best);
        panel.line("", Stroke::Dashed, Ink::Optimum, optimum);
        // What is off the scale is shown on its edge.
        let place = |frame: Frame<'_>| point(x(frame), u(frame).map(|u| u.clamp(y.low, y.high)));
        if self.frames.len() <= MAX_DOTTED_FRAMES {
            let radius = (450.0 / self.frames.len() as f64).clamp(2.5, 5.0);
            for (ink, name) in zone_inks(self.language) {
                panel.add(
                    &name,
                    Shape::Dots(radius),
                    ink,
                    self.frames().filter(|frame| zone_ink(*frame) == Some(ink)).map(place),
                );
            }
        } else {
            let steps: Vec<_> =
                self.frames().map(|frame| (place(frame), zone_ink(frame).unwrap_or(Ink::NoKey))).collect();
            panel.inked_line(Stroke::Solid, &zone_inks(self.language)[..3], &steps);
        }
        let own = || self.focused().filter_map(|frame| Some((frame, u(frame)?)));
        let ends = [own().max_by(|a, b| a.1.total_cmp(&b.1)), own().min_by(|a, b| a.1.total_cmp(&b.1))];
        for (frame, u_deg) in ends.into_iter().flatten().filter(|(_, u_deg)| !y.contains(*u_deg)) {
            let arrow = if u_deg > y.high { '↑' } else { '↓' };
            panel.note(&format!("{arrow} {}°", fixed(u_deg, 0)), Ink::Muted, place(frame));
        }
        let is_known = self.focused().any(|frame| frame.zone().is_some());
        let excuse =
            if is_known { say!(self.language, "excuse-no-u") } else { say!(self.language, "excuse-unknown") };
        panel.excuse = self.focused().all(|frame| u(frame).is_none()).then_some(excuse);
        panel
    }

    /// The frames whose vertical gain sets a scale: the first touch of a slope, or a landing at its foot, would dwarf them.
    fn steady(&self) -> Vec<Frame<'_>> {
        let is_sliding = |frame: &Frame<'_>| {
            frame.contact().is_some_and(|contact| {
                contact.is_on_slope()
                    && frame.index() > contact.indices.start
                    && frame.number() <= contact.exit_frame
            })
        };
        let sliding: Vec<_> = self.focused().filter(is_sliding).collect();
        if sliding.is_empty() { self.focused().collect() } else { sliding }
    }

    pub fn gain(&self) -> Panel {
        let steady = self.steady();
        let gains = steady.iter().filter_map(Frame::vertical_gain).map(|gain| gain.value);
        let ceilings = steady.iter().filter_map(Frame::vertical_gain_ceiling);
        // Down to free fall, a gain is the player's doing and no outlier.
        let falls = steady.iter().filter(|frame| frame.surface() == Surface::Slope).filter_map(|frame| {
            let free_fall =
                -Air::new(frame.settings(), &frame.player()?, frame.command()?.seconds()).gravity_dv;
            Some(frame.vertical_gain()?.value)
                .filter(|gain| (free_fall..frame.vertical_gain_ceiling().unwrap_or(0.0)).contains(gain))
        });
        let y = Span::around(usual(gains).into_iter().chain(usual(ceilings)).chain(falls), 0.6).padded(0.2);
        let mut panel = self.panel(&say!(self.language, "panel-vertical-gain"), y, false);
        // A touch or a take-off is far off the scale, and a line to it would only cross the panel.
        let is_near = |gain: &f64| y.padded(1.0).contains(*gain);
        self.stored(&mut panel, &say!(self.language, "legend-stored"), |frame| {
            stored_gain(frame).filter(is_near)
        });
        panel.line(
            &say!(self.language, "legend-ceiling"),
            Stroke::Dashed,
            Ink::Loss,
            self.frames().map(|frame| point(x(frame), frame.vertical_gain_ceiling())),
        );
        self.curve(&mut panel, &say!(self.language, "legend-gain-bounds"), Ink::Gain, |frame| {
            frame.vertical_gain().filter(|gain| is_near(&gain.value))
        });
        let gain = |frame: &Frame<'_>| Some(frame.vertical_gain()?.value);
        let most =
            steady.iter().filter_map(|frame| Some((*frame, gain(frame)?))).max_by(|a, b| a.1.total_cmp(&b.1));
        let most =
            most.map(|(frame, gain)| (frame, say!(self.language, "moment-most-gain", gain = fixed(gain, 2))));
        for (frame, name) in self.moments().into_iter().chain(most.filter(|_| self.is_slide())) {
            // The touch itself is far off the scale, so it is marked where the curve begins.
            let next = self.subject.analysis().frames_in(frame.index()..frame.index() + 2);
            panel.mark(
                &name,
                point(x(frame), next.filter_map(|frame| gain(&frame)).find(|gain| y.contains(*gain))),
            );
        }
        panel
    }

    /// The bounds of the vertical gain, which are too narrow to see beside the gain itself.
    pub fn gain_error(&self) -> Panel {
        let off = |frame: Frame<'_>| {
            frame.vertical_gain().map(|gain| Span::new(gain.low - gain.value, gain.high - gain.value))
        };
        let stored = |frame: Frame<'_>| Some(stored_gain(frame)? - frame.vertical_gain()?.value);
        let widest = self.steady().into_iter().filter_map(off).flat_map(|off| [off.low, off.high]);
        let mut panel = self.panel(
            &say!(self.language, "panel-gain-error"),
            Span::around(usual(widest).into_iter().chain([-0.14, 0.14]), 0.0),
            false,
        );
        self.stored(&mut panel, &say!(self.language, "legend-stored"), stored);
        panel.band(
            &say!(self.language, "legend-error-bounds"),
            Ink::Gain,
            0.6,
            self.frames().map(|frame| Some((x(frame), off(frame)?))),
        );
        panel
    }

    pub fn slope_angle(&self) -> Panel {
        let y =
            Span::around(self.focused().filter_map(|frame| frame.y_deg()).map(|y| y.value), 5.0).padded(0.12);
        let mut panel = self.panel(&say!(self.language, "panel-y"), y, false);
        self.curve(&mut panel, "", Ink::Text, |frame| frame.y_deg());
        panel.excuse =
            self.frames().all(|frame| frame.y_deg().is_none()).then(|| say!(self.language, "excuse-no-y"));
        panel
    }

    /// Where the mouse pointed, which on a steep slide turns away from the ramp after the top.
    pub fn view(&self, contact: &Contact) -> Panel {
        let along = self.along(contact);
        let inward = -along.perp_dot(contact.normal.truncate()).signum();
        let view = |frame: Frame<'_>| {
            inward * along.angle_to(DVec2::from_angle(frame.yaw_deg().to_radians())).to_degrees()
        };
        let mut panel = self.panel(
            &say!(self.language, "panel-view"),
            Span::around(self.focused().map(view), 4.0).padded(0.12),
            false,
        );
        panel.line(
            "",
            Stroke::Solid,
            Ink::Text,
            self.frames().map(|frame| DVec2::new(x(frame), view(frame))),
        );
        panel
    }

    /// A row for each key that was held, with the axis of frames under it.
    pub fn keys(&self) -> Panel {
        let held = |&(key, name): &(_, &'static str)| {
            (
                key_name(self.language, key, name),
                self.spans(|frame| frame.keys().is_some_and(|keys| keys.contains(key))),
            )
        };
        let mut rows: Vec<_> = KEYS.iter().rev().map(held).filter(|(_, spans)| !spans.is_empty()).collect();
        if rows.is_empty() {
            rows.push((say!(self.language, "key-none"), Vec::new()));
        }
        let mut panel =
            Panel::new("", self.x_span(), Span::new(-0.5, rows.len() as f64 - 0.5)).over(&self.x_title());
        for (row, (_, spans)) in (0..).zip(&rows) {
            let y = Span::new(f64::from(row) - 0.3, f64::from(row) + 0.3);
            panel.add("", Shape::Area(0.8), Ink::Muted, spans.iter().flat_map(|&x| rectangle(x, y)));
        }
        Panel { axes: Axes::Rows(rows.into_iter().map(|(name, _)| name).collect()), ..panel }
    }
}

pub(super) fn key_name(language: Language, key: Buttons, letter: &str) -> String {
    match key {
        Buttons::DUCK => say!(language, "key-duck"),
        Buttons::JUMP => say!(language, "key-jump"),
        _ => letter.into(),
    }
}

fn stored_gain(frame: Frame<'_>) -> Option<f64> {
    Some(frame.raw_velocity()?.z - frame.previous()?.raw_velocity()?.z)
}

/// The ends of the range that holds `values`, without the few that lie far from the rest.
fn usual(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.filter(|value| value.is_finite()).collect();
    values.sort_by(f64::total_cmp);
    let tenth = values.len() / 10;
    let most = Span::around(values[tenth..values.len() - tenth].iter().copied(), 1.0).padded(0.75);
    values.retain(|value| most.contains(*value));
    values.first().into_iter().chain(values.last()).copied().collect()
}
