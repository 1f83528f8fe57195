//! The judge's own rivers. All keep to LeetCode's limits: 2 to 2,000 stones, positions below 2^31.

use crate::{Family, River};

/// A river of any number of stones.
pub type Shape = fn(usize) -> River;

/// For each small mistake, a river of the fewest stones that shows it; and the puzzle's two examples.
/// The released suite is made from these, so new ones go in the next list.
const FIRST_KNOWN: &[&str] = &[
    "0,1",
    "0,2",
    "0,1,2",
    "0,1,3",
    "0,1,4",
    "0,2,3",
    "0,2,4",
    "0,1,2,5",
    "0,1,2,3,6",
    "0,1,2,3,4,7",
    "0,1,3,4,6,7",
    "0,1,3,6,7,8",
    "0,1,3,6,7,9",
    "0,1,3,4,6,7,10",
    "0,1,2,3,6,7,8",
    "0,1,3,6,7,8,11",
    "0,1,2,3,4,8,9,11",
    "0,1,2,4,5,7,8,11",
    "0,1,3,5,6,8,12,17",
    "0,1,3,6,8,9,11,15",
    "0,1,3,6,10,13,15,16,19,21,25",
    "0,1,3,6,10,13,15,17,19,21,25",
];

const MORE_KNOWN: &[&str] = &[
    "0,1,2,4",
    "0,1,3,4",
    "0,1,3,6,7",
    "0,1,2,3,4,6,10",
    "0,1,2,3,5,6,9",
    "0,1,3,4,5,6,10",
    "0,1,3,6,8,10,12",
    "0,1,3,6,9,10,12",
    "0,1,2,3,4,5,7,11",
    "0,1,3,4,6,10,15,17,18,19,20",
];

pub fn river(stones: impl IntoIterator<Item = u64>) -> River {
    River::new(Vec::from_iter(stones)).expect("the judge's own rivers are valid")
}

pub fn family(name: &str, stone_count: usize, seed: u64) -> River {
    Family::named(name)
        .and_then(|family| family.river(stone_count, seed).ok())
        .expect("the judge's own families exist")
}

fn parsed(texts: &[&str]) -> Vec<River> {
    texts
        .iter()
        .map(|text| text.parse().expect("the known rivers are valid"))
        .collect()
}

pub fn first_known() -> Vec<River> {
    parsed(FIRST_KNOWN)
}

pub fn known() -> Vec<River> {
    sorted([first_known(), parsed(MORE_KNOWN)].concat())
}

/// A few stones, the last at the greatest position.
pub fn far() -> Vec<River> {
    parsed(&["0,2147483647", "0,1,2147483647"])
}

/// Every river within 0..12, fewest stones first.
pub fn tiny() -> Vec<River> {
    let from_bits =
        |bits: u64| river((0..=12).filter(|position| (bits << 1 | 1) >> position & 1 == 1));
    sorted((1..1 << 12).map(from_bits).collect())
}

/// At most `count` of the rivers, evenly spaced. If some must go, those that fail at the first jump go first.
pub fn spread(mut rivers: Vec<River>, count: usize) -> Vec<River> {
    if count < rivers.len() {
        rivers.retain(|river| river.stones()[1] == 1);
    }
    let count = count.min(rivers.len());
    (0..count)
        .map(|nth| rivers[nth * rivers.len() / count].clone())
        .collect()
}

/// A single trail that speeds up as fast as it can, to `speed`, and keeps that.
pub fn cruise(speed: u64, stone_count: usize) -> River {
    river((0..stone_count as u64).scan(0, |position, jump| {
        *position += jump.min(speed);
        Some(*position)
    }))
}

/// A single trail that never stops speeding up.
pub fn triangle(stone_count: usize) -> River {
    cruise(u64::MAX, stone_count)
}

/// Every river of so many stones in which no gap is more than one too wide for the fastest frog.
pub fn compact(stone_count: usize) -> Vec<River> {
    let mut rivers = vec![vec![0]];
    for index in 1..stone_count {
        let extend = |stones: &Vec<u64>| {
            (1..=index as u64 + 1)
                .map(|gap| [stones, &[stones[index - 1] + gap][..]].concat())
                .collect::<Vec<_>>()
        };
        rivers = rivers.iter().flat_map(extend).collect();
    }
    rivers.into_iter().map(river).collect()
}

/// Fewest stones first, and then the shortest.
pub fn sorted(mut rivers: Vec<River>) -> Vec<River> {
    rivers.sort_by(|a, b| {
        (a.stones().len(), a.last_stone(), a.stones()).cmp(&(
            b.stones().len(),
            b.last_stone(),
            b.stones(),
        ))
    });
    rivers.dedup();
    rivers
}

/// Planted routes and near misses, as uniformly random rivers can never be crossed.
pub fn seeded(seed: u64) -> Vec<River> {
    let nth = |nth: u64| {
        let name = if nth.is_multiple_of(2) {
            "planted"
        } else {
            "near-miss"
        };
        family(
            name,
            7 + (nth / 2 % 22) as usize,
            seed.wrapping_mul(1_000_003).wrapping_add(nth),
        )
    };
    (0..1_200).map(nth).collect()
}

/// Rivers that a search with no memo must walk every route of, from the start or from the end.
pub const DEAD_ENDS: [Shape; 3] = [
    // The gap is as wide as the usual early checks let through.
    |count| river((0..count as u64 - 1).chain([2 * (count as u64 - 2)])),
    |count| {
        river((0..count as u64 - 1).chain([count as u64 - 1 + (2 * (count as u64 - 2)).isqrt()]))
    },
    |count| river([0, 1, 2].into_iter().chain(5..count as u64 + 2)),
];

pub fn medium(seed: u64) -> Vec<River> {
    let names = [
        "planted",
        "near-miss",
        "half",
        "half-trap",
        "needle",
        "forks",
        "periodic",
        "fan",
    ];
    [70, 250]
        .into_iter()
        .flat_map(|count| names.map(|name| family(name, count, seed)))
        .collect()
}

/// Few, since a right solution in Python can take a second on each of the longest.
pub fn large(seed: u64) -> Vec<River> {
    let mut rivers = DEAD_ENDS.map(|shape| shape(99)).to_vec();
    rivers.extend([
        // The longest jump that 999 solid stones allow, one too long, and one far too long.
        river((0..=998).chain([1043])),
        river((0..=998).chain([1044])),
        river((0..=998).chain([99_999_999])),
        family("trail", 1_000, seed),
        triangle(2_000),
        // No jump is long, so a recursive search goes as deep as it can.
        river(
            (0..1_999)
                .map(|jumps: u64| (3 * jumps).saturating_sub(3).max(jumps))
                .chain([5_996]),
        ),
        family("trap", 2_000, seed),
    ]);
    rivers
}
