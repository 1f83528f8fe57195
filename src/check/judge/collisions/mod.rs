//! Rivers on which a careless memo key is shared by a dead end and by a state of the only route.

pub mod multipliers;
pub mod shifts;

use crate::River;

pub fn all() -> Vec<River> {
    [multipliers::all(), shifts::all()].concat()
}
