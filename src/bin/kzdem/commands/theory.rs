//! `theory`.

use std::path::PathBuf;
use std::process::ExitCode;

use kzdem::chart::{Chart, Look};
use kzdem::coach::{Allowance, MapRamp, MapRamps, SlideCourse, SlideJump};
use kzdem::formats::json;
use kzdem::report::{Theory, Topic, message, text};
use kzdem::{Inspected, Language, Say};

use super::chart::{encode, ensure_one_file};
use super::tables::parted;
use crate::args::{self, Question, Reading};
use crate::batch::{Batch, Product};
use crate::console;
use crate::output::{Destination, checked_ending};
use crate::progress::{self, Activity};
use crate::stop::{Result, Stop};

pub fn theory(args: &args::Theory, language: Language) -> Result<ExitCode> {
    let ending = args.output.as_deref().map(|path| checked_ending(path, &["png", "svg"])).transpose()?;
    let (answer, chart) = match args.topic {
        Question::Technique(topic) => {
            refuse_course(&args.course)?;
            let theory = technique(args, topic, language);
            let answer = if args.json { json::theory(&theory) } else { theory.text() };
            (answer, ending.is_some().then(|| Chart::of_theory(&theory)))
        }
        Question::SlideJump => {
            let course = course(args)?;
            if let Some(map) = &args.course.map {
                return on_map(args, map, course, ending.as_deref(), language);
            }
            progress::enter(Activity::Searching);
            let best = SlideJump::on(&course).map_err(|error| error.message())?;
            let answer = if args.json { json::slide_jump(&best) } else { text::slide_jump(&best, language) };
            (answer, Some(Chart::of_slide_jump(&best, language)))
        }
    };
    let mut written = None;
    if let (Some(path), Some(ending), Some(chart)) = (&args.output, ending, chart) {
        let picture = encode(chart, &ending, &args.style, Look::default())?;
        written = Some(Destination::file(path).write("", &picture)?);
    }
    super::print(answer.as_bytes())?;
    written.iter().try_for_each(|path| console::announce(path, args.json, language))?;
    Ok(ExitCode::SUCCESS)
}

/// `slide-jump` on the ramps of the map at `path`. All but the ramp is as in `course`.
fn on_map(
    args: &args::Theory,
    path: &PathBuf,
    course: SlideCourse,
    ending: Option<&str>,
    language: Language,
) -> Result<ExitCode> {
    if ending.is_some() && args.course.ramp.is_none() {
        return Err(Stop::WrongUsage(message!("slide-jump-draw-one")));
    }
    let reading = Reading { no_map: true, ..Reading::default() };
    let mut batch = Batch::new(std::slice::from_ref(path), &reading, language);
    batch.is_json = args.json;
    batch.destination = args.output.as_deref().map(Destination::file).unwrap_or_default();
    batch.run(&|job| {
        ensure_one_file(ending.is_some(), job.is_only)?;
        let Inspected::Map(map) = job.input.inspect().map_err(|error| error.fault)? else {
            return Err(message!("slide-jump-not-a-map").into());
        };
        progress::enter(Activity::Searching);
        let ramps = MapRamp::all(&map, |tilt_deg, height, length| SlideCourse {
            tilt_deg,
            height,
            length,
            platform: args.course.platform.unwrap_or(height),
            ..course
        });
        let Some(number) = args.course.ramp else {
            let allowance = if args.course.all { Allowance::UNLIMITED } else { Allowance::MAP_RAMPS };
            let ramps = MapRamps::search(&ramps, allowance).map_err(|error| error.message())?;
            let name = job.input.name();
            let text = if args.json {
                json::map_ramps(name, &ramps)
            } else {
                text::map_ramps(name, &ramps, language)
            };
            return Ok(Product { text: parted(text, job.is_only || args.json), ..Product::default() });
        };
        let ramp = ramps.iter().find(|ramp| ramp.number == number);
        let ramp = ramp.ok_or_else(|| message!("slide-jump-no-such-ramp", number, count = ramps.len()))?;
        let best = SlideJump::on(&ramp.course).map_err(|error| error.message())?;
        let text = if args.json { json::slide_jump(&best) } else { text::slide_jump(&best, language) };
        let picture = ending.map(|ending| {
            encode(Chart::of_slide_jump(&best, language), ending, &args.style, Look::default())
        });
        let files = Vec::from_iter(picture.transpose()?.map(|bytes| (String::new(), bytes)));
        Ok(Product { text: parted(text, job.is_only || args.json), files, ..Product::default() })
    })
}

fn refuse_course(course: &args::Course) -> Result<()> {
    let flags = [
        ("--height", course.height),
        ("--length", course.length),
        ("--gap", course.gap),
        ("--platform", course.platform),
        ("--prestrafe", course.prestrafe),
        ("--block-height", course.block_height),
        ("--block-width", course.block_width),
        ("--walls", course.walls),
    ];
    let given = flags.into_iter().find_map(|(flag, value)| value.map(|_| flag));
    given
        .or(course.map.as_ref().map(|_| "--map"))
        .map_or(Ok(()), |flag| Err(Stop::WrongUsage(message!("cli-only-slide-jump", flag))))
}

fn course(args: &args::Theory) -> Result<SlideCourse> {
    if args.duck {
        return Err(Stop::WrongUsage(message!("cli-slide-jump-duck")));
    }
    if args.speed.is_some() {
        return Err(Stop::WrongUsage(message!("cli-slide-jump-speed")));
    }
    let slide = technique(args, Topic::Slide, Language::English);
    let mut course = SlideCourse {
        tilt_deg: slide.tilt_deg,
        settings: slide.settings,
        max_speed: args.weapon_speed,
        block_height: args.course.block_height.unwrap_or(0.0),
        block_width: args.course.block_width,
        walls: args.course.walls,
        ..SlideCourse::default()
    };
    // A command lasts a whole number of milliseconds.
    course.msec = (1000.0 / args.fps).round() as u8;
    course.height = args.course.height.or(args.rise).unwrap_or(course.height);
    course.length = args.course.length.unwrap_or(course.length);
    course.gap = args.course.gap.unwrap_or(course.gap);
    course.platform = args.course.platform.unwrap_or(course.height);
    course.prestrafe = args.course.prestrafe.unwrap_or(course.prestrafe);
    Ok(course)
}

fn technique(args: &args::Theory, topic: Topic, language: Language) -> Theory {
    let mut theory = Theory::new(topic);
    let sloped = args.rise.zip(args.run).map(|(rise, run)| rise.atan2(run).to_degrees());
    theory.language = language;
    theory.speed = args.speed.unwrap_or(theory.speed);
    theory.fps = args.fps;
    theory.tilt_deg = args.tilt.or(sloped).unwrap_or(theory.tilt_deg);
    theory.rise = args.rise.or(theory.rise.filter(|_| args.tilt.is_none()));
    theory.player.ducked = args.duck;
    theory.player.max_speed = args.weapon_speed;
    theory.settings.air_accelerate = args.airaccelerate;
    theory.settings.gravity = args.gravity;
    // The weapon's speed is the one asked about, so the server's limit must not cut it.
    theory.settings.max_speed = theory.settings.max_speed.max(args.weapon_speed);
    theory
}
