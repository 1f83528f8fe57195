//! Mistakes in what is remembered, and where.

use super::*;

pub fn of_the_memory() -> Vec<Mistake> {
    let one_jump = [
        keeping(|jumps| jumps.first().into_iter().copied().collect()),
        keeping(|jumps| jumps.last().into_iter().copied().collect()),
    ];
    let least_and_greatest = [
        keeping(|jumps| {
            jumps
                .first()
                .zip(jumps.last())
                .into_iter()
                .flat_map(|(&least, &greatest)| least..=greatest)
                .collect()
        }),
        keeping(|jumps| {
            jumps
                .first()
                .into_iter()
                .chain(jumps.last())
                .copied()
                .collect()
        }),
    ];
    let square = (0..8).map(|ways: u8| {
        behaves(move |stones| models::square_table(stones, [1, 2, 4].map(|way| ways & way > 0)))
    });
    vec![
        mistake(("stone_without_jump", "remembers the stone but not the jump that reached it"), keyed(keys::STONE).chain(one_jump))
            .taught("Remembering only the stone", "A stone can be a dead end at one speed and the way across at another. The memo's key must hold the jump too."),
        mistake(("jump_without_stone", "remembers the jump but not the stone, in its memo's key"), keyed(keys::JUMP)),
        mistake(SHARED_KEY, keys::SUMS.into_iter().flat_map(keyed))
            .taught("A key that two states share", "Stone + jump is the same for 5 and 2 as for 6 and 1, so one state passes for another. Use the pair as the key."),
        mistake(("least_and_greatest", "keeps only the least and the greatest jump for each stone"), least_and_greatest)
            .taught("Keeping only the least and the greatest jump", "The arrivals on a stone are not a range. With 2 and 5, neither 3 nor 4 need be possible."),
        mistake(TABLE_BY_COUNT, square)
            .taught("A table of n by n", "With n stones a jump can be n − 1, so looking at k + 1 needs a column n. Make the table one wider."),
    ]
}
