//! Finds the demos and archives of a folder.

use std::path::Path;

use walkdir::WalkDir;

use crate::content::Content;
use crate::source::Role;
use crate::{Error, Fault, Source, disk};

/// The files to read, in order of name, and what was passed over.
pub(crate) fn sources_in(folder: &Path, is_picked: &dyn Fn(&str) -> bool) -> (Vec<Source>, Vec<Error>) {
    let mut sources = Vec::new();
    let mut passed_over = Vec::new();
    let mut unknown = Vec::new();
    for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
        let entry = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry,
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                let fault = error.into_io_error().map_or(Fault::LinkToFolder, Fault::from);
                sources.push(Source::failed(&path, fault));
                continue;
            }
        };
        let path = entry.path();
        let name = entry.file_name().to_string_lossy();
        // A link to a file is read, but one to a folder might lead in a circle.
        if path.is_dir() {
            passed_over.push(Fault::LinkToFolder.in_file(path.to_string_lossy()));
            continue;
        }
        // Opening a pipe or a device might wait for ever.
        let is_special = path.exists() && !path.is_file();
        let content = if is_special { None } else { disk::content(path).ok() }.unwrap_or(Content::Other);
        // What is picked by may be the name of a member.
        if !matches!(content, Content::Archive(_) | Content::Compressed(_)) && !is_picked(&name) {
            continue;
        }
        match Role::of(&name, content) {
            Role::Companion => {}
            Role::Read if !is_special => {
                let mut source = Source::from_path(path);
                source.is_found = true;
                sources.push(source);
            }
            _ => unknown.push(path.strip_prefix(folder).unwrap_or(path).to_string_lossy().into_owned()),
        }
    }
    if !unknown.is_empty() {
        passed_over.push(Fault::UnknownFiles(unknown).in_file(folder.to_string_lossy()));
    }
    (sources, passed_over)
}
