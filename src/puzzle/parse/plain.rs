//! The fast path. Nearly all of a long river is increasing digits with the same
//! separator between them, and this reads such a run eight bytes at a time.
//!
//! Increasing numbers seldom change length, so it assumes that the next is as
//! long as the last, and checks. No read then has to wait for the one before.
//!
//! It refuses nothing: at anything else it stops, and the lexer carries on.

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Numbers of this many digits are all below the greatest position.
const MOST_DIGITS: usize = 15;

/// Room for the longest number and a word after it.
type Window = [u8; 24];

/// Reads up to `room` stones that follow the last of `stones`, which ends at `offset`.
/// Returns the offset after those that it took.
///
/// It leaves the last number of the run, so that the readers see it in its context.
pub(super) fn extend(stones: &mut Vec<u64>, text: &[u8], offset: usize, room: usize) -> usize {
    let Some(separator) = Separator::at(&text[offset..]) else {
        return offset;
    };
    let (before, most) = (stones.len(), stones.len() + room);
    let mut start = offset + separator.length;
    let mut last_start = None;
    while let Some(window) = text[start..].first_chunk::<24>()
        && window[0] != b'0'
        && let digits @ 1..=MOST_DIGITS = window
            .iter()
            .take_while(|byte| byte.is_ascii_digit())
            .count()
    {
        let (count, stride) = (stones.len(), digits + separator.length);
        let windows = text[start..]
            .array_windows()
            .step_by(stride)
            .take(most - count);
        if digits <= 8 {
            take_increasing(stones, windows, |window| {
                separator
                    .follows(window, digits)
                    .then(|| value(window, 0, digits))?
            });
        } else {
            take_increasing(stones, windows, |window| {
                let number =
                    value(window, 0, digits - 8)? * 100_000_000 + value(window, digits - 8, 8)?;
                separator.follows(window, digits).then_some(number)
            });
        }
        if stones.len() == count {
            break;
        }
        start += (stones.len() - count) * stride;
        last_start = Some(start - stride);
    }
    stones.truncate(before.max(stones.len() - 1));
    last_start.map_or(offset, |start| start - separator.length)
}

#[inline(never)]
fn take_increasing<'a>(
    stones: &mut Vec<u64>,
    windows: impl Iterator<Item = &'a Window>,
    read: impl Fn(&Window) -> Option<u64>,
) {
    let mut previous = stones[stones.len() - 1];
    for window in windows {
        match read(window) {
            Some(position) if position > previous => previous = position,
            _ => return,
        }
        stones.push(previous);
    }
}

#[derive(Clone, Copy)]
struct Separator {
    bytes: u64,
    mask: u64,
    length: usize,
}

impl Separator {
    /// Up to seven blanks and line ends, with one comma at most.
    fn at(text: &[u8]) -> Option<Self> {
        let word = text.first_chunk::<8>()?;
        let length = word.iter().position(|byte| !b",; \t\r\n".contains(byte))?;
        let commas = word[..length]
            .iter()
            .filter(|byte| b",;".contains(byte))
            .count();
        let mask = (1 << (8 * length)) - 1;
        (length > 0 && commas <= 1).then(|| Self {
            bytes: u64::from_le_bytes(*word) & mask,
            mask,
            length,
        })
    }

    fn follows(self, window: &Window, digits: usize) -> bool {
        word_at(window, digits) & self.mask == self.bytes
    }
}

fn word_at(window: &Window, offset: usize) -> u64 {
    window[offset..]
        .first_chunk()
        .map_or(0, |bytes| u64::from_le_bytes(*bytes))
}

/// The value of 1 to 8 bytes, if they are all digits.
fn value(window: &Window, offset: usize, digits: usize) -> Option<u64> {
    // After the XOR a digit is 0 to 9, and adding 0x76 sets the top bit of anything greater.
    let ones = (word_at(window, offset) ^ (EACH_BYTE * 0x30)) << (64 - 8 * digits);
    if (ones | ones.wrapping_add(EACH_BYTE * 0x76)) & (EACH_BYTE * 0x80) != 0 {
        return None;
    }
    // Each product adds a value, scaled, to its neighbour: digits merge in pairs, fours, then eight.
    let pairs = ones.wrapping_mul(10 << 8 | 1) >> 8 & 0x00FF_00FF_00FF_00FF;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_FFFF_0000_FFFF;
    Some(fours.wrapping_mul(10_000 << 32 | 1) >> 32)
}
