//! The river on show, with all that has been worked out about it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::counts::{Counter, Counts};
use super::game::{self, Turn};
use super::obstacle::Obstacle;
use super::scene::Scene;
use super::search::Search;
use super::sweep_scenes::SweepScenes;
use super::{search_scenes, tree};
use crate::puzzle::table::Table;
use crate::puzzle::text::{answer, words};
use crate::{River, Route, Stuck};

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Recursion,
    Memo,
    Sweep,
}

/// A step of a method, and how it is to be told.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    pub method: Method,
    pub step: u64,
    pub by_stone: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct VerdictText {
    pub can_cross: bool,
    pub word: &'static str,
    pub sentence: String,
    proof: String,
    fewest: String,
}

/// What was given, which says nothing of the answer.
#[derive(Serialize)]
pub struct GivenStones {
    text: String,
    stones: Vec<u64>,
}

/// For the room that the views must leave: the furthest stone, the longest arrival, the most
/// arrivals on a stone, and the furthest position at which any attempt ends.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Extent {
    furthest: u64,
    top_jump: u64,
    most_arrivals: usize,
    furthest_attempt: u64,
}

pub struct LoadedRiver {
    table: Table,
    answer: Result<Route, Stuck>,
    counter: Counter,
    /// Made only if Recursion or Memo is watched.
    search: Option<Search>,
}

impl LoadedRiver {
    pub fn new(river: &River) -> Self {
        let table = Table::of(river);
        Self {
            answer: answer::shortest(river),
            counter: Counter::new(&table),
            table,
            search: None,
        }
    }

    pub fn stones(&self) -> GivenStones {
        let stones = self.table.stones();
        GivenStones {
            text: words::ranges(stones),
            stones: stones.to_vec(),
        }
    }

    pub fn extent(&self) -> Extent {
        let Self { table, answer, .. } = self;
        let (river, stones) = (table.river(), table.stones());

        let fastest = |stone| {
            table
                .states_on(stone)
                .next_back()
                .map(|state| table.arrival(state))
        };
        let attempts =
            (0..stones.len() - 1).filter_map(|stone| Some(stones[stone] + fastest(stone)? + 1));
        Extent {
            furthest: answer::furthest(river, answer),
            top_jump: table.top_speed(),
            most_arrivals: table.most_arrivals(),
            furthest_attempt: attempts.fold(0, u64::max),
        }
    }

    pub fn verdict(&self) -> VerdictText {
        let river = self.table.river();
        let (word, sentence) = answer::verdict(river, &self.answer);
        let (proof, fewest) = match &self.answer {
            Ok(route) => (
                format!("Route: {}", words::route(route.positions())),
                words::grouped(route.jumps().len()),
            ),
            Err(stuck) => (answer::why_stuck(river, stuck), "none".to_owned()),
        };
        VerdictText {
            can_cross: self.answer.is_ok(),
            word,
            sentence,
            proof,
            fewest,
        }
    }

    pub fn count(&mut self) -> Option<Counts> {
        self.counter.advance(&self.table)
    }

    pub fn scene(&mut self, moment: Moment) -> Scene {
        let Moment {
            method,
            step,
            by_stone,
        } = moment;
        let mut scene = if method == Method::Sweep {
            SweepScenes::new(&self.table).scene(step, by_stone, &self.answer)
        } else {
            let search = Search::reuse(&mut self.search, &self.table, method == Method::Memo);
            search_scenes::scene(&self.table, search, step, by_stone, &self.answer)
        };
        // The verdict is beside the river from the start, so its reason is too.
        if let Err(stuck) = &self.answer {
            scene.obstacle = Some(Obstacle::ahead_of(stuck, &self.table));
        }
        scene
    }

    pub fn tree(&mut self, moment: Moment, room: tree::Room) -> Vec<tree::Node> {
        let search = Search::reuse(&mut self.search, &self.table, moment.method == Method::Memo);
        tree::around(&self.table, search, moment.step, room)
    }

    pub fn game(&self, turn: &Turn) -> Scene {
        let shortest = self.answer.as_ref().ok().filter(|_| turn.compares);
        game::scene(&self.table, turn, shortest)
    }

    /// The route, or the place where the frog must stop, with no word of any method.
    pub fn ending(&self) -> Scene {
        let scene = match &self.answer {
            Ok(route) => {
                let jumps = words::counted(route.jumps().len(), "jump");
                let caption = format!("The frog can cross, by this route of {jumps}.");
                Scene::across(route.positions(), caption)
            }
            Err(stuck) => Scene::stuck(&self.table, stuck, "The frog cannot cross."),
        };
        let swept_to = self.table.river().last_stone() + 1;
        Scene { swept_to, ..scene }.finish(&self.table, |_| true)
    }

    /// Every state, for the picture of a table too large to show, and the step at which each stone is reached.
    pub fn overview(&self) -> Value {
        let stones = 0..self.table.stones().len();
        let sweep = SweepScenes::new(&self.table);
        json!({
            "arrivals": stones.clone().map(|stone| words::run_ends(&self.table.arrivals(stone))).collect::<Vec<_>>(),
            "steps": stones.clone().map(|stone| sweep.first_step(stone)).collect::<Vec<_>>(),
            "caption": format!(
                "The whole table: {} on {}.",
                words::counted(self.table.state_count(), "arrival"),
                words::counted(stones.len(), "stone"),
            ),
        })
    }
}
