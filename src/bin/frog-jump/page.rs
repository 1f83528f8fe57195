//! The interactive page: `web/` and one river's data, joined into a single HTML file.

use anyhow::Result;
use frog_jump::River;
use frog_jump::present::words;
use serde_json::{Map, Value, json};

pub use frog_jump::present::river_data::{MOST_STONES, RiverData};

macro_rules! embed {
    ($folder:literal, $($name:literal),+ $(,)?) => {
        [$(($name, include_str!(concat!("../../../", $folder, "/", $name)))),+]
    };
}

const TEMPLATE: &str = include_str!("../../../web/index.html");
const STYLES: &[(&str, &str)] = &embed!("web/css", "theme.css", "page.css", "river.css", "panels.css");
const LISTINGS: &[(&str, &str)] =
    &embed!("listings", "frog_jump.py", "frog_jump.js", "FrogJump.java", "frog_jump.cpp", "frog_jump.rs");
const MODULES: &[(&str, &str)] = &embed!(
    "web/js",
    "address.js",
    "code-view.js",
    "dom.js",
    "editor.js",
    "frog.js",
    "game.js",
    "highlight.js",
    "keys.js",
    "layout.js",
    "main.js",
    "overview.js",
    "player.js",
    "river-view.js",
    "scenes.js",
    "server.js",
    "sweep.js",
    "table-view.js",
    "verdict-view.js",
    "words.js",
);

/// The page for one river, which needs no server.
pub fn standalone(river: &River) -> Result<String> {
    let data = RiverData::of(river)?;
    Ok(render(&data, json!({ "served": false, "text": data.text, "riverCount": 1 })))
}

/// The page that `serve` sends, with `rivers` in its box.
pub fn served(rivers: &[River]) -> Result<String> {
    let lines: Vec<String> = rivers.iter().map(|river| words::ranges(river.stones())).collect();
    let start = json!({ "served": true, "text": lines.join("\n"), "riverCount": rivers.len() });
    Ok(render(&RiverData::of(&rivers[0])?, start))
}

fn render(data: &RiverData, mut start: Value) -> String {
    start["river"] = json!(data);
    start["listings"] = LISTINGS.iter().map(|&(name, source)| (name.to_owned(), json!(source))).collect();
    TEMPLATE
        .replace("/* {{styles}} */", &STYLES.iter().map(|style| style.1).collect::<String>())
        .replace("{{canCross}}", &data.can_cross.to_string())
        .replace("{{verdict}}", &format!("{}: {}", data.word, data.sentence))
        .replace("{{modules}}", &script_text(&import_map()))
        .replace("{{start}}", &script_text(&start))
}

/// Browsers load no modules from `file://`, but they do from `data:` addresses. So the modules need no bundler.
fn import_map() -> Value {
    let entry = |&(name, source): &(&str, &str)| {
        let source = source.replace("from \"./", "from \"frog-jump/");
        let encoded = source.replace('%', "%25").replace('#', "%23").replace('?', "%3F").replace('\n', "%0A");
        (format!("frog-jump/{name}"), json!(format!("data:text/javascript;charset=utf-8,{encoded}")))
    };
    json!({ "imports": MODULES.iter().map(entry).collect::<Map<_, _>>() })
}

/// JSON that cannot end the script element that holds it.
fn script_text(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}
