//! The solutions that the paths on the command line stand for.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use super::languages::{LANGUAGES, Language};
use crate::style;

const NOT_SOLUTIONS: [&str; 5] = ["node_modules", "target", "venv", "__pycache__", "__MACOSX"];

/// Files stay in the order given. A folder gives its files in the judged languages, by name.
pub fn solutions(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let cannot_read = || format!("cannot read {}", style::path(path));
        let metadata = path.metadata().with_context(cannot_read)?;
        if !metadata.is_dir() {
            ensure!(metadata.is_file(), "{} is not a file or a folder", style::path(path));
            files.push(path.clone());
            continue;
        }
        let before = files.len();
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_worth_a_look) {
            let file = entry.with_context(cannot_read)?.into_path();
            files.extend(
                (file.is_file() && Language::of(&file).is_some() && !is_header(&file)).then_some(file),
            );
        }
        ensure!(files.len() > before, "{} has no solutions: looked for {}", style::path(path), endings());
    }
    Ok(files)
}

pub fn endings() -> String {
    LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0])).collect::<Vec<_>>().join(", ")
}

fn is_worth_a_look(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0
        || !(name.starts_with('.') || name == "__init__.py" || NOT_SOLUTIONS.contains(&name.as_ref()))
}

/// A header is checked if it is named, but in a folder it is more likely to be a helper.
fn is_header(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "h" || extension == "hpp")
}
