//! The measures of a map that server plugins take for a jump.

use glam::DVec3;
use kzdem_physics::{Hull, Trace};

use crate::entities::Role;
use crate::scene::{Piece, Scene, root};
use crate::tree::EMPTY;

impl Scene<'_> {
    /// Moves a point, not a player's hull, from `start` to `end`.
    pub fn line_trace(&self, start: DVec3, end: DVec3) -> Trace {
        let tree = &self.map.points;
        let mut nearest = tree.trace(self.map.models[0].roots[0], start, end);
        for piece in self.pieces.iter().filter(|piece| piece.role == Role::Solid) {
            let trace = tree.trace(piece.model.roots[0], piece.local(start), piece.local(end));
            if trace.fraction < nearest.fraction {
                nearest = Trace { normal: piece.rotation * trace.normal, ..trace };
            }
        }
        nearest
    }

    /// The low and the high corner of the ladder that a player at `origin` touches.
    pub fn ladder_bounds(&self, origin: DVec3, hull: Hull) -> Option<[DVec3; 2]> {
        let touches = |piece: &&Piece| {
            piece.role == Role::Ladder
                && self.map.boxes.contents(root(&piece.model, hull), piece.local(origin)) != EMPTY
        };
        let ladder = self.pieces.iter().find(touches)?;
        Some([ladder.model.min + ladder.origin, ladder.model.max + ladder.origin])
    }
}
