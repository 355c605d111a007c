//! `simulate`.

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use kzdem_demo::Demo;
use kzdem_simulate::{Recorder, Scene};

use crate::args::Simulate;
use crate::inputs::file;
use crate::output::{Destination, announce, write_whole};

/// How the name of every scene's map starts.
const MAP_PREFIX: &str = "kzdem_";

pub fn simulate(args: &Simulate) -> Result<ExitCode> {
    let (take, mut recorder) = (args.scene.play(), Recorder::default());
    // The two timed runs share a course, so that they can be compared.
    recorder.map = format!("{MAP_PREFIX}{}", args.scene.name.trim_start_matches("slow_"));
    let path = args.output.clone().unwrap_or_else(|| format!("{}.dem", args.scene.name).into());
    write(&path, &recorder.record(&take), |old| {
        Demo::parse(old).is_ok_and(|old| old.header().map.starts_with(MAP_PREFIX))
    })?;
    if let Some(path) = &args.write_map {
        write(path, take.bsp(), |old| Scene::ALL.iter().any(|scene| scene.play().bsp() == old))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// A simulated demo or map may be replaced, and a real one may not.
fn write(path: &Path, bytes: &[u8], is_simulated: fn(&[u8]) -> bool) -> Result<()> {
    if path.is_file() && file::read(path).is_ok_and(|old| is_simulated(&old)) {
        write_whole(path, |out| out.write_all(bytes))?;
    } else {
        Destination::file(path).write("", bytes)?;
    }
    Ok(announce(path, false)?)
}
