//! The `frog-jump` command. This file only dispatches.

mod check;
mod explain;
mod generate;
mod input;
mod new_files;
mod page;
mod serve;
mod snippet;
mod solve;
mod style;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  frog-jump solve 0,1,3,5,6,8,12,17    The answer, with its proof
  frog-jump serve                      Watch the method work
  frog-jump check frog.py              Find a small river that breaks your solution";

/// Can the frog cross the river? (LeetCode 403)
///
/// Stones lie at increasing positions from 0. The frog's first jump is 1. After a jump of k it
/// jumps k-1, k or k+1, always forward and onto a stone. Can it reach the last one?
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::SolveArgs),
    Explain(explain::ExplainArgs),
    Serve(serve::ServeArgs),
    Check(check::Args),
    Gen(generate::GenerateArgs),
    /// Print a completion script for your shell
    #[command(after_help = "Example:\n  source <(frog-jump completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    if frog_jump::check::hosts::native::keeper::serve_if_asked() {
        return ExitCode::SUCCESS;
    }
    match run(Cli::parse().command) {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(anstream::stderr(), "{} {error:#}", style::bad("error:"));
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Solve(args) => solve::run(&args)?,
        Command::Explain(args) => explain::run(&args)?,
        Command::Serve(args) => serve::run(&args)?,
        Command::Check(args) => return check::run(&args),
        Command::Gen(args) => generate::run(&args)?,
        Command::Completions { shell } => {
            // Through a buffer, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "frog-jump", &mut script);
            io::stdout().write_all(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
