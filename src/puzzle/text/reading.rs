//! The text in the box, within the page's limits.

use serde::Serialize;

use crate::puzzle::text::snippet::Snippet;
use crate::puzzle::text::words::{counted, grouped};
use crate::{River, parse_rivers};

pub const MOST_STONES: usize = 5_000;
pub const LONGEST_TEXT: usize = 1 << 20;
pub const TEXT_TOO_LONG: &str = "the page takes up to 1 MiB of text: use frog-jump solve";

/// Why there is no river to show.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Refusal {
    pub problem: Box<Problem>,
    /// Known if the text was read, so that its other rivers can still be chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    river_count: Option<usize>,
}

#[derive(Serialize)]
pub struct Problem {
    pub message: String,
    #[serde(flatten)]
    place: Option<ErrorPlace>,
}

#[derive(Serialize)]
struct ErrorPlace {
    line: usize,
    column: usize,
    snippet: Option<Snippet>,
}

/// Every river of the text, which may be blank.
pub fn read_all(text: &str) -> Result<Vec<River>, Box<Problem>> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    rivers_in(text)
}

fn rivers_in(text: &str) -> Result<Vec<River>, Box<Problem>> {
    if text.len() > LONGEST_TEXT {
        return Err(Box::new(Problem {
            message: TEXT_TOO_LONG.to_owned(),
            place: None,
        }));
    }
    parse_rivers(text).map_err(|error| {
        let place = ErrorPlace {
            line: error.line(),
            column: error.column(),
            snippet: Snippet::of(&error, text),
        };
        Box::new(Problem {
            message: error.message(),
            place: Some(place),
        })
    })
}

/// The river at `index` of the text, and how many the text has.
pub fn read(text: &str, index: usize) -> Result<(River, usize), Refusal> {
    let rivers = rivers_in(text).map_err(|problem| Refusal {
        problem,
        river_count: None,
    })?;
    let message = match rivers.get(index) {
        Some(river) if river.stones().len() <= MOST_STONES => {
            return Ok((river.clone(), rivers.len()));
        }
        Some(river) => format!(
            "this river has {}, and the page draws up to {}: use frog-jump solve for the answer",
            counted(river.stones().len(), "stone"),
            grouped(MOST_STONES),
        ),
        None => "the text has no such river".to_owned(),
    };
    Err(Refusal {
        problem: Box::new(Problem {
            message,
            place: None,
        }),
        river_count: Some(rivers.len()),
    })
}
