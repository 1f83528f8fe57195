//! The licence notices of all that is built into the page: libraries from npm, and crates.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::TARGET;

const ADVICE: &str = "the page needs cargo-bundle-licenses: get it with `cargo install --locked cargo-bundle-licenses`";
/// What cargo-bundle-licenses gives in place of a text that a crate does not ship.
const NO_TEXT: &str = "NOT FOUND";
/// Cargo does not list it as a dependency, so the tool does not see it.
const STANDARD_LIBRARY: &str = "
Rust's standard library:

Copyright (c) The Rust Project Contributors. It is used under the MIT licence, whose terms are above.
The notices of its parts come with Rust, in share/doc/rust/COPYRIGHT-library.html.
";

/// What cargo-bundle-licenses prints.
#[derive(Deserialize)]
struct Bundle {
    third_party_libraries: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    package_name: String,
    package_version: String,
    licenses: Vec<Licence>,
}

#[derive(Deserialize)]
struct Licence {
    text: String,
}

/// For each different notice, the libraries that it is for.
type Notices = BTreeMap<String, Vec<String>>;

/// Each different notice, under the names of its libraries.
pub fn licences(npm_libraries: &BTreeSet<String>) -> Result<String> {
    let mut notices = Notices::new();
    add_npm_libraries(&mut notices, npm_libraries)?;
    add_crates(&mut notices)?;

    let mut licences = String::new();
    for (text, libraries) in notices {
        licences += &format!("\n{}:\n\n{text}\n", libraries.join(", "));
    }
    Ok(licences + STANDARD_LIBRARY)
}

fn add(notices: &mut Notices, library: &str, text: &str) {
    let libraries = notices.entry(text.trim().to_owned()).or_default();
    libraries.push(library.to_owned());
}

fn add_npm_libraries(notices: &mut Notices, libraries: &BTreeSet<String>) -> Result<()> {
    for library in libraries {
        let files = ["LICENSE", "LICENSE-MIT"].map(|name| format!("node_modules/{library}/{name}"));
        let text = files.iter().find_map(|file| fs::read_to_string(file).ok());
        let text = text.with_context(|| format!("found no licence for {library}"))?;
        add(notices, library, &text);
    }
    Ok(())
}

fn add_crates(notices: &mut Notices) -> Result<()> {
    // Where a crate offers a choice, MIT is the shortest.
    let bundle = cargo("bundle-licenses --format json --prefer MIT").context(ADVICE)?;
    let bundle: Bundle = serde_json::from_str(&bundle)?;
    // The tool also lists the command's crates. Cargo knows which are linked into the page.
    let linked = cargo(&format!(
        "tree --locked --no-default-features --features page --target {TARGET} \
         --edges normal,no-proc-macro --prefix none"
    ))?;

    for found in bundle.third_party_libraries {
        let library = format!("{} v{}", found.package_name, found.package_version);
        if !linked
            .lines()
            .any(|line| line == library || line == format!("{library} (*)"))
        {
            continue;
        }
        for Licence { text } in found.licenses {
            ensure!(text != NO_TEXT, "found no licence for {library}");
            add(notices, &library, &text);
        }
    }
    Ok(())
}

/// What Cargo prints when it is run with these arguments.
fn cargo(arguments: &str) -> Result<String> {
    let output = Command::new(env!("CARGO"))
        .args(arguments.split(' '))
        .env("CARGO_TERM_COLOR", "never")
        .output()?;
    ensure!(
        output.status.success(),
        "`cargo {arguments}` failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}
