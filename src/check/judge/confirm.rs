//! Makes sure of a failure, by asking again in a fresh process.

use anyhow::Result;

use super::growth;
use super::runner::Reply;
use super::subject::Subject;
use super::verdict::{Failure, Origin, Verdict};
use crate::River;

/// Once could be chance, and each time costs two processes.
const TRIES_FOR_KEPT_STATE: usize = 2;

/// `first` is the subject's last reply, which was not right. `None` if that was no fault of the
/// solution's.
pub async fn confirm(
    river: &River,
    first: Reply,
    origin: Origin,
    subject: &mut Subject<'_>,
) -> Result<Option<Failure>> {
    let earlier = subject.earlier();
    let mut failure = Failure::new(Some(river.clone()), first, origin);

    // A time that multiplies on the way up to this river is proof enough, and saves waiting out
    // the limit again.
    if failure.reply == Reply::OutOfTime
        && let Some(times) = growth::explosion(river, subject).await?
    {
        failure.times = times;
        return Ok(Some(failure));
    }

    if failure.reply == Reply::OutOfTime
        && let Some(limit) = subject.runner.renewed_limit().await?
    {
        subject.limit = limit;
    }

    let alone = subject.reply_alone(river).await?;
    if alone == Reply::NotTried {
        return Ok(None);
    }
    if !alone.is_right(river) {
        return Ok(Some(Failure::new(Some(river.clone()), alone, origin)));
    }
    // Garbage from the earlier calls is no fault.
    if failure.reply.is_limit() {
        return Ok(None);
    }

    if fails_only_after(&earlier, river, subject).await? {
        failure.verdict = Verdict::KeptState;
        failure.earlier = earlier;
    } else {
        failure.repeats = false;
    }
    Ok(Some(failure))
}

/// Whether it is always wrong after the earlier calls, and always right without them.
async fn fails_only_after(
    earlier: &[River],
    river: &River,
    subject: &mut Subject<'_>,
) -> Result<bool> {
    for _ in 0..TRIES_FOR_KEPT_STATE {
        let after = subject.reply_after(earlier, river).await?;
        if after.is_right(river) {
            return Ok(false);
        }
        let alone = subject.reply_alone(river).await?;
        if !alone.is_right(river) {
            return Ok(false);
        }
    }
    Ok(true)
}
