//! What the rows of a class add up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::Grade;
use super::sheet::SheetRow;
use crate::puzzle::text::words::counted;

#[derive(Serialize)]
pub struct Summary {
    /// Such as `3 files: 1 accepted, 2 failed.`
    pub counts: String,
    /// Each guess once, the commonest first.
    pub guesses: Vec<SharedGuess>,
    pub has_failures: bool,
}

#[derive(Serialize)]
pub struct SharedGuess {
    pub sentence: String,
    /// Of the rows that it was made for.
    pub names: Vec<String>,
}

impl Summary {
    /// `noun` is what to call one of the rows.
    pub fn of(rows: &[SheetRow], noun: &str) -> Self {
        let mut accepted = 0;
        let mut failed = 0;
        let mut not_checked = 0;
        for row in rows {
            match row.grade {
                Grade::Right => accepted += 1,
                Grade::Slow | Grade::Wrong => failed += 1,
                Grade::NotChecked => not_checked += 1,
            }
        }
        let all = counted(rows.len(), noun);
        let mut counts = format!("{all}: {accepted} accepted, {failed} failed");
        if not_checked > 0 {
            counts += &format!(", {not_checked} not checked");
        }
        Self {
            counts: counts + ".",
            guesses: guesses(rows, noun),
            has_failures: failed > 0,
        }
    }
}

fn guesses(rows: &[SheetRow], noun: &str) -> Vec<SharedGuess> {
    let mut names_by_guess: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for row in rows {
        if let Some(guess) = &row.guess {
            let names = names_by_guess.entry(guess).or_default();
            names.push(row.name.clone());
        }
    }
    let mut guesses = Vec::new();
    for (guess, names) in names_by_guess {
        let sentence = format!(
            "A guess for {}: a solution that {guess}.",
            counted(names.len(), noun)
        );
        guesses.push(SharedGuess { sentence, names });
    }
    guesses.sort_by_key(|guess| Reverse(guess.names.len()));
    guesses
}
