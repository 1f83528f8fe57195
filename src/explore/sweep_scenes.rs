//! What there is to see and to say at each step of the sweep. No step is stored or replayed.
//!
//! Step 0 is the start, then comes each attempt of [`River::trace`](crate::River::trace), then the
//! verdict. Links hold these numbers, so their meaning must not change.

use super::scene::{ArcKind, Look, Scene, Steps, ends_in_water, options};
use crate::puzzle::table::{Table, jumps_after_any};
use crate::puzzle::text::words::{counted, listed};
use crate::puzzle::trace::jumps_after;
use crate::{Route, Stuck};

pub struct SweepScenes<'a> {
    table: &'a Table,
    /// For each stone, how many attempts come before its own.
    attempts_before: Vec<u64>,
}

impl<'a> SweepScenes<'a> {
    pub fn new(table: &'a Table) -> Self {
        let mut attempts_before = vec![0];
        for stone in 0..table.stones().len() - 1 {
            // Only the start and an arrival of 1 have fewer than three jumps, and those come first.
            let missing = table
                .states_on(stone)
                .take(1)
                .map(|state| 3 - jumps_after(table.arrival(state)).count());
            let attempts = 3 * table.states_on(stone).len() - missing.sum::<usize>();
            attempts_before.push(attempts_before[stone] + attempts as u64);
        }
        Self {
            table,
            attempts_before,
        }
    }

    pub fn first_step(&self, stone: usize) -> u64 {
        self.attempts_before[stone] + 1
    }

    pub fn scene(&self, step: u64, by_stone: bool, answer: &Result<Route, Stuck>) -> Scene {
        let last = self.first_step(self.attempts_before.len() - 1);
        let stone_of = |step| {
            self.attempts_before
                .partition_point(|&before| before < step)
                .saturating_sub(1)
        };
        // By stone, a step stands for the last attempt of its stone.
        let settle = |step: u64| match step {
            1.. if by_stone && step < last => self.attempts_before[stone_of(step) + 1],
            _ => step.min(last),
        };
        let now = settle(step);
        let scene = match now {
            0 => self.start(),
            _ if now == last => self.verdict(answer),
            _ if by_stone => self.whole_stone(stone_of(now)),
            _ => self.attempt(stone_of(now), now),
        };
        let previous = if by_stone {
            self.attempts_before[stone_of(now)]
        } else {
            now.saturating_sub(1)
        };
        Scene {
            steps: Some(Steps {
                now,
                previous,
                next: settle(now + 1),
                last,
            }),
            ..scene
        }
    }

    fn start(&self) -> Scene {
        let caption = "The last jump decides the next, so each stone keeps the jumps that arrive on it. The frog starts on 0, as if by a jump of 0.";
        Scene::start(self.table, caption)
    }

    fn attempt(&self, stone: usize, step: u64) -> Scene {
        let (position, arrivals) = (self.table.stones()[stone], self.table.arrivals(stone));
        let (nth, jump) = (arrivals.iter().enumerate())
            .flat_map(|(nth, &arrival)| jumps_after(arrival).map(move |jump| (nth, jump)))
            .nth((step - self.first_step(stone)) as usize)
            .expect("the step is one of this stone's");
        let (arrival, to) = (arrivals[nth], position + jump);
        let tried_before = nth.checked_sub(1).map_or(0, |slower| arrivals[slower] + 1);
        let outcome = |jump| match self.table.stone_at(position + jump) {
            None => ArcKind::Water,
            Some(_) if jump <= tried_before => ArcKind::Known,
            Some(_) => ArcKind::Lands,
        };
        let (result, look) = match outcome(jump) {
            ArcKind::Water => (ends_in_water(position, jump), None),
            ArcKind::Known => (
                format!("A jump of {jump} lands on {to}, but that arrival is already known."),
                Some(Look::Again),
            ),
            _ => (self.gains(to, jump), Some(Look::Fresh)),
        };
        let skipped = if step == self.first_step(stone) {
            self.skipped_before(stone)
        } else {
            String::new()
        };

        let mut scene = Scene::at(
            position,
            arrival,
            format!("{skipped}{} {result}", options(position, &[arrival])),
        );
        (scene.frog, scene.leap_from) = (to, Some(position));
        scene
            .lines
            .push(if look.is_some() { "lands" } else { "water" });
        scene.add_trail(&[position - arrival, position], ArcKind::Came);
        for other in jumps_after(arrival) {
            scene.add_jump(
                other,
                if other > jump {
                    ArcKind::Choice
                } else {
                    outcome(other)
                },
                other == jump,
            );
        }
        look.into_iter()
            .for_each(|look| scene.mark_landing(jump, look));
        self.as_far_as(scene, tried_before.max(jump))
    }

    fn gains(&self, to: u64, jump: u64) -> String {
        let gains = format!("A jump of {jump} lands on {to}, so {to} gains the arrival {jump}");
        // A longer jump comes from an earlier stone, and so was made before.
        let arrivals = self
            .table
            .stone_at(to)
            .map(|stone| self.table.arrivals(stone));
        if arrivals.is_some_and(|arrivals| arrivals.last() != Some(&jump)) {
            format!("{gains} as well: what can follow depends on it.")
        } else {
            format!("{gains}.")
        }
    }

    fn whole_stone(&self, stone: usize) -> Scene {
        let (position, arrivals) = (self.table.stones()[stone], self.table.arrivals(stone));
        let (jumps, landings) = (jumps_after_any(&arrivals), self.table.landings(stone));
        let result = match landings[..] {
            [] => "It finds only water.".to_owned(),
            _ => format!("It lands on {}.", listed(&landings, "and")),
        };
        let fastest = arrivals[arrivals.len() - 1];
        let caption = format!(
            "{}{} {result}",
            self.skipped_before(stone),
            options(position, &arrivals)
        );

        let mut scene = Scene::at(position, fastest, caption);
        scene.leap_from = Some(position - fastest);
        scene.use_arrivals(&arrivals);
        for &jump in &jumps {
            let lands = landings.binary_search(&(position + jump)).is_ok();
            scene.add_jump(
                jump,
                if lands {
                    ArcKind::Lands
                } else {
                    ArcKind::Water
                },
                false,
            );
            if lands {
                scene.mark_landing(jump, Look::Fresh);
            }
        }
        scene
            .lines
            .extend((landings.len() < jumps.len()).then_some("water"));
        scene
            .lines
            .extend((!landings.is_empty()).then_some("lands"));
        self.as_far_as(scene, fastest + 1)
    }

    /// Finishes a scene in which the stone in use has tried its jumps up to `longest`.
    fn as_far_as(&self, scene: Scene, longest: u64) -> Scene {
        let (table, here) = (self.table, scene.focus);
        let is_known = |state| {
            (
                table.position(state) - table.arrival(state),
                table.arrival(state),
            ) <= (here, longest)
        };
        Scene {
            swept_to: here,
            ..scene
        }
        .finish(table, is_known)
    }

    fn skipped_before(&self, stone: usize) -> String {
        let skipped = (0..stone)
            .rev()
            .take_while(|&earlier| self.table.states_on(earlier).len() == 0)
            .count();
        match &self.table.stones()[stone - skipped..stone] {
            [] => String::new(),
            skipped => format!(
                "Nothing arrives on {}, so the sweep moves on. ",
                listed(skipped, "or")
            ),
        }
    }

    fn verdict(&self, answer: &Result<Route, Stuck>) -> Scene {
        let last = self.table.river().last_stone();
        let scene = match answer {
            Ok(route) => Scene::across(
                route.positions(),
                format!(
                    "The last stone, {last}, has an arrival, so the frog can cross. Following arrivals back to 0 gives this route of {}.",
                    counted(route.jumps().len(), "jump"),
                ),
            ),
            Err(stuck) => Scene::stuck(
                self.table,
                stuck,
                &format!("Nothing arrives on the last stone, {last}, so the frog cannot cross."),
            ),
        };
        Scene {
            swept_to: last + 1,
            lines: vec!["verdict"],
            ..scene
        }
        .finish(self.table, |_| true)
    }
}
