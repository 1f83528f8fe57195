//! Rivers in brackets, with any prose or source code around them.

use super::collector::Collector;
use super::error::{Fault, Reason};
use super::lexer::Lexer;
use super::names::{Names, is_stones};
use super::outside::Outside;
use super::token::{Bracket, InputKind, InputToken, fold, last_name};
use super::{computed, expression};

const DEEPEST: usize = 64;

/// What a pair of brackets turns out to be.
enum Pair {
    Numbers,
    Empty,
    Prose,
}

/// Adds each bracketed river of `text`. There may be none.
pub(super) fn read(text: &str, rivers: &mut Collector) -> Result<(), Fault> {
    let mut lexer = Lexer::new(text);
    let mut open: Vec<(Bracket, InputToken)> = Vec::new();
    let mut outside = Outside::default();
    let mut names = Names::default();
    // The first list that does not start from 0. Only the end of the text shows if it is prose.
    let mut stray = None;
    loop {
        let token = lexer.next();
        match token.kind {
            InputKind::Open(_) if open.len() == DEEPEST => {
                return Err(Reason::TooDeep(DEEPEST).at(token.span()));
            }
            InputKind::Open(bracket) => match classify(token, lexer, &outside) {
                Pair::Numbers => {
                    let name = names.of_list(token.start, text);
                    if let Some(after) = skip_stray(bracket, lexer).filter(|_| !is_stones(name)) {
                        stray = stray.or(Some((token, lexer)));
                        lexer = after;
                    } else {
                        read_river(token, &mut lexer, rivers)?;
                        names.bind(name);
                    }
                    expression::refuse_worked_on(token.start..lexer.offset, text)?;
                    names.since = lexer.offset;
                    outside.previous = None;
                    continue;
                }
                Pair::Empty => return Err(Reason::EmptyRiver(rivers.count() + 1).at(token.span())),
                Pair::Prose => open.push((bracket, token)),
            },
            InputKind::Close(bracket) => match open.pop() {
                Some((opened, _)) if opened == bracket => {}
                Some(_) => return Err(Reason::Mismatched.at(token.span())),
                None => return Err(Reason::NeverOpened.at(token.span())),
            },
            InputKind::Word
                if token.text == "Stdout" && (names.has_stones || rivers.count() == 0) =>
            {
                lexer.offset += stdout_length(&text[..token.start], &text[lexer.offset..]);
            }
            InputKind::Word | InputKind::Dots | InputKind::Flawed(_) => {
                if let Some((Bracket::Square, opening)) = open.last() {
                    computed::refuse_comprehension(*opening, token, text)?;
                }
                // A loop over a range, in the code around a river, makes no stones.
                if !outside.is_after("in") {
                    computed::refuse_call(token, text)?;
                }
                names.saw_word(token, text)?;
            }
            _ => {}
        }
        outside.saw(token, lexer);
        if token.kind == InputKind::End {
            break;
        }
    }
    if let Some((opening, mut lexer)) = stray.filter(|_| !names.has_stones) {
        // It is meant as a river after all, and reading it tells what is wrong with it.
        read_river(opening, &mut lexer, rivers)?;
    }
    names.refuse_assigned()?;
    match (open.pop(), outside.bare_numbers) {
        (Some((_, bracket)), _) => Err(Reason::NeverClosed.at(bracket.span())),
        (None, Some(numbers)) if rivers.count() > 0 => Err(Reason::BareBesideList.at(numbers)),
        _ => Ok(()),
    }
}

/// Goes past the list that `lexer` is in, if it does not start from 0 and holds no brackets.
fn skip_stray(bracket: Bracket, mut lexer: Lexer) -> Option<Lexer> {
    let first = lexer.next_across_lines().kind;
    if !first.is_numeric() || first.starts_at_zero() {
        return None;
    }
    let last = lexer.next_except(|kind| !kind.is_bracket());
    (last.kind == InputKind::Close(bracket)).then_some(lexer)
}

/// How much of `text` is what a solution printed on LeetCode. The word Stdout follows `before`.
fn stdout_length(before: &str, text: &str) -> usize {
    let earlier = before.trim_end_matches([' ', '\t', '*']);
    let is_a_heading = earlier.is_empty() || earlier.ends_with(['\n', '\r']);
    if !is_a_heading {
        return 0;
    }
    let is_printed = |line: &&str| {
        let line = line.trim_matches([' ', '\t', '\n', '\r', '*']);
        !matches!(line, "Output" | "stones =") && !line.starts_with("Stdout")
    };
    let lines = text.split_inclusive(['\n', '\r']);
    let length = lines.take_while(is_printed).map(str::len).sum();
    if Lexer::new(&text[length..]).next().text == "Output" {
        return length;
    }
    // After a crash the panel has no Output, and another case may follow.
    let printed = &text[..length];
    let next_case = printed.find("stones =").or(printed.find("stones="));
    next_case.unwrap_or(length)
}

fn read_river(opening: InputToken, lexer: &mut Lexer, rivers: &mut Collector) -> Result<(), Fault> {
    rivers.start_river(opening)?;
    let mut after_stone = false;
    let mut spare_comma = None;
    loop {
        let token = lexer.next_across_lines();
        match token.kind {
            InputKind::Close(closed) if opening.kind == InputKind::Open(closed) => return Ok(()),
            InputKind::Close(_) => return Err(Reason::Mismatched.at(token.span())),
            InputKind::End => return Err(Reason::NeverClosed.at(opening.span())),
            InputKind::Comma if after_stone => after_stone = false,
            InputKind::Comma => spare_comma = spare_comma.or(Some(token)),
            _ => {
                rivers.add(spare_comma.unwrap_or(token), lexer)?;
                after_stone = true;
            }
        }
    }
}

/// Decides from the first few tokens inside the bracket `opening`.
fn classify(opening: InputToken, mut lexer: Lexer, outside: &Outside) -> Pair {
    let first = lexer.next_across_lines();
    let is_square = opening.kind == InputKind::Open(Bracket::Square);
    let before = lexer.text[..opening.start].trim_end_matches('\\');
    let ends_name = |last: char| last.is_ascii_alphanumeric() || "_])".contains(last);
    let may_be_a_name = outside.previous.is_some_and(|last| !last.kind.is_numeric());
    // Jupyter's prompt `In [1]` is a subscript but for its blank.
    let is_a_prompt = outside.is_after("In") || outside.is_after("Out");
    let follows_name = is_square && may_be_a_name && before.ends_with(ends_name) || is_a_prompt;
    // The colon is for JupyterLab's prompt, `[1]:`.
    let precedes_name = |closing: InputToken| {
        let after = &lexer.text[closing.span().end..];
        after.starts_with(|next: char| next.is_ascii_alphabetic() || "[:".contains(next))
    };
    let mut ahead = lexer;
    let mut next = || ahead.next_across_lines();
    let second = next();
    let is_list = match (first.kind, second.kind) {
        // Not the `int[]` of Java, the `[]int` of Go, or an empty value that has another name.
        (InputKind::Close(_), _) if follows_name || precedes_name(first) => false,
        (InputKind::Close(_), _)
            if outside.previous.is_none() || expects_river(before, is_square) =>
        {
            return Pair::Empty;
        }
        (kind, _) if kind.is_bracket() => false,
        (InputKind::Comma, kind) => kind.is_numeric(),
        // A river whose first stone is mistyped must be refused, not passed over as prose.
        (kind, InputKind::Comma) if !kind.is_numeric() => {
            is_stone_like(next())
                && (is_stone_like(first)
                    || next().kind == InputKind::Comma && is_stone_like(next()))
        }
        (kind, _) if !kind.is_numeric() => false,
        // A subscript as in `a[8]`, or a size as in `[8]int`.
        (_, InputKind::Close(_)) if follows_name => false,
        (kind, InputKind::Close(_)) => kind.starts_at_zero() || !precedes_name(second),
        // A key, or a slice.
        (_, InputKind::LabelEnd) => false,
        // A numbered case, as in `{1, {0, 1, 3}}`.
        (kind, InputKind::Comma) => {
            kind.starts_at_zero() || !matches!(next().kind, InputKind::Open(_))
        }
        (kind, InputKind::Word) => kind.starts_at_zero() && !follows_name,
        _ => true,
    };
    if is_list { Pair::Numbers } else { Pair::Prose }
}

fn is_stone_like(token: InputToken) -> bool {
    token.kind.is_numeric() || token.text.starts_with(|first: char| first.is_ascii_digit())
}

/// Whether a list at the end of `before` stands where only a river would.
fn expects_river(before: &str, is_square: bool) -> bool {
    let previous = before
        .trim_end_matches(|last: char| last.is_whitespace() || "=:\"'*`".contains(fold(last)));
    let opens_line = before.trim_end_matches([' ', '\t']).ends_with(['\n', '\r']);
    previous.is_empty()
        || previous.ends_with(['[', '{', ',', ';'])
        || last_name(previous).eq_ignore_ascii_case("stones")
        || is_square && (previous.ends_with('(') || opens_line)
}
