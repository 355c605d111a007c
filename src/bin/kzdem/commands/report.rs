//! `report`, and the index of several reports.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::ExitCode;

use kzdem::coach::Agenda;
use kzdem::report::{SheetRow, message};
use kzdem::viewer::html;
use kzdem::{Language, Say, viewer};

use super::chart::ensure_one_file;
use super::rival;
use crate::args::Report;
use crate::batch::{Batch, Product};
use crate::console;
use crate::output::{Destination, checked_ending, stem};
use crate::stop::Result;

/// An index says within this many bytes that it is one.
const HEAD_BYTES: u64 = 256;

pub fn report(args: &Report, language: Language) -> Result<ExitCode> {
    let mut batch = Batch::new(std::slice::from_ref(&args.demo), &args.reading, language);
    batch.destination = Destination::folder_or_file(args.output.as_deref());
    let is_file = batch.destination.is_file;
    batch.destination.protect(args.other.as_deref().into_iter().chain([&*args.demo]))?;
    if let Some(path) = args.output.as_deref().filter(|_| is_file) {
        checked_ending(path, &["html", "htm"])?;
    }
    let rival = args.other.as_deref().map(|path| rival::open(path, &args.reading, language));
    let rival = rival.transpose()?;
    let code = batch.run(&|job| {
        ensure_one_file(is_file, job.is_only)?;
        let demo = job.analyse()?;
        let subject = args.stretch.subject(&demo, language)?;
        let agenda = if args.all { Agenda::everything } else { Agenda::for_report }(&subject.selection);
        let other = rival.as_ref().map(|rival| rival.subject(language));
        let page = viewer::report(&subject, other.as_ref(), &agenda, &demo.search_count());
        let page = page.map_err(|error| {
            rival.as_ref().map_or(error.message(), |rival| rival::no_match(rival, &error))
        })?;
        let file = (format!("{}-report.html", stem(&subject.selection.file_name())), page.into_bytes());
        Ok(Product {
            files: vec![file],
            row: Some(SheetRow::of(&subject.selection)),
            ..Product::new(&subject, String::new())
        })
    })?;
    write_index(&mut batch, args.output.as_deref(), language)?;
    if let Some(path) = batch.destination.first_written.filter(|_| args.open) {
        let opened = std::path::absolute(&path).and_then(open::that_detached);
        opened.map_err(|error| {
            message!("cli-no-browser", path = path.to_string_lossy(), cause = error.to_string())
        })?;
    }
    Ok(code)
}

/// Writes the sheet of `batch` beside its reports, if it had several inputs and wrote any. It is then the first file to open.
fn write_index(batch: &mut Batch<'_>, folder: Option<&Path>, language: Language) -> Result<()> {
    if batch.sheet.len() < 2 || batch.destination.first_written.is_none() {
        return Ok(());
    }
    let is_taken = is_someone_elses(&folder.unwrap_or(Path::new("")).join("index.html"));
    let name = if is_taken { "kzdem-index.html" } else { "index.html" };
    let path = batch.destination.write(name, html::index(&batch.sheet, language).as_bytes())?;
    console::announce(&path, false, language)?;
    batch.destination.first_written = Some(path);
    Ok(())
}

/// A folder's `index.html` may well be a site's front page.
fn is_someone_elses(path: &Path) -> bool {
    let mut head = Vec::new();
    let is_read = path.is_file()
        && File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head)).is_ok();
    path.exists() && !(is_read && String::from_utf8_lossy(&head).contains(html::INDEX_MARK))
}
