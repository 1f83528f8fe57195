//! The common mistakes as the page lists them, from the same models that the judge guesses with.

use serde_json::{Value, json};

use super::behaviour::Behaviour;
use super::catalogue::{self, Mistake, Model};
use crate::River;
use crate::judge::rivers;

pub fn shows(river: &River, model: &Model) -> bool {
    model(river.stones()) != Behaviour::Returns(river.can_cross())
}

pub fn taught() -> Vec<Mistake> {
    let all = catalogue::small_mistakes()
        .into_iter()
        .chain([catalogue::sized_by_position()]);
    all.filter(|mistake| mistake.lesson.is_some()).collect()
}

fn candidates() -> Vec<River> {
    [rivers::known(), rivers::far()].concat()
}

/// A few rivers that between them show every model of the taught mistakes, and both answers.
pub fn test_cases() -> Vec<River> {
    let mut unshown: Vec<Model> = taught()
        .into_iter()
        .flat_map(|mistake| mistake.models)
        .collect();
    let (candidates, mut chosen) = (candidates(), Vec::new());
    // Of equals the last wins, so the smallest go last.
    while let Some((1.., river)) = candidates
        .iter()
        .rev()
        .map(|river| {
            (
                unshown.iter().filter(|model| shows(river, model)).count(),
                river,
            )
        })
        .max_by_key(|best| best.0)
    {
        unshown.retain(|model| !shows(river, model));
        chosen.push(river.clone());
    }
    rivers::sorted(chosen)
}

/// `Content["mistakes"]` in `web/js/model/types.js`.
pub fn for_the_page() -> Value {
    let entry = |mistake: Mistake| {
        let (title, why) = mistake.lesson?;
        let river = candidates()
            .into_iter()
            .find(|river| shows(river, &mistake.models[0]))?;
        let text = river.to_string();
        Some(
            json!({ "title": title, "why": why, "river": text.trim_matches(['[', ']']), "expected": river.can_cross() }),
        )
    };
    json!({
        "list": taught().into_iter().filter_map(entry).collect::<Vec<_>>(),
        "testCases": test_cases().iter().map(|river| format!("{river}\n")).collect::<String>(),
    })
}
