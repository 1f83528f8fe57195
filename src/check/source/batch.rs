//! Many changed copies of a solution as one program, since a build costs far more than a few rivers.

use std::collections::BTreeSet;

use super::changes::Change;
use super::code::Edits;
use super::draft::Draft;
use super::errors::line_numbers;
use super::fitting::{BATCH_FUNCTION, BatchJob};
use super::outline::Outline;
use super::repairs::{Role, Roles};

/// Its variant 0 is the solution with no change, and the changes follow in their order.
pub struct Batch {
    pub draft: Draft,
    /// The line on which each variant starts, and then the line after the last.
    first_lines: Vec<usize>,
}

impl Batch {
    /// `function` is the one that was judged, as in `Solution.canCross`. `None` for a language without batches.
    pub fn of(solution: &Draft, changes: &[&Change], function: &str) -> Option<Self> {
        let join = solution.language.batch?;
        let variants = variants(solution, changes);
        let (class, function) = match function.rsplit_once('.') {
            Some((class, method)) => (Some(class), method),
            None => (None, function),
        };
        let parts = join(&BatchJob {
            outline: &Outline::read(&variants[0], solution.language.syntax),
            variants: &variants,
            function,
            class,
        });

        let mut draft = solution.clone();
        draft.wanted = Some(BATCH_FUNCTION.to_owned());
        draft.options.is_batch = true;
        draft.text = format!(
            "{}{}{}",
            parts.opening,
            parts.variants.concat(),
            parts.closing
        );

        let mut line = 1 + parts.opening.matches('\n').count();
        let mut first_lines = vec![line];
        for variant in &parts.variants {
            line += variant.matches('\n').count();
            first_lines.push(line);
        }
        Some(Self { draft, first_lines })
    }

    /// The numbers of the variants that a compiler's output complains of.
    pub fn variants_named_in(&self, output: &str) -> BTreeSet<usize> {
        let lines = line_numbers(output, &self.draft.language.source_name());
        let variant_on = |line| {
            self.first_lines
                .windows(2)
                .position(|pair| (pair[0]..pair[1]).contains(&line))
        };
        lines.into_iter().filter_map(variant_on).collect()
    }
}

/// Each is without the file's tests and earlier versions, which would only take time.
fn variants(solution: &Draft, changes: &[&Change]) -> Vec<String> {
    let outline = solution.outline();
    let roles = Roles::of(&outline, solution.wanted.as_deref());
    let needless = [roles.all(Role::Test), roles.all(Role::EarlierVersion)].concat();
    let variant = |change: Option<&Change>| {
        let mut edits = Edits::default();
        for part in &needless {
            edits.remove(outline.code.span(part.item.tokens.clone()));
        }
        if let Some(change) = change {
            edits.replace(change.span.clone(), &change.text);
        }
        edits.apply_to(&solution.text)
    };
    let mut variants = vec![variant(None)];
    variants.extend(changes.iter().map(|&change| variant(Some(change))));
    variants
}
