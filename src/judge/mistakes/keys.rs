//! The ways in which people fold a stone and a jump into one key.

#[derive(Clone, Copy, Debug)]
pub struct Key {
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
    jump_first: true,
    ..STONE
};
pub const SUMS: [Key; 2] = [
    Key {
        by_position: true,
        jump_first: false,
        fold: Fold::Plus(1),
    },
    Key {
        fold: Fold::Plus(1),
        ..STONE
    },
];

fn in_every_way(fold: Fold) -> [Key; 4] {
    [0, 1, 2, 3].map(|way| Key {
        by_position: way & 1 > 0,
        jump_first: way & 2 > 0,
        fold,
    })
}

pub fn joined() -> [Key; 4] {
    in_every_way(Fold::Digits)
}

pub fn longer() -> impl Iterator<Item = Key> {
    let added = [
        10, 31, 100, 256, 1_000, 1_001, 1_024, 1_100, 2_000, 2_001, 2_048, 10_000,
    ]
    .map(Fold::Plus);
    let shifted = [256, 512, 1_024, 2_048]
        .into_iter()
        .flat_map(|by| [Fold::Or(by), Fold::Xor(by)]);
    joined().into_iter().chain(
        [Fold::Product]
            .into_iter()
            .chain(added)
            .chain(shifted)
            .flat_map(in_every_way),
    )
}

impl Key {
    pub fn of(self, stones: &[u64], stone: usize, jump: u64) -> u64 {
        let stone = if self.by_position {
            stones[stone]
        } else {
            stone as u64
        };
        let (first, second) = if self.jump_first {
            (jump, stone)
        } else {
            (stone, jump)
        };
        match self.fold {
            Fold::FirstAlone => first,
            Fold::Product => first.wrapping_mul(second),
            Fold::Digits => first
                .wrapping_mul(10_u64.pow(second.max(1).ilog10() + 1))
                .wrapping_add(second),
            Fold::Plus(by) => first.wrapping_mul(by).wrapping_add(second),
            Fold::Or(by) => first.wrapping_mul(by) | second,
            Fold::Xor(by) => first.wrapping_mul(by) ^ second,
        }
    }
}
