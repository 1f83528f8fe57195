//! The proof, without keeping every state.
//!
//! The sweep leaves checkpoints behind it. To walk back from a state, replay
//! from the checkpoint before it, this time recording. Speed changes by 1 a
//! jump, so the state's ancestors lie in a narrow band of speeds, and the
//! replay drops the rest.
//!
//! ```text
//! speed │        ╲
//!       │   ───────●  the state to explain
//!       │        ╱
//!       └───┬──────┬── position
//!       checkpoint
//! ```

use std::ops::RangeInclusive;

use super::blocks::Sweep;
use super::checkpoints::{CheckpointBudget, Checkpoints};
use crate::{Route, Stuck};

/// A stone, and the jump that landed on it.
#[derive(Clone, Copy)]
struct RouteState {
    position: u64,
    jump: u64,
}

struct RecordedRow {
    block: u64,
    jump: u64,
    positions: u64,
}

pub(super) fn cross(mut sweep: Sweep, budget: CheckpointBudget) -> Result<Route, Stuck> {
    let mut checkpoints = Checkpoints::new(&sweep, budget);
    while sweep.advance() {
        checkpoints.note(sweep.arrivals.size(), &sweep);
    }
    let furthest = sweep.furthest;
    let arrivals = arrivals_at(furthest, &mut sweep, &mut checkpoints);
    if sweep.stones.last() != Some(&furthest) {
        return Err(Stuck { furthest, arrivals });
    }

    let mut state = RouteState {
        position: furthest,
        jump: arrivals[arrivals.len() - 1],
    };
    let mut positions = vec![furthest];
    let mut record = Vec::new();
    while state.position > 0 {
        let take_off = state.position - state.jump;
        while record
            .pop_if(|row: &mut RecordedRow| row.block > take_off / 64)
            .is_some()
        {}
        if record.is_empty() {
            record_ancestors(state, &mut sweep, &mut checkpoints, &mut record, budget);
        }
        state = fastest_parent(state, &record);
        positions.push(state.position);
    }
    positions.reverse();
    Ok(Route { positions })
}

/// Every jump that lands on `position`, shortest first.
fn arrivals_at(position: u64, sweep: &mut Sweep, checkpoints: &mut Checkpoints) -> Vec<u64> {
    let block = position / 64;
    if sweep.block != block {
        checkpoints.rewind(sweep, block);
        while sweep.advance() && sweep.block < block {}
    }
    let mut jumps = Vec::new();
    sweep.arrivals.for_each_row(
        |_| true,
        |jump, positions| {
            // Row 0 is real only at the start.
            if holds(positions, position) && (jump > 0 || position == 0) {
                jumps.push(jump as u64);
            }
        },
    );
    jumps.sort_unstable();
    jumps
}

/// Records, in block order, the rows that can hold an ancestor of `state`, as far back as the budget allows.
fn record_ancestors(
    state: RouteState,
    sweep: &mut Sweep,
    checkpoints: &mut Checkpoints,
    record: &mut Vec<RecordedRow>,
    budget: CheckpointBudget,
) {
    let last_block = (state.position - state.jump) / 64;
    let start = checkpoints.rewind(sweep, last_block);
    let band = ancestor_speeds(state.jump, state.position - start);
    sweep.wanted_tiles = *band.start() as usize / 64..*band.end() as usize / 64 + 1;
    while sweep.advance() {
        let (block, recorded) = (sweep.block, record.len());
        sweep.arrivals.for_each_row(
            |tile| sweep.wanted_tiles.contains(&tile),
            |jump, positions| {
                let jump = jump as u64;
                if band.contains(&jump) {
                    record.push(RecordedRow {
                        block,
                        jump,
                        positions,
                    });
                }
            },
        );
        if block == last_block {
            break;
        }
        // These checkpoints hold only the band, which is all that the rest of the walk needs.
        checkpoints.note(record.len() - recorded, sweep);
        if record.len() > budget.interval {
            record.clear();
        }
    }
}

/// To go from speed j to speed k, the frog covers at least about |k² - j²| / 2.
fn ancestor_speeds(jump: u64, distance: u64) -> RangeInclusive<u64> {
    let slowest = (jump * jump)
        .saturating_sub(2 * distance)
        .isqrt()
        .saturating_sub(2);
    let fastest = (jump * jump + 2 * distance).isqrt() + 2;
    slowest..=fastest
}

/// The state before `state`, whose block ends `record`. Taking the fastest keeps routes short.
fn fastest_parent(state: RouteState, record: &[RecordedRow]) -> RouteState {
    let position = state.position - state.jump;
    let jump = record
        .iter()
        .rev()
        .take_while(|row| row.block == position / 64)
        .filter(|row| row.jump.abs_diff(state.jump) <= 1 && holds(row.positions, position))
        .map(|row| row.jump)
        .max()
        .expect("every state but the start has a parent");
    RouteState { position, jump }
}

fn holds(positions: u64, position: u64) -> bool {
    positions >> (position % 64) & 1 != 0
}
