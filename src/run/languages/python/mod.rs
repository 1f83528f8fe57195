//! Python. The driver does the fitting, with Python's own parser.

use anyhow::{Context, Result, ensure};

use crate::run::language::{Build, Job, Language, Toolchain};
use crate::run::workshop::Workshop;

pub static PYTHON: Language = Language {
    name: "Python",
    key: "python",
    extensions: &["py", "py3", "python3"],
    how_to_get: "get a current Python 3 from python.org, or `apt install python3`",
    listing: include_str!("../../../../listings/frog_jump.py"),
    overhead_mib: 16,
    greatest_position: u64::MAX,
    find_toolchain,
    build,
    too_new: &[
        (
            (3, 10),
            r"(?s)SyntaxError.*\n(?:match|case) .*:|(?:name|attribute) '(?:pairwise|bit_count)'|(?:bisect|insort)\w*\(\) .*keyword|zip\(\) takes no keyword|argument '(?:slots|kw_only)'|for \|: 'type'",
        ),
        ((3, 11), r"(?:name|attribute) '(?:Self|cbrt|exp2)'"),
        (
            (3, 12),
            r"(?s)SyntaxError.*\n(?:type \w+.* =|(?:def|class) \w+\[)|SyntaxError: f-string|(?:name|attribute) '(?:batched|sumprod|override)'",
        ),
        ((3, 14), r"(?:name|attribute) 'heap\w+_max'"),
    ],
    own_check: None,
    old_dialect: Some((
        r#"\b(?:xrange|raw_input|has_key|iter(?:items|keys|values)|maxint)\b|\bprint +[\w"']|class Solution\(object\)|lang=python\b"#,
        "This looks like Python 2, and it was run as Python 3. There / gives a fraction, and range, map and keys() give no list.",
    )),
};

const ASK: &str = "import sys; print('%d.%d' % sys.version_info[:2]); print(sys.executable)";

/// It is asked in the file's own folder, where pyenv and the like read `.python-version`.
fn find_toolchain(language: &Language, workshop: &Workshop) -> Result<Toolchain> {
    let names = if cfg!(windows) {
        ["python", "py", "python3"]
    } else {
        ["python3", "python", "py"]
    };
    let (_, version, output) = language.first_that_runs(&names, |python| {
        workshop.run(
            workshop
                .command(python)
                .args(["-B", "-c", ASK])
                .env("PYTHONUTF8", "1")
                .current_dir(&workshop.home),
        )
    })?;
    let label = format!("Python {}.{}", version.0, version.1);
    ensure!(
        version >= (3, 9),
        "{label} is the one in use for that folder, and 3.9 or later is needed: {}",
        language.how_to_get
    );
    let program = output
        .trim()
        .lines()
        .last()
        .context("Python does not say where it is")?
        .into();
    Ok(Toolchain {
        program,
        version,
        label,
    })
}

fn build(job: &Job) -> Result<Build> {
    job.workshop.write("solution.py", job.text)?;
    job.workshop.write("driver.py", include_str!("driver.py"))?;
    let python = job.toolchain.program.clone();
    let launch = move |workshop: &Workshop, _| {
        let mut command = workshop.command(&python);
        command
            .args(["-B", "-u", "-W", "ignore", "driver.py"])
            .envs([("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1")]);
        command
    };
    Ok(Build::Ready(Box::new(launch), None))
}
