//! Files and folders as a tree, whether they are on a disk, in a browser or in a zip.

use std::collections::BTreeMap;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use super::{names, zips};
use crate::check::{MOST_SOURCE_BYTES, TOO_LONG};

/// What lies deeper in a list is skipped. No real project comes near it, and the tree is made by recursion.
const MOST_NESTED_FOLDERS: usize = 50;

pub struct Entry {
    pub path: PathBuf,
    pub kind: EntryKind,
}

/// Each reason follows "it", or the file's name.
pub enum EntryKind {
    /// A file in one of the judge's languages: its bytes, or the reason that there are none.
    Code(Result<Vec<u8>, String>),
    /// The entries of a folder or of a zip, in the order of their names.
    Folder(Vec<Entry>),
    /// Someone's work that the judge cannot run, such as a notebook. Beside a student's solution it gets no row.
    Unrunnable(String),
    /// It may hold anything, as a locked folder may, and so always gets a row.
    Unreadable(String),
    /// What nobody would hand in as a solution, such as `notes.txt`.
    Other,
}

impl EntryKind {
    /// `None` if the file must be read, and given to [`Self::from_contents`].
    pub fn without_reading(path: &Path, size: u64) -> Option<Self> {
        if names::is_zip(path) {
            zips::refusal_by_size(size).map(Self::Unrunnable)
        } else if names::language_of(path).is_some() {
            (size > MOST_SOURCE_BYTES as u64).then(|| Self::Code(Err(TOO_LONG.to_owned())))
        } else {
            Some(names::why_it_cannot_run(path).map_or(Self::Other, Self::Unrunnable))
        }
    }

    /// The error is the cause of a failure to read it.
    pub fn from_contents(path: &Path, contents: Result<Vec<u8>, String>) -> Self {
        match contents {
            Ok(bytes) if names::is_zip(path) => zips::unpack(path, &bytes),
            Ok(bytes) => Self::Code(Ok(bytes)),
            Err(cause) => Self::unread(path, &cause),
        }
    }

    pub(super) fn unread(path: &Path, cause: &str) -> Self {
        let reason = format!("cannot be read: {cause}");
        if names::is_zip(path) {
            Self::Unrunnable(reason)
        } else {
            Self::Code(Err(reason))
        }
    }
}

/// An entry of a flat list, as a zip and a browser have them.
pub struct ListedEntry {
    /// Those of the folders that lead to it, and last its own.
    pub names: Vec<String>,
    pub kind: EntryKind,
}

impl ListedEntry {
    /// If one of the names is skipped, this gives the folder that it is in, so that a student who has nothing
    /// else is not lost. `first_skippable` is the index of the first name that may be skipped.
    pub fn in_place_of_skipped(names: &[String], first_skippable: usize) -> Option<Self> {
        let is_skipped = |&index: &usize| {
            names::is_skipped(names[index].as_ref()) || index == MOST_NESTED_FOLDERS
        };
        let index = (first_skippable..names.len()).find(is_skipped)?;
        Some(Self {
            names: names[..index].to_vec(),
            kind: EntryKind::Folder(Vec::new()),
        })
    }
}

/// What lies directly in `folder`, with the rest of the list inside that.
pub fn tree(folder: &Path, list: Vec<ListedEntry>) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut lists_by_folder: BTreeMap<String, Vec<ListedEntry>> = BTreeMap::new();
    for ListedEntry { mut names, kind } in list {
        if names.is_empty() {
            continue;
        }
        let first_name = names.remove(0);
        if !names.is_empty() {
            let inner_list = lists_by_folder.entry(first_name).or_default();
            inner_list.push(ListedEntry { names, kind });
        } else if matches!(&kind, EntryKind::Folder(inside) if inside.is_empty()) {
            // A list may name a folder by itself, and also what is in it.
            lists_by_folder.entry(first_name).or_default();
        } else {
            let path = child_path(folder, &first_name);
            entries.push(Entry { path, kind });
        }
    }
    for (name, inner_list) in lists_by_folder {
        let path = child_path(folder, &name);
        let kind = EntryKind::Folder(tree(&path, inner_list));
        entries.push(Entry { path, kind });
    }
    entries.sort_by(|one, other| one.path.cmp(&other.path));
    entries
}

/// Unlike `join`, this cannot lead elsewhere, even for a name such as `C:`.
pub(super) fn child_path(folder: &Path, name: &str) -> PathBuf {
    let mut path = folder.as_os_str().to_owned();
    if !path.is_empty() {
        path.push(MAIN_SEPARATOR_STR);
    }
    path.push(name);
    path.into()
}
