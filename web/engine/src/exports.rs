//! What the script calls. Its side is `web/src/source/worker.ts`.
//!
//! It writes an order, and the file that goes with it, into room that it reserves here. The replies go
//! back through its `send`, each as JSON and bytes.

// For the names of the exports and the import. No pointer is followed on this side.
#![allow(unsafe_code)]

use std::cell::RefCell;

use crate::session::Session;

thread_local! {
    static ORDER: RefCell<Vec<u8>> = RefCell::default();
    static FILE: RefCell<Vec<u8>> = RefCell::default();
    static SESSION: RefCell<Session> = RefCell::default();
}

#[link(wasm_import_module = "kzdem")]
unsafe extern "C" {
    /// The script copies both before it returns.
    safe fn send(json: *const u8, json_length: usize, bytes: *const u8, bytes_length: usize);
}

fn reserve(room: &mut Vec<u8>, length: usize) -> *mut u8 {
    *room = vec![0; length];
    room.as_mut_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn reserve_order(length: usize) -> *mut u8 {
    ORDER.with_borrow_mut(|room| reserve(room, length))
}

#[unsafe(no_mangle)]
extern "C" fn reserve_file(length: usize) -> *mut u8 {
    FILE.with_borrow_mut(|room| reserve(room, length))
}

#[unsafe(no_mangle)]
extern "C" fn obey() {
    let reply = |json: &str, bytes: &[u8]| send(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len());
    SESSION.with_borrow_mut(|session| session.obey(&ORDER.take(), FILE.take(), reply));
}
