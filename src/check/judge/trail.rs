//! Builds a river by laying a route jump by jump, with any other stones beside it.

use std::collections::BTreeSet;

use super::rivers::river;
use crate::River;

#[derive(Clone)]
pub struct Trail {
    pub stones: BTreeSet<u64>,
    /// Where the route has got to.
    pub position: u64,
    /// The jump that took it there.
    pub speed: u64,
}

impl Trail {
    /// From the first stone, by jumps of 1, 2, 3 and so on.
    pub fn speeding_up_to(speed: u64) -> Self {
        let mut trail = Self {
            stones: BTreeSet::from([0]),
            position: 0,
            speed: 0,
        };
        trail.speed_up_to(speed);
        trail
    }

    pub fn jump(&mut self, jump: u64) {
        self.position += jump;
        self.speed = jump;
        self.stones.insert(self.position);
    }

    pub fn speed_up_to(&mut self, speed: u64) {
        while self.speed < speed {
            self.jump(self.speed + 1);
        }
    }

    pub fn slow_down_to(&mut self, speed: u64) {
        while self.speed > speed {
            self.jump(self.speed - 1);
        }
    }

    /// How far short of `position` it would land if it slowed down to `speed` now. `None` if it
    /// would overshoot.
    pub fn spare_distance(&self, position: u64, speed: u64) -> Option<u64> {
        let slowing_distance: u64 = (speed..self.speed).sum();
        position.checked_sub(self.position + slowing_distance)
    }

    /// Slows down to `speed`, and covers the `spare` distance on the way by repeating some jumps.
    pub fn slow_down_covering(&mut self, mut spare: u64, repeats: u64, speed: u64) {
        for repeats_left in (1..=repeats).rev() {
            let jump = spare.div_ceil(repeats_left);
            self.slow_down_to(jump);
            self.jump(jump);
            spare -= jump;
        }
        self.slow_down_to(speed);
    }

    pub fn river(&self) -> River {
        river(self.stones.iter().copied())
    }
}
