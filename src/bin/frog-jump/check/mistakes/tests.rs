use frog_jump::River;

use super::models::{self, Behaviour};
use crate::check::{rivers, suite};

fn fewest_stones(model: impl Fn(&[u64]) -> Behaviour, rivers: &[River]) -> Option<&River> {
    rivers.iter().find(|river| model(river.stones()) != Behaviour::Returns(river.can_cross()))
}

#[test]
fn no_smaller_river_shows_a_mistake_than_the_known_one() {
    let known = rivers::sorted(rivers::known());
    let all = rivers::sorted([(2..=8).flat_map(rivers::compact).collect(), rivers::tiny().to_vec()].concat());
    let mut missing = Vec::new();
    for mistake in models::small_mistakes() {
        for model in &mistake.models {
            let (ours, best) = (fewest_stones(model, &known), fewest_stones(model, &all));
            let length = |river: Option<&River>| river.map_or(usize::MAX, |river| river.stones().len());
            if ours.is_none() || length(best) < length(ours) {
                missing.push(format!("{}: {ours:?} {best:?}", mistake.description));
            }
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
}

#[test]
fn the_suite_shows_every_mistake() {
    let suite: Vec<River> = suite::rivers(1).into_iter().map(|(_, river)| river).collect();
    for mistake in
        models::small_mistakes().into_iter().chain([models::capped(1_000), models::sized_by_position()])
    {
        assert!(
            mistake.models.iter().all(|model| fewest_stones(model, &suite).is_some()),
            "{}",
            mistake.description
        );
    }
}

#[test]
fn the_judge_keeps_to_the_limits_of_the_puzzle() {
    for seed in [0, 1, u64::MAX] {
        for river in
            [rivers::known(), rivers::seeded(seed), rivers::medium(seed), rivers::large(seed)].concat()
        {
            assert!((2..=2_000).contains(&river.stones().len()) && river.last_stone() < 1 << 31);
        }
    }
}
