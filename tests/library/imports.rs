//! Imports run one way, as `docs/architecture.md` draws them.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// Each folder of `src`, and what no file in it may name.
const RULES: [(&str, &[&str]); 7] = [
    ("puzzle", &["crate::check", "crate::explore"]),
    ("check", &["crate::explore"]),
    ("check/source", &["hosts", "report::", "judge::"]),
    (
        "check/judge",
        &["hosts", "report::", "source::", "languages::"],
    ),
    ("check/class", &["hosts", "report::", "std::fs"]),
    ("check/report", &["hosts", "languages::"]),
    ("explore", &["hosts", "report::", "source::", "languages::"]),
];

/// The modules of `src/check/source`. Each may import only those before it, so there can be no circle.
const SOURCE_MODULES: [&str; 16] = [
    "patterns", "code", "outline", "entry", "options", "repair", "trouble", "fitting", "language",
    "errors", "repairs", "draft", "hashes", "prints", "changes", "batch",
];

#[test]
fn no_part_imports_one_above_it() {
    for (folder, forbidden) in RULES {
        for (path, text) in files_in(folder) {
            for line in code_lines(&text) {
                let is_allowed = forbidden.iter().all(|name| !line.contains(name));
                assert!(is_allowed, "{folder}/{}: {line}", path.display());
            }
        }
    }
}

#[test]
fn the_modules_of_source_form_no_circle() {
    for (path, text) in files_in("check/source") {
        let outermost = Path::new(path.iter().next().unwrap());
        let module = outermost.file_stem().unwrap().to_str().unwrap();
        if module == "mod" || path.ends_with("tests.rs") {
            continue;
        }
        let place = SOURCE_MODULES.iter().position(|&listed| listed == module);
        let allowed = &SOURCE_MODULES[..=place.expect("every module is in SOURCE_MODULES")];

        // So many times `super::` leads from this file up to `source`.
        let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
        let up_to_source = "super::".repeat(depth);
        for line in code_lines(&text).take_while(|&line| line != "#[cfg(test)]") {
            let line = line.replace("crate::check::source::", &up_to_source);
            let mut imports = line.split(&up_to_source).skip(1);
            let is_allowed = |import: &str| allowed.contains(&first_word(import));
            assert!(
                imports.all(is_allowed) && !line.contains("crate::"),
                "{} may name only one of {allowed:?}: {line}",
                path.display()
            );
        }
    }
}

/// The path, from that folder of `src`, and the text of each Rust file in it.
fn files_in(folder: &str) -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("src")
        .join(folder);
    let mut files = Vec::new();
    for entry in WalkDir::new(&folder) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|ending| ending == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            files.push((path.strip_prefix(&folder).unwrap().to_owned(), text));
        }
    }
    files
}

fn code_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim().starts_with("//"))
}

fn first_word(path: &str) -> &str {
    path.split([':', ';']).next().unwrap_or_default()
}
