//! Which function to call.

/// The function that is called.
#[derive(Clone, Debug)]
pub struct Choice {
    /// With its class, as in `Solution.canCross`.
    pub name: String,
    /// 0 if it is not known.
    pub line: usize,
    /// False if a reader could have expected another.
    pub is_obvious: bool,
}
