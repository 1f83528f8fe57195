//! All that the page knows about one river. `web/js/types.js` describes the other side.

use crate::River;
use anyhow::{Result, ensure};
use serde::Serialize;

use super::table::Table;
use super::{answer, words};

pub const MOST_STONES: usize = 5_000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RiverData {
    pub text: String,
    stones: Vec<u64>,
    /// For each stone, runs of jumps as first, last, first, last: dense rivers have few runs.
    arrivals: Vec<Vec<u64>>,
    /// The same, for only those arrivals that lead on to the last stone.
    winning: Vec<Vec<u64>>,
    pub can_cross: bool,
    pub word: &'static str,
    pub sentence: String,
    reason: Option<String>,
    furthest: u64,
    /// One with the fewest jumps.
    route: Option<Vec<u64>>,
    routes: String,
}

impl RiverData {
    pub fn of(river: &River) -> Result<Self> {
        let stones = river.stones();
        ensure!(
            stones.len() <= MOST_STONES,
            "this river has {}, and the page draws up to {}: use frog-jump solve for the answer",
            words::counted(stones.len(), "stone"),
            words::grouped(MOST_STONES),
        );
        let answer = answer::shortest(river);
        let (word, sentence) = answer::verdict(river, &answer);
        let table = Table::of(river, stones.len());
        let as_runs = |jumps: &Vec<u64>| words::runs(jumps).flat_map(<[u64; 2]>::from).collect();
        Ok(Self {
            text: words::ranges(stones),
            stones: stones.to_vec(),
            arrivals: table.arrivals.iter().map(as_runs).collect(),
            winning: table.winning_arrivals().iter().map(as_runs).collect(),
            can_cross: answer.is_ok(),
            word,
            sentence,
            reason: answer.as_ref().err().map(|stuck| answer::why_stuck(river, stuck)),
            furthest: answer::furthest(river, &answer),
            route: answer.ok().map(|route| route.positions().to_vec()),
            routes: river.count_routes()?.to_string(),
        })
    }
}
