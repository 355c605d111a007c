//! A map with its brush entities in place.

use glam::{DMat3, DVec3, EulerRot};
use kzdem_physics::{Contents, Hull, Sweep, Trace, World};

use crate::entities::{Placement, Role};
use crate::map::{Map, Model};
use crate::tree::{EMPTY, SOLID};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Piece {
    pub model: Model,
    pub role: Role,
    pub origin: DVec3,
    pub rotation: DMat3,
    /// A box around every place where a player's hull can touch it.
    pub min: DVec3,
    pub max: DVec3,
}

impl Piece {
    fn new(model: Model, placement: &Placement, role: Role) -> Self {
        let [pitch, yaw, roll] = placement.angles_deg.to_array().map(f64::to_radians);
        let rotation = DMat3::from_euler(EulerRot::ZYX, yaw, pitch, roll);
        let half = rotation.abs() * ((model.max - model.min) / 2.0 + Hull::Standing.half_size() + 2.0);
        let centre = placement.origin + rotation * model.min.midpoint(model.max);
        Self { model, role, origin: placement.origin, rotation, min: centre - half, max: centre + half }
    }

    pub fn local(&self, point: DVec3) -> DVec3 {
        self.rotation.transpose() * (point - self.origin)
    }

    fn overlaps(&self, one: DVec3, other: DVec3) -> bool {
        (one.min(other).cmple(self.max) & one.max(other).cmpge(self.min)).all()
    }
}

/// A map's geometry at one moment.
#[derive(Debug, Clone)]
pub struct Scene<'a> {
    pub(crate) map: &'a Map,
    pub(crate) pieces: Vec<Piece>,
}

impl Map {
    /// The map as it starts.
    pub fn scene(&self) -> Scene<'_> {
        let solids = self.brushes.iter().filter(|brush| brush.role == Role::Solid);
        self.scene_with(solids.map(|brush| brush.placement))
    }

    /// The map with its ladders and water, and with `solids` as its only solid entities.
    pub fn scene_with(&self, solids: impl IntoIterator<Item = Placement>) -> Scene<'_> {
        let fixed = self.brushes.iter().filter(|brush| matches!(brush.role, Role::Ladder | Role::Liquid(_)));
        let placed = (solids.into_iter().map(|placement| (placement, Role::Solid)))
            .chain(fixed.map(|brush| (brush.placement, brush.role)));
        let piece = |(placement, role): (Placement, Role)| {
            Some(Piece::new(*self.models.get(usize::from(placement.model))?, &placement, role))
        };
        Scene { map: self, pieces: placed.filter_map(piece).collect() }
    }
}

pub(crate) fn root(model: &Model, hull: Hull) -> i32 {
    model.roots[if hull == Hull::Ducked { 3 } else { 1 }]
}

impl Scene<'_> {
    /// The same scene for points within `reach` of `centre` on each axis, and quicker to trace.
    pub fn around(&self, centre: DVec3, reach: f64) -> Self {
        let pieces = self.pieces.iter().filter(|piece| piece.overlaps(centre - reach, centre + reach));
        Self { map: self.map, pieces: pieces.copied().collect() }
    }

    fn near(&self, one: DVec3, other: DVec3) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(move |piece| piece.overlaps(one, other))
    }
}

impl World for Scene<'_> {
    fn trace(&self, &Sweep { start, end, hull, .. }: &Sweep) -> Trace {
        let tree = &self.map.boxes;
        let mut nearest = tree.trace(root(&self.map.models[0], hull), start, end);
        for piece in self.near(start, end).filter(|piece| piece.role == Role::Solid) {
            let trace = tree.trace(root(&piece.model, hull), piece.local(start), piece.local(end));
            if trace.fraction < nearest.fraction {
                nearest = Trace { normal: piece.rotation * trace.normal, ..trace };
            }
        }
        nearest
    }

    fn contents(&self, point: DVec3) -> Contents {
        let tree = &self.map.points;
        let in_liquid = |piece: &Piece| match piece.role {
            Role::Liquid(contents) if tree.contents(piece.model.roots[0], piece.local(point)) != EMPTY => {
                Some(contents)
            }
            _ => None,
        };
        let world = tree.contents(self.map.models[0].roots[0], point);
        let contents =
            if world == SOLID { world } else { self.near(point, point).find_map(in_liquid).unwrap_or(world) };
        match contents {
            SOLID => Contents::Solid,
            // Currents are water too.
            -3 | -14..=-9 => Contents::Water,
            -4 => Contents::Slime,
            -5 => Contents::Lava,
            _ => Contents::Air,
        }
    }

    fn ladder(&self, origin: DVec3, hull: Hull) -> Option<DVec3> {
        let touches = |piece: &&Piece| {
            piece.role == Role::Ladder
                && self.map.boxes.contents(root(&piece.model, hull), piece.local(origin)) != EMPTY
        };
        let piece = self.near(origin, origin).find(touches)?;
        let centre = piece.model.min.midpoint(piece.model.max);
        Some(piece.rotation * self.map.points.trace(piece.model.roots[0], piece.local(origin), centre).normal)
    }
}
