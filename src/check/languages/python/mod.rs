//! Python.

mod batch;
pub mod browser;
#[cfg(feature = "cli")]
pub mod native;

use crate::check::source::code::Syntax;
use crate::check::source::language::{Language, NewFeature};

pub static PYTHON: Language = Language {
    name: "Python",
    key: "python",
    extensions: &["py", "py3", "python3"],
    listing: include_str!("../../../../listings/frog_jump.py"),
    greatest_position: u64::MAX,
    syntax: Syntax::Python,
    fit: None,
    batch: Some(batch::join),
    other_options: |_, _, _| None,
    unknown_name: r"NameError: name '(\w+)' is not defined",
    missing_package: Some(r"No module named '([\w.]+)'"),
    open_import: Some(r"import \*"),
    site_may_have: concat!(
        r"\b(?:numpy|pandas|sortedcontainers",
        // Of the standard library, those that may have gained names, and those that Windows or a browser lacks.
        r"|typing|itertools|functools|heapq|math",
        r"|curses|fcntl|grp|lzma|multiprocessing|pwd|readline|signal|sqlite3|ssl|termios)\b",
    ),
    prints: &[
        "print(",
        "print (",
        "pprint(",
        "pprint.pprint(",
        "sys.stdout.write(",
        "sys.stderr.write(",
    ],
    in_place_of_a_print: "None",
    new_features: &[
        NewFeature {
            since: Some((3, 10)),
            signs: &[
                r"(?s)SyntaxError.*\n(?:match|case) .*:",
                r"(?:name|attribute) '(?:pairwise|bit_count)'",
                r"(?:bisect|insort)\w*\(\) .*keyword|zip\(\) takes no keyword",
                r"argument '(?:slots|kw_only)'|for \|: 'type'",
            ],
        },
        NewFeature {
            since: Some((3, 11)),
            signs: &[r"(?:name|attribute) '(?:Self|cbrt|exp2)'"],
        },
        NewFeature {
            since: Some((3, 12)),
            signs: &[
                r"(?s)SyntaxError.*\n(?:type \w+.* =|(?:def|class) \w+\[)",
                // Such as f"{memo["key"]}", with the same quotes inside and out.
                r"SyntaxError: f-string",
                r"(?:name|attribute) '(?:batched|sumprod|override)'",
            ],
        },
        NewFeature {
            since: Some((3, 14)),
            signs: &[r"(?:name|attribute) 'heap\w+_max'"],
        },
    ],
};
