//! The index of several reports.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use kzdem::Language;
use kzdem::report::html;

use crate::batch::Batch;
use crate::console;
use crate::stop::Result;

/// An index says within this many bytes that it is one.
const HEAD_BYTES: u64 = 256;

/// Writes the sheet of `batch` beside its reports, if it had several inputs and wrote any. It is then the first file to open.
pub fn write(batch: &mut Batch<'_>, folder: Option<&Path>, language: Language) -> Result<()> {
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
