//! The submissions that the paths on the command line stand for. None is passed over in silence.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use frog_jump::fit::languages;
use regex_lite::Regex;

use crate::style;

const NOT_SOLUTIONS: [&str; 6] = [
    "node_modules",
    "target",
    "venv",
    "__pycache__",
    "__MACOSX",
    "__init__.py",
];
/// How work is handed in that the judge cannot run.
const UNRUNNABLE: [&str; 15] = [
    "ipynb", "zip", "rar", "7z", "gz", "tgz", "tar", "jar", "c", "cs", "kt", "rb", "swift", "php",
    "scala",
];

pub struct Submission {
    pub path: PathBuf,
    /// Why it cannot be checked, if that is plain from outside.
    pub trouble: Option<String>,
    /// In a class this is a student with nothing to run. In any other folder it is nothing at all.
    pub is_only_a_gap: bool,
}

impl Submission {
    fn file(path: PathBuf) -> Self {
        Self {
            path,
            trouble: None,
            is_only_a_gap: false,
        }
    }

    fn unreadable(path: &Path, error: &std::io::Error) -> Self {
        Self {
            trouble: Some(format!("cannot read {}: {error}", style::path(path))),
            ..Self::file(path.to_owned())
        }
    }

    fn gap(path: &Path, why: String) -> Self {
        Self {
            path: path.to_owned(),
            trouble: Some(why),
            is_only_a_gap: true,
        }
    }
}

/// Paths stay in the order given, and a folder's contents go by name. `report` is no part of any folder.
pub fn submissions(paths: &[PathBuf], report: Option<&Path>) -> Vec<Submission> {
    let wants_every_row = report.is_some();
    let report = report.and_then(|report| report.canonicalize().ok());
    let of_path = |path: &PathBuf| {
        let name = style::path(path);
        let refused = |trouble| Submission {
            trouble: Some(trouble),
            ..Submission::file(path.clone())
        };
        match path.metadata() {
            Err(error) => vec![Submission::unreadable(path, &error)],
            Ok(metadata) if metadata.is_file() => vec![Submission::file(path.clone())],
            Ok(metadata) if !metadata.is_dir() => {
                vec![refused(format!("{name} is not a file or a folder"))]
            }
            Ok(_) => {
                let mut found = search(path, 0, report.as_deref());
                if found.iter().all(|each| each.is_only_a_gap)
                    && (found.is_empty() || !wants_every_row)
                {
                    found.push(refused(format!(
                        "{name} has no solutions: looked for {}",
                        languages::endings()
                    )));
                }
                found
            }
        }
    };
    paths.iter().flat_map(of_path).collect()
}

fn search(folder: &Path, depth: usize, report: Option<&Path>) -> Vec<Submission> {
    let entries = match entries(folder) {
        Ok(entries) => entries,
        Err(error) => return vec![Submission::unreadable(folder, &error)],
    };
    let (mut found, mut students) = (Vec::new(), 0);
    for path in entries {
        if path.is_symlink() && !path.is_file() {
            let why = if path.exists() {
                "it is a link to a folder: name it on the command line"
            } else {
                "it is a broken link"
            };
            found.push(Submission::gap(&path, why.to_owned()));
        } else if path.is_dir()
            && (report.is_none() || path.canonicalize().ok().as_deref() != report)
        {
            let inside = search(&path, depth + 1, report);
            if inside.iter().all(|each| each.is_only_a_gap) {
                found.push(Submission::gap(&path, what_it_holds(&path)));
            } else {
                students += 1;
                found.extend(inside);
            }
        } else if path.is_file()
            && languages::of(&path).is_some()
            && !has_ending(&path, &["h", "hpp"])
        {
            // A header is checked if it is named, but in a folder it is more likely to be a helper.
            found.push(Submission::file(path));
        } else if has_ending(&path, &UNRUNNABLE)
            || path
                .file_stem()
                .is_some_and(|stem| languages::of(Path::new(stem)).is_some())
        {
            found.push(Submission::gap(
                &path,
                format!("its name ends in none of {}", languages::endings()),
            ));
        }
    }
    if found
        .iter()
        .any(|each| each.trouble.is_none() && !is_a_test(&each.path))
    {
        // Any other folder of nothing but a test may be a student's, and keeps its row.
        let is_beside = |path: &Path| {
            path.parent().is_some_and(|parent| {
                parent == folder || parent.ends_with("test") || parent.ends_with("tests")
            })
        };
        found.retain(|each| !(is_beside(&each.path) && is_a_test(&each.path)));
    }
    // Further down, an empty folder is a student's only where its neighbours are: otherwise it is one's own `bin` or `docs`.
    let is_one_students = depth > 0
        && (students < 2
            || found
                .iter()
                .any(|each| each.trouble.is_none() && each.path.parent() == Some(folder)));
    found.retain(|each| {
        !(is_one_students && each.is_only_a_gap && each.path.parent() == Some(folder))
    });
    found
}

fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut names = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.file_name()))
        .collect::<std::io::Result<Vec<_>>>()?;
    names.retain(|name| {
        !name.as_encoded_bytes().starts_with(b".")
            && NOT_SOLUTIONS.iter().all(|skipped| name != skipped)
    });
    names.sort();
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| {
        endings
            .iter()
            .any(|ending| own.eq_ignore_ascii_case(ending))
    })
}

fn what_it_holds(folder: &Path) -> String {
    let names = entries(folder).unwrap_or_default();
    let mut shown: Vec<String> = names
        .iter()
        .take(3)
        .filter_map(|path| Some(style::path(Path::new(path.file_name()?))))
        .collect();
    shown.extend((names.len() > 3).then(|| "…".to_owned()));
    match shown.is_empty() {
        true => "the folder is empty".to_owned(),
        false => format!(
            "it holds {}, and no file that ends in {}",
            shown.join(", "),
            languages::endings()
        ),
    }
}

/// Named like a test, and with no solution of its own.
fn is_a_test(path: &Path) -> bool {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let name = r"^(?:[Tt]ests?[_.A-Z]|conftest\.)|(?:[_.](?:test|spec)|Tests?)\.\w+$";
        let definition = r"(?i)\b(?:def|fn|func|function|bool|boolean)\s+can_?cross\s*\(|\bcan_?cross\s*=\s*(?:function|\()";
        [name, definition].map(|pattern| Regex::new(pattern).expect("our own patterns are valid"))
    });
    let [name, definition] = &*PATTERNS;
    name.is_match(&path.file_name().unwrap_or_default().to_string_lossy())
        && path.is_file()
        && fs::read(path).is_ok_and(|bytes| !definition.is_match(&String::from_utf8_lossy(&bytes)))
}
