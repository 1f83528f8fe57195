//! Why a draft did not build or load. [`errors`](super::errors) reads this from the message.

#[derive(Clone, PartialEq, Eq)]
pub struct Trouble {
    pub text: String,
    /// The lines of the file that it points at, with the likeliest cause first.
    pub(crate) lines: Vec<usize>,
    pub stage: Stage,
    /// The first error, with the details under it.
    pub(crate) first_error: String,
    /// Whether the first error is about a name that is not defined.
    pub(crate) lacks_a_name: bool,
    /// Whether the first error is about a name that is defined twice.
    pub(crate) repeats_a_name: bool,
    /// Of all the errors.
    pub(crate) undefined_names: Vec<String>,
    /// A name that was imported from a module which is here, but lacks it.
    pub(crate) missing_member: Option<String>,
    pub(crate) is_unexpected_indent: bool,
    pub(crate) is_in_loop_watch: bool,
}

/// How far a draft got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Building,
    /// The compiler complained only of what we added.
    BuildingOurCall,
    Loading,
    /// It loads, and has no function that can be called.
    Calling,
}
