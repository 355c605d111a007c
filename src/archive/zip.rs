//! Zip archives, in which a fault costs only its own member.

use std::io::{self, Cursor};

use zip::ZipReadOptions;
use zip::read::{Config, ZipFileEntry};
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;

use super::member::Member;
use super::{Archive, CodePage, Entry, Visitor, damaged};
use crate::Fault;
use crate::bytes::Bytes;
use crate::limits::MAX_ENTRIES;

pub(super) struct Zip<'a> {
    bytes: &'a [u8],
    directory: ZipIterable<Cursor<&'a [u8]>>,
    entries: Vec<Entry>,
}

impl<'a> Zip<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        if is_last_volume(bytes) {
            return Err(Fault::SplitArchive);
        }
        // `ZipArchive` would keep only one of the members that share a name.
        let opened = ZipIterable::try_new(Cursor::new(bytes), Config::default());
        // The first of several parts has the mark of a split archive, and no directory.
        let mut directory = opened.map_err(|error| {
            if bytes.starts_with(b"PK\x07\x08") { Fault::SplitArchive } else { fault(error) }
        })?;
        if directory.len() > MAX_ENTRIES {
            return Err(Fault::TooManyEntries);
        }
        let files: Vec<_> = directory.files().and_then(Iterator::collect).map_err(fault)?;
        let mut filled = files.iter().filter(|file| file.size() > 0).peekable();
        if filled.peek().is_some() && filled.all(|file| file.encrypted()) {
            return Err(Fault::Password);
        }
        let code_page = CodePage::of(files.iter().map(|file| file.name_raw()));
        let entry = |file: &ZipFileEntry<'_>| Entry {
            name: code_page.decode(file.name_raw()),
            unpacked_bytes: file.size(),
        };
        Ok(Self { bytes, directory, entries: files.iter().map(entry).collect() })
    }
}

impl Archive for Zip<'_> {
    fn entries(&self) -> Vec<Entry> {
        self.entries.clone()
    }

    fn read(&mut self, is_wanted: &dyn Fn(&str) -> bool, visit: &mut Visitor<'_>) -> Result<(), Fault> {
        for (file, Entry { name, .. }) in self.directory.files().map_err(fault)?.zip(&self.entries) {
            if !name.ends_with(['/', '\\']) && is_wanted(name) {
                visit(name.clone(), unpack(self.bytes, name, file.map_err(fault)?));
            }
        }
        Ok(())
    }
}

fn unpack(archive: &[u8], name: &str, file: ZipFileEntry<'_>) -> Result<Bytes, Fault> {
    if file.encrypted() {
        return Err(Fault::Password);
    }
    let mut member = Member::new(name, file.size());
    let mut cursor = Cursor::new(archive);
    let mut content = file.with_reader(&mut cursor, ZipReadOptions::new()).map_err(fault)?;
    if let Err(error) = io::copy(&mut content, &mut member) {
        member.fault.get_or_insert(error.downcast().map_or_else(damaged, fault));
    }
    member.finish()
}

/// Whether the record that ends the file, unless a comment follows it, says that it is on a later disk.
fn is_last_volume(bytes: &[u8]) -> bool {
    const END_RECORD_BYTES: usize = 22;
    const DISK_IS_IN_ZIP64_RECORD: u16 = u16::MAX;
    let mut records = bytes.windows(END_RECORD_BYTES).rev().take(1 << 16).zip(0..=u16::MAX);
    let end = records.find(|(record, comment_bytes)| {
        record.starts_with(b"PK\x05\x06") && record.ends_with(&comment_bytes.to_le_bytes())
    });
    end.is_some_and(|(record, _)| {
        !matches!(u16::from_le_bytes([record[4], record[5]]), 0 | DISK_IS_IN_ZIP64_RECORD)
    })
}

fn fault(error: ZipError) -> Fault {
    match error {
        ZipError::CompressionMethodNotSupported(method) => Fault::UnknownMethod(match method {
            12 => "BZip2".into(),
            14 => "LZMA".into(),
            93 => "Zstandard".into(),
            95 => "XZ".into(),
            98 => "PPMd".into(),
            _ => method.to_string(),
        }),
        _ => damaged(error),
    }
}
