//! 7z archives.

use std::io::{self, Cursor, Read};

use sevenz_rust2::{ArchiveEntry, ArchiveReader, EncoderMethod, Error, Password};

use super::member::Member;
use super::{Archive, Entry, Visitor, damaged};
use crate::Fault;
use crate::limits::MAX_DECODER_BYTES;

pub(super) struct SevenZip<'a>(ArchiveReader<Cursor<&'a [u8]>>);

impl<'a> SevenZip<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        let limit_kb = (MAX_DECODER_BYTES >> 10) as usize;
        let mut reader =
            ArchiveReader::new_with_memory_limit(Cursor::new(bytes), Password::empty(), limit_kb)
                .map_err(fault)?;
        // Decoding on several threads would hold whole blocks in memory.
        reader.set_thread_count(1);
        Ok(Self(reader))
    }
}

impl Archive for SevenZip<'_> {
    fn entries(&self) -> Vec<Entry> {
        let files = self.0.archive().files.iter();
        files.map(|file| Entry { name: file.name.clone(), unpacked_bytes: file.size }).collect()
    }

    fn read(&mut self, is_wanted: &dyn Fn(&str) -> bool, visit: &mut Visitor<'_>) -> Result<(), Fault> {
        let each = |entry: &ArchiveEntry, content: &mut dyn Read| {
            if !entry.is_directory && is_wanted(&entry.name) {
                let mut member = Member::new(&entry.name, entry.size);
                match io::copy(content, &mut member) {
                    Err(error) if member.fault.is_none() => return Err(error.into()),
                    _ => visit(entry.name.clone(), member.finish()),
                }
            }
            // The next member of a solid block starts where this one ends.
            io::copy(content, &mut io::sink())?;
            Ok(true)
        };
        self.0.for_each_entries(each).map_err(fault)
    }
}

fn fault(error: Error) -> Fault {
    match error {
        Error::PasswordRequired | Error::MaybeBadPassword(_) => Fault::Password,
        // The decoder is built without its cipher, which it then takes for an unknown method.
        Error::UnsupportedCompressionMethod(method) if method == EncoderMethod::AES256_SHA256.name() => {
            Fault::Password
        }
        Error::UnsupportedCompressionMethod(method) => Fault::UnknownMethod(method),
        Error::MaxMemLimited { .. } => Fault::DecoderTooLarge,
        Error::Io(cause, _) => damaged(cause),
        _ => damaged(error),
    }
}
