//! C++, built as LeetCode does: C++23, the standard headers included, and AddressSanitizer.

mod abilities;
mod checks;
mod compiler;

use std::ffi::OsString;
use std::process::Command;

use anyhow::Result;
use checks::{Checks, Maker};
use compiler::Compiler;

use crate::check::hosts::native::tools::{BuildJob, Installed, Launch, Tools, no_neighbour};
use crate::check::hosts::native::workshop::{Finished, Workshop};
use crate::check::machine::driver_files;
use crate::check::source::{Language, pattern};
use crate::check::{Built, Prints};

pub static TOOLS: Tools = Tools {
    how_to_get: "get a current g++: `apt install g++`, on macOS `xcode-select --install`, or on \
                 Windows from msys2.org",
    how_to_add_a_package: "put that beside it, or copy what it uses into the file",
    version_line: r"(?:clang version|\+\+\S* \(.*?\)) (\d+)(?:\.(\d+))?",
    // The sanitizer keeps a guard beside each allocation.
    overhead_mib: 128,
    driver: driver_files!("../driver":
        "frog_jump_checks.h",
        "frog_jump_driver.h",
        "frog_jump_entry.h",
        "frog_jump_fail.h",
        "frog_jump_guards.h",
        "frog_jump_walk.h",
        "bits/stdc++.h"
    ),
    find,
    compile,
    neighbour_defining: no_neighbour,
};

const ALWAYS: &str = "-O1 -w -DONLINE_JUDGE -I . -include frog_jump_driver.h";
/// GNU's library checks its indexes for the first of these, and LLVM's and Apple's for the second.
const CHECKED_LIBRARY: [&str; 2] = [
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
/// Only faults of memory count, and the sanitizer's own needs are kept small.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    detect_stack_use_after_return=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:\
    abort_on_error=0:quarantine_size_mb=8:malloc_context_size=0:print_legend=0:\
    verify_asan_link_order=0:allow_addr2line=1";
/// Only such a file needs the path of its own folder.
const INCLUDE_IN_QUOTES: &str = r#"include\s*""#;
/// C++23 and C++20, by the names that older compilers know too.
const NEWEST_STANDARD: &str = "c++2b";
const OLDER_STANDARD: &str = "c++2a";

fn find(language: &Language, workshop: &Workshop) -> Result<Installed> {
    let compiler = TOOLS.first_that_answers(language, &["g++", "clang++", "c++"], |compiler| {
        workshop.run(workshop.command(compiler).arg("--version"))
    })?;
    let abilities = abilities::of(&compiler.program, workshop)?;
    let label = match abilities.maker {
        Maker::Gcc => format!("C++, GCC {}", compiler.version.0),
        Maker::Clang => format!("C++, Clang {}", compiler.version.0),
    };
    let mut installed = TOOLS.installed(compiler.program, compiler.version, label);
    installed.toolchain.widening = abilities.widening;
    installed.toolchain.lacks_the_sanitizer = abilities.checks != Checks::Sanitizer;
    Ok(installed)
}

fn compile(job: &BuildJob) -> Result<Built<Launch>> {
    let mut finished = compile_in(NEWEST_STANDARD, job)?;
    if !finished.succeeded && finished.output.contains(NEWEST_STANDARD) {
        finished = compile_in(OLDER_STANDARD, job)?;
    }
    if finished.succeeded {
        Ok(Built::Ready(Box::new(launch)))
    } else {
        Ok(Built::Refused(finished.output))
    }
}

fn compile_in(standard: &str, job: &BuildJob) -> Result<Finished> {
    let abilities = abilities::of(&job.installed.program, job.workshop)?;
    let mut compiler = Compiler {
        program: &job.installed.program,
        maker: abilities.maker,
        checks: abilities.checks,
        libraries: abilities.libraries,
    };
    if !job.draft.has_arrays_made_with_new() {
        compiler.checks = compiler.checks.without_guards();
    }

    let mut arguments: Vec<OsString> = vec![format!("-std={standard}").into()];
    arguments.extend(ALWAYS.split(' ').chain(CHECKED_LIBRARY).map(Into::into));
    if job.draft.options.is_batch {
        compiler.checks = compiler.checks.for_a_batch();
        arguments.push("-O0".into());
        if abilities.maker == Maker::Clang {
            arguments.push("-ferror-limit=0".into());
        }
    }
    if pattern(INCLUDE_IN_QUOTES).is_match(&job.draft.text) {
        arguments.extend(["-iquote".into(), job.workshop.home.clone().into()]);
    }
    arguments.push("solution.cpp".into());
    compiler.build(&arguments, job.workshop)
}

/// Finding the line of a crash takes ten times as long as the crash, so only a run for prints does it.
fn launch(workshop: &Workshop, prints: Prints) -> Command {
    let finds_lines = u8::from(prints != Prints::None);
    let mut command = workshop.command(workshop.program());
    command.env(
        "ASAN_OPTIONS",
        format!("{SANITIZER_OPTIONS}:symbolize={finds_lines}"),
    );
    command.env_remove("UBSAN_OPTIONS");
    command
}
