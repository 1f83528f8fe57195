//! Our own right solution, which shows whether a machine works at all.

use anyhow::{Context as _, Result, bail};

use super::Context;
use super::attempt::{Loaded, attempt};
use super::judge::Reply;
use super::session::NotLoaded;
use super::source::{Draft, Language, gist};

pub const FAILS_TOO: &str = "a solution that is known to be right fails on this machine too";

/// Builds and starts a solution that is known to be right, in the same way. This one rule covers a
/// full disk, a broken toolchain, a limit too low for the runtime, and causes that nobody has listed.
pub async fn load<'a>(language: &'static Language, context: Context<'a>) -> Result<Loaded<'a>> {
    let listing = Draft::new(language, language.listing, None);
    let trouble = match attempt(&listing, context).await.context(FAILS_TOO)? {
        Ok(loaded) => return Ok(loaded),
        Err(NotLoaded::DoesNotBuild(output)) => output,
        Err(NotLoaded::Fails(reply)) => match reply {
            Reply::Error(text) | Reply::DoesNotCompile(text) => text,
            Reply::OutOfMemory => "it needs more than the --memory-limit to start".to_owned(),
            _ => "it does not start in time".to_owned(),
        },
        Err(_) => "it ends before it is called".to_owned(),
    };
    let cause = gist(&trouble).replace(&language.source_name(), "our own solution");
    bail!(
        "{FAILS_TOO} ({cause}). Mend that, or {}",
        context.machine.toolchain().how_to_upgrade
    )
}
