//! Works on many demos on all cores, and delivers the results in order.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc;

use kzdem::formats::json;
use kzdem::report::{Message, SheetRow, Subject, message};
use kzdem::{Analysed, Error, Found, Input, Language, Reader, Source};
use rayon::iter::{IntoParallelIterator, ParallelBridge, ParallelIterator};

use crate::args::Reading;
use crate::output::Destination;
use crate::stop::{Result, Stop, in_file};
use crate::{console, inputs, progress};

/// What came of one demo.
#[derive(Default)]
pub struct Product {
    /// Printed once, above the first text that needs it.
    pub heading: String,
    /// For standard output.
    pub text: String,
    pub warnings: Vec<Message>,
    /// Each with the name that it gets in a folder.
    pub files: Vec<(String, Vec<u8>)>,
    /// For a command that answers for all the demos together.
    pub demo: Option<Analysed>,
    /// Its row on the sheet, if the command makes one.
    pub row: Option<SheetRow>,
}

impl Product {
    pub fn new(subject: &Subject<'_>, text: String) -> Self {
        Self { text, warnings: console::warnings_of(subject), ..Self::default() }
    }
}

/// One input of a batch.
pub struct Job<'a> {
    pub input: Input,
    /// There is no other.
    pub is_only: bool,
    reader: &'a Reader,
    reading: &'a Reading,
}

impl Job<'_> {
    pub fn analyse(self) -> Result<Analysed> {
        self.reading.analyse(self.reader, self.input, self.is_only)
    }
}

pub type Work<'a> = dyn Fn(Job<'_>) -> Result<Product> + Sync + 'a;

enum Delivery {
    /// With the name of the input.
    Worked(String, Box<Result<Product>>),
    PassedOver(Error),
}

/// Unpacks sources and works on their demos.
struct Worker<'a> {
    reader: Reader,
    reading: &'a Reading,
    work: &'a Work<'a>,
}

impl Worker<'_> {
    /// The demos of an archive are unpacked one after another, and worked on a few at a time.
    fn work_on(&self, source: &Source, is_only_source: bool, deliver: &mut dyn FnMut(Delivery)) {
        let mut finish = |waiting: Vec<Found>, is_only: bool| {
            let delivery = |found| self.delivery(found, is_only);
            // One demo is done before a pool of threads would have started.
            let deliveries: Vec<Delivery> = if waiting.len() > 1 {
                waiting.into_par_iter().map(delivery).collect()
            } else {
                waiting.into_iter().map(delivery).collect()
            };
            deliveries.into_iter().for_each(&mut *deliver);
        };
        let mut waiting = Vec::new();
        let mut inputs = 0;
        self.reader.unpack(source, |found| {
            inputs += usize::from(!matches!(found, Found::PassedOver(_)));
            if inputs > 1 && waiting.len() >= rayon::current_num_threads() {
                finish(std::mem::take(&mut waiting), false);
            }
            waiting.push(found);
        });
        finish(waiting, is_only_source && inputs == 1);
    }

    fn delivery(&self, found: Found, is_only: bool) -> Delivery {
        match found {
            Found::Input(input) => {
                let name = input.name().to_owned();
                let job = Job { input, is_only, reader: &self.reader, reading: self.reading };
                Delivery::Worked(name, Box::new((self.work)(job)))
            }
            Found::Failed(error) => Delivery::Worked(error.file, Box::new(Err(error.fault.into()))),
            Found::PassedOver(error) => Delivery::PassedOver(error),
        }
    }
}

pub struct Batch<'a> {
    paths: &'a [PathBuf],
    reading: &'a Reading,
    language: Language,
    pub is_json: bool,
    pub destination: Destination,
    /// Those that the products held, in order.
    pub demos: Vec<Analysed>,
    /// The row of each product that has one and of each failure, with the name of its first file.
    pub sheet: Vec<(SheetRow, Option<String>)>,
    has_heading: bool,
    has_failed: bool,
    has_delivered: bool,
}

impl<'a> Batch<'a> {
    pub fn new(paths: &'a [PathBuf], reading: &'a Reading, language: Language) -> Self {
        Self {
            paths,
            reading,
            language,
            is_json: false,
            destination: Destination::default(),
            demos: Vec::new(),
            sheet: Vec::new(),
            has_heading: false,
            has_failed: false,
            has_delivered: false,
        }
    }

    /// One bad file never stops the rest, and the exit code remembers it.
    pub fn run(&mut self, work: &Work<'_>) -> Result<ExitCode> {
        let worker = Worker { reader: self.reading.reader(), reading: self.reading, work };
        let (sources, passed_over) = inputs::sources(self.paths, &worker.reader);
        self.destination
            .protect(sources.iter().filter_map(Source::path).chain(self.reading.map.as_deref()))?;
        passed_over.iter().try_for_each(|error| console::warn(error, self.language))?;
        if let [source] = &sources[..] {
            let mut result = Ok(());
            worker.work_on(source, true, &mut |delivery| {
                if result.is_ok() {
                    result = self.deliver(delivery);
                }
            });
            result?;
        } else {
            self.run_several(&sources, &worker)?;
        }
        if !self.has_delivered {
            return Err(message!("cli-no-demo").into());
        }
        Ok(if self.has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }

    fn run_several(&mut self, sources: &[Source], worker: &Worker<'_>) -> Result<()> {
        // The bar of files takes the place of the line.
        let _hidden = progress::hide();
        let bar = progress::of_files(sources.len(), self.language);
        let work_on = |source| {
            let mut done = Vec::new();
            worker.work_on(source, false, &mut |delivery| done.push(delivery));
            bar.inc(1);
            done
        };
        let mut deliver = |done: Vec<Delivery>| {
            bar.suspend(|| done.into_iter().try_for_each(|delivery| self.deliver(delivery)))
        };
        if rayon::current_num_threads() == 1 {
            return sources.iter().map(work_on).try_for_each(deliver);
        }
        std::thread::scope(|scope| {
            // A slow reader of the output holds the workers back, and one that has gone stops them.
            let (sender, receiver) = mpsc::sync_channel(rayon::current_num_threads());
            scope.spawn(move || {
                let numbered = sources.iter().enumerate().par_bridge();
                numbered.try_for_each(|(at, source)| sender.send((at, work_on(source))).ok())
            });
            let mut early = BTreeMap::new();
            let mut next = 0;
            for (at, done) in receiver {
                early.insert(at, done);
                while let Some(done) = early.remove(&next) {
                    deliver(done)?;
                    next += 1;
                }
            }
            Ok(())
        })
    }

    fn deliver(&mut self, delivery: Delivery) -> Result<()> {
        let (name, product) = match delivery {
            Delivery::Worked(name, product) => (name, *product),
            Delivery::PassedOver(error) => return Ok(console::warn(&error, self.language)?),
        };
        self.has_delivered = true;
        let _hidden = progress::hide();
        let mut out = io::stdout().lock();
        let product = match product {
            Err(Stop::Failed(fault)) => {
                self.has_failed = true;
                self.sheet.push((SheetRow::failed(&name, &fault), None));
                if self.is_json {
                    out.write_all(json::failure(&name, &fault.say(Language::English)).as_bytes())?;
                }
                return Ok(console::error(&in_file(&name, fault), self.language)?);
            }
            product => product?,
        };
        product.warnings.iter().try_for_each(|warning| console::warn(warning, self.language))?;
        if !std::mem::replace(&mut self.has_heading, true) {
            out.write_all(product.heading.as_bytes())?;
        }
        self.demos.extend(product.demo);
        // Files come first, so that a closed pipe does not cost them.
        let files = product.files.iter().map(|(name, bytes)| self.destination.write(name, bytes));
        let written: Vec<PathBuf> = files.collect::<Result<_>>()?;
        let first_name = written.first().and_then(|path| Some(path.file_name()?.to_string_lossy().into()));
        self.sheet.extend(product.row.map(|row| (row, first_name)));
        out.write_all(product.text.as_bytes())?;
        Ok(written.iter().try_for_each(|path| console::announce(path, self.is_json, self.language))?)
    }
}
