//! When a piece of work has taken too long.
//!
//! A busy machine stretches the time on the wall, and a runtime's helper threads inflate the
//! processor's. So work is too slow only if both are over the limit, or if it has stood still for that long.

use std::time::Duration;

/// Work stands still if it gets under a fiftieth of a processor. A machine would need fifty busy
/// programs for each core to do that to it, and a loop that sleeps uses less.
const LEAST_SHARE: u32 = 50;
/// The system counts processor time in steps of 10 ms or so, and a busy one runs us in turns.
const TICK: Duration = Duration::from_millis(10);
const SHORTEST_STANDSTILL: Duration = Duration::from_millis(250);
/// A longer gap between two looks means that the judge itself was not running, as in a laptop asleep.
const LONGEST_GAP: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Clock {
    wall: Duration,
    processor: Duration,
    /// Both times, when it last made headway.
    headway: (Duration, Duration),
    /// The wall time since the processor's last moved, and in all the long pauses before that.
    pause: Duration,
    asleep: Duration,
}

impl Clock {
    /// `passed` is since the last look, and `processor` since the start of the work.
    pub fn look(&mut self, passed: Duration, processor: Duration, limit: Duration) {
        self.wall += passed.min(LONGEST_GAP);
        self.pause += passed.min(LONGEST_GAP);
        if processor > self.processor {
            (self.asleep, self.pause, self.processor) = (self.slept(), Duration::ZERO, processor);
        }
        if self.processor - self.headway.1 > limit / LEAST_SHARE {
            self.headway = (self.wall, self.processor);
        }
    }

    pub fn is_over(&self, limit: Duration) -> bool {
        self.wall.min(self.processor) > limit
            || self.wall - self.headway.0 > limit.max(SHORTEST_STANDSTILL)
    }

    /// The time to report of work that took `elapsed`: that, less any wait for a processor.
    pub fn spent(&self, elapsed: Duration) -> Duration {
        elapsed.min(self.processor + 2 * TICK + self.slept())
    }

    fn slept(&self) -> Duration {
        self.asleep
            + if self.pause > SHORTEST_STANDSTILL / 2 {
                self.pause
            } else {
                Duration::ZERO
            }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_secs(2);

    /// The wall time at which work is stopped that gets so many thousandths of a processor.
    fn stopped_after(thousandths: u32) -> f64 {
        let mut clock = Clock::default();
        let is_over = |&looks: &u32| {
            clock.look(TICK, TICK * (looks * thousandths / 1_000), LIMIT);
            clock.is_over(LIMIT)
        };
        (f64::from((1..).find(is_over).unwrap()) / 100.0).round()
    }

    #[test]
    fn a_busy_machine_is_waited_for_and_a_sleeper_is_not() {
        assert_eq!(
            [1_000, 2_000, 100, 10, 0].map(stopped_after),
            [2.0, 2.0, 20.0, 2.0, 2.0]
        );
    }

    #[test]
    fn time_asleep_is_reported_and_time_in_the_queue_is_not() {
        let spent = |thousandths: u32| {
            let mut clock = Clock::default();
            (1..=100)
                .for_each(|looks| clock.look(TICK, TICK * (looks * thousandths / 1_000), LIMIT));
            clock.spent(Duration::from_secs(1)).as_millis()
        };
        assert_eq!([1_000, 200, 0].map(spent), [1_000, 220, 1_000]);
    }
}
