//! A fingerprint of all that `frog-jump.html` is made from. The builder writes it, and a test looks for it.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

const SOURCES: [&str; 5] = ["src", "wasm", "web", "listings", "package-lock.json"];
const NOT_IN_THE_PAGE: [&str; 4] = ["bin", "process", "tests", "tests.rs"];
const ENDINGS: [&str; 11] = [
    "rs", "js", "cjs", "json", "css", "html", "py", "java", "cpp", "h", "txt",
];

/// The element that says what a page was built from.
pub fn stamp(root: &Path) -> std::io::Result<String> {
    let mut contents = Vec::new();
    for folder in SOURCES {
        let entries = WalkDir::new(root.join(folder))
            .sort_by_file_name()
            .into_iter();
        for entry in entries.filter_entry(|entry| {
            NOT_IN_THE_PAGE
                .iter()
                .all(|name| entry.file_name() != *name)
        }) {
            let path = entry?.into_path();
            if path
                .extension()
                .is_some_and(|ending| ENDINGS.iter().any(|wanted| ending == *wanted))
            {
                contents.extend(fs::read(path)?);
            }
        }
    }
    // FNV-1a, because the standard hasher may change from one Rust to the next.
    let hash = contents
        .iter()
        .fold(0xCBF2_9CE4_8422_2325_u64, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
        });
    Ok(format!(
        r#"<meta name="frog-jump-sources" content="{hash:016x}">"#
    ))
}
