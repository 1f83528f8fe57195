//! The engine against the plain method: every state, the furthest stone, and each route replayed.

use std::collections::BTreeSet;

use super::bits::set_bits;
use super::blocks::Sweep;
use super::checkpoints::CheckpointBudget;
use super::route;
use crate::puzzle::random::Random;
use crate::{Family, Outcome, River};

/// Small enough that short rivers get many checkpoints, and have them thinned.
const TINY_BUDGET: CheckpointBudget = CheckpointBudget {
    interval: 16,
    bytes: 20_000,
};

fn plain_states(river: &River) -> Vec<(u64, u64)> {
    let landings = river.trace().filter(|step| step.outcome == Outcome::Lands);
    let mut states: Vec<_> = landings
        .map(|step| (step.stone + step.jump, step.jump))
        .collect();
    states.sort_unstable();
    states
}

fn engine_states(stones: &[u64], vectors: bool) -> Vec<(u64, u64)> {
    let mut sweep = Sweep {
        vectors,
        ..Sweep::new(stones)
    };
    let mut states = Vec::new();
    while sweep.advance() {
        sweep.arrivals.for_each_row(
            |_| true,
            |jump, positions| {
                states.extend(
                    set_bits(positions).map(|bit| (sweep.block * 64 + bit as u64, jump as u64)),
                )
            },
        );
    }
    states.retain(|&(_, jump)| jump > 0);
    states.sort_unstable();
    states
}

/// Returns the verdict, so that a test can show that it saw both.
fn assert_agrees(stones: Vec<u64>) -> bool {
    let river = River::new(stones).unwrap();
    let stones = river.stones();
    let states = plain_states(&river);
    for vectors in [false, true] {
        assert!(
            engine_states(stones, vectors) == states,
            "states differ on {river}"
        );
    }

    let furthest = states.last().map_or(0, |state| state.0);
    let mut in_one_go = Sweep::new(stones);
    in_one_go.finish();
    assert_eq!(in_one_go.furthest, furthest, "{river}");
    let proof = river.cross();
    assert_eq!(route::cross(Sweep::new(stones), TINY_BUDGET), proof);
    assert_eq!(river.can_cross(), furthest == river.last_stone());
    assert_eq!(river.can_cross(), proof.is_ok());
    match &proof {
        Ok(route) => {
            assert_eq!(route.positions().first(), Some(&0));
            assert_eq!(route.positions().last(), stones.last());
            assert!(
                route
                    .positions()
                    .iter()
                    .all(|position| stones.binary_search(position).is_ok())
            );
            route.jumps().fold(0, |previous: u64, jump| {
                assert!(
                    jump > 0 && jump.abs_diff(previous) <= 1,
                    "{previous} then {jump} on {river}"
                );
                jump
            });
        }
        Err(stuck) => {
            let arrivals: Vec<_> = states
                .iter()
                .filter(|state| state.0 == furthest)
                .map(|state| state.1)
                .collect();
            assert_eq!(stuck.furthest(), furthest);
            assert_eq!(
                stuck.arrivals(),
                if furthest == 0 { &[0][..] } else { &arrivals }
            );
        }
    }
    proof.is_ok()
}

fn assert_both_verdicts(verdicts: impl Iterator<Item = bool>) {
    assert_eq!(verdicts.collect::<BTreeSet<_>>().len(), 2);
}

fn scatter(stones: &mut Vec<u64>, length: u64, percent: u64, random: &mut Random) {
    let start = stones[stones.len() - 1] + 1;
    stones.extend((start..start + length).filter(|_| random.chance(percent)));
}

/// The fewest stones that bring a frog to this speed.
fn run_up(speed: u64) -> Vec<u64> {
    (0..=speed).map(|jumps| jumps * (jumps + 1) / 2).collect()
}

#[test]
fn every_river_within_16() {
    assert_both_verdicts(
        (0..1 << 16)
            .map(|word| assert_agrees(set_bits(word << 1 | 1).map(|bit| bit as u64).collect())),
    );
}

#[test]
fn patchworks_of_every_density() {
    assert_both_verdicts((0..400).map(|seed| {
        let mut random = Random::new(seed);
        let mut stones: Vec<u64> = (0..random.within(2..90)).collect();
        for _ in 0..random.within(1..8) {
            let percent = random.pick(&[5, 20, 35, 50, 80, 98, 100, 100]);
            scatter(&mut stones, random.within(1..250), percent, &mut random);
        }
        assert_agrees(stones)
    }));
}

#[test]
fn ends_that_only_fast_frogs_reach() {
    assert_both_verdicts((0..6).map(|seed| {
        let mut random = Random::new(seed);
        let length = random.within(8_500..11_000);
        let mut stones: Vec<u64> = (0..length).collect();
        stones.push(length + (2 * length).isqrt() - random.within(3..12));
        scatter(&mut stones, 3_000, 15 + 6 * seed, &mut random);
        assert_agrees(stones)
    }));
}

#[test]
fn full_tiles_meet_holes_and_lone_stones() {
    for seed in 0..6 {
        let mut random = Random::new(seed);
        let mut stones: Vec<u64> = (0..64 * random.within(135..140)).collect();
        for _ in 0..8 {
            let block = stones[stones.len() - 1] / 64 + 1;
            let word = random.pick(&[
                1,
                1 << 63,
                u64::MAX,
                u64::MAX,
                u64::MAX << 1,
                u64::MAX >> 1,
                !(1 << 31),
            ]);
            let block = block + random.pick(&[0, 0, 0, 1]);
            stones.extend(set_bits(word).map(|bit| block * 64 + bit as u64));
        }
        assert_agrees(stones);
    }
}

#[test]
fn speeds_that_straddle_two_tiles() {
    for speed in [62, 63, 64, 65, 127, 128, 191, 192, 4_095, 4_096] {
        for percent in [30, 60, 100] {
            let mut stones = run_up(speed);
            scatter(
                &mut stones,
                (speed * 30).min(40_000),
                percent,
                &mut Random::new(speed),
            );
            assert_agrees(stones);
        }
    }
}

#[test]
fn sparse_periodic_stones() {
    for period in [2, 3, 7, 16, 31, 63, 64, 65, 100] {
        let mut random = Random::new(period);
        let offsets = [0, random.within(0..period)];
        let ahead = (5_200..).filter(|position| offsets.contains(&(position % period)));
        assert_agrees((0..5_200).chain(ahead.take(600)).collect());
    }
}

#[test]
fn every_family() {
    for family in Family::all() {
        for (stone_count, seed) in [
            (1, 1),
            (2, 2),
            (3, 3),
            (9, 4),
            (70, 5),
            (300, 6),
            (3_000, 7),
        ] {
            let river = family.river(stone_count, seed).unwrap();
            assert_eq!(river.stones().len(), stone_count, "{}", family.name());
            assert_agrees(river.stones().to_vec());
        }
    }
}

#[test]
fn positions_past_32_bits() {
    let mut stones = run_up(100_000);
    assert!(assert_agrees(stones.clone()));
    stones.push(crate::MAX_POSITION);
    assert!(!assert_agrees(stones));
}
