//! Makes archives, good and bad.

use std::io::{Cursor, Write};

pub type Files<'a> = [(&'a str, &'a [u8])];

pub fn zip(files: &Files<'_>) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// With names that the writer would refuse or mark as UTF-8.
pub fn zip_with_raw_names(files: &[(&[u8], &[u8])]) -> Vec<u8> {
    let stand_ins: Vec<String> = files
        .iter()
        .enumerate()
        .map(|(at, (name, _))| format!("{at:@<width$}", width = name.len()))
        .collect();
    let mut packed = zip(&Vec::from_iter(stand_ins.iter().zip(files).map(|(name, file)| (&**name, file.1))));
    for (stand_in, (name, _)) in stand_ins.iter().zip(files) {
        for at in places(&packed, stand_in.as_bytes()) {
            packed[at..at + name.len()].copy_from_slice(name);
        }
    }
    packed
}

fn places(bytes: &[u8], wanted: &[u8]) -> Vec<usize> {
    (0..bytes.len()).filter(|&at| bytes[at..].starts_with(wanted)).collect()
}

/// Where each central header of a zip starts.
pub fn central_headers(zip: &[u8]) -> Vec<usize> {
    places(zip, b"PK\x01\x02")
}

/// `zip` with `value` at `offset` in the central header of its last member.
pub fn patched(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let at = central_headers(&zip).last().unwrap() + offset;
    zip[at..at + value.len()].copy_from_slice(value);
    zip
}

/// Solid, as 7-Zip makes them.
pub fn seven_zip(files: &Files<'_>) -> Vec<u8> {
    let mut writer = sevenz_rust2::ArchiveWriter::new(Cursor::new(Vec::new())).unwrap();
    let entries = files.iter().map(|(name, _)| sevenz_rust2::ArchiveEntry::new_file(name)).collect();
    writer.push_archive_entries(entries, files.iter().map(|(_, bytes)| (*bytes).into()).collect()).unwrap();
    writer.finish().unwrap().into_inner()
}

pub fn seven_zip_of_header(packed: &[u8], header: &[u8]) -> Vec<u8> {
    let [offset, length] = [packed, header].map(|part| (part.len() as u64).to_le_bytes());
    let start = [&offset[..], &length, &crc32fast::hash(header).to_le_bytes()].concat();
    [&b"7z\xbc\xaf\x27\x1c\0\x04"[..], &crc32fast::hash(&start).to_le_bytes(), &start, packed, header]
        .concat()
}

/// A 7z of 16 bytes coded by `method`: its list of files if `hides_names`, or else its one demo.
///
/// Giving the 7z writer its cipher would give it to the program under test too, which ships without.
pub fn seven_zip_coded(method: [u8; 4], hides_names: bool) -> Vec<u8> {
    let streams = [&[6, 0, 1, 9, 16, 0, 7, 11, 1, 0, 1, 4][..], &method, &[12, 16, 0]].concat();
    let header = if hides_names {
        [&[0x17][..], &streams, &[0]].concat()
    } else {
        [&[1, 4][..], &streams, &[8, 0, 0, 5, 1, 0x11, 13, 0], b"a\0.\0d\0e\0m\0\0\0", &[0, 0]].concat()
    };
    seven_zip_of_header(&[7; 16], &header)
}

/// Flags of a file in a RAR 2.9 archive.
pub const RAR_STARTS_BEFORE: u16 = 1;
pub const RAR_GOES_ON: u16 = 2;
pub const RAR_ENCRYPTED: u16 = 4;

/// RAR 2.9, uncompressed, with `flags` on every file. Like 7z's cipher, rars' writer would change the
/// program under test, and it takes minutes to build.
pub fn old_rar(files: &[(&[u8], &[u8])], flags: u16) -> Vec<u8> {
    let block = |kind: u8, flags: u16, body: &[u8]| {
        let header =
            [&[kind][..], &flags.to_le_bytes(), &(7 + body.len() as u16).to_le_bytes(), body].concat();
        [&crc32fast::hash(&header).to_le_bytes()[..2], &header].concat()
    };
    let mut archive = [&b"Rar!\x1a\x07\0"[..], &block(0x73, 0, &[0; 6])].concat();
    for (name, bytes) in files {
        let size = (bytes.len() as u32).to_le_bytes();
        let crc = crc32fast::hash(bytes).to_le_bytes();
        let name_size = (name.len() as u16).to_le_bytes();
        let body = [&size[..], &size, &[2], &crc, &[0; 4], &[29, 0x30], &name_size, &[0; 4], name].concat();
        archive.extend([&block(0x74, 0x8000 | flags, &body), *bytes].concat());
    }
    archive
}

const NEW_RAR_SIGNATURE: &[u8] = b"Rar!\x1a\x07\x01\0";

/// A number of RAR 5, seven bits to a byte.
fn vint(number: usize) -> Vec<u8> {
    if number < 0x80 { vec![number as u8] } else { [vec![number as u8 | 0x80], vint(number >> 7)].concat() }
}

fn new_rar_block(body: &[u8]) -> Vec<u8> {
    let header = [&vint(body.len()), body].concat();
    [&crc32fast::hash(&header).to_le_bytes()[..], &header].concat()
}

/// RAR 5, uncompressed.
pub fn new_rar(files: &[(&[u8], &[u8])]) -> Vec<u8> {
    let mut archive = [NEW_RAR_SIGNATURE, &new_rar_block(&[1, 0, 0])].concat();
    for (name, bytes) in files {
        let size = vint(bytes.len());
        let crc = crc32fast::hash(bytes).to_le_bytes();
        let body = [&[2, 2][..], &size, &[4], &size, &[0], &crc, &[0, 0], &vint(name.len()), name].concat();
        archive.extend([&new_rar_block(&body), *bytes].concat());
    }
    [archive, new_rar_block(&[5, 0, 0])].concat()
}

/// RAR 5 whose list of files is encrypted.
pub fn new_rar_with_hidden_names() -> Vec<u8> {
    [NEW_RAR_SIGNATURE, &new_rar_block(&[&[4, 0, 0, 0, 15][..], &[7; 16]].concat()), &[7; 64]].concat()
}

/// One of each format that is read.
pub fn archives(files: &Files<'_>) -> [Vec<u8>; 4] {
    let raw: Vec<_> = files.iter().map(|(name, bytes)| (name.as_bytes(), *bytes)).collect();
    let has_twins = (1..files.len()).any(|at| files[..at].iter().any(|file| file.0 == files[at].0));
    [
        if has_twins { zip_with_raw_names(&raw) } else { zip(files) },
        seven_zip(files),
        new_rar(&raw),
        old_rar(&raw, 0),
    ]
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut writer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    writer.write_all(bytes).unwrap();
    writer.finish().unwrap()
}

pub fn bzip2(bytes: &[u8]) -> Vec<u8> {
    let mut writer = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    writer.write_all(bytes).unwrap();
    writer.finish().unwrap()
}

/// Only what tells that it is one.
pub fn tar() -> Vec<u8> {
    [&[b'a'; 257][..], b"ustar", &[0; 2000]].concat()
}
