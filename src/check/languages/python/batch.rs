//! A batch in Python. Each variant is a string, so that an error of syntax fails that variant alone.
//! The number of the one to call comes in the place of the first stone.

use serde_json::json;

use crate::check::source::fitting::{BATCH_FUNCTION, BatchJob, BatchText};

pub fn join(job: &BatchJob) -> BatchText {
    let function = match job.class {
        Some(class) => format!("{class}().{}", job.function),
        None => job.function.to_owned(),
    };
    BatchText {
        opening: "supplied = dict(globals())\nvariants = [\n".to_owned(),
        variants: job
            .variants
            .iter()
            .map(|text| format!("{},\n", json!(text)))
            .collect(),
        closing: format!(
            "]
@lru_cache(1)
def names_of(variant):
    names = dict(supplied)
    exec(variants[variant], names)
    return names
def {BATCH_FUNCTION}(stones):
    variant, stones[0] = stones[0], 0
    return eval({}, names_of(variant))(stones)
",
            json!(function)
        ),
    }
}
