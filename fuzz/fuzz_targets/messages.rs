//! A demo's message stream, decoded with every interest and with none.
#![no_main]

use std::hint::black_box;

use kzdem_demo::{Decoder, Demo, Interest};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(demo) = Demo::parse(file) else { return };
    for interest in [Interest::all(), Interest::empty()] {
        let mut decoder = Decoder::new(interest);
        for record in demo.records().flatten() {
            _ = black_box(decoder.decode(&record));
            black_box((decoder.precision(), decoder.own_entity()));
        }
    }
});
