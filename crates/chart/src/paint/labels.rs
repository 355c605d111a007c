//! Finds each label a place where it covers no other, and as little of the lines as it can.

use glam::DVec2;

use super::geometry::Rect;

/// Distances from a mark to its label, in pixels. Beyond the first, a line joins them.
pub(super) const REACHES: [f64; 5] = [12.0, 30.0, 52.0, 80.0, 115.0];
const DIRECTIONS: [[f64; 2]; 8] =
    [[0.0, -1.0], [0.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [1.0, 0.0], [-1.0, 0.0]];
/// Covering a line, or lying nearer to another mark, is as bad as being this much further away.
const FAULT_COST: f64 = 120.0;

pub(super) struct Placer {
    bounds: Rect,
    /// What no label may cover.
    pub taken: Vec<Rect>,
    /// What a label should not cover.
    pub lines: Vec<Vec<DVec2>>,
    pub marks: Vec<DVec2>,
}

impl Placer {
    pub fn new(bounds: Rect) -> Self {
        Self { bounds, taken: Vec::new(), lines: Vec::new(), marks: Vec::new() }
    }

    fn is_free(&self, place: &Rect) -> bool {
        self.bounds.contains(place.min)
            && self.bounds.contains(place.max)
            && !self.taken.iter().any(|taken| taken.overlaps(place))
    }

    fn take(&mut self, place: Option<Rect>) -> Option<Rect> {
        self.taken.extend(place.map(|place| place.grown(3.0)));
        place
    }

    /// A place beside `anchor`, if any is left.
    pub fn beside(&mut self, anchor: DVec2, size: DVec2) -> Option<Rect> {
        let covers = |place: &Rect| {
            self.lines
                .iter()
                .flat_map(|line| line.windows(2))
                .any(|pair| place.clip_segment(pair[0], pair[1]).is_some())
        };
        let around = |reach: f64| {
            DIRECTIONS
                .map(DVec2::from)
                .map(|way| (Rect::centred(anchor + way * size / 2.0 + way.normalize() * reach, size), reach))
        };
        let free = REACHES.into_iter().flat_map(around).filter(|(place, _)| self.is_free(place));
        let misleads = |place: &Rect, reach: f64| {
            self.marks.iter().any(|mark| mark.clamp(place.min, place.max).distance(*mark) < reach - 1.0)
        };
        let faults = |place: &Rect, reach: f64| {
            f64::from(covers(&place.grown(2.0))) + f64::from(misleads(place, reach))
        };
        let costs = free.map(|(place, reach)| (place, reach + FAULT_COST * faults(&place, reach)));
        let best = costs.min_by(|a, b| a.1.total_cmp(&b.1));
        self.take(best.map(|(place, _)| place))
    }

    /// The place over `anchor`, moved inside the bounds, if it is free.
    pub fn over(&mut self, anchor: DVec2, size: DVec2) -> Option<Rect> {
        let centre = anchor.max(self.bounds.min + size / 2.0 + 1.0).min(self.bounds.max - size / 2.0 - 1.0);
        self.take(Some(Rect::centred(centre, size)).filter(|place| self.is_free(place)))
    }
}
