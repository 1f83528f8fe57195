//! C++ in a browser: how it is built, and what it lacks there.

use std::time::Duration;

use crate::check::hosts::browser::toolchains::{InBrowser, USE_THE_COMMAND, toolchain};
use crate::check::machine::driver_files;
use crate::check::source::Draft;
use crate::check::{Limitation, Slowness, USUAL_MIB};

/// As the command builds it, but for the sanitizer. The stack comes first, so that an overflow traps.
/// Without `-flto`, a global table is written out as zeros, which takes 10 s for 2,001 x 2,001.
const CLANG_OPTIONS: &str = "-std=c++23 -O1 -flto -fno-exceptions -gline-tables-only \
    -Wno-everything -Werror=shift-count-overflow -fno-color-diagnostics \
    -DONLINE_JUDGE -I . -include frog_jump_in_browser.h \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST \
    -fexperimental-library -D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE \
    -Xclang -fsanitize=array-bounds,return,signed-integer-overflow -fstrict-flex-arrays=3 \
    -mexec-model=reactor -Wl,--stack-first";
const STACK_BYTES: u64 = 64 << 20;

/// Watching every read and write is slow, so only a file that may need it gets it.
const GUARD_OPTIONS: &str = "-include frog_jump_guards.h -Xclang -fsanitize-coverage-type=1 \
    -Xclang -fsanitize-coverage-trace-loads -Xclang -fsanitize-coverage-trace-stores";

pub fn options_for(draft: &Draft) -> String {
    let memory_bytes = (USUAL_MIB << 20) + STACK_BYTES;
    let options =
        format!("{CLANG_OPTIONS} -Wl,-z,stack-size={STACK_BYTES},--max-memory={memory_bytes}");
    if draft.options.is_batch {
        format!("{options} -O0 -g0 -ferror-limit=0")
    } else if draft.has_arrays_made_with_new() {
        format!("{options} {GUARD_OPTIONS}")
    } else {
        options
    }
}

pub fn runtime() -> InBrowser {
    const LIMITATIONS: &[Limitation] = &[
        Limitation {
            sign: "with exceptions disabled|__cxa_",
            cause: "The browser has no `try` or `throw` in C++",
            remedy: USE_THE_COMMAND,
        },
        Limitation {
            sign: r"\b(?:j?thread|mutex|async|future|pthread_\w+)\b",
            cause: "The browser has no threads",
            remedy: USE_THE_COMMAND,
        },
        Limitation {
            // Any other symbol is a function or a member that the file itself declares.
            sign: r"undefined symbol: (?:std::|\w+$)",
            cause: "The browser has only part of the system's library",
            remedy: USE_THE_COMMAND,
        },
        Limitation {
            sign: r"wasm-ld: error: \w+ memory too",
            cause: "The browser must find room at once for a global table, however little of it is used",
            remedy: USE_THE_COMMAND,
        },
        Limitation {
            // Each `long` that the file spells out has been widened, so this one is the library's.
            sign: "shift count >= width|overflow: .*'long'",
            cause: "In the browser a size, a distance or a hash has 32 bits, and on LeetCode 64",
            remedy: USE_THE_COMMAND,
        },
        Limitation {
            sign: r"_mm\w*_|__builtin_ia32|inline asm|immintrin",
            cause: "The browser has no instructions of an x86 processor",
            remedy: USE_THE_COMMAND,
        },
    ];
    InBrowser {
        toolchain: toolchain("C++, Clang 22", Some((22, 0)), LIMITATIONS),
        driver: driver_files!("driver":
            "frog_jump_checks.h",
            "frog_jump_fail.h",
            "frog_jump_guards.h",
            "frog_jump_in_browser.h",
            "frog_jump_entry.h",
            "frog_jump_walk.h",
            "bits/stdc++.h"
        ),
        starting: "compiling",
        slowness: Slowness::new(Duration::from_millis(3)),
    }
}
