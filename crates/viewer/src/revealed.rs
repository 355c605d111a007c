//! What a demo shows of its map: floor where the player stood, and ramp or wall where the hull touched it.

use std::collections::BTreeSet;

use glam::{DVec2, DVec3};
use kzdem_analysis::{Analysis, Contact};
use kzdem_physics::Hull;

/// The side of a tile of floor.
const TILE: f64 = Hull::WIDTH;
const MAX_POLYGONS: usize = 50_000;

fn rectangle(centre: DVec3, axes: [DVec3; 2], low: DVec2, high: DVec2) -> Vec<DVec3> {
    let corners = [low, DVec2::new(high.x, low.y), high, DVec2::new(low.x, high.y)];
    corners.map(|corner| centre + axes[0] * corner.x + axes[1] * corner.y).into()
}

/// The upright rectangle of the plane around all that the hull touched.
fn touched(analysis: &Analysis, contact: &Contact) -> Option<Vec<DVec3>> {
    let normal = contact.normal;
    let level = DVec3::Z.cross(normal).try_normalize()?;
    let axes = [level, normal.cross(level)];
    let mut centre = None;
    let (mut low, mut high) = (DVec2::MAX, DVec2::MIN);
    for player in analysis.frames_in(contact.indices.clone()).filter_map(|frame| frame.player()) {
        let half = player.hull().half_size();
        // The hull meets the plane with a corner, or with the middle of an edge or a side that lies along it.
        let towards = normal.map(|part| if part.abs() < 0.02 { 0.0 } else { part.signum() });
        let point = player.origin - half * towards;
        let offset = point - *centre.get_or_insert(point);
        let place = DVec2::from(axes.map(|axis| axis.dot(offset)));
        let reach = DVec2::new(half.x, if contact.is_on_slope() { half.x } else { half.z });
        (low, high) = (low.min(place - reach), high.max(place + reach));
    }
    Some(rectangle(centre?, axes, low, high))
}

pub(super) fn polygons(analysis: &Analysis, level: usize) -> Vec<Vec<DVec3>> {
    if level >= analysis.timeline().info().segments.len() {
        return Vec::new();
    }
    let frames = analysis.frames_in(analysis.timeline().segment_indices(level));
    let tiles: BTreeSet<[i64; 3]> = frames
        .filter(|frame| frame.on_ground() == Some(true))
        .filter_map(|frame| {
            let cell = (frame.origin()?.truncate() / TILE).floor();
            Some(cell.extend(frame.feet_z()?.round()).as_i64vec3().to_array())
        })
        .collect();
    let floor = |[x, y, z]: [i64; 3]| {
        let corner = DVec3::new(x as f64 * TILE, y as f64 * TILE, z as f64);
        rectangle(corner, [DVec3::X, DVec3::Y], DVec2::ZERO, DVec2::splat(TILE))
    };
    let contacts = analysis.contacts().iter().filter(|contact| contact.segment == level);
    let surfaces = contacts.filter_map(|contact| touched(analysis, contact));
    surfaces.chain(tiles.into_iter().map(floor)).take(MAX_POLYGONS).collect()
}
