//! What the page says of the common mistakes. The page's builder asks for it once.

mod lessons;

pub use lessons::{LESSONS, Lesson, Symptom};
use serde_json::{Value, json};

use super::outcome;
use crate::River;
use crate::check::judge::mistakes::site_cases;
use crate::puzzle::text::words;

/// A river of more stones is not written out in its label.
const LONGEST_LABEL: usize = 8;

/// `Mistakes` in `web/js/shared/engine/types.js`.
pub fn for_the_page() -> Value {
    let list: Vec<Value> = LESSONS.iter().map(list_entry).collect();
    let mut lines = String::new();
    let mut cases = Vec::new();
    for river in site_cases() {
        lines += &format!("{river}\n");
        cases.push(json!({ "label": label(&river), "expected": river.can_cross() }));
    }
    json!({ "list": list, "testCases": lines, "cases": cases })
}

fn list_entry(lesson: &Lesson) -> Value {
    let river: River = lesson.river.parse().expect("a lesson has a river");
    let gives = match lesson.failure {
        Symptom::WrongAnswer => (!river.can_cross()).to_string(),
        Symptom::Raises(error) => error.to_owned(),
        Symptom::OutOfMemory => "out of memory".to_owned(),
    };
    json!({
        "name": lesson.name,
        "title": lesson.title,
        "why": lesson.why,
        "program": lesson.program,
        "wrongLines": lesson.wrong_lines,
        "gives": gives,
        "outcome": outcome::of(lesson.river),
    })
}

fn label(river: &River) -> String {
    let count = river.stones().len();
    if count <= LONGEST_LABEL {
        return river.to_string();
    }
    let stones = words::counted(count, "stone");
    format!("{stones}, 0 to {}", river.last_stone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_has_each_case_with_its_answer() {
        let page = for_the_page();
        let lines: Vec<&str> = page["testCases"].as_str().unwrap().lines().collect();
        let cases = page["cases"].as_array().unwrap();
        assert_eq!(lines.len(), cases.len());
        for (line, case) in lines.iter().zip(cases) {
            assert_eq!(case["expected"], line.parse::<River>().unwrap().can_cross());
        }
        assert_eq!(cases[0]["label"], "[0,1]");
        assert_eq!(cases[5]["label"], "50 stones, 0 to 98");
        assert_eq!(cases[6]["label"], "2,000 stones, 0 to 1999000");
    }
}
