//! `export`.

use std::process::ExitCode;

use kzdem::analysis::{Part, Run};
use kzdem::coach::{Effort, Objective, Review};
use kzdem::formats::export::Script;
use kzdem::report::document::remedy::further_tip;
use kzdem::report::document::review::{engine, missing_map, ranked};
use kzdem::report::words::clock;
use kzdem::report::{Say, Subject, message, say};
use kzdem::{Analysed, Language};

use super::chart::ensure_one_file;
use super::parts::{chosen_place, chosen_run};
use crate::args::{Export, LineKind};
use crate::batch::{Batch, Product};
use crate::inputs::listed_part;
use crate::output::{Destination, checked_ending};
use crate::stop::{Result, Stop};

/// A file that is shorter than its line by more than this says so, in seconds.
const MAX_UNWRITTEN_S: f64 = 0.05;

pub fn export(args: &Export, language: Language) -> Result<ExitCode> {
    // Never `.dem`: a line in a demo could pass for a record.
    let ending = checked_ending(&args.output, &["csv", "hltas", "dat"])?;
    let part = listed_part(args.jump, args.ride, None);
    let kind = args.line.unwrap_or(if args.place.is_some() { LineKind::Human } else { LineKind::Engine });
    if kind == LineKind::Human && part.is_none() && args.place.is_none() {
        return Err(Stop::WrongUsage(message!("cli-export-human")));
    }
    if part.is_none() && args.objective.is_some_and(|objective| objective != Objective::Time) {
        return Err(Stop::WrongUsage(message!("cli-export-objective")));
    }
    let mut batch = Batch::new(std::slice::from_ref(&args.demo), &args.reading, language);
    batch.destination = Destination::file(&args.output);
    batch.run(&|job| {
        ensure_one_file(true, job.is_only)?;
        let demo = job.analyse()?;
        let mut subject = args.stretch.subject(&demo, language)?;
        let (script, text) = match (part, args.place) {
            (Some(part), _) => (of_part(&demo, part, kind, args)?, String::new()),
            (None, Some(rank)) => of_place(&demo, &mut subject, (rank, kind), args.all)?,
            (None, None) => {
                let run = chosen_run(&mut subject)?;
                of_run(&demo, &subject, &run, args.all)?
            }
        };
        let bytes = match ending.as_str() {
            "csv" => script.csv(),
            "hltas" => script.hltas(),
            _ => script.server_replay(),
        };
        Ok(Product { files: vec![(String::new(), bytes)], ..Product::new(&subject, text) })
    })
}

/// With a line of text on its time.
fn of_run(demo: &Analysed, subject: &Subject<'_>, run: &Run, is_all: bool) -> Result<(Script, String)> {
    if let Some(map) = missing_map(subject, run) {
        return Err(if map.is_empty() {
            message!("cli-replay-names-no-map")
        } else {
            message!("cli-export-needs-map", map)
        }
        .into());
    }
    let (analysis, effort, count) = (demo.analysis(), Effort::of(is_all), demo.search_count());
    let review =
        Review::of(analysis, run).with_places(analysis, effort, &count).with_engine(analysis, effort, &count);
    let line = review.engine.ok_or_else(|| message!("cli-export-no-line"))?;
    let (language, time) = (subject.language, line.time);
    let script = Script::of_run(line);
    let lasts = clock(language, script.seconds());
    let shorter = (time.seconds - script.seconds() > MAX_UNWRITTEN_S)
        .then(|| say!(language, "cli-export-shorter", lasts));
    Ok((script, language.paragraph([engine(language, run, time)].into_iter().chain(shorter)) + "\n"))
}

/// With a line of text on what it wins. The `engine` line of a place is that of its frames, taken as a run.
fn of_place(
    demo: &Analysed,
    subject: &mut Subject<'_>,
    (rank, kind): (usize, LineKind),
    is_all: bool,
) -> Result<(Script, String)> {
    let analysis = demo.analysis();
    let (review, place) = &chosen_place(demo, subject, rank, is_all)?;
    let line = place.line.as_ref().ok_or_else(|| message!("cli-export-place-without-line", rank))?;
    if kind == LineKind::Human {
        let said =
            [ranked(subject, review, rank, place)].into_iter().chain(further_tip(subject.language, place));
        return Ok((Script::of_place(line), said.map(|text| text + "\n").collect()));
    }
    let stretch = Run::manual(analysis, line.indices.start - 1..line.indices.end);
    of_run(demo, subject, &stretch.ok_or_else(|| message!("cli-export-no-line"))?, is_all)
}

fn of_part(demo: &Analysed, part: Part, kind: LineKind, args: &Export) -> Result<Script> {
    let first = demo.analysis().frame(demo.indices(part)?.start);
    let coaching = demo.compare(part, args.objective);
    if let Some((_, reason)) = coaching.skipped.first().filter(|(skipped, _)| *skipped == part) {
        return Err(message!("cli-export-not-comparable", reason = reason.message()).into());
    }
    let jumps = coaching.jumps.iter().filter_map(|jump| {
        if !args.run_up {
            return Some((jump.start, Some(&jump.human), Some(&jump.engine)));
        }
        let run_up = jump.run_up.as_ref()?;
        let [human, engine] = [&run_up.human, &run_up.engine].map(|found| Some(&found.as_ref()?.line));
        Some((run_up.start, human, engine))
    });
    let rides = coaching.rides.iter().map(|ride| (ride.start, ride.human.as_ref(), ride.engine.as_ref()));
    let script = jumps.chain(rides).next().and_then(|(start, human, engine)| {
        let line = match kind {
            LineKind::Engine => engine,
            LineKind::Human => human,
        };
        Some(Script::of_line(start, *first?.settings(), line?.known()?))
    });
    Ok(script.ok_or_else(|| message!("cli-export-no-line"))?)
}
