//! A fingerprint of all that `frog-jump.html` is made from. The builder writes it, and a test looks for it.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

const SOURCES: [&str; 5] = ["src", "wasm", "web", "listings", "package-lock.json"];
/// The command, the tests, and the drivers that only the command runs.
const NOT_IN_THE_PAGE: [&str; 11] = [
    "bin",
    "native",
    "native.rs",
    "tests",
    "tests.rs",
    "driver.cjs",
    "driver.rs",
    "strip-types.cjs",
    "FrogJumpDriver.java",
    "frog_jump_driver.h",
    "frog_jump_driver.py",
];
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
                let text = fs::read_to_string(&path)?;
                // The page shows a listing's comments.
                let counts = |line: &&str| folder == "listings" || !is_a_comment(line);
                contents.extend(
                    text.lines()
                        .filter(counts)
                        .flat_map(|line| line.bytes().chain([b'\n'])),
                );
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

/// In Rust, JavaScript and C++, a whole line that changes nothing in the page.
fn is_a_comment(line: &str) -> bool {
    let line = line.trim();
    line.starts_with("//")
        || (line.starts_with("/**") && line.ends_with("*/"))
        || line.starts_with("* @")
}
