//! `theory`.

use std::process::ExitCode;

use anyhow::Result;
use kzdem_report::Theory;
use kzdem_report::chart::Chart;

use super::chart::{checked_ending, encode};
use crate::args;
use crate::output::{Destination, announce};

pub fn theory(args: &args::Theory) -> Result<ExitCode> {
    let mut theory = Theory::new(args.topic);
    let sloped = args.rise.zip(args.run).map(|(rise, run)| rise.atan2(run).to_degrees());
    (theory.speed, theory.fps, theory.tilt_deg) =
        (args.speed, args.fps, args.tilt.or(sloped).unwrap_or(theory.tilt_deg));
    (theory.player.ducked, theory.player.max_speed) = (args.duck, args.weapon_speed);
    (theory.settings.air_accelerate, theory.settings.gravity) = (args.airaccelerate, args.gravity);
    // The weapon's speed is the one asked about, so the server's limit must not cut it.
    theory.settings.max_speed = theory.settings.max_speed.max(args.weapon_speed);

    let draw = |path| {
        Destination::file(path).write(
            "",
            &encode(&Chart::of_theory(&theory), &checked_ending(path, &["png", "svg"]), &args.style),
        )
    };
    let written = args.output.as_deref().map(draw).transpose()?;
    super::print(if args.json { theory.json() } else { theory.text() }.as_bytes())?;
    written.iter().try_for_each(|path| announce(path, args.json))?;
    Ok(ExitCode::SUCCESS)
}
