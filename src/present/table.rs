//! The plain method's table, built from the library's trace for `explain` and the page.

use crate::{Outcome, River};

pub struct Table {
    /// For each stone, the jumps that land on it, shortest first.
    pub arrivals: Vec<Vec<u64>>,
    /// For each stone, the jumps from it that land and the index of the stone they land on.
    pub landings: Vec<Vec<(u64, usize)>>,
}

impl Table {
    /// Sweeps the first `stone_count` stones, and holds only their rows.
    pub fn of(river: &River, stone_count: usize) -> Self {
        let stones = river.stones();
        let index_of = |position| stones.partition_point(|&stone| stone < position);
        let mut table =
            Self { arrivals: vec![Vec::new(); stone_count], landings: vec![Vec::new(); stone_count] };
        table.arrivals[0].push(0);
        let steps = river.trace().take_while(|step| step.stone <= stones[stone_count - 1]);
        for step in steps.filter(|step| step.outcome == Outcome::Lands) {
            let target = index_of(step.stone + step.jump);
            table.landings[index_of(step.stone)].push((step.jump, target));
            if let Some(arrivals) = table.arrivals.get_mut(target) {
                arrivals.push(step.jump);
            }
        }
        table.arrivals.iter_mut().for_each(|arrivals| arrivals.reverse());
        table
    }

    /// For each stone, the arrivals from which the last stone can be reached. Needs the whole table.
    pub fn winning_arrivals(&self) -> Vec<Vec<u64>> {
        let mut winning = self.arrivals.clone();
        for stone in (0..winning.len() - 1).rev() {
            let wins = |&&(jump, target): &&(u64, usize)| winning[target].binary_search(&jump).is_ok();
            let good_jumps: Vec<u64> =
                self.landings[stone].iter().filter(wins).map(|landing| landing.0).collect();
            winning[stone].retain(|&arrival| good_jumps.iter().any(|jump| jump.abs_diff(arrival) <= 1));
        }
        winning
    }
}
