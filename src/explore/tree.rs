//! The calls made so far, folded to fit around the current one.

use serde::{Deserialize, Serialize};

use super::search::{Search, SearchCall};
use crate::puzzle::table::{START, Table};
use crate::puzzle::text::words::grouped;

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
    pub look: NodeLook,
    pub is_open: bool,
    pub is_current: bool,
    /// How many calls are folded away under it; and above it, for the top one.
    pub below: Option<String>,
    pub above: Option<String>,
    #[serde(skip)]
    call: SearchCall,
    #[serde(skip)]
    row: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum NodeLook {
    First,
    Repeat,
    Known,
    Across,
}

/// The search as it stands at one step.
struct SearchAtStep<'a> {
    table: &'a Table,
    search: &'a Search,
    /// `None` at the verdict, which may come after more steps than can be numbered.
    now: Option<u64>,
}

impl SearchAtStep<'_> {
    fn stack(&self) -> Vec<SearchCall> {
        match self.now {
            Some(now) => self.search.stack(self.table, now),
            None => self.search.stack_at_the_end(self.table),
        }
    }

    fn children(&self, call: SearchCall) -> Vec<SearchCall> {
        let Some(now) = self.now else {
            return self.search.calls_at_the_end(self.table, call);
        };
        let attempts = self.search.attempts(self.table, call, now);
        attempts.iter().filter_map(|attempt| attempt.call).collect()
    }

    fn is_open(&self, call: SearchCall) -> bool {
        match self.now {
            Some(now) => call.end > now,
            None => self.table.wins(call.state),
        }
    }

    /// Whether it is open, or has only just returned.
    fn is_on_stack(&self, call: SearchCall) -> bool {
        match self.now {
            Some(now) => call.end >= now,
            None => self.is_open(call) || call.state == START,
        }
    }
}

pub fn around(table: &Table, search: &Search, step: u64, room: Room) -> Vec<Node> {
    let now = (step < search.last_step()).then_some(step);
    let snapshot = SearchAtStep { table, search, now };
    let stack = snapshot.stack();
    let children = |call| snapshot.children(call);
    let current = stack[stack.len() - 1];
    let node = |call: SearchCall, parent, row| Node {
        parent,
        label: format!(
            "{}, {}",
            table.position(call.state),
            table.arrival(call.state)
        ),
        look: match call.is_again {
            _ if table.is_across(call.state) => NodeLook::Across,
            true if search.has_memo => NodeLook::Known,
            true => NodeLook::Repeat,
            false => NodeLook::First,
        },
        is_open: snapshot.is_open(call),
        is_current: snapshot.is_on_stack(call) && call.state == current.state,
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
        let call = nodes[folded[nth]].call;
        (snapshot.is_on_stack(call), call.step)
    }) {
        let parent = folded.swap_remove(nth);
        let Node { call, row, .. } = nodes[parent];
        let calls = children(call);
        if !snapshot.is_on_stack(call) && !calls.is_empty() {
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

#[cfg(test)]
mod tests {
    use super::super::search::MOST_STEPS;
    use super::*;
    use crate::Family;

    const SMALL: Room = Room {
        columns: 9,
        rows: 8,
    };
    const TALL: Room = Room {
        columns: 999,
        rows: 999,
    };

    /// Recursion's last tree, on a river that takes it more steps than the player has.
    fn last_tree(table: &Table, room: Room) -> Vec<Node> {
        let mut kept = None;
        let search = Search::reuse(&mut kept, table, false);
        assert!(search.steps > MOST_STEPS);
        around(table, search, search.last_step(), room)
    }

    fn labels(tree: &[Node], is_wanted: fn(&Node) -> bool) -> Vec<&str> {
        let wanted = tree.iter().filter(|node| is_wanted(node));
        wanted.map(|node| node.label.as_str()).collect()
    }

    #[test]
    fn past_the_last_step_the_tree_shows_the_route() {
        let table = Table::of(&"0..300,324".parse().unwrap());
        let label = |state| format!("{}, {}", table.position(state), table.arrival(state));
        let route: Vec<String> = table.first_route().into_iter().map(label).collect();
        for room in [SMALL, TALL] {
            let tree = last_tree(&table, room);
            let open = labels(&tree, |node| node.is_open);
            let above = tree[0]
                .above
                .as_ref()
                .map_or(0, |count| count.parse().unwrap());
            assert_eq!(open, route[above..]);
            assert_eq!(
                labels(&tree, |node| node.is_current),
                route[route.len() - 1..]
            );
            assert_eq!(labels(&tree, |node| node.look == NodeLook::Across).len(), 1);
            assert!(tree.iter().all(|node| node.below.as_deref() != Some("0")));
            assert!(
                tree.iter()
                    .all(|node| !node.is_open || node.look != NodeLook::Repeat)
            );
        }
    }

    #[test]
    fn past_the_last_step_with_no_route_every_call_has_returned() {
        let table = Table::of(&"0..200,500".parse().unwrap());
        let tree = last_tree(&table, SMALL);
        assert_eq!(labels(&tree, |node| node.is_current), ["0, 0"]);
        assert!(tree.iter().all(|node| !node.is_open));
    }

    #[test]
    fn the_tree_of_the_verdict_is_that_of_the_step_before() {
        for name in ["planted", "near-miss"] {
            for seed in 0..40 {
                let table = Table::of(&Family::named(name).unwrap().river(20, seed).unwrap());
                for has_memo in [false, true] {
                    let mut kept = None;
                    let search = Search::reuse(&mut kept, &table, has_memo);
                    let tree = |step| serde_json::json!(around(&table, search, step, SMALL));
                    assert_eq!(tree(search.last_step()), tree(search.last_step() - 1));
                }
            }
        }
    }
}
