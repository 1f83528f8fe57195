//! Mistakes in the rule: which jumps the frog may make.

use super::*;

pub fn of_the_rule() -> Vec<Mistake> {
    let first_jump = [
        returns(|stones| crosses_from(&stones[1..], 1)),
        returns(|stones| crosses_from(&stones[1..], stones[1])),
        returns(|stones| crosses_from(stones, 1)),
    ];
    // Not a search that tries 0 before 1 from the start: it never returns, as any endless recursion would not.
    let zero = (ORDERS
        .map(|order| (1, order))
        .into_iter()
        .chain([(0, [1, 0, -1]), (0, [1, -1, 0])]))
    .map(|(start, order)| behaves(move |stones| models::allows_zero(stones, start, order)));
    let by_index = |stones: &[u64]| crosses_from(&Vec::from_iter(0..stones.len() as u64), 0);
    vec![
        mistake(("first_jump", "does not check that the first jump is 1"), first_jump)
            .taught("Not checking the first jump", "The first jump must be exactly 1. Starting on the second stone, or as if after a jump of 1, lets the frog take a 2."),
        mistake(("jump_of_zero", "allows a jump of 0, and so never stops"), zero)
            .taught("Allowing a jump of 0", "After a jump of 1, k − 1 is 0. That lands on the same stone, and the search calls itself for ever."),
        mistake(("never_slows", "never tries a jump of k - 1"), [jumping(|k| vec![k, k + 1])]),
        mistake(("never_repeats", "never tries a jump of k, only k - 1 and k + 1"), [jumping(|k| forward([k - 1, k + 1]))]),
        mistake(
            ("other_jumps", "allows jumps other than k - 1, k and k + 1"),
            [
                jumping(|k| forward(k - 1..=k + 2)),
                jumping(|k| forward(k - 2..=k + 1)),
                jumping(|k| forward(k - 2..=k + 2)),
                jumping(|k| forward(k..=k + 2)),
                jumping(|k| forward(1..=k + 1)),
            ],
        ),
        mistake(
            ("ignores_the_gaps", "says true whatever the gaps are, as if a jump were counted in stones and not in distance"),
            [returns(by_index), returns(move |stones| stones[1] == 1 && by_index(stones))],
        ),
    ]
}
