use crate::check::languages::{CPP, JAVA, JAVASCRIPT, PYTHON, TYPESCRIPT};
use crate::check::source::{Draft, Language};
use crate::puzzle::random::Random;

fn changed_lines(language: &'static Language, text: &str) -> Vec<String> {
    let changes = Draft::new(language, text, None).small_changes(500);
    changes
        .iter()
        .map(|change| change.after.trim().to_owned())
        .collect()
}

fn in_python(line: &str) -> Vec<String> {
    let text = format!(
        "def canCross(stones):\n  for i, k in pairs(stones[i]):\n    {line}\n      go(i, k)\n"
    );
    changed_lines(&PYTHON, &text)
}

fn in_java(line: &str) -> Vec<String> {
    let text = format!(
        "class A {{\n boolean canCross(int[] stones) {{\n  for (int k : ks) {{\n   {line}\n  }}\n }}\n}}"
    );
    changed_lines(&JAVA, &text)
}

#[test]
fn each_kind_of_slip_in_python_has_its_change() {
    for (slip, mended) in [
        ("if k >= 0:", "if k > 0:"),
        (
            "for j in range(k - 1, k + 1):",
            "for j in range(k - 1, k + 2):",
        ),
        ("for j in range(i):", "for j in reversed(range(i)):"),
        ("for j in (k, k + 1):", "for j in (k - 1, k, k + 1):"),
        ("if i + k in seen:", "if stones[i] + k in seen:"),
        ("if a[i] or b:", "if k > 0 and (a[i] or b):"),
        ("if k not in seen:", "if k in seen:"),
        ("if a[i] and b[k]:", "if b[k]:"),
        ("row = [0] * k", "row = [0] * (k + 1)"),
        ("key = i * 1000 + k", "key = i * 2002 + k"),
        ("ok = go(i, k)", "ok |= go(i, k)"),
        ("return go(k, i)", "if go(k, i): return True"),
        ("return False", "continue"),
        ("a[k][i] = 1", "a[i][k] = 1"),
        ("gap = a[i] - a[k]", "gap = a[k] - a[i]"),
        ("if a[i]:", "if i < len(a) and a[i]:"),
        ("if i is k:", "if i == k:"),
        ("if k == n - 1:", "if k == stones[n - 1]:"),
        ("a = [set()] * k", "a = [set() for _ in range(k)]"),
        ("seen.add(i)", "seen.add(k)"),
    ] {
        assert!(in_python(slip).contains(&mended.to_owned()), "{slip}");
    }
}

#[test]
fn each_kind_of_slip_with_braces_has_its_change() {
    for (slip, mended) in [
        (
            "for (int j = 0; j < k; j++) go(j);",
            "for (int j = k - 1; j >= 0; j--) go(j);",
        ),
        ("if (a && b) break;", "if (a || b) break;"),
        ("if (seen.has(k)) break;", "if (!seen.has(k)) break;"),
        ("if (a[k] && k < 9) break;", "if (k < 9 && a[k]) break;"),
        ("if (0 <= k <= 9) break;", "if (0 <= k && k <= 9) break;"),
        ("a = new Row<Long>(k, 0);", "a = new Row<Long>(k + 1, 0);"),
        ("go(k);", "if (go(k)) return true;"),
        ("if (k > 9) return false;", ""),
    ] {
        assert!(in_java(slip).contains(&mended.to_owned()), "{slip}");
    }
}

#[test]
fn types_tests_and_prints_are_left_alone() {
    let lines = in_java("Map<Integer, Set<Integer>> a = new HashMap<>();");
    assert!(lines.iter().all(|line| !line.contains("Map")), "{lines:?}");
    let text = "def canCross(stones):\n    print(1)\n    return 5\nassert canCross([0, 1])";
    assert_eq!(changed_lines(&PYTHON, text)[..2], ["return 4", "return 6"]);
    assert!(
        changed_lines(&PYTHON, text)
            .iter()
            .all(|line| !line.contains('('))
    );
}

#[test]
fn a_change_is_told_on_the_line_as_the_user_wrote_it() {
    let mut draft = Draft::new(
        &PYTHON,
        "    def canCross(stones):\n        return 5  # five",
        None,
    );
    draft.text = draft
        .text
        .replace("    def", "def")
        .replace("        return", "    return");
    let change = &draft.small_changes(500)[0];
    assert_eq!(
        (change.line, &change.after[..]),
        (2, "        return 4  # five")
    );
}

#[test]
fn no_change_is_made_inside_a_word_that_was_repaired() {
    let mut draft = Draft::new(
        &PYTHON,
        "def canCross(stones):\n  return list(xrange(5))",
        None,
    );
    draft.text = draft.text.replace("xrange", "range");
    let changes = draft.small_changes(500);
    assert_eq!(changes[0].after, "  return list(xrange(4))");
    assert!(
        changes
            .iter()
            .all(|change| !change.after.contains("xreversed"))
    );
}

#[test]
fn no_text_makes_a_rule_panic() {
    let mut random = Random::new(1);
    for language in [&PYTHON, &CPP, &JAVA, &JAVASCRIPT, &TYPESCRIPT] {
        let words: Vec<&str> = language
            .listing
            .split_inclusive([' ', '(', ')', '['])
            .collect();
        for _ in 0..60 {
            let mut kept = words.clone();
            kept.retain(|_| random.chance(92));
            kept.truncate(random.within(1..words.len() as u64 * 2) as usize);
            for change in Draft::new(language, &kept.concat(), None).small_changes(500) {
                assert_ne!(change.before, change.after);
            }
        }
    }
}
