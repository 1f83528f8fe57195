//! What is wrong with a text, and where.

use std::ops::Range;

use crate::RiverError;

/// Why a text was refused, and where. Displays as `line 1, column 8: the cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {}", .fault.cause)]
#[non_exhaustive]
pub struct ParseError {
    fault: Fault,
    line: usize,
    column: usize,
}

impl ParseError {
    pub(super) fn locate(fault: Fault, text: &str) -> Self {
        let before = &text[..fault.span.start];
        let line_ends = before.bytes().filter(|byte| b"\n\r".contains(byte)).count();
        let line = line_ends - before.matches("\r\n").count() + 1;
        let line_start = before.rfind(['\n', '\r']).map_or(0, |at| at + 1);
        let on_the_line = before[line_start..].trim_start_matches('\u{FEFF}');
        let column = on_the_line.chars().count() + 1;
        Self {
            fault,
            line,
            column,
        }
    }

    /// The cause alone, for people to read. Its wording may change. O(1).
    ///
    /// ```
    /// let error = frog_jump::parse_rivers("[0,1,x]").unwrap_err();
    /// assert_eq!(error.message(), "x is not a number");
    /// ```
    pub fn message(&self) -> String {
        self.fault.cause.to_string()
    }

    /// The bytes of the text that are at fault. O(1).
    ///
    /// ```
    /// assert_eq!(frog_jump::parse_rivers("[0,1,x]").unwrap_err().span(), 5..6);
    /// ```
    pub fn span(&self) -> Range<usize> {
        self.fault.span.clone()
    }

    /// The line of the fault, from 1. O(1).
    ///
    /// ```
    /// assert_eq!(frog_jump::parse_rivers("0\n1\nx").unwrap_err().line(), 3);
    /// ```
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column of the fault, in characters from 1. O(1).
    ///
    /// ```
    /// assert_eq!(frog_jump::parse_rivers("[0,1,x]").unwrap_err().column(), 6);
    /// ```
    pub fn column(&self) -> usize {
        self.column
    }
}

/// An error whose line and column are not worked out yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fault {
    cause: Box<Reason>,
    span: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Reason {
    #[error(transparent)]
    River(#[from] RiverError),
    #[error("no stones: a river is a list of positions that starts with 0, such as [0,1,3]")]
    NoStones,
    #[error("river {0} has no stones")]
    EmptyRiver(usize),
    #[error("{0} is not a number")]
    NotANumber(String),
    #[error("{0} is negative: positions start at 0")]
    Negative(String),
    #[error("{0} is not a whole number")]
    NotWhole(String),
    #[error("{0} has an exponent, which can hide digits: write the number in full")]
    Exponent(String),
    #[error(
        "{0} may be one number or two: write positions with no thousands separator and no leading zero"
    )]
    Grouped(String),
    #[error("{0} is an expression, and nothing is worked out: write the position that it gives")]
    Expression(String),
    #[error(
        "this list is part of an expression or is computed, and nothing is worked out: write all the stones in one list, or as a range such as 0..9"
    )]
    ListInExpression,
    #[error("{0} is changed here, and nothing is worked out: write the final stones in one list")]
    Changed(String),
    #[error(
        "{0} is a call, and nothing is worked out: write the stones, or a range such as 0..9, which includes 9"
    )]
    Call(String),
    #[error(
        "{0} repeats a value, and lists no stones: write them with commas, or as a range such as 0..9"
    )]
    Repeat(String),
    #[error("this is a table with an index column: give the column of positions alone")]
    IndexColumn,
    #[error(
        "this is a workbook or an archive, and not text: save the sheet as CSV, or paste its cells"
    )]
    Workbook,
    #[error("this is not text, or is UTF-16 with no byte order mark: save it as UTF-8")]
    NotText,
    #[error("{0}. If {1} is meant as a stone and not a count: the first stone must be 0")]
    CountOrStone(Box<Reason>, u64),
    #[error("the dots hide stones: give every stone, or a range such as 0..998")]
    Dots,
    #[error("the range {0} runs backwards")]
    BackwardRange(String),
    #[error("a value is missing before this comma")]
    MissingValue,
    #[error("this bracket is never closed: the text may be cut off")]
    NeverClosed,
    #[error("this bracket is never opened: the start of the text may be cut off")]
    NeverOpened,
    #[error("this bracket does not match the one that it closes")]
    Mismatched,
    #[error("a list cannot stand among the stones of a river")]
    ListInRiver,
    #[error("brackets are nested past the limit of {0} deep")]
    TooDeep(usize),
    #[error(
        "bare numbers stand beside a list, and may be a river too: put them in brackets, or remove them"
    )]
    BareBesideList,
    #[error(
        "these numbers look like stones, but no 0 stands before them: start the row with 0, or remove it"
    )]
    RowInTitle,
    #[error("the count says {said}, and {found} {}", if *.found == 1 { "stone follows" } else { "stones follow" })]
    WrongStoneCount { said: u64, found: usize },
    #[error("the count says {said}, and {found} {}", if *.found == 1 { "river follows" } else { "rivers follow" })]
    WrongRiverCount { said: u64, found: usize },
    #[error("this river has no count before it, and the first one has")]
    MissingCount,
    #[error("a second river starts here, and only one is wanted")]
    SecondRiver,
    #[error("the input is past the limit of 20,000,000 stones")]
    TooManyStones,
    #[error("the input is past the limit of 256 MiB")]
    TextTooLong,
}

impl Fault {
    pub(super) fn is_a_word_before(&self, end: usize) -> bool {
        matches!(*self.cause, Reason::NotANumber(_)) && self.span.end < end
    }

    pub(super) fn is_cut_off(&self) -> bool {
        *self.cause == Reason::NeverClosed
    }

    /// A count that is wrong at the very start, where `first` stands, may be no count at all.
    pub(super) fn or_first_stone(self, first: u64, counts_end: usize) -> Self {
        match *self.cause {
            Reason::WrongStoneCount { .. } | Reason::WrongRiverCount { .. }
                if self.span.end <= counts_end =>
            {
                Reason::CountOrStone(self.cause, first).at(self.span)
            }
            _ => self,
        }
    }
}

impl Reason {
    pub(super) fn at(self, span: Range<usize>) -> Fault {
        let cause = Box::new(self);
        Fault { cause, span }
    }
}

/// The user's text, made short and safe to put in a message.
pub(super) fn quote(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut characters = text.chars();
    let start = characters.by_ref().take(LONGEST);
    let quoted: String = start.flat_map(char::escape_debug).collect();
    quoted + characters.next().map_or("", |_| "…")
}
