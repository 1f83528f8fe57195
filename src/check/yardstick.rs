//! Times a solution that is known to be right, so that a slow machine can be given a longer limit.

use std::time::Duration;

use anyhow::{Result, ensure};

use super::machine::Machine;
use super::{Bench, blame};
use crate::Family;
use crate::fit::Language;
use crate::present::report::Settings;

/// The judge's slowest kind of river, at a size that takes long enough to time.
const FAMILY: &str = "trap";
const STONE_COUNT: usize = 1_000;
/// One may fall in a busy moment, which would excuse slow solutions from then on.
const CALLS: usize = 3;
const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub async fn time_the_listing(
    language: &'static Language,
    machine: &dyn Machine,
    settings: &Settings,
) -> Result<Duration> {
    let family = Family::named(FAMILY).expect("the judge's own families exist");
    let river = family.river(STONE_COUNT, 1)?;
    let mut listing = blame::the_machine(language, Bench { machine, settings }).await?;
    let mut quickest = Duration::MAX;
    for _ in 0..CALLS {
        let call = listing.session.call(&river, LONGEST_WAIT).await?;
        ensure!(call.reply.is_right(&river), blame::FAILS_TOO);
        quickest = quickest.min(call.time);
    }
    Ok(quickest)
}
