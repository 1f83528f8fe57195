//! Python in a browser, and what it lacks there.

use std::time::Duration;

use crate::check::hosts::browser::toolchains::{InBrowser, USE_THE_COMMAND, toolchain};
use crate::check::machine::driver_files;
use crate::check::{Limitation, Slowness};

pub fn runtime() -> InBrowser {
    const LIMITATIONS: &[Limitation] = &[
        Limitation {
            sign: "can't start new thread|[Nn]ot supported$|[Ee]mscripten",
            cause: "The browser has no threads and no processes",
            remedy: USE_THE_COMMAND,
        },
        Limitation {
            sign: "OverflowError: .*(?:C (?:ssize_t|long|unsigned long))|<= sys.maxsize",
            cause: "The browser has no integers of 64 bits in its library",
            remedy: USE_THE_COMMAND,
        },
    ];
    InBrowser {
        toolchain: toolchain("Python 3.14", Some((3, 14)), LIMITATIONS),
        driver: driver_files!("driver":
            "frog_jump_in_browser.py",
            "frog_jump_profile.py",
            "frog_jump_steps.py",
            "frog_jump_outline.py",
            "frog_jump_variables.py",
            "frog_jump_values.py",
            "frog_jump_limits.py",
            "frog_jump_solution.py"
        ),
        starting: "starting Python",
        slowness: Slowness::new(Duration::from_millis(45)),
    }
}
