//! The common mistakes as the page lists them, from the same models that the judge guesses with.

use serde_json::{Value, json};

use super::behaviour::Behaviour;
use super::catalogue::{self, Mistake, Model};
use crate::River;
use crate::judge::rivers;

/// Whether the model fails on this river.
pub fn shows(river: &River, model: &Model) -> bool {
    model(river.stones()) != Behaviour::Returns(river.can_cross())
}

pub fn first_to_show<'a>(model: &Model, rivers: &'a [River]) -> Option<&'a River> {
    rivers.iter().find(|river| shows(river, model))
}

pub fn taught() -> Vec<Mistake> {
    let mut mistakes = catalogue::small_mistakes();
    mistakes.push(catalogue::sized_by_position());
    mistakes.retain(|mistake| mistake.lesson.is_some());
    mistakes
}

fn candidates() -> Vec<River> {
    [rivers::known(), rivers::far()].concat()
}

/// A few rivers that between them show every model of the taught mistakes, and both answers.
pub fn test_cases() -> Vec<River> {
    let mut unshown = Vec::new();
    for mistake in taught() {
        unshown.extend(mistake.models);
    }
    let candidates = candidates();
    let mut chosen = Vec::new();
    while let Some(river) = shows_the_most(&unshown, &candidates) {
        unshown.retain(|model| !shows(river, model));
        chosen.push(river.clone());
    }
    rivers::sorted(chosen)
}

/// The first river among equals, or `None` if no river shows any.
fn shows_the_most<'a>(models: &[Model], rivers: &'a [River]) -> Option<&'a River> {
    let mut best = None;
    let mut most = 0;
    for river in rivers {
        let shown = models.iter().filter(|model| shows(river, model)).count();
        if shown > most {
            best = Some(river);
            most = shown;
        }
    }
    best
}

/// `Content["mistakes"]` in `web/js/model/types.js`.
pub fn for_the_page() -> Value {
    let list: Vec<Value> = taught().iter().filter_map(list_entry).collect();
    let mut lines = String::new();
    for river in test_cases() {
        lines += &format!("{river}\n");
    }
    json!({ "list": list, "testCases": lines })
}

fn list_entry(mistake: &Mistake) -> Option<Value> {
    let lesson = mistake.lesson.as_ref()?;
    let candidates = candidates();
    let river = first_to_show(&mistake.models[0], &candidates)?;
    Some(json!({
        "title": lesson.title,
        "why": lesson.why,
        "river": river.to_string().trim_matches(['[', ']']),
        "expected": river.can_cross(),
    }))
}
