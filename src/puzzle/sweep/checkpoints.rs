//! Places from which the sweep can be taken up again, kept within a memory budget.

use super::blocks::Sweep;
use super::post::Snapshot;

#[derive(Clone, Copy)]
pub(super) struct CheckpointBudget {
    /// Rows swept between two checkpoints, at first; and the most that a replay records.
    pub(super) interval: usize,
    /// When one pass has left more than this, every second checkpoint goes and the interval doubles.
    pub(super) bytes: usize,
}

impl CheckpointBudget {
    /// A shorter interval makes replays cheaper and checkpoints more; at this one a replay's record
    /// is 3 MiB. Fewer bytes save memory on long dense rivers, and cost another pass of replays.
    pub(super) const DEFAULT: Self = Self {
        interval: 1 << 17,
        bytes: 24 << 20,
    };
}

struct Checkpoint {
    first_block: u64,
    mail: Snapshot,
    bytes: usize,
}

/// In order of position. A replay adds finer ones after the one that it starts from.
pub(super) struct Checkpoints {
    kept: Vec<Checkpoint>,
    budget: CheckpointBudget,
    /// The index of the checkpoint at which this pass began.
    pass_start: usize,
    interval: usize,
    rows_since_last: usize,
}

impl Checkpoints {
    /// For a sweep that has not begun.
    pub(super) fn new(sweep: &Sweep, budget: CheckpointBudget) -> Self {
        let kept = vec![Checkpoint::new(0, sweep)];
        Self {
            kept,
            budget,
            pass_start: 0,
            interval: budget.interval,
            rows_since_last: 0,
        }
    }

    /// To be called after a block that had so many `rows`.
    pub(super) fn note(&mut self, rows: usize, sweep: &Sweep) {
        self.rows_since_last += rows;
        if self.rows_since_last < self.interval {
            return;
        }
        self.rows_since_last = 0;
        self.kept.push(Checkpoint::new(sweep.block + 1, sweep));
        let added = &self.kept[self.pass_start + 1..];
        if added.len() > 2
            && added.iter().map(|added| added.bytes).sum::<usize>() > self.budget.bytes
        {
            let this_pass = self.kept.split_off(self.pass_start);
            self.kept.extend(this_pass.into_iter().step_by(2));
            self.interval *= 2;
        }
    }

    /// Puts the sweep back to the last checkpoint before `block`, and returns that checkpoint's position.
    pub(super) fn rewind(&mut self, sweep: &mut Sweep, block: u64) -> u64 {
        self.kept
            .truncate(self.kept.partition_point(|kept| kept.first_block <= block));
        (self.pass_start, self.interval, self.rows_since_last) =
            (self.kept.len() - 1, self.budget.interval, 0);
        let checkpoint = &self.kept[self.pass_start];
        sweep.post.restore(&checkpoint.mail);
        checkpoint.first_block * 64
    }
}

impl Checkpoint {
    fn new(first_block: u64, sweep: &Sweep) -> Self {
        let mail = sweep.post.snapshot();
        Self {
            first_block,
            bytes: mail.bytes(),
            mail,
        }
    }
}
