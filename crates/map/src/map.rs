//! What is kept of a map file.

use std::sync::Arc;

use glam::DVec3;

use crate::cells::Cells;
use crate::entities::{BrushEntity, Button};
use crate::tree::Tree;
use crate::visuals::Visuals;

/// A map, checked so that no query on it can fail or run long.
#[derive(Debug, Clone)]
pub struct Map {
    pub(crate) checksum: u32,
    /// Hull 0, for points.
    pub(crate) points: Tree,
    /// Hulls 1 to 3, which the map's compiler grew by a box.
    pub(crate) boxes: Tree,
    /// The world's own hulls again, in small parts.
    pub(crate) cells: Arc<Cells>,
    pub(crate) models: Vec<Model>,
    pub(crate) brushes: Vec<BrushEntity>,
    pub(crate) visuals: Arc<Visuals>,
}

/// The world, or the shape of one brush entity.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Model {
    pub(crate) min: DVec3,
    pub(crate) max: DVec3,
    /// By hull.
    pub(crate) roots: [i32; 4],
}

impl Map {
    /// The checksum by which a demo names its map.
    pub fn checksum(&self) -> u32 {
        self.checksum
    }

    /// The timer buttons.
    pub fn timer_buttons(&self) -> Vec<Button> {
        let button = |BrushEntity { placement, timer, .. }: &BrushEntity| {
            let model = &self.models[usize::from(placement.model)];
            Some(Button {
                timer: (*timer)?,
                min: model.min + placement.origin,
                max: model.max + placement.origin,
            })
        };
        self.brushes.iter().filter_map(button).collect()
    }
}
