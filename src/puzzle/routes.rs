//! The fewest jumps and the number of routes.
//!
//! Both are the plain sweep with a value beside each arrival: the least number
//! of jumps that gets there, or the number of ways to.

use std::mem;

use crate::puzzle::landings::for_each_landing;
use crate::{BigUint, MAX_COUNTED_STONES, River, Route};

/// The river has more than [`MAX_COUNTED_STONES`] stones.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "routes are compared and counted up to a limit of 20,000 stones, and this river has {stone_count}"
)]
#[non_exhaustive]
pub struct TooLong {
    /// How many stones the river has.
    pub stone_count: usize,
}

/// A stone's arrivals are listed longest jump first, as earlier stones are swept first.
struct Arrival<T> {
    // No jump is longer than the number of jumps so far.
    jump: u16,
    value: T,
}

const _: () = assert!(MAX_COUNTED_STONES < u16::MAX as usize);

impl River {
    /// A route with the fewest jumps, or `None` if the frog cannot cross.
    ///
    /// O(n²) time and space at worst.
    ///
    /// # Errors
    ///
    /// [`TooLong`] past [`MAX_COUNTED_STONES`] stones.
    ///
    /// ```
    /// let route = frog_jump::River::new([0, 1, 2, 3, 4, 5, 6])?.shortest_route()?;
    /// assert_eq!(route.unwrap().positions(), [0, 1, 3, 6]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shortest_route(&self) -> Result<Option<Route>, TooLong> {
        let stones = self.stones();
        let mut table = start_table(stones, 0_u16)?;
        for from in 0..stones.len() {
            let (swept, ahead) = table.split_at_mut(from + 1);
            jump_from(&stones[from..], &swept[from], ahead, |sources| {
                sources
                    .iter()
                    .fold(u16::MAX, |fewest, source| fewest.min(source.value + 1))
            });
        }

        let mut positions = vec![self.last_stone()];
        let mut stone = stones.len() - 1;
        let mut next_jump = None;
        while stone > 0 {
            let best = table[stone]
                .iter()
                .filter(|arrival| next_jump.is_none_or(|next| arrival.jump.abs_diff(next) <= 1))
                .min_by_key(|arrival| arrival.value);
            let Some(best) = best else { return Ok(None) };
            let position = stones[stone] - u64::from(best.jump);
            positions.push(position);
            stone = stones.partition_point(|&earlier| earlier < position);
            next_jump = Some(best.jump);
        }
        positions.reverse();
        Ok(Some(Route { positions }))
    }

    /// The exact number of routes to the last stone. It can pass `u64` at 90 stones.
    ///
    /// O(n²) additions at worst, of numbers with O(n) digits.
    ///
    /// # Errors
    ///
    /// [`TooLong`] past [`MAX_COUNTED_STONES`] stones.
    ///
    /// ```
    /// let routes = frog_jump::River::new([0, 1, 2, 3, 4])?.count_routes()?;
    /// assert_eq!(routes.to_string(), "3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count_routes(&self) -> Result<BigUint, TooLong> {
        let stones = self.stones();
        let total =
            |arrivals: &[Arrival<BigUint>]| arrivals.iter().map(|arrival| &arrival.value).sum();
        let mut table = start_table(stones, BigUint::from(1_u8))?;
        let last = stones.len() - 1;
        for from in 0..last {
            let arrivals = mem::take(&mut table[from]);
            jump_from(&stones[from..], &arrivals, &mut table[from + 1..], total);
        }
        Ok(total(&table[last]))
    }
}

fn start_table<T>(stones: &[u64], value: T) -> Result<Vec<Vec<Arrival<T>>>, TooLong> {
    if stones.len() > MAX_COUNTED_STONES {
        return Err(TooLong {
            stone_count: stones.len(),
        });
    }
    let mut table: Vec<_> = stones.iter().map(|_| Vec::new()).collect();
    table[0].push(Arrival { jump: 0, value });
    Ok(table)
}

/// Makes every jump from `stones[0]`. Each landing is worth `combine` of the arrivals that allow it.
fn jump_from<T>(
    stones: &[u64],
    arrivals: &[Arrival<T>],
    ahead: &mut [Vec<Arrival<T>>],
    combine: impl Fn(&[Arrival<T>]) -> T,
) {
    let jump_of = |arrival: &Arrival<T>| u64::from(arrival.jump);
    for_each_landing(stones, arrivals, jump_of, |landing| {
        ahead[landing.stones_passed].push(Arrival {
            jump: landing.jump as u16,
            value: combine(landing.allowed_by),
        });
    });
}
