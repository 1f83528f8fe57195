//! A guess must predict. Among thousands of models one nearly always fits a single failure, so a
//! model is also asked about rivers that the solution has not seen.
//!
//! They are found by changing a failing river a little at a time, for as long as the model stays
//! wrong. A change that makes the model right takes away its cause. If the solution's cause is
//! another, it will still fail there.

use std::collections::HashSet;

use super::FAR;
use super::behaviour::Behaviour;
use super::catalogue::Model;
use super::models::gap_before;
use crate::River;
use crate::check::judge::pace::Budget;
use crate::check::judge::rivers::{
    FURTHEST_REACHABLE, GREATEST_POSITION, MOST_STONES, evenly_spaced, sorted,
};
use crate::check::judge::subject::Subject;
use crate::puzzle::random::Random;

/// Of each kind. More would make a wrong guess still rarer, and keep the user waiting.
const RIVERS: Budget = Budget {
    quick: 8,
    heavy: 8,
    ponderous: 2,
};
/// One more failure could be luck.
const FEWEST_FAILURES: usize = 2;
/// What the search for them may try, in rivers and in stones.
const MOST_CHANGES: usize = 600;
const STONES_FOR_CHANGES: usize = 400_000;
/// Then it starts from another failure, which gives rivers that are quite unlike the first.
const CHANGES_IN_A_ROW: usize = 60;
/// How many stones a river may gain.
const MOST_NEW_STONES: usize = 10;

/// What a model says of other rivers than the failing one.
pub struct Prediction {
    /// These have the same answer as the failing river.
    right_on: Vec<River>,
    wrong_on: Vec<River>,
}

impl Prediction {
    pub fn of(model: &Model, failing: &River, subject: &Subject) -> Self {
        let stone_count = failing.stones().len();
        let most_stones = MOST_STONES.min(stone_count + MOST_NEW_STONES);
        let mut random = Random::new(0);
        let mut met = HashSet::from([failing.clone()]);
        let mut right_on = Vec::new();
        let mut wrong_on = Vec::new();

        let failures = failures_on_record(most_stones, subject);
        let mut current = failing.clone();
        for change in 1..MOST_CHANGES.min(STONES_FOR_CHANGES / stone_count) {
            if change % CHANGES_IN_A_ROW == 0 && !failures.is_empty() {
                let other = random.within(0..failures.len() as u64);
                current = failures[other as usize].clone();
            }
            let Some(next) = near(&current, most_stones, &mut random) else {
                continue;
            };
            let answer = next.can_cross();
            let is_wrong = model(next.stones()) != Behaviour::Returns(answer);
            if is_wrong {
                current = next.clone();
            }
            let is_new = met.insert(next.clone());
            if is_new && is_wrong {
                wrong_on.push(next);
            } else if is_new && answer == failing.can_cross() {
                right_on.push(next);
            }
        }
        Self { right_on, wrong_on }
    }

    /// Some rivers of each kind that the solution has not seen.
    pub fn to_ask(&self, subject: &Subject) -> [Vec<River>; 2] {
        [&self.right_on, &self.wrong_on].map(|rivers| {
            let mut unseen = rivers.clone();
            unseen.retain(|river| !subject.replies.contains_key(river));
            evenly_spaced(&unseen, subject.pace.allows(RIVERS))
        })
    }

    /// Whether the solution has been asked about enough of the failures for a match to mean much.
    pub fn is_tested(&self, failing: &River, subject: &Subject) -> bool {
        // A solution that misses the case of two stones has no other river to fail on.
        if self.wrong_on.is_empty() && failing.stones() == [0, 1] {
            return true;
        }
        let is_asked = |river: &&River| subject.replies.contains_key(river);
        self.wrong_on.iter().filter(is_asked).count() >= FEWEST_FAILURES
    }
}

fn failures_on_record(most_stones: usize, subject: &Subject) -> Vec<River> {
    let mut failures = Vec::new();
    for (river, reply) in &subject.replies {
        if (2..=most_stones).contains(&river.stones().len()) && !reply.is_right(river) {
            failures.push(river.clone());
        }
    }
    sorted(failures)
}

/// One change away, or two: every single change to a small river may make the model right.
fn near(river: &River, most_stones: usize, random: &mut Random) -> Option<River> {
    let once = changed(river, most_stones, random)?;
    if random.chance(50) {
        return Some(once);
    }
    changed(&once, most_stones, random)
}

#[derive(Clone, Copy)]
enum Change {
    RemoveStone,
    AddStone,
    MoveStone,
    /// The stones after it move along, so a route that jumps just this gap can jump it twice.
    RepeatGap,
    AddLastStone,
}

const CHANGES: [Change; 5] = [
    Change::RemoveStone,
    Change::AddStone,
    Change::MoveStone,
    Change::RepeatGap,
    Change::AddLastStone,
];

/// `None` if the change made no river, or one that the puzzle or a machine may not allow.
fn changed(river: &River, most_stones: usize, random: &mut Random) -> Option<River> {
    let mut stones = river.stones().to_vec();
    let stone = random.within(1..stones.len() as u64) as usize;
    let gap = gap_before(&stones, stone);
    match random.pick(&CHANGES) {
        Change::RemoveStone => {
            stones.remove(stone);
        }
        Change::AddStone => stones.insert(stone, stones[stone] - random.within(0..gap)),
        Change::MoveStone => stones[stone] = stones[stone] - 1 + random.within(0..3),
        Change::RepeatGap => {
            stones.insert(stone, stones[stone]);
            for position in &mut stones[stone + 1..] {
                *position += gap;
            }
        }
        Change::AddLastStone => {
            let last_gap = gap_before(&stones, stones.len() - 1);
            stones.push(river.last_stone() + last_gap - 1 + random.within(0..3));
        }
    }
    let changed = River::new(stones).ok()?;
    let has_allowed_length = (2..=most_stones).contains(&changed.stones().len());
    (has_allowed_length && is_alike_on_any_machine(changed.last_stone())).then_some(changed)
}

/// Between these two ranges, whether a table by position fits depends on the machine.
fn is_alike_on_any_machine(last_stone: u64) -> bool {
    last_stone <= FURTHEST_REACHABLE || (FAR..=GREATEST_POSITION).contains(&last_stone)
}
