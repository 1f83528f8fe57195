//! All that the page knows of the puzzle. It sends a [`ExploreRequest`] as JSON, and draws the reply.
//!
//! `web/js/shared/engine/types.js` describes the other side.

mod counts;
mod editing;
mod game;
mod loaded;
pub mod mistakes;
mod obstacle;
pub mod opening;
mod outcome;
mod question;
mod scene;
mod search;
mod search_scenes;
mod sweep_scenes;
#[cfg(test)]
mod tests;
mod tree;

use loaded::LoadedRiver;
use opening::Opening;
use question::Question;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::puzzle::text::{reading, words};
use crate::{Family, River};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum ExploreRequest {
    /// Makes a river of the text the current one, if it can.
    Read {
        text: String,
        index: usize,
    },
    Toggle {
        text: String,
        index: usize,
        position: u64,
    },
    Random {
        seed: u64,
    },
    Save {
        page: String,
        opening: Opening,
    },
    Ask(Question),
    /// Every river of the text, as a link holds it.
    Rivers {
        text: String,
    },
    /// How the river of the text ends. The current river stays as it is.
    Outcome {
        text: String,
    },
}

/// The page's side of the conversation has one of these.
#[derive(Default)]
pub struct Session {
    current: Option<LoadedRiver>,
}

impl Session {
    /// A request that makes no sense gets `null`.
    pub fn answer(&mut self, request: &[u8]) -> String {
        let reply = serde_json::from_slice(request)
            .ok()
            .and_then(|request| self.reply(request));
        reply.unwrap_or_default().to_string()
    }

    fn reply(&mut self, request: ExploreRequest) -> Option<Value> {
        Some(match request {
            ExploreRequest::Read { text, index } => match reading::read(&text, index) {
                Ok((river, river_count)) => {
                    let loaded = self.current.insert(LoadedRiver::new(&river));
                    json!({ "river": loaded.stones(), "riverCount": river_count })
                }
                Err(refusal) => json!(refusal),
            },
            ExploreRequest::Toggle {
                text,
                index,
                position,
            } => json!(editing::toggle(&text, index, position)?),
            ExploreRequest::Random { seed } => json!(random_river(seed)?),
            ExploreRequest::Save { page, opening } => json!(opening.fill(&page).ok()?),
            ExploreRequest::Ask(question) => question.reply(self.current.as_mut()?),
            ExploreRequest::Rivers { text } => {
                let rivers = reading::read_all(&text).ok()?;
                let texts = rivers.iter().map(|river| words::ranges(river.stones()));
                json!(texts.collect::<Vec<_>>())
            }
            ExploreRequest::Outcome { text } => outcome::of(&text)?,
        })
    }
}

/// A small river with either verdict.
fn random_river(seed: u64) -> Option<String> {
    let family = Family::named(if seed.is_multiple_of(2) {
        "planted"
    } else {
        "near-miss"
    })?;
    let river: River = family.river(9 + (seed % 5) as usize, seed).ok()?;
    Some(words::ranges(river.stones()))
}
