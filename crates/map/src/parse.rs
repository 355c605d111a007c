//! Reads the lumps that collision needs.

use glam::{DVec3, Vec3};
use kzdem_physics::Plane;
use nom::bytes::complete::take;
use nom::number::complete::{le_f32, le_i16, le_i32, le_u32};
use nom::{IResult, Parser};
use thiserror::Error;

use crate::cells::Cells;
use crate::entities;
use crate::map::{Map, Model};
use crate::tree::{EMPTY, Node, Tree};
use crate::visuals::Visuals;

const VERSION: i32 = 30;
const LUMP_NAMES: [&str; 15] = [
    "entities",
    "planes",
    "textures",
    "vertices",
    "visibility",
    "nodes",
    "texture info",
    "faces",
    "lighting",
    "clip nodes",
    "leaves",
    "mark surfaces",
    "edges",
    "surface edges",
    "models",
];
const ENTITIES: usize = 0;
const PLANES: usize = 1;
const NODES: usize = 5;
const CLIP_NODES: usize = 9;
const LEAVES: usize = 10;
const MODELS: usize = 14;
/// Nodes and leaves are numbered in 16 bits, and no compiler makes more planes or models than this.
const MAX_RECORDS: usize = 1 << 20;
const MAX_COORDINATE: f64 = 1e7;

/// Why a file cannot be used as a map.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub enum MapError {
    /// It does not start with version 30.
    NotAMap,
    /// It ends inside its header or a lump.
    CutOff(&'static str),
    /// A lump has more records than the engine could number.
    TooMany(&'static str),
    /// A record holds an impossible number or index, or a lump is empty.
    BadRecord {
        /// The lump's name.
        lump: &'static str,
        /// The record's number.
        index: usize,
    },
    /// A tree leads back into itself, or is absurdly deep.
    Loop(&'static str),
}

type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

fn vector(input: &[u8]) -> Parsed<'_, DVec3> {
    (le_f32, le_f32, le_f32).map(|parts| Vec3::from(parts).as_dvec3()).parse(input)
}

struct Lumps<'a>([&'a [u8]; 15]);

impl<'a> Lumps<'a> {
    fn of(file: &'a [u8]) -> Result<Self, MapError> {
        let Ok((mut header, VERSION)) = le_i32::<_, ()>(file) else { return Err(MapError::NotAMap) };
        let mut lumps = [&file[..0]; 15];
        for (lump, name) in lumps.iter_mut().zip(LUMP_NAMES) {
            let (rest, (offset, length)) =
                (le_u32::<_, ()>, le_u32).parse(header).map_err(|_| MapError::CutOff("header"))?;
            let bytes = file.get(offset as usize..).and_then(|rest| rest.get(..length as usize));
            *lump = bytes.or((length == 0).then_some(&[])).ok_or(MapError::CutOff(name))?;
            header = rest;
        }
        Ok(Self(lumps))
    }

    /// The records of a lump. `record` returns nothing for an impossible one.
    fn records<T>(
        &self,
        lump: usize,
        size: usize,
        mut record: impl Parser<&'a [u8], Output = Option<T>, Error = ()>,
    ) -> Result<Vec<T>, MapError> {
        let chunks = self.0[lump].chunks_exact(size);
        let lump = LUMP_NAMES[lump];
        if chunks.len() > MAX_RECORDS {
            return Err(MapError::TooMany(lump));
        }
        let mut parse = |chunk| record.parse(chunk).ok()?.1;
        chunks
            .enumerate()
            .map(|(index, chunk)| parse(chunk).ok_or(MapError::BadRecord { lump, index }))
            .collect()
    }

    fn tree(
        &self,
        lump: usize,
        size: usize,
        planes: &[Plane],
        leaf: impl Fn(i16) -> Option<i32>,
    ) -> Result<Tree, MapError> {
        let count = self.0[lump].len() / size;
        let child = |child: i16| {
            if child < 0 { leaf(child) } else { ((child as usize) < count).then_some(child.into()) }
        };
        let node = |(plane, front, back): (u32, i16, i16)| {
            Some(Node { plane: *planes.get(plane as usize)?, children: [child(front)?, child(back)?] })
        };
        Tree::new(self.records(lump, size, (le_u32, le_i16, le_i16).map(node))?)
            .ok_or(MapError::Loop(LUMP_NAMES[lump]))
    }
}

impl Map {
    /// Reads a map.
    ///
    /// # Errors
    /// If the file is not a map, or is damaged where collision is concerned.
    pub fn parse(file: &[u8]) -> Result<Self, MapError> {
        let lumps = Lumps::of(file)?;
        let plane = |(normal, distance): (DVec3, f32)| {
            let distance = f64::from(distance);
            ((normal.length() - 1.0).abs() < 0.01 && distance.abs() < MAX_COORDINATE)
                .then_some(Plane { normal, distance })
        };
        let planes = lumps.records(PLANES, 20, (vector, le_f32).map(plane))?;
        let leaves = lumps.records(LEAVES, 28, le_i32.map(|contents| Some(contents.min(EMPTY))))?;
        let points = lumps.tree(NODES, 24, &planes, |child| leaves.get(!child as usize).copied())?;
        let boxes = lumps.tree(CLIP_NODES, 8, &planes, |child| Some(child.into()))?;

        let model = |(min, max, _, roots): (DVec3, DVec3, _, (i32, i32, i32, i32))| {
            // Compilers leave the root of a hull that they skipped just past the last node.
            let root = |root: i32, tree: &Tree| match usize::try_from(root) {
                Ok(root) if root == tree.len() => Some(EMPTY),
                Ok(root) if root > tree.len() => None,
                _ => Some(root),
            };
            let leaf = |root: i32| if root < 0 { leaves.get(!root as usize).copied() } else { Some(root) };
            let roots =
                [root(leaf(roots.0)?, &points)?, root(roots.1, &boxes)?, EMPTY, root(roots.3, &boxes)?];
            (min.is_finite() && max.is_finite()).then_some(Model { min, max, roots })
        };
        let roots = (le_i32, le_i32, le_i32, le_i32);
        let models = lumps.records(MODELS, 64, (vector, vector, take(12usize), roots).map(model))?;
        if models.is_empty() {
            return Err(MapError::BadRecord { lump: LUMP_NAMES[MODELS], index: 0 });
        }

        // The engine leaves out the entities, and the final inversion of the usual CRC.
        let mut crc = crc32fast::Hasher::new();
        lumps.0[PLANES..].iter().for_each(|lump| crc.update(lump));
        let sizes: Vec<DVec3> = models.iter().map(|model| model.max - model.min).collect();
        let brushes = entities::brushes(&String::from_utf8_lossy(lumps.0[ENTITIES]), &sizes);
        let visuals = Visuals::of(&lumps.0).into();
        let cells = Cells::new(models[0].min, models[0].max).into();
        Ok(Self { checksum: !crc.finalize(), points, boxes, cells, models, brushes, visuals })
    }
}
