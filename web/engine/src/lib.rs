//! kzdem as WebAssembly, for the browser page.

#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

#[cfg(target_arch = "wasm32")]
mod exports;
mod session;
