//! Runs the browser tests of `tests/page`, where their tools are present.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use frog_jump::Family;
use serde_json::{Value, json};

use crate::support::{ROOT, has_tools, one_at_a_time};

fn chromium() -> Option<PathBuf> {
    let on_path =
        || ["chromium", "chromium-browser", "google-chrome"].iter().find_map(|name| which::which(name).ok());
    std::env::var_os("CHROMIUM").map(PathBuf::from).or_else(on_path)
}

/// The library's own steps, which the page must find again from the table alone.
fn traces() -> Value {
    let trace = |name| {
        let river = Family::named(name).unwrap().river(14, 3).unwrap();
        let steps = river
            .trace()
            .map(|step| json!([step.stone, step.arrival, step.jump, format!("{:?}", step.outcome)]));
        (river.to_string(), steps.collect::<Vec<_>>())
    };
    json!(BTreeMap::from(["solid", "planted", "trap"].map(trace)))
}

#[test]
fn the_page_in_a_browser() {
    let tools = [
        ("Node.js", which::which("node").is_ok()),
        ("Chromium", chromium().is_some()),
        (
            "the packages that `npm ci` installs",
            Path::new(ROOT).join("node_modules/playwright-core").exists(),
        ),
    ];
    if has_tools("the browser tests", tools.iter().find(|tool| !tool.1).map(|tool| tool.0)) {
        let _turn = one_at_a_time();
        let status = Command::new("node")
            .args(["--test", "--test-reporter=spec", "tests/page/page.test.js"])
            .current_dir(ROOT)
            .env("FROG_JUMP", env!("CARGO_BIN_EXE_frog-jump"))
            .env("CHROMIUM", chromium().unwrap())
            .env("TRACES", traces().to_string())
            .status();
        assert!(status.unwrap().success());
    }
}
