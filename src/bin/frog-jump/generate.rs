//! `frog-jump gen`: test rivers.

use std::io::Write;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use frog_jump::Family;

use crate::style;

const EXAMPLES: &str = "\
Examples:
  frog-jump gen trap 2000
  frog-jump gen planted 30 --seed 7 | frog-jump solve";

/// Print a test river
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How the stones lie
    #[arg(value_parser = family_parser())]
    family: Family,
    /// How many stones, from 1 to 1000000
    stones: usize,
    /// The same seed gives the same river
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

fn family_parser() -> impl TypedValueParser<Value = Family> {
    let names =
        Family::all().iter().map(|family| PossibleValue::new(family.name()).help(family.description()));
    PossibleValuesParser::new(names).try_map(|name| Family::named(&name).context("no such family"))
}

pub fn run(args: &Args) -> Result<()> {
    let mut out = style::plain_stdout();
    writeln!(out, "{}", args.family.river(args.stones, args.seed)?)?;
    Ok(out.flush()?)
}
