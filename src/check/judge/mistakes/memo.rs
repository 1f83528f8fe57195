//! Tells a search with no memo from other slow solutions.
//!
//! Its time depends on the number of routes, and hardly on the number of stones. The rivers that
//! show this differ so widely in time that a busy machine cannot change the outcome.

use anyhow::Result;

use super::behaviour::Behaviour;
use super::fails_only_by;
use crate::River;
use crate::check::judge::growth::{TOO_LONG_TO_TELL, TOO_SHORT_TO_BE_SLOW};
use crate::check::judge::rivers::{deep_dead_end, river};
use crate::check::judge::subject::Subject;

/// `failing` is a river on which the solution ran out of time or memory.
pub async fn is_missing(failing: &River, subject: &mut Subject<'_>) -> Result<bool> {
    let stone_count = failing.stones().len();
    let is_short = TOO_SHORT_TO_BE_SLOW < stone_count && stone_count < TOO_LONG_TO_TELL;
    if !is_short || !fails_only_by(Behaviour::TooBig, subject) {
        return Ok(false);
    }

    let with_few_routes = deep_dead_end(1_000);
    if !subject.is_right_on(&with_few_routes).await? {
        return Ok(false);
    }

    // The frog reaches 120 by a jump of 15 at most, so it cannot jump this gap of 17. The gap is in
    // the middle, for a search from either end. With no memo that would take years, so a part of
    // the limit is enough to wait.
    let with_many_routes = river((0..=120).chain(137..=257));
    let call = subject
        .call_within(&with_many_routes, subject.limit / 4)
        .await?;
    Ok(call.reply.is_limit())
}
