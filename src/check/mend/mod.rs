//! Looks for one small change that makes a failing solution right.
//!
//! Nothing is inferred. Each change is tried on a few rivers, by [`screening`], and one that passes
//! them is told of only if the whole judge then accepts it. The search is bounded by counts.

mod screening;

use anyhow::Result;

use super::attempt::attempt;
use super::caller::Caller;
use super::findings::{Findings, Mend};
use super::judge::{self, Guess, Judgement, Verdict};
use super::machine::{Machine, Prints};
use super::source::{Change, Draft, Slip};
use super::{Context, Settings};
use crate::River;
use screening::{Screen, Screening};

pub const DOING: &str = "looking for a small change that mends it";

/// A usual solution has 150 to 400. The least plain are left out of a longer one.
const MOST_CHANGES: usize = 480;
/// The plainest changes mend most slips, so they get a build of their own, which is soon done.
const FIRST_BATCH: usize = 80;
/// Each costs as much as a right check. Few changes pass the screening and still fail.
const MOST_JUDGED: usize = 4;
/// A longer file would make a batch that takes minutes to build.
const MOST_BYTES: usize = 20_000;
/// These say only that the solution always gives one answer. Beside a mend, their words point away from it.
const GUESSES_WITHOUT_A_CAUSE: [&str; 2] = ["always_false", "ignores_the_gaps"];

/// Whether [`look_for`] has anything to do.
pub fn is_wanted(findings: &Findings, settings: &Settings) -> bool {
    faulty_solution(findings, settings).is_some()
}

/// Adds the mend to the findings, if there is one. The verdict stands whatever goes wrong here.
pub async fn look_for(findings: &mut Findings, machine: &dyn Machine, settings: &Settings) {
    let Some(faulty) = faulty_solution(findings, settings) else {
        return;
    };
    let Ok(Some(change)) = search(&faulty, Context { machine, settings }).await else {
        return;
    };
    findings.mend = Some(Mend::of(&change));
    if let Some(failure) = &mut findings.judgement.failure {
        failure
            .guess
            .take_if(|guess| points_elsewhere(guess, &change));
    }
}

fn points_elsewhere(guess: &Guess, change: &Change) -> bool {
    change.slip == Slip::OfThePen || GUESSES_WITHOUT_A_CAUSE.contains(&guess.name)
}

/// A solution that answers wrongly or crashes.
struct Faulty<'a> {
    draft: &'a Draft,
    function: &'a str,
    river: &'a River,
}

fn faulty_solution<'a>(findings: &'a Findings, settings: &Settings) -> Option<Faulty<'a>> {
    if !settings.wants_mend || settings.only {
        return None;
    }
    let failure = findings.judgement.failure.as_ref()?;
    let draft = findings.draft.as_ref()?;
    let can_be_mended = matches!(
        failure.verdict,
        Verdict::WrongAnswer | Verdict::RuntimeError
    ) && failure.repeats
        && draft.language.batch.is_some()
        && draft.text.len() <= MOST_BYTES;
    can_be_mended.then_some(Faulty {
        draft,
        function: &findings.choice.as_ref()?.name,
        river: failure.river.as_ref()?,
    })
}

async fn search(faulty: &Faulty<'_>, context: Context<'_>) -> Result<Option<Change>> {
    let changes = faulty.draft.small_changes(MOST_CHANGES);
    let (plainest, others) = changes.split_at(FIRST_BATCH.min(changes.len()));
    let show_progress = |tried: usize| {
        let done = tried as f64 / changes.len().max(1) as f64;
        context.machine.show_progress(DOING, done);
    };

    let mut screen = Screen::new(faulty.river, context.settings.seed);
    let (mut tried, mut judged) = (0, 0);
    for batch in [plainest, others] {
        show_progress(tried);
        let Some(mut screening) = Screening::of(faulty, batch, &mut screen, context).await? else {
            return Ok(None);
        };
        for (variant, change) in screening.variants() {
            tried += 1;
            show_progress(tried);
            if !screening.passes(variant).await? {
                continue;
            }
            screening.rest();
            let Some(judgement) = judge_changed(faulty, change, context).await? else {
                continue;
            };
            if judgement.verdict() == Some(Verdict::Accepted) {
                return Ok(Some(change.clone()));
            }
            judged += 1;
            match judgement.failure.and_then(|failure| failure.river) {
                Some(river) if judged < MOST_JUDGED => screening.add(river),
                _ => return Ok(None),
            }
        }
    }
    Ok(None)
}

/// By itself, and built as the solution was. `None` if it does not load.
async fn judge_changed(
    faulty: &Faulty<'_>,
    change: &Change,
    context: Context<'_>,
) -> Result<Option<Judgement>> {
    let changed = faulty.draft.changed(change);
    let Ok(loaded) = attempt(&changed, context).await? else {
        return Ok(None);
    };
    let mut caller = Caller::new(&changed, &*loaded.program, Prints::None, context)
        .starting_with(loaded.session)
        .without_progress();
    let mut rivers = vec![faulty.river.clone()];
    rivers.extend_from_slice(&context.settings.rivers);
    let judgement = judge::judge_briefly(
        &mut caller,
        &rivers,
        context.settings.seed,
        context.time_limit(),
    );
    Ok(Some(judgement.await?))
}
