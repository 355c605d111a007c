//! Follows the solid brush entities, such as doors and platforms, through a demo.

use glam::Vec3;
use kzdem_demo::Entity;
use kzdem_map::Placement;

const SOLID_BRUSH: u8 = 4;

/// A brush entity appeared, moved or went away.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SolidChange {
    /// The first frame to which it applies.
    pub index: usize,
    pub placement: Placement,
    pub is_solid: bool,
}

#[derive(Debug, Default)]
pub(super) struct Solids {
    pub changes: Vec<SolidChange>,
    current: Vec<Placement>,
    next: Vec<Placement>,
}

impl Solids {
    /// Takes `entities` as all that there are from the frame at `index` on.
    pub fn update(&mut self, index: usize, entities: impl Iterator<Item = Entity>) {
        let placement = |entity: Entity| {
            let origin = Vec3::from(entity.origin);
            let angles = Vec3::from(entity.angles);
            let is_solid = entity.solid == SOLID_BRUSH && origin.is_finite() && angles.is_finite();
            entity.brush_model.filter(|_| is_solid).map(|model| Placement {
                model,
                origin: origin.into(),
                angles_deg: angles.into(),
            })
        };
        self.next.clear();
        self.next.extend(entities.filter_map(placement));
        self.next.sort_unstable_by_key(|placement| placement.model);
        if self.next != self.current {
            let index = self.changes.last().map_or(index, |last| last.index.max(index));
            for (these, those, is_solid) in
                [(&self.current, &self.next, false), (&self.next, &self.current, true)]
            {
                let differs =
                    |one: &&Placement| match those.binary_search_by_key(&one.model, |other| other.model) {
                        Ok(at) => is_solid && those[at] != **one,
                        Err(_) => true,
                    };
                self.changes.extend(these.iter().filter(differs).map(|&placement| SolidChange {
                    index,
                    placement,
                    is_solid,
                }));
            }
            std::mem::swap(&mut self.current, &mut self.next);
        }
    }
}
