//! Java in a browser, and what it lacks there. `web/jvm` runs both OpenJDK's compiler and what that builds.

use std::time::Duration;

use super::batch;
use crate::check::hosts::browser::toolchains::{InBrowser, USE_THE_COMMAND, toolchain};
use crate::check::machine::driver_files;
use crate::check::source::{Draft, Widening};
use crate::check::{Limitation, Slowness, Toolchain};

/// About what our own solution takes in a real JVM. Translated code is slower, so the limits stretch to match.
const TIME_IN_REAL_JAVA: Duration = Duration::from_millis(3);

pub fn options_for(draft: &Draft) -> String {
    if draft.options.is_batch {
        batch::JAVAC_OPTIONS.join(" ")
    } else {
        String::new()
    }
}

const MISSING_PACKAGES: Limitation = Limitation {
    sign: concat!(
        r"package (?:java|javax|javafx|jdk|sun|com\.sun|org\.w3c|org\.xml|org\.ietf)\.[\w.]+ ",
        r"(?:does not exist|is not visible)",
        // A class that is here, and extends one that is not.
        r"|cannot access \w+$",
    ),
    cause: "The page has only the commonest packages of Java's library",
    remedy: USE_THE_COMMAND,
};

/// These take 10 to 20 times as long as in a real JVM, which is more than the limits stretch.
const SLOW_FEATURES: Limitation = Limitation {
    sign: "^(?:long|Long|BitSet|BigInteger|format|formatted)$",
    cause: "Numbers of 64 bits and `format` are far slower in the page than in real Java",
    remedy: USE_THE_COMMAND,
};

pub fn runtime() -> InBrowser {
    InBrowser {
        toolchain: Toolchain {
            // Java's numbers have the same widths everywhere.
            widening: Widening::Nothing,
            slow_features: Some(SLOW_FEATURES),
            ..toolchain("Java 21", Some((21, 0)), &[MISSING_PACKAGES])
        },
        driver: driver_files!("driver": "Pair.java"),
        starting: "compiling",
        slowness: Slowness::new(TIME_IN_REAL_JAVA),
    }
}
