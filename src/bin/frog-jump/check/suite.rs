//! `gen --suite`: the judge's best rivers as files, for other judges.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};
use frog_jump::River;

use super::rivers;
use crate::style;

const OF_EACH_VERDICT: usize = 48;

/// Each with its name, fewest stones first.
pub fn rivers(seed: u64) -> Vec<(String, River)> {
    let mut chosen: Vec<River> = Vec::new();
    let mut taken_by_verdict = [0; 2];
    for river in [rivers::known(), rivers::large(seed), rivers::medium(seed), rivers::seeded(seed)].concat() {
        let taken = &mut taken_by_verdict[usize::from(river.can_cross())];
        if *taken < OF_EACH_VERDICT && !chosen.contains(&river) {
            *taken += 1;
            chosen.push(river);
        }
    }
    rivers::sorted(chosen)
        .into_iter()
        .enumerate()
        .map(|(nth, river)| (format!("{:02}", nth + 1), river))
        .collect()
}

/// Returns the number of pairs. If any of the names is taken, nothing is written.
pub fn write(folder: &Path, seed: u64) -> Result<usize> {
    let pair = |(name, river): (String, River)| {
        [
            (folder.join(format!("{name}.in")), river.to_string()),
            (folder.join(format!("{name}.out")), river.can_cross().to_string()),
        ]
    };
    let files: Vec<_> = rivers(seed).into_iter().flat_map(pair).collect();
    if let Some((taken, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        bail!("{} exists, so nothing was written: choose an empty folder", style::path(taken));
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", style::path(folder)))?;
    for (path, line) in &files {
        let written = File::create_new(path).and_then(|mut file| writeln!(file, "{line}"));
        written.with_context(|| format!("cannot write {}", style::path(path)))?;
    }
    Ok(files.len() / 2)
}
