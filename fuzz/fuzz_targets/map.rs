//! Any bytes as a map, and a demo replayed through it.
#![no_main]

use std::sync::LazyLock;

use kzdem_analysis::{Analysis, Recording};
use kzdem_map::Map;

static RECORDING: LazyLock<Recording> =
    LazyLock::new(|| Recording::read_with_entities(include_bytes!("../../fixtures/slide_lj.dem")).unwrap());

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(map) = Map::parse(file) else { return };
    assert!(!kzdem_formats::json::ramps("a.bsp", &map).contains("null"));
    assert!(map.drawing().vertices.iter().all(|vertex| vertex.position.is_finite()));
    _ = Analysis::with_maps(RECORDING.clone(), |_| Some(map.clone().into()));
});
