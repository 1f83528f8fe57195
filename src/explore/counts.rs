//! The number of routes and the cost of each method, exactly, without making a call.
//!
//! One pass gives every state a number: the sum of those of the states before it.
//! For a state that leads across, that is the routes that reach it. For a dead end it
//! is the times that plain recursion calls it, since a dead end is always searched in full.
//! The route that the search finds is called once, and feeds the dead ends that it tries first.

use std::mem;

use serde::Serialize;

use crate::BigUint;
use crate::puzzle::table::{START, Table};
use crate::puzzle::text::words::{counted, grouped};

/// More at a time finishes sooner, and fewer keeps typing smooth. These take up to about 10 ms.
const STATES_AT_A_TIME: usize = 12_000;
const MOST_PLAIN_DIGITS: usize = 18;

#[derive(Serialize)]
pub struct Counts {
    pub routes: Amount,
    pub recursion: Amount,
    pub memo: String,
    pub sweep: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Amount {
    pub digits: String,
    pub text: String,
    is_rounded: bool,
}

/// A count in progress. On 5,000 stones the numbers have a thousand digits, so it is done in parts.
pub struct Counter {
    /// The number of each state from `done` on.
    numbers: Vec<BigUint>,
    done: usize,
    /// What is left of the route that the search finds, last state first.
    route: Vec<usize>,
    routes: BigUint,
    calls: BigUint,
    memo_calls: usize,
    memo_states: usize,
}

impl Counter {
    pub fn new(table: &Table) -> Self {
        let mut numbers = vec![BigUint::ZERO; table.state_count()];
        numbers[START] = 1_u8.into();
        let mut route = table.first_route();
        let on_route = route.len();
        route.reverse();
        Self {
            numbers,
            done: 0,
            route,
            routes: BigUint::ZERO,
            calls: on_route.into(),
            memo_calls: on_route.max(1),
            memo_states: on_route,
        }
    }

    /// `None` until it has been called often enough.
    pub fn advance(&mut self, table: &Table) -> Option<Counts> {
        let end = table.state_count().min(self.done + STATES_AT_A_TIME);
        for state in mem::replace(&mut self.done, end)..end {
            self.pass_on(state, table);
        }
        (end == table.state_count()).then(|| Counts {
            routes: Amount::new(&self.routes, None),
            recursion: Amount::new(&self.calls, Some("call")),
            memo: format!(
                "{} for {}",
                counted(self.memo_calls, "call"),
                counted(self.memo_states, "state")
            ),
            sweep: format!("{}, once each", counted(table.state_count(), "state")),
        })
    }

    fn pass_on(&mut self, state: usize, table: &Table) {
        let number = mem::take(&mut self.numbers[state]);
        for next in table
            .next(state)
            .filter(|&next| table.wins(next) == table.wins(state))
        {
            self.numbers[next] += &number;
        }
        if self.route.pop_if(|on_route| *on_route == state).is_some() {
            for tried_first in table.next(state).take_while(|&next| !table.wins(next)) {
                self.numbers[tried_first] += 1_u8;
                self.memo_calls += 1;
            }
        }
        if table.is_across(state) {
            self.routes += number;
        } else if !table.wins(state) && number != BigUint::ZERO {
            self.calls += number;
            self.memo_states += 1;
            self.memo_calls += table.next(state).len();
        }
    }
}

impl Amount {
    fn new(number: &BigUint, noun: Option<&str>) -> Self {
        let digits = number.to_string();
        let is_rounded = digits.len() > MOST_PLAIN_DIGITS;
        let shown = if is_rounded {
            rounded(&digits)
        } else {
            grouped(&digits)
        };
        let text = match noun {
            Some(noun) if is_rounded => format!("{shown} {noun}s"),
            Some(noun) => counted(&digits, noun),
            None => shown,
        };
        Self {
            digits,
            text,
            is_rounded,
        }
    }
}

/// `about 2.8 × 10⁴⁴`, from at least three digits.
fn rounded(digits: &str) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let (tenths, power) = match (digits[..3].parse().unwrap_or(0_u32) + 5) / 10 {
        100 => (10, digits.len()),
        tenths => (tenths, digits.len() - 1),
    };
    let power: String = power
        .to_string()
        .bytes()
        .map(|digit| RAISED[usize::from(digit - b'0')])
        .collect();
    format!("about {}.{} × 10{power}", tenths / 10, tenths % 10)
}
