//! Any bytes as a demo's records.
#![no_main]

use std::hint::black_box;

use kzdem_demo::{Body, Demo};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(demo) = Demo::parse(file) else { return };
    black_box(demo.directory_damage());
    for record in demo.records().flatten() {
        if let Body::Network(packet) | Body::Loading(packet) = record.body {
            black_box((packet.view(), packet.command(), packet.move_vars()));
        }
    }
});
