//! Gives a slow or busy browser a longer time limit, by timing a solution that is known to be right.
//!
//! A browser tells only the time on the wall, and it can slow down at any moment. So the listing is
//! timed whenever a solution has run out of time, just before that solution's second try.

use std::cell::Cell;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::session::DriverSession;
use super::{Context, listing};
use crate::check::source::Language;
use crate::{Family, River};

/// The judge's slowest kind of river, at a size that takes long enough to time.
const FAMILY: &str = "trap";
const STONE_COUNT: usize = 1_000;
/// A busy system lets short bursts of work run at full speed, so the calls must fill this long.
const TIME_TO_FILL: Duration = Duration::from_millis(400);
/// Fewer would measure chance, and more would take long to send.
const FEWEST_CALLS: u32 = 3;
const MOST_CALLS: u32 = 400;
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// Past this, a check would take so long that nobody would wait for it.
const GREATEST_FACTOR: f64 = 30.0;

pub struct Slowness {
    /// What the listing takes on a usual computer: a little over its time in Chromium on the machine of
    /// `docs/performance.md`, or for Java in a real JVM. A longer one would let a browser slow
    /// down unnoticed.
    usual_time: Duration,
    /// How many times as long it has taken here, at the most.
    factor: Cell<f64>,
}

impl Slowness {
    pub fn new(usual_time: Duration) -> Self {
        Self {
            usual_time,
            factor: Cell::new(1.0),
        }
    }

    /// In whole seconds, since the report names it.
    pub fn stretch(&self, limit: Duration) -> Duration {
        Duration::from_secs_f64((limit.as_secs_f64() * self.factor.get()).round())
    }

    /// It never shortens a limit, so that no earlier call has taken more than is allowed.
    pub(super) async fn measure(
        &self,
        language: &'static Language,
        context: Context<'_>,
    ) -> Result<()> {
        let family = Family::named(FAMILY).expect("the judge's own families exist");
        let river = family.river(STONE_COUNT, 1)?;
        let mut listing = listing::load(language, context).await?;

        // The first calls also let a runtime that compiles as it goes reach its speed.
        let rough_time = mean_time(&mut listing.session, &river, FEWEST_CALLS).await?;
        let calls = TIME_TO_FILL.div_duration_f64(rough_time) as u32;
        let calls = calls.clamp(FEWEST_CALLS, MOST_CALLS);
        let time = mean_time(&mut listing.session, &river, calls).await?;

        let factor = time.div_duration_f64(self.usual_time).min(GREATEST_FACTOR);
        self.factor.set(factor.max(self.factor.get()));
        Ok(())
    }
}

/// The rivers are sent all at once, so that the listing never rests between them.
async fn mean_time(listing: &mut DriverSession, river: &River, calls: u32) -> Result<Duration> {
    listing.send_ahead(&vec![river.clone(); calls as usize]);
    let mut total = Duration::ZERO;
    for _ in 0..calls {
        let call = listing.call(river, LONGEST_WAIT).await?;
        ensure!(call.reply.is_right(river), listing::FAILS_TOO);
        total += call.time;
    }
    Ok(total / calls)
}
