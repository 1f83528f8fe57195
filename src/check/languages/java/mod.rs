//! Java. The driver calls the solution by reflection, so it needs only the names of its class and its method.

mod batch;
pub mod browser;
#[cfg(feature = "cli")]
pub mod native;

use crate::check::source::code::{Edits, Syntax};
use crate::check::source::fitting::{FitJob, SourceFile};
use crate::check::source::language::{Language, NewFeature};
use crate::check::source::outline::{CodeItem, Outline};

pub static JAVA: Language = Language {
    name: "Java",
    key: "java",
    extensions: &["java"],
    listing: include_str!("../../../../listings/FrogJump.java"),
    greatest_position: i32::MAX as u64,
    syntax: Syntax::Java,
    fit: Some(fit),
    batch: Some(batch::join),
    other_options: |_, _, _| None,
    // A constructor that Lombok would have written is missed as one that "cannot be applied".
    unknown_name: r"symbol: +\w+ (\w+)|package ([\w.]+) does not exist|constructor .* cannot be applied",
    missing_package: Some(r"package ((?:com|org|net|io)\.[\w.]+) does not exist"),
    open_import: Some(r"\*|lombok"),
    site_may_have: r"\b(?:java|javax|javafx|jdk|sun)\.",
    prints: &["System.out.", "System.err."],
    in_place_of_a_print: "",
    new_features: &[
        NewFeature {
            since: Some((16, 0)),
            signs: &[
                r#"(?s)error.*\n[^\n]*(?:\brecord \w+\(|\bcase [^:\n]*->|instanceof \w+ \w+|""")"#,
                r"symbol: +method toList\(\)",
            ],
        },
        NewFeature {
            since: Some((21, 0)),
            signs: &[
                r"symbol: +method (?:get|remove|add)(?:First|Last)\(",
                r"symbol: +method (?:reversed|clamp|ceilDiv|newHash(?:Map|Set))\(",
            ],
        },
        NewFeature {
            since: Some((22, 0)),
            // Not every preview feature: Java 21 takes any stray line outside a class for one, an "unnamed class".
            signs: &[
                r"(?:variables|patterns|switch \w+|imports|constructors|super\(\)) (?:is|are) a preview",
                r"'_' is a (?:reserved )?keyword|not supported in -source",
            ],
        },
        NewFeature {
            since: Some((25, 0)),
            signs: &[r"import module |symbol: +variable IO\b"],
        },
    ],
};

/// The packages that LeetCode imports.
const SUPPLIED: [&str; 9] = [
    "java.util",
    "java.util.function",
    "java.util.stream",
    "java.math",
    "java.io",
    "java.util.concurrent",
    "java.util.concurrent.atomic",
    "java.util.regex",
    "javafx.util",
];

fn fit(job: &FitJob) -> Vec<SourceFile> {
    let outline = job.outline;
    let mut edits = Edits::default();
    edits.insert(
        0,
        &SUPPLIED
            .map(|package| format!("import {package}.*; "))
            .concat(),
    );
    // A public class would have to be in a file of its own name. In one file, `public` means nothing else.
    for class in outline.top_level() {
        if let Some(keyword) = outline.find_in_head(class, "public") {
            edits.remove(outline.code.tokens[keyword].span());
        }
    }

    let entry = job.function.map(|method| entry_name(outline, method));
    vec![
        SourceFile::new("solution.java", edits.apply_to(outline.code.text)),
        SourceFile::new("frog_jump_entry.txt", entry.unwrap_or_default()),
    ]
}

/// As in `Outer$Inner#canCross`.
fn entry_name(outline: &Outline, method: &CodeItem) -> String {
    let classes: Vec<&str> = outline
        .ancestors(method)
        .iter()
        .map(|class| class.name)
        .collect();
    format!("{}#{}", classes.join("$"), method.name)
}
