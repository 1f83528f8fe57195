//! Looks for a river on which a solution fails: the user's first, then small ones, then large ones.

use std::time::Duration;

use anyhow::Result;

use super::confirm::confirm;
use super::pace::{Budget, Pace, UNLIMITED};
use super::runner::Reply;
use super::subject::Subject;
use super::verdict::{Failure, Judgement, Origin};
use super::{collisions, growth, long_rivers, measures, rivers};
use crate::River;

/// Rivers sent ahead at a time. More saves little, and fewer makes a busy machine slow.
const BATCH: usize = 200;
/// The progress bar gives each stage the same share.
const STAGES: f64 = 7.0;
/// How many rivers time a solution that failed too soon to be timed by the search.
const RIVERS_FOR_PACE: usize = 8;

const TINY_RIVERS: Budget = Budget {
    quick: UNLIMITED,
    heavy: 30,
    ponderous: 0,
};
const SEEDED_RIVERS: Budget = Budget {
    quick: UNLIMITED,
    heavy: 44,
    ponderous: 4,
};
const MEDIUM_RIVERS: Budget = Budget {
    quick: UNLIMITED,
    heavy: 8,
    ponderous: 2,
};

/// The top rungs show all that these do. These only show it sooner, on a shorter river.
const LOW_RUNGS: Budget = Budget {
    quick: UNLIMITED,
    heavy: UNLIMITED,
    ponderous: 0,
};

struct FailureSearch<'a, 'b> {
    subject: &'a mut Subject<'b>,
    judgement: Judgement,
    stages_done: f64,
    /// The least time for a river that shows the pace.
    quickest: Duration,
}

pub async fn search(
    subject: &mut Subject<'_>,
    failed_before: Option<&River>,
    yours: &[River],
    seed: u64,
) -> Result<Judgement> {
    let mut search = FailureSearch {
        subject,
        judgement: Judgement::default(),
        stages_done: 0.0,
        quickest: Duration::MAX,
    };
    let failure = search.first_failure(failed_before, yours, seed).await?;
    Ok(Judgement {
        failure,
        rivers_tried: search.subject.replies.len(),
        not_tried: search.subject.not_tried.clone(),
        ..search.judgement
    })
}

impl FailureSearch<'_, '_> {
    async fn first_failure(
        &mut self,
        failed_before: Option<&River>,
        yours: &[River],
        seed: u64,
    ) -> Result<Option<Failure>> {
        let mut on_yours = None;
        if let Some(river) = failed_before.filter(|river| !yours.contains(river)) {
            on_yours = self.try_river(river, Origin::LastCheck).await?;
        }
        if on_yours.is_none() {
            on_yours = self.stage(yours, Origin::Yours).await?;
        }
        // Too slow on the user's river and right on small ones is not the same as wrong, so after
        // a limit the small ones are still tried.
        if let Some(failure) = &on_yours
            && !failure.verdict.is_limit()
        {
            return Ok(on_yours);
        }

        let on_small = self.small_rivers(seed).await?;
        self.judgement.is_right_on_small_rivers = on_small.is_none();
        if let Some(failure) = on_yours.or(on_small) {
            return Ok(Some(failure));
        }
        self.large_rivers(seed).await
    }

    /// The known rivers come first, and their times set the pace for all that follows.
    async fn small_rivers(&mut self, seed: u64) -> Result<Option<Failure>> {
        let failure = self.stage(&rivers::known(), Origin::Judge).await?;
        if failure.is_some() {
            self.time_a_few_rivers().await?;
        }
        let pace = Pace::of(self.quickest);
        self.subject.pace = pace;
        if failure.is_some() {
            return Ok(failure);
        }

        let mut small = rivers::spread(rivers::tiny(), pace.allows(TINY_RIVERS));
        let mut seeded = rivers::seeded(seed);
        seeded.truncate(pace.allows(SEEDED_RIVERS));
        small.extend(seeded);
        self.stage(&small, Origin::Judge).await
    }

    /// Any answers will do for this, right or wrong.
    async fn time_a_few_rivers(&mut self) -> Result<()> {
        let mut few = rivers::known();
        few.retain(shows_pace);
        few.truncate(RIVERS_FOR_PACE);

        self.subject.renew_patience();
        for river in &few {
            if !self.subject.has_patience() {
                break;
            }
            let call = self.subject.call(river).await?;
            self.quickest = self.quickest.min(call.time);
        }
        Ok(())
    }

    async fn large_rivers(&mut self, seed: u64) -> Result<Option<Failure>> {
        let mut short_but_hard = [rivers::far(), rivers::wrapping()].concat();
        // For a solution that answers the very shortest rivers before it builds a table.
        short_but_hard.push(rivers::solid_then(12, rivers::GREATEST_POSITION));
        for dead_end in rivers::DEAD_ENDS {
            short_but_hard.push(dead_end(growth::HOPELESS));
        }

        let mut medium = rivers::medium(seed);
        medium.truncate(self.subject.pace.allows(MEDIUM_RIVERS));
        medium.extend(long_rivers::for_keys());

        let mut low_rungs = measures::low_rungs();
        low_rungs.truncate(self.subject.pace.allows(LOW_RUNGS));

        let mut large = rivers::large(seed);
        large.extend(measures::top_rungs());
        large.extend(collisions::all());

        for stage in [short_but_hard, low_rungs, medium, large] {
            if let Some(failure) = self.stage(&stage, Origin::Judge).await? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// Tries these rivers in order, as far as the first failure that is confirmed.
    async fn stage(&mut self, rivers: &[River], origin: Origin) -> Result<Option<Failure>> {
        for (nth, river) in rivers.iter().enumerate() {
            let of_this_stage = nth as f64 / rivers.len() as f64;
            let done = (self.stages_done + of_this_stage) / STAGES;
            self.subject.runner.show_progress("trying rivers", done);
            if nth % BATCH == 0 {
                let end = rivers.len().min(nth + BATCH);
                self.subject.runner.foresee(&rivers[nth..end]);
            }
            if let Some(failure) = self.try_river(river, origin).await? {
                return Ok(Some(failure));
            }
        }
        self.stages_done += 1.0;
        Ok(None)
    }

    async fn try_river(&mut self, river: &River, origin: Origin) -> Result<Option<Failure>> {
        let call = self.subject.call(river).await?;
        self.judgement.note(river, &call);
        if origin == Origin::Judge && shows_pace(river) {
            self.quickest = self.quickest.min(call.time);
        }
        if call.reply.is_right(river) || call.reply == Reply::NotTried {
            return Ok(None);
        }
        confirm(river, call.reply, origin, self.subject).await
    }
}

/// A small river that can be crossed, so that no early test settles it.
fn shows_pace(river: &River) -> bool {
    (5..12).contains(&river.stones().len()) && river.can_cross()
}
