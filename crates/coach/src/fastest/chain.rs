//! Chooses, of stretches that may overlap, those that score most together.

use std::ops::Range;

/// The places among `items` of those that do not overlap and score most, in order. `items` are sorted by their ends,
/// and none is empty. One without a `score` is never chosen.
pub(super) fn best_chain<T>(
    items: &[T],
    span: impl Fn(&T) -> Range<usize>,
    score: impl Fn(&T) -> Option<f64>,
) -> Vec<usize> {
    let before = |at: usize| items[..at].partition_point(|other| span(other).end <= span(&items[at]).start);
    // For each count of items, the best score among the first so many, and the last item that it takes.
    let mut best = vec![(0.0, None)];
    for (at, item) in items.iter().enumerate() {
        let total = score(item).map(|score| best[before(at)].0 + score).filter(|&total| total > best[at].0);
        best.push(total.map_or(best[at], |total| (total, Some(at))));
    }
    let mut chain: Vec<usize> =
        std::iter::successors(best[items.len()].1, |&at| best[before(at)].1).collect();
    chain.reverse();
    chain
}
