//! What is timed inside this process, on one thread.

use std::hint::black_box;

use anyhow::{Context, Result};
use kzdem_analysis::{Analysis, Contact, Recording};
use kzdem_chart::{Chart, Kind, Look};
use kzdem_coach::{Comparison, Effort, FastestLine, JumpComparison, Objective, RideComparison, SearchCount};
use kzdem_demo::Demo;
use kzdem_formats::json;
use kzdem_map::Map;
use kzdem_physics::{Buttons, Player, Settings};
use kzdem_report::Subject;
use kzdem_simulate::{Aim, Brush, Recorder, Stage, Take};

use crate::clock::{cpu_s, race, race_by};
use crate::{Bench, JUMP, RUN, SLIDE, SURF};

fn analyse(file: &[u8]) -> Analysis {
    Analysis::of(Recording::read(file).unwrap()).unwrap()
}

fn slide_of(analysis: &Analysis) -> Result<&Contact> {
    analysis.contacts().iter().find(|contact| contact.is_slide()).context("the demo has no slide")
}

pub fn peers(bench: &Bench) -> Result<()> {
    let files = [bench.read(SLIDE)?, bench.read(JUMP)?];
    let each = |job: fn(&[u8])| {
        let files = &files;
        move || files.iter().for_each(|file| job(black_box(file)))
    };
    // So many that starting the program does not count.
    const COPIES: usize = 15;
    let folder = tempfile::tempdir()?;
    for (at, file) in files.iter().cycle().take(2 * COPIES).enumerate() {
        std::fs::write(folder.path().join(format!("{at}.dem")), file)?;
    }
    let [hldemo, walk, dem, decode, whole, program] = race([
        &each(|file| _ = black_box(hldemo::Demo::parse(file).unwrap())),
        &each(|file| Demo::parse(file).unwrap().records().for_each(|record| _ = black_box(record.unwrap()))),
        &each(|file| _ = black_box(dem::open_demo_from_bytes(file).unwrap())),
        &each(|file| _ = black_box(Recording::read(file).unwrap())),
        &each(|file| {
            let analysis = analyse(file);
            let subject = Subject::new("a.dem", &analysis);
            black_box(json::analysis(&subject, &kzdem_coach::SummedTraining::of(&subject.selection)));
        }),
        &|| bench.run(folder.path(), 1),
    ]);
    let megabytes = files.iter().map(Vec::len).sum::<usize>() as f64 / 1e6;
    for (what, seconds, peer) in [
        ("hldemo: container", hldemo, hldemo),
        ("kzdem: container", walk, hldemo),
        ("dem: parse", dem, dem),
        ("kzdem: all that analysis needs", decode, dem),
        ("kzdem: analysis and JSON", whole, dem),
        ("kzdem analyze --json, 30 demos at once", program / COPIES as f64, dem),
    ] {
        println!(
            "  {what:<38}{:>7.2} ms{:>8.0} MB/s{:>7.1} x",
            1e3 * seconds,
            megabytes / seconds,
            peer / seconds
        );
    }
    Ok(())
}

/// A slide of `frames` that sinks and rises again.
fn long_slide(frames: usize) -> Analysis {
    let stage = Stage::new([Brush::ramp([-3500.0, 0.0, -900.0], [3500.0, 0.0, -900.0], 2000.0, 1800.0)]);
    let mut player = Player::default();
    (player.origin, player.velocity) = ([-3300.0, -900.0, 155.0].into(), [350.0, 0.0, -120.0].into());
    let mut take = Take::new(&stage, Settings::default(), player);
    take.tremor_deg = 0.3;
    take.until(Buttons::empty(), Aim::Yaw(0.0), |player| player.velocity.y != 0.0);
    let (end, level_z) = (take.shots().len() - 1 + frames, take.player().origin.z);
    while take.shots().len() < end {
        let player = take.player();
        let is_low = player.velocity.z + 2.0 * (player.origin.z - level_z) < 0.0;
        take.hold(1, Buttons::RIGHT, Aim::Right(if is_low { 13.0 } else { 24.0 }));
    }
    analyse(&Recorder::default().record(&take))
}

pub fn optimum(bench: &Bench) -> Result<()> {
    let demos = [analyse(&bench.read(SLIDE)?), long_slide(71), long_slide(710)];
    let slides = [slide_of(&demos[0])?, slide_of(&demos[1])?, slide_of(&demos[2])?];
    for objective in Objective::OF_CONTACTS {
        let [real, short, long] = [0, 1, 2].map(|at| {
            let (analysis, slide) = (&demos[at], slides[at]);
            move || _ = black_box(Comparison::of(analysis, slide, *objective).unwrap())
        });
        let [real, short, long] = race([&real, &short, &long]).map(|seconds| 1e3 * seconds);
        let frames = slides.map(|slide| slide.indices.len());
        println!(
            "  {:<9} real slide {real:.1} ms; {} frames {short:.1} ms, {} frames {long:.1} ms: {:.1} x that, {:.1} x the real one",
            objective.into_str(),
            frames[1],
            frames[2],
            long / short,
            long / real
        );
    }
    Ok(())
}

/// Both lines of the real slide jump, and of a surf ride.
pub fn coach(bench: &Bench) -> Result<()> {
    let record = analyse(&bench.read(SLIDE)?);
    let slide = slide_of(&record)?.id;
    let jump = record.jumps().iter().find(|jump| jump.contacts.contains(&slide)).context("no slide jump")?;
    let map = Map::parse(&bench.read("maps/surf_ski_2.bsp")?)?;
    let surf = Analysis::with_maps(Recording::read_with_entities(&bench.read(SURF)?)?, |_| {
        Some(map.clone().into())
    })?;
    let ride = slide_of(&surf)?.ride;
    let unmapped = analyse(&bench.read(SURF)?);
    let search_ride = |analysis| RideComparison::of(analysis, ride).unwrap();
    let [jump_s, ride_s, unmapped_s] = race_by(
        cpu_s,
        3,
        [
            &|| _ = black_box(JumpComparison::of(&record, jump, Objective::Distance).unwrap()),
            &|| _ = black_box(search_ride(&surf)),
            &|| _ = black_box(search_ride(&unmapped)),
        ],
    );
    let lines = search_ride(&unmapped);
    println!("  jump {}, {} frames: {jump_s:.2} s", jump.id, jump.indices.len());
    println!(
        "  ride {ride}, {} frames: {ride_s:.2} s in its map, {unmapped_s:.2} s without",
        lines.last_frame - lines.first_frame + 1
    );
    Ok(())
}

/// The movement step in a real map, and the time that the search reaches with so much work.
pub fn step(bench: &Bench) -> Result<()> {
    let demo = kzdem::Reader::new().maps_at(bench.corpus.join("maps")).open(bench.corpus.join(RUN))?;
    let (analysis, map) = (demo.analysis(), Map::parse(&bench.read("maps/bkz_goldbhop.bsp")?)?);
    let scene = map.scene();
    let steps: Vec<_> = (analysis.frames())
        .filter_map(|frame| Some((frame.previous()?.player()?, frame.command()?, frame.settings())))
        .collect();
    let [seconds] = race([&|| {
        steps.iter().for_each(|(player, command, settings)| {
            _ = black_box(kzdem_physics::step(player, command, settings, &scene))
        });
    }]);
    println!("  {:.1} million steps a second", steps.len() as f64 / seconds / 1e6);
    for share in [4, 2, 1] {
        let effort = Effort { steps_per_s: Effort::DEFAULT.steps_per_s / share, ..Effort::DEFAULT };
        let start_s = cpu_s();
        let line = FastestLine::of(analysis, &analysis.runs()[0], effort, &SearchCount::default())
            .context("no line")?;
        println!(
            "  1/{share} of the budget: {:.2} s in {:.1} s of CPU",
            line.time.seconds,
            cpu_s() - start_s
        );
    }
    Ok(())
}

pub fn charts(bench: &Bench) -> Result<()> {
    let analysis = analyse(&bench.read(SLIDE)?);
    let (subject, slide) = (Subject::new("a.dem", &analysis), slide_of(&analysis)?);
    let comparisons = [Comparison::of(&analysis, slide, Objective::Speed)?];
    let sheet = || {
        Chart::of_frames(&subject, slide.indices.clone(), Kind::Sheet, &comparisons)
            .unwrap()
            .png(&Look::default())
    };
    let animation = || {
        let part = kzdem_analysis::Part::Contact(slide.id);
        kzdem_chart::Animation::vectors(&subject, part).unwrap().gif(&Look::ANIMATION).unwrap()
    };
    let [sheet_s, animation_s] = race([&|| _ = black_box(sheet()), &|| _ = black_box(animation())]);
    println!("  sheet as PNG {:.0} ms, {} kB", 1e3 * sheet_s, sheet().len() / 1000);
    println!("  GIF of the slide with its jump {animation_s:.2} s, {} kB", animation().len() / 1000);
    Ok(())
}

pub fn maps(bench: &Bench) -> Result<()> {
    for name in [
        "labelled/onlyjump.dem",
        "labelled/dust2_duck.dem",
        "labelled/smallupdaterate.dem",
        "simulated/surf_ski_2.dem",
        "simulated/surf_egypt.dem",
    ] {
        let file = bench.read(name)?;
        let bsp = bench.read(&format!("maps/{}.bsp", Demo::parse(&file)?.header().map))?;
        let with_map = || {
            let map = Map::parse(&bsp).unwrap();
            black_box(
                Analysis::with_maps(Recording::read_with_entities(&file).unwrap(), |_| {
                    Some(map.clone().into())
                })
                .unwrap(),
            );
        };
        let [without, with] =
            race([&|| _ = black_box(analyse(&file)), &with_map]).map(|seconds| 1e3 * seconds);
        println!("  {name:<30}{without:>6.1} ms, with its map {with:>6.1} ms: {:.1} x", with / without);
    }
    Ok(())
}
