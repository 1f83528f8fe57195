//! Names a mistake by its behaviour: every reply must match one model of it, and none of another.
//! That model must then predict the replies to new rivers.

mod behaviour;
mod catalogue;
mod evidence;
mod keys;
mod memo;
mod models;
mod prediction;
mod tables;
#[cfg(test)]
mod tests;
mod walks;

use anyhow::Result;
use behaviour::Behaviour;
use catalogue::Mistake;
use evidence::Evidence;
use prediction::Prediction;

use super::pace::Budget;
use super::rivers;
pub use super::site_cases::all as site_cases;
use super::subject::Subject;
use super::verdict::{Failure, Guess, Verdict};
use crate::River;
use crate::puzzle::table::Table;

/// Rivers asked only to tell the models apart. Fewer would risk a wrong guess.
const PROBES: Budget = Budget {
    quick: 1_000,
    heavy: 60,
    ponderous: 6,
};
/// How often a model that predicts wrongly may give way to the next that still fits.
const ROUNDS_OF_PREDICTION: usize = 4;
/// The models are plain code, and too slow for a user's river of any length.
const LONGEST_MODELLED: usize = 2_000;
/// There are thousands of models of keys, and each must visit every state of the failing river. A
/// shared key shows only where there are few routes, and so few states.
const MOST_STATES_FOR_KEYS: usize = 4_000;
/// A table or a loop that reaches this position is too big in any language.
const FAR: u64 = 1_000_000_000;

/// The mistakes that could explain a failure, and the rivers that tell them apart.
struct Lineup {
    suspects: Vec<Mistake>,
    probes: Vec<River>,
}

pub async fn guess(failure: &Failure, subject: &mut Subject<'_>) -> Result<Option<Guess>> {
    let Some(river) = &failure.river else {
        return Ok(None);
    };
    if !is_modelled(river) {
        return Ok(None);
    }
    if failure.verdict.is_limit() && memo::is_missing(river, subject).await? {
        return Ok(Some(catalogue::no_memo()));
    }
    // The models keep no state and take no time.
    let is_merely_slow = failure.verdict.is_limit() && river.last_stone() < FAR;
    if failure.verdict == Verdict::KeptState || is_merely_slow {
        return Ok(None);
    }

    let seen = Behaviour::of(&failure.reply);
    let Lineup {
        mut suspects,
        probes,
    } = line_up(failure, river);
    ask(&probes, subject).await?;
    keep_matching(&mut suspects, subject);
    if !suspects.is_empty() || seen == Behaviour::OutOfRange {
        let count = subject.pace.allows(PROBES);
        ask(&mixed_probes(count), subject).await?;
        keep_matching(&mut suspects, subject);
    }
    let have_predicted = make_predict(&mut suspects, river, subject).await?;
    if !suspects.is_empty() {
        return Ok(agreed_guess(&suspects).filter(|_| have_predicted));
    }

    // No model fits, but two kinds of crash say enough by themselves.
    let has_one_cause = match failure.cap {
        // C++ that reads far past a table's end can fail in any way, so it is enough that every
        // failure lies beyond the cap.
        Some(cap) => cap.holds(subject),
        None => fails_only_by(seen, subject),
    };
    if !has_one_cause {
        return Ok(None);
    }
    match seen {
        Behaviour::OutOfRange => tables::guess(river, failure.cap, subject).await,
        Behaviour::DisturbsLoop => Ok(Some(catalogue::changes_while_looping())),
        _ => Ok(None),
    }
}

fn is_modelled(river: &River) -> bool {
    (2..=LONGEST_MODELLED).contains(&river.stones().len())
}

fn line_up(failure: &Failure, river: &River) -> Lineup {
    let mut suspects = catalogue::small_mistakes();
    let mut probes = rivers::known();
    if river.last_stone() >= FAR {
        suspects.push(catalogue::sized_by_position());
        probes.push(rivers::river([0, 1, FAR]));
    }
    // These mistakes only ever lose a route.
    if failure.reply.answer() == Some(false) {
        let table = Table::of(river);
        let speed = table.top_speed();
        let lowest_cap = speed.saturating_sub(3).max(1);
        for cap in lowest_cap..speed {
            suspects.push(catalogue::capped_at(cap));
            // Just fast enough to break this cap.
            probes.push(rivers::triangle(cap as usize + 2));
        }
        suspects.push(catalogue::capped_by_stone_count());
        // A shared key strikes here and there, and not at every size beyond some cap.
        if failure.cap.is_none() && table.state_count() <= MOST_STATES_FOR_KEYS {
            suspects.push(catalogue::shared_key(&keys::shared_on(&table)));
        }
        suspects.push(catalogue::boxed_integers());
        // Longer than the failing river, but within every cap.
        let stone_count = LONGEST_MODELLED.min(2 * river.stones().len());
        probes.push(rivers::cruise(lowest_cap, stone_count));
    }
    Lineup { suspects, probes }
}

/// Tiny and seeded rivers by turns, so that both kinds are asked before patience runs out.
fn mixed_probes(count: usize) -> Vec<River> {
    let mut tiny = rivers::spread(rivers::tiny(), count / 2);
    tiny.reverse();
    let mut probes = Vec::new();
    for (tiny_river, seeded_river) in tiny.into_iter().zip(rivers::seeded(0)) {
        probes.push(tiny_river);
        probes.push(seeded_river);
    }
    probes
}

/// Puts the replies to these rivers on the subject's record.
async fn ask(probes: &[River], subject: &mut Subject<'_>) -> Result<()> {
    subject.renew_patience();
    for probe in probes {
        if !subject.has_patience() {
            break;
        }
        subject.reply(probe).await?;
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

/// Asks the rivers made for each suspect's first model, and drops the models that were wrong about
/// them. Says whether every suspect that is left has predicted rightly.
async fn make_predict(
    suspects: &mut Vec<Mistake>,
    failing: &River,
    subject: &mut Subject<'_>,
) -> Result<bool> {
    for _ in 0..ROUNDS_OF_PREDICTION {
        let mut all_are_tested = true;
        for mistake in suspects.iter() {
            let prediction = Prediction::of(&mistake.models[0], failing, subject);
            for rivers in prediction.to_ask(subject) {
                ask(&rivers, subject).await?;
            }
            all_are_tested &= prediction.is_tested(failing, subject);
        }
        let evidence = Evidence::of(subject);
        let still_fits = |mistake: &Mistake| evidence.fits(&mistake.models[0]);
        if suspects.iter().all(still_fits) {
            return Ok(all_are_tested);
        }
        keep_matching(suspects, subject);
    }
    Ok(false)
}

/// No guess is better than a choice between two.
fn agreed_guess(suspects: &[Mistake]) -> Option<Guess> {
    let guess = &suspects.first()?.guess;
    let all_agree = suspects.iter().all(|other| other.guess.hint == guess.hint);
    all_agree.then(|| guess.clone())
}
