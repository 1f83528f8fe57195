//! When a piece of work has taken too long.
//!
//! A busy machine stretches the time on the wall, and a runtime's helper threads inflate the
//! processor's. So work is too slow only if both are over the limit, or if it has stood still for
//! that long.

use std::time::Duration;

/// Work stands still if it gets under a fiftieth of a processor. A machine would need fifty busy
/// programs for each core to do that to it, and a loop that sleeps uses less.
const LEAST_SHARE: u32 = 50;
/// The system counts processor time in steps of 10 ms or so, and a busy one runs us in turns.
const TICK: Duration = Duration::from_millis(10);
/// However low the limit is, work may stand still for this long.
const SHORTEST_STANDSTILL: Duration = Duration::from_millis(250);
/// A shorter pause is taken for a wait for a processor, and not for sleep.
const SHORTEST_SLEEP: Duration = Duration::from_millis(125);
/// A longer gap between two looks means that the judge was not running, as in a laptop asleep.
const LONGEST_GAP: Duration = Duration::from_millis(200);

/// The two times that work has taken so far.
#[derive(Clone, Copy, Default)]
struct Readings {
    wall: Duration,
    processor: Duration,
}

#[derive(Default)]
pub struct Clock {
    now: Readings,
    /// When the work last made headway, which is the opposite of standing still.
    at_headway: Readings,
    /// The wall time since the processor's last moved.
    pause: Duration,
    /// All the earlier pauses that were long enough to be sleep.
    earlier_sleep: Duration,
}

impl Clock {
    /// `passed` is since the last look, and `processor` since the start of the work.
    pub fn look(&mut self, passed: Duration, processor: Duration, limit: Duration) {
        let passed = passed.min(LONGEST_GAP);
        self.now.wall += passed;
        self.pause += passed;

        if processor > self.now.processor {
            self.now.processor = processor;
            self.earlier_sleep = self.slept();
            self.pause = Duration::ZERO;
        }

        let headway = self.now.processor - self.at_headway.processor;
        if headway > limit / LEAST_SHARE {
            self.at_headway = self.now;
        }
    }

    pub fn is_over(&self, limit: Duration) -> bool {
        let both_are_over = self.now.wall > limit && self.now.processor > limit;
        let standstill = self.now.wall - self.at_headway.wall;
        both_are_over || standstill > limit.max(SHORTEST_STANDSTILL)
    }

    /// The most that the work has spent: its time on a processor or asleep, and not in a queue.
    ///
    /// A long wait in a queue looks like sleep. If that would put the work over a limit that it has
    /// kept to, only the processor's time counts.
    pub fn busy_time(&self, limit: Duration) -> Duration {
        let not_yet_counted = 2 * TICK;
        let on_a_processor = self.now.processor + not_yet_counted;
        let with_sleep = on_a_processor + self.slept();
        if with_sleep <= limit || self.is_over(limit) {
            with_sleep
        } else {
            on_a_processor.min(limit)
        }
    }

    fn slept(&self) -> Duration {
        if self.pause > SHORTEST_SLEEP {
            self.earlier_sleep + self.pause
        } else {
            self.earlier_sleep
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_secs(2);

    /// The processor time, after so many ticks, of work that gets so many thousandths of one.
    fn processor_time(ticks: u32, thousandths: u32) -> Duration {
        TICK * (ticks * thousandths / 1_000)
    }

    /// The seconds on the wall after which such work is stopped.
    fn stopped_after(thousandths: u32) -> f64 {
        let mut clock = Clock::default();
        let mut ticks = 0;
        while !clock.is_over(LIMIT) {
            ticks += 1;
            clock.look(TICK, processor_time(ticks, thousandths), LIMIT);
        }
        (TICK * ticks).as_secs_f64().round()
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
            for ticks in 1..=100 {
                clock.look(TICK, processor_time(ticks, thousandths), LIMIT);
            }
            clock.busy_time(LIMIT).as_millis()
        };
        assert_eq!([1_000, 200, 0].map(spent), [1_020, 220, 1_020]);
    }

    #[test]
    fn work_that_kept_to_the_limit_is_not_reported_as_over_it() {
        let mut clock = Clock::default();
        for second in 1..=3 {
            for _ in 0..100 {
                clock.look(TICK, second * Duration::from_millis(400), LIMIT);
            }
        }
        assert!(!clock.is_over(LIMIT));
        assert_eq!(clock.busy_time(LIMIT).as_millis(), 1_220);
    }
}
