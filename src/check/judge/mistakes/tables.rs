//! Names the size of a table that is too small, for a solution that is right wherever it stays in
//! range.
//!
//! Exactly where such a solution crashes depends on the order of its tests, so no model of it
//! would fit for long. Instead it is given rivers that are large in one way only.

use std::collections::HashSet;

use anyhow::Result;

use super::behaviour::Behaviour;
use super::catalogue;
use crate::River;
use crate::check::judge::measures::{Cap, Measure};
use crate::check::judge::rivers::{MOST_STONES, cruise, river, solid_then, triangle};
use crate::check::judge::subject::Subject;
use crate::check::judge::verdict::Guess;

/// Nobody gives a table a fixed length as short as this.
const FEW_STONES: usize = 12;
/// Nobody sizes a table for positions below this.
const NEAR: u64 = 200;
/// A slow solution could run out of time on more.
const MOST_SOLID_STONES: u64 = 300;

pub async fn guess(
    failing: &River,
    cap: Option<Cap>,
    subject: &mut Subject<'_>,
) -> Result<Option<Guess>> {
    // A guess must not blame one size where another has been measured.
    let may_blame = |measure| cap.is_none_or(|cap| cap.measure == measure);
    let stone_count = failing.stones().len();
    if cap.is_none() && is_square(failing, subject).await? {
        return Ok(Some(catalogue::square_table().guess));
    }
    if may_blame(Measure::Stones) && is_too_short(stone_count, subject).await? {
        let length = round(stone_count as u64);
        return Ok(Some(catalogue::table_too_short(length)));
    }
    let speed = Measure::Speed.of(failing) as u64;
    if may_blame(Measure::Speed) && is_too_narrow(speed, subject).await? {
        return Ok(Some(catalogue::table_too_narrow(round(speed))));
    }
    if may_blame(Measure::Position) && is_sized_by_position(failing, subject).await? {
        return Ok(Some(catalogue::sized_by_position().guess));
    }
    Ok(None)
}

async fn is_square(failing: &River, subject: &mut Subject<'_>) -> Result<bool> {
    if failing.stones().len() > FEW_STONES {
        return Ok(false);
    }
    // Stones that nothing reaches change only n, and so the size of such a table.
    let last = failing.last_stone();
    if last >= 40 {
        return Ok(false);
    }
    let mut stones = failing.stones().to_vec();
    for nth in 1..=40 {
        stones.push(last + nth * 1_000);
    }
    if !subject.is_right_on(&river(stones)).await? {
        return Ok(false);
    }

    for stone_count in [4, 6, 9, 14] {
        subject.reply(&triangle(stone_count)).await?;
        let end = stone_count as u64 - 2;
        subject.reply(&solid_then(end, 2 * end + 1)).await?;
    }
    Ok(crashes_as_a_square_would(subject))
}

/// It fails on as many slow stones, and is right on a few less at any speed.
async fn is_too_short(stone_count: usize, subject: &mut Subject<'_>) -> Result<bool> {
    if stone_count <= FEW_STONES {
        return Ok(false);
    }
    if subject.is_right_on(&cruise(3, stone_count)).await? {
        return Ok(false);
    }
    subject.is_right_on(&triangle(stone_count - 3)).await
}

/// It fails a little above this speed, and is right a little below it on any number of stones.
async fn is_too_narrow(speed: u64, subject: &mut Subject<'_>) -> Result<bool> {
    if speed <= 8 {
        return Ok(false);
    }
    let faster = triangle(MOST_STONES.min(speed as usize + 4));
    if subject.is_right_on(&faster).await? {
        return Ok(false);
    }
    subject.is_right_on(&cruise(speed - 3, MOST_STONES)).await
}

/// It fails on a river that can be crossed and ends well beyond this one, and is right on more
/// stones if they lie nearer.
async fn is_sized_by_position(failing: &River, subject: &mut Subject<'_>) -> Result<bool> {
    let last = failing.last_stone();
    let stone_count = (last / 2).min(MOST_SOLID_STONES);
    if last < NEAR || stone_count <= failing.stones().len() as u64 {
        return Ok(false);
    }
    // A triangle of n stones ends near n * n / 2, so this one ends about twice as far out.
    let further = triangle(MOST_STONES.min(2 * last.isqrt() as usize));
    if further.last_stone() > last && subject.is_right_on(&further).await? {
        return Ok(false);
    }
    subject.is_right_on(&river(0..stone_count)).await
}

/// Whether it crashes on rivers of several lengths, and only where a jump is about as long as the
/// river has stones.
fn crashes_as_a_square_would(subject: &Subject) -> bool {
    let mut crashes = Vec::new();
    let mut crossed = 0;
    for (river, reply) in &subject.replies {
        if Behaviour::of(reply) == Behaviour::OutOfRange {
            crashes.push(river.stones());
        } else if river.stones().len() > 4 && river.can_cross() && reply.is_right(river) {
            crossed += 1;
        }
    }
    let lengths: HashSet<usize> = crashes.iter().map(|stones| stones.len()).collect();
    if lengths.len() < 3 || crossed < 3 {
        return false;
    }
    let explains_all = |reach: Reach| crashes.iter().all(|stones| reach.overruns(stones));
    REACHES.into_iter().any(explains_all)
}

/// Which jumps between two stones a solution looks up in its table of n by n.
#[derive(Clone, Copy)]
enum Reach {
    /// Those that a frog could be fast enough for.
    Possible,
    BelowN,
    UpToN,
}

const REACHES: [Reach; 3] = [Reach::Possible, Reach::BelowN, Reach::UpToN];

impl Reach {
    fn overruns(self, stones: &[u64]) -> bool {
        let n = stones.len() as u64;
        for from in 0..stones.len() {
            for to in from + 1..stones.len() {
                let jump = stones[to] - stones[from];
                let is_outside = match self {
                    Self::Possible => jump + 2 >= n && jump <= from as u64 + 2,
                    Self::BelowN => jump == n - 1,
                    Self::UpToN => jump == n - 1 || jump == n,
                };
                if is_outside {
                    return true;
                }
            }
        }
        false
    }
}

/// The first river that fails is a stone or two past the size, which is usually a round number.
fn round(size: u64) -> u64 {
    let tens = (size + 3) / 10 * 10;
    if tens.abs_diff(size) <= 3 { tens } else { size }
}
