//! Any bytes as a server replay in a map: through the inference of its commands, and into the outputs.
#![no_main]

use std::sync::LazyLock;

use kzdem::coach::{Effort, Review, SearchCount};
use kzdem::{Found, Language, Reader, Source};

/// Enough to reach every part of the search.
const LITTLE: Effort =
    Effort { steps_per_s: 2000, place_steps_per_s: 1000, beam_share: 0.3, ..Effort::DEFAULT };

static MAP: LazyLock<Source> = LazyLock::new(|| {
    Source::from_bytes("kzdem_slide_lj.bsp", &include_bytes!("../../fixtures/slide_lj.bsp")[..])
});

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let draw = file.iter().fold(0_u8, |sum, byte| sum.wrapping_add(*byte));
    let map = draw.is_multiple_of(2).then(|| MAP.clone());
    let mut reader = Reader::new();
    for source in
        reader.take_maps(map.into_iter().chain([Source::from_bytes("kzdem_slide_lj_0_0_1_pure.dat", file)]))
    {
        reader.unpack(&source, |found| {
            let Found::Input(input) = found else { return };
            let Ok(demo) = reader.analyse(input) else { return };
            let (analysis, subject) = (demo.analysis(), demo.subject(Language::English));
            assert!(!kzdem::report::text::analysis(&subject, true).is_empty());
            // The searches are a hundred times slower than the rest.
            for run in analysis.runs().iter().filter(|_| draw < 16) {
                let count = SearchCount::default();
                let review = Review::of(analysis, run)
                    .with_places(analysis, LITTLE, &count)
                    .with_engine(analysis, LITTLE, &count);
                assert!(
                    review.lost_s() >= 0.0 && !kzdem::formats::json::review(&subject, &review).is_empty()
                );
            }
        });
    }
});
