//! The stretch of a river that stops the frog.

use serde::Serialize;

use crate::Stuck;
use crate::puzzle::table::{Table, jumps_after_any};
use crate::puzzle::text::words::listed;

#[derive(Serialize)]
pub struct Obstacle {
    from: u64,
    pub to: u64,
    pub label: String,
    /// For a caption.
    #[serde(skip)]
    pub why: String,
}

impl Obstacle {
    pub fn ahead_of(stuck: &Stuck, table: &Table) -> Self {
        let (from, jumps) = (stuck.furthest(), jumps_after_any(stuck.arrivals()));
        let (shortest, longest) = (jumps[0], jumps[jumps.len() - 1]);
        let stones = table.stones();
        let ahead = &stones[stones.partition_point(|&position| position <= from)..];
        let passed_count = ahead.partition_point(|position| position - from < longest);
        // The stones that its longest jump passes over.
        let passed = &ahead[..passed_count];
        match passed {
            // As in 0,1,4.
            [] => Self {
                from,
                to: ahead[0],
                label: format!("gap of {}", ahead[0] - from),
                why: format!("it is too slow for the gap to {}", ahead[0]),
            },
            // As in 0,1,3,6,7.
            [.., last] if last - from < shortest => Self {
                from,
                to: from + shortest,
                label: "too fast".to_owned(),
                why: format!(
                    "it is too fast there, and overshoots {}",
                    listed(passed, "and")
                ),
            },
            // A stone lies between two of its jumps, as in 0,1,3,6,10,13,15,16,19,21,25.
            [.., last] => Self {
                from,
                to: *last,
                label: "no jump fits".to_owned(),
                why: format!("no jump from there fits {}", listed(passed, "or")),
            },
        }
    }
}
