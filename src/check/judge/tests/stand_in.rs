//! A closure in the place of a solution's process.

use std::time::Duration;

use anyhow::Result;
use async_trait::async_trait;
use pollster::block_on;

use crate::River;
use crate::check::judge::{Call, Failure, Judgement, Reply, Runner, judge, judge_only};

const LIMIT: Duration = Duration::from_secs(2);

pub struct StandInRunner<S> {
    /// It is given the stones, and the rivers that the same process has had before.
    solution: S,
    /// What it claims to have spent on these stones.
    time: fn(&[u64]) -> Duration,
    earlier: Vec<River>,
    renewed_limit: Option<Duration>,
}

impl<S: FnMut(&[u64], &[River]) -> Reply> StandInRunner<S> {
    pub fn new(solution: S) -> Self {
        Self {
            solution,
            time: |_| Duration::from_micros(10),
            earlier: Vec::new(),
            renewed_limit: None,
        }
    }

    pub fn taking(self, time: fn(&[u64]) -> Duration) -> Self {
        Self { time, ..self }
    }

    /// As on a machine that turns out to be slow.
    pub fn later_allowed(self, limit: Duration) -> Self {
        Self {
            renewed_limit: Some(limit),
            ..self
        }
    }
}

#[async_trait(?Send)]
impl<S: FnMut(&[u64], &[River]) -> Reply> Runner for StandInRunner<S> {
    async fn call(&mut self, river: &River, limit: Duration) -> Result<Call> {
        let time = (self.time)(river.stones());
        let reply = if time > limit {
            Reply::OutOfTime
        } else {
            (self.solution)(river.stones(), &self.earlier)
        };
        self.earlier.push(river.clone());
        let survived = !reply.is_limit();
        if !survived {
            self.restart();
        }
        Ok(Call {
            reply,
            time,
            printed: String::new(),
            survived,
        })
    }

    async fn renewed_limit(&mut self) -> Result<Option<Duration>> {
        Ok(self.renewed_limit)
    }

    fn restart(&mut self) {
        self.earlier.clear();
    }
}

pub fn rivers(texts: &[&str]) -> Vec<River> {
    texts.iter().map(|text| text.parse().unwrap()).collect()
}

pub fn judged(mut runner: impl Runner, yours: &[&str]) -> Judgement {
    block_on(judge(&mut runner, None, &rivers(yours), 1, LIMIT)).unwrap()
}

pub fn judged_only(mut runner: impl Runner, yours: &[&str]) -> Judgement {
    block_on(judge_only(&mut runner, &rivers(yours), LIMIT)).unwrap()
}

pub fn failure_of(solution: impl FnMut(&[u64], &[River]) -> Reply, yours: &[&str]) -> Failure {
    let judgement = judged(StandInRunner::new(solution), yours);
    judgement.failure.expect("the solution fails")
}

pub fn stones_of(failure: &Failure) -> &[u64] {
    failure.river.as_ref().unwrap().stones()
}

pub fn guess_of(failure: &Failure) -> Option<&'static str> {
    failure.guess.as_ref().map(|guess| guess.name)
}

/// A right solution.
pub fn right(stones: &[u64], _earlier: &[River]) -> Reply {
    Reply::Boolean(crate::can_cross(stones).unwrap())
}
