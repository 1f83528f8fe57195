//! The page's common mistakes are programs that the judge fails as the page says, and can be mended.

use std::fs;
use std::path::Path;

use frog_jump::explore::mistakes::{LESSONS, Lesson, for_the_page};
use serde_json::Value;

use crate::support::{PYTHON, ROOT, has_programs, run};

const FOLDER: &str = "listings/mistakes";

fn has_python() -> bool {
    has_programs("the page's mistakes", &[PYTHON])
}

fn file_of(lesson: &Lesson) -> String {
    format!("{FOLDER}/{}.py", lesson.name)
}

/// One result for each lesson's file.
fn check_all(files: &[String]) -> Vec<Value> {
    let mut args = vec!["check", "--json"];
    args.extend(files.iter().map(String::as_str));
    let results = run(&args).json_lines();
    assert_eq!(results.len(), LESSONS.len());
    results
}

/// What the program did, in the page's words.
fn gave(result: &Value) -> String {
    match result["verdict"].as_str() {
        Some("wrong_answer") => result["got"].to_string(),
        Some("runtime_error") => {
            let error = result["error"].as_str().unwrap();
            let (kind, _) = error.split_once(':').unwrap();
            kind.to_owned()
        }
        Some("memory_limit") => "out of memory".to_owned(),
        _ => panic!("the page has no words for {result}"),
    }
}

fn mended(lesson: &Lesson) -> String {
    let first_line = lesson.wrong_lines.lines().next().unwrap();
    let (before, _) = lesson.program.split_once(first_line).expect(lesson.name);
    let new_line_and_indent = &before[before.rfind('\n').unwrap()..];
    let wrong = lesson.wrong_lines.replace('\n', new_line_and_indent);
    let right = lesson.mend.replace('\n', new_line_and_indent);
    assert_eq!(lesson.program.matches(&wrong).count(), 1, "{wrong}");
    lesson.program.replace(&wrong, &right)
}

#[test]
fn each_program_has_its_lesson() {
    let root = Path::new(ROOT);
    for lesson in LESSONS {
        let program = fs::read_to_string(root.join(file_of(lesson))).unwrap();
        assert_eq!(program, lesson.program);
    }
    let files = fs::read_dir(root.join(FOLDER)).unwrap();
    assert_eq!(files.count(), LESSONS.len());
}

#[test]
fn each_fails_on_its_river_as_the_page_shows() {
    if !has_python() {
        return;
    }
    let page = for_the_page();
    for (nth, lesson) in LESSONS.iter().enumerate() {
        let shown = &page["list"][nth];
        let outcome = &shown["outcome"];
        let stones = outcome["river"]["text"].as_str().unwrap();
        let file = file_of(lesson);
        let checked = run(&["check", "--json", &file, "--only", "--river", stones]);
        let result = &checked.json_lines()[0];
        assert_eq!(
            result["expected"], outcome["verdict"]["canCross"],
            "{result}"
        );
        assert_eq!(gave(result), shown["gives"], "{result}");
    }
}

#[test]
fn each_is_guessed_by_its_name() {
    if !has_python() {
        return;
    }
    let files: Vec<String> = LESSONS.iter().map(file_of).collect();
    for (lesson, result) in LESSONS.iter().zip(check_all(&files)) {
        assert_eq!(result["mistake"], lesson.name, "{result}");
    }
}

#[test]
fn each_is_accepted_once_its_wrong_lines_are_mended() {
    if !has_python() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let mut files = Vec::new();
    for lesson in LESSONS {
        let file = folder.path().join(format!("{}.py", lesson.name));
        fs::write(&file, mended(lesson)).unwrap();
        files.push(file.display().to_string());
    }
    for result in check_all(&files) {
        assert_eq!(result["verdict"], "accepted", "{result}");
    }
}
