//! The library as WebAssembly, for the page: JSON in, JSON out. `web/js/model/engine.js` is the other side.
//!
//! The page asks for room, writes its request there, and reads the reply from the same buffer.

// Exporting a function under its own name counts as unsafe.
#![allow(unsafe_code)]

use std::cell::RefCell;

use frog_jump::present::page::Session;

thread_local! {
    static SESSION: RefCell<Session> = RefCell::default();
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer `length` bytes long, keeping what it holds, and says where it is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer with its reply, and returns the reply's length.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = SESSION
            .with_borrow_mut(|session| session.answer(buffer))
            .into_bytes();
        buffer.len()
    })
}
