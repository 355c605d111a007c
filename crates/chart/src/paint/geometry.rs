//! Cuts lines and polygons to a box, and thins them to what a pixel can show.

use glam::DVec2;

/// A line that is off by this many pixels looks the same, also in an SVG that is enlarged.
const UNSEEN_PIXELS: f64 = 0.04;

/// In pixels, with y down.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Rect {
    pub min: DVec2,
    pub max: DVec2,
}

impl Rect {
    pub fn centred(centre: DVec2, size: DVec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    pub fn size(&self) -> DVec2 {
        self.max - self.min
    }

    pub fn centre(&self) -> DVec2 {
        self.min.midpoint(self.max)
    }

    pub fn grown(&self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn contains(&self, point: DVec2) -> bool {
        (point.cmpge(self.min) & point.cmple(self.max)).all()
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        (self.min.cmplt(other.max) & other.min.cmplt(self.max)).all()
    }

    pub fn outline(&self) -> [DVec2; 5] {
        [self.min, self.min.with_x(self.max.x), self.max, self.max.with_x(self.min.x), self.min]
    }

    /// How far `point` is inside each of the four sides.
    fn depths(&self, point: DVec2) -> [f64; 4] {
        [point.x - self.min.x, self.max.x - point.x, point.y - self.min.y, self.max.y - point.y]
    }

    /// The part of a segment that is inside.
    pub fn clip_segment(&self, from: DVec2, to: DVec2) -> Option<[DVec2; 2]> {
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for (before, after) in self.depths(from).into_iter().zip(self.depths(to)) {
            match (before < 0.0, after < 0.0) {
                (true, true) => return None,
                (true, false) => enter = enter.max(before / (before - after)),
                (false, true) => leave = leave.min(before / (before - after)),
                (false, false) => {}
            }
        }
        (enter <= leave).then(|| [from.lerp(to, enter), from.lerp(to, leave)])
    }

    /// The stretches of a line that are inside.
    pub fn clip_line(&self, line: &[DVec2]) -> Vec<Vec<DVec2>> {
        let mut pieces: Vec<Vec<DVec2>> = Vec::new();
        for [from, to] in line.windows(2).filter_map(|pair| self.clip_segment(pair[0], pair[1])) {
            match pieces.last_mut().filter(|piece| piece.last() == Some(&from)) {
                Some(piece) => piece.push(to),
                None => pieces.push(vec![from, to]),
            }
        }
        pieces
    }

    pub fn clip_polygon(&self, polygon: Vec<DVec2>) -> Vec<DVec2> {
        (0..4).fold(polygon, |polygon, side| {
            let mut inside = Vec::with_capacity(polygon.len());
            for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
                let (before, after) = (self.depths(from)[side], self.depths(to)[side]);
                inside.extend((before >= 0.0).then_some(from));
                inside.extend(
                    ((before < 0.0) != (after < 0.0)).then(|| from.lerp(to, before / (before - after))),
                );
            }
            inside
        })
    }
}

/// Of the points that follow each other in one column of pixels, the first, the last and both extremes.
pub(super) fn thinned(line: &[DVec2]) -> Vec<DVec2> {
    let column = |points: &[DVec2]| {
        let by_y = |a: &usize, b: &usize| points[*a].y.total_cmp(&points[*b].y);
        let (top, bottom) = ((0..points.len()).min_by(by_y), (0..points.len()).max_by(by_y));
        let mut kept: Vec<usize> = [0, points.len() - 1].into_iter().chain(top).chain(bottom).collect();
        kept.sort_unstable();
        kept.dedup();
        kept.into_iter().map(|at| points[at]).collect::<Vec<_>>()
    };
    line.chunk_by(|a, b| a.x.floor() == b.x.floor()).flat_map(column).collect()
}

/// `line` without the points that a straight stroke passes anyway.
pub(super) fn straightened(mut line: &[DVec2]) -> Vec<DVec2> {
    let mut kept = Vec::from_iter(line.first().copied());
    while let [from, next, rest @ ..] = line {
        // The slopes, seen along the first step, of the strokes that pass every point so far.
        let (axis, mut reach) = (next - from).normalize_and_length();
        let mut slopes = -UNSEEN_PIXELS / reach..=UNSEEN_PIXELS / reach;
        let goes_on = |point: &&DVec2| {
            let (along, across) = (axis.dot(*point - from), axis.perp_dot(*point - from));
            let fits = along > reach && slopes.contains(&(across / along));
            let [least, most] = [-UNSEEN_PIXELS, UNSEEN_PIXELS].map(|off| (across + off) / along);
            (slopes, reach) = (least.max(*slopes.start())..=most.min(*slopes.end()), along);
            fits
        };
        line = &line[1 + rest.iter().take_while(goes_on).count()..];
        kept.push(line[0]);
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_straightened_curve_has_few_points_and_passes_all_the_others() {
        let spiral = |at: u32| DVec2::from_angle(f64::from(at) / 300.0) * (20.0 + f64::from(at) / 10.0);
        let line: Vec<DVec2> = (0..3000).map(spiral).collect();
        let kept = straightened(&line);
        assert!(kept.len() < 400 && kept[0] == line[0] && kept.last() == line.last(), "{}", kept.len());
        for &point in &line {
            let distance = |ends: &[DVec2]| {
                let stroke = ends[1] - ends[0];
                let share = (stroke.dot(point - ends[0]) / stroke.length_squared()).clamp(0.0, 1.0);
                point.distance(ends[0] + stroke * share)
            };
            assert!(kept.windows(2).any(|ends| distance(ends) <= UNSEEN_PIXELS), "{point}");
        }
    }

    #[test]
    fn a_spike_that_comes_back_the_same_way_keeps_its_tip() {
        let line = [0.0, 0.0, 5.0, 9.0, 4.0, 1.0].map(|y| DVec2::new(3.0, y));
        assert!(straightened(&line).ends_with(&[line[3], line[5]]));
    }

    #[test]
    fn thinning_30_000_points_keeps_a_peak_of_one() {
        let height = |at: u32| match at {
            12_345 => -500.0,
            20_001 => 700.0,
            _ => f64::from(at % 7),
        };
        let line: Vec<DVec2> = (0..30_000).map(|at| DVec2::new(f64::from(at) / 20.0, height(at))).collect();
        let thin = thinned(&line);
        assert!(thin.len() <= 4 * 1500 && thin.contains(&line[12_345]) && thin.contains(&line[20_001]));
    }

    #[test]
    fn a_line_that_leaves_the_box_comes_back_as_a_new_piece() {
        let line = [[2.0, 5.0], [4.0, 15.0], [6.0, 5.0]].map(DVec2::from);
        let pieces = Rect { min: DVec2::ZERO, max: DVec2::splat(10.0) }.clip_line(&line);
        assert_eq!(pieces, [[line[0], DVec2::new(3.0, 10.0)], [DVec2::new(5.0, 10.0), line[2]]]);
    }
}
