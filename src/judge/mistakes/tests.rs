use super::behaviour::Behaviour;
use super::catalogue::{self, Model};
use super::keys;
use super::lessons::{shows, taught, test_cases};
use super::models::{ORDERS, WALKS, with_key};
use crate::River;
use crate::judge::tests::{StandIn, judged};
use crate::judge::{Reply, rivers, suite};

fn first_to_show<'a>(model: &Model, rivers: &'a [River]) -> Option<&'a River> {
    rivers.iter().find(|river| shows(river, model))
}

#[test]
fn no_smaller_river_shows_a_mistake_than_the_known_one() {
    let known = rivers::known();
    let all = rivers::sorted(
        [
            (2..=8).flat_map(rivers::compact).collect(),
            rivers::tiny(),
            rivers::seeded(1),
            known.clone(),
        ]
        .concat(),
    );
    let mut missing = Vec::new();
    for mistake in catalogue::small_mistakes() {
        for model in &mistake.models {
            let (ours, best) = (first_to_show(model, &known), first_to_show(model, &all));
            let length =
                |river: Option<&River>| river.map_or(usize::MAX, |river| river.stones().len());
            if ours.is_none() || length(best) < length(ours) {
                missing.push(format!("{}: {ours:?} {best:?}", mistake.guess.name));
            }
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
}

#[test]
fn the_suite_shows_every_mistake() {
    let suite = suite::rivers(1);
    let others = [
        catalogue::capped(Some(1_000)),
        catalogue::capped(None),
        catalogue::sized_by_position(),
    ];
    for mistake in catalogue::small_mistakes().into_iter().chain(others) {
        assert!(
            mistake
                .models
                .iter()
                .all(|model| first_to_show(model, &suite).is_some()),
            "{}",
            mistake.guess.name
        );
    }
}

#[test]
fn the_suite_shows_every_joined_key_and_nearly_always_in_150_stones() {
    let crossable = rivers::sorted(
        suite::rivers(1)
            .into_iter()
            .filter(River::can_cross)
            .collect(),
    );
    let mut long = 0;
    for key in keys::joined() {
        for (walk, order) in WALKS
            .into_iter()
            .flat_map(|walk| ORDERS.map(|order| (walk, order)))
        {
            let fails = |stones: &&[u64]| {
                !with_key(stones, walk, order, |stone, jump| {
                    key.of(stones, stone, jump)
                })
            };
            long += usize::from(
                crossable
                    .iter()
                    .map(River::stones)
                    .find(fails)
                    .unwrap()
                    .len()
                    > 150,
            );
        }
    }
    assert!(long <= 6, "{long} of 96");
}

#[test]
fn the_test_cases_are_few_and_show_all_that_is_taught() {
    let cases = test_cases();
    assert!(
        cases.len() <= 8 && cases.iter().all(|river| river.stones().len() <= 12),
        "{cases:?}"
    );
    assert!(
        taught()
            .iter()
            .flat_map(|mistake| &mistake.models)
            .all(|model| first_to_show(model, &cases).is_some())
    );
    assert_eq!(
        super::for_the_page()["list"].as_array().unwrap().len(),
        taught().len()
    );
}

#[test]
fn the_first_and_last_model_of_each_mistake_are_guessed_as_it() {
    let mut missed = Vec::new();
    for mistake in catalogue::small_mistakes()
        .into_iter()
        .chain([Some(1), Some(2), Some(40), None].map(catalogue::capped))
    {
        for model in [
            &mistake.models[0],
            &mistake.models[mistake.models.len() - 1],
        ] {
            let solution = StandIn::new(|stones, _| match model(stones) {
                Behaviour::Returns(answer) => Reply::Boolean(answer),
                Behaviour::ReturnsNothing => Reply::NotBoolean("None".into()),
                Behaviour::ReturnsOther(answer) => Reply::NotBoolean(u8::from(answer).to_string()),
                Behaviour::OutOfRange => Reply::Error("index out of range".into()),
                _ => Reply::Error("RecursionError".into()),
            });
            let guess = judged(solution, &[])
                .failure
                .unwrap()
                .guess
                .map(|guess| guess.hint);
            if guess.as_ref() != Some(&mistake.guess.hint) {
                missed.push((mistake.guess.name, guess));
            }
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn the_judge_keeps_to_the_limits_of_the_puzzle() {
    for seed in [0, 1, u64::MAX] {
        for river in [
            suite::rivers(seed),
            rivers::seeded(seed),
            rivers::medium(seed),
            rivers::large(seed),
        ]
        .concat()
        {
            assert!((2..=2_000).contains(&river.stones().len()) && river.last_stone() < 1 << 31);
        }
    }
}
