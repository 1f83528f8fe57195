//! The mistakes that the page lists. Each is a program in `listings/mistakes`, and
//! `tests/cli/mistakes.rs` has the judge confirm what is said of it here.

pub struct Lesson {
    /// The judge's name for the mistake, which is also that of the program's file.
    pub name: &'static str,
    pub program: &'static str,
    pub title: &'static str,
    /// What goes wrong on this very river.
    pub why: &'static str,
    pub river: &'static str,
    pub failure: Symptom,
    /// As in the program, less the indent of the first.
    pub wrong_lines: &'static str,
    /// Lines that make the program right, in place of those. The page does not show them.
    pub mend: &'static str,
}

/// What a program does on its lesson's river.
pub enum Symptom {
    WrongAnswer,
    Raises(&'static str),
    OutOfMemory,
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        name: "first_jump",
        program: include_str!("../../../listings/mistakes/first_jump.py"),
        title: "Not checking the first jump",
        why: "The first jump must be exactly 1. This search starts as if after a jump of 1, \
              which lets the frog take a 2, straight to the last stone.",
        river: "0,2",
        failure: Symptom::WrongAnswer,
        wrong_lines: "return search(0, 1)",
        mend: "return search(0, 0)",
    },
    Lesson {
        name: "jump_of_zero",
        program: include_str!("../../../listings/mistakes/jump_of_zero.py"),
        title: "Allowing a jump of 0",
        why: "On 1, after a jump of 1, k − 1 is 0. That lands on the same stone, and the search \
              calls itself for ever. Every jump must go forward.",
        river: "0,1,4",
        failure: Symptom::Raises("RecursionError"),
        wrong_lines: "for jump in (k + 1, k, k - 1):",
        mend: "for jump in range(max(k - 1, 1), k + 2):",
    },
    Lesson {
        name: "greedy",
        program: include_str!("../../../listings/mistakes/greedy.py"),
        title: "Being greedy",
        why: "It takes the first jump that lands, and never goes back to try the others. So it \
              reaches 4 by a jump of 1, and is stuck. The way across reaches 4 from 2.",
        river: "0,1,2,3,4,7",
        failure: Symptom::WrongAnswer,
        wrong_lines: "return search(stone + jump, jump)",
        mend: "if search(stone + jump, jump):\n    return True",
    },
    Lesson {
        name: "gives_up_at_a_stone",
        program: include_str!("../../../listings/mistakes/gives_up_at_a_stone.py"),
        title: "Giving up at a stone that nothing reaches",
        why: "No jump arrives on 7, but the frog need not visit every stone. It jumps over that \
              one, from 6 to 8.",
        river: "0,1,3,6,7,8",
        failure: Symptom::WrongAnswer,
        wrong_lines: "if not arrivals[stone]:\n    return False",
        mend: "if not arrivals[stone]:\n    continue",
    },
    Lesson {
        name: "stone_without_jump",
        program: include_str!("../../../listings/mistakes/stone_without_jump.py"),
        title: "Remembering only the stone",
        why: "The stone at 3 is a dead end after a jump of 1, and the way across after a jump of \
              2. This memo crosses it off for both. The key must hold the jump too.",
        river: "0,1,2,3,6",
        failure: Symptom::WrongAnswer,
        wrong_lines: "key = stone",
        mend: "key = (stone, k)",
    },
    Lesson {
        name: "memo_key",
        program: include_str!("../../../listings/mistakes/memo_key.py"),
        title: "A key that two states share",
        why: "On 4 after a jump of 1 the key is 5, and that is a dead end. On 3 after a jump of \
              2 it is 5 again, so the way across is taken for a dead end. Use the pair as the key.",
        river: "0,1,2,3,4,6,10",
        failure: Symptom::WrongAnswer,
        wrong_lines: "key = stone + k",
        mend: "key = (stone, k)",
    },
    Lesson {
        name: "least_and_greatest",
        program: include_str!("../../../listings/mistakes/least_and_greatest.py"),
        title: "Keeping only the least and the greatest jump",
        why: "The arrivals on a stone are not a range. Jumps of 2 and 6 arrive on 21, and \
              nothing between them. Neither allows the jump of 4 to 25.",
        river: "0,1,3,6,10,13,15,16,19,21,25",
        failure: Symptom::WrongAnswer,
        wrong_lines: "for k in range(least, greatest + 1):",
        mend: "for k in arrivals[stone]:",
    },
    Lesson {
        name: "square_table",
        program: include_str!("../../../listings/mistakes/square_table.py"),
        title: "A table of n by n",
        why: "With these 4 stones the columns are 0 to 3. To try the jump of 3 from 2 to 5, it \
              looks for an arrival of 2, 3 or 4. Make the table one wider.",
        river: "0,1,2,5",
        failure: Symptom::Raises("IndexError"),
        wrong_lines: "table = [[False] * n for _ in range(n)]",
        mend: "table = [[False] * (n + 1) for _ in range(n)]",
    },
    Lesson {
        name: "sized_by_position",
        program: include_str!("../../../listings/mistakes/sized_by_position.py"),
        title: "A table as long as the river",
        why: "There are three stones, and this list has a billion cells. Positions can reach \
              twice that. Use a map that holds only the stones, such as defaultdict(bool).",
        river: "0,1,1000000000",
        failure: Symptom::OutOfMemory,
        wrong_lines: "is_stone = [False] * (stones[-1] + 1)",
        mend: "is_stone = defaultdict(bool)",
    },
];
