//! Any bytes through the whole analysis and into every kind of output.
#![no_main]

#[path = "../../tests/suite/exercise.rs"]
#[expect(dead_code, reason = "only the tests count what was reached")]
mod exercise;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    // The charts are a hundred times slower than the rest, and the searches slower still.
    let depth = match file.iter().fold(0_u8, |sum, byte| sum.wrapping_add(*byte)) {
        0 => exercise::Depth::Searches,
        1..8 => exercise::Depth::Charts,
        _ => exercise::Depth::Tables,
    };
    exercise::exercise(file, depth);
});
