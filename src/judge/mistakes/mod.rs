//! Names a mistake by its behaviour: every reply must match one model of it, and none of another.

mod behaviour;
mod catalogue;
mod evidence;
mod keys;
mod lessons;
mod models;
mod tables;
#[cfg(test)]
mod tests;

use anyhow::Result;
use behaviour::Behaviour;
use catalogue::Mistake;
use evidence::Evidence;
pub use lessons::for_the_page;

use super::subject::Subject;
use super::verdict::{Failure, Guess, Verdict};
use super::{growth, rivers};
use crate::River;

/// Rivers asked only to tell the models apart. Fewer would risk a wrong guess.
const PROBES: [usize; 3] = [1_000, 60, 6];
/// The models are plain code, and too slow for a user's river of any length.
const LONGEST_MODELLED: usize = 2_000;

pub async fn guess(failure: &Failure, subject: &mut Subject<'_>) -> Result<Option<Guess>> {
    let Some(river) = failure.river.as_ref().filter(|river| is_modelled(river)) else {
        return Ok(None);
    };
    let seen = Behaviour::of(&failure.reply);
    if growth::is_exponential(&failure.times) && fails_only_by(seen, subject) {
        let hint =
            "has no memo that works, and so searches the same stone and jump again and again"
                .to_owned();
        return Ok(Some(Guess {
            name: "no_memo",
            hint,
        }));
    }
    let is_far = river.last_stone() >= 1_000_000_000;
    if failure.verdict == Verdict::KeptState || failure.verdict.is_limit() && !is_far {
        return Ok(None);
    }

    let mut suspects = catalogue::small_mistakes();
    let mut probes = rivers::known();
    if is_far {
        suspects.push(catalogue::sized_by_position());
        probes.push(rivers::river([0, 1, 1_000_000_000]));
    }
    if failure.reply.answer() == Some(false) {
        let speed = models::top_speed(river.stones());
        let caps = speed.saturating_sub(3).max(1)..speed;
        suspects.extend(caps.clone().map(Some).chain([None]).map(catalogue::capped));
        suspects.extend([catalogue::longer_keys(), catalogue::boxed_integers()]);
        // Just fast enough to break each cap; and longer than that river, but slower.
        probes.extend(caps.clone().map(|cap| rivers::triangle(cap as usize + 2)));
        probes.push(rivers::cruise(
            caps.start,
            (2 * river.stones().len()).min(LONGEST_MODELLED),
        ));
    }
    ask(&probes, subject).await?;
    keep_matching(&mut suspects, subject);
    if !suspects.is_empty() || seen == Behaviour::OutOfRange {
        let count = subject.pace.allows(PROBES) / 2;
        let mixed = rivers::spread(rivers::tiny(), count)
            .into_iter()
            .rev()
            .zip(rivers::seeded(0));
        ask(&Vec::from_iter(mixed.flat_map(<[River; 2]>::from)), subject).await?;
        keep_matching(&mut suspects, subject);
    }

    let (disturbs_loop, of_the_loop) = catalogue::disturbed_loop();
    match &suspects[..] {
        [first, others @ ..] => Ok(others
            .iter()
            .all(|other| other.guess.hint == first.guess.hint)
            .then(|| first.guess.clone())),
        [] if !fails_only_by(seen, subject) => Ok(None),
        [] if seen == Behaviour::OutOfRange => tables::guess(river, subject).await,
        [] => Ok((seen == disturbs_loop).then_some(of_the_loop)),
    }
}

fn is_modelled(river: &River) -> bool {
    (2..=LONGEST_MODELLED).contains(&river.stones().len())
}

async fn ask(probes: &[River], subject: &mut Subject<'_>) -> Result<()> {
    subject.renew_patience();
    for probe in probes {
        if subject.has_patience() {
            subject.reply(probe).await?;
        }
    }
    Ok(())
}

fn fails_only_by(behaviour: Behaviour, subject: &Subject) -> bool {
    subject
        .replies
        .iter()
        .all(|(river, reply)| reply.is_right(river) || Behaviour::of(reply) == behaviour)
}

/// Keeps the mistakes with a model that matches every reply so far.
fn keep_matching(suspects: &mut Vec<Mistake>, subject: &Subject) {
    let evidence = Evidence::of(subject);
    for mistake in suspects.iter_mut() {
        // The models after the first that fits are left untried, as one is enough.
        let first_fit = mistake.models.iter().position(|model| evidence.fits(model));
        let ruled_out = first_fit.unwrap_or(mistake.models.len());
        mistake.models.drain(..ruled_out);
    }
    suspects.retain(|mistake| !mistake.models.is_empty());
}
