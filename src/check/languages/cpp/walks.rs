//! Puts a watch on each loop over a container. `frog_jump_walk.h` says why.

use std::ops::Range;

use crate::check::source::code::{Code, Edits};
use crate::check::source::fitting::LOOP_WATCH;

/// After one of these, we cannot tell when the site's library would move a table's elements.
const SIZING_METHODS: [&str; 3] = ["reserve", "rehash", "max_load_factor"];

pub fn watch(code: &Code, edits: &mut Edits) {
    if code
        .words(code.all())
        .any(|word| SIZING_METHODS.contains(&word))
    {
        return;
    }
    for keyword in code.all().filter(|&token| code.at(token) == "for") {
        if let Some(container) = container_of_loop(code, keyword) {
            let span = code.span(container);
            edits.insert(span.start, &format!("{LOOP_WATCH}("));
            edits.insert(span.end, ")");
        }
    }
}

/// The `came[p]` of `for (int k : came[p])`. `None` for any other loop, or for a temporary.
fn container_of_loop(code: &Code, keyword: usize) -> Option<Range<usize>> {
    if code.at(keyword + 1) != "(" {
        return None;
    }
    let head = code.inside(keyword + 1);
    let outermost: Vec<usize> = code.outermost(head.clone()).collect();
    if outermost.iter().any(|&token| code.at(token) == ";") {
        return None;
    }
    let colon = outermost.iter().position(|&token| code.at(token) == ":")?;
    let container = &outermost[colon + 1..];
    let is_of_a_path = |&token: &usize| {
        let is_call_of_at = code.at(token) == "(" && code.before(token) == "at";
        code.is_word(token) || matches!(code.at(token), "." | "->" | "[") || is_call_of_at
    };
    let first = *container.first()?;
    container
        .iter()
        .all(is_of_a_path)
        .then_some(first..head.end)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::source::code::Syntax;

    #[test]
    fn only_a_container_that_outlives_its_loop_is_watched() {
        let left_alone =
            "for (int j : {1, 2}); for (int j : next(k)); for (j = a ? b : c; j; j++);";
        let text = format!("for (auto& [a, b] : it->came.at(p)[0]) {{}} {left_alone}");
        let mut edits = Edits::default();
        watch(&Code::read(&text, Syntax::Cpp), &mut edits);
        assert_eq!(
            edits.apply_to(&text),
            format!("for (auto& [a, b] : frog_jump_walk(it->came.at(p)[0])) {{}} {left_alone}")
        );
    }
}
