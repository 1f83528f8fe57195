//! Finds the lines on which a slow Python solution spends its time.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Context;
use super::judge::{Judgement, Verdict};
use super::languages::PYTHON;
use super::machine::{Prints, Program};
use super::session::DriverSession;
use super::source::Draft;
use crate::River;

/// The driver stops the call by itself within 4 s, unless one line takes longer.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// A line with less is ordinary. A slip that is made for each of the three jumps must still show,
/// and there each line has about a quarter.
const LEAST_SHARE: f64 = 0.15;
/// The report says that the lines take most of the time.
const LEAST_SHARE_TOGETHER: f64 = 0.5;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct SlowLine {
    pub line: usize,
    /// Of the time that was recorded, from 0 to 1.
    pub share: f64,
    /// The code on that line.
    #[serde(skip)]
    pub text: String,
}

/// The greatest share first. It cannot fail: the verdict is settled, so any trouble here only means
/// that no line is named.
pub async fn find(
    judgement: &Judgement,
    draft: &Draft,
    program: &dyn Program,
    context: Context<'_>,
) -> Vec<SlowLine> {
    if draft.language.key != PYTHON.key {
        return Vec::new();
    }
    let Some(river) = river_to_profile(judgement) else {
        return Vec::new();
    };
    let all = profile(river, draft, program, context).await;
    let mut lines = standing_out(all.unwrap_or_default());
    for slow in &mut lines {
        slow.text = draft.line(slow.line).unwrap_or_default().trim().to_owned();
    }
    lines
}

fn river_to_profile(judgement: &Judgement) -> Option<&River> {
    let failure = judgement.failure.as_ref()?;
    // With no memo every line runs too often, and making one of them faster would not help.
    let guess = failure.guess.as_ref();
    let lacks_a_memo = guess.is_some_and(|guess| guess.name == "no_memo");
    if failure.verdict != Verdict::TimeLimit || lacks_a_memo {
        return None;
    }
    failure.river.as_ref()
}

async fn profile(
    river: &River,
    draft: &Draft,
    program: &dyn Program,
    context: Context<'_>,
) -> Option<Vec<SlowLine>> {
    context.machine.show_progress("timing your lines", 1.0);
    let started = DriverSession::start(draft, program, Prints::None, context).await;
    let Ok(Ok(mut session)) = started else {
        return None;
    };
    let Ok(Some(json)) = session.record("profile", river, LONGEST_WAIT).await else {
        return None;
    };
    serde_json::from_str(&json).ok()
}

/// Empty if the time is spread over many lines.
fn standing_out(mut lines: Vec<SlowLine>) -> Vec<SlowLine> {
    lines.retain(|slow| slow.share >= LEAST_SHARE);
    let together: f64 = lines.iter().map(|slow| slow.share).sum();
    if together <= LEAST_SHARE_TOGETHER {
        return Vec::new();
    }
    lines.sort_by(|a, b| b.share.total_cmp(&a.share));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::judge::{Failure, Guess, Origin, Reply};

    /// The first share is that of line 1, and so on.
    fn named(shares: &[f64]) -> Vec<usize> {
        let lines = (1..).zip(shares).map(|(line, &share)| SlowLine {
            line,
            share,
            text: String::new(),
        });
        let named = standing_out(lines.collect());
        named.iter().map(|slow| slow.line).collect()
    }

    #[test]
    fn lines_are_named_only_if_a_few_take_most_of_the_time() {
        assert_eq!(named(&[0.05, 0.25, 0.1, 0.6]), [4, 2]);
        assert!(named(&[0.1; 10]).is_empty());
        assert!(named(&[0.2, 0.2, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1]).is_empty());
        assert!(named(&[]).is_empty());
    }

    #[test]
    fn only_a_time_limit_that_no_missing_memo_explains_is_profiled() {
        for (reply, guess, is_profiled) in [
            (Reply::OutOfTime, None, true),
            (Reply::OutOfTime, Some("sized_by_position"), true),
            (Reply::OutOfTime, Some("no_memo"), false),
            (Reply::OutOfMemory, None, false),
            (Reply::Boolean(false), None, false),
        ] {
            let mut failure = Failure::new("0,1".parse().ok(), reply, Origin::Judge);
            failure.guess = guess.map(|name| Guess {
                name,
                hint: String::new(),
            });
            let judgement = Judgement {
                failure: Some(failure),
                ..Judgement::default()
            };
            assert_eq!(river_to_profile(&judgement).is_some(), is_profiled);
        }
    }
}
