//! What differs between a river that a solution fails and one that it gets right, in the puzzle's words.

use crate::River;
use crate::puzzle::table::Table;
use crate::puzzle::text::words::listed;

/// Past this many stones the arrivals are not worked out.
const MOST_STONES: usize = 5_000;

pub fn contrast(failing: &River, right: &River) -> String {
    let gone = only_in(failing, right);
    let added = only_in(right, failing);
    let mut sentences = vec![format!("{} you get it right.", change(&gone, &added))];
    if failing.stones().len().max(right.stones().len()) <= MOST_STONES {
        let failing_table = Table::of(failing);
        let right_table = Table::of(right);
        sentences.extend(effects(&gone, &added, &failing_table, &right_table));
    }
    sentences.join(" ")
}

/// The positions that `one` has and `other` lacks.
fn only_in(one: &River, other: &River) -> Vec<u64> {
    let mut positions = one.stones().to_vec();
    positions.retain(|position| other.stones().binary_search(position).is_err());
    positions
}

fn change(gone: &[u64], added: &[u64]) -> String {
    if added.is_empty() {
        format!("Without the {}", stones_at(gone))
    } else if gone.is_empty() {
        format!("With the {} added", stones_at(added))
    } else {
        let replaced = listed(gone, "and");
        format!("With the {} in place of {replaced}", stones_at(added))
    }
}

fn stones_at(positions: &[u64]) -> String {
    let noun = if positions.len() > 1 {
        "stones"
    } else {
        "stone"
    };
    format!("{noun} at {}", listed(positions, "and"))
}

fn effects(gone: &[u64], added: &[u64], failing: &Table, right: &Table) -> Vec<String> {
    match (gone, added) {
        (&[stone], []) => vec![effect_of(stone, failing, right)],
        ([], &[stone]) => vec![effect_of(stone, right, failing)],
        _ => {
            let mut sentences = Vec::new();
            if let Some(&stone) = gone.last() {
                sentences.push(arrivals_on(stone, failing));
            }
            if let Some(&stone) = added.last() {
                sentences.push(arrivals_on(stone, right));
            }
            sentences
        }
    }
}

/// What one stone does: the first arrival elsewhere that needs it, or else its own.
fn effect_of(stone: u64, with: &Table, without: &Table) -> String {
    for (index_without, &position) in without.stones().iter().enumerate() {
        let Some(index_with) = with.stone_at(position) else {
            continue;
        };
        let others = without.arrivals(index_without);
        let mut gained = with.arrivals(index_with);
        gained.retain(|jump| others.binary_search(jump).is_err());
        if gained.is_empty() {
            continue;
        }
        let jumps = listed(&gained, "or");
        let besides = if others.is_empty() {
            ", and nothing else does".to_owned()
        } else {
            format!(" as well as {}", listed(&others, "or"))
        };
        return format!(
            "That stone lets the frog arrive on {position} by a jump of {jumps}{besides}."
        );
    }
    if with
        .stone_at(stone)
        .is_some_and(|index| with.arrivals(index).is_empty())
    {
        return "The frog never reaches that stone, so it should make no difference.".to_owned();
    }
    last_jump(stone, with).unwrap_or_else(|| arrivals_on(stone, with))
}

/// If `position` is the last stone: a jump that lands there, and the jump before it.
fn last_jump(position: u64, table: &Table) -> Option<String> {
    if position != table.river().last_stone() {
        return None;
    }
    let [_, .., before, last] = table.first_route()[..] else {
        return None;
    };
    let (earlier_jump, jump) = (table.arrival(before), table.arrival(last));
    Some(format!(
        "The frog arrives on {position} by a jump of {jump}, after a jump of {earlier_jump}."
    ))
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
                "Without the stone at 7 you get it right. The frog never reaches that stone, so it should make no difference.",
            ),
            (
                "0,1,3,4",
                "0,1,3",
                "Without the stone at 4 you get it right. The frog arrives on 4 by a jump of 1, after a jump of 2.",
            ),
            (
                "0,1,2",
                "0,1,3",
                "With the stone at 3 in place of 2 you get it right. The frog arrives on 2 by a jump of 1. The frog arrives on 3 by a jump of 2.",
            ),
        ] {
            assert_eq!(
                contrast(&failing.parse().unwrap(), &right.parse().unwrap()),
                told
            );
        }
    }
}
