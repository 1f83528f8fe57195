//! The ways in which people fold a stone and a jump into one key.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::models::State;
use crate::puzzle::table::Table;

#[derive(Clone, Copy, Debug)]
pub struct Key {
    /// Whether a stone stands for its position, and not for its index.
    by_position: bool,
    jump_first: bool,
    fold: Fold,
}

/// How the first part and the second are put together.
#[derive(Clone, Copy, Debug)]
enum Fold {
    FirstAlone,
    Product,
    Digits,
    /// The first times this, and then the second added, or'ed in, or xor'ed in.
    Plus(u64),
    Or(u64),
    Xor(u64),
    /// The first shifted by so many bits, and the second or'ed in, all in 32 bits.
    Wrapping(u32),
}

pub const STONE: Key = Key {
    by_position: false,
    jump_first: false,
    fold: Fold::FirstAlone,
};
pub const JUMP: Key = Key {
    by_position: false,
    jump_first: true,
    fold: Fold::FirstAlone,
};
pub const POSITION_PLUS_JUMP: Key = Key {
    by_position: true,
    jump_first: false,
    fold: Fold::Plus(1),
};
pub const INDEX_PLUS_JUMP: Key = Key {
    by_position: false,
    jump_first: false,
    fold: Fold::Plus(1),
};

const MULTIPLIERS: [u64; 12] = [
    10, 31, 100, 256, 1_000, 1_001, 1_024, 1_100, 2_000, 2_001, 2_048, 10_000,
];
/// Shifts by 8 to 11 bits, as multipliers.
const SHIFTS: [u64; 4] = [256, 512, 1_024, 2_048];
/// Shifts that leave room for any index or jump, but not for any position.
const WIDE_SHIFTS: RangeInclusive<u32> = 12..=20;

fn in_every_way(fold: Fold) -> Vec<Key> {
    let mut keys = Vec::new();
    for jump_first in [false, true] {
        for by_position in [false, true] {
            keys.push(Key {
                by_position,
                jump_first,
                fold,
            });
        }
    }
    keys
}

/// The digits of both parts, with nothing between them.
pub fn joined() -> Vec<Key> {
    in_every_way(Fold::Digits)
}

/// Keys that may hold on every short river.
pub fn longer() -> Vec<Key> {
    let mut keys = joined();
    keys.extend(in_every_way(Fold::Product));
    for multiplier in MULTIPLIERS {
        keys.extend(in_every_way(Fold::Plus(multiplier)));
    }
    for shift in SHIFTS {
        keys.extend(in_every_way(Fold::Or(shift)));
        keys.extend(in_every_way(Fold::Xor(shift)));
    }
    keys.extend(widely_shifted());
    keys
}

/// A position and a jump, with either one shifted by 12 to 20 bits.
pub fn widely_shifted() -> Vec<Key> {
    let key = |jump_first, fold| Key {
        by_position: true,
        jump_first,
        fold,
    };
    let mut keys = Vec::new();
    for bits in WIDE_SHIFTS {
        // A jump fits below the position, so here `+` and `^` do just what `|` does.
        keys.push(key(false, Fold::Wrapping(bits)));
        // A shifted jump still fits in 32 bits, so these never wrap.
        for fold in [Fold::Or, Fold::Plus, Fold::Xor] {
            keys.push(key(true, fold(1 << bits)));
        }
    }
    keys
}

/// The [`longer`] keys that two states of this river share. No other can lose a route on it, so
/// this saves trying each of those in every way to search.
pub fn shared_on(table: &Table) -> Vec<Key> {
    let stones = table.stones();
    let as_state = |state| State {
        stone: table.stone(state),
        arrival: table.arrival(state),
    };
    let states: Vec<State> = (0..table.state_count()).map(as_state).collect();
    let mut keys = longer();
    keys.retain(|key| {
        let distinct: HashSet<u64> = states.iter().map(|&state| key.of(stones, state)).collect();
        distinct.len() < states.len()
    });
    keys
}

impl Key {
    pub fn of(self, stones: &[u64], state: State) -> u64 {
        let stone = if self.by_position {
            stones[state.stone]
        } else {
            state.stone as u64
        };
        if self.jump_first {
            self.fold.apply(state.arrival, stone)
        } else {
            self.fold.apply(stone, state.arrival)
        }
    }
}

impl Fold {
    fn apply(self, first: u64, second: u64) -> u64 {
        match self {
            Self::FirstAlone => first,
            Self::Product => first.wrapping_mul(second),
            Self::Digits => {
                let digits = second.max(1).ilog10() + 1;
                first.wrapping_mul(10_u64.pow(digits)).wrapping_add(second)
            }
            Self::Plus(by) => first.wrapping_mul(by).wrapping_add(second),
            Self::Or(by) => first.wrapping_mul(by) | second,
            Self::Xor(by) => first.wrapping_mul(by) ^ second,
            Self::Wrapping(bits) => u64::from((first as u32) << bits) | second,
        }
    }
}
