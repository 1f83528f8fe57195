//! Makes a confirmed failure as small as it can be, in the way that suits its verdict.

use std::time::{Duration, Instant};

use anyhow::Result;
use frog_jump::River;

use super::rivers;
use super::shrink::shrink;
use super::subject::Subject;
use super::verdict::{Failure, Origin, Verdict};

const TIME_FOR_EACH_SEARCH: Duration = Duration::from_secs(5);
/// Counted in stones, not time, so that the result is the same on every run.
const STONES_FOR_SHRINKING: usize = 60_000;
/// A river this short that runs into a limit does so by an endless loop or by its positions.
const TOO_SHORT_TO_BE_SLOW: usize = 12;
const SHORT_SIZES: [usize; 16] = [8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 50, 56, 64, 74, 86, 99];

pub fn minimise(failure: &mut Failure, subject: &mut Subject, seed: u64) -> Result<()> {
    let Some(found) = failure.river.clone() else { return Ok(()) };
    let verdict = failure.verdict;
    if verdict == Verdict::KeptState {
        return smallest_calls(failure, &found, subject);
    }
    if verdict.is_limit() && found.stones().len() > TOO_SHORT_TO_BE_SLOW {
        return grow_until_too_slow(failure, &found, subject);
    }

    let mut smallest = shrunk(&found, verdict, subject)?;
    let other = smaller_from_the_judge(&smallest, verdict, subject, seed)?;
    if let Some(other) = &other {
        smallest = shrunk(other, verdict, subject)?;
    }
    if smallest != found {
        replace_river(failure, smallest, other.is_none(), subject);
    }
    Ok(())
}

/// Takes a river that the subject has last replied to in a fresh process.
fn replace_river(failure: &mut Failure, river: River, is_shrunk: bool, subject: &Subject) {
    if failure.origin == Origin::Yours && failure.river.as_ref() != Some(&river) {
        failure.origin = if is_shrunk { Origin::ShrunkFromYours } else { Origin::ApartFromYours };
    }
    if let Some(reply) = subject.replies.get(&river) {
        failure.reply = reply.clone();
        failure.verdict = reply.verdict(Some(&river));
    }
    failure.river = Some(river);
}

fn shrunk(river: &River, verdict: Verdict, subject: &mut Subject) -> Result<River> {
    // Each step would cost the whole limit.
    if verdict.is_limit() {
        return Ok(river.clone());
    }
    within_budget(river, |river| subject.gets(verdict, river))
}

fn within_budget(river: &River, mut fails: impl FnMut(&River) -> Result<bool>) -> Result<River> {
    let (started, mut spent) = (Instant::now(), 0);
    let stones = shrink(river.stones().to_vec(), |stones| {
        spent += stones.len();
        let has_budget = spent < STONES_FOR_SHRINKING + 8 * river.stones().len()
            && started.elapsed() < TIME_FOR_EACH_SEARCH;
        has_budget.then(|| fails(&River::new(stones)?)).transpose()
    })?;
    Ok(River::new(stones)?)
}

/// Shrinking stops where no single step helps. Listing the small rivers does not.
fn smaller_from_the_judge(
    river: &River,
    verdict: Verdict,
    subject: &mut Subject,
    seed: u64,
) -> Result<Option<River>> {
    let mut smaller = None;
    let enumerated =
        [rivers::tiny().to_vec(), (2..=7).flat_map(rivers::compact).collect(), rivers::seeded(seed)].concat();
    // The known rivers first, as a slow solution may have no time for the rest.
    for candidates in [rivers::known(), enumerated] {
        let (started, to_beat) = (Instant::now(), smaller.as_ref().unwrap_or(river).stones().len());
        for candidate in rivers::sorted(candidates) {
            if candidate.stones().len() >= to_beat || started.elapsed() > TIME_FOR_EACH_SEARCH {
                break;
            }
            if subject.gets(verdict, &candidate)? {
                smaller = Some(candidate);
                break;
            }
        }
    }
    Ok(smaller)
}

fn grow_until_too_slow(failure: &mut Failure, found: &River, subject: &mut Subject) -> Result<()> {
    let stone_count = found.stones().len();
    let mut ladders: Vec<(Vec<River>, bool)> = Vec::new();
    for shape in rivers::DEAD_ENDS {
        let sizes = SHORT_SIZES.into_iter().filter(|&size| size < stone_count);
        // Its own shape goes first, and ends on the river that is known to fail.
        match shape(stone_count) == *found && stone_count < 100 {
            true => ladders.insert(0, (sizes.map(shape).chain([found.clone()]).collect(), true)),
            false => ladders.push((sizes.map(shape).collect(), false)),
        }
    }
    let prefix = |halvings: u32| rivers::river(found.stones()[..stone_count >> halvings].iter().copied());
    ladders.push(((0..=stone_count.ilog2().saturating_sub(3).min(5)).rev().map(prefix).collect(), true));

    for (ladder, is_shrunk) in ladders {
        failure.times.clear();
        for river in ladder {
            // With a margin, so that the river fails again when the user tries it.
            let time = subject.program.limits.time.mul_f64(1.5);
            if river == *found {
                return Ok(());
            }
            if subject.restart().ask_within(&river, time)?.verdict(Some(&river)).is_limit() {
                replace_river(failure, river, is_shrunk, subject);
                return Ok(());
            }
            failure.times.push((river.stones().len(), subject.took()));
        }
    }
    Ok(())
}

/// For kept state: one earlier call if one is enough, and both rivers shrunk.
fn smallest_calls(failure: &mut Failure, found: &River, subject: &mut Subject) -> Result<()> {
    let mut fails = |earlier: &[River], river: &River| -> Result<bool> {
        Ok(subject.ask_after(earlier, river)?.verdict(Some(river)) != Verdict::Accepted)
    };
    let (mut harmless, mut enough) = (0, failure.earlier.len());
    while harmless + 1 < enough {
        let count = harmless.midpoint(enough);
        *(if fails(&failure.earlier[..count], found)? { &mut enough } else { &mut harmless }) = count;
    }
    let first = if fails(&failure.earlier[harmless..enough], found)? { harmless } else { 0 };
    let mut earlier = failure.earlier[first..enough].to_vec();

    let river = within_budget(found, |river| Ok(fails(&earlier, river)? && !fails(&[], river)?))?;
    if let [only] = &mut earlier[..] {
        *only = within_budget(only, |only| fails(std::slice::from_ref(only), &river))?;
    }
    subject.ask_after(&earlier, &river)?;
    replace_river(failure, river, true, subject);
    (failure.verdict, failure.earlier) = (Verdict::KeptState, earlier);
    Ok(())
}
