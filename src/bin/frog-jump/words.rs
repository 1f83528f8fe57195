//! Answers in plain words, shared by the terminal and the page.

use frog_jump::{River, Route, Stuck};

/// `1,000,000`. For amounts only: positions are printed as they are typed.
pub fn grouped(amount: usize) -> String {
    let mut digits = amount.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// `1 stone`, `2,000 stones`.
pub fn counted(amount: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(amount), if amount == 1 { "" } else { "s" })
}

/// The first and last of each run of consecutive numbers.
pub fn runs(sorted: &[u64]) -> impl Iterator<Item = (u64, u64)> {
    sorted.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0], run[run.len() - 1]))
}

/// The runs as text. A run of `shortest` or more is its two ends around `through`.
fn run_items(sorted: &[u64], shortest: u64, through: &str) -> Vec<String> {
    let items = |(first, last)| match last - first + 1 >= shortest {
        true => vec![format!("{first}{through}{last}")],
        false => (first..=last).map(|number: u64| number.to_string()).collect(),
    };
    runs(sorted).flat_map(items).collect()
}

/// Keeps the two ends of a list that has more than `most` items.
fn shorten(mut items: Vec<String>, most: usize) -> Vec<String> {
    if items.len() > most {
        items.splice(most / 2..=items.len() - most / 2, ["…".to_owned()]);
    }
    items
}

/// `1 or 2`, `1 to 40, 42 or 45`.
fn any_of(sorted: &[u64]) -> String {
    let items = shorten(run_items(sorted, 4, " to "), 8);
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// `Yes` or `No`, and the rest of the sentence.
pub fn verdict(river: &River, answer: &Result<Route, Stuck>) -> (&'static str, String) {
    let last = river.last_stone();
    let read = format!("{}, 0 to {last}", counted(river.stones().len(), "stone"));
    match answer {
        Ok(_) if last == 0 => ("Yes", "the frog starts on the last stone (1 stone, at 0).".to_owned()),
        Ok(route) => {
            ("Yes", format!("the frog reaches {last} in {} ({read}).", counted(route.jumps().len(), "jump")))
        }
        Err(stuck) => ("No", format!("the frog gets no further than {} ({read}).", stuck.furthest())),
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

    let arrives = format!("It arrives there with a jump of {}, so it can jump", any_of(arrivals));
    let longest = arrivals[arrivals.len() - 1] + 1;
    if gap > longest {
        return format!("{arrives} {longest} at most. {next_stone}.");
    }
    let mut jumps: Vec<u64> =
        arrivals.iter().flat_map(|&arrival| (arrival - 1).max(1)..=arrival + 1).collect();
    jumps.sort_unstable();
    jumps.dedup();
    let landings: Vec<u64> = jumps.iter().map(|jump| here + jump).collect();
    let (jumps, landings) = (any_of(&jumps), any_of(&landings));
    format!("{arrives} {jumps}. There is no stone at {landings}. {next_stone}.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_grouped_in_threes() {
        let texts = [0, 999, 1_000, 20_000, 123_456, 1_000_000].map(grouped);
        assert_eq!(texts, ["0", "999", "1,000", "20,000", "123,456", "1,000,000"]);
    }

    #[test]
    fn choices_use_ranges_and_stay_short() {
        assert_eq!(any_of(&[4]), "4");
        assert_eq!(any_of(&[1, 2, 3]), "1, 2 or 3");
        assert_eq!(any_of(&[1, 2, 3, 4, 9]), "1 to 4 or 9");
        let evens: Vec<u64> = (1..=50).map(|half| half * 2).collect();
        assert_eq!(any_of(&evens), "2, 4, 6, 8, …, 96, 98 or 100");
    }
}
