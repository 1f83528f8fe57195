use super::behaviour::Behaviour;
use super::catalogue::{self, Mistake, Model};
use super::keys;
use super::models::{ORDERS, State};
use super::walks::{WALKS, with_key};
use crate::River;
use crate::check::judge::growth::HOPELESS;
use crate::check::judge::tests::stand_in::failure_of;
use crate::check::judge::{Reply, collisions, rivers, site_cases, suite};

/// The first of the rivers on which the model fails.
fn first_to_show<'a>(model: &Model, rivers: &'a [River]) -> Option<&'a River> {
    let fails = |river: &&River| model(river.stones()) != Behaviour::Returns(river.can_cross());
    rivers.iter().find(fails)
}

fn assert_all_models_shown(mistakes: &[Mistake], rivers: &[River]) {
    for mistake in mistakes {
        for model in &mistake.models {
            let river = first_to_show(model, rivers);
            assert!(river.is_some(), "{}", mistake.guess.name);
        }
    }
}

/// What a real solution would reply where the model behaves so.
fn reply_of(model: &Model, stones: &[u64]) -> Reply {
    match model(stones) {
        Behaviour::Returns(answer) => Reply::Boolean(answer),
        Behaviour::ReturnsNothing => Reply::NotBoolean("None".into()),
        Behaviour::ReturnsOther(answer) => Reply::NotBoolean(u8::from(answer).to_string()),
        Behaviour::OutOfRange => Reply::Error("index out of range".into()),
        _ => Reply::Error("RecursionError".into()),
    }
}

#[test]
fn no_smaller_river_shows_a_mistake_than_the_known_one() {
    let known = rivers::known();
    let others = rivers::small(8, 1);
    let mut missing = Vec::new();
    for mistake in catalogue::small_mistakes() {
        for model in &mistake.models {
            let ours = first_to_show(model, &known);
            let other = first_to_show(model, &others);
            let is_missing = match (ours, other) {
                (Some(ours), Some(other)) => other.stones().len() < ours.stones().len(),
                (Some(_), None) => false,
                (None, _) => true,
            };
            if is_missing {
                missing.push(format!("{} needs {other:?}", mistake.guess.name));
            }
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
}

#[test]
fn the_suite_shows_every_mistake() {
    let mut mistakes = catalogue::small_mistakes();
    mistakes.push(catalogue::capped_at(1_000));
    mistakes.push(catalogue::capped_by_stone_count());
    mistakes.push(catalogue::sized_by_position());
    assert_all_models_shown(&mistakes, &suite::rivers(1));
}

#[test]
fn the_suite_shows_every_joined_key_and_nearly_always_in_150_stones() {
    let mut crossable = rivers::sorted(suite::rivers(1));
    crossable.retain(River::can_cross);

    let mut long = 0;
    for key in keys::joined() {
        for walk in WALKS {
            for order in ORDERS {
                let fails = |river: &&River| {
                    let stones = river.stones();
                    !with_key(stones, walk, order, |state| key.of(stones, state))
                };
                let shortest = crossable.iter().find(fails).unwrap();
                if shortest.stones().len() > 150 {
                    long += 1;
                }
            }
        }
    }
    assert!(long <= 6, "{long} of 96");
}

#[test]
fn a_stone_times_a_round_number_is_shown_in_every_way_to_search() {
    let rivers = collisions::multipliers::all();
    let keys: [fn(u64, u64) -> u64; 7] = [
        |stone, jump| stone * 101 + jump,
        |stone, jump| stone * 500 + jump,
        |stone, jump| stone * 1_000 + jump,
        |stone, jump| stone * 1_001 + jump,
        |stone, jump| stone * 1_101 + jump,
        |stone, jump| (stone << 8) | jump,
        |stone, jump| (stone << 10) ^ jump,
    ];
    assert!(rivers.iter().all(River::can_cross));
    for (nth, key) in keys.into_iter().enumerate() {
        for walk in WALKS {
            for order in ORDERS {
                let by_index = |river: &River| {
                    let key_of = |state: State| key(state.stone as u64, state.arrival);
                    !with_key(river.stones(), walk, order, key_of)
                };
                let by_position = |river: &River| {
                    let key_of = |state: State| key(river.stones()[state.stone], state.arrival);
                    !with_key(river.stones(), walk, order, key_of)
                };
                assert!(rivers.iter().any(by_index), "key {nth}, {order:?}");
                assert!(rivers.iter().any(by_position), "key {nth}, {order:?}");
            }
        }
    }
}

#[test]
fn a_shift_by_12_to_20_bits_is_shown_in_every_way_to_search() {
    let mut rivers = collisions::shifts::all();
    rivers.retain(River::can_cross);
    for key in keys::widely_shifted() {
        for walk in WALKS {
            for order in ORDERS {
                let fails = |river: &River| {
                    let stones = river.stones();
                    !with_key(stones, walk, order, |state| key.of(stones, state))
                };
                assert!(rivers.iter().any(fails), "{key:?}, {order:?}");
            }
        }
    }
}

#[test]
fn the_cases_for_the_site_show_every_small_mistake_and_every_size() {
    let cases = site_cases::all();
    assert!(cases.len() <= 8);

    let mut mistakes = catalogue::small_mistakes();
    mistakes.extend([1, 100, 1_998].map(catalogue::capped_at));
    mistakes.push(catalogue::capped_by_stone_count());
    mistakes.push(catalogue::boxed_integers());
    mistakes.push(catalogue::sized_by_position());
    assert_all_models_shown(&mistakes, &cases);

    let is_too_much_with_no_memo = |river: &River| {
        let solid_end = HOPELESS as u64 - 2;
        !river.can_cross() && river.stones().get(HOPELESS - 2) == Some(&solid_end)
    };
    assert!(cases.iter().any(is_too_much_with_no_memo));
}

#[test]
fn the_cases_for_the_site_show_many_of_the_longer_keys() {
    let cases = site_cases::all();
    // There are thousands of models, so these are a sample.
    let models = catalogue::shared_key(&keys::longer()).models;
    let sample: Vec<&Model> = models.iter().step_by(7).collect();
    let is_shown = |model: &&&Model| first_to_show(model, &cases).is_some();
    let shown = sample.iter().filter(is_shown).count();
    assert!(shown >= 270, "{shown} of {}", sample.len());
}

#[test]
fn the_models_of_each_mistake_are_guessed_as_it() {
    let mut mistakes = catalogue::small_mistakes();
    mistakes.extend([1, 2, 40].map(catalogue::capped_at));
    mistakes.push(catalogue::capped_by_stone_count());

    for mistake in mistakes {
        // Keys have up to a hundred models, so those are a sample.
        let step = 1 + mistake.models.len() / 10;
        for model in mistake.models.iter().step_by(step) {
            let failure = failure_of(|stones, _| reply_of(model, stones), &[]);
            let guess = failure.guess.expect(mistake.guess.name);
            assert_eq!(guess.hint, mistake.guess.hint);
        }
    }
}

#[test]
fn the_judge_keeps_to_the_limits_of_the_puzzle() {
    for seed in [0, 1, u64::MAX] {
        let lists = [
            suite::rivers(seed),
            site_cases::all(),
            rivers::seeded(seed),
            rivers::medium(seed),
            rivers::large(seed),
        ];
        for river in lists.concat() {
            assert!((2..=2_000).contains(&river.stones().len()));
            assert!(river.last_stone() < 1 << 31);
        }
    }
}
