//! Any bytes through the whole analysis and into every kind of output.
#![no_main]

#[path = "../../tests/suite/exercise.rs"]
mod exercise;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    // The optimum and the charts are a hundred times slower than the rest.
    let is_thorough = file.iter().fold(0_u8, |sum, byte| sum.wrapping_add(*byte)) < 8;
    exercise::exercise(file, is_thorough);
});
