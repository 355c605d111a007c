//! The world's hulls, cut down to small cells of space. A trace inside a cell gives just what it gives in the whole
//! hull, and looks at a few planes in place of dozens.

use std::sync::OnceLock;

use glam::{DVec3, UVec3};

use crate::tree::{Subtree, Tree};

/// A cell is this many units wide, and a block so many cells.
const CELL: f64 = 48.0;
const BLOCK: u32 = 8;
/// A cell's hulls reach this far beyond it. That is half of the longest usual trace, which looks for an edge.
const MARGIN: f64 = 18.0;
/// No more blocks than this lie along an axis. That is more than the game's ±8,192 units need.
const MAX_BLOCKS: u32 = 48;

/// By hull: points, standing and ducked. One that does not cut down is absent.
type Cell = [OnceLock<Option<Subtree>>; 3];

/// Cells are made when they are first asked for, since a run visits few of a map's.
#[derive(Debug)]
pub(crate) struct Cells {
    min: DVec3,
    /// In blocks.
    size: UVec3,
    blocks: Vec<OnceLock<Box<[Cell]>>>,
}

impl Cells {
    /// For the space between two corners.
    pub fn new(min: DVec3, max: DVec3) -> Self {
        let size = ((max - min) / (CELL * f64::from(BLOCK))).ceil().as_uvec3().min(UVec3::splat(MAX_BLOCKS));
        Self { min, size, blocks: (0..size.element_product()).map(|_| OnceLock::new()).collect() }
    }

    /// As much of the hull at `root` as matters between two points. `hull` tells the hulls apart, from 0 to 2. Absent
    /// if the points are too far apart, or outside the map.
    #[inline(always)]
    pub fn around(
        &self,
        tree: &Tree,
        (hull, root): (usize, i32),
        one: DVec3,
        other: DVec3,
    ) -> Option<&Subtree> {
        let place = (one.midpoint(other) - self.min) * (1.0 / CELL);
        let limit = (self.size * BLOCK).as_dvec3();
        let is_inside = place.cmpge(DVec3::ZERO)
            & place.cmplt(limit)
            & (one - other).abs().cmple(DVec3::splat(2.0 * MARGIN));
        if !is_inside.all() {
            return None;
        }
        let cell = place.as_uvec3();
        let (block, within) = (cell / BLOCK, cell % BLOCK);
        let cells = self.blocks[((block.z * self.size.y + block.y) * self.size.x + block.x) as usize]
            .get_or_init(|| (0..BLOCK.pow(3)).map(|_| Cell::default()).collect());
        let cut = || {
            // The extra unit covers the rounding of the points along a trace.
            tree.cut_to(
                root,
                self.min + (cell.as_dvec3() + 0.5) * CELL,
                DVec3::splat(CELL / 2.0 + MARGIN + 1.0),
            )
        };
        cells[((within.z * BLOCK + within.y) * BLOCK + within.x) as usize][hull].get_or_init(cut).as_ref()
    }
}

#[cfg(test)]
mod tests {
    use kzdem_physics::Plane;

    use super::*;
    use crate::tree::{EMPTY, Node, SOLID};

    #[test]
    fn a_cell_answers_exactly_as_the_whole_tree() {
        let mut state = 1_u64;
        let mut draw = move || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 11) as f64 / (1_u64 << 52) as f64 - 1.0
        };
        let mut point = |size: f64| DVec3::new(draw(), draw(), draw()) * size;
        let node = |at: i32| {
            let (normal, leaves) = (point(1.0).normalize(), point(1.0));
            let leaf = |draw: f64| if draw > 0.3 { SOLID } else { EMPTY };
            let children = if at < 511 { [2 * at + 1, 2 * at + 2] } else { [leaf(leaves.x), leaf(leaves.y)] };
            Node { plane: Plane { normal, distance: 200.0 * leaves.z }, children }
        };
        let tree = Tree::new((0..1023).map(node).collect()).unwrap();
        let cells = Cells::new(DVec3::splat(-400.0), DVec3::splat(400.0));
        let mut hits = 0;
        for _ in 0..50_000 {
            let start = point(380.0);
            let end = start + point(2.0 * MARGIN);
            let Some(cell) = cells.around(&tree, (1, 0), start, end) else { continue };
            assert_eq!(
                (cell.trace(start, end), cell.contents(end)),
                (tree.trace(0, start, end), tree.contents(0, end))
            );
            hits += usize::from(cell.trace(start, end).normal != DVec3::ZERO);
        }
        assert!(hits > 1000, "{hits}");
    }
}
