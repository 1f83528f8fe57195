//! Adds or removes one stone, and leaves the rest of the text as it was typed.

use crate::parse::parse_with_spans;
use crate::present::words::{ranges, run_items};
use crate::{River, parse_rivers};

/// `None` if the text does not read, or if the change would not leave a river.
pub fn toggle(text: &str, index: usize, position: u64) -> Option<String> {
    let (mut rivers, spans) = parse_with_spans(text).ok()?;
    let mut stones = rivers.get(index)?.stones().to_vec();
    match stones.binary_search(&position) {
        Ok(stone) => drop(stones.remove(stone)),
        Err(stone) => stones.insert(stone, position),
    }
    let span = spans[index].clone();
    let in_place = [
        &text[..span.start],
        &written_like(&text[span.clone()], &stones),
        &text[span.end..],
    ]
    .concat();
    rivers[index] = River::new(stones).ok()?;
    // In a contest file the count would now be wrong.
    Some(
        if parse_rivers(&in_place).is_ok_and(|read| read == rivers) {
            in_place
        } else {
            one_a_line(&rivers)
        },
    )
}

pub fn one_a_line(rivers: &[River]) -> String {
    rivers
        .iter()
        .map(|river| ranges(river.stones()))
        .collect::<Vec<_>>()
        .join("\n")
}

/// With the separator of `old`, and with ranges if it has any.
fn written_like(old: &str, stones: &[u64]) -> String {
    let mut gaps = old.split(|character| !matches!(character, ',' | ';' | ' ' | '\t' | '\n'));
    let separator = gaps.find(|gap| !gap.is_empty()).unwrap_or(",");
    run_items(stones, if old.contains("..") { 4 } else { u64::MAX }, "..").join(separator)
}
