//! Adds or removes one stone, and leaves the rest of the text as it was typed.

#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::puzzle::parse::{TypedItem, items_in, parse_with_spans};
use crate::puzzle::text::words::ranges;
use crate::{River, parse_rivers};

/// `None` if the text does not read, or if the change would not leave a river.
pub fn toggle(text: &str, index: usize, position: u64) -> Option<String> {
    let (mut rivers, spans) = parse_with_spans(text).ok()?;
    let mut stones = rivers.get(index)?.stones().to_vec();
    match stones.binary_search(&position) {
        Ok(stone) => drop(stones.remove(stone)),
        Err(stone) => stones.insert(stone, position),
    }
    rivers[index] = River::new(stones).ok()?;
    let stones = rivers[index].stones();
    let span = spans[index].clone();

    let typed = TypedRiver {
        text,
        items: items_in(text, span.clone()),
    };
    let smallest_change = typed.toggled(position);
    // For when that leaves a text that is refused, as `[0; 1]` is.
    let whole_river = replaced(text, span.clone(), &ranges(stones));

    let mut candidates = Vec::new();
    for edited in [smallest_change, whole_river] {
        candidates.push(edited.clone());
        // In a contest file, the number before a river counts its stones.
        if let Some(count) = items_in(text, 0..span.start).pop() {
            candidates.push(replaced(&edited, count.span, &stones.len().to_string()));
        }
    }
    let reads_right = |edited: &String| parse_rivers(edited).is_ok_and(|read| read == rivers);
    let first_right = candidates.into_iter().find(reads_right);
    Some(first_right.unwrap_or_else(|| one_a_line(&rivers)))
}

pub fn one_a_line(rivers: &[River]) -> String {
    rivers
        .iter()
        .map(|river| ranges(river.stones()))
        .collect::<Vec<_>>()
        .join("\n")
}

/// One river's numbers and ranges, in the whole text.
struct TypedRiver<'a> {
    text: &'a str,
    items: Vec<TypedItem>,
}

impl TypedRiver<'_> {
    /// The whole text after the change. `position` is not 0.
    fn toggled(&self, position: u64) -> String {
        let nth = self.items.partition_point(|item| item.first <= position) - 1;
        let item = &self.items[nth];
        if position > item.last {
            let added = format!("{}{position}", self.separator_near(nth));
            replaced(self.text, item.span.end..item.span.end, &added)
        } else if item.first == item.last {
            replaced(self.text, self.span_with_a_separator(nth), "")
        } else {
            let pieces = range_without(&self.text[item.span.clone()], item, position);
            replaced(
                self.text,
                item.span.clone(),
                &pieces.join(self.separator_near(nth)),
            )
        }
    }

    /// What stands between that item and the one before it.
    fn separator_before(&self, nth: usize) -> &str {
        &self.text[self.items[nth - 1].span.end..self.items[nth].span.start]
    }

    /// The nearest separator that keeps to one line. In a column there is none, and any will do.
    fn separator_near(&self, nth: usize) -> &str {
        let rank = |&other: &usize| {
            let is_last_resort = breaks_line(self.separator_before(other));
            let distance = other.abs_diff(nth);
            (is_last_resort, distance)
        };
        let nearest = (1..self.items.len()).min_by_key(rank);
        nearest.map_or(",", |other| self.separator_before(other))
    }

    /// An item goes with the separator before it, unless that would join two lines.
    fn span_with_a_separator(&self, nth: usize) -> Range<usize> {
        let span = &self.items[nth].span;
        if let Some(next) = self.items.get(nth + 1)
            && breaks_line(self.separator_before(nth))
            && !breaks_line(self.separator_before(nth + 1))
        {
            return span.start..next.span.start;
        }
        self.items[nth - 1].span.end..span.end
    }
}

/// What is left of a range on either side of `position`, with its ends and its dots as they were `typed`.
fn range_without(typed: &str, range: &TypedItem, position: u64) -> Vec<String> {
    let dots = if typed.contains("..=") { "..=" } else { ".." };
    let (first, last) = match typed.split_once(dots) {
        Some((first, last)) => (first.to_owned(), last.to_owned()),
        // Its dots are full-width.
        None => (range.first.to_string(), range.last.to_string()),
    };
    let mut pieces = Vec::new();
    match position - range.first {
        0 => {}
        1 => pieces.push(first),
        _ => pieces.push(format!("{first}{dots}{}", position - 1)),
    }
    match range.last - position {
        0 => {}
        1 => pieces.push(last),
        _ => pieces.push(format!("{}{dots}{last}", position + 1)),
    }
    pieces
}

fn breaks_line(separator: &str) -> bool {
    separator.contains(['\n', '\r'])
}

fn replaced(text: &str, span: Range<usize>, new: &str) -> String {
    [&text[..span.start], new, &text[span.end..]].concat()
}
