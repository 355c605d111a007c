//! Reads the members of a zip, 7z or rar archive, one at a time and in memory.

use std::cell::RefCell;
use std::io::{self, Cursor, Write};
use std::rc::Rc;

use anyhow::{Result, anyhow, bail, ensure};

use super::content::{Content, OPENING_BYTES, Packing};
use super::file::MAX_FILE_BYTES;

const MAX_ENTRIES: usize = 100_000;
const MAX_UNPACKED_BYTES: u64 = 8 << 30;
/// For a decoder's dictionary. 7-Zip's strongest preset needs 256 MiB.
const MAX_DECODER_BYTES: u64 = 768 << 20;
const PASSWORD: &str = "the archive has a password; unpack it first";

pub struct Archive<'a> {
    reader: Reader<'a>,
    /// The names of its files.
    pub names: Vec<String>,
}

enum Reader<'a> {
    Zip(zip::ZipArchive<Cursor<&'a [u8]>>),
    SevenZip(Box<sevenz_rust2::ArchiveReader<Cursor<&'a [u8]>>>),
    Rar(Box<rars::Archive>),
}

/// Takes one member. Of one that is neither a demo nor a map, it keeps only the opening.
#[derive(Default)]
struct Member {
    name: String,
    /// What the archive says its size is, and how much of that has come.
    size: u64,
    written: u64,
    bytes: Vec<u8>,
}

impl Member {
    fn new(name: &str, size: u64) -> Self {
        Self { name: name.into(), size, ..Self::default() }
    }
}

impl Write for Member {
    fn write(&mut self, mut chunk: &[u8]) -> io::Result<usize> {
        if self.bytes.len() < OPENING_BYTES {
            chunk = &chunk[..chunk.len().min(OPENING_BYTES - self.bytes.len())];
            self.bytes.extend(chunk);
        } else if matches!(Content::of(&self.bytes[..OPENING_BYTES]), Content::Demo | Content::Map) {
            if self.size > MAX_FILE_BYTES {
                return Err(io::Error::other("it is larger than the limit of 2 GiB for one file"));
            }
            self.bytes
                .try_reserve_exact((self.size as usize).saturating_sub(self.bytes.len()).max(chunk.len()))?;
            self.bytes.extend(chunk);
        }
        self.written += chunk.len() as u64;
        if self.written > self.size {
            Err(io::Error::other("it is larger than the archive says"))
        } else {
            Ok(chunk.len())
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// rars wants to own what it writes to.
struct Shared(Rc<RefCell<Member>>);

impl Write for Shared {
    fn write(&mut self, chunk: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(chunk)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn damaged(cause: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("the archive cannot be read ({cause}); download it again, or unpack it first")
}

fn seven_zip_error(error: sevenz_rust2::Error) -> anyhow::Error {
    if matches!(error, sevenz_rust2::Error::PasswordRequired) { anyhow!(PASSWORD) } else { damaged(error) }
}

fn rar_error(error: rars::Error) -> anyhow::Error {
    if error.kind() == rars::ErrorKind::PasswordRequired { anyhow!(PASSWORD) } else { damaged(error) }
}

fn rar_options() -> rars::ArchiveReadOptions<'static> {
    // A file's header may be followed by those of its attributes.
    let options = rars::ArchiveReadOptions::new().with_max_header_count(4 * MAX_ENTRIES as u64);
    options
        .with_rar50_dictionary_size_limit(MAX_DECODER_BYTES)
        .with_max_total_output_bytes(MAX_UNPACKED_BYTES)
}

fn zip_name(entry: &zip::read::ZipFile<'_, Cursor<&[u8]>>) -> String {
    entry.name().unwrap_or_else(|_| String::from_utf8_lossy(entry.name_raw())).into_owned()
}

impl<'a> Archive<'a> {
    /// Reads the list of members, and refuses an archive that is past a limit.
    pub fn open(packing: Packing, bytes: &'a [u8]) -> Result<Self> {
        let mut entries: Vec<(String, u64)> = Vec::new();
        let reader = match packing {
            Packing::Zip => {
                let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
                for index in 0..zip.len().min(MAX_ENTRIES + 1) {
                    let entry = zip.by_index_raw(index).map_err(damaged)?;
                    ensure!(!entry.encrypted(), PASSWORD);
                    entries.push((zip_name(&entry), entry.size()));
                }
                Reader::Zip(zip)
            }
            Packing::SevenZip => {
                let (password, limit_kb) =
                    (sevenz_rust2::Password::empty(), (MAX_DECODER_BYTES >> 10) as usize);
                let mut reader = sevenz_rust2::ArchiveReader::new_with_memory_limit(
                    Cursor::new(bytes),
                    password,
                    limit_kb,
                )
                .map_err(seven_zip_error)?;
                // Decoding on several threads would hold whole blocks in memory.
                reader.set_thread_count(1);
                entries.extend(reader.archive().files.iter().map(|file| (file.name.clone(), file.size)));
                Reader::SevenZip(Box::new(reader))
            }
            Packing::Rar => {
                let rar = rars::ArchiveReader::read_with_options(bytes, rar_options()).map_err(rar_error)?;
                for member in rar.members() {
                    ensure!(!member.meta.is_encrypted, PASSWORD);
                    ensure!(
                        !member.meta.is_split_before && !member.meta.is_split_after,
                        "this is one part of a split archive; unpack it first"
                    );
                    entries.push((
                        String::from_utf8_lossy(&member.meta.name).into_owned(),
                        member.meta.unpacked_size,
                    ));
                }
                Reader::Rar(Box::new(rar))
            }
        };
        ensure!(
            entries.len() <= MAX_ENTRIES,
            "the archive has more than the limit of {MAX_ENTRIES} entries; unpack it first"
        );
        let unpacked = entries.iter().fold(0_u64, |sum, (_, size)| sum.saturating_add(*size));
        if unpacked > MAX_UNPACKED_BYTES {
            bail!(
                "the archive unpacks to {:.1} GiB, past the limit of 8 GiB; take out the demos that you need",
                unpacked as f64 / f64::from(1 << 30)
            );
        }
        Ok(Self { reader, names: entries.into_iter().map(|(name, _)| name).collect() })
    }

    /// Gives `visit` the name and bytes of each member that `is_wanted`. In a zip, damage costs only its member.
    pub fn read(
        &mut self,
        is_wanted: &dyn Fn(&str) -> bool,
        visit: &mut dyn FnMut(String, Result<Vec<u8>>),
    ) -> Result<()> {
        match &mut self.reader {
            Reader::Zip(zip) => {
                for (index, name) in self.names.iter().enumerate().filter(|(_, name)| is_wanted(name)) {
                    let bytes = zip.by_index(index).map_err(damaged).and_then(|mut entry| {
                        let mut member = Member::new(name, entry.size());
                        io::copy(&mut entry, &mut member).map_err(damaged)?;
                        Ok(member.bytes)
                    });
                    visit(name.clone(), bytes);
                }
                Ok(())
            }
            Reader::SevenZip(reader) => {
                let each = |entry: &sevenz_rust2::ArchiveEntry, content: &mut dyn io::Read| {
                    if is_wanted(&entry.name) {
                        let mut member = Member::new(&entry.name, entry.size);
                        io::copy(content, &mut member)?;
                        visit(member.name, Ok(member.bytes));
                    } else {
                        // The next member of a solid block starts where this one ends.
                        io::copy(content, &mut io::sink())?;
                    }
                    Ok(true)
                };
                reader.for_each_entries(each).map_err(seven_zip_error)
            }
            Reader::Rar(rar) => {
                let current = Rc::new(RefCell::new(Member::default()));
                let mut finish = |next: Member| {
                    let done = current.replace(next);
                    if !done.name.is_empty() {
                        visit(done.name, Ok(done.bytes));
                    }
                };
                let decide = |member: &rars::ArchiveMember| {
                    let name = String::from_utf8_lossy(&member.meta.name);
                    let is_wanted = is_wanted(&name) && !member.meta.is_directory;
                    finish(if is_wanted {
                        Member::new(&name, member.meta.unpacked_size)
                    } else {
                        Member::default()
                    });
                    Ok(rars::ExtractionDecision::Extract(if is_wanted {
                        Box::new(Shared(Rc::clone(&current)))
                    } else {
                        Box::new(io::sink())
                    }))
                };
                rar.extract_with_control(rar_options(), decide).map_err(rar_error)?;
                finish(Member::default());
                Ok(())
            }
        }
    }
}
