//! One step of the plain method: from the arrivals on a stone to the stones that they reach.
//!
//! The table of states and the counts of routes are both made of this step. They differ only in
//! what they keep beside each arrival.

/// A jump that the frog can make, and that ends on a stone.
pub(crate) struct Landing<'a, A> {
    /// 0 if it ends on the very next stone.
    pub stones_passed: usize,
    pub jump: u64,
    /// The one to three arrivals that it may follow.
    pub allowed_by: &'a [A],
}

/// Calls `land` for each landing from `stones[0]`, nearest first. `arrivals` are those of that
/// stone, longest first, and `jump_of` reads the jump of one.
pub(crate) fn for_each_landing<A>(
    stones: &[u64],
    mut arrivals: &[A],
    jump_of: impl Fn(&A) -> u64,
    mut land: impl FnMut(Landing<A>),
) {
    for (stones_passed, position) in stones[1..].iter().enumerate() {
        let jump = position - stones[0];
        // An arrival that is too slow for this stone is too slow for all that follow.
        while let [faster @ .., slowest] = arrivals
            && jump_of(slowest) + 1 < jump
        {
            arrivals = faster;
        }
        if arrivals.is_empty() {
            return;
        }
        let allowing = arrivals
            .iter()
            .rev()
            .take_while(|arrival| jump_of(arrival) <= jump + 1)
            .count();
        if allowing > 0 {
            land(Landing {
                stones_passed,
                jump,
                allowed_by: &arrivals[arrivals.len() - allowing..],
            });
        }
    }
}
