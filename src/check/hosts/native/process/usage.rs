//! What the processes below a keeper use between them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Finding new children means reading every process of the machine, so it is done less often.
const BETWEEN_SEARCHES: Duration = Duration::from_millis(150);
/// The numbers of processes are used again, so a line of parents can run in a circle.
const MOST_GENERATIONS: usize = 64;

pub struct Usage {
    keeper: Pid,
    system: System,
    /// Each process that has been seen, with its processor time in milliseconds.
    descendants: HashMap<Pid, u64>,
    searched_at: Instant,
    pub measured_at: Instant,
    pub memory_bytes: u64,
}

impl Usage {
    pub fn below(keeper: u32) -> Self {
        let now = Instant::now();
        Self {
            keeper: Pid::from_u32(keeper),
            system: System::new(),
            descendants: HashMap::new(),
            searched_at: now,
            measured_at: now,
            memory_bytes: 0,
        }
    }

    /// In all, as last measured.
    pub fn processor_time(&self) -> Duration {
        Duration::from_millis(self.descendants.values().sum())
    }

    pub fn measure(&mut self) {
        if self.descendants.is_empty() || self.searched_at.elapsed() > BETWEEN_SEARCHES {
            self.search_for_descendants();
        }
        let ids: Vec<Pid> = self.descendants.keys().copied().collect();
        let wanted = ProcessRefreshKind::nothing()
            .without_tasks()
            .with_memory()
            .with_cpu();
        self.system
            .refresh_processes_specifics(ProcessesToUpdate::Some(&ids), true, wanted);

        // A process that has ended holds no memory, but its time still counts.
        self.memory_bytes = 0;
        for (id, time) in &mut self.descendants {
            if let Some(process) = self.system.process(*id) {
                *time = process.accumulated_cpu_time().max(*time);
                self.memory_bytes += process.memory();
            }
        }
        self.measured_at = Instant::now();
    }

    fn search_for_descendants(&mut self) {
        let machine = list_processes();
        for &id in machine.processes().keys() {
            if descends_from(self.keeper, id, &machine) {
                self.descendants.entry(id).or_insert(0);
            }
        }
        self.searched_at = Instant::now();
    }
}

/// Every process of the machine, with little more than its parent and when it started.
pub fn list_processes() -> System {
    let wanted = ProcessRefreshKind::nothing().without_tasks();
    let mut machine = System::new();
    machine.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    machine
}

fn descends_from(keeper: Pid, mut id: Pid, machine: &System) -> bool {
    let keeper_started = match machine.process(keeper) {
        Some(process) => process.start_time(),
        None => 0,
    };
    for _ in 0..MOST_GENERATIONS {
        let Some(process) = machine.process(id) else {
            return false;
        };
        // Windows keeps the number of a parent that has gone, and may give it to our keeper.
        if process.start_time() < keeper_started {
            return false;
        }
        match process.parent() {
            Some(parent) if parent == keeper => return true,
            Some(parent) => id = parent,
            None => return false,
        }
    }
    false
}
