//! The ladders, and how a solution is taken up one.

use anyhow::Result;

use super::sizes::Measure;
use super::{crowds, leaps};
use crate::River;
use crate::check::judge::rivers::{
    FURTHEST_REACHABLE, GREATEST_POSITION, MOST_STONES, cruise, river, triangle,
};
use crate::check::judge::shrink::least;
use crate::check::judge::subject::Subject;
use crate::check::judge::trail::Trail;
use crate::check::judge::verdict::Verdict;

/// A river for each size, from the lowest to the highest, in one measure.
pub struct Ladder {
    pub measure: Measure,
    pub lowest: usize,
    pub highest: usize,
    pub rung: fn(usize) -> River,
}

/// Every rung of these can be crossed. The first ladder that shows a cap gives it its name, so a
/// measure comes before those that grow with it.
pub const LADDERS: [Ladder; 9] = [
    Ladder {
        measure: Measure::StonesPassedOver,
        lowest: 1,
        highest: leaps::MOST_UNREACHED,
        rung: leaps::over_unreached,
    },
    Ladder {
        measure: Measure::StonesPassedOver,
        lowest: 6,
        highest: leaps::MOST_REACHED,
        rung: leaps::over_reached,
    },
    Ladder {
        measure: Measure::Arrivals,
        lowest: 2,
        highest: crowds::MOST_ON_SOLID_STONES,
        rung: crowds::needing_the_fastest,
    },
    Ladder {
        measure: Measure::Arrivals,
        lowest: 2,
        highest: crowds::MOST_ON_SOLID_STONES,
        rung: crowds::needing_the_slowest,
    },
    Ladder {
        measure: Measure::Arrivals,
        lowest: 5,
        highest: crowds::MOST_ON_SOLID_STONES,
        rung: crowds::needing_the_middle,
    },
    Ladder {
        measure: Measure::Speed,
        lowest: 2,
        highest: MOST_STONES - 1,
        rung: |speed| triangle(speed + 1),
    },
    Ladder {
        measure: Measure::Jumps,
        lowest: 8,
        highest: MOST_STONES - 1,
        rung: |jump_count| cruise(3, jump_count + 1),
    },
    Ladder {
        measure: Measure::Stones,
        lowest: 8,
        highest: MOST_STONES,
        rung: with_idle_stones,
    },
    Ladder {
        measure: Measure::Position,
        lowest: 30,
        highest: FURTHEST_REACHABLE as usize,
        rung: ending_at,
    },
];

/// Positions go on far beyond any that a frog can reach.
pub const BEYOND_REACH: Ladder = Ladder {
    measure: Measure::Position,
    lowest: 30,
    highest: GREATEST_POSITION as usize,
    rung: |position| river([0, 1, position as u64]),
};

/// A river of another shape than the ladder's, and at least this large. `None` where the shape is
/// part of what is measured, or if no river that large can be crossed.
pub fn of_another_shape(measure: Measure, size: usize) -> Option<River> {
    match measure {
        Measure::StonesPassedOver | Measure::Arrivals => None,
        Measure::Speed => Some(cruise(size as u64, MOST_STONES)),
        Measure::Jumps => Some(triangle(size + 1)),
        Measure::Stones => Some(cruise(3, size)),
        Measure::Position => {
            let mut cruises = (3..MOST_STONES as u64).map(|speed| cruise(speed, MOST_STONES));
            cruises.find(|slowest| slowest.last_stone() >= size as u64)
        }
    }
}

/// A slow trail, with a stone that nothing reaches under each jump.
fn with_idle_stones(stone_count: usize) -> River {
    let mut trail = Trail::speeding_up_to(4);
    while trail.stones.len() < stone_count {
        if trail.stones.len() + 2 <= stone_count {
            trail.stones.insert(trail.position + 2);
        }
        trail.jump(4);
    }
    trail.river()
}

/// A trail that speeds up all the way, and makes one jump twice if it must, to end on just this
/// position. For 12 its jumps are 1, 2, 2, 3, 4.
fn ending_at(position: usize) -> River {
    let mut top_speed = 0;
    let mut distance_left = position as u64;
    while distance_left > top_speed {
        top_speed += 1;
        distance_left -= top_speed;
    }
    let mut trail = Trail::speeding_up_to(distance_left);
    trail.jump(distance_left);
    trail.speed_up_to(top_speed);
    trail.river()
}

impl Ladder {
    /// The size of the highest rung that `is_small_enough`, if any is. It asks no solution, and is
    /// async only because [`least`] is.
    pub async fn highest_that(
        &self,
        is_small_enough: impl Fn(&River) -> bool,
    ) -> Result<Option<usize>> {
        let is_too_large = async |size| Ok(!is_small_enough(&(self.rung)(size)));
        let too_large = least(self.lowest - 1, self.highest + 1, is_too_large).await?;
        Ok((too_large > self.lowest).then_some(too_large - 1))
    }

    /// If the solution gets `verdict` at the size `top`: the size from which it does.
    pub async fn first_to_get(
        &self,
        verdict: Verdict,
        top: usize,
        subject: &mut Subject<'_>,
    ) -> Result<Option<usize>> {
        subject.renew_patience();
        if !self.gets(verdict, top, subject).await? {
            return Ok(None);
        }
        let gets = async |size| self.gets(verdict, size, subject).await;
        Ok(Some(least(self.lowest - 1, top, gets).await?))
    }

    /// Once patience has run out, it is not asked and the answer is no.
    async fn gets(&self, verdict: Verdict, size: usize, subject: &mut Subject<'_>) -> Result<bool> {
        if !subject.has_patience() {
            return Ok(false);
        }
        let rung = (self.rung)(size);
        let reply = subject.reply(&rung).await?;
        Ok(Verdict::of(&reply, Some(&rung)) == verdict)
    }
}

/// The rung with the fewest stones that gets the verdict, if it has fewer than `to_beat`.
pub async fn smaller_on_a_ladder(
    to_beat: &River,
    verdict: Verdict,
    subject: &mut Subject<'_>,
) -> Result<Option<River>> {
    let mut smallest: Option<River> = None;
    for ladder in &LADDERS {
        let stones_to_beat = smallest.as_ref().unwrap_or(to_beat).stones().len();
        let is_smaller = |rung: &River| rung.stones().len() < stones_to_beat;
        let Some(top) = ladder.highest_that(is_smaller).await? else {
            continue;
        };
        let Some(size) = ladder.first_to_get(verdict, top, subject).await? else {
            continue;
        };
        let rung = (ladder.rung)(size);
        if subject.gets(verdict, &rung).await? {
            smallest = Some(rung);
        }
    }
    Ok(smallest)
}
