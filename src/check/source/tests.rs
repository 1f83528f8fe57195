//! The repairs, with compilers' messages written out. `tests/cli/solutions` asks the real ones.

use std::fs;
use std::path::Path;

use super::{Draft, Language, RepairKind, Stage, Trouble};
use crate::check::languages::{self, CPP, JAVA, JAVASCRIPT, PYTHON};

fn after_error(
    language: &'static Language,
    text: &str,
    line: usize,
    message: &str,
) -> Option<Draft> {
    let complaint = format!("{}:{line}: error: {message}", language.source_name());
    Draft::new(language, text, None).after(&Trouble::new(Stage::Building, &complaint, language))
}

fn after_loading(language: &'static Language, text: &str, line: usize) -> Option<Draft> {
    let error = format!("Error\n  at {}:{line}", language.source_name());
    Draft::new(language, text, None).after(&Trouble::new(Stage::Loading, &error, language))
}

fn told(draft: &Draft) -> Vec<(RepairKind, usize, usize)> {
    draft
        .repairs
        .iter()
        .map(|repair| (repair.kind, repair.first_line, repair.last_line))
        .collect()
}

#[test]
fn an_error_in_the_solution_is_never_repaired() {
    let text = "class Solution {\n  Solution() { canCross(null); }\n  int helper() { return 0; }\n\
                  boolean canCross(int[] stones) { return helper() > 0; }\n  void unused() {}\n\
                  public static void main(String[] a) {}\n}";
    for line in 1..=5 {
        assert!(
            after_error(&JAVA, text, line, "';' expected").is_none(),
            "line {line}"
        );
    }
    let repaired = after_error(&JAVA, text, 6, "';' expected").unwrap();
    assert_eq!(told(&repaired), [(RepairKind::OwnTests, 6, 6)]);
}

#[test]
fn a_script_loses_its_tests_and_keeps_its_set_up() {
    let set_up = "LIMIT = 5\nclass Solution:\n    def canCross(self, stones): return Solution.steps\n\
                  Solution.steps = [LIMIT]\n";
    let text =
        format!("{set_up}stones = input()\nfrog = Solution()\nassert frog.canCross(stones)\n");
    let repaired = after_loading(&PYTHON, &text, 5).unwrap();
    assert_eq!(repaired.text, format!("{set_up}\n\n\n"));
    assert_eq!(told(&repaired), [(RepairKind::OwnTests, 5, 7)]);
}

#[test]
fn a_name_defined_twice_is_a_slip_unless_there_are_two_versions() {
    let one = "const k = 1;\nconst k = 2;\nconst canCross = (stones) => k;\n";
    let message = "Identifier 'k' has already been declared";
    assert!(after_error(&JAVASCRIPT, one, 2, message).is_none());

    let two = format!("{one}const canCross = (stones) => !k;\n");
    let repaired = after_error(&JAVASCRIPT, &two, 2, message).unwrap();
    assert_eq!(
        repaired.text,
        "\nconst k = 2;\n\nconst canCross = (stones) => !k;\n"
    );
}

#[test]
fn cpp_gets_every_header_before_its_main_is_blamed() {
    let text =
        "bool canCross(vector<int>& stones) { return true; }\nint main() { mt19937 random; }";
    let next = after_error(&CPP, text, 2, "'mt19937' was not declared in this scope").unwrap();
    assert!(next.options.has_all_headers && next.repairs.is_empty());
}

#[test]
fn line_numbers_go_and_the_indents_stay() {
    let plain = "def canCross(stones):\n    k = 1\n\n    return k";
    for numbered in [
        "1def canCross(stones):\n2    k = 1\n3\n4    return k",
        " 8  def canCross(stones):\n 9      k = 1\n10\n11      return k",
        "1.\tdef canCross(stones):\n2.\t    k = 1\n\n4.\t    return k",
        "1 | def canCross(stones):\n2 |     k = 1\n3 |\n4 |     return k",
    ] {
        assert_eq!(
            after_error(&PYTHON, numbered, 1, "invalid syntax")
                .unwrap()
                .text,
            plain
        );
    }
    let apart = "1\n2\n3\nclass Solution {}";
    assert_eq!(
        after_error(&JAVA, apart, 1, "class expected").unwrap().text,
        "\n\n\nclass Solution {}"
    );
}

#[test]
fn a_fence_or_an_odd_space_inside_a_string_stays() {
    let text = "'''\n```python\n\u{A0}\n```\n'''\ndef canCross(stones) return 1";
    assert!(after_error(&PYTHON, text, 6, "expected ':'").is_none());
}

#[test]
fn python_2_is_converted_only_where_python_3_fails_on_it() {
    let converted = |text: &str, error: &str| {
        let draft = Draft::new(&PYTHON, text, None);
        assert_eq!(draft.text, text);
        draft
            .after_a_call(&format!("{error}\n  at solution.py:2"))
            .map(|draft| draft.text)
    };
    let old = "def canCross(s): # 403. Frog\n    print 'at', s[1 / 2]; return xrange(2)";
    let new = "def canCross(s): # 403. Frog\n    print( 'at', s[1 // 2]); return range(2)";
    for error in ["SyntaxError", "NameError: name 'xrange' is not defined"] {
        assert_eq!(converted(old, error).unwrap(), new);
    }
    assert_eq!(converted(old, "IndexError"), None);
    assert_eq!(
        converted(
            "k = 1\nreturn maxint",
            "NameError: name 'maxint' is not defined"
        ),
        None
    );
}

#[test]
fn python_loses_an_indent_only_if_all_of_it_has_one() {
    let moved = |text: &str, line: usize| {
        let error = format!("IndentationError: unexpected indent\n  at solution.py:{line}");
        let trouble = Trouble::new(Stage::Building, &error, &PYTHON);
        Some(Draft::new(&PYTHON, text, None).after(&trouble)?.text)
    };
    assert_eq!(
        moved(
            "import a\n\tdef canCross(s):\n\t\treturn '''\n\tb'''\nc = 1",
            2
        )
        .unwrap(),
        "import a\ndef canCross(s):\n\treturn '''\n\tb'''\nc = 1"
    );
    assert_eq!(moved("def canCross(s):\n  a = 1\n    return a", 3), None);
}

#[test]
fn a_main_that_the_solution_calls_stays() {
    let solution = "def main(s): return 1\ndef canCross(s): return main(s)\n";
    let repaired = after_loading(
        &PYTHON,
        &format!("{solution}canCross(input())\nsys.exit(0)"),
        3,
    );
    assert_eq!(repaired.unwrap().text.trim_end(), solution.trim_end());
}

#[test]
fn a_class_that_is_closed_too_early_gets_no_other() {
    let text = "class Solution {}\nboolean canCross(int[] stones) { return true; }";
    assert!(Draft::new(&JAVA, text, None).repairs.is_empty());
}

#[test]
fn only_the_prints_of_the_solution_are_taken_out() {
    let text = "bool canCross(vector<int>& s) {\n  if (s[0]) std::cout << f(1) << endl;\n  return 1;\n}\n\
                int main() { printf(\"\"); }";
    let quieted = Draft::new(&CPP, text, None).without_prints().unwrap();
    assert_eq!(
        (quieted.draft.text.lines().nth(1), &quieted.lines[..]),
        (Some("  if (s[0]) ;"), &[2][..])
    );
}

#[test]
fn cut_and_garbled_files_cause_no_panic_and_keep_their_lines() {
    let noises = [
        "蛙", "/*蛙*/", "\"蛙", "}", "{", "(", "//蛙\n", "'蛙", "\\蛙", "R\"", "\u{A0}", "@", "<",
        ";",
    ];
    let mut repaired = 0;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/accepted");
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let language = languages::of(&path).unwrap();
        let text = fs::read_to_string(path).unwrap();
        let places = (0..text.len())
            .step_by(37)
            .filter(|&at| text.is_char_boundary(at));
        for (at, noise) in places.zip(noises.iter().cycle()) {
            let (before, after) = text.split_at(at);
            for garbled in [before.to_owned(), format!("{before}{noise}{after}")] {
                let draft = Draft::new(language, &garbled, None);
                draft.fitted((1, 0));
                draft.without_prints();
                if let Some(next) = after_loading(language, &garbled, before.lines().count()) {
                    assert_eq!(
                        next.text.matches('\n').count(),
                        garbled.matches('\n').count()
                    );
                    repaired += usize::from(!next.repairs.is_empty());
                }
            }
        }
    }
    assert!(repaired > 100);
}
