//! What differs between a river that a solution fails and one that it gets right, in the puzzle's words.

use super::table::Table;
use super::words::listed;
use crate::River;

/// Past this many stones the arrivals are not worked out.
const MOST_STONES: usize = 5_000;

pub fn contrast(failing: &River, right: &River) -> String {
    let only_in = |one: &River, other: &River| {
        Vec::from_iter(
            one.stones()
                .iter()
                .copied()
                .filter(|stone| other.stones().binary_search(stone).is_err()),
        )
    };
    let (gone, added) = (only_in(failing, right), only_in(right, failing));
    let stones = |positions: &[u64]| {
        format!(
            "stone{} at {}",
            if positions.len() > 1 { "s" } else { "" },
            listed(positions, "and")
        )
    };
    let change = match (&gone[..], &added[..]) {
        (_, []) => format!("Without the {}", stones(&gone)),
        ([], _) => format!("With the {} added", stones(&added)),
        _ => format!(
            "With the {} in place of {}",
            stones(&added),
            listed(&gone, "and")
        ),
    };
    let mut sentences = vec![format!("{change} you get it right.")];
    if failing.stones().len().max(right.stones().len()) <= MOST_STONES {
        let (here, there) = (Table::of(failing), Table::of(right));
        match (&gone[..], &added[..]) {
            (&[stone], []) => sentences.push(effect_of(stone, &here, &there)),
            ([], &[stone]) => sentences.push(effect_of(stone, &there, &here)),
            _ => {
                sentences.extend(gone.last().map(|&stone| arrivals_on(stone, &here)));
                sentences.extend(added.last().map(|&stone| arrivals_on(stone, &there)));
            }
        }
    }
    if failing.can_cross() != right.can_cross() {
        sentences.push(format!("There the answer is {}.", right.can_cross()));
    }
    sentences.join(" ")
}

/// What one stone does: the first arrival elsewhere that needs it, or else its own.
fn effect_of(stone: u64, with: &Table, without: &Table) -> String {
    let gain = |(index, &position): (usize, &u64)| {
        let (all, others) = (
            with.arrivals(with.stone_at(position)?),
            without.arrivals(index),
        );
        let gained = Vec::from_iter(
            all.into_iter()
                .filter(|jump| others.binary_search(jump).is_err()),
        );
        let besides = if others.is_empty() {
            ", and nothing else does".to_owned()
        } else {
            format!(" as well as {}", listed(&others, "or"))
        };
        (!gained.is_empty()).then(|| {
            format!(
                "That stone lets the frog arrive on {position} by a jump of {}{besides}.",
                listed(&gained, "or")
            )
        })
    };
    without
        .stones()
        .iter()
        .enumerate()
        .find_map(gain)
        .unwrap_or_else(|| arrivals_on(stone, with))
}

fn arrivals_on(position: u64, table: &Table) -> String {
    let Some(stone) = table
        .stone_at(position)
        .filter(|&stone| table.states_on(stone).len() > 0)
    else {
        return format!("Nothing arrives on {position}.");
    };
    let is_dead_end = position != table.river().last_stone() && table.landings(stone).is_empty();
    let ending = if is_dead_end {
        ", and finds only water from there"
    } else {
        ""
    };
    format!(
        "The frog arrives on {position} by a jump of {}{ending}.",
        listed(&table.arrivals(stone), "or")
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stone_and_the_arrival_are_named() {
        for (failing, right, told) in [
            (
                "0,1,2,3,6",
                "0,1,3,6",
                "Without the stone at 2 you get it right. That stone lets the frog arrive on 3 by a jump of 1 as well as 2.",
            ),
            (
                "0,1,3,6,7,8",
                "0,1,3,6,8",
                "Without the stone at 7 you get it right. Nothing arrives on 7.",
            ),
            (
                "0,2",
                "0,1",
                "With the stone at 1 in place of 2 you get it right. Nothing arrives on 2. The frog arrives on 1 by a jump of 1. There the answer is true.",
            ),
            (
                "0,1,4",
                "0,1,2,4",
                "With the stone at 2 added you get it right. That stone lets the frog arrive on 4 by a jump of 2, and nothing else does. There the answer is true.",
            ),
        ] {
            assert_eq!(
                contrast(&failing.parse().unwrap(), &right.parse().unwrap()),
                told
            );
        }
    }
}
