//! The submissions that a teacher's files and folders stand for. None is passed over in silence.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Result, bail};

use super::entry::{Entry, EntryKind};
use super::names::{self, shown};
use crate::check::languages;
use crate::check::source::Language;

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
    /// In a class a gap is a student with nothing to run. In any other folder it is nothing at all.
    pub is_gap: bool,
}

/// Makes the submissions of one search.
struct Search<'a> {
    /// The folder or zip that was given, if it is the only one. All names would start with it, so none does.
    lone_folder: Option<&'a Path>,
}

/// `given` stays in its order. Each of those gets at least one submission that is no gap, or with
/// `gaps_get_rows` at least one of any kind.
pub fn submissions(given: Vec<Entry>, gaps_get_rows: bool) -> Vec<Submission> {
    let lone_folder = match &given[..] {
        [only] => Some(only.path.clone()),
        _ => None,
    };
    let search = Search {
        lone_folder: lone_folder.as_deref(),
    };

    let mut found = Vec::new();
    for Entry { path, kind } in given {
        match kind {
            EntryKind::Code(contents) => found.push(search.code(path, contents)),
            EntryKind::Other => found.push(search.unusable(path, &names::in_no_known_language())),
            EntryKind::Unrunnable(why) | EntryKind::Unreadable(why) => {
                found.push(search.unusable(path, &why))
            }
            EntryKind::Folder(entries) => {
                let inside = search.in_folder(&path, entries, true);
                let has_a_row = inside.iter().any(|each| gaps_get_rows || !each.is_gap);
                found.extend(inside);
                if !has_a_row {
                    let why = format!("has no solutions: looked for {}", languages::endings());
                    found.push(search.unusable(path, &why).named_as_folder());
                }
            }
        }
    }
    found
}

impl Search<'_> {
    /// `is_whole_class` if the folder is what the teacher gave, or all that that holds.
    fn in_folder(
        &self,
        folder: &Path,
        entries: Vec<Entry>,
        is_whole_class: bool,
    ) -> Vec<Submission> {
        let has_one_entry = entries.len() == 1;
        let mut found = Vec::new();
        let mut folders_with_work = 0;
        for Entry { path, kind } in entries {
            match kind {
                EntryKind::Other => {}
                EntryKind::Code(_) if names::is_header(&path) => {}
                EntryKind::Code(contents) => found.push(self.code(path, contents)),
                EntryKind::Unreadable(why) => found.push(self.unusable(path, &why)),
                EntryKind::Unrunnable(why) => found.push(self.gap(path, format!("it {why}"))),
                EntryKind::Folder(entries) => {
                    // A zip is often made of one folder, and often saved in a folder of its own.
                    let only_wraps_it =
                        has_one_entry && (names::is_zip(folder) || names::is_zip(&path));
                    let why = why_nothing_runs(&entries);
                    let inside = self.in_folder(&path, entries, is_whole_class && only_wraps_it);
                    if inside.iter().all(|each| each.is_gap) {
                        found.push(self.gap(path, why).named_as_folder());
                    } else {
                        folders_with_work += 1;
                        found.extend(inside);
                    }
                }
            }
        }
        leave_out_tests(&mut found, folder);

        // A gap in a class is a student. In one student's folder, it is only their `bin` or `docs`.
        let has_own_solution = found
            .iter()
            .any(|each| each.is_code() && each.is_directly_in(folder));
        let is_a_class = is_whole_class || (folders_with_work >= 2 && !has_own_solution);
        if !is_a_class {
            found.retain(|each| !(each.is_gap && each.is_directly_in(folder)));
        }
        found
    }

    fn code(&self, path: PathBuf, contents: Result<Vec<u8>, String>) -> Submission {
        Submission {
            name: self.name_of(&path),
            language: names::language_of(&path),
            contents: contents.map_err(|why| format!("it {why}")),
            is_gap: false,
            path,
        }
    }

    /// `why` follows "it".
    fn unusable(&self, path: PathBuf, why: &str) -> Submission {
        Submission {
            is_gap: false,
            ..self.gap(path, format!("it {why}"))
        }
    }

    fn gap(&self, path: PathBuf, reason: String) -> Submission {
        Submission {
            name: self.name_of(&path),
            language: None,
            contents: Err(reason),
            is_gap: true,
            path,
        }
    }

    fn name_of(&self, path: &Path) -> String {
        let inside = self
            .lone_folder
            .and_then(|folder| path.strip_prefix(folder).ok());
        shown(
            inside
                .filter(|&inside| inside != Path::new(""))
                .unwrap_or(path),
        )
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
        if !names::is_zip(&self.path) && !self.name.ends_with(MAIN_SEPARATOR) {
            self.name.push(MAIN_SEPARATOR);
        }
        self
    }

    fn is_code(&self) -> bool {
        self.language.is_some()
    }

    fn is_test(&self) -> bool {
        let contents = self.contents.as_ref();
        contents.is_ok_and(|contents| names::is_test(&self.path, contents))
    }

    fn is_directly_in(&self, folder: &Path) -> bool {
        self.path.parent() == Some(folder)
    }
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
    shown(Path::new(entry.path.file_name().unwrap_or_default()))
}
