//! The page's steps and counts, against the trace and against searches that really make their calls.

use std::collections::HashSet;

use super::counts::Counts;
use super::editing::toggle;
use super::game::Turn;
use super::loaded::{LoadedRiver, Method, Moment};
use super::scene::{ArcKind, Scene};
use super::tree::{NodeLook, Room};
use crate::{Family, Outcome, River};

fn small_rivers() -> impl Iterator<Item = River> {
    let tiny = (0..1_u64 << 8)
        .map(|word| Vec::from_iter((0..10).filter(|bit| (word << 2 | 3) >> bit & 1 == 1)));
    let seeded = (0..40).flat_map(|seed| {
        ["planted", "near-miss"].map(|name| Family::named(name).unwrap().river(16, seed).unwrap())
    });
    let others = ["0", "0,2", "0..9,20", "0..8,12,17"].map(|text| text.parse().unwrap());
    tiny.map(|stones| River::new(stones).unwrap())
        .chain(seeded)
        .chain(others)
}

fn load(text: &str) -> LoadedRiver {
    LoadedRiver::new(&text.parse().unwrap())
}

fn moment(method: Method, step: u64) -> Moment {
    Moment {
        method,
        step,
        by_stone: false,
    }
}

fn counts(loaded: &mut LoadedRiver) -> Counts {
    std::iter::repeat_with(|| loaded.count())
        .flatten()
        .next()
        .unwrap()
}

fn current_arc(scene: &Scene) -> Option<(u64, u64, ArcKind)> {
    scene
        .arcs
        .iter()
        .find(|arc| arc.current)
        .map(|arc| (arc.from, arc.to, arc.kind))
}

/// The listing's own search. It notes each attempt, and `None` for backing up.
#[derive(Default)]
struct RealSearch {
    has_memo: bool,
    called: HashSet<(u64, u64)>,
    calls: usize,
    steps: Vec<Option<(u64, u64, ArcKind)>>,
}

impl RealSearch {
    fn search(&mut self, stones: &[u64], stone: u64, k: u64) -> bool {
        self.calls += 1;
        let is_again = !self.called.insert((stone, k));
        if stones.last() == Some(&stone) || is_again && self.has_memo {
            return !is_again;
        }
        for jump in k.max(2) - 1..=k + 1 {
            let kind = match self.called.contains(&(stone + jump, jump)) {
                _ if !stones.contains(&(stone + jump)) => ArcKind::Water,
                true if self.has_memo => ArcKind::Known,
                true => ArcKind::Repeat,
                false => ArcKind::Lands,
            };
            self.steps.push(Some((stone, stone + jump, kind)));
            if kind != ArcKind::Water && self.search(stones, stone + jump, jump) {
                return true;
            }
        }
        self.steps.push(None);
        false
    }
}

#[test]
fn the_steps_of_the_sweep_are_those_of_the_trace() {
    for river in small_rivers() {
        let mut loaded = LoadedRiver::new(&river);
        for (step, traced) in (1..).zip(river.trace()) {
            let kind = match traced.outcome {
                Outcome::Lands => ArcKind::Lands,
                Outcome::Known => ArcKind::Known,
                Outcome::Water => ArcKind::Water,
            };
            let scene = loaded.scene(moment(Method::Sweep, step));
            assert_eq!(
                current_arc(&scene),
                Some((traced.stone, traced.stone + traced.jump, kind)),
                "{river}"
            );
            assert_eq!(scene.arrival, traced.arrival);
        }
        assert_eq!(
            loaded
                .scene(moment(Method::Sweep, u64::MAX))
                .steps
                .unwrap()
                .now,
            river.trace().count() as u64 + 1
        );
    }
}

#[test]
fn steps_counts_and_trees_are_those_of_a_real_search() {
    for river in small_rivers() {
        let mut loaded = LoadedRiver::new(&river);
        let counts = counts(&mut loaded);
        assert_eq!(
            counts.routes.digits,
            river.count_routes().unwrap().to_string()
        );
        for method in [Method::Recursion, Method::Memo] {
            let mut real = RealSearch {
                has_memo: method == Method::Memo,
                ..RealSearch::default()
            };
            real.search(river.stones(), 0, 0);
            for (step, &expected) in (1..).zip(&real.steps) {
                assert_eq!(
                    current_arc(&loaded.scene(moment(method, step))),
                    expected,
                    "{river} at {step}"
                );
            }
            let end = moment(method, u64::MAX);
            assert_eq!(
                loaded.scene(end).steps.unwrap().now,
                real.steps.len() as u64 + 1
            );
            let tree = loaded.tree(
                end,
                Room {
                    columns: 9_999,
                    rows: 99,
                },
            );
            assert_eq!(tree.len(), real.calls);
            assert_eq!(
                tree.iter()
                    .filter(|node| matches!(node.look, NodeLook::First | NodeLook::Across))
                    .count(),
                real.called.len()
            );
            if real.has_memo {
                let numbers: Vec<usize> = counts
                    .memo
                    .split(' ')
                    .filter_map(|word| word.parse().ok())
                    .collect();
                assert_eq!(numbers, [real.calls, real.called.len()], "{river}");
            } else {
                assert_eq!(counts.recursion.digits, real.calls.to_string(), "{river}");
            }
        }
    }
}

#[test]
fn a_folded_tree_fits_and_loses_no_call() {
    let mut loaded = load("0..9,20");
    for step in 0..loaded
        .scene(moment(Method::Recursion, 0))
        .steps
        .unwrap()
        .last
    {
        let whole = loaded.tree(
            moment(Method::Recursion, step),
            Room {
                columns: 9_999,
                rows: 99,
            },
        );
        let tree = loaded.tree(
            moment(Method::Recursion, step),
            Room {
                columns: 7,
                rows: 6,
            },
        );
        let leaves =
            (0..tree.len()).filter(|&index| tree.iter().all(|node| node.parent != Some(index)));
        assert!(leaves.count() <= 7);
        assert!((0..tree.len()).all(|index| {
            std::iter::successors(Some(index), |&index| tree[index].parent).count() <= 6
        }));
        assert_eq!(tree.iter().filter(|node| node.is_current).count(), 1);
        if tree[0].above.is_none() {
            let folded: usize = tree
                .iter()
                .flat_map(|node| &node.below)
                .map(|count| count.parse::<usize>().unwrap())
                .sum();
            assert_eq!(tree.len() + folded, whole.len());
        }
    }
}

#[test]
fn large_counts_are_exact_and_any_step_is_within_reach() {
    let thirty = counts(&mut load("0..30,60"));
    assert_eq!(thirty.recursion.text, "4,680,960 calls");
    assert!(thirty.memo.ends_with("for 134 states"));

    let mut loaded = load("0..200,500");
    assert_eq!(counts(&mut loaded).recursion.text, "about 2.8 × 10⁴⁴ calls");
    assert_eq!(
        loaded
            .scene(moment(Method::Recursion, 10_u64.pow(14)))
            .steps
            .unwrap()
            .now,
        10_u64.pow(14)
    );
    assert!(
        loaded
            .scene(moment(Method::Recursion, u64::MAX))
            .caption
            .starts_with("Far more steps")
    );

    let long: River = "0..1500".parse().unwrap();
    assert_eq!(
        counts(&mut LoadedRiver::new(&long)).routes.digits,
        long.count_routes().unwrap().to_string()
    );
}

#[test]
fn by_stone_shows_all_of_a_stones_attempts() {
    let scene = load("0,1,3,5,6,8,12,17").scene(Moment {
        by_stone: true,
        ..moment(Method::Sweep, 10)
    });
    assert_eq!(
        scene.caption,
        "On 6 after a jump of 1 or 3, the frog can jump 1 to 4. It lands on 8."
    );
    let arcs: Vec<_> = scene.arcs.iter().map(|arc| (arc.to, arc.kind)).collect();
    assert_eq!(
        arcs,
        [
            (7, ArcKind::Water),
            (8, ArcKind::Lands),
            (9, ArcKind::Water),
            (10, ArcKind::Water)
        ]
    );
    assert_eq!(scene.lines, ["water", "lands"]);
    let steps = scene.steps.unwrap();
    assert_eq!((steps.previous, steps.now, steps.next), (9, 14, 20));
}

#[test]
fn the_obstacle_is_named_for_what_it_is() {
    for (river, label, why) in [
        ("0..4,8", "gap of 4", "too slow for the gap to 8"),
        ("0,1,3,6,10,15,16,17", "too fast", "overshoots 16 and 17"),
    ] {
        let scene = load(river).scene(moment(Method::Sweep, u64::MAX));
        assert!(scene.caption.contains(why), "{}", scene.caption);
        assert_eq!(scene.obstacle.unwrap().label, label);
        let start = load(river).scene(moment(Method::Memo, 0));
        assert_eq!(start.obstacle.unwrap().label, label);
    }
}

#[test]
fn a_caption_says_why_a_second_arrival_is_kept() {
    let mut loaded = load("0,1,2,3,6");
    let mut caption = |step| loaded.scene(moment(Method::Sweep, step)).caption;
    assert!(caption(3).ends_with("so 3 gains the arrival 2."));
    assert!(
        caption(4).ends_with("so 3 gains the arrival 1 as well: what can follow depends on it.")
    );
}

#[test]
fn a_game_offers_only_jumps_that_go_forward() {
    for (path, expected) in [(vec![0], "Jump 1"), (vec![0, 1], "Jump 1, Jump 2")] {
        let scene = load("0,1,3").game(&Turn::unaided(path));
        let choices = scene.game.unwrap().choices;
        let labels: Vec<String> = choices.into_iter().map(|choice| choice.label).collect();
        assert_eq!(labels.join(", "), expected);
    }
}

#[test]
fn a_game_keeps_as_much_of_its_path_as_the_stones_allow() {
    let path = |river| {
        load(river)
            .game(&Turn::unaided(vec![0, 1, 3, 6]))
            .game
            .unwrap()
            .path
    };
    assert_eq!(path("0,1,3,6,9"), [0, 1, 3, 6]);
    assert_eq!(path("0,1,4,6"), [0, 1, 3]);
    assert_eq!(path("0,1"), [0, 1]);
}

#[test]
fn a_click_changes_one_stone_and_nothing_else() {
    for (text, index, position, expected) in [
        (
            "stones = [0, 1, 3] # mine",
            0,
            2,
            Some("stones = [0, 1, 2, 3] # mine"),
        ),
        (
            "[0,1,3]\n[0,2]\n[0,1]",
            1,
            1,
            Some("[0,1,3]\n[0,1,2]\n[0,1]"),
        ),
        ("Stones\n0\n1\n3\n", 0, 3, Some("Stones\n0\n1\n")),
        ("0..1998,2100", 0, 5, Some("0..4,6..1998,2100")),
        ("3\n0 1 3\n2\n0 2", 0, 6, Some("4\n0 1 3 6\n2\n0 2")),
        ("0,1,5,3", 0, 2, None),
        ("0,1", 0, 0, None),
    ] {
        assert_eq!(toggle(text, index, position).as_deref(), expected);
    }
}

#[test]
fn an_outcome_shows_the_route_or_the_gap_and_leaves_the_current_river() {
    let mut session = super::Session::default();
    let mut ask = |request: &str| -> serde_json::Value {
        serde_json::from_str(&session.answer(request.as_bytes())).unwrap()
    };
    ask(r#"{"read": {"text": "0,1", "index": 0}}"#);
    let overview = ask(r#"{"ask": {"overview": {}}}"#);

    assert!(!overview.is_null());
    let across = ask(r#"{"outcome": {"text": "0,1,2,3,6"}}"#);
    assert_eq!(
        across["scene"]["caption"],
        "The frog can cross, by this route of 3 jumps."
    );
    let stuck = ask(r#"{"outcome": {"text": "0..1998,2147483647"}}"#);
    assert_eq!(stuck["scene"]["obstacle"]["from"], 1998);
    assert!(ask(r#"{"outcome": {"text": "0,x"}}"#).is_null());
    assert_eq!(ask(r#"{"ask": {"overview": {}}}"#), overview);
}
