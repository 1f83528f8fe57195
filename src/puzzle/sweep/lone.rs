//! A short cut for sparse rivers, where most blocks get one frog or none.
//!
//! If all three of its jumps leave the block, they are posted as they are. The block's
//! rows are never written, so this is only for a sweep whose states nobody reads.

use super::mail::{Inbox, RowMail};
use super::post::Post;

/// Takes the position and the arrival of the frog in `inbox`, if it is such a one.
#[inline(always)]
pub(super) fn take(inbox: &mut Inbox, block: u64) -> Option<(u64, usize)> {
    let [RowMail { jump, positions }] = inbox.rows[..] else {
        return None;
    };
    let offset = positions.trailing_zeros() as usize;
    let is_alone = positions & (positions - 1) == 0
        && inbox.tiles.is_empty()
        && inbox.full_near | inbox.full_far == 0;
    (is_alone && offset + jump > 64).then(|| {
        inbox.rows.clear();
        (block * 64 + offset as u64, jump)
    })
}

#[inline(always)]
pub(super) fn send(position: u64, arrival: usize, post: &mut Post) {
    post.open_through((position + arrival as u64 + 1) / 64);
    for jump in [arrival - 1, arrival, arrival + 1] {
        let landing = position + jump as u64;
        let (target, positions) = (post.address(landing / 64), 1 << (landing % 64));
        if target.stones & positions != 0 {
            post.inbox(target).rows.push(RowMail { jump, positions });
        }
    }
}
