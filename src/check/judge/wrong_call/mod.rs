//! Finds the first call of a recursive solution that returns something untrue.
//!
//! Nothing says which argument is the stone and which the jump. So every [`Reading`] is tried, and
//! one is believed only if it also makes sense of the calls on rivers that the solution gets right.

mod reading;
mod situation;
mod trace;

use reading::Claim;
pub use reading::Reading;
pub use situation::Situation;
pub use trace::{Return, Slot, Trace};

use super::rivers::river;
use super::verdict::{Failure, Verdict};
use crate::River;

/// Nobody would follow the calls on a longer river.
const MOST_STONES: usize = 60;

/// Rivers of both answers, with forks and dead ends, on which the common mistakes do no harm.
const PROBES: [&[u64]; 7] = [
    &[0, 1, 3, 6, 10],
    &[0, 1, 2, 4, 7],
    &[0, 1, 2, 3, 5, 8],
    &[0, 1, 3, 5, 6, 8, 12, 17],
    &[0, 1, 3, 5, 9],
    &[0, 1, 3, 6, 13],
    &[0, 1, 2, 3, 4, 8, 9, 11],
];
/// On fewer right rivers, a reading could fit by chance.
const FEWEST_RIGHT: usize = 3;
/// A mistake can spoil a call and not the answer. So one right river in this many may have an
/// untrue call.
const RIVERS_FOR_EACH_EXCEPTION: usize = 4;

/// A river, and the solution's calls on it.
pub struct Traced {
    pub river: River,
    pub trace: Trace,
}

pub struct WrongCall {
    pub failing: Traced,
    pub reading: Reading,
    pub returned: Return,
    pub situation: Situation,
}

/// The failing river, if its calls could show anything.
pub fn river_to_trace(failure: &Failure) -> Option<&River> {
    let river = failure.river.as_ref()?;
    let is_wrong_answer = failure.verdict == Verdict::WrongAnswer && failure.repeats;
    (is_wrong_answer && is_small(river)).then_some(river)
}

/// The rivers on which to test the readings.
pub fn probes(failure: &Failure) -> Vec<River> {
    let mut probes = PROBES.map(|stones| river(stones.to_vec())).to_vec();
    if let Some(neighbour) = &failure.neighbour
        && is_small(neighbour)
        && !probes.contains(neighbour)
    {
        probes.push(neighbour.clone());
    }
    probes
}

/// If not, the probes need not be traced.
pub fn may_have_one(failing: &Traced) -> bool {
    let readings = reading::all(&failing.trace);
    readings
        .iter()
        .any(|reading| first_untrue(reading, failing).is_some())
}

/// `None` wherever there is a doubt.
pub fn find(failing: Traced, mut probes: Vec<Traced>) -> Option<WrongCall> {
    probes.retain(Traced::is_right);
    let mut readings = reading::all(&failing.trace);
    readings.retain(|reading| fits(reading, &probes));

    let (reading, others) = readings.split_first()?;
    let claim = first_untrue(reading, &failing)?;
    for other in others {
        let rival = first_untrue(other, &failing)?;
        if rival.returned.call != claim.returned.call || rival.situation != claim.situation {
            return None;
        }
    }
    Some(WrongCall {
        reading: reading.clone(),
        returned: claim.returned.clone(),
        situation: claim.situation,
        failing,
    })
}

impl Traced {
    fn is_right(&self) -> bool {
        self.trace.answer == self.river.can_cross()
    }
}

fn is_small(river: &River) -> bool {
    river.stones().len() <= MOST_STONES
}

fn fits(reading: &Reading, right: &[Traced]) -> bool {
    let mut exceptions = 0;
    let mut inner_results = Vec::new();
    for Traced { river, trace } in right {
        let Some(claims) = reading.claims(trace, river) else {
            return false;
        };
        if claims.iter().any(|claim| claim.is_untrue(river)) {
            exceptions += 1;
            continue;
        }
        for claim in claims {
            if claim.is_inner && claim.situation.is_allowed() {
                inner_results.push(claim.returned.truth());
            }
        }
    }
    // Their mistake can make an inner call untrue on a river that they still get right.
    let nearly_always_holds = exceptions <= right.len() / RIVERS_FOR_EACH_EXCEPTION;
    let shows_both_results = inner_results.contains(&true) && inner_results.contains(&false);
    right.len() >= FEWEST_RIGHT && nearly_always_holds && shows_both_results
}

fn first_untrue<'a>(reading: &Reading, failing: &'a Traced) -> Option<Claim<'a>> {
    let Traced { river, trace } = failing;
    let mut claims = reading.claims(trace, river)?;
    let first = claims.iter().position(|claim| claim.is_untrue(river))?;
    let claim = claims.remove(first);

    // A search that marks what it has seen says false the second time, and means no more than that.
    let earlier = &claims[..first];
    let is_repeat = earlier.iter().any(|each| each.situation == claim.situation);
    // A call that errs the other way cannot be why the answer is wrong.
    let explains_the_answer = !failing.is_right() && claim.returned.truth() == trace.answer;
    (explains_the_answer && !is_repeat).then_some(claim)
}
