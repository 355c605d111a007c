//! Any bytes as a file that a user drops: through every kind of archive, as a map, and into the analysis.
#![no_main]

use kzdem::{Found, Language, Reader, Say, Source};

/// The name decides what becomes of a file whose content says nothing.
const NAMES: [&str; 6] = ["a.dem", "a.zip", "a.bsp", "a.dem.gz", "a.part2.rar", "a"];

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let source = Source::from_bytes(NAMES[file.len() % NAMES.len()], file);
    let language = Language::ALL[file.len() / NAMES.len() % Language::ALL.len()];
    // The browser page keeps the maps itself.
    source.clone().give_maps(|_| ());
    let mut reader = Reader::new();
    for source in reader.take_maps([source]) {
        reader.unpack(&source, |found| {
            let demo = match found {
                Found::Input(input) => reader.analyse(input),
                Found::Failed(error) | Found::PassedOver(error) => Err(error),
            };
            let said = match demo {
                Ok(demo) => kzdem::report::text::analysis(&demo.subject(language), true),
                Err(error) => error.say(language),
            };
            assert!(!said.is_empty());
        });
    }
});
