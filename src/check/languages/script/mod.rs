//! JavaScript and TypeScript.

mod batch;
pub mod browser;
#[cfg(feature = "cli")]
pub mod native;

use crate::check::source::code::Syntax;
use crate::check::source::language::{Language, NewFeature};

const SCRIPT: Language = Language {
    name: "JavaScript",
    key: "javascript",
    extensions: &["js", "mjs", "cjs"],
    listing: include_str!("../../../../listings/frog_jump.js"),
    greatest_position: u64::MAX,
    syntax: Syntax::Script,
    fit: None,
    batch: Some(batch::join),
    other_options: |_, _, _| None,
    unknown_name: r"ReferenceError: (?:Can't find variable: )?([\w$]+)",
    missing_package: Some(r"Cannot find module '([^']+)'"),
    open_import: None,
    site_may_have: r"lodash|datastructures-js|node:|\b(?:assert|fs|path|readline|util)\b",
    prints: &["console.", "process.stdout.write("],
    in_place_of_a_print: "undefined",
    new_features: &[
        NewFeature {
            since: Some((20, 0)),
            signs: &[r"\.(?:toSorted|toReversed|toSpliced|with|findLast\w*) is not a function"],
        },
        NewFeature {
            since: Some((22, 0)),
            signs: &[
                r"\.(?:groupBy|union|intersection|\w*[dD]ifference) is not a function",
                r"\.is(?:SubsetOf|SupersetOf|DisjointFrom) is not a function",
                // The methods of an iterator, as in `map.keys().some(…)`.
                concat!(
                    r"\.(?:keys|values|entries)\(\.*\)\.(?:map|filter|some|every|forEach|find",
                    r"|flatMap|reduce|take|drop|toArray) is not a function",
                ),
            ],
        },
    ],
};

pub static JAVASCRIPT: Language = SCRIPT;

pub static TYPESCRIPT: Language = Language {
    name: "TypeScript",
    key: "typescript",
    extensions: &["ts", "mts", "cts"],
    ..SCRIPT
};
