//! `frog-jump gen`: test rivers.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use frog_jump::Family;
use frog_jump::check::judge::suite;

use crate::{new_files, style};

const EXAMPLES: &str = "\
Examples:
  frog-jump gen trap 2000
  frog-jump gen planted 30 --seed 7 | frog-jump solve
  frog-jump gen --suite tests";

/// Print a test river, or write a suite of them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = "frog-jump gen FAMILY STONES [--seed N]\n       frog-jump gen --suite DIR [--seed N]")]
#[command(disable_help_flag = true, arg_required_else_help = true)]
pub struct GenerateArgs {
    /// How the stones lie
    #[arg(value_parser = family_parser(), required_unless_present = "suite")]
    family: Option<Family>,
    /// How many stones, from 1 to 1000000
    #[arg(required_unless_present = "suite")]
    stones: Option<usize>,
    /// The same seed gives the same river
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write pairs of NAME.in and NAME.out that expose every known mistake; overwrites nothing
    #[arg(long, value_name = "DIR", conflicts_with = "family")]
    suite: Option<PathBuf>,
    /// Print help
    // Always the long form, which is the one that describes the families.
    #[arg(short, long, action = clap::ArgAction::HelpLong)]
    help: (),
}

fn family_parser() -> impl TypedValueParser<Value = Family> {
    let names = Family::all()
        .iter()
        .map(|family| PossibleValue::new(family.name()).help(family.description()));
    PossibleValuesParser::new(names).try_map(|name| Family::named(&name).context("no such family"))
}

pub fn run(args: &GenerateArgs) -> Result<()> {
    let mut out = style::plain_stdout();
    if let Some(folder) = &args.suite {
        let pairs = write_suite(folder, args.seed)?;
        writeln!(
            out,
            "Wrote {pairs} pairs of .in and .out files to {}",
            style::path(folder)
        )?;
    }
    if let Some((family, stones)) = args.family.zip(args.stones) {
        writeln!(out, "{}", family.river(stones, args.seed)?)?;
    }
    Ok(out.flush()?)
}

/// Returns the number of pairs. If any of the names is taken, nothing is written.
fn write_suite(folder: &Path, seed: u64) -> Result<usize> {
    let mut files = Vec::new();
    for (river, number) in suite::rivers(seed).into_iter().zip(1..) {
        let path = |ending| folder.join(format!("{number:02}.{ending}"));
        files.push((path("in"), format!("{river}\n").into_bytes()));
        files.push((path("out"), format!("{}\n", river.can_cross()).into_bytes()));
    }
    if let Some((taken, _)) = files
        .iter()
        .find(|(path, _)| path.symlink_metadata().is_ok())
    {
        bail!(
            "{} exists, so nothing was written: choose an empty folder",
            style::path(taken)
        );
    }
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", style::path(folder)))?;
    new_files::write(&files)?;
    Ok(files.len() / 2)
}
