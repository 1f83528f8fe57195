//! The submissions that the paths on the command line stand for. None is passed over in silence.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::names::{self, shown};
use crate::check::languages;

/// How many of its entries are named, for a folder with no solution.
const MOST_NAMES: usize = 3;

pub struct Submission {
    pub path: PathBuf,
    kind: SubmissionKind,
}

enum SubmissionKind {
    /// A file to hand to the judge.
    Solution,
    /// It is plain from outside that it cannot be checked, for this reason.
    Unusable(String),
    /// In a class this is a student with nothing to run. In any other folder it is nothing at all.
    Gap(String),
}

impl Submission {
    fn new(path: &Path, kind: SubmissionKind) -> Self {
        let path = path.to_owned();
        Self { path, kind }
    }

    fn unreadable(path: &Path, error: &io::Error) -> Self {
        let why = format!("cannot read {}: {error}", shown(path));
        Self::new(path, SubmissionKind::Unusable(why))
    }

    /// Why it cannot be checked, if that is plain from outside.
    pub fn trouble(&self) -> Option<&str> {
        match &self.kind {
            SubmissionKind::Solution => None,
            SubmissionKind::Unusable(why) | SubmissionKind::Gap(why) => Some(why),
        }
    }

    pub fn is_gap(&self) -> bool {
        matches!(self.kind, SubmissionKind::Gap(_))
    }

    fn is_solution(&self) -> bool {
        matches!(self.kind, SubmissionKind::Solution)
    }

    fn is_directly_in(&self, folder: &Path) -> bool {
        self.path.parent() == Some(folder)
    }
}

/// Paths stay in the order given, and a folder's contents go by name.
/// `grades_folder` is where `--report` writes. It is no part of any other folder.
pub fn submissions(paths: &[PathBuf], grades_folder: Option<&Path>) -> Vec<Submission> {
    let mut found = Vec::new();
    for path in paths {
        match path.metadata() {
            Err(error) => found.push(Submission::unreadable(path, &error)),
            Ok(it) if it.is_file() => found.push(Submission::new(path, SubmissionKind::Solution)),
            Ok(it) if it.is_dir() => found.extend(in_named_folder(path, grades_folder)),
            Ok(_) => {
                let why = format!("{} is not a file or a folder", shown(path));
                found.push(Submission::new(path, SubmissionKind::Unusable(why)));
            }
        }
    }
    found
}

/// A folder on the command line always gets at least one row.
fn in_named_folder(folder: &Path, grades_folder: Option<&Path>) -> Vec<Submission> {
    let mut found = search(folder, 0, grades_folder);
    let gaps_get_rows = grades_folder.is_some();
    let has_a_row = found.iter().any(|each| gaps_get_rows || !each.is_gap());
    if !has_a_row {
        let name = shown(folder);
        let endings = languages::endings();
        let why = format!("{name} has no solutions: looked for {endings}");
        found.push(Submission::new(folder, SubmissionKind::Unusable(why)));
    }
    found
}

/// `depth` is 0 for a folder on the command line.
fn search(folder: &Path, depth: usize, grades_folder: Option<&Path>) -> Vec<Submission> {
    let paths = match entries(folder) {
        Ok(paths) => paths,
        Err(error) => return vec![Submission::unreadable(folder, &error)],
    };
    let mut found = Vec::new();
    let mut folders_with_work = 0;
    for path in paths {
        if path.is_symlink() || !path.is_dir() {
            found.extend(of_file_or_link(&path));
            continue;
        }
        if grades_folder.is_some_and(|grades| is_same_folder(&path, grades)) {
            continue;
        }
        let inside = search(&path, depth + 1, grades_folder);
        if inside.iter().all(Submission::is_gap) {
            found.push(Submission::new(
                &path,
                SubmissionKind::Gap(what_it_holds(&path)),
            ));
        } else {
            folders_with_work += 1;
            found.extend(inside);
        }
    }
    leave_out_tests(&mut found, folder);

    // A gap in a class is a student. In one student's folder, it is only their `bin` or `docs`.
    let has_own_solution = found
        .iter()
        .any(|each| each.is_solution() && each.is_directly_in(folder));
    let is_a_class = depth == 0 || (folders_with_work >= 2 && !has_own_solution);
    if !is_a_class {
        found.retain(|each| !(each.is_gap() && each.is_directly_in(folder)));
    }
    found
}

/// `None` for what nobody would hand in as a solution, such as `notes.txt`.
fn of_file_or_link(path: &Path) -> Option<Submission> {
    let kind = if path.is_symlink() && !path.exists() {
        SubmissionKind::Gap("it is a broken link".to_owned())
    } else if path.is_symlink() && !path.is_file() {
        SubmissionKind::Gap("it is a link to a folder: name it on the command line".to_owned())
    } else if names::is_solution(path) {
        SubmissionKind::Solution
    } else if names::is_unrunnable_work(path) {
        SubmissionKind::Gap(format!("its name ends in none of {}", languages::endings()))
    } else {
        return None;
    };
    Some(Submission::new(path, kind))
}

/// Leaves out the tests that lie beside a solution, or in a `test` or `tests` folder near one.
/// Any other folder of nothing but a test may be a student's, and keeps its row.
fn leave_out_tests(found: &mut Vec<Submission>, folder: &Path) {
    let has_a_solution = found
        .iter()
        .any(|each| each.is_solution() && !names::is_test(&each.path));
    if !has_a_solution {
        return;
    }
    found.retain(|each| {
        let parent = each.path.parent().unwrap_or(folder);
        let is_near = parent == folder || parent.ends_with("test") || parent.ends_with("tests");
        !(is_near && names::is_test(&each.path))
    });
}

/// In the order of their names.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        if !names::is_skipped(&name) {
            paths.push(folder.join(name));
        }
    }
    paths.sort();
    Ok(paths)
}

fn is_same_folder(one: &Path, other: &Path) -> bool {
    match (one.canonicalize(), other.canonicalize()) {
        (Ok(one), Ok(other)) => one == other,
        _ => false,
    }
}

fn what_it_holds(folder: &Path) -> String {
    let paths = entries(folder).unwrap_or_default();
    if paths.is_empty() {
        return "the folder is empty".to_owned();
    }
    let mut names = Vec::new();
    for path in paths.iter().take(MOST_NAMES) {
        let name = path.file_name().unwrap_or_default();
        names.push(shown(Path::new(name)));
    }
    if paths.len() > MOST_NAMES {
        names.push("…".to_owned());
    }
    let names = names.join(", ");
    let endings = languages::endings();
    format!("it holds {names}, and no file that ends in {endings}")
}
