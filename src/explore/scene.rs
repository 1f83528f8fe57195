//! One moment, as every view draws it. The views add no rule and no sentence of their own.

use std::collections::BTreeMap;

use serde::Serialize;

use super::obstacle::Obstacle;
use crate::Stuck;
use crate::puzzle::table::{START, Table, jumps_after_any};
use crate::puzzle::text::words::{listed, run_ends};

/// A scene tells only of this many stones on each side of its two ends. No screen holds more.
const STONES_IN_SIGHT: usize = 72;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub caption: String,
    /// The stone in use and its arrival. The views keep it in sight, as far as `reach`.
    pub focus: u64,
    pub arrival: u64,
    pub reach: u64,
    /// Where the frog is, and where it has just jumped from.
    pub frog: u64,
    pub leap_from: Option<u64>,
    pub arcs: Vec<Arc>,
    pub marks: Vec<Mark>,
    /// The arrivals known so far, as runs, by the stone's index. A stone that is out of sight has no entry.
    pub arrivals: BTreeMap<usize, Vec<u64>>,
    /// A stone before this position gains no more arrivals.
    pub swept_to: u64,
    pub obstacle: Option<Obstacle>,
    /// The comments that end the active lines of the listing.
    pub lines: Vec<&'static str>,
    pub steps: Option<Steps>,
    pub game: Option<Game>,
}

/// This step, and those that the player's buttons lead to.
#[derive(Clone, Copy, Serialize)]
pub struct Steps {
    pub now: u64,
    pub previous: u64,
    pub next: u64,
    pub last: u64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Game {
    /// As much of the path that was sent as this river allows.
    pub path: Vec<u64>,
    pub choices: Vec<JumpButton>,
    pub is_won: bool,
}

#[derive(Serialize)]
pub struct JumpButton {
    pub label: String,
    /// `None` if the jump cannot be made now.
    pub to: Option<u64>,
}

#[derive(Serialize)]
pub struct Arc {
    pub from: u64,
    pub to: u64,
    pub kind: ArcKind,
    pub current: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ArcKind {
    Lands,
    Known,
    Repeat,
    Water,
    /// It landed, and the search from there failed.
    Dead,
    Route,
    /// A jump that brought the frog here.
    Came,
    /// A jump still to be tried.
    Choice,
}

/// A state to draw attention to.
#[derive(Serialize)]
pub struct Mark {
    pub position: u64,
    pub jump: u64,
    pub look: Look,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    InUse,
    Fresh,
    Again,
    OnRoute,
}

impl Scene {
    /// The frog on `position`, which it came to by `arrival`.
    pub fn at(position: u64, arrival: u64, caption: String) -> Self {
        let marks = vec![Mark {
            position,
            jump: arrival,
            look: Look::InUse,
        }];
        Self {
            caption,
            focus: position,
            arrival,
            reach: position + arrival + 1,
            frog: position,
            marks,
            ..Self::default()
        }
    }

    /// The first step of any method.
    pub fn start(table: &Table, caption: &str) -> Self {
        let mut scene = Self::at(0, 0, caption.to_owned());
        scene.lines.push("start");
        scene.finish(table, |state| state == START)
    }

    /// The frog at the end of `route`.
    pub fn across(route: &[u64], caption: String) -> Self {
        let (last, take_off) = (route[route.len() - 1], route[route.len().saturating_sub(2)]);
        let mut scene = Self {
            reach: last,
            leap_from: Some(take_off),
            marks: Vec::new(),
            ..Self::at(last, last - take_off, caption)
        };
        scene.add_route(route);
        scene
    }

    /// The frog on the furthest stone, with every jump that it has there. `opening` starts the caption.
    pub fn stuck(table: &Table, stuck: &Stuck, opening: &str) -> Self {
        let (here, jumps) = (stuck.furthest(), jumps_after_any(stuck.arrivals()));
        let obstacle = Obstacle::ahead_of(stuck, table);
        let caption = format!("{opening} It gets as far as {here}: {}.", obstacle.why);
        let fastest = stuck.arrivals().last().copied().unwrap_or(0);
        let mut scene = Self::at(here, fastest, caption);
        scene.reach = scene.reach.max(obstacle.to);
        scene.obstacle = Some(obstacle);
        scene.use_arrivals(stuck.arrivals());
        jumps
            .into_iter()
            .for_each(|jump| scene.add_jump(jump, ArcKind::Water, false));
        scene
    }

    /// Marks all of these on the stone in use.
    pub fn use_arrivals(&mut self, arrivals: &[u64]) {
        self.marks = arrivals
            .iter()
            .map(|&jump| Mark {
                position: self.focus,
                jump,
                look: Look::InUse,
            })
            .collect();
    }

    /// A jump from the stone in use.
    pub fn add_jump(&mut self, jump: u64, kind: ArcKind, current: bool) {
        self.arcs.push(Arc {
            from: self.focus,
            to: self.focus + jump,
            kind,
            current,
        });
    }

    pub fn mark_landing(&mut self, jump: u64, look: Look) {
        self.marks.push(Mark {
            position: self.focus + jump,
            jump,
            look,
        });
    }

    pub fn add_trail(&mut self, positions: &[u64], kind: ArcKind) {
        self.arcs.extend(positions.windows(2).map(|pair| Arc {
            from: pair[0],
            to: pair[1],
            kind,
            current: false,
        }));
    }

    pub fn add_route(&mut self, route: &[u64]) {
        self.add_trail(route, ArcKind::Route);
        let take_offs = [0].iter().chain(route);
        self.marks
            .extend(route.iter().zip(take_offs).map(|(&position, from)| Mark {
                position,
                jump: position - from,
                look: Look::OnRoute,
            }));
    }

    /// Adds the arrivals of the states that are `known`, and drops what is out of sight.
    pub fn finish(mut self, table: &Table, known: impl Fn(usize) -> bool) -> Self {
        let stones = table.stones();
        for end in [self.focus, self.reach] {
            let middle = stones.partition_point(|&position| position < end);
            for stone in
                middle.saturating_sub(STONES_IN_SIGHT)..stones.len().min(middle + STONES_IN_SIGHT)
            {
                self.arrivals.entry(stone).or_insert_with(|| {
                    let states = table.states_on(stone).filter(|&state| known(state));
                    run_ends(&states.map(|state| table.arrival(state)).collect::<Vec<_>>())
                });
            }
        }
        let first_in_sight = self
            .arrivals
            .keys()
            .next()
            .map_or(0, |&stone| stones[stone]);
        self.arcs.retain(|arc| arc.to >= first_in_sight);
        self.marks.retain(|mark| mark.position >= first_in_sight);
        self
    }
}

/// The opening of the caption of an attempt.
pub fn options(position: u64, arrivals: &[u64]) -> String {
    let jumps = listed(&jumps_after_any(arrivals), "or");
    format!(
        "On {position} after a jump of {}, the frog can jump {jumps}.",
        listed(arrivals, "or")
    )
}

pub fn ends_in_water(position: u64, jump: u64) -> String {
    format!("A jump of {jump} ends in the water at {}.", position + jump)
}
