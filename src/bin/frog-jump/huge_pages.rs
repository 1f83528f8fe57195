//! Asks Linux to back large buffers with huge pages.
//!
//! Otherwise half of the time on a long river goes to faulting in its text and
//! its stones, 4 KiB at a time.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

const PAGE: usize = 4 << 10;
const HUGE_PAGE: usize = 2 << 20;

struct HugePages;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advise(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        advise(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        advise(unsafe { System.realloc(memory, layout, size) }, size)
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}

fn advise(memory: *mut u8, size: usize) -> *mut u8 {
    if size >= HUGE_PAGE && !memory.is_null() {
        let into_page = memory.addr() % PAGE;
        // SAFETY: this advice changes no contents, and if it is refused nothing is lost.
        unsafe {
            libc::madvise(memory.wrapping_sub(into_page).cast(), into_page + size, libc::MADV_HUGEPAGE)
        };
    }
    memory
}
