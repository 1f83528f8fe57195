//! Mistakes in the search: jumps that the rule allows, and that are never tried.

use super::{Mistake, Model, returns};
use crate::check::judge::mistakes::models::{
    Arrivals, Frog, LONGEST_FIRST, ORDERS, Order, SHORTEST_FIRST, START, forward,
    has_no_hopeless_gap, is_stone, landings, last_position, under_rule,
};
use crate::check::judge::rivers::river;
use crate::puzzle::table::Table;

pub fn mistakes() -> Vec<Mistake> {
    vec![
        greedy(),
        gives_up_at_a_stone(),
        stops_at_a_slow_stone(),
        next_stones_only(),
        stops_at_water(),
        gaps_alone(),
    ]
}

fn greedy() -> Mistake {
    let hint = "is greedy: it takes one jump from each stone and never goes back";
    let mut models = Vec::new();
    for order in ORDERS.into_iter().rev() {
        models.push(returns(move |stones| takes_first_landing(stones, order)));
    }
    Mistake::new("greedy", hint, models)
}

fn takes_first_landing(stones: &[u64], order: Order) -> bool {
    let mut state = START;
    while let Some(landing) = landings(stones, state, order).next() {
        state = landing;
    }
    state.is_across(stones)
}

fn gives_up_at_a_stone() -> Mistake {
    let hint = "gives up at a stone that it cannot reach, though the frog could jump over it";
    let models = vec![
        returns(|stones| first_unreached(&table_of(stones)).is_none()),
        returns(breaks_at_an_unreached_stone),
    ];
    Mistake::new("gives_up_at_a_stone", hint, models)
}

/// It leaves its loop there, but a jump from an earlier stone may have reached the last one.
fn breaks_at_an_unreached_stone(stones: &[u64]) -> bool {
    let table = table_of(stones);
    let Some(unreached) = first_unreached(&table) else {
        return true;
    };
    let last = stones.len() - 1;
    let is_from_an_earlier_stone = |jump: &u64| stones[last] - jump < stones[unreached];
    table.arrivals(last).iter().any(is_from_an_earlier_stone)
}

fn table_of(stones: &[u64]) -> Table {
    Table::of(&river(stones.iter().copied()))
}

fn first_unreached(table: &Table) -> Option<usize> {
    (0..table.stones().len()).find(|&stone| table.states_on(stone).len() == 0)
}

fn stops_at_a_slow_stone() -> Mistake {
    let hint = "stops looking back at the first stone that is too slow, though an earlier one may \
                be faster";
    let mut models = Vec::new();
    for skips_unreached in [false, true] {
        models.push(returns(move |stones| looks_back(stones, skips_unreached)));
    }
    Mistake::new("stops_at_a_slow_stone", hint, models)
}

/// Finds each stone's arrivals from the stones before it, as far back as one that is too slow.
fn looks_back(stones: &[u64], skips_unreached: bool) -> bool {
    let mut table = vec![Arrivals::new(); stones.len()];
    table[0].insert(0);
    for to in 1..stones.len() {
        for from in (0..to).rev() {
            if skips_unreached && table[from].is_empty() {
                continue;
            }
            let jump = stones[to] - stones[from];
            let fastest = table[from].last().unwrap_or(&0);
            if jump > fastest + 1 {
                break;
            }
            let is_allowed = table[from].range(jump - 1..=jump + 1).next().is_some();
            if is_allowed {
                table[to].insert(jump);
            }
        }
    }
    !table[stones.len() - 1].is_empty()
}

fn next_stones_only() -> Mistake {
    let hint = "looks only at the next stone or few, though the frog may jump over any number";
    let models = vec![looking_ahead(1), looking_ahead(2), looking_ahead(3)];
    Mistake::new("next_stones_only", hint, models)
}

fn looking_ahead(stone_count: usize) -> Model {
    trying(move |stones, frog| {
        let next = stones.partition_point(|&position| position as i64 <= frog.position);
        let mut jumps = Vec::new();
        for &position in stones[next..].iter().take(stone_count) {
            let jump = position as i64 - frog.position;
            if jump.abs_diff(frog.arrival) <= 1 {
                jumps.push(jump);
            }
        }
        jumps
    })
}

fn stops_at_water() -> Mistake {
    let hint = "gives up on a stone at the first jump that ends in water, though another may land";
    let models = vec![until_water(SHORTEST_FIRST), until_water(LONGEST_FIRST)];
    Mistake::new("stops_at_water", hint, models)
}

fn until_water(order: Order) -> Model {
    trying(move |stones, frog| {
        let jumps = forward(order.map(|change| frog.arrival + change));
        let lands = |jump: &i64| is_stone(stones, frog.position + jump);
        jumps.into_iter().take_while(lands).collect()
    })
}

/// Right, but that it tries only these jumps from each stone.
fn trying(jumps_from: impl Fn(&[u64], Frog) -> Vec<i64> + 'static) -> Model {
    returns(move |stones| {
        let jumps = |frog| jumps_from(stones, frog);
        let is_across = |position| position == last_position(stones);
        under_rule(stones, Frog::AT_THE_START, jumps, is_across)
    })
}

fn gaps_alone() -> Mistake {
    let hint = "looks only at the width of each gap, and not at the speeds that can reach it";
    Mistake::new("gaps_alone", hint, vec![returns(has_no_hopeless_gap)])
}
