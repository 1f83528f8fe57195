//! Reads the files and folders that the command line names.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use frog_jump::check::class::{self, Entry, EntryKind};

/// `grades_folder` is where `--report` writes. It is no part of any other folder.
pub fn entries(paths: &[PathBuf], grades_folder: Option<&Path>) -> Vec<Entry> {
    let mut entries = Vec::new();
    for path in paths {
        let kind = match path.metadata() {
            Err(error) => unreadable(&error),
            Ok(it) if it.is_file() => file(path, it.len()),
            Ok(it) if it.is_dir() => folder(path, grades_folder),
            Ok(_) => EntryKind::Unreadable("is not a file or a folder".to_owned()),
        };
        let path = path.clone();
        entries.push(Entry { path, kind });
    }
    entries
}

fn folder(path: &Path, grades_folder: Option<&Path>) -> EntryKind {
    let paths = match paths_in(path) {
        Ok(paths) => paths,
        Err(error) => return unreadable(&error),
    };
    let mut entries = Vec::new();
    for path in paths {
        let is_for_grades = |grades| path.is_dir() && is_same_folder(&path, grades);
        if !grades_folder.is_some_and(is_for_grades) {
            let kind = in_a_folder(&path, grades_folder);
            entries.push(Entry { path, kind });
        }
    }
    EntryKind::Folder(entries)
}

/// A link to a folder is not followed, as it may lead in a circle.
fn in_a_folder(path: &Path, grades_folder: Option<&Path>) -> EntryKind {
    let unrunnable = |why: &str| EntryKind::Unrunnable(why.to_owned());
    match path.metadata() {
        Ok(it) if it.is_file() => file(path, it.len()),
        Ok(_) if path.is_symlink() => {
            unrunnable("is a link to a folder: name it on the command line")
        }
        Ok(it) if it.is_dir() => folder(path, grades_folder),
        Ok(_) => EntryKind::Other,
        Err(_) if path.is_symlink() => unrunnable("is a broken link"),
        Err(error) => unreadable(&error),
    }
}

fn file(path: &Path, size: u64) -> EntryKind {
    EntryKind::without_reading(path, size).unwrap_or_else(|| {
        let contents = read(path, size).map_err(|error| error.to_string());
        EntryKind::from_contents(path, contents)
    })
}

/// No more than `size`, since some of the system's files say that they are empty, and never end.
fn read(path: &Path, size: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(size).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unreadable(error: &io::Error) -> EntryKind {
    EntryKind::Unreadable(format!("cannot be read: {error}"))
}

/// In the order of their names.
fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        if !class::is_skipped(&name) {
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
