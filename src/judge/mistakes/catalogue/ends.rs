//! Mistakes in when to stop, and in what to return.

use super::*;

pub fn of_the_ends() -> Vec<Mistake> {
    let ending = |is_across: fn(i64, &[u64]) -> bool| {
        let rule = |position: i64, k: i64| {
            Vec::from_iter(
                forward(k - 1..=k + 1)
                    .into_iter()
                    .map(|jump| (position + jump, jump)),
            )
        };
        [false, true].map(|checks_first| {
            returns(move |stones| {
                (stones[1] == 1 || !checks_first)
                    && under_rule(stones, (0, 0), rule, |position| is_across(position, stones))
            })
        })
    };
    // For which answers the result is lost: false, true, or both.
    let losing = |instead: fn(bool) -> Behaviour| {
        [[true, true], [true, false], [false, true]]
            .into_iter()
            .flat_map(move |lost| {
                [false, true].map(|checks_first| {
                    behaves(move |stones| match crosses_from(stones, 0) {
                        answer
                            if lost[usize::from(answer)] && (stones[1] == 1 || !checks_first) =>
                        {
                            instead(answer)
                        }
                        answer => Returns(answer),
                    })
                })
            })
    };
    let refusing = |is_refused: fn(&[u64], usize) -> bool| {
        returns(move |stones| {
            !(1..stones.len()).any(|stone| is_refused(stones, stone)) && crosses_from(stones, 0)
        })
    };
    vec![
        mistake(
            (
                "returns_nothing",
                "is missing a return, and so returns nothing",
            ),
            losing(|_| ReturnsNothing),
        ),
        mistake(
            (
                "not_a_boolean",
                "has the right idea, but returns a number, a string or a collection in place of true or false",
            ),
            losing(ReturnsOther),
        ),
        mistake(
            (
                "always_false",
                "never finds the last stone: it says false on every river",
            ),
            [returns(|_| false)],
        ),
        mistake(
            ("inverted", "gives the opposite answer on every river"),
            [returns(|stones| !crosses_from(stones, 0))],
        ),
        mistake(
            (
                "overshoots",
                "counts a jump past the last stone as crossing",
            ),
            ending(|position, stones| position >= last(stones)),
        ),
        mistake(
            ("stops_one_short", "stops at the last stone but one"),
            ending(|position, stones| position == stones[stones.len() - 2] as i64),
        ),
        mistake(
            (
                "two_stones",
                "misses the case of two stones, where the first jump is also the last",
            ),
            [returns(|stones| {
                stones.len() > 2 && crosses_from(stones, 0)
            })],
        ),
        mistake(
            (
                "refuses_early",
                "rules out a gap, a jump or a position as too great, though a frog that keeps speeding up can reach it",
            ),
            [
                refusing(|stones, at| at > 1 && stones[at] - stones[at - 1] >= at as u64),
                refusing(|stones, at| at > 1 && stones[at] > 2 * stones[at - 1]),
                refusing(|stones, at| at > 2 && stones[at] >= 2 * stones[at - 1]),
                refusing(|stones, at| stones[at] >= (stones.len() * (stones.len() - 1) / 2) as u64),
            ],
        ),
    ]
}
