//! The player from above, with the velocity, the view and dV, while the ramp passes beneath.

use glam::{DVec2, DVec3};
use kzdem_analysis::{Contact, Frame, Motion};
use kzdem_physics::Hull;
use kzdem_report::digits::{fixed, shown};
use kzdem_report::say;

use super::storyboard::Storyboard;
use crate::figure::{Axes, BREAK, Figure, Panel, Shape, Span, Stroke, arc};
use crate::theme::Ink;
use crate::window::{Window, zone_ink};

/// Lengths in the panel, whose player stands at zero: the longest V, the longest dV, the view, and the arc of u.
const LONGEST_V: f64 = 0.8;
const LONGEST_DV: f64 = 0.42;
const VIEW_LENGTH: f64 = 0.97;
const ARC_RADIUS: f64 = 0.2;
/// The corners of what the panel shows at least.
const LEAST_ROOM: [DVec2; 2] = [DVec2::new(-0.68, -0.33), DVec2::new(0.68, 1.03)];
/// The range that gains is a few degrees wide, so it is drawn far out.
const RANGE_RADIUS: f64 = 0.58;
/// One length of the panel holds this share of the whole travel, and at least and at most so many units.
const TRAVEL_SHARE: f64 = 0.6;
const UNITS: Span = Span { low: 200.0, high: 1200.0 };
/// A ramp is shaded in so many steps of height.
const CONTOURS: u32 = 5;
/// A touch is a bounce if it moves the tip of V by this many u/s. It stays in the picture for this long.
const MIN_BOUNCE: f64 = 15.0;
const BOUNCE_SHOWN_S: f64 = 0.25;

/// The horizontal velocity before and after the first clip of a contact.
struct Bounce<'a> {
    frame: Frame<'a>,
    before: DVec2,
    after: DVec2,
}

pub(super) struct Vectors<'a> {
    window: Window<'a>,
    heading: Figure,
    curves: Vec<Panel>,
    /// Turns the direction of travel upward.
    turn: DVec2,
    /// What the panel shows, across and up. It holds the arrows of every frame.
    room: [Span; 2],
    /// What one length of the panel stands for.
    units: f64,
    speed: f64,
    dv: f64,
    /// The ramps and walls in the map's coordinates, each with its name and opacity.
    ground: Vec<(String, f64, Vec<DVec2>)>,
    bounces: Vec<Bounce<'a>>,
}

/// The horizontal velocity that the key acted on.
fn velocity(frame: Frame<'_>) -> Option<DVec2> {
    let before = frame.previous().filter(|_| frame.motion() != Motion::Teleport)?.velocity()?.truncate();
    Some(frame.seen_speed().map_or(before, |speed| before.normalize_or_zero() * speed))
}

/// The part of `outline` that lies above `z`.
fn above(outline: &[DVec3], z: f64) -> Vec<DVec2> {
    let mut corners = Vec::new();
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        corners.extend((from.z >= z).then_some(from));
        corners.extend(((from.z < z) != (to.z < z)).then(|| from.lerp(to, (z - from.z) / (to.z - from.z))));
    }
    corners.into_iter().map(DVec3::truncate).collect()
}

impl Window<'_> {
    /// The ramp of `contact` or, without the map, the part of it between the player's ends and heights.
    fn ramp(&self, contact: &Contact) -> (String, Vec<DVec3>) {
        if let Some(face) = &contact.face {
            return (say!(self.language, "legend-ramp-shaded"), face.outline.clone());
        }
        let (along, outward) =
            (self.along(contact).extend(0.0), contact.normal.with_z(0.0).normalize_or_zero());
        let uphill = along.cross(contact.normal).normalize_or_zero();
        let frames = self.subject.analysis().frames_in(contact.indices.clone());
        let origins: Vec<DVec3> = frames.filter_map(|frame| frame.origin()).collect();
        let first = origins.first().copied().unwrap_or_default();
        // The hull shows the ramp to be there for half its width on each side.
        let reach = |way: DVec3, spare: f64| {
            let span = Span::around(origins.iter().map(|origin| way.dot(*origin - first)), 0.0);
            Span::new(span.low - spare, span.high + spare)
        };
        let half = Hull::WIDTH / 2.0;
        let [x, y] = [reach(along, half), reach(uphill, half / uphill.dot(outward).abs().max(0.1))];
        let corners = [(x.low, y.low), (x.high, y.low), (x.high, y.high), (x.low, y.high)];
        (
            say!(self.language, "legend-ramp-ridden"),
            corners.map(|(x, y)| first + along * x + uphill * y).into(),
        )
    }
}

impl<'a> Vectors<'a> {
    pub fn new(window: Window<'a>) -> Self {
        let (mut ground, mut bounces) = (Vec::new(), Vec::new());
        for contact in window.shown_contacts() {
            if contact.is_on_slope() {
                let (name, outline) = window.ramp(contact);
                let heights = Span::around(outline.iter().map(|corner| corner.z), 0.0);
                for step in 0..CONTOURS {
                    let (share, opacity) =
                        (f64::from(step) / f64::from(CONTOURS), if step == 0 { 0.16 } else { 0.08 });
                    ground.push((name.clone(), opacity, above(&outline, heights.at(share) - 0.01)));
                }
            } else {
                let slabs = window.walls(contact).into_iter().map(|slab| slab.map(DVec3::truncate).into());
                ground.extend(slabs.map(|slab| (say!(window.language, "legend-wall"), 0.7, slab)));
            }
            bounces.extend(window.frames().find(|frame| frame.index() == contact.indices.start).and_then(
                |frame| {
                    let (before, after) = (velocity(frame)?, frame.velocity()?.truncate());
                    let added = frame
                        .wish_direction()
                        .zip(frame.dv())
                        .map_or(DVec2::ZERO, |(way, dv)| way * dv.value);
                    (after.distance(before + added) >= MIN_BOUNCE).then_some(Bounce { frame, before, after })
                },
            ));
        }

        let velocities = || window.frames().filter_map(velocity);
        let ahead = window.main_contact().map(|contact| window.along(contact));
        let mean = velocities().sum::<DVec2>().normalize_or(DVec2::Y);
        // A climb goes up its ramp, and not along it.
        let ahead = ahead.filter(|ahead| ahead.dot(mean) > 0.8).unwrap_or(mean);
        let (count, seconds) = window.length();
        let travel = velocities().map(DVec2::length).sum::<f64>() * seconds / count as f64;
        let mut curves = vec![window.speed().weighing(1.1)];
        curves.extend(window.over_keys(window.angles()));
        let turn = DVec2::new(ahead.y, ahead.x);
        let speed = velocities().map(DVec2::length).fold(30.0, f64::max) / LONGEST_V;
        let keys =
            window.focused().filter(|frame| !frame.walked()).filter_map(|frame| frame.wish_direction());
        let tips =
            velocities().map(|velocity| velocity / speed * 1.1).chain(keys.map(|wish| wish * LONGEST_DV));
        let tips: Vec<DVec2> = tips.map(|tip| turn.rotate(tip)).chain(LEAST_ROOM).collect();
        Self {
            heading: window.figure(),
            turn,
            room: [0, 1].map(|axis| Span::around(tips.iter().map(|tip| tip[axis]), 0.0)),
            units: (TRAVEL_SHARE * travel).clamp(UNITS.low, UNITS.high),
            speed,
            dv: window.frames().filter_map(|frame| Some(frame.dv()?.value)).fold(5.0, f64::max).min(40.0)
                / LONGEST_DV,
            curves,
            ground,
            bounces,
            window,
        }
    }

    /// Where the tip of `velocity` is.
    fn tip(&self, velocity: DVec2) -> DVec2 {
        self.turn.rotate(velocity) / self.speed
    }

    fn ground(&self, panel: &mut Panel, at: usize) {
        let frames = &self.window.frames;
        let known = frames[..=at].iter().rev().chain(&frames[at..]).find_map(Frame::origin);
        let centre = known.unwrap_or_default().truncate();
        let place = |point: DVec2| self.turn.rotate(point - centre) / self.units;
        for (name, opacity, corners) in &self.ground {
            panel.add(name, Shape::Area(*opacity), Ink::Contact, corners.iter().copied().map(place));
        }
        let step = |frame: &Frame<'_>| {
            let cut = (frame.motion() == Motion::Teleport).then_some(BREAK);
            cut.into_iter().chain([frame.origin().map_or(BREAK, |origin| place(origin.truncate()))])
        };
        panel.line("", Stroke::Thin, Ink::Faint, frames[at..].iter().flat_map(step));
        panel.line(
            &say!(self.window.language, "legend-path"),
            Stroke::Solid,
            Ink::Faint,
            frames[..=at].iter().flat_map(step),
        );
        let corners = [[1.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [-1.0, 1.0]].map(DVec2::from);
        panel.add(
            "",
            Shape::Area(0.6),
            Ink::Faint,
            corners.map(|corner| place(centre + corner * Hull::WIDTH / 2.0)),
        );
    }

    /// The key's direction with the range that gains, the arc of u, and dV.
    fn key(&self, panel: &mut Panel, frame: Frame<'_>, velocity: DVec2) -> Option<()> {
        let (wish, heading) =
            (self.turn.rotate(frame.wish_direction()?), self.turn.rotate(velocity).try_normalize()?);
        let (side, u_deg) = (heading.perp_dot(wish).signum(), frame.u_deg()?);
        let at = |u_deg: f64| heading.to_angle() + side * u_deg.to_radians();
        if let Some(angles) = frame.gaining_angles() {
            let rim = arc(DVec2::ZERO, RANGE_RADIUS, at(angles.min_deg), at(angles.max_deg));
            panel.add("", Shape::Area(0.45), Ink::Fair, [DVec2::ZERO].into_iter().chain(rim));
            let [low, high] = [angles.min_deg, angles.max_deg].map(|u_deg| fixed(u_deg, 1));
            let middle = DVec2::from_angle(at(angles.min_deg.midpoint(angles.max_deg)));
            let beside = if frame.walked() { middle * 0.08 } else { middle.perp() * side * 0.1 };
            panel.note(&format!("{low}°–{high}°"), Ink::Muted, middle * RANGE_RADIUS + beside);
        }
        let ink = zone_ink(frame).unwrap_or(Ink::Dead);
        panel.line("", Stroke::Thin, ink, [DVec2::ZERO, wish * (RANGE_RADIUS + 0.03)]);
        panel.line("", Stroke::Solid, Ink::Muted, arc(DVec2::ZERO, ARC_RADIUS, at(0.0), at(u_deg.value)));
        let inside = DVec2::from_angle(at((u_deg.value / 2.0).max(45.0))) * (ARC_RADIUS + 0.11);
        panel.note(&format!("u {}°", shown(u_deg, 1)), Ink::Text, inside);
        let dv = frame.dv()?;
        panel.add(
            "",
            Shape::Arrow(Stroke::Thick),
            ink,
            [DVec2::ZERO, wish * (dv.value / self.dv).min(RANGE_RADIUS)],
        );
        panel.note(&format!("dV {}", shown(dv, 1)), ink, wish * 0.27 + wish.perp() * side * 0.085);
        Some(())
    }

    fn bounce(&self, panel: &mut Panel, frame: Frame<'_>) {
        let is_recent = |bounce: &&Bounce<'_>| {
            bounce.frame.index() < frame.index() && frame.time_s() - bounce.frame.time_s() <= BOUNCE_SHOWN_S
        };
        let Some(Bounce { before, after, .. }) = self.bounces.iter().rfind(is_recent) else { return };
        let [from, to] = [before, after].map(|&velocity| self.tip(velocity));
        panel.add("", Shape::Area(0.25), Ink::Poor, [DVec2::ZERO, from, to]);
        panel.add("", Shape::Arrow(Stroke::Thick), Ink::Dead, [DVec2::ZERO, from]);
        panel.add("", Shape::Arrow(Stroke::Thick), Ink::Poor, [from, to]);
        let text = say!(
            self.window.language,
            "note-bounce",
            angle = fixed(before.angle_to(*after).abs().to_degrees(), 0),
            from = fixed(before.length(), 0),
            to = fixed(after.length(), 0),
        );
        panel.note(&text, Ink::Text, DVec2::new(0.0, panel.y.low + 0.05));
    }

    fn scene(&self, at: usize) -> Panel {
        let (language, frame) = (self.window.language, self.window.frames[at]);
        let mut panel = Panel::new(&say!(language, "panel-vectors"), self.room[0], self.room[1]);
        panel.axes = Axes::Hidden;
        self.ground(&mut panel, at);
        // The legend must not change from one picture to the next.
        panel.name_only(&say!(language, "legend-gaining-u"), Shape::Area(0.45), Ink::Fair);
        self.bounce(&mut panel, frame);

        let view = self.turn.rotate(DVec2::from_angle(frame.yaw_deg().to_radians()));
        let to_edge =
            |axis: usize| (self.room[axis].low / view[axis]).max(self.room[axis].high / view[axis]) - 0.06;
        let view = view * VIEW_LENGTH.min(to_edge(0)).min(to_edge(1));
        panel.line("", Stroke::Dashed, Ink::Optimum, [DVec2::ZERO, view * 0.96]);
        if let Some(velocity) = velocity(frame) {
            self.key(&mut panel, frame, velocity);
            let tip = self.tip(velocity);
            panel.add("", Shape::Arrow(Stroke::Thick), Ink::Text, [DVec2::ZERO, tip]);
            // On the side that the key leaves free.
            let side = frame.wish_direction().map_or(1.0, |wish| -velocity.perp_dot(wish).signum());
            let beside = tip.normalize_or(DVec2::Y).perp() * side * 0.13;
            panel.note(&format!("V {}", fixed(velocity.length(), 0)), Ink::Text, tip + beside);
        }
        panel.note(&say!(language, "note-view"), Ink::Optimum, view);
        panel.add("", Shape::Dots(6.0), Ink::Text, [DVec2::ZERO]);
        panel
    }
}

impl Storyboard for Vectors<'_> {
    fn length(&self) -> (usize, f64) {
        self.window.length()
    }

    fn figure(&self, at: usize) -> Figure {
        let frame = self.window.frames[at];
        let curves = self.curves.iter().map(|panel| panel.up_to(frame)).collect();
        Figure {
            columns: vec![(1.15, vec![self.scene(at)]), (1.0, curves)],
            ..self.window.with_readings(&self.heading, frame)
        }
    }

    /// The frame after the first bounce, whose V is the bounced one.
    fn highlight(&self) -> usize {
        let (first, last) = (self.window.frames[0].index(), self.window.frames.len() - 1);
        self.bounces.first().map_or(last, |bounce| last.min(bounce.frame.index() + 1 - first))
    }
}
