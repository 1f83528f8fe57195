//! This computer as a [`Machine`]: it builds with a toolchain on PATH, and runs each program as a process.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use async_trait::async_trait;

use super::confinement::{Confinement, Reading};
use super::process::{Process, Rule};
use super::tools::{BuildJob, Compiled, Installed, Launch, Tools};
use super::workshop::Workshop;
use crate::check::languages;
use crate::check::source::{Draft, SourceFile};
use crate::check::{Built, Driver, Heard, Machine, Prints, Program, Toolchain, UsersFile};

/// Is told what is being done, and how much of it is done, from 0 to 1.
pub type Progress<'a> = &'a dyn Fn(&'static str, f64);

pub struct Computer<'a> {
    tools: &'static Tools,
    installed: Installed,
    toolchain: Toolchain,
    confinement: Confinement,
    /// The scratch folder of the whole run.
    scratch: &'a Path,
    /// Where the user's file is.
    home: PathBuf,
    memory_mib: u64,
    progress: Progress<'a>,
}

struct BuiltProgram<'a> {
    workshop: Workshop<'a>,
    launch: Launch,
    rules: Vec<Rule>,
    wanted_function: String,
    memory_bytes: u64,
}

struct RunningProgram {
    process: Process,
    memory_bytes: u64,
}

impl<'a> Computer<'a> {
    pub fn new(
        file: &UsersFile,
        scratch: &'a Path,
        home: PathBuf,
        reading: Reading,
        memory_mib: u64,
        progress: Progress<'a>,
    ) -> Result<Self> {
        let tools = languages::tools_for(file.language);
        let workshop = Workshop::new(scratch, home.clone())?;
        let installed = (tools.find)(file.language, &workshop)?;
        let confinement = Confinement::new(file, &installed, &workshop, reading);
        let toolchain = Toolchain {
            version: Some(installed.version),
            limitations: confinement.limitations,
            widening: installed.widening,
            lacks_the_sanitizer: installed.lacks_the_sanitizer,
            unconfined: confinement.gaps,
            label: installed.label.clone(),
            how_to_upgrade: tools.how_to_get,
            how_to_add_a_package: tools.how_to_add_a_package,
        };
        Ok(Self {
            tools,
            installed,
            toolchain,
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
        &self.toolchain
    }

    async fn build<'a>(&'a self, draft: &Draft, files: &[SourceFile]) -> Result<Built<'a>> {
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
        let (launch, repair) = match (self.tools.compile)(&job)? {
            Compiled::Ready(launch) => (launch, None),
            Compiled::Repaired(launch, repair) => (launch, Some(repair)),
            Compiled::Refused(output) => return Ok(Built::Refused(output)),
        };
        let program = BuiltProgram {
            rules: self.confinement.rules_in(&workshop),
            workshop,
            launch,
            wanted_function: draft.wanted.clone().unwrap_or_default(),
            memory_bytes: (self.memory_mib + self.tools.overhead_mib) << 20,
        };
        Ok(Built::Ready {
            program: Box::new(program),
            repair,
        })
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
        let process = self
            .workshop
            .start_under(&self.rules, &mut command, prints.kept_bytes())?;
        Ok(Box::new(RunningProgram {
            process,
            memory_bytes: self.memory_bytes,
        }))
    }
}

#[async_trait(?Send)]
impl Driver for RunningProgram {
    fn send(&mut self, lines: &str) {
        self.process.send(lines);
    }

    async fn listen(&mut self, limit: Duration) -> Result<Heard> {
        self.process.wait(limit, self.memory_bytes)
    }
}
