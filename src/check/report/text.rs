//! Rivers, times and the user's own text, cut to a size that can be read.

use std::time::Duration;

use crate::River;
use crate::check::Settings;
use crate::puzzle::text::words;

const LONGEST_RIVER: usize = 66;
const LONGEST_LINE: usize = 200;
const MOST_LINES: usize = 12;

/// `[0,1,3]`, or `[0..36,72] (38 stones)`. A long river loses its middle.
pub fn river(river: &River) -> String {
    let ranges = words::ranges(river.stones());
    let stone_count = words::counted(river.stones().len(), "stone");
    if ranges.len() > LONGEST_RIVER {
        let items = ranges.split(',').map(str::to_owned).collect();
        let ends = words::ends(items, 5, 3).join(",");
        format!("[{ends}] ({stone_count})")
    } else if ranges.contains("..") {
        format!("[{ranges}] ({stone_count})")
    } else {
        format!("[{ranges}]")
    }
}

/// `0.004 s of the 2 s allowed`.
pub fn against_limit(time: Duration, settings: &Settings) -> String {
    let seconds = time.as_secs_f64();
    let limit = settings.time_limit.as_secs_f64();
    format!("{seconds:.3} s of the {limit} s allowed")
}

/// Puts `…` in place of all but the first `most` characters.
pub fn clipped(line: &str, most: usize) -> String {
    match line.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line.to_owned(),
    }
}

pub fn first_line(text: &str) -> String {
    let line = text.lines().next().unwrap_or_default();
    clipped(line, LONGEST_LINE)
}

pub fn first_lines(text: &str) -> String {
    some_lines(text.lines(), "…").join("\n")
}

pub fn last_lines(text: &str) -> String {
    let mut lines = some_lines(text.lines().rev(), "… (the last lines only)");
    lines.reverse();
    lines.join("\n")
}

fn some_lines<'a>(lines: impl Iterator<Item = &'a str>, in_place_of_more: &str) -> Vec<String> {
    let mut kept = Vec::new();
    for line in lines {
        if kept.len() == MOST_LINES {
            kept.push(in_place_of_more.to_owned());
            break;
        }
        kept.push(clipped(line, LONGEST_LINE));
    }
    kept
}
