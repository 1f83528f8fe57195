//! Small models of the known mistakes. Each behaves as a solution with that one mistake does.

use std::collections::{BTreeSet, HashSet, VecDeque};

/// What a call does, as far as it can be told from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Returns(bool),
    ReturnsNothing,
    OutOfRange,
    EndlessRecursion,
    /// Runs out of time or memory, or fails to allocate.
    TooBig,
    Other,
}

use Behaviour::{EndlessRecursion, OutOfRange, Returns, ReturnsNothing, TooBig};

type Model = Box<dyn Fn(&[u64]) -> Behaviour>;

pub struct Mistake {
    /// Completes "a solution that …".
    pub description: String,
    /// The ways in which people write it.
    pub models: Vec<Model>,
}

/// Changes of speed, in the order in which a solution tries them.
type Order = [i64; 3];
const ORDERS: [Order; 6] = [[-1, 0, 1], [-1, 1, 0], [0, -1, 1], [0, 1, -1], [1, -1, 0], [1, 0, -1]];

fn mistake(description: &str, models: Vec<Model>) -> Mistake {
    Mistake { description: description.to_owned(), models }
}

fn returns(model: impl Fn(&[u64]) -> bool + 'static) -> Model {
    Box::new(move |stones| Returns(model(stones)))
}

fn in_each_order(model: fn(&[u64], Order) -> bool) -> Vec<Model> {
    ORDERS.into_iter().map(|order| returns(move |stones| model(stones, order))).collect()
}

/// The mistakes that show on a few stones.
pub fn small_mistakes() -> Vec<Mistake> {
    let first_gap = |stones: &[u64]| stones[1] - stones[0];
    let mut by_stone = [depth_first_by_stone, breadth_first_by_stone]
        .map(in_each_order)
        .into_iter()
        .flatten()
        .collect::<Vec<_>>();
    by_stone.push(returns(|stones| crosses(stones, |jumps| jumps.first().into_iter().copied().collect())));
    by_stone.push(returns(|stones| crosses(stones, |jumps| jumps.last().into_iter().copied().collect())));
    vec![
        mistake(
            "does not check that the first jump is 1",
            vec![
                returns(|stones| crosses_from(&stones[1..], 1)),
                returns(move |stones| crosses_from(&stones[1..], first_gap(stones))),
                returns(|stones| crosses_from(stones, 1)),
            ],
        ),
        mistake(
            "allows a jump of 0, and so never stops",
            // Not a search that tries 0 before 1 from the start: it never returns, as any endless recursion would not.
            (ORDERS.map(|order| (1, order)).into_iter().chain([(0, [1, 0, -1]), (0, [1, -1, 0])]))
                .map(|(start, order)| -> Model { Box::new(move |stones| allows_zero(stones, start, order)) })
                .collect(),
        ),
        mistake(
            "is missing a return, and so returns nothing",
            [[true, true], [true, false], [false, true]]
                .map(|lost| -> Model { Box::new(move |stones| loses_result(stones, lost)) })
                .into(),
        ),
        mistake(
            "reads past the end of an n x n table, at jump k + 1",
            (0..8)
                .map(|ways: u8| -> Model {
                    Box::new(move |stones| square_table(stones, [1, 2, 4].map(|way| ways & way > 0)))
                })
                .collect(),
        ),
        mistake("remembers the stone but not the jump that reached it", by_stone),
        mistake(
            "gives up at a stone that it cannot reach, though the frog could jump over it",
            vec![returns(|stones| {
                arrivals(stones, 0, BTreeSet::clone).iter().all(|jumps| !jumps.is_empty())
            })],
        ),
        mistake(
            "stops looking back at the first stone that is too slow, though an earlier one may be faster",
            [false, true].map(|skips| returns(move |stones| stops_at_slow_stone(stones, skips))).into(),
        ),
        mistake("is greedy: it takes one jump from each stone and never goes back", in_each_order(greedy)),
        mistake(
            "keeps only the least and the greatest jump for each stone",
            vec![
                returns(|stones| {
                    crosses(stones, |jumps| {
                        jumps
                            .first()
                            .zip(jumps.last())
                            .into_iter()
                            .flat_map(|(&least, &greatest)| least..=greatest)
                            .collect()
                    })
                }),
                returns(|stones| {
                    crosses(stones, |jumps| jumps.first().into_iter().chain(jumps.last()).copied().collect())
                }),
            ],
        ),
    ]
}

pub fn capped(longest: u64) -> Mistake {
    let within = move |stones: &[u64]| crosses(stones, |jumps| jumps.range(..=longest).copied().collect());
    mistake(
        &format!("caps jumps at {longest}, though on 2,000 stones they reach 1999"),
        vec![returns(within)],
    )
}

pub fn sized_by_position() -> Mistake {
    let model = |checks_first: bool| -> Model {
        Box::new(move |stones| match stones {
            [.., (1_000_000_000..)] if stones[1] == 1 || !checks_first => TooBig,
            _ => Returns(crosses_from(stones, 0)),
        })
    };
    mistake(
        "sizes a table or a loop by position, though positions reach 2^31 - 1",
        vec![model(false), model(true)],
    )
}

fn index_of(stones: &[u64], position: u64) -> Option<usize> {
    stones.binary_search(&position).ok()
}

/// The stones that can be reached from a state, with the jump to each.
fn landings(
    stones: &[u64],
    (stone, arrival): (usize, u64),
    order: Order,
) -> impl Iterator<Item = (usize, u64)> {
    let jumps = order
        .into_iter()
        .filter_map(move |change| arrival.checked_add_signed(change))
        .filter(|&jump| jump > 0);
    jumps.filter_map(move |jump| Some((index_of(stones, stones[stone] + jump)?, jump)))
}

/// The plain method, but each stone's arrivals pass through `keep` before they are used.
fn arrivals(
    stones: &[u64],
    first: u64,
    keep: impl Fn(&BTreeSet<u64>) -> BTreeSet<u64>,
) -> Vec<BTreeSet<u64>> {
    let mut table = vec![BTreeSet::new(); stones.len()];
    table[0].insert(first);
    for stone in 0..stones.len() {
        table[stone] = keep(&table[stone]);
        for arrival in table[stone].clone() {
            for (target, jump) in landings(stones, (stone, arrival), ORDERS[0]) {
                table[target].insert(jump);
            }
        }
    }
    table
}

fn crosses(stones: &[u64], keep: impl Fn(&BTreeSet<u64>) -> BTreeSet<u64>) -> bool {
    !arrivals(stones, 0, keep)[stones.len() - 1].is_empty()
}

fn crosses_from(stones: &[u64], first: u64) -> bool {
    !arrivals(stones, first, BTreeSet::clone)[stones.len() - 1].is_empty()
}

fn depth_first_by_stone(stones: &[u64], order: Order) -> bool {
    let (mut seen, mut stack) = (HashSet::new(), vec![(0, 0)]);
    while let Some(state) = stack.pop() {
        if seen.insert(state.0) {
            stack.extend(Vec::from_iter(landings(stones, state, order)).into_iter().rev());
        }
    }
    seen.contains(&(stones.len() - 1))
}

fn breadth_first_by_stone(stones: &[u64], order: Order) -> bool {
    let (mut seen, mut queue) = (HashSet::from([0]), VecDeque::from([(0, 0)]));
    while let Some(state) = queue.pop_front() {
        queue.extend(landings(stones, state, order).filter(|landing| seen.insert(landing.0)));
    }
    seen.contains(&(stones.len() - 1))
}

fn greedy(stones: &[u64], order: Order) -> bool {
    std::iter::successors(Some((0, 0)), |&state| landings(stones, state, order).next())
        .any(|state| state.0 == stones.len() - 1)
}

/// A search from stone `start`, whose memo is written only on the way back.
fn allows_zero(stones: &[u64], start: usize, order: Order) -> Behaviour {
    if stones[start] != start as u64 {
        return Returns(false);
    }
    let (mut seen, mut stack) = (HashSet::new(), vec![(start, start as u64)]);
    let mut is_first = true;
    while let Some((stone, arrival)) = stack.pop() {
        if stone == stones.len() - 1 {
            return Returns(true);
        }
        if arrival == 0 && !is_first {
            return EndlessRecursion;
        }
        is_first = false;
        if seen.insert((stone, arrival)) {
            let jumps = order.into_iter().rev().filter_map(|change| arrival.checked_add_signed(change));
            stack.extend(jumps.filter_map(|jump| Some((index_of(stones, stones[stone] + jump)?, jump))));
        }
    }
    Returns(false)
}

/// `lost` says whether the return is missing for false, and for true.
fn loses_result(stones: &[u64], lost: [bool; 2]) -> Behaviour {
    let answer = crosses_from(stones, 0);
    if lost[usize::from(answer)] { ReturnsNothing } else { Returns(answer) }
}

/// Looks back from each stone. `reads_all` is `|` where others write `||`.
fn square_table(stones: &[u64], [checks_gaps, breaks_early, reads_all]: [bool; 3]) -> Behaviour {
    let count = stones.len();
    if checks_gaps && (1..count).any(|stone| stones[stone] - stones[stone - 1] > stone as u64) {
        return Returns(false);
    }
    let mut table = HashSet::from([(0, 0)]);
    for to in 1..count {
        let longest = |from: usize| if breaks_early { from + 1 } else { count - 1 } as u64;
        for from in (0..to).rev().take_while(|&from| stones[to] - stones[from] <= longest(from)) {
            let jump = stones[to] - stones[from];
            let slower = table.contains(&(from, jump - 1)) || table.contains(&(from, jump));
            if jump + 1 == count as u64 && (reads_all || !slower) {
                return OutOfRange;
            }
            if slower || table.contains(&(from, jump + 1)) {
                table.insert((to, jump));
            }
        }
    }
    Returns(table.iter().any(|state| state.0 == count - 1))
}

fn stops_at_slow_stone(stones: &[u64], skips_unreached: bool) -> bool {
    let mut table = vec![BTreeSet::from([0])];
    for to in 1..stones.len() {
        let earlier = (0..to).rev().filter(|&from| !skips_unreached || !table[from].is_empty());
        let jumps = earlier.map(|from| (stones[to] - stones[from], &table[from]));
        let fast_enough = jumps.take_while(|(jump, arrivals)| *jump <= arrivals.last().unwrap_or(&0) + 1);
        let landed =
            fast_enough.filter(|(jump, arrivals)| arrivals.range(jump - 1..=jump + 1).next().is_some());
        table.push(landed.map(|(jump, _)| jump).collect());
    }
    !table[stones.len() - 1].is_empty()
}
