//! One frame as the article draws it: V, dV, gravity, their sum, and its projection onto the wall or ramp.

use glam::{DVec2, DVec3};
use kzdem_analysis::{Contact, Frame, Surface};
use kzdem_report::digits::{fixed, shown};
use kzdem_report::{Language, say};

use super::ChartError;
use super::figure::{Axes, BREAK, Figure, Panel, Shape, Span, Stroke, arc};
use super::theme::Ink;
use super::window::Window;

/// V is shortened until it is about this many times as long as what is added to it.
const V_OVER_DV: f64 = 2.4;
/// From behind it is drawn to scale up to this many times as long.
const MAX_V_ACROSS: f64 = 4.0;
/// The scene is seen from this far behind a look straight at the surface, and from this far above.
const CAMERA_DEG: [f64; 2] = [40.0, 22.0];
/// The surface is drawn with so many lines each way.
const GRID_LINES: u32 = 6;

/// The vectors of a frame, in u/s.
///
/// The game adds half of gravity before the move and half after it. As in the article, all of it comes first here, so
/// both velocities have half a frame's gravity more vz than the demo shows.
#[derive(Clone, Copy)]
struct Sum {
    before: DVec3,
    dv: DVec3,
    gravity: DVec3,
    after: DVec3,
    /// That of the one plane that clipped it.
    normal: Option<DVec3>,
}

impl Sum {
    fn of(frame: Frame<'_>) -> Option<Self> {
        let (player, seconds) =
            (frame.player().filter(|_| frame.motion().is_explained())?, frame.command()?.seconds());
        let half =
            DVec3::Z * if frame.walked() { 0.0 } else { player.half_gravity(frame.settings(), seconds) };
        let dv = frame
            .wish_direction()
            .zip(frame.dv())
            .map_or(DVec2::ZERO, |(way, dv)| way * dv.value)
            .extend(0.0);
        let stored = frame.previous()?.velocity()?;
        let after = player.velocity + if player.on_ground { DVec3::ZERO } else { half };
        let normal = frame.normal().filter(|_| frame.surface() != Surface::Multi);
        // Friction, the bhop limit and the jump itself come before the key.
        let level = frame.seen_speed().map(|speed| stored.truncate().normalize_or_zero() * speed);
        let slowed = || stored.truncate().normalize_or_zero() * ground_speed(frame).unwrap_or_default();
        let level = level.unwrap_or_else(|| if frame.walked() { slowed() } else { stored.truncate() });
        let vz = if frame.jumped() { after.z + 2.0 * half.z } else { stored.z + half.z };
        Some(Self { before: level.extend(vz), dv, gravity: -2.0 * half, after, normal })
    }

    fn total(&self) -> DVec3 {
        self.before + self.dv + self.gravity
    }

    /// Whether anything took a part of the total away.
    fn is_clipped(&self) -> bool {
        self.normal.is_some() || self.after.distance(self.total()) > 1.0
    }

    /// With V `times` shorter. A projection is linear, so the picture stays a true one of that slower player.
    fn shortened(&self, times: f64) -> Self {
        let short = Self { before: self.before / times, ..*self };
        let after = match self.normal {
            Some(normal) => short.total().reject_from_normalized(normal),
            None => short.total() + (self.after - self.total()) / times,
        };
        Self { after, ..short }
    }

    /// All arrows, as `flatten` shows them. One that is seen end on is left out.
    fn draw(&self, panel: &mut Panel, language: Language, is_named: bool, flatten: impl Fn(DVec3) -> DVec2) {
        let (pushed, least) =
            (self.before + self.dv, 0.02 * (self.dv.length() + self.gravity.length()).max(1.0));
        // The thin arrows come last, since they often lie along a thick one.
        let mut arrows = vec![
            ("V".into(), Ink::Text, Stroke::Thick, DVec3::ZERO, self.before),
            ("dV".into(), Ink::Gain, Stroke::Thick, self.before, pushed),
            (say!(language, "legend-gravity"), Ink::Loss, Stroke::Thick, pushed, self.total()),
        ];
        if self.is_clipped() {
            arrows.push((say!(language, "legend-sum"), Ink::Dead, Stroke::Solid, DVec3::ZERO, self.total()));
            arrows.push((
                say!(language, "legend-clipped"),
                Ink::Contact,
                Stroke::Solid,
                self.total(),
                self.after,
            ));
        }
        arrows.push((say!(language, "legend-new-v"), Ink::Optimum, Stroke::Solid, DVec3::ZERO, self.after));
        for (name, ink, stroke, from, to) in arrows {
            let [from, to] = [from, to].map(&flatten);
            if from.distance(to) >= least {
                panel.add("", Shape::Arrow(stroke), ink, [from, to]);
                panel.add("", Shape::Tag(name), ink, is_named.then(|| from.lerp(to, 0.55)));
            }
        }
    }
}

/// What friction leaves of the speed before a frame on the ground.
fn ground_speed(frame: Frame<'_>) -> Option<f64> {
    let ground =
        kzdem_physics::theory::Ground::new(frame.settings(), &frame.player()?, frame.command()?.seconds());
    Some(ground.after_friction(frame.previous()?.speed()?.value))
}

fn is_wall(normal: DVec3) -> bool {
    normal.z.abs() < 0.01
}

struct Diagram<'a> {
    language: Language,
    frame: Frame<'a>,
    sum: Sum,
    short: Sum,
    /// Seen from behind, the whole of V fits beside dV. Otherwise it is shortened there too.
    is_across_to_scale: bool,
    /// Level unit vectors: along the surface the way that the player goes, and into it.
    along: DVec3,
    inward: DVec3,
}

impl Diagram<'_> {
    fn surface_name(&self, normal: DVec3) -> String {
        if is_wall(normal) { say!(self.language, "legend-wall") } else { say!(self.language, "legend-ramp") }
    }

    fn in_space(&self, is_named: bool) -> Panel {
        let [behind, above] = CAMERA_DEG.map(f64::to_radians);
        let level = self.inward * behind.cos() + self.along * behind.sin();
        let (right, up) = (level.cross(DVec3::Z), DVec3::Z * above.cos() + level * above.sin());
        let flatten = |point: DVec3| DVec2::new(right.dot(point), up.dot(point));
        let mut panel =
            Panel::new(&say!(self.language, "panel-in-space"), Span::new(0.0, 1.0), Span::new(0.0, 1.0));
        panel.axes = Axes::Hidden;

        // With nothing touched, a level sheet gives the eye its bearings.
        let across = self.along.cross(self.short.normal.unwrap_or(DVec3::Z)).normalize_or(self.inward);
        let tips = [DVec3::ZERO, self.short.before, self.short.total(), self.short.after];
        let size = tips.iter().map(|tip| tip.length()).fold(10.0, f64::max);
        let [x, y] = [self.along, across]
            .map(|way| Span::around(tips.map(|tip| way.dot(tip)), 0.4 * size).padded(0.1));
        let corner = |a: f64, b: f64| flatten(self.along * x.at(a) + across * y.at(b));
        let (name, ink) = self
            .short
            .normal
            .map_or((String::new(), Ink::Grid), |normal| (self.surface_name(normal), Ink::Contact));
        panel.add(
            &name,
            Shape::Area(0.14),
            ink,
            [corner(0.0, 0.0), corner(1.0, 0.0), corner(1.0, 1.0), corner(0.0, 1.0)],
        );
        let shares = (0..=GRID_LINES).map(|line| f64::from(line) / f64::from(GRID_LINES));
        let lines = shares.flat_map(|at| {
            [corner(at, 0.0), corner(at, 1.0), BREAK, corner(0.0, at), corner(1.0, at), BREAK]
        });
        panel.line("", Stroke::Thin, Ink::Grid, lines);
        self.short.draw(&mut panel, self.language, is_named, flatten);
        panel.fit([10.0; 2], [0.03; 2]);
        panel
    }

    /// With the angles u and y.
    fn overhead(&self, is_named: bool) -> Panel {
        let flatten = |point: DVec3| DVec2::new(self.along.dot(point), DVec3::Z.cross(self.along).dot(point));
        let mut panel =
            Panel::new(&say!(self.language, "panel-vectors"), Span::new(0.0, 1.0), Span::new(0.0, 1.0));
        panel.axes = Axes::Hidden;
        let (tip, dv) = (flatten(self.short.before), flatten(self.short.dv));
        let reach = dv.length().max(0.3 * tip.length()).max(3.0);
        if let Some(normal) = self.sum.normal {
            let ends = [-0.2 * reach, tip.x.max(0.0) + 1.3 * reach];
            let name = if is_wall(normal) {
                self.surface_name(normal)
            } else {
                say!(self.language, "legend-level-line")
            };
            let depth = flatten(self.inward) * 1.15 * self.inward.dot(self.short.total()).max(reach);
            let [first, last] = ends.map(|x| DVec2::new(x, 0.0));
            panel.add("", Shape::Area(0.14), Ink::Contact, [first, last, last + depth, first + depth]);
            panel.line(&name, Stroke::Thin, Ink::Contact, [first, last]);
        }
        let wish = self.frame.wish_direction().map(|wish| flatten(wish.extend(0.0)));
        let angles = [
            ("u", self.frame.u_deg(), tip.try_normalize(), 0.35),
            ("y", self.frame.y_deg(), Some(flatten(self.inward)), 0.8),
        ];
        let mut tags = Vec::new();
        for (name, angle, from, radius) in angles {
            let (Some(angle), Some(from), Some(wish)) = (angle, from, wish) else { continue };
            let (start, sweep) = (from.to_angle(), from.angle_to(wish));
            panel.line("", Stroke::Thin, Ink::Muted, [tip + from * reach, tip, tip + wish * reach]);
            panel.line("", Stroke::Thin, Ink::Text, arc(tip, radius * reach, start, start + sweep));
            let middle = tip + DVec2::from_angle(start + sweep / 2.0) * radius * reach;
            tags.push((format!("{name} {}°", shown(angle, 1)), middle));
        }
        self.short.draw(&mut panel, self.language, is_named, flatten);
        tags.into_iter().for_each(|(text, at)| panel.add("", Shape::Tag(text), Ink::Text, [at]));
        panel.fit([10.0; 2], [0.12; 2]);
        panel
    }

    /// From behind, so that what lies along the surface is not seen.
    fn across(&self, normal: DVec3) -> Panel {
        let right = self.along.cross(DVec3::Z);
        let flatten = |point: DVec3| DVec2::new(right.dot(point), point.z);
        let sum = if self.is_across_to_scale { &self.sum } else { &self.short };
        let tips = [DVec3::ZERO, sum.before, sum.before + sum.dv, sum.total(), sum.after].map(flatten);
        let [x, y] = [0, 1].map(|axis| Span::around(tips.map(|tip| tip[axis]), 10.0).padded(0.15));
        let mut panel = if self.is_across_to_scale {
            let panel = Panel::new(&say!(self.language, "panel-across"), x, y);
            Panel { axes: Axes::Square, ..panel.over(&say!(self.language, "axis-to-the-right")) }
        } else {
            Panel { axes: Axes::Hidden, ..Panel::new(&say!(self.language, "panel-across-short"), x, y) }
        };
        let (on, out) = (tips[4], flatten(normal).normalize_or(DVec2::Y) * 20.0 * (x.length() + y.length()));
        panel.add(
            "",
            Shape::Area(0.14),
            Ink::Contact,
            [on + out.perp(), on - out.perp(), on - out.perp() - out, on + out.perp() - out],
        );
        sum.draw(&mut panel, self.language, false, flatten);
        panel
    }

    /// Each length, to scale.
    fn notes(&self, times: f64) -> Vec<String> {
        let (language, sum) = (self.language, &self.sum);
        let length = |vector: DVec3| fixed(vector.length(), 1);
        let mut terms = vec![say!(
            language,
            "term-v",
            value = length(sum.before),
            state = if self.frame.walked() { "ground" } else { "air" }
        )];
        terms.push(format!("dV {}", length(sum.dv)));
        terms.extend(
            (sum.gravity != DVec3::ZERO)
                .then(|| format!("{} {}", say!(language, "legend-gravity"), length(sum.gravity))),
        );
        if sum.is_clipped() {
            terms.push(format!("{} {}", say!(language, "legend-sum"), length(sum.total())));
            terms.push(format!("{} {}", say!(language, "legend-clipped"), length(sum.after - sum.total())));
        }
        terms.push(format!("{} {}", say!(language, "legend-new-v"), length(sum.after)));
        let mut notes = vec![say!(language, "note-lengths", terms = language.phrases(terms))];
        let views = if self.is_across_to_scale { "some" } else { "all" };
        notes.extend((times > 1.0).then(|| say!(language, "note-shortened", views, times = fixed(times, 0))));
        notes
    }
}

impl Window<'_> {
    /// The lowest point of a slide that goes down and up again, or else the middle of the contact or of the focus.
    fn telling_frame(&self) -> Option<Frame<'_>> {
        let contact = self.main_contact();
        let dips = |slide: &&Contact| {
            slide.is_on_slope() && (slide.first_frame + 1..slide.last_frame).contains(&slide.lowest.frame)
        };
        let lowest = contact
            .filter(dips)
            .and_then(|slide| self.focused().find(|frame| frame.number() == slide.lowest.frame));
        let is_inside =
            |frame: &Frame<'_>| contact.is_none_or(|contact| contact.indices.contains(&frame.index()));
        let inside: Vec<Frame<'_>> = self.focused().filter(is_inside).collect();
        lowest.or(inside.get(inside.len() / 2).copied())
    }

    /// The diagram of its one frame or, of more, of the one that tells most.
    pub fn diagram(&self) -> Result<Figure, ChartError> {
        let frame = self.telling_frame().ok_or(ChartError::NoFrames)?;
        let sum = Sum::of(frame).ok_or(ChartError::UnknownFrame)?;

        let travel = sum.before.truncate().normalize_or(DVec2::from_angle(frame.yaw_deg().to_radians()));
        let inward = sum.normal.and_then(|normal| (-normal.truncate()).try_normalize());
        let pushed = -travel.perp() * if travel.perp_dot(sum.dv.truncate()) > 0.0 { -1.0 } else { 1.0 };
        let inward = inward.unwrap_or(pushed);
        let along = inward.perp() * inward.perp().dot(travel).signum();
        let added =
            [sum.dv, sum.gravity, sum.after - sum.total()].map(DVec3::length).into_iter().fold(5.0, f64::max);
        let times = (sum.before.length() / (V_OVER_DV * added)).round().max(1.0);
        let (language, short) = (self.language, sum.shortened(times));
        let [along, inward] = [along, inward].map(|level| level.extend(0.0));
        let is_across_to_scale =
            times == 1.0 || sum.before.reject_from(along).length() <= MAX_V_ACROSS * added;
        let diagram = Diagram { language, frame, sum, short, is_across_to_scale, along, inward };

        // All that matters along a wall is seen from above.
        let [main, other] = match sum.normal {
            Some(normal) if is_wall(normal) => [diagram.overhead(true), diagram.in_space(false)],
            Some(_) | None => [diagram.in_space(true), diagram.overhead(false)],
        };
        let across = sum.normal.filter(|_| !frame.walked()).map(|normal| diagram.across(normal));
        let alone = Window::new(self.subject, frame.index()..frame.index() + 1, &[]);
        let heading = Figure { title: alone.title(say!(language, "title-frame")), ..Figure::default() };
        Ok(Figure {
            columns: vec![(1.3, vec![main]), (1.0, [other].into_iter().chain(across).collect())],
            notes: diagram.notes(times),
            ..self.with_readings(&heading, frame)
        })
    }
}
