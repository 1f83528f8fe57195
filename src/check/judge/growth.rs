//! How a slow solution's time grows with the river.

use std::time::Duration;

use anyhow::Result;

use super::rivers;
use super::subject::Subject;
use crate::River;

/// On a dead end of this many stones a search with no memo makes 10^10 calls, too many in any
/// language.
pub const HOPELESS: usize = 48;

/// A river this short that runs into a limit does so by an endless loop or by its positions.
pub const TOO_SHORT_TO_BE_SLOW: usize = 12;

/// The shortest dead end on which growth is measured.
const FEWEST_STONES: usize = 8;
/// From this length on, a method with a memo can be too slow as well.
pub const TOO_LONG_TO_TELL: usize = 100;

/// A time shorter than this is mostly noise.
const MEASURABLE: Duration = Duration::from_millis(2);

/// Enough for any river within the puzzle's limits, and few enough for a far longer one.
const GAPS_TO_TRY: usize = rivers::MOST_STONES;

/// Numbers of stones, and the time for each.
pub type TimesBySize = Vec<(usize, Duration)>;

/// If `river` is one of the dead ends, and the time on shorter ones multiplies: those times.
pub async fn explosion(river: &River, subject: &mut Subject<'_>) -> Result<Option<TimesBySize>> {
    let stone_count = river.stones().len();
    if !(FEWEST_STONES..TOO_LONG_TO_TELL).contains(&stone_count) {
        return Ok(None);
    }
    for shape in rivers::DEAD_ENDS {
        if shape(stone_count) == *river {
            let times = climb(shape, stone_count, subject).await?;
            return Ok(is_exponential(&times).then_some(times));
        }
    }
    Ok(None)
}

/// Times longer and longer rivers of a shape, until one takes long enough to trust.
pub async fn climb(
    shape: rivers::Shape,
    below: usize,
    subject: &mut Subject<'_>,
) -> Result<TimesBySize> {
    let mut times = TimesBySize::new();
    subject.restart();
    for stone_count in (FEWEST_STONES..below).step_by(4) {
        let river = shape(stone_count);
        let call = subject.call(&river).await?;
        if !call.reply.is_right(&river) {
            break;
        }
        // The first calls of a runtime that compiles as it goes are slow, and say nothing of
        // the method.
        times.retain(|&(_, earlier)| earlier <= call.time);
        times.push((stone_count, call.time));
        if call.time > 15 * MEASURABLE && times.len() > 2 {
            break;
        }
    }
    Ok(times)
}

/// A river of the same shape with fewer stones, and if possible the same answer.
///
/// A plain prefix would lose the last gap, which is often what makes a search try every state. So
/// this is the start of the river, and then a last gap like its own.
pub fn shortened(river: &River, stone_count: usize) -> River {
    let stones = river.stones();
    let start = &stones[..stone_count - 1];
    let last_gap = river.last_stone() - stones[stones.len() - 2];
    let answer = river.can_cross();

    let gaps: Vec<u64> = if answer {
        // The widest first. No jump is longer than the number of stones.
        let widest = last_gap.min(stone_count as u64);
        (1..=widest).rev().take(GAPS_TO_TRY).collect()
    } else {
        // In proportion, as a solution may refuse a far wider gap without a search.
        let in_proportion = last_gap.div_ceil((stones.len() / stone_count) as u64);
        (in_proportion..).take(GAPS_TO_TRY).collect()
    };
    for gap in gaps {
        let last_stone = start[start.len() - 1].saturating_add(gap);
        let shorter = rivers::river(start.iter().copied().chain([last_stone]));
        if shorter.can_cross() == answer {
            return shorter;
        }
    }
    rivers::river(stones[..stone_count].iter().copied())
}

/// Whether the time grows faster than any power that a method with a memo could have.
fn is_exponential(times: &TimesBySize) -> bool {
    let [
        ..,
        (fewer_stones, shorter_time),
        _,
        (more_stones, longer_time),
    ] = times[..]
    else {
        return false;
    };
    if more_stones >= TOO_LONG_TO_TELL || longer_time <= MEASURABLE {
        return false;
    }
    let growth_of_river = more_stones as f64 / fewer_stones as f64;
    let most_with_a_memo = shorter_time.as_secs_f64() * growth_of_river.powi(5);
    longer_time.as_secs_f64() > most_with_a_memo
}
