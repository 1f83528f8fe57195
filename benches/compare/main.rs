//! `cargo bench`: the command beside the baselines, whole process, as Markdown tables.
//!
//! `cargo bench -- trap fan` runs only those families. The baselines are this
//! same program, started again with `--baseline`.

mod baselines;
mod measure;

use std::env;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::Command;

use frog_jump::Family;
use measure::{Cost, best_of_runs};

const FROG_JUMP: &str = env!("CARGO_BIN_EXE_frog-jump");
const BASELINES: [&str; 3] = ["hash map", "table", "search"];

/// A file of rivers, and a file for what is printed about them.
struct Work {
    rivers: PathBuf,
    output: PathBuf,
}

fn main() -> io::Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    if let [flag, name, path] = &args[..]
        && flag == "--baseline"
    {
        measure::limit_this_process();
        return baselines::run(name, path);
    }
    let mut families: Vec<Family> = args.iter().filter_map(|name| Family::named(name)).collect();
    if families.is_empty() {
        families = Family::all().to_vec();
    }
    let scratch = tempfile::tempdir()?;
    let work = Work { rivers: scratch.path().join("rivers"), output: scratch.path().join("output") };

    println!("Times are in ms. A dash: stopped at {} s or 16 GiB.", measure::PATIENCE_SECONDS);
    against_baselines(&work, &families, 2_000, 500)?;
    against_baselines(&work, &families, 100_000, 1)?;
    against_reading(&work, &families, 1_000_000)
}

fn against_baselines(work: &Work, families: &[Family], stones: usize, copies: usize) -> io::Result<()> {
    println!("\n{copies} x {stones} stones, `-q`. In brackets: times slower than frog-jump.\n");
    println!("| Family | Reading | frog-jump | Hash map | Table | Search |\n|---|--:|--:|--:|--:|--:|");
    for family in families {
        work.generate(family, stones, copies)?;
        let engine = work.solve("-q").milliseconds;
        let verdicts = fs::read(&work.output)?;
        print!("| {} | {:.1} | {engine:.1} |", family.name(), work.reading());
        for name in BASELINES {
            match work.baseline(name) {
                Some(Cost { milliseconds, .. }) => {
                    assert_eq!(fs::read(&work.output)?, verdicts, "{name} disagrees on {}", family.name());
                    print!(" {milliseconds:.0} ({:.1}x) |", milliseconds / engine);
                }
                None => print!(" - |"),
            }
        }
        println!();
    }
    Ok(())
}

fn against_reading(work: &Work, families: &[Family], stones: usize) -> io::Result<()> {
    println!("\n1 x {stones} stones. In brackets: times slower than reading.\n");
    println!("| Family | Reading | `-q` | `--json` | `--json`, MiB |\n|---|--:|--:|--:|--:|");
    for family in families {
        work.generate(family, stones, 1)?;
        let reading = work.reading();
        let (quiet, json) = (work.solve("-q"), work.solve("--json"));
        let cell = |cost: Cost| format!("{:.1} ({:.1}x)", cost.milliseconds, cost.milliseconds / reading);
        println!(
            "| {} | {reading:.1} | {} | {} | {:.0} |",
            family.name(),
            cell(quiet),
            cell(json),
            json.mebibytes
        );
    }
    Ok(())
}

impl Work {
    /// In another process, because a child's peak memory starts from its parent's.
    fn generate(&self, family: &Family, stones: usize, copies: usize) -> io::Result<()> {
        let mut generator = Command::new(FROG_JUMP);
        generator.args(["gen", family.name(), &stones.to_string()]).stdout(File::create(&self.output)?);
        assert!(generator.status()?.success());
        let mut rivers = File::create(&self.rivers)?;
        (0..copies).try_for_each(|_| io::copy(File::open(&self.output)?.by_ref(), &mut rivers).map(drop))
    }

    fn solve(&self, flag: &str) -> Cost {
        let mut command = Command::new(FROG_JUMP);
        best_of_runs(command.args(["solve", flag, "-f"]).arg(&self.rivers), &self.output)
            .expect("solve succeeds")
    }

    fn baseline(&self, name: &str) -> Option<Cost> {
        let mut command = Command::new(env::current_exe().expect("this program has a path"));
        best_of_runs(command.args(["--baseline", name]).arg(&self.rivers), &self.output)
    }

    fn reading(&self) -> f64 {
        self.baseline("read").expect("reading succeeds").milliseconds
    }
}
