//! What both the library and the page's scripts must know, written out as JavaScript.

use std::fs;

use anyhow::Result;
use frog_jump::check::{Event, MOST_SOURCE_BYTES, USUAL_MIB, languages};
use serde_json::json;

/// It is committed, so that the type checker and the tests need no build.
const MODULE: &str = "web/js/shared/facts.js";

pub fn write() -> Result<()> {
    let mut rows = String::new();
    for language in languages::ALL {
        let (key, title, endings) = (language.key, language.name, json!(language.extensions));
        rows += &format!("  {key}: {{ title: {title:?}, endings: {endings} }},\n");
    }
    let survived = Event::SURVIVED_KINDS;
    let module = format!(
        "\
// `cargo page` writes this file from the library. To change it, see `wasm/build_page/facts.rs`.

export const MOST_SOURCE_BYTES = {MOST_SOURCE_BYTES};
export const MEMORY_LIMIT_MIB = {USUAL_MIB};
export const SURVIVED_KINDS = {survived:?};

/** The usual ending is first. @type {{Record<string, {{title: string, endings: string[]}}>}} */
// prettier-ignore
export const JUDGE_LANGUAGES = {{
{rows}}};
"
    );
    Ok(fs::write(MODULE, module)?)
}
