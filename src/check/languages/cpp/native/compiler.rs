//! Runs a C++ compiler.
//!
//! MinGW's tools cannot open a path with letters that the system's code page lacks, and a user's
//! name is part of most paths. So they are given names within the workshop, and no whole paths.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use tempfile::TempDir;

use super::checks::{Checks, Maker};
use crate::check::hosts::native::workshop::{Finished, PROGRAM, TEMPORARY_VARIABLES, Workshop};

const OBJECT: &str = "program.o";

/// A compiler, and the way in which it is to build.
#[derive(Clone, Copy)]
pub struct Compiler<'a> {
    pub program: &'a Path,
    pub maker: Maker,
    pub checks: Checks,
    /// To be linked in.
    pub libraries: &'a [&'a str],
}

impl Compiler<'_> {
    /// `arguments` name the source, and any options for it.
    pub fn build(&self, arguments: &[OsString], workshop: &Workshop) -> Result<Finished> {
        let mut command = workshop.command(self.program);
        command.args(self.checks.flags(self.maker).split(' '));
        command.arg("-pthread").args(arguments);
        if self.checks.must_link_apart() {
            let compiled = run(command.args(["-c", "-o", OBJECT]), workshop)?;
            if !compiled.succeeded {
                return Ok(compiled);
            }
            command = workshop.command(self.program);
            command.args(["-pthread", OBJECT]);
        }
        run(command.args(["-o", PROGRAM]).args(self.libraries), workshop)
    }
}

pub fn run(command: &mut Command, workshop: &Workshop) -> Result<Finished> {
    // Its complaints are read, so they must be in English.
    command.env("LC_ALL", "C");
    let temporary = temporary_folder_in_ascii(workshop);
    if let Some(folder) = &temporary {
        command.envs(TEMPORARY_VARIABLES.map(|name| (name, folder.path())));
    }
    workshop.run(command)
}

/// MinGW makes a whole path of its temporary folder by itself. `None` if the usual one will do.
fn temporary_folder_in_ascii(workshop: &Workshop) -> Option<TempDir> {
    if !cfg!(windows) || workshop.shared.as_os_str().is_ascii() {
        return None;
    }
    let windows = env::var_os("SystemRoot")?;
    TempDir::with_prefix_in("frog-jump-", Path::new(&windows).join("Temp")).ok()
}
