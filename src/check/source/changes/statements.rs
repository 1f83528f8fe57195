//! Changes to what a statement does, or to whether it is done.

use std::ops::Range;

use super::Edit;
use super::tokens::{Tokens, is_among};
use crate::check::source::code::Syntax;

/// For a loop that is left too soon, or too late.
pub fn go_on_looping(tokens: &Tokens, index: usize) -> Vec<Edit> {
    let edit = match tokens.at(index) {
        "break" => tokens.replace_one(index, "continue"),
        "continue" => tokens.replace_one(index, "break"),
        "return" if is_in_a_loop(tokens, index) => {
            let result = rest_of_statement(tokens, index + 1);
            if result.len() <= 1 {
                tokens.replace(index..result.end, "continue")
            } else {
                tokens.replace(index..result.end, return_if_true(tokens, result))
            }
        }
        _ => return Vec::new(),
    };
    vec![edit]
}

/// For `found = search(…)`, which forgets what was found before.
pub fn keep_earlier_result(tokens: &Tokens, index: usize) -> Vec<Edit> {
    if tokens.at(index) != "="
        || index == 0
        || tokens
            .opener(index)
            .is_some_and(|opener| tokens.at(opener) != "{")
    {
        return Vec::new();
    }
    let declares = !tokens.is_python()
        && (tokens.is_declared_at(index - 1)
            || is_among("const let var", tokens.at(tokens.line(index).start)));
    let has_a_type = tokens.code.before(index - 1) == ":" && tokens.line(index).start + 1 < index;
    if declares || has_a_type {
        return Vec::new();
    }
    let or_equals = if tokens.code.syntax == Syntax::Script {
        "||="
    } else {
        "|="
    };
    vec![tokens.replace_one(index, or_equals)]
}

/// For a call of the solution's own function, whose result is thrown away.
pub fn return_the_result(tokens: &Tokens, index: usize) -> Vec<Edit> {
    let name = if is_among("self this", tokens.at(index)) {
        index + 2
    } else {
        index
    };
    if !starts_a_statement(tokens, index) || !tokens.is_name(name) || tokens.at(name + 1) != "(" {
        return Vec::new();
    }
    let call = rest_of_statement(tokens, index);
    if call.end != tokens.closer(name + 1) + 1 {
        return Vec::new();
    }
    vec![
        tokens.replace(
            call.clone(),
            format!("return {}", tokens.quote(call.clone())),
        ),
        tokens.replace(call.clone(), return_if_true(tokens, call)),
    ]
}

/// In Python, moves a line out of the block that it ends, or into the one above.
pub fn other_indent(tokens: &Tokens, index: usize) -> Vec<Edit> {
    if !tokens.is_python() || !starts_a_statement(tokens, index) || index == 0 {
        return Vec::new();
    }
    let indent = |token: usize| {
        tokens
            .code
            .tokens
            .get(token)
            .and_then(|token| token.indent)
            .unwrap_or(0)
    };
    let margin = |token: usize| {
        tokens.code.tokens[token].start - indent(token)..tokens.code.tokens[token].start
    };
    let above = tokens.line(index - 1).start;
    let least = indent(tokens.line(index).end);

    let mut models = tokens.lines_around(above);
    models.push(above);
    models.retain(|&model| indent(model) >= least && tokens.at(model) != "def");
    let like = |model: usize| Edit {
        span: margin(index),
        text: tokens.code.text[margin(model)].to_owned(),
    };
    models.into_iter().map(like).collect()
}

pub fn loop_backwards(tokens: &Tokens, index: usize) -> Vec<Edit> {
    if tokens.at(index + 1) != "(" {
        return Vec::new();
    }
    if tokens.at(index) == "range" {
        let range = index..tokens.closer(index + 1) + 1;
        return vec![tokens.replace(range.clone(), format!("reversed({})", tokens.quote(range)))];
    }
    let header = tokens.items(index + 1, ";");
    let ("for", [start, test, _]) = (tokens.at(index), &header[..]) else {
        return Vec::new();
    };
    // Only as in `int j = 0; j < i`.
    if start.len() < 4 || test.len() < 3 || tokens.at(start.start + 2) != "=" {
        return Vec::new();
    }
    let declaration = tokens.quote(start.start..start.start + 2);
    let name = tokens.at(start.start + 1);
    let first = tokens.quote(start.start + 3..start.end);
    let bound = tokens.quote(test.start + 2..test.end);
    let turned = match tokens.at(test.start + 1) {
        "<" => format!("{declaration} = {bound} - 1; {name} >= {first}; {name}--"),
        "<=" => format!("{declaration} = {bound}; {name} >= {first}; {name}--"),
        ">=" => format!("{declaration} = {bound}; {name} <= {first}; {name}++"),
        _ => return Vec::new(),
    };
    vec![tokens.replace(tokens.code.inside(index + 1), turned)]
}

/// A line that is a whole statement, such as a needless early return.
pub fn left_out(tokens: &Tokens, index: usize) -> Vec<Edit> {
    let line = tokens.line(index);
    let is_whole = line.clone().all(|token| tokens.closer(token) < line.end)
        && !is_among(": , + = && || \\", tokens.at(line.end - 1))
        && (tokens.is_python()
            || tokens.code.syntax == Syntax::Script
            || tokens.at(line.end - 1) == ";");
    let is_needed = is_among("} else @", tokens.at(index))
        || tokens.at(line.end) == "else"
        || (tokens.at(index) == "return" && !is_in_a_loop(tokens, index))
        || line
            .clone()
            .any(|token| tokens.is_name(token) && tokens.is_declared_at(token));
    if !starts_a_statement(tokens, index) || !is_whole || is_needed {
        return Vec::new();
    }
    let is_all_of_a_body = is_among(": ) else", tokens.code.before(index));
    let nothing = if is_all_of_a_body {
        tokens.word("pass", ";")
    } else {
        ""
    };
    vec![tokens.replace(line, nothing)]
}

/// Whether it is the first on a line that does not carry on the line above.
fn starts_a_statement(tokens: &Tokens, index: usize) -> bool {
    let is_in_a_block = match tokens.opener(index) {
        Some(opener) => !tokens.is_python() && tokens.at(opener) == "{",
        None => tokens.is_python(),
    };
    is_in_a_block
        && tokens.code.tokens[index].indent.is_some()
        && !is_among("= && || + , \\", tokens.code.before(index))
}

/// From `start` to the semicolon or the end of the line.
fn rest_of_statement(tokens: &Tokens, start: usize) -> Range<usize> {
    let line = tokens.line(start.saturating_sub(1)).start
        ..tokens.line(start.min(tokens.code.tokens.len() - 1)).end;
    let end = tokens
        .code
        .outermost(start..line.end)
        .find(|&token| is_among("; }", tokens.at(token)));
    start..end.unwrap_or(line.end)
}

fn return_if_true(tokens: &Tokens, value: Range<usize>) -> String {
    let value = tokens.quote(value);
    if tokens.is_python() {
        format!("if {value}: return True")
    } else {
        format!("if ({value}) return true")
    }
}

/// It goes by the indents, which every language has.
fn is_in_a_loop(tokens: &Tokens, index: usize) -> bool {
    let mut starts = vec![tokens.line(index).start];
    starts.extend(tokens.lines_around(index));
    for start in starts {
        if is_among("for while do", tokens.at(start)) {
            return true;
        }
        if tokens
            .line(start)
            .any(|token| tokens.opens_parameters(token) || tokens.at(token) == "=>")
        {
            return false;
        }
    }
    false
}
