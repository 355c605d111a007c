//! Sorting by a figure. A cached key has one compiled sort for each type of key, where every `sort_by` has its own.

use std::cmp::Ordering;

/// Both keep equals in their order.
pub(crate) trait Order<T> {
    fn lowest_first(&mut self, figure: impl FnMut(&T) -> f64);

    fn highest_first(&mut self, mut figure: impl FnMut(&T) -> f64) {
        self.lowest_first(|item| -figure(item));
    }
}

impl<T> Order<T> for [T] {
    fn lowest_first(&mut self, mut figure: impl FnMut(&T) -> f64) {
        self.sort_by_cached_key(|item| Figure(figure(item)));
    }
}

struct Figure(f64);

impl Ord for Figure {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl PartialOrd for Figure {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Figure {}
