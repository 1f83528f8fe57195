//! The ways in which people fold a stone and a jump into one key.

use super::models::State;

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
        }
    }
}
