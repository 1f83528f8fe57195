//! Looks for a river on which a solution fails, and makes sure of it.

use std::time::{Duration, Instant};

use anyhow::Result;
use frog_jump::River;
use indicatif::ProgressBar;

use super::program::Program;
use super::session::Session;
use super::subject::Subject;
use super::verdict::{Failure, Origin, Reply, Verdict};
use super::{crash, minimise, mistakes, rivers};

/// Prints from a call that never returns are shown from this much of it.
const TIME_FOR_ENDLESS_PRINTS: Duration = Duration::from_millis(200);

pub struct Judgement {
    pub failure: Option<Failure>,
    pub rivers_tried: usize,
    /// Which function was called, if there was a choice.
    pub choice: Option<String>,
}

struct Stage {
    rivers: Vec<River>,
    origin: Origin,
    /// A right solution may build a large table for every call. Running out of this is no failure.
    budget: Duration,
}

pub fn judge(program: &Program, yours: &[River], seed: u64, progress: &ProgressBar) -> Result<Judgement> {
    let mut judgement = Judgement { failure: None, rivers_tried: 0, choice: program.choice.clone() };
    let started = match program.compile(program.language.compile)? {
        Some(complaint) => Err(Reply::DoesNotCompile(complaint)),
        None => Session::start(program, false)?,
    };
    let mut session = match started {
        Ok(session) => session,
        Err(reply) => {
            return Ok(Judgement { failure: Some(Failure::new(None, reply, Origin::Judge)), ..judgement });
        }
    };
    judgement.choice = judgement.choice.or(session.choice.take());

    let mut subject = Subject::new(program, session);
    progress.set_prefix("trying rivers");
    judgement.failure = search(&mut subject, yours, seed, progress)?;
    judgement.rivers_tried = subject.replies.len();
    if let Some(failure) = judgement.failure.as_mut().filter(|failure| failure.repeats) {
        progress.set_prefix("shrinking a failure");
        minimise::minimise(failure, &mut subject, seed)?;
        failure.hint = mistakes::guess(failure, &mut subject)?;
        subject.restart();
        add_prints(failure, program)?;
        add_line_of_crash(failure, program)?;
    }
    Ok(judgement)
}

fn search(
    subject: &mut Subject,
    yours: &[River],
    seed: u64,
    progress: &ProgressBar,
) -> Result<Option<Failure>> {
    let ours = |rivers: Vec<River>, budget| Stage { rivers, origin: Origin::Judge, budget };
    let stages = [
        Stage { rivers: yours.to_vec(), origin: Origin::Yours, budget: Duration::MAX },
        ours(rivers::known(), Duration::MAX),
        ours(rivers::tiny().to_vec(), Duration::from_millis(1_500)),
        ours(rivers::seeded(seed), Duration::from_millis(1_000)),
        ours(rivers::medium(seed), Duration::from_millis(700)),
        ours(rivers::large(seed), Duration::MAX),
    ];
    // Each stage gets the same share of the bar.
    progress.set_length(100 * stages.len() as u64);
    for (number, stage) in stages.iter().enumerate() {
        let started = Instant::now();
        for (nth, river) in stage.rivers.iter().enumerate().take_while(|_| started.elapsed() < stage.budget) {
            progress.set_position((100 * number + 100 * nth / stage.rivers.len()) as u64);
            let reply = subject.ask(river)?;
            if reply.verdict(Some(river)) != Verdict::Accepted
                && let Some(failure) = confirm(subject, river, reply, stage.origin)?
            {
                return Ok(Some(failure));
            }
        }
    }
    Ok(None)
}

/// Asks again in a fresh process. `None` if the first reply was no fault of the solution's.
fn confirm(subject: &mut Subject, river: &River, first: Reply, origin: Origin) -> Result<Option<Failure>> {
    let earlier = subject.earlier();
    let failure = |reply| Failure::new(Some(river.clone()), reply, origin);
    let alone = failure(subject.ask_after(&[], river)?);
    if alone.verdict != Verdict::Accepted {
        return Ok(Some(alone));
    }
    let first = failure(first);
    // Garbage from earlier calls, or a busy machine.
    if first.verdict.is_limit() {
        return Ok(None);
    }
    // Twice, to tell kept state from chance.
    for _ in 0..2 {
        let is_right = |reply: Reply| reply.verdict(Some(river)) == Verdict::Accepted;
        if is_right(subject.ask_after(&earlier, river)?) || !is_right(subject.ask_after(&[], river)?) {
            return Ok(Some(Failure { repeats: false, ..first }));
        }
    }
    Ok(Some(Failure { verdict: Verdict::KeptState, earlier, ..first }))
}

/// Prints are dropped during the search, so that they cannot slow a right solution down.
fn add_prints(failure: &mut Failure, program: &Program) -> Result<()> {
    let (Some(river), Ok(mut session)) = (&failure.river, Session::start(program, true)?) else {
        return Ok(());
    };
    let time = if failure.verdict.is_limit() { TIME_FOR_ENDLESS_PRINTS } else { program.limits.time };
    for river in failure.earlier.iter().chain([river]) {
        session.ask(river, time)?;
    }
    failure.prints = session.prints();
    Ok(())
}

fn add_line_of_crash(failure: &mut Failure, program: &Program) -> Result<()> {
    let has_line = |error: &str| !crash::line_numbers(error, &program.language.source_name()).is_empty();
    if let (Some(river), Reply::Error(error), Some(command)) =
        (&failure.river, &failure.reply, program.language.compile_to_trace)
        && !has_line(error)
        && program.compile(Some(command))?.is_none()
        && let Ok(mut session) = Session::start(program, false)?
        && let Reply::Error(traced) = session.ask(river, 2 * program.limits.time)?
        && has_line(&traced)
    {
        failure.reply = Reply::Error(traced);
    }
    Ok(())
}
