//! The sentences above and below a report's cases.

use serde::Serialize;

use super::text;
use crate::check::judge::{Judgement, Origin};
use crate::check::source::Choice;
use crate::check::{Findings, Settings};
use crate::puzzle::text::words::{counted, printable};

#[derive(Serialize)]
pub struct Sentence {
    pub text: String,
    /// A sentence to follow it that names a flag, and so is of use only on the command line.
    pub flag_advice: Option<&'static str>,
}

impl Sentence {
    fn plain(text: String) -> Self {
        Self {
            text,
            flag_advice: None,
        }
    }
}

pub fn why_not_checked(reason: &str) -> Sentence {
    Sentence::plain(format!("The reason: {}.", printable(reason)))
}

pub fn opening(findings: &Findings, settings: &Settings) -> Vec<Sentence> {
    let mut sentences = Vec::new();
    if let Some(choice) = &findings.choice
        && !choice.is_obvious
    {
        sentences.push(which_function(choice));
    }
    let judgement = &findings.judgement;
    sentences.extend(progress_since_last_check(judgement, settings));
    if judgement.failure.is_none() && judgement.calls.is_empty() {
        sentences.extend(what_passed(judgement, settings));
        sentences.extend(what_was_left_out(judgement));
    }
    sentences
}

fn progress_since_last_check(judgement: &Judgement, settings: &Settings) -> Option<Sentence> {
    let river = settings.failed_before.as_ref()?;
    // Any other failure comes before that river, or is on it.
    let got_past_it = judgement.failure.as_ref().is_none_or(|failure| {
        failure.origin == Origin::Judge
            && failure
                .river
                .as_ref()
                .is_some_and(|failing| failing != river)
    });
    let was_tried = !judgement.not_tried.contains(river);
    let text = format!(
        "The river that failed last time, {}, is right now.",
        text::river(river)
    );
    (got_past_it && was_tried).then(|| Sentence::plain(text))
}

fn which_function(choice: &Choice) -> Sentence {
    let name = printable(&choice.name);
    let text = match choice.line {
        0 => format!("The function checked is {name}."),
        line => format!("The function checked is {name}, from line {line}."),
    };
    Sentence {
        text,
        flag_advice: Some("--function NAME picks another."),
    }
}

fn what_passed(judgement: &Judgement, settings: &Settings) -> Vec<Sentence> {
    let tried = counted(judgement.rivers_tried, "river");
    let mut texts = vec![format!("There was no failure in {tried}.")];
    if let Some((river, time)) = &judgement.slowest {
        let time = text::against_limit(*time, settings);
        texts.push(format!("The slowest took {time}: {}.", text::river(river)));
    }
    texts.into_iter().map(Sentence::plain).collect()
}

fn what_was_left_out(judgement: &Judgement) -> Option<Sentence> {
    let stone_counts = judgement.not_tried.iter().map(|river| river.stones().len());
    let fewest = counted(stone_counts.min()?, "stone");
    let rivers = counted(judgement.not_tried.len(), "river");
    Some(Sentence::plain(format!(
        "But {rivers}, of {fewest} or more, could not be tried: your code recurses deeper there \
         than a browser allows. That is no fault, as LeetCode allows far more, but your code may \
         still be wrong on long rivers. The command, `frog-jump check`, tries them all."
    )))
}

pub fn tally(judgement: &Judgement) -> Option<Sentence> {
    let calls = &judgement.calls;
    if calls.is_empty() {
        return None;
    }
    let right = calls
        .iter()
        .filter(|(river, call)| call.reply.is_right(river))
        .count();
    Some(Sentence {
        text: format!("Right on {right} of {}.", counted(calls.len(), "river")),
        flag_advice: Some("Leave out --only for the judge's own."),
    })
}
