//! Geometry for a scene, and the map file that holds it.

use glam::DVec3;
use kzdem_physics::{Hull, Plane};

use crate::Brush;

const EMPTY: i16 = -1;
const SOLID: i16 = -2;

/// The brushes of a map.
#[derive(Debug, Clone, Default)]
pub struct Stage {
    solids: Vec<Brush>,
    entities: Vec<(Brush, String)>,
}

impl Stage {
    /// A stage of these solids.
    pub fn new(solids: impl IntoIterator<Item = Brush>) -> Self {
        Self { solids: solids.into_iter().collect(), entities: Vec::new() }
    }

    /// Adds a brush entity with these keys and values, such as `("classname", "func_ladder")`.
    #[must_use]
    pub fn with_entity(mut self, brush: Brush, pairs: &[(&str, &str)]) -> Self {
        self.entities
            .push((brush, pairs.iter().map(|(key, value)| format!("\"{key}\" \"{value}\"\n")).collect()));
        self
    }

    /// The stage turned about the z axis.
    #[must_use]
    pub fn turned(&self, yaw_deg: f64) -> Self {
        Self {
            solids: self.solids.iter().map(|brush| brush.turned(yaw_deg)).collect(),
            entities: self
                .entities
                .iter()
                .map(|(brush, pairs)| (brush.turned(yaw_deg), pairs.clone()))
                .collect(),
        }
    }

    /// A BSP file with the collision hulls alone. It has nothing to draw, so the game cannot load it.
    pub fn to_bsp(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        let mut entities = String::from("{\n\"classname\" \"worldspawn\"\n}\n");
        writer.model(&self.solids);
        for (number, (brush, pairs)) in (1..).zip(&self.entities) {
            entities += &format!("{{\n\"model\" \"*{number}\"\n{pairs}}}\n");
            writer.model(std::slice::from_ref(brush));
        }
        // A node's child c is leaf -1 - c, so with these two leaves it reads like a clip node's.
        let leaves = [EMPTY, SOLID]
            .iter()
            .flat_map(|&contents| [contents.into(), 0, 0, 0, 0, 0, 0])
            .flat_map(i32::to_le_bytes);
        let mut lumps: [Vec<u8>; 15] = Default::default();
        lumps[0] = entities.into_bytes();
        lumps[1] = writer.planes;
        lumps[5] = writer.nodes;
        lumps[9] = writer.clip_nodes;
        lumps[10] = leaves.collect();
        lumps[14] = writer.models;

        let mut file = 30_i32.to_le_bytes().to_vec();
        let mut offset = 4 + 8 * lumps.len();
        for lump in &lumps {
            file.extend([offset, lump.len()].into_iter().flat_map(|number| (number as u32).to_le_bytes()));
            offset += lump.len();
        }
        file.extend(lumps.concat());
        file
    }
}

#[derive(Default)]
struct Writer {
    planes: Vec<u8>,
    nodes: Vec<u8>,
    clip_nodes: Vec<u8>,
    models: Vec<u8>,
}

fn floats(numbers: impl IntoIterator<Item = f64>) -> impl Iterator<Item = u8> {
    numbers.into_iter().flat_map(|number| (number as f32).to_le_bytes())
}

impl Writer {
    fn model(&mut self, brushes: &[Brush]) {
        let corners = || brushes.iter().flat_map(|brush| brush.corners.iter().copied());
        let min = corners().reduce(DVec3::min).unwrap_or_default();
        let max = corners().reduce(DVec3::max).unwrap_or_default();
        let [points, standing, ducked] =
            [None, Some(Hull::Standing), Some(Hull::Ducked)].map(|hull| self.tree(brushes, hull));
        self.models.extend(floats([min, max, DVec3::ZERO].iter().flat_map(DVec3::to_array)));
        self.models.extend(
            [points, standing, EMPTY, ducked, 0, 0, 0]
                .into_iter()
                .flat_map(|root| i32::from(root).to_le_bytes()),
        );
    }

    /// A point is inside a brush if it is behind every plane. In front of one, the next brush is asked.
    fn tree(&mut self, brushes: &[Brush], hull: Option<Hull>) -> i16 {
        let (lump, size) = if hull.is_some() { (&mut self.clip_nodes, 8) } else { (&mut self.nodes, 24) };
        brushes.iter().fold(EMPTY, |outside, brush| {
            let planes = brush.planes(hull.map_or(DVec3::ZERO, Hull::half_size));
            planes.into_iter().fold(SOLID, |inside, Plane { normal, distance }| {
                let number = lump.len() / size;
                lump.extend((self.planes.len() as u32 / 20).to_le_bytes());
                lump.extend([outside, inside].into_iter().flat_map(i16::to_le_bytes));
                lump.resize((number + 1) * size, 0);
                // The last field is the plane's type; 3 stands for any direction.
                self.planes.extend(floats(normal.extend(distance).to_array()).chain(3_i32.to_le_bytes()));
                i16::try_from(number).expect("a stage has fewer than 32,768 nodes")
            })
        })
    }
}
