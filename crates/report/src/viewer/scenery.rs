//! A level's triangles, laid out as the browser's graphics take them.

use kzdem_map::Drawing;
use serde_json::json;

use super::{Answer, Demo, revealed};

pub(super) fn of(demo: &Demo<'_>, level: usize) -> Answer {
    let map = demo.maps.get(level).copied().flatten();
    let drawing = match map {
        Some(map) => map.drawing(),
        None => Drawing::plain(revealed::polygons(demo.subject.analysis, level)),
    };
    let mut bytes = Vec::new();
    let mut span = |part: &[u8]| {
        bytes.extend_from_slice(part);
        [bytes.len() - part.len(), part.len()]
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
        let texture = batch.texture.as_ref().map(|texture| {
            json!({
                "width": texture.width,
                "height": texture.height,
                "pixels": span(&texture.pixels),
                "palette": span(&texture.palette),
                "is_masked": texture.is_masked,
            })
        });
        batches.push(json!({
            "first": indices.len(),
            "count": batch.indices.len(),
            "opacity": f64::from(batch.opacity) / 255.0,
            "is_lit": batch.is_lit,
            "texture": texture,
        }));
        indices.extend(batch.indices.iter().map(|index| index.to_le_bytes()));
    }
    let lightmap = drawing.lightmap.as_ref().map(|lightmap| {
        json!({ "width": lightmap.width, "height": lightmap.height, "pixels": span(lightmap.pixels.as_flattened()) })
    });
    let scenery = json!({
        "vertices": span(&vertices),
        "indices": span(indices.as_flattened()),
        "lightmap": lightmap,
        "batches": batches,
        "is_revealed": map.is_none(),
    });
    Answer { bytes, ..Answer::of(&scenery) }
}
