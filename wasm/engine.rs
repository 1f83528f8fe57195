//! The puzzle as WebAssembly, for Explore: JSON in, JSON out.

// Exporting a function under its own name counts as unsafe.
#![allow(unsafe_code)]

mod buffer;

use std::cell::RefCell;

use frog_jump::explore::Session;

thread_local! {
    static SESSION: RefCell<Session> = RefCell::default();
}

/// Replaces the request in the buffer with its reply, and returns the reply's length.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    SESSION.with_borrow_mut(|session| buffer::reply_with(|request| session.answer(request)))
}
