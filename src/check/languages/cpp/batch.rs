//! A batch in C++. Each variant has a namespace.
//! The number of the one to call comes in the place of the first stone.

use crate::check::source::fitting::{BATCH_FUNCTION, BatchJob, BatchText};
use crate::check::source::outline::ItemKind;

pub fn join(job: &BatchJob) -> BatchText {
    // The variants share the globals at the top, as a table for each of them would not fit in memory.
    let shared = job.text_above_all_but(&[ItemKind::Import, ItemKind::Statement]);
    // A header that has been included before adds nothing inside a namespace.
    let mut opening = format!("{shared}\n");
    for token in &job.outline.code.tokens {
        if token.start >= shared.len() && token.text.starts_with("#include") {
            opening += &format!("{}\n", token.text);
        }
    }

    let function = match job.class {
        Some(class) => format!("frog_jump::Made<{class}>()->{}", job.function),
        None => job.function.to_owned(),
    };
    let mut variants = Vec::new();
    let mut calls = String::new();
    for (number, text) in job.variants.iter().enumerate() {
        let own = text.strip_prefix(shared).unwrap_or(text);
        variants.push(format!(
            "namespace frog_jump_{number} {{ {own}\n\
             bool frog_jump_variant(frog_jump::Stones& stones) {{ return {function}(stones); }} }}\n"
        ));
        calls += &format!("frog_jump_{number}::frog_jump_variant, ");
    }
    BatchText {
        opening,
        variants,
        closing: format!(
            "bool {BATCH_FUNCTION}(frog_jump::Stones& stones) {{
  static bool (*const variants[])(frog_jump::Stones&) = {{ {calls} }};
  return variants[std::exchange(stones[0], 0)](stones);
}}
"
        ),
    }
}
