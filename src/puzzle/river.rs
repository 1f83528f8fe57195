//! Validated positions, and the questions that they answer.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use super::sweep;
use crate::{MAX_POSITION, MAX_STONES, Route, Stuck};

/// Stones at strictly increasing positions, the first at 0.
///
/// Displays as `[0,1,3]`, and parses from any text that holds exactly one river.
/// Clones, and the rivers read from one text, share their storage.
///
/// ```
/// let river: frog_jump::River = "0..3, 5".parse()?;
/// assert_eq!(river.to_string(), "[0,1,2,3,5]");
/// # Ok::<(), frog_jump::ParseError>(())
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct River {
    // Shared, because an allocation each would cost a gigabyte for a text of tiny rivers.
    storage: Arc<Vec<u64>>,
    range: Range<u32>,
}

/// Why some positions are not a river.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RiverError {
    /// There are no positions.
    #[error("no stones: a river needs at least the stone at 0")]
    Empty,
    /// The first position is not 0.
    #[error("the first stone is not 0: it is {first}")]
    #[non_exhaustive]
    FirstNotZero {
        /// The first position.
        first: u64,
    },
    /// A position stands twice in a row.
    #[error("{position} is repeated: each stone needs its own position")]
    #[non_exhaustive]
    Repeated {
        /// The position that is repeated.
        position: u64,
    },
    /// A position is less than the one before it.
    #[error("{position} comes after {previous}: positions must increase")]
    #[non_exhaustive]
    OutOfOrder {
        /// The position that is out of place.
        position: u64,
        /// The one before it.
        previous: u64,
    },
    /// A position is greater than [`MAX_POSITION`].
    #[error("the position is past the limit of 9,007,199,254,740,991 (2^53 - 1)")]
    PositionTooLarge,
    /// There are more than [`MAX_STONES`] positions.
    #[error("the river is past the limit of 1,000,000 stones")]
    TooManyStones,
}

/// Whether the frog can reach the last of `stones`. Costs the same as [`River::can_cross`].
///
/// # Errors
///
/// If the positions are not a river: see [`RiverError`].
///
/// ```
/// assert_eq!(frog_jump::can_cross(&[0, 1, 3, 5, 6, 8, 12, 17]), Ok(true));
/// assert_eq!(frog_jump::can_cross(&[0, 1, 2, 3, 4, 8, 9, 11]), Ok(false));
/// assert!(frog_jump::can_cross(&[0, 3, 1]).is_err());
/// ```
pub fn can_cross(stones: &[u64]) -> Result<bool, RiverError> {
    check(stones)?;
    Ok(sweep::can_cross(stones))
}

impl River {
    /// Checks the positions, in O(n). Nothing is sorted or dropped.
    ///
    /// # Errors
    ///
    /// If the positions are not a river: see [`RiverError`].
    ///
    /// ```
    /// use frog_jump::{River, RiverError};
    ///
    /// assert!(River::new([0, 1, 3]).is_ok());
    /// assert_eq!(River::new([]), Err(RiverError::Empty));
    /// ```
    pub fn new(stones: impl Into<Vec<u64>>) -> Result<Self, RiverError> {
        let stones = stones.into();
        check(&stones)?;
        let range = 0..stones.len() as u32;
        Ok(Self::already_checked(Arc::new(stones), range))
    }

    pub(crate) fn already_checked(storage: Arc<Vec<u64>>, range: Range<u32>) -> Self {
        Self { storage, range }
    }

    /// The positions, in order. Never empty. O(1).
    ///
    /// ```
    /// assert_eq!(frog_jump::River::new([0, 1, 3])?.stones(), [0, 1, 3]);
    /// # Ok::<(), frog_jump::RiverError>(())
    /// ```
    pub fn stones(&self) -> &[u64] {
        &self.storage[self.range.start as usize..self.range.end as usize]
    }

    /// The position of the last stone. O(1).
    ///
    /// ```
    /// assert_eq!(frog_jump::River::new([0, 1, 3])?.last_stone(), 3);
    /// # Ok::<(), frog_jump::RiverError>(())
    /// ```
    pub fn last_stone(&self) -> u64 {
        self.storage[self.range.end as usize - 1]
    }

    /// Whether the frog can reach the last stone.
    ///
    /// O(n²) at worst. Close stones are handled 64 or more at a time.
    ///
    /// ```
    /// assert!(frog_jump::River::new([0, 1, 3])?.can_cross());
    /// assert!(!frog_jump::River::new([0, 2])?.can_cross());
    /// # Ok::<(), frog_jump::RiverError>(())
    /// ```
    pub fn can_cross(&self) -> bool {
        sweep::can_cross(self.stones())
    }

    /// The verdict with its proof, at up to about twice the cost of [`can_cross`](Self::can_cross).
    /// The same river always gives the same route.
    ///
    /// # Errors
    ///
    /// [`Stuck`], if no route reaches the last stone.
    ///
    /// ```
    /// use frog_jump::River;
    ///
    /// let route = River::new([0, 1, 3, 5, 6, 8, 12, 17])?.cross()?;
    /// assert_eq!(route.positions(), [0, 1, 3, 5, 8, 12, 17]);
    ///
    /// let stuck = River::new([0, 1, 2, 3, 4, 8, 9, 11])?.cross().unwrap_err();
    /// assert_eq!(stuck.furthest(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cross(&self) -> Result<Route, Stuck> {
        sweep::cross(self.stones())
    }
}

fn check(stones: &[u64]) -> Result<(), RiverError> {
    if stones.is_empty() {
        return Err(RiverError::Empty);
    }
    if stones.len() > MAX_STONES {
        return Err(RiverError::TooManyStones);
    }
    let mut previous = None;
    stones
        .iter()
        .try_for_each(|&position| check_next(previous.replace(position), position))
}

/// Whether a stone at `position` may follow the one at `previous`.
pub(crate) fn check_next(previous: Option<u64>, position: u64) -> Result<(), RiverError> {
    match previous {
        _ if position > MAX_POSITION => Err(RiverError::PositionTooLarge),
        None if position != 0 => Err(RiverError::FirstNotZero { first: position }),
        Some(previous) if position == previous => Err(RiverError::Repeated { position }),
        Some(previous) if position < previous => Err(RiverError::OutOfOrder { position, previous }),
        _ => Ok(()),
    }
}

impl fmt::Display for River {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[0")?;
        self.stones()[1..]
            .iter()
            .try_for_each(|position| write!(f, ",{position}"))?;
        f.write_str("]")
    }
}

impl fmt::Debug for River {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("River").field(&self.stones()).finish()
    }
}

impl PartialEq for River {
    fn eq(&self, other: &Self) -> bool {
        self.stones() == other.stones()
    }
}

impl Eq for River {}

impl Hash for River {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.stones().hash(state);
    }
}
