//! How far the searches for a demo's best lines have come.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[cfg(feature = "threads")]
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

/// Counts the jumps, rides and contacts of a demo that are searched, for a display of progress in another
/// thread. Jumps, rides and contacts are planned in turn, so both counts grow.
#[derive(Default)]
pub struct SearchCount {
    planned: AtomicUsize,
    done: AtomicUsize,
    listener: Option<Listener>,
}

type Listener = Box<dyn Fn(&SearchCount) + Send + Sync>;

impl fmt::Debug for SearchCount {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} of {} searches", self.done(), self.planned())
    }
}

impl SearchCount {
    /// Calls `listener` whenever a search is over, for a program that has no other thread.
    pub fn telling(listener: impl Fn(&Self) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Box::new(listener)), ..Self::default() }
    }

    /// How many searches were asked for.
    pub fn planned(&self) -> usize {
        self.planned.load(Relaxed)
    }

    /// How many of them are over.
    pub fn done(&self) -> usize {
        self.done.load(Relaxed)
    }

    /// Adds searches that are counted off one by one with [`finish`](Self::finish).
    pub(crate) fn plan(&self, searches: usize) {
        self.planned.fetch_add(searches, Relaxed);
    }

    pub(crate) fn finish(&self, searches: usize) {
        self.done.fetch_add(searches, Relaxed);
        if let Some(listener) = self.listener.as_ref().filter(|_| searches > 0) {
            listener(self);
        }
    }

    /// The outcome of `search` for each of `items` in their order, on all cores.
    pub(crate) fn search_each<T: Sync, C: Send>(
        &self,
        items: &[T],
        search: impl Fn(&T) -> C + Sync,
    ) -> Vec<C> {
        self.planned.fetch_add(items.len(), Relaxed);
        #[cfg(feature = "threads")]
        let each = items.par_iter();
        #[cfg(not(feature = "threads"))]
        let each = items.iter();
        let counted = |item| {
            let outcome = search(item);
            self.finish(1);
            outcome
        };
        each.map(counted).collect()
    }
}
