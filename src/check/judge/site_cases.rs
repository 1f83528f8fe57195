//! The few rivers that the page offers for pasting into LeetCode, which takes eight at a time.
//!
//! Between them they show all that the catalogue has of small mistakes. The tests of
//! [`mistakes`](super::mistakes) hold them to that, and to their share of the rest.

use super::joining::{end_to_end, ending_slowly};
use super::rivers::{MOST_STONES, river, triangle};
use super::{long_rivers, measures};
use crate::River;

// These two were found by moving a stone at a time, for as long as that showed more mistakes.

/// It can be crossed, but not by a search that is greedy, or that forgets or confuses arrivals.
const EASY_TO_MISS: &[u64] = &[
    0, 1, 3, 4, 6, 7, 10, 15, 16, 21, 26, 28, 32, 34, 35, 36, 37, 39, 43, 47, 51, 54, 56, 62, 68,
    75, 80, 82,
];
/// It cannot be crossed, unless the rule is bent.
const NEARLY_CROSSABLE: &[u64] = &[
    0, 1, 3, 6, 10, 15, 16, 18, 21, 25, 26, 28, 30, 33, 35, 36, 41, 45, 50,
];

/// Those of [`long_rivers::for_keys`] that show the most joined keys, and the most others.
const FOR_JOINED_KEYS: usize = 0;
const FOR_OTHER_KEYS: usize = 7;
/// More than a search that looks at only so many stones is likely to allow for.
const STONES_UNDER_THE_LEAP: usize = 110;

/// The easiest to follow come first.
pub fn all() -> Vec<River> {
    vec![
        river([0, 1]),
        river([0, 2]),
        river([0, 1, i32::MAX as u64]),
        river(NEARLY_CROSSABLE.to_vec()),
        river(EASY_TO_MISS.to_vec()),
        dead_end(),
        // For caps on the jump, and for tables that are too small.
        triangle(MOST_STONES),
        keys_then_a_leap(),
    ]
}

/// A search with no memo must walk every route of this. Its last gap is as wide as the usual early
/// checks let through, which is also just too wide for a table of n by n.
fn dead_end() -> River {
    river((0..=47).chain([49, 98]))
}

/// Three rivers end to end, so that a solution must get across each.
fn keys_then_a_leap() -> River {
    let for_keys = long_rivers::for_keys();
    let first = ending_slowly(&for_keys[FOR_JOINED_KEYS]);
    let last = measures::over_unreached(STONES_UNDER_THE_LEAP);

    // The middle one is cut to fit, with room to slow down.
    let room = MOST_STONES - first.stones().len() - last.stones().len() - 10;
    let whole = &for_keys[FOR_OTHER_KEYS];
    let route = whole.cross().expect("a river for keys can be crossed");
    let landings = route.positions();
    let end = landings[landings.partition_point(|&landing| landing < whole.stones()[room]) - 1];
    let kept = whole.stones().iter().copied().filter(|&stone| stone <= end);
    let middle = ending_slowly(&river(kept));

    end_to_end(&[first, middle, last])
}
