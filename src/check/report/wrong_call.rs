//! The first wrong call, in words.

use serde::Serialize;

use super::call_tree::{self, CallNode};
use crate::check::judge::wrong_call::{Situation, Slot, WrongCall};
use crate::puzzle::text::words::{self, printable};

#[derive(Serialize)]
pub struct ToldWrongCall {
    /// It is in the report's explanation too.
    pub sentence: String,
    /// What a label in the tree is, such as `as position, k`.
    pub legend: String,
    pub tree: Vec<CallNode>,
}

impl ToldWrongCall {
    pub fn of(wrong: &WrongCall) -> Self {
        let [first, second] = call_tree::labelled_slots(wrong).map(|slot| name_of(slot, wrong));
        Self {
            sentence: sentence(wrong),
            legend: printable(&format!("as {first}, {second}")),
            tree: call_tree::around(wrong),
        }
    }
}

pub fn sentence(wrong: &WrongCall) -> String {
    let call = printable(&as_called(wrong));
    let result = match wrong.returned.result.as_str() {
        // It may have run off its end, where no line returns.
        "None" => "None, which counts as false".to_owned(),
        result => format!("{result} on line {}", wrong.returned.line),
    };
    let truth = truth(wrong);
    format!("The first wrong call is {call}. It returned {result}, but {truth}.")
}

fn arguments(wrong: &WrongCall) -> &[Vec<i64>] {
    &wrong.failing.trace.calls[wrong.returned.call].arguments
}

/// Such as `search(stones, 3, 2)`. An argument that is neither the stone nor the jump has its name.
fn as_called(wrong: &WrongCall) -> String {
    let reading = &wrong.reading;
    let mut shown = Vec::new();
    for (parameter, name) in reading.function.parameters.iter().enumerate() {
        if parameter == reading.stone.parameter || parameter == reading.jump.parameter {
            shown.push(as_value(&arguments(wrong)[parameter]));
        } else if name != "self" && name != "cls" {
            shown.push(name.clone());
        }
    }
    format!("{}({})", reading.function.name, shown.join(", "))
}

fn as_value(integers: &[i64]) -> String {
    let items: Vec<String> = integers.iter().map(i64::to_string).collect();
    match &items[..] {
        [only] => only.clone(),
        _ => format!("({})", items.join(", ")),
    }
}

/// Such as `k`, or `state[1]`.
fn name_of(slot: Slot, wrong: &WrongCall) -> String {
    let name = &wrong.reading.function.parameters[slot.parameter];
    if arguments(wrong)[slot.parameter].len() > 1 {
        format!("{name}[{}]", slot.item)
    } else {
        name.clone()
    }
}

/// Completes "It returned True, but …".
fn truth(wrong: &WrongCall) -> String {
    let river = &wrong.failing.river;
    let last = river.last_stone();
    let outlook = match wrong.situation.route(river) {
        Some(route) => format!("the frog can cross: {}", words::route(&route)),
        None => "the frog cannot cross".to_owned(),
    };
    match wrong.situation {
        Situation::Arrived { position, .. } | Situation::Leaving { position, .. }
            if position == last =>
        {
            format!("{} is the last stone", stone(position, wrong))
        }
        Situation::Start => format!("from the start, where the first jump must be 1, {outlook}"),
        Situation::Arrived { position, jump } => {
            let stone = stone(position, wrong);
            format!("on {stone} after a jump of {jump} {outlook}")
        }
        Situation::Leaving { position, jump } => {
            let stone = stone(position, wrong);
            format!("from {stone} with a next jump of {jump} {outlook}")
        }
        Situation::NoStoneAt(position) if position > last as i64 => {
            format!("{position} is past the last stone, {last}")
        }
        Situation::NoStoneAt(position) => format!("there is no stone at {position}"),
        Situation::NoStoneWithIndex(index) => format!("no stone has the index {index}"),
        Situation::FalseStart(jump) => format!("the first jump must be 1, and not {jump}"),
        Situation::Backward(jump) => format!("a jump of {jump} does not go forward"),
        Situation::Still => "a jump of 0 does not go forward".to_owned(),
    }
}

/// Its position, and its index too if that is what the call has.
fn stone(position: u64, wrong: &WrongCall) -> String {
    if !wrong.reading.is_by_index {
        return position.to_string();
    }
    let stones = wrong.failing.river.stones();
    let index = stones.partition_point(|&each| each < position);
    format!("{position} (index {index})")
}
