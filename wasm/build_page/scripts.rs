//! Bundles the page's scripts and styles with esbuild, and notes which libraries are in them.

use std::collections::BTreeSet;
use std::fs;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const ADVICE: &str = "the page needs esbuild on PATH: get it with `npm install --global esbuild`";
/// The oldest browsers that the page runs in. `web/index.html` names them to any that is older.
const BROWSERS: &str = "chrome112,firefox114,safari16.4";
/// Where esbuild lists the files that went into a bundle.
const LIST_OF_INPUTS: &str = "target/page/inputs.json";

#[derive(Default)]
pub struct Bundler {
    /// The packages of `node_modules` that are in any bundle so far.
    pub libraries: BTreeSet<String>,
}

impl Bundler {
    /// A style sheet, or a module.
    pub fn bundle(&mut self, entry: &str) -> Result<String> {
        self.run(entry, &["--format=esm"])
    }

    /// A classic script, which sets the variable `global` to its exports.
    pub fn bundle_as(&mut self, global: &str, entry: &str) -> Result<String> {
        self.run(
            entry,
            &["--format=iife", &format!("--global-name={global}")],
        )
    }

    fn run(&mut self, entry: &str, options: &[&str]) -> Result<String> {
        let bundle = format!(
            "target/page/bundle.{}",
            entry.rsplit('.').next().unwrap_or_default()
        );
        let mut esbuild = Command::new(which::which("esbuild").context(ADVICE)?);
        esbuild
            .args([
                entry,
                "--bundle",
                "--minify",
                "--charset=utf8",
                "--log-level=warning",
            ])
            .args(options);
        esbuild
            .arg(format!("--target={BROWSERS}"))
            .arg(format!("--outfile={bundle}"))
            .arg(format!("--metafile={LIST_OF_INPUTS}"));
        let status = esbuild.stdin(Stdio::null()).status()?;
        ensure!(
            status.success(),
            "esbuild could not bundle {entry}. Has `npm ci` been run?"
        );

        let list: Value = serde_json::from_str(&fs::read_to_string(LIST_OF_INPUTS)?)?;
        let inputs = list["inputs"]
            .as_object()
            .context("esbuild listed no inputs")?;
        self.libraries
            .extend(inputs.keys().filter_map(|path| library_of(path)));
        Ok(fs::read_to_string(bundle)?)
    }
}

/// The `@lezer/cpp` of `node_modules/@lezer/cpp/dist/index.js`.
fn library_of(path: &str) -> Option<String> {
    let (_, inside) = path.rsplit_once("node_modules/")?;
    let parts_of_name = if inside.starts_with('@') { 2 } else { 1 };
    let parts: Vec<&str> = inside.split('/').take(parts_of_name).collect();
    Some(parts.join("/"))
}
