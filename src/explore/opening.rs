//! What a copy of the page starts on. `serve`, `explain --html` and Save all fill in the same region.

use serde::Deserialize;
use serde_json::json;

use super::editing::one_a_line;
use super::game::Turn;
use super::loaded::{LoadedRiver, Method, Moment, VerdictText};
use crate::River;
use crate::puzzle::text::reading::read;
use crate::puzzle::text::words::ranges;

const REGION: [&str; 2] = ["<!--opening-->", "<!--/opening-->"];

#[derive(Deserialize)]
pub struct Opening {
    /// What the box holds, and which of its rivers is shown.
    text: String,
    index: usize,
    /// The keys of a link, for the rest of the state.
    link: String,
    /// The rivers whose answers have been shown, if the link hides the others.
    revealed: Vec<String>,
    /// Whether the answer of the river on show is hidden.
    hidden: bool,
}

impl Opening {
    pub fn on(rivers: &[River]) -> Self {
        Self {
            text: one_a_line(rivers),
            index: 0,
            link: String::new(),
            revealed: Vec::new(),
            hidden: false,
        }
    }

    /// The page with this opening in place of its own.
    ///
    /// The verdict and the first scene are worked out here, for a reader that runs no WebAssembly or no script.
    pub fn fill(&self, page: &str) -> Result<String, String> {
        let (river, _) = read(&self.text, self.index).map_err(|refusal| refusal.problem.message)?;
        let mut loaded = LoadedRiver::new(&river);
        let start = Moment {
            method: Method::Sweep,
            step: 0,
            by_stone: false,
        };
        let mut data = json!({
            "text": self.text, "index": self.index, "link": self.link, "revealed": self.revealed,
            "river": loaded.stones(), "game": loaded.game(&Turn::unaided(vec![0])),
        });
        let verdict = (!self.hidden).then(|| loaded.verdict());
        if let Some(verdict) = &verdict {
            data["verdict"] = json!(verdict);
            data["extent"] = json!(loaded.extent());
            data["scene"] = json!(loaded.scene(start));
        }
        // With no `<`, the user's text cannot end the element that holds it.
        let data = data.to_string().replace('<', "\\u003c");

        let [start, end] = REGION;
        let regions = page
            .split_once(start)
            .and_then(|(before, rest)| Some((before, rest.split_once(end)?.1)));
        let (before, after) = regions.ok_or("the page has no place for its opening")?;
        Ok(format!(
            "{before}{start}{}\
             <noscript><p>The stones: {}</p></noscript>\
             <script type=\"application/json\" id=\"opening\">{data}</script>{end}{after}",
            paragraph(verdict),
            ranges(river.stones()),
        ))
    }
}

fn paragraph(verdict: Option<VerdictText>) -> String {
    let tag = r#"p aria-live="polite" id="verdict""#;
    match verdict {
        Some(VerdictText {
            can_cross,
            word,
            sentence,
            ..
        }) => format!(r#"<{tag} data-can-cross="{can_cross}">{word}: {sentence}</p>"#),
        None => format!("<{tag}>The answer is hidden.</p>"),
    }
}
