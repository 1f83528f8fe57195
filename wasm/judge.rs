//! The judge as WebAssembly, for Check: JSON in, JSON out.

// Exporting a function under its own name counts as unsafe.
#![allow(unsafe_code)]

mod buffer;

use std::cell::RefCell;

use frog_jump::check::hosts::browser::Conversation;

thread_local! {
    static CONVERSATION: RefCell<Conversation> = RefCell::default();
}

/// Replaces the request in the buffer with its reply, and returns the reply's length.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    CONVERSATION
        .with_borrow_mut(|conversation| buffer::reply_with(|request| conversation.answer(request)))
}
