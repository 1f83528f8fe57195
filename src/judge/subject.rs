//! The solution under test, and a record of all that it has replied.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Result;

use super::runner::{Call, Reply, Runner};
use super::verdict::Verdict;
use crate::River;

/// What a solution may cost in crashes, each a restart, during one part of explaining its failure.
/// More would shrink a little further and guess a little more surely, and keep the user waiting.
const PATIENCE: usize = 28;
/// A call that runs into a limit takes about as long as this many crashes.
const COST_OF_A_LIMIT: usize = 14;

/// What a solution spends on the smallest rivers, which decides how many it is given.
///
/// The steps lie where few solutions do. One that sizes its work by the river takes under 0.05 ms, and one
/// that fills a table of 2,001 x 2,001 from 0.3 ms to, cell by cell in Python, 200 ms.
#[derive(Clone, Copy)]
pub enum Pace {
    Quick,
    Heavy,
    Ponderous,
}

impl Pace {
    pub fn of(time: Duration) -> Self {
        match time.as_micros() {
            ..150 => Self::Quick,
            150..350_000 => Self::Heavy,
            _ => Self::Ponderous,
        }
    }

    /// One of three budgets, from the quick solution's down.
    pub fn allows(self, budgets: [usize; 3]) -> usize {
        budgets[self as usize]
    }
}

pub struct Subject<'a> {
    pub runner: &'a mut dyn Runner,
    pub limit: Duration,
    pub pace: Pace,
    /// The latest reply to each river.
    pub replies: HashMap<River, Reply>,
    /// The rivers that the last process was given, and whether it is still there.
    history: Vec<River>,
    is_running: bool,
    patience: usize,
}

impl<'a> Subject<'a> {
    pub fn new(runner: &'a mut dyn Runner, limit: Duration) -> Self {
        Self {
            runner,
            limit,
            pace: Pace::Heavy,
            replies: HashMap::new(),
            history: Vec::new(),
            is_running: false,
            patience: PATIENCE,
        }
    }

    pub async fn call(&mut self, river: &River) -> Result<Call> {
        self.call_within(river, self.limit).await
    }

    pub async fn call_within(&mut self, river: &River, limit: Duration) -> Result<Call> {
        let call = self.runner.call(river, limit).await?;
        if !std::mem::replace(&mut self.is_running, call.survived) {
            self.history.clear();
        }
        self.history.push(river.clone());
        self.replies.insert(river.clone(), call.reply.clone());
        let cost = if call.reply.is_limit() {
            COST_OF_A_LIMIT
        } else {
            usize::from(matches!(call.reply, Reply::Error(_)))
        };
        self.patience = self.patience.saturating_sub(cost);
        Ok(call)
    }

    /// From the record, if it has been asked before.
    pub async fn reply(&mut self, river: &River) -> Result<Reply> {
        match self.replies.get(river) {
            Some(reply) => Ok(reply.clone()),
            None => Ok(self.call(river).await?.reply),
        }
    }

    pub fn restart(&mut self) -> &mut Self {
        self.runner.restart();
        self.is_running = false;
        self
    }

    /// The reply to `river` from a fresh process that is first given `earlier`.
    pub async fn reply_after(&mut self, earlier: &[River], river: &River) -> Result<Reply> {
        self.restart().runner.foresee(earlier);
        for river in earlier {
            self.call(river).await?;
        }
        Ok(self.call(river).await?.reply)
    }

    /// Whether it gets `verdict` on this river in a fresh process. Any other is taken from any process.
    pub async fn gets(&mut self, verdict: Verdict, river: &River) -> Result<bool> {
        Ok(
            Verdict::of(&self.reply(river).await?, Some(river)) == verdict
                && (self.history == std::slice::from_ref(river)
                    || Verdict::of(&self.reply_after(&[], river).await?, Some(river)) == verdict),
        )
    }

    /// The rivers that came before the last in the same process.
    pub fn earlier(&self) -> Vec<River> {
        self.history
            .split_last()
            .map_or(Vec::new(), |(_, earlier)| earlier.to_vec())
    }

    pub fn renew_patience(&mut self) {
        self.patience = PATIENCE;
    }

    pub fn has_patience(&self) -> bool {
        self.patience > 0
    }
}
