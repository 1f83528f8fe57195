//! Names a mistake by its behaviour: every reply must match one model of it, and none of another.

mod models;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use anyhow::Result;
use frog_jump::River;
use models::{Behaviour, Mistake};

use super::rivers;
use super::subject::Subject;
use super::verdict::{Failure, Reply, Verdict};

const TIME_FOR_PROBES: Duration = Duration::from_secs(2);
/// The models are plain code, and too slow for a user's river of any length.
const LONGEST_MODELLED: usize = 2_000;

/// The end of the sentence "Your answers match a solution that …", if one mistake fits.
pub fn guess(failure: &Failure, subject: &mut Subject) -> Result<Option<String>> {
    let Some(river) = &failure.river else { return Ok(None) };
    let stone_count = river.stones().len() as u64;
    let (suspects, probes) = match failure.verdict {
        Verdict::KeptState => return Ok(None),
        _ if !is_modelled(river) => return Ok(None),
        _ if has_no_memo(failure, subject) => {
            return Ok(Some(
                "has no memo that works, and so searches the same stone and jump again and again".to_owned(),
            ));
        }
        _ if river.last_stone() >= 1_000_000_000 => {
            (vec![models::sized_by_position()], vec![rivers::river([0, 1, 1_000_000_000])])
        }
        Verdict::TimeLimit | Verdict::MemoryLimit => return Ok(None),
        _ if stone_count > 12 && river.last_stone() == stone_count * (stone_count - 1) / 2 => {
            (vec![models::capped(stone_count - 2)], vec![cruise(stone_count - 2)])
        }
        _ => (models::small_mistakes(), small_probes()),
    };

    let mut suspects = Suspects(suspects);
    let mut replies: Vec<_> = subject.replies.iter().collect();
    replies.sort_by_key(|(river, _)| river.stones().len());
    replies.into_iter().for_each(|(river, reply)| suspects.keep_matching(river, reply));
    let (always_asked, started) = (rivers::known().len(), Instant::now());
    for (nth, probe) in probes.iter().enumerate() {
        if suspects.0.is_empty() || nth >= always_asked && started.elapsed() > TIME_FOR_PROBES {
            break;
        }
        suspects.keep_matching(probe, &subject.ask(probe)?);
    }
    Ok(<[Mistake; 1]>::try_from(suspects.0).ok().map(|[only]| only.description))
}

fn is_modelled(river: &River) -> bool {
    (2..=LONGEST_MODELLED).contains(&river.stones().len())
}

struct Suspects(Vec<Mistake>);

impl Suspects {
    fn keep_matching(&mut self, river: &River, reply: &Reply) {
        if !is_modelled(river) {
            return;
        }
        let seen = behaviour(reply);
        self.0.retain_mut(|mistake| {
            mistake.models.retain(|model| model(river.stones()) == seen);
            !mistake.models.is_empty()
        });
    }
}

/// The known rivers, then rivers of mixed sizes, so that even a few of them tell the models apart.
fn small_probes() -> Vec<River> {
    let tiny = rivers::tiny();
    let scattered = (0..1_000).map(|nth| tiny[nth * 2_531 % tiny.len()].clone());
    let mixed = scattered.zip(rivers::seeded(0)).flat_map(<[River; 2]>::from);
    rivers::known().into_iter().filter(|river| river.last_stone() < 1_000).chain(mixed).collect()
}

/// Goes further, on more stones, than the river that broke the cap. A cap of another kind fails on it.
fn cruise(speed: u64) -> River {
    let stone_count = (2 * speed).min(LONGEST_MODELLED as u64);
    rivers::river((0..stone_count).scan(0, |position, jump| {
        *position += jump.min(speed);
        Some(*position)
    }))
}

/// Right wherever it finished, and its time multiplies with every few stones.
fn has_no_memo(failure: &Failure, subject: &Subject) -> bool {
    let [.., (fewer, shorter), (more, longer)] = failure.times[..] else { return false };
    let is_right_or_slow = |(river, reply): (&River, &Reply)| {
        let verdict = reply.verdict(Some(river));
        verdict == Verdict::Accepted || verdict.is_limit()
    };
    // Faster than any power that a method with a memo could have.
    let is_exponential = longer.as_secs_f64() / shorter.as_secs_f64() > (more as f64 / fewer as f64).powi(5);
    more < 100
        && is_exponential
        && longer > Duration::from_millis(5)
        && subject.replies.iter().all(is_right_or_slow)
}

fn behaviour(reply: &Reply) -> Behaviour {
    let says = |text: &str, signs: &[&str]| signs.iter().any(|sign| text.to_lowercase().contains(sign));
    match reply {
        Reply::Boolean(answer) => Behaviour::Returns(*answer),
        Reply::NotBoolean(text) if matches!(&text[..], "None" | "undefined" | "null" | "()") => {
            Behaviour::ReturnsNothing
        }
        Reply::OutOfTime | Reply::OutOfMemory => Behaviour::TooBig,
        Reply::Error(text)
            if says(
                text,
                &["recursion", "stackoverflow", "stack overflow", "overflowed its stack", "call stack"],
            ) =>
        {
            Behaviour::EndlessRecursion
        }
        Reply::Error(text)
            if says(text, &["negativearraysize", "array length", "capacity overflow", "max_size"]) =>
        {
            Behaviour::TooBig
        }
        Reply::Error(text) if says(text, &["out of range", "out of bounds", "outofbounds"]) => {
            Behaviour::OutOfRange
        }
        _ => Behaviour::Other,
    }
}
