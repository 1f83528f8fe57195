//! What is known of a failure: where its river came from, what differs from a right one, the size
//! from which it fails, and the guess.

use super::{cap, slow_lines};
use crate::check::judge::{Failure, Origin, Verdict};
use crate::check::report::contrast::contrast;
use crate::check::{Findings, Settings};

const KEPT_STATE: &str =
    "It is right on these stones alone, so an earlier call leaves something behind.";
const KEPT_STATE_REMEDY: &str =
    "Look for a global, static or class-level memo, and make a new one in each call.";
const DOES_NOT_REPEAT: &str =
    "It does not fail this way every time. Look for randomness, or memory that is never set.";

pub fn of(findings: &Findings, settings: &Settings) -> Vec<String> {
    let Some(failure) = &findings.judgement.failure else {
        return Vec::new();
    };
    let mut sentences = Vec::new();
    if failure.river.is_some()
        && let Some(origin) = origin(failure, settings)
    {
        sentences.push(origin.to_owned());
    }
    if failure.verdict == Verdict::KeptState {
        sentences.push(KEPT_STATE.to_owned());
        sentences.push(KEPT_STATE_REMEDY.to_owned());
    }
    if !failure.repeats {
        sentences.push(DOES_NOT_REPEAT.to_owned());
    }
    if let Some(river) = &failure.river
        && let Some(neighbour) = &failure.neighbour
    {
        sentences.push(contrast(river, neighbour));
    }
    sentences.extend(
        failure
            .cap
            .map(|found| cap::sentence(found, failure.verdict)),
    );
    sentences.extend(slow_lines::sentence(&findings.slow_lines));
    if let Some(guess) = &failure.guess {
        let hint = &guess.hint;
        sentences.push(format!(
            "A guess: your answers match a solution that {hint}."
        ));
    }
    sentences
}

/// `None` where the user can be in no doubt.
fn origin(failure: &Failure, settings: &Settings) -> Option<&'static str> {
    if settings.only {
        return None;
    }
    match failure.origin {
        Origin::Yours => Some("This is your own river, as you gave it."),
        Origin::ShrunkFromYours => Some("Your river fails too. This one was shrunk from it."),
        Origin::ApartFromYours => Some(
            "Your river fails too. \
             This smaller one was found apart from it, so its cause may differ.",
        ),
        Origin::LastCheck if failure.river == settings.failed_before => {
            Some("The river that failed last time was tried first, and still fails.")
        }
        Origin::LastCheck => Some(
            "This is a smaller river than last time, and its cause may differ. The last one is not right yet either.",
        ),
        Origin::Judge if settings.rivers.is_empty() => None,
        Origin::Judge => Some("It passes what you gave. This river was found apart from that."),
    }
}
