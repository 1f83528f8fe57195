//! Checks files on this machine.

use std::{io, path};

use anyhow::{Context, Result, anyhow};
use tempfile::TempDir;

use super::computer::{Computer, ShowProgress};
use super::confinement::Reading;
use super::process::scratch;
use super::room::NO_ROOM;
use crate::check::class::Submission;
use crate::check::{self, Findings, Settings, UsersFile, mend};

/// It can check several files at once. Dropping it removes its scratch folder.
pub struct Checker<'a> {
    settings: &'a Settings,
    reading: Reading,
    scratch: io::Result<TempDir>,
}

impl<'a> Checker<'a> {
    pub fn new(settings: &'a Settings, reading: Reading) -> Self {
        Self {
            settings,
            reading,
            scratch: scratch::make(),
        }
    }

    /// An error means that the file could not be checked, and says nothing against it.
    /// `on_verdict` is told of the findings before any search for a mend.
    pub fn check(
        &self,
        submission: &Submission,
        progress: ShowProgress,
        on_verdict: &dyn Fn(&Findings),
    ) -> Result<Findings> {
        let (language, bytes) = submission.code()?;
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        let path = &submission.path;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let file = UsersFile {
            language,
            name: &name,
            text: &text,
            is_garbled,
        };
        check::look_over(&file, self.settings)?;

        let scratch = match &self.scratch {
            Ok(scratch) => scratch.path(),
            Err(error) => return Err(anyhow!("{NO_ROOM} ({})", error.kind())),
        };
        let empty_folder;
        let home = if path.is_file() {
            path::absolute(path)?.with_file_name("")
        } else {
            // A file from a zip is on no disk, and has nothing beside it.
            empty_folder = tempfile::tempdir_in(scratch).context(NO_ROOM)?;
            empty_folder.path().to_owned()
        };
        let memory_mib = self.settings.memory_mib;
        let computer = Computer::new(&file, scratch, home, self.reading, memory_mib, progress)?;
        let mut findings = pollster::block_on(check::check(&file, &computer, self.settings))?;
        on_verdict(&findings);
        pollster::block_on(mend::look_for(&mut findings, &computer, self.settings));
        Ok(findings)
    }
}
