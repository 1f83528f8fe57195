//! Mistakes in which jumps are tried.

use super::*;

pub fn of_the_search() -> Vec<Mistake> {
    let looking_ahead = |most: usize| {
        returns(move |stones| {
            let rule = |position: i64, k: i64| {
                let ahead = stones
                    .iter()
                    .map(|&to| to as i64)
                    .filter(|&to| to > position)
                    .take(most);
                ahead
                    .map(|to| (to, to - position))
                    .filter(|(_, jump)| jump.abs_diff(k) <= 1)
                    .collect()
            };
            under_rule(stones, (0, 0), rule, |position| position == last(stones))
        })
    };
    let until_water = |order: [i64; 3]| {
        returns(move |stones| {
            let rule = |position: i64, k: i64| {
                let landings = forward(order.map(|change| k + change))
                    .into_iter()
                    .map(|jump| (position + jump, jump));
                landings
                    .take_while(|landing| models::is_stone(stones, landing.0))
                    .collect()
            };
            under_rule(stones, (0, 0), rule, |position| position == last(stones))
        })
    };
    let gaps_alone =
        |stones: &[u64]| (1..stones.len()).all(|at| stones[at] - stones[at - 1] <= at as u64);
    let reaches_all = |stones: &[u64]| {
        models::arrivals(stones, 0, BTreeSet::clone)
            .iter()
            .all(|jumps| !jumps.is_empty())
    };
    vec![
        mistake(
            ("greedy", "is greedy: it takes one jump from each stone and never goes back"),
            ORDERS.into_iter().rev().map(|order| returns(move |stones| models::greedy(stones, order))),
        )
        .taught("Being greedy", "Neither the longest jump nor the shortest is always right. The search must go back and try the others."),
        mistake(("gives_up_at_a_stone", "gives up at a stone that it cannot reach, though the frog could jump over it"), [returns(reaches_all)])
            .taught("Giving up at a stone that nothing reaches", "The frog need not visit every stone. It may jump over one that it could never land on."),
        mistake(
            ("stops_at_a_slow_stone", "stops looking back at the first stone that is too slow, though an earlier one may be faster"),
            [false, true].map(|skips| returns(move |stones| models::stops_at_slow_stone(stones, skips))),
        ),
        mistake(("next_stones_only", "looks only at the next stone or few, though the frog may jump over any number"), [1, 2, 3].map(looking_ahead)),
        mistake(("stops_at_water", "gives up on a stone at the first jump that ends in water, though another may land"), [[-1, 0, 1], [1, 0, -1]].map(until_water)),
        mistake(("gaps_alone", "looks only at the width of each gap, and not at the speeds that can reach it"), [returns(gaps_alone)]),
    ]
}
