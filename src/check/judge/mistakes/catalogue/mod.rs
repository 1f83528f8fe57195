//! The known mistakes: what each is called, how to tell of it, and the ways in which people write
//! it. Each of those ways is a *model*: a small faulty solution that behaves as a learner's does.

mod ends;
mod memory;
mod rule;
mod search;
mod sizes;
mod unmodelled;

pub use memory::{shared_key, square_table};
pub use sizes::{boxed_integers, capped_at, capped_by_stone_count, sized_by_position};
pub use unmodelled::{changes_while_looping, no_memo, table_too_narrow, table_too_short};

use super::behaviour::Behaviour;
use crate::check::judge::verdict::Guess;

pub type Model = Box<dyn Fn(&[u64]) -> Behaviour>;

pub struct Mistake {
    pub guess: Guess,
    /// The commonest way comes first.
    pub models: Vec<Model>,
}

impl Mistake {
    fn new(name: &'static str, hint: &str, models: Vec<Model>) -> Self {
        Self {
            guess: Guess::new(name, hint),
            models,
        }
    }
}

/// The mistakes that show on a few stones.
pub fn small_mistakes() -> Vec<Mistake> {
    let mut mistakes = rule::mistakes();
    mistakes.extend(ends::mistakes());
    mistakes.extend(search::mistakes());
    mistakes.extend(memory::mistakes());
    mistakes
}

/// A model that may crash, or return something else than a boolean.
fn behaves(model: impl Fn(&[u64]) -> Behaviour + 'static) -> Model {
    Box::new(model)
}

/// A model that always returns a boolean.
fn returns(model: impl Fn(&[u64]) -> bool + 'static) -> Model {
    behaves(move |stones| Behaviour::Returns(model(stones)))
}

/// The same model behind a common early test: false unless the second stone is at 1.
fn checking_first_jump(model: Model) -> Model {
    behaves(move |stones| {
        if stones[1] != 1 {
            return Behaviour::Returns(false);
        }
        model(stones)
    })
}
