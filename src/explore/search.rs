//! Numbers the steps of the top-down search, so that any one is found without making those before it.
//!
//! A step is an attempt, or backing up from a dead end. One search with a memo meets
//! every state first where plain recursion does, and learns how many steps lie under it.
//! Plain recursion then only adds that many each time that it meets the state again.

use crate::puzzle::table::{START, Table};
use crate::puzzle::trace::jumps_after;

/// The player goes no further than this. JavaScript and a range input hold 15 digits exactly.
pub const MOST_STEPS: u64 = 999_999_999_999_998;

/// Numbers saturate, far past `MOST_STEPS`.
#[derive(Clone, Copy)]
struct Visit {
    first_step: u64,
    /// The state that calls it first.
    caller: usize,
    /// The steps and the calls under it. On the route they never end.
    steps: u64,
    calls: u64,
}

const UNVISITED: Visit = Visit {
    first_step: u64::MAX,
    caller: START,
    steps: u64::MAX,
    calls: 0,
};

pub struct Search {
    pub has_memo: bool,
    visits: Vec<Visit>,
    seen: Vec<bool>,
    /// The number of the last step before the verdict.
    pub steps: u64,
}

/// The frog on a stone with an arrival, as of one step.
#[derive(Clone, Copy)]
pub struct SearchCall {
    pub state: usize,
    pub step: u64,
    /// Whether this state has been called before.
    pub is_again: bool,
    /// The step at which it returns false, if it does.
    pub end: u64,
    /// How many calls it makes, at any depth.
    pub calls: u64,
}

pub struct TriedJump {
    pub step: u64,
    pub jump: u64,
    /// `None` for water.
    pub call: Option<SearchCall>,
}

impl Search {
    pub fn reuse<'a>(kept: &'a mut Option<Self>, table: &Table, has_memo: bool) -> &'a Self {
        kept.take_if(|search| search.has_memo != has_memo);
        kept.get_or_insert_with(|| Self::new(table, has_memo))
    }

    fn new(table: &Table, has_memo: bool) -> Self {
        let mut visits = vec![UNVISITED; table.state_count()];
        let mut seen = vec![false; table.state_count()];
        (visits[START].first_step, seen[START]) = (0, true);
        let mut step = 0_u64;
        let mut stack = vec![(START, jumps_after(0))];
        while let Some((state, jumps)) = stack.last_mut()
            && !table.is_across(*state)
        {
            step = step.saturating_add(1);
            let Some(jump) = jumps.next() else {
                visits[*state].steps = step - visits[*state].first_step;
                visits[*state].calls = calls_under(*state, table, &visits, has_memo);
                stack.pop();
                continue;
            };
            let Some(next) = table.after(*state, jump) else {
                continue;
            };
            if !seen[next] {
                seen[next] = true;
                visits[next].first_step = step;
                visits[next].caller = *state;
                stack.push((next, jumps_after(jump)));
            } else if !has_memo {
                step = step.saturating_add(visits[next].steps);
            }
        }
        Self {
            has_memo,
            visits,
            seen,
            steps: step,
        }
    }

    /// The step of the verdict.
    pub fn last_step(&self) -> u64 {
        self.steps.min(MOST_STEPS) + 1
    }

    pub fn first_step(&self, state: usize) -> u64 {
        self.visits[state].first_step
    }

    /// Whether the search comes to this state at all.
    pub fn has_visited(&self, state: usize) -> bool {
        self.seen[state]
    }

    /// The first call has no `caller`.
    fn call(&self, state: usize, step: u64, caller: Option<SearchCall>) -> SearchCall {
        let Visit { steps, calls, .. } = self.visits[state];
        // A call is a repeat if its caller is one, or if another state called it first.
        let is_again = caller
            .is_some_and(|caller| caller.is_again || caller.state != self.visits[state].caller);
        let (steps, calls) = if is_again && self.has_memo {
            (0, 0)
        } else {
            (steps, calls)
        };
        SearchCall {
            state,
            step,
            is_again,
            end: step.saturating_add(steps),
            calls,
        }
    }

    /// What `call` itself has tried by the step `now`.
    pub fn attempts(&self, table: &Table, call: SearchCall, now: u64) -> Vec<TriedJump> {
        let mut attempts = Vec::new();
        let mut step = call.step;
        for jump in jumps_after(table.arrival(call.state)) {
            if step >= now.min(call.end) || table.is_across(call.state) {
                break;
            }
            step += 1;
            let call = table
                .after(call.state, jump)
                .map(|next| self.call(next, step, Some(call)));
            attempts.push(TriedJump { step, jump, call });
            step = call.map_or(step, |call| call.end);
        }
        attempts
    }

    /// The calls that are open at the step `now`, from the start. One that ends at this very step is among them.
    pub fn stack(&self, table: &Table, now: u64) -> Vec<SearchCall> {
        let open_child = |call: &SearchCall| {
            self.attempts(table, *call, now)
                .pop()?
                .call
                .filter(|child| child.end >= now)
        };
        std::iter::successors(Some(self.call(START, 0, None)), open_child).collect()
    }

    /// The calls that `call` itself has made when the search is over, even past `MOST_STEPS`.
    pub fn calls_at_the_end(&self, table: &Table, call: SearchCall) -> Vec<SearchCall> {
        let mut calls = Vec::new();
        if call.is_again && self.has_memo {
            return calls;
        }
        let mut step = call.step;
        for next in table.next(call.state) {
            let child = self.call(next, step.saturating_add(1), Some(call));
            calls.push(child);
            if table.wins(next) {
                break;
            }
            step = child.end;
        }
        calls
    }

    /// The calls of the route that is found. With no route, only the first call.
    pub fn stack_at_the_end(&self, table: &Table) -> Vec<SearchCall> {
        let next_on_route = |call: &SearchCall| {
            let latest = self.calls_at_the_end(table, *call).pop()?;
            table.wins(latest.state).then_some(latest)
        };
        std::iter::successors(Some(self.call(START, 0, None)), next_on_route).collect()
    }
}

/// How many calls the first visit to a dead end makes, at any depth.
fn calls_under(state: usize, table: &Table, visits: &[Visit], has_memo: bool) -> u64 {
    let mut calls = 0_u64;
    for next in table.next(state) {
        calls = calls.saturating_add(1);
        let is_known = has_memo && visits[next].caller != state;
        if !is_known {
            calls = calls.saturating_add(visits[next].calls);
        }
    }
    calls
}
