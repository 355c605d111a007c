//! A hull: a tree of planes whose leaves are contents.

use glam::DVec3;
use kzdem_physics::{Plane, TRACE_GAP, Trace};

pub(crate) const EMPTY: i32 = -1;
pub(crate) const SOLID: i32 = -2;
/// Real maps stay under 200.
pub(crate) const MAX_DEPTH: usize = 2000;
/// Nodes may share children, so depth alone does not bound a trace. Real ones need a few hundred visits.
const MAX_VISITS: usize = 20_000;
/// A box that lies across more planes than this at once is not looked into.
const MAX_WAITING: usize = 48;
/// A tree is cut to a box only if that takes no more visits than this.
const MAX_CUT_VISITS: usize = 600;
/// How far back a trace steps, as a share of its piece, when its end point is inside a solid.
const BACK_OFF: f64 = 0.05;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Node {
    pub plane: Plane,
    /// Front, then back: a node's number or, if negative, contents.
    pub children: [i32; 2],
}

#[derive(Debug, Clone)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
}

impl Tree {
    /// Absent if the nodes, whose children must exist, loop or nest too deep.
    pub fn new(nodes: Vec<Node>) -> Option<Self> {
        let children =
            |node: &Node| node.children.into_iter().filter_map(|child| usize::try_from(child).ok());
        let mut parents = vec![0_u32; nodes.len()];
        nodes.iter().flat_map(children).for_each(|child| parents[child] += 1);
        // Peels the tree from its roots; the nodes of a loop never lose their last parent.
        let mut level: Vec<usize> = (0..nodes.len()).filter(|&node| parents[node] == 0).collect();
        for _ in 0..MAX_DEPTH {
            let below = level.iter().flat_map(|&node| children(&nodes[node]));
            level = below
                .filter(|&child| {
                    parents[child] -= 1;
                    parents[child] == 0
                })
                .collect();
        }
        (level.is_empty() && parents.iter().all(|&count| count == 0)).then_some(Self { nodes })
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The node `number`, unless that is a leaf.
    #[inline]
    pub fn node(&self, number: i32) -> Option<&Node> {
        self.nodes.get(usize::try_from(number).ok()?)
    }

    /// `PM_HullPointContents`, from the node `number` down.
    #[inline]
    pub fn contents(&self, mut number: i32, point: DVec3) -> i32 {
        while let Some(node) = self.node(number) {
            number = node.children[usize::from(node.plane.height_of(point) < 0.0)];
        }
        number
    }

    /// Whether the box around `centre` may reach a leaf whose contents are `sought`. No is always right.
    pub fn may_hold(&self, root: i32, centre: DVec3, half: DVec3, sought: impl Fn(i32) -> bool) -> bool {
        let mut waiting = [0; MAX_WAITING];
        let mut count = 0;
        let mut number = root;
        for _ in 0..MAX_VISITS {
            match self.node(number) {
                Some(Node { plane, children }) => {
                    let height = plane.height_of(centre);
                    let side = usize::from(height < 0.0);
                    number = children[side];
                    if height.abs() <= plane.normal.abs().dot(half) + TRACE_GAP {
                        let Some(place) = waiting.get_mut(count) else { return true };
                        *place = children[1 - side];
                        count += 1;
                    }
                }
                None if sought(number) => return true,
                None if count == 0 => return false,
                None => {
                    count -= 1;
                    number = waiting[count];
                }
            }
        }
        true
    }

    /// The tree at `root` without the planes that miss the box around `centre`. Absent if much is left.
    pub fn cut_to(&self, root: i32, centre: DVec3, half: DVec3) -> Option<Subtree> {
        let (mut nodes, mut visits_left) = (Vec::new(), MAX_CUT_VISITS);
        let root = self.cut(root, (centre, half), &mut nodes, &mut visits_left)?;
        nodes.shrink_to_fit();
        Some(Subtree { tree: Self { nodes }, root })
    }

    /// Adds what is left of the subtree `number` to `nodes`, and returns its number there.
    fn cut(
        &self,
        mut number: i32,
        bounds: (DVec3, DVec3),
        nodes: &mut Vec<Node>,
        visits_left: &mut usize,
    ) -> Option<i32> {
        while let Some(&Node { plane, children }) = self.node(number) {
            *visits_left = visits_left.checked_sub(1)?;
            let height = plane.height_of(bounds.0);
            if height.abs() > plane.normal.abs().dot(bounds.1) {
                number = children[usize::from(height < 0.0)];
                continue;
            }
            let front = self.cut(children[0], bounds, nodes, visits_left)?;
            let back = self.cut(children[1], bounds, nodes, visits_left)?;
            // A plane between two solids can still stop a trace that starts inside.
            if front == back && front != SOLID {
                return Some(front);
            }
            nodes.push(Node { plane, children: [front, back] });
            return Some(nodes.len() as i32 - 1);
        }
        Some(number)
    }

    #[inline]
    pub fn trace(&self, root: i32, start: DVec3, end: DVec3) -> Trace {
        // Most traces cross no plane.
        let mut number = root;
        while let Some(Node { plane, children }) = self.node(number) {
            let is_behind = plane.height_of(start) < 0.0;
            // This is the end as the tracer computes it, to the last bit.
            if is_behind != (plane.height_of(start + (end - start)) < 0.0) {
                return self.trace_across(root, number, start, end);
            }
            number = children[usize::from(is_behind)];
        }
        if number == SOLID { Trace::SOLID } else { Trace::CLEAR }
    }

    /// `first` is the first node under `root` whose plane the trace crosses.
    fn trace_across(&self, root: i32, first: i32, start: DVec3, end: DVec3) -> Trace {
        let trace = Trace { all_solid: true, ..Trace::CLEAR };
        let mut tracer = Tracer { tree: self, root, start, travel: end - start, trace, visits: 0 };
        tracer.passes(first, 0.0, 1.0);
        match tracer.trace {
            _ if tracer.visits > MAX_VISITS => Trace::SOLID,
            trace if trace.all_solid => Trace::SOLID,
            trace if trace.start_solid => Trace { fraction: 0.0, ..trace },
            trace => trace,
        }
    }
}

/// A tree that holds for a small box alone.
#[derive(Debug)]
pub(crate) struct Subtree {
    tree: Tree,
    root: i32,
}

impl Subtree {
    #[inline]
    pub fn contents(&self, point: DVec3) -> i32 {
        self.tree.contents(self.root, point)
    }

    #[inline]
    pub fn trace(&self, start: DVec3, end: DVec3) -> Trace {
        self.tree.trace(self.root, start, end)
    }
}

struct Tracer<'a> {
    tree: &'a Tree,
    root: i32,
    start: DVec3,
    travel: DVec3,
    trace: Trace,
    visits: usize,
}

impl Tracer<'_> {
    fn at(&self, fraction: f64) -> DVec3 {
        self.start + self.travel * fraction
    }

    /// `PM_RecursiveHullCheck`. Follows the piece between two fractions of the trace through a subtree, and
    /// returns whether it got through.
    fn passes(&mut self, mut number: i32, mut from: f64, to: f64) -> bool {
        let mut near_end = self.at(from);
        let far_end = self.at(to);
        while let Some(Node { plane, children }) = self.tree.node(number) {
            self.visits += 1;
            let near = plane.height_of(near_end);
            let far = plane.height_of(far_end);
            let side = usize::from(near < 0.0);
            if (near < 0.0) == (far < 0.0) {
                number = children[side];
                continue;
            }
            let mut share =
                ((near - if near < 0.0 { -TRACE_GAP } else { TRACE_GAP }) / (near - far)).clamp(0.0, 1.0);
            let mut split = from + (to - from) * share;
            if self.visits > MAX_VISITS || !self.passes(children[side], from, split) {
                return false;
            }
            if self.tree.contents(children[1 - side], self.at(split)) != SOLID {
                number = children[1 - side];
                from = split;
                near_end = self.at(split);
                continue;
            }
            if !self.trace.all_solid {
                while share >= BACK_OFF && self.tree.contents(self.root, self.at(split)) == SOLID {
                    share -= BACK_OFF;
                    split = from + (to - from) * share;
                }
                self.trace.fraction = split;
                self.trace.normal = if near < 0.0 { -plane.normal } else { plane.normal };
            }
            return false;
        }
        if number == SOLID {
            self.trace.start_solid = true
        } else {
            self.trace.all_solid = false
        }
        true
    }
}
