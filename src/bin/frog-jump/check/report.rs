//! One file's result in full, for people.

use std::io::{self, Write};
use std::time::Duration;

use frog_jump::River;
use frog_jump::judge::{Failure, Origin, Reply, Verdict};
use frog_jump::present::contrast::contrast;
use frog_jump::present::report::{Findings, Remark, Settings, SourceLine};
use frog_jump::present::{answer, words};

use super::outcome::Outcome;
use crate::style;

const LONGEST_RIVER_TEXT: usize = 66;
const MOST_LINES: usize = 12;
const LONGEST_LINE: usize = 200;

/// `name` is what to call the file.
pub fn write(
    out: &mut dyn Write,
    outcome: &Outcome,
    name: &str,
    settings: &Settings,
) -> io::Result<()> {
    let title = outcome.coloured(format!("{}:", outcome.title()));
    let checked = match &outcome.checked {
        Ok(checked) => checked,
        Err(why) => {
            return writeln!(
                out,
                "{title} {name}\nThe reason: {}.",
                words::printable(why)
            );
        }
    };
    writeln!(out, "{title} {name} ({})", checked.toolchain)?;
    if let Some(choice) = checked.choice.as_ref().filter(|choice| !choice.is_obvious) {
        let place = if choice.line > 0 {
            format!(", from line {}", choice.line)
        } else {
            String::new()
        };
        writeln!(
            out,
            "The function checked is {}{place}. --function NAME picks another.",
            words::printable(&choice.name)
        )?;
    }

    let judgement = &checked.judgement;
    match &judgement.failure {
        _ if !judgement.calls.is_empty() => write_calls(out, checked, settings)?,
        Some(failure) => write_failure(out, failure, checked, settings)?,
        None => {
            writeln!(
                out,
                "There was no failure in {}.",
                words::counted(judgement.rivers_tried, "river")
            )?;
            if let Some((river, time)) = &judgement.slowest {
                writeln!(
                    out,
                    "The slowest took {}: {}.",
                    against_limit(*time, settings),
                    river_text(river)
                )?;
            }
        }
    }
    let notes = judgement
        .failure
        .iter()
        .flat_map(|failure| notes(failure, settings))
        .chain(checked.remarks.iter().map(Remark::sentence));
    match Vec::from_iter(notes).join("\n") {
        notes if notes.is_empty() => Ok(()),
        notes => writeln!(out, "\n{notes}"),
    }
}

fn write_failure(
    out: &mut dyn Write,
    failure: &Failure,
    checked: &Findings,
    settings: &Settings,
) -> io::Result<()> {
    writeln!(out)?;
    match &failure.earlier[..] {
        [] => {}
        [only] => field(out, "after", &river_text(only))?,
        many => field(out, "after", &words::counted(many.len(), "other river"))?,
    }
    if let Some(river) = &failure.river {
        write_case(out, river, &failure.reply, settings)?;
        let last_times = &failure.times[failure.times.len().saturating_sub(5)..];
        let times: String = last_times
            .iter()
            .map(|(stones, time)| format!("{stones:>4} stones  {:.3} s\n", time.as_secs_f64()))
            .collect();
        if !times.is_empty() {
            field(
                out,
                "times",
                &format!("{times}{:>4} stones  stopped", river.stones().len()),
            )?;
        }
    } else if failure.verdict != Verdict::CompileError {
        field(
            out,
            "loading",
            &format!("{}, before any call", reply_text(&failure.reply, settings)),
        )?;
    }
    write_error(out, &failure.reply, checked.faulty_line.as_ref())?;
    for printed in &checked.prints {
        let ending = clipped(printed.lines().rev(), "… (the last lines only)");
        field(
            out,
            "printed",
            &ending.lines().rev().collect::<Vec<_>>().join("\n"),
        )?;
    }
    failure
        .neighbour
        .iter()
        .try_for_each(|right| field(out, "right on", &river_text(right)))
}

/// For `--only`.
fn write_calls(out: &mut dyn Write, checked: &Findings, settings: &Settings) -> io::Result<()> {
    let Findings {
        judgement,
        prints,
        faulty_line,
        ..
    } = checked;
    for ((river, call), printed) in judgement.calls.iter().zip(prints) {
        writeln!(out)?;
        write_case(out, river, &call.reply, settings)?;
        let is_the_failure = judgement
            .failure
            .as_ref()
            .is_some_and(|failure| failure.reply == call.reply);
        write_error(
            out,
            &call.reply,
            faulty_line.as_ref().filter(|_| is_the_failure),
        )?;
        if call.reply != Reply::OutOfTime {
            field(out, "time", &against_limit(call.time, settings))?;
        }
        // A call that never returns has no end to its prints.
        field(
            out,
            "printed",
            &if call.reply.is_limit() {
                clipped(printed.lines(), "…")
            } else {
                printed.clone()
            },
        )?;
    }
    let right = judgement
        .calls
        .iter()
        .filter(|(river, call)| call.reply.is_right(river))
        .count();
    writeln!(
        out,
        "\nRight on {right} of {}. Leave out --only for the judge's own.",
        words::counted(judgement.calls.len(), "river")
    )
}

fn write_case(
    out: &mut dyn Write,
    river: &River,
    reply: &Reply,
    settings: &Settings,
) -> io::Result<()> {
    field(out, "stones", &river_text(river))?;
    let expected = match answer::shortest(river) {
        Ok(route) => format!("true, by {}", words::route(route.positions())),
        Err(stuck) => format!(
            "false: the frog gets no further than {}.\n{}",
            stuck.furthest(),
            answer::why_stuck(river, &stuck)
        ),
    };
    field(out, "expected", &expected)?;
    field(
        out,
        "yours",
        &(reply_text(reply, settings)
            + if reply.is_right(river) {
                ", which is right"
            } else {
                ""
            }),
    )
}

fn write_error(out: &mut dyn Write, reply: &Reply, line: Option<&SourceLine>) -> io::Result<()> {
    if let Reply::Error(text) | Reply::DoesNotCompile(text) = reply {
        field(out, "error", &clipped(text.lines(), "…"))?;
    }
    line.into_iter()
        .try_for_each(|SourceLine { number, text }| {
            field(out, &format!("line {number}"), &clipped(text.lines(), ""))
        })
}

fn notes(failure: &Failure, settings: &Settings) -> Vec<String> {
    let origin = match failure.origin {
        _ if settings.only || failure.river.is_none() => None,
        Origin::Yours => Some("This is your own river, as you gave it."),
        Origin::ShrunkFromYours => Some("Your river fails too. This one was shrunk from it."),
        Origin::ApartFromYours => Some(
            "Your river fails too. This smaller one was found apart from it, so its cause may differ.",
        ),
        Origin::Judge if settings.rivers.is_empty() => None,
        Origin::Judge => Some("It passes what you gave. This river was found apart from that."),
    };
    let kept = "It is right on these stones alone, so an earlier call leaves something behind.\n\
                Look for a global, static or class-level memo, and make a new one in each call.";
    let chance =
        "It does not fail this way every time. Look for randomness, or memory that is never set.";
    let fixed = [
        origin,
        (failure.verdict == Verdict::KeptState).then_some(kept),
        (!failure.repeats).then_some(chance),
    ];
    let difference = failure
        .river
        .iter()
        .zip(&failure.neighbour)
        .map(|(failing, right)| contrast(failing, right));
    let guess = failure.guess.iter().map(|guess| {
        format!(
            "A guess: your answers match a solution that {}.",
            guess.hint
        )
    });
    fixed
        .into_iter()
        .flatten()
        .map(str::to_owned)
        .chain(difference)
        .chain(guess)
        .collect()
}

fn field(out: &mut dyn Write, name: &str, text: &str) -> io::Result<()> {
    let names = std::iter::once(name).chain(std::iter::repeat(""));
    names.zip(text.lines()).try_for_each(|(name, line)| {
        writeln!(
            out,
            "  {}{}",
            style::quiet(format!("{name:9} ")),
            words::printable(line)
        )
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

fn against_limit(time: Duration, settings: &Settings) -> String {
    format!(
        "{:.3} s of the {} s allowed",
        time.as_secs_f64(),
        settings.time_limit.as_secs_f64()
    )
}

fn reply_text(reply: &Reply, settings: &Settings) -> String {
    match reply {
        Reply::Boolean(answer) => answer.to_string(),
        Reply::NotBoolean(text) | Reply::ByTruth { text, .. } => format!(
            "{}, which is not a boolean",
            clipped(text.lines().take(1), "")
        ),
        Reply::Error(_) | Reply::DoesNotCompile(_) => "an error".to_owned(),
        Reply::OutOfTime => format!("no answer within {} s", settings.time_limit.as_secs_f64()),
        Reply::OutOfMemory => format!("more than {} MiB of memory", settings.memory_mib),
    }
}

pub fn river_text(river: &River) -> String {
    let ranges = words::ranges(river.stones());
    let stone_count = words::counted(river.stones().len(), "stone");
    match ranges.len() {
        ..=LONGEST_RIVER_TEXT if !ranges.contains("..") => format!("[{ranges}]"),
        ..=LONGEST_RIVER_TEXT => format!("[{ranges}] ({stone_count})"),
        _ => format!(
            "[{}] ({stone_count})",
            words::ends(ranges.split(',').map(str::to_owned).collect(), 5, 3).join(",")
        ),
    }
}
