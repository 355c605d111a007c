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

pub fn rar(mut builder: rars::Builder, files: &[(&[u8], &[u8])]) -> Vec<u8> {
    for (name, bytes) in files {
        builder.add_bytes(name.to_vec(), bytes.to_vec(), None, None).unwrap();
    }
    builder.to_bytes().unwrap()
}

/// One of each format that is read.
pub fn archives(files: &Files<'_>) -> [Vec<u8>; 4] {
    let raw: Vec<_> = files.iter().map(|(name, bytes)| (name.as_bytes(), *bytes)).collect();
    let [new, old] = [rars::ArchiveVersion::Rar50, rars::ArchiveVersion::Rar29]
        .map(|version| rar(rars::Builder::new(version).allow_duplicate_names(true), &raw));
    let has_twins = (1..files.len()).any(|at| files[..at].iter().any(|file| file.0 == files[at].0));
    [if has_twins { zip_with_raw_names(&raw) } else { zip(files) }, seven_zip(files), new, old]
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
