//! How one language is built and run here. Each folder of `languages/` fills one in.

use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Result, anyhow};

use super::workshop::{Finished, Workshop};
use crate::check::source::{Draft, Language, Version, pattern};
use crate::check::{Built, Prints, Toolchain};

pub struct Tools {
    /// Each of these ends a sentence, and says what the user can do.
    pub how_to_get: &'static str,
    pub how_to_add_a_package: &'static str,
    /// A pattern for the line that tells its version, as a warning with other numbers may come
    /// first. Its groups are the major number and any minor one.
    pub version_line: &'static str,
    /// What the runtime needs beside the solution's own memory.
    pub overhead_mib: u64,
    /// The name and the text of each of the driver's files.
    pub driver: &'static [(&'static str, &'static str)],
    pub find: fn(&Language, &Workshop) -> Result<Installed>,
    /// An error means that the file cannot be checked.
    pub compile: fn(&BuildJob) -> Result<Built<Launch>>,
    /// A file in that folder that defines that name, and that a build does not see.
    pub neighbour_defining: fn(&str, &Path) -> Option<String>,
}

/// A toolchain that was found on PATH.
pub struct Installed {
    pub program: PathBuf,
    /// The folders that it says it loads code from, which a confined solution must be able to read.
    pub libraries: Vec<PathBuf>,
    pub toolchain: Toolchain,
}

/// The workshop already holds the fitted files and the driver.
pub struct BuildJob<'a> {
    pub workshop: &'a Workshop<'a>,
    pub installed: &'a Installed,
    pub draft: &'a Draft,
    pub memory_mib: u64,
}

/// Makes the command that starts the driver.
pub type Launch = Box<dyn Fn(&Workshop, Prints) -> Command>;

/// A program that has told its version.
pub struct Answering {
    pub program: PathBuf,
    pub version: Version,
    /// All that it printed.
    pub output: String,
}

impl Tools {
    /// The first of `names` that is on PATH and gives its version when `ask` is run.
    /// Being on PATH is not enough: Windows has a `python3` that only offers to install one.
    pub fn first_that_answers(
        &self,
        language: &Language,
        names: &[&str],
        ask: impl Fn(&Path) -> Result<Finished>,
    ) -> Result<Answering> {
        let mut first_trouble = None;
        for name in names {
            let Ok(found) = which::which(name) else {
                continue;
            };
            let program = path::absolute(found)?;
            let Finished { succeeded, output } = ask(&program)?;
            if let Some(version) = self.version_in(&output).filter(|_| succeeded) {
                return Ok(Answering {
                    program,
                    version,
                    output,
                });
            }
            let first_line = output.trim().lines().next().unwrap_or_default();
            first_trouble.get_or_insert(format!("{name} does not run ({first_line})"));
        }
        let missing = format!(
            "{} needs {}, which is not on PATH",
            language.name,
            names.join(" or ")
        );
        Err(anyhow!(
            "{}: {}",
            first_trouble.unwrap_or(missing),
            self.how_to_get
        ))
    }

    /// `label` is how a report names it.
    pub fn installed(&self, program: PathBuf, version: Version, label: String) -> Installed {
        Installed {
            program,
            libraries: Vec::new(),
            toolchain: Toolchain::new(
                label,
                Some(version),
                self.how_to_get,
                self.how_to_add_a_package,
            ),
        }
    }

    fn version_in(&self, output: &str) -> Option<Version> {
        let parts = pattern(self.version_line).captures(output)?;
        let minor = parts.get(2).and_then(|minor| minor.as_str().parse().ok());
        Some((parts[1].parse().ok()?, minor.unwrap_or(0)))
    }
}

/// For a language whose build finds the files beside the user's by itself.
pub fn no_neighbour(_name: &str, _folder: &Path) -> Option<String> {
    None
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use crate::check::languages;
    use crate::check::languages::tools_for;

    #[test]
    fn a_version_is_read_from_its_own_line() {
        let warning = "OpenJDK 64-Bit Server VM warning: option v1.2 was removed in 9.0\n";
        for (ending, line, version) in [
            ("java", "openjdk version \"25\" 2025-09-16", (25, 0)),
            ("java", "java version \"1.8.0_401\"", (1, 8)),
            ("java", "openjdk version \"26-ea\" 2026-03-17", (26, 0)),
            ("py", "3.15.0a1", (3, 15)),
            ("js", "v26.1.0", (26, 1)),
            ("go", "go version go1.26.0 windows/amd64", (1, 26)),
            ("rs", "rustc 1.95.0 (59807616e 2026-04-14)", (1, 95)),
            ("cpp", "g++ (Debian 12.2.0-14) 12.2.0", (12, 2)),
            (
                "cpp",
                "g++.exe (Rev2, Built by MSYS2 project) 15.1.0",
                (15, 1),
            ),
            ("cpp", "x86_64-w64-mingw32-g++ (GCC) 12-posix", (12, 0)),
            (
                "cpp",
                "Apple clang version 17.0.0 (clang-1700.0.13.5)",
                (17, 0),
            ),
        ] {
            let tools = tools_for(languages::of(&Path::new("a").with_extension(ending)).unwrap());
            let output = format!("{warning}{line}\n");
            assert_eq!(tools.version_in(&output), Some(version), "{line}");
        }
    }
}
