//! A level's triangles, laid out as the browser's graphics take them.

use kzdem_analysis::Analysis;
use kzdem_map::Drawing;
use serde::Serialize;
use ts_rs::TS;

use crate::answer::Answer;
use crate::revealed;

/// Where something lies in an answer's bytes: its offset and its length.
#[derive(Serialize, TS)]
pub(super) struct Span(usize, usize);

#[derive(Serialize, TS)]
pub(super) struct Scenery {
    /// x, y, z, then two coordinates in the texture and two in the lightmap, as 32-bit floats.
    vertices: Span,
    indices: Span,
    lightmap: Option<Lightmap>,
    batches: Vec<Batch>,
    /// There is no map, so it is only what the player touched.
    is_revealed: bool,
}

#[derive(Serialize, TS)]
struct Lightmap {
    width: usize,
    height: usize,
    pixels: Span,
}

#[derive(Serialize, TS)]
struct Batch {
    first: usize,
    count: usize,
    opacity: f64,
    is_lit: bool,
    texture: Option<Texture>,
}

#[derive(Serialize, TS)]
struct Texture {
    width: usize,
    height: usize,
    pixels: Span,
    palette: Span,
    is_masked: bool,
}

pub(super) fn of(analysis: &Analysis, level: usize) -> Answer {
    let map = analysis.timeline().map(level);
    let drawing = match map {
        Some(map) => map.drawing(),
        None => Drawing::plain(revealed::polygons(analysis, level)),
    };
    let mut bytes = Vec::new();
    let mut span = |part: &[u8]| {
        bytes.extend_from_slice(part);
        Span(bytes.len() - part.len(), part.len())
    };

    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    for vertex in &drawing.vertices {
        let (place, texel, light) = (vertex.position, vertex.on_texture, vertex.on_lightmap);
        for part in [place.x, place.y, place.z, texel.x, texel.y, light.x, light.y] {
            vertices.extend_from_slice(&(part as f32).to_le_bytes());
        }
    }
    let mut batches = Vec::new();
    for batch in &drawing.batches {
        let texture = batch.texture.as_ref().map(|texture| Texture {
            width: texture.width,
            height: texture.height,
            pixels: span(&texture.pixels),
            palette: span(&texture.palette),
            is_masked: texture.is_masked,
        });
        batches.push(Batch {
            first: indices.len(),
            count: batch.indices.len(),
            opacity: f64::from(batch.opacity) / 255.0,
            is_lit: batch.is_lit,
            texture,
        });
        indices.extend(batch.indices.iter().map(|index| index.to_le_bytes()));
    }
    let lightmap = drawing.lightmap.as_ref().map(|lightmap| Lightmap {
        width: lightmap.width,
        height: lightmap.height,
        pixels: span(lightmap.pixels.as_flattened()),
    });
    let scenery = Scenery {
        vertices: span(&vertices),
        indices: span(indices.as_flattened()),
        lightmap,
        batches,
        is_revealed: map.is_none(),
    };
    Answer { bytes, ..Answer::of(&scenery) }
}
