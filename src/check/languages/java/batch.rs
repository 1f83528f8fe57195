//! A batch in Java. Each variant's classes are nested in one of its own.
//! The number of the one to call comes in the place of the first stone.

use crate::check::source::code::{Edits, Syntax};
use crate::check::source::fitting::{BATCH_FUNCTION, BatchJob, BatchText};
use crate::check::source::outline::{ItemKind, Outline};

/// So that one build names every variant that does not compile.
pub const JAVAC_OPTIONS: [&str; 3] = ["-Xmaxerrs", "10000", "-XDshould-stop.ifError=FLOW"];

pub fn join(job: &BatchJob) -> BatchText {
    let imports = job.text_above_all_but(&[ItemKind::Import, ItemKind::Package]);
    let call = format!(
        "new {}().{}(stones)",
        job.class.unwrap_or_default(),
        job.function
    );
    let mut variants = Vec::new();
    let mut cases = String::new();
    for (number, text) in job.variants.iter().enumerate() {
        let classes = made_static(text.strip_prefix(imports).unwrap_or(text));
        variants.push(format!(
            "class FrogJump{number} {{ {classes}\nstatic boolean call(int[] stones) {{ return {call}; }} }}\n"
        ));
        cases += &format!("case {number}: return FrogJump{number}.call(stones);\n");
    }
    BatchText {
        opening: format!("{imports}\n"),
        variants,
        closing: format!(
            "class FrogJumpBatch {{
  static boolean {BATCH_FUNCTION}(int[] stones) {{
    int variant = stones[0];
    stones[0] = 0;
    switch (variant) {{ {cases} }}
    return false;
  }}
}}
"
        ),
    }
}

fn made_static(classes: &str) -> String {
    let outline = Outline::read(classes, Syntax::Java);
    let mut edits = Edits::default();
    for class in outline
        .top_level()
        .filter(|item| item.kind == ItemKind::Class)
    {
        edits.insert(outline.code.tokens[class.tokens.start].start, "static ");
    }
    edits.apply_to(classes)
}
