//! The common mistakes as the page lists them, from the same models that the judge guesses with.

use serde_json::{Value, json};

use super::behaviour::Behaviour;
use super::catalogue::{self, Mistake, Model};
use crate::River;
use crate::judge::{rivers, site_cases};

/// A river of more stones is not written out in its label.
const LONGEST_LABEL: usize = 8;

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

/// `Content["mistakes"]` in `web/js/model/types.js`.
pub fn for_the_page() -> Value {
    let list: Vec<Value> = taught().iter().filter_map(list_entry).collect();
    let mut lines = String::new();
    let mut cases = Vec::new();
    for river in site_cases::all() {
        lines += &format!("{river}\n");
        cases.push(json!({ "label": label(&river), "expected": river.can_cross() }));
    }
    json!({ "list": list, "testCases": lines, "cases": cases })
}

fn label(river: &River) -> String {
    let last = river.last_stone();
    match river.stones().len() {
        ..=LONGEST_LABEL => river.to_string(),
        count @ ..1_000 => format!("{count} stones, 0 to {last}"),
        count => format!("{},{:03} stones, 0 to {last}", count / 1_000, count % 1_000),
    }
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
