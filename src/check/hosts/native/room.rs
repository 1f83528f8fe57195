//! Whether a disk is full. Tools tell of that in many ways, and Go as if its library were missing.

use std::io::Write;
use std::path::Path;

pub const NO_ROOM: &str = if cfg!(windows) {
    "cannot write to the temporary folder: free some space there, or set TMP to another"
} else {
    "cannot write to the temporary folder: free some space there, or set TMPDIR to another"
};

/// A tool that fails may give back a little of what it took, so a few bytes would prove nothing.
const ENOUGH_BYTES: usize = 1 << 20;

pub fn is_left_in(folder: &Path) -> bool {
    let file = tempfile::tempfile_in(folder);
    file.is_ok_and(|mut file| file.write_all(&vec![0; ENOUGH_BYTES]).is_ok())
}
