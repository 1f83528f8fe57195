//! Tests the judge against faults that nobody modelled. A *mutant* is a listing with one small
//! change. It must fail, unless `labels.tsv` says why it is still right, and it may get only a
//! guess that is listed there as fair. It may be told of a cap only if it has about that one.
//!
//! The tests try a sample, and `benches/mutants.rs` tries them all.

mod caps;
mod changes;
mod labels;
mod trial;

use std::fs;
use std::path::Path;

pub use trial::judge;

const LISTINGS: [&str; 8] = [
    "frog_jump.py",
    "frog_jump.js",
    "FrogJump.java",
    "frog_jump.cpp",
    "memo/frog_jump.py",
    "memo/frog_jump.js",
    "memo/FrogJump.java",
    "memo/frog_jump.cpp",
];

pub struct Mutant {
    pub listing: &'static str,
    /// What was changed, in words that tell it from the listing's other mutants.
    pub change: String,
    /// The size of the cap, if the change adds one.
    cap: Option<usize>,
    pub source: String,
}

/// What takes the place of one line.
struct Change {
    description: String,
    cap: Option<usize>,
    lines: Vec<String>,
}

pub fn all() -> Vec<Mutant> {
    let mutants: Vec<Mutant> = LISTINGS.into_iter().flat_map(mutants_of).collect();
    labels::assert_none_is_stale(&mutants);
    mutants
}

fn mutants_of(listing: &'static str) -> Vec<Mutant> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("listings");
    let source = fs::read_to_string(folder.join(listing)).unwrap();
    let lines: Vec<&str> = source.lines().collect();

    let mut mutants = Vec::new();
    for (nth, line) in lines.iter().enumerate() {
        let line_changes = [changes::of(line), caps::of(line, listing)];
        for change in line_changes.into_iter().flatten() {
            let before = lines[..nth].join("\n");
            let after = lines[nth + 1..].join("\n");
            mutants.push(Mutant {
                listing,
                change: change.description,
                cap: change.cap,
                source: [before, change.lines.join("\n"), after].join("\n"),
            });
        }
    }
    mutants
}
