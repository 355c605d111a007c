//! What is measured on the program itself. Peak memory comes from GNU time.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use kzdem_demo::server_replay::{self, ReplayFrame, ServerReplay};
use kzdem_demo::{Body, Demo, DemoWriter};

use crate::clock::{cpu_s, race_by, wall_s};
use crate::{Bench, JUMP, RUN, SLIDE, SURF};

impl Bench {
    fn analyze(&self, mut command: Command, path: &Path, threads: usize) -> Command {
        command
            .args(["analyze", "--json"])
            .arg(path)
            .env("RAYON_NUM_THREADS", threads.to_string())
            .stdout(Stdio::null());
        command
    }

    pub fn run(&self, path: &Path, threads: usize) {
        assert!(self.analyze(Command::new(&self.program), path, threads).status().unwrap().success());
    }

    fn peak_megabytes(&self, path: &Path) -> Result<f64> {
        let mut time = Command::new("time");
        time.args(["-f", "%M"]).arg(&self.program);
        let errors = String::from_utf8(self.analyze(time, path, 2).output().context("GNU time")?.stderr)?;
        Ok(errors.lines().last().unwrap_or_default().parse::<f64>()? * 1024.0 / 1e6)
    }
}

/// The demo's records `count` times over, as if its map had been reloaded.
fn repeated(file: &[u8], count: u16) -> Result<Vec<u8>> {
    let demo = Demo::parse(file)?;
    let (mut writer, records) =
        (DemoWriter::new(demo.header()), demo.records().collect::<Result<Vec<_>, _>>()?);
    let (seconds, frames) = records.iter().fold((0.0_f32, 0), |(seconds, frames), record| {
        (seconds.max(record.time_s), frames.max(record.frame + 1))
    });
    for copy in 0..count {
        for record in records.iter().filter(|record| copy == 0 || !matches!(record.body, Body::Loading(_))) {
            writer.record(
                record.time_s + seconds * f32::from(copy),
                record.frame + frames * i32::from(copy),
                &record.body,
            );
        }
    }
    Ok(writer.finish())
}

pub fn length(bench: &Bench) -> Result<()> {
    let (folder, file) = (tempfile::tempdir()?, bench.read(SLIDE)?);
    let counts = [1, 10, 100, 360];
    let paths = counts.map(|count| folder.path().join(format!("{count}.dem")));
    paths
        .iter()
        .zip(counts)
        .try_for_each(|(path, count)| anyhow::Ok(std::fs::write(path, repeated(&file, count)?)?))?;
    let [a, b, c, d] = paths.each_ref().map(|path| || bench.run(path, 1));
    let times = race_by(cpu_s, 3, [&a, &b, &c, &d]);
    for ((path, count), seconds) in paths.iter().zip(counts).zip(times) {
        let (size, peak) = (path.metadata()?.len() as f64 / 1e6, bench.peak_megabytes(path)?);
        println!(
            "  {count:>3} times as long: {size:>6.1} MB, {:>7.1} ms ({:>5.1} x), peak memory {peak:>6.1} MB ({:.2} of it)",
            1e3 * seconds,
            seconds / times[0],
            peak / size
        );
    }
    Ok(())
}

/// `report` and `compare` beside `frames`, on 6 minutes of surf and on an hour.
pub fn report(bench: &Bench) -> Result<()> {
    let (folder, file) = (tempfile::tempdir()?, bench.read(SURF)?);
    let (demo, page) = (folder.path().join("surf.dem"), folder.path().join("surf.html"));
    let run = |command: &str, flags: &[&OsStr]| {
        let mut program = Command::new(&bench.program);
        assert!(
            program.arg(command).arg(&demo).args(flags).stdout(Stdio::null()).status().unwrap().success()
        );
    };
    for (length, count) in [("6 minutes", 37), ("an hour", 373)] {
        std::fs::write(&demo, repeated(&file, count)?)?;
        let [frames, report, compare] = race_by(
            cpu_s,
            3,
            [&|| run("frames", &[]), &|| run("report", &["-o".as_ref(), page.as_ref()]), &|| {
                run("compare", &[])
            }],
        );
        println!(
            "  {length}: frames {frames:.2} s, report {report:.2} s: {:.1} x, {:.1} MB; compare {compare:.2} s: {:.1} x",
            report / frames,
            page.metadata()?.len() as f64 / 1e6,
            compare / frames,
        );
    }
    Ok(())
}

/// The review of a real run in its map, and of the same run over and over for ten minutes.
pub fn review(bench: &Bench) -> Result<()> {
    let (folder, file) = (tempfile::tempdir()?, bench.read(RUN)?);
    let frames: Vec<ReplayFrame> = ServerReplay::parse(&file)?.frames;
    let lap_s = frames[frames.len() - 1].time_s - frames[0].time_s + 0.004;
    for laps in [1, 13] {
        let path = folder.path().join(Path::new(RUN).file_name().context("no name")?);
        let lap = |lap: u8| {
            frames
                .iter()
                .map(move |frame| ReplayFrame { time_s: frame.time_s + lap_s * f32::from(lap), ..*frame })
        };
        std::fs::write(&path, server_replay::write((0..laps).flat_map(lap)))?;
        let mut time = Command::new("time");
        time.args(["-f", "%M"])
            .arg(&bench.program)
            .args(["review", "--json", "--map"])
            .arg(bench.corpus.join("maps"))
            .arg(&path);
        let start_s = cpu_s();
        let output = time.output().context("GNU time")?;
        let seconds = cpu_s() - start_s;
        let kilobytes: f64 = String::from_utf8(output.stderr)?.lines().last().unwrap_or_default().parse()?;
        let review: serde_json::Value = serde_json::from_slice(&output.stdout)?;
        println!(
            "  a run of {} s: within reach {} s, perfect input {} s; {seconds:.1} s of CPU, peak memory {:.0} MB",
            review["time_s"],
            review["allowed_s"],
            review["engine_s"],
            kilobytes * 1024.0 / 1e6
        );
    }
    Ok(())
}

pub fn folder(bench: &Bench) -> Result<()> {
    let root = tempfile::tempdir()?;
    let originals = [root.path().join("a"), root.path().join("b")];
    std::fs::write(&originals[0], bench.read(SLIDE)?)?;
    std::fs::write(&originals[1], bench.read(JUMP)?)?;
    let fill = |count: usize| {
        let folder = root.path().join(count.to_string());
        std::fs::create_dir(&folder)?;
        (0..count)
            .try_for_each(|at| std::fs::hard_link(&originals[at % 2], folder.join(format!("{at}.dem"))))?;
        anyhow::Ok(folder)
    };
    let (few, some, many) = (fill(10)?, fill(200)?, fill(990)?);
    (0..10).try_for_each(|at| std::fs::write(many.join(format!("{at}0-bad.dem")), "not a demo"))?;
    let [one, two] = race_by(wall_s, 5, [&|| bench.run(&some, 1), &|| bench.run(&some, 2)]);
    println!("  200 demos: {one:.2} s on one thread, {two:.2} s on two: {:.2} x", one / two);
    let [few, many] = [bench.peak_megabytes(&few)?, bench.peak_megabytes(&many)?];
    println!(
        "  peak memory: {few:.1} MB for 10 demos, {many:.1} MB for 1,000 with 10 bad ones: {:.2} x",
        many / few
    );
    Ok(())
}
