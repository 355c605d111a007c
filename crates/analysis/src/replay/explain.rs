//! Explains one span: as a ramp bug, by the map, or else by inference.

use kzdem_map::Scene;

use super::assumed::Guess;
use super::explanation::{Explanation, InTheWay};
use super::filing::{self, Ledger};
use super::hypothesis::{Clipping, Hypothesis, Played, end_of};
use super::planes::Planes;
use super::search::Search;
use super::span::Span;
use super::{mapped, stop};
use crate::Motion;
use crate::recording::tick::Input;

/// Files the hypothesis that explains `span`, leaves its replay in `path`, and returns its guesses. Inference also
/// serves where the map fails, as it does at another player.
#[inline]
pub(super) fn explain(
    ledger: Ledger<'_>,
    span: &Span<'_>,
    scene: Option<&Scene<'_>>,
    candidates: &[&[Input]],
    server_rules: Guess,
    path: &mut Vec<Played>,
) -> Option<Guess> {
    let off_foot = Motion::of_states(span.from, span.to);
    if off_foot.is_none()
        && stop::is_possible(span)
        && stop::find(span, scene, ledger.planes, candidates, server_rules, path)
    {
        filing::file_stop(ledger, span, path);
        return Some(server_rules);
    }
    if let Some(guess) = scene.and_then(|scene| mapped::explain(span, scene, candidates, server_rules, path))
    {
        filing::file_mapped(ledger, span, path, candidates, off_foot);
        return Some(guess);
    }
    if off_foot.is_some() {
        return None;
    }
    let switched;
    let (span, mut explanation) = if span.has_switch() {
        let explanation;
        (switched, explanation) = with_switch(span, ledger.planes, candidates, server_rules, path)?;
        (&switched, explanation)
    } else {
        (span, Search { span, planes: ledger.planes, path, server_rules }.explain(candidates)?)
    };
    let mut normal = None;
    if let InTheWay::Plane(touch) = &mut explanation.in_the_way {
        normal = Some(touch.normal);
        *touch =
            scene.and_then(|scene| mapped::snapped(touch, scene, &end_of(path).player)).unwrap_or(*touch);
    }
    filing::file_inferred(ledger, span, path, candidates, &explanation, normal);
    Some(explanation.hypothesis.guess)
}

/// Searches a span in which the push or the factors changed. The frames of the change are ranked on the plane that the
/// player was riding, since a wrong one could pass for a plane with another tilt.
#[cold]
fn with_switch<'a, 'i>(
    span: &Span<'a>,
    planes: &mut Planes,
    candidates: &[&'i [Input]],
    server_rules: Guess,
    path: &mut Vec<Played>,
) -> Option<(Span<'a>, Explanation<'i>)> {
    let ridden = planes.neighbour(span.first).filter(|_| planes.was_touched_at(span.first - 1));
    let clip = ridden.map(|normal| Clipping::new(normal, 0, span.ticks.len() - 1));
    span.likeliest_switches(&Hypothesis { clip, ..Hypothesis::plain(candidates[0], server_rules) }, path)
        .find_map(|span| {
            Some((span, Search { span: &span, planes, path, server_rules }.explain(candidates)?))
        })
}
