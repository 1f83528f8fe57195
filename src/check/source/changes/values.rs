//! Changes to a number, to a variable, or to their order.

use std::ops::Range;

use super::Edit;
use super::tokens::{Tokens, is_among};

/// With 2,000 stones, `k + 1` goes up to 2,000. This is room for that, and one to spare.
const ROOM_FOR_EVERY_JUMP: i64 = 2_002;
/// A smaller number is hardly the size of a table, or the multiplier of a key.
const SMALLEST_SIZE: i64 = 10;
/// More would mostly add changes that fail, and each costs a try.
const MOST_OTHER_VARIABLES: usize = 4;

fn number_at(tokens: &Tokens, index: usize) -> Option<i64> {
    let is_in_a_fraction = tokens.code.before(index) == "." || tokens.at(index + 1) == ".";
    let number: u32 = tokens
        .at(index)
        .parse()
        .ok()
        .filter(|_| !is_in_a_fraction)?;
    Some(number.into())
}

/// One up and one down. `k + 1` becomes `k`, and not `k + 0`, and nothing is divided by 1.
pub fn next_number(tokens: &Tokens, index: usize) -> Vec<Edit> {
    let Some(number) = number_at(tokens, index) else {
        return Vec::new();
    };
    if number == 2 && is_among("* /", tokens.code.before(index)) {
        return vec![tokens.replace_one(index, "3")];
    }
    let has_sign = index >= 2 && is_among("+ -", tokens.at(index - 1));
    let down = if has_sign && number == 1 && tokens.follows_a_value(index - 1) {
        tokens.replace(index - 2..index + 1, tokens.at(index - 2))
    } else if has_sign && number == 1 {
        tokens.replace(index - 1..index + 1, "0")
    } else {
        tokens.replace_one(index, (number - 1).to_string())
    };
    vec![down, tokens.replace_one(index, (number + 1).to_string())]
}

pub fn room_for_every_jump(tokens: &Tokens, index: usize) -> Vec<Edit> {
    match number_at(tokens, index) {
        Some(SMALLEST_SIZE..ROOM_FOR_EVERY_JUMP) => {
            vec![tokens.replace_one(index, ROOM_FOR_EVERY_JUMP.to_string())]
        }
        _ => Vec::new(),
    }
}

/// After a variable or a length that ends a sum.
pub fn one_more_or_less(tokens: &Tokens, index: usize) -> Vec<Edit> {
    let last = if is_among("len size", tokens.at(index)) && tokens.at(index + 1) == "(" {
        tokens.closer(index + 1)
    } else if tokens.reads_a_number(index)
        || (tokens.at(index) == "length" && tokens.code.before(index) == ".")
    {
        index
    } else {
        return Vec::new();
    };
    let next = last + 1;
    let ends_the_sum = !tokens.line(last).contains(&next)
        || tokens.ends_a_part(next)
        || tokens.is_comparison(next)
        || is_among(") ] } in", tokens.at(next));
    if !ends_the_sum {
        return Vec::new();
    }
    // As in `[False] * n`.
    let is_a_count = index >= 2 && tokens.quote(index - 2..index).replace(' ', "") == "]*";
    let value = tokens.quote(index..next);
    let with = |sign| match is_a_count {
        true => tokens.replace(index..next, format!("({value} {sign} 1)")),
        false => tokens.replace(index..next, format!("{value} {sign} 1")),
    };
    vec![with("+"), with("-")]
}

pub fn other_variable(tokens: &Tokens, index: usize) -> Vec<Edit> {
    if !tokens.names_a_number(index) {
        return Vec::new();
    }
    let others = tokens
        .numbers_in_reach(index)
        .into_iter()
        .take(MOST_OTHER_VARIABLES);
    others
        .map(|other| tokens.replace_one(index, other))
        .collect()
}

/// `stones[i]` for `i`, and `i` for `stones[i]`.
pub fn position_for_index(tokens: &Tokens, index: usize) -> Vec<Edit> {
    let Some(stones) = tokens.name_of_the_stones() else {
        return Vec::new();
    };
    let indexes_the_stones =
        |bracket: usize| tokens.at(bracket) == "[" && tokens.code.before(bracket) == stones;
    if indexes_the_stones(index) {
        let whole = index - 1..tokens.closer(index) + 1;
        return vec![tokens.replace(whole, tokens.quote(tokens.code.inside(index)))];
    }
    let is_an_index_there = |token: usize| {
        tokens.at(token) == tokens.at(index) && tokens.opener(token).is_some_and(indexes_the_stones)
    };
    if tokens.reads_a_number(index)
        && !is_an_index_there(index)
        && tokens.code.all().any(is_an_index_there)
    {
        return vec![tokens.replace_one(index, format!("{stones}[{}]", tokens.at(index)))];
    }
    Vec::new()
}

/// `stones[n - 1]` for the `n - 1` that a position is compared with.
pub fn position_in_a_comparison(tokens: &Tokens, index: usize) -> Vec<Edit> {
    let Some(stones) = tokens.name_of_the_stones() else {
        return Vec::new();
    };
    if !is_among("== ===", tokens.at(index)) {
        return Vec::new();
    }
    let [_, right] = tokens.operands(index, |token| tokens.ends_a_part(token));
    if right.len() < 3 || tokens.at(right.end - 2) != "-" {
        return Vec::new();
    }
    vec![tokens.replace(right.clone(), format!("{stones}[{}]", tokens.quote(right)))]
}

/// Adds the next number to a list such as `{1}` or `(k, k + 1)`, or one that it skips.
pub fn longer_list(tokens: &Tokens, bracket: usize) -> Vec<Edit> {
    let is_a_list = match tokens.at(bracket) {
        "{" => true,
        "[" => !tokens.follows_a_value(bracket),
        "(" => tokens.code.before(bracket) == "in",
        _ => false,
    };
    if !is_a_list {
        return Vec::new();
    }
    let items = tokens.items(bracket, ",");
    let Some(terms) = items
        .into_iter()
        .map(|item| term(tokens, item))
        .collect::<Option<Vec<_>>>()
    else {
        return Vec::new();
    };
    let name = terms[0].0;
    if terms.iter().any(|(other, _)| *other != name) {
        return Vec::new();
    }

    let mut edits = Vec::new();
    for missing in -1..=2 {
        let mut offsets: Vec<i64> = terms.iter().map(|&(_, offset)| offset).collect();
        if !offsets.contains(&missing) {
            offsets.push(missing);
            offsets.sort();
            let items: Vec<String> = offsets
                .iter()
                .map(|&offset| written(name, offset))
                .collect();
            edits.push(tokens.replace(tokens.code.inside(bracket), items.join(", ")));
        }
    }
    edits
}

/// `k - 1` is `("k", -1)`, and `2` is `("", 2)`.
fn term<'a>(tokens: &Tokens<'a>, item: Range<usize>) -> Option<(&'a str, i64)> {
    if item.is_empty() {
        return None;
    }
    let name = if tokens.reads_a_number(item.start) {
        tokens.at(item.start)
    } else {
        ""
    };
    let offset = tokens.quote(item)[name.len()..].replace(' ', "");
    Some((
        name,
        if offset.is_empty() {
            0
        } else {
            offset.parse().ok()?
        },
    ))
}

fn written(name: &str, offset: i64) -> String {
    match offset {
        _ if name.is_empty() => offset.to_string(),
        0 => name.to_owned(),
        1.. => format!("{name} + {offset}"),
        _ => format!("{name} - {}", -offset),
    }
}

/// Two arguments or members side by side, or the two indexes of a table.
pub fn swapped_pair(tokens: &Tokens, bracket: usize) -> Vec<Edit> {
    if !is_among("( [ {", tokens.at(bracket)) || tokens.code.before(bracket) == "for" {
        return Vec::new();
    }
    let mut items = tokens.items(bracket, ",");
    let next = tokens.closer(bracket) + 1;
    if tokens.at(bracket) == "[" && tokens.at(next) == "[" {
        items.push(tokens.code.inside(next));
    }
    let holds_a_number = |item: &Range<usize>| {
        let is_number = |token| {
            tokens.is_declared_at(token)
                || tokens.reads_a_number(token)
                || number_at(tokens, token).is_some()
        };
        item.clone().any(is_number) && item.clone().all(|token| !is_among("; =", tokens.at(token)))
    };
    let pairs = items
        .windows(2)
        .filter(|pair| pair.iter().all(holds_a_number));
    pairs
        .map(|pair| swapped(tokens, pair[0].clone(), pair[1].clone()))
        .collect()
}

pub fn swapped_subtraction(tokens: &Tokens, index: usize) -> Vec<Edit> {
    if tokens.at(index) != "-" || number_at(tokens, index + 1).is_some() {
        return Vec::new();
    }
    let is_end = |token| {
        tokens.ends_a_part(token)
            || tokens.is_comparison(token)
            || is_among("+ - in", tokens.at(token))
    };
    match tokens.operands(index, is_end) {
        [left, right] if !left.is_empty() && !right.is_empty() => {
            vec![swapped(tokens, left, right)]
        }
        _ => Vec::new(),
    }
}

fn swapped(tokens: &Tokens, first: Range<usize>, second: Range<usize>) -> Edit {
    let code = &tokens.code;
    let between = &code.text[code.span(first.clone()).end..code.span(second.clone()).start];
    let both = first.start..second.end;
    tokens.replace(
        both,
        format!("{}{between}{}", tokens.quote(second), tokens.quote(first)),
    )
}
