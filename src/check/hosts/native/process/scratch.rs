//! The scratch folder of a run, and how a keeper knows it from any other folder.
//!
//! Anyone can start a keeper, with any folder as its argument. So the judge leaves a mark in the
//! folder that it makes: a file that holds the folder's own path. A copy, a link or a folder that
//! only has a like name does not pass.

use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

const MARK: &str = "made-by-the-judge";

/// Makes a marked folder among the system's temporary files. Dropping the result removes it.
pub fn make() -> io::Result<TempDir> {
    let folder = tempfile::Builder::new().prefix("frog-jump-").tempdir()?;
    fs::write(folder.path().join(MARK), mark_for(folder.path()))?;
    Ok(folder)
}

/// Whether [`make`] made `folder`, at this very path.
pub(super) fn is_ours(folder: &Path) -> bool {
    let is_real_folder = fs::symlink_metadata(folder).is_ok_and(|found| found.is_dir());
    is_real_folder && fs::read(folder.join(MARK)).is_ok_and(|mark| mark == mark_for(folder))
}

fn mark_for(folder: &Path) -> &[u8] {
    folder.as_os_str().as_encoded_bytes()
}
