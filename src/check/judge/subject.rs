//! The solution under test, and a record of all that it has replied.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use anyhow::Result;

use super::pace::Pace;
use super::runner::{Call, Reply, Runner};
use super::verdict::Verdict;
use crate::River;

/// What a solution may cost in crashes, each a restart, during one part of explaining its failure.
/// More would shrink a little further and guess a little more surely, and keep the user waiting.
const PATIENCE: usize = 28;
/// A call that runs into a limit takes about as long as this many crashes.
const COST_OF_A_LIMIT: usize = 14;

pub struct Subject<'a> {
    pub runner: &'a mut dyn Runner,
    pub limit: Duration,
    pub pace: Pace,
    /// The latest reply to each river.
    pub replies: HashMap<River, Reply>,
    /// The rivers that the place where it runs could not try.
    pub not_tried: HashSet<River>,
    /// The rivers that the last process was given.
    history: Vec<River>,
    /// Whether that process is still there.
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
            not_tried: HashSet::new(),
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
        if !self.is_running {
            self.history.clear();
        }
        self.is_running = call.survived;
        self.history.push(river.clone());
        if call.reply == Reply::NotTried {
            self.replies.remove(river);
            self.not_tried.insert(river.clone());
        } else {
            self.replies.insert(river.clone(), call.reply.clone());
        }

        let cost = match call.reply {
            Reply::OutOfTime | Reply::OutOfMemory => COST_OF_A_LIMIT,
            Reply::Error(_) => 1,
            _ => 0,
        };
        self.patience = self.patience.saturating_sub(cost);
        Ok(call)
    }

    /// From the record, if it has been asked before.
    pub async fn reply(&mut self, river: &River) -> Result<Reply> {
        if let Some(reply) = self.replies.get(river) {
            return Ok(reply.clone());
        }
        let call = self.call(river).await?;
        Ok(call.reply)
    }

    /// From the record, if it has been asked before.
    pub async fn is_right_on(&mut self, river: &River) -> Result<bool> {
        let reply = self.reply(river).await?;
        Ok(reply.is_right(river))
    }

    pub fn restart(&mut self) {
        self.runner.restart();
        self.is_running = false;
    }

    /// The reply to `river` from a fresh process.
    pub async fn reply_alone(&mut self, river: &River) -> Result<Reply> {
        self.reply_after(&[], river).await
    }

    /// The reply to `river` from a fresh process that is first given `earlier`.
    pub async fn reply_after(&mut self, earlier: &[River], river: &River) -> Result<Reply> {
        self.restart();
        self.runner.foresee(earlier);
        for earlier_river in earlier {
            self.call(earlier_river).await?;
        }
        let call = self.call(river).await?;
        Ok(call.reply)
    }

    /// Whether it gets `verdict` on this river. Only a yes is worth a fresh process to make sure.
    pub async fn gets(&mut self, verdict: Verdict, river: &River) -> Result<bool> {
        let reply = self.reply(river).await?;
        if Verdict::of(&reply, Some(river)) != verdict {
            return Ok(false);
        }
        let was_alone = self.history.len() == 1 && self.history[0] == *river;
        if was_alone {
            return Ok(true);
        }
        let alone = self.reply_alone(river).await?;
        Ok(Verdict::of(&alone, Some(river)) == verdict)
    }

    /// The rivers that came before the last in the same process.
    pub fn earlier(&self) -> Vec<River> {
        let mut earlier = self.history.clone();
        earlier.pop();
        earlier
    }

    pub fn renew_patience(&mut self) {
        self.patience = PATIENCE;
    }

    pub fn has_patience(&self) -> bool {
        self.patience > 0
    }
}
