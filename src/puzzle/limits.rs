//! How much the library takes on. Every limit is inclusive.

/// The most stones in one river.
pub const MAX_STONES: usize = 1_000_000;

/// The most stones for [`River::shortest_route`](crate::River::shortest_route)
/// and [`River::count_routes`](crate::River::count_routes), which visit every state.
pub const MAX_COUNTED_STONES: usize = 20_000;

/// The most stones in all the rivers of one text.
pub const MAX_INPUT_STONES: usize = 20_000_000;

/// The longest text, in bytes: 256 MiB.
pub const MAX_INPUT_BYTES: usize = 256 << 20;

/// The greatest position, 2^53 - 1, so that JSON readers hold every position exactly.
pub const MAX_POSITION: u64 = (1 << 53) - 1;
