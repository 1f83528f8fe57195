//! Reads a zip in memory, and makes one. Nothing of a zip is ever written to a disk.
//!
//! Only its code and its own zips are unpacked. So a huge file in it takes no time, even if it is named like a
//! solution.

use std::io::{self, Cursor, Read, Write};
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::entry::{self, Entry, EntryKind, ListedEntry};
use super::names;
use crate::puzzle::text::words::grouped;

/// For a zip's own size, and also for all that is unpacked from it.
struct Limit {
    mib: u64,
    files: usize,
}

/// The first is for a zip such as a learning platform gives, and the second for each zip inside it. That one is
/// lower, so that one student's zip is refused before that of the class is.
const LIMITS_BY_DEPTH: [Limit; 2] = [
    Limit {
        mib: 100,
        files: 5_000,
    },
    Limit {
        mib: 20,
        files: 200,
    },
];
const DAMAGED: &str = "is a damaged zip, or no zip at all";

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

#[derive(Clone, Copy, Default)]
struct Amount {
    bytes: u64,
    files: usize,
}

struct Unpacked {
    entries: Vec<Entry>,
    /// With what the zips inside it have unpacked to.
    amount: Amount,
}

/// One entry of a zip's table of contents.
struct Member {
    index: usize,
    names: Vec<String>,
    size: u64,
    /// `None` if it must be unpacked.
    known_kind: Option<EntryKind>,
}

impl Limit {
    fn enforce(&self, amount: Amount) -> Result<()> {
        let (mib, files) = (self.mib, grouped(self.files as u64));
        ensure!(
            amount.bytes <= mib << 20,
            "is a zip that unpacks past the limit of {mib} MiB"
        );
        ensure!(
            amount.files <= self.files,
            "is a zip that unpacks past the limit of {files} files of code"
        );
        Ok(())
    }
}

/// Why a zip of that size is not read, if it is not.
pub(super) fn refusal_by_size(size: u64) -> Option<String> {
    refusal_at(0, size)
}

fn refusal_at(depth: usize, size: u64) -> Option<String> {
    match LIMITS_BY_DEPTH.get(depth) {
        None => Some("is a zip inside two others: hand in the code itself".to_owned()),
        Some(Limit { mib, .. }) if size > mib << 20 => Some(format!(
            "is a zip that is past the limit of {mib} MiB: unpack it yourself, and give the folder"
        )),
        Some(_) => None,
    }
}

pub(super) fn unpack(path: &Path, bytes: &[u8]) -> EntryKind {
    match unpack_at(0, path, bytes) {
        Ok(unpacked) => EntryKind::Folder(unpacked.entries),
        Err(reason) => EntryKind::Unrunnable(reason.to_string()),
    }
}

/// `depth` is the number of zips around it. The error follows "it".
fn unpack_at(depth: usize, path: &Path, bytes: &[u8]) -> Result<Unpacked> {
    let limit = &LIMITS_BY_DEPTH[depth];
    let mut archive = ZipArchive::new(Cursor::new(bytes)).context(DAMAGED)?;
    let mut members = Vec::new();
    for index in 0..archive.len() {
        members.push(member_at(&mut archive, index, depth)?);
    }
    // By the sizes that it declares, so that nothing is unpacked from one that is refused.
    let mut amount = Amount::default();
    for member in members.iter().filter(|member| member.known_kind.is_none()) {
        amount.bytes += member.size;
        amount.files += 1;
    }
    limit.enforce(amount)?;

    let mut list = Vec::new();
    for member in members {
        let kind = match member.known_kind {
            Some(kind) => kind,
            None => {
                let path = entry::child_path(path, &member.names.join(MAIN_SEPARATOR_STR));
                let contents = read_member(&mut archive, member.index, member.size);
                kind_of_member(depth, &path, contents, &mut amount)
            }
        };
        limit.enforce(amount)?;
        let names = member.names;
        list.push(ListedEntry { names, kind });
    }
    let entries = entry::tree(path, list);
    Ok(Unpacked { entries, amount })
}

/// If it is a zip, what that unpacks to is added to `amount`.
fn kind_of_member(
    depth: usize,
    path: &Path,
    contents: io::Result<Vec<u8>>,
    amount: &mut Amount,
) -> EntryKind {
    match contents {
        Err(error) => EntryKind::unread(path, &error.to_string()),
        Ok(bytes) if !names::is_zip(path) => EntryKind::Code(Ok(bytes)),
        Ok(bytes) => match unpack_at(depth + 1, path, &bytes) {
            Err(reason) => EntryKind::Unrunnable(reason.to_string()),
            Ok(inner) => {
                amount.bytes += inner.amount.bytes;
                amount.files += inner.amount.files;
                EntryKind::Folder(inner.entries)
            }
        },
    }
}

fn member_at(archive: &mut Archive, index: usize, depth: usize) -> Result<Member> {
    let file = archive.by_index_raw(index).context(DAMAGED)?;
    ensure!(
        !file.encrypted(),
        "is a zip with a password: hand it in without one"
    );
    // macOS writes UTF-8 without saying so, and the library would take that for the old code page of DOS.
    let mut names = names_in(str::from_utf8(file.name_raw()).unwrap_or(file.name()));
    let own_name = PathBuf::from(names.last().map_or("", String::as_str));
    let size = file.size();

    let known_kind = if let Some(folder) = ListedEntry::in_place_of_skipped(&names, 0) {
        names = folder.names;
        Some(folder.kind)
    } else if file.is_dir() {
        Some(EntryKind::Folder(Vec::new()))
    } else if names::is_zip(&own_name) {
        refusal_at(depth + 1, size).map(EntryKind::Unrunnable)
    } else {
        EntryKind::without_reading(&own_name, size)
    };
    Ok(Member {
        index,
        names,
        size,
        known_kind,
    })
}

/// Some tools on Windows write a backslash between folders.
fn names_in(member_path: &str) -> Vec<String> {
    let names = member_path.split(['/', '\\']);
    let real_names = names.filter(|name| !["", ".", ".."].contains(name));
    real_names.map(str::to_owned).collect()
}

fn read_member(archive: &mut Archive, index: usize, size: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    archive
        .by_index(index)?
        .take(size + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > size {
        return Err(io::Error::other("it is larger than its zip says"));
    }
    Ok(bytes)
}

/// A zip of these names and contents. They are small, so it does not compress them.
pub fn pack(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Result<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, contents) in files {
        writer.start_file(name.as_ref(), options)?;
        writer.write_all(contents.as_ref())?;
    }
    Ok(writer.finish()?.into_inner())
}
