//! Jumps in the air, waiting in the inbox of the block where they land.
//!
//! Only blocks with stones that are within a jump of the sweep have an inbox.
//! A ring indexed by block number finds them, so open water costs nothing.
//! The inboxes are a ring of their own, as blocks are opened and swept in the same order.
//! Kept in the first, those of a fast frog would be spread too thin for the cache.

use super::mail::{Inbox, RowMail, TileMail};

/// A block ahead. If it has no stones it has no inbox, and must be sent nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct Address {
    pub(super) stones: u64,
    /// How many blocks were opened before it.
    number: usize,
}

/// The two blocks where the jumps of one tile end.
#[derive(Clone, Copy)]
pub(super) struct Targets {
    pub(super) near: Address,
    pub(super) far: Address,
}

pub(super) struct Post<'a> {
    stones: &'a [u64],
    /// The index of the first stone that is not swept yet, and of the first whose block is not open yet.
    unswept: usize,
    unopened: usize,
    /// How many blocks have been swept, and how many opened.
    swept: usize,
    opened: usize,
    /// The length of each is a power of two.
    ring: Vec<Address>,
    inboxes: Vec<Inbox>,
}

/// Everything needed to take the sweep up again from between two blocks.
pub(super) struct Snapshot {
    unswept: usize,
    inboxes: Vec<Inbox>,
}

impl<'a> Post<'a> {
    /// The start of the sweep: one frog, which came to position 0 by a jump of 0.
    pub(super) fn new(stones: &'a [u64], tile_count: usize) -> Self {
        let ring = vec![Address::default(); (tile_count + 1).next_power_of_two()];
        let mut post = Self {
            stones,
            unswept: 0,
            unopened: 0,
            swept: 0,
            opened: 0,
            ring,
            inboxes: vec![Inbox::default()],
        };
        post.open_through(0);
        post.inboxes[0].rows.push(RowMail {
            jump: 0,
            positions: 1,
        });
        post
    }

    /// Gives an inbox to every block with stones, up to and including `last_block`.
    #[inline(always)]
    pub(super) fn open_through(&mut self, last_block: u64) {
        while self
            .stones
            .get(self.unopened)
            .is_some_and(|position| position / 64 <= last_block)
        {
            self.open_next();
        }
    }

    #[inline(always)]
    fn open_next(&mut self) -> Address {
        if self.opened - self.swept == self.inboxes.len() {
            self.double_inboxes();
        }
        let (block, stones, count) = first_block(&self.stones[self.unopened..]);
        let address = Address {
            stones,
            number: self.opened,
        };
        *around_mut(&mut self.ring, block as usize) = address;
        self.unopened += count;
        self.opened += 1;
        address
    }

    #[cold]
    fn double_inboxes(&mut self) {
        let old = self.inboxes.len();
        self.inboxes.resize_with(2 * old, Inbox::default);
        for number in self.swept..self.opened {
            self.inboxes.swap(number % old, number % (2 * old));
        }
    }

    /// The next block's number, stones and inbox. From now on its address reads as water.
    #[inline(always)]
    pub(super) fn take_next(&mut self) -> Option<(u64, u64, &mut Inbox)> {
        if self.swept == self.opened {
            return None;
        }
        let block = self.stones[self.unswept] / 64;
        let address = std::mem::take(around_mut(&mut self.ring, block as usize));
        self.unswept += address.stones.count_ones() as usize;
        self.swept += 1;
        Some((block, address.stones, self.inbox(address)))
    }

    #[inline(always)]
    pub(super) fn targets(&self, from_block: u64, tile: usize) -> Targets {
        let near = from_block + tile as u64;
        Targets {
            near: self.address(near),
            far: self.address(near + 1),
        }
    }

    #[inline(always)]
    pub(super) fn address(&self, block: u64) -> Address {
        *around(&self.ring, block as usize)
    }

    #[inline(always)]
    pub(super) fn inbox(&mut self, address: Address) -> &mut Inbox {
        around_mut(&mut self.inboxes, address.number)
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        let inboxes = (self.swept..self.opened).map(|number| around(&self.inboxes, number).clone());
        Snapshot {
            unswept: self.unswept,
            inboxes: inboxes.collect(),
        }
    }

    pub(super) fn restore(&mut self, snapshot: &Snapshot) {
        while let Some((_, _, inbox)) = self.take_next() {
            *inbox = Inbox::default();
        }
        (self.unswept, self.unopened) = (snapshot.unswept, snapshot.unswept);
        for inbox in &snapshot.inboxes {
            let address = self.open_next();
            self.inbox(address).clone_from(inbox);
        }
    }
}

impl Snapshot {
    pub(super) fn bytes(&self) -> usize {
        let mail =
            |inbox: &Inbox| size_of_val(&inbox.rows[..]) + inbox.tiles.len() * TileMail::BYTES;
        self.inboxes
            .iter()
            .map(|inbox| size_of_val(inbox) + mail(inbox))
            .sum()
    }
}

#[inline(always)]
fn around<T>(ring: &[T], index: usize) -> &T {
    &ring[index & (ring.len() - 1)]
}

#[inline(always)]
fn around_mut<T>(ring: &mut [T], index: usize) -> &mut T {
    &mut ring[index & (ring.len() - 1)]
}

/// The block of the first of `stones`, its word, and how many stones it has.
#[inline(always)]
fn first_block(stones: &[u64]) -> (u64, u64, usize) {
    let block = stones[0] / 64;
    if stones
        .get(63)
        .is_some_and(|position| position / 64 == block)
    {
        return (block, u64::MAX, 64);
    }
    let others = stones[1..]
        .iter()
        .take_while(|&position| position / 64 == block);
    others.fold(
        (block, 1 << (stones[0] % 64), 1),
        |(_, word, count), position| (block, word | 1 << (position % 64), count + 1),
    )
}
