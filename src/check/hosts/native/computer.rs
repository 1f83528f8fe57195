//! This computer as a [`Machine`]: it builds with a toolchain on PATH, and runs each program as a process.

use std::path::{Path, PathBuf};

use anyhow::Result;
use async_trait::async_trait;

use super::confinement::{Confinement, Reading};
use super::process::Rule;
use super::tools::{BuildJob, Installed, Launch, Tools};
use super::workshop::Workshop;
use crate::check::languages;
use crate::check::source::{Draft, SourceFile};
use crate::check::{Built, Driver, Machine, Prints, Program, Toolchain, UsersFile};

/// Is told what is being done, and how much of it is done, from 0 to 1.
pub type ShowProgress<'a> = &'a dyn Fn(&'static str, f64);

pub struct Computer<'a> {
    tools: &'static Tools,
    installed: Installed,
    confinement: Confinement,
    /// The scratch folder of the whole run.
    scratch: &'a Path,
    /// Where the user's file is.
    home: PathBuf,
    memory_mib: u64,
    progress: ShowProgress<'a>,
}

struct BuiltProgram<'a> {
    workshop: Workshop<'a>,
    launch: Launch,
    rules: Vec<Rule>,
    wanted_function: String,
    memory_bytes: u64,
}

impl<'a> Computer<'a> {
    pub fn new(
        file: &UsersFile,
        scratch: &'a Path,
        home: PathBuf,
        reading: Reading,
        memory_mib: u64,
        progress: ShowProgress<'a>,
    ) -> Result<Self> {
        let tools = languages::tools_for(file.language);
        let workshop = Workshop::new(scratch, home.clone())?;
        let mut installed = (tools.find)(file.language, &workshop)?;
        let confinement = Confinement::new(file, &installed, &workshop, reading);
        installed.toolchain.limitations = confinement.limitations;
        installed.toolchain.unconfined = confinement.gaps;
        Ok(Self {
            tools,
            installed,
            confinement,
            scratch,
            home,
            memory_mib,
            progress,
        })
    }
}

#[async_trait(?Send)]
impl Machine for Computer<'_> {
    fn toolchain(&self) -> &Toolchain {
        &self.installed.toolchain
    }

    async fn build<'a>(
        &'a self,
        draft: &Draft,
        files: &[SourceFile],
    ) -> Result<Built<Box<dyn Program + 'a>>> {
        let workshop = Workshop::new(self.scratch, self.home.clone())?;
        for file in files {
            workshop.write(&file.name, &file.text)?;
        }
        for (name, text) in self.tools.driver {
            workshop.write(name, text)?;
        }
        let job = BuildJob {
            workshop: &workshop,
            installed: &self.installed,
            draft,
            memory_mib: self.memory_mib,
        };
        let launch = match (self.tools.compile)(&job)? {
            Built::Ready(launch) => launch,
            Built::Refused(output) => return Ok(Built::Refused(output)),
        };
        let program = BuiltProgram {
            rules: self.confinement.rules_in(&workshop),
            workshop,
            launch,
            wanted_function: draft.wanted.clone().unwrap_or_default(),
            memory_bytes: (self.memory_mib + self.tools.overhead_mib) << 20,
        };
        Ok(Built::Ready(Box::new(program)))
    }

    fn neighbour_defining(&self, name: &str) -> Option<String> {
        (self.tools.neighbour_defining)(name, &self.home)
    }

    fn show_progress(&self, doing: &'static str, done: f64) {
        (self.progress)(doing, done);
    }
}

#[async_trait(?Send)]
impl Program for BuiltProgram<'_> {
    async fn start(&self, prints: Prints) -> Result<Box<dyn Driver>> {
        let mut command = (self.launch)(&self.workshop, prints);
        command
            .env("FROG_JUMP_FOLDER", &self.workshop.home)
            .env("FROG_JUMP_FUNCTION", &self.wanted_function)
            .env(
                "FROG_JUMP_PRINTS",
                if prints == Prints::None { "" } else { "1" },
            );
        let mut process =
            self.workshop
                .start_under(&self.rules, &mut command, prints.kept_bytes())?;
        process.memory_limit = self.memory_bytes;
        Ok(Box::new(process))
    }
}
