//! The submissions that a teacher's files and folders stand for.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Result, bail};

use super::entry::{Entry, EntryKind};
use super::names;
use crate::check::languages;
use crate::check::source::Language;
use crate::puzzle::text::words::printable_path;

/// How many of its entries are named, for a folder with no solution.
const MOST_NAMES: usize = 3;

pub struct Submission {
    /// A zip is in it as if it were a folder.
    pub path: PathBuf,
    /// What the sheet and the feedback call it.
    pub name: String,
    pub language: Option<&'static Language>,
    /// Its bytes, or why it cannot be checked.
    pub contents: Result<Vec<u8>, String>,
    /// A gap has nothing to run, as a notebook or an empty folder. In a class it is a student. In any other
    /// folder it is nothing at all.
    pub is_gap: bool,
}

struct Search {
    /// The folder or zip that was given, if it is the only one. All names would start with it, so none does.
    lone_folder: Option<PathBuf>,
}

/// Each of those `given` gets at least one row, in their order. A gap counts as one only if `gaps_get_rows`.
pub fn submissions(given: Vec<Entry>, gaps_get_rows: bool) -> Vec<Submission> {
    let is_alone = given.len() == 1;
    let lone_folder = is_alone.then(|| given[0].path.clone());
    let search = Search { lone_folder };

    let mut found = Vec::new();
    for Entry { path, kind } in given {
        match kind {
            EntryKind::Code(contents) => found.push(search.code(path, contents)),
            EntryKind::Other => {
                found.push(search.not_checked(path, it(&names::in_no_known_language())))
            }
            EntryKind::Unrunnable(why) | EntryKind::Unreadable(why) => {
                found.push(search.not_checked(path, it(&why)))
            }
            EntryKind::Folder(entries) => {
                let no_solutions =
                    format!("it has no solutions: looked for {}", languages::endings());
                let reason = first_unrunnable(&entries).unwrap_or(no_solutions);
                // Of several zips, each is likely to be one student's.
                let is_whole_class = is_alone || !names::is_zip(&path);
                let inside = search.in_folder(&path, entries, is_whole_class);
                let has_a_row = inside.iter().any(|each| gaps_get_rows || !each.is_gap);
                found.extend(inside);
                if !has_a_row {
                    found.push(search.not_checked(path, reason).named_as_folder());
                }
            }
        }
    }
    found
}

impl Search {
    /// `is_whole_class` if the teacher gave this folder, or one that only wraps it.
    fn in_folder(
        &self,
        folder: &Path,
        entries: Vec<Entry>,
        is_whole_class: bool,
    ) -> Vec<Submission> {
        let passes_the_class_on = is_whole_class && only_wraps_one_entry(folder, &entries);
        let mut found = Vec::new();
        let mut folders_with_rows = 0;
        for Entry { path, kind } in entries {
            match kind {
                EntryKind::Other => {}
                EntryKind::Code(_) if names::is_header(&path) => {}
                EntryKind::Code(contents) => found.push(self.code(path, contents)),
                EntryKind::Unreadable(why) => found.push(self.not_checked(path, it(&why))),
                EntryKind::Unrunnable(why) => found.push(self.gap(path, it(&why))),
                EntryKind::Folder(entries) => {
                    let reason = why_nothing_runs(&entries);
                    let inside = self.in_folder(&path, entries, passes_the_class_on);
                    if inside.iter().all(|each| each.is_gap) {
                        found.push(self.gap(path, reason).named_as_folder());
                    } else {
                        folders_with_rows += 1;
                        found.extend(inside);
                    }
                }
            }
        }
        leave_out_tests(&mut found, folder);
        if !is_whole_class {
            leave_out_gaps_of_one_student(&mut found, folder, folders_with_rows);
        }
        found
    }

    fn code(&self, path: PathBuf, contents: Result<Vec<u8>, String>) -> Submission {
        Submission {
            name: self.name_of(&path),
            language: names::language_of(&path),
            contents: contents.map_err(|why| it(&why)),
            is_gap: false,
            path,
        }
    }

    fn not_checked(&self, path: PathBuf, reason: String) -> Submission {
        Submission {
            name: self.name_of(&path),
            language: None,
            contents: Err(reason),
            is_gap: false,
            path,
        }
    }

    fn gap(&self, path: PathBuf, reason: String) -> Submission {
        Submission {
            is_gap: true,
            ..self.not_checked(path, reason)
        }
    }

    fn name_of(&self, path: &Path) -> String {
        if let Some(folder) = &self.lone_folder
            && let Ok(inside) = path.strip_prefix(folder)
            && inside != Path::new("")
        {
            return printable_path(inside);
        }
        printable_path(path)
    }
}

impl Submission {
    /// The error is why it cannot be checked.
    pub fn code(&self) -> Result<(&'static Language, &[u8])> {
        match (&self.contents, self.language) {
            (Ok(bytes), Some(language)) => Ok((language, bytes)),
            (Ok(_), None) => bail!("it {}", names::in_no_known_language()),
            (Err(reason), _) => bail!("{reason}"),
        }
    }

    /// With its slash, a folder named 007 or 3-4 is no number or date to a spreadsheet.
    fn named_as_folder(mut self) -> Self {
        if !names::is_zip(&self.path) && !self.is_folder() {
            self.name.push(MAIN_SEPARATOR);
        }
        self
    }

    fn is_folder(&self) -> bool {
        self.name.ends_with(MAIN_SEPARATOR)
    }

    fn is_code(&self) -> bool {
        self.language.is_some()
    }

    fn is_test(&self) -> bool {
        self.contents.is_ok()
            && names::is_named_like_a_test(&self.path)
            && !self.defines_a_solution()
    }

    fn defines_a_solution(&self) -> bool {
        let contents = self.contents.as_ref();
        contents.is_ok_and(|contents| names::defines_a_solution(contents))
    }

    fn is_directly_in(&self, folder: &Path) -> bool {
        self.path.parent() == Some(folder)
    }
}

/// Completes a reason of an [`EntryKind`].
fn it(why: &str) -> String {
    format!("it {why}")
}

/// A zip is often made of one folder, and often saved in a folder of its own.
fn only_wraps_one_entry(folder: &Path, entries: &[Entry]) -> bool {
    let mut others = entries
        .iter()
        .filter(|entry| !matches!(entry.kind, EntryKind::Other));
    match (others.next(), others.next()) {
        (Some(only), None) => names::is_zip(&only.path) || folder.ancestors().any(names::is_zip),
        _ => false,
    }
}

/// The gaps directly in `folder` stay only if it looks like a class.
///
/// ```text
/// a/frog.py  b/frog.py  c/        a class of folders: c is a student
/// a.py  b.py  c.ipynb  docs/      a class of files: c is a student, and docs is none
/// frog.py  frog.ipynb  docs/      one student's folder
/// ```
fn leave_out_gaps_of_one_student(
    found: &mut Vec<Submission>,
    folder: &Path,
    folders_with_rows: usize,
) {
    let own_code = || {
        found
            .iter()
            .filter(|each| each.is_code() && each.is_directly_in(folder))
    };
    let is_class_of_folders = folders_with_rows >= 2 && own_code().count() == 0;
    let is_class_of_files = own_code().filter(|each| each.defines_a_solution()).count() >= 2;
    found.retain(|each| {
        let is_own_gap = each.is_gap && each.is_directly_in(folder);
        let is_a_student = is_class_of_folders || (is_class_of_files && !each.is_folder());
        !is_own_gap || is_a_student
    });
}

/// Leaves out the tests that lie beside a solution, or in a `test` or `tests` folder near one.
/// Any other folder of nothing but a test may be a student's, and keeps its row.
fn leave_out_tests(found: &mut Vec<Submission>, folder: &Path) {
    let has_a_solution = found.iter().any(|each| each.is_code() && !each.is_test());
    if !has_a_solution {
        return;
    }
    found.retain(|each| {
        let parent = each.path.parent().unwrap_or(folder);
        let is_near = parent == folder || parent.ends_with("test") || parent.ends_with("tests");
        !(is_near && each.is_test())
    });
}

/// For a folder that turns out to have no solution.
fn why_nothing_runs(entries: &[Entry]) -> String {
    if entries.is_empty() {
        return "the folder is empty".to_owned();
    }
    if let Some(why) = first_unrunnable(entries) {
        return why;
    }
    let mut names: Vec<String> = entries.iter().take(MOST_NAMES).map(own_name).collect();
    if entries.len() > MOST_NAMES {
        names.push("…".to_owned());
    }
    let (names, endings) = (names.join(", "), languages::endings());
    format!("it holds {names}, and no file that ends in {endings}")
}

/// As in "frog.ipynb is a notebook: …".
fn first_unrunnable(entries: &[Entry]) -> Option<String> {
    entries.iter().find_map(|entry| match &entry.kind {
        EntryKind::Unrunnable(why) => Some(format!("{} {why}", own_name(entry))),
        EntryKind::Folder(inside) => first_unrunnable(inside),
        _ => None,
    })
}

fn own_name(entry: &Entry) -> String {
    printable_path(Path::new(entry.path.file_name().unwrap_or_default()))
}
