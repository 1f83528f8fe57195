//! `frog-jump solve`: the verdict with its proof.

use std::io::{self, Write};

use anyhow::{Result, bail};
use frog_jump::puzzle::text::{answer, words};
use frog_jump::{MAX_COUNTED_STONES, River, Route, Stuck};
use serde::Serialize;

use crate::{input, style};

const EXAMPLES: &str = "\
With neither RIVER nor -f, it reads standard input. One input may hold many rivers.
It exits with 0 for either verdict, and with 2 for bad input.

Examples:
  frog-jump solve 0,1,3,5,6,8,12,17
  frog-jump solve 'stones = [0, 1, 2, 3, 4, 8, 9, 11]'
  frog-jump solve 0..40 --fewest --count
  frog-jump solve -q -f rivers.txt
  frog-jump gen trail 1000 | frog-jump solve --json";

/// A route is cut in the middle to fit this many columns.
const ROUTE_WIDTH: usize = 72;

/// Say whether the frog can cross, with the route or the reason
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SolveArgs {
    #[command(flatten)]
    source: input::RiverSource,
    /// Print only true or false, a line a river
    #[arg(short, long, conflicts_with_all = ["json", "fewest", "count"])]
    quiet: bool,
    /// Print a line of JSON a river, with the whole route
    #[arg(long)]
    json: bool,
    /// Give a route with the fewest jumps (up to 20,000 stones)
    #[arg(long)]
    fewest: bool,
    /// Add the exact number of routes (up to 20,000 stones)
    #[arg(long)]
    count: bool,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    stone_count: usize,
    last_stone: u64,
    can_cross: bool,
    furthest: u64,
    route: Option<&'a [u64]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    routes: Option<&'a str>,
}

pub fn run(args: &SolveArgs) -> Result<()> {
    if args.quiet {
        let verdicts = args
            .source
            .read_with("solve", frog_jump::puzzle::text::verdicts)?;
        let mut out = style::plain_stdout();
        verdicts
            .iter()
            .try_for_each(|can_cross| writeln!(out, "{can_cross}"))?;
        return Ok(out.flush()?);
    }
    let rivers = args.source.read("solve")?;
    if args.fewest || args.count {
        refuse_long_rivers(&rivers)?;
    }
    let mut out: Box<dyn Write> = if args.json {
        Box::new(style::plain_stdout())
    } else {
        Box::new(style::stdout())
    };
    for (index, river) in rivers.iter().enumerate() {
        let answer = if args.fewest {
            answer::shortest(river)
        } else {
            river.cross()
        };
        let routes = if args.count {
            Some(river.count_routes()?.to_string())
        } else {
            None
        };
        if args.json {
            write_json(&mut out, river, &answer, routes.as_deref())?;
            continue;
        }
        write_heading(&mut out, index, rivers.len())?;
        write_answer(&mut out, river, &answer)?;
        if args.fewest && answer.is_ok() {
            writeln!(out, "No route has fewer jumps.")?;
        }
        if let Some(routes) = routes {
            writeln!(out, "Number of routes: {routes}")?;
        }
    }
    Ok(out.flush()?)
}

/// Checked for all rivers first, so that a refusal comes with no output.
fn refuse_long_rivers(rivers: &[River]) -> Result<()> {
    match rivers
        .iter()
        .position(|river| river.stones().len() > MAX_COUNTED_STONES)
    {
        None => Ok(()),
        Some(index) => bail!(
            "river {} has {}, past the limit of {} for --fewest and --count: leave those out",
            index + 1,
            words::counted(rivers[index].stones().len(), "stone"),
            words::grouped(MAX_COUNTED_STONES),
        ),
    }
}

fn write_json(
    out: &mut impl Write,
    river: &River,
    answer: &Result<Route, Stuck>,
    routes: Option<&str>,
) -> io::Result<()> {
    let line = JsonLine {
        stone_count: river.stones().len(),
        last_stone: river.last_stone(),
        can_cross: answer.is_ok(),
        furthest: answer::furthest(river, answer),
        route: answer.as_ref().ok().map(Route::positions),
        routes,
    };
    serde_json::to_writer(&mut *out, &line)?;
    writeln!(out)
}

/// Numbers the answers, if there are several.
pub fn write_heading(out: &mut impl Write, index: usize, river_count: usize) -> io::Result<()> {
    if river_count == 1 {
        return Ok(());
    }
    let heading = style::quiet(format!("River {} of {river_count}", index + 1));
    writeln!(out, "{}{heading}", if index > 0 { "\n" } else { "" })
}

pub fn write_answer(
    out: &mut impl Write,
    river: &River,
    answer: &Result<Route, Stuck>,
) -> io::Result<()> {
    let (word, sentence) = answer::verdict(river, answer);
    match answer {
        Ok(route) => {
            writeln!(out, "{} {sentence}", style::good(format!("{word}:")))?;
            write_route(out, route.positions())
        }
        Err(stuck) => {
            writeln!(out, "{} {sentence}", style::bad(format!("{word}:")))?;
            writeln!(out, "{}", answer::why_stuck(river, stuck))
        }
    }
}

/// The positions on one line, and under each the jump that lands there.
fn write_route(out: &mut impl Write, positions: &[u64]) -> io::Result<()> {
    if positions.len() < 2 {
        return Ok(());
    }
    let width = |index: usize| " → ".chars().count() + positions[index].to_string().len();
    // Take from the two ends in turn: `head` and `tail` close in on the part that is left out.
    let (mut head, mut tail, mut used) = (1, positions.len(), 0);
    while head < tail {
        let from_tail = positions.len() - tail < head;
        used += width(if from_tail { tail - 1 } else { head });
        if used > ROUTE_WIDTH - "0 > .".len() {
            break;
        }
        if from_tail { tail -= 1 } else { head += 1 }
    }

    let (mut route, mut jumps) = ("0".to_owned(), " ".to_owned());
    for index in (1..head).chain(tail..positions.len()) {
        if index == tail && head < tail {
            route += " → …";
            jumps += "    ";
        }
        route += &format!(" → {}", positions[index]);
        jumps += &format!(
            "{:>1$}",
            positions[index] - positions[index - 1],
            width(index)
        );
    }
    writeln!(
        out,
        "{}  {route}\n{}  {jumps}",
        style::quiet("route"),
        style::quiet("jumps")
    )?;
    if head < tail {
        let note = format!(
            "{} left out; solve --json prints them all.",
            words::counted(tail - head, "jump")
        );
        writeln!(out, "{}", style::quiet(note))?;
    }
    Ok(())
}
