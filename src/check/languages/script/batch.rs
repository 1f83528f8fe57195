//! A batch in JavaScript or TypeScript. Each variant is the body of a function.
//! The number of the one to call comes in the place of the first stone.

use crate::check::source::fitting::{BATCH_FUNCTION, BatchJob, BatchText};
use crate::check::source::outline::ItemKind;
use crate::check::source::pattern;

/// It cannot stand inside a function.
const EXPORT: &str = r"\bexport\s+(?:default\s+)?(?:\{[^}]*\})?";

pub fn join(job: &BatchJob) -> BatchText {
    let imports = job.text_above_all_but(&[ItemKind::Import]);
    let function = job.function;
    let call = match job.class {
        Some(class) => format!("({class}.{function} ? {class} : new {class}()).{function}"),
        None => function.to_owned(),
    };
    let export = pattern(EXPORT);
    let wrapped = |text: &String| {
        let body = export.replace_all(text.strip_prefix(imports).unwrap_or(text), "");
        format!(
            "function () {{ {body}\n;return (frog_jump_stones) => {call}(frog_jump_stones); }},\n"
        )
    };
    BatchText {
        opening: format!("{imports}\nconst frog_jump_variants = [\n"),
        variants: job.variants.iter().map(wrapped).collect(),
        closing: format!(
            "];
function {BATCH_FUNCTION}(stones) {{
  const variant = stones[0];
  stones[0] = 0;
  return frog_jump_variants[variant]()(stones);
}}
"
        ),
    }
}
