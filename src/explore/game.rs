//! "Be the frog": the user chooses each jump.

use serde::Deserialize;

use super::scene::{ArcKind, Game, JumpButton, Scene};
use crate::Route;
use crate::puzzle::table::{START, Table, jumps_after_any};
use crate::puzzle::text::words::{counted, listed};
use crate::puzzle::trace::jumps_after;

#[derive(Deserialize)]
pub struct Turn {
    /// Where the frog has jumped, from 0. It may have been played on other stones.
    pub path: Vec<u64>,
    /// Whether the user has asked if the far bank is within reach.
    pub asked: bool,
    /// Whether a crossing is compared with the shortest route.
    pub compares: bool,
}

impl Turn {
    /// A frog that has come this way, and is told nothing of the answer.
    pub fn unaided(path: Vec<u64>) -> Self {
        Self {
            path,
            asked: false,
            compares: false,
        }
    }
}

/// As much of a path as keeps to the rule.
struct Play<'a> {
    table: &'a Table,
    states: Vec<usize>,
    /// A last jump that ended in water.
    splash: Option<u64>,
}

pub fn scene(table: &Table, turn: &Turn, shortest: Option<&Route>) -> Scene {
    let play = Play::follow(table, &turn.path);
    let state = play.footing();
    let (position, arrival) = (table.position(state), table.arrival(state));
    let is_won = table.is_across(state);
    let caption = if turn.asked {
        play.advice()
    } else {
        play.report(shortest)
    };

    let mut scene = Scene::at(position, arrival, caption);
    let mut path: Vec<u64> = play
        .states
        .iter()
        .map(|&state| table.position(state))
        .collect();
    scene.add_route(&path);
    let may_jump = !is_won && play.splash.is_none();
    jumps_after(arrival)
        .filter(|_| may_jump)
        .for_each(|jump| scene.add_jump(jump, ArcKind::Choice, false));
    if let Some(jump) = play.splash {
        scene.add_jump(jump, ArcKind::Water, true);
        path.push(position + jump);
    }
    (scene.frog, scene.leap_from) = (path[path.len() - 1], path.iter().nth_back(1).copied());
    let choices = jumps_after(arrival).map(|jump| JumpButton {
        label: format!("Jump {jump}"),
        to: may_jump.then_some(position + jump),
    });
    scene.game = Some(Game {
        path,
        choices: choices.collect(),
        is_won,
    });
    scene.finish(table, |state| play.states.binary_search(&state).is_ok())
}

impl<'a> Play<'a> {
    fn follow(table: &'a Table, path: &[u64]) -> Self {
        let mut play = Self {
            table,
            states: vec![START],
            splash: None,
        };
        for to in path.iter().skip(1) {
            let state = play.footing();
            let jump = to.saturating_sub(table.position(state));
            if table.is_across(state) || !jumps_after(table.arrival(state)).contains(&jump) {
                break;
            }
            let Some(next) = table.after(state, jump) else {
                play.splash = Some(jump);
                break;
            };
            play.states.push(next);
        }
        play
    }

    /// The last stone stood on.
    fn footing(&self) -> usize {
        self.states[self.states.len() - 1]
    }

    fn report(&self, shortest: Option<&Route>) -> String {
        let (position, arrival) = (
            self.table.position(self.footing()),
            self.table.arrival(self.footing()),
        );
        let jumps = self.states.len() - 1;
        match self.splash {
            Some(jump) => {
                format!(
                    "Splash! There is no stone at {}. Undo, and try another jump.",
                    position + jump
                )
            }
            None if self.table.is_across(self.footing()) => {
                let compared = match shortest.map(|route| route.jumps().len()) {
                    Some(fewest) if fewest < jumps => format!(" It can be done in {fewest}."),
                    Some(_) => " No route has fewer.".to_owned(),
                    None => String::new(),
                };
                format!("You crossed in {}!{compared}", counted(jumps, "jump"))
            }
            None if jumps == 0 => "You are the frog, on 0. Your first jump must be 1.".to_owned(),
            None => format!(
                "You are on {position} after a jump of {arrival}. You can jump {}.",
                listed(&jumps_after_any(&[arrival]), "or")
            ),
        }
    }

    fn advice(&self) -> String {
        let Some(good) = self
            .states
            .iter()
            .rposition(|&state| self.table.wins(state))
        else {
            return "No. No route crosses this river, whatever you choose.".to_owned();
        };
        let (position, arrival) = (
            self.table.position(self.states[good]),
            self.table.arrival(self.states[good]),
        );
        match self.states.len() - 1 - good + usize::from(self.splash.is_some()) {
            0 => format!(
                "Yes. From {position}, after a jump of {arrival}, the far bank is still within reach."
            ),
            too_far => format!(
                "No, not from here. Undo {}, back to {position}, and it is within reach again.",
                counted(too_far, "jump")
            ),
        }
    }
}
