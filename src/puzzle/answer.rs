//! The two proofs: a route for yes, and where the frog is stuck for no.

/// The stones that the frog lands on, from 0 to the last.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    pub(crate) positions: Vec<u64>,
}

impl Route {
    /// Every position on the route, starting with 0. O(1).
    ///
    /// ```
    /// let route = frog_jump::River::new([0, 1, 3, 6])?.cross()?;
    /// assert_eq!(route.positions(), [0, 1, 3, 6]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn positions(&self) -> &[u64] {
        &self.positions
    }

    /// The length of each jump, in order. O(1) a jump.
    ///
    /// ```
    /// let route = frog_jump::River::new([0, 1, 3, 6])?.cross()?;
    /// assert!(route.jumps().eq([1, 2, 3]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn jumps(&self) -> impl ExactSizeIterator<Item = u64> + '_ {
        self.positions.windows(2).map(|pair| pair[1] - pair[0])
    }
}

/// How far the frog gets in a river that it cannot cross.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the frog gets no further than {furthest}")]
#[non_exhaustive]
pub struct Stuck {
    pub(crate) furthest: u64,
    pub(crate) arrivals: Vec<u64>,
}

impl Stuck {
    /// The position of the furthest stone that the frog can reach. O(1).
    ///
    /// ```
    /// let stuck = frog_jump::River::new([0, 1, 2, 3, 4, 8])?.cross().unwrap_err();
    /// assert_eq!(stuck.furthest(), 4);
    /// # Ok::<(), frog_jump::RiverError>(())
    /// ```
    pub fn furthest(&self) -> u64 {
        self.furthest
    }

    /// Every jump that can land on the furthest stone, shortest first. O(1).
    ///
    /// Whatever follows any of them ends in water. The start counts as a jump of 0.
    ///
    /// ```
    /// let stuck = frog_jump::River::new([0, 1, 2, 3, 4, 8])?.cross().unwrap_err();
    /// assert_eq!(stuck.arrivals(), [1, 2]);
    /// # Ok::<(), frog_jump::RiverError>(())
    /// ```
    pub fn arrivals(&self) -> &[u64] {
        &self.arrivals
    }
}
