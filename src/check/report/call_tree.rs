//! A solution's own calls as a tree, folded to fit around the wrong one.

use std::collections::{BTreeSet, VecDeque};

use serde::Serialize;

use crate::check::judge::wrong_call::{Slot, WrongCall};
use crate::puzzle::text::words::grouped;

/// As many as can be read side by side, and one above another.
const MOST_LEAVES: usize = 12;
const MOST_ROWS: usize = 12;

/// `TreeNode` in `web/js/shared/engine/types.js`. A parent comes before its children, which are in the
/// order of their calls.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CallNode {
    pub parent: Option<usize>,
    pub label: String,
    pub look: CallLook,
    /// Whether the wrong call is inside this one.
    pub is_open: bool,
    pub is_current: bool,
    /// How many calls are folded away under it; and above it, for the top one.
    pub below: Option<String>,
    pub above: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CallLook {
    /// It returned true.
    Across,
    /// It did not.
    First,
    Wrong,
}

/// Calls are known by their indices in the trace.
struct Tree<'a> {
    wrong: &'a WrongCall,
    children: Vec<Vec<usize>>,
    /// The callers of the wrong call, nearest first.
    ancestors: Vec<usize>,
    /// The calls whose children are shown.
    unfolded: BTreeSet<usize>,
    leaves: usize,
}

/// A call that is yet to be drawn.
struct Waiting {
    call: usize,
    /// An index of the nodes.
    parent: Option<usize>,
    row: usize,
}

pub fn around(wrong: &WrongCall) -> Vec<CallNode> {
    let mut tree = Tree::new(wrong);
    let shown_ancestors = tree.unfold_the_way_down();
    let hidden_ancestors = tree.ancestors.len() - shown_ancestors;
    let top = tree.ancestors[..shown_ancestors].last();

    let mut nodes = Vec::new();
    let mut waiting = VecDeque::from([Waiting {
        call: top.copied().unwrap_or(wrong.returned.call),
        parent: None,
        row: 1,
    }]);
    while let Some(Waiting { call, parent, row }) = waiting.pop_front() {
        if row < MOST_ROWS && tree.unfold(call) {
            waiting.extend(tree.children[call].iter().map(|&child| Waiting {
                call: child,
                parent: Some(nodes.len()),
                row: row + 1,
            }));
        }
        nodes.push(tree.node(call, parent));
    }
    nodes[0].above = count_if_any(hidden_ancestors);
    nodes
}

/// The stone and the jump, in the order in which the function takes them.
pub fn labelled_slots(wrong: &WrongCall) -> [Slot; 2] {
    let mut slots = [wrong.reading.stone, wrong.reading.jump];
    slots.sort();
    slots
}

impl<'a> Tree<'a> {
    fn new(wrong: &'a WrongCall) -> Self {
        let trace = &wrong.failing.trace;
        let mut children = vec![Vec::new(); trace.calls.len()];
        for call in 0..trace.calls.len() {
            if let Some(caller) = trace.caller_of(call) {
                children[caller].push(call);
            }
        }
        let caller = trace.caller_of(wrong.returned.call);
        let ancestors = std::iter::successors(caller, |&call| trace.caller_of(call));
        Self {
            wrong,
            children,
            ancestors: ancestors.collect(),
            unfolded: BTreeSet::new(),
            leaves: 1,
        }
    }

    /// The wrong call and its callers get the room first. Returns how many of those callers fit.
    fn unfold_the_way_down(&mut self) -> usize {
        self.unfold(self.wrong.returned.call);
        // The wrong call and its children take a row each.
        let most = self.ancestors.len().min(MOST_ROWS - 2);
        let mut shown = 0;
        while shown < most && self.unfold(self.ancestors[shown]) {
            shown += 1;
        }
        shown
    }

    /// False if there is no room for its children.
    fn unfold(&mut self, call: usize) -> bool {
        if self.unfolded.contains(&call) {
            return true;
        }
        let leaves = self.leaves + self.children[call].len().saturating_sub(1);
        if leaves > MOST_LEAVES {
            return false;
        }
        self.leaves = leaves;
        self.unfolded.insert(call);
        true
    }

    fn node(&self, call: usize, parent: Option<usize>) -> CallNode {
        let below = if self.unfolded.contains(&call) {
            None
        } else {
            count_if_any(self.calls_under(call))
        };
        CallNode {
            parent,
            label: self.label(call),
            look: self.look(call),
            is_open: self.ancestors.contains(&call),
            is_current: call == self.wrong.returned.call,
            below,
            above: None,
        }
    }

    fn label(&self, call: usize) -> String {
        let entered = &self.wrong.failing.trace.calls[call];
        let slots = labelled_slots(self.wrong).into_iter();
        let integers = slots.filter_map(|slot| entered.integer(slot));
        let texts: Vec<String> = integers.map(|integer| integer.to_string()).collect();
        texts.join(", ")
    }

    fn look(&self, call: usize) -> CallLook {
        let returns = &self.wrong.failing.trace.returns;
        if call == self.wrong.returned.call {
            CallLook::Wrong
        } else if returns.iter().any(|each| each.call == call && each.truth()) {
            CallLook::Across
        } else {
            CallLook::First
        }
    }

    /// It keeps its own stack, as a solution's calls can go deeper than a browser's.
    fn calls_under(&self, call: usize) -> usize {
        let mut count = 0;
        let mut uncounted = self.children[call].clone();
        while let Some(next) = uncounted.pop() {
            count += 1;
            uncounted.extend(&self.children[next]);
        }
        count
    }
}

fn count_if_any(count: usize) -> Option<String> {
    (count > 0).then(|| grouped(count))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::check::judge::wrong_call::{Reading, Situation, Trace, Traced};

    /// Calls of `go(k, at)` with these parents, where `at` is the call's index. Only the last
    /// returns true.
    fn tree_of(parents: &[Option<usize>], wrong: usize) -> Vec<CallNode> {
        let mut calls = Vec::new();
        let mut returns = Vec::new();
        for (call, parent) in parents.iter().enumerate() {
            calls.push(json!([0, parent, [[1], [call]]]));
            let is_last = call + 1 == parents.len();
            returns.push(json!([call, if is_last { "True" } else { "False" }, 1]));
        }
        let functions = json!([["go", ["k", "at"]]]);
        let record =
            json!({ "answer": false, "functions": functions, "calls": calls, "returns": returns });
        let trace = Trace::parse(&record.to_string()).unwrap();
        let slot = |parameter| Slot { parameter, item: 0 };
        around(&WrongCall {
            reading: Reading {
                function: trace.functions[0].clone(),
                stone: slot(1),
                jump: slot(0),
                is_by_index: false,
                is_next_jump: false,
            },
            returned: trace.returns[wrong].clone(),
            situation: Situation::Start,
            failing: Traced {
                river: "0,1".parse().unwrap(),
                trace,
            },
        })
    }

    #[test]
    fn a_small_tree_is_whole_and_in_the_form_that_the_page_draws() {
        let node = |parent: Option<usize>, label, look, is_open| {
            json!({
                "parent": parent, "label": label, "look": look, "isOpen": is_open,
                "isCurrent": look == "wrong", "below": null, "above": null,
            })
        };
        assert_eq!(
            json!(tree_of(&[None, Some(0), Some(1), Some(0)], 1)),
            json!([
                node(None, "1, 0", "first", true),
                node(Some(0), "1, 1", "wrong", false),
                node(Some(0), "1, 3", "across", false),
                node(Some(1), "1, 2", "first", false),
            ])
        );
    }

    #[test]
    fn a_wide_tree_is_folded_around_any_call_and_loses_none() {
        // Five rows, in which each call makes three more.
        let parents: Vec<_> = (0..121_usize)
            .map(|call| Some(call.checked_sub(1)? / 3))
            .collect();
        for wrong in 0..parents.len() {
            let nodes = tree_of(&parents, wrong);
            let is_leaf = |&index: &usize| nodes.iter().all(|node| node.parent != Some(index));
            assert!((0..nodes.len()).filter(is_leaf).count() <= MOST_LEAVES);
            assert_eq!(nodes.iter().filter(|node| node.is_current).count(), 1);

            let counts = nodes.iter().filter_map(|node| node.below.as_ref());
            let folded: usize = counts.map(|count| count.parse::<usize>().unwrap()).sum();
            assert_eq!(nodes.len() + folded, parents.len());
        }
    }

    #[test]
    fn a_deep_tree_loses_its_top() {
        let parents: Vec<_> = (0..50_usize).map(|call| call.checked_sub(1)).collect();
        let nodes = tree_of(&parents, 40);
        assert_eq!(nodes.len(), MOST_ROWS);
        assert_eq!(nodes[0].above.as_deref(), Some("30"));
        assert!(nodes[10].is_current);
        assert_eq!(nodes[11].below.as_deref(), Some("8"));
    }
}
