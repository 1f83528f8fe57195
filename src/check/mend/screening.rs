//! Tries each variant of a batch on a few rivers. That is quick, as nearly all fail on the first or the second.

use std::time::Duration;

use anyhow::Result;

use super::Faulty;
use crate::River;
use crate::check::Context;
use crate::check::attempt::{Loaded, attempt};
use crate::check::judge::{self, Call, Reply};
use crate::check::machine::{Prints, Program};
use crate::check::session::{DriverSession, NotLoaded};
use crate::check::source::{Batch, Change, Draft};

/// A compiler finds errors of syntax, of types and of flow in turn, and some tell only of the first.
const MOST_BUILDS: usize = 8;
const MOST_STONES_OF_A_SHORT_RIVER: usize = 64;
/// Of the time limit, the part that a variant gets for a short river. A looping one costs that much.
const SHARE_OF_THE_LIMIT: u32 = 12;
/// A variant meets the long rivers after so many short ones.
const SHORT_RIVERS_FIRST: usize = 12;
/// A call is costly if it is on a long river, runs into a limit, or comes from a solution that fills a
/// huge table each time. With more, a search could take minutes.
const MOST_COSTLY_CALLS: usize = 90;
/// A solution that sizes its work by the river takes well under 1 ms for a short one.
const TIME_OF_A_HUGE_TABLE: Duration = Duration::from_millis(60);

/// The rivers that a variant must pass. They carry over from one batch to the next.
pub struct Screen {
    /// The last to fail a variant comes first, as it is the likeliest to fail the next.
    short: Vec<River>,
    long: Vec<River>,
    costly_calls: usize,
}

impl Screen {
    pub fn new(failing: &River, seed: u64) -> Self {
        let mut screen = Self {
            short: judge::telling_rivers(seed),
            long: Vec::new(),
            costly_calls: 0,
        };
        screen.add(failing.clone());
        screen
    }

    fn add(&mut self, river: River) {
        if is_short(&river) {
            self.short.retain(|other| *other != river);
            self.short.insert(0, river);
        } else if !self.long.contains(&river) {
            self.long.push(river);
        }
    }

    fn rivers(&self) -> Vec<River> {
        let (first, rest) = self.short.split_at(SHORT_RIVERS_FIRST);
        [first, &self.long, rest].concat()
    }
}

fn is_short(river: &River) -> bool {
    river.stones().len() <= MOST_STONES_OF_A_SHORT_RIVER
}

pub struct Screening<'a, 'c> {
    screen: &'a mut Screen,
    /// Those that compile.
    changes: Vec<&'c Change>,
    draft: Draft,
    program: Box<dyn Program + 'a>,
    session: Option<DriverSession>,
    /// What the unchanged solution takes for a short river.
    usual_time: Duration,
    context: Context<'a>,
}

impl<'a, 'c> Screening<'a, 'c> {
    /// `None` if there is no batch in which the unchanged solution builds, and still fails.
    pub async fn of(
        faulty: &Faulty<'_>,
        changes: &'c [Change],
        screen: &'a mut Screen,
        context: Context<'a>,
    ) -> Result<Option<Self>> {
        if screen.costly_calls >= MOST_COSTLY_CALLS {
            return Ok(None);
        }
        let mut changes: Vec<&Change> = changes.iter().collect();
        let Some((draft, loaded)) = build(faulty, &mut changes, context).await? else {
            return Ok(None);
        };
        let mut screening = Self {
            screen,
            changes,
            draft,
            program: loaded.program,
            session: Some(loaded.session),
            usual_time: context.time_limit(),
            context,
        };
        // The second call is timed, as the first may also load classes.
        let shortest = River::new(vec![0, 1, 2, 4])?;
        screening.call(0, &shortest).await?;
        let call = screening.call(0, &shortest).await?;
        screening.usual_time = if call.survived {
            call.time
        } else {
            Duration::ZERO
        };

        let still_fails = !screening
            .call(0, faulty.river)
            .await?
            .reply
            .is_right(faulty.river);
        Ok(still_fails.then_some(screening))
    }

    /// The number of each variant, with its change.
    pub fn variants(&self) -> Vec<(usize, &'c Change)> {
        (1..).zip(self.changes.iter().copied()).collect()
    }

    pub async fn passes(&mut self, variant: usize) -> Result<bool> {
        for (nth, river) in self.screen.rivers().into_iter().enumerate() {
            if self.screen.costly_calls >= MOST_COSTLY_CALLS {
                return Ok(false);
            }
            let mut reply = self.call(variant, &river).await?.reply;
            // Other variants may have left garbage. And where only the wall's clock can be read, a wait
            // for the processor looks like a loop.
            let may_have_waited = self.context.machine.slowness().is_some();
            if reply == Reply::OutOfMemory || (reply == Reply::OutOfTime && may_have_waited) {
                reply = self.call(variant, &river).await?.reply;
            }
            let has_huge_table = self.usual_time > TIME_OF_A_HUGE_TABLE;
            if !is_short(&river) || reply.is_limit() || (has_huge_table && nth == 0) {
                self.screen.costly_calls += 1;
            }
            if !reply.is_right(&river) {
                // Trying first the river on which it looped would make each looping variant costly.
                if !reply.is_limit() {
                    self.screen.add(river);
                }
                return Ok(false);
            }
            // The whole judge will try the other short rivers.
            if has_huge_table && nth > SHORT_RIVERS_FIRST + self.screen.long.len() {
                break;
            }
        }
        Ok(true)
    }

    /// A river on which a variant has failed after all.
    pub fn add(&mut self, river: River) {
        self.screen.add(river);
    }

    /// Ends the running program, as a browser runs one at a time.
    pub fn rest(&mut self) {
        self.session = None;
    }

    async fn call(&mut self, variant: usize, river: &River) -> Result<Call> {
        let mut session = match self.session.take() {
            Some(session) => session,
            None => {
                match DriverSession::start(&self.draft, &*self.program, Prints::None, self.context)
                    .await?
                {
                    Ok(session) => session,
                    Err(_) => anyhow::bail!("the batch did not load a second time"),
                }
            }
        };
        let mut limit = self.context.time_limit();
        if is_short(river) {
            limit = limit.min(limit / SHARE_OF_THE_LIMIT + 4 * self.usual_time);
        }
        session.variant = variant;
        let call = session.call(river, limit).await?;
        if call.survived {
            self.session = Some(session);
        }
        Ok(call)
    }
}

/// Takes the changes that do not compile out of `changes`.
async fn build<'a>(
    faulty: &Faulty<'_>,
    changes: &mut Vec<&Change>,
    context: Context<'a>,
) -> Result<Option<(Draft, Loaded<'a>)>> {
    for _ in 0..MOST_BUILDS {
        let batch = Batch::of(faulty.draft, changes, faulty.function);
        let Some(batch) = batch.filter(|_| !changes.is_empty()) else {
            break;
        };
        let errors = match attempt(&batch.draft, context).await? {
            Ok(loaded) => return Ok(Some((batch.draft, loaded))),
            Err(
                NotLoaded::DoesNotBuild(errors) | NotLoaded::Fails(Reply::DoesNotCompile(errors)),
            ) => errors,
            Err(_) => break,
        };
        let refused = batch.variants_named_in(&errors);
        if refused.is_empty() || refused.contains(&0) {
            break;
        }
        for variant in refused.into_iter().rev() {
            changes.remove(variant - 1);
        }
    }
    Ok(None)
}
