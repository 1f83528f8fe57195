//! The commands that end a report, ready to paste into a shell.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use frog_jump::River;
use frog_jump::check::Settings;
use frog_jump::check::hosts::native::cache;
use frog_jump::check::report::RiverData;
use frog_jump::puzzle::text::reading::MOST_STONES;
use frog_jump::puzzle::text::words;

use super::checked_file::CheckedFile;
use crate::style;
use frog_jump::check::{USUAL_MIB, USUAL_SECONDS};

/// Rivers that take more than this to write go to a file.
const LONGEST_INLINE: usize = 160;

pub fn write(out: &mut dyn Write, outcome: &CheckedFile, settings: &Settings) -> io::Result<()> {
    if settings.only {
        return Ok(());
    }
    let data = &outcome.report.data;
    let Some(RiverData(river)) = &data.river else {
        return Ok(());
    };
    let mut calls: Vec<&River> = data
        .earlier_rivers
        .iter()
        .map(|RiverData(river)| river)
        .collect();
    calls.push(river);

    let to_check = as_arguments(&calls, "--river ");
    let to_watch = as_arguments(&[river], "");
    let solution = quoted_path(&outcome.path);
    let flags = changed_flags(settings);
    let fits_the_page = river.stones().len() <= MOST_STONES;
    let viewer = if fits_the_page { "serve" } else { "explain" };

    writeln!(out)?;
    if let Some(file) = to_watch.strip_prefix("-f ") {
        writeln!(out, "The river is saved in {file}")?;
    }
    writeln!(
        out,
        "Try it again:  frog-jump check {solution} --only {to_check}{flags}"
    )?;
    writeln!(out, "Watch it:      frog-jump {viewer} {to_watch}")
}

/// What another run needs to do the same.
fn changed_flags(settings: &Settings) -> String {
    let mut flags = String::new();
    let seconds = settings.time_limit.as_secs_f64();
    if seconds != USUAL_SECONDS {
        flags += &format!(" --time-limit {seconds}");
    }
    if settings.memory_mib != USUAL_MIB {
        flags += &format!(" --memory-limit {}", settings.memory_mib);
    }
    if let Some(function) = &settings.function {
        flags += &format!(" --function {}", quoted(&words::printable(function)));
    }
    flags
}

/// Each river after `flag`; or `-f FILE`, if that is too long and they can be saved.
fn as_arguments(rivers: &[&River], flag: &str) -> String {
    let arguments: Vec<String> = rivers
        .iter()
        .map(|river| format!("{flag}{}", words::ranges(river.stones())))
        .collect();
    let inline = arguments.join(" ");
    if inline.len() > LONGEST_INLINE
        && let Some(file) = save(rivers)
    {
        return format!("-f {}", quoted_path(&file));
    }
    inline
}

/// In the user's cache, as their own folder must not change. The name comes from the contents.
fn save(rivers: &[&River]) -> Option<PathBuf> {
    let text: String = rivers.iter().map(|river| format!("{river}\n")).collect();
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let folder = cache::folder()?;
    let file = folder.join(format!("river-{:08x}.txt", hasher.finish() as u32));

    // A full disk may have cut an earlier copy short. Anything else there is the user's, and stays.
    let before = fs::read_to_string(&file).unwrap_or_default();
    if before.len() < text.len() && text.starts_with(&before) {
        fs::create_dir_all(&folder).ok()?;
        fs::write(&file, &text).ok()?;
    }
    let after = fs::read_to_string(&file).ok()?;
    (after == text).then_some(file)
}

fn quoted_path(path: &Path) -> String {
    let name = style::path(path);
    if name.starts_with('-') {
        // It would be taken for a flag.
        quoted(&format!("./{name}"))
    } else {
        quoted(&name)
    }
}

/// As one word of a shell's command.
fn quoted(word: &str) -> String {
    if cfg!(windows) {
        return quoted_for_windows(word);
    }
    match shlex::try_quote(word) {
        Ok(quoted) => quoted.into_owned(),
        Err(_) => word.to_owned(),
    }
}

/// Both of its shells take double quotes, which no file's name can hold there.
fn quoted_for_windows(word: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || r"\/:._-".contains(letter);
    if word.chars().all(is_plain) {
        word.to_owned()
    } else {
        format!("\"{word}\"")
    }
}
