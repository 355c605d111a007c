//! A map as triangles, with its own textures and light.
//!
//! Collision needs none of this, so nothing here is an error: a face that makes no sense is left out.

mod lightmap;
mod texture;

use std::collections::BTreeMap;

use glam::{DVec2, DVec3};

use crate::Map;
use crate::entities::Placement;
use crate::visuals::{Mapping, Polygon, Visuals};
use lightmap::Atlas;
pub use lightmap::Lightmap;
pub use texture::Texture;

/// Several times what the engine can hold. Entities may share a model, so the file's size is no bound.
const MAX_CORNERS: usize = 2_000_000;
const MAX_TEXTURE_PIXELS: usize = 32 << 20;
/// Of 255. Without its texture, a fence or a vine would be a wall.
const WATER_OPACITY: u8 = 150;
const FENCE_OPACITY: u8 = 80;

/// A corner of a triangle.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Vertex {
    /// Its place in the map.
    pub position: DVec3,
    /// Its place in the texture, which repeats at 1.
    pub on_texture: DVec2,
    /// Its place in the lightmap, from 0 to 1.
    pub on_lightmap: DVec2,
}

/// Triangles that look alike.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Batch {
    /// Three places among the vertices for each, anticlockwise seen from in front.
    pub indices: Vec<u32>,
    /// Absent if the map leaves it to a WAD file.
    pub texture: Option<Texture>,
    /// From 0 to 255.
    pub opacity: u8,
    /// Whether the lightmap covers them.
    pub is_lit: bool,
}

/// What is seen of a map as it starts, without the sky.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Drawing {
    /// The corners of all triangles.
    pub vertices: Vec<Vertex>,
    /// The triangles.
    pub batches: Vec<Batch>,
    /// Absent if the map was compiled without light.
    pub lightmap: Option<Lightmap>,
}

impl Drawing {
    /// Convex polygons, anticlockwise seen from in front, with no texture or light.
    pub fn plain(polygons: impl IntoIterator<Item = Vec<DVec3>>) -> Self {
        let (mut drawing, mut batch) = (Self::default(), Batch { opacity: u8::MAX, ..Batch::default() });
        let vertex = |position| Vertex { position, on_texture: DVec2::ZERO, on_lightmap: DVec2::ZERO };
        for polygon in polygons {
            drawing.add(&mut batch, polygon.into_iter().map(vertex));
        }
        drawing.batches.push(batch);
        drawing
    }

    fn add(&mut self, batch: &mut Batch, corners: impl Iterator<Item = Vertex>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners);
        batch
            .indices
            .extend((first + 2..self.vertices.len() as u32).flat_map(|last| [first, last - 1, last]));
    }
}

struct Painter<'a> {
    visuals: &'a Visuals,
    drawing: Drawing,
    atlas: Atlas,
    /// By texture, opacity and light.
    batches: BTreeMap<(Option<usize>, u8, bool), Batch>,
    corners_left: usize,
}

impl Painter<'_> {
    fn model(&mut self, placement: Placement, opacity: u8) {
        for number in self.visuals.faces_of(placement.model.into()) {
            let Some(count) = self.visuals.corner_count(number) else { return };
            let Some(left) = self.corners_left.checked_sub(count.max(1)) else { return };
            self.corners_left = left;
            if let Some(polygon) = self.visuals.polygon(number) {
                self.polygon(&polygon, placement, opacity);
            }
        }
    }

    fn polygon(
        &mut self,
        Polygon { corners, mapping, light }: &Polygon<'_>,
        placement: Placement,
        opacity: u8,
    ) {
        let Mapping { texture, .. } = *mapping;
        let header = texture::Header::read(self.visuals, texture);
        let opacity = match header {
            Some(header) if header.is_unseen() => return,
            Some(header) if header.is_water() => opacity.min(WATER_OPACITY),
            Some(header) if header.is_masked() && !header.is_embedded() => FENCE_OPACITY,
            _ => opacity,
        };
        let texels: Vec<DVec2> = corners.iter().map(|&corner| mapping.texel(corner)).collect();
        let light_offset = light.and_then(|light| self.atlas.add(&texels, light));
        let size = header.map_or(DVec2::ONE, |header| header.size());
        let rotation = placement.rotation();
        let vertices = corners.iter().zip(texels).map(|(&corner, texel)| Vertex {
            position: rotation * corner + placement.origin,
            on_texture: texel / size,
            on_lightmap: light_offset.map_or(DVec2::ZERO, |offset| offset + texel / lightmap::TEXELS),
        });
        let embedded = header.filter(|header| header.is_embedded()).map(|_| texture);
        let is_lit = light_offset.is_some();
        let batch = self.batches.entry((embedded, opacity, is_lit));
        self.drawing.add(batch.or_insert_with(|| Batch { opacity, is_lit, ..Batch::default() }), vertices);
    }

    fn finish(mut self) -> Drawing {
        let mut pixels = 0;
        for ((texture, ..), batch) in self.batches {
            let header = texture.and_then(|number| texture::Header::read(self.visuals, number));
            let texture = header.filter(|_| pixels < MAX_TEXTURE_PIXELS).and_then(|header| header.texture());
            pixels += texture.as_ref().map_or(0, |texture| texture.pixels.len());
            self.drawing.batches.push(Batch { texture, ..batch });
        }
        self.drawing.lightmap = self.atlas.finish();
        if let Some(lightmap) = &self.drawing.lightmap {
            let size = DVec2::new(lightmap.width as f64, lightmap.height as f64);
            self.drawing.vertices.iter_mut().for_each(|vertex| vertex.on_lightmap /= size);
        }
        self.drawing
    }
}

impl Map {
    /// Its faces or, if it has only hulls as the simulator's maps do, the outlines of its solids.
    pub fn drawing(&self) -> Drawing {
        let visuals = &*self.visuals;
        let world = Placement { model: 0, origin: DVec3::ZERO, angles_deg: DVec3::ZERO };
        let entities = self.brushes.iter().map(|brush| (brush.placement, brush.opacity));
        let seen = [(world, u8::MAX)].into_iter().chain(entities).filter(|(_, opacity)| *opacity > 0);
        if visuals.corner_count(0).is_none() {
            return Drawing::plain(self.outlines(seen.map(|(placement, _)| placement)));
        }
        let mut painter = Painter {
            visuals,
            drawing: Drawing::default(),
            atlas: Atlas::default(),
            batches: BTreeMap::new(),
            corners_left: MAX_CORNERS,
        };
        seen.for_each(|(placement, opacity)| painter.model(placement, opacity));
        painter.finish()
    }
}
