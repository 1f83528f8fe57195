//! One river as `POST /api/river/N` gives it. The fields are released, and must stay.

use serde::Serialize;

use super::table::Table;
use super::{answer, words};
use crate::{River, TooLong};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RiverData {
    text: String,
    stones: Vec<u64>,
    /// For each stone, its arrivals as runs.
    arrivals: Vec<Vec<u64>>,
    /// The same, for only those that lead on to the last stone.
    winning: Vec<Vec<u64>>,
    can_cross: bool,
    word: &'static str,
    sentence: String,
    reason: Option<String>,
    furthest: u64,
    /// One with the fewest jumps.
    route: Option<Vec<u64>>,
    routes: String,
}

impl RiverData {
    pub fn of(river: &River) -> Result<Self, TooLong> {
        let routes = river.count_routes()?.to_string();
        let answer = answer::shortest(river);
        let (word, sentence) = answer::verdict(river, &answer);
        let table = Table::of(river);
        let runs = |only_winning: bool| {
            let of_stone = |stone| {
                let states = table
                    .states_on(stone)
                    .filter(|&state| !only_winning || table.wins(state));
                words::run_ends(&states.map(|state| table.arrival(state)).collect::<Vec<_>>())
            };
            (0..river.stones().len()).map(of_stone).collect()
        };
        Ok(Self {
            text: words::ranges(river.stones()),
            stones: river.stones().to_vec(),
            arrivals: runs(false),
            winning: runs(true),
            can_cross: answer.is_ok(),
            word,
            sentence,
            reason: answer
                .as_ref()
                .err()
                .map(|stuck| answer::why_stuck(river, stuck)),
            furthest: answer::furthest(river, &answer),
            route: answer.ok().map(|route| route.positions().to_vec()),
            routes,
        })
    }
}
