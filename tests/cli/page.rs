//! The committed page is fresh and small, and passes the tests of `tests/page` where their tools are present.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::stamp::stamp;
use crate::support::{ROOT, has_tools};

fn built_page() -> String {
    fs::read_to_string(Path::new(ROOT).join("frog-jump.html")).unwrap()
}

/// The first of `names` on PATH, unless `variable` names another.
fn browser(variable: &str, names: &[&str]) -> Option<PathBuf> {
    std::env::var_os(variable)
        .map(PathBuf::from)
        .or_else(|| names.iter().find_map(|name| which::which(name).ok()))
}

fn chromium() -> Option<PathBuf> {
    browser(
        "CHROMIUM",
        &["chromium", "chromium-browser", "google-chrome"],
    )
}

fn run_in_node(what: &str, files: &[&str], browser: Option<PathBuf>) {
    let needs = [
        ("Node.js", which::which("node").is_ok()),
        (
            "the packages that `npm ci` installs",
            Path::new(ROOT)
                .join("node_modules/playwright-core")
                .exists(),
        ),
        ("that browser", browser.is_some()),
    ];
    if has_tools(what, needs.iter().find(|need| !need.1).map(|need| need.0)) {
        let status = Command::new("node")
            .args(["--test", "--test-reporter=spec"])
            .args(
                files
                    .iter()
                    .map(|file| format!("tests/page/{file}.test.js")),
            )
            .current_dir(ROOT)
            .env("FROG_JUMP", env!("CARGO_BIN_EXE_frog-jump"))
            .env("BROWSER_PATH", browser.unwrap())
            .status();
        assert!(status.unwrap().success());
    }
}

#[test]
fn the_built_page_is_fresh() {
    let is_fresh = built_page().contains(&stamp(Path::new(ROOT)).unwrap());
    assert!(
        is_fresh,
        "frog-jump.html is older than its sources: rebuild it with `cargo page`"
    );
}

#[test]
fn the_built_page_is_under_6500_kb() {
    assert!((100_000..6_500_000).contains(&built_page().len()));
}

#[test]
fn each_crate_in_the_page_has_its_notice() {
    let tree = Command::new(env!("CARGO"))
        .args(["tree", "--frozen", "--color", "never", "--prefix", "none"])
        .args(["--no-default-features", "--features", "page"])
        .args(["--target", "wasm32-unknown-unknown"])
        .args(["--edges", "normal,no-proc-macro", "--no-dedupe"])
        .current_dir(ROOT)
        .output()
        .unwrap();
    assert!(tree.status.success(), "{tree:?}");
    let tree = String::from_utf8(tree.stdout).unwrap();
    // The first line is this package.
    let crates: Vec<&str> = tree.lines().skip(1).collect();
    assert!(!crates.is_empty());

    let page = built_page();
    let (_, licences) = page.split_once(r#"id="licences">"#).unwrap();
    for name in crates {
        assert!(
            licences.contains(&format!("{name},")) || licences.contains(&format!("{name}:")),
            "the page has no notice for {name}: rebuild it with `cargo page`"
        );
    }
    assert!(licences.contains("Rust's standard library:"));
}

#[test]
fn the_model_without_a_browser() {
    run_in_node(
        "the page's model",
        &["model", "link-model", "meter", "guess-language"],
        Some(PathBuf::new()),
    );
}

#[test]
fn a_sample_in_chromium() {
    let files = ["links", "frame", "exercises"];
    run_in_node("a sample of the page in Chromium", &files, chromium());
}

#[test]
#[ignore = "slow: opens every screen in Chromium"]
fn the_screens_in_chromium() {
    let files = [
        "editing",
        "watching",
        "sharing",
        "input",
        "screens",
        "learn",
        "mistakes",
        "check-view",
        "hidden",
        "in-sight",
        "drafts",
        "editor",
        "old-browser",
    ];
    run_in_node("the page's screens in Chromium", &files, chromium());
}

#[test]
#[ignore = "slow: runs every language in Chromium"]
fn the_languages_in_chromium() {
    let files = ["runtimes", "scripts", "java", "class", "steps", "mend"];
    run_in_node("the page's languages in Chromium", &files, chromium());
}

#[test]
#[ignore = "slow: runs every language in Firefox"]
fn in_firefox() {
    run_in_node(
        "the page in Firefox",
        &["firefox"],
        browser("FIREFOX", &["firefox-esr", "firefox"]),
    );
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: runs the main paths in WebKit"]
fn in_webkit() {
    run_in_node(
        "the page in WebKit",
        &["webkit"],
        which::which("Xvfb")
            .and(which::which("WebKitWebDriver"))
            .ok(),
    );
}
