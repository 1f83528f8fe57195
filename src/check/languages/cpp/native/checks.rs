//! What watches a C++ program for the faults at which LeetCode stops it.

/// From the best to the least. A compiler gets the first that works with it.
#[derive(Clone, Copy, PartialEq)]
pub enum Checks {
    Sanitizer,
    /// As in the page: the compiler's checks call functions of ours, and so need no library.
    /// Arrays made with `new` get guards.
    OursWithGuards,
    Ours,
    /// The same checks, but a failed one only crashes the program.
    Traps,
    Nothing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Maker {
    Gcc,
    Clang,
}

const SANITIZER: &str = "-g1 -fsanitize=address,bounds,return,signed-integer-overflow";
/// Plain `bounds` passes over an array that is the last member of its class.
const CHECKS_OF_GCC: &str = "-fsanitize=bounds-strict,return,signed-integer-overflow";
const CHECKS_OF_CLANG: &str = "-fsanitize=array-bounds,return,signed-integer-overflow";
const STOP_AT_THE_FIRST: &str = "-fno-sanitize-recover=all";
/// Each has the compiler call a function before every read and write.
const HOOKS_OF_GCC: &str =
    "-fsanitize=kernel-address --param=asan-instrumentation-with-call-threshold=0";
const HOOKS_OF_CLANG: &str = "-fsanitize-coverage=func,trace-loads,trace-stores";

impl Checks {
    /// Those to try if the sanitizer does not work.
    pub const WITHOUT_A_LIBRARY: [Self; 3] = [Self::OursWithGuards, Self::Ours, Self::Traps];

    pub fn flags(self, maker: Maker) -> String {
        let (checks, hooks) = match maker {
            Maker::Gcc => (CHECKS_OF_GCC, HOOKS_OF_GCC),
            Maker::Clang => (CHECKS_OF_CLANG, HOOKS_OF_CLANG),
        };
        let ours = format!("{STOP_AT_THE_FIRST} -include frog_jump_checks.h");
        match self {
            Self::Sanitizer => format!("{SANITIZER} {STOP_AT_THE_FIRST} -DFROG_JUMP_SANITIZER"),
            Self::OursWithGuards => format!("{checks} {hooks} {ours} -include frog_jump_guards.h"),
            Self::Ours => format!("{checks} {ours}"),
            Self::Traps => format!("{checks} -fsanitize-undefined-trap-on-error"),
            Self::Nothing => "-fwrapv".to_owned(),
        }
    }

    /// If the linker saw the flags of these, it would look for the library that is missing.
    pub fn must_link_apart(self) -> bool {
        matches!(self, Self::OursWithGuards | Self::Ours)
    }

    /// Most variants crash, and the sanitizer is slow to build and to tell of each crash.
    pub fn for_a_batch(self) -> Self {
        match self {
            Self::Nothing => Self::Nothing,
            _ => Self::Traps,
        }
    }

    /// Watching every read and write is slow, so a file with no use for that does without.
    pub fn without_guards(self) -> Self {
        match self {
            Self::OursWithGuards => Self::Ours,
            other => other,
        }
    }
}
