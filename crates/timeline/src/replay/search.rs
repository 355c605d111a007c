//! Looks for the simplest story that explains a span: free movement, then one plane, then two.

use glam::DVec3;
use kzdem_physics::MIN_FLOOR_NORMAL_Z;

use super::assumed::Guess;
use super::planes::{Planes, Touch};
use super::solve;
use super::span::{Clipping, Played, Span, Story, end_of};
use crate::Surface;
use crate::recording::tick::Input;

/// Longer spans are only tried as free movement, or as one plane throughout.
const MAX_SEARCH_FRAMES: usize = 10;
/// Planes are sought for this many candidates for the commands.
const MAX_PLANE_CANDIDATES: usize = 6;
/// A plane is only believed to be new if it took this many tolerances of speed. Rebuilt commands
/// leave more ways to be wrong.
const NEW_PLANE_TOLERANCES: [f64; 2] = [2.5, 5.0];

/// A clip lighter than this is not looked for, in u/s.
pub(super) const MAX_HIDDEN_CLIP: f64 = 0.4;
/// How much better a story must fit, in tolerances, for each frame of an earlier entry or exit.
const STRETCH_COST: f64 = 0.15;

/// The story of a span. Its frames are in the path that the search was given.
pub(super) struct Finding<'a> {
    pub story: Story<'a>,
    pub obstacle: Obstacle,
    /// How far other stories that arrive as well would change a velocity inside the span, in u/s.
    pub doubt: f64,
}

impl<'a> Finding<'a> {
    fn new(story: Story<'a>, obstacle: Obstacle) -> Self {
        Self { story, obstacle, doubt: 0.0 }
    }
}

#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "one exists at a time")]
pub(super) enum Obstacle {
    None,
    /// A walkable slope turned the velocity.
    Floor,
    Plane(Touch),
    /// This known plane and a floor did, in a way that the data cannot resolve.
    Wedge(u32),
}

/// One stretch of clipped frames that reaches the stored state.
struct Fit<'a> {
    story: Story<'a>,
    touch: Touch,
    /// It needs a new plane; it passes through the known one before it is clipped.
    oddness: (bool, bool),
    cost: f64,
    /// After each frame but the last.
    velocities: Vec<DVec3>,
}

pub(super) struct Search<'s, 'a> {
    pub span: &'s Span<'a>,
    pub planes: &'s mut Planes,
    pub path: &'s mut Vec<Played>,
    /// The guesses about the server that last proved right.
    pub habits: Guess,
}

impl Search<'_, '_> {
    pub fn explain<'i>(&mut self, candidates: &[&'i [Input]]) -> Option<Finding<'i>> {
        if let Some(story) = candidates.iter().find_map(|inputs| self.free(inputs)) {
            return Some(self.hidden_clip(&story).unwrap_or_else(|| Finding::new(story, Obstacle::None)));
        }
        let (likeliest, candidates) =
            (candidates.first()?, &candidates[..candidates.len().min(MAX_PLANE_CANDIDATES)]);
        let earlier = self
            .planes
            .neighbour(self.span.first)
            .filter(|_| self.planes.was_touched_at(self.span.first - 1));
        // On the ground a slope can pass for a wall or a floor, so one that is known comes first.
        (self.wedged(likeliest, Surface::Slope))
            .or_else(|| candidates.iter().find_map(|inputs| self.clipped(inputs, None)))
            .or_else(|| self.clipped(likeliest, Some(earlier?)))
            .or_else(|| self.wedged(likeliest, Surface::Wall))
    }

    /// The wide bounds of a prediction can hide a light clip. If `free` leads into the plane that the
    /// player has just touched, and that plane fits as well, it is the likelier story.
    fn hidden_clip<'i>(&mut self, free: &Story<'i>) -> Option<Finding<'i>> {
        let span = self.span;
        (span.velocity_tolerance() > MAX_HIDDEN_CLIP && self.planes.was_touched_at(span.first - 1))
            .then_some(())?;
        let normal = self.planes.neighbour(span.first)?;
        self.path.iter().find(|played| played.step.events.move_velocity.dot(normal) < -MAX_HIDDEN_CLIP)?;
        let is_known = |finding: &Finding<'_>, planes: &mut Planes| matches!(&finding.obstacle, Obstacle::Plane(touch) if planes.continues(touch, span.first));
        let finding = self.clipped(free.inputs, None).filter(|finding| is_known(finding, self.planes));
        if finding.is_none() {
            span.play(free, self.path);
        }
        finding
    }

    /// The plainest story with the stored ground and hull, played.
    pub fn nearest<'i>(&mut self, inputs: &'i [Input]) -> Story<'i> {
        let span = self.span;
        let has_posture = |story: &Story<'_>, path: &mut Vec<Played>| {
            span.play(story, path);
            span.has_posture(path)
        };
        self.stories(inputs).find(|story| has_posture(story, self.path)).unwrap_or_else(|| {
            let story = Story { inputs, guess: self.habits, ground_change: None, clip: None };
            span.play(&story, self.path);
            story
        })
    }

    /// A frame that ends on the ground, having lost speed at a known plane. The floor hides the vertical
    /// speed and may have clipped as well, so the evidence is the position on the plane.
    fn wedged<'i>(&mut self, inputs: &'i [Input], surface: Surface) -> Option<Finding<'i>> {
        let span = self.span;
        if !span.to.on_ground || inputs.len() > 1 || span.ticks[0].input.is_none() {
            return None;
        }
        let story = self.nearest(inputs);
        let free = end_of(self.path);
        let (planes, velocity) = (&*self.planes, free.events.move_velocity);
        let leaves = planes
            .against(span.from.origin, free.player.hull())
            .filter(|(_, normal)| normal.dot(velocity) < 0.0);
        let (plane, _) = (leaves.chain(planes.against(span.to.origin, free.player.hull())))
            .find(|(_, normal)| Surface::of_normal(*normal) == surface)?;
        let has_slowed = span.to.velocity.centre().length() <= velocity.length() + span.velocity_tolerance();
        (has_slowed && solve::is_within_reach(span, self.path))
            .then_some(Finding::new(story, Obstacle::Wedge(plane)))
    }

    /// The stories without a plane that `inputs` allow, plainest first.
    fn stories<'i>(&mut self, inputs: &'i [Input]) -> impl Iterator<Item = Story<'i>> + use<'i> {
        let (span, habits) = (self.span, self.habits);
        let plain = Story { inputs, guess: habits, ground_change: None, clip: None };
        span.play(&Story { guess: Guess::empty(), ..plain }, self.path);
        let mut open = span.open_guesses(self.path);
        let inner = if inputs.len() <= MAX_SEARCH_FRAMES { inputs.len() - 1 } else { 0 };
        let end = end_of(self.path);
        let may_land = self.path.iter().any(|played| !played.step.events.walked)
            && (span.to.on_ground || span.to.velocity.centre().z > end.player.velocity.z + 1.0);
        let may_leave = !span.to.on_ground && end.events.walked;
        if inner > 0 && may_land {
            open |= Guess::NO_JUMP_CAP | Guess::AUTO_JUMP | Guess::NO_STAMINA;
        }
        let changes = [(may_land, Guess::LANDS), (may_leave, Guess::LEAVES_GROUND)]
            .into_iter()
            .filter(|(is_possible, _)| *is_possible)
            .flat_map(move |(_, change)| (0..inner).map(move |at| Some((at, change))));
        open.subsets().flat_map(move |flipped| {
            let story = move |ground_change| Story { guess: habits ^ flipped, ground_change, ..plain };
            [None].into_iter().chain(changes.clone()).map(story)
        })
    }

    fn free<'i>(&mut self, inputs: &'i [Input]) -> Option<Story<'i>> {
        let arrives = |search: &mut Self, story: &Story<'_>| {
            search.span.play(story, search.path);
            search.span.arrives(search.path)
        };
        let plain = Story { inputs, guess: self.habits, ground_change: None, clip: None };
        if arrives(self, &plain) {
            return Some(plain);
        }
        self.stories(inputs).skip(1).find(|story| arrives(self, story))
    }

    fn clipped<'i>(&mut self, inputs: &'i [Input], earlier: Option<DVec3>) -> Option<Finding<'i>> {
        if inputs.len() == 1 {
            return self.stories(inputs).find_map(|story| self.clipped_once(&story, earlier));
        }
        let is_plain = |story: &Story<'_>, habits: Guess| {
            (story.guess ^ habits).difference(Guess::EDGE_FRICTION).is_empty()
        };
        let habits = self.habits;
        self.stories(inputs)
            .filter(|story| is_plain(story, habits))
            .find_map(|story| self.clipped_often(&story, earlier))
    }

    /// One frame: the plane follows from the velocity in closed form.
    fn clipped_once<'i>(&mut self, story: &Story<'i>, earlier: Option<DVec3>) -> Option<Finding<'i>> {
        let span = self.span;
        let before = earlier.map(|normal| Clipping { normal, first: 0, last: 0, earlier: None });
        span.play(&Story { clip: before, ..*story }, self.path);
        let free = *end_of(self.path);
        if !span.has_posture(self.path) || earlier.is_some() && free.events.clips().is_empty() {
            return None;
        }
        let seconds = f64::from(story.inputs[0].msec) / 1000.0;
        let floor =
            (span.to.on_ground && earlier.is_none()).then(|| solve::floor(span, &free, seconds)).flatten();
        let mut fits = |normal| {
            let story = Story { clip: Some(Clipping { normal, first: 0, last: 0, earlier }), ..*story };
            span.play(&story, self.path);
            (span.has_posture(self.path) && span.miss(self.path).size() <= 1.0).then_some(story)
        };
        let on_floor = floor.and_then(&mut fits);
        let wall = solve::plane(span, &free).and_then(|touch| Some((fits(touch.normal)?, touch)));
        // A wall and a floor that slopes across the path turn a landing alike.
        if let Some((story, touch)) =
            wall.filter(|(story, touch)| self.is_credible(story, touch, on_floor.is_none()))
        {
            return Some(Finding::new(story, Obstacle::Plane(touch)));
        }
        let story = on_floor?;
        span.play(&story, self.path);
        Some(Finding::new(story, Obstacle::Floor))
    }

    /// Several frames: tries each stretch of them, and solves for the plane.
    fn clipped_often<'i>(&mut self, story: &Story<'i>, earlier: Option<DVec3>) -> Option<Finding<'i>> {
        let (span, end) = (self.span, story.inputs.len() - 1);
        let before = earlier.map(|normal| Clipping { normal, first: 0, last: end, earlier: None });
        span.play(&Story { clip: before, ..*story }, self.path);
        if !span.has_posture(self.path) || !solve::is_within_reach(span, self.path) {
            return None;
        }
        let neighbour = self.planes.neighbour(span.first).filter(|_| earlier.is_none());
        let starts = [neighbour, solve::plane(span, end_of(self.path)).map(|touch| touch.normal)];
        let cuts = if end < MAX_SEARCH_FRAMES { end } else { 0 };
        let stretches = (0..=cuts).flat_map(|cut| (0..=cut).map(move |first| (first, end - (cut - first))));
        // A player who lay against the plane met it at once. Any other gets the benefit of the doubt.
        let is_touching = earlier.is_none() && self.planes.was_touched_at(span.first - 1);
        let mut fits = Vec::new();
        for (first, last) in stretches.filter(|(_, last)| earlier.is_none() || *last == end) {
            let mut solve = |normal| {
                let clip = Some(Clipping { normal, first, last, earlier });
                solve::plane_of_span(span, &Story { clip, ..*story }, self.path)
                    .filter(|(story, touch)| self.is_credible(story, touch, true))
            };
            let Some((story, touch)) = starts.into_iter().flatten().find_map(&mut solve) else { continue };
            let is_known = self.planes.continues(&touch, span.first);
            let is_late = is_known && is_touching && first > 0;
            let lead = if is_known && is_touching { 0 } else { end - first };
            fits.push(Fit {
                story,
                touch,
                oddness: (!is_known, is_late),
                cost: span.miss(self.path).size() + STRETCH_COST * (lead + end - last) as f64,
                velocities: self.path[..end].iter().map(|played| played.step.player.velocity).collect(),
            });
        }
        let best = fits.iter().min_by(|a, b| a.oddness.cmp(&b.oddness).then(a.cost.total_cmp(&b.cost)))?;
        let rivals = fits
            .iter()
            .filter(|fit| fit.oddness == best.oddness)
            .flat_map(|fit| fit.velocities.iter().zip(&best.velocities));
        let doubt = rivals
            .map(|(rival, own)| rival.distance(*own))
            .filter(|&doubt| doubt > MAX_HIDDEN_CLIP)
            .fold(0.0, f64::max);
        span.play(&best.story, self.path);
        Some(Finding { story: best.story, obstacle: Obstacle::Plane(best.touch), doubt })
    }

    /// A small leftover fits some plane by chance, so it counts only on the plane already known.
    fn is_credible(&mut self, story: &Story<'_>, touch: &Touch, may_be_new: bool) -> bool {
        let clips = self.path.iter().flat_map(|played| played.step.events.clips());
        let speed: f64 = clips.filter(|clip| clip.normal == touch.normal).map(|clip| clip.speed).sum();
        let is_rebuilt = story.inputs.len() > 1 || self.span.ticks[0].input.is_none();
        let is_large =
            speed >= NEW_PLANE_TOLERANCES[usize::from(is_rebuilt)] * self.span.velocity_tolerance();
        // Any plane could stop a player dead, and in the air so can the engine on its own.
        let events = &end_of(self.path).events;
        let is_stopped = !self.span.to.on_ground
            && (self.span.to.velocity.centre() + DVec3::Z * events.half_gravity).length() < 1.0;
        let may_be_new = may_be_new && !is_stopped;
        // A player who walks into a floor is lifted onto it, not turned by it.
        let is_walked_floor = touch.normal.z >= MIN_FLOOR_NORMAL_Z && self.span.to.on_ground;
        speed > 0.0
            && !is_walked_floor
            && (may_be_new && is_large || self.planes.continues(touch, self.span.first))
    }
}
