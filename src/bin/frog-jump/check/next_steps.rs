//! The commands that end a report, ready to paste into a shell.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use frog_jump::River;
use frog_jump::present::page::reading::MOST_STONES;
use frog_jump::present::report::Settings;
use frog_jump::present::words;

use super::args::{USUAL_MIB, USUAL_SECONDS};
use super::outcome::Outcome;
use crate::style;

/// Rivers that take more than this to write go to a file.
const LONGEST_INLINE: usize = 160;

pub fn write(out: &mut dyn Write, outcome: &Outcome, settings: &Settings) -> io::Result<()> {
    let failure = outcome.failure().filter(|_| !settings.only);
    let Some((river, failure)) =
        failure.and_then(|failure| Some((failure.river.as_ref()?, failure)))
    else {
        return Ok(());
    };
    let calls: Vec<&River> = failure.earlier.iter().chain([river]).collect();
    writeln!(out)?;
    let (to_check, to_watch) = (as_arguments(&calls, "--river "), as_arguments(&[river], ""));
    if let Some(file) = to_watch.strip_prefix("-f ") {
        writeln!(out, "The river is saved in {file}")?;
    }
    writeln!(
        out,
        "Try it again:  frog-jump check {} --only {to_check}{}",
        quoted(&outcome.path),
        changed_flags(settings)
    )?;
    let command = if river.stones().len() <= MOST_STONES {
        "serve"
    } else {
        "explain"
    };
    writeln!(out, "Watch it:      frog-jump {command} {to_watch}")
}

/// What another run needs to do the same.
fn changed_flags(
    Settings {
        time_limit,
        memory_mib,
        function,
        ..
    }: &Settings,
) -> String {
    let seconds = time_limit.as_secs_f64();
    let flags = [
        (seconds != USUAL_SECONDS).then(|| format!(" --time-limit {seconds}")),
        (*memory_mib != USUAL_MIB).then(|| format!(" --memory-limit {memory_mib}")),
        function
            .as_ref()
            .map(|name| format!(" --function {}", quoted(Path::new(name)))),
    ];
    flags.into_iter().flatten().collect()
}

fn as_arguments(rivers: &[&River], flag: &str) -> String {
    let inline: Vec<String> = rivers
        .iter()
        .map(|river| format!("{flag}{}", words::ranges(river.stones())))
        .collect();
    let inline = inline.join(" ");
    let saved = (inline.len() > LONGEST_INLINE)
        .then(|| save(rivers))
        .flatten();
    saved.map_or(inline, |file| format!("-f {}", quoted(&file)))
}

/// In the user's cache, as their own folder must not change. The name comes from the contents.
fn save(rivers: &[&River]) -> Option<PathBuf> {
    let text: String = rivers.iter().map(|river| format!("{river}\n")).collect();
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let cache = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .filter(|cache| cache.is_absolute());
    let folder = cache
        .or_else(|| Some(env::home_dir()?.join(".cache")))?
        .join("frog-jump");
    let file = folder.join(format!("river-{:08x}.txt", hasher.finish() as u32));
    // A full disk may have cut an earlier copy short. Anything else there is the user's, and stays.
    let saved = fs::read_to_string(&file).unwrap_or_default();
    if saved.len() < text.len() && text.starts_with(&saved) {
        fs::create_dir_all(&folder)
            .and_then(|()| fs::write(&file, &text))
            .ok()?;
    }
    (fs::read_to_string(&file).ok()? == text).then_some(file)
}

fn quoted(path: &Path) -> String {
    let name = style::path(path);
    let name = if name.starts_with('-') {
        format!("./{name}")
    } else {
        name
    };
    if cfg!(windows) {
        // Both of its shells take double quotes, which no file's name can hold there.
        let is_plain = name
            .chars()
            .all(|letter| letter.is_alphanumeric() || r"\/:._-".contains(letter));
        return if is_plain {
            name
        } else {
            format!("\"{name}\"")
        };
    }
    shlex::try_quote(&name).map_or_else(|_| name.clone(), Into::into)
}
