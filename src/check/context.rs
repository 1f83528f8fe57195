//! What every step of a check needs.

use std::time::Duration;

use super::machine::Machine;
use super::settings::Settings;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub machine: &'a dyn Machine,
    pub settings: &'a Settings,
}

impl Context<'_> {
    /// `limit`, lengthened for a slow browser.
    pub fn stretch(self, limit: Duration) -> Duration {
        match self.machine.slowness() {
            Some(slowness) => slowness.stretch(limit),
            None => limit,
        }
    }

    pub fn time_limit(self) -> Duration {
        self.stretch(self.settings.time_limit)
    }
}
