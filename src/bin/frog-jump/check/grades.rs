//! `--report`: a sheet of grades, and a feedback text for each submission.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use frog_jump::check::class::Submission;
use frog_jump::check::report::sheet::{self, SheetRow};

use super::checked_file::CheckedFile;
use crate::{new_files, style};

/// The files that `--report` writes.
pub struct GradeFiles<'a> {
    folder: &'a Path,
    submissions: &'a [Submission],
}

impl<'a> GradeFiles<'a> {
    /// Fails before any work is done, if the folder cannot be made or any of the files is there.
    pub fn plan(folder: &'a Path, submissions: &'a [Submission]) -> Result<Self> {
        refuse_to_overwrite(&folder.join(sheet::FILE_NAME))?;
        for (index, submission) in submissions.iter().enumerate() {
            refuse_to_overwrite(&folder.join(sheet::feedback_name(index, &submission.name)))?;
        }
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", style::path(folder)))?;
        Ok(Self {
            folder,
            submissions,
        })
    }

    pub fn sheet(&self) -> PathBuf {
        self.folder.join(sheet::FILE_NAME)
    }

    pub fn write(&self, outcomes: &[CheckedFile]) -> Result<()> {
        let mut rows = Vec::new();
        for (outcome, submission) in outcomes.iter().zip(self.submissions) {
            rows.push(SheetRow::new(
                &submission.name,
                outcome.language,
                &outcome.report,
            ));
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
