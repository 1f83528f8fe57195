//! Landlock, by which a Linux process gives up rights for itself and for all that it starts.
//!
//! It denies whatever no rule allows. Our rules are only about files, so the network and signals to
//! other processes are denied outright. An older kernel enforces the part that it knows.

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::LazyLock;
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, AccessNet, BitFlags, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use super::rules::{Right, Rule};

/// The newest version that we have tested. A later one may deny something that a runtime needs.
const NEWEST: ABI = ABI::V10;

/// The version of Landlock that works here, or 0 if none does.
pub fn version() -> u32 {
    // A container may have it and still refuse it, so it is tried. That confines only the one thread.
    static VERSION: LazyLock<u32> = LazyLock::new(|| match thread::spawn(try_it).join() {
        Ok(Ok(version)) => version as u32,
        _ => 0,
    });
    *VERSION
}

fn try_it() -> Result<ABI, RulesetError> {
    let status = ruleset(&[])?.restrict_self()?;
    Ok(status.landlock.into())
}

/// Confines the process that `command` starts. We stay outside, where it cannot signal us.
#[allow(unsafe_code)]
pub fn confine(command: &mut Command, rules: &[Rule]) -> io::Result<()> {
    let ruleset = ruleset(rules).map_err(io::Error::other)?;
    let restrict = move || match ruleset.try_clone()?.restrict_self() {
        Ok(_) => Ok(()),
        Err(_) => Err(io::Error::last_os_error()),
    };
    // SAFETY: `restrict` only makes system calls, and allocates nothing.
    unsafe { command.pre_exec(restrict) };
    Ok(())
}

/// A rule whose path does not exist is left out.
fn ruleset(rules: &[Rule]) -> Result<RulesetCreated, RulesetError> {
    let mut ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?;
    for rule in rules {
        ruleset = ruleset.add_rules(path_beneath_rules([&rule.path], access(rule.right)))?;
    }
    Ok(ruleset)
}

fn access(right: Right) -> BitFlags<AccessFs> {
    match right {
        Right::List => AccessFs::ReadDir.into(),
        Right::Read => AccessFs::from_read(NEWEST),
        // With a device file of its own, root could write to the whole disk.
        Right::Write => AccessFs::from_all(NEWEST) & !(AccessFs::MakeBlock | AccessFs::MakeChar),
    }
}
