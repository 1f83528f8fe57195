//! `cargo page`: builds `frog-jump.html` from `web/`, the listings, the library as WebAssembly, and a JDK.

mod facts;
mod java;
mod licences;
mod scripts;
#[path = "../stamp.rs"]
mod stamp;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use frog_jump::explore::mistakes;
use frog_jump::explore::opening::Opening;
use java::Jdk;
use scripts::Bundler;
use serde_json::{Map, Value, json};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const TARGET: &str = "wasm32-unknown-unknown";
const FIRST_RIVER: &str = "0,1,3,5,6,8,12,17";
const METHODS: [(&str, &str); 3] = [
    ("recursion", "listings/recursion"),
    ("memo", "listings/memo"),
    ("sweep", "listings"),
];
const LISTINGS: [(&str, &str); 5] = [
    ("python", "frog_jump.py"),
    ("javascript", "frog_jump.js"),
    ("java", "FrogJump.java"),
    ("cpp", "frog_jump.cpp"),
    ("rust", "frog_jump.rs"),
];

/// The files of `web/js/runtimes/workers` that a worker starts from.
const WORKERS: [&str; 8] = [
    "compiler", "cpp", "java", "javac", "judge", "python", "script", "sucrase",
];

fn main() -> Result<()> {
    env::set_current_dir(ROOT)?;
    let jdk = Jdk::find()?;
    let content = json!({ "listings": listings()?, "mistakes": mistakes::for_the_page() });
    facts::write()?;
    build_webassembly()?;
    let mut bundler = Bundler::default();
    let parts = [
        ("<!--explore-->", screen("explore")?),
        ("<!--learn-->", screen("learn")?),
        ("<!--mistakes-->", screen("mistakes")?),
        ("<!--check-->", screen("check")?),
        ("<!--stamp-->", stamp::stamp(Path::new(ROOT))?),
        ("/*styles*/", bundler.bundle("web/css/all.css")?),
        ("/*old-browser*/", fs::read_to_string("web/old-browser.js")?),
        ("{{content}}", content.to_string().replace('<', "\\u003c")),
        ("{{engine}}", BASE64_STANDARD.encode(webassembly("engine")?)),
        ("/*script*/", bundler.bundle("web/js/main.js")?),
        ("<!--packed-->", parts_for_check(&mut bundler, &jdk)?),
    ];
    let mut page = fs::read_to_string("web/index.html")?;
    for (place, part) in parts {
        ensure!(page.contains(place), "web/index.html has no {place}");
        page = page.replacen(place, &part, 1);
    }
    let page = Opening::on(&[FIRST_RIVER.parse()?])
        .fill(&page)
        .map_err(|message| anyhow!(message))?;
    fs::write("frog-jump.html", &page)?;
    println!("Wrote frog-jump.html, {} KB", page.len() / 1_000);
    Ok(())
}

fn screen(name: &str) -> Result<String> {
    Ok(fs::read_to_string(format!("web/screens/{name}.html"))?)
}

fn listings() -> Result<Value> {
    let mut listings = Map::new();
    for (method, folder) in METHODS {
        for (language, file) in LISTINGS {
            listings.insert(
                format!("{method} {language}"),
                fs::read_to_string(format!("{folder}/{file}"))?.into(),
            );
        }
    }
    Ok(listings.into())
}

/// They are gzipped, and the page unpacks them when Check is first used.
fn parts_for_check(bundler: &mut Bundler, jdk: &Jdk) -> Result<String> {
    let mut workers = Map::new();
    for name in WORKERS {
        let entry = format!("web/js/runtimes/workers/{name}.js");
        workers.insert(
            name.to_owned(),
            bundler.bundle_as("frogJumpWorker", &entry)?.into(),
        );
    }
    let code = bundler.bundle_as("frogJumpCheck", "web/js/check/main.js")?;
    let elements = [
        packed("check-code", code.as_bytes())?,
        packed("workers", Value::from(workers).to_string().as_bytes())?,
        packed("judge", &webassembly("judge")?)?,
        // By far the largest part comes after the others, so that on a slow line only Java waits for it.
        element("java-classes", &jdk.gzipped_classes()?),
        format!(
            "<script type=\"text/plain\" id=\"licences\">{}{}</script>",
            licences::licences(&bundler.libraries)?,
            jdk.notice()?
        ),
    ];
    Ok(elements.join("\n"))
}

/// Zopfli is slow, but saves some 4% on gzip's best, and the page is near its limit.
fn packed(id: &str, bytes: &[u8]) -> Result<String> {
    let options = zopfli::Options {
        iteration_count: NonZero::<u64>::MIN,
        ..zopfli::Options::default()
    };
    let mut gzipped = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut gzipped)?;
    Ok(element(id, &gzipped))
}

fn element(id: &str, gzipped: &[u8]) -> String {
    let text = BASE64_STANDARD.encode(gzipped);
    format!(r#"<script type="application/octet-stream" id="{id}">{text}</script>"#)
}

fn build_webassembly() -> Result<()> {
    // Messages for panics name their source files, and the page must not hold this machine's paths.
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = fs::read_dir(
        cargo_home
            .context("cannot find Cargo's home")?
            .join("registry/src"),
    )?;
    let mut flags = vec![format!("--remap-path-prefix={ROOT}=.")];
    for registry in registries {
        flags.push(format!(
            "--remap-path-prefix={}=crates",
            registry?.path().display()
        ));
    }
    let status = Command::new(env!("CARGO"))
        .args([
            "build",
            "--locked",
            "--example",
            "engine",
            "--example",
            "judge",
        ])
        .args(["--no-default-features", "--features", "page"])
        .args([
            "--profile",
            "page",
            "--target",
            TARGET,
            "--target-dir",
            "target/page",
        ])
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .status()?;
    ensure!(
        status.success(),
        "the engine did not build. It needs `rustup target add {TARGET}`"
    );
    Ok(())
}

fn webassembly(name: &str) -> Result<Vec<u8>> {
    Ok(fs::read(format!(
        "target/page/{TARGET}/page/examples/{name}.wasm"
    ))?)
}
