//! Named families of rivers, for the benchmark, the judge and the page.

use std::collections::BTreeSet;

use crate::puzzle::random::Random;
use crate::{MAX_STONES, River, RiverError};

/// A named way to lay stones.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Family {
    name: &'static str,
    description: &'static str,
    /// Lays at least this many stones. Any extra are cut off.
    lay: fn(usize, &mut Random) -> Vec<u64>,
}

const FAMILIES: &[Family] = &[
    Family {
        name: "solid",
        description: "A stone at every position",
        lay: |count, _| solid(count),
    },
    Family {
        name: "half",
        description: "A solid run-up, then a stone at half of the positions",
        lay: half,
    },
    Family {
        name: "trail",
        description: "One route that speeds up, with decoys",
        lay: |count, random| extend_trail(vec![0], count, 1, random),
    },
    Family {
        name: "needle",
        description: "Solid, then a trail that only one band of speeds can enter",
        lay: needle,
    },
    Family {
        name: "triangle",
        description: "0, 1, 3, 6, 10: every jump is longer than the last",
        lay: |count, _| (0..count as u64).map(triangular).collect(),
    },
    Family {
        name: "cliff",
        description: "Solid, then one stone at 2^31 - 1",
        lay: cliff,
    },
    Family {
        name: "trap",
        description: "Solid, two stones that no frog leaves, then a far bank",
        lay: |count, _| extend_trap(solid(most_of(count)), count),
    },
    Family {
        name: "half-trap",
        description: "The same trap after half of the positions",
        lay: |count, random| extend_trap(half(most_of(count), random), count),
    },
    Family {
        name: "fan",
        description: "Solid, stones 16 apart that keep many speeds alive, then a miss",
        lay: |count, _| fan(count, 16),
    },
    Family {
        name: "wide-fan",
        description: "A fan whose spacing grows with the river",
        lay: |count, _| fan(count, (count.isqrt() as u64 / 2).max(16)),
    },
    Family {
        name: "periodic",
        description: "Solid, then three stones in every 50 positions, in a fixed pattern",
        lay: periodic,
    },
    Family {
        name: "forks",
        description: "A trail that keeps forking into trails of other speeds",
        lay: forks,
    },
    Family {
        name: "fork-fed",
        description: "Forked trails that bring many high speeds onto solid ground",
        lay: fork_fed,
    },
    Family {
        name: "planted",
        description: "A route that speeds up and slows down, among decoys",
        lay: planted,
    },
    Family {
        name: "near-miss",
        description: "A planted route whose last stones are moved a little; either verdict",
        lay: near_miss,
    },
];

impl Family {
    /// Every family. Later releases may add more. O(1).
    ///
    /// ```
    /// assert!(frog_jump::Family::all().iter().any(|family| family.name() == "trap"));
    /// ```
    pub fn all() -> &'static [Self] {
        FAMILIES
    }

    /// The family with this name, if there is one.
    ///
    /// ```
    /// assert!(frog_jump::Family::named("solid").is_some());
    /// assert!(frog_jump::Family::named("liquid").is_none());
    /// ```
    pub fn named(name: &str) -> Option<Self> {
        FAMILIES.iter().find(|family| family.name == name).copied()
    }

    /// The name that [`named`](Self::named) takes.
    ///
    /// ```
    /// assert_eq!(frog_jump::Family::named("fan").unwrap().name(), "fan");
    /// ```
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// One line on how the stones lie.
    ///
    /// ```
    /// let solid = frog_jump::Family::named("solid").unwrap();
    /// assert_eq!(solid.description(), "A stone at every position");
    /// ```
    pub fn description(&self) -> &'static str {
        self.description
    }

    /// A river of exactly `stone_count` stones, in O(n log n). The same seed gives the same river.
    ///
    /// Under 200 stones there may be no room for all that the description names.
    ///
    /// # Errors
    ///
    /// If `stone_count` is 0 or more than [`MAX_STONES`].
    ///
    /// ```
    /// let triangle = frog_jump::Family::named("triangle").unwrap();
    /// assert_eq!(triangle.river(5, 1)?.stones(), [0, 1, 3, 6, 10]);
    /// # Ok::<(), frog_jump::RiverError>(())
    /// ```
    pub fn river(&self, stone_count: usize, seed: u64) -> Result<River, RiverError> {
        if stone_count > MAX_STONES {
            return Err(RiverError::TooManyStones);
        }
        let mut stones = (self.lay)(stone_count.max(2), &mut Random::new(seed));
        stones.truncate(stone_count);
        River::new(stones)
    }
}

/// About the longest jump that can land on `position`.
fn top_speed(position: u64) -> u64 {
    (2 * position).isqrt()
}

fn triangular(jumps: u64) -> u64 {
    jumps * (jumps + 1) / 2
}

fn most_of(count: usize) -> usize {
    count * 9 / 10
}

fn edge(stones: &[u64]) -> u64 {
    stones[stones.len() - 1]
}

fn solid(count: usize) -> Vec<u64> {
    (0..count as u64).collect()
}

fn half(count: usize, random: &mut Random) -> Vec<u64> {
    // One frog is given a way across, or a third of all seeds would stop every frog early.
    let on_route = |position| position == triangular(top_speed(position));
    (0..)
        .filter(|&position| position < 64 || on_route(position) || random.chance(50))
        .take(count)
        .collect()
}

fn cliff(count: usize, _: &mut Random) -> Vec<u64> {
    let mut stones = solid(count - 1);
    stones.push(i32::MAX as u64);
    stones
}

fn extend_trail(
    mut stones: Vec<u64>,
    count: usize,
    mut jump: u64,
    random: &mut Random,
) -> Vec<u64> {
    while stones.len() < count {
        let start = edge(&stones);
        if jump > 3 && stones.len() + 2 < count && random.chance(50) {
            stones.push(start + random.within(1..jump));
        }
        stones.push(start + jump);
        jump = jump
            .saturating_add_signed(random.pick(&[-1, 0, 1, 1]))
            .max(1);
    }
    stones
}

fn needle(count: usize, random: &mut Random) -> Vec<u64> {
    let stones = solid(most_of(count));
    let jump = (top_speed(edge(&stones)) / 4).max(1);
    extend_trail(stones, count, jump, random)
}

fn extend_trap(mut stones: Vec<u64>, count: usize) -> Vec<u64> {
    let gap = (top_speed(edge(&stones)) * 9 / 10).max(4);
    let bait = edge(&stones) + gap;
    stones.extend([bait, bait + gap / 4]);
    let bank = edge(&stones) + gap;
    stones.extend((bank..).take(count.saturating_sub(stones.len())));
    stones
}

fn fan(count: usize, spacing: u64) -> Vec<u64> {
    let mut stones = solid(count / 2);
    let first = stones.len() as u64 / spacing + 1;
    stones.extend(
        (first..)
            .map(|multiple| multiple * spacing)
            .take(count - stones.len() - 1),
    );
    stones.push(edge(&stones) + spacing * 3 / 2 + 1);
    stones
}

fn periodic(count: usize, _: &mut Random) -> Vec<u64> {
    let run_up = count as u64 / 4 + 1;
    (0..)
        .filter(|&position| position < run_up || matches!(position % 50, 0 | 7 | 26))
        .take(count)
        .collect()
}

fn forks(count: usize, random: &mut Random) -> Vec<u64> {
    let most_frogs = count.isqrt() / 4 + 2;
    let mut stones = vec![0];
    // Each frog is where it lands next, and the jump that takes it there.
    let mut frogs = BTreeSet::from([(1_u64, 1_u64)]);
    while stones.len() < count
        && let Some((position, jump)) = frogs.pop_first()
    {
        if position > edge(&stones) {
            stones.push(position);
        }
        let branches = if frogs.len() + 1 < most_frogs && random.chance(10) {
            2
        } else {
            1
        };
        for _ in 0..branches {
            let next = jump
                .saturating_add_signed(random.pick(&[-1, 0, 1, 1]))
                .max(1);
            frogs.insert((position + next, next));
        }
    }
    stones
}

/// The most states that we know how to get: speeds near n^(2/3) on n/2 solid stones.
fn fork_fed(count: usize, _: &mut Random) -> Vec<u64> {
    let cube_root = (1..).take_while(|root| root * root * root <= count).count() as u64;
    let top = cube_root * cube_root;
    let bank = triangular(top);
    let mut stones: BTreeSet<u64> = (0..=top).map(triangular).collect();
    for speed in (1..top).rev().step_by(cube_root as usize) {
        if stones.len() + (bank / speed) as usize > count / 2 {
            break;
        }
        stones.extend((triangular(speed)..bank).step_by(speed as usize));
    }
    stones.into_iter().chain(bank + 1..).take(count).collect()
}

fn planted(count: usize, random: &mut Random) -> Vec<u64> {
    let decoy_percent = random.pick(&[15, 35, 60]);
    let mut stones = vec![0];
    let mut jump = 1_u64;
    let mut drift = 1;
    while stones.len() < count {
        let landing = edge(&stones) + jump;
        while edge(&stones) + 1 < landing
            && stones.len() + 1 < count
            && random.chance(decoy_percent)
        {
            stones.push(random.within(edge(&stones) + 1..landing));
        }
        stones.push(landing);
        if jump == 1 || random.chance(15) {
            drift = if jump == 1 {
                1
            } else {
                random.pick(&[-1, 1, 1])
            };
        }
        jump = jump
            .saturating_add_signed(random.pick(&[-1, 0, 1, drift, drift, drift]))
            .max(1);
    }
    stones
}

fn near_miss(count: usize, random: &mut Random) -> Vec<u64> {
    let mut stones = planted(count, random);
    let moved = random.within(1..(count as u64 / 3).max(1) + 1) as usize;
    let shift = random.within(1..4);
    stones[count - moved..]
        .iter_mut()
        .for_each(|position| *position += shift);
    stones
}
