//! A result for people: in full for one file, and as a row for one of many.

use std::collections::BTreeMap;
use std::io::{self, Write};

use frog_jump::River;
use frog_jump::present::{answer, words};
use unicode_width::UnicodeWidthStr;

use super::outcome::{Checked, Outcome};
use super::program::Limits;
use super::verdict::{Failure, Origin, Reply, Verdict};
use super::{Args, next_steps};
use crate::style;

const LONGEST_RIVER_TEXT: usize = 66;
const MOST_LINES: usize = 12;
const LONGEST_LINE: usize = 200;

pub fn write_full(out: &mut impl Write, outcome: &Outcome, checked: &Checked, args: &Args) -> io::Result<()> {
    let limits = args.limits();
    let Checked { judgement, toolchain, .. } = checked;
    writeln!(out, "{} {} ({toolchain})", title(outcome.verdict(), ":"), style::path(&outcome.path))?;
    if let Some(choice) = &judgement.choice {
        writeln!(out, "The function checked is {}.", words::printable(choice))?;
    }
    let Some(failure) = &judgement.failure else {
        return writeln!(out, "There was no failure in {}.", words::counted(judgement.rivers_tried, "river"));
    };

    writeln!(out)?;
    if let Some(river) = &failure.river {
        write_case(out, failure, river, limits)?;
    } else if failure.verdict != Verdict::CompileError {
        field(out, "loading", &format!("{}, before any call", reply_text(&failure.reply, limits)))?;
    }
    if let Reply::Error(text) | Reply::DoesNotCompile(text) = &failure.reply {
        field(out, "error", &clipped(text.lines(), "…"))?;
    }
    if let Some((number, text)) = checked.faulty_line.as_ref().filter(|(_, text)| !text.is_empty()) {
        field(out, &format!("line {number}"), &clipped(text.lines(), ""))?;
    }
    let prints = failure.prints.trim_matches('\n');
    if !prints.is_empty() {
        let ending = clipped(prints.lines().rev(), "… (the last lines only)");
        field(out, "printed", &ending.lines().rev().collect::<Vec<_>>().join("\n"))?;
    }

    let notes = notes(failure, failure.river.is_some() && args.has_rivers());
    if !notes.is_empty() {
        writeln!(out, "\n{}", notes.join("\n"))?;
    }
    match &failure.river {
        Some(river) => next_steps::write(out, &outcome.path, &failure.earlier, river, args),
        None => Ok(()),
    }
}

fn write_case(out: &mut impl Write, failure: &Failure, river: &River, limits: Limits) -> io::Result<()> {
    match &failure.earlier[..] {
        [] => {}
        [only] => field(out, "after", &river_text(only))?,
        many => field(out, "after", &words::counted(many.len(), "other river"))?,
    }
    field(out, "stones", &river_text(river))?;
    let expected = match answer::shortest(river) {
        Ok(route) => {
            format!("true, by {}", ends(route.positions().iter().map(u64::to_string).collect(), " → "))
        }
        Err(stuck) => format!(
            "false: the frog gets no further than {}.\n{}",
            stuck.furthest(),
            answer::why_stuck(river, &stuck)
        ),
    };
    field(out, "expected", &expected)?;
    field(out, "yours", &reply_text(&failure.reply, limits))?;
    let last_times = &failure.times[failure.times.len().saturating_sub(5)..];
    let mut times: Vec<String> = last_times
        .iter()
        .map(|(stones, time)| format!("{stones:>4} stones  {:.3} s", time.as_secs_f64()))
        .collect();
    if !times.is_empty() {
        times.push(format!("{:>4} stones  stopped", river.stones().len()));
        field(out, "times", &times.join("\n"))?;
    }
    Ok(())
}

fn notes(failure: &Failure, has_yours: bool) -> Vec<String> {
    let origin = match failure.origin {
        Origin::Yours => Some("This is your own river, as you gave it."),
        Origin::ShrunkFromYours => Some("Your river fails too. This one was shrunk from it."),
        Origin::ApartFromYours => {
            Some("Your river fails too. This smaller one was found apart from it, so its cause may differ.")
        }
        Origin::Judge if has_yours => Some("It passes what you gave. This river was found apart from that."),
        Origin::Judge => None,
    };
    let kept = "It is right on these stones alone, so an earlier call leaves something behind.\n\
                Look for a global, static or class-level memo, and make a new one in each call.";
    let chance = "It does not fail this way every time. Look for randomness, or memory that is never set.";
    let fixed = [
        origin,
        (failure.verdict == Verdict::KeptState).then_some(kept),
        (!failure.repeats).then_some(chance),
    ];
    let guess =
        failure.hint.iter().map(|hint| format!("A guess: your answers match a solution that {hint}."));
    fixed.into_iter().flatten().map(str::to_owned).chain(guess).collect()
}

pub fn write_row(out: &mut impl Write, outcome: &Outcome, name_width: usize) -> io::Result<()> {
    let detail = match outcome.checked.as_ref().map(|checked| (checked, &checked.judgement.failure)) {
        Err(error) => format!("{error:#}"),
        Ok((checked, None)) => {
            format!("no failure in {}", words::counted(checked.judgement.rivers_tried, "river"))
        }
        Ok((_, Some(Failure { river: Some(river), earlier, .. }))) => {
            river_text(river) + if earlier.is_empty() { "" } else { " after an earlier call" }
        }
        Ok((checked, Some(_))) => checked
            .faulty_line
            .as_ref()
            .map_or("before any call".to_owned(), |line| format!("line {}", line.0)),
    };
    let name = style::path(&outcome.path);
    let padding = " ".repeat(name_width.saturating_sub(name.width()));
    let gap = " ".repeat(15 - outcome.verdict().map_or(NOT_CHECKED, Verdict::title).len());
    writeln!(out, "{}{gap}{name}{padding}  {}", title(outcome.verdict(), ""), words::printable(&detail))
}

pub fn write_summary(out: &mut impl Write, outcomes: &[Outcome]) -> io::Result<()> {
    let count = |wanted| outcomes.iter().filter(|outcome| outcome.verdict() == wanted).count();
    let (accepted, unchecked) = (count(Some(Verdict::Accepted)), count(None));
    let failed = outcomes.len() - accepted - unchecked;
    let unchecked = if unchecked > 0 { format!(", {unchecked} not checked") } else { String::new() };
    writeln!(
        out,
        "\n{}: {accepted} accepted, {failed} failed{unchecked}.",
        words::counted(outcomes.len(), "file")
    )?;
    let mut files_by_guess: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for outcome in outcomes {
        if let Some(hint) = outcome.failure().and_then(|failure| failure.hint.as_deref()) {
            files_by_guess.entry(hint).or_default().push(style::path(&outcome.path));
        }
    }
    for (hint, files) in files_by_guess {
        writeln!(out, "A guess for {}:\n  it {hint}.", files.join(", "))?;
    }
    if failed > 0 {
        writeln!(out, "Check one file by itself for its full report.")?;
    }
    Ok(())
}

const NOT_CHECKED: &str = "Not checked";

fn title(verdict: Option<Verdict>, ending: &str) -> String {
    let text = format!("{}{ending}", verdict.map_or(NOT_CHECKED, Verdict::title));
    if verdict == Some(Verdict::Accepted) { style::good(text) } else { style::bad(text) }
}

fn field(out: &mut impl Write, name: &str, text: &str) -> io::Result<()> {
    let names = std::iter::once(name).chain(std::iter::repeat(""));
    names.zip(text.lines()).try_for_each(|(name, line)| {
        writeln!(out, "  {}{}", style::quiet(format!("{name:10}")), words::printable(line))
    })
}

fn clipped<'a>(mut lines: impl Iterator<Item = &'a str>, if_more: &'a str) -> String {
    let clip = |line: &str| match line.char_indices().nth(LONGEST_LINE) {
        Some((at, _)) => format!("{}…", &line[..at]),
        None => line.to_owned(),
    };
    let mut kept: Vec<String> = lines.by_ref().take(MOST_LINES).map(clip).collect();
    kept.extend(lines.next().map(|_| if_more.to_owned()));
    kept.join("\n")
}

fn reply_text(reply: &Reply, limits: Limits) -> String {
    match reply {
        Reply::Boolean(answer) => answer.to_string(),
        Reply::NotBoolean(text) => format!("{}, which is not a boolean", clipped(text.lines().take(1), "")),
        Reply::Error(_) | Reply::DoesNotCompile(_) => "an error".to_owned(),
        Reply::OutOfTime => format!("no answer within {} s", limits.time.as_secs_f64()),
        Reply::OutOfMemory => format!("more than {} MiB of memory", limits.memory_mib),
    }
}

fn river_text(river: &River) -> String {
    let ranges = words::ranges(river.stones());
    let stone_count = words::counted(river.stones().len(), "stone");
    match ranges.len() {
        ..=LONGEST_RIVER_TEXT if !ranges.contains("..") => format!("[{ranges}]"),
        ..=LONGEST_RIVER_TEXT => format!("[{ranges}] ({stone_count})"),
        _ => format!("[{}] ({stone_count})", ends(ranges.split(',').map(str::to_owned).collect(), ",")),
    }
}

/// Joins the items, leaving out the middle of a long list.
fn ends(mut items: Vec<String>, separator: &str) -> String {
    if items.len() > 12 {
        items.splice(5..items.len() - 3, ["…".to_owned()]);
    }
    items.join(separator)
}
