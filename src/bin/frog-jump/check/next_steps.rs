//! The commands that end a report, ready to paste into a shell.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use frog_jump::River;
use frog_jump::present::words;

use super::Args;
use crate::{page, style};

/// Rivers that take more than this to write go to a file.
const LONGEST_INLINE: usize = 160;

pub fn write(
    out: &mut impl Write,
    solution: &Path,
    earlier: &[River],
    river: &River,
    args: &Args,
) -> io::Result<()> {
    let calls: Vec<&River> = earlier.iter().chain([river]).collect();
    writeln!(out)?;
    let (to_check, to_watch) = (as_arguments(&calls, "--river "), as_arguments(&[river], ""));
    if let Some(file) = to_watch.strip_prefix("-f ") {
        writeln!(out, "The river is saved in {file}")?;
    }
    writeln!(out, "Try it again:  frog-jump check {} {to_check}{}", quoted(solution), args.changed_limits())?;
    let command = if river.stones().len() <= page::MOST_STONES { "serve" } else { "explain" };
    writeln!(out, "Watch it:      frog-jump {command} {to_watch}")
}

fn as_arguments(rivers: &[&River], flag: &str) -> String {
    let inline: Vec<String> =
        rivers.iter().map(|river| format!("{flag}{}", words::ranges(river.stones()))).collect();
    let inline = inline.join(" ");
    let saved = (inline.len() > LONGEST_INLINE).then(|| save(rivers)).flatten();
    saved.map_or(inline, |file| format!("-f {}", quoted(&file)))
}

/// In the user's cache, as their own folder must not change. The name comes from the contents.
fn save(rivers: &[&River]) -> Option<PathBuf> {
    let text: String = rivers.iter().map(|river| format!("{river}\n")).collect();
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|cache| cache.is_absolute());
    let folder = cache.or_else(|| Some(env::home_dir()?.join(".cache")))?.join("frog-jump");
    let file = folder.join(format!("river-{:08x}.txt", hasher.finish() as u32));
    if !file.exists() {
        fs::create_dir_all(&folder).and_then(|()| fs::write(&file, &text)).ok()?;
    }
    (fs::read_to_string(&file).ok()? == text).then_some(file)
}

fn quoted(path: &Path) -> String {
    let name = style::path(path);
    let name = if name.starts_with('-') { format!("./{name}") } else { name };
    shlex::try_quote(&name).map_or_else(|_| name.clone(), Into::into)
}
