//! The player's line, from above and on the face of a ramp or wall.

use glam::{DVec2, DVec3};
use kzdem_analysis::{Contact, Frame, Motion};
use kzdem_coach::Optimum;
use kzdem_physics::Hull;

use super::figure::{Axes, BREAK, Panel, Shape, Span, Stroke};
use super::theme::Ink;
use super::window::{Window, zone_ink};
use kzdem_report::{Language, say};

/// A panel shows at least this many units.
const MIN_EXTENT: f64 = 24.0;
/// Without the map, a wall is drawn this far beyond the player's ends of it, and this thick.
const WALL_OVERHANG: f64 = 16.0;
const WALL_THICKNESS: f64 = 6.0;

/// By the share of the frame's best gain that the key took: over 90 %, over 50 %, and less.
fn efficiency_inks(language: Language) -> [(Ink, String); 5] {
    [
        (Ink::Gain, say!(language, "legend-full-gain")),
        (Ink::Fair, say!(language, "legend-most-gain")),
        (Ink::Poor, say!(language, "legend-some-gain")),
        (Ink::NoKey, say!(language, "legend-no-gain")),
        (Ink::Loss, say!(language, "legend-loss")),
    ]
}

fn efficiency_ink(frame: Frame<'_>) -> Ink {
    match (zone_ink(frame), frame.efficiency()) {
        (Some(Ink::Loss), _) => Ink::Loss,
        (Some(Ink::Gain), Some(0.9..)) => Ink::Gain,
        (Some(Ink::Gain), Some(0.5..)) => Ink::Fair,
        (Some(Ink::Gain), _) => Ink::Poor,
        _ => Ink::NoKey,
    }
}

/// Maps a point near a contact onto a panel.
type Projection<'a> = dyn Fn(&Contact, DVec3) -> DVec2 + 'a;

impl Window<'_> {
    fn ends(&self, contact: &Contact) -> [DVec3; 2] {
        let origins =
            || self.subject.analysis().frames_in(contact.indices.clone()).filter_map(|frame| frame.origin());
        [origins().next(), origins().next_back()].map(Option::unwrap_or_default)
    }

    /// The level direction in which the player went along a contact's plane.
    pub fn along(&self, contact: &Contact) -> DVec2 {
        let ([from, to], level) =
            (self.ends(contact), contact.normal.truncate().normalize_or(DVec2::X).perp());
        level * level.dot((to - from).truncate()).signum()
    }

    /// The optimum lines and the player's, whose place in each frame is in `places`.
    fn lines(&self, panel: &mut Panel, places: &[DVec2], project: &Projection<'_>) {
        let line = |id: usize, optimum: Option<&Optimum>| -> Vec<DVec2> {
            let Some((contact, optimum)) = self.subject.analysis().contact(id).zip(optimum) else {
                return Vec::new();
            };
            optimum.line.iter().map(|step| project(contact, step.player.origin)).chain([BREAK]).collect()
        };
        // A teleport is no part of the line.
        let steps = self.frames().zip(places).flat_map(|(frame, &place)| {
            (frame.motion() == Motion::Teleport)
                .then_some((BREAK, Ink::NoKey))
                .into_iter()
                .chain([(place, efficiency_ink(frame))])
        });
        panel.inked_line(Stroke::Thick, &efficiency_inks(self.language), &steps.collect::<Vec<_>>());
        let on_slopes = || self.comparisons.iter().filter(|comparison| !comparison.start.on_ground);
        let on_ramp = on_slopes().flat_map(|best| line(best.contact, best.map_optimum.as_ref()));
        panel.line(&say!(self.language, "legend-ramp-optimum"), Stroke::Solid, Ink::Optimum, on_ramp);
        panel.line(
            &say!(self.language, "legend-optimum"),
            Stroke::Dashed,
            Ink::Optimum,
            on_slopes().flat_map(|best| line(best.contact, Some(&best.optimum))),
        );
        for (frame, name) in self.moments() {
            panel.mark(&name, places[frame.index() - self.frames[0].index()]);
        }
    }

    /// Sets the spans to hold every line, and as much of the surfaces as lies near them.
    fn fit(panel: &mut Panel) {
        let points = |is_area: bool| {
            let layers =
                panel.layers.iter().filter(move |layer| matches!(layer.shape, Shape::Area(_)) == is_area);
            layers.flat_map(|layer| layer.points.iter().copied()).filter(|point| point.is_finite())
        };
        let [x, y] = [0, 1].map(|axis| {
            let lines = Span::around(points(false).map(|point| point[axis]), MIN_EXTENT);
            let near = lines.padded([0.1, 0.6][axis]);
            let surfaces = points(true).map(|point| point[axis].clamp(near.low, near.high));
            Span::around(surfaces.chain([lines.low, lines.high]), 0.0).padded([0.04, 0.12][axis])
        });
        (panel.x, panel.y) = (x, y);
    }

    fn outlines(&self, panel: &mut Panel, name: &str, is_slope: bool, project: &Projection<'_>) {
        for contact in self.shown_contacts().into_iter().filter(|contact| contact.is_on_slope() == is_slope) {
            let corners = contact.face.iter().flat_map(|face| &face.outline);
            panel.add(name, Shape::Area(0.2), Ink::Contact, corners.map(|&corner| project(contact, corner)));
        }
    }

    /// The wall itself, which is half a hull beyond the player's centre, and any wall opposite.
    pub fn walls(&self, contact: &Contact) -> Vec<[DVec3; 4]> {
        let (normal, along, ends) =
            (contact.normal.with_z(0.0), self.along(contact).extend(0.0), self.ends(contact));
        let reach = match &contact.face {
            Some(face) => Span::around(face.outline.iter().map(|corner| along.dot(*corner - ends[0])), 0.0),
            None => Span::new(-WALL_OVERHANG, along.dot(ends[1] - ends[0]) + WALL_OVERHANG),
        };
        let face = -Hull::Standing.half_size().dot(normal.abs());
        let slab = |from: f64, to: f64| {
            [(reach.low, from), (reach.high, from), (reach.high, to), (reach.low, to)]
                .map(|(x, y)| ends[0] + along * x + normal * y)
        };
        let opposite = contact.corridor_width.map(|width| slab(face + width, face + width + WALL_THICKNESS));
        [slab(face, face - WALL_THICKNESS)].into_iter().chain(opposite).collect()
    }

    /// Turned so that the travel is to the right.
    pub fn path_from_above(&self) -> Panel {
        let origins = || self.focused().chain(self.frames()).filter_map(|frame| frame.origin());
        let start = origins().next().unwrap_or_default();
        let travel =
            (self.frames().filter_map(|frame| frame.origin()).last().unwrap_or_default() - start).truncate();
        let way = self.main_contact().map_or(travel.normalize_or(DVec2::X), |contact| self.along(contact));
        let project = |origin: DVec3| DVec2::new(way.x, -way.y).rotate((origin - start).truncate());

        let empty = Span::new(0.0, 1.0);
        let mut panel = Panel {
            axes: Axes::Square,
            ..Panel::new(&say!(self.language, "panel-from-above"), empty, empty)
                .over(&say!(self.language, "axis-along"))
        };
        self.outlines(&mut panel, &say!(self.language, "legend-ramp"), true, &|_, origin| project(origin));
        for contact in self.shown_contacts().into_iter().filter(|contact| !contact.is_on_slope()) {
            let slabs =
                self.walls(contact).into_iter().flat_map(|slab| slab.map(project).into_iter().chain([BREAK]));
            panel.add(&say!(self.language, "legend-wall"), Shape::Area(0.9), Ink::Contact, slabs);
        }
        let places: Vec<DVec2> = self.frames().map(|frame| frame.origin().map_or(BREAK, project)).collect();
        self.lines(&mut panel, &places, &|_, origin| project(origin));
        Self::fit(&mut panel);
        panel
    }

    /// Height over the travel along each surface, so that a curved ramp is rolled flat.
    pub fn path_on_face(&self) -> Panel {
        let (mut way, mut last, mut travel) =
            (self.contacts.first().map(|contact| (contact.id, self.along(contact))), None, 0.0);
        let mut places: Vec<DVec2> = Vec::new();
        for frame in self.frames() {
            if let Some(contact) = frame.contact().filter(|contact| {
                self.focus.contains(&frame.index()) && way.is_none_or(|(id, _)| id != contact.id)
            }) {
                way = Some((contact.id, self.along(contact)));
            }
            let origin = frame.origin();
            let step = origin
                .zip(last)
                .filter(|_| frame.motion() != Motion::Teleport)
                .map_or(DVec2::ZERO, |(to, from): (DVec3, DVec3)| (to - from).truncate());
            travel += way.map_or(step.length(), |(_, way)| way.dot(step));
            places.push(origin.map_or(BREAK, |origin| DVec2::new(travel, origin.z)));
            last = origin.or(last);
        }
        let zero = places[self.focus.start - self.frames[0].index()..]
            .iter()
            .find(|place| place.is_finite())
            .map_or(0.0, |place| place.x);
        places.iter_mut().for_each(|place| place.x -= zero);
        let project = |contact: &Contact, origin: DVec3| {
            let known = self.frames().zip(&places).find_map(|(frame, place)| {
                Some((frame.origin().filter(|_| contact.indices.contains(&frame.index()))?, place.x))
            });
            known.map_or(BREAK, |(from, x)| {
                DVec2::new(x + self.along(contact).dot((origin - from).truncate()), origin.z)
            })
        };

        let language = self.language;
        let [title, x_title, surface] = match self.main_contact().map(Contact::is_on_slope) {
            Some(true) => [
                say!(language, "panel-ramp-height"),
                say!(language, "axis-along-ramp"),
                say!(language, "legend-ramp"),
            ],
            Some(false) => [
                say!(language, "panel-wall-height"),
                say!(language, "axis-along-wall"),
                say!(language, "legend-wall"),
            ],
            None => [say!(language, "panel-height"), say!(language, "axis-travel"), String::new()],
        };
        let mut panel = Panel::new(&title, Span::new(0.0, 1.0), Span::new(0.0, 1.0)).over(&x_title);
        self.outlines(&mut panel, &surface, self.is_slide(), &project);
        self.lines(&mut panel, &places, &project);
        Self::fit(&mut panel);
        panel
    }
}
