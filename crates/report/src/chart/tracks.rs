//! Several lines side by side: their view, their keys, and their paths from above and from the side.

use glam::{DVec2, DVec3};
use kzdem_analysis::{Frame, LineFrame, Tip};
use kzdem_physics::{Buttons, Hull};

use super::figure::{Axes, BREAK, Panel, Shape, Span, Stroke, point, rectangle};
use super::theme::Ink;
use super::timeline::key_name;
use crate::keys::KEYS;
use crate::{Language, say};

/// A panel of paths shows at least this many units.
const MIN_EXTENT: f64 = 24.0;

/// One frame of a track.
#[derive(Clone, Copy)]
struct Step {
    frame: f64,
    yaw_deg: f64,
    /// Absent where the command is unknown.
    seconds: Option<f64>,
    keys: Buttons,
    /// The origin, at the height of the feet.
    feet: Option<DVec3>,
    speed: Option<f64>,
}

/// What the player did, or a line would do.
pub(super) struct Track {
    name: String,
    ink: Ink,
    stroke: Stroke,
    steps: Vec<Step>,
}

impl Track {
    pub fn of_player<'a>(language: Language, frames: impl Iterator<Item = Frame<'a>>) -> Self {
        let step = |frame: Frame<'_>| Step {
            frame: frame.number().into(),
            yaw_deg: frame.command().map_or(frame.yaw_deg(), |command| command.yaw_deg),
            seconds: frame.command().map(|command| command.seconds()),
            keys: frame.keys().unwrap_or(Buttons::empty()),
            feet: frame.origin().zip(frame.feet_z()).map(|(origin, z)| origin.with_z(z)),
            speed: frame.speed().map(|speed| speed.value),
        };
        let name = say!(language, "legend-you");
        Self { name, ink: Ink::Text, stroke: Stroke::Solid, steps: frames.map(step).collect() }
    }

    pub fn of_line(name: String, ink: Ink, stroke: Stroke, frames: &[LineFrame]) -> Self {
        let step = |LineFrame { frame, command, player, .. }: &LineFrame| Step {
            frame: (*frame).into(),
            yaw_deg: command.yaw_deg,
            seconds: Some(command.seconds()),
            keys: command.buttons,
            feet: Some(player.origin.with_z(player.feet_z())),
            speed: Some(player.speed()),
        };
        Self { name, ink, stroke, steps: frames.iter().map(step).collect() }
    }

    /// The view less `ahead_deg`, with no jump at a full turn, starting within half a turn of `near_deg`.
    fn views(&self, ahead_deg: f64, near_deg: f64) -> Vec<DVec2> {
        let mut view_deg = near_deg;
        let view = |step: &Step| {
            view_deg += wrapped_deg(step.yaw_deg - ahead_deg - view_deg);
            DVec2::new(step.frame, view_deg)
        };
        self.steps.iter().map(view).collect()
    }

    /// In degrees per second.
    fn turn_rates(&self) -> Vec<DVec2> {
        let rate = |pair: &[Step]| {
            let seconds = pair[1].seconds.filter(|seconds| *seconds > 0.0);
            point(
                pair[1].frame,
                seconds.map(|seconds| wrapped_deg(pair[1].yaw_deg - pair[0].yaw_deg) / seconds),
            )
        };
        self.steps.windows(2).map(rate).collect()
    }

    fn held(&self, key: Buttons) -> impl Iterator<Item = Span> {
        let runs = self.steps.split(move |step| !step.keys.contains(key)).filter(|run| !run.is_empty());
        runs.map(|run| Span::new(run[0].frame - 0.5, run[run.len() - 1].frame + 0.5))
    }
}

fn wrapped_deg(angle_deg: f64) -> f64 {
    (angle_deg + 180.0).rem_euclid(360.0) - 180.0
}

/// Tracks that start together.
pub(super) struct Tracks<'a> {
    pub language: Language,
    /// Those that a hand can play, from the front to the back. All panels show them.
    pub hands: Vec<Track>,
    /// Those of which only the path is shown.
    pub others: Vec<Track>,
    /// Changes to the first of `hands`.
    pub tips: &'a [Tip],
    /// The zero of the paths.
    pub zero: DVec3,
    /// The level direction of travel, which is to the right in the paths and 0° in the view.
    pub ahead: DVec2,
    /// The outlines of ramps and walls, where the origin of a standing player meets them.
    pub surfaces: &'a [Vec<DVec3>],
    /// The frames in which the first of `hands` was on one.
    pub contacts: Vec<Span>,
    /// Frames of the first of `hands` that get a label on its path.
    pub moments: Vec<(i32, String)>,
    pub x_title: String,
}

impl Tracks<'_> {
    /// The hand on the left and the paths on the right.
    pub fn columns(&self) -> Vec<(f64, Vec<Panel>)> {
        let x = self.x_span();
        vec![
            (1.35, vec![self.view(x).weighing(1.5), self.turn_rate(x), self.speed(x), self.keys(x)]),
            (1.0, vec![self.top_view(), self.side_view()]),
        ]
    }

    fn x_span(&self) -> Span {
        let steps = self.hands.iter().flat_map(|track| &track.steps);
        Span::around(steps.flat_map(|step| [step.frame - 0.5, step.frame + 0.5]), 10.0)
    }

    /// A curve for each hand. Only the first panel of a column names them.
    fn timeline(
        &self,
        title: &str,
        x: Span,
        has_legend: bool,
        curves: Vec<Vec<DVec2>>,
        more: &[DVec2],
    ) -> Panel {
        let values = curves.iter().flatten().chain(more).map(|point| point.y);
        let mut panel = Panel::new(title, x, Span::around(values, 4.0).padded(0.12));
        let name = |name: &str| if has_legend { name.to_owned() } else { String::new() };
        panel.shade(
            &name(&say!(self.language, "legend-contact")),
            Ink::Contact,
            self.contacts.iter().copied(),
        );
        for (track, curve) in self.hands.iter().zip(curves).rev() {
            panel.line(&name(&track.name), track.stroke, track.ink, curve);
        }
        panel
    }

    pub fn view(&self, x: Span) -> Panel {
        let ahead_deg = self.ahead.to_angle().to_degrees();
        let first_view = self.hands.first().and_then(|own| own.views(ahead_deg, 0.0).first().copied());
        let views = |track: &Track| track.views(ahead_deg, first_view.map_or(0.0, |view| view.y));
        let with_tip = |tip: &Tip| {
            let mut curve = views(&Track::of_line(String::new(), Ink::Loss, Stroke::Solid, &tip.frames));
            curve.retain(|view| tip_span(tip).contains(view.x) && tip.turn_deg.is_some());
            curve.push(BREAK);
            curve
        };
        let changed: Vec<DVec2> = self.tips.iter().flat_map(with_tip).collect();
        let title = say!(self.language, "panel-own-view");
        let mut panel = self.timeline(&title, x, true, self.hands.iter().map(views).collect(), &changed);
        self.mark_tips(&mut panel);
        panel.line(&say!(self.language, "legend-with-tip"), Stroke::Solid, Ink::Loss, changed);
        panel
    }

    /// Makes room at the top for a numbered bar over the frames of each tip.
    fn mark_tips(&self, panel: &mut Panel) {
        let row = 0.16 * panel.y.length();
        let floor = panel.y.high;
        let mut ends: Vec<Vec<Span>> = Vec::new();
        for (number, tip) in (1_usize..).zip(self.tips) {
            let span = tip_span(tip);
            let is_clear = |other: &Span| other.high <= span.low || span.high <= other.low;
            let level = ends.iter().position(|taken| taken.iter().all(is_clear)).unwrap_or(ends.len());
            ends.resize(ends.len().max(level + 1), Vec::new());
            ends[level].push(span);
            let y = floor + (level as f64 + 0.1) * row;
            let bar = Span::new(y - 0.12 * row, y + 0.12 * row);
            panel.add("", Shape::Area(0.8), Ink::Loss, rectangle(span.padded(-0.02), bar));
            panel.note(&format!(" {number} "), Ink::Loss, DVec2::new(span.at(0.5), y));
        }
        panel.y.high += (ends.len() as f64 - 0.2).max(0.0) * row;
    }

    fn turn_rate(&self, x: Span) -> Panel {
        let rates = self.hands.iter().map(Track::turn_rates).collect();
        self.timeline(&say!(self.language, "panel-turn-rate"), x, false, rates, &[])
    }

    fn speed(&self, x: Span) -> Panel {
        let speeds = |track: &Track| track.steps.iter().map(|step| point(step.frame, step.speed)).collect();
        self.timeline(
            &say!(self.language, "panel-speed"),
            x,
            false,
            self.hands.iter().map(speeds).collect(),
            &[],
        )
    }

    /// A row for each key, with a bar for each hand.
    fn keys(&self, x: Span) -> Panel {
        let is_used = |key: Buttons| {
            key != Buttons::JUMP && self.hands.iter().any(|track| track.held(key).next().is_some())
        };
        let keys: Vec<_> = KEYS.into_iter().rev().filter(|(key, _)| is_used(*key)).collect();
        let mut names: Vec<String> =
            keys.iter().map(|&(key, letter)| key_name(self.language, key, letter)).collect();
        if names.is_empty() {
            names.push(say!(self.language, "key-none"));
        }
        let mut panel = Panel::new("", x, Span::new(-0.5, names.len() as f64 - 0.5)).over(&self.x_title);
        let height = 0.8 / self.hands.len() as f64;
        for (row, &(key, _)) in keys.iter().enumerate() {
            for (at, track) in self.hands.iter().enumerate() {
                let top = row as f64 + 0.4 - at as f64 * height;
                let bars = track.held(key).flat_map(|x| rectangle(x, Span::new(top - 0.9 * height, top)));
                panel.add("", Shape::Area(0.85), track.ink, bars);
            }
        }
        Panel { axes: Axes::Rows(names), ..panel }
    }

    fn top_view(&self) -> Panel {
        self.paths(&say!(self.language, "panel-from-above"), true, |place| place.truncate())
    }

    fn side_view(&self) -> Panel {
        self.paths(&say!(self.language, "panel-from-the-side"), false, |place| DVec2::new(place.x, place.z))
    }

    /// `flatten` is given places with x ahead, y to the left and z up.
    fn paths(&self, title: &str, has_legend: bool, flatten: impl Fn(DVec3) -> DVec2) -> Panel {
        let project = |feet: DVec3| {
            let offset = feet - self.zero;
            flatten(DVec2::new(self.ahead.x, -self.ahead.y).rotate(offset.truncate()).extend(offset.z))
        };
        let path = |track: &Track| {
            track.steps.iter().map(|step| step.feet.map_or(BREAK, project)).collect::<Vec<_>>()
        };
        let tracks = || self.hands.iter().chain(&self.others);
        let [x, y] = [(0, 0.05), (1, 0.18)].map(|(axis, room)| {
            Span::around(tracks().flat_map(path).map(|place| place[axis]), MIN_EXTENT).padded(room)
        });
        let mut panel = Panel::new(title, x, y).over(&say!(self.language, "axis-along"));
        let name = |name: &str| if has_legend { name.to_owned() } else { String::new() };
        let to_feet = DVec3::Z * Hull::Standing.half_size().z;
        for outline in self.surfaces {
            let corners = outline.iter().map(|&corner| project(corner - to_feet));
            let is_wall = matches!(outline[..], [a, b, c, ..] if (b - a).cross(c - a).normalize_or_zero().z.abs() < 0.01);
            let surface =
                if is_wall { say!(self.language, "legend-wall") } else { say!(self.language, "legend-ramp") };
            // From above a wall has no area.
            if is_wall && has_legend {
                panel.line(&surface, Stroke::Thick, Ink::Contact, corners);
            } else {
                panel.add(&name(&surface), Shape::Area(0.2), Ink::Contact, corners);
            }
        }
        for track in tracks().rev() {
            panel.line(&name(&track.name), track.stroke, track.ink, path(track));
        }
        for (number, label) in &self.moments {
            let step = self.hands[0].steps.iter().find(|step| step.frame == f64::from(*number));
            panel.mark(label, step.and_then(|step| step.feet).map_or(BREAK, project));
        }
        panel
    }
}

fn tip_span(tip: &Tip) -> Span {
    Span::new(f64::from(tip.first_frame) - 1.0, tip.last_frame.into())
}

/// The tips as they stand under a chart, with the numbers that mark them in it.
pub(super) fn numbered(tips: Vec<String>) -> Vec<String> {
    (1..).zip(tips).map(|(number, tip): (usize, String)| format!("{number}. {tip}")).collect()
}
