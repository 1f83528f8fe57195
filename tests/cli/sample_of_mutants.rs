//! A seeded sample of the listings' mutants. `benches/mutants.rs` tries them all.

use crate::mutants;
use crate::support::{PYTHON, has_programs};

/// Any odd number will do.
const SEED: u64 = 0x9E37_79B9_7F4A_7C15;
const SAMPLE_SIZE: usize = 24;

#[test]
#[ignore = "slow: checks many mutants"]
fn each_fails_unless_it_is_still_right_and_none_gets_a_wrong_guess() {
    if !has_programs("the mutants", &[PYTHON, "node", "javac", "g++"]) {
        return;
    }
    let mut sample = mutants::all();
    sample.sort_by_key(|mutant| {
        let bytes = mutant.listing.bytes().chain(mutant.change.bytes());
        bytes.fold(0, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(SEED)
        })
    });
    sample.truncate(SAMPLE_SIZE);

    let trials = mutants::judge(&sample);
    let complaints: Vec<String> = trials
        .iter()
        .filter_map(|trial| trial.complaint())
        .collect();
    assert!(complaints.is_empty(), "{complaints:#?}");
}
