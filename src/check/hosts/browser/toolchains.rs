//! What runs a language in a browser. Each `browser.rs` in `languages/` fills one in.

use crate::check::source::{Version, Widening};
use crate::check::{Limitation, Slowness, Toolchain};

pub const USE_THE_COMMAND: &str = "check it with the command, `frog-jump check`";
const HOW_TO_ADD_A_PACKAGE: &str =
    "write that part yourself, or use the command, as the page has only the standard library";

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
    let label = format!("{label}, in this browser");
    Toolchain {
        limitations,
        // WebAssembly has 32 bits.
        widening: Widening::LongAndSize,
        ..Toolchain::new(label, version, USE_THE_COMMAND, HOW_TO_ADD_A_PACKAGE)
    }
}
