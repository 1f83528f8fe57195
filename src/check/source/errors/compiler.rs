//! What a compiler said against a file, cut down to what is about that file.

use crate::check::source::code::Syntax;
use crate::check::source::fitting::RENAMED_MAIN;
use crate::check::source::language::Language;
use crate::check::source::patterns::pattern;

/// As in `solution.cpp:3:14: error: expected ';'`.
const PLACED_MESSAGE: &str = r"^(?:.*?[/\\])?([^/\\:]+):(\d+):(?:\d+:)? +(.*)$";
/// A placed message that only adds to an error.
const REMARK: &str =
    r"^(?:note:|warning|(?:recursively )?required |in (?:instantiation|constexpr|'))";
/// A line that `javac` or Go adds under an error, as in `  symbol: variable k`.
const DETAIL: &str = r"^\s+(?:(?:symbol|location|required|found|reason):|have \(|want \()";
/// Every file, function and macro that we add has this in its name.
const OURS: &str = r"(?i)frog_?jump_|FrogJumpDriver";
/// We supply this one, and `javac` loses sight of it after some errors.
const OUR_JAVA_PACKAGE: &str = "package javafx.util ";

struct CompileError {
    /// In the user's file. An error in a library has the line that led there, if the compiler names one.
    line: Option<usize>,
    message: String,
    details: Vec<String>,
    is_ours: bool,
}

/// A compiler's errors in the user's file, with no excerpts of our copy and nothing of what we
/// added. It is empty if every error is in what we added.
pub fn about_the_file(output: &str, language: &Language, text: &str) -> String {
    let source_name = language.source_name();
    let errors = compile_errors(output, language, text.lines().count());
    let mut lines: Vec<String> = Vec::new();
    if errors.is_empty() {
        // Such as a linker's, which have no places.
        lines.extend(
            output
                .lines()
                .filter(|line| !line.trim().is_empty())
                .map(str::to_owned),
        );
    }
    for error in errors.into_iter().filter(|error| !error.is_ours) {
        match error.line {
            Some(line) => lines.push(format!("{source_name}:{line}: {}", error.message)),
            None => lines.push(error.message),
        }
        lines.extend(error.details);
    }
    let ours = pattern(OURS);
    lines.retain(|line| line.starts_with(&source_name) || !ours.is_match(line));
    lines.dedup();
    lines.join("\n").replace(RENAMED_MAIN, "main")
}

fn compile_errors(output: &str, language: &Language, line_count: usize) -> Vec<CompileError> {
    let source_name = language.source_name();
    let [placed_message, remark, detail, ours] =
        [PLACED_MESSAGE, REMARK, DETAIL, OURS].map(pattern);
    let mut errors: Vec<CompileError> = Vec::new();
    // GCC says what led into a library before the error there, and Clang says so after it.
    let mut line_that_led_here = None;
    for output_line in output.lines() {
        let Some(placed) = placed_message.captures(output_line) else {
            if let Some(error) = errors.last_mut().filter(|_| detail.is_match(output_line)) {
                error.details.push(output_line.trim_end().to_owned());
            }
            continue;
        };
        let (file, message) = (&placed[1], placed[3].trim_end());
        let is_in_copy = file == source_name;
        let line = match placed[2].parse() {
            Ok(line) if is_in_copy && line <= line_count => Some(line),
            // Only Go's copy has lines of ours below the file. Elsewhere this is the end of the file.
            Ok(_) if is_in_copy && language.syntax != Syntax::Go => Some(line_count),
            _ => None,
        };

        if !remark.is_match(message) {
            // An error.
            let led_here = line_that_led_here.take();
            errors.push(CompileError {
                line: line.or(led_here),
                message: message.to_owned(),
                details: Vec::new(),
                is_ours: ours.is_match(file)
                    || (is_in_copy && line.is_none())
                    || message.contains(OUR_JAVA_PACKAGE),
            });
        } else if !message.starts_with("note:") {
            // GCC's way to the next error.
            line_that_led_here = line.or(line_that_led_here);
        } else if let (Some(error), Some(line)) = (errors.last_mut(), line) {
            // A note on the last error.
            match error.line {
                Some(_) => error
                    .details
                    .push(format!("  {source_name}:{line}: {message}")),
                None => error.line = Some(line),
            }
        }
    }
    errors
}

#[cfg(test)]
mod tests {
    use crate::check::languages::{CPP, JAVA, TYPESCRIPT};
    use crate::check::source::*;

    const NINE_LINES: &str = "\n\n\n\n\n\n\n\n\n";

    #[test]
    fn an_error_in_a_library_is_put_on_the_line_that_led_there() {
        let from_gcc = "/usr/include/set.h: In instantiation of 'A':\n\
                        solution.cpp:4:9:   required from here\n\
                        /usr/include/set.h:80:1: error: no hash\n   80 | code";
        let from_clang = "C:\\Program Files\\set.h:80:1: error: no hash\n\
                          solution.cpp:4:9: note: in instantiation of 'A'";
        for output in [from_gcc, from_clang] {
            assert_eq!(
                about_the_file(output, &CPP, NINE_LINES),
                "solution.cpp:4: error: no hash"
            );
        }
    }

    #[test]
    fn an_error_at_the_very_end_is_the_files_own() {
        assert_eq!(
            about_the_file("solution.ts:10: Unexpected token", &TYPESCRIPT, NINE_LINES),
            "solution.ts:9: Unexpected token"
        );
    }

    #[test]
    fn what_we_added_is_never_shown() {
        let in_the_call = "frog_jump_call:1:5: error: no match\nsolution.cpp:2:1: note: candidate";
        assert_eq!(about_the_file(in_the_call, &CPP, NINE_LINES), "");

        let with_excerpt = "solution.java:1: error: cannot find symbol\nimport java.util.*; class A { B b; }\n\
                            \x20   ^\n  symbol:   class B\n1 error";
        assert_eq!(
            about_the_file(with_excerpt, &JAVA, NINE_LINES),
            "solution.java:1: error: cannot find symbol\n  symbol:   class B"
        );
    }
}
