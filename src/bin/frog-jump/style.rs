//! Colours, and text that is safe to show. `anstream` strips the colours unless a terminal is reading.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstyle::{AnsiColor, Style};
pub use frog_jump::puzzle::text::words::printable_path as path;

/// Standard output for people.
pub fn stdout() -> impl Write {
    BufWriter::new(anstream::stdout().lock())
}

/// Standard output for programs, which is not searched for colours.
pub fn plain_stdout() -> impl Write {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

pub fn good(text: impl Display) -> String {
    paint(AnsiColor::Green.on_default().bold(), text)
}

pub fn bad(text: impl Display) -> String {
    paint(AnsiColor::Red.on_default().bold(), text)
}

pub fn quiet(text: impl Display) -> String {
    paint(Style::new().dimmed(), text)
}

fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}
