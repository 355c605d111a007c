//! Rar archives.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use rars::{ArchiveMember, ArchiveReadOptions, ArchiveReader, Error, ErrorKind, ExtractionDecision};

use super::member::Member;
use super::{Archive, CodePage, Entry, Visitor, damaged};
use crate::Fault;
use crate::limits::{MAX_DECODER_BYTES, MAX_ENTRIES, MAX_UNPACKED_BYTES};

pub(super) struct Rar {
    archive: rars::Archive,
    code_page: CodePage,
}

impl Rar {
    pub fn open(bytes: &[u8]) -> Result<Self, Fault> {
        let archive = ArchiveReader::read_with_options(bytes, options()).map_err(fault)?;
        for member in archive.members() {
            if member.meta.is_encrypted {
                return Err(Fault::Password);
            }
            if member.meta.is_split_before || member.meta.is_split_after {
                return Err(Fault::SplitArchive);
            }
        }
        let code_page = CodePage::of(archive.members().map(|member| member.meta.name));
        Ok(Self { archive, code_page })
    }
}

impl Archive for Rar {
    fn entries(&self) -> Vec<Entry> {
        let entry = |member: ArchiveMember| Entry {
            name: self.code_page.decode(&member.meta.name),
            unpacked_bytes: member.meta.unpacked_size,
        };
        self.archive.members().map(entry).collect()
    }

    fn read(&mut self, is_wanted: &dyn Fn(&str) -> bool, visit: &mut Visitor<'_>) -> Result<(), Fault> {
        let current = Current::default();
        // Nothing tells that a member is complete but the start of the next.
        let mut start = |next: Option<Member>| {
            if let Some(done) = current.0.replace(next) {
                visit(done.name.clone(), done.finish());
            }
        };
        let decide = |member: &ArchiveMember| {
            let name = self.code_page.decode(&member.meta.name);
            let is_taken = !member.meta.is_directory && is_wanted(&name);
            start(is_taken.then(|| Member::new(&name, member.meta.unpacked_size)));
            Ok(ExtractionDecision::Extract(Box::new(current.clone())))
        };
        if let Err(error) = self.archive.extract_with_control(options(), decide) {
            return Err(current.0.take().and_then(|member| member.fault).unwrap_or_else(|| fault(error)));
        }
        start(None);
        Ok(())
    }
}

/// The member that is being unpacked, if it is wanted. rars must own what it writes to.
#[derive(Clone, Default)]
struct Current(Rc<RefCell<Option<Member>>>);

impl Write for Current {
    fn write(&mut self, chunk: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().as_mut().map_or(Ok(chunk.len()), |member| member.write(chunk))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn options() -> ArchiveReadOptions<'static> {
    // A file's header may be followed by those of its attributes.
    ArchiveReadOptions::new()
        .with_max_header_count(4 * MAX_ENTRIES as u64)
        .with_rar50_dictionary_size_limit(MAX_DECODER_BYTES)
        .with_max_total_output_bytes(MAX_UNPACKED_BYTES)
}

fn fault(error: Error) -> Fault {
    match (error.kind(), error.root_cause()) {
        // The decoder is built without its ciphers.
        (ErrorKind::PasswordRequired, _) | (_, Error::FeatureDisabled { feature: "encryption" }) => {
            Fault::Password
        }
        (ErrorKind::UnsupportedFeature, cause) => Fault::UnknownMethod(cause.to_string()),
        _ => damaged(error),
    }
}
