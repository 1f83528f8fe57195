//! What a C++ compiler can do. It is found by trying, as each one words a refusal in its own way.

use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;

use super::checks::{Checks, Maker};
use super::compiler::{self, Compiler};
use super::{TOOLS, launch};
use crate::check::hosts::native::workshop::Workshop;
use crate::check::source::Widening;
use crate::check::{Event, Prints};

const PROBE: &str = "frog_jump_probe.cpp";
/// It needs each kind of check, and exits with 0.
const PROBE_TEXT: &str =
    "int main(int one, char**) { int plain[2] = {}; return plain[one] + (new int[2]())[one]; }\n";
/// On some versions of macOS a sanitized program hangs before `main`. Each run then waits this long,
/// and a shorter wait would cost a busy machine its sanitizer.
const TIME_TO_START: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub struct Abilities {
    pub maker: Maker,
    pub checks: Checks,
    pub widening: Widening,
    /// To be linked in.
    pub libraries: &'static [&'static str],
}

/// Every file of a run has the same compiler, so it is tried only for the first.
pub fn of(compiler: &Path, workshop: &Workshop) -> Result<Abilities> {
    static FOUND: Mutex<Option<Abilities>> = Mutex::new(None);
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(abilities) = *found {
        return Ok(abilities);
    }
    workshop.write(PROBE, PROBE_TEXT)?;
    for (name, text) in TOOLS.driver {
        workshop.write(name, text)?;
    }
    let macros = predefined_macros(compiler, workshop)?;
    let is_clang = macros.contains("__clang__");
    let plain = Compiler {
        program: compiler,
        maker: if is_clang { Maker::Clang } else { Maker::Gcc },
        checks: Checks::Nothing,
        libraries: &[],
    };
    let abilities = Abilities {
        maker: plain.maker,
        checks: best_checks(plain, workshop)?,
        widening: widening_for(&macros),
        libraries: libraries_for(&macros, plain, workshop)?,
    };
    *found = Some(abilities);
    Ok(abilities)
}

/// Lines such as `#define __SIZEOF_LONG__ 8`.
fn predefined_macros(compiler: &Path, workshop: &Workshop) -> Result<String> {
    let mut command = workshop.command(compiler);
    command.args(["-dM", "-E", PROBE]);
    Ok(compiler::run(&mut command, workshop)?.output)
}

fn widening_for(macros: &str) -> Widening {
    if macros.contains("__SIZEOF_SIZE_T__ 4") {
        Widening::LongAndSize
    } else if macros.contains("__SIZEOF_LONG__ 4") {
        Widening::Long
    } else {
        Widening::FastTypes
    }
}

/// On MinGW, a part of `std::print` is in a library of its own, which older versions lack.
fn libraries_for(
    macros: &str,
    plain: Compiler,
    workshop: &Workshop,
) -> Result<&'static [&'static str]> {
    let libraries: &[&str] = &["-lstdc++exp"];
    let has_it =
        macros.contains("__MINGW32__") && builds(Compiler { libraries, ..plain }, workshop)?;
    Ok(if has_it { libraries } else { &[] })
}

fn best_checks(plain: Compiler, workshop: &Workshop) -> Result<Checks> {
    let builds_with = |checks| builds(Compiler { checks, ..plain }, workshop);
    if builds_with(Checks::Sanitizer)? && starts(workshop)? {
        return Ok(Checks::Sanitizer);
    }
    for checks in Checks::WITHOUT_A_LIBRARY {
        if builds_with(checks)? {
            return Ok(checks);
        }
    }
    Ok(Checks::Nothing)
}

fn builds(compiler: Compiler, workshop: &Workshop) -> Result<bool> {
    let arguments = ["-w", "-std=c++2a", PROBE].map(Into::into);
    Ok(compiler.build(&arguments, workshop)?.succeeded)
}

fn starts(workshop: &Workshop) -> Result<bool> {
    let mut process = workshop.start(&mut launch(workshop, Prints::None), 0)?;
    let event = process.wait(TIME_TO_START)?.event;
    Ok(matches!(event, Event::Exit(status) if status == "0"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_types_that_are_narrow_are_widened() {
        for (long, size, widening) in [
            (8, 8, Widening::FastTypes),
            (4, 8, Widening::Long),
            (4, 4, Widening::LongAndSize),
        ] {
            let macros =
                format!("#define __SIZEOF_LONG__ {long}\n#define __SIZEOF_SIZE_T__ {size}");
            assert!(widening_for(&macros) == widening, "{macros}");
        }
    }
}
