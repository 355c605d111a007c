//! `theory`.

use std::process::ExitCode;

use kzdem::Language;
use kzdem::report::Theory;
use kzdem::report::chart::Chart;

use super::chart::encode;
use crate::output::{Destination, checked_ending};
use crate::stop::Result;
use crate::{args, console};

pub fn theory(args: &args::Theory, language: Language) -> Result<ExitCode> {
    let mut theory = Theory::new(args.topic);
    let sloped = args.rise.zip(args.run).map(|(rise, run)| rise.atan2(run).to_degrees());
    theory.language = language;
    theory.speed = args.speed;
    theory.fps = args.fps;
    theory.tilt_deg = args.tilt.or(sloped).unwrap_or(theory.tilt_deg);
    theory.player.ducked = args.duck;
    theory.player.max_speed = args.weapon_speed;
    theory.settings.air_accelerate = args.airaccelerate;
    theory.settings.gravity = args.gravity;
    // The weapon's speed is the one asked about, so the server's limit must not cut it.
    theory.settings.max_speed = theory.settings.max_speed.max(args.weapon_speed);

    let draw = |path| {
        let ending = checked_ending(path, &["png", "svg"])?;
        Destination::file(path).write("", &encode(&Chart::of_theory(&theory), &ending, &args.style))
    };
    let written = args.output.as_deref().map(draw).transpose()?;
    super::print(if args.json { theory.json() } else { theory.text() }.as_bytes())?;
    written.iter().try_for_each(|path| console::announce(path, args.json, language))?;
    Ok(ExitCode::SUCCESS)
}
