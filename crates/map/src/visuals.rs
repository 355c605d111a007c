//! The lumps that only drawing needs, read a record at a time.

use std::fmt;
use std::ops::Range;

use glam::{DVec2, DVec3, DVec4};

pub(crate) const TEXTURES: usize = 2;
const VERTICES: usize = 3;
const TEXTURE_INFO: usize = 6;
const FACES: usize = 7;
const LIGHTING: usize = 8;
const EDGES: usize = 12;
const SURFACE_EDGES: usize = 13;
const MODELS: usize = 14;
const KEPT: [usize; 8] = [TEXTURES, VERTICES, TEXTURE_INFO, FACES, LIGHTING, EDGES, SURFACE_EDGES, MODELS];
/// The sky and liquids have no light of their own.
const SPECIAL_FLAG: u32 = 1;
const NO_STYLE: u8 = 255;
const MAX_COORDINATE: f64 = 1e7;

/// A copy of those lumps, by their numbers.
pub(crate) struct Visuals(pub(crate) [Vec<u8>; 15]);

impl fmt::Debug for Visuals {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} bytes", self.0.iter().map(Vec::len).sum::<usize>())
    }
}

fn field<const N: usize>(bytes: &[u8], at: usize) -> Option<[u8; N]> {
    bytes.get(at..)?.first_chunk().copied()
}

fn short(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_le_bytes(field(bytes, at)?).into())
}

pub(crate) fn long(bytes: &[u8], at: usize) -> Option<usize> {
    u32::from_le_bytes(field(bytes, at)?).try_into().ok()
}

fn floats<const N: usize>(bytes: &[u8], at: usize) -> Option<[f64; N]> {
    let mut floats = [0.0_f64; N];
    for (place, float) in floats.iter_mut().enumerate() {
        *float = f32::from_le_bytes(field(bytes, at + 4 * place)?).into();
    }
    floats.iter().all(|float| float.abs() < MAX_COORDINATE).then_some(floats)
}

/// How a texture lies on a face.
#[derive(Clone, Copy)]
pub(crate) struct Mapping {
    axes: [DVec4; 2],
    pub texture: usize,
}

impl Mapping {
    /// Rounded as the compilers do, since the size of a face's light follows from it.
    pub fn texel(&self, point: DVec3) -> DVec2 {
        self.axes.map(|axis| f64::from(axis.dot(point.extend(1.0)) as f32)).into()
    }
}

pub(crate) struct Polygon<'a> {
    /// Anticlockwise seen from in front.
    pub corners: Vec<DVec3>,
    pub mapping: Mapping,
    /// The lighting, from this face's on.
    pub light: Option<&'a [u8]>,
}

impl Visuals {
    pub fn of(lumps: &[&[u8]; 15]) -> Self {
        Self(std::array::from_fn(|lump| if KEPT.contains(&lump) { lumps[lump].into() } else { Vec::new() }))
    }

    fn record(&self, lump: usize, size: usize, number: usize) -> Option<&[u8]> {
        self.0[lump].chunks_exact(size).nth(number)
    }

    pub(crate) fn faces_of(&self, model: usize) -> Range<usize> {
        let faces = |model| Some(long(model, 56)?..long(model, 56)?.checked_add(long(model, 60)?)?);
        self.record(MODELS, 64, model).and_then(faces).unwrap_or_default()
    }

    pub(crate) fn corner_count(&self, face: usize) -> Option<usize> {
        short(self.record(FACES, 20, face)?, 8)
    }

    fn corner(&self, surface_edge: usize) -> Option<DVec3> {
        let edge = i32::from_le_bytes(field(self.record(SURFACE_EDGES, 4, surface_edge)?, 0)?);
        let vertex =
            short(self.record(EDGES, 4, edge.unsigned_abs() as usize)?, if edge < 0 { 2 } else { 0 })?;
        Some(floats(self.record(VERTICES, 12, vertex)?, 0)?.into())
    }

    pub(crate) fn polygon(&self, number: usize) -> Option<Polygon<'_>> {
        let face = self.record(FACES, 20, number)?;
        let edges = long(face, 4)?..long(face, 4)?.checked_add(short(face, 8)?)?;
        let info = self.record(TEXTURE_INFO, 40, short(face, 10)?)?;
        let is_lit = face[12] != NO_STYLE && long(info, 36)? as u32 & SPECIAL_FLAG == 0;
        Some(Polygon {
            corners: edges.rev().map(|edge| self.corner(edge)).collect::<Option<_>>()?,
            mapping: Mapping {
                axes: [floats(info, 0)?.into(), floats(info, 16)?.into()],
                texture: long(info, 32)?,
            },
            light: self.0[LIGHTING].get(long(face, 16)?..).filter(|_| is_lit),
        })
    }
}
