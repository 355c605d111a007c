//! `theory`.

use std::process::ExitCode;

use kzdem::chart::{Chart, Look};
use kzdem::coach::{SlideCourse, SlideJump};
use kzdem::report::{Theory, Topic, json, message, text};
use kzdem::{Language, Say};

use super::chart::encode;
use crate::args::{self, Question};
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
            let answer = if args.json { theory.json() } else { theory.text() };
            (answer, ending.is_some().then(|| Chart::of_theory(&theory)))
        }
        Question::SlideJump => {
            progress::enter(Activity::Searching);
            let best = SlideJump::on(&course(args)?).map_err(|error| error.message())?;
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

fn refuse_course(course: &args::Course) -> Result<()> {
    let flags = [
        ("--height", course.height),
        ("--length", course.length),
        ("--gap", course.gap),
        ("--platform", course.platform),
        ("--prestrafe", course.prestrafe),
    ];
    let given = flags.into_iter().find(|(_, value)| value.is_some());
    given.map_or(Ok(()), |(flag, _)| Err(Stop::WrongUsage(message!("cli-only-slide-jump", flag))))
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
