//! The languages that the judge runs: a row each. `drivers/README.md` has the other half.

use std::path::Path;

use super::shapes::{self, Adapted};

pub struct Language {
    pub name: &'static str,
    /// How a report names what ran it. `{version}` comes from the `version` command.
    pub toolchain: &'static str,
    /// The name in JSON.
    pub key: &'static str,
    /// The solution's copy is `solution.` and the first of these.
    pub extensions: &'static [&'static str],
    pub drivers: &'static [(&'static str, &'static str)],
    /// Makes a file as people keep it fit the driver. `None` if it has no function to call.
    pub adapt: fn(&str) -> Option<Adapted>,
    /// Commands are words. `a|b` is the first of two programs on PATH, and `NAME=value` before it
    /// sets a variable. `{memory}` is the limit in MiB, and `{young}` an eighth of it.
    pub version: &'static str,
    pub compile: Option<&'static str>,
    /// A slower build that says on which line it crashed.
    pub compile_to_trace: Option<&'static str>,
    pub run: &'static str,
    pub how_to_get: &'static str,
    /// What the runtime needs beside the solution's own memory.
    pub overhead_mib: u64,
    pub greatest_position: u64,
}

macro_rules! driver {
    ($name:literal) => {
        ($name, include_str!(concat!("../../../../drivers/", $name)))
    };
}

const INT: u64 = i32::MAX as u64;

pub const LANGUAGES: &[Language] = &[
    Language {
        name: "Python",
        toolchain: "Python {version}",
        key: "python",
        extensions: &["py", "py3", "python3"],
        drivers: &[driver!("driver.py")],
        adapt: shapes::as_it_is,
        version: "python3|python --version",
        compile: None,
        compile_to_trace: None,
        run: "PYTHONHASHSEED=0 PYTHONUTF8=1 python3|python -B -u -W ignore driver.py",
        how_to_get: "get Python 3 from python.org, or `apt install python3`",
        overhead_mib: 16,
        greatest_position: u64::MAX,
    },
    Language {
        name: "JavaScript",
        toolchain: "JavaScript, Node.js {version}",
        key: "javascript",
        extensions: &["js", "mjs", "cjs"],
        drivers: &[driver!("driver.cjs")],
        adapt: shapes::script,
        version: "node|nodejs --version",
        compile: None,
        compile_to_trace: None,
        run: "node|nodejs --stack-size=3900 --max-old-space-size={memory} driver.cjs solution.js",
        how_to_get: "get Node.js from nodejs.org, or `apt install nodejs`",
        overhead_mib: 128,
        greatest_position: u64::MAX,
    },
    Language {
        name: "TypeScript",
        toolchain: "TypeScript, Node.js {version}",
        key: "typescript",
        extensions: &["ts", "mts", "cts"],
        drivers: &[driver!("driver.cjs")],
        adapt: shapes::script,
        version: "node|nodejs --version",
        compile: None,
        compile_to_trace: None,
        run: "node|nodejs --stack-size=3900 --max-old-space-size={memory} driver.cjs solution.ts",
        how_to_get: "get Node.js 22.13 or later from nodejs.org",
        overhead_mib: 128,
        greatest_position: u64::MAX,
    },
    Language {
        name: "Java",
        toolchain: "Java {version}",
        key: "java",
        extensions: &["java"],
        drivers: &[driver!("FrogJumpDriver.java"), driver!("Pair.java")],
        adapt: shapes::java,
        version: "javac -J-XX:-UsePerfData -version",
        compile: Some(
            "javac -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none \
             -nowarn -Xmaxerrs 3 -cp temporary -d . solution.java FrogJumpDriver.java Pair.java",
        ),
        compile_to_trace: None,
        run: "java -XX:-UsePerfData -XX:+UseSerialGC -XX:-OmitStackTraceInFastThrow -Xmx{memory}m -Xmn{young}m \
              -Dfile.encoding=UTF-8 -cp . FrogJumpDriver",
        how_to_get: "get a JDK, 11 or later, from adoptium.net, or `apt install default-jdk`",
        overhead_mib: 160,
        greatest_position: INT,
    },
    Language {
        name: "C++",
        toolchain: "C++20",
        key: "cpp",
        extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
        drivers: &[driver!("driver.cpp")],
        adapt: shapes::cpp,
        version: "g++|clang++|c++ --version",
        compile: Some(
            "g++|clang++|c++ -std=c++2a -O1 -w -fwrapv -fno-access-control -D_GLIBCXX_ASSERTIONS -pthread \
             -fsanitize=bounds,return -fsanitize-undefined-trap-on-error -iquote {folder} -o program driver.cpp",
        ),
        compile_to_trace: Some(
            "g++|clang++|c++ -std=c++2a -g -w -fwrapv -fno-access-control -D_GLIBCXX_ASSERTIONS -pthread \
             -fsanitize=address,bounds,return -fno-sanitize-recover=all -iquote {folder} -o program driver.cpp",
        ),
        run: "ASAN_OPTIONS=handle_abort=1:detect_leaks=0:print_legend=0 ./program",
        how_to_get: "`apt install g++`, or on macOS `xcode-select --install`",
        overhead_mib: 8,
        greatest_position: INT,
    },
    Language {
        name: "Rust",
        toolchain: "Rust {version}",
        key: "rust",
        extensions: &["rs"],
        drivers: &[driver!("driver.rs")],
        adapt: shapes::rust,
        version: "rustc --version",
        compile: Some(
            "rustc --edition 2021 -C opt-level=2 -C overflow-checks=on --cap-lints allow --error-format short \
             -o program solution.rs",
        ),
        compile_to_trace: None,
        run: "./program",
        how_to_get: "get Rust from rustup.rs",
        overhead_mib: 8,
        greatest_position: INT,
    },
    Language {
        name: "Go",
        toolchain: "Go {version}",
        key: "go",
        extensions: &["go"],
        drivers: &[driver!("driver.go")],
        adapt: shapes::go,
        version: "GOTOOLCHAIN=local go version",
        compile: Some(
            "GOTOOLCHAIN=local GOFLAGS= GOWORK=off CGO_ENABLED=0 go build -o program driver.go solution.go",
        ),
        compile_to_trace: None,
        run: "GOMEMLIMIT={memory}MiB ./program",
        how_to_get: "get Go, 1.19 or later, from go.dev, or `apt install golang-go`",
        overhead_mib: 48,
        greatest_position: u64::MAX,
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    pub fn source_name(&self) -> String {
        format!("solution.{}", self.extensions[0])
    }
}
