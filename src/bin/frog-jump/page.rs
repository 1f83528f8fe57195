//! The page that `cargo page` built, set to start on other rivers.

use anyhow::{Result, anyhow};
use frog_jump::River;
use frog_jump::explore::opening::Opening;

pub const BUILT: &str = include_str!("../../../frog-jump.html");

pub fn starting_on(rivers: &[River]) -> Result<String> {
    Opening::on(rivers)
        .fill(BUILT)
        .map_err(|message| anyhow!(message))
}
