//! A map with its brush entities in place.

use glam::{DMat3, DVec3};
use kzdem_physics::{Contents, Hull, Player, Sweep, Trace, World};

use crate::entities::{BrushEntity, Effect, Placement, Role};
use crate::map::{Map, Model};
use crate::sieve::Sieve;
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
        let rotation = placement.rotation();
        let half = rotation.abs() * ((model.max - model.min) / 2.0 + Hull::Standing.half_size() + 2.0);
        let centre = placement.origin + rotation * model.min.midpoint(model.max);
        Self { model, role, origin: placement.origin, rotation, min: centre - half, max: centre + half }
    }

    pub fn local(&self, point: DVec3) -> DVec3 {
        self.rotation.transpose() * (point - self.origin)
    }

    #[inline]
    fn overlaps(&self, one: DVec3, other: DVec3) -> bool {
        (one.min(other).cmple(self.max) & one.max(other).cmpge(self.min)).all()
    }
}

/// A map's geometry at one moment.
#[derive(Debug, Clone)]
pub struct Scene<'a> {
    pub(crate) map: &'a Map,
    pub(crate) pieces: Vec<Piece>,
    triggers: Vec<Trigger>,
    /// For the pieces, and for the triggers.
    sieves: [Sieve; 2],
    /// Most maps have no such piece, and the step asks for one four times.
    has_liquid_piece: bool,
    /// Most triggers are hazards, and the step asks three times for one that pushes or changes gravity.
    has_moving_trigger: bool,
}

#[derive(Debug, Clone, Copy)]
struct Trigger {
    piece: Piece,
    model: u16,
    effect: Effect,
}

/// A trigger that ends a player's line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hazard {
    /// What it does.
    pub kind: HazardKind,
    /// The number of its model, which tells it from the map's other triggers.
    pub model: u16,
}

/// What a [`Hazard`] does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HazardKind {
    /// `trigger_teleport`
    Teleport,
    /// `trigger_hurt`
    Hurt,
}

impl Map {
    /// The map as it starts.
    pub fn scene(&self) -> Scene<'_> {
        let solids = self.brushes.iter().filter(|brush| brush.role == Role::Solid);
        self.scene_with(solids.map(|brush| brush.placement))
    }

    /// The corners of a box around every origin at which a player can touch the entity at `placement`.
    pub fn reach_of(&self, placement: &Placement) -> Option<(DVec3, DVec3)> {
        let piece = Piece::new(*self.models.get(usize::from(placement.model))?, placement, Role::Solid);
        Some((piece.min, piece.max))
    }

    /// The map with its ladders, water and triggers, and with `solids` as its only solid entities.
    pub fn scene_with(&self, solids: impl IntoIterator<Item = Placement>) -> Scene<'_> {
        let fixed = self.brushes.iter().filter(|brush| matches!(brush.role, Role::Ladder | Role::Liquid(_)));
        let placed = (solids.into_iter().map(|placement| (placement, Role::Solid)))
            .chain(fixed.map(|brush| (brush.placement, brush.role)));
        let piece = |(placement, role): (Placement, Role)| {
            Some(Piece::new(*self.models.get(usize::from(placement.model))?, &placement, role))
        };
        let trigger = |brush: &BrushEntity| {
            let effect = brush.effect?;
            Some(Trigger {
                piece: piece((brush.placement, brush.role))?,
                model: brush.placement.model,
                effect,
            })
        };
        let triggers = self.brushes.iter().filter_map(trigger).collect();
        Scene::new(self, placed.filter_map(piece).collect(), triggers)
    }
}

pub(crate) fn root(model: &Model, hull: Hull) -> i32 {
    model.roots[if hull == Hull::Ducked { 3 } else { 1 }]
}

fn contents_of(leaf: i32) -> Contents {
    match leaf {
        SOLID => Contents::Solid,
        // Currents are water too.
        -3 | -14..=-9 => Contents::Water,
        -4 => Contents::Slime,
        -5 => Contents::Lava,
        _ => Contents::Air,
    }
}

impl<'a> Scene<'a> {
    fn new(map: &'a Map, pieces: Vec<Piece>, triggers: Vec<Trigger>) -> Self {
        let corners = |piece: &Piece| (piece.min, piece.max);
        let sieves = [
            Sieve::of(pieces.iter().map(corners)),
            Sieve::of(triggers.iter().map(|trigger| corners(&trigger.piece))),
        ];
        let has_liquid_piece = pieces.iter().any(|piece| matches!(piece.role, Role::Liquid(_)));
        let has_moving_trigger = triggers.iter().any(|trigger| match trigger.effect {
            Effect::Push(_) | Effect::Conveyor(_) | Effect::Gravity(_) => true,
            Effect::Teleport | Effect::Hurt => false,
        });
        Self { map, pieces, triggers, sieves, has_liquid_piece, has_moving_trigger }
    }

    /// The same scene for points within `reach` of `centre` on each axis, and quicker to trace.
    pub fn around(&self, centre: DVec3, reach: f64) -> Self {
        let is_near = |piece: &Piece| piece.overlaps(centre - reach, centre + reach);
        let triggers = self.triggers.iter().copied().filter(|trigger| is_near(&trigger.piece)).collect();
        Self::new(self.map, self.pieces.iter().copied().filter(is_near).collect(), triggers)
    }

    /// Whether a hull is sure to meet nothing with its origin anywhere between `min` and `max`: no solid, ladder,
    /// liquid or trigger.
    pub fn is_open(&self, min: DVec3, max: DVec3, hull: Hull) -> bool {
        let (centre, half) = (min.midpoint(max), (max - min) / 2.0);
        let Map { boxes, models, .. } = self.map;
        let is_met = |piece: &Piece| {
            let is_filled = || {
                let half = piece.rotation.transpose().abs() * half;
                boxes.may_hold(root(&piece.model, hull), piece.local(centre), half, |leaf| leaf != EMPTY)
            };
            matches!(piece.role, Role::Liquid(_)) || is_filled()
        };
        // Liquid is felt from the feet up.
        let legs = DVec3::Z * hull.half_size().z / 2.0;
        !(boxes.may_hold(root(&models[0], hull), centre, half, |leaf| leaf == SOLID)
            || self
                .near(min, max)
                .chain(self.triggers_near(min, max).map(|trigger| &trigger.piece))
                .any(is_met)
            || self.may_hold_liquid(centre - legs, half + legs))
    }

    /// Whether a player within `reach` of `centre` on each axis is sure to meet no liquid and no ladder.
    pub fn has_only_solids(&self, centre: DVec3, reach: f64) -> bool {
        self.near(centre - reach, centre + reach).all(|piece| piece.role == Role::Solid)
            && !self.may_hold_liquid(centre, Hull::Standing.half_size() + reach)
    }

    /// Of the world's own, apart from its entities.
    fn may_hold_liquid(&self, centre: DVec3, half: DVec3) -> bool {
        let is_liquid = |leaf| !matches!(contents_of(leaf), Contents::Air | Contents::Solid);
        self.map.points.may_hold(self.map.models[0].roots[0], centre, half, is_liquid)
    }

    /// The teleports and hurting triggers that a hull at `origin` touches. The engine looks for them only where a
    /// command ends.
    pub fn hazards(&self, origin: DVec3, hull: Hull) -> impl Iterator<Item = Hazard> {
        self.touched(origin, hull).filter_map(|trigger| {
            let kind = match trigger.effect {
                Effect::Teleport => HazardKind::Teleport,
                Effect::Hurt => HazardKind::Hurt,
                Effect::Push(_) | Effect::Conveyor(_) | Effect::Gravity(_) => return None,
            };
            Some(Hazard { kind, model: trigger.model })
        })
    }

    fn touched(&self, origin: DVec3, hull: Hull) -> impl Iterator<Item = &Trigger> {
        self.triggers_near(origin, origin).filter(move |Trigger { piece, .. }| {
            self.map.boxes.contents(root(&piece.model, hull), piece.local(origin)) == SOLID
        })
    }

    /// Pushes that overlap add up.
    fn trigger_push(&self, player: &Player) -> Option<DVec3> {
        let push =
            |trigger: &Trigger| if let Effect::Push(push) = trigger.effect { Some(push) } else { None };
        self.touched(player.origin, player.hull()).filter_map(push).reduce(|sum, push| sum + push)
    }

    /// The velocity of the conveyor that `player` stands on.
    fn conveyor(&self, player: &Player) -> Option<DVec3> {
        let reach = |model: &Model, from: DVec3| {
            self.map.boxes.trace(root(model, player.hull()), from, from - DVec3::Z).fraction
        };
        let near = player.on_ground.then(|| self.triggers_near(player.origin, player.origin));
        near?.find_map(|Trigger { piece, effect, .. }| {
            let Effect::Conveyor(velocity) = *effect else { return None };
            // A player who stands on the world's floor too stands on that.
            let is_ground =
                reach(&piece.model, piece.local(player.origin)) < reach(&self.map.models[0], player.origin);
            is_ground.then_some(velocity)
        })
    }

    #[inline(always)]
    fn near(&self, one: DVec3, other: DVec3) -> impl Iterator<Item = &Piece> {
        self.sieves[0]
            .near(one, other)
            .map(|at| &self.pieces[at])
            .filter(move |piece| piece.overlaps(one, other))
    }

    #[inline(always)]
    fn triggers_near(&self, one: DVec3, other: DVec3) -> impl Iterator<Item = &Trigger> {
        self.sieves[1]
            .near(one, other)
            .map(|at| &self.triggers[at])
            .filter(move |trigger| trigger.piece.overlaps(one, other))
    }
}

impl World for Scene<'_> {
    fn trace(&self, &Sweep { start, end, hull, .. }: &Sweep) -> Trace {
        let tree = &self.map.boxes;
        let world = (1 + usize::from(hull == Hull::Ducked), root(&self.map.models[0], hull));
        let mut nearest = match self.map.cells.around(tree, world, start, end) {
            Some(cell) => cell.trace(start, end),
            None => tree.trace(world.1, start, end),
        };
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
        let root = self.map.models[0].roots[0];
        let world = match self.map.cells.around(tree, (0, root), point, point) {
            Some(cell) => cell.contents(point),
            None => tree.contents(root, point),
        };
        contents_of(if world == SOLID || !self.has_liquid_piece {
            world
        } else {
            self.near(point, point).find_map(in_liquid).unwrap_or(world)
        })
    }

    fn push(&self, player: &Player) -> Option<DVec3> {
        if !self.has_moving_trigger {
            return None;
        }
        self.trigger_push(player).into_iter().chain(self.conveyor(player)).reduce(|sum, push| sum + push)
    }

    fn touch_triggers(&self, player: &mut Player) {
        if !self.has_moving_trigger || self.triggers_near(player.origin, player.origin).next().is_none() {
            return;
        }
        player.base_velocity = self.trigger_push(player).unwrap_or(player.base_velocity);
        for trigger in self.touched(player.origin, player.hull()) {
            if let Effect::Gravity(factor) = trigger.effect {
                player.gravity_factor = factor;
            }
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
