//! Works on many demos on all cores, and delivers the results in order.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use kzdem_report::{Note, json, printable};
use rayon::iter::{IntoParallelIterator, ParallelBridge, ParallelIterator};

use crate::args::Reading;
use crate::inputs::{self, Input, Source};
use crate::output::Destination;

/// What came of one demo.
#[derive(Default)]
pub struct Product {
    /// Printed once, above the first text that needs it.
    pub heading: String,
    /// For standard output.
    pub text: String,
    /// Each with the file that it is about.
    pub warnings: Vec<(String, Note)>,
    /// Each with the name that it gets in a folder.
    pub files: Vec<(String, Vec<u8>)>,
}

impl Product {
    pub fn new(file: &str, warnings: &[Note], text: String) -> Self {
        Self {
            text,
            warnings: warnings.iter().map(|note| (file.into(), note.clone())).collect(),
            ..Self::default()
        }
    }
}

/// Makes a product of an input, knowing whether that is the only one.
pub type Work<'a> = dyn Fn(Input, bool) -> Result<Product> + Sync + 'a;

type Outcome = (String, Result<Product>);

pub struct Batch<'a> {
    sources: Vec<Source>,
    reading: &'a Reading,
    is_json: bool,
    pub destination: Destination,
    has_heading: bool,
    has_failed: bool,
    delivered: usize,
}

pub fn warn(file: &str, note: &Note) -> io::Result<()> {
    writeln!(io::stderr(), "{}", printable(&format!("warning: {file}: {}", note.message)))
}

/// The demos of an archive are unpacked one after another, and worked on a few at a time.
fn outcomes(
    source: &Source,
    reading: &Reading,
    is_only_source: bool,
    work: &Work<'_>,
    deliver: &mut dyn FnMut(Outcome),
) {
    let mut finish = |inputs: Vec<Input>, is_only: bool| {
        let run = |input: Input| (input.name.clone(), work(input, is_only));
        let outcomes: Vec<Outcome> = if inputs.len() > 1 {
            inputs.into_par_iter().map(run).collect()
        } else {
            inputs.into_iter().map(run).collect()
        };
        outcomes.into_iter().for_each(&mut *deliver);
    };
    let (mut waiting, mut count) = (Vec::new(), 0);
    source.read(reading, &mut |input| {
        if count > 0 && waiting.len() >= rayon::current_num_threads() {
            finish(std::mem::take(&mut waiting), false);
        }
        waiting.push(input);
        count += 1;
    });
    finish(waiting, is_only_source && count == 1);
}

impl<'a> Batch<'a> {
    pub fn new(paths: &[PathBuf], reading: &'a Reading, is_json: bool) -> Self {
        let (sources, destination) = (inputs::sources(paths, reading), Destination::default());
        Self { sources, reading, is_json, destination, has_heading: false, has_failed: false, delivered: 0 }
    }

    /// One bad file never stops the rest, and the exit code remembers it.
    pub fn run(&mut self, work: &Work<'_>) -> Result<ExitCode> {
        let (sources, reading) = (std::mem::take(&mut self.sources), self.reading);
        self.destination.protect(sources.iter().map(|source| &source.path).chain(&reading.map))?;
        if let [source] = &sources[..] {
            let mut result = Ok(());
            outcomes(source, reading, true, work, &mut |outcome| {
                if result.is_ok() {
                    result = self.deliver(outcome);
                }
            });
            result?;
        } else {
            self.run_in_parallel(&sources, work)?;
        }
        if self.delivered == 0 {
            bail!("no demo was found; give a .dem file from the game");
        }
        Ok(if self.has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }

    fn run_in_parallel(&mut self, sources: &[Source], work: &Work<'_>) -> Result<()> {
        let reading = self.reading;
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} files, {eta} left")?;
        let progress = ProgressBar::new(sources.len() as u64)
            .with_style(style)
            .with_finish(indicatif::ProgressFinish::AndClear);
        std::thread::scope(|scope| {
            // A slow reader of the output holds the workers back, and one that has gone stops them.
            let (sender, receiver) = mpsc::sync_channel(rayon::current_num_threads());
            scope.spawn(move || {
                sources.iter().enumerate().par_bridge().try_for_each(|(at, source)| {
                    let mut done = Vec::new();
                    outcomes(source, reading, false, work, &mut |outcome| done.push(outcome));
                    sender.send((at, done)).ok()
                })
            });
            let (mut early, mut next) = (BTreeMap::new(), 0);
            for (at, done) in receiver {
                progress.inc(1);
                early.insert(at, done);
                while let Some(done) = early.remove(&next) {
                    progress.suspend(|| done.into_iter().try_for_each(|outcome| self.deliver(outcome)))?;
                    next += 1;
                }
            }
            Ok(())
        })
    }

    fn deliver(&mut self, (name, product): Outcome) -> Result<()> {
        self.delivered += 1;
        let mut out = io::stdout().lock();
        let product = match product {
            Ok(product) => product,
            Err(error) => {
                self.has_failed = true;
                if self.is_json {
                    out.write_all(json::failure(&name, &format!("{error:#}")).as_bytes())?;
                }
                return Ok(writeln!(io::stderr(), "{}", printable(&format!("error: {name}: {error:#}")))?);
            }
        };
        product.warnings.iter().try_for_each(|(file, note)| warn(file, note))?;
        if !std::mem::replace(&mut self.has_heading, true) {
            out.write_all(product.heading.as_bytes())?;
        }
        // Files come first, so that a closed pipe does not cost them.
        let written: Vec<PathBuf> = product
            .files
            .iter()
            .map(|(name, bytes)| self.destination.write(name, bytes))
            .collect::<Result<_>>()?;
        out.write_all(product.text.as_bytes())?;
        Ok(written.iter().try_for_each(|path| crate::output::announce(path, self.is_json))?)
    }
}
