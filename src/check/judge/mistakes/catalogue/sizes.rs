//! Mistakes in how great a jump or a position can be.

use super::{Mistake, Model, behaves, checking_first_jump, returns};
use crate::check::judge::mistakes::FAR;
use crate::check::judge::mistakes::behaviour::Behaviour;
use crate::check::judge::mistakes::models::{Arrivals, crosses, crosses_keeping, last_position};

pub fn capped_at(longest: u64) -> Mistake {
    let hint = match longest {
        1 => "never makes a jump longer than 1, as if it did not try k + 1",
        2 => {
            "never makes a jump longer than 2. Perhaps it does not pass the new jump on, or never tries k + 1"
        }
        _ => &format!("caps jumps at {longest}, though on 2,000 stones they reach 1999"),
    };
    Mistake::new("caps_jumps", hint, vec![capping(move |_| longest)])
}

pub fn capped_by_stone_count() -> Mistake {
    let hint = "caps jumps by the number of stones too tightly: on n stones they reach n - 1";
    let mut models = Vec::new();
    for margin in 0..4 {
        models.push(capping(move |n| (2 * n).isqrt() + margin));
        models.push(capping(move |n| n / 2 + margin));
    }
    Mistake::new("caps_jumps", hint, models)
}

/// Right, but that no jump is longer than what `cap` makes of the number of stones.
fn capping(cap: impl Fn(u64) -> u64 + 'static) -> Model {
    returns(move |stones| {
        let longest = cap(stones.len() as u64);
        let keep = |arrivals: &Arrivals| arrivals.range(..=longest).copied().collect();
        crosses_keeping(stones, 0, keep)
    })
}

pub fn boxed_integers() -> Mistake {
    let hint = "is right only while positions stay under 128, as when Java's Integer objects are \
                compared with ==";
    let model = returns(|stones| last_position(stones) < 128 && crosses(stones));
    Mistake::new("boxed_integers", hint, vec![model])
}

pub fn sized_by_position() -> Mistake {
    let hint = "sizes a table or a loop by position, though positions reach 2^31 - 1";
    let model = |stones: &[u64]| {
        if stones[stones.len() - 1] >= FAR {
            return Behaviour::TooBig;
        }
        Behaviour::Returns(crosses(stones))
    };
    let models = vec![checking_first_jump(behaves(model)), behaves(model)];
    Mistake::new("sized_by_position", hint, models)
}
