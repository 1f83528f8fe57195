//! Jumps in the air, waiting in the inbox of the block where they land.
//!
//! Only blocks with stones that are within a jump of the sweep have an inbox.
//! A ring indexed by block number finds them, so open water costs nothing.

use std::collections::VecDeque;

use super::mail::{Inbox, RowMail, TileMail};

/// A block ahead. If it has no stones it has no inbox, and must be sent nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct Address {
    pub(super) stones: u64,
    inbox: usize,
}

/// The two blocks where the jumps of one tile end.
#[derive(Clone, Copy)]
pub(super) struct Targets {
    pub(super) near: Address,
    pub(super) far: Address,
}

pub(super) struct Post<'a> {
    /// The stones of the blocks not opened yet.
    unopened: &'a [u64],
    open_blocks: VecDeque<u64>,
    ring: Vec<Address>,
    inboxes: Vec<Inbox>,
    spare_inboxes: Vec<usize>,
}

/// Everything needed to take the sweep up again from between two blocks.
pub(super) struct Snapshot<'a> {
    unopened: &'a [u64],
    open_blocks: Vec<(u64, u64, Inbox)>,
}

impl<'a> Post<'a> {
    /// The start of the sweep: one frog, which came to position 0 by a jump of 0.
    pub(super) fn new(stones: &'a [u64], tile_count: usize) -> Self {
        let mut post = Self {
            unopened: stones,
            open_blocks: VecDeque::new(),
            ring: vec![Address::default(); (tile_count + 1).next_power_of_two()],
            inboxes: Vec::new(),
            spare_inboxes: Vec::new(),
        };
        post.open_through(0);
        post.inbox(post.ring[0]).rows.push(RowMail { jump: 0, positions: 1 });
        post
    }

    /// Gives an inbox to every block with stones, up to and including `last_block`.
    #[inline(always)]
    pub(super) fn open_through(&mut self, last_block: u64) {
        while let Some(block) = self.unopened.first().map(|position| position / 64)
            && block <= last_block
        {
            let (stones, count) = block_word(self.unopened, block);
            self.unopened = &self.unopened[count..];
            self.open(block, stones);
        }
    }

    #[inline(always)]
    fn open(&mut self, block: u64, stones: u64) -> Address {
        let inbox = self.spare_inboxes.pop().unwrap_or_else(|| {
            self.inboxes.push(Inbox::default());
            self.inboxes.len() - 1
        });
        let slot = self.slot(block);
        self.ring[slot] = Address { stones, inbox };
        self.open_blocks.push_back(block);
        self.ring[slot]
    }

    /// The next block's number, stones and inbox. From now on its address reads as water.
    #[inline(always)]
    pub(super) fn take_next(&mut self) -> Option<(u64, u64, &mut Inbox)> {
        let block = self.open_blocks.pop_front()?;
        let slot = self.slot(block);
        let address = std::mem::take(&mut self.ring[slot]);
        self.spare_inboxes.push(address.inbox);
        Some((block, address.stones, self.inbox(address)))
    }

    #[inline(always)]
    pub(super) fn targets(&self, from_block: u64, tile: usize) -> Targets {
        let near = from_block + tile as u64;
        Targets { near: self.ring[self.slot(near)], far: self.ring[self.slot(near + 1)] }
    }

    #[inline(always)]
    pub(super) fn inbox(&mut self, address: Address) -> &mut Inbox {
        &mut self.inboxes[address.inbox]
    }

    #[inline(always)]
    fn slot(&self, block: u64) -> usize {
        block as usize & (self.ring.len() - 1)
    }

    pub(super) fn snapshot(&self) -> Snapshot<'a> {
        let copy = |&block| {
            let address = self.ring[self.slot(block)];
            (block, address.stones, self.inboxes[address.inbox].clone())
        };
        Snapshot { unopened: self.unopened, open_blocks: self.open_blocks.iter().map(copy).collect() }
    }

    pub(super) fn restore(&mut self, snapshot: &Snapshot<'a>) {
        while let Some((_, _, inbox)) = self.take_next() {
            *inbox = Inbox::default();
        }
        self.unopened = snapshot.unopened;
        for (block, stones, inbox) in &snapshot.open_blocks {
            let address = self.open(*block, *stones);
            self.inbox(address).clone_from(inbox);
        }
    }
}

impl Snapshot<'_> {
    pub(super) fn bytes(&self) -> usize {
        let mail = |inbox: &Inbox| size_of_val(&inbox.rows[..]) + inbox.tiles.len() * TileMail::BYTES;
        self.open_blocks.iter().map(|entry| size_of_val(entry) + mail(&entry.2)).sum()
    }
}

/// The word for the stones at the front of `stones` that lie in `block`, and how many they are.
#[inline(always)]
fn block_word(stones: &[u64], block: u64) -> (u64, usize) {
    if stones.get(63) == Some(&(block * 64 + 63)) {
        return (u64::MAX, 64);
    }
    let inside = stones.iter().take_while(|&position| position / 64 == block);
    inside.fold((0, 0), |(word, count), position| (word | 1 << (position % 64), count + 1))
}
