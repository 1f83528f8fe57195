//! Where a slow Python solution's time goes. Each slow line here never ends, so that the speed of
//! the machine does not matter.

use serde_json::Value;

use crate::desk::Desk;
use crate::support::{PYTHON, has_programs};

fn slow_lines_of(solution: &str) -> Value {
    let desk = Desk::with(&[("frog.py", solution)]);
    let command = "check frog.py --json --only --river 0,1 --time-limit 0.2";
    let run = desk.run(&command.split(' ').collect::<Vec<_>>());
    let result = &run.json_lines()[0];
    assert_eq!(result["verdict"], "time_limit", "{result}");
    result["slow_lines"].clone()
}

#[test]
fn a_line_that_never_ends_is_named() {
    if !has_programs("slow lines", &[PYTHON]) {
        return;
    }
    let in_a_helper = "\
def wait(stones):
    while stones: sum(range(10_000))
def canCross(stones):
    return wait(stones)
";
    let behind_a_bare_except = "\
def canCross(stones):
    while stones:
        try: sum(range(10_000))
        except: pass
";
    let in_a_library = "\
def canCross(stones):
    table = [[0 for k in stones] for i in stones]
    while stones: copy.deepcopy(table)
";
    for (solution, line) in [
        (in_a_helper, 2),
        (behind_a_bare_except, 3),
        (in_a_library, 3),
    ] {
        let lines = slow_lines_of(solution);
        assert_eq!(lines[0]["line"], line, "{lines}");
        let share = lines[0]["share"].as_f64().unwrap();
        assert!((0.5..=1.0).contains(&share), "{lines}");
    }
}

#[test]
fn an_error_while_profiling_leaves_the_verdict_and_names_no_line() {
    if !has_programs("slow lines", &[PYTHON]) {
        return;
    }
    let fails_if_traced = "\
def canCross(stones):
    assert sys.gettrace() is None
    while stones: pass
";
    assert_eq!(slow_lines_of(fails_if_traced), Value::Null);
}
