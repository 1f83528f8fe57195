//! Code, notebooks and LeetCode's result panel give the river that is meant, or are refused.

use frog_jump::parse_rivers;
use serde_json::Value;

use crate::parsing::{assert_refused, read};

#[test]
fn pasted_code() {
    for line in include_str!("../data/pasted-code.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = case["text"].as_str().unwrap();
        if case["refused"] == true {
            assert_refused(text, "nothing is worked out");
        } else {
            assert_eq!(serde_json::json!(read(text)), case["rivers"], "{text:?}");
        }
    }
}

/// Ways to give a list the name `NAME`.
const DECLARATIONS: [&str; 21] = [
    "NAME = [0,1,3]",
    "NAME=[0,1,3];",
    "NAME =\r\n[0,1,3]",
    "NAME = [\n  0,\n  1,\n  3,\n]",
    "In [1]: NAME = [0,1,3]",
    ">>> NAME = np.array([0,1,3])",
    "NAME = np.array(\n  [0,1,3]\n)",
    "self.NAME: List[int] = [0,1,3]",
    "NAME: list = [0,1,3]",
    "const NAME: number[] = [0,1,3];",
    "let mut NAME: Vec<i32> = vec![0,1,3];",
    "let mut NAME: [i32; 3] = [0,1,3];",
    "int[] NAME = new int[] {0,1,3};",
    "int NAME[3] = {0,1,3};",
    "std::vector<int> NAME{0,1,3};",
    "std::vector<int> NAME({0,1,3});",
    "var NAME = new List<int>\n{ 0,1,3 };",
    "NAME := []int{0,1,3}",
    "$NAME = [0,1,3];",
    "test = {id: 1, NAME: [0,1,3]}",
    "first = [0,1,3]\nNAME = list(first)",
];

fn in_every_declaration(code: &str) -> impl Iterator<Item = (String, &str)> {
    ["stones", "a", "my_list"]
        .into_iter()
        .flat_map(move |name| {
            DECLARATIONS
                .map(|declaration| (format!("{declaration}\n{code}").replace("NAME", name), name))
        })
}

#[test]
fn a_list_whose_name_is_changed_is_refused() {
    for code in [
        "NAME.append(9)",
        "NAME.push(9);",
        "NAME.push_back(9);",
        "NAME.Add(9);",
        "NAME.pop()",
        "NAME.pop",
        "NAME.insert(2, 2)",
        "NAME.extend([9, 10])",
        "NAME.splice(1, 1)",
        "NAME.truncate(2);",
        "NAME.sort(reverse=True)",
        "NAME\n  .push(9)",
        "this.NAME.unshift(9)",
        "NAME += [9]",
        "NAME *= 2",
        "NAME << 9",
        "NAME[2] = 4",
        "NAME[2]=4\n[0,2]",
        "NAME[-1] += 1",
        "NAME[len(NAME) - 1] = 9",
        "NAME[1:] = [2]",
        "NAME[2]++;",
        "--NAME[2];",
        "$NAME[] = 9;",
        "NAME.back() = 9;",
        "NAME.length = 2",
        "del NAME[1]",
        "NAME = append(NAME, 9)",
        "NAME = NAME + [9]",
        "NAME = NAME - 1",
        "NAME = [...NAME, 9]",
        "NAME = grow(NAME)\nNAME = [0,2]",
        "NAME = load()",
        "bisect.insort(NAME, 2)",
        "random.shuffle(NAME)",
        "array_push($NAME, 9);",
        "Collections.addAll(NAME, 9);",
        "reverse(NAME.begin(), NAME.end());",
        "grow(&mut NAME);",
        "canCross(NAME + [9])",
        "canCross(NAME[:-1])",
        "canCross([*NAME, 9])",
        "canCross(NAME.concat(9))",
    ] {
        for (text, name) in in_every_declaration(code) {
            let error = parse_rivers(&text).expect_err(&text);
            let cause = format!("{name} is changed");
            assert!(error.message().starts_with(&cause), "{text:?}: {error}");
            assert_eq!(&text[error.span()], name);
        }
    }
    assert_refused("石头 = [0,1,3]\n石头.append(9)", "石头 is changed");
}

#[test]
fn a_list_whose_name_is_only_read_is_a_river() {
    for code in [
        "print(len(NAME), NAME[-1], NAME[0] + 1)",
        "n = len(NAME)\nn -= 1",
        "n = NAME.length; n += 1 + NAME.length",
        "for (int i = 0; i < NAME.size(); i++) cout << NAME[i] << endl;",
        "if NAME[i] == x or NAME[i] <= y or NAME[i] != z: pass",
        "ok = canCross(NAME)\nok = not ok",
        "canCross(NAME.clone()); canCross(NAME[:]); canCross([...NAME])",
        "canCross(NAME=NAME)",
        "NAME.sort()",
        "NAME\\[0\\] == 0",
        "dp[NAME[0]].add(NAME[1]); index[NAME[i]] = i; seen.add(NAME[i])",
        "cases.append(NAME)",
        "set<int> all(NAME.begin(), NAME.end());",
        "for s in NAME[1:]: print(s in NAME)",
        "for i in reversed(range(len(NAME))): pass",
        "for i, s in enumerate(reversed(NAME)): pass",
        "print(f\"{NAME=}\", \"NAME =\", NAME); log(\"NAME = \" + NAME + \"!\")",
        "other_NAME.push(9); NAME2[1] = 4",
        "The **NAME** are in order. The frog crosses the NAME.",
    ] {
        for (text, _) in in_every_declaration(code) {
            assert_eq!(read(&text), [[0, 1, 3]], "{text:?}");
        }
    }
    assert_eq!(read("a.push(9)\na = [0,1,3]"), [[0, 1, 3]]);
}

#[test]
fn a_name_may_be_given_to_a_new_list() {
    for declaration in DECLARATIONS {
        for (text, _) in in_every_declaration(declaration) {
            assert_eq!(read(&text), [[0, 1, 3]; 2], "{text:?}");
        }
    }
}

#[test]
fn a_list_beside_a_computed_one_is_refused() {
    for code in [
        "[i for i in range(n)]",
        "[2 * i for i in steps]",
        "[\n  i * i\n  for i in steps\n]",
        "list(i * i for i in steps)",
        "list(range(n))",
        "[*range(n)]",
        "list(map(int, line.split()))",
        "np.arange(n)",
        "[0] * n",
        "[1] * n",
        "Array.from({length: n}, (_, i) => i)",
        "[...Array(n).keys()]",
        "new Array(n).fill(0).map((_, i) => i)",
        "IntStream.range(0, n).toArray()",
        "Enumerable.Range(0, n).ToArray()",
        "IntArray(n) { it }",
        "(0..n).collect()",
    ] {
        assert_refused(&format!("stones = [0,1,3]\nf({code})"), "is worked out");
        assert_refused(&format!("big = {code}\nf([0,1,3])"), "is worked out");
    }
    let text = "f([0,1,3])\nf([i for i in steps])";
    assert_eq!(&text[parse_rivers(text).unwrap_err().span()], "[i for");
}

#[test]
fn beside_stones_a_list_that_does_not_start_from_zero_is_prose() {
    for prose in [
        "with jumps [1, 2]",
        "[1, 0, 1]",
        "[\n1,\n2\n]",
        "{-1, 0, 1}",
    ] {
        assert_eq!(read(&format!("stones = [0,1,3]\n{prose}")), [[0, 1, 3]]);
        assert_eq!(read(&format!("{prose}\nstones = [0,1,3]")), [[0, 1, 3]]);
    }
    for text in [
        "stones = [0,1,3]\nstones = [1,2]",
        "stones1 = [0,1,3]\nstones2 = [1,2]",
        "river = [0,1,3], with jumps [1,2]",
        "[0,1,3]\n[1,2]\nstones[0] == 0",
    ] {
        assert_refused(text, "first stone is not 0");
    }
}

#[test]
fn a_prompt_of_jupyter_is_prose() {
    for prompt in [
        "In [1]:", "In [0]:", "In [ ]:", "In [*]:", "In [12]", "In[3]:", "[7]:", "[ ]:",
    ] {
        let text = format!("{prompt} a = [0,1,3]\n{prompt}\nf(a)\nOut[0]: True\nOut [2]: 8");
        assert_eq!(read(&text), [[0, 1, 3]], "{text:?}");
    }
    assert_eq!(read("In [0,1,3] the frog crosses"), [[0, 1, 3]]);
    assert_eq!(read("[0]: true\n[0,2]: false"), [&[0][..], &[0, 2]]);
}

#[test]
fn the_stdout_of_the_panel_is_prose() {
    for printed in [
        "[0, 1]",
        "0 1 3\n7\n\n{0: {0}, 1: set()}",
        "[[0, 1], [3\nView more",
        "stones = [0, 1]\nOutput: [0, 2]",
    ] {
        let input = "Input\nstones =\n[0,1,3]";
        let case = format!("{input}\nStdout\n{printed}\nOutput\ntrue\nExpected\nfalse\n");
        let panel = format!("Wrong Answer\n17 / 53 testcases passed\nCase 1\n{case}Case 2\n{case}");
        for line_end in ["\n", "\r\n", "\n\n"] {
            let text = panel.replace('\n', line_end);
            assert_eq!(read(&text), [[0, 1, 3]; 2], "{text:?}");
        }
    }
    let (input, printed) = (
        "Last Executed Input\nstones =\n[0,1,3]\n",
        "Stdout\n0 1\n[0,1]\n",
    );
    assert_eq!(read(&format!("{input}{printed}")), [[0, 1, 3]]);
    assert_eq!(read(&format!("{printed}{input}")), [[0, 1, 3]]);
    assert_eq!(read(&format!("{input}{printed}{input}")), [[0, 1, 3]; 2]);
    assert_eq!(
        read(&format!("{input}{printed}Input: stones = [0,1,3]")),
        [[0, 1, 3]; 2]
    );
    assert_eq!(
        read(&format!("{input}It is not on Stdout\n[0,1,3]")),
        [[0, 1, 3]; 2]
    );
}
