//! A river and how it ends, for the picture in a check's report or beside a mistake.

use serde::Serialize;

use super::loaded::{Loaded, Summary, Verdict};
use super::scene::Scene;
use crate::puzzle::text::reading::read;

#[derive(Serialize)]
pub struct Outcome {
    river: Summary,
    verdict: Verdict,
    scene: Scene,
}

/// `None` if the text holds no river that the page can draw.
pub fn of(text: &str) -> Option<Outcome> {
    let (river, _) = read(text, 0).ok()?;
    let loaded = Loaded::new(&river);
    Some(Outcome {
        river: loaded.summary(),
        verdict: loaded.verdict(),
        scene: loaded.ending(),
    })
}
