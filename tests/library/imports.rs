//! Imports run one way, as `docs/architecture.md` draws them.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// Each folder of `src`, and what no file in it may name.
const RULES: [(&str, &[&str]); 6] = [
    ("puzzle", &["crate::check", "crate::explore"]),
    ("check", &["crate::explore"]),
    ("check/source", &["hosts", "report::", "judge::"]),
    (
        "check/judge",
        &["hosts", "report::", "source::", "languages::"],
    ),
    ("check/report", &["hosts", "languages::"]),
    ("explore", &["hosts", "report::", "source::", "languages::"]),
];

#[test]
fn no_part_imports_one_above_it() {
    for (folder, forbidden) in RULES {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("src")
            .join(folder);
        for entry in WalkDir::new(folder) {
            let path = entry.unwrap().into_path();
            if path.extension().is_none_or(|ending| ending != "rs") {
                continue;
            }
            let text = fs::read_to_string(&path).unwrap();
            for line in text.lines().filter(|line| !line.trim().starts_with("//")) {
                let is_allowed = forbidden.iter().all(|name| !line.contains(name));
                assert!(is_allowed, "{}: {line}", path.display());
            }
        }
    }
}
