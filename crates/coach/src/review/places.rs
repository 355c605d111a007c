//! Turns the lines that win time into a review's places.

use std::ops::Range;

use kzdem_analysis::{Analysis, Run};
use kzdem_map::{Map, Scene};

use super::setback::{Contrast, Currency, Setback, SetbackKind};
use super::{chances, contrast};
use crate::budget::Effort;
use crate::fastest::{self, Findings, PlaceLine, Scouting, Share, Skill};
use crate::route::Route;
use crate::search_count::SearchCount;

/// A tip that wins more than this share of its place wins it in other places too, which count it already.
const MAX_TIP_SHARE: f64 = 1.25;

fn in_order(setbacks: &mut [Setback]) {
    setbacks.sort_by_cached_key(|setback| setback.indices.start);
}

/// One share of the search that [`add`] makes.
pub(super) fn scout(
    mut setbacks: Vec<Setback>,
    analysis: &Analysis,
    run: &Run,
    search: (Effort, Share),
    count: &SearchCount,
) -> Option<Scouting> {
    in_order(&mut setbacks);
    fastest::scout(analysis, run, &chances::find(analysis, run, &setbacks), search, count)
}

/// Adds the places to `setbacks`. A loss that a place is named for becomes that place.
pub(super) fn add(
    setbacks: &mut Vec<Setback>,
    analysis: &Analysis,
    (run, route): (&Run, &Route),
    search: (Effort, Scouting),
    count: &SearchCount,
) -> Option<Skill> {
    in_order(setbacks);
    let chances = chances::find(analysis, run, setbacks);
    let proven: Vec<(Range<usize>, f64)> =
        setbacks.iter().filter_map(|setback| Some((setback.indices.clone(), setback.seconds()?))).collect();
    let Findings { skill, lines, tips } = Findings::of(analysis, run, (&chances, &proven), search, count)?;
    let segment = analysis.frame(run.indices.start)?.segment();
    let scene = analysis.timeline().map(segment).map(Map::scene);
    for line in lines {
        let inside = setbacks.extract_if(.., |setback| setback.overlaps(&line.indices)).collect();
        let (place, others) = place(analysis, (route, scene.as_ref()), line, inside);
        setbacks.extend(others.into_iter().chain([place]));
    }
    for tip in tips {
        let fault = tip.indices.end - 1..tip.indices.end;
        let place =
            setbacks.iter_mut().find(|setback| setback.seconds().is_some() && setback.overlaps(&fault));
        let is_new = |place: &&mut Setback| {
            place.tips.iter().all(|known| known.action.into_str() != tip.action.into_str())
        };
        let is_its_own = |place: &&mut Setback| tip.typical_worth <= MAX_TIP_SHARE * place.cost;
        if let Some(place) = place.filter(is_new).filter(is_its_own) {
            place.tips.push(tip);
        }
    }
    Some(skill)
}

/// The place of `line`, and those of the setbacks `inside` it that are still listed.
fn place(
    analysis: &Analysis,
    (route, scene): (&Route, Option<&Scene<'_>>),
    line: PlaceLine,
    mut inside: Vec<Setback>,
) -> (Setback, Vec<Setback>) {
    let found = contrast::between(analysis, (route, scene), &line, &inside);
    let (kind, index) =
        found.first().map_or((SetbackKind::Speed, line.indices.start), |first| (first.kind, first.index));
    let is_named = |setback: &Setback| setback.kind == kind && setback.place.index == index;
    let count = inside.iter().find(|setback| is_named(setback)).and_then(|setback| setback.count);
    // One loss may go by two names, such as a turn that was also a late hop.
    let is_told = |setback: &Setback| !found.is_empty() && setback.place.index == index;
    inside.retain(|setback| !is_told(setback) && setback.seconds().is_none());
    let contrasts: Vec<Contrast> = found.into_iter().map(|found| found.contrast).collect();
    let place =
        Setback::new(kind, route.place(analysis, index), line.indices.clone(), Currency::Time, line.seconds);
    (Setback { count, contrasts, line: Some(line), ..place }, inside)
}
