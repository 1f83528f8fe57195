//! Mistakes that show only on a long, fast or far river.

use super::*;

/// Keys that may hold on every short river.
pub fn longer_keys() -> Mistake {
    mistake(SHARED_KEY, keys::longer().flat_map(keyed))
}

/// Jumps no longer than a fixed length, or than one worked out from the number of stones.
pub fn capped(longest: Option<u64>) -> Mistake {
    let within = |cap: Box<dyn Fn(u64) -> u64>| {
        returns(move |stones| {
            crosses(stones, |jumps| {
                jumps.range(..=cap(stones.len() as u64)).copied().collect()
            })
        })
    };
    let (hint, models) = match longest {
        Some(1) => (
            "never makes a jump longer than 1, as if it did not try k + 1".to_owned(),
            vec![within(Box::new(|_| 1))],
        ),
        Some(2) => (
            "never makes a jump longer than 2, as if it did not pass the new jump on".to_owned(),
            vec![within(Box::new(|_| 2))],
        ),
        Some(cap) => (
            format!("caps jumps at {cap}, though on 2,000 stones they reach 1999"),
            vec![within(Box::new(move |_| cap))],
        ),
        None => {
            let by_count = |more| {
                [
                    within(Box::new(move |n| (2 * n).isqrt() + more)),
                    within(Box::new(move |n| n / 2 + more)),
                ]
            };
            (
                "caps jumps by the number of stones too tightly: on n stones they reach n - 1"
                    .to_owned(),
                (0..4).flat_map(by_count).collect(),
            )
        }
    };
    mistake(("caps_jumps", &hint), models)
}

pub fn boxed_integers() -> Mistake {
    let hint = "is right only while positions stay under 128, as when Java's Integer objects are compared with ==";
    mistake(
        ("boxed_integers", hint),
        [returns(|stones| {
            last(stones) < 128 && crosses_from(stones, 0)
        })],
    )
}

pub fn sized_by_position() -> Mistake {
    let model = |checks_first: bool| {
        behaves(move |stones| match stones {
            [.., (1_000_000_000..)] if stones[1] == 1 || !checks_first => TooBig,
            _ => Returns(crosses_from(stones, 0)),
        })
    };
    mistake(BY_POSITION, [true, false].map(model)).taught(
        "A table as long as the river",
        "Three stones can be two billion apart. Index the table by the stone's number, or use a map.",
    )
}
