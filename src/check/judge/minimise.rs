//! Makes a confirmed failure as small as it can be, in the way that suits its verdict.

use anyhow::Result;

use super::pace::{Budget, UNLIMITED};
use super::shrink::{least, shrink};
use super::subject::Subject;
use super::verdict::{Failure, Origin, Verdict};
use super::{growth, measures, rivers};
use crate::River;

/// What shrinking may try, in stones and in calls. More finds smaller rivers for the rare long
/// fault, and keeps the user waiting: a slow solution can take 0.2 s on 2,000 stones.
const STONES_FOR_SHRINKING: usize = 60_000;
const CALLS_FOR_SHRINKING: Budget = Budget {
    quick: 800,
    heavy: 150,
    ponderous: 25,
};
/// How many small rivers are tried, beyond the known ones, in the hope of one that fails too.
const LISTED_RIVERS: Budget = Budget {
    quick: UNLIMITED,
    heavy: 100,
    ponderous: 0,
};
/// For kept state each call needs processes of its own.
const CALLS_FOR_KEPT_STATE: usize = 120;

pub async fn minimise(failure: &mut Failure, subject: &mut Subject<'_>, seed: u64) -> Result<()> {
    let Some(found) = failure.river.clone() else {
        return Ok(());
    };
    let verdict = failure.verdict;
    if verdict == Verdict::KeptState {
        return smallest_calls(failure, &found, subject).await;
    }
    if verdict.is_limit() && found.stones().len() > growth::TOO_SHORT_TO_BE_SLOW {
        return smaller_and_still_slow(failure, &found, subject).await;
    }

    let mut smallest = shrunk(&found, verdict, subject).await?;
    let mut origin = Origin::ShrunkFromYours;
    if let Some(other) = smaller_from_the_judge(&smallest, verdict, subject, seed).await? {
        smallest = shrunk(&other, verdict, subject).await?;
        origin = Origin::ApartFromYours;
    }
    if smallest != found {
        replace_river(failure, smallest, origin, subject);
    }
    Ok(())
}

/// Takes a river that the subject has last replied to in a fresh process. If it replaces one of the
/// user's, `origin` says where it came from.
fn replace_river(failure: &mut Failure, river: River, origin: Origin, subject: &Subject) {
    if failure.origin == Origin::Yours && failure.river.as_ref() != Some(&river) {
        failure.origin = origin;
    }
    if let Some(reply) = subject.replies.get(&river) {
        failure.verdict = Verdict::of(reply, Some(&river));
        failure.reply = reply.clone();
    }
    failure.river = Some(river);
}

async fn shrunk(river: &River, verdict: Verdict, subject: &mut Subject<'_>) -> Result<River> {
    // Each step would cost the whole limit.
    if verdict.is_limit() {
        return Ok(river.clone());
    }
    let calls = subject.pace.allows(CALLS_FOR_SHRINKING);
    let fails = async |smaller: &River, subject: &mut Subject| subject.gets(verdict, smaller).await;
    shrink_within_budget(river, calls, subject, fails).await
}

async fn shrink_within_budget(
    river: &River,
    mut calls_left: usize,
    subject: &mut Subject<'_>,
    mut fails: impl AsyncFnMut(&River, &mut Subject) -> Result<bool>,
) -> Result<River> {
    let mut stones_left = STONES_FOR_SHRINKING + 8 * river.stones().len();
    subject.renew_patience();
    let fails_within_budget = async |stones: &[u64]| {
        stones_left = stones_left.saturating_sub(stones.len());
        calls_left = calls_left.saturating_sub(1);
        if stones_left == 0 || calls_left == 0 || !subject.has_patience() {
            return Ok(None);
        }
        let smaller = River::new(stones)?;
        let is_failing = fails(&smaller, subject).await?;
        Ok(Some(is_failing))
    };
    let stones = shrink(river.stones().to_vec(), fails_within_budget).await?;
    Ok(River::new(stones)?)
}

/// Shrinking stops where no single step helps. Listing the small rivers does not, and nor does
/// climbing a ladder.
async fn smaller_from_the_judge(
    river: &River,
    verdict: Verdict,
    subject: &mut Subject<'_>,
    seed: u64,
) -> Result<Option<River>> {
    // The known rivers first, as a slow solution gets few of the rest.
    let known = first_smaller(river, rivers::known(), verdict, subject).await?;

    let mut listed = rivers::small(7, seed);
    listed.truncate(subject.pace.allows(LISTED_RIVERS));
    let to_beat = known.as_ref().unwrap_or(river);
    let still_smaller = first_smaller(to_beat, listed, verdict, subject).await?;

    let small = still_smaller.or(known);
    // On a ladder each step would cost the whole limit.
    if small.is_some() || verdict.is_limit() {
        return Ok(small);
    }
    measures::smaller_on_a_ladder(river, verdict, subject).await
}

/// The first of the sorted `candidates` that gets the verdict, with fewer stones than `to_beat`.
async fn first_smaller(
    to_beat: &River,
    candidates: Vec<River>,
    verdict: Verdict,
    subject: &mut Subject<'_>,
) -> Result<Option<River>> {
    subject.renew_patience();
    for candidate in candidates {
        if candidate.stones().len() >= to_beat.stones().len() || !subject.has_patience() {
            break;
        }
        if subject.gets(verdict, &candidate).await? {
            return Ok(Some(candidate));
        }
    }
    Ok(None)
}

/// Tries the short dead ends, which only a search with no memo fails, and then rivers of the
/// same shape that double in length.
async fn smaller_and_still_slow(
    failure: &mut Failure,
    found: &River,
    subject: &mut Subject<'_>,
) -> Result<()> {
    let is_explained = !failure.times.is_empty();
    if is_explained {
        return Ok(());
    }
    let stone_count = found.stones().len();
    for shape in rivers::DEAD_ENDS {
        let dead_end = shape(growth::HOPELESS);
        let is_smaller = growth::HOPELESS < stone_count;
        let fails_too = is_smaller && subject.reply(&dead_end).await?.is_limit();
        if fails_too || dead_end == *found {
            failure.times = growth::climb(shape, growth::HOPELESS, subject).await?;
            replace_river(failure, dead_end, Origin::ApartFromYours, subject);
            return Ok(());
        }
    }

    // With a margin, so that the river fails again when the user tries it.
    let limit = subject.limit.mul_f64(1.5);
    // From a 32nd of the river up to a half, and none of fewer than 8 stones.
    for divisor in [32, 16, 8, 4, 2] {
        let length = stone_count / divisor;
        if length < 8 {
            continue;
        }
        let shorter = growth::shortened(found, length);
        subject.restart();
        let call = subject.call_within(&shorter, limit).await?;
        if call.reply.is_limit() {
            replace_river(failure, shorter, Origin::ShrunkFromYours, subject);
            break;
        }
        if call.reply.answer().is_some() {
            failure.times.push((length, call.time));
        }
    }
    Ok(())
}

/// For kept state: one earlier call if one is enough, and both rivers shrunk.
async fn smallest_calls(
    failure: &mut Failure,
    found: &River,
    subject: &mut Subject<'_>,
) -> Result<()> {
    let mut earlier = fewest_earlier_calls(&failure.earlier, found, subject).await?;

    let is_spoilt = async |river: &River, subject: &mut Subject| {
        if !fails_after(&earlier, river, subject).await? {
            return Ok(false);
        }
        let alone = subject.reply_alone(river).await?;
        Ok(alone.is_right(river))
    };
    let river = shrink_within_budget(found, CALLS_FOR_KEPT_STATE, subject, is_spoilt).await?;

    if earlier.len() == 1 {
        let spoils = async |first: &River, subject: &mut Subject| {
            fails_after(std::slice::from_ref(first), &river, subject).await
        };
        earlier[0] =
            shrink_within_budget(&earlier[0], CALLS_FOR_KEPT_STATE, subject, spoils).await?;
    }

    // Once more, so that the record holds the reply to just these calls.
    subject.reply_after(&earlier, &river).await?;
    replace_river(failure, river, Origin::ShrunkFromYours, subject);
    failure.verdict = Verdict::KeptState;
    failure.earlier = earlier;
    Ok(())
}

/// The shortest start of `earlier` after which `river` fails, or just the last call of that.
async fn fewest_earlier_calls(
    earlier: &[River],
    river: &River,
    subject: &mut Subject<'_>,
) -> Result<Vec<River>> {
    let is_enough = async |count: usize| fails_after(&earlier[..count], river, subject).await;
    let count = least(0, earlier.len(), is_enough).await?;

    let last_alone = &earlier[count.saturating_sub(1)..count];
    if fails_after(last_alone, river, subject).await? {
        return Ok(last_alone.to_vec());
    }
    Ok(earlier[..count].to_vec())
}

async fn fails_after(earlier: &[River], river: &River, subject: &mut Subject<'_>) -> Result<bool> {
    let reply = subject.reply_after(earlier, river).await?;
    Ok(!reply.is_right(river))
}
