//! `--report`: a sheet of grades, and a feedback text for each submission.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use frog_jump::check::class::Submission;
use frog_jump::check::report::sheet::{self, SheetRow};

use super::checked_file::CheckedFile;
use crate::{new_files, style};

/// The files that `--report` writes.
pub struct GradeFiles {
    folder: PathBuf,
    /// What the sheet calls each submission, in order.
    names: Vec<String>,
}

impl GradeFiles {
    /// Fails before any work is done, if the folder cannot be made or any of the files is there.
    pub fn plan(folder: &Path, submissions: &[Submission]) -> Result<Self> {
        refuse_to_overwrite(&folder.join(sheet::FILE_NAME))?;
        let mut names = Vec::new();
        for (index, submission) in submissions.iter().enumerate() {
            let name = submission.name.clone();
            refuse_to_overwrite(&folder.join(sheet::feedback_name(index, &name)))?;
            names.push(name);
        }
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", style::path(folder)))?;
        let folder = folder.to_owned();
        Ok(Self { folder, names })
    }

    pub fn sheet(&self) -> PathBuf {
        self.folder.join(sheet::FILE_NAME)
    }

    pub fn write(&self, outcomes: &[CheckedFile]) -> Result<()> {
        let mut rows = Vec::new();
        for (outcome, name) in outcomes.iter().zip(&self.names) {
            rows.push(SheetRow::new(name, outcome.language, &outcome.report));
        }
        let mut files = Vec::new();
        for (name, text) in sheet::files(&rows) {
            files.push((self.folder.join(name), text.into_bytes()));
        }
        new_files::write(&files)
    }
}

fn refuse_to_overwrite(file: &Path) -> Result<()> {
    // Unlike `exists`, this also sees a broken link.
    if file.symlink_metadata().is_ok() {
        let name = style::path(file);
        bail!("{name} exists, so nothing was written: choose another folder for --report");
    }
    Ok(())
}
