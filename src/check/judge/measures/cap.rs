//! Finds the size from which a solution fails, and makes sure that it is that measure's doing.

use anyhow::Result;

use super::ladders::{BEYOND_REACH, LADDERS, Ladder, of_another_shape};
use super::sizes::Measure;
use crate::River;
use crate::check::judge::joining::lengthened;
use crate::check::judge::rivers::MOST_STONES;
use crate::check::judge::runner::Reply;
use crate::check::judge::subject::Subject;
use crate::check::judge::verdict::{Failure, Verdict};

/// How far a ladder's first failure may lie above the smallest failure of all. A table for 1,000
/// speeds fails on the ladder at 1,000, but another river may overrun it at 999, by a jump that is
/// only tried.
const SLACK: usize = 2;

/// The solution fails on a river of this size, and on none that was smaller in this measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cap {
    pub measure: Measure,
    pub wrong_from: usize,
}

impl Cap {
    /// Whether every reply so far agrees.
    pub fn holds(self, subject: &Subject) -> bool {
        smallest_failure(self.measure, subject) >= self.wrong_from
    }

    fn allows(self, river: &River) -> bool {
        self.measure.of(river) < self.wrong_from
    }
}

pub async fn find_cap(failure: &Failure, subject: &mut Subject<'_>) -> Result<Option<Cap>> {
    let verdict = failure.verdict;
    let Some(river) = &failure.river else {
        return Ok(None);
    };
    // Running into a limit depends on the machine, so no size is measured for it.
    let has_a_size = matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    if !has_a_size || river.stones().len() > MOST_STONES {
        return Ok(None);
    }
    for ladder in LADDERS.iter().chain([&BEYOND_REACH]) {
        if let Some(edge) = edge_of(ladder, verdict, subject).await?
            && let Some(cap) = confirmed(edge, ladder, subject).await?
        {
            return Ok(Some(cap));
        }
    }
    Ok(None)
}

/// The size from which the rungs get the verdict, unless a river far smaller in this measure fails.
async fn edge_of(
    ladder: &Ladder,
    verdict: Verdict,
    subject: &mut Subject<'_>,
) -> Result<Option<usize>> {
    let smallest = smallest_failure(ladder.measure, subject);
    if smallest <= ladder.lowest {
        return Ok(None);
    }
    let near = smallest.saturating_add(SLACK);
    // One rung can be right by luck, as where a position wraps round onto another stone. So if that
    // one passes, search again from a higher one.
    for top in [near, near.saturating_add(near / 2)] {
        let top = top.min(ladder.highest);
        let Some(edge) = ladder.first_to_get(verdict, top, subject).await? else {
            continue;
        };
        let is_in_range = edge > ladder.lowest && edge <= near;
        let is_an_edge = is_in_range && fails_beyond(edge, ladder, verdict, subject).await?;
        return Ok(is_an_edge.then_some(edge));
    }
    Ok(None)
}

/// The greatest cap, at the edge or just under it, below which the solution is right.
async fn confirmed(edge: usize, ladder: &Ladder, subject: &mut Subject<'_>) -> Result<Option<Cap>> {
    let least = edge.saturating_sub(SLACK).max(ladder.lowest + 1);
    for wrong_from in (least..=edge).rev() {
        // Trying one size adds to the record, and may show a failure at the next size down.
        if smallest_failure(ladder.measure, subject) < wrong_from {
            continue;
        }
        let cap = Cap {
            measure: ladder.measure,
            wrong_from,
        };
        if is_right_below(cap, (ladder.rung)(wrong_from - 1), subject).await? {
            return Ok(Some(cap));
        }
    }
    Ok(None)
}

/// A fault that strikes at one size alone, or on one shape of river, is no cap.
async fn fails_beyond(
    edge: usize,
    ladder: &Ladder,
    verdict: Verdict,
    subject: &mut Subject<'_>,
) -> Result<bool> {
    let next = ladder.highest.min(edge + 1);
    let well_beyond = ladder.highest.min(edge + edge / 2);
    let mut larger = vec![(ladder.rung)(next), (ladder.rung)(well_beyond)];
    larger.extend(of_another_shape(ladder.measure, well_beyond));
    for river in &larger {
        let reply = subject.reply(river).await?;
        if Verdict::of(&reply, Some(river)) != verdict {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A longer leap also takes more speed, jumps and stones. So the solution is given the largest
/// rivers of every kind that the cap allows.
async fn is_right_below(cap: Cap, last_right: River, subject: &mut Subject<'_>) -> Result<bool> {
    if !subject.is_right_on(&last_right).await? {
        return Ok(false);
    }
    let mut controls = Vec::new();
    controls.extend(lengthened(&last_right).filter(|longer| cap.allows(longer)));
    for ladder in LADDERS.iter().chain([&BEYOND_REACH]) {
        let size = ladder.highest_that(|rung| cap.allows(rung)).await?;
        controls.extend(size.map(ladder.rung));
    }

    for control in &controls {
        let reply = subject.reply(control).await?;
        if !reply.is_right(control) && reply != Reply::NotTried {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The least size of a river on record that the solution fails on.
fn smallest_failure(measure: Measure, subject: &Subject) -> usize {
    let mut smallest = usize::MAX;
    for (river, reply) in &subject.replies {
        if river.stones().len() <= MOST_STONES && !reply.is_right(river) {
            smallest = smallest.min(measure.of(river));
        }
    }
    smallest
}
