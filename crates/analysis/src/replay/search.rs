//! Looks for the simplest hypothesis that explains a span: free movement, then one plane, then two.

use glam::DVec3;
use kzdem_physics::{MIN_FLOOR_NORMAL_Z, TRACE_GAP};

use super::assumed::Guess;
use super::explanation::{Assumption, Cost, Explanation, Fit, InTheWay};
use super::hypothesis::{Clipping, Hypothesis, Played, end_of};
use super::planes::{Planes, Touch};
use super::solve;
use super::span::Span;
use crate::Surface;
use crate::recording::tick::Input;
use crate::tolerance::{HIDDEN_CLIP, LIGHT_CLIP_DEPTH};

/// Longer spans are only tried as free movement, or as one plane throughout.
const MAX_SEARCH_FRAMES: usize = 10;
/// A scan for a plane, which is the last resort, takes spans of up to this many frames.
const MAX_SCAN_FRAMES: usize = 20;
/// Planes are sought for this many candidates for the commands.
const MAX_PLANE_CANDIDATES: usize = 6;
/// A plane is only believed to be new if it took this many tolerances of speed. Rebuilt commands
/// leave more ways to be wrong.
const NEW_PLANE_TOLERANCES: [f64; 2] = [2.5, 5.0];

/// How much better a hypothesis must fit, in tolerances, for each frame of an earlier entry or exit.
const STRETCH_COST: f64 = 0.15;

pub(super) struct Search<'s, 'a> {
    pub span: &'s Span<'a>,
    pub planes: &'s mut Planes,
    pub path: &'s mut Vec<Played>,
    /// The guesses about the server that last proved right.
    pub server_rules: Guess,
}

impl Search<'_, '_> {
    /// The simplest hypothesis that arrives with any of the `candidates` for the commands.
    pub fn explain<'i>(&mut self, candidates: &[&'i [Input]]) -> Option<Explanation<'i>> {
        if let Some(hypothesis) = candidates.iter().find_map(|inputs| self.free(inputs)) {
            return Some(
                self.hidden_clip(&hypothesis).unwrap_or_else(|| Explanation::new(hypothesis, InTheWay::None)),
            );
        }
        let likeliest = candidates.first()?;
        let candidates = &candidates[..candidates.len().min(MAX_PLANE_CANDIDATES)];
        let earlier = self
            .planes
            .neighbour(self.span.first)
            .filter(|_| self.planes.was_touched_at(self.span.first - 1));
        // On the ground a slope can pass for a wall or a floor, so one that is known comes first.
        (self.wedged(likeliest, Surface::Slope))
            .or_else(|| self.clipped_with_any(candidates, earlier.is_some()))
            .or_else(|| self.clipped(likeliest, Some(earlier?)))
            .or_else(|| self.wedged(likeliest, Surface::Wall))
            .or_else(|| self.met_midway(likeliest))
    }

    /// The first of `candidates` for which a plane fits. Commands that are a millisecond off fit a plane that is tilted a
    /// little, so for a player who `is_riding` one that keeps to the ridden plane comes first.
    fn clipped_with_any<'i>(
        &mut self,
        candidates: &[&'i [Input]],
        is_riding: bool,
    ) -> Option<Explanation<'i>> {
        let mut first = None;
        for inputs in candidates {
            let Some(explanation) = self.clipped(inputs, None) else { continue };
            let is_new = matches!(&explanation.in_the_way, InTheWay::Plane(touch) if is_riding && candidates.len() > 1 && !self.planes.continues(touch, self.span.first));
            if !is_new {
                return Some(explanation);
            }
            first.get_or_insert(explanation);
        }
        first.inspect(|first| self.span.play(&first.hypothesis, self.path))
    }

    /// The wide bounds of a prediction can hide a light clip. If `free` leads into the plane that the
    /// player has just touched, and that plane fits as well, it is the likelier hypothesis.
    fn hidden_clip<'i>(&mut self, free: &Hypothesis<'i>) -> Option<Explanation<'i>> {
        let span = self.span;
        if span.velocity_tolerance() <= HIDDEN_CLIP || !self.planes.was_touched_at(span.first - 1) {
            return None;
        }
        let normal = self.planes.neighbour(span.first)?;
        self.path.iter().find(|played| played.step.events.move_velocity.dot(normal) < -HIDDEN_CLIP)?;
        let explanation =
            self.clipped(free.inputs, None).filter(|explanation| match &explanation.in_the_way {
                InTheWay::Plane(touch) => self.planes.continues(touch, span.first),
                _ => false,
            });
        if explanation.is_none() {
            span.play(free, self.path);
        }
        explanation
    }

    /// Plays the simplest hypothesis that ends with the stored ground and hull, whether or not it arrives.
    pub fn nearest<'i>(&mut self, inputs: &'i [Input]) -> Hypothesis<'i> {
        let span = self.span;
        let has_posture = |hypothesis: &Hypothesis<'_>, path: &mut Vec<Played>| {
            span.play(hypothesis, path);
            span.has_posture(path)
        };
        self.hypotheses(inputs).find(|hypothesis| has_posture(hypothesis, self.path)).unwrap_or_else(|| {
            let hypothesis = Hypothesis::plain(inputs, self.server_rules);
            span.play(&hypothesis, self.path);
            hypothesis
        })
    }

    /// A frame that ends on the ground, having lost speed at a known plane. The floor hides the vertical
    /// speed and may have clipped as well, so the evidence is the position on the plane.
    fn wedged<'i>(&mut self, inputs: &'i [Input], surface: Surface) -> Option<Explanation<'i>> {
        let span = self.span;
        if !span.to.on_ground || inputs.len() > 1 || span.ticks[0].input.is_none() {
            return None;
        }
        let hypothesis = self.nearest(inputs);
        let free = end_of(self.path);
        let planes = &*self.planes;
        let velocity = free.events.move_velocity;
        let leaves = planes
            .against(span.from.origin, free.player.hull())
            .filter(|(_, normal)| normal.dot(velocity) < 0.0);
        let (plane, _) = (leaves.chain(planes.against(span.to.origin, free.player.hull())))
            .find(|(_, normal)| Surface::of_normal(*normal) == surface)?;
        let has_slowed = span.to.velocity.centre().length() <= velocity.length() + span.velocity_tolerance();
        (has_slowed && solve::is_within_reach(span, self.path))
            .then_some(Explanation::new(hypothesis, InTheWay::Wedge(plane)))
    }

    /// The hypotheses without a plane that `inputs` allow, plainest first.
    fn hypotheses<'i>(&mut self, inputs: &'i [Input]) -> impl Iterator<Item = Hypothesis<'i>> + use<'i> {
        let span = self.span;
        let server_rules = self.server_rules;
        let plain = Hypothesis::plain(inputs, server_rules);
        span.play(&Hypothesis { guess: Guess::empty(), ..plain }, self.path);
        let mut open = span.open_guesses(self.path) | span.open_auto_bhop(inputs, server_rules);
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
            let hypothesis =
                move |ground_change| Hypothesis { guess: server_rules ^ flipped, ground_change, ..plain };
            [None].into_iter().chain(changes.clone()).map(hypothesis)
        })
    }

    /// The simplest hypothesis that arrives with nothing in the way.
    fn free<'i>(&mut self, inputs: &'i [Input]) -> Option<Hypothesis<'i>> {
        let arrives = |search: &mut Self, hypothesis: &Hypothesis<'_>| {
            search.span.play(hypothesis, search.path);
            search.span.arrives(search.path)
        };
        let plain = Hypothesis::plain(inputs, self.server_rules);
        if arrives(self, &plain) {
            return Some(plain);
        }
        self.hypotheses(inputs).skip(1).find(|hypothesis| arrives(self, hypothesis))
    }

    /// Looks for a plane in the way, which comes after the plane with the normal `earlier` if there is one.
    fn clipped<'i>(&mut self, inputs: &'i [Input], earlier: Option<DVec3>) -> Option<Explanation<'i>> {
        if inputs.len() == 1 {
            return self.hypotheses(inputs).find_map(|hypothesis| self.clipped_once(&hypothesis, earlier));
        }
        let is_plain = |hypothesis: &Hypothesis<'_>, server_rules: Guess| {
            (hypothesis.guess ^ server_rules).difference(Guess::EDGE_FRICTION).is_empty()
        };
        let server_rules = self.server_rules;
        self.hypotheses(inputs)
            .filter(|hypothesis| is_plain(hypothesis, server_rules))
            .find_map(|hypothesis| self.clipped_often(&hypothesis, earlier))
    }

    /// In a span of one frame, the plane follows from the velocity in closed form.
    fn clipped_once<'i>(
        &mut self,
        hypothesis: &Hypothesis<'i>,
        earlier: Option<DVec3>,
    ) -> Option<Explanation<'i>> {
        let span = self.span;
        let before = earlier.map(|normal| Clipping::new(normal, 0, 0));
        span.play(&Hypothesis { clip: before, ..*hypothesis }, self.path);
        let free = *end_of(self.path);
        if !span.has_posture(self.path) || earlier.is_some() && free.events.clips().is_empty() {
            return None;
        }
        let seconds = f64::from(hypothesis.inputs[0].msec) / 1000.0;
        let floor =
            (span.to.on_ground && earlier.is_none()).then(|| solve::floor(span, &free, seconds)).flatten();
        let mut fits = |normal| {
            let hypothesis =
                Hypothesis { clip: Some(Clipping { earlier, ..Clipping::new(normal, 0, 0) }), ..*hypothesis };
            span.play(&hypothesis, self.path);
            (span.has_posture(self.path) && span.miss(self.path).size() <= 1.0).then_some(hypothesis)
        };
        let on_floor = floor.and_then(&mut fits);
        let wall = solve::plane(span, &free).and_then(|touch| Some((fits(touch.normal)?, touch)));
        // A wall and a floor that slopes across the path turn a landing alike.
        if let Some((hypothesis, touch)) =
            wall.filter(|(hypothesis, touch)| self.is_credible(hypothesis, touch, on_floor.is_none()))
        {
            return Some(Explanation::new(hypothesis, InTheWay::Plane(touch)));
        }
        let hypothesis = on_floor?;
        span.play(&hypothesis, self.path);
        Some(Explanation::new(hypothesis, InTheWay::Floor))
    }

    /// In a span of several frames, tries each stretch of them as the clipped one, and solves for the plane.
    fn clipped_often<'i>(
        &mut self,
        hypothesis: &Hypothesis<'i>,
        earlier: Option<DVec3>,
    ) -> Option<Explanation<'i>> {
        let span = self.span;
        let end = hypothesis.inputs.len() - 1;
        let before = earlier.map(|normal| Clipping::new(normal, 0, end));
        span.play(&Hypothesis { clip: before, ..*hypothesis }, self.path);
        if !span.has_posture(self.path) || !solve::is_within_reach(span, self.path) {
            return None;
        }
        let neighbour = self.planes.neighbour(span.first).filter(|_| earlier.is_none());
        let starts = [neighbour, solve::plane(span, end_of(self.path)).map(|touch| touch.normal)];
        let cuts = if end < MAX_SEARCH_FRAMES { end } else { 0 };
        let stretches = (0..=cuts).flat_map(|cut| (0..=cut).map(move |first| (first, end - (cut - first))));
        let clippings = stretches
            .filter(|(_, last)| earlier.is_none() || *last == end)
            .map(|(first, last)| Clipping { earlier, ..Clipping::new(DVec3::ZERO, first, last) });
        let mut fits: Vec<_> =
            clippings.clone().filter_map(|clip| self.fit(hypothesis, clip, starts)).collect();
        // A short command may not close the gap at which a trace stops. That is only considered if the plain
        // account fails, since a frame without its clip could be hidden in any light contact.
        let is_plain = |fit: &Fit<'_>| {
            let is_throughout = fit.hypothesis.clip.is_some_and(|clip| clip.first == 0 && clip.last == end);
            is_throughout && fit.cost.assumption == Assumption::KnownPlane
        };
        if end < MAX_SEARCH_FRAMES && !fits.iter().any(is_plain) {
            let with_skips = clippings.filter(|clip| clip.first == 0 || clip.last == end).flat_map(|clip| {
                (clip.first + 1..clip.last).map(move |at| Clipping { skipped: Some(at), ..clip })
            });
            fits.extend(with_skips.filter_map(|clip| self.fit(hypothesis, clip, starts)));
        }
        self.best_of(&fits)
    }

    fn best_of<'i>(&mut self, fits: &[Fit<'i>]) -> Option<Explanation<'i>> {
        let best = fits.iter().min_by(|a, b| a.cost.compare(&b.cost))?;
        let rivals = fits
            .iter()
            .filter(|fit| fit.cost.assumption == best.cost.assumption)
            .flat_map(|fit| fit.velocities.iter().zip(&best.velocities));
        let doubt = rivals
            .map(|(rival, own)| rival.distance(*own))
            .filter(|&doubt| doubt > HIDDEN_CLIP)
            .fold(0.0, f64::max);
        self.span.play(&best.hypothesis, self.path);
        Some(Explanation { hypothesis: best.hypothesis, in_the_way: InTheWay::Plane(best.touch), doubt })
    }

    /// A plane that was met hard, and ridden to the end of the span. The keys then add to the velocity in other ways
    /// than without it, so the miss of the free replay is no guide to its normal. But the last velocity lies in the
    /// plane, which leaves one circle of normals to scan.
    fn met_midway<'i>(&mut self, inputs: &'i [Input]) -> Option<Explanation<'i>> {
        let span = self.span;
        let free = Hypothesis::plain(inputs, self.server_rules);
        span.play(&free, self.path);
        if span.to.on_ground
            || !(2..=MAX_SCAN_FRAMES).contains(&inputs.len())
            || !solve::is_within_reach(span, self.path)
        {
            return None;
        }
        let normals = solve::normals_across(span, end_of(self.path))?;
        let fits = (0..inputs.len() - 1).filter_map(|first| {
            let clip = |normal| Clipping::new(normal, first, inputs.len() - 1);
            let misses = normals.clone().map(|normal| {
                span.play(&Hypothesis { clip: Some(clip(normal)), ..free }, self.path);
                (span.miss(self.path).size(), normal)
            });
            let (_, nearest) = misses.min_by(|a, b| a.0.total_cmp(&b.0))?;
            self.fit(&free, clip(nearest), [Some(nearest), None])
        });
        let fits: Vec<_> = fits.collect();
        self.best_of(&fits)
    }

    /// Solves for the normal of `clip`, from the first of the normals `starts` that leads to one.
    fn fit<'i>(
        &mut self,
        free: &Hypothesis<'i>,
        clip: Clipping,
        starts: [Option<DVec3>; 2],
    ) -> Option<Fit<'i>> {
        let span = self.span;
        let (hypothesis, touch) = starts.into_iter().flatten().find_map(|normal| {
            let clip = Some(Clipping { normal, ..clip });
            solve::plane_of_span(span, &Hypothesis { clip, ..*free }, self.path)
                .filter(|(hypothesis, touch)| self.is_credible(hypothesis, touch, true))
        })?;
        if let Some(skipped) = clip.skipped.map(|at| &self.path[at]) {
            let depth = -skipped.step.events.move_velocity.dot(touch.normal) * skipped.seconds();
            if depth <= 0.0 || depth >= LIGHT_CLIP_DEPTH {
                return None;
            }
        }
        // A player who lay against the plane met it at once. Any other gets the benefit of the doubt.
        let is_known = self.planes.continues(&touch, span.first);
        let is_touching = is_known && clip.earlier.is_none() && self.planes.was_touched_at(span.first - 1);
        let assumption = match is_known {
            false => Assumption::NewPlane,
            true if is_touching && clip.first > 0 => Assumption::LateClip,
            true => Assumption::KnownPlane,
        };
        let end = free.inputs.len() - 1;
        let lead = if is_touching { 0 } else { end - clip.first };
        let is_too_soon = !is_touching && clips_within_gap(&self.path[clip.first..]);
        let penalties =
            lead + end - clip.last + usize::from(clip.skipped.is_some()) + 3 * usize::from(is_too_soon);
        let misfit = span.miss(self.path).size() + STRETCH_COST * penalties as f64;
        let velocities = self.path[..end].iter().map(|played| played.step.player.velocity).collect();
        Some(Fit { hypothesis, touch, cost: Cost { assumption, misfit }, velocities })
    }

    /// A small leftover fits some plane by chance, so it counts only on the plane already known.
    fn is_credible(&mut self, hypothesis: &Hypothesis<'_>, touch: &Touch, may_be_new: bool) -> bool {
        let clips = self.path.iter().flat_map(|played| played.step.events.clips());
        let speed: f64 = clips.filter(|clip| clip.normal == touch.normal).map(|clip| clip.speed).sum();
        let is_rebuilt = hypothesis.inputs.len() > 1 || self.span.ticks[0].input.is_none();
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

/// Whether `path`, which begins by meeting a plane, is clipped again before it can have reached it. A hit
/// from afar leaves the player a trace's gap in front of the plane.
fn clips_within_gap(path: &[Played]) -> bool {
    let depth = |at: usize| {
        let played = path.get(at)?;
        Some(played.step.events.clips().last()?.speed * played.seconds())
    };
    depth(0).is_some_and(|depth| depth > 2.0 * TRACE_GAP) && depth(1).is_some_and(|depth| depth < TRACE_GAP)
}
