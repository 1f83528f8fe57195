//! The first wrong call of a Python solution, however its recursion is written.

use crate::desk::Desk;
use crate::support::has_programs;

const OPENING: &str = "The first wrong call is ";

/// The rest of that sentence, if the report has it.
fn wrong_call_of(source: &str) -> Option<String> {
    let run = Desk::with(&[("frog.py", source)]).run(&["check", "frog.py"]);
    assert!(run.stdout.starts_with("Wrong answer"), "{}", run.stdout);
    let mut lines = run.stdout.lines();
    let rest = lines.find_map(|line| line.strip_prefix(OPENING));
    rest.map(str::to_owned)
}

#[track_caller]
fn assert_told(source: &str, expected: Option<&str>) {
    if has_programs("the first wrong call", &["python3"]) {
        assert_eq!(wrong_call_of(source).as_deref(), expected);
    }
}

#[test]
fn a_memo_of_stones_in_a_method_with_the_jump_first() {
    let source = "\
class Solution:
    def canCross(self, stones):
        return self.go(stones, 0, 0, {}, 0)

    def go(self, stones, k, i, memo, depth):
        if i in memo:
            return memo[i]
        memo[i] = i == len(stones) - 1
        for j in range(i + 1, len(stones)):
            gap = stones[j] - stones[i]
            if abs(gap - k) <= 1 and self.go(stones, gap, j, memo, depth + 1):
                memo[i] = True
        return memo[i]
";
    let told = "go(stones, 2, 3, memo, depth). It returned False on line 7, \
                but on 3 (index 3) after a jump of 2 the frog can cross: 3 → 6.";
    assert_told(source, Some(told));
}

#[test]
fn a_key_that_two_states_share() {
    let source = include_str!("../solutions/wrong_answer/key_is_a_sum.py");
    let told = "go(3, 1). It returned False on line 12, \
                but on 4 (index 3) after a jump of 1 the frog can cross: 4 → 6 → 7.";
    assert_told(source, Some(told));
}

#[test]
fn greed_that_changes_its_arguments() {
    let source = "\
def canCross(stones):
    def go(at, k):
        if at == stones[-1]:
            return 1
        for k in (k + 1, k, k - 1):
            if k > 0 and at + k in stones:
                at += k
                return go(at, k)
        return 0
    return go(0, 0)
";
    let told = "go(1, 1). It returned 0 on line 8, \
                but on 1 after a jump of 1 the frog can cross: 1 → 2 → 4 → 7.";
    assert_told(source, Some(told));
}

#[test]
fn overshooting_behind_a_cache() {
    let source = "\
def canCross(stones):
    @cache
    def go(at, k):
        if at >= stones[-1]:
            return True
        if at not in stones:
            return False
        return any([go(at + j, j) for j in (k - 1, k, k + 1) if j > 0])
    return go(0, 0)
";
    let told = "go(8, 2). It returned True on line 5, but 8 is past the last stone, 7.";
    assert_told(source, Some(told));
}

#[test]
fn the_next_jump_that_never_slows() {
    let source = "\
def canCross(stones):
    @cache
    def go(at, jump):
        at += jump
        if at in stones:
            return at == stones[-1] or go(at, jump) or go(at, jump + 1)
    return bool(go(0, 1))
";
    let told = "go(1, 2). It returned None, which counts as false, \
                but from 1 with a next jump of 2 the frog can cross: 1 → 3 → 4.";
    assert_told(source, Some(told));
}

#[test]
fn a_first_jump_of_two_with_a_tuple_for_a_state_and_a_helper() {
    let source = "\
def canCross(stones):
    @cache
    def go(state):
        at, k = state
        if at == stones[-1]:
            return True
        for jump in (k - 1, k, k + 1):
            if jump > 0 and at + jump in stones and holds([at + jump, jump]):
                return True
        return False
    def holds(pair):
        return go(tuple(pair))
    return go((0, 1))
";
    let told = "go((0, 1)). It returned True on line 9, \
                but from the start, where the first jump must be 1, the frog cannot cross.";
    assert_told(source, Some(told));
}

#[test]
fn a_call_that_an_exception_ends_returns_nothing_untrue() {
    let source = "\
def canCross(stones):
    @cache
    def go(at, k):
        if at == stones[-1]:
            return True
        for jump in (k + 1, k, k - 1):
            if jump > 0 and at + jump in stones:
                if jump < k:
                    raise LookupError
                if go(at + jump, jump):
                    return True
        return False
    try:
        return go(0, 0)
    except LookupError:
        return False
";
    assert_told(source, None);
}

#[test]
fn nothing_is_told_of_a_table() {
    assert_told(
        include_str!("../solutions/wrong_answer/never_slows.py"),
        None,
    );
}

#[test]
fn nothing_is_told_of_a_queue_with_a_helper() {
    let source = "\
def canCross(stones):
    def lands(at, jump):
        return jump > 0 and at + jump in stones and at + jump not in seen
    seen, queue = {0}, deque([(0, 0)])
    while queue:
        at, k = queue.popleft()
        for jump in (k - 1, k, k + 1):
            if lands(at, jump):
                seen.add(at + jump)
                queue.append((at + jump, jump))
    return stones[-1] in seen
";
    assert_told(source, None);
}

#[test]
fn nothing_is_told_of_a_search_from_the_last_stone() {
    let source = "\
def canCross(stones):
    @cache
    def reached(at, k):
        if (at, k) == (1, 1):
            return True
        return k > 0 and at - k in stones and (reached(at - k, k - 1) or reached(at - k, k))
    return any(reached(stones[-1], k) for k in range(len(stones)))
";
    assert_told(source, None);
}

#[test]
fn nothing_is_told_of_a_search_that_returns_nothing() {
    let source = "\
def canCross(stones):
    seen = set()
    def visit(at, k):
        seen.add(at)
        for jump in (k - 1, k, k + 1):
            if at + jump in stones and at + jump not in seen:
                visit(at + jump, jump)
    visit(0, 0)
    return stones[-1] in seen
";
    assert_told(source, None);
}

#[test]
fn nothing_is_told_where_every_call_is_true() {
    assert_told(
        include_str!("../solutions/wrong_answer/returns_nothing.py"),
        None,
    );
}
