//! The verdict and its proof, in sentences.

use super::words::{any_of, counted};
use crate::puzzle::table::jumps_after_any;
use crate::{River, Route, Stuck};

/// A route with the fewest jumps, or where the frog is stuck. Past the limit for that, any route.
pub fn shortest(river: &River) -> Result<Route, Stuck> {
    river
        .shortest_route()
        .ok()
        .flatten()
        .map_or_else(|| river.cross(), Ok)
}

pub fn furthest(river: &River, answer: &Result<Route, Stuck>) -> u64 {
    answer
        .as_ref()
        .map_or_else(Stuck::furthest, |_| river.last_stone())
}

/// `Yes` or `No`, and the rest of the sentence.
pub fn verdict(river: &River, answer: &Result<Route, Stuck>) -> (&'static str, String) {
    let last = river.last_stone();
    let read = format!("{}, 0 to {last}", counted(river.stones().len(), "stone"));
    match answer {
        Ok(_) if last == 0 => (
            "Yes",
            "the frog starts on the last stone (1 stone, at 0).".to_owned(),
        ),
        Ok(route) => (
            "Yes",
            format!(
                "the frog reaches {last} in {} ({read}).",
                counted(route.jumps().len(), "jump")
            ),
        ),
        Err(stuck) => (
            "No",
            format!(
                "the frog gets no further than {} ({read}).",
                stuck.furthest()
            ),
        ),
    }
}

/// Why every jump from the furthest stone misses.
pub fn why_stuck(river: &River, stuck: &Stuck) -> String {
    let (here, arrivals) = (stuck.furthest(), stuck.arrivals());
    let ahead = &river.stones()[river.stones().partition_point(|&position| position <= here)..];
    let (next, gap) = (ahead[0], ahead[0] - here);
    let next_stone = format!("The next stone, {next}, is {gap} away");
    if here == 0 {
        return format!("Its first jump must be 1. {next_stone}.");
    }

    let fastest = arrivals[arrivals.len() - 1];
    let arrives = match any_of(arrivals) {
        Some(jumps) => format!("It arrives there with a jump of {jumps}"),
        None => format!(
            "It arrives there with {} different jumps, from {} to {fastest}",
            arrivals.len(),
            arrivals[0]
        ),
    };
    if gap > fastest + 1 {
        return format!(
            "{arrives}, so it can jump {} at most. {next_stone}.",
            fastest + 1
        );
    }
    let jumps = jumps_after_any(arrivals);
    let next_stone = if gap < jumps[0] {
        next_stone + ": the frog is too fast, and overshoots it"
    } else {
        next_stone
    };
    let landings: Vec<u64> = jumps.iter().map(|jump| here + jump).collect();
    match any_of(&jumps).zip(any_of(&landings)) {
        Some((jumps, landings)) => {
            format!(
                "{arrives}, so it can jump {jumps}. There is no stone at {landings}. {next_stone}."
            )
        }
        None => {
            format!(
                "{arrives}. They allow {} jumps, and every one ends in water. {next_stone}.",
                jumps.len()
            )
        }
    }
}
