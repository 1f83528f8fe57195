//! The calls made so far, folded to fit around the current one.

use serde::{Deserialize, Serialize};

use super::search::{Call, Search};
use crate::present::table::Table;
use crate::present::words::grouped;

/// How many calls fit side by side, and one above another.
#[derive(Clone, Copy, Deserialize)]
pub struct Room {
    pub columns: usize,
    pub rows: usize,
}

/// A parent comes before its children, which are in the order of their calls.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    pub parent: Option<usize>,
    pub label: String,
    pub look: Look,
    pub is_open: bool,
    pub is_current: bool,
    /// How many calls are folded away under it; and above it, for the top one.
    pub below: Option<String>,
    pub above: Option<String>,
    #[serde(skip)]
    call: Call,
    #[serde(skip)]
    row: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    First,
    Repeat,
    Known,
    Across,
}

pub fn around(table: &Table, search: &Search, step: u64, room: Room) -> Vec<Node> {
    let now = step.min(search.last_step() - 1);
    let stack = search.stack(table, now);
    let children = |call| {
        Vec::from_iter(
            search
                .attempts(table, call, now)
                .into_iter()
                .filter_map(|attempt| attempt.call),
        )
    };
    let current = stack[stack.len() - 1];
    let node = |call: Call, parent, row| Node {
        parent,
        label: format!(
            "{}, {}",
            table.position(call.state),
            table.arrival(call.state)
        ),
        look: match call.is_again {
            _ if table.is_across(call.state) => Look::Across,
            true if search.has_memo => Look::Known,
            true => Look::Repeat,
            false => Look::First,
        },
        is_open: call.end > now,
        is_current: call.step == current.step,
        below: None,
        above: None,
        call,
        row,
    };

    // As much of the stack as fits, with a row to spare for what the current call has called.
    let (mut top, mut columns) = (stack.len() - 1, children(current).len().max(1));
    while top > 0 && stack.len() - top + 2 <= room.rows {
        let wider = columns + children(stack[top - 1]).len() - 1;
        if wider > room.columns {
            break;
        }
        (top, columns) = (top - 1, wider);
    }
    let mut nodes = vec![Node {
        above: (top > 0).then(|| grouped(top)),
        ..node(stack[top], None, 0)
    }];

    // The open calls are unfolded first, and then the finished ones while there is room, latest first.
    let mut folded = vec![0];
    while let Some(nth) = (0..folded.len()).max_by_key(|&nth| {
        (
            nodes[folded[nth]].call.end >= now,
            nodes[folded[nth]].call.step,
        )
    }) {
        let parent = folded.swap_remove(nth);
        let Node { call, row, .. } = nodes[parent];
        let calls = children(call);
        if call.end < now && !calls.is_empty() {
            if row + 1 >= room.rows || columns + calls.len() - 1 > room.columns {
                nodes[parent].below = Some(grouped(call.calls));
                continue;
            }
            columns += calls.len() - 1;
        }
        folded.extend(nodes.len()..nodes.len() + calls.len());
        nodes.extend(
            calls
                .into_iter()
                .map(|call| node(call, Some(parent), row + 1)),
        );
    }
    nodes
}
