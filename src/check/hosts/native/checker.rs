//! Checks files on this machine.

use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path};

use anyhow::{Result, anyhow, ensure};
use tempfile::TempDir;

use super::computer::{Computer, ShowProgress};
use super::confinement::Reading;
use super::process::scratch;
use super::room::NO_ROOM;
use crate::check::source::Language;
use crate::check::{self, MOST_SOURCE_BYTES, UsersFile};
use crate::check::{Findings, Settings, mend};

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
        path: &Path,
        language: &'static Language,
        progress: ShowProgress,
        on_verdict: &dyn Fn(&Findings),
    ) -> Result<Findings> {
        let bytes = read_to_limit(path)?;
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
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
        let home = path::absolute(path)?.with_file_name("");
        let memory_mib = self.settings.memory_mib;
        let computer = Computer::new(&file, scratch, home, self.reading, memory_mib, progress)?;
        let mut findings = pollster::block_on(check::check(&file, &computer, self.settings))?;
        on_verdict(&findings);
        pollster::block_on(mend::look_for(&mut findings, &computer, self.settings));
        Ok(findings)
    }
}

fn read_to_limit(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MOST_SOURCE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MOST_SOURCE_BYTES, check::TOO_LONG);
    Ok(bytes)
}
