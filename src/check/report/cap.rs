//! The size of river from which a solution fails, in words and as data.

use serde::Serialize;

use crate::check::judge::{Cap, Measure, Verdict};

/// The fields are released, and must stay.
#[derive(Serialize)]
pub struct CapData {
    pub measure: Measure,
    pub right_up_to: usize,
    pub wrong_from: usize,
}

impl CapData {
    pub(super) fn of(cap: Cap) -> Self {
        Self {
            measure: cap.measure,
            right_up_to: cap.wrong_from - 1,
            wrong_from: cap.wrong_from,
        }
    }
}

pub fn sentence(cap: Cap, verdict: Verdict) -> String {
    let CapData {
        measure,
        right_up_to: most,
        wrong_from,
    } = CapData::of(cap);
    let condition = match measure {
        Measure::StonesPassedOver if most == 1 => "a jump passes over 1 stone at most".to_owned(),
        Measure::StonesPassedOver => format!("a jump passes over {most} stones or fewer"),
        Measure::Arrivals => format!("a stone is reached by {most} different jumps or fewer"),
        Measure::Speed => format!("the longest jump is {most} or less"),
        Measure::Jumps => format!("a route has {most} jumps or fewer"),
        Measure::Stones => format!("the river has {most} stones or fewer"),
        Measure::Position => format!("the last stone is at {most} or less"),
    };
    let fails = if verdict == Verdict::RuntimeError {
        "crashes"
    } else {
        "wrong"
    };
    format!("Measured: your code is right while {condition}, and {fails} from {wrong_from}.")
}
