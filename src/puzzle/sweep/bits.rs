//! Words of 64 positions, and tiles of 64 words.

/// 64 rows, each a word of positions.
pub(super) type Tile = [u64; 64];

/// The indexes of the bits set in `word`, lowest first.
#[inline(always)]
pub(super) fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}
