//! C++, built as LeetCode does: C++23, the standard headers included, and AddressSanitizer.

pub(super) mod shape;

use std::collections::HashSet;
use std::process::Command;

use anyhow::{Result, bail, ensure};

use crate::run::language::{Build, Job, Language, NEVER, Toolchain, complaint, gist};
use crate::run::source::{Source, pattern};
use crate::run::workshop::Workshop;

pub static CPP: Language = Language {
    name: "C++",
    key: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    how_to_get: "get a current g++: `apt install g++`, on macOS `xcode-select --install`, or on Windows from msys2.org",
    listing: include_str!("../../../../listings/frog_jump.cpp"),
    // The sanitizer keeps a guard beside each allocation.
    overhead_mib: 128,
    greatest_position: i32::MAX as u64,
    find_toolchain,
    build,
    too_new: &[(
        NEVER,
        concat!(
            r"error: [^\n]*(?:\b(?:format|print|println|flat_(?:map|set)|mdspan|generator|fold_left\w*|enumerate|zip\w*|adjacent\w*|pairwise",
            r"|slide|chunk\w*|cartesian_product|(?:append|insert|assign)_range|__gcd|__lg|_Find_\w+|__gnu_\w+)['’] (?:was not|is not|has not|in |does not|; did|$)",
            r"|(?:identifier|named) ['‘](?:format|print|println|flat_(?:map|set)|__gcd|__lg|_Find_\w+|__gnu_\w+|ranges|views)['’]",
            r"|['‘]\w+['’] is not a member of ['‘]std::(?:ranges|views)|in namespace 'std::(?:ranges|views)|Must be unsigned|is_signed<)",
            r"|(?s:error.*\n)[^\n]*[(,] *this (?:const )?auto\b",
        ),
    )],
    own_check: None,
    old_dialect: None,
};

const ALWAYS: &str = "-O1 -w -fwrapv -fno-access-control -pthread -DONLINE_JUDGE";
/// GNU's library checks its indexes for the first of these, and LLVM's and Apple's for the second.
const CHECKED_LIBRARY: [&str; 2] = [
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
const WITH_SANITIZER: &str = "-g1 -fsanitize=address,bounds,return -fno-sanitize-recover=all";
/// These need no library at run time, and not every compiler has one.
const WITH_TRAPS: &str = "-fsanitize=bounds,return -fsanitize-undefined-trap-on-error";
/// Only faults of memory count, and the sanitizer's own needs are kept small.
const SANITIZER: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_stack_use_after_return=0:\
                         handle_abort=1:handle_sigill=1:handle_sigtrap=1:abort_on_error=0:quarantine_size_mb=8:malloc_context_size=0:\
                         print_legend=0:verify_asan_link_order=0:allow_addr2line=1";

/// The first way to build is the quickest that most files need. Each other is tried if a complaint asks for it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Way {
    standard: &'static str,
    has_sanitizer: bool,
    has_all_headers: bool,
    uses_namespace: bool,
}

fn find_toolchain(language: &Language, workshop: &Workshop) -> Result<Toolchain> {
    let (program, version, output) = language
        .first_that_runs(&["g++", "clang++", "c++"], |compiler| {
            workshop.run(workshop.command(compiler).arg("--version"))
        })?;
    let label = format!(
        "C++, {} {}",
        if output.contains("clang") {
            "Clang"
        } else {
            "GCC"
        },
        version.0
    );
    Ok(Toolchain {
        program,
        version,
        label,
    })
}

fn build(job: &Job) -> Result<Build> {
    let mut source = shape::read(job.text);
    hide_dead_branches(&mut source, job)?;
    let fitted = shape::fit(source, job.wanted)?;
    job.workshop.write("solution.cpp", &fitted.source)?;
    job.workshop.write("named.h", &fitted.headers)?;
    job.workshop
        .write("driver.cpp", include_str!("driver.cpp"))?;
    job.workshop.write("headers.h", include_str!("headers.h"))?;

    let mut way = Way {
        standard: "-std=c++2b",
        has_sanitizer: true,
        has_all_headers: false,
        uses_namespace: true,
    };
    let complaint = loop {
        let compiled = job.workshop.run(&mut way.command(job))?;
        let says = |sign: &str| pattern(sign).is_match(&compiled.output);
        // The driver can be told to stop at once, which shows whether the sanitizer can start here.
        let starts = || {
            job.workshop
                .run(program(job.workshop, false).env("FROG_JUMP_STOP", "1"))
                .is_ok_and(|ran| ran.succeeded)
        };
        if compiled.succeeded && (!way.has_sanitizer || starts()) {
            return Ok(Build::Ready(Box::new(program), Some(fitted.choice)));
        }
        let next = match () {
            _ if compiled.succeeded || says(r"(?i)asan|ubsan|fsanitize") => Way {
                has_sanitizer: false,
                ..way
            },
            _ if says(r"c\+\+2b") => Way {
                standard: "-std=c++2a",
                ..way
            },
            _ if says("reference to .* is ambiguous") && job.text.contains("#include") => Way {
                uses_namespace: false,
                has_all_headers: true,
                ..way
            },
            _ => Way {
                has_all_headers: true,
                ..way
            },
        };
        if std::mem::replace(&mut way, next) == next {
            break complaint(&compiled.output);
        }
    };

    ensure!(
        !gist(&complaint).starts_with("the call:"),
        "{} cannot be called with a vector of the stones alone ({})",
        fitted.choice.name,
        gist(&complaint)
    );
    let unknown_name = pattern(
        r"not declared|not been declared|undeclared|not name a|not a member|no member|no template|unknown type|incomplete|undefined template|not a namespace",
    );
    if let Some(header) = pattern(r"FROG_JUMP_LACKS_HEADER (\S+)")
        .captures(&preprocessed(&fitted.header_probe, job)?.unwrap_or_default())
        && unknown_name.is_match(&complaint)
    {
        bail!(
            "it includes {}, which is not here ({}). Put that beside it, or copy what it uses into the file",
            &header[1],
            gist(&complaint)
        );
    }
    Ok(Build::Refused(complaint))
}

impl Way {
    fn command(self, job: &Job) -> Command {
        let mut command = compiler(job);
        let checks = if self.has_sanitizer {
            WITH_SANITIZER
        } else {
            WITH_TRAPS
        };
        command
            .arg(self.standard)
            .args(ALWAYS.split(' '))
            .args(CHECKED_LIBRARY)
            .args(checks.split(' '));
        command
            .args(self.has_all_headers.then_some("-DFROG_JUMP_ALL_HEADERS"))
            .args(self.uses_namespace.then_some("-DFROG_JUMP_USES_STD"));
        command
            .arg("-o")
            .arg(job.workshop.program())
            .arg("driver.cpp");
        command
    }
}

/// Its complaints are read, so they must be in English.
fn compiler(job: &Job) -> Command {
    let mut command = job.workshop.command(&job.toolchain.program);
    command
        .env("LC_ALL", "C")
        .arg("-iquote")
        .arg(&job.workshop.home);
    command
}

/// Finding the line of a crash takes ten times as long as the crash, so it is done only when asked.
fn program(workshop: &Workshop, explains: bool) -> Command {
    let mut command = workshop.command(workshop.program());
    command
        .env(
            "ASAN_OPTIONS",
            format!("{SANITIZER}:symbolize={}", u8::from(explains)),
        )
        .env_remove("UBSAN_OPTIONS");
    command
}

/// Asks the preprocessor which lines an `#if` leaves in.
fn hide_dead_branches(source: &mut Source, job: &Job) -> Result<()> {
    if let Some(probe) = shape::branch_probe(source)
        && let Some(survivors) = preprocessed(&probe, job)?
    {
        let live: HashSet<usize> = survivors
            .lines()
            .filter_map(|line| line.trim().parse().ok())
            .collect();
        source.keep_lines(|number| live.contains(&number));
    }
    Ok(())
}

fn preprocessed(text: &str, job: &Job) -> Result<Option<String>> {
    job.workshop.write("probe.cpp", text)?;
    let finished = job.workshop.run(compiler(job).args([
        "-E",
        "-P",
        "-w",
        "-std=c++2a",
        "-DONLINE_JUDGE",
        "probe.cpp",
    ]))?;
    Ok(finished.succeeded.then_some(finished.output))
}
