//! What runs a language in a browser. Each `browser.rs` in `languages/` fills one in.

use crate::check::source::{Version, Widening};
use crate::check::{Limitation, Slowness, Toolchain};

pub const USE_THE_COMMAND: &str = "check it with the command, `frog-jump check`";

pub struct InBrowser {
    pub toolchain: Toolchain,
    /// The name and the text of each of the driver's files.
    pub driver: &'static [(&'static str, &'static str)],
    /// What the page shows until the solution has loaded.
    pub starting: &'static str,
    pub slowness: Slowness,
}

pub fn toolchain(
    label: &str,
    version: Option<Version>,
    limitations: &'static [Limitation],
) -> Toolchain {
    Toolchain {
        version,
        label: format!("{label}, in this browser"),
        how_to_upgrade: USE_THE_COMMAND,
        how_to_add_a_package: "write that part yourself, or use the command, as the page has only the standard library",
        limitations,
        // WebAssembly has 32 bits.
        widening: Widening::LongAndSize,
        // The page has guards of its own.
        lacks_the_sanitizer: false,
        unconfined: None,
    }
}
