//! How JSON gets in and out of WebAssembly. `web/js/shared/engine/engine.js` is the other side.
//!
//! The page asks for room, writes its request there, and reads the reply from the same buffer.

use std::cell::RefCell;

thread_local! {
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
pub fn reply_with(answer: impl FnOnce(&[u8]) -> String) -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = answer(buffer).into_bytes();
        buffer.len()
    })
}
