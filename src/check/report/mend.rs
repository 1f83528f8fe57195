//! A mend in words. The line is named apart from the change, which a learner may want to find alone.

use serde::Serialize;

use crate::check::Mend;
use crate::puzzle::text::words::printable;

#[derive(Serialize)]
pub struct ToldMend {
    /// It has no full stop, as the change may follow it.
    pub sentence: String,
    /// Both lines are without the indent that they share.
    pub before: String,
    pub after: String,
}

impl ToldMend {
    pub(super) fn of(
        Mend {
            line,
            before,
            after,
        }: &Mend,
    ) -> Self {
        let indent = |text: &str| text.len() - text.trim_start_matches([' ', '\t']).len();
        let shared = indent(before).min(indent(after));
        let shown = |text: &str| printable(&text[shared..].trim_end().replace('\t', "    "));
        let is_left_out = after.trim().is_empty();
        Self {
            sentence: format!("One small change on line {line} makes your code pass every river"),
            before: shown(before),
            after: if is_left_out {
                "(leave it out)".to_owned()
            } else {
                shown(after)
            },
        }
    }
}
