//! Builds and starts one draft, just as it is.

use anyhow::Result;

use super::Context;
use super::machine::{Built, Prints, Program};
use super::session::{DriverSession, Loading, NotLoaded};
use super::source::{Choice, Draft};

pub struct Loaded<'a> {
    pub program: Box<dyn Program + 'a>,
    /// Ready for its first river.
    pub session: DriverSession,
    pub choice: Option<Choice>,
}

pub async fn attempt<'a>(draft: &Draft, context: Context<'a>) -> Result<Loading<Loaded<'a>>> {
    let fitted = draft.fitted(context.machine.toolchain().version.unwrap_or_default());
    let program = match context.machine.build(draft, &fitted.files).await? {
        Built::Ready(program) => program,
        Built::Refused(output) => return Ok(Err(NotLoaded::DoesNotBuild(output))),
    };
    if !fitted.can_be_called {
        return Ok(Err(NotLoaded::HasNoFunction(fitted.choice)));
    }
    let started = DriverSession::start(draft, &*program, Prints::None, context).await?;
    Ok(started.map(|session| Loaded {
        choice: fitted.choice.or(session.choice.clone()),
        program,
        session,
    }))
}
