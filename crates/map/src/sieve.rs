//! Finds the few of a map's entities that may touch a small box, without looking at the others.

use glam::DVec3;

/// Space is cut into so many slabs along each axis.
const SLABS: usize = 64;

/// For 64 entities: along each axis and for each slab, a bit for each that reaches into it.
type Masks = [[u64; SLABS]; 3];

#[derive(Debug, Clone)]
pub(crate) struct Sieve {
    min: DVec3,
    slabs_per_unit: DVec3,
    groups: Vec<Masks>,
}

impl Sieve {
    /// For entities with these lowest and highest corners.
    pub fn of(boxes: impl ExactSizeIterator<Item = (DVec3, DVec3)> + Clone) -> Self {
        let (min, max) = boxes.clone().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        let slabs_per_unit = SLABS as f64 / (max - min).max(DVec3::ONE);
        let mut sieve = Self { min, slabs_per_unit, groups: vec![[[0; SLABS]; 3]; boxes.len().div_ceil(64)] };
        for (at, (min, max)) in boxes.enumerate() {
            let (first, last) = (sieve.slabs(min), sieve.slabs(max));
            for axis in 0..3 {
                (first[axis]..=last[axis])
                    .for_each(|slab| sieve.groups[at / 64][axis][slab] |= 1 << (at % 64));
            }
        }
        sieve
    }

    #[inline(always)]
    fn slabs(&self, point: DVec3) -> [usize; 3] {
        ((point - self.min) * self.slabs_per_unit)
            .to_array()
            .map(|place| (place as i32).clamp(0, SLABS as i32 - 1) as usize)
    }

    /// The numbers of all that touch the box between two points, and of a few more, in order.
    #[inline(always)]
    pub fn near(&self, one: DVec3, other: DVec3) -> Near<'_> {
        let slabs = if self.groups.is_empty() {
            [[0; 3]; 2]
        } else {
            [self.slabs(one.min(other)), self.slabs(one.max(other))]
        };
        Near { groups: &self.groups, slabs, next_group: 0, bits: 0 }
    }
}

pub(crate) struct Near<'a> {
    groups: &'a [Masks],
    /// The first and the last along each axis.
    slabs: [[usize; 3]; 2],
    next_group: usize,
    /// Those of the group before that are yet to be given.
    bits: u64,
}

impl Iterator for Near<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            let (masks, [first, last]) = (self.groups.get(self.next_group)?, self.slabs);
            let along = |axis: usize| match last[axis] - first[axis] {
                0 | 1 => masks[axis][first[axis]] | masks[axis][last[axis]],
                _ => masks[axis][first[axis]..=last[axis]].iter().fold(0, |bits, mask| bits | mask),
            };
            self.bits = along(0) & along(1) & along(2);
            self.next_group += 1;
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some((self.next_group - 1) * 64 + bit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_every_box_that_is_touched_in_order_and_few_others() {
        let corner = |at: usize| DVec3::new((at % 15) as f64, (at / 15) as f64, (at % 4) as f64) * 100.0;
        let boxes: Vec<_> = (0..150).map(|at| (corner(at), corner(at) + 130.0)).collect();
        let sieve = Sieve::of(boxes.iter().copied());
        for step in 0..400 {
            let one = DVec3::new(4.3, 2.9, 1.3) * f64::from(step) - 50.0;
            let other = one + DVec3::new(60.0, -20.0, 5.0);
            let is_touched =
                |&at: &usize| (one.min(other).cmple(boxes[at].1) & one.max(other).cmpge(boxes[at].0)).all();
            let near: Vec<usize> = sieve.near(one, other).collect();
            assert_eq!(
                Vec::from_iter(near.iter().copied().filter(is_touched)),
                Vec::from_iter((0..150).filter(is_touched))
            );
            assert!(near.len() < 10, "{near:?}");
        }
    }
}
