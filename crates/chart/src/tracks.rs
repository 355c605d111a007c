//! Several lines side by side: their view, their keys, and their paths from above and from the side.

use glam::{DVec2, DVec3};
use kzdem_analysis::Frame;
use kzdem_coach::{LineFrame, Tip};
use kzdem_physics::{Buttons, Hull, wrapped_deg};

use super::figure::{Axes, BREAK, Panel, Shape, Span, Stroke, point, rectangle};
use super::theme::Ink;
use super::timeline::key_name;
use kzdem_report::keys::KEYS;
use kzdem_report::{Language, say};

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
    speed_3d: Option<f64>,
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
            speed_3d: frame.speed_3d().map(|speed| speed.value),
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
            speed_3d: Some(player.velocity.length()),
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
    /// The speed that is shown is the 3-D one, by which a ride is judged.
    pub is_ride: bool,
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

    /// A curve for each hand, over the contacts. Only the first panel of a column names them.
    fn timeline(&self, mut panel: Panel, has_legend: bool, curves: Vec<Vec<DVec2>>) -> Panel {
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

    /// The stretch of `curve` that each tip about the view changes.
    fn with_tips(&self, curve: impl Fn(&Track) -> Vec<DVec2>) -> Vec<DVec2> {
        let changed = |tip: &Tip| {
            let points = curve(&Track::of_line(String::new(), Ink::Loss, Stroke::Solid, &tip.frames));
            let span = tip_span(tip);
            points.into_iter().filter(move |point| span.contains(point.x)).chain([BREAK])
        };
        self.tips.iter().filter(|tip| tip.turn_deg.is_some()).flat_map(changed).collect()
    }

    pub fn view(&self, x: Span) -> Panel {
        let ahead_deg = self.ahead.to_angle().to_degrees();
        let first_view = self.hands.first().and_then(|own| own.views(ahead_deg, 0.0).first().copied());
        let views = |track: &Track| track.views(ahead_deg, first_view.map_or(0.0, |view| view.y));
        let curves: Vec<_> = self.hands.iter().map(views).collect();
        let changed = self.with_tips(views);
        let y = scale(curves.iter().flatten().chain(&changed));
        let mut panel = Panel::new(&say!(self.language, "panel-own-view"), x, y);
        self.mark_tips(&mut panel);
        // Behind the player's own, which a small change would hide.
        panel.line(&say!(self.language, "legend-with-tip"), Stroke::Solid, Ink::Loss, changed);
        self.timeline(panel, true, curves)
    }

    /// Makes room at the top for a bar over the frames of each tip, with its number beside it.
    fn mark_tips(&self, panel: &mut Panel) {
        let row = 0.16 * panel.y.length();
        let number_width = 0.04 * panel.x.length();
        let floor = panel.y.high;
        let mut numbers_x: Vec<f64> = Vec::new();
        let mut levels: Vec<Vec<Span>> = Vec::new();
        for (number, tip) in (1_usize..).zip(self.tips) {
            let span = tip_span(tip);
            // Rows are lower than a number is high, so no two numbers may stand one over the other.
            let is_free = |x: &f64| {
                panel.x.padded(-0.01).contains(*x)
                    && numbers_x.iter().all(|other| (other - x).abs() >= 0.8 * number_width)
            };
            let mut beside = [0.5, 1.5, 2.5]
                .into_iter()
                .flat_map(|step| [span.low - step * number_width, span.high + step * number_width]);
            let within = || (1..4).map(|quarter| span.at(f64::from(quarter) / 4.0)).find(is_free);
            let number_x = beside.find(is_free).or_else(within).unwrap_or(span.at(0.5));
            numbers_x.push(number_x);
            let taken = Span::around(
                [span.low, span.high, number_x - number_width / 2.0, number_x + number_width / 2.0],
                0.0,
            );
            let is_clear = |other: &Span| other.high <= taken.low || taken.high <= other.low;
            let level = levels.iter().position(|others| others.iter().all(is_clear)).unwrap_or(levels.len());
            levels.resize(levels.len().max(level + 1), Vec::new());
            levels[level].push(taken);
            let y = floor + (level as f64 + 0.1) * row;
            panel.add(
                "",
                Shape::Area(0.8),
                Ink::Loss,
                rectangle(span, Span::new(y - 0.12 * row, y + 0.12 * row)),
            );
            panel.note(&number.to_string(), Ink::Loss, DVec2::new(number_x, y));
        }
        panel.y.high += (levels.len() as f64 - 0.2).max(0.0) * row;
    }

    fn turn_rate(&self, x: Span) -> Panel {
        let rates: Vec<_> = self.hands.iter().map(Track::turn_rates).collect();
        let changed = self.with_tips(Track::turn_rates);
        let y = scale(rates.iter().flatten().chain(&changed));
        let mut panel = Panel::new(&say!(self.language, "panel-turn-rate"), x, y);
        panel.line("", Stroke::Solid, Ink::Loss, changed);
        self.timeline(panel, false, rates)
    }

    fn speed(&self, x: Span) -> Panel {
        let speed = |step: &Step| point(step.frame, if self.is_ride { step.speed_3d } else { step.speed });
        let speeds: Vec<Vec<_>> =
            self.hands.iter().map(|track| track.steps.iter().map(speed).collect()).collect();
        let title = if self.is_ride {
            say!(self.language, "panel-speed-3d")
        } else {
            say!(self.language, "panel-speed")
        };
        self.timeline(Panel::new(&title, x, scale(speeds.iter().flatten())), false, speeds)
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

    pub fn top_view(&self) -> Panel {
        let panel = self.paths(&say!(self.language, "panel-from-above"), true, |place| place.truncate());
        panel.over(&say!(self.language, "axis-along"))
    }

    pub fn side_view(&self) -> Panel {
        // In the open a line may fly another way, and would look short if only its way ahead were drawn.
        let is_open = self.surfaces.is_empty();
        let flatten =
            |place: DVec3| DVec2::new(if is_open { place.truncate().length() } else { place.x }, place.z);
        let mut panel = self.paths(&say!(self.language, "panel-from-the-side"), false, flatten);
        // A duck in the air lifts the feet at once, which would look like a fault of the drawing.
        let own = &self.hands[0];
        let duck = own.held(Buttons::DUCK).last().and_then(|held| {
            own.steps
                .iter()
                .skip(1)
                .find(|step| held.contains(step.frame))
                .filter(|step| step.frame - held.low < 1.0)
        });
        if let Some(feet) = duck.and_then(|step| step.feet) {
            panel.mark(&say!(self.language, "key-duck"), flatten(self.place(feet)));
        }
        panel.over(&if is_open {
            say!(self.language, "axis-from-take-off")
        } else {
            say!(self.language, "axis-along")
        })
    }

    /// Where `feet` are with x ahead, y to the left and z up.
    fn place(&self, feet: DVec3) -> DVec3 {
        let offset = feet - self.zero;
        DVec2::new(self.ahead.x, -self.ahead.y).rotate(offset.truncate()).extend(offset.z)
    }

    /// The view from above names the lines, and the one from the side what they touch.
    fn paths(&self, title: &str, is_from_above: bool, flatten: impl Fn(DVec3) -> DVec2) -> Panel {
        let project = |feet: DVec3| flatten(self.place(feet));
        let path = |track: &Track| {
            track.steps.iter().map(|step| step.feet.map_or(BREAK, project)).collect::<Vec<_>>()
        };
        let tracks = || self.hands.iter().chain(&self.others);
        let [x, y] = [(0, 0.05), (1, 0.18)].map(|(axis, room)| {
            Span::around(tracks().flat_map(path).map(|place| place[axis]), MIN_EXTENT).padded(room)
        });
        let mut panel = Panel::new(title, x, y);
        let to_feet = DVec3::Z * Hull::Standing.half_size().z;
        for outline in self.surfaces {
            let corners = outline.iter().map(|&corner| project(corner - to_feet));
            let is_wall = matches!(outline[..], [a, b, c, ..] if (b - a).cross(c - a).normalize_or_zero().z.abs() < 0.01);
            let surface =
                if is_wall { say!(self.language, "legend-wall") } else { say!(self.language, "legend-ramp") };
            // From above a wall has no area.
            if is_wall && is_from_above {
                panel.line("", Stroke::Thick, Ink::Contact, corners);
            } else {
                panel.add(if is_from_above { "" } else { &surface }, Shape::Area(0.2), Ink::Contact, corners);
            }
        }
        for track in tracks().rev() {
            panel.line(if is_from_above { &track.name } else { "" }, track.stroke, track.ink, path(track));
        }
        for (number, label) in &self.moments {
            let step = self.hands[0].steps.iter().find(|step| step.frame == f64::from(*number));
            panel.mark(label, step.and_then(|step| step.feet).map_or(BREAK, project));
        }
        panel
    }
}

fn scale<'a>(points: impl Iterator<Item = &'a DVec2>) -> Span {
    Span::around(points.map(|point| point.y), 4.0).padded(0.12)
}

fn tip_span(tip: &Tip) -> Span {
    Span::new(f64::from(tip.first_frame) - 1.0, tip.last_frame.into())
}

/// The tips as they stand under a chart, with the numbers that mark them in it.
pub(super) fn numbered(tips: Vec<String>) -> Vec<String> {
    (1..).zip(tips).map(|(number, tip): (usize, String)| format!("{number}. {tip}")).collect()
}
