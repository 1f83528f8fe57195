//! What the processes below a keeper use between them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Finding new children means reading every process of the machine, so it is done less often.
const LOOK_FOR_CHILDREN: Duration = Duration::from_millis(150);

pub struct Usage {
    keeper: Pid,
    system: System,
    /// Each process that has been seen, with its processor time in milliseconds.
    family: HashMap<Pid, u64>,
    looked: Instant,
    pub measured: Instant,
    pub memory_bytes: u64,
}

impl Usage {
    pub fn below(keeper: u32) -> Self {
        let now = Instant::now();
        Self {
            keeper: Pid::from_u32(keeper),
            system: System::new(),
            family: HashMap::new(),
            looked: now,
            measured: now,
            memory_bytes: 0,
        }
    }

    /// In all, as last measured.
    pub fn processor_time(&self) -> Duration {
        Duration::from_millis(self.family.values().sum())
    }

    pub fn measure(&mut self) {
        if self.family.is_empty() || self.looked.elapsed() > LOOK_FOR_CHILDREN {
            self.find_children();
        }
        let ids: Vec<Pid> = self.family.keys().copied().collect();
        let wanted = ProcessRefreshKind::nothing()
            .without_tasks()
            .with_memory()
            .with_cpu();
        self.system
            .refresh_processes_specifics(ProcessesToUpdate::Some(&ids), true, wanted);
        self.memory_bytes = 0;
        for (id, time) in &mut self.family {
            if let Some(process) = self.system.process(*id) {
                *time = process.accumulated_cpu_time().max(*time);
                self.memory_bytes += process.memory();
            }
        }
        self.measured = Instant::now();
    }

    fn find_children(&mut self) {
        let mut all = System::new();
        all.refresh_processes_specifics(
            ProcessesToUpdate::All,
            true,
            ProcessRefreshKind::nothing().without_tasks(),
        );
        // Windows keeps the number of a parent that has gone, and may give it to our keeper.
        let started = all
            .process(self.keeper)
            .map_or(0, sysinfo::Process::start_time);
        let parent = |id: &Pid| {
            all.process(*id)
                .filter(|process| process.start_time() >= started)?
                .parent()
        };
        for &id in all.processes().keys() {
            if std::iter::successors(parent(&id), parent)
                .take(64)
                .any(|ancestor| ancestor == self.keeper)
            {
                self.family.entry(id).or_default();
            }
        }
        self.looked = Instant::now();
    }
}
