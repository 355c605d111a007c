//! Writes files: whole or not at all, and never over an input, a demo, a map or an archive.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use kzdem::report::message;

use crate::interrupt::{self, Interruptible};
use crate::stop::{Result, Stop};

const MAX_STEM_LETTERS: usize = 60;

/// Where a command's files go.
#[derive(Default)]
pub struct Destination {
    /// The folder, or the one file.
    path: PathBuf,
    pub is_file: bool,
    /// In lower case, since Windows does not tell cases apart.
    used_names: HashSet<String>,
    pub first_written: Option<PathBuf>,
}

/// The ending of `path`, in lower case.
pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The ending of `path`, which must be one of `endings`.
pub fn checked_ending(path: &Path, endings: &[&str]) -> Result<String> {
    let ending = ending(path);
    if endings.contains(&ending.as_str()) {
        return Ok(ending);
    }
    let endings: Vec<String> = endings.iter().map(|ending| format!(".{ending}")).collect();
    Err(Stop::WrongUsage(message!(
        "cli-wrong-ending",
        path = path.to_string_lossy(),
        endings = endings.join(", ")
    )))
}

/// The start of the names of a demo's output files. Nothing in it can lead out of a folder.
pub fn stem(demo_name: &str) -> String {
    let mut name = demo_name.rsplit(['/', '\\']).next().unwrap_or(demo_name);
    for known in ["gz", "bz2", "dem", "dat"] {
        let parts = name.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case(known));
        name = parts.map_or(name, |(stem, _)| stem);
    }
    let is_safe = |letter: char| letter.is_alphanumeric() || " ._-()[]".contains(letter);
    let stem: String = name
        .replace(|letter| !is_safe(letter), "_")
        .trim_start_matches(['.', '-', ' '])
        .chars()
        .take(MAX_STEM_LETTERS)
        .collect();
    // On Windows a name such as CON is a device, whatever follows its first dot.
    match stem.split_once('.') {
        Some((first, rest)) if first.trim_end().len() <= 4 => format!("{first}_{rest}"),
        _ if stem.is_empty() => "demo".into(),
        _ => stem,
    }
}

impl Destination {
    pub fn file(path: &Path) -> Self {
        Self { path: path.into(), is_file: true, ..Self::default() }
    }

    /// A folder, unless `path` has an ending and is not one. Absent, the current folder.
    pub fn folder_or_file(path: Option<&Path>) -> Self {
        let path = path.unwrap_or(Path::new(""));
        let is_folder = path.is_dir()
            || path.extension().is_none()
            || path.to_string_lossy().ends_with(std::path::is_separator);
        Self { is_file: !is_folder, ..Self::file(path) }
    }

    /// Refuses to write to any of `inputs`.
    pub fn protect<'a>(&self, inputs: impl IntoIterator<Item = &'a Path>) -> Result<()> {
        // Comparing opens the files, which would wait on a pipe.
        let is_output =
            |input: &Path| input.is_file() && same_file::is_same_file(input, &self.path).unwrap_or(false);
        if self.path.is_file() && inputs.into_iter().any(is_output) {
            return Err(message!("cli-output-is-input", path = self.path.to_string_lossy()).into());
        }
        Ok(())
    }

    /// In a folder the file is called `name`, with a number if this run has used that already.
    pub fn write(&mut self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        self.write_with(name, |out| out.write_all(bytes))
    }

    pub fn write_with(
        &mut self,
        name: &str,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<PathBuf> {
        let mut path = self.path.clone();
        if !self.is_file {
            let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
            let mut names = [name.to_owned()]
                .into_iter()
                .chain((2_u64..).map(|count| format!("{stem}-{count}.{ending}")));
            path.extend(names.find(|name| self.used_names.insert(name.to_lowercase())));
        }
        // This also guards a map that was found by searching, and a demo given as standard input.
        if kzdem::is_game_file_or_archive(&path) {
            return Err(message!("cli-never-overwrites", path = path.to_string_lossy()).into());
        }
        write_whole(&path, fill)?;
        self.first_written.get_or_insert_with(|| path.clone());
        Ok(path)
    }
}

/// Fills a temporary file beside `path`, which then takes its place. A device or pipe is written directly.
pub fn write_whole(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let buffered = |file: &File| {
        let mut out = BufWriter::new(Interruptible(file));
        fill(&mut out).and_then(|()| out.flush())
    };
    let write = || {
        if path.exists() && !path.is_file() {
            return buffered(&File::options().write(true).open(path)?);
        }
        // A link stays a link.
        let target = if path.is_symlink() { path.canonicalize()? } else { path.into() };
        let folder =
            target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        interrupt::deferred(|| {
            // Made like any new file, since tempfile's own would be private to its owner.
            let file =
                tempfile::Builder::new().prefix(".kzdem").make_in(folder, |path| File::create_new(path))?;
            buffered(file.as_file())?;
            file.persist(&target).map(drop).map_err(|failure| failure.error)
        })
    };
    write().map_err(|error| {
        message!("cli-cannot-write", path = path.to_string_lossy(), cause = error.to_string()).into()
    })
}
