//! `frog-jump explain`: the sweep as a table, or as one self-contained page.

use std::io::{self, Write};

use anyhow::Result;
use frog_jump::River;
use frog_jump::puzzle::text::{answer, words};

use crate::{input, page, solve, style};
use frog_jump::puzzle::table::{Table, jumps_after_any};
use frog_jump::puzzle::text::reading::MOST_STONES;

const EXAMPLES: &str = "\
With neither RIVER nor -f, it reads standard input.

Examples:
  frog-jump explain 0,1,3,5,6,8,12,17
  frog-jump explain --html 0,1,3,5,6,8,12,17 > frog.html";

/// A longer table keeps only its first and last rows.
const MOST_ROWS: usize = 50;
const FIRST_ROWS: usize = 25;
const LAST_ROWS: usize = 10;

/// Show the method at work, stone by stone
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ExplainArgs {
    #[command(flatten)]
    source: input::RiverSource,
    /// Print the interactive page as one file that needs no server (up to 5,000 stones)
    #[arg(long)]
    html: bool,
}

pub fn run(args: &ExplainArgs) -> Result<()> {
    let rivers = args.source.read("explain")?;
    if args.html {
        return Ok(io::stdout().write_all(page::starting_on(&rivers)?.as_bytes())?);
    }
    let mut out = style::stdout();
    for (index, river) in rivers.iter().enumerate() {
        solve::write_heading(&mut out, index, rivers.len())?;
        let answer = river.cross();
        write_table(&mut out, river, answer::furthest(river, &answer))?;
        writeln!(out)?;
        solve::write_answer(&mut out, river, &answer)?;
    }
    Ok(out.flush()?)
}

fn write_table(out: &mut impl Write, river: &River, furthest: u64) -> io::Result<()> {
    let stones = river.stones();
    let through_furthest = stones.partition_point(|&position| position <= furthest);
    // Rows up to `first` and from `resume` to `end` are shown.
    let (first, resume, end) = match (stones.len(), through_furthest) {
        (all @ ..=MOST_ROWS, _) | (_, all @ ..=MOST_ROWS) => (all, all, all),
        (_, end @ ..=MOST_STONES) => (FIRST_ROWS, end - LAST_ROWS, end),
        // The plain method would take too long to get to the end.
        _ => (FIRST_ROWS, FIRST_ROWS, FIRST_ROWS),
    };
    let table = Table::of_first(river, end);
    let heading = ["stone", "arrives by", "can jump", "lands on"].map(String::from);
    let rows: Vec<_> = (0..first)
        .chain(resume..end)
        .map(|index| row(stones, &table, index))
        .collect();
    let [stone_width, arrival_width, jump_width] = [0, 1, 2].map(|column| {
        rows.iter()
            .chain([&heading])
            .map(|row| row[column].chars().count())
            .fold(0, usize::max)
    });
    let line = |[stone, arrivals, jumps, landings]: &[String; 4]| {
        format!(
            "{stone:>stone_width$}   {arrivals:arrival_width$}   {jumps:jump_width$}   {landings}"
        )
        .trim_end()
        .to_owned()
    };
    let left_out = |count, why| {
        style::quiet(format!(
            "{:>stone_width$}   {} {why}",
            "…",
            words::counted(count, "more stone")
        ))
    };

    writeln!(out, "{}", style::quiet(line(&heading)))?;
    for (index, row) in rows.iter().enumerate() {
        if index == first {
            writeln!(
                out,
                "{}",
                left_out(resume - first, "(frog-jump serve shows them all)")
            )?;
        }
        writeln!(out, "{}", line(row))?;
    }
    if end < stones.len() {
        let why = if end < through_furthest {
            "(too many to list)"
        } else {
            "that nothing reaches"
        };
        writeln!(out, "{}", left_out(stones.len() - end, why))?;
    }
    Ok(())
}

fn row(stones: &[u64], table: &Table, index: usize) -> [String; 4] {
    let (arrivals, landings) = (&table.arrivals(index), table.landings(index));
    let arrives_by = match arrivals[..] {
        [] => "nothing".to_owned(),
        [0] => "0 (start)".to_owned(),
        _ => words::short_list(arrivals),
    };
    let (jumps, lands_on) = match (arrivals.is_empty(), index + 1 == stones.len()) {
        (true, _) => (String::new(), String::new()),
        (false, true) => ("(the last stone)".to_owned(), String::new()),
        (false, false) => {
            let lands_on = if landings.is_empty() {
                "only water".to_owned()
            } else {
                words::short_list(&landings)
            };
            (words::short_list(&jumps_after_any(arrivals)), lands_on)
        }
    };
    [stones[index].to_string(), arrives_by, jumps, lands_on]
}
