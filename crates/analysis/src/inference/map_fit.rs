//! Tells a replay's map from another version of it, where no checksum does.

use glam::{DVec3, Vec3};
use kzdem_demo::server_replay::{ReplayFrame, ServerReplay};
use kzdem_map::Map;
use kzdem_physics::{Hull, MIN_FLOOR_NORMAL_Z, Probe, Sweep, World};

/// About this many frames are tested.
const TESTED_FRAMES: usize = 2000;
/// A door or a lift is not where the map puts it, so some frames may fail.
const MIN_FITTING_SHARE: f64 = 0.8;
const FLOOR_DEPTH: f64 = 2.0;

/// Whether `map` has room wherever the player of `replay` was, and a floor wherever they kept one height.
pub fn was_played_in(replay: &ServerReplay, map: &Map) -> bool {
    let scene = map.scene();
    let trace = |frame: &ReplayFrame, depth: f64, hull: Hull| {
        let origin = Vec3::from(frame.origin).as_dvec3();
        scene.trace(&Sweep::new(origin, origin - DVec3::Z * depth, hull, Probe::Fit))
    };
    let has_room = |frame: &&ReplayFrame| !trace(frame, 0.0, Hull::Ducked).start_solid;
    let has_floor = |frame: &&ReplayFrame| {
        [Hull::Standing, Hull::Ducked]
            .iter()
            .any(|&hull| trace(frame, FLOOR_DEPTH, hull).normal.z >= MIN_FLOOR_NORMAL_Z)
    };
    let is_level = |three: &&[ReplayFrame]| three.iter().all(|frame| frame.origin[2] == three[0].origin[2]);
    let level: Vec<&ReplayFrame> = replay.frames.windows(3).filter(is_level).map(|three| &three[1]).collect();
    holds_mostly(replay.frames.iter(), has_room) && holds_mostly(level.into_iter(), has_floor)
}

fn holds_mostly<T>(all: impl ExactSizeIterator<Item = T> + Clone, holds: impl Fn(&T) -> bool) -> bool {
    let tested = all.clone().step_by(all.len() / TESTED_FRAMES + 1);
    tested.clone().filter(holds).count() as f64 >= MIN_FITTING_SHARE * tested.len() as f64
}
