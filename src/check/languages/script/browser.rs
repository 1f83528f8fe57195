//! JavaScript and TypeScript in a browser, and what they lack there.

use std::time::Duration;

use crate::check::hosts::browser::toolchains::{InBrowser, USE_THE_COMMAND, toolchain};
use crate::check::source::Language;
use crate::check::{Limitation, Slowness};

pub fn runtime(language: &Language) -> InBrowser {
    const LIMITATIONS: &[Limitation] = &[Limitation {
        sign: r"ReferenceError: .*\b(?:process|Buffer|__dirname|__filename)\b",
        cause: "The browser has no Node.js",
        remedy: USE_THE_COMMAND,
    }];
    InBrowser {
        toolchain: toolchain(language.name, None, LIMITATIONS),
        driver: &[],
        starting: "loading your code",
        slowness: Slowness::new(Duration::from_millis(3)),
    }
}
