//! Choices in building a file that leave its text alone, and so are no repairs.

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BuildOptions {
    /// Without our call, every error must be the file's own.
    pub has_call: bool,
    /// For C++. All the standard headers take seconds, so at first it gets those that it seems to use.
    pub has_all_headers: bool,
    /// For C++. A file with its own includes may have global names that `using namespace std` would clash with.
    pub uses_namespace: bool,
    /// For C++, on a toolchain whose `long` is narrower than the site's.
    pub widening: Widening,
    /// For C++, where a loop may add to the container that it walks.
    pub watches_loops: bool,
    /// For Rust, whose arithmetic wraps on LeetCode.
    pub checks_overflow: bool,
    /// For Rust, where an older solution may use a word that is now reserved.
    pub is_older_edition: bool,
    /// For C++ and Java. A batch is long and runs briefly, so it is built quickly, with every error told.
    pub is_batch: bool,
}

pub const USUAL_OPTIONS: BuildOptions = BuildOptions {
    has_call: true,
    has_all_headers: false,
    uses_namespace: true,
    widening: Widening::Nothing,
    watches_loops: true,
    checks_overflow: true,
    is_older_edition: false,
    is_batch: false,
};

/// Which types are made wider. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Widening {
    Nothing,
    /// Such as `int_fast32_t`, which has 64 bits only with GNU's C library.
    FastTypes,
    Long,
    LongAndSize,
}

impl Widening {
    /// For a file that does not build with this one.
    pub(crate) fn less(self) -> Option<Self> {
        match self {
            Self::LongAndSize => Some(Self::Long),
            Self::Long => Some(Self::FastTypes),
            Self::FastTypes => Some(Self::Nothing),
            Self::Nothing => None,
        }
    }
}
