//! What comes along when code is copied from a web page or a chat.

use super::Patch;
use crate::check::source::code::{Code, TokenKind, is_odd_space};
use crate::check::source::patterns::pattern;
use crate::check::source::repair::{Repair, RepairKind};
use crate::check::source::trouble::Trouble;

/// As in "```java", or LeetCode's "```C++ []".
const FENCE: &str = r"^\s*```+[^`]*$";
/// As in `12`, `  12:` or `12 |`.
const NUMBER_IN_THE_MARGIN: &str = r"^\s*(\d+)(?:[.:)]| ?\|)?";
/// Fewer lines could start with rising numbers by chance.
const FEWEST_NUMBERED_LINES: usize = 3;

struct Line<'a> {
    number: usize,
    /// Its offset in the file.
    start: usize,
    text: &'a str,
}

fn lines_of(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut start = 0;
    for (text, number) in text.split('\n').zip(1..) {
        lines.push(Line {
            number,
            start,
            text,
        });
        start += text.len() + 1;
    }
    lines
}

pub fn markdown_fence(code: &Code) -> Option<Patch> {
    let fence = pattern(FENCE);
    let mut fences = lines_of(code.text);
    fences.retain(|line| line.text.contains("```") && fence.is_match(line.text));
    let (first, last) = (fences.first()?, fences.last()?);
    // One inside a comment or a string has no token of its own, and does no harm.
    if !code.tokens.iter().any(|token| token.line == first.number) {
        return None;
    }
    let mut patch = Patch::default();
    for line in &fences {
        patch.edits.remove(line.start..line.start + line.text.len());
    }
    patch.tell_as_refused(RepairKind::MarkdownFence, first.number..=last.number, "");
    Some(patch)
}

/// The numbers may start every line, or stand on lines of their own.
pub fn margin_numbers(text: &str) -> Option<Patch> {
    let mut lines = lines_of(text);
    lines.retain(|line| !line.text.trim().is_empty());
    if rising_margins(&lines).is_none() {
        lines.retain(|line| line.text.trim().parse::<usize>().is_ok());
    }
    let margins = rising_margins(&lines)?;

    // Python needs its indents as they were, so the gap after the numbers goes too.
    let gap_after = |(line, &margin): (&Line, &usize)| {
        let code = &line.text[margin..];
        (!code.trim().is_empty()).then(|| code.len() - code.trim_ascii_start().len())
    };
    let gap = lines
        .iter()
        .zip(&margins)
        .filter_map(gap_after)
        .min()
        .unwrap_or(0);
    let mut patch = Patch::default();
    for (line, margin) in lines.iter().zip(margins) {
        patch
            .edits
            .remove(line.start..line.start + line.text.ceil_char_boundary(margin + gap));
    }
    patch.tell_as_refused(
        RepairKind::LineNumbers,
        lines.first()?.number..=lines.last()?.number,
        "",
    );
    Some(patch)
}

/// The width of each line's number, if every line starts with a greater one than the line above.
fn rising_margins(lines: &[Line]) -> Option<Vec<usize>> {
    let number_in_the_margin = pattern(NUMBER_IN_THE_MARGIN);
    let mut margins = Vec::new();
    let mut above = None;
    for line in lines {
        let margin = number_in_the_margin.captures(line.text)?;
        let number: usize = margin[1].parse().ok()?;
        if above.is_some_and(|above| number <= above) {
            return None;
        }
        above = Some(number);
        margins.push(margin[0].len());
    }
    (margins.len() >= FEWEST_NUMBERED_LINES).then_some(margins)
}

/// Those inside strings and comments stay.
pub fn odd_spaces(code: &Code, trouble: &Trouble) -> Option<Patch> {
    let mut patch = Patch::default();
    let mut lines = Vec::new();
    for token in code
        .tokens
        .iter()
        .filter(|token| token.kind != TokenKind::Literal)
    {
        for (at, space) in token.text.match_indices(is_odd_space) {
            let has_width = space.starts_with(char::is_whitespace);
            let start = token.start + at;
            patch
                .edits
                .replace(start..start + space.len(), if has_width { " " } else { "" });
            lines.push(token.line);
        }
    }
    if !lines.contains(trouble.lines.first()?) {
        return None;
    }
    // Some compilers take them, and so may the site's.
    let repair = Repair::new(
        RepairKind::NoBreakSpaces,
        *lines.first()?..=*lines.last()?,
        "",
    );
    patch.repairs.push(repair);
    Some(patch)
}
