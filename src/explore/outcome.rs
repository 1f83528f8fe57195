//! A river and how it ends, for the picture in a check's report or beside a mistake.

use serde::Serialize;
use serde_json::{Value, json};

use super::loaded::{Extent, GivenStones, LoadedRiver};
use crate::puzzle::text::reading::read;

#[derive(Serialize)]
struct StonesAndExtent {
    #[serde(flatten)]
    stones: GivenStones,
    #[serde(flatten)]
    extent: Extent,
}

/// `None` if the text holds no river that the page can draw.
pub fn of(text: &str) -> Option<Value> {
    let (river, _) = read(text, 0).ok()?;
    let loaded = LoadedRiver::new(&river);
    let river = StonesAndExtent {
        stones: loaded.stones(),
        extent: loaded.extent(),
    };
    Some(json!({ "river": river, "verdict": loaded.verdict(), "scene": loaded.ending() }))
}
