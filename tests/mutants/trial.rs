//! Runs the judge on mutants, and holds what it says against their labels.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::{Mutant, labels};

pub struct Trial<'a> {
    pub mutant: &'a Mutant,
    /// As `check --json` prints it.
    pub result: Value,
}

impl Trial<'_> {
    /// What the judge got wrong, if anything.
    pub fn complaint(&self) -> Option<String> {
        let is_right = labels::has(self.mutant, labels::STILL_RIGHT);
        let guess = self.result["mistake"].as_str();
        let what = match (self.result["verdict"].as_str(), guess) {
            (None, _) => "is not checked".to_owned(),
            (Some("accepted"), _) if is_right => return None,
            (Some("accepted"), _) => "is accepted, and is not labelled as right".to_owned(),
            (Some(verdict), _) if is_right => format!("is labelled as right, and gets {verdict}"),
            (_, Some(name)) if !labels::has(self.mutant, name) => {
                format!("gets the guess {name}, which is not labelled as fair")
            }
            _ if self.is_mismeasured() => format!("is told of the cap {}", self.result["cap"]),
            _ => return None,
        };
        let Mutant {
            listing, change, ..
        } = self.mutant;
        Some(format!("{listing}\t{change}\t{what}"))
    }

    fn is_mismeasured(&self) -> bool {
        let Some(right_up_to) = self.result["cap"]["right_up_to"].as_u64() else {
            return false;
        };
        // A loop over 13 stones also reaches the 14th.
        let is_about = |size: usize| size.abs_diff(right_up_to as usize) <= 1;
        !self.mutant.cap.is_some_and(is_about) && !labels::has(self.mutant, labels::HAS_A_CAP)
    }
}

pub fn judge(mutants: &[Mutant]) -> Vec<Trial<'_>> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_frog-jump"));
    command
        .args(["check", "--json", "--no-mend"])
        .current_dir(folder.path());
    for (nth, mutant) in mutants.iter().enumerate() {
        let extension = Path::new(mutant.listing).extension().unwrap();
        let name = format!("{nth}.{}", extension.display());
        fs::write(folder.path().join(&name), &mutant.source).unwrap();
        command.arg(name);
    }
    let finished = command.output().unwrap();
    let output = String::from_utf8(finished.stdout).unwrap();
    let errors = String::from_utf8_lossy(&finished.stderr);
    assert_eq!(output.lines().count(), mutants.len(), "{errors}");

    let mut trials = Vec::new();
    for (mutant, line) in mutants.iter().zip(output.lines()) {
        let result = serde_json::from_str(line).unwrap();
        trials.push(Trial { mutant, result });
    }
    trials
}
