//! Makes a confirmed failure as small as it can be, in the way that suits its verdict.

use anyhow::Result;

use super::shrink::{least, shrink};
use super::subject::Subject;
use super::verdict::{Failure, Origin, Verdict};
use super::{growth, rivers};
use crate::River;

/// What shrinking may try, in stones and in calls. More finds smaller rivers for the rare long
/// fault, and keeps the user waiting: a slow solution can take 0.2 s on 2,000 stones.
const STONES_FOR_SHRINKING: usize = 60_000;
const CALLS_FOR_SHRINKING: [usize; 3] = [800, 150, 25];
/// For kept state each call needs processes of its own.
const CALLS_FOR_KEPT_STATE: usize = 120;
/// A river this short that runs into a limit does so by an endless loop or by its positions.
const TOO_SHORT_TO_BE_SLOW: usize = 12;

pub async fn minimise(failure: &mut Failure, subject: &mut Subject<'_>, seed: u64) -> Result<()> {
    let Some(found) = failure.river.clone() else {
        return Ok(());
    };
    let verdict = failure.verdict;
    if verdict == Verdict::KeptState {
        return smallest_calls(failure, &found, subject).await;
    }
    if verdict.is_limit() && found.stones().len() > TOO_SHORT_TO_BE_SLOW {
        return smaller_and_still_slow(failure, &found, subject).await;
    }

    let mut smallest = shrunk(&found, verdict, subject).await?;
    let other = smaller_from_the_judge(&smallest, verdict, subject, seed).await?;
    if let Some(other) = &other {
        smallest = shrunk(other, verdict, subject).await?;
    }
    if smallest != found {
        replace_river(failure, smallest, other.is_none(), subject);
    }
    Ok(())
}

/// Takes a river that the subject has last replied to in a fresh process.
fn replace_river(failure: &mut Failure, river: River, is_shrunk: bool, subject: &Subject) {
    if failure.origin == Origin::Yours && failure.river.as_ref() != Some(&river) {
        failure.origin = if is_shrunk {
            Origin::ShrunkFromYours
        } else {
            Origin::ApartFromYours
        };
    }
    if let Some(reply) = subject.replies.get(&river) {
        (failure.verdict, failure.reply) = (Verdict::of(reply, Some(&river)), reply.clone());
    }
    failure.river = Some(river);
}

async fn shrunk(river: &River, verdict: Verdict, subject: &mut Subject<'_>) -> Result<River> {
    // Each step would cost the whole limit.
    if verdict.is_limit() {
        return Ok(river.clone());
    }
    let calls = subject.pace.allows(CALLS_FOR_SHRINKING);
    within_budget(river, calls, subject, async |river, subject| {
        subject.gets(verdict, river).await
    })
    .await
}

async fn within_budget(
    river: &River,
    mut calls: usize,
    subject: &mut Subject<'_>,
    mut fails: impl AsyncFnMut(&River, &mut Subject<'_>) -> Result<bool>,
) -> Result<River> {
    let mut stones_left = STONES_FOR_SHRINKING + 8 * river.stones().len();
    subject.renew_patience();
    let stones = shrink(river.stones().to_vec(), async |stones| {
        (stones_left, calls) = (
            stones_left.saturating_sub(stones.len()),
            calls.saturating_sub(1),
        );
        let has_budget = stones_left > 0 && calls > 0 && subject.has_patience();
        if !has_budget {
            return Ok(None);
        }
        Ok(Some(fails(&River::new(stones)?, subject).await?))
    })
    .await?;
    Ok(River::new(stones)?)
}

/// Shrinking stops where no single step helps. Listing the small rivers does not.
async fn smaller_from_the_judge(
    river: &River,
    verdict: Verdict,
    subject: &mut Subject<'_>,
    seed: u64,
) -> Result<Option<River>> {
    let mut smaller = None;
    let listed = [
        rivers::tiny(),
        (2..=7).flat_map(rivers::compact).collect(),
        rivers::seeded(seed),
    ]
    .concat();
    // The known rivers first, as a slow solution gets few of the rest.
    for (candidates, most) in [
        (rivers::known(), usize::MAX),
        (listed, subject.pace.allows([usize::MAX, 100, 0])),
    ] {
        let to_beat = smaller.as_ref().unwrap_or(river).stones().len();
        subject.renew_patience();
        for candidate in rivers::sorted(candidates).into_iter().take(most) {
            if candidate.stones().len() >= to_beat || !subject.has_patience() {
                break;
            }
            if subject.gets(verdict, &candidate).await? {
                smaller = Some(candidate);
                break;
            }
        }
    }
    Ok(smaller)
}

/// Tries the short dead ends, which only a search with no memo fails, and then prefixes that double.
async fn smaller_and_still_slow(
    failure: &mut Failure,
    found: &River,
    subject: &mut Subject<'_>,
) -> Result<()> {
    if !failure.times.is_empty() {
        return Ok(());
    }
    let stone_count = found.stones().len();
    // With a margin, so that the river fails again when the user tries it.
    let limit = subject.limit.mul_f64(1.5);
    for shape in rivers::DEAD_ENDS {
        let dead_end = shape(growth::HOPELESS);
        let is_smaller =
            stone_count > growth::HOPELESS && subject.reply(&dead_end).await?.is_limit();
        if is_smaller || dead_end == *found {
            failure.times = growth::climb(shape, growth::HOPELESS, subject).await?;
            replace_river(failure, dead_end, false, subject);
            return Ok(());
        }
    }
    for halvings in (1..=stone_count.ilog2().saturating_sub(3).min(5)).rev() {
        let prefix = rivers::river(found.stones()[..stone_count >> halvings].iter().copied());
        let call = subject.restart().call_within(&prefix, limit).await?;
        if call.reply.is_limit() {
            replace_river(failure, prefix, true, subject);
            break;
        }
        failure.times.push((prefix.stones().len(), call.time));
    }
    Ok(())
}

/// For kept state: one earlier call if one is enough, and both rivers shrunk.
async fn smallest_calls(
    failure: &mut Failure,
    found: &River,
    subject: &mut Subject<'_>,
) -> Result<()> {
    let fails =
        async |earlier: &[River], river: &River, subject: &mut Subject<'_>| -> Result<bool> {
            Ok(!subject.reply_after(earlier, river).await?.is_right(river))
        };
    let enough = least(0, failure.earlier.len(), async |count| {
        fails(&failure.earlier[..count], found, subject).await
    })
    .await?;
    let last = enough.saturating_sub(1);
    let first = if fails(&failure.earlier[last..enough], found, subject).await? {
        last
    } else {
        0
    };
    let mut earlier = failure.earlier[first..enough].to_vec();

    let river = within_budget(
        found,
        CALLS_FOR_KEPT_STATE,
        subject,
        async |river, subject| {
            Ok(fails(&earlier, river, subject).await? && !fails(&[], river, subject).await?)
        },
    )
    .await?;
    if let [only] = &mut earlier[..] {
        *only = within_budget(
            only,
            CALLS_FOR_KEPT_STATE,
            subject,
            async |only, subject| fails(std::slice::from_ref(only), &river, subject).await,
        )
        .await?;
    }
    subject.reply_after(&earlier, &river).await?;
    replace_river(failure, river, true, subject);
    (failure.verdict, failure.earlier) = (Verdict::KeptState, earlier);
    Ok(())
}
