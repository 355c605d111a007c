//! `simulate`.

use std::path::Path;
use std::process::ExitCode;

use kzdem::Language;
use kzdem_simulate::{Recorder, Scene, Take};

use crate::args::Simulate;
use crate::console;
use crate::output::{Destination, write_whole};
use crate::stop::Result;

/// No scene's demo or map comes near this size.
const MAX_SIMULATED_BYTES: u64 = 16 << 20;

pub fn simulate(args: &Simulate, language: Language) -> Result<ExitCode> {
    let take = args.scene.play();
    let path = args.output.clone().unwrap_or_else(|| format!("{}.dem", args.scene.name).into());
    write(&path, &demo(&args.scene, &take), |scene| demo(scene, &scene.play()))?;
    console::announce(&path, false, language)?;
    if let Some(path) = &args.write_map {
        write(path, take.bsp(), |scene| scene.play().bsp().into())?;
        console::announce(path, false, language)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn demo(scene: &Scene, take: &Take) -> Vec<u8> {
    // Two runs of one course share its name, so that they can be compared.
    let map = format!("kzdem_{}", scene.name.trim_start_matches("slow_").trim_start_matches("clean_"));
    Recorder { map, ..Recorder::default() }.record(take)
}

/// A file that some scene gives byte for byte may be replaced, since it can be had again.
fn write(path: &Path, bytes: &[u8], file_of: fn(&Scene) -> Vec<u8>) -> Result<()> {
    let is_small = path.metadata().is_ok_and(|old| old.is_file() && old.len() < MAX_SIMULATED_BYTES);
    let is_simulated = |old: Vec<u8>| old == bytes || Scene::ALL.iter().any(|scene| file_of(scene) == old);
    if is_small && std::fs::read(path).is_ok_and(is_simulated) {
        write_whole(path, |out| out.write_all(bytes))
    } else {
        Destination::file(path).write("", bytes).map(drop)
    }
}
