//! Looks for a river on which a solution fails, and makes sure of it.

use std::time::Duration;

use anyhow::Result;

use super::runner::Reply;
use super::subject::{Pace, Subject};
use super::verdict::{Failure, Judgement, Origin, Verdict};
use super::{growth, long_rivers, rivers};
use crate::River;

/// Rivers sent ahead at a time. More saves little, and fewer makes a busy machine slow.
const BATCH: usize = 200;
/// The progress bar gives each stage the same share.
const STAGES: f64 = 6.0;

struct Search<'a, 'b> {
    subject: &'a mut Subject<'b>,
    judgement: Judgement,
    stages_done: f64,
    /// The least time for a river that can be crossed and that no early test settles.
    quickest: Duration,
}

pub async fn search(subject: &mut Subject<'_>, yours: &[River], seed: u64) -> Result<Judgement> {
    let mut search = Search {
        subject,
        judgement: Judgement::default(),
        stages_done: 0.0,
        quickest: Duration::MAX,
    };
    let mut failure = search.stage(yours, Origin::Yours).await?;
    // Too slow on the user's river and right on small ones is not the same as wrong.
    if failure
        .as_ref()
        .is_none_or(|failure| failure.verdict.is_limit())
    {
        let small = search.small_rivers(seed).await?;
        search.judgement.is_right_on_small_rivers = small.is_none();
        failure = failure.or(small);
    }
    if failure.is_none() {
        failure = search.large_rivers(seed).await?;
    }
    Ok(Judgement {
        failure,
        rivers_tried: search.subject.replies.len(),
        ..search.judgement
    })
}

impl Search<'_, '_> {
    async fn small_rivers(&mut self, seed: u64) -> Result<Option<Failure>> {
        let failure = self.stage(&rivers::known(), Origin::Judge).await?;
        if failure.is_some() {
            // It failed too soon to be timed, but the next few answers will do, right or wrong.
            self.subject.renew_patience();
            for river in rivers::known()
                .iter()
                .filter(|river| shows_pace(river))
                .take(8)
            {
                if self.subject.has_patience() {
                    self.quickest = self.quickest.min(self.subject.call(river).await?.time);
                }
            }
        }
        self.subject.pace = Pace::of(self.quickest);
        if failure.is_some() {
            return Ok(failure);
        }
        let pace = self.subject.pace;
        let tiny = rivers::spread(rivers::tiny(), pace.allows([usize::MAX, 30, 0]));
        let seeded = rivers::seeded(seed)
            .into_iter()
            .take(pace.allows([usize::MAX, 44, 4]));
        self.stage(
            &Vec::from_iter(tiny.into_iter().chain(seeded)),
            Origin::Judge,
        )
        .await
    }

    async fn large_rivers(&mut self, seed: u64) -> Result<Option<Failure>> {
        let mut medium = rivers::medium(seed);
        medium.truncate(self.subject.pace.allows([usize::MAX, 8, 2]));
        let dead_ends = rivers::DEAD_ENDS
            .map(|shape| shape(growth::HOPELESS))
            .to_vec();
        for stage in [
            [rivers::far(), dead_ends].concat(),
            [medium, long_rivers::for_keys()].concat(),
            rivers::large(seed),
        ] {
            if let Some(failure) = self.stage(&stage, Origin::Judge).await? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    async fn stage(&mut self, rivers: &[River], origin: Origin) -> Result<Option<Failure>> {
        for (nth, river) in rivers.iter().enumerate() {
            self.subject.runner.show_progress(
                "trying rivers",
                (self.stages_done + nth as f64 / rivers.len() as f64) / STAGES,
            );
            if nth % BATCH == 0 {
                self.subject
                    .runner
                    .foresee(&rivers[nth..rivers.len().min(nth + BATCH)]);
            }
            let call = self.subject.call(river).await?;
            self.judgement.note(river, &call);
            if origin == Origin::Judge && shows_pace(river) {
                self.quickest = self.quickest.min(call.time);
            }
            if !call.reply.is_right(river)
                && let Some(failure) = confirm(self.subject, river, call.reply, origin).await?
            {
                return Ok(Some(failure));
            }
        }
        self.stages_done += 1.0;
        Ok(None)
    }
}

fn shows_pace(river: &River) -> bool {
    (5..12).contains(&river.stones().len()) && river.can_cross()
}

/// Asks again in a fresh process. `None` if the first reply was no fault of the solution's.
async fn confirm(
    subject: &mut Subject<'_>,
    river: &River,
    first: Reply,
    origin: Origin,
) -> Result<Option<Failure>> {
    let earlier = subject.earlier();
    let failure = |reply| Failure::new(Some(river.clone()), reply, origin);
    // A time that multiplies on the way up to this river is proof enough, and saves waiting out the limit again.
    if first == Reply::OutOfTime
        && let Some(times) = growth::explosion(river, subject).await?
    {
        return Ok(Some(Failure {
            times,
            ..failure(first)
        }));
    }
    let alone = failure(subject.reply_after(&[], river).await?);
    if alone.verdict != Verdict::Accepted {
        return Ok(Some(alone));
    }
    // Garbage from earlier calls.
    if first.is_limit() {
        return Ok(None);
    }
    // Twice, to tell kept state from chance.
    for _ in 0..2 {
        if subject.reply_after(&earlier, river).await?.is_right(river)
            || !subject.reply_after(&[], river).await?.is_right(river)
        {
            return Ok(Some(Failure {
                repeats: false,
                ..failure(first)
            }));
        }
    }
    Ok(Some(Failure {
        verdict: Verdict::KeptState,
        earlier,
        ..failure(first)
    }))
}
