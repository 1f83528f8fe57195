//! The judge's own rivers. All keep to LeetCode's limits: 2 to 2,000 stones, positions below 2^31.

use crate::{Family, River};

pub const MOST_STONES: usize = 2_000;
/// Where a frog lands that speeds up on every one of those stones.
pub const FURTHEST_REACHABLE: u64 = (MOST_STONES * (MOST_STONES - 1) / 2) as u64;
pub const GREATEST_POSITION: u64 = i32::MAX as u64;

/// A river of any number of stones.
pub type Shape = fn(usize) -> River;

/// For each small mistake, a river of the fewest stones that shows it; and the puzzle's two
/// examples.
const KNOWN: &[&str] = &[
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
    "0,1,3,6,10,15,16,18,21,25,26,29,30,32,33,34,35,36,42",
];

pub fn river(stones: impl IntoIterator<Item = u64>) -> River {
    let stones: Vec<u64> = stones.into_iter().collect();
    River::new(stones).expect("the judge's own rivers are valid")
}

fn family(name: &str, stone_count: usize, seed: u64) -> River {
    let family = Family::named(name).expect("the judge's own families exist");
    let river = family.river(stone_count, seed);
    river.expect("the judge asks a family for a length that it has")
}

fn parsed(texts: &[&str]) -> Vec<River> {
    texts
        .iter()
        .map(|text| text.parse().expect("the known rivers are valid"))
        .collect()
}

pub fn known() -> Vec<River> {
    sorted(parsed(KNOWN))
}

/// A few stones, the last at the greatest position.
pub fn far() -> Vec<River> {
    parsed(&["0,2147483647", "0,1,2147483647"])
}

/// The last gap is 2^30 + 1, which is a jump of 1 to a solution that keeps too few bits of it.
pub fn wrapping() -> Vec<River> {
    parsed(&["0,1073741825", "0,1,1073741826"])
}

/// Every river within 0..12, fewest stones first.
pub fn tiny() -> Vec<River> {
    let mut rivers = Vec::new();
    // Bit 0 says whether there is a stone at 1, bit 1 at 2, and so on.
    for bits in 1..1_u64 << 12 {
        let mut stones = vec![0];
        for position in 1..=12 {
            if bits & (1 << (position - 1)) != 0 {
                stones.push(position);
            }
        }
        rivers.push(river(stones));
    }
    sorted(rivers)
}

/// The tiny and the seeded rivers, and the compact ones up to some length. Fewest stones first.
pub fn small(longest_compact: usize, seed: u64) -> Vec<River> {
    let mut rivers = tiny();
    rivers.extend(seeded(seed));
    for stone_count in 2..=longest_compact {
        rivers.extend(compact(stone_count));
    }
    sorted(rivers)
}

/// As [`evenly_spaced`], but if some must go, those that fail at the first jump go first.
pub fn spread(mut rivers: Vec<River>, count: usize) -> Vec<River> {
    if count < rivers.len() {
        rivers.retain(|river| river.stones()[1] == 1);
    }
    evenly_spaced(&rivers, count)
}

/// At most `count` of the rivers, starting with the first.
pub fn evenly_spaced(rivers: &[River], count: usize) -> Vec<River> {
    let count = count.min(rivers.len());
    (0..count)
        .map(|nth| rivers[nth * rivers.len() / count].clone())
        .collect()
}

/// A single trail that speeds up as fast as it can, to `speed`, and keeps that.
pub fn cruise(speed: u64, stone_count: usize) -> River {
    let mut stones = Vec::new();
    let mut position = 0;
    for jumps in 0..stone_count as u64 {
        position += jumps.min(speed);
        stones.push(position);
    }
    river(stones)
}

/// A single trail that never stops speeding up.
pub fn triangle(stone_count: usize) -> River {
    cruise(u64::MAX, stone_count)
}

/// A stone at every position up to `end`, and one more at `last`.
pub fn solid_then(end: u64, last: u64) -> River {
    river((0..=end).chain([last]))
}

/// Every river of so many stones in which no gap is more than one too wide for the fastest frog.
pub fn compact(stone_count: usize) -> Vec<River> {
    let mut rivers = vec![vec![0]];
    for stone in 1..stone_count {
        let mut longer = Vec::new();
        for stones in &rivers {
            for gap in 1..=stone as u64 + 1 {
                let position = stones[stone - 1] + gap;
                longer.push([stones.as_slice(), &[position]].concat());
            }
        }
        rivers = longer;
    }
    rivers.into_iter().map(river).collect()
}

/// Fewest stones first, and then the shortest.
pub fn sorted(mut rivers: Vec<River>) -> Vec<River> {
    fn rank(river: &River) -> impl Ord {
        (river.stones().len(), river.last_stone(), river.stones())
    }
    rivers.sort_by(|a, b| rank(a).cmp(&rank(b)));
    rivers.dedup();
    rivers
}

/// Planted routes and near misses, as uniformly random rivers can never be crossed.
pub fn seeded(seed: u64) -> Vec<River> {
    let first_seed = seed.wrapping_mul(1_000_003);
    let mut rivers = Vec::new();
    for pair in 0..600 {
        let stone_count = 7 + pair % 22;
        for name in ["planted", "near-miss"] {
            let own_seed = first_seed.wrapping_add(rivers.len() as u64);
            rivers.push(family(name, stone_count, own_seed));
        }
    }
    rivers
}

/// Rivers that a search with no memo must walk every route of, from the start or from the end.
pub const DEAD_ENDS: [Shape; 3] = [wide_last_gap, narrow_last_gap, gap_near_the_start];

/// The gap is as wide as the usual early checks let through.
fn wide_last_gap(stone_count: usize) -> River {
    let end = stone_count as u64 - 2;
    solid_then(end, 2 * end)
}

/// The gap is about one wider than the top speed on the solid stones, so at best the very
/// fastest routes cross it.
fn narrow_last_gap(stone_count: usize) -> River {
    let end = stone_count as u64 - 2;
    let gap = (2 * end).isqrt() + 1;
    solid_then(end, end + gap)
}

/// For a search that goes backwards from the last stone.
fn gap_near_the_start(stone_count: usize) -> River {
    let mut stones = vec![0, 1, 2];
    stones.extend(5..stone_count as u64 + 2);
    river(stones)
}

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
    let mut rivers = Vec::new();
    for stone_count in [70, 250] {
        for name in names {
            rivers.push(family(name, stone_count, seed));
        }
    }
    rivers
}

/// Few, since a right solution in Python can take a second on each of the longest.
pub fn large(seed: u64) -> Vec<River> {
    let mut rivers = DEAD_ENDS.map(|shape| shape(99)).to_vec();
    rivers.extend([
        // The longest jump that 999 solid stones allow, and one too long.
        solid_then(998, 1_043),
        solid_then(998, 1_044),
        family("trail", 1_000, seed),
        triangle(2_000),
        deep_dead_end(2_000),
        family("trap", 2_000, seed),
    ]);
    rivers
}

/// No jump is long, so a recursive search goes as deep as it can before the last gap stops it.
pub fn deep_dead_end(stone_count: usize) -> River {
    let trail = cruise(3, stone_count - 1);
    let mut stones = trail.stones().to_vec();
    stones.push(trail.last_stone() + 5);
    river(stones)
}
