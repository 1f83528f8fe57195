//! Python. There is nothing to build: the driver loads the file.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::check::Built;
use crate::check::hosts::native::tools::{BuildJob, Installed, Launch, Tools, no_neighbour};
use crate::check::hosts::native::workshop::Workshop;
use crate::check::machine::driver_files;
use crate::check::source::{Language, Version};

pub static TOOLS: Tools = Tools {
    how_to_get: "get a current Python 3 from python.org, or `apt install python3`",
    how_to_add_a_package: "install it with pip, or set PYTHONPATH",
    version_line: r"(?m)^(\d+)\.(\d+)",
    overhead_mib: 16,
    driver: driver_files!("driver":
        "frog_jump_driver.py",
        "frog_jump_profile.py",
        "frog_jump_limits.py",
        "frog_jump_solution.py"
    ),
    find,
    compile,
    neighbour_defining: no_neighbour,
};

const OLDEST: Version = (3, 9);
/// Prints its version, the folders of its libraries, and then where it is. It has no `%`, which
/// pyenv's batch file on Windows drops.
const QUESTION: &str = "import sys; print(sys.version.split()[0]); \
    print(sys.base_prefix + '/lib', *sys.path, sep=chr(10)); print(sys.executable)";

/// It is asked in the file's own folder, where pyenv and the like read `.python-version`.
fn find(language: &Language, workshop: &Workshop) -> Result<Installed> {
    let names = if cfg!(windows) {
        ["python", "py", "python3"]
    } else {
        ["python3", "python", "py"]
    };
    let python = TOOLS.first_that_answers(language, &names, |python| {
        let mut command = workshop.command(python);
        command.args(["-B", "-c", QUESTION]).env("PYTHONUTF8", "1");
        workshop.run(command.current_dir(&workshop.home))
    })?;
    let version = python.version;
    let label = format!("Python {}.{}", version.0, version.1);
    ensure!(
        version >= OLDEST,
        "{label} is the one in use for that folder, and 3.9 or later is needed: {}",
        TOOLS.how_to_get
    );
    let place = python.output.trim().lines().last();
    let program = place.context("Python does not say where it is")?.into();
    let lines = python.output.lines().map(PathBuf::from);
    Ok(Installed {
        libraries: lines.filter(|line| line.is_absolute()).collect(),
        ..TOOLS.installed(program, version, label)
    })
}

fn compile(job: &BuildJob) -> Result<Built<Launch>> {
    let python = job.installed.program.clone();
    Ok(Built::Ready(Box::new(move |workshop, _| {
        let mut command = workshop.command(&python);
        command.args(["-B", "-u", "-W", "ignore", "frog_jump_driver.py"]);
        command.env("PYTHONHASHSEED", "0").env("PYTHONUTF8", "1");
        command
    })))
}
